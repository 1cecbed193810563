//===- Operands.cpp - Finding and reading operands, as expressions --------===//

#include "model/Operands.h"

#include "opsmith/spirv/Schema.h"

using namespace llvm;

namespace opsmith::tblgen {

ExprType sortOfKind(const Kind &K) {
  if (K.IsEnum)
    return {ExprType::Enum, &K};
  if (K.Category == "Id")
    return {ExprType::Value};
  if (K.Category == "OpcodeNumber")
    return {ExprType::Opcode};
  return {K.Category == "String" ? ExprType::Text : ExprType::Int};
}

bool isOneWord(const Operand &O) {
  return O.Count != Quantifier::Repeated &&
         !is_contained({"String", "TypedNumber", "Pair"},
                       StringRef(O.Of->Category)) &&
         all_of(O.Of->Cases, [](const Case *C) { return C->Params.empty(); });
}

Expr OperandReader::plus(const Expr &At, Expr Words) const {
  if (At.Is == Expr::Number && Words.Is == Expr::Number)
    return number(At.Value + Words.Value);
  return callOf(B, "Sum", {At, std::move(Words)});
}

Expr OperandReader::wordsOf(const Kind &K) const {
  if (K.Bases.size() == 2)
    return plus(wordsOf(*K.Bases[0].Of), wordsOf(*K.Bases[1].Of));
  return IsSwitch && K.Category == "Integer"
             ? callOf(B, "SelectorWords", {Self})
             : number(1);
}

Expr OperandReader::one(const Kind &K, ExprType Is, const Expr &At) const {
  if (Is.isId())
    return callOf(B, Is.Is == ExprType::Type ? "TypeAt" : "ValueAt", {Self, At},
                  Is);
  if (Is.Is == ExprType::Text)
    return callOf(B, "StringAt", {Self, At});
  if (K.Category == "Pair")
    return At;
  if (Is.Is == ExprType::Enum && !K.IsMask)
    return converted(Is, {callOf(B, "If",
                                 {callOf(B, "Below", {At, size()}), word(At),
                                  number(spirv::detail::NoEnumerant)},
                                 ExprType{ExprType::Int})});
  if (Is.Is != ExprType::Int)
    return converted(Is, {word(At)});
  const Expr Words = wordsOf(K);
  if (K.Category != "TypedNumber" && Words.Is == Expr::Number)
    return word(At);
  const Expr Wide =
      plus(word(At),
           callOf(B, "ShiftLeft", {word(plus(At, number(1))), number(32)}));
  return Words.Is == Expr::Number
             ? Wide
             : callOf(B, "If",
                      {callOf(B, "Above", {Words, number(1)}), Wide, word(At)},
                      Is);
}

Expr OperandReader::half(const Kind &Pair, unsigned Index,
                         const Expr &At) const {
  const Kind &K = *Pair.Bases[Index].Of;
  return one(K, K.Category == "Id" ? ExprType{ExprType::Id} : sortOfKind(K),
             Index ? plus(At, wordsOf(*Pair.Bases[0].Of)) : At);
}

Expr OperandReader::value(const Operand &O, ExprType Is, const Expr &At) const {
  if (O.Count != Quantifier::Repeated)
    return one(*O.Of, Is, At);
  const Expr Index = variableNamed("_index", {ExprType::Int});
  const Expr Words = wordsOf(*O.Of);
  const bool IsSingle = Words.Is == Expr::Number && Words.Value == 1;
  const Expr Count =
      callOf(B, "Quotient", {callOf(B, "Difference", {size(), At}), Words});
  Expr All = callOf(
      B, "Map",
      {IsSingle ? callOf(B, "Range", {At, size()})
                : callOf(B, "Range", {number(0), Count}),
       one(*O.Of, Is,
           IsSingle ? Index : plus(At, callOf(B, "Product", {Index, Words})))},
      Is.list());
  All.Name = Index.Name;
  return All;
}

std::optional<Expr> OperandReader::afterParameters(const Kind &K,
                                                   const Expr &At,
                                                   uint64_t Limit) const {
  std::vector<Expr> Terms = {plus(At, number(1))};
  for (const Case *C : K.Cases) {
    if (C->Params.empty() || C->Value >= Limit)
      continue;
    if (!all_of(C->Params, [](const Operand &O) {
          return isOneWord(O) && O.Count == Quantifier::One;
        }))
      return std::nullopt;
    Expr Name;
    Name.Is = Expr::CaseName;
    Name.Result = {ExprType::Enum, &K};
    Name.Enumerant = C;
    const Expr IsThere = callOf(B, K.IsMask ? "Has" : "Is",
                                {converted(Name.Result, {word(At)}), Name});
    Terms.push_back(callOf(B, "If",
                           {IsThere, number(C->Params.size()), number(0)},
                           ExprType{ExprType::Int}));
  }
  return Terms.size() == 1 ? Terms[0] : callOf(B, "Sum", Terms);
}

std::optional<Expr> OperandReader::after(const Operand &O,
                                         const Expr &At) const {
  if (isOneWord(O))
    return plus(At, number(1));
  if (O.Count == Quantifier::Repeated)
    return std::nullopt;
  if (O.Of->Category == "String")
    return callOf(B, "AfterString", {Self, At});
  return O.Of->IsEnum ? afterParameters(*O.Of, At) : std::nullopt;
}

/// \p It if it is an \p Owner, and else no id.
static Expr ownerOrNone(const Builder &B, Expr It, const Expr &Owner) {
  const ExprType Id{ExprType::Id};
  const Expr Given = variableNamed("_given", Id);
  Expr Found;
  if (Owner.Inst) {
    Found = callOf(B, Owner.Inst->Set ? "OperationOf" : "OpcodeOf", {Given});
  } else {
    const Expr Before = callOf(B, "Difference",
                               {callOf(B, "ParametersAt", {Given}), number(1)});
    Found = converted(Owner.Result, {callOf(B, "WordAt", {Given, Before})});
  }
  return letOf(
      B, Given.Name, std::move(It),
      callOf(B, "If",
             {callOf(B, "Is", {Found, Owner}), Given, converted(Id, {})}, Id));
}

Expr operandOf(Builder &B, Place Where, Expr It, const Expr &Owner,
               StringRef Name) {
  const Expr Self = variableNamed("_owner", {ExprType::Id});
  const OperandReader Reading(B, Self, Owner.Inst);
  std::optional<Expr> At = Owner.Inst ? number(Owner.Inst->Set ? 2 : 0)
                                      : callOf(B, "ParametersAt", {Self});
  const bool IsHalf = Name.ends_with(".0") || Name.ends_with(".1");
  std::vector<std::string> Names;
  for (const Operand &O :
       Owner.Inst ? Owner.Inst->Operands : Owner.Enumerant->Params) {
    Names.push_back(O.Name.empty() ? O.Of->Name : O.Name);
    if (!At)
      break;
    if (Names.back() != Name.drop_back(IsHalf ? 2 : 0)) {
      At = Reading.after(O, *At);
      continue;
    }
    const ExprType Is = sortOfKind(*O.Of);
    Expr Value = Reading.value(O, Is.isId() ? ExprType{ExprType::Id} : Is, *At);
    if (IsHalf && O.Of->Bases.size() == 2 && O.Count == Quantifier::Repeated) {
      const Expr Pair = variableNamed("_pair", {ExprType::Int});
      const Expr Half = Reading.half(*O.Of, Name.back() == '1', Pair);
      Value = callOf(B, "Map", {Value, Half}, Half.Result.list());
      Value.Name = Pair.Name;
    }
    return letOf(B, Self.Name, ownerOrNone(B, std::move(It), Owner), Value);
  }
  B.In.error(Where,
             Owner.Phrase + " has no operand '" + Name +
                 "' that rules can read",
             suggest(Name, Names));
  return {};
}

} // namespace opsmith::tblgen
