//===- Tidy.h - The shape of function that later steps rely on ------------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_TIDY_H
#define OPSMITH_RUNTIME_DXIL_IR_TIDY_H

namespace llvm {
class Function;
} // namespace llvm

namespace opsmith::dxil::detail {

/// Drops the blocks that never run, and puts each after those that dominate it.
void orderBlocks(llvm::Function &F);

/// Turns the constant expressions among the operands into instructions.
void expandConstants(llvm::Function &F);

/// Erases the instructions that no effect depends on, cycles of phis too.
void sweep(llvm::Function &F);

} // namespace opsmith::dxil::detail

#endif
