// The sets that describe a module to debuggers and other tools.

include "spirv/debug-info/common.td"
include "spirv/debug-info/imports.td"
include "spirv/debug-info/operands.td"
include "spirv/debug-info/source.td"
include "spirv/debug-info/types.td"
include "spirv/debug-info/scopes.td"
include "spirv/debug-info/macros.td"
include "spirv/debug-info/printf.td"
include "spirv/debug-info/graph.td"
include "spirv/debug-info/clspv.td"
include "spirv/debug-info/placement.td"
