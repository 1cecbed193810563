//===- ExprChecker.cpp - From a dag to a well-typed expression ------------===//

#include "model/ExprChecker.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::tblgen {

static bool fits(ExprType Found, ExprType Wanted) {
  if (Found.Is == ExprType::List && Wanted.Is == ExprType::List)
    return Found.Element == ExprType::Same ||
           fits(Found.element(), Wanted.element());
  return Found == Wanted || Found.Is == ExprType::Error ||
         Wanted.Is == ExprType::Error || Wanted.Is == ExprType::Same ||
         (Found.isId() && Wanted.isId() &&
          (Found.Is == ExprType::Id || Wanted.Is == ExprType::Id));
}

static std::string hintFor(ExprType Found, ExprType Wanted) {
  if (Found.Is == ExprType::Value && Wanted.Is == ExprType::Type)
    return "a value's type is (TypeOf $value); an id that names a type is "
           "(Type $id)";
  if (Found.Is == ExprType::Int && Wanted.Is == ExprType::Enum)
    return "name a case, or convert with (" + Wanted.Of->Name + " number)";
  if (Found.Is == ExprType::List && Wanted.Is != ExprType::List)
    return "it is a list: write (Every (Each $list):$one, ...)";
  if (Wanted.Is == ExprType::Bool)
    return "make it a test, such as (Is $a, $b)";
  return "pass an expression of type " + nameOf(Wanted);
}

/// Fills \p F's phrase in. There is none if an argument in it has none.
static std::string phraseOf(const Function &F, ArrayRef<Expr> Args) {
  std::string Text;
  for (StringRef Rest = F.Phrase; !Rest.empty();) {
    size_t Index = Rest.size() > 2 ? Rest[1] - '0' : Args.size();
    bool IsHole = Index < Args.size() && Rest[0] == '{' && Rest[2] == '}';
    if (IsHole && Args[Index].Phrase.empty())
      return "";
    Text += IsHole ? StringRef(Args[Index].Phrase) : Rest.take_front();
    Rest = Rest.drop_front(IsHole ? 3 : 1);
  }
  return Text;
}

Expr ExprChecker::fail(const Twine &Message, const Twine &Hint) {
  B.In.error(At, Message, Hint);
  return {};
}

static Ir irOf(const Kind &K) { return K.IsDxil ? Ir::Dxil : Ir::Spirv; }

void ExprChecker::enter(Ir Used, const Twine &What) {
  if (Of == Ir::Any)
    Of = Used;
  else if (Used != Ir::Any && Used != Of)
    fail("'" + What + "' is for " +
             (Used == Ir::Dxil ? "DXIL, not SPIR-V" : "SPIR-V, not DXIL"),
         "a rule or a function asks about one kind of module");
}

void ExprChecker::declare(Place Where, Variable V) {
  At = Where;
  if (V.Is.Of)
    enter(irOf(*V.Is.Of), V.Is.Of->Name);
  B.In.checkIdentifier(At, V.Name);
  if (any_of(Scope, [&](const Variable &Old) { return Old.Name == V.Name; }))
    fail("$" + V.Name + " is already taken", "choose another name");
  Scope.push_back(std::move(V));
}

void ExprChecker::declare(Place Where, const std::string &Name,
                          const Expr &Value) {
  const bool IsNamed = !Value.Phrase.empty() && Value.Is != Expr::Number;
  declare(Where, {Name, Value.Result,
                  IsNamed ? Value.Phrase : "the " + splitWords(Name, ' '),
                  Quantifier::One, true, ReadCapability});
}

void ExprChecker::expect(const Expr &E, ExprType Wanted, const Twine &What) {
  if (!fits(E.Result, Wanted))
    fail(What + " must be of type " + nameOf(Wanted) + ", not " +
             nameOf(E.Result),
         hintFor(E.Result, Wanted));
}

