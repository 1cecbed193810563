//===- CompileRules.cpp - What runs on each operation, and on a module ----===//

#include "model/CompileChecks.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::tblgen {
namespace {

/// For DXIL, `Needs` is the pass that sets shader flags.
enum class Pass { Rules, Needs };

class EntryCompiler {
public:
  EntryCompiler(Builder &B, RuleProgram &Out, Ir Of)
      : Whole(B, Out, Of), Out(Out) {
    for (const Record *R : B.In.all("Interpreted"))
      append_range(SeldomPaths, B.In.texts(R, "paths"));
  }

  void addOperation(Entry Own, ArrayRef<Checks> Specs);
  void addSubject(const SubjectChecks &Subject);
  void addPattern(const Pattern &P, size_t Index);

private:
  void addSteps(ChecksCompiler &Steps, RoutineCompiler &Own, const Checks &C,
                Pass Which, bool IsSubject = false);
  size_t addImplied(const std::string &Name, const Checks &C, const Expr &Type);
  std::optional<size_t> maskRow(const MaskChecks &Mask, Pass Which);
  Node bitOf(const MaskChecks &Mask, const BitChecks &Bit, RoutineCompiler &Own,
             Pass Which);
  Node subjectFrom(const SubjectChecks &Subject, size_t Index,
                   RoutineCompiler &Own, Pass Which);
  std::optional<size_t> addRoutine(Pass Which, const std::string &Name,
                                   std::vector<Parameter> Params, Node Body,
                                   bool IsStrict = false);
  bool isSeldom(const Checks &C) const {
    return any_of(SeldomPaths, [&](StringRef Path) {
      return StringRef(C.Source).starts_with(Path);
    });
  }

  ProgramCompiler Whole;
  RuleProgram &Out;
  std::vector<std::string> SeldomPaths;
  std::map<std::pair<const MaskChecks *, Pass>, std::optional<size_t>> Masks;
};

} // namespace

static Parameter selfParameter() { return {"self", {ExprType::Value}}; }

std::optional<size_t> EntryCompiler::addRoutine(Pass Which,
                                                const std::string &Name,
                                                std::vector<Parameter> Params,
                                                Node Body, bool IsStrict) {
  if (Body.isTrue())
    return std::nullopt;
  const bool SetsFlags = Which == Pass::Needs && Out.Of == Ir::Dxil;
  if (IsStrict && !SetsFlags)
    Body = ifNode(testOf(Action::Strict, {}), std::move(Body));
  Out.Functions.push_back(
      {SetsFlags ? Routine::Interpreted : Routine::Statement,
       (Which == Pass::Rules ? "rules_" : "needs_") + Name,
       std::move(Params),
       {ExprType::Bool},
       std::move(Body)});
  return Out.Functions.size() - 1;
}

void EntryCompiler::addSteps(ChecksCompiler &Steps, RoutineCompiler &Own,
                             const Checks &C, Pass Which, bool IsSubject) {
  if (Which == Pass::Rules) {
    Steps.addRules();
  } else {
    Steps.addNeeds(IsSubject);
    Steps.addFlags();
  }
  for (const MaskUse &Use : C.Masks) {
    const std::optional<size_t> Row = maskRow(*Use.Checks, Which);
    std::vector<const Expr *> Args = {&Use.At};
    append_range(Args, make_pointer_range(Use.Args));
    if (Row)
      Steps.add(Args, [&Own, Args, Row = *Row] {
        Node Call = testOf(Action::Call, {Own.find("self")->Value}, Row);
        for (const Expr *Arg : Args)
          Call.Args.push_back(Own.value(*Arg));
        return testOf(Action::Run, {Call});
      });
  }
}

