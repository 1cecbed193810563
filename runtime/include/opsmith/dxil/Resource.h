//===- Resource.h - A resource, its binding and its properties ------------===//

#ifndef OPSMITH_DXIL_RESOURCE_H
#define OPSMITH_DXIL_RESOURCE_H

#include "opsmith/dxil/Enums.h"

#include <string>
#include <vector>

namespace llvm {
class Module;
} // namespace llvm

namespace opsmith::dxil {

/// A resource, or an array of them, at a range of registers.
struct Resource {
  /// The `Count` of an array with no end.
  static constexpr uint32_t Unbounded = 0xFFFFFFFF;

  ResourceClass Class = ResourceClass::SRV;
  ResourceKind Kind = ResourceKind::Invalid;
  std::string Name = {};
  uint32_t Register = 0;
  uint32_t Space = 0;
  uint32_t Count = 1;

  /// The texel of a texture or a typed buffer.
  /// @{
  ComponentType Component = ComponentType::F32;
  uint32_t Components = 4;
  uint32_t Samples = 0;
  /// @}

  /// The bytes of a constant buffer, or of a structured buffer's element.
  uint32_t Size = 0;
  bool IsComparison = false; ///< Of a sampler.
  bool HasCounter = false;   ///< Of a structured UAV.
  bool IsCoherent = false;   ///< Of a UAV: globallycoherent.
};

/// The resources in the `dx.resources` of \p M, by class and then by id.
std::vector<Resource> resourcesOf(const llvm::Module &M);

} // namespace opsmith::dxil

#endif
