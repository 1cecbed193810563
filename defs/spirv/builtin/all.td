// Built-in variables: the rules on the BuiltIn decoration, and Vulkan's table of them.

include "spirv/builtin/decoration.td"
include "spirv/builtin/rows.td"
include "spirv/builtin/table.td"
include "spirv/builtin/mesh.td"
include "spirv/builtin/uses.td"
