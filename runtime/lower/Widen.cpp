//===- Widen.cpp - Integers of other widths, in 32 or 64 bits -------------===//
//
// DXIL has no i8, and i16 only on some hardware. A widened value always has
// zeros above its own bits.
//
//===----------------------------------------------------------------------===//

#include "KernelState.h"
#include "dxil-ir/Tidy.h"

#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace opsmith::lower::detail {

static bool isOdd(const Value *V) {
  return V->getType()->isIntegerTy() &&
         !is_contained({1U, 32U, 64U}, V->getType()->getIntegerBitWidth());
}

namespace {

class Widener {
public:
  explicit Widener(KernelState &D) : D(D), IR(D.Context) {}
  bool run();

private:
  Type *wideType(const Value *V) {
    return isOdd(V)
               ? IR.getIntNTy(V->getType()->getIntegerBitWidth() < 32 ? 32 : 64)
               : V->getType();
  }
  Value *wide(Value *V, bool IsSigned = false);
  Value *masked(Value *Wide, const Value *Narrow) {
    return isOdd(Narrow)
               ? IR.CreateAnd(Wide,
                              maskTrailingOnes<uint64_t>(
                                  Narrow->getType()->getIntegerBitWidth()))
               : Wide;
  }
  Value *widen(Instruction &I);

  KernelState &D;
  IRBuilder<> IR;
  DenseMap<const Value *, Value *> Widened;
};

} // namespace

Value *Widener::wide(Value *V, bool IsSigned) {
  if (!isOdd(V))
    return V;
  Value *Wide =
      isa<Constant>(V) ? IR.CreateZExt(V, wideType(V)) : Widened.lookup(V);
  const unsigned Spare = Wide->getType()->getIntegerBitWidth() -
                         V->getType()->getIntegerBitWidth();
  return IsSigned ? IR.CreateAShr(IR.CreateShl(Wide, Spare), Spare) : Wide;
}

/// Null for an instruction that no earlier step makes.
Value *Widener::widen(Instruction &I) {
  const unsigned Opcode = I.getOpcode();
  const bool IsSigned =
      is_contained({Instruction::SDiv, Instruction::SRem, Instruction::AShr},
                   Opcode) ||
      isa<SExtInst, SIToFPInst>(I) ||
      (isa<ICmpInst>(I) && cast<ICmpInst>(I).isSigned());
  if (isa<PHINode>(I))
    return IR.CreatePHI(wideType(&I), I.getNumOperands());
  if (isa<FreezeInst>(I))
    return wide(I.getOperand(0));
  Value *First = wide(I.getOperand(0), IsSigned);
  if (isa<BinaryOperator>(I))
    return masked(
        IR.CreateBinOp(Instruction::BinaryOps(Opcode), First,
                       wide(I.getOperand(1), IsSigned && !I.isShift())),
        &I);
  if (const auto *Compare = dyn_cast<ICmpInst>(&I))
    return IR.CreateICmp(Compare->getPredicate(), First,
                         wide(I.getOperand(1), IsSigned));
  if (isa<SelectInst>(I))
    return IR.CreateSelect(First, wide(I.getOperand(1)), wide(I.getOperand(2)));
  if (isa<TruncInst, ZExtInst, SExtInst>(I))
    return masked(IR.CreateIntCast(First, wideType(&I), IsSigned), &I);
  if (isa<FPToSIInst, FPToUIInst, SIToFPInst, UIToFPInst>(I))
    return masked(
        IR.CreateCast(Instruction::CastOps(Opcode), First, wideType(&I)), &I);
  auto *Switch = dyn_cast<SwitchInst>(&I);
  if (Switch) {
    Switch->setCondition(First);
    for (auto Case : Switch->cases())
      Case.setValue(cast<ConstantInt>(wide(Case.getCaseValue())));
  }
  return Switch;
}

bool Widener::run() {
  SmallVector<PHINode *> Phis;
  for (Instruction &I : instructions(D.Entry)) {
    // An operation may take an i8 constant.
    if (isa<CallInst>(I) || (!isOdd(&I) && none_of(I.operand_values(), isOdd)))
      continue;
    IR.SetInsertPoint(&I);
    Value *Wide = I.getType()->getScalarSizeInBits() <= 64 ? widen(I) : nullptr;
    if (!Wide)
      return D.S.refuse("lower.type", KernelState::originOf(I),
                        Twine("DXIL has no '") + I.getOpcodeName() +
                            "' of this width");
    if (isOdd(&I))
      Widened[&I] = Wide;
    else if (Wide != &I)
      I.replaceAllUsesWith(Wide);
    if (auto *Phi = dyn_cast<PHINode>(&I))
      Phis.push_back(Phi);
  }
  for (PHINode *Phi : Phis)
    for (auto [Incoming, From] : zip(Phi->incoming_values(), Phi->blocks()))
      cast<PHINode>(Widened[Phi])->addIncoming(wide(Incoming), From);
  dxil::detail::sweep(*D.Entry);
  return true;
}

bool widenIntegers(KernelState &D) { return Widener(D).run(); }

} // namespace opsmith::lower::detail
