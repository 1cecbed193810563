//===- Disassemble.h - Words, to Khronos's text form ----------------------===//

#ifndef OPSMITH_SPIRV_DISASSEMBLE_H
#define OPSMITH_SPIRV_DISASSEMBLE_H

#include "opsmith/spirv/Module.h"

namespace opsmith::spirv {

struct DisassembleOptions {
  bool RawIds = false; ///< Numbers, in place of names.
  bool Header = true;
  bool Indent = true;
  bool Offsets = false; ///< Each instruction's byte offset, as a comment.
};

/// The text of \p M, which assembles to the same instructions. Fails only if
/// one of them does not fit its encoding.
Result<std::string, Diagnostic>
disassemble(const Module &M, const DisassembleOptions &Options = {});

} // namespace opsmith::spirv

#endif
