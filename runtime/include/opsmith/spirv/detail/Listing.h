//===- Listing.h - A module's instructions, by opcode and by role ---------===//

#ifndef OPSMITH_SPIRV_DETAIL_LISTING_H
#define OPSMITH_SPIRV_DETAIL_LISTING_H

#include "opsmith/spirv/detail/Index.h"

#include <array>

namespace opsmith::spirv::detail {

/// Lists the instructions that a module has at construction, in their order.
class Listing {
public:
  explicit Listing(const Index &M);

  /// One more than the number of the last instruction.
  Ref end() const { return static_cast<Ref>(Next.size()); }

  /// The first instruction of a core opcode, and the next of the same; or 0.
  /// @{
  Ref first(uint32_t Opcode) const {
    return Seen[Opcode % Seen.size()] ? firstOfSeen(Opcode) : 0;
  }
  Ref next(Ref Inst) const { return Next[Inst]; }
  /// @}

  /// Row -1 is that of all unknown opcodes.
  Ref firstOfRow(int32_t Row) const { return Rows[Row + 1].First; }
  /// How many instructions have that row.
  uint32_t count(int32_t Row) const { return Rows[Row + 1].Count; }
  /// The rows that the module has, without that of unknown opcodes.
  const std::vector<int32_t> &rows() const { return UsedRows; }

  Span<Ref> withRole(Hook Role) const {
    const auto At = static_cast<size_t>(Role);
    return {ByRole.data() + RoleStart[At], RoleStart[At + 1] - RoleStart[At]};
  }
  std::vector<Ref> inSection(Section Home) const;

private:
  struct Chain {
    Ref First = 0;
    uint32_t Count = 0;
  };

  Ref firstOfSeen(uint32_t Opcode) const;

  const Index &M;
  /// By an opcode's low bits, so that most absent ones need no search.
  std::array<bool, 1024> Seen{};
  std::vector<Chain> Rows; ///< The first is for unknown opcodes.
  std::vector<int32_t> UsedRows;
  std::vector<Ref> Next;
  std::vector<Ref> ByRole;
  std::array<uint32_t, HookCount + 1> RoleStart{};
};

} // namespace opsmith::spirv::detail

#endif
