//===- Rules.h - A set of rules, for SPIR-V and for DXIL alike ------------===//

#ifndef OPSMITH_TBLGEN_MODEL_RULES_H
#define OPSMITH_TBLGEN_MODEL_RULES_H

#include "model/ExprChecker.h"

namespace opsmith::tblgen {

/// Reports \p Id if \p Owner has it already.
bool claimOwnId(Builder &B, const Record *Owner, Place At,
                const std::string &Id);

/// Reads \p R's `derived` values, and brings them into \p Checker's scope.
std::vector<Derived> readDerived(Builder &B, ExprChecker &Checker,
                                 const Record *R);

/// Reads those of `gates`, `rules`, `needs` and `flags` that \p R has. Their
/// ids start with \p Prefix.
void readRules(Builder &B, ExprChecker &Checker, const Record *R,
               StringRef Prefix, Checks &Into);

/// Reads what \p R, a SubjectRules, runs over, and brings its names into scope.
SubjectChecks readSubject(Builder &B, ExprChecker &Checker, const Record *R);

} // namespace opsmith::tblgen

#endif
