// The rules on a whole module.

include "dxil/module/operations.td"
include "dxil/module/metadata.td"
include "dxil/module/entries.td"
include "dxil/module/reach.td"
include "dxil/module/semantics.td"
include "dxil/module/signatures.td"
include "dxil/module/packing.td"
include "dxil/module/resources.td"
include "dxil/module/declarations.td"
include "dxil/module/types.td"
include "dxil/module/instructions.td"
include "dxil/module/flags.td"
