//===- Operands.h - The instructions whose operands are not the usual -----===//

#ifndef OPSMITH_RUNTIME_SPIRV_OPERANDS_H
#define OPSMITH_RUNTIME_SPIRV_OPERANDS_H

#include "opsmith/spirv/detail/ModuleQuery.h"

namespace opsmith::spirv::detail {

/// Most operands are values whose definitions come first and dominate the use.
/// One pass lists the other instructions, so that rules need visit only those.
struct UnusualOperands {
  UnusualOperands(const ModuleQuery &Q, const Listing &Listed);

  std::vector<Ref> Forward;
  std::vector<Ref> NonValue;
  std::vector<Ref> Undominated;
};

} // namespace opsmith::spirv::detail

#endif
