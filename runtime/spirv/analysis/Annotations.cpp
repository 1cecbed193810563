//===- Annotations.cpp - What instructions say about other ids ------------===//

#include "spirv/analysis/Annotations.h"

#include "spirv/analysis/Graph.h"
#include "spirv/binary/Lookup.h"

#include <numeric>
#include <tuple>

namespace opsmith::spirv::detail {

// A counting sort by target, which leaves each target's own in their order.
Annotations::Annotations(const Index &M, Span<Annotation> Given)
    : Slots(M.Entries.size()), TargetStart(1, 0) {
  for (const Annotation &A : Given) {
    if (!Slots.get(A.Target)) {
      Slots.set(A.Target, static_cast<uint32_t>(TargetStart.size()));
      TargetStart.push_back(0);
    }
    ++TargetStart[Slots.get(A.Target) - 1];
    MayHave[A.Kind % MayHave.size()] = true;
  }
  std::partial_sum(TargetStart.begin(), TargetStart.end(), TargetStart.begin());
  Annotation *const All = Sorted.extend(Given.size());
  for (size_t At = Given.size(); At-- > 0;)
    All[--TargetStart[Slots.get(Given[At].Target) - 1]] = Given[At];

  InOrder.reserve(Given.size());
  auto SortBy = [&](size_t Slot, auto KeyOf) {
    auto IsBefore = [&](auto &L, auto &R) { return KeyOf(L) < KeyOf(R); };
    Annotation *From = All + TargetStart[Slot];
    if (Annotation *To = All + TargetStart[Slot + 1];
        !std::is_sorted(From, To, IsBefore))
      std::sort(From, To, IsBefore);
  };
  for (size_t Slot = 0; Slot + 1 < TargetStart.size(); ++Slot) {
    SortBy(Slot, [](auto &A) { return std::tie(A.Member, A.Inst); });
    for (size_t At = TargetStart[Slot]; At < TargetStart[Slot + 1]; ++At)
      InOrder.push_back(All[At].Inst);
    SortBy(Slot, [](auto &A) { return std::tie(A.Member, A.Kind, A.Inst); });
  }
}

Span<Annotation> Annotations::onTarget(Ref Target) const {
  const uint32_t Slot = Target ? Slots.get(Target) : 0;
  if (!Slot)
    return {Sorted.begin(), 0};
  return {Sorted.begin() + TargetStart[Slot - 1],
          TargetStart[Slot] - TargetStart[Slot - 1]};
}

Span<Ref> Annotations::on(Ref Target, int64_t Member) const {
  const Span<Annotation> Own = onTarget(Target);
  const Annotation *From =
      std::partition_point(Own.begin(), Own.end(), [&](const Annotation &A) {
        return A.Member < Member;
      });
  const Annotation *To = std::partition_point(
      From, Own.end(), [&](const Annotation &A) { return A.Member == Member; });
  return {InOrder.begin() + (From - Sorted.begin()),
          static_cast<size_t>(To - From)};
}

Ref Annotations::search(Ref Target, int64_t Member, uint32_t Kind) const {
  const Span<Annotation> Own = onTarget(Target);
  const Annotation *Found =
      std::partition_point(Own.begin(), Own.end(), [&](const Annotation &A) {
        return std::tie(A.Member, A.Kind) < std::tie(Member, Kind);
      });
  return Found != Own.end() && Found->Member == Member && Found->Kind == Kind
             ? Found->Inst
             : 0;
}

Span<Ref> Annotations::listKind(uint32_t Kind) const {
  for (const auto &[Listed, Run] : KindRuns)
    if (Listed == Kind)
      return Span<Ref>(ByKind)[Run];
  // With room for all, the lists that were given out stay where they are.
  ByKind.reserve(Sorted.size());
  const size_t Start = ByKind.size();
  for (const Annotation &A : Sorted)
    if (A.Kind == Kind)
      ByKind.push_back(A.Inst);
  if (!std::is_sorted(ByKind.begin() + Start, ByKind.end()))
    std::sort(ByKind.begin() + Start, ByKind.end());
  const Range Run{static_cast<uint32_t>(Start),
                  static_cast<uint32_t>(ByKind.size() - Start)};
  KindRuns.push_back({Kind, Run});
  return Span<Ref>(ByKind)[Run];
}

/// Reads a target, then a member if there are three operands, then a kind.
static Annotation readAnnotation(const Index &M, Ref Inst) {
  const bool IsOnMember = M.row(Inst)->Operands.Count == 3;
  return {M.definition(Inst, 0),
          IsOnMember ? int64_t{M.operand(Inst, 1)} : NoMember,
          M.operand(Inst, IsOnMember ? 2 : 1), Inst};
}

Annotations findModes(const Index &M, const Listing &Listed) {
  SmallVector<Annotation> Found;
  for (Ref Inst : Listed.withRole(Hook::ExecutionMode))
    if (M.operandCount(Inst) >= 2)
      Found.push_back(readAnnotation(M, Inst));
  return {M, Found};
}

Annotations findNames(const Index &M, const Listing &Listed) {
  SmallVector<Annotation> Found;
  for (Ref Inst : Listed.inSection(Section::Names))
    Found.push_back(readAnnotation(M, Inst));
  return {M, Found};
}

static Category lastCategory(const Index &M, Ref Inst) {
  const Tables &T = M.tables();
  const Span<OperandRow> Operands = T.Operands[M.row(Inst)->Operands];
  return Operands.size() ? T.Kinds[Operands[Operands.size() - 1].Kind].Is
                         : Category::Result;
}

static bool isAnnotation(const Index &M, Ref Inst) {
  return M.row(Inst) && M.row(Inst)->Home == Section::Annotations;
}

/// Whether the decoration that \p Inst ends with has a string as its first
/// parameter.
static bool statesString(const Index &M, Ref Inst) {
  const Tables &T = M.tables();
  const Span<OperandRow> Operands = T.Operands[M.row(Inst)->Operands];
  const size_t Last = Operands.size() - 1;
  const EnumerantRow *Row =
      findEnumerant(T, T.Kinds[Operands[Last].Kind], M.operand(Inst, Last));
  return Row && Row->Params.Count &&
         T.Kinds[T.Operands[Row->Params.First].Kind].Is == Category::String;
}

static bool statesDecoration(const Index &M, Ref Inst) {
  return isAnnotation(M, Inst) &&
         lastCategory(M, Inst) == Category::ValueEnum &&
         M.operandCount(Inst) >= M.row(Inst)->Operands.Count &&
         (M.Entries[Inst].Role != Hook::DecorateString ||
          statesString(M, Inst));
}

static bool isDecorationGroup(const Index &M, Ref Inst) {
  return isAnnotation(M, Inst) && M.row(Inst)->Operands.Count == 0;
}

static SmallVector<Annotation> statedIn(const Index &M, Span<Ref> Section) {
  SmallVector<Annotation> Found;
  Found.reserve(Section.size());
  for (Ref Inst : Section)
    if (statesDecoration(M, Inst))
      Found.push_back(readAnnotation(M, Inst));
  return Found;
}

static SmallVector<Annotation> appliedIn(const Index &M, Span<Ref> Section) {
  SmallVector<Annotation> Found;
  for (Ref Inst : Section) {
    const bool HasMembers = lastCategory(M, Inst) == Category::Pair;
    if (!HasMembers && M.Entries[Inst].Role != Hook::GroupDecorate)
      continue;
    const Ref Group = M.definition(Inst, 0);
    if (!isDecorationGroup(M, Group))
      continue;
    for (unsigned At = 1; At < M.operandCount(Inst); At += HasMembers ? 2 : 1)
      if (const Ref Target = M.definition(Inst, At);
          Target && !isDecorationGroup(M, Target))
        Found.push_back(
            {Target, HasMembers ? int64_t{M.operand(Inst, At + 1)} : NoMember,
             0, Group});
  }
  return Found;
}

Decorations::Decorations(const Index &M, const Listing &Listed)
    : Decorations(M, Listed.inSection(Section::Annotations)) {}

Decorations::Decorations(const Index &M, Span<Ref> Section)
    : M(M), Direct(M, statedIn(M, Section)), Applied(M, appliedIn(M, Section)) {
  if (Applied.empty())
    return;
  SmallVector<std::pair<std::pair<Ref, Ref>, int64_t>> ByGroup;
  for (const Annotation &A : appliedIn(M, Section))
    ByGroup.push_back({{A.Inst, A.Target}, A.Member});
  makeSet(ByGroup);
  for (const auto &[Both, Member] : ByGroup) {
    if (Targets.empty() || GroupTargets.back() != Both) {
      GroupTargets.push_back(Both);
      Targets.push_back(Both.second);
      MemberStart.push_back(static_cast<uint32_t>(Members.size()));
    }
    Members.push_back(Member);
  }
  MemberStart.push_back(static_cast<uint32_t>(Members.size()));
}

Ref Decorations::search(Ref Target, int64_t Member, uint32_t Kind) const {
  if (const Ref Own = Direct.first(Target, Member, Kind);
      Own || Applied.empty())
    return Own;
  for (Ref Group : Applied.on(Target, Member))
    if (const Ref Shared = Direct.first(Group, NoMember, Kind))
      return Shared;
  return 0;
}

Span<Ref> Decorations::on(Ref Target, int64_t Member,
                          ScratchList &Scratch) const {
  const Span<Ref> Own = Direct.on(Target, Member);
  const Span<Ref> Groups = Applied.on(Target, Member);
  if (Groups.size() == 0)
    return Own;
  Scratch.append(Own);
  for (size_t I = 0; I < Groups.size(); ++I) {
    // A third application shows nothing that the second does not.
    if (I >= 2 && Groups[I] == Groups[I - 2])
      continue;
    Scratch.append(Direct.on(Groups[I], NoMember));
  }
  return Scratch;
}

Span<Ref> Decorations::targets(Ref Decoration, Ref &Only) const {
  Only = statesDecoration(M, Decoration) ? M.definition(Decoration, 0) : 0;
  if (!isDecorationGroup(M, Only))
    return {&Only, Only ? 1U : 0U};
  auto Start = [&](Ref Group) {
    return static_cast<size_t>(std::lower_bound(GroupTargets.begin(),
                                                GroupTargets.end(),
                                                std::pair(Group, Ref{0})) -
                               GroupTargets.begin());
  };
  return {Targets.begin() + Start(Only), Start(Only + 1) - Start(Only)};
}

Span<int64_t> Decorations::members(Ref Decoration, Ref Target,
                                   int64_t &Only) const {
  if (!Target || !statesDecoration(M, Decoration))
    return {&Only, 0};
  const Annotation Stated = readAnnotation(M, Decoration);
  Only = Stated.Member;
  if (!isDecorationGroup(M, Stated.Target))
    return {&Only, Stated.Target == Target ? 1U : 0U};
  const std::pair Key(Stated.Target, Target);
  const auto *const Found =
      std::lower_bound(GroupTargets.begin(), GroupTargets.end(), Key);
  if (Found == GroupTargets.end() || *Found != Key)
    return {&Only, 0};
  const uint32_t *Start = MemberStart.begin() + (Found - GroupTargets.begin());
  return {Members.begin() + Start[0], Start[1] - Start[0]};
}

} // namespace opsmith::spirv::detail
