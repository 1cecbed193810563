//===- Numbering.cpp - The ids that bitcode gives to a module's parts -----===//

#include "Numbering.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/TypedPointerType.h"

using namespace llvm;

namespace opsmith::dxil::detail {

const llvm::Type *typedTypeOf(const Value *V) {
  llvm::Type *Pointee = nullptr;
  if (const auto *Global = dyn_cast<GlobalValue>(V))
    Pointee = Global->getValueType();
  else if (const auto *Local = dyn_cast<AllocaInst>(V))
    Pointee = Local->getAllocatedType();
  else if (const auto *Step = dyn_cast<GetElementPtrInst>(V))
    Pointee = Step->getResultElementType();
  return Pointee ? TypedPointerType::get(Pointee,
                                         V->getType()->getPointerAddressSpace())
                 : V->getType();
}

SmallVector<std::pair<unsigned, MDNode *>> attachmentsOf(const Instruction &I) {
  SmallVector<std::pair<unsigned, MDNode *>> Kept;
  if (!I.hasMetadataOtherThanDebugLoc())
    return Kept;
  for (const char *Name :
       {"dx.controlflow.hints", "dx.nonuniform", "dx.precise"})
    if (MDNode *Node = I.getMetadata(Name))
      Kept.emplace_back(I.getContext().getMDKindID(Name), Node);
  return Kept;
}

void Numbering::addType(const llvm::Type *T) {
  if (Types.has(T))
    return;
  for (const llvm::Type *Part : T->subtypes())
    addType(Part);
  Types.add(T);
}

void Numbering::addValue(const Value *V) {
  if (Values.has(V))
    return;
  addType(typedTypeOf(V));
  if (isa<ConstantAggregate, ConstantDataSequential>(V))
    for (unsigned I = 0;
         const Constant *Part = cast<Constant>(V)->getAggregateElement(I); ++I)
      addValue(Part);
  Values.add(V);
}

void Numbering::addNode(const Metadata *Node) {
  if (!Node || !Entered.insert(Node).second)
    return;
  if (const auto *Wrapped = dyn_cast<ValueAsMetadata>(Node))
    addValue(Wrapped->getValue());
  else if (const auto *List = dyn_cast<MDNode>(Node))
    for (const Metadata *Part : List->operands())
      addNode(Part);
  Nodes.add(Node);
}

Numbering::Numbering(const Function &Entry) {
  // An opaque pointer is written as an i8*.
  addType(llvm::Type::getInt8Ty(Entry.getContext()));
  SmallVector<const Constant *> Used;
  for (const Instruction &I : instructions(Entry)) {
    for (const Value *Operand : I.operands())
      if (const auto *Fixed = dyn_cast<Constant>(Operand))
        Used.push_back(Fixed);
    if (const auto *Switch = dyn_cast<SwitchInst>(&I))
      for (const auto &Case : Switch->cases())
        Used.push_back(Case.getCaseValue());
    if (const auto *Shuffle = dyn_cast<ShuffleVectorInst>(&I))
      Used.push_back(Shuffle->getShuffleMaskForBitcode());
  }
  for (const Constant *Global :
       make_filter_range(Used, IsaPred<GlobalVariable>))
    addValue(Global);
  const std::vector<const Value *> Variables = Values.All;
  addValue(&Entry);
  for (const Constant *Callee : make_filter_range(Used, IsaPred<Function>))
    addValue(Callee);

  FirstConstant = Values.All.size();
  for (const Value *Global : Variables)
    if (cast<GlobalVariable>(Global)->hasInitializer())
      addValue(cast<GlobalVariable>(Global)->getInitializer());
  for (const Constant *Fixed : Used)
    addValue(Fixed);
  for (const NamedMDNode &Named : Entry.getParent()->named_metadata())
    for (const MDNode *Node : Named.operands())
      addNode(Node);
  for (const Instruction &I : instructions(Entry))
    for (const auto &Attached : attachmentsOf(I))
      addNode(Attached.second);

  FirstInstruction = Values.All.size();
  for (const Instruction &I : instructions(Entry)) {
    Blocks.add(I.getParent());
    if (!I.getType()->isVoidTy())
      addValue(&I);
  }
}

} // namespace opsmith::dxil::detail
