//===- Nesting.h - How deep a module's types and metadata go --------------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_ANALYSIS_NESTING_H
#define OPSMITH_RUNTIME_DXIL_IR_ANALYSIS_NESTING_H

#include "llvm/IR/Module.h"

namespace opsmith::dxil::detail {

/// LLVM checks and prints types, constants and metadata by recursion.
inline constexpr unsigned MaxModuleNesting = 1024;

/// Whether a type, a constant or a node of \p M has others nested in it to more
/// than `MaxModuleNesting` levels.
bool nestsTooDeeply(const llvm::Module &M);

} // namespace opsmith::dxil::detail

#endif
