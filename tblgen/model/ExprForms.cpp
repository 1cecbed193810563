//===- ExprForms.cpp - The builtins whose types no signature can give -----===//

#include "model/Operands.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::tblgen {

/// The arguments after the list, with its element in scope.
void ExprChecker::visitQuantified(Expr &Call, const DagInit &Dag) {
  const Function &F = *Call.Callee;
  const ExprType Over = Call.Args[0].Result;
  for (size_t I = Call.Args.size(); I < Dag.getNumArgs(); ++I) {
    Expr Arg = visitArgument(Dag, I);
    const std::string What = "argument " + utostr(I + 1) + " of " + F.Name;
    const ExprType Wanted = F.Params[std::min(I, F.Params.size() - 1)].Takes;
    if (F.Which == Builtin::Fold)
      Call.Result = unify(Call.Result, Arg, What);
    else if (F.Which == Builtin::Closure)
      unify(Over, Arg, What);
    else if (Wanted.Is == ExprType::Same && Arg.Result.Is == ExprType::List)
      fail(What + " cannot be a list", "use FlatMap");
    else
      expect(Arg, Wanted, What);
    Call.Args.push_back(std::move(Arg));
  }
  const Expr &Last = Call.Args.back();
  if (F.Which == Builtin::Map || F.Which == Builtin::FlatMap) {
    Call.Result = F.Which == Builtin::Map ? Last.Result.list() : Last.Result;
    Call.Phrase = Last.Phrase;
  } else if (F.Which == Builtin::Find ||
             Call.Result == ExprType{ExprType::List}) {
    Call.Result = F.Which == Builtin::Find ? Over.element() : Over;
    Call.Phrase = Call.Args[0].Phrase;
  }
  if (Call.Args.size() > rule::MostKeys + 1)
    fail(F.Name + " takes up to four keys", "combine two into one number");
}

void ExprChecker::visitQuantifier(Expr &Call, const DagInit &Dag) {
  const std::string &Name = Call.Callee->Name;
  Call.Name = Dag.getArgNameStr(0);
  std::vector<Derived> Halves;
  if (isa<UnsetInit>(Dag.getArg(0)))
    if (const Variable *V = find(Call.Name))
      Halves = V->Halves;
  if (Call.Name.empty() || (!isa<DagInit>(Dag.getArg(0)) && Halves.empty())) {
    fail(Name + " must name the elements of a list",
         "write (" + Name + " (Users $result):$user, ...), or (" + Name +
             " (Each $list):$one, ...)");
    Call.Result = {};
    return;
  }
  Call.Args.push_back(Halves.empty() ? visit(Dag.getArg(0), "")
                                     : visitVariable(Call.Name));
  expect(Call.Args[0], {ExprType::List}, "argument 1 of " + Name);
  const size_t Outer = Scope.size();
  if (calls(Call, Builtin::Fold)) {
    Call.SoFar = Dag.getArgNameStr(1);
    Call.Args.push_back(visit(Dag.getArg(1), ""));
    Call.Result = Call.Args[1].Result;
    declare(At, {Call.SoFar, Call.Result, Call.SoFar});
  }
  const size_t First = Call.Args.size();
  const Expr &Over = Call.Args[0];
  if (Halves.empty())
    declare(At, {Call.Name, Over.Result.element(),
                 Over.Phrase.empty() ? "the " + splitWords(Call.Name, ' ')
                                     : Over.Phrase});
  else
    Call.Name += "_at";
  for (const Derived &Half : Halves)
    declare(At, Half.Name, Half.Value);
  visitQuantified(Call, Dag);
  for (Expr &Arg : drop_begin(Call.Args, First))
    for (const Derived &Half : Halves)
      Arg = letOf(B, Half.Name, Half.Value, std::move(Arg));
  Scope.resize(Outer);
}

void ExprChecker::visitListFunction(Expr &Call, const DagInit &Dag) {
  const Function &F = *Call.Callee;
  ExprType Lists{ExprType::List};
  for (size_t I = 0; I < Dag.getNumArgs(); ++I) {
    Expr Arg = visitArgument(Dag, I);
    const std::string What = "argument " + utostr(I + 1) + " of " + F.Name;
    const ExprType Wanted = F.Params[std::min(I, F.Params.size() - 1)].Takes;
    if (Wanted.Is == ExprType::List)
      Lists = unify(Lists, Arg, What);
    else
      unify(Wanted.Is == ExprType::Same ? Lists.element() : Wanted, Arg, What);
    Call.Args.push_back(std::move(Arg));
  }
  if (F.Which == Builtin::Contains)
    return;
  Call.Result = F.Which == Builtin::At ? Lists.element() : Lists;
  const Expr &Over = Call.Args[0];
  Call.Phrase = Over.Phrase;
  if (F.Which == Builtin::Each && Over.Is == Expr::Variable &&
      find(Over.Name)->Count == Quantifier::Repeated)
    Call.Phrase = "one of " + Over.Phrase;
}

