//===- Annotations.h - What instructions say about other ids --------------===//

#ifndef OPSMITH_RUNTIME_SPIRV_ANNOTATIONS_H
#define OPSMITH_RUNTIME_SPIRV_ANNOTATIONS_H

#include "opsmith/spirv/detail/Listing.h"

namespace opsmith::spirv::detail {

/// In place of a member's index: the whole target.
inline constexpr int64_t NoMember = -1;

/// A decoration, a mode, a name, or one application of a group.
struct Annotation {
  Ref Target;
  int64_t Member;
  uint32_t Kind;
  Ref Inst;
};

/// Finds annotations by what they are on. Lists are in the module's order.
class Annotations {
public:
  Annotations(const Index &M, Span<Annotation> Given);

  bool empty() const { return Sorted.empty(); }
  Span<Ref> on(Ref Target, int64_t Member) const;
  /// 0 if there is none.
  Ref first(Ref Target, int64_t Member, uint32_t Kind) const {
    return mayHave(Kind) ? search(Target, Member, Kind) : 0;
  }
  Span<Ref> ofKind(uint32_t Kind) const {
    return mayHave(Kind) ? listKind(Kind) : Span<Ref>();
  }
  /// False of most kinds that are absent, as most that rules ask about are.
  bool mayHave(uint32_t Kind) const { return MayHave[Kind % MayHave.size()]; }

private:
  Ref search(Ref Target, int64_t Member, uint32_t Kind) const;
  Span<Ref> listKind(uint32_t Kind) const;
  Span<Annotation> onTarget(Ref Target) const;

  /// Each target's together, by member and kind.
  SmallVector<Annotation> Sorted;
  /// The same, but by target and member alone.
  SmallVector<Ref> InOrder;
  /// For a target, its place in `TargetStart`, from 1.
  IdMap<uint32_t> Slots;
  SmallVector<uint32_t> TargetStart;
  std::array<bool, 256> MayHave{};
  /// The kinds that were asked for, each with its run of `ByKind`.
  mutable SmallVector<std::pair<uint32_t, Range>, 8> KindRuns;
  mutable SmallVector<Ref> ByKind;
};

/// The modes, on the functions that they name.
Annotations findModes(const Index &M, const Listing &Listed);
/// Each OpName and OpMemberName.
Annotations findNames(const Index &M, const Listing &Listed);

/// The decorations. A group is looked through and never copied, since a module
/// can apply many decorations to many targets in few words.
class Decorations {
public:
  Decorations(const Index &M, const Listing &Listed);

  Span<Ref> ofKind(uint32_t Kind) const { return Direct.ofKind(Kind); }
  Ref first(Ref Target, int64_t Member, uint32_t Kind) const {
    return Direct.mayHave(Kind) ? search(Target, Member, Kind) : 0;
  }
  Span<Ref> on(Ref Target, int64_t Member, ScratchList &Scratch) const;
  Span<Ref> targets(Ref Decoration, Ref &Only) const;
  Span<int64_t> members(Ref Decoration, Ref Target, int64_t &Only) const;

private:
  Decorations(const Index &M, Span<Ref> Section);
  Ref search(Ref Target, int64_t Member, uint32_t Kind) const;

  const Index &M;
  Annotations Direct;
  /// The `Inst` of each is a group.
  Annotations Applied;
  /// Each group with each of its targets, sorted; and the targets alone.
  SmallVector<std::pair<Ref, Ref>> GroupTargets;
  SmallVector<Ref> Targets;
  /// For each of those, where its members start.
  SmallVector<uint32_t> MemberStart;
  SmallVector<int64_t> Members;
};

} // namespace opsmith::spirv::detail

#endif
