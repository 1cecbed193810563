//===- BodyChecker.h - From a pattern's body to well-typed steps ----------===//

#ifndef OPSMITH_TBLGEN_MODEL_BODYCHECKER_H
#define OPSMITH_TBLGEN_MODEL_BODYCHECKER_H

#include "model/Builder.h"

#include "llvm/ADT/StringMap.h"

namespace opsmith::tblgen {

/// The lanes that \p R, a type or a TypeSet, stands for; 0 if it is neither.
uint32_t lanesOf(Reader &In, const Record *R);

/// Checks bodies, and appends their steps to one pattern.
class BodyChecker {
public:
  /// What a body sees of a type: one lane, or a variable of the pattern.
  struct Type {
    uint32_t Lanes = 0; ///< 0 after a fault.
    unsigned Code = 0;  ///< As a step has it.
  };

  /// What an expression stands for.
  struct Term {
    enum Tag { Fault, Value, Literal, TypeName, Fact };
    Tag Is = Fault;
    Type Of = {};
    unsigned Index = 0;                  ///< Of a step, or among `Facts`.
    const llvm::Init *Written = nullptr; ///< For `Literal`.
  };

  BodyChecker(Builder &B, Pattern &Out, Place At) : B(B), Out(Out), At(At) {}

  static Type fixed(Lane Only) {
    return {bitOf(Only), static_cast<unsigned>(Only)};
  }

  /// The variable for \p R, which is added at its first use.
  unsigned variableFor(const Record *R);
  Type typeOf(unsigned Variable) const;

  /// Bring a name into scope.
  /// @{
  void bindInput(StringRef Name, unsigned Position, unsigned Variable);
  void bindFact(StringRef Name, Expr Value);
  /// @}

  /// Checks the body of \p R, which must give \p Wanted unless that is Void.
  void finish(const Record *R, Type Wanted);

private:
  /// A parameter or a result: some lanes, and which others must be the same.
  struct Slot {
    uint32_t Lanes = 0;
    const void *Group = nullptr;
  };
  struct Callee {
    std::string Name;
    Step Made;
    Slot Result = {};
    std::vector<Slot> Params = {};
    bool IsVariadic = false;
  };
  using Scope = llvm::StringMap<Term>;
  using Groups = llvm::DenseMap<const void *, Type>;

  Term visitBody(const Record *R, Scope &Names, Type Hint);
  Term visit(const llvm::DagInit &Dag, unsigned Index, Scope &Names, Type Hint);
  Term visitName(StringRef Name, Scope &Names);
  Term visitCall(const llvm::DagInit &Dag, Scope &Names, Type Hint);
  Term expand(const Record *Recipe, const llvm::DagInit &Dag, Scope &Names,
              Type Hint);
  Term apply(Callee F, const llvm::DagInit &Dag, Scope &Names, Type Hint);
  bool visitArguments(Callee &F, const llvm::DagInit &Dag, unsigned First,
                      Scope &Names, Groups &Known);
  std::optional<Callee> primitive(const Record *R);
  std::optional<Callee> operation(const DxilOp &Op);
  Slot slotOf(const DxilType &T, llvm::ArrayRef<DxilTypeSet> Overloads) const;
  Term asValue(Term Given, Type Wanted);
  Term add(Step Made, Type Of);
  Term fail(const Twine &Message, const Twine &Hint);

  Builder &B;
  Pattern &Out;
  Place At;
  Scope Outermost;
  std::vector<const Record *> VariableRecords;
  std::vector<Expr> Facts;
  std::vector<const Record *> Expanding;
};

} // namespace opsmith::tblgen

#endif
