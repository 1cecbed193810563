//===- Expander.h - A pattern's steps, as LLVM instructions ---------------===//

#ifndef OPSMITH_RUNTIME_LOWER_EXPANDER_H
#define OPSMITH_RUNTIME_LOWER_EXPANDER_H

#include "KernelState.h"

namespace opsmith::lower::detail {

/// The leaves of a value.
using Lanes = llvm::SmallVector<llvm::Value *, 4>;

/// A pattern that matched.
struct Match {
  unsigned Pattern = 0;
  llvm::SmallVector<Lane, 4> Types = {}; ///< Of its variables.
  llvm::SmallVector<int64_t, 4> Facts = {};
};

/// None if no pattern takes \p Inst.
std::optional<Match> match(KernelState &D, Shapes &Types, Ref Inst);

/// Emits the body of \p Found for \p Inst. It gives nothing after a refusal.
Lanes expand(KernelState &D, llvm::IRBuilderBase &IR, Ref Inst,
             const Match &Found, llvm::ArrayRef<Lanes> Inputs);

/// The same for a body that the runtime asks for by its number.
Lanes expandBody(KernelState &D, llvm::IRBuilderBase &IR, Ref Inst, int Pattern,
                 llvm::ArrayRef<Lanes> Inputs = {});

} // namespace opsmith::lower::detail

#endif
