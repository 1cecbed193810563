//===- Disassemble.cpp - Words, to Khronos's text form --------------------===//

#include "opsmith/spirv/Disassemble.h"

#include "Decoder.h"
#include "FriendlyNames.h"
#include "Numbers.h"

#include <charconv>
#include <cstdio>

namespace opsmith::spirv {

using namespace detail;

namespace {

class Printer : public OperandVisitor {
public:
  Printer(const Index &M, const DisassembleOptions &Options)
      : M(M), T(M.tables()), Options(Options) {
    if (!Options.RawIds)
      Names = friendlyNames(M);
    Text.reserve(M.All.Size * 10);
  }

  void header();
  std::optional<Diagnostic> instruction(Ref Inst);

  // What the decoder calls.
  void id(uint32_t Id, size_t /*At*/) {
    Text += ' ';
    LastId = Id;
    name(Id);
  }
  void word(const KindRow *Kind, uint32_t Value);
  void string(Words Value);
  void number(IdFact Type, Words Value) {
    (Text += ' ') += spellNumber(Type, Value);
  }

  std::string Text;

private:
  void decimal(uint32_t Value) {
    char Digits[10];
    Text.append(Digits,
                std::to_chars(Digits, std::end(Digits), Value).ptr - Digits);
  }
  void name(uint32_t Id) {
    Text += '%';
    if (auto Found = Names.find(Id); Found != Names.end())
      Text += Found->second;
    else
      decimal(Id);
  }

  const Index &M;
  const Tables &T;
  const DisassembleOptions &Options;
  std::unordered_map<uint32_t, std::string> Names;
  uint32_t LastId = 0;
  bool IsUnknown = false;
};

} // namespace

void Printer::header() {
  Text += "; SPIR-V\n; Version: " + spellVersion(M.All[1]) +
          "\n; Generator: " + std::to_string(M.All[2] >> 16) + "; " +
          std::to_string(M.All[2] & 0xFFFF) +
          "\n; Bound: " + std::to_string(M.All[3]) +
          "\n; Schema: " + std::to_string(M.All[4]) + "\n";
}

void Printer::word(const KindRow *Kind, uint32_t Value) {
  Text += Kind || IsUnknown ? " " : " !";
  const InstructionRow *Row = nullptr;
  switch (Kind ? Kind->Is : Category::Integer) {
  case Category::ValueEnum:
  case Category::BitEnum:
    if (!findEnumerant(T, *Kind, Value) && !Value)
      Text += '!';
    Text += spellEnum(T, *Kind, Value);
    return;
  case Category::Float:
    Text += spellNumber({IdFact::Float, 32}, wordsOf({Value}));
    return;
  case Category::ExtInstNumber:
    if (M.Facts[LastId].Is == IdFact::KnownSet)
      Row = findInstruction(T, M.Facts[LastId].Number, Value);
    break;
  case Category::OpcodeNumber:
    Row = findInstruction(T, 0, Value);
    Text += Row ? "" : "!";
    break;
  default:
    break;
  }
  if (Row)
    Text += T.Strings + Row->Name + (Row->Set ? 0 : std::strlen("Op"));
  else
    decimal(Value);
}

void Printer::string(Words Value) {
  Text += " \"";
  for (char C : Value.string(0)) {
    // The escape keeps a carriage return from being read as a line's ending.
    if (C == '"' || C == '\\' || C == '\r')
      Text += '\\';
    Text += C;
  }
  Text += '"';
}

std::optional<Diagnostic> Printer::instruction(Ref Inst) {
  constexpr size_t OpcodeColumn = 15;
  const size_t Start = Text.size();
  const InstructionRow *Row = M.row(Inst);
  if (Row && (Row->Flags & HasResult)) {
    name(M.resultId(Inst));
    Text += " = ";
  }
  if (Options.Indent && Text.size() - Start < OpcodeColumn)
    Text.insert(Start, OpcodeColumn - (Text.size() - Start), ' ');
  IsUnknown = !Row;
  if (Row)
    Text += T.Strings + Row->Name;
  else
    Text += "OpUnknown(" + std::to_string(M.Entries[Inst].Opcode) + ", " +
            std::to_string(M.Entries[Inst].Size) + ")";
  if (Row && (Row->Flags & HasType))
    id(M.typeId(Inst), 0);
  Decoder<Printer> Reading(M, Inst, *this);
  if (!Reading.decode())
    return Reading.fault();
  if (Options.Offsets) {
    char Comment[32];
    (void)std::snprintf(Comment, sizeof Comment, " ; 0x%08zx",
                        size_t{M.Entries[Inst].Offset} * 4);
    Text += Comment;
  }
  Text += '\n';
  return std::nullopt;
}

Result<std::string, Diagnostic> disassemble(const Module &M,
                                            const DisassembleOptions &Options) {
  Printer Out(M.detail(), Options);
  if (Options.Header)
    Out.header();
  for (Ref Inst = 1; Inst <= M.size(); ++Inst)
    if (std::optional<Diagnostic> Fault = Out.instruction(Inst))
      return *Fault;
  return std::move(Out.Text);
}

} // namespace opsmith::spirv
