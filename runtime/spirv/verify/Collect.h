//===- Collect.h - Verifying, with the needs handed over ------------------===//

#ifndef OPSMITH_RUNTIME_SPIRV_COLLECT_H
#define OPSMITH_RUNTIME_SPIRV_COLLECT_H

#include "opsmith/spirv/Verify.h"

namespace opsmith::spirv::detail {

/// Hears of a need that applies at \p Blamed, which is 0 for the module.
using NeedCollector =
    std::function<void(const RuleInfo &, const NeedInfo &, Ref Blamed)>;

/// Like `verify`. But each need that applies, whether it is met or not, goes to
/// \p Collect and is not reported.
Report verifyCollecting(const Module &M, const VerifyOptions &Options,
                        const NeedCollector &Collect);

} // namespace opsmith::spirv::detail

#endif
