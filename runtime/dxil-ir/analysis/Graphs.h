//===- Graphs.h - Calls between functions, and cycles of blocks -----------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_ANALYSIS_GRAPHS_H
#define OPSMITH_RUNTIME_DXIL_IR_ANALYSIS_GRAPHS_H

#include "llvm/IR/Dominators.h"
#include "llvm/IR/Module.h"

namespace opsmith::dxil::detail {

/// Which functions with a body call which.
class CallGraph {
public:
  explicit CallGraph(const llvm::Module &M);

  /// Each once, in the order of their first calls.
  llvm::ArrayRef<const llvm::Function *>
  calleesOf(const llvm::Function *F) const;
  bool isOnCycle(const llvm::Function *F) const { return OnCycle.contains(F); }

private:
  llvm::DenseMap<const llvm::Function *, std::vector<const llvm::Function *>>
      Callees;
  llvm::DenseSet<const llvm::Function *> OnCycle;
};

/// Whether each edge that closes a cycle leads to a block that dominates it.
bool isReducible(const llvm::Function &F, const llvm::DominatorTree &Tree);

/// A terminator from each cycle of blocks that can be reached but not left.
std::vector<const llvm::Instruction *> endlessLoopsIn(const llvm::Function &F);

/// The variables among the operands of \p F's instructions, and within theirs.
std::vector<const llvm::GlobalVariable *> variablesIn(const llvm::Function &F);

} // namespace opsmith::dxil::detail

#endif
