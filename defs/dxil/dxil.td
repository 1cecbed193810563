// All of DXIL, by subject.

#ifndef OPSMITH_DXIL_TD
#define OPSMITH_DXIL_TD

include "dxil/base.td"
include "dxil/types.td"
include "dxil/enums.td"
include "dxil/common.td"

include "dxil/arithmetic.td"
include "dxil/bits.td"
include "dxil/handles.td"
include "dxil/buffers.td"
include "dxil/textures.td"
include "dxil/sampling.td"
include "dxil/compute.td"
include "dxil/wave.td"
include "dxil/graphics.td"
include "dxil/mesh.td"
include "dxil/raytracing.td"
include "dxil/rayquery.td"
include "dxil/hitobject.td"
include "dxil/nodes.td"
include "dxil/linalg.td"
include "dxil/misc.td"

#endif