Node EntryCompiler::bitOf(const MaskChecks &Mask, const BitChecks &Bit,
                          RoutineCompiler &Own, Pass Which) {
  Node Body = Own.binding(Action::Let, "bit_at", Own.value(Bit.At), [&] {
    ChecksCompiler Steps(Whole, Own, Bit.Body, true);
    addSteps(Steps, Own, Bit.Body, Which);
    return Steps.finish();
  });
  if (Bit.Body.Strict)
    Body = ifNode(testOf(Action::Strict, {}), std::move(Body));
  Node Number = numberOf(Bit.Bit->Value, {ExprType::Enum, Mask.Of});
  Number.Enumerant = Bit.Bit;
  return ifNode(testOf(Action::Has, {Own.find("mask")->Value, Number}),
                std::move(Body));
}

std::optional<size_t> EntryCompiler::maskRow(const MaskChecks &Mask,
                                             Pass Which) {
  if (const auto Known = Masks.find({&Mask, Which}); Known != Masks.end())
    return Known->second;
  std::vector<Parameter> Params = {selfParameter(),
                                   {"mask_at", {ExprType::Int}}};
  append_range(Params, Mask.Context);
  RoutineCompiler Own(Whole, Params);
  const Node Word = nodeOf(Action::Narrow, {ExprType::Enum, Mask.Of},
                           {Own.fact("WordAt", {Own.find("self")->Value,
                                                Own.find("mask_at")->Value})});
  Node Body = Own.binding(Action::Let, "mask", Word, [&] {
    ChecksCompiler Steps(Whole, Own, Mask.Body, true);
    addSteps(Steps, Own, Mask.Body, Which);
    Node First = Steps.finish();
    std::vector<Node> Bits;
    for (const Case *C : Mask.Of->Cases)
      for (const BitChecks &Bit : Mask.Bits)
        if (Bit.Bit == C)
          Bits.push_back(bitOf(Mask, Bit, Own, Which));
    return sequence(Action::All,
                    {std::move(First), sequence(Action::Run, std::move(Bits))});
  });
  return Masks[{&Mask, Which}] =
             addRoutine(Which, Mask.Name, Params, std::move(Body));
}

size_t EntryCompiler::addImplied(const std::string &Name, const Checks &C,
                                 const Expr &Type) {
  RoutineCompiler Compiling(Whole, selfParameter());
  Compiling.alias("result", "self");
  ChecksCompiler Steps(Whole, Compiling, C);
  Steps.add(&Type, [&] { return Compiling.value(Type); });
  Node Body = Steps.finish(true);
  Out.Functions.push_back({Routine::Interpreted,
                           Name,
                           {selfParameter()},
                           {ExprType::Type},
                           std::move(Body)});
  return Out.Functions.size() - 1;
}

void EntryCompiler::addOperation(Entry Own, ArrayRef<Checks> Specs) {
  const std::string Name =
      (Own.Inst && Own.Inst->Set ? Own.Inst->Set->Name + "_" : "") + Own.Name;
  for (const Checks &C : Specs) {
    for (const Pass Which : {Pass::Rules, Pass::Needs}) {
      RoutineCompiler Compiling(Whole, selfParameter());
      if (Own.Inst &&
          none_of(C.Operands, [](auto &B) { return B.Name == "result"; }))
        Compiling.alias("result", "self");
      ChecksCompiler Steps(Whole, Compiling, C);
      addSteps(Steps, Compiling, C, Which);
      if (const auto Row = addRoutine(Which, Name, {selfParameter()},
                                      Steps.finish(), C.Strict)) {
        (Which == Pass::Rules ? Own.Rules : Own.Needs).push_back(*Row);
        Out.Functions[*Row].IsSeldom = isSeldom(C);
      }
      Own.AsksModule |= Steps.Facts != 0 && !C.Strict;
    }
    if (const auto &Type = C.ResultType; Type && !Own.Implied)
      Own.Implied = addImplied(Name, C, *Type);
  }
  if (!Own.Rules.empty() || !Own.Needs.empty() || Own.Implied)
    Out.Entries.push_back(std::move(Own));
}

