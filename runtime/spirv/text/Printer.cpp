//===- Printer.cpp - One instruction, in Khronos's text form --------------===//

#include "spirv/text/Printer.h"

#include "spirv/text/Numbers.h"
#include "spirv/text/Printable.h"

namespace opsmith::spirv::detail {

void Printer::literal(std::string_view Spelled) {
  Text += ' ';
  paint(hue::Literal);
  Text += Spelled;
  // Twice, as in spirv-dis.
  paint(hue::Plain);
  paint(hue::Plain);
}

void Printer::number(IdFact Type, Words Value) {
  literal(spellNumber(Type, Value, encodingOf(M, Current)));
}

void Printer::operation(Category Is, uint32_t Value) {
  const IdFact Set = M.Facts[LastId];
  const InstructionRow *Row = nullptr;
  if (Is == Category::OpcodeNumber)
    Row = findInstruction(T, 0, Value);
  else if (Set.Is == IdFact::KnownSet)
    Row = findInstruction(T, Set.Number, Value);
  SawUnknownExtended =
      !Row && Is == Category::ExtInstNumber && !Set.IsNonSemantic;
  Text += ' ';
  paint(hue::Literal);
  if (!Row && Is == Category::OpcodeNumber)
    Text += '!';
  if (Row && T.Strings[Row->Pattern] != '#')
    Text += T.Strings + Row->Name + (Row->Set ? 0 : std::strlen("Op"));
  else
    Text.decimal(Value);
  paint(hue::Plain);
}

void Printer::word(const KindRow *Kind, uint32_t Value) {
  if (!Kind)
    return literal("!" + std::to_string(Value));
  switch (Kind->Is) {
  case Category::ValueEnum:
  case Category::BitEnum:
    Text += ' ';
    if (const EnumerantRow *Row = findEnumerant(T, *Kind, Value))
      Text += T.Strings + Row->Name;
    else
      Text += Value ? spellEnum(T, *Kind, Value) : "!0";
    return paint(hue::Plain);
  case Category::Float:
    return literal(spellNumber({IdFact::Float, 32}, wordsOf({Value})));
  case Category::ExtInstNumber:
  case Category::OpcodeNumber:
    return operation(Kind->Is, Value);
  default:
    return literal(std::to_string(Value));
  }
}

void Printer::string(Words Value) {
  Text += " \"";
  paint(hue::String);
  const size_t Start = Text.size();
  for (char C : Value.string(0)) {
    if (C == '"' || C == '\\')
      Text += '\\';
    Text += C;
  }
  if (Options.ForTerminal) {
    const std::string Safe = printable(Text.from(Start), /*KeepsLines=*/true);
    Text.truncate(Start);
    Text += Safe;
  }
  paint(hue::Plain);
  Text += '"';
  paint(hue::Plain);
}

static size_t digitsOf(uint32_t Value) {
  size_t Count = 1;
  for (uint64_t Power = 10; Power <= Value; Power *= 10)
    ++Count;
  return Count;
}

void Printer::opening(Ref Inst, size_t Nesting) {
  const InstructionRow &Row = *M.row(Inst);
  Current = Inst;
  SawUnknownExtended = false;
  if (Row.Flags & HasResult) {
    const uint32_t Id = M.resultId(Inst);
    const size_t Named = Names[Id].size();
    const size_t Width = std::strlen("% = ") + (Named ? Named : digitsOf(Id));
    paint(hue::Result);
    if (Options.Indent && Width < OpcodeColumn)
      Text.blanks(OpcodeColumn - Width);
    Text += '%';
    name(Id);
    paint(hue::Plain);
    Text += " = ";
  } else if (Options.Indent) {
    Text.blanks(OpcodeColumn);
  }
  if (Nesting)
    Text.blanks(Nesting);
  Text += T.Strings + Row.Name;
  if (Row.Flags & HasType)
    id(M.typeId(Inst), 0);
}

std::optional<Diagnostic> Printer::operands(Ref Inst) {
  Decoder<Printer> Reading(M, Inst, *this);
  return Reading.decode() ? std::nullopt : std::optional(Reading.fault());
}

void Printer::raw(Ref Inst) {
  const Words Own = M.words(Inst);
  Text.blanks(Options.Indent ? OpcodeColumn : 0);
  Text += "OpUnknown(" + std::to_string(M.Entries[Inst].Opcode) + ", " +
          std::to_string(Own.Size) + ")";
  for (size_t At = 1; At < Own.Size; ++At)
    (Text += ' ').decimal(Own[At]);
}

} // namespace opsmith::spirv::detail