ExprType ExprChecker::unify(ExprType SoFar, const Expr &Next,
                            const Twine &What) {
  const ExprType Found = Next.Result;
  if (SoFar.Is == ExprType::Same || SoFar == ExprType{ExprType::List})
    return fits(Found, SoFar) ? Found : (expect(Next, SoFar, What), SoFar);
  if (SoFar.element().isId() && Found.element().isId())
    return SoFar == Found ? SoFar : ExprType{ExprType::Id}.list();
  if (SoFar.isId() && Found.isId())
    return SoFar == Found ? SoFar : ExprType{ExprType::Id};
  expect(Next, SoFar, What);
  return SoFar;
}

Expr ExprChecker::check(Place Where, const Init *Value, ExprType Wanted,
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
                "name a value in 'derived' or a Let, and use it as plain $" +
                    Name);
  if (const auto *Dag = dyn_cast<DagInit>(Value))
    return visitCall(*Dag);
  if (const Record *R = asDef(Value))
    return visitName(R);
  if (const auto *Number = dyn_cast<IntInit>(Value))
    return number(Number->getValue());
  Expr E;
  if (const auto *Bit = dyn_cast<BitInit>(Value)) {
    E.Result = {ExprType::Bool};
    E.Value = Bit->getValue();
  } else if (const auto *Text = dyn_cast<StringInit>(Value)) {
    E.Is = Expr::String;
    E.Result = {ExprType::Text};
    E.Phrase = E.Name = Text->getValue();
  } else {
    return fail(
        Value->getAsString() + " is not an expression",
        "use a number, a $name, an enumerant, an instruction or a call");
  }
  return E;
}

Expr ExprChecker::visitName(const Record *R) {
  Expr E;
  const Case *C = B.Cases.lookup(R);
  const Instruction *Inst = B.Instructions.lookup(R);
  if (C) {
    enter(irOf(*C->Of), R->getName());
    E.Is = Expr::CaseName;
    E.Result = {ExprType::Enum, C->Of};
    E.Enumerant = C;
    E.Phrase = C->Name;
  } else if (R->isSubClassOf("DxilOp")) {
    enter(Ir::Dxil, R->getName());
    E.Is = Expr::OpcodeName;
    E.Result = {ExprType::Opcode};
    E.Phrase = E.Name = B.In.name(R, "DX_");
  } else if (Inst) {
    enter(Ir::Spirv, R->getName());
    E.Is = Expr::OpcodeName;
    E.Result = {ExprType::Opcode};
    E.Inst = Inst;
    E.Phrase = Inst->Name;
  } else {
    return fail("'" + R->getName() + "' is not an expression",
                R->isSubClassOf("Fn")
                    ? "call it: (" + R->getName().str() + " ...)"
                    : "use an enumerant, an instruction or a DXIL operation");
  }
  return E;
}

const Variable *ExprChecker::find(StringRef Name) {
  for (const Variable &V : Scope) {
    if (V.Name != Name)
      continue;
    ReadCapability |= V.ReadsCapability;
    if (V.Readable)
      return &V;
    fail("rules cannot read $" + Name,
         "it follows an operand whose length they cannot tell");
    return nullptr;
  }
  std::vector<std::string> Names;
  for (const Variable &V : Scope)
    Names.push_back("$" + V.Name);
  fail("unknown operand $" + Name, suggest(("$" + Name).str(), Names));
  return nullptr;
}

Expr ExprChecker::visitVariable(StringRef Name) {
  const Variable *V = find(Name);
  if (!V)
    return {};
  Expr E = variableNamed(V->Name, V->Is);
  E.Phrase = V->Phrase;
  return E;
}

static bool isNumeric(ExprType S) {
  return is_contained(
      {ExprType::Int, ExprType::Enum, ExprType::Opcode, ExprType::Bool}, S.Is);
}

