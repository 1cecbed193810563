//===- ExprChecker.h - From a dag to a well-typed expression --------------===//

#ifndef OPSMITH_TBLGEN_MODEL_EXPRCHECKER_H
#define OPSMITH_TBLGEN_MODEL_EXPRCHECKER_H

#include "model/Builder.h"

namespace opsmith::tblgen {

/// What a $name stands for.
struct Variable {
  std::string Name;
  ExprType Is;
  std::string Phrase;
  Quantifier Count = Quantifier::One;
  /// False for an operand whose place among the words cannot be found.
  bool Readable = true;
  bool ReadsCapability = false;
  /// Whether it is known to be a value, and so is never equal to a type.
  bool IsCertain = false;
  /// For repeated pairs, which are a list of places: each half, from the place
  /// `<Name>_at`.
  std::vector<Derived> Halves{};
};

/// Checks expressions against the names in scope.
class ExprChecker {
public:
  /// With \p Of as `Any`, the first thing that belongs to one IR sets it.
  explicit ExprChecker(Builder &B, Ir Of = Ir::Any) : B(B), Of(Of) {}

  /// The IR of all that was declared and checked.
  Ir ir() const { return Of; }

  /// Brings \p V into scope; reports a name that is taken.
  void declare(Place Where, Variable V);
  /// The same, for a name that stands for \p Value.
  void declare(Place Where, const std::string &Name, const Expr &Value);

  /// Checks \p Value, which must be of type \p Wanted unless that is `Same`.
  /// \p What names it in a message. \p Name is what a dag has beside it.
  Expr check(Place Where, const llvm::Init *Value, ExprType Wanted,
             const Twine &What, StringRef Name = "");

  /// Lets expressions call Declared from now on.
  void allowDeclaring() { MayDeclare = true; }

  /// Whether the last expression checked depends on capabilities.
  bool readCapability() const { return ReadCapability; }

private:
  Expr visit(const llvm::Init *Value, StringRef Name);
  Expr visitArgument(const llvm::DagInit &Dag, unsigned Index) {
    return visit(Dag.getArg(Index), Dag.getArgNameStr(Index));
  }
  Expr visitName(const Record *R);
  Expr visitVariable(StringRef Name);
  Expr visitCall(const llvm::DagInit &Dag);
  Expr visitConversion(ExprType To, const llvm::DagInit &Dag);
  bool hasArity(const Function &F, const llvm::DagInit &Dag);
  void visitArguments(Expr &Call, const llvm::DagInit &Dag);
  const Variable *find(StringRef Name);
  void expect(const Expr &E, ExprType Wanted, const Twine &What);
  /// The type of which both \p SoFar and \p Next are, as \p What must be.
  ExprType unify(ExprType SoFar, const Expr &Next, const Twine &What);
  Expr fail(const Twine &Message, const Twine &Hint);
  void enter(Ir Used, const Twine &What);

  /// The builtins whose types a signature cannot give. Returns whether \p Call
  /// is one.
  bool visitForm(Expr &Call, const llvm::DagInit &Dag);
  void visitQuantifier(Expr &Call, const llvm::DagInit &Dag);
  void visitQuantified(Expr &Call, const llvm::DagInit &Dag);
  void visitListFunction(Expr &Call, const llvm::DagInit &Dag);
  Expr visitLet(const llvm::DagInit &Dag, unsigned Index);
  void visitPresent(Expr &Call, const llvm::DagInit &Dag);
  void visitLabelled(Expr &Call, const llvm::DagInit &Dag);
  Expr visitOperandOf(const llvm::DagInit &Dag);

  Builder &B;
  Ir Of;
  std::vector<Variable> Scope;
  Place At;
  bool ReadCapability = false;
  bool MayDeclare = false;
};

/// The type that \p R names; reports a record that is none.
ExprType readExprType(Builder &B, Place At, const llvm::Init *Value);

/// The parameters in \p R's `(ins ExprType:$name, ...)` list \p Field.
std::vector<Parameter> readParameters(Builder &B, const Record *R,
                                      StringRef Field);

/// "texelType" as "texel type", with \p Between between the words.
std::string splitWords(StringRef Name, char Between);

/// Expressions that the model writes itself, and so need no check.
/// @{
Expr number(int64_t Value);
Expr variableNamed(const std::string &Name, ExprType Is);
Expr converted(ExprType To, std::vector<Expr> From);
/// A call of the builtin or the fact \p Name.
Expr callOf(const Builder &B, StringRef Name, std::vector<Expr> Args,
            std::optional<ExprType> Result = {});
/// \p Body, where \p Name stands for \p Value.
Expr letOf(const Builder &B, const std::string &Name, Expr Value, Expr Body);
/// @}

} // namespace opsmith::tblgen

#endif
