//===- Flags.cpp - The features that a shader must declare ----------------===//
//
// The flags that operations set are in defs/dxil/rules/flags.td.
//
//===----------------------------------------------------------------------===//

#include "Steps.h"
#include "dxil-ir/Refs.h"
#include "dxil-ir/Resources.h"

#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace opsmith::dxil::detail {

static constexpr uint64_t bit(ShaderFlag Flag) {
  return uint64_t(1) << uint32_t(Flag);
}

static uint64_t flagsOfTypes(const Instruction &I) {
  if (isa<ExtractElementInst, InsertElementInst>(I))
    return 0;
  uint64_t Flags = 0;
  auto Add = [&](const llvm::Type *T) {
    Flags |= T->isDoubleTy() ? bit(ShaderFlag::Doubles)
             : T->isHalfTy() || T->isIntegerTy(16)
                 ? bit(ShaderFlag::LowPrecision)
             : T->isIntegerTy(64) ? bit(ShaderFlag::Int64)
                                  : 0;
  };
  Add(I.getType());
  for (const Value *Operand : I.operands())
    Add(Operand->getType());
  if ((Flags & bit(ShaderFlag::Doubles)) &&
      (I.getOpcode() == Instruction::FDiv ||
       isa<UIToFPInst, SIToFPInst, FPToUIInst, FPToSIInst>(I)))
    Flags |= bit(ShaderFlag::DoubleExtensions);
  if ((Flags & bit(ShaderFlag::Int64)) && I.isAtomic())
    Flags |= bit(ShaderFlag::AtomicInt64OnGroupShared);
  return Flags;
}

static uint64_t flagsOfResources(const WriteJob &D) {
  constexpr uint64_t FewUAVs = 8;
  uint64_t Flags = 0;
  uint64_t UAVs = 0;
  for (const Resource &R : resourcesOf(D.module())) {
    if (isRaw(R))
      Flags |= bit(ShaderFlag::RawBuffers);
    if (R.Class == ResourceClass::UAV)
      UAVs += R.Count;
  }
  return Flags | (UAVs > FewUAVs ? bit(ShaderFlag::ManyUAVs) : 0);
}

static void markAtomic64(Module &M, unsigned Id) {
  const MDNode *Record = nodeAt(recordsOf(M, ResourceClass::UAV), Id);
  SmallVector<Metadata *> Fields(Record->operands());
  SmallVector<Metadata *> Tags;
  if (const auto *Old = dyn_cast_or_null<MDNode>(Fields.back()))
    append_range(Tags, Old->operands());
  if (findTag(dyn_cast_or_null<MDNode>(Fields.back()), Atomic64Tag) <
      Tags.size())
    return;
  Tags.append(
      {numberIn(M.getContext(), Atomic64Tag), numberIn(M.getContext(), 1)});
  Fields.back() = MDNode::get(M.getContext(), Tags);
  setRecord(M, ResourceClass::UAV, Id, MDNode::get(M.getContext(), Fields));
}

void deriveFlags(WriteJob &D) {
  Facts Known(D.module(), D.Code.dialect().Ops,
              {D.Shader.Minor, "compute", !D.IsNative16});
  FlagSink Calls;
  D.Flags =
      flagsOfResources(D) | (D.IsNative16 ? bit(ShaderFlag::Native16) : 0);
  for (const Instruction &I : instructions(D.Entry)) {
    D.Flags |= flagsOfTypes(I);
    if (const std::optional<uint32_t> Opcode = opcodeOf(&I))
      D.Code.CollectFlags(Query(Known, false), Calls, refOf(&I), *Opcode);
  }
  for (auto [Flag, Subject] : Calls.Flags)
    if (ShaderFlag(Flag) == ShaderFlag::UsedByAtomic64)
      markAtomic64(D.module(), numberAt(as<MDNode>(Subject), IdField));
    else
      D.Flags |= bit(ShaderFlag(Flag));
  // Validators before 1.9 know no such flag.
  if (D.validator() < 9)
    D.Flags &= ~bit(ShaderFlag::SamplerFeedback);
}

uint64_t featuresOf(uint64_t Flags) {
  using F = ShaderFlag;
  static constexpr std::pair<ShaderFlag, unsigned> FeatureBits[] = {
      {F::Doubles, 0},
      {F::ManyUAVs, 3},
      {F::DoubleExtensions, 5},
      {F::Msad, 6},
      {F::TiledResources, 8},
      {F::UAVLoadAdditionalFormats, 11},
      {F::WaveOps, 14},
      {F::Int64, 15},
      {F::RaytracingTier1_1, 20},
      {F::SamplerFeedback, 21},
      {F::AtomicInt64OnTypedResource, 22},
      {F::AtomicInt64OnGroupShared, 23},
      {F::ResourceHeapIndexing, 25},
      {F::SamplerHeapIndexing, 26},
      {F::AtomicInt64OnHeapResource, 28},
      {F::AdvancedTextureOps, 29},
      {F::WriteableMSAATextures, 30},
      {F::SampleCmpGradientOrBias, 31}};
  uint64_t Features = 0;
  for (auto [Flag, Feature] : FeatureBits)
    if (Flags & bit(Flag))
      Features |= uint64_t(1) << Feature;
  if (Flags & bit(F::LowPrecision))
    Features |= 1U << (Flags & bit(F::Native16) ? 18 : 4);
  return Features;
}

} // namespace opsmith::dxil::detail
