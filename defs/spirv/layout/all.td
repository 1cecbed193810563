// Explicit layout in Vulkan: which memory has it, and the rules on offsets and strides.

include "spirv/layout/measures.td"
include "spirv/layout/memory.td"
include "spirv/layout/offsets.td"
