//===- EntryPoint.h - A shader's signatures and properties ----------------===//

#ifndef OPSMITH_DXIL_ENTRYPOINT_H
#define OPSMITH_DXIL_ENTRYPOINT_H

#include "opsmith/dxil/Node.h"
#include "opsmith/dxil/RootSignature.h"

#include <array>
#include <optional>

namespace llvm {
class Function;
} // namespace llvm

namespace opsmith::dxil {

/// An input or an output. Operations such as `loadInput` name it by its
/// position in its signature.
struct SignatureElement {
  std::string Semantic; ///< Such as `TEXCOORD` or `SV_Position`.
  uint32_t Index = 0;   ///< The semantic index of its first row.
  ComponentType Component = ComponentType::F32;
  uint32_t Columns = 4;
  uint32_t Rows = 1;
  /// Where a mode is needed, the default is HLSL's for the type and semantic.
  InterpolationMode Interpolation = InterpolationMode::Undefined;
  uint32_t Stream = 0; ///< Of a geometry shader's output.

  /// Its first register and column. By default it takes the first place that is
  /// free, so two signatures that start alike are packed alike.
  std::optional<uint32_t> StartRow = std::nullopt;
  uint32_t StartColumn = 0;
};

/// What a container says of an entry point, beside its code. A stage ignores
/// the fields of the others.
struct EntryPoint {
  llvm::Function *Function = nullptr;
  /// Needed only in a library. Otherwise it is the builder's stage.
  std::optional<Stage> Kind = std::nullopt;

  std::vector<SignatureElement> Inputs = {};
  std::vector<SignatureElement> Outputs = {};
  /// Of a hull or domain shader; or a mesh shader's attributes of primitives.
  std::vector<SignatureElement> PatchConstants = {};
  /// It is not for libraries.
  std::optional<RootSignature> Root = std::nullopt;

  /// Of a compute, mesh, amplification or node shader.
  std::array<uint32_t, 3> NumThreads = {1, 1, 1};
  uint32_t WaveSize = 0;          ///< Of a compute shader; 0 for any.
  bool EarlyDepthStencil = false; ///< Of a pixel shader.

  /// Of a geometry shader.
  /// @{
  InputPrimitive Primitive = InputPrimitive::Triangle;
  PrimitiveTopology Topology = PrimitiveTopology::TriangleStrip;
  uint32_t Instances = 1;
  /// @}
  uint32_t MaxVertices = 0; ///< Of a geometry or mesh shader.

  /// Of a mesh shader.
  /// @{
  uint32_t MaxPrimitives = 0;
  MeshTopology Meshes = MeshTopology::Triangle;
  /// @}

  /// Of a hull or domain shader.
  /// @{
  TessellatorDomain Domain = TessellatorDomain::Tri;
  uint32_t InputControlPoints = 0;
  /// @}

  /// Of a hull shader.
  /// @{
  llvm::Function *PatchConstantFunction = nullptr;
  uint32_t OutputControlPoints = 0;
  TessellatorPartitioning Partitioning = TessellatorPartitioning::Integer;
  TessellatorOutput Tessellated = TessellatorOutput::TriangleCW;
  float MaxTessFactor = 64;
  /// @}

  /// The bytes of a ray's or a mesh's payload, or of a callable's parameter.
  uint32_t PayloadSize = 0;
  uint32_t AttributeSize = 0; ///< Of an any-hit or closest-hit shader.

  Node InGraph = {}; ///< Of a node.
};

} // namespace opsmith::dxil

#endif
