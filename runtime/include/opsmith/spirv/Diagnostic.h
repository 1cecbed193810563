//===- Diagnostic.h - One fault in a SPIR-V module ------------------------===//

#ifndef OPSMITH_SPIRV_DIAGNOSTIC_H
#define OPSMITH_SPIRV_DIAGNOSTIC_H

#include <cstddef>
#include <string>
#include <vector>

namespace opsmith::spirv {

/// A broken rule, and where it is broken.
struct Diagnostic {
  std::string Rule;    ///< A stable id, such as `OpImageWrite.texel-type`.
  std::string Op;      ///< The instruction; empty for the module as a whole.
  std::string Message; ///< What is allowed.
  std::string Found;   ///< The values that broke the rule; may be empty.
  std::string Vuid;    ///< Vulkan's name for the rule; may be empty.
  /// Where the instruction starts, in words from the start of the module.
  size_t Word = 0;
  /// Where the operand at fault is; the same as `Word` if no one operand is.
  size_t OperandWord = 0;
  /// Where the other instructions that `Found` names start, types apart.
  std::vector<size_t> Related{};
  /// The flags that would allow it, such as "allowed with
  /// --scalar-block-layout (scalarBlockLayout)"; may be empty.
  std::string Remedy{};
};

} // namespace opsmith::spirv

#endif
