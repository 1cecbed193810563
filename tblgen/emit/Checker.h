//===- Checker.h - A rule program as the members of a C++ class -----------===//

#ifndef OPSMITH_TBLGEN_EMIT_CHECKER_H
#define OPSMITH_TBLGEN_EMIT_CHECKER_H

#include "emit/NodePrinter.h"

namespace opsmith::tblgen {

/// Prints a `Checker`. A routine that checks rules becomes a function that says
/// whether there is nothing to report. Routines that are alike are printed
/// once.
class CheckerPrinter {
public:
  CheckerPrinter(const Emission &E, const RuleProgram &P);

  /// Opens the class, and prints its functions. The facts are those of
  /// \p FactsNamespace.
  void open(StringRef FactsNamespace);

  /// The function of the routine \p Row. Call `open` first.
  const std::string &nameOf(size_t Row) const { return Names[Row]; }

  /// For a caller that prints a routine itself, and so has it left out.
  /// @{
  void leaveOut(size_t Row) { IsUsed[Row] = false; }
  const Node &bodyOf(size_t Row) const;
  const NodePrinter &nodes() const { return Nodes; }
  void statements(llvm::raw_ostream &OS, const Node &N, unsigned Indent,
                  bool IsLast = true) const;
  /// @}

private:
  void nameFunctions();
  void markUsed(const Node &N);
  void printSwitch(llvm::raw_ostream &OS, const Node &N) const;
  void printCached(llvm::raw_ostream &OS, size_t Row) const;
  void printFunction(llvm::raw_ostream &OS, size_t Row) const;

  const Emission &E;
  const RuleProgram &P;
  std::vector<std::string> Names;
  std::vector<bool> IsUsed;
  /// What is printed in place of the bodies of routines that seldom run.
  std::map<size_t, Node> Heads;
  NodePrinter Nodes;
};

} // namespace opsmith::tblgen

#endif
