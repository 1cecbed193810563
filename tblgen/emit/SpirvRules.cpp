//===- SpirvRules.cpp - spirv/Rules.h -------------------------------------===//
//
// Each record's checks become two member functions of a Checker: one for the
// rules, and one for the capabilities that the instruction needs.
//
//===----------------------------------------------------------------------===//

#include "emit/Checks.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::tblgen {
namespace {

/// Prints one of the two passes.
class PassPrinter {
public:
  PassPrinter(raw_ostream &OS, bool ForNeeds)
      : OS(OS), ForNeeds(ForNeeds), Pass(ForNeeds ? "needs" : "rules") {}

  void printResultTypes(const SpirvModel &Spirv);

  void printMask(const MaskChecks &Mask);
  void printInstruction(const Instruction &Inst);
  void printDispatch(const SpirvModel &Spirv);

private:
  const std::vector<Rule> &rulesOf(const Checks &C) const {
    return ForNeeds ? C.Needs : C.Rules;
  }
  bool hasWork(const Checks &C) const {
    return !rulesOf(C).empty() || !C.Masks.empty() ||
           (!ForNeeds && !C.Slots.empty());
  }
  std::string nameOf(const Instruction &Inst, size_t Spec) const;
  void printBody(const Checks &C, StringRef Base, StringRef Blame);
  void printSlot(const SlotCheck &Slot);

  raw_ostream &OS;
  bool ForNeeds;
  StringRef Pass;
};

} // namespace

void PassPrinter::printSlot(const SlotCheck &Slot) {
  StringRef Then = "      Ok = false;\n";
  if (!Slot.Subject) {
    printRule(OS, Slot.Check, {}, "-1", "", Then);
    return;
  }
  const Binding &B = *Slot.Subject;
  std::string Position = cppPosition(B.Name);
  if (B.Count != Quantifier::Repeated) {
    printRule(
        OS, Slot.Check, {}, "int(" + Position + ")",
        B.Count == Quantifier::One ? "" : "Q.size(self) > " + Position + " && ",
        Then);
    return;
  }
  OS << formatv(
      "    for (unsigned Next = {0}; Next < Q.size(self); ++Next) {{\n"
      "    [[maybe_unused]] const Ref {1} = Q.ref(self, Next);\n",
      Position, cppVariable(B.Name));
  printRule(OS, Slot.Check, {}, "int(Next)", "", Then);
  OS << "    }\n";
}

/// \p Base is added to operand positions. \p Blame is the position for a rule
/// that reads no operand.
void PassPrinter::printBody(const Checks &C, StringRef Base, StringRef Blame) {
  ArrayRef<SlotCheck> Slots = C.Slots;
  if (ForNeeds)
    Slots = {};
  NameSet Used;
  for (const SlotCheck &Slot : Slots)
    Used.insert(Slot.Subject ? Slot.Subject->Name : "result");
  for (const Rule &R : rulesOf(C))
    collectNames(R.Condition, Used);
  for (const MaskUse &Use : C.Masks)
    for (const Expr &Arg : Use.Args)
      collectNames(Arg, Used);
  addDependencies(C, Used);

  if (C.Strict)
    OS << "    if (!Q.strict())\n      return true;\n";
  printOperands(OS, C, Used, Base);
  if (!Slots.empty()) {
    OS << "    bool Ok = true;\n";
    for (const SlotCheck &Slot : Slots)
      printSlot(Slot);
    OS << "    if (!Ok)\n      return false;\n";
  }
  printDerived(OS, C, Used);
  for (const Rule &R : rulesOf(C))
    printRule(OS, R, C.Values, blameOf(R, C, Blame));
  for (const MaskUse &Use : C.Masks) {
    OS << formatv("    {0}_{1}(self, {2}", Pass, Use.Checks->Name,
                  Use.Position);
    for (const Expr &Arg : Use.Args)
      OS << ", " << cppExpr(Arg);
    OS << ");\n";
  }
}

