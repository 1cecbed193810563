//===- Parts.cpp - A container's header, its features and its digest ------===//

#include "Parts.h"
#include "Digest.h"
#include "Read.h"
#include "RuntimeTables.h"

#include "llvm/IR/Constants.h"

using namespace llvm;

namespace opsmith::dxil::detail {

uint64_t featuresOf(uint64_t Flags) {
  using F = ShaderFlag;
  static constexpr std::pair<ShaderFlag, unsigned> FeatureBits[] = {
      {F::Doubles, 0},
      {F::RawBuffersInModel4, 1},
      {F::UAVsAtEveryStage, 2},
      {F::ManyUAVs, 3},
      {F::DoubleExtensions, 5},
      {F::Msad, 6},
      {F::Level9ComparisonFiltering, 7},
      {F::TiledResources, 8},
      {F::StencilRef, 9},
      {F::InnerCoverage, 10},
      {F::UAVLoadAdditionalFormats, 11},
      {F::RasterizerOrdered, 12},
      {F::ViewportAndRTArrayIndex, 13},
      {F::WaveOps, 14},
      {F::Int64, 15},
      {F::ViewID, 16},
      {F::Barycentrics, 17},
      {F::ShadingRate, 19},
      {F::RaytracingTier1_1, 20},
      {F::SamplerFeedback, 21},
      {F::AtomicInt64OnTypedResource, 22},
      {F::AtomicInt64OnGroupShared, 23},
      {F::DerivativesInMeshAndAmpShaders, 24},
      {F::ResourceHeapIndexing, 25},
      {F::SamplerHeapIndexing, 26},
      {F::AtomicInt64OnHeapResource, 28},
      {F::AdvancedTextureOps, 29},
      {F::WriteableMSAATextures, 30},
      {F::SampleCmpGradientOrBias, 31},
      {F::ExtendedCommandInfo, 32},
      {F::UsesDerivatives, 40},
      {F::RequiresGroup, 41}};
  auto Has = [&](ShaderFlag Flag) { return uint64_t(hasFlag(Flags, Flag)); };
  uint64_t Features = 0;
  for (auto [Flag, Feature] : FeatureBits)
    Features |= Has(Flag) << Feature;
  constexpr unsigned MinPrecision = 4;
  constexpr unsigned NativeLowPrecision = 18;
  return Features |
         Has(ShaderFlag::LowPrecision)
             << (Has(ShaderFlag::Native16) ? NativeLowPrecision : MinPrecision);
}

PartWriter featurePart(const Program &P) {
  return PartWriter().number("the mask of features", featuresOf(P.Flags), 8);
}

std::string assembleContainer(ArrayRef<Container::Part> Parts) {
  const size_t HeaderSize = 32 + 4 * Parts.size();
  PartWriter Offsets;
  PartWriter Body;
  for (const auto &[Name, Data] : Parts) {
    Offsets.number("an offset", HeaderSize + Body.size());
    Body.data("a name", Name)
        .number("a size", Data.size())
        .data("a part", Data);
  }
  return PartWriter()
      .data("the magic", "DXBC")
      .data("the digest", std::string(DigestSize, 0))
      .number("the version", 1)
      .number("the size", HeaderSize + Body.size())
      .number("the count of parts", Parts.size())
      .append(Offsets)
      .append(Body)
      .bytes();
}

void restoreMetadata(const Container &File, Module &M) {
  const bool IsLibrary =
      stringAt(firstNode(M, "dx.shaderModel"), 0) == profileOf(Stage::Library);
  const Container::Part *Held = findPart(File, IsLibrary ? "RDAT" : "RTS0");
  if (!Held)
    return;
  if (IsLibrary)
    restoreSubobjects(Held->Data, M);
  else if (!M.getNamedMetadata("dx.rootSignature") && wordAt(Held->Data, 0) &&
           Held->Data.size() % 4 == 0)
    M.getOrInsertNamedMetadata("dx.rootSignature")
        ->addOperand(MDNode::getDistinct(
            M.getContext(),
            {arrayNode(M.getContext(), Held->Data)->getOperand(0).get()}));
}

} // namespace opsmith::dxil::detail
