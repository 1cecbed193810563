//===- Builder.h - Writing a SPIR-V module --------------------------------===//
//
// `Builder` has a function for each instruction, from Instructions.h, and the
// members of `BuilderCore`. docs/building-modules.md is its guide.
//
//===----------------------------------------------------------------------===//

#ifndef OPSMITH_SPIRV_BUILDER_H
#define OPSMITH_SPIRV_BUILDER_H

#include "opsmith/spirv/BuilderCore.h"
#include "opsmith/spirv/Instructions.h"

namespace opsmith::spirv {

using Builder = Instructions<BuilderCore>;

} // namespace opsmith::spirv

#endif
