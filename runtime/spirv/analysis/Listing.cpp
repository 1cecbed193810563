//===- Listing.cpp - A module's instructions, by opcode and by role -------===//

#include "opsmith/spirv/detail/Listing.h"

namespace opsmith::spirv::detail {

// A counting sort. Its second pass reads two bytes for each instruction, where
// the first read the entries.
Listing::Listing(const Index &M)
    : M(M), End(static_cast<Ref>(M.Entries.size())),
      RunOf(M.tables().Instructions.size() + 1), Runs(1) {
  SmallVector<uint16_t, 512> Places;
  uint16_t *const PlaceOf = Places.extend(End);
  const Entry *const Entries = M.Entries.begin();
  uint16_t *const Known = RunOf.begin() + 1;
  SmallVector<Ref, 64> Leaders;
  const size_t Past = End;
  for (size_t Inst = 1; Inst < Past; ++Inst) {
    uint16_t &Place = Known[Entries[Inst].Row];
    if (!Place) {
      Place = static_cast<uint16_t>(Runs.size());
      Runs.push_back({});
      Leaders.push_back(static_cast<Ref>(Inst));
    }
    ++Runs[PlaceOf[Inst] = Place].Count;
  }
  Ref *const All = Sorted.extend(Past - 1);
  uint32_t Filled = 0;
  for (Range &Run : Runs)
    Run.First = Filled += Run.Count;
  for (size_t Inst = Past - 1; Inst > 0; --Inst)
    All[--Runs[PlaceOf[Inst]].First] = static_cast<Ref>(Inst);

  for (const Ref First : Leaders) {
    const Entry &E = Entries[First];
    if (E.Row < 0)
      continue;
    UsedRows.push_back(E.Row);
    Firsts.push_back(First);
    const Range Run = Runs[Known[E.Row]];
    if (E.Opcode < ByOpcode.size())
      ByOpcode[E.Opcode] = Run;
    else
      MayHave[E.Opcode % MayHave.size()] = true;
    if (E.Role != Hook::None)
      addRole(E.Role, Run);
  }
}

void Listing::addRole(Hook Role, Range Run) {
  Range &Own = ByRole[static_cast<size_t>(Role)];
  if (Own.Count == 0) {
    Own = Run;
    return;
  }
  const Range Both{static_cast<uint32_t>(End + Merged.size()),
                   Own.Count + Run.Count};
  Ref *To = Merged.extend(Both.Count);
  const Span<Ref> SoFar = withRole(Role);
  std::merge(SoFar.begin(), SoFar.end(), at(Run).begin(), at(Run).end(), To);
  Own = Both;
}

Span<Ref> Listing::withHighOpcode(uint32_t Opcode) const {
  const int Row = M.tables().FindInstruction(0, Opcode);
  return Row < 0 ? Span<Ref>() : withRow(Row);
}

SmallVector<Ref, 64> Listing::inSection(Section Home) const {
  SmallVector<Ref, 64> Found;
  for (int32_t Row : UsedRows) {
    if (M.tables().Instructions[Row].Home != Home)
      continue;
    SmallVector<Ref, 64> Both;
    const Span<Ref> More = withRow(Row);
    std::merge(Found.begin(), Found.end(), More.begin(), More.end(),
               Both.extend(Found.size() + More.size()));
    Found = std::move(Both);
  }
  return Found;
}

} // namespace opsmith::spirv::detail
