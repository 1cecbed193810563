// Includes chapters.
include "spirv/entry/all.td"
include "spirv/builtin/all.td"
include "spirv/device/all.td"
