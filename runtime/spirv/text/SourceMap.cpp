//===- SourceMap.cpp - The shader's line behind an instruction ------------===//

#include "spirv/text/SourceMap.h"

#include "spirv/binary/Lookup.h"

#include <charconv>

namespace opsmith::spirv::detail {

uint32_t SourceMap::wordOf(uint32_t Id, size_t Word) const {
  const Words Own = M.words(M.Definitions.get(Id));
  return Word < Own.Size ? Own[Word] : 0;
}

void SourceMap::embed(uint32_t File, std::string Text) {
  LastFile = File;
  if (!Text.empty())
    Files[File].Text = std::move(Text);
}

void SourceMap::readCore(Ref Inst, Hook Role) {
  const Words Own = M.words(Inst);
  if (Role == Hook::Line && Own.Size > 3)
    Marks.push_back({Inst, Own[1], Own[2], Own[3]});
  else if (Role == Hook::NoLine)
    Marks.push_back({Inst, 0, 0, 0});
  else if (Role == Hook::Source && Own.Size > 3)
    embed(Own[3], Own.string(4));
  else if (Role == Hook::SourceContinued)
    Files[LastFile].Text += Own.string(1);
}

void SourceMap::readExtended(Ref Inst) {
  constexpr size_t FirstOperand = 5;
  constexpr size_t ConstantValue = 3;
  const Words Own = M.words(Inst);
  if (Own.Size < FirstOperand || M.Facts[Own[3]].Is != IdFact::KnownSet)
    return;
  const InstructionRow *Row =
      findInstruction(M.tables(), M.Facts[Own[3]].Number, Own[4]);
  const Hook Role = Row ? Row->Role : Hook::None;
  auto Operand = [&](size_t Number) {
    return FirstOperand + Number < Own.Size ? Own[FirstOperand + Number] : 0;
  };
  if (Role == Hook::Line)
    Marks.push_back({Inst, wordOf(Operand(0), FirstOperand),
                     wordOf(Operand(1), ConstantValue),
                     wordOf(Operand(3), ConstantValue)});
  else if (Role == Hook::NoLine)
    Marks.push_back({Inst, 0, 0, 0});
  else if (Role == Hook::Source && !Files.count(Operand(0)))
    embed(Operand(0), stringOf(Operand(1)));
  else if (Role == Hook::SourceContinued &&
           Files[LastFile].Text.size() < M.All.Size * 4)
    Files[LastFile].Text += stringOf(Operand(0));
}

SourceMap::SourceMap(const Index &M) : M(M) {
  for (Ref Inst = 1; Inst < M.Entries.size(); ++Inst) {
    const InstructionRow *Row = M.row(Inst);
    if (Row && Row->Role == Hook::Extended)
      readExtended(Inst);
    else if (Row && !(Row->Flags & HasResult))
      readCore(Inst, Row->Role);
  }
}

static std::map<uint32_t, std::string_view> numberLines(std::string_view Text) {
  constexpr std::string_view Directive = "#line ";
  std::map<uint32_t, std::string_view> Lines;
  for (uint32_t Number = 1; !Text.empty();) {
    std::string_view Line = Text.substr(0, Text.find('\n'));
    Text.remove_prefix(std::min(Text.size(), Line.size() + 1));
    Line.remove_suffix(!Line.empty() && Line.back() == '\r');
    Lines[Number++] = Line;
    if (Line.substr(0, Directive.size()) == Directive)
      std::from_chars(Line.data() + Directive.size(), Line.data() + Line.size(),
                      Number);
  }
  return Lines;
}

std::optional<SourcePlace> SourceMap::placeOf(Ref Inst) {
  const auto After =
      std::partition_point(Marks.begin(), Marks.end(),
                           [&](const Mark &K) { return K.Start < Inst; });
  if (After == Marks.begin() || !After[-1].File)
    return std::nullopt;
  const Mark &Found = After[-1];
  // A line lasts to the end of its block. One just before a label is that of
  // the block that follows.
  const Ref Next = Found.Start + 1;
  if (M.Entries[Next].Block != M.Entries[Inst].Block)
    return std::nullopt;
  Source &File = Files[Found.File];
  if (File.Lines.empty())
    File.Lines = numberLines(File.Text);
  const auto Line = File.Lines.find(Found.Line);
  constexpr size_t Room = 400;
  return SourcePlace{stringOf(Found.File), Found.Line, Found.Column,
                     std::string(Line == File.Lines.end()
                                     ? ""
                                     : Line->second.substr(0, Room))};
}

} // namespace opsmith::spirv::detail
