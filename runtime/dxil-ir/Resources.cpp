//===- Resources.cpp - The records of dx.resources ------------------------===//

#include "Resources.h"
#include "Facts.h"
#include "Pointees.h"

#include "llvm/IR/Constants.h"

using namespace llvm;

namespace opsmith::dxil {

using namespace detail;

std::string detail::registerName(const Resource &R) {
  return "tubs"[uint32_t(R.Class) % 4] + std::to_string(R.Register) +
         ", space" + std::to_string(R.Space);
}

/// The position of the resources in the record of an entry point.
static constexpr unsigned EntryResources = 3;

MDNode *detail::resourceLists(const Module &M) {
  MDNode *Named = firstNode(M, "dx.resources");
  return Named ? Named
               : const_cast<MDNode *>(
                     nodeAt(firstNode(M, "dx.entryPoints"), EntryResources));
}

const MDNode *detail::recordsOf(const Module &M, ResourceClass Class) {
  return nodeAt(resourceLists(M), unsigned(Class));
}

MDNode *detail::withOperand(LLVMContext &Context, const MDNode *Old,
                            unsigned Position, Metadata *New, size_t Size) {
  SmallVector<Metadata *> Operands;
  if (Old)
    append_range(Operands, Old->operands());
  Operands.resize(std::max({Operands.size(), Size, size_t(Position) + 1}));
  Operands[Position] = New;
  return MDNode::get(Context, Operands);
}

void detail::setNamed(Module &M, StringRef Name, MDNode *Node) {
  NamedMDNode *Named = M.getOrInsertNamedMetadata(Name);
  if (Named->getNumOperands())
    Named->setOperand(0, Node);
  else
    Named->addOperand(Node);
}

void detail::setRecords(Module &M, ResourceClass Class, MDNode *Records) {
  constexpr unsigned NumClasses = 4;
  MDNode *Lists = withOperand(M.getContext(), resourceLists(M), unsigned(Class),
                              Records, NumClasses);
  setNamed(M, "dx.resources", Lists);
  if (const MDNode *Entry = firstNode(M, "dx.entryPoints"))
    setNamed(M, "dx.entryPoints",
             withOperand(M.getContext(), Entry, EntryResources, Lists));
}

void detail::changeRecords(Module &M, ResourceClass Class,
                           function_ref<Metadata *(MDNode &)> Change) {
  const MDNode *Records = recordsOf(M, Class);
  if (!Records)
    return;
  SmallVector<Metadata *> Changed(Records->operands());
  for (Metadata *&Record : Changed)
    if (auto *Node = dyn_cast_or_null<MDNode>(Record))
      Record = Change(*Node);
  setRecords(M, Class, MDNode::get(M.getContext(), Changed));
}

Metadata *detail::numberIn(LLVMContext &Context, uint64_t Number,
                           unsigned Bits) {
  return ConstantAsMetadata::get(
      ConstantInt::get(IntegerType::get(Context, Bits), Number));
}

/// The symbol is the resource, or arrays of it, and its first member the texel.
static uint32_t componentsOf(llvm::Type *Held) {
  while (Held && Held->isArrayTy())
    Held = Held->getArrayElementType();
  if (!Held || !Held->isStructTy() || Held->getStructNumElements() == 0)
    return Resource().Components;
  const auto *Texel = dyn_cast<FixedVectorType>(Held->getStructElementType(0));
  return Texel ? Texel->getNumElements() : 1;
}

Resource detail::resourceOf(const MDNode *Record, ResourceClass Class) {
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
    R.Components = componentsOf(pointeeAt(*Record, SymbolField));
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
