//===- Facts.cpp - What is known of a module, beyond any one call ---------===//

#include "Facts.h"
#include "Errors.h"

#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace opsmith::dxil::detail {

const CallInst *asOpCall(const Value *V) {
  const auto *Call = dyn_cast_or_null<CallInst>(V);
  const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  return Callee && Callee->getName().starts_with("dx.op.") ? Call : nullptr;
}

std::optional<uint32_t> opcodeOf(const Value *V) {
  const CallInst *Call = asOpCall(V);
  const auto *First = Call && !Call->arg_empty()
                          ? dyn_cast<ConstantInt>(Call->getArgOperand(0))
                          : nullptr;
  if (!First || !First->getType()->isIntegerTy(32))
    return std::nullopt;
  return First->getZExtValue();
}

static const Metadata *operandAt(const MDNode *Node, unsigned Position) {
  return Node && Position < Node->getNumOperands()
             ? Node->getOperand(Position).get()
             : nullptr;
}

const MDNode *nodeAt(const MDNode *Node, unsigned Position) {
  return dyn_cast_or_null<MDNode>(operandAt(Node, Position));
}

const Constant *constantAt(const MDNode *Node, unsigned Position) {
  return mdconst::dyn_extract_or_null<Constant>(operandAt(Node, Position));
}

StringRef stringAt(const MDNode *Node, unsigned Position) {
  const auto *Text = dyn_cast_or_null<MDString>(operandAt(Node, Position));
  return Text ? Text->getString() : "";
}

uint64_t numberAt(const MDNode *Node, unsigned Position, uint64_t Otherwise) {
  const auto *Number =
      dyn_cast_or_null<ConstantInt>(constantAt(Node, Position));
  return Number ? Number->getLimitedValue() : Otherwise;
}

unsigned findTag(const MDNode *List, unsigned Tag) {
  const unsigned Size = List ? List->getNumOperands() : 0;
  for (unsigned I = 0; I + 1 < Size; I += 2)
    if (numberAt(List, I, UINT64_MAX) == Tag)
      return I + 1;
  return Size;
}

MDNode *firstNode(const Module &M, StringRef Name) {
  const NamedMDNode *List = M.getNamedMetadata(Name);
  return List && List->getNumOperands() ? List->getOperand(0) : nullptr;
}

Facts::Facts(const Module &M, const Tables &T, const Target &For)
    : M(M), For(For) {
  this->For.Minor = For.Minor.value_or(T.NewestVersion);
  if (const FlagRow *Row = findStage(T, For.Stage))
    Kind = Stage(Row->Bit);
}

Expected<Facts> Facts::of(const Module &M, const Tables &T) {
  const MDNode *Model = firstNode(M, "dx.shaderModel");
  if (!Model)
    return refuse("dxil.metadata",
                  "the module has no dx.shaderModel, so it is not DXIL");
  const StringRef Profile = stringAt(Model, 0);
  const auto Kind = StringSwitch<std::optional<Stage>>(Profile)
                        .Case("ps", Stage::Pixel)
                        .Case("vs", Stage::Vertex)
                        .Case("gs", Stage::Geometry)
                        .Case("hs", Stage::Hull)
                        .Case("ds", Stage::Domain)
                        .Case("cs", Stage::Compute)
                        .Case("lib", Stage::Library)
                        .Case("ms", Stage::Mesh)
                        .Case("as", Stage::Amplification)
                        .Default(std::nullopt);
  const uint64_t Major = numberAt(Model, 1);
  uint64_t Minor = numberAt(Model, 2);
  // lib_6_x, which is only for linking.
  if (Kind == Stage::Library && Minor == 15)
    Minor = T.NewestVersion;
  if (!Kind || Major != 6 || Minor > T.NewestVersion)
    return refuse("dxil.metadata", "dx.shaderModel names " + Profile + "_" +
                                       Twine(Major) + "_" + Twine(Minor) +
                                       ", which is no profile from 6.0 to 6." +
                                       Twine(T.NewestVersion));

  Facts Known(M, T, {Minor, "", true});
  Known.IsWhole = true;
  Known.Kind = *Kind;
  if (const NamedMDNode *Records = M.getNamedMetadata("dx.entryPoints"))
    for (const MDNode *Record : Records->operands())
      Known.addEntry(Record);
  if (Kind == Stage::Library)
    Known.spreadStages();
  return Known;
}

void Facts::addEntry(const MDNode *Record) {
  const MDNode *Properties = nodeAt(Record, 4);
  if (numberAt(Properties, findTag(Properties, FlagsTag)) >>
          uint32_t(ShaderFlag::Native16) &
      1)
    For.MinPrecision = false;
  // A hull shader's state starts with its patch constant function.
  for (const MDNode *Holder :
       {Record, nodeAt(Properties, findTag(Properties, HullTag))})
    if (const auto *F = dyn_cast_or_null<Function>(constantAt(Holder, 0)))
      Entries.try_emplace(F, Record);
}

Stage Facts::stageOf(const Function *F) const {
  if (Kind != Stage::Library)
    return Kind;
  const MDNode *Properties = nodeAt(entryOf(F), 4);
  const uint64_t Own =
      numberAt(Properties, findTag(Properties, StageTag), uint64_t(Kind));
  return Own < 32 ? Stage(Own) : Kind;
}

void Facts::spreadStages() {
  for (const Function &Entry : M) {
    if (stageOf(&Entry) == Stage::Library)
      continue;
    const uint32_t Bit = 1U << uint32_t(stageOf(&Entry));
    for (SmallVector<const Function *> Work = {&Entry}; !Work.empty();) {
      const Function *F = Work.pop_back_val();
      if (std::exchange(Reaching[F], Reaching.lookup(F) | Bit) & Bit)
        continue;
      for (const Instruction &I : instructions(F))
        if (const auto *Call = dyn_cast<CallInst>(&I);
            Call && Call->getCalledFunction())
          Work.push_back(Call->getCalledFunction());
    }
  }
}

uint32_t Facts::stagesReaching(const Function *F) const {
  return Kind == Stage::Library ? Reaching.lookup(F) : 1U << uint32_t(Kind);
}

const std::vector<const CallInst *> &Facts::callsTo(uint32_t Opcode) {
  auto [Found, IsNew] = Calls.try_emplace(Opcode);
  if (IsNew)
    for (const Function &F : M)
      for (const User *Use : F.users())
        if (opcodeOf(Use) == Opcode && cast<CallInst>(Use)->getParent())
          Found->second.push_back(cast<CallInst>(Use));
  return Found->second;
}

const DominatorTree &Facts::dominators(const Function &F) {
  // The tree's constructor changes nothing, though it does not promise so.
  return Trees.try_emplace(&F, const_cast<Function &>(F)).first->second;
}

} // namespace opsmith::dxil::detail
