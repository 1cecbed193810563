//===- Repair.h - What LLVM's passes leave, and DXIL cannot take ----------===//

#ifndef OPSMITH_RUNTIME_LOWER_REPAIR_H
#define OPSMITH_RUNTIME_LOWER_REPAIR_H

#include "KernelState.h"

#include "llvm/ADT/DenseSet.h"

namespace opsmith::lower::detail {

/// Replaces the intrinsics that SimplifyCFG makes with plain instructions.
void expandIntrinsics(KernelState &D);

/// The arguments of calls that are undef, as DXIL wants those that go unused.
llvm::DenseSet<const llvm::Use *> unusedArguments(llvm::Function &F);

/// Makes each undefined number zero, unless it \p IsMeant. Left alone, it would
/// spread to operands that DXIL wants defined.
void defineValues(llvm::Function &F,
                  llvm::function_ref<bool(const llvm::Use &)> IsMeant);

/// \p Operand, but an instruction in place of a constant infinity. DXIL refuses
/// that constant where OpenCL defines a result, as for a logarithm.
llvm::Value *hideInfinity(llvm::IRBuilderBase &IR, llvm::Value *Operand);
/// Does so for each operation of \p F that has one operand.
void hideInfinities(llvm::Function &F);

/// Drops each access at a constant place outside its array, which a valid
/// kernel never reaches. Refuses one that every work-item would reach.
bool dropStrayAccesses(KernelState &D);

} // namespace opsmith::lower::detail

#endif
