//===- Reporter.h - The sink that turns broken rules into diagnostics -----===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_REPORTER_H
#define OPSMITH_RUNTIME_DXIL_IR_REPORTER_H

#include "Facts.h"
#include "opsmith/dxil/Verify.h"

#include "llvm/IR/ModuleSlotTracker.h"
#include "llvm/Support/GlobPattern.h"

namespace opsmith::dxil::detail {

class SourceLines;

/// \p Refused, with its operation's name in a field of its own.
Diagnostic diagnosticOf(const Refusal &Refused);

class Reporter final : public RuleSink {
public:
  /// With \p Lines, a diagnostic quotes the module's text and has its line.
  Reporter(const llvm::Module &M, const Tables &T, size_t Limit,
           SourceLines *Lines = nullptr)
      : M(M), T(T), Slots(&M, false), Limit(Limit), Lines(Lines) {}

  /// Drops the faults of the rules that have this id, or this name in DXC.
  void disable(llvm::StringRef Glob);

  /// The runtime's own faults get the names in DXC that \p Rules has for them.
  void takeAliasesFrom(const rule::Program &Rules) { Records = &Rules; }

  using RuleSink::moveTo;
  /// Later faults are about \p Call, which is of \p Op if that is not null.
  void moveTo(const llvm::CallInst &Call, const OpRow *Op);
  void moveTo(Ref Subject) override;
  /// A fault that the runtime found.
  void report(std::string Rule, std::string Message, std::string Found = "");
  void report(const Refusal &Refused);

  void fail(const RuleInfo &Rule) override {
    add(Rule.Id, Rule.Text, "", Rule.Alias);
  }
  void noteNumber(const char *Label, int64_t Value) override;
  void noteCase(const char *Label, const char *Name, uint32_t Value) override;
  void noteOpcode(const char *Label, uint32_t Opcode) override;
  void noteId(const char *Label, Ref Value) override;
  void noteText(const char *Label, const char *Text) override;

  Report Out;

private:
  void add(std::string Rule, std::string Message, std::string Found,
           llvm::StringRef Alias);
  bool isDisabled(llvm::StringRef Rule, llvm::StringRef Alias) const;
  void note(const char *Label, const std::string &Value);
  std::string definitionOf(Ref Subject);

  const llvm::Module &M;
  const Tables &T;
  const rule::Program *Records = nullptr;
  llvm::StringMap<const char *> Aliases;
  llvm::ModuleSlotTracker Slots;
  size_t Limit;
  SourceLines *Lines;
  std::vector<llvm::GlobPattern> Disabled;
  Ref Current;
  const OpRow *CurrentOp = nullptr;
  bool TakesNotes = false;
};

} // namespace opsmith::dxil::detail

#endif
