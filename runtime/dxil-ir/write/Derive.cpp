//===- Derive.cpp - The metadata that follows from a module's code --------===//

#include "Steps.h"
#include "dxil-ir/Flags.h"
#include "dxil-ir/container/RuntimeTables.h"

#include "llvm/IR/Constants.h"

using namespace llvm;

namespace opsmith::dxil::detail {

static void markAtomic64(Module &M, ArrayRef<const MDNode *> Used) {
  LLVMContext &Context = M.getContext();
  const SmallPtrSet<const MDNode *, 8> Marked(from_range, Used);
  changeRecords(M, ResourceClass::UAV, [&](MDNode &Record) {
    if (!Marked.contains(&Record))
      return &Record;
    const unsigned Last = Record.getNumOperands() - 1;
    return withOperand(Context, &Record, Last,
                       TagList{nodeAt(&Record, Last)}.with(
                           Context, Atomic64Tag, numberIn(Context, 1)));
  });
}

/// The flags that \p P chooses, and those of \p Used.
static uint64_t flagsToDeclare(const Program &P, uint64_t Used) {
  using F = ShaderFlag;
  uint64_t Chosen = flagMask(
      {F::DisableOptimizations, F::DisableMathRefactoring, F::EarlyDepthStencil,
       F::AllResourcesBound, F::Level9ComparisonFiltering, F::Native16});
  if (P.Validator < 8 && subobjectsNeedTier11(P.M))
    Chosen |= flagMask({F::RaytracingTier1_1});
  const uint64_t Flags = (P.Flags & Chosen) | Used;
  // To let resources alias, a module declares any flags but this one.
  const uint64_t Aliasing = Flags & ~flagMask({F::ResourcesMayNotAlias});
  return P.Flags && !P.has(F::ResourcesMayNotAlias) && Aliasing ? Aliasing
                                                                : Flags;
}

static void setFlags(Module &M, uint64_t Flags) {
  LLVMContext &Context = M.getContext();
  const MDNode *Entry = firstNode(M, "dx.entryPoints");
  const auto Position = unsigned(EntryField::Properties);
  const TagList Old{nodeAt(Entry, Position)};
  setNamed(
      M, "dx.entryPoints",
      withOperand(Context, Entry, Position, Old.withFlags(Context, Flags)));
}

/// A dx.viewIdState that is true of any code: each output may depend on each
/// input, and on the view id if \p HasView.
static void assumeDependences(Module &M, const EntryState &E, bool HasView) {
  std::vector<uint32_t> State;
  auto AddMasks = [&](uint32_t Count, uint32_t Scalars) {
    for (; Count; --Count)
      for (uint32_t Done = 0; Done < Scalars; Done += 32)
        State.push_back(
            maskTrailingOnes<uint32_t>(std::min(Scalars - Done, 32U)));
  };
  // A malformed signature is refused later.
  auto Scalars = [&](SignatureIndex Which, unsigned Stream = 0) {
    return State.emplace_back(4 * uint8_t(E.rowsUsed(Which, Stream)));
  };
  const uint32_t Read = Scalars(Inputs);
  uint32_t Written = 0;
  for (unsigned Stream = 0;
       Stream < (E.Kind == Stage::Geometry ? MaxStreams : 1); ++Stream) {
    Written = Scalars(Outputs, Stream);
    AddMasks(Read + HasView, Written);
  }
  if (E.Kind == Stage::Hull || E.Kind == Stage::Mesh)
    AddMasks(Read + HasView, Scalars(PatchConstants));
  else if (E.Kind == Stage::Domain)
    AddMasks(Scalars(PatchConstants), Written);
  setNamed(M, "dx.viewIdState",
           MDNode::get(M.getContext(),
                       ConstantAsMetadata::get(
                           ConstantDataArray::get(M.getContext(), State))));
}

Error deriveMetadata(const WriteJob &Job) {
  Expected<Facts> Known = Facts::of(Job.M, Job.Code.dialect().Ops);
  if (!Known)
    return Known.takeError();
  const UsedFlags &Used = flagsOf(*Known, Job.Code);
  const Program Old(Job.M);
  const uint64_t Flags = flagsToDeclare(Old, Used.Module);
  markAtomic64(Job.M, Used.Atomic64);
  setFlags(Job.M, Flags);
  if (!Job.M.getNamedMetadata("dx.viewIdState") && Old.Validator >= 1 &&
      !Old.entry().Signatures[Outputs].empty())
    assumeDependences(Job.M, Old.entry(), hasFlag(Flags, ShaderFlag::ViewID));
  return Error::success();
}

} // namespace opsmith::dxil::detail
