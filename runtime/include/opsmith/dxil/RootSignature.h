//===- RootSignature.h - How a pipeline binds a shader's registers --------===//

#ifndef OPSMITH_DXIL_ROOTSIGNATURE_H
#define OPSMITH_DXIL_ROOTSIGNATURE_H

#include "opsmith/dxil/Resource.h"

#include <limits>

namespace opsmith::dxil {

/// A root signature of version 1.1. Flags, filters and modes are the numbers of
/// the D3D12 enumerations that are named beside them.
struct RootSignature {
  /// The stages that see a parameter or a sampler.
  enum class Visibility : uint32_t {
    All,
    Vertex,
    Hull,
    Domain,
    Geometry,
    Pixel,
    Amplification,
    Mesh
  };

  /// Registers that a descriptor table binds.
  struct Range {
    /// The `Offset` of a range that follows the one before it.
    static constexpr uint32_t Append = 0xFFFFFFFF;

    ResourceClass Class = ResourceClass::SRV;
    uint32_t Register = 0;
    uint32_t Space = 0;
    uint32_t Count = 1; ///< Or `Resource::Unbounded`.
    uint32_t Flags = 0; ///< D3D12_DESCRIPTOR_RANGE_FLAGS.
    uint32_t Offset = Append;
  };

  /// A descriptor table, root constants or a root descriptor.
  struct Parameter {
    enum class Kind : uint32_t { Table, Constants, CBV, SRV, UAV };

    Kind Is = Kind::Table;
    Visibility SeenBy = Visibility::All;
    std::vector<Range> Ranges = {}; ///< Of a table.
    uint32_t Register = 0;          ///< Of the other kinds, as is `Space`.
    uint32_t Space = 0;
    uint32_t Values = 0; ///< Of constants: how many words they are.
    uint32_t Flags = 0;  ///< Of a descriptor: D3D12_ROOT_DESCRIPTOR_FLAGS.
  };

  /// A static sampler. The defaults are HLSL's.
  struct Sampler {
    uint32_t Register = 0;
    uint32_t Space = 0;
    Visibility SeenBy = Visibility::All;
    uint32_t Filter = 0x55; ///< D3D12_FILTER.
    /// D3D12_TEXTURE_ADDRESS_MODE.
    uint32_t AddressU = 1, AddressV = 1, AddressW = 1;
    float MipLodBias = 0;
    uint32_t MaxAnisotropy = 16;
    uint32_t Comparison = 4;  ///< D3D12_COMPARISON_FUNC.
    uint32_t BorderColor = 2; ///< D3D12_STATIC_BORDER_COLOR.
    float MinLod = 0;
    float MaxLod = std::numeric_limits<float>::max();
  };

  std::vector<Parameter> Parameters;
  std::vector<Sampler> Samplers = {};
  uint32_t Flags = 0; ///< D3D12_ROOT_SIGNATURE_FLAGS.

  /// The bytes of the part RTS0.
  std::string serialize() const;
};

} // namespace opsmith::dxil

#endif
