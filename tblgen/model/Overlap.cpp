//===- Overlap.cpp - Patterns that hide or contend with others ------------===//
//
// A pattern is seen as a set of values for each of some keys: the type of an
// operand, or an expression that a guard tests. Expressions that are written
// differently count as independent, so two patterns are apart only if they
// disagree on one and the same.
//
//===----------------------------------------------------------------------===//

#include "model/BodyChecker.h"

#include "llvm/ADT/SetOperations.h"

using namespace llvm;

namespace opsmith::tblgen {
namespace {

/// Some numbers, or all but those.
struct Values {
  std::set<int64_t> Listed = {};
  bool IsComplement = true;

  bool empty() const { return !IsComplement && Listed.empty(); }
  Values operator~() const { return {Listed, !IsComplement}; }
  Values operator&(const Values &Other) const {
    if (IsComplement && !Other.IsComplement)
      return Other & *this;
    if (!IsComplement)
      return {Other.IsComplement ? set_difference(Listed, Other.Listed)
                                 : set_intersection(Listed, Other.Listed),
              false};
    Values Both = *this;
    set_union(Both.Listed, Other.Listed);
    return Both;
  }
};

class Domain {
public:
  explicit Domain(const Pattern &P);

  bool empty() const {
    return any_of(Keys, [](const auto &Key) { return Key.second.empty(); });
  }
  bool meets(const Domain &Other) const {
    return none_of(Keys, [&](const auto &Key) {
      return (Key.second & Other.at(Key.first)).empty();
    });
  }
  bool covers(const Domain &Other) const;

private:
  Values at(const std::string &Key) const {
    auto Found = Keys.find(Key);
    return Found == Keys.end() ? Values() : Found->second;
  }
  const Expr &resolve(const Expr &E) const;
  std::string keyOf(const Expr &E) const;
  void require(const Expr &Written, bool Holds);

  const Pattern &P;
  std::map<std::string, Values> Keys;
  std::map<std::string, unsigned> VariableOf;
};

} // namespace

const Expr &Domain::resolve(const Expr &E) const {
  for (const Derived &D : P.Scope.Values)
    if (E.Is == Expr::Variable && D.Name == E.Name &&
        D.Value.Is != Expr::Variable)
      return D.Value;
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): the model owns E.
  return E;
}

static std::optional<int64_t> constantOf(const Expr &E) {
  if (E.Is == Expr::Number)
    return E.Value;
  if (E.Is == Expr::CaseName || (E.Is == Expr::OpcodeName && E.Inst))
    return E.Enumerant ? E.Enumerant->Value : E.Inst->Opcode;
  return std::nullopt;
}

std::string Domain::keyOf(const Expr &Written) const {
  const Expr &E = resolve(Written);
  if (const std::optional<int64_t> Number = constantOf(E))
    return std::to_string(*Number);
  for (const Binding &Operand : P.Scope.Operands)
    if (E.Is == Expr::Variable && Operand.Name == E.Name)
      return "$" + std::to_string(Operand.Position);
  std::string Key = "(" + (E.Callee ? E.Callee->Name : E.Name);
  for (const Expr &Arg : E.Args)
    Key += " " + keyOf(Arg);
  return Key + ")";
}

void Domain::require(const Expr &Written, bool Holds) {
  const Expr &E = resolve(Written);
  if (calls(E, Builtin::Not) ||
      (calls(E, Builtin::All) && (Holds || E.Args.size() == 1))) {
    for (const Expr &Arg : E.Args)
      require(Arg, Holds != calls(E, Builtin::Not));
    return;
  }
  Values Allowed{{Holds}, false};
  const Expr *Key = &E;
  if ((calls(E, Builtin::Is) || calls(E, Builtin::IsNot)) &&
      all_of(drop_begin(E.Args), constantOf)) {
    Allowed = {{}, Holds != calls(E, Builtin::Is)};
    for (const Expr &Choice : drop_begin(E.Args))
      Allowed.Listed.insert(constantOf(Choice).value_or(0));
    Key = E.Args.data();
  }
  Keys[keyOf(*Key)] = Allowed & at(keyOf(*Key));
}

Domain::Domain(const Pattern &P) : P(P) {
  VariableOf["result"] = P.ResultVariable;
  for (const PatternInput &Input : P.Inputs)
    VariableOf["type " + std::to_string(Input.Position)] = Input.Variable;
  for (const auto &[Key, Variable] : VariableOf) {
    Values &Admitted = Keys[Key] = {{}, false};
    for (unsigned Index = 0; Index < LaneNames.size(); ++Index)
      if (P.Variables[Variable].Admits >> Index & 1)
        Admitted.Listed.insert(Index);
  }
  for (const Expr &Guard : P.Guards)
    require(Guard, true);
}

bool Domain::covers(const Domain &Other) const {
  if (P.Since > Other.P.Since || !all_of(Keys, [&](const auto &Key) {
        return (Other.at(Key.first) & ~Key.second).empty();
      }))
    return false;
  // The other has a type wherever this has. Those that this ties, it must too.
  for (const auto &[First, Variable] : VariableOf)
    for (const auto &[Second, Same] : VariableOf)
      if (Variable == Same &&
          Other.VariableOf.at(First) != Other.VariableOf.at(Second) &&
          (Other.at(First).Listed.size() > 1 ||
           Other.at(First).Listed != Other.at(Second).Listed))
        return false;
  return true;
}

void checkOverlap(Builder &B, ArrayRef<Place> Places) {
  const LoweringModel &L = B.Out->Lowering;
  for (auto [Index, P] : enumerate(L.Patterns)) {
    const Domain Own(P);
    if (any_of(P.Variables, [](const TypeVariable &V) { return !V.Admits; }))
      continue;
    if (Own.empty())
      B.In.error(Places[Index], "this pattern is unreachable",
                 "its guards contradict each other");
    for (unsigned Earlier : L.PatternsOf.at(P.Inst)) {
      if (Earlier == Index || Own.empty())
        break;
      const Domain Other(L.Patterns[Earlier]);
      if (L.Patterns[Earlier].Priority == P.Priority && Own.meets(Other))
        B.In.duplicate(Places[Index],
                       "two patterns of " + P.Inst->Name + " overlap",
                       "part them by a type or by a guard on one expression, "
                       "or give one a higher 'priority'",
                       Places[Earlier]);
      else if (Other.covers(Own))
        B.In.duplicate(Places[Index], "this pattern is unreachable",
                       "one of a higher priority takes all that it does",
                       Places[Earlier]);
    }
  }
}

} // namespace opsmith::tblgen
