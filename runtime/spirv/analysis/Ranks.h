//===- Ranks.h - The places of some instructions among themselves ---------===//

#ifndef OPSMITH_RUNTIME_SPIRV_RANKS_H
#define OPSMITH_RUNTIME_SPIRV_RANKS_H

#include "opsmith/spirv/detail/Index.h"

#include <numeric>

namespace opsmith::spirv::detail {

/// Numbers a module's labels or its functions, from 1. An array with an element
/// for each instruction would not stay in the cache; this has one for several.
class Ranks {
public:
  /// \p Members rise, and are below \p End.
  Ranks(Span<Ref> Members, Ref End) : End(End), Before(End / Stride + 2) {
    Sorted.reserve(Members.size() + 1);
    Sorted.append(Members);
    Sorted.push_back(UINT32_MAX);
    for (const Ref Member : Members)
      ++Before[Member / Stride + 1];
    std::partial_sum(Before.begin(), Before.end(), Before.begin());
  }

  Span<Ref> members() const { return {Sorted.begin(), Sorted.size() - 1}; }
  /// How many members come before \p Inst.
  uint32_t before(Ref Inst) const {
    uint32_t Count = Before[std::min(Inst, End) / Stride];
    while (Sorted[Count] < Inst)
      ++Count;
    return Count;
  }
  /// 0 for what is no member.
  uint32_t of(Ref Inst) const {
    const uint32_t Count = before(Inst);
    return Sorted[Count] == Inst ? Count + 1 : 0;
  }

private:
  static constexpr Ref Stride = 8;
  Ref End;
  SmallVector<uint32_t, 64> Before;
  SmallVector<Ref> Sorted;
};

} // namespace opsmith::spirv::detail

#endif
