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
  Ref end() const { return End; }

  Span<Ref> withOpcode(uint32_t Opcode) const {
    if (Opcode < ByOpcode.size())
      return at(ByOpcode[Opcode]);
    return MayHave[Opcode % MayHave.size()] ? withHighOpcode(Opcode)
                                            : Span<Ref>();
  }
  /// All of them, with those of each row together.
  Span<Ref> byRow() const { return at({0, End - 1}); }
  /// Row -1 is that of all unknown opcodes.
  Span<Ref> withRow(int32_t Row) const { return at(Runs[RunOf[Row + 1]]); }
  Span<Ref> withRole(Hook Role) const {
    const Range Run = ByRole[static_cast<size_t>(Role)];
    return Run.First < End ? at(Run)
                           : Span<Ref>(Merged)[{Run.First - End, Run.Count}];
  }
  SmallVector<Ref, 64> inSection(Section Home) const;

  /// The rows that the module has, without that of unknown opcodes, and the
  /// first instruction of each.
  /// @{
  Span<int32_t> rows() const { return UsedRows; }
  Span<Ref> firsts() const { return Firsts; }
  /// @}

private:
  Span<Ref> at(Range Run) const {
    return {Sorted.begin() + Run.First, Run.Count};
  }
  Span<Ref> withHighOpcode(uint32_t Opcode) const;
  void addRole(Hook Role, Range Run);

  const Index &M;
  Ref End;
  /// The instructions by row.
  SmallVector<Ref, 512> Sorted;
  /// Those of each role that has several rows. Its runs count from `End`.
  SmallVector<Ref> Merged;
  /// For each row, its place in `Runs`, whose first is empty.
  SmallVector<uint16_t, 2048> RunOf;
  SmallVector<Range, 64> Runs;
  SmallVector<int32_t, 64> UsedRows;
  SmallVector<Ref, 64> Firsts;
  std::array<Range, HookCount> ByRole{};
  /// The opcodes of extensions are high and sparse. Their low bits show most of
  /// those that are absent.
  /// @{
  std::array<Range, 448> ByOpcode{};
  std::array<bool, 256> MayHave{};
  /// @}
};

} // namespace opsmith::spirv::detail

#endif
