// A container's parts, against the module that it holds.

include "dxil/container/facts.td"
include "dxil/container/parts.td"
include "dxil/container/contents.td"
include "dxil/container/root-signature.td"
include "dxil/container/linking.td"
