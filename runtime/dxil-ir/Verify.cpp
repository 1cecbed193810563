//===- Verify.cpp - Checking a DXIL module --------------------------------===//

#include "Errors.h"
#include "IrTypes.h"
#include "Lines.h"
#include "Pointees.h"
#include "Refs.h"
#include "Reporter.h"
#include "Verifier.h"
#include "analysis/Nesting.h"
#include "container/PartFacts.h"
#include "container/Read.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace opsmith::dxil {

using namespace detail;

namespace {

class Verifier {
public:
  Verifier(Facts &Known, const VerifyOptions &Options, const CheckerCode &Code,
           SourceLines *Lines)
      : Known(Known), Options(Options), Code(Code), T(Code.dialect().Ops),
        Sink(Known.M, T, Options.MaxDiagnostics, Lines) {
    Sink.takeAliasesFrom(*Code.CheckModule.Rules);
    for (const std::string &Glob : Options.Disabled)
      Sink.disable(Glob);
  }

  void check(const CallInst &Call);
  void checkModule(const Container *File);
  Report finish();

private:
  const OpRow *operationOf(const CallInst &Call);
  void checkAvailability(const CallInst &Call, const Request &Asked);
  std::optional<Diagnostic> calleeFault(const Function &Callee,
                                        const OpRow &Op);

  Facts &Known;
  const VerifyOptions &Options;
  const CheckerCode &Code;
  const Tables &T;
  Reporter Sink;
  PartFacts Parts;
  DenseMap<std::pair<const Function *, const OpRow *>,
           std::optional<Diagnostic>>
      Callees;
  DenseMap<const Function *, const OpRow *> FirstUse;
  SetVector<const OpRow *> Unchecked;
};

} // namespace

const OpRow *Verifier::operationOf(const CallInst &Call) {
  const std::optional<uint32_t> Opcode = opcodeOf(&Call);
  const OpRow *Op = Opcode ? findOp(T, *Opcode) : nullptr;
  Sink.moveTo(Call, Op);
  if (!Opcode)
    Sink.report(
        "dxil.opcode",
        "the first argument of a dx.op function must be a constant i32");
  else if (!Op)
    Sink.report("dxil.opcode", "opcode " + std::to_string(*Opcode) +
                                   " is reserved or unknown");
  return Op;
}

void Verifier::checkAvailability(const CallInst &Call, const Request &Asked) {
  std::optional<Refusal> Refused = Asked.checkModel();
  const uint32_t Running = Known.stagesRunning(Call.getFunction());
  for (const FlagRow &Stage : T.Stages)
    if (!Refused && (Running >> Stage.Bit & 1))
      Refused = Asked.checkUseIn(Stage);
  if (Refused)
    Sink.report(*Refused);
}

std::optional<Diagnostic> Verifier::calleeFault(const Function &Callee,
                                                const OpRow &Op) {
  const FunctionType *Has = Callee.getFunctionType();
  const std::string Name = "@" + Callee.getName().str();
  const std::string Symbol = T.Strings + Op.Symbol;
  if (Has->isVarArg() || Has->getNumParams() != Op.Operands.Count + 1)
    return Diagnostic{"dxil.callee", "",
                      "its function is dx.op." + Symbol + ", with " +
                          std::to_string(Op.Operands.Count + 1) + " parameters",
                      Name + " has " + std::to_string(Has->getNumParams())};
  Evidence Shown;
  Shown.GuessesPointees = true;
  Shown.Types.assign(Has->param_begin(), Has->param_end());
  Shown.Types[0] = Has->getReturnType();
  Shown.Pointees = {returnPointeeOf(Callee)};
  for (unsigned Parameter = 1; Parameter < Has->getNumParams(); ++Parameter)
    Shown.Pointees.push_back(pointeeOf(Callee, Parameter));
  // DXC's validator takes the overloads on vectors in any shader model, and
  // knows its structs by their names alone.
  const bool IsLenient = !Options.Strict && Known.IsWhole;
  Request Asked(Code.dialect(), Op, Known.For);
  Asked.TakesEarlyVectors = IsLenient;
  auto Wanted = inferSignature(Code.dialect(), Op, Asked, Shown);
  if (!Wanted)
    return diagnosticOf(Wanted.error());
  for (auto [Index, Type] : enumerate(Wanted->Types))
    if (!matches(T, *Wanted, Type, Shown.Types[Index], IsLenient))
      return Diagnostic{
          "dxil.callee", "",
          placeName(T, Op, Index) + " must be " + spell(T, Type),
          "in " + Name + " it is " + textOf(*Shown.Types[Index]) +
              (matches(T, *Wanted, Type, Shown.Types[Index], /*ByName=*/true)
                   ? ", whose members are not those that DXIL gives it"
                   : "")};

  const OpRow &First = *FirstUse.try_emplace(&Callee, &Op).first->second;
  if (First.Symbol != Op.Symbol)
    return Diagnostic{"dxil.callee", "",
                      "operations of two classes must not share a function",
                      Name + " serves " + (T.Strings + First.Name) + " too"};
  // A module that was built in memory may not say what a pointer points to.
  const bool HasPointer =
      any_of(zip(Shown.Types, Shown.Pointees), [](auto Place) {
        return std::get<0>(Place)->isPointerTy() && !std::get<1>(Place);
      });
  // DXC renames the function of a struct's overload as it loads the module,
  // unless another function has the name.
  const bool IsRenamed =
      HasPointer || (!Known.M.getFunction(Wanted->Name) &&
                     any_of(Asked.variables(), [](const TypeSetRow &Set) {
                       return Set.UserStruct || Set.Object;
                     }));
  if ((Options.Strict || !IsRenamed) &&
      (HasPointer ? !Callee.getName().starts_with("dx.op." + Symbol)
                  : Callee.getName() != Wanted->Name))
    return Diagnostic{
        "dxil.name", "",
        "its function must be named " +
            (HasPointer ? "dx.op." + Symbol + ".<overload>" : Wanted->Name)};
  return std::nullopt;
}

