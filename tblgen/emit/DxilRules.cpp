//===- DxilRules.cpp - dxil/Rules.h ---------------------------------------===//
//
// Each record's checks become two member functions of a Checker: one for the
// rules, and one for the shader flags that the call sets.
//
//===----------------------------------------------------------------------===//

#include "emit/Checks.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::tblgen {

static void printNames(raw_ostream &OS, const Checks &C, NameSet Used) {
  addDependencies(C, Used);
  printOperands(OS, C, Used);
  printDerived(OS, C, Used);
}

static void printRules(raw_ostream &OS, const Checks &C) {
  NameSet Used;
  for (const Rule &R : concat<const Rule>(C.Gates, C.Rules))
    collectNames(R.Condition, Used);
  printNames(OS, C, Used);
  for (const Rule &R : C.Gates)
    printRule(OS, R, C.Values, blameOf(R, C), "", "      return false;\n");
  for (const Rule &R : C.Rules)
    printRule(OS, R, C.Values, blameOf(R, C));
}

static void printFlags(raw_ostream &OS, const Checks &C) {
  NameSet Used;
  for (const FlagUse &Use : C.Flags) {
    collectNames(Use.When, Used);
    collectNames(Use.Subject, Used);
  }
  printNames(OS, C, Used);
  for (const FlagUse &Use : C.Flags)
    OS << formatv("    if ({0})\n      Out.flag(uint32_t({1}), {2});\n",
                  cppExpr(Use.When), qualified(*Use.Flag),
                  cppExpr(Use.Subject));
}

/// Prints a function for each record that \p HasWork, and the switch that
/// calls them.
static void printPass(raw_ostream &OS, const DxilModel &Dxil, StringRef Pass,
                      bool (*HasWork)(const Checks &),
                      void (*PrintBody)(raw_ostream &, const Checks &)) {
  std::string Cases;
  for (const DxilOp &Op : Dxil.Ops) {
    std::vector<std::string> Calls;
    for (const Checks &C : make_filter_range(Op.Specs, HasWork)) {
      std::string Name = formatv("{0}{1}_{2}", Pass, Calls.size() + 1, Op.Name);
      OS << "  bool " << Name << "([[maybe_unused]] Ref self) {\n";
      PrintBody(OS, C);
      OS << "    return true;\n  }\n\n";
      Calls.push_back(Name + "(self)");
    }
    if (!Calls.empty())
      Cases +=
          formatv("    case Op::{0}:\n      {1};\n      return true;\n",
                  identifier(Op.Name), "(void)(" + join(Calls, " && ") + ")");
  }
  OS << formatv("  bool {0}([[maybe_unused]] Ref self, Op Opcode) {{\n"
                "    switch (Opcode) {{\n{1}"
                "    default:\n      return false;\n    }\n  }\n\n",
                Pass, Cases);
}

void emitDxilRules(const Emission &E) {
  openHeader(E, "dxil", "Rules",
             "The verifiers of DXIL calls, as templates over a query and a "
             "sink.",
             {"opsmith/Rule.h", "Enums.h", "Tables.h"});
  openChecker(E, World::Dxil);
  printPass(
      E.OS, E.M.Dxil, "rules",
      [](const Checks &C) { return !C.Gates.empty() || !C.Rules.empty(); },
      printRules);
  printPass(
      E.OS, E.M.Dxil, "flags", [](const Checks &C) { return !C.Flags.empty(); },
      printFlags);
  E.OS << R"(};

} // namespace detail::checks

/// The generated code with its rules, for Checker::of.
struct GeneratedRules {
  using Operations = Generated;

  /// Tells \p Out of each rule that \p Call breaks. Returns whether the
  /// operation has any.
  template <typename Query, typename Sink>
  static bool checkRules(const Query &Q, Sink &Out, typename Query::Ref Call,
                         uint32_t Opcode) {
    return detail::checks::Checker<Query, Sink>{Q, Out}.rules(Call, OpCode(Opcode));
  }

  /// Tells \p Out of each shader flag that \p Call sets.
  template <typename Query, typename Sink>
  static void collectFlags(const Query &Q, Sink &Out, typename Query::Ref Call,
                           uint32_t Opcode) {
    detail::checks::Checker<Query, Sink>{Q, Out}.flags(Call, OpCode(Opcode));
  }
};

)";
  closeHeader(E, "dxil");
}

} // namespace opsmith::tblgen
