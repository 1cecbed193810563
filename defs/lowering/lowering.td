// From OpenCL's SPIR-V to DXIL. docs/patterns.md is the reference.

#ifndef OPSMITH_LOWERING_TD
#define OPSMITH_LOWERING_TD

include "spirv/spirv.td"
include "dxil/dxil.td"

include "lowering/base.td"
include "lowering/primitives.td"
include "lowering/structure.td"
include "lowering/producer.td"
include "lowering/half.td"
include "lowering/arithmetic.td"
include "lowering/conversion.td"
include "lowering/integer.td"
include "lowering/math.td"
include "lowering/geometry.td"
include "lowering/vector.td"
include "lowering/image.td"
include "lowering/synchronisation.td"
include "lowering/work-item.td"

#endif
