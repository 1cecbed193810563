//===- Nesting.cpp - How deep a module's types and metadata go ------------===//

#include "Nesting.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

namespace opsmith::dxil::detail {
namespace {

/// Visits each thing once, and itself recurses no deeper than the limit.
class DepthGauge {
public:
  void add(const GlobalObject &Global);
  void add(const Instruction &I);
  template <typename T> unsigned heightOf(const T *Thing, unsigned Depth = 0);

  bool IsTooDeep = false;

private:
  unsigned partsOf(const llvm::Type &T, unsigned Depth);
  unsigned partsOf(const Value &V, unsigned Depth);
  unsigned partsOf(const Metadata &Node, unsigned Depth);

  DenseMap<const void *, unsigned> Heights;
};

} // namespace

template <typename T>
unsigned DepthGauge::heightOf(const T *Thing, unsigned Depth) {
  IsTooDeep |= Depth > MaxModuleNesting;
  if (!Thing || IsTooDeep)
    return 0;
  if (auto [Found, IsNew] = Heights.try_emplace(Thing, 0); !IsNew)
    return Found->second;
  const unsigned Height = partsOf(*Thing, Depth + 1) + 1;
  IsTooDeep |= Height > MaxModuleNesting;
  return Heights[Thing] = Height;
}

unsigned DepthGauge::partsOf(const llvm::Type &T, unsigned Depth) {
  unsigned Most = 0;
  for (const llvm::Type *Part : T.subtypes())
    Most = std::max(Most, heightOf(Part, Depth));
  return Most;
}

unsigned DepthGauge::partsOf(const Value &V, unsigned Depth) {
  unsigned Most = heightOf(V.getType(), Depth);
  if (const auto *Step = dyn_cast<GEPOperator>(&V))
    Most = std::max(Most, heightOf(Step->getSourceElementType(), Depth));
  if (const auto *Wrapped = dyn_cast<MetadataAsValue>(&V))
    return heightOf(Wrapped->getMetadata(), Depth);
  if (isa<ConstantExpr, ConstantAggregate>(V))
    for (const Value *Part : cast<User>(V).operands())
      Most = std::max(Most, heightOf(Part, Depth));
  return Most;
}

unsigned DepthGauge::partsOf(const Metadata &Node, unsigned Depth) {
  if (const auto *Wrapped = dyn_cast<ValueAsMetadata>(&Node))
    return heightOf(Wrapped->getValue(), Depth);
  unsigned Most = 0;
  if (const auto *List = dyn_cast<MDNode>(&Node))
    for (const Metadata *Part : List->operands())
      Most = std::max(Most, heightOf(Part, Depth));
  return Most;
}

void DepthGauge::add(const GlobalObject &Global) {
  heightOf(Global.getValueType());
  for (const Value *Initializer : Global.operands())
    heightOf(Initializer);
  SmallVector<std::pair<unsigned, MDNode *>> Attached;
  Global.getAllMetadata(Attached);
  for (const Metadata *Node : make_second_range(Attached))
    heightOf(Node);
}

void DepthGauge::add(const Instruction &I) {
  if (I.getType()->getNumContainedTypes() || isa<GetElementPtrInst>(I))
    partsOf(I, 0);
  if (const auto *Local = dyn_cast<AllocaInst>(&I))
    heightOf(Local->getAllocatedType());
  for (const Value *Operand : I.operands())
    if (!isa<Instruction, BasicBlock, ConstantInt, ConstantFP>(Operand))
      heightOf(Operand);
  SmallVector<std::pair<unsigned, MDNode *>> Attached;
  I.getAllMetadata(Attached);
  for (const Metadata *Node : make_second_range(Attached))
    heightOf(Node);
}

bool nestsTooDeeply(const Module &M) {
  DepthGauge Gauge;
  for (const GlobalObject &Global : M.global_objects())
    Gauge.add(Global);
  for (const Function &F : M)
    for (const Instruction &I : instructions(F))
      Gauge.add(I);
  for (const NamedMDNode &Named : M.named_metadata())
    for (const Metadata *Node : Named.operands())
      Gauge.heightOf(Node);
  return Gauge.IsTooDeep;
}

} // namespace opsmith::dxil::detail
