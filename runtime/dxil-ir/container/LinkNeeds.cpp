//===- LinkNeeds.cpp - What each function of a library needs of a shader --===//
//
// What a call needs beyond its operation's stages and first shader model is in
// defs/dxil/container/linking.td.
//
//===----------------------------------------------------------------------===//

#include "RuntimeTables.h"
#include "dxil-ir/Flags.h"
#include "dxil-ir/Refs.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace opsmith::dxil::detail {

using NeedsMap = DenseMap<const Function *, LinkNeeds>;

static constexpr uint32_t stageMask(std::initializer_list<Stage> Stages) {
  uint32_t Mask = 0;
  for (const Stage Each : Stages)
    Mask |= 1U << uint32_t(Each);
  return Mask;
}

/// The stages that validator 1.\p Validator knows.
static uint32_t stagesKnownTo(unsigned Validator, const Tables &T) {
  uint32_t Mask = 0;
  for (const FlagRow &Row : T.Stages)
    Mask |= uint32_t(Row.Since <= std::max(Validator, 3U)) << Row.Bit;
  return Mask;
}

static LinkNeeds needsOfCall(const OpRow &Op, const FlagSink &Set,
                             unsigned Validator, const Tables &T) {
  using F = ShaderFlag;
  auto Has = [&](ShaderFlag Flag) {
    return is_contained(make_first_range(Set.Flags), uint32_t(Flag));
  };
  constexpr uint32_t Library = stageMask({Stage::Library});
  constexpr uint32_t Groups =
      stageMask({Stage::Compute, Stage::Mesh, Stage::Amplification});
  LinkNeeds Needs{0, 0, Has(F::LinkTranslates) ? 0 : Op.Since};
  for (const StagesRow &Row : T.StageSets[Op.Stages])
    Needs.Stages = Row.Stages;
  if (Validator < 8 && Has(F::LinkOnceForPixels))
    Needs.Stages &= ~Groups;
  if (Validator < 5) {
    Needs.Stages = Has(F::WaveOps) ? UINT32_MAX : Needs.Stages;
    return Needs;
  }
  if (Has(F::LinkUntranslated))
    Needs.Minor = Op.Since;
  if (Has(F::LinkAtomic64) || (Validator == 6 && Has(F::LinkBinding)))
    Needs.Minor = 6;
  if (Has(F::LinkReorder))
    return {0, Needs.Stages & (Library | stageMask({Stage::RayGeneration})), 9};
  if (Has(F::LinkNode) || Has(F::LinkGroup))
    Needs.Stages &=
        Library | stageMask({Stage::Node}) | (Has(F::LinkNode) ? 0 : Groups);
  return Needs;
}

/// Whether \p To changes.
static bool mergeNeeds(LinkNeeds &To, const LinkNeeds &More) {
  const LinkNeeds Old = To;
  To = {To.Flags | More.Flags, To.Stages & More.Stages,
        std::max(To.Minor, More.Minor)};
  return To.Flags != Old.Flags || To.Stages != Old.Stages ||
         To.Minor != Old.Minor;
}

static void spreadToCallers(NeedsMap &Needs) {
  SetVector<const Function *> Work(from_range, make_first_range(Needs));
  while (!Work.empty()) {
    const Function *Callee = Work.pop_back_val();
    for (const User *By : Callee->users())
      if (const auto *Call = dyn_cast<CallInst>(By);
          Call && mergeNeeds(Needs[Call->getFunction()], Needs.lookup(Callee)))
        Work.insert(Call->getFunction());
  }
}

/// The first shader model with all of the features in \p Flags.
static unsigned modelOfFlags(uint64_t Flags, unsigned Validator) {
  using F = ShaderFlag;
  auto Has = [&](ShaderFlag Flag) { return hasFlag(Flags, Flag); };
  unsigned Minor = Has(F::LowPrecision) && Has(F::Native16) ? 2 : 0;
  for (const auto &Row : tables::FeatureModels)
    if (Has(Row.Feature) && Validator >= Row.Validator)
      Minor = std::max<unsigned>(Minor, Row.Model);
  return Minor;
}

/// What validators since 1.8 add for an entry point.
static void addEntryNeeds(LinkNeeds &Needs, const EntryState &E,
                          const Tables &T) {
  const bool IsMeshing =
      E.Kind == Stage::Mesh || E.Kind == Stage::Amplification;
  const bool Derives = hasFlag(Needs.Flags, ShaderFlag::UsesDerivatives);
  if (Derives && IsMeshing)
    Needs.Flags |= flagMask({ShaderFlag::DerivativesInMeshAndAmpShaders});
  if (E.MinWaveSize || (Derives && (IsMeshing || E.Kind == Stage::Compute)))
    Needs.Minor = std::max(Needs.Minor, E.HasWaveRange ? 8U : 6U);
  auto FirstModelOf = [&](Stage Kind) -> unsigned {
    for (const FlagRow &Row : T.Stages)
      if (Stage(Row.Bit) == Kind && Kind != Stage::Library)
        return Row.Since;
    return 0;
  };
  const unsigned Own = FirstModelOf(E.Kind);
  Needs.Minor = std::max(Needs.Minor,
                         Own || !E.isNode() ? Own : FirstModelOf(Stage::Node));
}

static LinkNeeds ownNeeds(const Function &F, const Program &P, Facts &Known,
                          const CheckerCode &Code) {
  const Tables &T = Code.dialect().Ops;
  LinkNeeds Needs;
  for (const Instruction &I : instructions(F)) {
    const std::optional<uint32_t> Opcode = opcodeOf(&I);
    const OpRow *Op = Opcode ? findOp(T, *Opcode) : nullptr;
    if (!Op || cast<CallInst>(I).arg_size() != Op->Operands.Count + 1)
      continue;
    FlagSink Set;
    Code.CollectFlags(Query(Known, false), Set, refOf(&I), Op->Opcode);
    mergeNeeds(Needs, needsOfCall(*Op, Set, P.Validator, T));
  }
  return Needs;
}

NeedsMap linkNeedsOf(const Program &P, const EntryMap &Entries, Facts &Known,
                     const CheckerCode &Code) {
  const Tables &T = Code.dialect().Ops;
  uint64_t Everywhere = P.Flags & flagMask({ShaderFlag::Native16});
  if (P.Validator >= 5 && P.Validator < 8 && subobjectsNeedTier11(P.M))
    Everywhere |= flagMask({ShaderFlag::RaytracingTier1_1});
  const UsedFlags &Used = flagsOf(Known, Code);
  NeedsMap Needs;
  for (const Function &F : P.M)
    if (!F.isDeclaration()) {
      Needs[&F] = ownNeeds(F, P, Known, Code);
      Needs[&F].Flags = Used.Own.lookup(&F) | Everywhere;
    }
  if (P.Validator >= 8)
    spreadToCallers(Needs);
  for (auto &[F, Own] : Needs) {
    const EntryState *E = Entries.lookup(F);
    Own.Stages &= E && E->Kind != Stage::Library
                      ? 1U << uint32_t(E->Kind) % 32
                      : stagesKnownTo(P.Validator, T);
    if (E && P.Validator >= 8)
      addEntryNeeds(Own, *E, T);
    Own.Minor = std::max(Own.Minor, modelOfFlags(Own.Flags, P.Validator));
  }
  return Needs;
}

} // namespace opsmith::dxil::detail
