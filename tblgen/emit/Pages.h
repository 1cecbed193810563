//===- Pages.h - The reference's pages that cut across families -----------===//

#ifndef OPSMITH_TBLGEN_EMIT_PAGES_H
#define OPSMITH_TBLGEN_EMIT_PAGES_H

#include "emit/Prose.h"

namespace opsmith::tblgen {

/// Each VUID's rules, or why it has none.
std::string vuidPage(const Model &M);
/// Each rule of DXC's validator, beside the rules that stand for it.
std::string dxvPage(const Model &M);
/// Every function that a rule may call.
std::string vocabularyPage(const Model &M);

} // namespace opsmith::tblgen

#endif
