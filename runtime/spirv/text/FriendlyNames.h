//===- FriendlyNames.h - Names for ids, in a disassembly ------------------===//

#ifndef OPSMITH_RUNTIME_SPIRV_FRIENDLYNAMES_H
#define OPSMITH_RUNTIME_SPIRV_FRIENDLYNAMES_H

#include "opsmith/spirv/detail/Index.h"

#include <unordered_map>

namespace opsmith::spirv::detail {

/// A name for each id that the module names, or whose instruction has a
/// pattern. No two are alike, and none is a number.
std::unordered_map<uint32_t, std::string> friendlyNames(const Index &M);

} // namespace opsmith::spirv::detail

#endif
