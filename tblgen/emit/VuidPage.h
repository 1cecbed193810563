//===- VuidPage.h - reference/vuids.md ------------------------------------===//

#ifndef OPSMITH_TBLGEN_EMIT_VUIDPAGE_H
#define OPSMITH_TBLGEN_EMIT_VUIDPAGE_H

#include "emit/Prose.h"

namespace opsmith::tblgen {

/// The page that gives each VUID's rules, or why it has none. \p Escaped makes
/// Markdown of a text.
std::string vuidPage(const Model &M,
                     llvm::function_ref<std::string(StringRef)> Escaped);

} // namespace opsmith::tblgen

#endif
