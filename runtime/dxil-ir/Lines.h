//===- Lines.h - Where the parts of a module stand in its text ------------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_LINES_H
#define OPSMITH_RUNTIME_DXIL_IR_LINES_H

#include "opsmith/dxil/detail/Query.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/AsmParser/AsmParserContext.h"
#include "llvm/AsmParser/SlotMapping.h"

namespace opsmith::dxil::detail {

class SourceLines {
public:
  explicit SourceLines(llvm::StringRef Text) : Text(Text) {}

  /// From 1; or 0 if \p Of has no line of its own.
  unsigned lineOf(Ref Of);
  /// Without its indent and its comment.
  llvm::StringRef textOf(unsigned Line) const { return Lines[Line - 1]; }
  /// The N of the node `!N`.
  std::optional<unsigned> numberOf(const llvm::MDNode *Node);

  /// For the parser to fill.
  /// @{
  llvm::SlotMapping Slots;
  llvm::AsmParserContext Places;
  /// @}

private:
  void index();

  llvm::StringRef Text;
  std::vector<llvm::StringRef> Lines;
  /// The line that defines each `@name`, `!name` and `!N`.
  llvm::StringMap<unsigned> Definitions;
  llvm::DenseMap<const llvm::MDNode *, unsigned> Numbers;
};

} // namespace opsmith::dxil::detail

#endif
