// Includes chapters.

include "spirv/decoration/all.td"
include "spirv/memory/all.td"
include "spirv/layout/all.td"
