// A module's physical and logical layout, its ids, and its debug instructions.

include "spirv/module/kinds.td"
include "spirv/module/header.td"
include "spirv/module/sections.td"
include "spirv/module/ids.td"
include "spirv/module/debug.td"
