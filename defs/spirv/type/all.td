// Declarations of types. Image types are in image/types.td.

include "spirv/type/scalar.td"
include "spirv/type/array.td"
include "spirv/type/struct.td"
include "spirv/type/pointer.td"
include "spirv/type/unique.td"
include "spirv/type/narrow.td"
