//===- Lower.h - An OpenCL kernel, from SPIR-V to DXIL --------------------===//

#ifndef OPSMITH_LOWER_LOWER_H
#define OPSMITH_LOWER_LOWER_H

#include "opsmith/dxil/Diagnostic.h"
#include "opsmith/lower/Lowering.h"
#include "opsmith/spirv/Module.h"

#include <array>
#include <map>
#include <optional>
#include <vector>

namespace opsmith::lower {

/// The state of an OpenCL sampler.
struct Sampler {
  enum class Addressing { None, ClampToEdge, Clamp, Repeat, MirroredRepeat };
  Addressing Mode = Addressing::ClampToEdge;
  bool IsNormalized = false;
  bool IsLinear = false;
};

/// What DXIL must know and the module does not say. docs/lowering.md has the
/// defaults. The maps' keys are the positions of arguments, from 0.
struct Options {
  std::string Kernel; ///< May be empty if the module has only one.
  unsigned Minor = 0; ///< The N of shader model 6.N.
  std::optional<std::array<uint32_t, 3>> GroupSize;
  std::map<unsigned, uint32_t> LocalBytes;
  std::map<unsigned, Sampler> Samplers;
  /// For an integer image whose signedness the producer dropped.
  std::map<unsigned, bool> IsSigned;
};

/// A kernel, ready for a host.
struct Kernel {
  std::string Container;
  std::string Metadata; ///< JSON, as schemas/kernel.schema.json describes it.
  /// Where the module's producer is known to write what the source did not
  /// mean. Each id comes once, at the first instruction that it is about.
  std::vector<dxil::Diagnostic> Warnings = {};
};

/// Lowers one kernel of \p M. An error is a `dxil::DiagnosticError`.
llvm::Expected<Kernel> lower(const spirv::Module &M, const Options &With = {},
                             const Lowering &Code = Lowering::standard());

} // namespace opsmith::lower

#endif
