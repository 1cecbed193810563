//===- Resources.cpp - The records of dx.resources ------------------------===//

#include "Resources.h"
#include "Facts.h"

#include "llvm/IR/Constants.h"

using namespace llvm;

namespace opsmith::dxil {

using namespace detail;

std::string detail::registerName(const Resource &R) {
  return "tubs"[uint32_t(R.Class) % 4] + std::to_string(R.Register) +
         ", space" + std::to_string(R.Space);
}

const MDNode *detail::recordsOf(const Module &M, ResourceClass Class) {
  return nodeAt(firstNode(M, "dx.resources"), unsigned(Class));
}

void detail::setRecord(Module &M, ResourceClass Class, unsigned Id,
                       MDNode *Record) {
  auto With = [&](const MDNode *Old, size_t Size, unsigned Position,
                  Metadata *New) {
    SmallVector<Metadata *> Operands;
    if (Old)
      append_range(Operands, Old->operands());
    Operands.resize(std::max(Operands.size(), Size));
    Operands[Position] = New;
    return MDNode::get(M.getContext(), Operands);
  };
  MDNode *Lists = With(firstNode(M, "dx.resources"), 4, unsigned(Class),
                       With(recordsOf(M, Class), Id + 1, Id, Record));
  NamedMDNode *Named = M.getOrInsertNamedMetadata("dx.resources");
  Named->clearOperands();
  Named->addOperand(Lists);
}

Metadata *detail::numberIn(LLVMContext &Context, uint64_t Number,
                           unsigned Bits) {
  return ConstantAsMetadata::get(
      ConstantInt::get(IntegerType::get(Context, Bits), Number));
}

/// The symbol is the resource, or arrays of it, and its first member the texel.
static uint32_t componentsOf(const Constant *Symbol) {
  const auto *Global = dyn_cast_or_null<GlobalVariable>(Symbol);
  llvm::Type *Held = Global   ? Global->getValueType()
                     : Symbol ? Symbol->getType()
                              : nullptr;
  while (Held && Held->isArrayTy())
    Held = Held->getArrayElementType();
  if (!Held || !Held->isStructTy() || Held->getStructNumElements() == 0)
    return Resource().Components;
  const auto *Texel = dyn_cast<FixedVectorType>(Held->getStructElementType(0));
  return Texel ? Texel->getNumElements() : 1;
}

static Resource resourceOf(const MDNode *Record, ResourceClass Class) {
  Resource R{Class, ResourceKind(numberAt(Record, KindField)),
             stringAt(Record, NameField).str()};
  R.Register = numberAt(Record, RegisterField);
  R.Space = numberAt(Record, SpaceField);
  R.Count = numberAt(Record, CountField);
  if (Class == ResourceClass::CBuffer) {
    R.Size = uint32_t(std::exchange(R.Kind, ResourceKind::CBuffer));
    return R;
  }
  if (Class == ResourceClass::Sampler) {
    R.IsComparison = uint32_t(std::exchange(R.Kind, ResourceKind::Sampler)) ==
                     uint32_t(SamplerMode::Comparison);
    return R;
  }
  const MDNode *Tags =
      nodeAt(Record, Record ? Record->getNumOperands() - 1 : 0);
  R.Size = numberAt(Tags, findTag(Tags, StrideTag));
  if (isTyped(R)) {
    R.Component = ComponentType(numberAt(Tags, findTag(Tags, ComponentTag)));
    R.Components = componentsOf(constantAt(Record, SymbolField));
  }
  if (Class == ResourceClass::SRV) {
    R.Samples = numberAt(Record, KindField + 1);
  } else {
    R.IsCoherent = numberAt(Record, CoherentField) != 0;
    R.HasCounter = numberAt(Record, CounterField) != 0;
  }
  return R;
}

std::vector<Resource> resourcesOf(const Module &M) {
  std::vector<Resource> All;
  for (ResourceClass Class : {ResourceClass::SRV, ResourceClass::UAV,
                              ResourceClass::CBuffer, ResourceClass::Sampler})
    if (const MDNode *Records = recordsOf(M, Class))
      for (unsigned Id = 0; Id < Records->getNumOperands(); ++Id)
        All.push_back(resourceOf(nodeAt(Records, Id), Class));
  return All;
}

} // namespace opsmith::dxil
