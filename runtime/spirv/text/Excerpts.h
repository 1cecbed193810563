//===- Excerpts.h - What to show of a binary, beside a fault --------------===//

#ifndef OPSMITH_RUNTIME_SPIRV_EXCERPTS_H
#define OPSMITH_RUNTIME_SPIRV_EXCERPTS_H

#include "opsmith/spirv/Assemble.h"
#include "spirv/text/Printer.h"
#include "spirv/text/SourceMap.h"

namespace opsmith::spirv::detail {

/// An instruction as one line of text that is safe to print.
struct Excerpt {
  std::string Text;
  TextRange Operand; ///< Empty if no operand was asked for.
};

/// Making one reads the whole module, so wait for the first fault.
class Excerpts {
public:
  explicit Excerpts(const Index &M);

  /// The instruction that holds \p Word, and the operand that does. Empty for a
  /// word of the header.
  Excerpt instructionAt(size_t Word);
  /// Where the module says that this instruction came from.
  std::optional<SourcePlace> sourceOf(size_t Word) {
    return Sources.placeOf(holderOf(Word));
  }
  /// The names of the excerpts, as `VerifyOptions::IdNames` takes them.
  std::vector<std::string> idNames() const;

private:
  Ref holderOf(size_t Word) const;

  const Index &M;
  Printer Out;
  SourceMap Sources;
};

} // namespace opsmith::spirv::detail

#endif
