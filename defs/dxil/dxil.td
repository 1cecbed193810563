// All of DXIL, by subject.

#ifndef OPSMITH_DXIL_TD
#define OPSMITH_DXIL_TD

include "dxil/base.td"
include "dxil/types.td"
include "dxil/enums.td"
include "dxil/common.td"
include "dxil/llvm.td"
include "dxil/facts.td"
include "dxil/metadata.td"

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

include "dxil/rules/resources.td"
include "dxil/rules/handles.td"
include "dxil/rules/sampling.td"
include "dxil/rules/textures.td"
include "dxil/rules/buffers.td"
include "dxil/rules/barriers.td"
include "dxil/rules/signatures.td"
include "dxil/rules/mesh.td"
include "dxil/rules/raytracing.td"
include "dxil/rules/linalg.td"
include "dxil/rules/values.td"
include "dxil/rules/flags.td"

include "dxil/module/all.td"
include "dxil/container/all.td"

#endif
