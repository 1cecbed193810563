//===- LowerPatterns.cpp - lower/Patterns.h -------------------------------===//
//
// Bodies are tables, which the runtime walks. Guards are straight-line code.
//
//===----------------------------------------------------------------------===//

#include "emit/Checker.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::tblgen {

static std::string laneOf(unsigned Code) {
  if (Code < LaneNames.size())
    return std::string("Lane::") + LaneNames[Code];
  return formatv("variable({0})", Code - LaneNames.size());
}

static void printTables(raw_ostream &OS, const LoweringModel &L) {
  StringPool Strings;
  RowTable Lists("uint16_t", "Lists");
  RowTable Steps("StepRow", "Steps");
  RowTable Variables("VariableRow", "Variables");
  RowTable Inputs("InputRow", "Inputs");
  RowTable Patterns("PatternRow", "Patterns");
  auto Run = [](RowTable &Table, const auto &Items, auto Spell) {
    std::vector<RowTable::Row> Rows;
    for (const auto &Item : Items)
      Rows.push_back(Spell(Item));
    return Table.addRun(Rows);
  };
  auto SpellStep = [&](const Step &S) {
    const uint64_t Value = S.Action == "Call" || S.Spelling.empty()
                               ? S.Value
                               : Strings.add(S.Spelling);
    const std::string Args = Run(Lists, S.Args, [](unsigned Arg) {
      return RowTable::Row(utostr(Arg), "");
    });
    return RowTable::Row(formatv(Value < 1024
                                     ? "{{Action::{0}, {1}, {2}, {3}}"
                                     : "{{Action::{0}, {1}, {2}, {3:x}}",
                                 S.Action, laneOf(S.Type), Args, Value),
                         S.Spelling);
  };
  for (const Pattern &P : L.Patterns) {
    const std::string Types =
        Run(Variables, P.Variables, [](const TypeVariable &V) {
          return RowTable::Row(
              formatv("{{{0:x}, {1}}", V.Admits, V.PromotesHalf), "");
        });
    const std::string Operands =
        Run(Inputs, P.Inputs, [](const PatternInput &I) {
          return RowTable::Row(formatv("{{{0}, {1}}", I.Position, I.Variable),
                               "");
        });
    Patterns.add(formatv("{{{0}, {1}, {2}, {3}, {4}, {5}}", Types, Operands,
                         Run(Steps, P.Steps, SpellStep), P.ResultVariable,
                         P.ResultStep, P.Since),
                 (P.Inst ? P.Inst->Name + ", " : "") + P.Source);
  }
  Strings.print(OS);
  for (const RowTable *Table : {&Lists, &Steps, &Variables, &Inputs, &Patterns})
    Table->print(OS);
}

/// Prints a switch for each set. \p Arm gives an instruction's statements, if
/// any.
static void printDispatch(raw_ostream &OS, const SpirvModel &Spirv,
                          function_ref<std::string(const Instruction *)> Arm) {
  OS << "    switch (uint64_t{Set} << 32 | Opcode) {\n";
  for (const Instruction *Inst : Spirv.Instructions)
    if (const std::string Statements = Arm(Inst); !Statements.empty())
      OS << formatv("    case key(InstructionSet::{0}, {1}):\n      {2}\n",
                    Inst->Set ? identifier(Inst->Set->Name) : "Core",
                    qualified(*Inst), Statements);
  OS << "    default:\n      break;\n    }\n";
}

static void printLookups(raw_ostream &OS, const Model &M) {
  OS << "template <typename T> constexpr uint64_t key(InstructionSet Set, T "
        "Opcode) {\n"
        "  return uint64_t(Set) << 32 | uint32_t(Opcode);\n}\n\n"
        "constexpr Role roleOf(uint32_t Set, uint32_t Opcode) {\n";
  printDispatch(OS, M.Spirv, [&](const Instruction *Inst) {
    const auto Found = M.Lowering.Roles.find(Inst);
    return Found == M.Lowering.Roles.end()
               ? ""
               : "return Role::" + Found->second + ";";
  });
  OS << "    return Role::None;\n}\n\nconstexpr int findBuiltIn(uint32_t "
        "Which) {\n  switch (Which) {\n";
  for (const auto &[Which, Index] : M.Lowering.BuiltIns)
    OS << formatv("  case uint32_t({0}):\n    return {1};\n", qualified(*Which),
                  Index);
  OS << "  default:\n    return -1;\n  }\n}\n\n";
}

static constexpr StringRef MatchClosing = R"(    return -1;
  }
};

} // namespace detail::checks

/// The generated code as one type, for Patterns::of.
struct Generated {
  static constexpr auto tables() { return detail::rows::tables(); }

  /// The first pattern of \p Inst whose types \p Out finds to fit and whose
  /// guards hold, or -1. \p Out is told its facts.
  template <typename Query, typename Sink>
  static int match(const Query &Q, Sink &Out, typename Query::Ref Inst,
                   uint32_t Set, uint32_t Opcode) {
    ::opsmith::detail::rule::Memory Mem;
    const detail::checks::QueryFacts<Query> Known(Q, Mem);
    return detail::checks::Checker<Query, Sink>{Known, Out, Mem}.match(Inst, Set, Opcode);
  }
};

)";

void emitLowerPatterns(const Emission &E) {
  const LoweringModel &L = E.M.Lowering;
  const std::string Enums = E.Namespace.str() + "/spirv/Enums.h";
  const std::string Facts = E.Namespace.str() + "/spirv/Facts.h";
  openHeader(
      E, "lower", "Patterns", "The patterns that lower SPIR-V to DXIL.",
      {"opsmith/lower/Schema.h", "opsmith/spirv/Schema.h", Enums, Facts});
  E.OS << formatv(
      "namespace detail::rows {{\n\nusing namespace ::opsmith::lower::detail;\n"
      "using namespace ::{0}::spirv;\n\n"
      "constexpr Lane variable(int Index) {{ return Lane(int(Lane::Variable) + "
      "Index); }\n\n",
      E.Namespace);
  printTables(E.OS, L);
  printLookups(E.OS, E.M);
  E.OS << formatv("constexpr Tables tables() {{\n  return {{Strings, Lists, "
                  "Steps, Variables, Inputs, Patterns, "
                  "{0}, {1},\n          findBuiltIn, roleOf};\n}\n\n} // "
                  "namespace detail::rows\n\n"
                  "namespace detail::checks {{\nusing namespace "
                  "::{2}::spirv;\nusing "
                  "::{2}::spirv::detail::QueryFacts;\nusing rows::key;\n}\n\n",
                  L.WidenHalf, L.NarrowHalf, E.Namespace);

  CheckerPrinter Printer(E, E.M.Guards);
  Printer.open("checks");
  E.OS << "  int match([[maybe_unused]] Ref self, uint32_t Set, uint32_t "
          "Opcode) {\n";
  printDispatch(E.OS, E.M.Spirv, [&](const Instruction *Inst) {
    const auto Found = L.PatternsOf.find(Inst);
    if (Found == L.PatternsOf.end())
      return std::string();
    std::string Statements;
    for (unsigned Index : Found->second) {
      Statements += "if (Out.fits(" + utostr(Index) + ")";
      for (const size_t Row : E.M.Guards.Entries[Index].Rules)
        Statements += " && " + Printer.nameOf(Row) + "(self)";
      Statements += ")\n        return " + utostr(Index) + ";\n      ";
    }
    return Statements + "break;";
  });
  E.OS << MatchClosing;
  closeHeader(E, "lower");
}

} // namespace opsmith::tblgen
