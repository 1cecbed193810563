//===- Verify.h - Checking a module's instructions ------------------------===//

#ifndef OPSMITH_SPIRV_VERIFY_H
#define OPSMITH_SPIRV_VERIFY_H

#include "opsmith/spirv/Module.h"
#include "opsmith/spirv/Target.h"

namespace opsmith::spirv {

/// What to check. Encodings and ids are checked always.
struct VerifyOptions {
  /// None for the newest SPIR-V, with no client API.
  std::optional<Target> Env;
  bool Rules = true;
  /// Versions, extensions and capabilities.
  bool Availability = true;
  /// Rules of the specifications that spirv-val does not apply.
  bool Strict = false;
  /// Names for messages to use, indexed by id.
  std::vector<std::string> IdNames;
  /// Faults past this many are only counted.
  size_t MaxDiagnostics = 1000;
};

/// The outcome of verifying one module.
struct Report {
  /// The faults, in the order of the module.
  std::vector<Diagnostic> Diagnostics;
  /// The module's operations for which no rule ran, sorted.
  std::vector<std::string> Unchecked;
  size_t Omitted = 0; ///< Faults past `MaxDiagnostics`.

  bool valid() const { return Diagnostics.empty(); }
};

/// Checks each instruction of \p M with the dialect that it was read with.
Report verify(const Module &M, const VerifyOptions &Options = {});

} // namespace opsmith::spirv

#endif
