//===- Verify.cpp - Checking the dx.op calls of an LLVM module ------------===//

#include "Errors.h"
#include "IrTypes.h"
#include "Refs.h"
#include "Reporter.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace opsmith::dxil {

using namespace detail;

namespace {

class Verifier {
public:
  Verifier(Facts &Known, const VerifyOptions &Options, const CheckerCode &Code)
      : Known(Known), Options(Options), Code(Code), T(Code.dialect().Ops),
        Sink(Known.M, T, Options.MaxDiagnostics) {}

  void check(const CallInst &Call);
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
  for (const FlagRow &Stage : T.Stages)
    if (!Refused && (Known.stagesReaching(Call.getFunction()) >> Stage.Bit & 1))
      Refused = Asked.checkStage(T.Strings + Stage.Name);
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
  Shown.Pointees.resize(Shown.Types.size());
  auto Wanted = inferSignature(Code.dialect(), Op,
                               Request(Code.dialect(), Op, Known.For), Shown);
  if (!Wanted)
    return diagnosticOf(Wanted.error());
  for (auto [Index, Type] : enumerate(Wanted->Types))
    if (!matches(T, *Wanted, Type, Shown.Types[Index]))
      return Diagnostic{"dxil.callee", "",
                        placeName(T, Op, Index) + " must be " + spell(T, Type),
                        "in " + Name + " it is " + textOf(*Shown.Types[Index])};

  const OpRow &First = *FirstUse.try_emplace(&Callee, &Op).first->second;
  if (First.Symbol != Op.Symbol)
    return Diagnostic{"dxil.callee", "",
                      "operations of two classes must not share a function",
                      Name + " serves " + (T.Strings + First.Name) + " too"};
  // The name of a pointer's overload is not to be had from LLVM.
  const bool HasPointer =
      any_of(Shown.Types, [](auto *Type) { return Type->isPointerTy(); });
  // DXC renames the function of a user's struct as it loads the module.
  const bool IsRenamed = HasPointer || any_of(Shown.Types, [](auto *Type) {
                           const auto *Struct =
                               dyn_cast<llvm::StructType>(Type);
                           return Struct && Struct->hasName() &&
                                  !Struct->getName().starts_with("dx.types.");
                         });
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

Report Verifier::finish() {
  for (const OpRow *Op : Unchecked)
    Sink.Out.Unchecked.emplace_back(T.Strings + Op->Name);
  sort(Sink.Out.Unchecked);
  return std::move(Sink.Out);
}

Report verify(const Module &M, const VerifyOptions &Options,
              const Checker &Code) {
  Expected<Facts> Known = Facts::of(M, Code.detail().dialect().Ops);
  if (!Known) {
    Report Refused;
    handleAllErrors(Known.takeError(), [&](const DiagnosticError &Fault) {
      Refused.Diagnostics.push_back(Fault.diagnostic());
    });
    return Refused;
  }
  Verifier Run(*Known, Options, Code.detail());
  for (const Function &F : M)
    for (const Instruction &I : instructions(F))
      if (const CallInst *Call = asOpCall(&I))
        Run.check(*Call);
  return Run.finish();
}

} // namespace opsmith::dxil
