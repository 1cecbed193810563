// Entry points: their modes, their interfaces, and what each stage may do.

include "spirv/entry/stages.td"
include "spirv/entry/entry-points.td"
include "spirv/entry/modes.td"
include "spirv/entry/workgroup-size.td"
include "spirv/entry/interface.td"
include "spirv/entry/locations.td"
include "spirv/entry/interpolation.td"
include "spirv/entry/shared-function.td"
include "spirv/entry/storage.td"
include "spirv/entry/instructions.td"
include "spirv/entry/feedback.td"
include "spirv/entry/mesh.td"
