//===- ExprPrinter.h - The rule language as C++ ---------------------------===//
//
// The code that this prints runs inside a generated Checker, where Q is the
// query and Out the sink.
//
//===----------------------------------------------------------------------===//

#ifndef OPSMITH_TBLGEN_EMIT_EXPRPRINTER_H
#define OPSMITH_TBLGEN_EMIT_EXPRPRINTER_H

#include "emit/Cpp.h"

namespace opsmith::tblgen {

/// The C++ type of \p S.
std::string cppType(Sort S);

/// The C++ variable for `$Name`.
std::string cppVariable(StringRef Name);

/// The variable that holds the position of the operand `$Name`.
std::string cppPosition(StringRef Name);

/// \p E as a C++ expression.
std::string cppExpr(const Expr &E);

/// Operand word \p Position of \p Inst, read as \p S.
std::string cppOperand(Sort S, StringRef Inst, StringRef Position);

/// A call that runs \p Body on each element of \p List, as \p Name, until it
/// returns false.
std::string cppEvery(const Expr &List, StringRef Name, StringRef Body);

/// Prints \p F as a member function.
void printFunction(llvm::raw_ostream &OS, const Function &F);

/// Statements that tell the sink the values on which \p Condition turned.
std::vector<std::string> cppFindings(const Expr &Condition,
                                     llvm::ArrayRef<Derived> Values);

} // namespace opsmith::tblgen

#endif
