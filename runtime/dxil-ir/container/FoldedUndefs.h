//===- FoldedUndefs.h - Undefined indices that LLVM's reader folds --------===//
//
// Today's LLVM reads a constant getelementptr whose indices are all 0 or undef
// as its variable. That is what a compiler writes for an index that was never
// set, and a rule must see it. So it is put back, as an instruction.
//
//===----------------------------------------------------------------------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_CONTAINER_FOLDEDUNDEFS_H
#define OPSMITH_RUNTIME_DXIL_IR_CONTAINER_FOLDEDUNDEFS_H

#include "Blocks.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/IR/Module.h"

namespace opsmith::dxil::detail {

class FoldedUndefs {
public:
  /// The bodies of \p M must not be read yet.
  FoldedUndefs(llvm::Module &M, ModuleBlocks &Blocks);

  /// \p F is definition number \p Index, and has just been read.
  void restore(llvm::Function &F, size_t Index);

private:
  /// The constants of a module or a function, as bitcode numbers its values.
  struct Constants {
    uint64_t Next = 0;
    llvm::DenseSet<uint64_t> Undefs;
    /// Each getelementptr's pointer, with each of its indices.
    std::vector<std::pair<uint64_t, uint64_t>> Indexed;

    bool operator()(unsigned Code, llvm::ArrayRef<uint64_t> Fields, uint64_t);
  };

  ModuleBlocks &Blocks;
  std::vector<llvm::GlobalVariable *> Variables;
  Constants Shared;
};

} // namespace opsmith::dxil::detail

#endif
