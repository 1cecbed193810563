//===- Checks.h - Statements that the verifiers of both worlds print ------===//

#ifndef OPSMITH_TBLGEN_EMIT_CHECKS_H
#define OPSMITH_TBLGEN_EMIT_CHECKS_H

#include "emit/ExprPrinter.h"

#include <set>

namespace opsmith::tblgen {

using NameSet = std::set<std::string>;

/// Adds the variables that \p E reads.
void collectNames(const Expr &E, NameSet &Names);

/// Adds the names that the derived values among \p Used read.
void addDependencies(const Checks &C, NameSet &Used);

/// Declares the operands among \p Used. \p Base is added to their positions.
void printOperands(llvm::raw_ostream &OS, const Checks &C, const NameSet &Used,
                   StringRef Base = "");

/// Declares the derived values among \p Used.
void printDerived(llvm::raw_ostream &OS, const Checks &C, const NameSet &Used);

/// The position of the first operand that \p R reads, or else \p Otherwise.
std::string blameOf(const Rule &R, const Checks &C, StringRef Otherwise = "-1");

/// Checks \p R if \p Guard, which ends in `&&`, holds. Once it has reported a
/// fault at the position \p Blame, it runs \p Then.
void printRule(llvm::raw_ostream &OS, const Rule &R,
               llvm::ArrayRef<Derived> Values, StringRef Blame,
               StringRef Guard = "", StringRef Then = "");

/// Adds the functions that \p E calls, directly or not.
void collectCallees(const Expr &E, std::set<const Function *> &Callees);

/// The instructions whose results' users a rule or a need may ask for.
std::set<const Instruction *> whoseUsersAreRead(const SpirvModel &Spirv,
                                                bool IsStrict);

/// Opens a `Checker`, with the functions that \p Roots call or, without those,
/// with all that rules of \p For may.
void openChecker(const Emission &E, World For,
                 std::optional<llvm::ArrayRef<const Expr *>> Roots = {});

} // namespace opsmith::tblgen

#endif
