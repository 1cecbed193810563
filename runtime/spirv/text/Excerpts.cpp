//===- Excerpts.cpp - What to show of a binary, beside a fault ------------===//

#include "spirv/text/Excerpts.h"

#include "spirv/text/Printable.h"

namespace opsmith::spirv::detail {
namespace {

/// Prints the operands that are near one word, and marks the one that has it.
class OperandMarker : public OperandVisitor {
public:
  OperandMarker(Printer &Out, size_t First, size_t Wanted)
      : Out(Out), Next(First), First(First), Wanted(Wanted) {}

  void id(uint32_t Id, size_t At) {
    print(1, [&] { Out.id(Id, At); });
  }
  void word(const KindRow *Kind, uint32_t Value) {
    print(1, [&] { Out.word(Kind, Value); });
  }
  void string(Words Value) {
    print(Value.Size, [&] {
      Out.string(Value.slice(0, std::min(Value.Size, Near)));
      Out.Text += Value.Size > Near ? "..." : "";
    });
  }
  void number(IdFact Type, Words Value) {
    print(Value.Size, [&] {
      Out.number(Type, Value.slice(0, std::min(Value.Size, Near)));
    });
  }

  TextRange Marked;

private:
  static constexpr size_t Near = 16;

  template <typename Action> void print(size_t Size, Action Print) {
    const size_t Start = Out.Text.size();
    const bool WasShown = IsShown;
    IsShown = Next < First + Near ||
              (Next < Wanted + Near && Wanted < Next + Size + Near);
    if (IsShown)
      Print();
    else if (WasShown)
      Out.Text += " ...";
    if (Next <= Wanted && Wanted < Next + Size)
      Marked = {Start + 1, Out.Text.size() - Start - 1};
    Next += Size;
  }

  Printer &Out;
  size_t Next;
  size_t First;
  size_t Wanted;
  bool IsShown = true;
};

} // namespace

static DisassembleOptions unindented() {
  DisassembleOptions Options;
  Options.Indent = false;
  return Options;
}

Excerpts::Excerpts(const Index &M) : M(M), Out(M, unindented()), Sources(M) {}

Ref Excerpts::holderOf(size_t Word) const {
  const auto *const After =
      std::partition_point(M.Entries.begin() + 1, M.Entries.end(),
                           [&](const Entry &E) { return E.offset() <= Word; });
  return static_cast<Ref>(After - M.Entries.begin() - 1);
}

Excerpt Excerpts::instructionAt(size_t Word) {
  const Ref Inst = holderOf(Word);
  const Entry &E = M.Entries[Inst];
  if (!Inst)
    return {};
  Out.Text.truncate(0);
  // Its result, or all of it, can only be given as words.
  if (!M.row(Inst) || E.Leading < leadingWords(*M.row(Inst))) {
    Out.raw(Inst);
    constexpr size_t Room = 200;
    return {std::string(Out.Text.from(0).substr(0, Room)), {}};
  }
  Out.opening(Inst, 0);
  OperandMarker Marker(Out, E.First, Word);
  if (const std::string_view Start = Out.Text.from(0);
      Word > E.offset() && Word + 1 == E.First)
    Marker.Marked = {0, Start.find(' ')};
  else if (Word > E.offset() && Word < E.First)
    Marker.Marked = {Start.rfind('%'), Start.size() - Start.rfind('%')};
  Decoder<OperandMarker>(M, Inst, Marker).decode();
  const std::string_view Line = Out.Text.from(0);
  const auto [Offset, Size] = Marker.Marked;
  return {printable(Line),
          {printable(Line.substr(0, Offset)).size(),
           printable(Line.substr(Offset, Size)).size()}};
}

std::vector<std::string> Excerpts::idNames() const {
  std::vector<std::string> Names;
  for (Ref Inst = 1; Inst < M.Entries.size(); ++Inst) {
    const uint32_t Id = M.resultId(Inst);
    // Memory follows the module's size, and not the ids that it claims.
    if (Out.names()[Id].empty() || Id > M.All.Size + 0xFFFF)
      continue;
    Names.resize(std::max<size_t>(Names.size(), Id + 1));
    Names[Id] = Out.names()[Id];
  }
  return Names;
}

} // namespace opsmith::spirv::detail
