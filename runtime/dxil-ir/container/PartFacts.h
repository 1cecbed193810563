//===- PartFacts.h - What a container holds, beside what it should --------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_CONTAINER_PARTFACTS_H
#define OPSMITH_RUNTIME_DXIL_IR_CONTAINER_PARTFACTS_H

#include "opsmith/dxil/Container.h"

namespace opsmith::dxil::detail {

/// A field in which a part differs from the part that the module implies.
struct Mismatch {
  std::string Topic; ///< The part's name, and perhaps a section of it.
  std::string Field;
  std::string Stated;
  std::string Implied;
};

/// The tables into which a root signature is decoded, and the shader's
/// bindings. defs/dxil/container/facts.td names their columns.
enum RootTable {
  RootHeader,
  RootParameters,
  RootRanges,
  RootSamplers,
  RootBindings,
  NumRootTables
};
using RootRow = std::vector<int64_t>;
using RootTables = std::array<std::vector<RootRow>, NumRootTables>;

/// What `PartQuery` answers from. It views the container's bytes.
struct PartFacts {
  std::vector<Container::Part> Parts;
  /// For each part, why it cannot be decoded, or nothing.
  std::vector<std::string> Flaws;
  std::vector<Mismatch> Mismatches;
  RootTables Root;
  std::string RootFlaw;
  uint32_t Stage = 0;
  uint32_t Minor = 0;
  bool HasThirdSignature = false;
};

/// Of the module that \p Known is about, and of the container \p File that it
/// came from. With a null \p File there is at most a root signature.
PartFacts partFactsOf(Facts &Known, const CheckerCode &Code,
                      const Container *File);

} // namespace opsmith::dxil::detail

#endif
