// Decorations: the instructions that state them, their targets, and their own rules.

include "spirv/decoration/common.td"
include "spirv/decoration/instructions.td"
include "spirv/decoration/targets.td"
include "spirv/decoration/conflicts.td"
include "spirv/decoration/meaning.td"
include "spirv/decoration/resources.td"
