//===- Reporter.h - The sink that turns broken rules into diagnostics -----===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_REPORTER_H
#define OPSMITH_RUNTIME_DXIL_IR_REPORTER_H

#include "Facts.h"
#include "opsmith/dxil/Verify.h"

#include "llvm/IR/ModuleSlotTracker.h"

namespace opsmith::dxil::detail {

/// \p Refused, with its operation's name in a field of its own.
Diagnostic diagnosticOf(const Refusal &Refused);

class Reporter final : public RuleSink {
public:
  Reporter(const llvm::Module &M, const Tables &T, size_t Limit)
      : T(T), Slots(&M, false), Limit(Limit) {}

  using RuleSink::moveTo;
  /// Later faults are about \p Call, which is of \p Op if that is not null.
  void moveTo(const llvm::CallInst &Call, const OpRow *Op) {
    Current = &Call;
    CurrentOp = Op;
  }
  void report(std::string Rule, std::string Message, std::string Found = "");
  void report(const Refusal &Refused);

  void fail(const RuleInfo &Rule) override { report(Rule.Id, Rule.Text); }
  void noteNumber(const char *Label, int64_t Value) override;
  void noteCase(const char *Label, const char *Name, uint32_t Value) override;
  void noteOpcode(const char *Label, uint32_t Opcode) override;
  void noteId(const char *Label, Ref Value) override;

  Report Out;

private:
  void note(const char *Label, const std::string &Value);

  const Tables &T;
  llvm::ModuleSlotTracker Slots;
  size_t Limit;
  const llvm::CallInst *Current = nullptr;
  const OpRow *CurrentOp = nullptr;
};

} // namespace opsmith::dxil::detail

#endif
