//===- Interface.h - What a kernel and its host agree on ------------------===//

#ifndef OPSMITH_RUNTIME_LOWER_INTERFACE_H
#define OPSMITH_RUNTIME_LOWER_INTERFACE_H

#include "Shapes.h"
#include "opsmith/dxil/Resource.h"

namespace opsmith::lower::detail {

/// What an image is accessed as; see primitives.td.
enum class Texel { Float, Signed, Unsigned, Integer, Any };

/// Who chose a value.
enum class Origin { Kernel, Option, Default };

/// One view of an image.
struct Binding {
  dxil::Resource Is;
  Origin TypeFrom = Origin::Kernel;
};

struct Argument {
  enum Tag {
    Scalar,
    Vector,
    Struct,
    GlobalBuffer,
    ConstantBuffer,
    LocalBuffer,
    Image,
    Sampler
  };
  Tag Kind = Scalar;
  Ref Declared = 0;
  const Shape *Type = nullptr; ///< For a struct behind a pointer, the struct's.
  bool IsIndirect = false;
  /// In the first constant buffer. A local buffer has only a size.
  /// @{
  uint32_t Offset = 0;
  uint32_t Size = 0;
  /// @}
  /// Its place among the buffers, the images or the samplers.
  uint32_t Ordinal = 0;
  uint32_t State = 0; ///< Of a sampler.
  Origin From = Origin::Kernel;
  std::vector<Binding> Bindings;
};

/// The bits of a sampler's value; see primitives.td. Above its state, a sampler
/// argument has its ordinal plus one.
/// @{
inline constexpr uint32_t NormalizedBit = 8;
inline constexpr uint32_t LinearBit = 16;
inline constexpr unsigned SamplerStateBits = 8;
/// @}

enum ConstantBuffer { ArgumentData, WorkData };
inline constexpr uint32_t WorkDataBytes = 48;

struct Interface {
  Ref Function = 0;
  unsigned AddressBytes = 0;
  std::array<uint32_t, 3> GroupSize = {1, 1, 1};
  Origin GroupSizeFrom = Origin::Default;
  std::vector<Argument> Arguments;
  /// The positions of the arguments of each kind.
  std::vector<unsigned> Buffers, Images, Samplers;
  uint32_t ImageData = 0; ///< Where the images' formats start.
  uint32_t ArgumentBytes = 0;
  std::vector<uint32_t> InlineSamplers; ///< Their states.
  bool IsCoherent = false;
};

/// Finds the kernel, its addressing and its work-group size.
bool findKernel(Source &S, const Options &With, Interface &Out);

/// Lays the kernel's arguments out.
bool readArguments(Source &S, Shapes &Types, const Options &With,
                   Interface &Out);

/// The JSON that tells a host all of it.
std::string metadataOf(const Source &S, const Options &With,
                       const Interface &Host);

} // namespace opsmith::lower::detail

#endif