Node EntryCompiler::subjectFrom(const SubjectChecks &Subject, size_t Index,
                                RoutineCompiler &Own, Pass Which) {
  if (Index == Subject.Over.size()) {
    ChecksCompiler Steps(Whole, Own, Subject.Body);
    addSteps(Steps, Own, Subject.Body, Which, true);
    Node Body = Steps.finish(true);
    const RoutineCompiler::Local *Self = Own.find("self");
    if (Body.isTrue())
      return Body;
    const bool IsId = Self && Self->Value.Result.isId();
    return testOf(Action::Subject, {IsId ? Self->Value : noneOf({ExprType::Id}),
                                    std::move(Body)});
  }
  const Derived &Choice = Subject.Over[Index];
  auto Rest = [&] { return subjectFrom(Subject, Index + 1, Own, Which); };
  Node First = Own.value(Choice.Value);
  if (Choice.Name.empty())
    return ifNode(std::move(First), Rest());
  const bool IsList = Choice.Value.Result.Is == ExprType::List;
  Node Made =
      Own.binding(IsList ? Action::Loop : Action::Let, Choice.Name,
                  std::move(First), Rest, IsList ? nullptr : &Choice.Value);
  return Made.Does == Action::Loop && Made.Args[1].isTrue() ? Node() : Made;
}

void EntryCompiler::addSubject(const SubjectChecks &Subject) {
  std::string Name = Subject.Subject;
  std::replace_if(
      Name.begin(), Name.end(), [](char C) { return !isAlnum(C); }, '_');
  const Checks &C = Subject.Body;
  for (const Pass Which : {Pass::Rules, Pass::Needs}) {
    RoutineCompiler Own(Whole, {});
    // What has only strict rules need not be looked for.
    auto AreStrict = [](ArrayRef<Rule> Rules) {
      return all_of(Rules, [](const Rule &R) { return R.Strict; });
    };
    const bool IsAllStrict =
        Which == Pass::Rules
            ? AreStrict(C.Gates) && AreStrict(C.Rules) && C.Slots.empty()
            : AreStrict(C.Needs);
    const bool IsStrict = C.Strict || (IsAllStrict && C.Masks.empty());
    const auto Row = addRoutine(Which, Name, {},
                                subjectFrom(Subject, 0, Own, Which), IsStrict);
    if (!Row)
      continue;
    (Which == Pass::Rules ? Out.Whole.Rules : Out.Whole.Needs).push_back(*Row);
    Out.Functions[*Row].IsSeldom = IsStrict || isSeldom(C);
  }
}

void EntryCompiler::addPattern(const Pattern &P, size_t Index) {
  RoutineCompiler Own(Whole, selfParameter());
  ChecksCompiler Steps(Whole, Own, P.Scope);
  for (const Expr &Guard : P.Guards)
    Steps.add(&Guard, [&] { return Own.value(Guard); });
  for (const Expr &Fact : P.Facts)
    Steps.add(&Fact, [&] { return testOf(Action::Flag, {Own.value(Fact)}); });
  Entry &Added = Out.Entries.emplace_back();
  if (const auto Row = addRoutine(Pass::Rules, "pattern" + utostr(Index),
                                  {selfParameter()}, Steps.finish(true)))
    Added.Rules = {*Row};
}

void compileRules(Builder &B) {
  Model &M = *B.Out;
  EntryCompiler Spirv(B, M.SpirvRules, Ir::Spirv);
  for (const Instruction *Inst : M.Spirv.Instructions)
    Spirv.addOperation({Inst, Inst->Name, Inst->Opcode}, Inst->Specs);
  EntryCompiler Dxil(B, M.DxilRules, Ir::Dxil);
  for (const DxilOp &Op : M.Dxil.Ops)
    Dxil.addOperation({nullptr, Op.Name, Op.Opcode}, Op.Specs);
  for (const SubjectChecks &Subject : M.Subjects)
    (Subject.Of == Ir::Dxil ? Dxil : Spirv).addSubject(Subject);
  EntryCompiler Guards(B, M.Guards, Ir::Spirv);
  for (const auto [Index, P] : enumerate(M.Lowering.Patterns))
    Guards.addPattern(P, Index);
}

} // namespace opsmith::tblgen
