//===- Semantics.cpp - The system values of signatures --------------------===//

#include "Semantics.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace opsmith::dxil::detail {

ArrayRef<SystemValue> systemValues() {
  using K = SemanticKind;
  // The numbers of the tessellation factors depend on the domain.
  static constexpr SystemValue All[] = {
      {K::Position, "SV_Position", 1},
      {K::ClipDistance, "SV_ClipDistance", 2},
      {K::CullDistance, "SV_CullDistance", 3},
      {K::RenderTargetArrayIndex, "SV_RenderTargetArrayIndex", 4},
      {K::ViewportArrayIndex, "SV_ViewportArrayIndex", 5},
      {K::VertexID, "SV_VertexID", 6},
      {K::PrimitiveID, "SV_PrimitiveID", 7},
      {K::InstanceID, "SV_InstanceID", 8},
      {K::IsFrontFace, "SV_IsFrontFace", 9},
      {K::SampleIndex, "SV_SampleIndex", 10},
      {K::TessFactor, "SV_TessFactor", 0},
      {K::InsideTessFactor, "SV_InsideTessFactor", 0},
      {K::Barycentrics, "SV_Barycentrics", 23},
      {K::ShadingRate, "SV_ShadingRate", 24},
      {K::CullPrimitive, "SV_CullPrimitive", 25},
      {K::Target, "SV_Target", 64},
      {K::Depth, "SV_Depth", 65},
      {K::Coverage, "SV_Coverage", 66},
      {K::DepthGreaterEqual, "SV_DepthGreaterEqual", 67},
      {K::DepthLessEqual, "SV_DepthLessEqual", 68},
      {K::StencilRef, "SV_StencilRef", 69},
      {K::InnerCoverage, "SV_InnerCoverage", 70}};
  return All;
}

const SystemValue *findSystemValue(SemanticKind Kind) {
  const auto *Found = find_if(
      systemValues(), [&](const SystemValue &Row) { return Row.Kind == Kind; });
  return Found == systemValues().end() ? nullptr : Found;
}

SemanticKind meaningOf(SemanticKind Kind, Stage In, SignatureIndex Which) {
  using K = SemanticKind;
  const bool IsAssembled = In == Stage::Vertex && Which == Inputs;
  const bool IsPatch = In != Stage::Mesh && Which == PatchConstants;
  const bool IsForRasterizer =
      is_contained({K::Position, K::RenderTargetArrayIndex,
                    K::ViewportArrayIndex, K::ClipDistance, K::CullDistance},
                   Kind);
  return (IsForRasterizer && (IsAssembled || IsPatch)) ||
                 (Kind == K::InstanceID && !IsAssembled)
             ? K::Arbitrary
             : Kind;
}

} // namespace opsmith::dxil::detail
