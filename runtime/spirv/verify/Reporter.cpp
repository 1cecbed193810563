//===- Reporter.cpp - The sink that turns broken rules into diagnostics ---===//

#include "opsmith/spirv/detail/Reporter.h"

#include "opsmith/spirv/Verify.h"
#include "spirv/binary/Decoder.h"

namespace opsmith::spirv::detail {

void Reporter::report(std::string Rule, std::string Message, size_t OperandWord,
                      const char *Vuid) {
  Last = &Dropped;
  Dropped = {};
  if (Disabled &&
      std::any_of(Disabled->begin(), Disabled->end(),
                  [&](auto &Name) { return namesRule(Name, Rule, Vuid); }))
    return;
  ++Count;
  if (Diagnostics.size() >= std::max<size_t>(Most, 1))
    return;
  const size_t Word = Q.index().Entries[Current].offset();
  Diagnostics.push_back(
      {std::move(Rule),
       Q.index().tables().Strings + (CurrentRow ? CurrentRow->Name : 0),
       std::move(Message), "", Vuid, Word, OperandWord ? OperandWord : Word});
  Last = &Diagnostics.back();
}

void Reporter::fail(const RuleInfo &Rule) {
  const Entry &E = Q.index().Entries[Current];
  bool IsThere = Rule.Operand >= 0 && unsigned(Rule.Operand) < Q.size(Current);
  report(Rule.Id, Rule.Text, IsThere ? E.First + Rule.Operand : 0, Rule.Vuid);
}

void Reporter::moveTo(Ref Inst) {
  const uint32_t Operation = Q.operationOf(Inst);
  enter(Inst, Operation >> 20
                  ? findInstruction(Q.index().tables(), Operation >> 20,
                                    Operation & 0xFFFFF)
                  : Q.index().row(Inst));
}

bool Reporter::isMet(Span<uint32_t> AnyOf, const char *Extension,
                     uint32_t Version) const {
  return (Version != Never && Q.version() >= Version) ||
         std::any_of(AnyOf.begin(), AnyOf.end(),
                     [&](uint32_t Wanted) { return Q.declares(Wanted); }) ||
         (*Extension && Q.hasExtension(Extension));
}

bool Reporter::findMet(const rule::Program &Rules, uint32_t Row) {
  const rule::RequirementRow &Ways = Rules.Requirements[Row];
  const bool IsMet =
      !Collector && isMet(Rules.Code[Ways.Capabilities],
                          Rules.Strings + Ways.Extension, Ways.Version);
  Met.resize(Rules.Requirements.size());
  Met[Row] = IsMet ? Yes : No;
  return IsMet;
}

bool Reporter::reportMissing(const RuleInfo &Rule, Span<uint32_t> AnyOf) {
  if (std::any_of(AnyOf.begin(), AnyOf.end(),
                  [&](uint32_t Capability) { return Q.declares(Capability); }))
    return false;
  const Tables &T = Q.index().tables();
  fail(Rule);
  if (AnyOf.size() == 0)
    return true;
  Last->Message +=
      " needs the capability " + spellChoice(AnyOf, [&](uint32_t Capability) {
        return spellEnum(T, T.Kinds[T.CapabilityKind], Capability);
      });
  return true;
}

bool Reporter::need(const RuleInfo &Rule, const NeedInfo &Need) {
  const Span<uint32_t> AnyOf(Need.Capabilities.begin(),
                             Need.Capabilities.size());
  if (Collector)
    Collector(Rule, Need);
  if (Collector || isMet(AnyOf, Need.Extension, Need.Version))
    return false;
  if (!reportMissing(Rule, AnyOf))
    return false;
  auto Add = [&](const std::string &Way) {
    const bool IsFirst = Last->Message == Rule.Text;
    Last->Message += (IsFirst ? " needs " : ", or ") + Way;
  };
  if (Need.Version != Never)
    Add("SPIR-V " + spellVersion(Need.Version));
  if (*Need.Extension)
    Add(std::string("the extension ") + Need.Extension);
  return true;
}

void Reporter::note(const char *Label, const std::string &Value) {
  std::string &Found = Last->Found;
  Found += std::string(Found.empty() ? "" : "; ") + Label + " is " + Value;
}

void Reporter::noteText(const char *Label, const char *Text) {
  note(Label, *Text ? Text : "empty");
}

void Reporter::noteNumber(const char *Label, int64_t Value) {
  // IntValue gives -1 for what is not a known integer.
  note(Label, Value == -1 ? "not a constant" : std::to_string(Value));
}

void Reporter::noteEnum(const char *Label, const char *Kind, uint32_t Value) {
  const Tables &T = Q.index().tables();
  for (const KindRow &Row : T.Kinds)
    if (std::string_view(Kind) == T.Strings + Row.Name)
      note(Label, Value >= NoEnumerant && Row.Is != Category::BitEnum
                      ? "not given"
                      : spellEnum(T, Row, Value));
}

void Reporter::noteOpcode(const char *Label, uint32_t Opcode) {
  const Tables &T = Q.index().tables();
  const InstructionRow *Row =
      findInstruction(T, Opcode >> 20, Opcode & 0xFFFFF);
  note(Label, Row ? T.Strings + Row->Name : "opcode " + std::to_string(Opcode));
}

void Reporter::noteId(const char *Label, Ref Inst) {
  if (Last == &Dropped)
    return;
  note(Label, describe(Inst));
  const Entry &E = Q.index().Entries[Inst];
  std::vector<size_t> &Related = Last->Related;
  if (Inst && Inst != Current && !(E.Flags & DeclaresType) &&
      std::find(Related.begin(), Related.end(), E.offset()) == Related.end())
    Related.push_back(E.offset());
}

std::string Reporter::spell(uint32_t Id) const {
  return "%" + (Id < Names.size() && !Names[Id].empty() ? Names[Id]
                                                        : std::to_string(Id));
}

namespace {

/// Spells a type's operands, up to a length that a message can hold.
struct TypePrinter : OperandVisitor {
  const Reporter &Names;
  const Index &M;
  unsigned Depth;
  std::string Text;

