//===- Numbering.cpp - The ids that bitcode gives to a module's parts -----===//

#include "Numbering.h"
#include "dxil-ir/Errors.h"
#include "dxil-ir/Pointees.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/TypedPointerType.h"

using namespace llvm;

namespace opsmith::dxil::detail {

/// A pointer with no known pointee stays opaque, and is written as an i8*.
static llvm::Type *pointing(llvm::Type *Pointer, llvm::Type *Pointee) {
  return Pointer->isPointerTy() && Pointee && !Pointee->isIntegerTy(8)
             ? TypedPointerType::get(Pointee, Pointer->getPointerAddressSpace())
             : Pointer;
}

llvm::Type *typedContentsOf(const GlobalValue &Global) {
  if (const auto *Variable = dyn_cast<GlobalVariable>(&Global);
      Variable && Variable->hasInitializer())
    return typedTypeOf(Variable->getInitializer());
  const auto *F = dyn_cast<Function>(&Global);
  if (!F)
    return Global.getValueType();
  SmallVector<llvm::Type *> Parameters;
  for (auto [Index, Type] : enumerate(F->getFunctionType()->params()))
    Parameters.push_back(
        Type->isPointerTy() ? pointing(Type, pointeeOf(*F, Index)) : Type);
  return FunctionType::get(pointing(F->getReturnType(), returnPointeeOf(*F)),
                           Parameters, F->isVarArg());
}

llvm::Type *typedTypeOf(const Value *V) {
  llvm::Type *Own = V->getType();
  if (const auto *Global = dyn_cast<GlobalValue>(V))
    return pointing(Own, typedContentsOf(*Global));
  // Such as llvm.global_ctors, an array of structs that point to functions.
  if (isa<ConstantArray>(V))
    return ArrayType::get(typedTypeOf(cast<User>(V)->getOperand(0)),
                          Own->getArrayNumElements());
  if (const auto *Struct = dyn_cast<ConstantStruct>(V);
      Struct && Struct->getType()->isLiteral())
    return llvm::StructType::get(
        V->getContext(), map_to_vector(Struct->operand_values(), typedTypeOf),
        Struct->getType()->isPacked());
  return pointing(Own, pointeeOf(V));
}

const Value *typedOperand(const Use &Operand) {
  if (!isa<UndefValue>(Operand) || !Operand->getType()->isPointerTy())
    return Operand;
  return UndefValue::get(
      pointing(Operand->getType(), isa<PHINode>(Operand.getUser())
                                       ? pointeeOf(Operand.getUser())
                                       : pointeeWanted(Operand)));
}

SmallVector<std::pair<unsigned, MDNode *>> attachmentsOf(const Instruction &I) {
  SmallVector<std::pair<unsigned, MDNode *>> Kept;
  I.getAllMetadataOtherThanDebugLoc(Kept);
  erase_if(Kept, [&](const auto &Attached) {
    return Attached.first == I.getContext().getMDKindID(PointeesKind);
  });
  return Kept;
}

void Numbering::refuse(const Twine &What) {
  if (Unsupported.empty())
    Unsupported = What.str();
}

void Numbering::addType(const llvm::Type *T) {
  if (Types.has(T))
    return;
  if (!T->isVoidTy() && !T->isHalfTy() && !T->isFloatTy() && !T->isDoubleTy() &&
      !(T->isIntegerTy() && T->getIntegerBitWidth() <= 64) &&
      !isa<llvm::StructType, ArrayType, FixedVectorType, FunctionType,
           PointerType, TypedPointerType>(T))
    refuse("the type " + textOf(*T));
  for (const llvm::Type *Part : T->subtypes())
    addType(Part);
  Types.add(T);
}

void Numbering::addValue(const Value *V) {
  if (Values.has(V))
    return;
  llvm::Type *Typed = typedTypeOf(V);
  addType(Typed);
  const auto *Fixed = cast<Constant>(V);
  if (!isa<GlobalValue, ConstantData, ConstantAggregate>(V))
    refuse("the constant " + textOf(*V));
  else if (!isa<GlobalValue, UndefValue>(V) && !Fixed->isNullValue() &&
           (Typed->isAggregateType() || Typed->isVectorTy()))
    for (unsigned I = 0; const Constant *Part = Fixed->getAggregateElement(I);
         ++I) {
      addValue(Part);
      if (typedTypeOf(Part) !=
          Typed->getContainedType(Typed->isStructTy() ? I : 0))
        refuse("the address of " + Part->getName() + " in a constant");
    }
  Values.add(V);
}

void Numbering::addNode(const Metadata *Node) {
  if (!Node || !Entered.insert(Node).second)
    return;
  if (const auto *Wrapped = dyn_cast<ConstantAsMetadata>(Node))
    addValue(Wrapped->getValue());
  else if (const auto *List = dyn_cast<MDTuple>(Node))
    for (const Metadata *Part : List->operands())
      addNode(Part);
  else if (!isa<MDString>(Node))
    refuse("debug information in its metadata");
  Nodes.add(Node);
}

void Numbering::addUsedBy(const Instruction &I) {
  addType(typedTypeOf(&I));
  for (const Use &Operand : I.operands())
    if (isa<Constant>(Operand))
      addValue(typedOperand(Operand));
  if (const auto *Switch = dyn_cast<SwitchInst>(&I))
    for (const auto &Case : Switch->cases())
      addValue(Case.getCaseValue());
  if (const auto *Shuffle = dyn_cast<ShuffleVectorInst>(&I))
    addValue(Shuffle->getShuffleMaskForBitcode());
  if (const auto *Step = dyn_cast<GetElementPtrInst>(&I))
    addType(Step->getSourceElementType());
  for (const auto &Attached : attachmentsOf(I))
    addNode(Attached.second);
}

Numbering::Numbering(const Module &M) {
  addType(llvm::Type::getInt8Ty(M.getContext()));
  for (const GlobalVariable &Variable : M.globals())
    addValue(&Variable);
  for (const Function &F : M)
    addValue(&F);
  FirstConstant = Values.All.size();
  for (const GlobalVariable &Variable : M.globals())
    if (Variable.hasInitializer())
      addValue(Variable.getInitializer());
  for (const NamedMDNode &Named : M.named_metadata())
    for (const MDNode *Node : Named.operands())
      addNode(Node);
  for (const Function &F : M)
    for (const Instruction &I : instructions(F))
      addUsedBy(I);
  FirstLocal = Values.All.size();
}

void Numbering::enter(const Function &F) {
  for (; Values.All.size() > FirstLocal; Values.All.pop_back())
    Values.Ids.erase(Values.All.back());
  Blocks = Numbered<BasicBlock>();
  for (const Argument &Parameter : F.args())
    Values.add(&Parameter);
  for (const Instruction &I : instructions(F)) {
    Blocks.add(I.getParent());
    if (!I.getType()->isVoidTy())
      Values.add(&I);
  }
}

} // namespace opsmith::dxil::detail
