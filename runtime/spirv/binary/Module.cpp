//===- Module.cpp - A SPIR-V binary, read in place ------------------------===//

#include "opsmith/spirv/Module.h"

#include "opsmith/spirv/Encoder.h"
#include "spirv/binary/Decoder.h"
#include "spirv/binary/Forms.h"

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

/// Returns whether the result and its type are the usual.
static inline bool define(Index &M, Entry &E, Words All, Ref Self) {
  if (E.Leading == 1)
    return true;
  const uint32_t Id = All[E.First - 1];
  bool IsUsual = Id < All[3];
  if (E.Leading == 3) {
    E.Type = M.Definitions.get(All[E.First - 2]);
    IsUsual &= (M.Entries[E.Type].Flags & DeclaresType) != 0;
  }
  if (!Id || M.Definitions.get(Id))
    return false;
  M.Definitions.set(Id, Self);
  return IsUsual;
}

/// Moves on the current \p Function and \p Block, if \p E starts or ends one.
static inline void place(Entry &E, Ref Self, Ref &Function, Ref &Block) {
  if (E.Role == Hook::Label)
    E.Block = Block = Self;
  if (E.Role == Hook::Function) {
    E.Function = Function = Self;
    E.Block = Block = 0;
  }
  if (E.Role == Hook::FunctionEnd)
    Function = Block = 0;
}

static std::shared_ptr<const std::vector<uint32_t>> swapped(Words All) {
  std::vector<uint32_t> Native(All.Size);
  for (size_t At = 0; At < All.Size; ++At)
    Native[At] = byteSwapped(All[At]);
  return std::make_shared<const std::vector<uint32_t>>(std::move(Native));
}

static Diagnostic badWordCount(const Index &M, size_t At) {
  const Tables &T = M.tables();
  const InstructionRow *Row = findInstruction(T, 0, M.All[At] & 0xFFFF);
  const char *Name = T.Strings + (Row ? Row->Name : 0);
  const uint32_t Size = M.All[At] >> 16;
  if (Size == 0)
    return unreadable("module.word-count", "its word count is 0", At, Name);
  return unreadable("module.truncated",
                    "its word count is " + std::to_string(Size) +
                        ", but the module ends after " +
                        std::to_string(M.All.Size - At),
                    At, Name);
}

/// Gives \p M the entries of its \p Count instructions.
[[gnu::noinline]] static void addEntries(Index &M, size_t Count) {
  const Words All = M.All;
  SmallVector<uint32_t> Selectors;
  FormFinder Forms(M);
  bool IsUsual = true;
  Ref Function = 0;
  Ref Block = 0;
  size_t At = HeaderWords;
  Entry *Next = M.Entries.extend(Count);
  for (Ref Self = 1; Self <= Count; ++Self) {
    const Entry &Shape = Forms.shapeAt(All, At, Self);
    Entry &E = *new (Next++) Entry(Shape);
    E.First = static_cast<uint32_t>(At + Shape.Leading);
    E.Function = Function;
    E.Block = Block;
    IsUsual &= define(M, E, All, Self);
    if (Shape.Role != Hook::None || Shape.Row < 0) {
      M.Facts.note(M.tables(), M.row(Self), M.words(Self));
      place(E, Self, Function, Block);
      if (Shape.Role == Hook::Switch && Shape.Count > 0)
        Selectors.push_back(All[At + 1]);
    }
    At += All[At] >> 16;
  }
  M.HasUsualResults = IsUsual;
  for (uint32_t Id : Selectors)
    M.Facts.noteValue(Id, M.typeId(M.Definitions.get(Id)));
}

Result<Module, Diagnostic> Module::read(const void *Data, size_t Size,
                                        const Dialect &Code) {
  Words All{static_cast<const unsigned char *>(Data), Size / 4};
  const auto Native =
      All.Size > 0 && All[0] == byteSwapped(Magic) ? swapped(All) : nullptr;
  if (Native)
    All = wordsOf(*Native);
  if (std::optional<Diagnostic> Fault = checkHeader(All, Size))
    return *Fault;

  const size_t DenseIds = std::min<size_t>(All[3], All.Size);
  Index M(Code, DenseIds, std::min<size_t>(DenseIds, 4096));
  M.All = All;
  M.Swapped = Native;
  size_t Count = 0;
  for (size_t At = HeaderWords; At < All.Size; At += All[At] >> 16, ++Count)
    if (All[At] >> 16 == 0 || All[At] >> 16 > All.Size - At)
      return badWordCount(M, At);
  M.Definitions.reserve();
  M.Facts.ignoreValues();
  addEntries(M, Count);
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
    if (Views.size() < E.size())
      Views.resize(E.size());
    ViewCollector Collected{{}, Views.data(), E.First};
    if (E.Form != OperandForm::Unknown && E.Form != OperandForm::LongLiteral) {
      const Words All = Contents.All;
      const uint32_t Key = Collected.Offset + E.LeadingIds;
      const bool EndsInIds = E.Form == OperandForm::KeyAndIds;
      for (uint32_t At = Collected.Offset, End = E.First + E.Count; At < End;
           ++At)
        *Collected.Next++ = {At < Key || (EndsInIds && At > Key)
                                 ? Operand::Id
                                 : Operand::Literal,
                             At, 1, All[At]};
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
  if (Contents.Swapped)
    std::transform(Out.begin(), Out.end(), Out.begin(), byteSwapped);
  return Out;
}

} // namespace opsmith::spirv
