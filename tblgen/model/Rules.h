//===- Rules.h - Rules and derived values, of either world ----------------===//

#ifndef OPSMITH_TBLGEN_MODEL_RULES_H
#define OPSMITH_TBLGEN_MODEL_RULES_H

#include "model/ExprChecker.h"

namespace opsmith::tblgen {

/// "texelType" as "texel type", with \p Between between the words.
std::string splitWords(StringRef Name, char Between);

/// Reports \p Id if another rule has it.
void claimRuleId(Builder &B, Place At, const std::string &Id);

/// Reads what every rule has from \p Item, an element of \p Owner's list
/// \p Field, and claims its id. Sets \p At to its place.
Rule readRule(Builder &B, ExprChecker &Checker, const Record *Owner,
              StringRef Field, const Record *Item, StringRef Prefix, Place &At);

/// Reads \p R's `derived` values, and brings them into \p Checker's scope.
std::vector<Derived> readDerived(Builder &B, ExprChecker &Checker,
                                 const Record *R);

} // namespace opsmith::tblgen

#endif
