// Blocks, branches and structured control flow.

include "spirv/control-flow/instructions.td"
include "spirv/control-flow/blocks.td"
include "spirv/control-flow/headers.td"
include "spirv/control-flow/constructs.td"
include "spirv/control-flow/switch.td"
include "spirv/control-flow/reconvergence.td"
