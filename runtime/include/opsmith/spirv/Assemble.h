//===- Assemble.h - Khronos's text form, to words -------------------------===//

#ifndef OPSMITH_SPIRV_ASSEMBLE_H
#define OPSMITH_SPIRV_ASSEMBLE_H

#include "opsmith/Result.h"
#include "opsmith/spirv/Target.h"

namespace opsmith::spirv {

/// Some bytes of a text.
struct TextRange {
  size_t Offset = 0;
  size_t Size = 0;
};

/// Why a text is not a module.
struct TextError {
  std::string Op; ///< The instruction being read; may be empty.
  std::string Message;
  TextRange Where;
};

struct AssembleOptions {
  /// Gives the module's version. None for that of a
  /// `; Version:` comment at the start, or else the newest.
  std::optional<Target> Env;
  /// Whether %7 is id 7, and not a name like any other.
  bool PreserveNumericIds = false;
  /// Whether to fill in the `Sources` and `IdNames` of the assembly.
  bool MapsToText = true;
};

/// A module, and how it maps to its text.
struct Assembly {
  std::vector<uint32_t> Words; ///< In this machine's byte order.
  /// The token behind each word. An opcode's is its instruction's first.
  std::vector<TextRange> Sources;
  /// Indexed by id, without the %; empty for an id that is its own name.
  std::vector<std::string> IdNames;
};

/// Assembles \p Text, stopping at its first fault.
Result<Assembly, TextError> assemble(std::string_view Text,
                                     const AssembleOptions &Options = {},
                                     const Dialect &Code = Dialect::standard());

} // namespace opsmith::spirv

#endif
