//===- Needs.h - What a module must declare -------------------------------===//

#ifndef OPSMITH_SPIRV_NEEDS_H
#define OPSMITH_SPIRV_NEEDS_H

#include "opsmith/spirv/Module.h"
#include "opsmith/spirv/Target.h"

namespace opsmith::spirv {

/// A version, a capability or an extension, and the first cause of its need.
struct Need {
  std::string Name;   ///< "1.3", "Shader" or "SPV_KHR_fma".
  uint32_t Value = 0; ///< A version as in a header, or a capability's number.
  std::string Op;     ///< Empty if no one instruction is the cause.
  std::string Reason; ///< What about the instruction, such as "Dim Cube".
  size_t Word = 0;
};

struct Needs {
  /// The least. Where an extension can stand in for a later one, it does.
  Need Version{"1.0", 0x10000, "", "", 0};
  /// In the order in which to declare them. None implies another, unless the
  /// target wants both declared.
  std::vector<Need> Capabilities;
  std::vector<Need> Extensions;
};

/// What \p M needs, with nothing to spare. Where there is a choice, it takes
/// what
/// \p M declares, or else the most portable that \p Env allows. Fails if an
/// instruction does not fit its encoding.
Result<Needs, Diagnostic> needsOf(const Module &M,
                                  const std::optional<Target> &Env = {});

} // namespace opsmith::spirv

#endif
