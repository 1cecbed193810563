// Every record that opsmith ships. Include this file to add your own.

#ifndef OPSMITH_TD
#define OPSMITH_TD

include "spirv/spirv.td"
include "dxil/dxil.td"
include "lowering/lowering.td"
include "released.td"

#endif
