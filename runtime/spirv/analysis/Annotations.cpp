//===- Annotations.cpp - What instructions say about other ids ------------===//

#include "spirv/analysis/Annotations.h"

#include "spirv/analysis/Graph.h"
#include "spirv/binary/Lookup.h"

#include <tuple>

namespace opsmith::spirv::detail {

Annotations::Annotations(const Index &M, std::vector<Annotation> Given)
    : Sorted(std::move(Given)), Slots(M.Entries.size()) {
  std::vector<uint64_t> Keys;
  Keys.reserve(Sorted.size());
  for (const Annotation &A : Sorted)
    Keys.push_back(uint64_t{A.Kind} << 32 | A.Inst);
  std::sort(Keys.begin(), Keys.end());
  Kinds.reserve(Sorted.size());
  ByKind.reserve(Sorted.size());
  InOrder.reserve(Sorted.size());
  for (const uint64_t Key : Keys) {
    Kinds.push_back(static_cast<uint32_t>(Key >> 32));
    ByKind.push_back(static_cast<Ref>(Key));
  }
  std::sort(Sorted.begin(), Sorted.end(),
            [](const Annotation &L, const Annotation &R) {
              return std::tie(L.Target, L.Member, L.Kind, L.Inst) <
                     std::tie(R.Target, R.Member, R.Kind, R.Inst);
            });
  for (size_t At = 0, Run = 0; At < Sorted.size(); ++At) {
    const Annotation &A = Sorted[At];
    if (!Slots.get(A.Target)) {
      TargetStart.push_back(static_cast<uint32_t>(At));
      Slots.set(A.Target, static_cast<uint32_t>(TargetStart.size()));
    }
    InOrder.push_back(A.Inst);
    if (At + 1 == Sorted.size() || Sorted[At + 1].Target != A.Target ||
        Sorted[At + 1].Member != A.Member)
      std::sort(InOrder.data() + std::exchange(Run, At + 1),
                InOrder.data() + At + 1);
  }
  TargetStart.push_back(static_cast<uint32_t>(InOrder.size()));
}

Span<Annotation> Annotations::onTarget(Ref Target) const {
  const uint32_t Slot = Target ? Slots.get(Target) : 0;
  if (!Slot)
    return {Sorted.data(), 0};
  return {Sorted.data() + TargetStart[Slot - 1],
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
  return {InOrder.data() + (From - Sorted.data()),
          static_cast<size_t>(To - From)};
}

Ref Annotations::first(Ref Target, int64_t Member, uint32_t Kind) const {
  const Span<Annotation> Own = onTarget(Target);
  const Annotation *Found =
      std::partition_point(Own.begin(), Own.end(), [&](const Annotation &A) {
        return std::tie(A.Member, A.Kind) < std::tie(Member, Kind);
      });
  return Found != Own.end() && Found->Member == Member && Found->Kind == Kind
             ? Found->Inst
             : 0;
}

Span<Ref> Annotations::ofKind(uint32_t Kind) const {
  const auto [From, To] = std::equal_range(Kinds.begin(), Kinds.end(), Kind);
  return {ByKind.data() + (From - Kinds.begin()),
          static_cast<size_t>(To - From)};
}

/// Reads a target, then a member if there are three operands, then a kind.
static Annotation readAnnotation(const Index &M, Ref Inst) {
  const bool IsOnMember = M.row(Inst)->Operands.Count == 3;
  return {M.definition(Inst, 0),
          IsOnMember ? int64_t{M.operand(Inst, 1)} : NoMember,
          M.operand(Inst, IsOnMember ? 2 : 1), Inst};
}

Annotations findModes(const Index &M, const Listing &Listed) {
  std::vector<Annotation> Found;
  for (Ref Inst : Listed.withRole(Hook::ExecutionMode))
    if (M.operandCount(Inst) >= 2)
      Found.push_back(readAnnotation(M, Inst));
  return {M, std::move(Found)};
}

Annotations findNames(const Index &M, const Listing &Listed) {
  std::vector<Annotation> Found;
  for (Ref Inst : Listed.inSection(Section::Names))
    Found.push_back(readAnnotation(M, Inst));
  return {M, std::move(Found)};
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

static std::vector<Annotation> statedIn(const Index &M,
                                        const std::vector<Ref> &Section) {
  std::vector<Annotation> Found;
  Found.reserve(Section.size());
  for (Ref Inst : Section)
    if (statesDecoration(M, Inst))
      Found.push_back(readAnnotation(M, Inst));
  return Found;
}

static std::vector<Annotation> appliedIn(const Index &M,
                                         const std::vector<Ref> &Section) {
  std::vector<Annotation> Found;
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

Decorations::Decorations(const Index &M, const std::vector<Ref> &Section)
    : M(M), Direct(M, statedIn(M, Section)), Applied(M, appliedIn(M, Section)) {
  if (Applied.empty())
    return;
  std::vector<std::tuple<Ref, Ref, int64_t>> ByGroup;
  for (const Annotation &A : appliedIn(M, Section))
    ByGroup.emplace_back(A.Inst, A.Target, A.Member);
  makeSet(ByGroup);
  for (const auto &[Group, Target, Member] : ByGroup) {
    if (Targets.empty() || GroupTargets.back() != std::pair(Group, Target)) {
      GroupTargets.emplace_back(Group, Target);
      Targets.push_back(Target);
      MemberStart.push_back(static_cast<uint32_t>(Members.size()));
    }
    Members.push_back(Member);
  }
  MemberStart.push_back(static_cast<uint32_t>(Members.size()));
}

Ref Decorations::first(Ref Target, int64_t Member, uint32_t Kind) const {
  if (const Ref Own = Direct.first(Target, Member, Kind);
      Own || Applied.empty())
    return Own;
  for (Ref Group : Applied.on(Target, Member))
    if (const Ref Shared = Direct.first(Group, NoMember, Kind))
      return Shared;
  return 0;
}

Span<Ref> Decorations::on(Ref Target, int64_t Member,
                          std::vector<Ref> &Scratch) const {
  const Span<Ref> Own = Direct.on(Target, Member);
  const Span<Ref> Groups = Applied.on(Target, Member);
  if (Groups.size() == 0)
    return Own;
  Scratch.assign(Own.begin(), Own.end());
  for (size_t I = 0; I < Groups.size(); ++I) {
    // A third application shows nothing that the second does not.
    if (I >= 2 && Groups[I] == Groups[I - 2])
      continue;
    const Span<Ref> Shared = Direct.on(Groups[I], NoMember);
    Scratch.insert(Scratch.end(), Shared.begin(), Shared.end());
  }
  return spanOf(Scratch);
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
  return {Targets.data() + Start(Only), Start(Only + 1) - Start(Only)};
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
  const auto Found =
      std::lower_bound(GroupTargets.begin(), GroupTargets.end(), Key);
  if (Found == GroupTargets.end() || *Found != Key)
    return {&Only, 0};
  const uint32_t *Start = MemberStart.data() + (Found - GroupTargets.begin());
  return {Members.data() + Start[0], Start[1] - Start[0]};
}

} // namespace opsmith::spirv::detail
