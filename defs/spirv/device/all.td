// What a module asks of a Vulkan device. docs/devices.md explains it.

include "spirv/device/base.td"
include "spirv/imported/vulkan-enables.td"
include "spirv/device/enables.td"
include "spirv/device/features.td"
include "spirv/device/operations.td"
include "spirv/device/floats.td"
include "spirv/device/workgroups.td"
include "spirv/device/limits.td"
include "spirv/device/constants.td"
include "spirv/device/vendors.td"
include "spirv/device/vuids.td"
