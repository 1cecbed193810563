// Constants, specialization constants and undefined values.

include "spirv/constant/scalar.td"
include "spirv/constant/composite.td"
include "spirv/constant/operation.td"
