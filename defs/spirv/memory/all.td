// Variables, pointers, and the instructions that reach memory through them.

include "spirv/memory/pointers.td"
include "spirv/memory/operands.td"
include "spirv/memory/variables.td"
include "spirv/memory/narrow.td"
include "spirv/memory/access.td"
include "spirv/memory/chains.td"
include "spirv/memory/logical.td"
include "spirv/memory/descriptors.td"
