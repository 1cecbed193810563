//===- CompileChecks.cpp - A record's checks, as one routine --------------===//

#include "model/CompileChecks.h"

using namespace llvm;

namespace opsmith::tblgen {

void ChecksCompiler::collectNames(const Expr &E, NameSet &Names) const {
  for (const Expr &Arg : E.Args)
    collectNames(Arg, Names);
  if (E.Is != Expr::Variable || !Names.insert(E.Name).second)
    return;
  for (const auto &[Name, Value] : Named)
    if (Name == E.Name)
      collectNames(*Value, Names);
}

ChecksCompiler::ChecksCompiler(ProgramCompiler &Whole, RoutineCompiler &Own,
                               const Checks &C, bool BlamesMask)
    : Whole(Whole), Own(Own), C(C), BlamesMask(BlamesMask) {
  Own.Operands = C.Operands;
  for (const Binding &Operand : C.Operands)
    Named.emplace_back(Operand.Name, &Operand.Value);
  for (const Derived &D : C.Values)
    Named.emplace_back(D.Name, &D.Value);
}

ChecksCompiler::Step ChecksCompiler::stepOf(ArrayRef<const Expr *> Roots,
                                            std::function<Node()> Make) const {
  Step Made{{}, 0, std::move(Make)};
  for (const Expr *Root : Roots) {
    collectNames(*Root, Made.Uses);
    Made.Facts |= Whole.factsOf(*Root);
  }
  for (const auto &[Name, Value] : Named)
    if (Made.Uses.count(Name))
      Made.Facts |= Whole.factsOf(*Value);
  return Made;
}

size_t ChecksCompiler::rowOf(const Rule &R) {
  RuleProgram &P = Whole.Out;
  const auto [Entry, IsNew] = Whole.RuleRows.try_emplace(&R, P.Rules.size());
  if (!IsNew)
    return Entry->second;
  const auto Same = find_if(P.Requirements, [&](const Rule *Other) {
    return Other->AnyOf == R.AnyOf && Other->Extension == R.Extension &&
           Other->Version == R.Version;
  });
  P.Rules.push_back({&R, R.IsNeed ? size_t(Same - P.Requirements.begin()) : 0});
  if (R.IsNeed && Same == P.Requirements.end())
    P.Requirements.push_back(&R);
  return Entry->second;
}

/// The first operand that \p E reads, directly or through a derived value.
static const Binding *firstOperand(const Expr &E, const Checks &C) {
  if (E.Is == Expr::Variable) {
    for (const Binding &B : C.Operands)
      if (B.Name == E.Name)
        return &B;
    for (const Derived &D : C.Values)
      if (D.Name == E.Name)
        return firstOperand(D.Value, C);
  }
  for (const Expr &Arg : E.Args)
    if (const Binding *Found = firstOperand(Arg, C))
      return Found;
  return nullptr;
}

Node ChecksCompiler::check(Action Does, const Rule &R,
                           std::optional<Node> Operand) {
  if (const Binding *About = Operand ? nullptr : firstOperand(R.Condition, C))
    Operand = Own.value(About->At);
  if (!Operand)
    Operand = BlamesMask ? Own.find("mask_at")->Value : numberOf(-1);
  Node Made = testOf(Does, {}, rowOf(R));
  Made.Args.push_back(Own.value(R.Condition));
  Made.Args.push_back(std::move(*Operand));
  Made.Args.push_back(
      Own.notes(R.Condition, R.IsNeed ? Outcome::True : Outcome::False));
  return Made;
}

void ChecksCompiler::addRule(Action Does, const Rule &R) {
  Step &Added = Steps.emplace_back(
      stepOf(&R.Condition, [this, Does, &R] { return check(Does, R); }));
  Added.IsStrict = R.Strict;
  Added.Rules = {&R};
}

Node ChecksCompiler::slot(const SlotCheck &Slot) {
  if (!Slot.Subject)
    return check(Action::Require, Slot.Check, numberOf(-1));
  const Binding &Operand = *Slot.Subject;
  const Node Self = Own.find("self")->Value;
  const Node At = Own.value(Operand.At);
  const Node Size = Own.fact("OperandCount", {Self});
  if (Operand.Count != Quantifier::Repeated) {
    Node Test = check(Action::Require, Slot.Check, At);
    return Operand.Count == Quantifier::One
               ? Test
               : ifNode(testOf(Action::Below, {At, Size}), Test);
  }
  const Node Words =
      nodeOf(Action::Range, ExprType{ExprType::Int}.list(), {At, Size});
  return Own.binding(Action::Loop, "_word", Words, [&] {
    const Node Word = Own.find("_word")->Value;
    return Own.binding(
        Action::Let, Operand.Name, Own.fact("ValueAt", {Self, Word}),
        [&] { return check(Action::Require, Slot.Check, Word); });
  });
}

void ChecksCompiler::addRules() {
  std::vector<const Expr *> Roots;
  std::vector<const Rule *> Rules;
  for (const SlotCheck &Slot : C.Slots) {
    Roots.push_back(&Slot.Check.Condition);
    Rules.push_back(&Slot.Check);
  }
  if (!Roots.empty()) {
    Steps.push_back(stepOf(Roots, [this] {
      std::vector<Node> Slots;
      for (const SlotCheck &Slot : C.Slots)
        Slots.push_back(slot(Slot));
      return sequence(Action::Both, std::move(Slots));
    }));
    Steps.back().Rules = Rules;
  }
  for (const Rule &R : C.Gates)
    addRule(Action::Require, R);
  for (const Rule &R : C.Rules)
    addRule(Action::Check, R);
}

void ChecksCompiler::addNeeds(bool AfterGates) {
  if (C.Needs.empty())
    return;
  for (const Rule &R : AfterGates ? ArrayRef(C.Gates) : ArrayRef<Rule>())
    if (!R.Strict)
      addTest(R.Condition);
  for (const Rule &R : C.Needs)
    addRule(Action::Need, R);
}

void ChecksCompiler::addTest(const Expr &Test) {
  Steps.push_back(stepOf(&Test, [this, &Test] { return Own.value(Test); }));
  Steps.back().IsTest = true;
}

void ChecksCompiler::addFlags() {
  for (const FlagUse &Use : C.Flags)
    add({&Use.When, &Use.Subject}, [this, &Use] {
      return ifNode(Own.value(Use.When),
                    testOf(Action::Flag, {numberOf(Use.Flag->Value),
                                          Own.value(Use.Subject)}));
    });
}

Node ChecksCompiler::guarded(uint64_t Facts, ArrayRef<const Rule *> Rules,
                             Node Body) {
  if (!Facts)
    return Body;
  std::vector<Node> Skips;
  for (const Rule *R : Rules) {
    Node Skip = testOf(Action::Skip, {}, rowOf(*R));
    Skips.push_back(R->Strict ? ifNode(testOf(Action::Strict, {}), Skip)
                              : Skip);
  }
  return ifNode(testOf(Action::Provides, {numberOf(Facts)}), std::move(Body),
                sequence(Action::All, std::move(Skips)));
}

/// Binds the names from \p Index on that are \p Wanted, around \p Rest.
Node ChecksCompiler::withNames(size_t Index, const NameSet &Wanted,
                               bool IsShared, function_ref<Node()> Rest) {
  if (Index == Named.size())
    return Rest();
  auto Next = [&] { return withNames(Index + 1, Wanted, IsShared, Rest); };
  const auto &[Name, Value] = Named[Index];
  if (!Wanted.count(Name) || Own.find(Name))
    return Next();
  Node Bound = Own.value(*Value);
  if (const uint64_t Facts = IsShared ? stepOf(Value, {}).Facts & ~Provided : 0)
    Bound = ifNode(testOf(Action::Provides, {numberOf(Facts)}), Bound,
                   noneOf(Value->Result));
  return Own.binding(Action::Let, Name, std::move(Bound), Next, Value);
}

/// The names that step \p Index is the first to use, and not the last.
ChecksCompiler::NameSet ChecksCompiler::firstShared(size_t Index) const {
  NameSet Shared;
  for (const std::string &Name : make_first_range(Named))
    if (Steps[Index].Uses.count(Name) && LastUse.lookup(Name) > Index &&
        !Own.find(Name))
      Shared.insert(Name);
  return Shared;
}

Node ChecksCompiler::compile(const Step &Now) {
  Node Made = guarded(Now.Facts & ~Provided, Now.Rules,
                      withNames(0, Now.Uses, false, Now.Make));
  if (Now.IsStrict)
    return ifNode(testOf(Action::Strict, {}), std::move(Made));
  return Made;
}

static Node followedBy(std::vector<Node> First, Node Rest) {
  if (Rest.Does == Action::All)
    std::move(Rest.Args.begin(), Rest.Args.end(), std::back_inserter(First));
  else
    First.push_back(std::move(Rest));
  return sequence(Action::All, std::move(First));
}

/// Only a step that binds a name or is a test encloses those after it, so the
/// depth does not grow with the number of rules.
Node ChecksCompiler::from(size_t Index) {
  std::vector<Node> Plain;
  while (Index < Steps.size() && !Steps[Index].IsTest &&
         firstShared(Index).empty())
    Plain.push_back(compile(Steps[Index++]));
  if (Index == Steps.size())
    return sequence(Action::All, std::move(Plain));
  Node Enclosing = withNames(0, firstShared(Index), true, [&] {
    Node First = compile(Steps[Index]);
    Node Rest = from(Index + 1);
    if (Steps[Index].IsTest)
      return ifNode(std::move(First), std::move(Rest));
    return followedBy({std::move(First)}, std::move(Rest));
  });
  return followedBy(std::move(Plain), std::move(Enclosing));
}

Node ChecksCompiler::finish(bool HasEveryFact) {
  // A list of operands is read where it is used, and so is never stored.
  for (const Binding &Operand : C.Operands)
    if (Operand.Count == Quantifier::Repeated)
      Own.define(Operand.Name, Operand.Value);
  std::vector<const Rule *> Rules;
  for (const auto &[Index, Each] : enumerate(Steps)) {
    for (const std::string &Name : Each.Uses)
      LastUse[Name] = Index;
    Facts |= Each.Facts;
    append_range(Rules, Each.Rules);
  }
  if (C.WholeModule)
    Facts |= Whole.Out.bitOf(*Whole.B.Natives.lookup("IsWholeModule"));
  Provided = HasEveryFact || C.WholeModule ? UINT64_MAX : 0;
  Node Body = from(0);
  if (Body.isTrue())
    return Body;
  if (C.WholeModule && !HasEveryFact)
    Body = guarded(Facts, Rules, std::move(Body));
  return Body;
}

} // namespace opsmith::tblgen
