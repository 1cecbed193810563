// What a module may declare.

include "spirv/capability/targets.td"
include "spirv/capability/extensions.td"
