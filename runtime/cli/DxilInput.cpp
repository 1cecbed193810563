//===- DxilInput.cpp - A DXIL module from a file, and its faults ----------===//

#include "DxilInput.h"
#include "spirv/text/Printable.h"

#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/WithColor.h"

#include <mutex>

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

Error survivingCrashes(function_ref<Error()> Work) {
  // The handlers are the whole process's, and several threads may get here.
  static std::once_flag Installed;
  std::call_once(Installed, [] {
    install_fatal_error_handler([](void *, const char *Reason, bool) {
      if (!CrashRecoveryContext::GetCurrent())
        WithColor::error() << Reason << '\n';
      std::abort();
    });
    CrashRecoveryContext::Enable();
  });
  std::optional<Error> Outcome;
  CrashRecoveryContext().RunSafely([&] { Outcome.emplace(Work()); });
  if (Outcome)
    return std::move(*Outcome);
  return make_error<dxil::DiagnosticError>(dxil::Diagnostic{
      "container.bitcode", "", "the module is corrupt: LLVM gave up on it"});
}

Error withDxil(const Input &Source, function_ref<void(const DxilInput &)> Use) {
  return survivingCrashes([&] { return readAndUse(Source, Use); });
}

dxil::Diagnostic diagnosticOf(Error Failed) {
  dxil::Diagnostic Found;
  handleAllErrors(std::move(Failed), [&](const dxil::DiagnosticError &Fault) {
    Found = Fault.diagnostic();
  });
  return Found;
}

void print(StringRef Path, const dxil::Diagnostic &D) {
  using spirv::detail::printable;
  std::string Place = Path.str();
  if (D.Line)
    Place += ":" + std::to_string(D.Line);
  if (!D.Function.empty())
    Place += ": in " + D.Function;
  WithColor::error(errs(), printable(Place))
      << D.Op << (D.Op.empty() ? "" : ": ") << printable(D.Message) << " ["
      << D.Rule << "]\n";
  if (!D.Instruction.empty())
    errs() << "  " << printable(D.Instruction) << '\n';
  if (!D.Found.empty())
    WithColor::note(errs()) << printable(D.Found) << '\n';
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
        std::pair("instruction", &D.Instruction), std::pair("alias", &D.Alias)})
    if (!Text->empty())
      Object[Key] = jsonText(*Text);
  if (D.Line)
    Object["line"] = D.Line;
  return Object;
}

} // namespace opsmith::cli
