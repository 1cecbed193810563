//===- Module.cpp - A SPIR-V binary, read in place ------------------------===//

#include "opsmith/spirv/Module.h"

#include "opsmith/spirv/Encoder.h"
#include "spirv/binary/Decoder.h"

#include <array>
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
  if (Bytes > MaxModuleBytes)
    return unreadable("module.size", "the module is larger than 1 GiB", 0);
  return std::nullopt;
}

namespace {

/// A walker's source of so many words, which takes only ids and then integers.
/// No word's value matters to the order of those.
struct PlainOperands {
  const Tables &T;
  unsigned Left;
  unsigned Ids = 0;
  bool SawInteger = false;

  bool more() const { return Left > 0; }
  bool id(const OperandRow & /*Operand*/, uint32_t & /*Value*/) {
    --Left;
    return !SawInteger && ++Ids < NotPlain;
  }
  bool word(const OperandRow &Operand, uint32_t /*Set*/, uint32_t & /*Value*/) {
    --Left;
    SawInteger = true;
    return T.Kinds[Operand.Kind].Is == Category::Integer;
  }
  static bool string(const OperandRow & /*Operand*/) { return false; }
  static bool number(const OperandRow & /*Operand*/, IdFact /*Type*/) {
    return false;
  }
  static bool rest(bool /*AreIds*/) { return false; }
  static void enumerant(const KindRow & /*Kind*/,
                        const EnumerantRow & /*Row*/) {}
  static bool fail(const char * /*Rule*/, std::string_view /*Message*/,
                   bool /*IsTaken*/) {
    return false;
  }
};

} // namespace

/// See `Entry::PlainIds`. \p Left counts the words of the operands.
static uint8_t plainIdsOf(const Tables &T, const InstructionRow &Row,
                          unsigned Left) {
  PlainOperands Source{T, Left};
  const Context NoFacts(0);
  return Walker<PlainOperands>(T, NoFacts, Source, Row, 0).walk() ? Source.Ids
                                                                  : NotPlain;
}

/// All of an entry that follows from the instruction's first word.
static Entry shapeOf(const Tables &T, uint32_t First) {
  Entry E;
  E.Opcode = static_cast<uint16_t>(First);
  E.Size = static_cast<uint16_t>(First >> 16);
  E.Row = T.FindInstruction(0, E.Opcode);
  E.Leading = 1;
  if (E.Row < 0)
    return E;
  const InstructionRow &Row = T.Instructions[E.Row];
  E.Flags = Row.Flags;
  E.Role = Row.Role;
  if (leadingWords(Row) <= E.Size) {
    E.Leading = leadingWords(Row);
    E.PlainIds = plainIdsOf(T, Row, E.Size - E.Leading);
  }
  return E;
}

