//===- Pointees.cpp - What DXIL's pointers point to -----------------------===//

#include "Pointees.h"
#include "Facts.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

namespace opsmith::dxil::detail {

MDNode *pointeeList(LLVMContext &Context, ArrayRef<llvm::Type *> Pointees) {
  SmallVector<Metadata *> Undefs;
  for (llvm::Type *Pointee : Pointees)
    Undefs.push_back(Pointee && Pointee->isSized()
                         ? ConstantAsMetadata::get(UndefValue::get(Pointee))
                         : nullptr);
  return MDNode::get(Context, Undefs);
}

template <typename Holder>
static llvm::Type *recordedPointee(const Holder &On, unsigned Position) {
  const Constant *Undef = constantAt(On.getMetadata(PointeesKind), Position);
  return Undef ? Undef->getType() : nullptr;
}

llvm::Type *pointeeOf(const Function &F, unsigned Parameter) {
  if (llvm::Type *Recorded = recordedPointee(F, Parameter + 1))
    return Recorded;
  return F.getParamStructRetType(Parameter);
}

llvm::Type *returnPointeeOf(const Function &F) { return recordedPointee(F, 0); }

llvm::Type *pointeeAt(const MDNode &Record, unsigned Position) {
  const Constant *Symbol = constantAt(&Record, Position);
  if (const auto *Global = dyn_cast_or_null<GlobalVariable>(Symbol)) {
    llvm::Type *Recorded = recordedPointee(*Global, 0);
    return Recorded ? Recorded : Global->getValueType();
  }
  return Symbol && Symbol->getType()->isAggregateType() ? Symbol->getType()
                                                        : nullptr;
}

llvm::Type *pointeeWanted(const Use &Pointer) {
  const User *By = Pointer.getUser();
  const unsigned Position = Pointer.getOperandNo();
  if (const auto *Call = dyn_cast<CallInst>(By)) {
    const Function *Callee = Call->getCalledFunction();
    return Callee && Position < Callee->arg_size()
               ? pointeeOf(*Callee, Position)
               : nullptr;
  }
  if (const auto *Return = dyn_cast<ReturnInst>(By))
    return returnPointeeOf(*Return->getFunction());
  if (isa<StoreInst>(By))
    return Position == 1 ? By->getOperand(0)->getType() : nullptr;
  if (Position != 0)
    return nullptr;
  if (const auto *Step = dyn_cast<GEPOperator>(By))
    return Step->getSourceElementType();
  if (isa<AtomicRMWInst, AtomicCmpXchgInst>(By))
    return By->getOperand(1)->getType();
  return isa<LoadInst>(By) ? By->getType() : nullptr;
}

/// The pointee that the definition of \p Pointer gives it, or null.
static llvm::Type *pointeeDefined(const Value *Pointer) {
  if (const auto *Global = dyn_cast<GlobalValue>(Pointer))
    return Global->getValueType();
  if (const auto *Local = dyn_cast<AllocaInst>(Pointer))
    return Local->getAllocatedType();
  if (const auto *Step = dyn_cast<GEPOperator>(Pointer))
    return Step->getResultElementType();
  if (const auto *Parameter = dyn_cast<Argument>(Pointer))
    return pointeeOf(*Parameter->getParent(), Parameter->getArgNo());
  if (const auto *Call = dyn_cast<CallInst>(Pointer);
      Call && Call->getCalledFunction())
    return returnPointeeOf(*Call->getCalledFunction());
  const auto *I = dyn_cast<Instruction>(Pointer);
  return I ? recordedPointee(*I, 0) : nullptr;
}

llvm::Type *pointeeOf(const Value *Pointer) {
  if (!Pointer || !Pointer->getType()->isPointerTy())
    return nullptr;
  if (llvm::Type *Defined = pointeeDefined(Pointer))
    return Defined;
  if (const auto *Cast = dyn_cast<AddrSpaceCastOperator>(Pointer))
    if (llvm::Type *Defined = pointeeDefined(Cast->getPointerOperand()))
      return Defined;
  if (isa<PHINode, SelectInst>(Pointer))
    for (const Value *Choice : cast<User>(Pointer)->operands())
      if (llvm::Type *Defined = Choice->getType()->isPointerTy()
                                    ? pointeeDefined(Choice)
                                    : nullptr)
        return Defined;
  // Undef and null are shared, so their uses say nothing.
  if (!isa<ConstantData>(Pointer))
    for (const Use &Used : Pointer->uses())
      if (llvm::Type *Wanted = pointeeWanted(Used))
        return Wanted;
  return nullptr;
}

} // namespace opsmith::dxil::detail
