//===- Verify.h - Checking a DXIL module ----------------------------------===//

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
  bool Rules = true;        ///< Is the module well formed?
  bool Availability = true; ///< Do the shader model and the stage have it?
  bool Strict = false;      ///< Also what DXC's validator lets through.
  /// Faults past this many are only counted.
  size_t MaxDiagnostics = 1000;
  /// Without it, only the `dx.op` calls are checked.
  bool WholeModule = true;
  /// Rules that are switched off: ids or DXC's names, or globs of them.
  std::vector<std::string> Disabled = {};
};

/// What `verify` found.
struct Report {
  std::vector<Diagnostic> Diagnostics;
  size_t Omitted = 0; ///< Faults past `MaxDiagnostics`.
  /// The operations that have no rule beyond their signature and availability.
  std::vector<std::string> Unchecked;
};

/// Checks \p M for the target that its metadata gives. It leaves \p M as it
/// was, but no other thread may use its context meanwhile.
Report verify(const llvm::Module &M, const VerifyOptions &Options = {},
              const Checker &Code = Checker::standard());

/// Reads and checks a module in LLVM's text form. Each fault has its line.
Report verifyText(llvm::StringRef Text, const VerifyOptions &Options = {},
                  const Checker &Code = Checker::standard());

} // namespace opsmith::dxil

#endif
