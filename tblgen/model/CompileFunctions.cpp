//===- CompileFunctions.cpp - The functions of a rule program -------------===//

#include "model/Compiler.h"

#include "opsmith/spirv/Schema.h"

using namespace llvm;

namespace opsmith::tblgen {

Node nodeOf(Action Does, ExprType Result, std::vector<Node> Args,
            int64_t Immediate) {
  return {Does, Result, Immediate, std::move(Args)};
}

Node testOf(Action Does, std::vector<Node> Args, int64_t Immediate) {
  return nodeOf(Does, {ExprType::Bool}, std::move(Args), Immediate);
}

Node numberOf(int64_t Value, ExprType Is) {
  return nodeOf(Action::Number, Is, {}, Value);
}

Node noneOf(ExprType Is) {
  if (Is.Is == ExprType::List)
    return nodeOf(Action::Items, Is, {});
  const bool IsEnumerant = Is.Of && !Is.Of->IsMask && !Is.Of->IsDxil;
  return numberOf(IsEnumerant ? spirv::detail::NoEnumerant : 0, Is);
}

Node negated(Node Test) {
  if (Test.Does == Action::Not)
    return std::move(Test.Args[0]);
  Node Opposite = testOf(Action::Not, {});
  Opposite.Args.push_back(std::move(Test));
  return Opposite;
}

Node ifNode(Node Test, Node Then, Node Else) {
  if (Then.isTrue() && Else.isTrue())
    return Then;
  Node Choice = nodeOf(Action::If, Then.Result, {});
  for (Node *Arg : {&Test, &Then, &Else})
    Choice.Args.push_back(std::move(*Arg));
  return Choice;
}

Node sequence(Action Does, std::vector<Node> Steps) {
  erase_if(Steps, [](const Node &Step) { return Step.isTrue(); });
  if (Steps.empty())
    return {};
  if (Steps.size() == 1 && Does != Action::Run)
    return std::move(Steps[0]);
  return testOf(Does, std::move(Steps));
}

uint64_t RuleProgram::bitOf(const Function &Fact) const {
  auto Skips = [](const Function *F) { return F->IsOptional && !F->Fallback; };
  const auto Index = std::count_if(Facts.begin(), find(Facts, &Fact), Skips);
  // Those past the last bit share it.
  return Skips(&Fact) ? uint64_t{1} << std::min<size_t>(Index, 63) : 0;
}

ProgramCompiler::ProgramCompiler(Builder &B, RuleProgram &Out, Ir Of)
    : B(B), Out(Out) {
  Out.Of = Of;
  for (const Function &F : B.Out->Functions)
    if (F.Is == Function::Fact && (F.Of == Of || F.Of == Ir::Any)) {
      FactRows[&F] = Out.Facts.size();
      Out.Facts.push_back(&F);
    }
}

size_t ProgramCompiler::rowOf(const Function &F) {
  const auto [Entry, IsNew] = Rows.try_emplace(&F, Out.Functions.size());
  const size_t Row = Entry->second;
  if (!IsNew)
    return Row;
  Routine &Own = Out.Functions.emplace_back(
      Routine{F.IsCached ? Routine::Cached : Routine::Plain, F.Name, F.Params,
              F.Result});
  RoutineCompiler Compiling(*this, F.Params);
  Own.Body = Compiling.body(F);
  if (F.IsCached)
    Own.OnCycle = F.OnCycle ? Compiling.value(*F.OnCycle) : noneOf(F.Result);
  return Row;
}

size_t ProgramCompiler::notesRowOf(const Function &F, Outcome Known) {
  const auto [Entry, IsNew] =
      NotesRows.try_emplace({&F, Known}, Out.Functions.size());
  if (IsNew) {
    Routine &Own = Out.Functions.emplace_back(
        Routine{Routine::Interpreted, F.Name, F.Params});
    Own.Body = RoutineCompiler(*this, F.Params).notes(F.Body, Known, true);
  }
  return Entry->second;
}

uint64_t ProgramCompiler::factsOf(const Expr &E) {
  uint64_t Mask = 0;
  // What is only shown decides nothing, but it is asked for all the same.
  for (const Expr &Arg : E.Args)
    Mask |= factsOf(Arg);
  const Function *F = E.Callee;
  if (!F || F->Is == Function::Native)
    return Mask;
  if (const auto [Known, IsNew] = Masks.try_emplace(F); !IsNew)
    return Mask | Known->second;
  uint64_t Own = F->Is == Function::Fact ? Out.bitOf(*F) : factsOf(F->Body);
  for (const TableRow &Row : F->Rows)
    Own |= factsOf(Row.Value);
  if (any_of(F->Members, [](const Instruction *Inst) { return Inst->Set; }))
    Own |= Out.bitOf(*B.Natives.lookup("OperationOf"));
  Masks[F] = Own;
  return Mask | Own;
}

bool ProgramCompiler::shows(const Expr &E) {
  if (calls(E, Builtin::Showing))
    return true;
  if (E.Result.Is != ExprType::Bool)
    return false;
  if (any_of(E.Args, [&](const Expr &Arg) { return shows(Arg); }))
    return true;
  const Function *F = E.Callee;
  if (!F || F->Is != Function::Define)
    return false;
  if (const auto [Known, IsNew] = Shows.try_emplace(F); !IsNew)
    return Known->second;
  const bool Own = shows(F->Body);
  return Shows[F] = Own;
}

static Node opcodeNumber(const Instruction &Inst) {
  Node Number = numberOf((Inst.Set ? Inst.Set->Index << 20 : 0) | Inst.Opcode,
                         {ExprType::Opcode});
  Number.Inst = &Inst;
  return Number;
}

static Node caseNumber(const Case &C) {
  Node Number = numberOf(C.Value, {ExprType::Enum, C.Of});
  Number.Enumerant = &C;
  return Number;
}

Node numberOf(const Expr &Name, const DxilModel &Dxil) {
  if (Name.Enumerant)
    return caseNumber(*Name.Enumerant);
  if (Name.Inst)
    return opcodeNumber(*Name.Inst);
  Node Number = numberOf(
      find_if(Dxil.Ops, [&](auto &Op) { return Op.Name == Name.Name; })->Opcode,
      {ExprType::Opcode});
  Number.Name = Name.Name;
  return Number;
}

Node RoutineCompiler::isCase(const Expr &E) {
  const Kind &K = *E.Result.Of;
  Node Test = testOf(K.IsMask ? Action::Has : Action::Is, {value(E)});
  uint32_t Others = UINT32_MAX;
  for (const Case *C : K.Cases) {
    Others &= ~C->Value;
    Test.Args.push_back(caseNumber(*C));
  }
  if (!K.IsMask)
    return Test;
  Test.Args.resize(1);
  Test.Args.push_back(numberOf(Others, E.Result));
  return negated(std::move(Test));
}

Node RoutineCompiler::field(const Function &F) {
  const Node It = Scope[0].Value;
  const Node Own = ifNode(
      testOf(Action::Is, {fact("OpcodeOf", {It}), opcodeNumber(*F.Members[0])}),
      It, noneOf(It.Result));
  const Node Position = numberOf(F.Position);
  if (F.Result.Is == ExprType::Text)
    return fact("StringAt", {Own, Position});
  if (F.Result.isId())
    return fact("ValueAt", {Own, Position});
  Node Word = fact("WordAt", {Own, Position});
  if (F.Result.Is == ExprType::Int)
    return Word;
  return ifNode(testOf(Action::Below, {Position, fact("OperandCount", {Own})}),
                nodeOf(Action::Narrow, F.Result, {Word}), noneOf(F.Result));
}

Node RoutineCompiler::body(const Function &F) {
  if (F.Is == Function::Define)
    return value(F.Body);
  if (F.Is == Function::Field)
    return field(F);
  Node Choice =
      nodeOf(Action::Switch, F.Result, {Scope[0].Value, noneOf(F.Result)});
  for (const TableRow &Row : F.Rows) {
    Node Arm = nodeOf(Action::Row, F.Result, {value(Row.Value)});
    for (const Case *Key : Row.Keys)
      Arm.Args.push_back(caseNumber(*Key));
    if (Row.Keys.empty())
      Choice.Args[1] = Arm.Args[0];
    else
      Choice.Args.push_back(std::move(Arm));
  }
  if (F.Is == Function::Table)
    return Choice;
  const bool IsCore = none_of(F.Members, [](auto *Inst) { return Inst->Set; });
  Choice.Args[0] = fact(IsCore ? "OpcodeOf" : "OperationOf", {Scope[0].Value});
  Node Arm = testOf(Action::Row, {Node()});
  for (const Instruction *Member : F.Members)
    Arm.Args.push_back(opcodeNumber(*Member));
  if (!F.Members.empty())
    Choice.Args.push_back(std::move(Arm));
  return Choice;
}

} // namespace opsmith::tblgen
