//===- Downgrade.cpp - Instructions that LLVM 3.7 spelt otherwise ---------===//

#include "Steps.h"
#include "dxil-ir/Tidy.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace opsmith::dxil::detail {

/// DXC's validator refuses to compute with undef, and zero is one of its
/// values.
static void defineOperands(Instruction &I) {
  const bool MayBeUndef =
      isa<CallInst, PHINode, InsertElementInst, ShuffleVectorInst>(I);
  for (Use &Operand : I.operands())
    if (isa<UndefValue>(Operand) && !MayBeUndef)
      Operand = Constant::getNullValue(Operand->getType());
}

Error modernToOld(WriteJob &D) {
  if (!D.Entry.arg_empty() || !D.Entry.getReturnType()->isVoidTy() ||
      D.Entry.isVarArg() || D.Entry.isDeclaration() || !D.Entry.hasName())
    return refuse("write.entry", "the entry point must have a name and a body, "
                                 "take nothing and return void");
  orderBlocks(D.Entry);
  expandConstants(D.Entry);
  for (Instruction &I : make_early_inc_range(instructions(D.Entry))) {
    IRBuilder<> IR(&I);
    if (isa<FreezeInst>(I)) {
      I.replaceAllUsesWith(I.getOperand(0));
    } else if (I.getOpcode() == Instruction::FNeg) {
      I.replaceAllUsesWith(IR.CreateFSubFMF(
          ConstantFP::getNegativeZero(I.getType()), I.getOperand(0), &I));
    } else if (isa<UnreachableInst>(I)) {
      IR.CreateRetVoid();
    } else if (!I.isLifetimeStartOrEnd() &&
               !isa<AssumeInst, NoAliasScopeDeclInst>(I)) {
      continue;
    }
    I.eraseFromParent();
  }
  for (Instruction &I : instructions(D.Entry))
    defineOperands(I);
  return Error::success();
}

} // namespace opsmith::dxil::detail