void Verifier::check(const CallInst &Call) {
  const OpRow *Op = operationOf(Call);
  if (!Op)
    return;
  if (Options.Availability)
    checkAvailability(Call, Request(Code.dialect(), *Op, Known.For));
  if (!Options.Rules)
    return;
  auto [Slot, IsNew] = Callees.try_emplace({Call.getCalledFunction(), Op});
  std::optional<Diagnostic> &Fault = Slot->second;
  if (IsNew)
    Fault = calleeFault(*Call.getCalledFunction(), *Op);
  if (Fault)
    Sink.report(Fault->Rule, Fault->Message, Fault->Found);
  else if (!Code.CheckRules(Query(Known, Options.Strict), Sink, refOf(&Call),
                            Op->Opcode))
    Unchecked.insert(Op);
}

void Verifier::checkModule(const Container *File) {
  flagsOf(Known, Code);
  Parts = partFactsOf(Known, Code, File);
  Known.Parts = &Parts;
  Code.CheckModule(Query(Known, Options.Strict), Sink);
}

Report Verifier::finish() {
  for (const OpRow *Op : Unchecked)
    Sink.Out.Unchecked.emplace_back(T.Strings + Op->Name);
  sort(Sink.Out.Unchecked);
  return std::move(Sink.Out);
}

Report detail::reportOf(Error Refused) {
  Report Only;
  handleAllErrors(std::move(Refused), [&](const DiagnosticError &Fault) {
    Only.Diagnostics.push_back(Fault.diagnostic());
  });
  return Only;
}

Report detail::verifyWith(const Module &M, const VerifyOptions &Options,
                          const Checker &Code, const Container *File,
                          SourceLines *Lines) {
  if (nestsTooDeeply(M))
    return reportOf(refuse("dxil.nesting",
                           "types, constants and metadata may nest at most " +
                               Twine(MaxModuleNesting) + " deep"));
  Expected<Facts> Known =
      Facts::of(M, Code.detail().dialect().Ops, File != nullptr);
  if (!Known) {
    Report Only = reportOf(Known.takeError());
    if (const MDNode *Profile = firstNode(M, "dx.shaderModel");
        Profile && Lines)
      Only.Diagnostics.front().Line = Lines->lineOf(refOf(Profile));
    return Only;
  }
  Verifier Run(*Known, Options, Code.detail(), Lines);
  if (Options.Rules && Options.WholeModule)
    Run.checkModule(File);
  for (const Function &F : M)
    for (const Instruction &I : instructions(F))
      if (const CallInst *Call = asOpCall(&I))
        Run.check(*Call);
  return Run.finish();
}

Report verify(const Module &M, const VerifyOptions &Options,
              const Checker &Code) {
  return verifyWith(M, Options, Code, nullptr);
}

Report verify(const Container &File, const Module &M,
              const VerifyOptions &Options, const Checker &Code) {
  return verifyWith(M, Options, Code, &File);
}

Report verifyText(StringRef Text, const VerifyOptions &Options,
                  const Checker &Code) {
  LLVMContext Context;
  SourceLines Lines(Text);
  Expected<std::unique_ptr<Module>> Read =
      parseText(Text, Context, &Lines.Slots, &Lines.Places);
  if (!Read)
    return reportOf(Read.takeError());
  Report Found = verifyWith(**Read, Options, Code, nullptr, &Lines);
  std::multimap<unsigned, Diagnostic> ByLine;
  for (Diagnostic &Fault : Found.Diagnostics)
    ByLine.emplace(Fault.Line, std::move(Fault));
  move(make_second_range(ByLine), Found.Diagnostics.begin());
  return Found;
}

} // namespace opsmith::dxil
