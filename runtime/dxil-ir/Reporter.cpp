//===- Reporter.cpp - The sink that turns broken rules into diagnostics ---===//

#include "Reporter.h"
#include "Errors.h"
#include "Lines.h"
#include "Pointees.h"
#include "Refs.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::dxil::detail {

Diagnostic diagnosticOf(const Refusal &Refused) {
  auto [Op, Reason] = StringRef(Refused.Message).split(": ");
  return {Refused.Rule, Op.str(), Reason.str()};
}

void Reporter::disable(StringRef Glob) {
  if (auto Pattern = expectedToStdOptional(GlobPattern::create(Glob)))
    Disabled.push_back(std::move(*Pattern));
}

bool Reporter::isDisabled(StringRef Rule, StringRef Alias) const {
  return any_of(Disabled, [&](const GlobPattern &Pattern) {
    return Pattern.match(Rule) || any_of(split(Alias, ' '), [&](StringRef Own) {
             return !Own.empty() && Pattern.match(Own);
           });
  });
}

void Reporter::moveTo(const CallInst &Call, const OpRow *Op) {
  Current = refOf(&Call);
  CurrentOp = Op;
}

void Reporter::moveTo(Ref Subject) {
  Current = Subject;
  CurrentOp = nullptr;
}

/// The line that defines \p Subject, or one like it.
std::string Reporter::definitionOf(Ref Subject) {
  if (const unsigned Line = Lines ? Lines->lineOf(Subject) : 0)
    return Lines->textOf(Line).str();
  // A diagnostic is no place for a long list.
  constexpr unsigned MostOperands = 64;
  std::string Text;
  raw_string_ostream OS(Text);
  if (const auto *Named = as<NamedMDNode>(Subject))
    OS << '!' << Named->getName();
  else if (const auto *Node = as<MDNode>(Subject);
           Node && Node->getNumOperands() <= MostOperands)
    Node->print(OS, Slots, &M);
  else if (const auto *Other = as<Metadata>(Subject))
    Other->printAsOperand(OS, Slots, &M);
  else if (const auto *I = as<Instruction>(Subject))
    I->print(OS, Slots);
  else if (const auto *V = as<Value>(Subject))
    V->printAsOperand(OS, /*PrintType=*/false, Slots);
  return StringRef(Text).split((", !" + PointeesKind).str()).first.trim().str();
}

void Reporter::add(std::string Rule, std::string Message, std::string Found,
                   StringRef Alias) {
  TakesNotes = false;
  if (isDisabled(Rule, Alias))
    return;
  if (Out.Diagnostics.size() >= Limit) {
    ++Out.Omitted;
    return;
  }
  TakesNotes = true;
  const auto *I = as<Instruction>(Current);
  const Function *Holder = I ? I->getFunction() : as<Function>(Current);
  Out.Diagnostics.push_back(
      {std::move(Rule), CurrentOp ? T.Strings + CurrentOp->Name : "",
       std::move(Message), std::move(Found),
       Holder ? Holder->getName().str() : "", definitionOf(Current),
       Lines ? Lines->lineOf(Current) : 0, Alias.str()});
}

void Reporter::report(std::string Rule, std::string Message,
                      std::string Found) {
  if (Records && Aliases.empty())
    for (const rule::RuleRow &Row : Records->Rules)
      Aliases[Records->Strings + Row.Id] = Records->Strings + Row.Alias;
  const StringRef Alias = Aliases.lookup(Rule);
  add(std::move(Rule), std::move(Message), std::move(Found), Alias);
}

void Reporter::report(const Refusal &Refused) {
  report(Refused.Rule, diagnosticOf(Refused).Message);
}

void Reporter::note(const char *Label, const std::string &Value) {
  if (!TakesNotes)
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

void Reporter::noteText(const char *Label, const char *Text) {
  note(Label, "'" + std::string(Text) + "'");
}

void Reporter::noteId(const char *Label, Ref Value) {
  // The diagnostic quotes its subject already.
  if (!TakesNotes || (Value == Current && as<Metadata>(Value)))
    return;
  std::string Text;
  raw_string_ostream OS(Text);
  const auto *V = as<llvm::Value>(Value);
  if (V && !V->getType()->isVoidTy())
    V->printAsOperand(OS, false, Slots);
  else if (const auto *Of = as<llvm::Type>(Value))
    OS << textOf(*Of);
  else
    OS << (Value.To ? definitionOf(Value) : "missing");
  note(Label, Text);
}

} // namespace opsmith::dxil::detail