void PassPrinter::printMask(const MaskChecks &Mask) {
  std::string Type = identifier(Mask.Of->Name);
  std::string Params;
  std::string Args;
  for (const Parameter &P : Mask.Context) {
    Params += ",\n      [[maybe_unused]] " + cppType(P.Takes) + " " +
              cppVariable(P.Name);
    Args += ", " + cppVariable(P.Name);
  }
  auto NameOf = [&](const BitChecks &Bit) {
    return formatv("{0}_{1}_{2}_{3}", Pass, Mask.Name, Bit.Bit->Name,
                   &Bit - Mask.Bits.data())
        .str();
  };
  for (const BitChecks &Bit : Mask.Bits) {
    if (!hasWork(Bit.Body))
      continue;
    OS << formatv("  bool {0}([[maybe_unused]] Ref self, "
                  "[[maybe_unused]] unsigned At,\n"
                  "      [[maybe_unused]] unsigned Next, "
                  "[[maybe_unused]] {1} mask{2}) {{\n",
                  NameOf(Bit), Type, Params);
    printBody(Bit.Body, "Next + ", "int(At)");
    OS << "    return true;\n  }\n\n";
  }

  OS << formatv(
      "  void {0}_{1}(Ref self, unsigned At{2}) {{\n"
      "    [[maybe_unused]] const {3} mask = {3}(Q.word(self, At));\n",
      Pass, Mask.Name, Params, Type);
  printBody(Mask.Body, "At + ", "int(At)");
  OS << "    [[maybe_unused]] unsigned Next = At + 1;\n";
  for (const Case *C : Mask.Of->Cases) {
    std::string Body;
    for (const BitChecks &Bit : Mask.Bits)
      if (Bit.Bit == C && hasWork(Bit.Body))
        Body +=
            formatv("      {0}(self, At, Next, mask{1});\n", NameOf(Bit), Args);
    if (!C->Params.empty())
      Body += formatv("      Next += {0};\n", C->Params.size());
    if (!Body.empty())
      OS << formatv("    if (has(mask, {0})) {{\n{1}    }\n", qualified(*C),
                    Body);
  }
  OS << "  }\n\n";
}

std::string PassPrinter::nameOf(const Instruction &Inst, size_t Spec) const {
  return formatv("{0}{1}_{2}{3}", Pass, Spec ? utostr(Spec + 1) : "",
                 Inst.Set ? Inst.Set->Name + "_" : "", Inst.Name);
}

void PassPrinter::printInstruction(const Instruction &Inst) {
  for (auto [Index, C] : enumerate(Inst.Specs)) {
    if (!hasWork(C))
      continue;
    OS << "  bool " << nameOf(Inst, Index) << "([[maybe_unused]] Ref self) {\n";
    printBody(C, "", "-1");
    OS << "    return true;\n  }\n\n";
  }
}

void PassPrinter::printDispatch(const SpirvModel &Spirv) {
  OS << formatv("  bool {0}([[maybe_unused]] Ref self, "
                "[[maybe_unused]] InstructionSet Set,\n"
                "             [[maybe_unused]] uint32_t Opcode) {{\n",
                Pass);
  std::vector<std::pair<const InstructionSet *, std::string>> Switches;
  for (const Instruction *Inst : Spirv.Instructions) {
    std::vector<std::string> Calls;
    for (auto [Index, C] : enumerate(Inst->Specs))
      if (hasWork(C))
        Calls.push_back(nameOf(*Inst, Index) + "(self)");
    if (Calls.empty())
      continue;
    if (Switches.empty() || Switches.back().first != Inst->Set)
      Switches.emplace_back(Inst->Set, "");
    // A later record's rules may rely on an earlier one's slots.
    Switches.back().second +=
        formatv("      case uint32_t({0}):\n        return {1};\n",
                qualified(*Inst), join(Calls, " && "));
  }
  for (const auto &[Set, Cases] : Switches)
    OS << formatv("    if (Set == InstructionSet::{0}) {{\n"
                  "      switch (Opcode) {{\n{1}"
                  "      default:\n        break;\n      }\n    }\n",
                  Set ? identifier(Set->Name) : "Core", Cases);
  OS << "    return true;\n  }\n\n";
}

