//===- Flags.h - The shader flags that a module's contents set ------------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_FLAGS_H
#define OPSMITH_RUNTIME_DXIL_IR_FLAGS_H

#include "opsmith/dxil/Checker.h"

#include "llvm/IR/Module.h"

namespace opsmith::dxil::detail {

/// What the `Sets` records say of a module. Each `ShaderFlag` is a bit.
struct UsedFlags {
  /// Without the flags that only a function has.
  uint64_t Module = 0;
  /// Of each function's own code and signatures.
  llvm::DenseMap<const llvm::Function *, uint64_t> Own;
  /// The records of the UAVs that 64-bit atomics reach, each once.
  std::vector<const llvm::MDNode *> Atomic64;
};

/// Worked out once for \p Known.
const UsedFlags &flagsOf(Facts &Known, const CheckerCode &Code);

} // namespace opsmith::dxil::detail

#endif
