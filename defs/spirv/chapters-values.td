// Includes chapters.
include "spirv/image/opencl.td"
include "spirv/type/all.td"
include "spirv/constant/all.td"
include "spirv/capability/all.td"
