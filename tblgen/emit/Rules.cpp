//===- Rules.cpp - spirv/Rules.h and dxil/Rules.h -------------------------===//
//
// The compiled rules say whether an operation, or a group of a module's rules,
// has nothing to report. Only if it has does the interpreter run, to say what.
//
//===----------------------------------------------------------------------===//

#include "emit/ModulePass.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::tblgen {

using Pass = std::vector<size_t> Entry::*;

/// Prints the switch over operations. Those that run the same share an arm.
static void printDispatch(raw_ostream &OS, const RuleProgram &P,
                          const CheckerPrinter &Printer, StringRef Name,
                          ArrayRef<Pass> Passes) {
  using Arms = MapVector<std::string, std::string, StringMap<unsigned>>;
  MapVector<const InstructionSet *, Arms> Sets;
  for (const Entry &Own : P.Entries) {
    std::vector<std::string> Calls;
    for (const Pass Which : Passes)
      for (const size_t Row : Own.*Which)
        Calls.push_back(Printer.nameOf(Row) + "(self)");
    if (!Calls.empty())
      Sets[Own.Inst ? Own.Inst->Set : nullptr][join(Calls, " && ")] +=
          "      case uint32_t(" +
          (Own.Inst ? qualified(*Own.Inst) : "Op::" + identifier(Own.Name)) +
          "):\n";
  }
  OS << formatv(
      "  bool {0}([[maybe_unused]] Ref self, [[maybe_unused]] uint32_t "
      "Set, [[maybe_unused]] uint32_t Opcode) {{\n",
      Name);
  for (const auto &[Set, Cases] : Sets) {
    OS << formatv("    if (Set == {0}) {{\n      switch (Opcode) {{\n",
                  Set ? Set->Index : 0);
    for (const auto &[Calls, Labels] : Cases)
      OS << Labels << "        return " << Calls << ";\n";
    OS << "      default:\n        break;\n      }\n    }\n";
  }
  OS << "    return true;\n  }\n\n";
}

static constexpr StringRef Reporting =
    R"(  [[gnu::noinline, gnu::cold]] void suspect(uint32_t Row) {
    if (std::find(Suspects.begin(), Suspects.end(), Row) == Suspects.end())
      Suspects.push_back(Row);
  }
  [[gnu::noinline]] void reportSuspects() {
    std::sort(Suspects.begin(), Suspects.end());
    for (const uint32_t Row : Suspects)
      rule::Bridge(program::Rules, Q, Out).run(program::Functions[Row].Body, 0);
    Suspects.clear();
  }
  [[gnu::noinline]] bool report(uint32_t rule::EntryRow::*Pass, Ref self, uint32_t Set, uint32_t Opcode) {
    return rule::Bridge(program::Rules, Q, Out).runOn(Pass, self, Set, Opcode);
  }
};

/// Gives \p Use a Checker on \p Q and \p Out.
template <typename Query, typename Sink, typename User>
auto withChecker(const Query &Q, Sink &Out, User Use) {
  return rule::withMemory(Out, [&](rule::Memory &Mem) {
    const rule::ListScope Lists(Mem);
    Checker<Query, Sink> Own{{Q, Mem}, Out, Mem};
    return Use(Own);
  });
}

} // namespace detail::checks

)";

static constexpr StringRef SpirvClosing =
    R"(/// The generated code as one type, for Dialect::of.
struct Generated {
  static constexpr auto tables() { return detail::rows::tables(); }
  static constexpr const auto &program() { return detail::program::Rules; }

  /// Tells \p Out of each rule that \p Inst breaks. \p Opcode is its number
  /// within \p Set. Returns whether its operands had the shapes of their slots.
  template <typename Query, typename Sink>
  static bool checkRules(const Query &Q, Sink &Out, typename Query::Ref Inst,
                         uint32_t Opcode, InstructionSet Set = {}) {
    return detail::checks::withChecker(Q, Out, [&](auto &Own) {
      return Own.rules(Inst, uint32_t(Set), Opcode) ||
             Own.report(&detail::rule::EntryRow::Rules, Inst, uint32_t(Set), Opcode);
    });
  }

  /// Tells \p Out of each capability that \p Inst needs for the way in which it
  /// is used.
  template <typename Query, typename Sink>
  static void checkNeeds(const Query &Q, Sink &Out, typename Query::Ref Inst,
                         uint32_t Opcode, InstructionSet Set = {}) {
    detail::checks::withChecker(Q, Out, [&](auto &Own) {
      if (!Own.needs(Inst, uint32_t(Set), Opcode))
        Own.report(&detail::rule::EntryRow::Needs, Inst, uint32_t(Set), Opcode);
    });
  }

