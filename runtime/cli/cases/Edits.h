//===- Edits.h - Changing the text of a case's module ---------------------===//

#ifndef OPSMITH_RUNTIME_CLI_CASES_EDITS_H
#define OPSMITH_RUNTIME_CLI_CASES_EDITS_H

#include "opsmith/spirv/Dialect.h"

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <optional>
#include <string>
#include <vector>

namespace opsmith::cli {

/// Applies the edits of one case, or of one derived module, in order.
class Editor {
public:
  /// \p Code says where a line of SPIR-V belongs.
  Editor(std::vector<std::string> Lines, bool IsDxil,
         const spirv::Dialect &Code)
      : Lines(std::move(Lines)), IsDxil(IsDxil), Code(Code) {}

  /// \p Edit is a line such as `- OpReturn`, with single blanks.
  llvm::Error apply(llvm::StringRef Edit);
  std::vector<std::string> finish() && { return std::move(Lines); }

private:
  void add(llvm::StringRef Line);
  void insert(size_t At, llvm::StringRef Line);
  llvm::Error replaceDefinition(llvm::StringRef Line);
  llvm::Error replaceText(llvm::StringRef Change);
  llvm::Expected<size_t> find(llvm::StringRef Text) const;

  std::vector<std::string> Lines;
  bool IsDxil;
  const spirv::Dialect &Code;
  /// Where the next added line goes; none for where it belongs.
  std::optional<size_t> Cursor;
  /// How many lines at the end are functions that these edits added. Other
  /// added lines go to the functions that were there before.
  size_t Appended = 0;
  bool InNewFunction = false;
};

} // namespace opsmith::cli

#endif
