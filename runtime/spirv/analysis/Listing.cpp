//===- Listing.cpp - A module's instructions, by opcode and by role -------===//

#include "opsmith/spirv/detail/Listing.h"

#include <numeric>
#include <utility>

namespace opsmith::spirv::detail {

Listing::Listing(const Index &M)
    : M(M), Rows(M.tables().Instructions.size() + 1), Next(M.Entries.size()) {
  std::vector<std::pair<Ref, Hook>> Hooked;
  Hooked.reserve(end() / 4 + 16);
  UsedRows.reserve(64);
  for (Ref Inst = end() - 1; Inst > 0; --Inst) {
    const Entry &E = M.Entries[Inst];
    Chain &Own = Rows[E.Row + 1];
    if (Own.Count++ == 0 && E.Row >= 0) {
      UsedRows.push_back(E.Row);
      Seen[E.Opcode % Seen.size()] = true;
    }
    Next[Inst] = std::exchange(Own.First, Inst);
    if (E.Role != Hook::None)
      Hooked.emplace_back(Inst, E.Role);
  }
  for (const auto &[Inst, Role] : Hooked)
    ++RoleStart[static_cast<size_t>(Role)];
  std::partial_sum(RoleStart.begin(), RoleStart.end(), RoleStart.begin());
  ByRole.resize(Hooked.size());
  for (const auto &[Inst, Role] : Hooked)
    ByRole[--RoleStart[static_cast<size_t>(Role)]] = Inst;
}

Ref Listing::firstOfSeen(uint32_t Opcode) const {
  const int Row = M.tables().FindInstruction(0, Opcode);
  return Row < 0 ? 0 : Rows[Row + 1].First;
}

std::vector<Ref> Listing::inSection(Section Home) const {
  std::vector<Ref> Found;
  for (int32_t Row : UsedRows)
    if (M.tables().Instructions[Row].Home == Home)
      for (Ref Inst = Rows[Row + 1].First; Inst; Inst = Next[Inst])
        Found.push_back(Inst);
  std::sort(Found.begin(), Found.end());
  return Found;
}

} // namespace opsmith::spirv::detail
