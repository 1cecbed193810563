//===- RootTables.h - A root signature, decoded into rows of numbers ------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_CONTAINER_ROOTTABLES_H
#define OPSMITH_RUNTIME_DXIL_IR_CONTAINER_ROOTTABLES_H

#include "llvm/ADT/StringRef.h"

#include <array>
#include <string>
#include <vector>

namespace opsmith::dxil::detail {

struct Program;

/// defs/dxil/container/facts.td describes these tables and their columns.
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

/// Decodes \p Bytes into \p Into, and finds the range of each binding of \p P.
/// Returns why it cannot, or nothing.
std::string decodeRootSignature(llvm::StringRef Bytes, const Program &P,
                                RootTables &Into);

} // namespace opsmith::dxil::detail

#endif
