//===- BodyChecker.cpp - From a pattern's body to well-typed steps --------===//

#include "model/BodyChecker.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Error.h"

using namespace llvm;

namespace opsmith::tblgen {

using Term = BodyChecker::Term;

static constexpr uint32_t FloatLanes = bitOf(Lane::F32) | bitOf(Lane::F64);
/// The bits of each `Lane` that is a number.
static constexpr std::array<unsigned, 8> Widths = {1,  8,  16, 32,
                                                   64, 16, 32, 64};
/// Recipes that call others twice over could otherwise take for ever.
static constexpr size_t MostSteps = 10000;

uint32_t lanesOf(Reader &In, const Record *R) {
  if (!R)
    return 0;
  if (const auto *Found = find(LaneNames, R->getName());
      Found != LaneNames.end())
    return 1U << (Found - LaneNames.begin());
  uint32_t Lanes = 0;
  if (R->isSubClassOf("TypeSet"))
    for (const Record *Member : In.defs(R, "members"))
      Lanes |= Member->isSubClassOf("TypeSet") ? 0 : lanesOf(In, Member);
  return Lanes;
}

std::string spellLanes(uint32_t Lanes) {
  std::vector<StringRef> Names;
  for (auto [Index, Name] : enumerate(LaneNames))
    if (Lanes >> Index & 1)
      Names.emplace_back(Name);
  if (Names.size() < 2)
    return Names.empty() ? "nothing" : Names[0].str();
  return join(ArrayRef(Names).drop_back(), ", ") + " or " + Names.back().str();
}

Term BodyChecker::fail(const Twine &Message, const Twine &Hint) {
  B.In.error(At,
             Message + (Expanding.empty()
                            ? ""
                            : ", in " + Expanding.back()->getName().str()),
             Hint);
  return {};
}

unsigned BodyChecker::variableFor(const Record *R) {
  const unsigned Index = find(VariableRecords, R) - VariableRecords.begin();
  if (Index < VariableRecords.size())
    return Index;
  TypeVariable Made{lanesOf(B.In, R)};
  if (!Made.Admits)
    fail("'" + (R ? R->getName() : "?") +
             "' is not a type that a pattern can take",
         "use a scalar such as F32, Address, Opaque or a TypeSet of those");
  Made.PromotesHalf =
      R && R->isSubClassOf("TypeSet") && B.In.bit(R, "promotesHalf");
  if (Made.PromotesHalf && !(Made.Admits & bitOf(Lane::F32)))
    fail("a Promoting set must have F32", "add it, or use a TypeSet");
  Made.Admits |= Made.PromotesHalf ? bitOf(Lane::F16) : 0;
  VariableRecords.push_back(R);
  Out.Variables.push_back(Made);
  return Index;
}

BodyChecker::Type BodyChecker::typeOf(unsigned Variable) const {
  const TypeVariable &V = Out.Variables[Variable];
  uint32_t Lanes = V.Admits & ~(bitOf(Lane::F16) | bitOf(Lane::Opaque));
  if ((V.Admits & bitOf(Lane::F16)) && !V.PromotesHalf)
    Lanes |= bitOf(Lane::I16);
  if (V.Admits & bitOf(Lane::Opaque))
    Lanes |= bitOf(Lane::I32);
  return {Lanes, has_single_bit(Lanes) ? Log2_32(Lanes)
                                       : unsigned(Lane::Variable) + Variable};
}

Term BodyChecker::add(Step Made, Type Of) {
  Made.Type = Of.Code;
  // A leaf is made once.
  const auto Found = find_if(Out.Steps, [&](const Step &Old) {
    return Made.Spelling.empty() && Made.Args.empty() &&
           std::tie(Old.Action, Old.Type, Old.Value) ==
               std::tie(Made.Action, Made.Type, Made.Value);
  });
  const unsigned Index = Found - Out.Steps.begin();
  if (Found == Out.Steps.end())
    Out.Steps.push_back(std::move(Made));
  return {Term::Value, Of, Index};
}

void BodyChecker::bindInput(StringRef Name, unsigned Position,
                            unsigned Variable) {
  const Type Of = typeOf(Variable);
  Outermost[Name] =
      Of.Lanes ? add({"Input", 0, {}, Out.Inputs.size()}, Of) : Term();
  Out.Inputs.push_back({Position, Variable});
}

void BodyChecker::bindFact(StringRef Name, Expr Value) {
  const Type Of =
      fixed(Value.Result.Is == ExprType::Bool ? Lane::I1 : Lane::I32);
  Outermost[Name] = {Term::Fact, Of, unsigned(Facts.size())};
  Facts.push_back(std::move(Value));
}

Term BodyChecker::asValue(Term Given, Type Wanted) {
  if (Given.Is == Term::TypeName)
    return fail("a type stands where a value must",
                "use a $name, a number or a call");
  if (Given.Is != Term::Literal)
    return Given;
  if (isa<UnsetInit>(Given.Written))
    return add({"Undef", 0}, Wanted);
  const auto *Text = dyn_cast<StringInit>(Given.Written);
  const Case *Named = B.Cases.lookup(asDef(Given.Written));
  const auto *Whole =
      dyn_cast_or_null<IntInit>(Given.Written->convertInitializerTo(
          IntRecTy::get(Given.Written->getRecordKeeper())));
  const int64_t Number = Named ? Named->Value : Whole ? Whole->getValue() : 0;
  APFloat Real(static_cast<double>(Number));
  bool Fits =
      Text
          ? !errorToBool(Real.convertFromString(Text->getValue(),
                                                RoundingMode::NearestTiesToEven)
                             .takeError())
          : Named || Whole;
  if (Fits && !(Wanted.Lanes & ~FloatLanes))
    return add({"Float", 0, {}, Real.bitcastToAPInt().getZExtValue()}, Wanted);
  Fits &= !Text && Wanted.Lanes < bitOf(Lane::Address);
  for (auto [Index, Bits] : enumerate(Widths))
    if (Wanted.Lanes >> Index & 1)
      Fits &= isIntN(Bits, Number) || isUIntN(Bits, Number);
  if (!Fits)
    return fail(
        Given.Written->getAsString() + " is not a value of " +
            spellLanes(Wanted.Lanes),
        "write an integer that fits, an enumerant, or a float as \"0.5\"");
  return add({"Integer", 0, {}, static_cast<uint64_t>(Number)}, Wanted);
}

Term BodyChecker::visitName(StringRef Name, Scope &Names) {
  const auto Found = Names.find(Name);
  if (Found == Names.end()) {
    std::vector<std::string> Known;
    for (StringRef Other : Names.keys())
      Known.push_back("$" + Other.str());
    sort(Known);
    return fail("the body has no value named $" + Name,
                suggest("$" + Name.str(), Known));
  }
  Term &Named = Found->second;
  if (Named.Is == Term::Fact) {
    Out.Facts.push_back(Facts[Named.Index]);
    Named = add({"Fact", 0, {}, Out.Facts.size() - 1}, Named.Of);
  }
  return Named;
}

Term BodyChecker::visit(const DagInit &Dag, unsigned Index, Scope &Names,
                        Type Hint) {
  const Init *Written = Dag.getArg(Index);
  if (isa<UnsetInit>(Written) && Dag.getArgName(Index))
    return visitName(Dag.getArgNameStr(Index), Names);
  if (const auto *Call = dyn_cast<DagInit>(Written))
    return visitCall(*Call, Names, Hint);
  const Record *R = asDef(Written);
  const uint32_t Lanes = lanesOf(B.In, R);
  if (!Lanes)
    return {Term::Literal, {}, 0, Written};
  if (R->isSubClassOf("TypeSet") && !is_contained(VariableRecords, R))
    return fail("no operand or result has the type " + R->getName(),
                "name one of their types, or a scalar");
  if (Lanes == bitOf(Lane::F16))
    return {Term::TypeName, fixed(Lane::I16)};
  return {Term::TypeName, R->isSubClassOf("TypeSet")
                              ? typeOf(variableFor(R))
                              : fixed(Lane(Log2_32(Lanes)))};
}

Term BodyChecker::visitBody(const Record *R, Scope &Names, Type Hint) {
  const DagInit *Derived = B.In.namedList(R, "derived");
  for (unsigned I = 0; Derived && I < Derived->getNumArgs(); ++I)
    if (const Term Made = visit(*Derived, I, Names, {});
        !Names.try_emplace(Derived->getArgNameStr(I), Made).second)
      fail("$" + Derived->getArgNameStr(I) + " is already taken",
           "choose another name");
  const DagInit *Body = B.In.dag(R, "body");
  return Body ? visitCall(*Body, Names, Hint) : Term();
}

Term BodyChecker::expand(const Record *Recipe, const DagInit &Dag, Scope &Names,
                         Type Hint) {
  const DagInit *Params = B.In.namedList(Recipe, "params");
  if (!Params)
    return {};
  if (Params->getNumArgs() != Dag.getNumArgs())
    return fail(Recipe->getName() + " takes " + Twine(Params->getNumArgs()) +
                    " arguments, not " + Twine(Dag.getNumArgs()),
                "it has the parameters " + Params->getAsString());
  if (is_contained(Expanding, Recipe) || Out.Steps.size() > MostSteps)
    return fail(Recipe->getName() + " expands without end",
                "a body has no loops, and at most " + Twine(MostSteps) +
                    " steps");
  Scope Own;
  for (unsigned I = 0; I < Dag.getNumArgs(); ++I)
    Own[Params->getArgNameStr(I)] = visit(Dag, I, Names, {});
  Expanding.push_back(Recipe);
  const Term Made = visitBody(Recipe, Own, Hint);
  Expanding.pop_back();
  return Made;
}

/// The type of a number that nothing else gives one.
static BodyChecker::Type usualType(const Term &Literal, uint32_t Lanes) {
  if (has_single_bit(Lanes))
    return BodyChecker::fixed(Lane(Log2_32(Lanes)));
  const bool IsFloat =
      isa<StringInit>(Literal.Written) || !(Lanes & bitOf(Lane::I32));
  return BodyChecker::fixed(IsFloat ? Lane::F32 : Lane::I32);
}

bool BodyChecker::visitArguments(Callee &F, const DagInit &Dag, unsigned First,
                                 Scope &Names, Groups &Known) {
  // What the caller hopes for is only for numbers to fall back on.
  Groups Hints = First ? Groups() : std::exchange(Known, Groups());
  std::vector<Term> Args;
  auto SlotAt = [&](size_t I) {
    return F.Params[std::min(I, F.Params.size() - 1)];
  };
  for (unsigned I = First; I < Dag.getNumArgs(); ++I) {
    const Slot Wanted = SlotAt(Args.size());
    const Type Hint = has_single_bit(Wanted.Lanes)
                          ? fixed(Lane(Log2_32(Wanted.Lanes)))
                          : Hints.lookup(Wanted.Group);
    Args.push_back(visit(Dag, I, Names, Hint));
    if (Args.back().Is == Term::Value &&
        Known.try_emplace(Wanted.Group, Args.back().Of).second)
      Hints[Wanted.Group] = Args.back().Of;
  }
  for (auto [I, Given] : enumerate(Args)) {
    const Slot Wanted = SlotAt(I);
    if (Given.Is == Term::Literal)
      Known.try_emplace(Wanted.Group, Hints.lookup(Wanted.Group).Lanes
                                          ? Hints[Wanted.Group]
                                          : usualType(Given, Wanted.Lanes));
    const Type Shared = has_single_bit(Wanted.Lanes)
                            ? fixed(Lane(Log2_32(Wanted.Lanes)))
                            : Known.lookup(Wanted.Group);
    const Term Arg = asValue(Given, Shared);
    if (Arg.Is == Term::Fault)
      return false;
    const std::string What =
        "argument " + std::to_string(I + First + 1) + " of " + F.Name;
    if (Arg.Of.Lanes & ~Wanted.Lanes) {
      fail(What + " cannot be " + spellLanes(Arg.Of.Lanes & ~Wanted.Lanes),
           "it takes " + spellLanes(Wanted.Lanes) +
               "; convert it, or admit fewer types");
      return false;
    }
    if (Arg.Of.Code != Shared.Code) {
      fail(What + " must have the type of those before it",
           "it is " + spellLanes(Arg.Of.Lanes) + "; convert it");
      return false;
    }
    F.Made.Args.push_back(Arg.Index);
  }
  return true;
}

static bool haveOneWidth(uint32_t Lanes) {
  std::set<unsigned> Seen;
  for (auto [Index, Bits] : enumerate(Widths))
    if (Lanes >> Index & 1)
      Seen.insert(Bits);
  return Seen.size() == 1;
}

Term BodyChecker::apply(Callee F, const DagInit &Dag, Scope &Names, Type Hint) {
  const bool NamesType = F.Result.Group && none_of(F.Params, [&](Slot P) {
                           return P.Group == F.Result.Group;
                         });
  const size_t Count = F.Params.size() + NamesType;
  if (Dag.getNumArgs() < Count || (Dag.getNumArgs() > Count && !F.IsVariadic))
    return fail(F.Name + " takes " + Twine(Count) + " arguments, not " +
                    Twine(Dag.getNumArgs()),
                NamesType ? "the first is the result's type"
                          : "write ? for an operand that is undef");
  Groups Known;
  if (NamesType) {
    const Term Named = visit(Dag, 0, Names, {});
    if (Named.Is == Term::Fault)
      return {};
    if (Named.Is == Term::Literal || (Named.Of.Lanes & ~F.Result.Lanes))
      return fail(F.Name + " cannot give " +
                      (Named.Of.Lanes
                           ? spellLanes(Named.Of.Lanes & ~F.Result.Lanes)
                           : "that"),
                  "its first argument is the result's type: " +
                      spellLanes(F.Result.Lanes));
    Known[F.Result.Group] = Named.Of;
  } else if (F.Result.Group && Hint.Lanes && !(Hint.Lanes & ~F.Result.Lanes)) {
    Known[F.Result.Group] = Hint;
  }
  if (!visitArguments(F, Dag, NamesType, Names, Known))
    return {};
  const Type Result = has_single_bit(F.Result.Lanes)
                          ? fixed(Lane(Log2_32(F.Result.Lanes)))
                          : Known.lookup(F.Result.Group);
  if (const Type From = F.Made.Spelling == "bitcast" && !F.Params.empty()
                            ? Known.lookup(F.Params[0].Group)
                            : Result;
      From.Code != Result.Code && !haveOneWidth(From.Lanes | Result.Lanes))
    return fail(F.Name + " must keep the width",
                "it is from " + spellLanes(From.Lanes) + " to " +
                    spellLanes(Result.Lanes));
  return add(std::move(F.Made), Result);
}

Term BodyChecker::visitCall(const DagInit &Dag, Scope &Names, Type Hint) {
  const Record *Head = asDef(Dag.getOperator());
  if (Head && Head->isSubClassOf("Recipe"))
    return expand(Head, Dag, Names, Hint);
  if (Head && Head->getName() == "IR_Seq" && Dag.getNumArgs()) {
    Term Last;
    for (unsigned I = 0; I < Dag.getNumArgs(); ++I)
      Last = visit(Dag, I, Names, Hint);
    return Last;
  }
  const DxilOp *Op = B.DxilOps.lookup(Head);
  if (!Op && !(Head && Head->isSubClassOf("Primitive")))
    return fail("'" + Dag.getOperator()->getAsString() +
                    "' cannot be called in a body",
                "call a DXIL operation, an IR_ primitive or a Recipe");
  std::optional<Callee> F = Op ? operation(*Op) : primitive(Head);
  return F ? apply(std::move(*F), Dag, Names, Hint) : Term();
}

void BodyChecker::finish(const Record *R, Type Wanted) {
  const Term Made = asValue(visitBody(R, Outermost, Wanted), Wanted);
  Out.ResultStep = Made.Index;
  if (Made.Is == Term::Value && Wanted.Lanes &&
      Wanted.Code != unsigned(Lane::Void) && Made.Of.Code != Wanted.Code)
    fail("the body does not give the result's type",
         "it gives " + spellLanes(Made.Of.Lanes) + ", and the result is " +
             spellLanes(Wanted.Lanes));
}

} // namespace opsmith::tblgen
