//===- Disassemble.cpp - Words, to Khronos's text form --------------------===//

#include "opsmith/spirv/Disassemble.h"

#include "spirv/binary/Decoder.h"
#include "spirv/text/FriendlyNames.h"
#include "spirv/text/Numbers.h"

#include <charconv>
#include <cstdio>

namespace opsmith::spirv {

using namespace detail;

namespace {

/// A string that is quick to append a few characters to.
class Buffer {
public:
  /// Makes room for \p Count more characters, which `advanceTo` then takes.
  char *room(size_t Count) {
    if (Count > Bytes.size() - Size)
      Bytes.resize(Size + Count + Stride);
    return &Bytes[Size];
  }
  void advanceTo(const char *End) { Size = End - Bytes.data(); }

  Buffer &operator+=(char C) {
    *room(1) = C;
    ++Size;
    return *this;
  }
  Buffer &operator+=(std::string_view More) {
    Size += More.copy(room(More.size()), More.size());
    return *this;
  }
  void reserve(size_t Count) { Bytes.reserve(Count); }
  std::string take() {
    Bytes.resize(Size);
    return std::move(Bytes);
  }

private:
  static constexpr size_t Stride = 4096;
  std::string Bytes;
  size_t Size = 0;
};

class Printer : public OperandVisitor {
public:
  Printer(const Index &M, const DisassembleOptions &Options)
      : M(M), T(M.tables()), Options(Options) {
    if (!Options.RawIds)
      Names = friendlyNames(M);
    Text.reserve(M.All.Size * 12);
  }

  void header();
  std::optional<Diagnostic> instruction(Ref Inst);

  // What the decoder calls.
  void id(uint32_t Id, size_t /*At*/) {
    LastId = Id;
    if (!Names.empty()) {
      Text += ' ';
      name(Id);
      return;
    }
    char *Next = Text.room(12);
    *Next++ = ' ';
    *Next++ = '%';
    Text.advanceTo(std::to_chars(Next, Next + 10, Id).ptr);
  }
  void word(const KindRow *Kind, uint32_t Value);
  void string(Words Value);
  void number(IdFact Type, Words Value) {
    (Text += ' ') += spellNumber(Type, Value);
  }

  Buffer Text;

private:
  void decimal(uint32_t Value) {
    char *Digits = Text.room(10);
    Text.advanceTo(std::to_chars(Digits, Digits + 10, Value).ptr);
  }
  size_t widthOf(uint32_t Id) const {
    if (auto Found = Names.empty() ? Names.end() : Names.find(Id);
        Found != Names.end())
      return 1 + Found->second.size();
    size_t Width = 2;
    for (uint64_t Power = 10; Power <= Id; Power *= 10)
      ++Width;
    return Width;
  }
  void name(uint32_t Id) {
    Text += '%';
    if (auto Found = Names.empty() ? Names.end() : Names.find(Id);
        Found != Names.end())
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
  const InstructionRow *Row = M.row(Inst);
  const bool IsNamed = Row && (Row->Flags & HasResult);
  if (const size_t Width = IsNamed ? widthOf(M.resultId(Inst)) + 3 : 0;
      Options.Indent && Width < OpcodeColumn)
    Text.advanceTo(std::fill_n(Text.room(OpcodeColumn), OpcodeColumn, ' ') -
                   Width);
  if (IsNamed) {
    name(M.resultId(Inst));
    Text += " = ";
  }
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
  return Out.Text.take();
}

} // namespace opsmith::spirv
