//===- Builder.h - Checked dx.op calls, by name ---------------------------===//

#ifndef OPSMITH_DXIL_BUILDER_H
#define OPSMITH_DXIL_BUILDER_H

#include "opsmith/dxil/BuilderCore.h"
#include "opsmith/dxil/Operations.h"

namespace opsmith::dxil {

/// A `BuilderCore` with a function for each operation.
using Builder = Operations<BuilderCore>;

} // namespace opsmith::dxil

#endif
