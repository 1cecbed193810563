//===- Repair.cpp - What LLVM's passes leave, and DXIL cannot take --------===//

#include "Repair.h"

#include "llvm/Analysis/PostDominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace opsmith::lower::detail {

static Value *funnelShift(IRBuilderBase &IR, IntrinsicInst &Call) {
  Type *Word = Call.getType();
  Constant *Bits = ConstantInt::get(Word, Word->getIntegerBitWidth());
  const bool IsLeft = Call.getIntrinsicID() == Intrinsic::fshl;
  Value *By = IR.CreateURem(Call.getArgOperand(2), Bits);
  Value *Rest = IR.CreateURem(IR.CreateSub(Bits, By), Bits);
  Value *High = IR.CreateShl(Call.getArgOperand(0), IsLeft ? By : Rest);
  Value *Low = IR.CreateLShr(Call.getArgOperand(1), IsLeft ? Rest : By);
  Value *Joined = IR.CreateOr(High, Low);
  return IR.CreateSelect(IR.CreateIsNull(By),
                         Call.getArgOperand(IsLeft ? 0 : 1), Joined);
}

static Value *bitsSet(IRBuilderBase &IR, Value *Of) {
  Value *Count = IR.CreateAnd(Of, 1);
  for (unsigned Bit = 1; Bit < Of->getType()->getIntegerBitWidth(); ++Bit)
    Count = IR.CreateAdd(Count, IR.CreateAnd(IR.CreateLShr(Of, Bit), 1));
  return Count;
}

static Value *trailingZeros(IRBuilderBase &IR, Value *Of) {
  Value *Less = IR.CreateSub(Of, ConstantInt::get(Of->getType(), 1));
  return bitsSet(IR, IR.CreateAnd(IR.CreateNot(Of), Less));
}

/// Null for an intrinsic that none of our passes makes.
static Value *plainForm(IntrinsicInst &Call) {
  IRBuilder<> IR(&Call);
  if (auto *Order = dyn_cast<CmpIntrinsic>(&Call)) {
    auto Holds = [&](CmpInst::Predicate Test) {
      return IR.CreateZExt(
          IR.CreateICmp(Test, Order->getLHS(), Order->getRHS()),
          Call.getType());
    };
    Value *IsAbove = Holds(Order->getGTPredicate());
    return IR.CreateSub(IsAbove, Holds(Order->getLTPredicate()));
  }
  if (auto *Bound = dyn_cast<MinMaxIntrinsic>(&Call))
    return IR.CreateSelect(
        IR.CreateICmp(Bound->getPredicate(), Bound->getLHS(), Bound->getRHS()),
        Bound->getLHS(), Bound->getRHS());
  const Intrinsic::ID Which = Call.getIntrinsicID();
  if (Which == Intrinsic::fshl || Which == Intrinsic::fshr)
    return funnelShift(IR, Call);
  if (Which == Intrinsic::ctpop)
    return bitsSet(IR, Call.getArgOperand(0));
  return Which == Intrinsic::cttz ? trailingZeros(IR, Call.getArgOperand(0))
                                  : nullptr;
}

void expandIntrinsics(KernelState &D) {
  for (Instruction &I : make_early_inc_range(instructions(D.Entry))) {
    auto *Call = dyn_cast<IntrinsicInst>(&I);
    if (!Call)
      continue;
    if (Value *Plain = plainForm(*Call)) {
      Call->replaceAllUsesWith(Plain);
    } else if (!Call->isAssumeLikeIntrinsic() || !Call->use_empty()) {
      D.S.refuse("lower.pattern", 0,
                 "simplifying the kernel gave '" +
                     Call->getCalledFunction()->getName() +
                     "', which DXIL does not have");
      return;
    }
    Call->eraseFromParent();
  }
}

DenseSet<const Use *> unusedArguments(Function &F) {
  DenseSet<const Use *> Unused;
  for (Instruction &I : instructions(F))
    if (auto *Call = dyn_cast<CallInst>(&I))
      for (const Use &Argument : Call->args())
        if (isa<UndefValue>(Argument) && !isa<PoisonValue>(Argument))
          Unused.insert(&Argument);
  return Unused;
}

void defineValues(Function &F, function_ref<bool(const Use &)> IsMeant) {
  for (Instruction &I : instructions(F))
    for (Use &Operand : I.operands()) {
      Type *Of = Operand->getType();
      // A store of undef, as a copy of padding makes, is left out later.
      if (isa<UndefValue>(Operand) && !isa<StoreInst>(I) &&
          (Of->isIntegerTy() || Of->isFloatingPointTy()) && !IsMeant(Operand))
        Operand = Constant::getNullValue(Of);
    }
}

Value *hideInfinity(IRBuilderBase &IR, Value *Operand) {
  const auto *Number = dyn_cast<ConstantFP>(Operand);
  if (!Number || !Number->isInfinity())
    return Operand;
  return IR.Insert(new BitCastInst(
      IR.getInt(Number->getValue().bitcastToAPInt()), Number->getType()));
}

void hideInfinities(Function &F) {
  for (Instruction &I : instructions(F))
    // The first argument is the opcode.
    if (auto *Call = dyn_cast<CallInst>(&I); Call && Call->arg_size() == 2) {
      IRBuilder<> IR(Call);
      Call->setArgOperand(1, hideInfinity(IR, Call->getArgOperand(1)));
    }
}

/// Whether \p Pointer is a fixed distance outside its array.
static bool isOutside(Value *Pointer, const DataLayout &Layout) {
  APInt Offset(Layout.getIndexTypeSizeInBits(Pointer->getType()), 0);
  const Value *Array = Pointer->stripAndAccumulateConstantOffsets(
      Layout, Offset, /*AllowNonInbounds=*/true);
  Type *Held = nullptr;
  if (const auto *Global = dyn_cast<GlobalVariable>(Array))
    Held = Global->getValueType();
  else if (const auto *Own = dyn_cast<AllocaInst>(Array))
    Held = Own->getAllocatedType();
  return Held && Offset.uge(Layout.getTypeAllocSize(Held).getFixedValue());
}

bool dropStrayAccesses(KernelState &D) {
  SmallVector<Instruction *> Stray;
  for (Instruction &I : instructions(D.Entry))
    if (isa<LoadInst, StoreInst, AtomicRMWInst, AtomicCmpXchgInst>(I) &&
        isOutside(I.getOperand(isa<StoreInst>(I) ? 1 : 0), D.M.getDataLayout()))
      Stray.push_back(&I);
  if (Stray.empty())
    return true;
  const PostDominatorTree Later(*D.Entry);
  for (Instruction *I : Stray) {
    if (Later.dominates(I->getParent(), &D.Entry->getEntryBlock()))
      return D.S.refuse("lower.pointer", KernelState::originOf(*I),
                        "every work-item makes this access, which is outside "
                        "its array; --local-size gives a local buffer's size");
    if (!I->use_empty())
      I->replaceAllUsesWith(Constant::getNullValue(I->getType()));
    I->eraseFromParent();
  }
  simplify(D);
  return !D.S.isRefused();
}

} // namespace opsmith::lower::detail
