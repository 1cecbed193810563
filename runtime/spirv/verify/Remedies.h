//===- Remedies.h - The flag or the target that would allow a fault -------===//

#ifndef OPSMITH_RUNTIME_SPIRV_REMEDIES_H
#define OPSMITH_RUNTIME_SPIRV_REMEDIES_H

#include "opsmith/spirv/Verify.h"

#include <functional>
#include <set>

namespace opsmith::spirv::detail {

/// Gives a remedy to each of \p Faults that has one. They were found under
/// \p Options, by rules that read the unset flags in \p Asked, each
/// after a space. \p Check verifies
/// the same module under other options.
void findRemedies(std::vector<Diagnostic> &Faults, const VerifyOptions &Options,
                  const std::string &Asked, const Dialect &Code,
                  const std::function<Report(const VerifyOptions &)> &Check);

} // namespace opsmith::spirv::detail

#endif
