//===- ExprChecker.h - From a dag to a well-sorted expression -------------===//

#ifndef OPSMITH_TBLGEN_MODEL_EXPRCHECKER_H
#define OPSMITH_TBLGEN_MODEL_EXPRCHECKER_H

#include "model/Builder.h"

namespace opsmith::tblgen {

/// What a $name stands for.
struct Variable {
  std::string Name;
  Sort Is;
  std::string Phrase;
  Quantifier Count = Quantifier::One;
  /// False for an operand whose place among the words is not fixed.
  bool Readable = true;
  bool ReadsCapability = false;
};

/// Checks expressions against the names in scope.
class ExprChecker {
public:
  /// With \p Of as `Any`, the first thing that belongs to a world sets it.
  explicit ExprChecker(Builder &B, World Of = World::Any) : B(B), Of(Of) {}

  /// The world of all that was declared and checked.
  World world() const { return Of; }

  /// Brings \p V into scope; reports a name that is taken.
  void declare(Place Where, Variable V);

  /// Checks \p Value, which must be of sort \p Wanted unless that is `Same`.
  /// \p What names it in a message. \p Name is what a dag has beside it.
  Expr check(Place Where, const llvm::Init *Value, Sort Wanted,
             const Twine &What, StringRef Name = "");

  /// Lets expressions call Declared from now on.
  void allowDeclaring() { MayDeclare = true; }

  /// Whether the last expression checked depends on capabilities.
  bool readCapability() const { return ReadCapability; }

private:
  Expr visit(const llvm::Init *Value, StringRef Name);
  Expr visitName(const Record *R);
  Expr visitVariable(StringRef Name);
  Expr visitCall(const llvm::DagInit &Dag);
  Expr visitConversion(const Kind &To, const llvm::DagInit &Dag);
  bool hasArity(const Function &F, const llvm::DagInit &Dag);
  void visitArguments(Expr &Call, const llvm::DagInit &Dag);
  void visitQuantifier(Expr &Call, const llvm::DagInit &Dag);
  void visitOperandName(Expr &Call, const llvm::DagInit &Dag);
  const Variable *find(StringRef Name);
  void expect(const Expr &E, Sort Wanted, const Twine &What);
  Expr fail(const Twine &Message, const Twine &Hint);
  void enter(World Used, const Twine &What);

  Builder &B;
  World Of;
  std::vector<Variable> Scope;
  Place At;
  bool ReadCapability = false;
  bool MayDeclare = false;
};

/// The sort that \p R names; reports a record that is none.
Sort readSort(Builder &B, Place At, const llvm::Init *Value);

/// The parameters in \p R's `(ins Sort:$name, ...)` list \p Field.
std::vector<Parameter> readParameters(Builder &B, const Record *R,
                                      StringRef Field);

/// The sort of an operand of kind \p K, or `Error` if rules cannot read one.
Sort sortOfKind(const Kind &K);

/// Whether an operand always takes exactly one word, if it is there.
bool isOneWord(const Operand &O);

} // namespace opsmith::tblgen

#endif
