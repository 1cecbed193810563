//===- Reporter.cpp - The sink that turns broken rules into diagnostics ---===//

#include "Reporter.h"
#include "Errors.h"
#include "Refs.h"

using namespace llvm;

namespace opsmith::dxil::detail {

Diagnostic diagnosticOf(const Refusal &Refused) {
  auto [Op, Reason] = StringRef(Refused.Message).split(": ");
  return {Refused.Rule, Op.str(), Reason.str()};
}

void Reporter::report(std::string Rule, std::string Message,
                      std::string Found) {
  if (Out.Diagnostics.size() >= Limit) {
    ++Out.Omitted;
    return;
  }
  std::string Text;
  raw_string_ostream OS(Text);
  Current->print(OS, Slots);
  Out.Diagnostics.push_back(
      {std::move(Rule), CurrentOp ? T.Strings + CurrentOp->Name : "",
       std::move(Message), std::move(Found),
       Current->getFunction()->getName().str(), StringRef(Text).trim().str()});
}

void Reporter::report(const Refusal &Refused) {
  report(Refused.Rule, diagnosticOf(Refused).Message);
}

void Reporter::note(const char *Label, const std::string &Value) {
  if (Out.Omitted)
    return;
  std::string &Found = Out.Diagnostics.back().Found;
  const std::string Note = Label + (" is " + Value);
  if (!StringRef(Found).contains(Note))
    Found += (Found.empty() ? "" : "; ") + Note;
}

void Reporter::noteNumber(const char *Label, int64_t Value) {
  note(Label, std::to_string(Value));
}

void Reporter::noteCase(const char *Label, const char *Name, uint32_t Value) {
  note(Label, *Name ? Name : std::to_string(Value));
}

void Reporter::noteOpcode(const char *Label, uint32_t Opcode) {
  const OpRow *Row = findOp(T, Opcode);
  note(Label, Row ? T.Strings + Row->Name : "none");
}

void Reporter::noteId(const char *Label, Ref Value) {
  std::string Text;
  raw_string_ostream OS(Text);
  if (const auto *V = as<llvm::Value>(Value))
    V->printAsOperand(OS, false, Slots);
  else if (const auto *Of = as<llvm::Type>(Value))
    OS << textOf(*Of);
  else
    OS << (Value.To ? "there" : "missing");
  note(Label, Text);
}

} // namespace opsmith::dxil::detail
