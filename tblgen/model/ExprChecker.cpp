//===- ExprChecker.cpp - From a dag to a well-sorted expression -----------===//

#include "model/ExprChecker.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::tblgen {

/// Indexed by `Sort::Tag`.
static constexpr StringRef SortNames[] = {"?",    "Bool", "Int",    "Value",
                                          "Type", "Id",   "Opcode", "List",
                                          "Same", "Text"};

std::string nameOf(Sort S) {
  return S.Is == Sort::Enum ? S.Of->Name : SortNames[S.Is].str();
}

Sort readSort(Builder &B, Place At, const Init *Value) {
  const Record *R = asDef(Value);
  const Kind *K = B.Kinds.lookup(R);
  if (K && K->IsEnum)
    return {Sort::Enum, K};
  const auto *Found = R ? find(SortNames, R->getName()) : std::end(SortNames);
  if (Found != std::end(SortNames))
    return {static_cast<Sort::Tag>(Found - SortNames)};
  B.In.error(At, "'" + Value->getAsString() + "' is not a sort",
             "use Bool, Int, Value, Type, Id, Opcode or an enum");
  return {};
}

Sort sortOfKind(const Kind &K) {
  if (K.IsEnum)
    return {Sort::Enum, &K};
  if (K.Category == "Id")
    return {Sort::Value};
  return {K.Category == "Integer" ? Sort::Int : Sort::Error};
}

bool isOneWord(const Operand &O) {
  return O.Count != Quantifier::Repeated &&
         (sortOfKind(*O.Of).Is != Sort::Error || O.Of->Category == "Float") &&
         all_of(O.Of->Cases, [](const Case *C) { return C->Params.empty(); });
}

static bool fits(Sort Found, Sort Wanted) {
  return Found == Wanted || Found.Is == Sort::Error ||
         Wanted.Is == Sort::Error || Wanted.Is == Sort::Same ||
         (Wanted.Is == Sort::Id && Found.isId());
}

static std::string hintFor(Sort Found, Sort Wanted) {
  if (Found.Is == Sort::Value && Wanted.Is == Sort::Type)
    return "a value's type is (TypeOf $value)";
  if (Found.Is == Sort::Int && Wanted.Is == Sort::Enum)
    return "name a case, or convert with (" + Wanted.Of->Name + " number)";
  if (Wanted.Is == Sort::Bool)
    return "make it a test, such as (Is $a, $b)";
  return "pass an expression of sort " + nameOf(Wanted);
}

/// Fills \p F's phrase in, or spells the call out if it has none.
static std::string phraseOf(const Function &F, ArrayRef<Expr> Args) {
  std::vector<std::string> Parts;
  for (const Expr &Arg : Args)
    Parts.push_back(Arg.Phrase);
  if (F.Phrase.empty())
    return F.Name + "(" + join(Parts, ", ") + ")";
  std::string Text;
  for (StringRef Rest = F.Phrase; !Rest.empty();) {
    size_t Index = Rest.size() > 2 ? Rest[1] - '0' : Parts.size();
    bool IsHole = Index < Parts.size() && Rest[0] == '{' && Rest[2] == '}';
    Text += IsHole ? Parts[Index] : Rest.take_front();
    Rest = Rest.drop_front(IsHole ? 3 : 1);
  }
  return Text;
}

Expr ExprChecker::fail(const Twine &Message, const Twine &Hint) {
  B.In.error(At, Message, Hint);
  return {};
}

static World worldOf(const Kind &K) {
  return K.IsDxil ? World::Dxil : World::Spirv;
}

void ExprChecker::enter(World Used, const Twine &What) {
  if (Of == World::Any)
    Of = Used;
  else if (Used != World::Any && Used != Of)
    fail("'" + What + "' is for " +
             (Used == World::Dxil ? "DXIL, not SPIR-V" : "SPIR-V, not DXIL"),
         "a rule or a function asks about one kind of module");
}

void ExprChecker::declare(Place Where, Variable V) {
  At = Where;
  if (V.Is.Of)
    enter(worldOf(*V.Is.Of), V.Is.Of->Name);
  B.In.checkIdentifier(At, V.Name);
  if (any_of(Scope, [&](const Variable &Old) { return Old.Name == V.Name; }))
    fail("$" + V.Name + " is already taken", "choose another name");
  Scope.push_back(std::move(V));
}

void ExprChecker::expect(const Expr &E, Sort Wanted, const Twine &What) {
  if (!fits(E.Result, Wanted))
    fail(What + " must be of sort " + nameOf(Wanted) + ", not " +
             nameOf(E.Result),
         hintFor(E.Result, Wanted));
  else if (is_contained({Sort::List, Sort::Text}, E.Result.Is) &&
           Wanted.Is == Sort::Same)
    fail(What + " cannot be a " + nameOf(E.Result),
         "pass it straight to a builtin that takes one");
}

