//===- Reporter.h - The sink that turns broken rules into diagnostics -----===//

#ifndef OPSMITH_SPIRV_DETAIL_REPORTER_H
#define OPSMITH_SPIRV_DETAIL_REPORTER_H

#include "opsmith/detail/Memory.h"
#include "opsmith/spirv/Diagnostic.h"
#include "opsmith/spirv/detail/ModuleQuery.h"

#include <functional>
#include <utility>

namespace opsmith::spirv::detail {

class Reporter {
public:
  /// \p Names holds the ids' names in a module's text, if it had one.
  /// Between two calls of `take`, faults past \p Most are only counted.
  Reporter(const ModuleQuery &Q, const std::vector<std::string> &Names,
           size_t Most = SIZE_MAX)
      : Q(Q), Names(Names), Most(Most) {}
  Reporter(const Reporter &) = delete;
  Reporter &operator=(const Reporter &) = delete;

  // What generated verifiers call. Each note adds to the last diagnostic.

  [[gnu::cold]] void fail(const RuleInfo &Rule);
  /// Returns whether the module fails to meet it, and so was reported.
  bool need(const RuleInfo &Rule, const NeedInfo &Need);
  [[gnu::cold]] void noteNumber(const char *Label, int64_t Value);
  [[gnu::cold]] void noteEnum(const char *Label, const char *Kind,
                              uint32_t Value);
  [[gnu::cold]] void noteOpcode(const char *Label, uint32_t Opcode);
  [[gnu::cold]] void noteId(const char *Label, Ref Inst);
  [[gnu::cold]] void noteText(const char *Label, const char *Text);
  [[gnu::cold]] void moveTo(Ref Inst);
  /// Whether the module has what the need in row \p Row asks for.
  bool meets(const rule::Program &Rules, uint32_t Row) {
    return Row < Met.size() && Met[Row] != Unasked ? Met[Row] == Yes
                                                   : findMet(Rules, Row);
  }
  rule::Memory &memory() { return Mem; }

  // The rest is for the runtime.

  using NeedCallback = std::function<void(const RuleInfo &, const NeedInfo &)>;
  /// Hands each need to \p To, whether it is met or not, and reports none.
  void collectNeeds(NeedCallback To) { Collector = std::move(To); }

  /// Reports no rule that one of \p Names stands for. They must outlive it.
  void disable(const std::vector<std::string> &Names) { Disabled = &Names; }

  Ref current() const { return Current; }
  /// Blames \p Inst, as the operation \p Row, from now on.
  void enter(Ref Inst, const InstructionRow *Row) {
    Current = Inst;
    CurrentRow = Row;
  }
  /// \p OperandWord counts from the start of the module; 0 for none.
  [[gnu::cold]] void report(std::string Rule, std::string Message,
                            size_t OperandWord = 0, const char *Vuid = "");
  /// Reports, and returns true, if the module lacks all of \p AnyOf.
  bool reportMissing(const RuleInfo &Rule, Span<uint32_t> AnyOf);
  /// `%name`, or `%number`.
  std::string spell(uint32_t Id) const;
  /// A type as `OpTypeVector f32 4`; anything else by its id and opcode.
  std::string describe(Ref Inst, unsigned Depth = 0) const;

  size_t count() const { return Count; }
  /// Drops every fault so far.
  void forget() {
    take();
    Count = 0;
  }
  std::vector<Diagnostic> take() {
    Last = &Dropped;
    return std::exchange(Diagnostics, {});
  }

private:
  [[gnu::noinline]] bool findMet(const rule::Program &Rules, uint32_t Row);
  bool isMet(Span<uint32_t> AnyOf, const char *Extension,
             uint32_t Version) const;
  void note(const char *Label, const std::string &Value);
  std::string describeType(Ref Inst, unsigned Depth) const;

  const ModuleQuery &Q;
  const std::vector<std::string> &Names;
  size_t Most;
  size_t Count = 0;
  NeedCallback Collector;
  Ref Current = 0;
  const InstructionRow *CurrentRow = nullptr;
  std::vector<Diagnostic> Diagnostics;
  /// The fault that notes are for: the last one, or one that is not kept.
  Diagnostic *Last = &Dropped;
  Diagnostic Dropped;
  const std::vector<std::string> *Disabled = nullptr;
  enum Answer : char { Unasked, No, Yes };
  SmallVector<Answer, 512> Met;
  rule::Memory Mem;
};

} // namespace opsmith::spirv::detail

#endif