void PassPrinter::printResultTypes(const SpirvModel &Spirv) {
  OS << "  Ref resultType([[maybe_unused]] Ref self, [[maybe_unused]] "
        "InstructionSet Set,\n"
        "                 [[maybe_unused]] uint32_t Opcode) {\n";
  for (const Instruction *Inst : Spirv.Instructions) {
    const auto Found = find_if(
        Inst->Specs, [](const Checks &C) { return C.ResultType.has_value(); });
    if (Found == Inst->Specs.end())
      continue;
    const Expr Type = Found->ResultType.value_or(Expr());
    NameSet Used;
    collectNames(Type, Used);
    addDependencies(*Found, Used);
    OS << formatv(
        "   if (Opcode == uint32_t({0}) && Set == InstructionSet::{1}) {{\n",
        qualified(*Inst), Inst->Set ? identifier(Inst->Set->Name) : "Core");
    printOperands(OS, *Found, Used, "");
    printDerived(OS, *Found, Used);
    OS << "    return " << cppExpr(Type) << ";\n   }\n";
  }
  OS << "    return Ref();\n  }\n";
}

static constexpr StringRef Closing = R"(};

} // namespace detail::checks

/// The generated code as one type, for Dialect::of.
struct Generated {
  static constexpr auto tables() { return detail::rows::tables(); }

  /// Tells \p Out of each rule that \p Inst breaks. \p Opcode is its number
  /// within \p Set. Returns whether its operands had the shapes of their slots.
  template <typename Query, typename Sink>
  static bool checkRules(const Query &Q, Sink &Out, typename Query::Ref Inst,
                         uint32_t Opcode, InstructionSet Set = {}) {
    return detail::checks::Checker<Query, Sink>{Q, Out}.rules(Inst, Set, Opcode);
  }

  /// Tells \p Out of each capability that \p Inst needs for the way in which it
  /// is used.
  template <typename Query, typename Sink>
  static void checkNeeds(const Query &Q, Sink &Out, typename Query::Ref Inst,
                         uint32_t Opcode, InstructionSet Set = {}) {
    detail::checks::Checker<Query, Sink>{Q, Out}.needs(Inst, Set, Opcode);
  }

  /// The result type that \p Inst's operands imply, or none. \p Out is asked for
  /// each type that may not exist yet: `declared(Opcode, Operand)`.
  template <typename Query, typename Sink>
  static typename Query::Ref resultType(const Query &Q, Sink &Out,
                                        typename Query::Ref Inst,
                                        uint32_t Opcode, InstructionSet Set = {}) {
    return detail::checks::Checker<Query, Sink>{Q, Out}.resultType(Inst, Set, Opcode);
  }

  using Set = InstructionSet;
};

)";

void emitSpirvRules(const Emission &E) {
  openHeader(E, "spirv", "Rules",
             "SPIR-V's verifiers, as templates over a query and a sink.",
             {"Enums.h", "Tables.h"});
  openChecker(E, World::Spirv);
  for (bool ForNeeds : {false, true}) {
    PassPrinter Printer(E.OS, ForNeeds);
    for (const MaskChecks &Mask : E.M.Spirv.Masks)
      Printer.printMask(Mask);
    for (const Instruction *Inst : E.M.Spirv.Instructions)
      Printer.printInstruction(*Inst);
    Printer.printDispatch(E.M.Spirv);
  }
  PassPrinter(E.OS, false).printResultTypes(E.M.Spirv);
  E.OS << Closing;
  closeHeader(E, "spirv");
}

} // namespace opsmith::tblgen
