// The extended instruction sets of vendors and tools. `./dev import` writes them.

#ifndef OPSMITH_SPIRV_SETS_TD
#define OPSMITH_SPIRV_SETS_TD

include "spirv/imported/debugbreak.td"
include "spirv/imported/graph-debuginfo.td"
include "spirv/imported/clspv-reflection.td"
include "spirv/imported/vksp-reflection.td"
include "spirv/imported/amd-gcn.td"
include "spirv/imported/amd-ballot.td"
include "spirv/imported/amd-vertex-parameter.td"
include "spirv/imported/amd-trinary-minmax.td"
include "spirv/imported/tosa.td"
include "spirv/imported/arm-motion-engine.td"
include "spirv/imported/arm-experimental-ml.td"

#endif
