//===- Blocks.cpp - Blocks, branches and phis -----------------------------===//

#include "Translator.h"

#include "llvm/IR/CFG.h"

using namespace llvm;

namespace opsmith::lower::detail {

BasicBlock *Translator::blockOf(Ref Label, Ref User) {
  if (S.hookOf(Label) != spirv::detail::Hook::Label ||
      S.M.Entries[Label].Function != Definition) {
    S.malformed(User, "a branch must go to a label of its own function");
    return IR.GetInsertBlock();
  }
  BasicBlock *&Block = Blocks[Label];
  if (!Block)
    Block = BasicBlock::Create(F.getContext(), "", &F);
  return Block;
}

void Translator::translateSwitch(Ref Inst) {
  Value *Selector = scalar({Inst}, 0, &Type::isIntegerTy);
  if (!Selector)
    return;
  const unsigned Bits = Selector->getType()->getIntegerBitWidth();
  const unsigned Words = divideCeil(Bits, 32);
  SwitchInst *Switch =
      IR.CreateSwitch(Selector, blockOf(S.Q.ref(Inst, 1), Inst));
  for (unsigned At = 2; At < S.Q.size(Inst); At += Words + 1) {
    const APInt Literal(64,
                        Make_64(S.Q.word(Inst, At + 1), S.Q.word(Inst, At)));
    Switch->addCase(IR.getInt(Literal.trunc(Bits)),
                    blockOf(S.Q.ref(Inst, At + Words), Inst));
  }
}

bool Translator::terminate(Ref Inst, Role Plays) {
  switch (Plays) {
  case Role::Branch:
    IR.CreateBr(blockOf(S.Q.ref(Inst, 0), Inst));
    return true;
  case Role::BranchIf:
    if (Value *Test = scalar({Inst}, 0, &Type::isIntegerTy)) {
      BasicBlock *IfTrue = blockOf(S.Q.ref(Inst, 1), Inst);
      IR.CreateCondBr(Test, IfTrue, blockOf(S.Q.ref(Inst, 2), Inst));
    }
    return true;
  case Role::Switch:
    translateSwitch(Inst);
    return true;
  case Role::ReturnValue: {
    const Shape &Gives = P.Types.ofValue(Definition);
    store(operand({Inst}, 0), Gives, F.getArg(F.arg_size() - 1), Gives.Align,
          Inst);
    IR.CreateRetVoid();
    return true;
  }
  case Role::Return:
    IR.CreateRetVoid();
    return true;
  case Role::Unreachable:
    IR.CreateUnreachable();
    return true;
  default:
    return false;
  }
}

void Translator::translateBlock(Ref Label) {
  IR.SetInsertPoint(Blocks[Label]);
  for (Ref Inst = Label + 1; Inst < S.M.Entries.size() &&
                             S.M.Entries[Inst].Block == Label && !S.isRefused();
       ++Inst) {
    Current = Inst;
    if (terminate(Inst, S.roleOf(Inst))) {
      Ends[IR.GetInsertBlock()] = Label;
      return;
    }
    translate(Inst);
  }
  S.malformed(Label, "the block has no terminator");
}

void Translator::completePhi(Ref Inst) {
  DenseMap<Ref, unsigned> Positions;
  for (unsigned At = 0; At + 1 < S.Q.size(Inst); At += 2)
    Positions.try_emplace(S.Q.ref(Inst, At + 1), At);
  const Lanes Own = Values.lookup(Inst);
  for (BasicBlock *From : predecessors(Blocks[S.M.Entries[Inst].Block])) {
    const auto Found = Positions.find(Ends.lookup(From));
    if (Found == Positions.end()) {
      S.malformed(Inst,
                  "it must have a value for each block that branches to it");
      return;
    }
    const Lanes Incoming = operand({Inst}, Found->second);
    if (!fits(Incoming, P.Types.ofValue(Inst), Inst))
      return;
    for (auto [Phi, Leaf] : zip(Own, Incoming))
      cast<PHINode>(Phi)->addIncoming(Leaf, From);
  }
}

} // namespace opsmith::lower::detail