  /// The same two, for the rules on subjects other than one instruction. Before
  /// each fault, \p Out is told where it is: `moveTo(Inst)`.
  /// @{
  template <typename Query, typename Sink>
  static void checkModule(const Query &Q, Sink &Out) {
    detail::checks::withChecker(Q, Out, [](auto &Own) { Own.moduleRules(); });
  }
  template <typename Query, typename Sink>
  static void checkModuleNeeds(const Query &Q, Sink &Out) {
    detail::checks::withChecker(Q, Out, [](auto &Own) { Own.moduleNeeds(); });
  }
  /// @}

  /// The result type that \p Inst's operands imply, or none. \p Out is asked for
  /// each type that may not exist yet: `declared(Opcode, Operand)`.
  template <typename Query, typename Sink>
  static typename Query::Ref resultType(const Query &Q, Sink &Out,
                                        typename Query::Ref Inst,
                                        uint32_t Opcode, InstructionSet Set = {}) {
    return detail::checks::withChecker(Q, Out, [&](auto &Own) {
      return detail::rule::Bridge(detail::program::Rules, Own.Q, Out)
          .impliedType(Inst, uint32_t(Set), Opcode);
    });
  }

  /// For the runtime's own use.
  template <typename Query, typename Sink, typename User>
  static auto withCompiled(const Query &Q, Sink &Out, User Use) {
    return detail::checks::withChecker(Q, Out, Use);
  }

  using Set = InstructionSet;
};

)";

static constexpr StringRef DxilClosing =
    R"(/// The generated code with its rules, for Checker::of.
struct GeneratedRules {
  using Operations = Generated;
  static constexpr const auto &program() { return detail::program::Rules; }

  /// Tells \p Out of each rule that \p Call breaks. Returns whether the
  /// operation has any.
  template <typename Query, typename Sink>
  static bool checkRules(const Query &Q, Sink &Out, typename Query::Ref Call,
                         uint32_t Opcode) {
    detail::checks::withChecker(Q, Out, [&](auto &Own) {
      if (!Own.rules(Call, 0, Opcode))
        Own.report(&detail::rule::EntryRow::Rules, Call, 0, Opcode);
    });
    return detail::rule::entryOf(detail::program::Rules, 0, Opcode).Rules != 0;
  }

  /// Tells \p Out of each rule that the module breaks, other than at one call.
  /// Before each fault, \p Out is told where it is: `moveTo(Subject)`.
  template <typename Query, typename Sink>
  static void checkModule(const Query &Q, Sink &Out) {
    detail::checks::withChecker(Q, Out, [](auto &Own) { Own.moduleRules(); });
  }

  /// Tells \p Out of each shader flag that \p Call sets.
  template <typename Query, typename Sink>
  static void collectFlags(const Query &Q, Sink &Out, typename Query::Ref Call,
                           uint32_t Opcode) {
    detail::checks::withChecker(Q, Out, [&](auto &Own) {
      Own.report(&detail::rule::EntryRow::Needs, Call, 0, Opcode);
    });
  }

  /// Tells \p Out of each shader flag that the module sets, other than by a call.
  template <typename Query, typename Sink>
  static void collectModuleFlags(const Query &Q, Sink &Out) {
    detail::checks::withChecker(Q, Out, [&](auto &Own) {
      detail::rule::Bridge(detail::program::Rules, Own.Q, Out)
          .run(detail::program::Rules.Whole.Needs, 0);
    });
  }
};

)";

static void emitRules(const Emission &E, const RuleProgram &P) {
  const bool IsSpirv = P.Of == Ir::Spirv;
  const StringRef Of = IsSpirv ? "spirv" : "dxil";
  openHeader(E, Of, "Rules",
             "The verifiers, as templates over a query and a sink.",
             {"opsmith/detail/Bridge.h", "Enums.h", "Facts.h", "Program.h",
              "Tables.h"});
  CheckerPrinter Printer(E, P);
  const ModulePass Rules(Printer, P.Whole.Rules);
  const ModulePass Needs(Printer, IsSpirv ? ArrayRef(P.Whole.Needs)
                                          : ArrayRef<size_t>());
  Printer.open("detail");
  printDispatch(E.OS, P, Printer, "rules", &Entry::Rules);
  Rules.print(E.OS, "moduleRules");
  if (IsSpirv) {
    printDispatch(E.OS, P, Printer, "needs", &Entry::Needs);
    printDispatch(E.OS, P, Printer, "passes", {&Entry::Rules, &Entry::Needs});
    Needs.print(E.OS, "moduleNeeds");
  }
  E.OS << Reporting << (IsSpirv ? SpirvClosing : DxilClosing);
  closeHeader(E, Of);
}

void emitSpirvRules(const Emission &E) { emitRules(E, E.M.SpirvRules); }
void emitDxilRules(const Emission &E) { emitRules(E, E.M.DxilRules); }

} // namespace opsmith::tblgen
