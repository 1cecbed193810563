//===- Wants.h - What a module must declare, for the builder --------------===//

#ifndef OPSMITH_RUNTIME_SPIRV_WANTS_H
#define OPSMITH_RUNTIME_SPIRV_WANTS_H

#include "opsmith/spirv/Needs.h"

namespace opsmith::spirv::detail {

/// Like `needsOf`. With \p Keeping, the module will have that version at least
/// and keep its declarations, so what those need counts too.
Result<Needs, Diagnostic> findNeeds(const Module &Source,
                                    const std::optional<Target> &Env,
                                    std::optional<uint32_t> Keeping);

} // namespace opsmith::spirv::detail

#endif
