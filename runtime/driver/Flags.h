//===- Flags.h - The flags that say what to verify ------------------------===//

#ifndef OPSMITH_RUNTIME_DRIVER_FLAGS_H
#define OPSMITH_RUNTIME_DRIVER_FLAGS_H

#include "opsmith/spirv/Verify.h"

namespace opsmith::driver {

/// What is wrong with a request; nothing if it was met.
using Complaint = std::optional<std::string>;

/// spirv-val's flags, and ours that change a verdict.
std::vector<spirv::OptionFlag> verifyFlags();

/// Applies one of `verifyFlags`. \p Name has no dashes.
Complaint setFlag(spirv::VerifyOptions &Options, std::string_view Name,
                  std::string_view Value, const spirv::Dialect &Code);

/// Gives each flag among \p Words to \p Take with its value, which follows it
/// or its `=`, and each other word as the value of an empty name. The flags are
/// \p Known; one of a single letter takes a single dash.
Complaint readFlags(
    const std::vector<std::string> &Words,
    const std::vector<spirv::OptionFlag> &Known,
    const std::function<Complaint(std::string_view, std::string_view)> &Take);

} // namespace opsmith::driver

#endif
