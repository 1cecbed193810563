// Includes chapters.
include "spirv/module/all.td"
include "spirv/function/all.td"
include "spirv/control-flow/all.td"
