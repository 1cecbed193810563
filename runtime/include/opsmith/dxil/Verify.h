//===- Verify.h - Checking the dx.op calls of an LLVM module --------------===//

#ifndef OPSMITH_DXIL_VERIFY_H
#define OPSMITH_DXIL_VERIFY_H

#include "opsmith/dxil/Checker.h"
#include "opsmith/dxil/Diagnostic.h"

namespace llvm {
class Module;
} // namespace llvm

namespace opsmith::dxil {

/// What `verify` checks.
struct VerifyOptions {
  bool Rules = true;        ///< Is each call well formed?
  bool Availability = true; ///< Do the shader model and the stage have it?
  bool Strict = false;      ///< Also what DXC's validator lets through.
  /// Faults past this many are only counted.
  size_t MaxDiagnostics = 1000;
};

/// What `verify` found.
struct Report {
  std::vector<Diagnostic> Diagnostics;
  size_t Omitted = 0; ///< Faults past `MaxDiagnostics`.
  /// The operations that have no rule beyond their signature and availability.
  std::vector<std::string> Unchecked;
};

/// Checks each `dx.op` call of \p M for the target that its metadata gives.
Report verify(const llvm::Module &M, const VerifyOptions &Options = {},
              const Checker &Code = Checker::standard());

} // namespace opsmith::dxil

#endif