Entry detail::entryAt(const Index &M, size_t Offset) {
  Entry E = shapeOf(M.tables(), M.All[Offset]);
  E.Offset = static_cast<uint32_t>(Offset);
  return E;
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

static inline void define(Index &M, Entry &E, Words All, Ref Self) {
  if (E.Leading == 1)
    return;
  if (E.Leading == 3)
    E.Type = M.Definitions.get(All[E.Offset + 1]);
  if (const uint32_t Id = All[E.Offset + E.Leading - 1];
      Id && !M.Definitions.get(Id))
    M.Definitions.set(Id, Self);
}

static Diagnostic badWordCount(const Index &M, const Entry &E) {
  const Tables &T = M.tables();
  const char *Name = T.Strings + (E.Row < 0 ? 0 : T.Instructions[E.Row].Name);
  if (E.Size == 0)
    return unreadable("module.word-count", "its word count is 0", E.Offset,
                      Name);
  return unreadable("module.truncated",
                    "its word count is " + std::to_string(E.Size) +
                        ", but the module ends after " +
                        std::to_string(M.All.Size - E.Offset),
                    E.Offset, Name);
}

Result<Module, Diagnostic> Module::read(const void *Data, size_t Size,
                                        const Dialect &Code) {
  Words All{static_cast<const unsigned char *>(Data), Size / 4};
  All.Swapped = All.Size > 0 && All[0] == byteSwapped(Magic);
  if (std::optional<Diagnostic> Fault = checkHeader(All, Size))
    return *Fault;

  size_t DenseIds = std::min<size_t>(All[3], All.Size);
  Index M{&Code,
          All,
          {Entry()},
          IdMap<Ref>(DenseIds),
          Context(std::min<size_t>(DenseIds, 4096))};
  M.Entries.reserve(All.Size / 3);
  M.Definitions.reserve();
  M.Facts.ignoreValues();
  std::vector<uint32_t> Selectors;
  const Tables &T = M.tables();
  // A module has few different first words. An empty slot has no size.
  std::array<Entry, 512> Shapes;
  Ref Self = 1;
  Ref Function = 0;
  Ref Block = 0;
  for (size_t At = HeaderWords; At < All.Size; ++Self) {
    const uint32_t First = All[At];
    const size_t Count = First >> 16;
    if (Count == 0 || Count > All.Size - At)
      return badWordCount(M, entryAt(M, At));
    Entry &Shape = Shapes[First * 0x9E3779B1 >> 23];
    if (Shape.Size != Count || Shape.Opcode != static_cast<uint16_t>(First))
      Shape = shapeOf(T, First);
    Entry &E = M.Entries.emplace_back(Shape);
    E.Offset = static_cast<uint32_t>(At);
    E.Function = Function = Shape.Role == Hook::Function ? Self : Function;
    E.Block = Block = Shape.Role == Hook::Label ? Self : Block;
    define(M, E, All, Self);
    if (Shape.Role != Hook::None || Shape.Row < 0) {
      M.Facts.note(T, M.row(Self), All.slice(At, Count));
      if (Shape.Role == Hook::Function)
        E.Block = Block = 0;
      if (Shape.Role == Hook::FunctionEnd)
        Function = Block = 0;
      if (Shape.Role == Hook::Switch && Count > 1)
        Selectors.push_back(All[At + 1]);
    }
    At += Count;
  }
  for (uint32_t Id : Selectors)
    M.Facts.noteValue(Id, M.typeId(M.Definitions.get(Id)));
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

struct ViewCollector : OperandVisitor {
  OperandView *Next;
  uint32_t Offset;

  void add(Operand::Form Is, size_t Size, uint32_t Value) {
    *Next++ = {Is, Offset, static_cast<uint32_t>(Size), Value};
    Offset += Size;
  }
  void id(uint32_t Id, size_t /*At*/) { add(Operand::Id, 1, Id); }
  void word(const KindRow * /*Kind*/, uint32_t Value) {
    add(Operand::Literal, 1, Value);
  }
  void string(Words Text) { add(Operand::String, Text.Size, Text[0]); }
  void number(IdFact /*Type*/, Words Value) {
    add(Operand::Literal, Value.Size, Value[0]);
  }
};

} // namespace

std::optional<Diagnostic> Module::forEach(
    const std::function<void(const InstructionView &)> &Visit) const {
  std::vector<OperandView> Views;
  for (Ref Inst = 1; Inst < Contents.Entries.size(); ++Inst) {
    const Entry &E = Contents.Entries[Inst];
    if (Views.size() < E.Size)
      Views.resize(E.Size);
    ViewCollector Collected{{}, Views.data(), E.Offset + E.Leading};
    if (E.PlainIds != NotPlain) {
      const Words All = Contents.All;
      const uint32_t EndOfIds = Collected.Offset + E.PlainIds;
      for (uint32_t At = Collected.Offset, End = E.Offset + E.Size; At < End;
           ++At)
        *Collected.Next++ = {At < EndOfIds ? Operand::Id : Operand::Literal, At,
                             1, All[At]};
    } else {
      Decoder<ViewCollector> Reading(Contents, Inst, Collected);
      if (!Reading.decode())
        return Reading.fault();
    }
    Visit({E.Opcode, Contents.typeId(Inst), Contents.resultId(Inst),
           Views.data(), static_cast<size_t>(Collected.Next - Views.data())});
  }
  return std::nullopt;
}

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
