//===- Markdown.h - Spelling things in Markdown ---------------------------===//

#ifndef OPSMITH_TBLGEN_EMIT_MARKDOWN_H
#define OPSMITH_TBLGEN_EMIT_MARKDOWN_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <string>

namespace opsmith::tblgen::markdown {

/// \p Text on one line, with nothing in it that Markdown would act on.
std::string escaped(llvm::StringRef Text);
/// \p Text as code, safe in a table's cell.
std::string code(llvm::StringRef Text);
/// The first \p Most of \p Names as code, and a count of the rest.
std::string someOf(llvm::ArrayRef<llvm::StringRef> Names, size_t Most);

} // namespace opsmith::tblgen::markdown

#endif
