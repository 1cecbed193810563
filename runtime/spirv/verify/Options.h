//===- Options.h - The options, as rules read them ------------------------===//

#ifndef OPSMITH_RUNTIME_SPIRV_OPTIONS_H
#define OPSMITH_RUNTIME_SPIRV_OPTIONS_H

#include "opsmith/spirv/Verify.h"

namespace opsmith::spirv::detail {

/// What the rule language's OptionValue gives for \p Name.
int64_t optionValue(const VerifyOptions &Options, std::string_view Name);

} // namespace opsmith::spirv::detail

#endif
