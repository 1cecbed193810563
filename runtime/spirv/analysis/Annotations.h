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
  Annotations(const Index &M, std::vector<Annotation> Given);

  bool empty() const { return Sorted.empty(); }
  Span<Ref> on(Ref Target, int64_t Member) const;
  /// 0 if there is none.
  Ref first(Ref Target, int64_t Member, uint32_t Kind) const;
  Span<Ref> ofKind(uint32_t Kind) const;

private:
  Span<Annotation> onTarget(Ref Target) const;

  /// By target, member and kind.
  std::vector<Annotation> Sorted;
  /// The same, but by target and member alone.
  std::vector<Ref> InOrder;
  /// For a target, its place in `TargetStart`, from 1.
  IdMap<uint32_t> Slots;
  std::vector<uint32_t> TargetStart;
  std::vector<uint32_t> Kinds;
  std::vector<Ref> ByKind;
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
  Ref first(Ref Target, int64_t Member, uint32_t Kind) const;
  Span<Ref> on(Ref Target, int64_t Member, std::vector<Ref> &Scratch) const;
  Span<Ref> targets(Ref Decoration, Ref &Only) const;
  Span<int64_t> members(Ref Decoration, Ref Target, int64_t &Only) const;

private:
  Decorations(const Index &M, const std::vector<Ref> &Section);

  const Index &M;
  Annotations Direct;
  /// The `Inst` of each is a group.
  Annotations Applied;
  /// Each group with each of its targets, sorted; and the targets alone.
  std::vector<std::pair<Ref, Ref>> GroupTargets;
  std::vector<Ref> Targets;
  /// For each of those, where its members start.
  std::vector<uint32_t> MemberStart;
  std::vector<int64_t> Members;
};

} // namespace opsmith::spirv::detail

#endif