Expr ExprChecker::visitLet(const DagInit &Dag, unsigned Index) {
  if (Index + 1 == Dag.getNumArgs())
    return visitArgument(Dag, Index);
  const std::string Name = Dag.getArgNameStr(Index).str();
  if (Name.empty() || isa<UnsetInit>(Dag.getArg(Index)))
    return fail("argument " + Twine(Index + 1) + " of Let needs a name",
                "write (Let value:$name, body)");
  Expr Value = visit(Dag.getArg(Index), "");
  declare(At, Name, Value);
  Expr Body = visitLet(Dag, Index + 1);
  Scope.pop_back();
  return letOf(B, Name, std::move(Value), std::move(Body));
}

void ExprChecker::visitPresent(Expr &Call, const DagInit &Dag) {
  enter(Ir::Spirv, "Present");
  const bool IsName = isa<UnsetInit>(Dag.getArg(0)) && Dag.getArgName(0);
  const Variable *V = IsName ? find(Dag.getArgNameStr(0)) : nullptr;
  if (V && V->Count == Quantifier::Optional)
    Call.Args.push_back(visitArgument(Dag, 0));
  else if (V || !IsName)
    fail("Present takes the name of an optional operand",
         "a required operand is always present");
}

/// Called, Showing and Join, whose arguments are of several types.
void ExprChecker::visitLabelled(Expr &Call, const DagInit &Dag) {
  const Function &F = *Call.Callee;
  const bool IsShowing = F.Which == Builtin::Showing;
  for (size_t I = 0; I < Dag.getNumArgs(); ++I) {
    const Expr &Arg = Call.Args.emplace_back(visitArgument(Dag, I));
    const std::string What = "argument " + utostr(I + 1) + " of " + F.Name;
    if (F.Which == Builtin::Join)
      expect(Arg,
             {Arg.Result.Is == ExprType::Int ? ExprType::Int : ExprType::Text},
             What);
    else if (IsShowing && I == 0)
      expect(Arg, {ExprType::Bool}, What);
    else if (I % 2 == size_t{IsShowing} && Arg.Is != Expr::String)
      fail(What + " must be a label", "write it as a string");
  }
  if (IsShowing && Dag.getNumArgs() % 2 == 0)
    fail("the last label of Showing has no value",
         R"(write (Showing test, "label", value, ...))");
  if (F.Which == Builtin::Called) {
    Call.Result = Call.Args[1].Result;
    Call.Phrase = Call.Args[0].Name;
  }
}

Expr ExprChecker::visitOperandOf(const DagInit &Dag) {
  enter(Ir::Spirv, "OperandOf");
  Expr It = visitArgument(Dag, 0);
  expect(It, {ExprType::Id}, "argument 1 of OperandOf");
  const Expr Owner = visitArgument(Dag, 1);
  const Expr Name = visitArgument(Dag, 2);
  if (Name.Is != Expr::String || (!Owner.Inst && !Owner.Enumerant))
    return fail("OperandOf takes an id, its instruction and a name",
                R"(write (OperandOf $type, OpTypeMatrix, "Column Count"))");
  const std::string Phrase =
      It.Phrase.empty() ? "" : "the " + Name.Name + " of " + It.Phrase;
  Expr Value = operandOf(B, At, std::move(It), Owner, Name.Name);
  Value.Phrase = Phrase;
  return Value;
}

bool ExprChecker::visitForm(Expr &Call, const DagInit &Dag) {
  if (Call.Callee->Is != Function::Native)
    return false;
  switch (Call.Callee->Which) {
  case Builtin::Every:
  case Builtin::Some:
  case Builtin::Find:
  case Builtin::Filter:
  case Builtin::Map:
  case Builtin::FlatMap:
  case Builtin::Closure:
  case Builtin::SortBy:
  case Builtin::Overlapping:
  case Builtin::Fold:
  case Builtin::Repeats:
    visitQuantifier(Call, Dag);
    return true;
  case Builtin::Each:
  case Builtin::Concat:
  case Builtin::Contains:
  case Builtin::At:
  case Builtin::Distinct:
  case Builtin::Without:
    visitListFunction(Call, Dag);
    return true;
  case Builtin::Called:
  case Builtin::Showing:
  case Builtin::Join:
    visitLabelled(Call, Dag);
    return true;
  case Builtin::Let:
    Call = visitLet(Dag, 0);
    return true;
  case Builtin::Present:
    visitPresent(Call, Dag);
    return true;
  case Builtin::OperandOf:
    Call = visitOperandOf(Dag);
    return true;
  default:
    return false;
  }
}

} // namespace opsmith::tblgen