Expr ExprChecker::check(Place Where, const Init *Value, Sort Wanted,
                        const Twine &What, StringRef Name) {
  At = Where;
  ReadCapability = false;
  if (!Value)
    return {};
  Expr E = visit(Value, Name);
  expect(E, Wanted, What);
  return E;
}

Expr ExprChecker::visit(const Init *Value, StringRef Name) {
  if (isa<UnsetInit>(Value) && !Name.empty())
    return visitVariable(Name);
  if (!Name.empty())
    return fail("$" + Name + " cannot be bound here",
                "name a value in 'derived', and use it as plain $" + Name);
  if (const auto *Dag = dyn_cast<DagInit>(Value))
    return visitCall(*Dag);
  if (const Record *R = asDef(Value))
    return visitName(R);
  Expr E;
  if (const auto *Number = dyn_cast<IntInit>(Value)) {
    E.Result = {Sort::Int};
    E.Value = Number->getValue();
  } else if (const auto *Bit = dyn_cast<BitInit>(Value)) {
    E.Result = {Sort::Bool};
    E.Value = Bit->getValue();
  } else if (const auto *Text = dyn_cast<StringInit>(Value)) {
    E.Is = Expr::String;
    E.Result = {Sort::Text};
    E.Name = Text->getValue();
  } else {
    return fail(
        Value->getAsString() + " is not an expression",
        "use a number, a $name, an enumerant, an instruction or a call");
  }
  E.Phrase = std::to_string(E.Value);
  return E;
}

Expr ExprChecker::visitName(const Record *R) {
  Expr E;
  const Case *C = B.Cases.lookup(R);
  const Instruction *Inst = B.Instructions.lookup(R);
  if (C) {
    enter(worldOf(*C->Of), R->getName());
    E.Is = Expr::CaseName;
    E.Result = {Sort::Enum, C->Of};
    E.Enumerant = C;
    E.Phrase = C->Name;
  } else if (R->isSubClassOf("DxilOp")) {
    enter(World::Dxil, R->getName());
    E.Is = Expr::OpcodeName;
    E.Result = {Sort::Opcode};
    E.Phrase = E.Name = B.In.name(R, "DX_");
  } else if (Inst && !Inst->Set) {
    enter(World::Spirv, R->getName());
    E.Is = Expr::OpcodeName;
    E.Result = {Sort::Opcode};
    E.Inst = Inst;
    E.Phrase = Inst->Name;
  } else {
    return fail(
        "'" + R->getName() + "' is not an expression",
        R->isSubClassOf("Fn")
            ? "call it: (" + R->getName().str() + " ...)"
            : "use an enumerant, a core instruction or a DXIL operation");
  }
  return E;
}

const Variable *ExprChecker::find(StringRef Name) {
  std::vector<std::string> Names;
  for (const Variable &V : Scope) {
    if (V.Name != Name) {
      Names.push_back("$" + V.Name);
      continue;
    }
    ReadCapability |= V.ReadsCapability;
    if (V.Readable)
      return &V;
    fail("rules cannot read $" + Name,
         "they read ids, integers and enums that come before any operand of "
         "varying length");
    return nullptr;
  }
  fail("unknown operand $" + Name, suggest(("$" + Name).str(), Names));
  return nullptr;
}

static Expr reference(const Variable &V) {
  Expr E;
  E.Is = Expr::Variable;
  E.Result = V.Is;
  E.Name = V.Name;
  E.Phrase = V.Phrase;
  return E;
}

Expr ExprChecker::visitVariable(StringRef Name) {
  const Variable *V = find(Name);
  if (V && V->Count == Quantifier::Repeated)
    return fail("$" + Name + " is a repeated operand",
                "write (Every (Each $" + Name + "):$one, ...)");
  return V ? reference(*V) : Expr();
}

Expr ExprChecker::visitConversion(const Kind &To, const DagInit &Dag) {
  if (Dag.getNumArgs() != 1)
    return fail("a conversion to " + To.Name + " takes 1 argument",
                "write (" + To.Name + " number)");
  Expr E;
  E.Is = Expr::Convert;
  E.Result = {Sort::Enum, &To};
  E.Args.push_back(visit(Dag.getArg(0), Dag.getArgNameStr(0)));
  E.Phrase = E.Args[0].Phrase;
  expect(E.Args[0], {Sort::Int}, "the argument of " + To.Name);
  return E;
}

bool ExprChecker::hasArity(const Function &F, const DagInit &Dag) {
  // All, Any and the like have a meaning for no arguments at all.
  size_t Least = F.Variadic && F.Params.size() == 1 ? 0 : F.Params.size();
  if (Dag.getNumArgs() >= Least && (F.Variadic || Dag.getNumArgs() == Least))
    return true;
  std::vector<std::string> Sorts;
  for (const Parameter &P : F.Params)
    Sorts.push_back(" " + nameOf(P.Takes));
  fail(F.Name + " takes " + (F.Variadic ? "at least " : "") + Twine(Least) +
           (Least == 1 ? " argument" : " arguments") + ", not " +
           Twine(Dag.getNumArgs()),
       "write (" + F.Name + join(Sorts, ",") + (F.Variadic ? "...)" : ")"));
  return false;
}

