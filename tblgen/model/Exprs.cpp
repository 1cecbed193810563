//===- Exprs.cpp - Types, and the expressions that the model writes -------===//

#include "model/ExprChecker.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::tblgen {

/// Indexed by `ExprType::Tag`.
static constexpr StringRef SortNames[] = {"?",    "Bool", "Int",    "Value",
                                          "Type", "Id",   "Opcode", "List",
                                          "Same", "Text"};

std::string nameOf(ExprType S) {
  if (S.Is == ExprType::List && S.Element != ExprType::Same)
    return "ListOf<" + nameOf(S.element()) + ">";
  return S.Is == ExprType::Enum ? S.Of->Name : SortNames[S.Is].str();
}

ExprType readExprType(Builder &B, Place At, const Init *Value) {
  const Record *R = asDef(Value);
  const Kind *K = B.Kinds.lookup(R);
  if (K && K->IsEnum)
    return {ExprType::Enum, K};
  if (R && R->getValue("element") && R->isSubClassOf("Sort")) {
    const ExprType Element = readExprType(B, At, R->getValueInit("element"));
    if (Element.Is != ExprType::List)
      return Element.list();
  }
  const auto *Found =
      R ? find(SortNames, originalName(R)) : std::end(SortNames);
  if (Found != std::end(SortNames))
    return {static_cast<ExprType::Tag>(Found - SortNames)};
  B.In.error(At, "'" + Value->getAsString() + "' is not a type",
             "use Bool, Int, Text, Value, Type, Id, Opcode, an enum, or a "
             "ListOf one of those");
  return {};
}

std::string splitWords(StringRef Name, char Between) {
  std::string Text = convertToSnakeFromCamelCase(Name);
  std::replace(Text.begin(), Text.end(), '_', Between);
  return Text;
}

Expr number(int64_t Value) {
  Expr E;
  E.Result = {ExprType::Int};
  E.Value = Value;
  E.Phrase = std::to_string(Value);
  return E;
}

Expr variableNamed(const std::string &Name, ExprType Is) {
  Expr E;
  E.Is = Expr::Variable;
  E.Result = Is;
  E.Name = Name;
  return E;
}

Expr converted(ExprType To, std::vector<Expr> From) {
  Expr E;
  E.Is = Expr::Convert;
  E.Result = To;
  E.Phrase = From.empty() ? "" : From[0].Phrase;
  E.Args = std::move(From);
  return E;
}

Expr callOf(const Builder &B, StringRef Name, std::vector<Expr> Args,
            std::optional<ExprType> Result) {
  Expr E;
  E.Callee = B.Natives.lookup(Name);
  // Only records that leave out opsmith's own can lack it.
  if (!E.Callee)
    return E;
  E.Is = Expr::Call;
  E.Result = Result.value_or(E.Callee->Result);
  E.Args = std::move(Args);
  return E;
}

Expr letOf(const Builder &B, const std::string &Name, Expr Value, Expr Body) {
  const ExprType Result = Body.Result;
  std::string Phrase = Body.Phrase;
  std::vector<Expr> Args;
  Args.push_back(std::move(Value));
  Args.push_back(std::move(Body));
  Expr E = callOf(B, "Let", std::move(Args), Result);
  E.Name = Name;
  E.Phrase = std::move(Phrase);
  return E;
}

} // namespace opsmith::tblgen
