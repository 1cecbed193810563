//===- ModulePass.h - The rules on a whole module, with shared loops ------===//

#ifndef OPSMITH_TBLGEN_EMIT_MODULEPASS_H
#define OPSMITH_TBLGEN_EMIT_MODULEPASS_H

#include "emit/Checker.h"

namespace opsmith::tblgen {

/// Prints the routines of one pass as one function of a `Checker`. Hundreds of
/// them start with the same tests and loops, which then run once. A routine
/// that has something to report is noted, and the interpreter runs those last,
/// in their order.
class ModulePass {
public:
  /// Takes from \p Printer, which must not be open yet, the routines that share
  /// a loop or a value.
  ModulePass(CheckerPrinter &Printer, llvm::ArrayRef<size_t> Rows);

  void print(llvm::raw_ostream &OS, StringRef Name) const;

private:
  /// A test, a loop or a binding, and what follows it; or else the end of a
  /// routine. `Head` and `Row` are of the first routine that comes to it.
  struct Step {
    const Node *Head = nullptr;
    size_t Row = 0;
    std::string Key{};
    std::vector<Step> Next{};
    size_t Routines = 0;
  };

  void add(Step &After, const Node &Rest, size_t Row) const;
  void takeShared(const Step &From, bool IsBound) const;
  void printStep(llvm::raw_ostream &OS, const Step &Own, unsigned Indent) const;
  void printTests(llvm::raw_ostream &OS, llvm::raw_ostream &Functions,
                  const Step &From, unsigned Indent) const;

  CheckerPrinter &Printer;
  Step Root;
};

} // namespace opsmith::tblgen

#endif
