//===- DxilInput.cpp - A DXIL module from a file, and its faults ----------===//

#include "DxilInput.h"

#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace opsmith::cli {

static Error readAndUse(const Input &Source,
                        function_ref<void(const DxilInput &)> Use) {
  LLVMContext Context;
  // LLVM warns of debug information in the old form, which it drops.
  Context.setDiagnosticHandlerCallBack([](const DiagnosticInfo *, void *) {});
  const StringRef Bytes = Source.bytes();
  auto Read = dxil::isDxil(Bytes) ? dxil::readModule(Bytes, Context)
                                  : dxil::parseModule(Bytes, Context);
  if (!Read)
    return Read.takeError();
  Use({**Read, expectedToStdOptional(dxil::Container::read(Bytes))});
  return Error::success();
}

Error withDxil(const Input &Source, function_ref<void(const DxilInput &)> Use) {
  std::optional<Error> Outcome;
  const ScopedFatalErrorHandler Quiet(
      [](void *, const char *, bool) { std::abort(); });
  CrashRecoveryContext::Enable();
  CrashRecoveryContext().RunSafely(
      [&] { Outcome.emplace(readAndUse(Source, Use)); });
  CrashRecoveryContext::Disable();
  if (Outcome)
    return std::move(*Outcome);
  return make_error<dxil::DiagnosticError>(dxil::Diagnostic{
      "container.bitcode", "", "the module is corrupt: LLVM gave up on it"});
}

dxil::Diagnostic diagnosticOf(Error Failed) {
  dxil::Diagnostic Found;
  handleAllErrors(std::move(Failed), [&](const dxil::DiagnosticError &Fault) {
    Found = Fault.diagnostic();
  });
  return Found;
}

void print(StringRef Path, const dxil::Diagnostic &D) {
  WithColor::error(errs(), Path.str() +
                               (D.Function.empty() ? "" : ": in " + D.Function))
      << D.Op << (D.Op.empty() ? "" : ": ") << D.Message << " [" << D.Rule
      << "]\n";
  if (!D.Instruction.empty())
    errs() << "  " << D.Instruction << '\n';
  if (!D.Found.empty())
    WithColor::note(errs()) << D.Found << '\n';
}

ExitStatus refuse(StringRef Path, Error Failed) {
  print(Path, diagnosticOf(std::move(Failed)));
  return Refused;
}

json::Value toJson(const dxil::Diagnostic &D) {
  json::Object Object{
      {"rule", D.Rule}, {"op", D.Op}, {"message", jsonText(D.Message)}};
  for (auto [Key, Text] :
       {std::pair("found", &D.Found), std::pair("function", &D.Function),
        std::pair("instruction", &D.Instruction)})
    if (!Text->empty())
      Object[Key] = jsonText(*Text);
  return Object;
}

} // namespace opsmith::cli
