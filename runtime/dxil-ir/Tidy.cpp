//===- Tidy.cpp - The shape of function that later steps rely on ----------===//

#include "Tidy.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace opsmith::dxil::detail {

void orderBlocks(Function &F) {
  BasicBlock *Last = nullptr;
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F)) {
    if (Last)
      Block->moveAfter(Last);
    Last = Block;
  }
  const auto Dead = make_range(std::next(Last->getIterator()), F.end());
  for (BasicBlock &Block : Dead)
    for (BasicBlock *Next : successors(&Block))
      Next->removePredecessor(&Block, /*KeepOneInputPHIs=*/true);
  for (BasicBlock &Block : Dead)
    Block.dropAllReferences();
  F.erase(Dead.begin(), Dead.end());
}

void expandConstants(Function &F) {
  SmallVector<Instruction *> Work(make_pointer_range(instructions(F)));
  // In the entry block, one instruction serves every use, a phi's too.
  DenseMap<const Value *, Instruction *> Expanded;
  const std::function<void(Instruction &)> Expand = [&](Instruction &I) {
    for (Use &Operand : I.operands()) {
      const auto *Expression = dyn_cast<ConstantExpr>(Operand);
      if (!Expression)
        continue;
      if (!Expanded.contains(Expression)) {
        Instruction *Made = Expression->getAsInstruction();
        Expand(*Made);
        Made->insertBefore(Work.front()->getIterator());
        Expanded[Expression] = Made;
      }
      Operand = Expanded[Expression];
    }
  };
  for (Instruction *I : Work)
    Expand(*I);
}

void sweep(Function &F) {
  SmallVector<const Instruction *> Work;
  DenseSet<const Instruction *> Live;
  for (const Instruction &I : instructions(F))
    if (I.isTerminator() || I.mayWriteToMemory())
      Work.push_back(&I);
  while (!Work.empty())
    if (const Instruction *I = Work.pop_back_val(); Live.insert(I).second)
      for (const Value *Operand : I->operands())
        if (const auto *Source = dyn_cast<Instruction>(Operand))
          Work.push_back(Source);
  SmallVector<Instruction *> Dead;
  for (Instruction &I : instructions(F))
    if (!Live.contains(&I))
      Dead.emplace_back(&I)->dropAllReferences();
  for (Instruction *I : Dead)
    I->eraseFromParent();
}

} // namespace opsmith::dxil::detail
