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
  /// Headings, and each id's decorations beside its definition.
  bool Comments = false;
  /// Blocks are indented by the structured constructs that hold them.
  bool NestedIndent = false;
  /// Blocks come in the order of those constructs, and not in the module's.
  bool ReorderBlocks = false;
  /// An instruction with an unknown enumerant or extended instruction is
  /// printed as its words, as one with an unknown opcode always is.
  bool RawUnknowns = false;
  bool Color = false; ///< With ANSI escapes.
  /// Control characters in strings are printed as \xNN. Such a text does not
  /// assemble to the same strings.
  bool ForTerminal = false;
};

/// The text of \p M, which assembles to the same instructions. Fails only if
/// one of them does not fit its encoding.
Result<std::string, Diagnostic>
disassemble(const Module &M, const DisassembleOptions &Options = {});

} // namespace opsmith::spirv

#endif