void ExprChecker::visitArguments(Expr &Call, const DagInit &Dag) {
  const Function &F = *Call.Callee;
  Sort Same{Sort::Same};
  for (size_t I = 0; I < Dag.getNumArgs(); ++I) {
    Expr Arg = visit(Dag.getArg(I), Dag.getArgNameStr(I));
    Sort Wanted = F.Params[std::min(I, F.Params.size() - 1)].Takes;
    bool IsSame = Wanted.Is == Sort::Same;
    expect(Arg, IsSame ? Same : Wanted,
           "argument " + Twine(I + 1) + " of " + F.Name);
    if (IsSame && Same.Is == Sort::Same)
      Same = Arg.Result;
    Call.Args.push_back(std::move(Arg));
  }
  if (Call.Result.Is == Sort::Same)
    Call.Result = Same;
  if (calls(Call, Builtin::Has) && Same.Is != Sort::Error &&
      !(Same.Of && Same.Of->IsMask))
    fail("Has takes a mask, not " + nameOf(Same), "compare with Is");
  if (calls(Call, Builtin::IsCase) && Same.Is != Sort::Error && !Same.Of)
    fail("IsCase takes an enum, not " + nameOf(Same),
         "convert a number with (Enum number)");
}

void ExprChecker::visitQuantifier(Expr &Call, const DagInit &Dag) {
  const std::string &Name = Call.Callee->Name;
  Call.Name = Dag.getArgNameStr(0);
  if (Call.Name.empty() || !isa<DagInit>(Dag.getArg(0))) {
    fail(Name + " must name the elements of a list",
         "write (" + Name + " (Users $result):$user, ...)");
    Call.Result = {};
    return;
  }
  Call.Args.push_back(visit(Dag.getArg(0), ""));
  expect(Call.Args[0], {Sort::List}, "argument 1 of " + Name);
  const size_t Outer = Scope.size();
  if (calls(Call, Builtin::Fold)) {
    Call.SoFar = Dag.getArgNameStr(1);
    Call.Args.push_back(visit(Dag.getArg(1), ""));
    expect(Call.Args[1], {Sort::Same}, "argument 2 of " + Name);
    Call.Result = Call.Args[1].Result;
    declare(At, {Call.SoFar, Call.Result, Call.SoFar});
  }
  declare(At, {Call.Name, elementOf(Call.Args[0]), Call.Args[0].Phrase});
  const size_t Last = Call.Args.size();
  Call.Args.push_back(visit(Dag.getArg(Last), Dag.getArgNameStr(Last)));
  expect(Call.Args[Last], Call.Result,
         "argument " + Twine(Last + 1) + " of " + Name);
  Scope.resize(Outer);
}

void ExprChecker::visitOperandName(Expr &Call, const DagInit &Dag) {
  bool IsEach = calls(Call, Builtin::Each);
  bool IsName = isa<UnsetInit>(Dag.getArg(0)) && Dag.getArgName(0);
  const Variable *V = IsName ? find(Dag.getArgNameStr(0)) : nullptr;
  if (IsName && !V)
    return;
  if (V && V->Count == (IsEach ? Quantifier::Repeated : Quantifier::Optional) &&
      (!IsEach || V->Is.isId()))
    Call.Args.push_back(reference(*V));
  else
    fail(Call.Callee->Name + " takes the name of " +
             (IsEach ? "a repeated id operand" : "an optional operand"),
         IsEach ? "use a single operand directly"
                : "a required operand is always present");
}

Expr ExprChecker::visitCall(const DagInit &Dag) {
  const Record *Head = asDef(Dag.getOperator());
  const Kind *To = B.Kinds.lookup(Head);
  if (To && To->IsEnum) {
    enter(worldOf(*To), Head->getName());
    return visitConversion(*To, Dag);
  }
  const Function *F = B.Functions.lookup(Head);
  if (!F)
    return fail("'" + Dag.getOperator()->getAsString() +
                    "' is not a function that can be called here",
                "call a Builtin, or a Define, Table, Field, Slot or Trait "
                "other than the one being defined");
  enter(F->Of, F->Name);
  if (!hasArity(*F, Dag))
    return {};
  Expr Call;
  Call.Is = Expr::Call;
  Call.Callee = F;
  Call.Result = F->Result;
  ReadCapability |= F->ReadsCapability;
  if (calls(Call, Builtin::Declared) && !MayDeclare)
    return fail("only 'resultType' can declare a type",
                "a check leaves the module as it is");
  if (calls(Call, Builtin::Every) || calls(Call, Builtin::Some) ||
      calls(Call, Builtin::Fold))
    visitQuantifier(Call, Dag);
  else if (calls(Call, Builtin::Present) || calls(Call, Builtin::Each))
    visitOperandName(Call, Dag);
  else
    visitArguments(Call, Dag);
  Call.Phrase = phraseOf(*F, Call.Args);
  return Call;
}

} // namespace opsmith::tblgen
