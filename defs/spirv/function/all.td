// Functions, their parts, and calls.

include "spirv/function/layout.td"
include "spirv/function/definition.td"
include "spirv/function/call.td"
