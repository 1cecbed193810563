//===- Findings.cpp - What a broken rule shows beside what it allows ------===//
//
// A rule's findings are the values that its tests were given: each argument
// that is neither a constant nor a test itself.
//
//===----------------------------------------------------------------------===//

#include "emit/ExprPrinter.h"

using namespace llvm;

namespace opsmith::tblgen {

static std::string noteOf(const Expr &E) {
  std::string Label = literal(E.Phrase);
  switch (E.Result.Is) {
  case Sort::Int:
    return formatv("Out.noteNumber({0}, {1});", Label, cppExpr(E));
  case Sort::Opcode:
    return formatv("Out.noteOpcode({0}, uint32_t({1}));", Label, cppExpr(E));
  case Sort::Enum:
    if (E.Result.Of->IsDxil && !E.Result.Of->IsMask)
      return formatv("Out.noteCase({0}, nameOf({1}), uint32_t({1}));", Label,
                     cppExpr(E));
    if (E.Result.Of->IsDxil)
      return formatv("Out.noteNumber({0}, uint32_t({1}));", Label, cppExpr(E));
    return formatv("Out.noteEnum({0}, {1}, uint32_t({2}));", Label,
                   literal(E.Result.Of->Name), cppExpr(E));
  default:
    return formatv("Out.noteId({0}, {1});", Label, cppExpr(E));
  }
}

/// Notes the first element that decides a quantifier.
static std::string witnessOf(const Expr &E) {
  return cppEvery(E.Args[0], E.Name,
                  formatv("if ({0}{1}) {{ return true; } "
                          "Out.note{4}({2}, {3}); return false;",
                          calls(E, Builtin::Some) ? "!" : "",
                          cppExpr(E.Args[1]), literal(E.Args[0].Phrase),
                          cppVariable(E.Name),
                          elementOf(E.Args[0]).isId() ? "Id" : "Number")
                      .str()) +
         ";";
}

static void collect(const Expr &E, ArrayRef<Derived> Values,
                    std::vector<std::string> &Notes) {
  std::string Note;
  if (calls(E, Builtin::Every) || calls(E, Builtin::Some)) {
    Note = witnessOf(E);
  } else if (E.Result.Is == Sort::Bool || calls(E, Builtin::Count)) {
    for (const Derived &D : Values)
      if (E.Is == Expr::Variable && D.Name == E.Name)
        collect(D.Value, Values, Notes);
    if (!calls(E, Builtin::Present) && !calls(E, Builtin::Fold))
      for (const Expr &Arg : E.Args)
        collect(Arg, Values, Notes);
  } else if (E.Is == Expr::Variable ? E.Name != "self" : !E.Args.empty()) {
    Note = noteOf(E);
  }
  if (!Note.empty() && !is_contained(Notes, Note))
    Notes.push_back(Note);
}

std::vector<std::string> cppFindings(const Expr &Condition,
                                     ArrayRef<Derived> Values) {
  std::vector<std::string> Notes;
  collect(Condition, Values, Notes);
  return Notes;
}

} // namespace opsmith::tblgen