Expr ExprChecker::visitConversion(ExprType To, const DagInit &Dag) {
  if (To.Of)
    enter(irOf(*To.Of), To.Of->Name);
  if (Dag.getNumArgs() > 1 || To.Is == ExprType::Same)
    return fail("a conversion to " + nameOf(To) + " takes 1 argument",
                "write (" + nameOf(To) + " number)");
  if (Dag.arg_empty())
    return converted(To, {});
  Expr From = visitArgument(Dag, 0);
  const ExprType Found = From.Result;
  if (To.isId() ? Found.isId() : To.Is == ExprType::Int && isNumeric(Found))
    return converted(To, {std::move(From)});
  if (!(To == Found) && !(To.element().isId() && Found.element().isId()))
    expect(From, isNumeric(To) ? ExprType{ExprType::Int} : To,
           "the argument of " + nameOf(To));
  return converted(To, {std::move(From)});
}

bool ExprChecker::hasArity(const Function &F, const DagInit &Dag) {
  // All, Any and the like have a meaning for no arguments at all.
  size_t Least = F.Variadic && F.Params.size() == 1 ? 0 : F.Params.size();
  Least -= F.Is == Function::Native && F.Which == Builtin::Showing;
  if (Dag.getNumArgs() >= Least && (F.Variadic || Dag.getNumArgs() == Least))
    return true;
  std::vector<std::string> Types;
  for (const Parameter &P : F.Params)
    Types.push_back(" " + nameOf(P.Takes));
  fail(F.Name + " takes " + (F.Variadic ? "at least " : "") + Twine(Least) +
           (Least == 1 ? " argument" : " arguments") + ", not " +
           Twine(Dag.getNumArgs()),
       "write (" + F.Name + join(Types, ",") + (F.Variadic ? "...)" : ")"));
  return false;
}

void ExprChecker::visitArguments(Expr &Call, const DagInit &Dag) {
  const Function &F = *Call.Callee;
  ExprType Same{ExprType::Same};
  bool IsCertain = false;
  for (size_t I = 0; I < Dag.getNumArgs(); ++I) {
    Expr Arg = visitArgument(Dag, I);
    const ExprType Wanted = F.Params[std::min(I, F.Params.size() - 1)].Takes;
    const std::string What = "argument " + utostr(I + 1) + " of " + F.Name;
    // An id may name a value or a type, but for one that has a value's slot.
    IsCertain |= Arg.Is == Expr::Variable && find(Arg.Name)->IsCertain;
    if (Wanted.Is != ExprType::Same)
      expect(Arg, Wanted, What);
    else if (IsCertain && !fits(Arg.Result, Same))
      expect(Arg, Same, What);
    else
      Same = unify(Same, Arg, What);
    Call.Args.push_back(std::move(Arg));
  }
  if (Call.Result.Is == ExprType::Same)
    Call.Result = Same;
  else if (Same.Is == ExprType::List)
    fail(F.Name + " cannot take a list",
         "write (Every (Each $list):$one, ...), or use Contains");
  else if (calls(Call, Builtin::Items))
    Call.Result = Same.list();
  if (calls(Call, Builtin::Has) && Same.Is != ExprType::Error &&
      !(Same.Of && Same.Of->IsMask))
    fail("Has takes a mask, not " + nameOf(Same), "compare with Is");
  if (calls(Call, Builtin::IsCase) && Same.Is != ExprType::Error && !Same.Of)
    fail("IsCase takes an enum, not " + nameOf(Same),
         "convert a number with (Enum number)");
}

Expr ExprChecker::visitCall(const DagInit &Dag) {
  const Record *Head = asDef(Dag.getOperator());
  if (Head && Head->isSubClassOf("Sort"))
    return visitConversion(readExprType(B, At, Dag.getOperator()), Dag);
  const Function *F = B.Functions.lookup(Head);
  if (!F)
    return fail("'" + Dag.getOperator()->getAsString() +
                    "' is not a function that can be called here",
                "call a Builtin, or a Define, Table, Field, Slot or Trait "
                "other than the one being defined; only a Cached calls itself");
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
  if (!visitForm(Call, Dag))
    visitArguments(Call, Dag);
  if (Call.Callee == F && Call.Phrase.empty())
    Call.Phrase = phraseOf(*F, Call.Args);
  return Call;
}

} // namespace opsmith::tblgen