  bool hasRoom() {
    constexpr size_t Room = 120;
    if (Text.size() >= Room && Text.back() != '.')
      Text += " ...";
    return Text.size() < Room;
  }
  void id(uint32_t Id, size_t /*At*/) {
    if (!hasRoom())
      return;
    Ref Inner = M.Definitions.get(Id);
    const InstructionRow *Row = M.row(Inner);
    std::string Part = Row && (Row->Flags & DeclaresType) && Depth < 3
                           ? Names.describe(Inner, Depth + 1)
                           : Names.spell(Id);
    Text +=
        Part.find(' ') == std::string::npos ? " " + Part : " (" + Part + ")";
  }
  void word(const KindRow *Kind, uint32_t Value) {
    if (hasRoom())
      Text += " " + (Kind ? spellEnum(M.tables(), *Kind, Value)
                          : std::to_string(Value));
  }
};

} // namespace

std::string Reporter::describeType(Ref Inst, unsigned Depth) const {
  const Index &M = Q.index();
  IdFact Fact = M.Facts[M.resultId(Inst)];
  if (Fact.isNumber() && Fact.Is != IdFact::EncodedFloat)
    return "uif"[Fact.Is - IdFact::Unsigned] + std::to_string(Fact.Number);
  TypePrinter Printer{
      {}, *this, M, Depth, M.tables().Strings + M.row(Inst)->Name};
  Decoder<TypePrinter>(M, Inst, Printer).decode();
  return Printer.Text;
}

std::string Reporter::describe(Ref Inst, unsigned Depth) const {
  const Index &M = Q.index();
  const InstructionRow *Row = M.row(Inst);
  if (!Row)
    return Inst ? "an unknown instruction's result" : "missing";
  if (Row->Flags & DeclaresType)
    return describeType(Inst, Depth);
  std::string Text = std::string("an ") + (M.tables().Strings + Row->Name);
  if (Row->Role == Hook::EntryPoint)
    return "\"" + M.words(Inst).string(3) + "\" (" +
           spellEnum(
               M.tables(),
               M.tables().Kinds[M.tables().Operands[Row->Operands][0].Kind],
               Q.word(Inst, 0)) +
           ")";
  if (!M.resultId(Inst))
    return Text + " at word " + std::to_string(M.Entries[Inst].offset());
  if (Q.type(Inst) && Depth == 0)
    Text += " of type " + describe(Q.type(Inst), 1);
  return spell(M.resultId(Inst)) + ", " + Text;
}

} // namespace opsmith::spirv::detail
