// All of SPIR-V: the imported encodings, and the meaning that we attach to them.

#ifndef OPSMITH_SPIRV_TD
#define OPSMITH_SPIRV_TD

include "spirv/base.td"
include "spirv/imported/core.td"
include "spirv/imported/glsl.td"
include "spirv/imported/opencl.td"
include "spirv/imported/debuginfo.td"
include "spirv/imported/opencl-debuginfo.td"
include "spirv/imported/shader-debuginfo.td"
include "spirv/imported/debugprintf.td"
include "spirv/sets.td"

include "spirv/structure.td"
include "spirv/names.td"
include "spirv/targets.td"
include "spirv/availability.td"
include "spirv/queries.td"
include "spirv/module-queries.td"
include "spirv/slots.td"
include "spirv/scopes.td"

include "spirv/image/formats.td"
include "spirv/image/common.td"
include "spirv/image/operands.td"
include "spirv/image/types.td"
include "spirv/image/sampled-image.td"
include "spirv/image/sample.td"
include "spirv/image/gather.td"
include "spirv/image/texel.td"
include "spirv/image/pointer.td"
include "spirv/image/query.td"
include "spirv/image/tile.td"
include "spirv/image/vendor.td"
include "spirv/image/objects.td"

include "spirv/value/common.td"
include "spirv/value/arithmetic.td"
include "spirv/value/matrix.td"
include "spirv/value/bit.td"
include "spirv/value/logical.td"
include "spirv/value/conversion.td"
include "spirv/value/pointer.td"
include "spirv/value/memory.td"
include "spirv/value/composite.td"
include "spirv/value/derivative.td"
include "spirv/value/semantics.td"
include "spirv/value/atomic.td"
include "spirv/value/barrier.td"
include "spirv/value/group.td"
include "spirv/value/glsl.td"
include "spirv/value/opencl.td"
include "spirv/image/opencl.td"

include "spirv/type/all.td"
include "spirv/constant/all.td"
include "spirv/capability/all.td"
include "spirv/module/all.td"
include "spirv/function/all.td"
include "spirv/control-flow/all.td"
include "spirv/decoration/all.td"
include "spirv/memory/all.td"
include "spirv/layout/all.td"
include "spirv/entry/all.td"
include "spirv/builtin/all.td"
include "spirv/device/all.td"
include "spirv/extension/all.td"
include "spirv/debug-info/all.td"

def : Interpreted<["spirv/builtin/mesh.td", "spirv/builtin/rows.td", "spirv/builtin/table.td",
                   "spirv/debug-info/", "spirv/device/", "spirv/extension/",
                   "spirv/image/tile.td", "spirv/image/vendor.td"]>;

#endif
