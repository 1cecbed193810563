//===- PartFacts.h - What a container holds, beside what it should --------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_CONTAINER_PARTFACTS_H
#define OPSMITH_RUNTIME_DXIL_IR_CONTAINER_PARTFACTS_H

#include "PartWriter.h"
#include "RootTables.h"
#include "opsmith/dxil/Container.h"

namespace opsmith::dxil::detail {

/// What `PartQuery` answers from. It views the container's bytes.
struct PartFacts {
  struct Part {
    std::string Name; ///< With what is not printable as escapes.
    llvm::StringRef Data;
    int64_t Gap;      ///< The unused bytes that follow it.
    std::string Flaw; ///< Why it cannot be decoded, or nothing.
  };

  int64_t Version = 0;
  int64_t FirstGap = 0; ///< The unused bytes that follow the header.
  std::vector<Part> Parts;
  std::vector<Mismatch> Mismatches;
  RootTables Root;
  std::string RootFlaw;
  llvm::StringRef StrayMetadata;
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
