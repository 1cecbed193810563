//===- NodePrinter.h - The program's expressions as C++ -------------------===//
//
// The code that this prints runs inside a generated Checker, where Q has the
// facts, Mem the lists and the cache, and Out the sink.
//
//===----------------------------------------------------------------------===//

#ifndef OPSMITH_TBLGEN_EMIT_NODEPRINTER_H
#define OPSMITH_TBLGEN_EMIT_NODEPRINTER_H

#include "emit/Cpp.h"

namespace opsmith::tblgen {

/// The C++ type of \p S.
std::string cppType(ExprType S);

/// The C++ variable for `$Name`.
std::string cppVariable(StringRef Name);

/// Whether the compiled form of \p N reads the variable \p Name.
bool reads(const Node &N, StringRef Name);

/// `Type name`, or the type alone if \p User does not read it.
std::string cppParameter(ExprType Is, StringRef Name, const Node &User);

/// Prints the expressions of one program.
class NodePrinter {
public:
  /// \p Names has the C++ name of each of \p P's functions.
  NodePrinter(const RuleProgram &P, const std::vector<std::string> &Names)
      : P(P), Names(Names) {}

  std::string value(const Node &N) const;
  /// Whether \p Test, a C++ function, is true of each element of \p List.
  std::string every(const Node &List, const std::string &Test) const;
  /// A function of the name that \p N binds, with \p Statements as its body.
  static std::string lambda(const Node &N, const std::string &Statements);

  /// Whether \p Value is one of \p Choices.
  std::string isAmong(const Node &Value, llvm::ArrayRef<Node> Choices) const;

private:
  std::vector<std::string> values(llvm::ArrayRef<Node> All) const;
  std::string call(StringRef Name, llvm::ArrayRef<Node> Args) const;
  std::string fact(const Node &N, const std::string &Test = "") const;
  std::string stored(const Node &List) const;
  std::string bound(const Node &N) const;
  std::string logic(const Node &N) const;

  const RuleProgram &P;
  const std::vector<std::string> &Names;
};

} // namespace opsmith::tblgen

#endif
