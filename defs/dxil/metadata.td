// DXIL's metadata, with a name for each field. metadata/forms.td has the classes.

include "dxil/metadata/enums.td"
include "dxil/metadata/forms.td"
include "dxil/metadata/module.td"
include "dxil/metadata/signatures.td"
include "dxil/metadata/resources.td"
include "dxil/metadata/entries.td"
include "dxil/metadata/annotations.td"
include "dxil/metadata/subobjects.td"
