//===- Module.cpp - A SPIR-V binary, read in place ------------------------===//

#include "opsmith/spirv/Module.h"

#include "Decoder.h"
#include "opsmith/spirv/Encoder.h"

#include <cstdio>

namespace opsmith::spirv {

using namespace detail;

static Diagnostic unreadable(const char *Rule, std::string Message, size_t Word,
                             const char *Op = "") {
  return {Rule, Op, std::move(Message), "", "", Word, Word};
}

static std::optional<Diagnostic> checkHeader(Words All, size_t Bytes) {
  if (All.Size > 0 && All[0] != Magic) {
    char Found[16];
    (void)std::snprintf(Found, sizeof Found, "0x%08X", All[0]);
    return unreadable("module.magic",
                      "not a SPIR-V binary: it starts with " +
                          std::string(Found) +
                          ", not the magic number 0x07230203",
                      0);
  }
  if (All.Size < HeaderWords)
    return unreadable("module.truncated",
                      "the module has " + std::to_string(Bytes) +
                          " bytes, and a header alone takes 20",
                      All.Size);
  if (Bytes % 4 != 0)
    return unreadable("module.truncated",
                      "the module ends within a word, after " +
                          std::to_string(Bytes) + " bytes",
                      All.Size);
  if (All.Size > UINT32_MAX)
    return unreadable("module.size", "the module has 2^32 words or more", 0);
  return std::nullopt;
}

Entry detail::entryAt(const Index &M, size_t Offset) {
  Entry E;
  E.Offset = static_cast<uint32_t>(Offset);
  E.Opcode = static_cast<uint16_t>(M.All[Offset]);
  E.Size = static_cast<uint16_t>(M.All[Offset] >> 16);
  E.Row = M.tables().FindInstruction(0, E.Opcode);
  const uint16_t Leading =
      E.Row < 0 ? 1 : leadingWords(M.tables().Instructions[E.Row]);
  E.Leading = Leading <= E.Size ? Leading : 1;
  return E;
}

/// Adds \p E, with the block and the function that it lies in.
static void append(Index &M, Entry E, const InstructionRow *Row) {
  const Entry &Before = M.Entries.back();
  const InstructionRow *BeforeRow = M.row(M.Entries.size() - 1);
  auto Self = static_cast<Ref>(M.Entries.size());
  if (!BeforeRow || BeforeRow->Role != Hook::FunctionEnd) {
    E.Function = Before.Function;
    E.Block = Before.Block;
  }
  if (Row && Row->Role == Hook::Function)
    E.Function = Self;
  if (Row && Row->Role == Hook::Label)
    E.Block = Self;

  M.Entries.push_back(E);

  if (uint32_t Id = M.resultId(Self); Id && !M.Definitions.get(Id))
    M.Definitions.set(Id, Self);
  M.Facts.note(M.tables(), Row, M.words(Self));
}

/// Takes each id that nothing defines, and that stands where an unknown
/// instruction's result could, to be that result.
static void adoptUnknownResults(Index &M) {
  for (Ref Inst = 1; Inst < M.Entries.size(); ++Inst) {
    Words Own = M.words(Inst);
    for (size_t At = 1; !M.row(Inst) && At < std::min<size_t>(Own.Size, 3);
         ++At)
      if (Own[At] && !M.Definitions.get(Own[At]))
        M.Definitions.set(Own[At], Inst);
  }
}

Result<Module, Diagnostic> Module::read(const void *Data, size_t Size,
                                        const Dialect &Code) {
  Words All{static_cast<const unsigned char *>(Data), Size / 4};
  All.Swapped = All.Size > 0 && All[0] == byteSwapped(Magic);
  if (std::optional<Diagnostic> Fault = checkHeader(All, Size))
    return *Fault;

  size_t DenseIds = std::min<size_t>(All[3], All.Size);
  Index M{&Code, All, {Entry()}, IdMap<Ref>(DenseIds), Context(DenseIds)};
  M.Entries.reserve(All.Size / 4);
  const Tables &T = M.tables();
  for (size_t At = HeaderWords; At < All.Size;) {
    const Entry E = entryAt(M, At);
    const InstructionRow *Row = E.Row < 0 ? nullptr : &T.Instructions[E.Row];
    const char *Name = T.Strings + (Row ? Row->Name : 0);
    if (E.Size == 0)
      return unreadable("module.word-count", "its word count is 0", At, Name);
    if (E.Size > All.Size - At)
      return unreadable("module.truncated",
                        "its word count is " + std::to_string(E.Size) +
                            ", but the module ends after " +
                            std::to_string(All.Size - At),
                        At, Name);
    append(M, E, Row);
    At += E.Size;
  }
  if (M.Facts.sawUnknown())
    adoptUnknownResults(M);
  return Module(std::move(M));
}

Header Module::header() const {
  return {Contents.All[1], Contents.All[2], Contents.All[3], Contents.All[4]};
}

namespace {

struct OperandCollector : OperandVisitor {
  std::vector<Operand> Operands;

  void id(uint32_t Id, size_t /*At*/) { Operands.push_back(Operand::id(Id)); }
  void word(const KindRow * /*Kind*/, uint32_t Value) {
    Operands.push_back(Operand::literal(Value));
  }
  void string(Words Text) {
    // Stray bytes in the padding stay, after their nul, to be written back.
    std::string Bytes = Text.bytes();
    Bytes.erase(Bytes.find_last_not_of('\0') + 1);
    Operands.push_back(Operand::string(std::move(Bytes)));
  }
  void number(IdFact /*Type*/, Words Value) {
    for (size_t At = 0; At < Value.Size; At += 2) {
      uint64_t High = At + 1 < Value.Size ? Value[At + 1] : 0;
      Operands.push_back(Operand::literal(High << 32 | Value[At]));
    }
  }
};

} // namespace

Result<Instruction, Diagnostic> detail::decodeInstruction(const Index &M,
                                                          Ref Inst) {
  OperandCollector Collected;
  Decoder<OperandCollector> Reading(M, Inst, Collected);
  if (!Reading.decode())
    return Reading.fault();
  return Instruction{M.Entries[Inst].Opcode, M.typeId(Inst), M.resultId(Inst),
                     std::move(Collected.Operands)};
}

Result<Instruction, Diagnostic> Module::decode(size_t Number) const {
  return decodeInstruction(Contents, static_cast<Ref>(Number + 1));
}

Result<std::vector<uint32_t>, Diagnostic> Module::encode() const {
  Encoder Writing(header(), *Contents.Code);
  // Blocks may be out of order, so a selector may come after its OpSwitch.
  Writing.Facts = Contents.Facts;
  for (size_t Number = 0; Number < size(); ++Number) {
    Result<Instruction, Diagnostic> Inst = decode(Number);
    if (!Inst)
      return Inst.error();
    if (std::optional<Diagnostic> Fault = Writing.add(*Inst))
      return *Fault;
  }
  std::vector<uint32_t> Out = std::move(Writing.Out);
  Out[3] = header().Bound;
  if (Contents.All.Swapped)
    std::transform(Out.begin(), Out.end(), Out.begin(), byteSwapped);
  return Out;
}

} // namespace opsmith::spirv
