// What rules can ask about the container that a module came in. Parts,
// mismatches and rows are numbered from 0. A bare module has no parts.

//===- Parts --------------------------------------------------------------===//

// The major version in the container's header.
def ContainerVersion : Fact<Int, (ins), "the container's major version">;
// How many parts the container has.
def ContainerPartCount : Fact<Int, (ins), "the count of parts">;
// The four letters that name a part.
def PartName : Fact<Text, (ins Int), "the part">;
// The bytes of a part, without its name and size.
def PartSize : Fact<Int, (ins Int), "its size">;
// The word at that position of a part.
def PartWord : Fact<Int, (ins Int, Int), "word {1} of the part">;
// The bytes that nothing uses after a part; for -1, after the header.
def GapAfter : Fact<Int, (ins Int), "the gap in bytes">;
// Why a part cannot be decoded, or "".
def PartFlaw : Fact<Text, (ins Int), "the reason">;

// The stage that dx.shaderModel names.
def ProgramStage : Fact<Stage, (ins), "the stage">;
// The N of the 6.N in dx.shaderModel, which is 15 for lib_6_x.
def ProgramModel : Fact<Int, (ins), "the N of the module's shader model 6.N">;
// Whether the entry point has patch constants, or attributes of primitives.
def HasThirdSignature : Fact<Bool, (ins)>;
// Named metadata that is in the bitcode though a part is its place, or "".
def StrayMetadata : Fact<Text, (ins), "the metadata">;

// The parts of the container.
def ContainerParts : Define<ListOf<Int>, (ins), (Range 0, (ContainerPartCount))>;
// Whether the container has a part of that name.
def HasPart : Define<Bool, (ins Text:$name),
  (Some (ContainerParts):$part, (Is (PartName $part), $name))>;

//===- Parts that the module implies --------------------------------------===//

// How many parts differ from what the writer would make of the module. Only
// the first field that differs in each is a mismatch.
def MismatchCount : Fact<Int, (ins)>;
// The name of the part that a mismatch is in; for PSV0, with its section.
def MismatchTopic : Fact<Text, (ins Int), "the part">;
// The field that differs.
def MismatchField : Fact<Text, (ins Int), "the field">;
// What the part holds in that field.
def StatedValue : Fact<Text, (ins Int), "its value in the part">;
// What the module implies for that field.
def ImpliedValue : Fact<Text, (ins Int), "its value by the module">;

//===- The root signature, from RTS0 or dx.rootSignature ------------------===//

// Why the root signature cannot be decoded, or "". It then has no rows.
def RootFlaw : Fact<Text, (ins), "the reason">;
// How many rows a table of the decoded root signature has.
def RootRows : Fact<Int, (ins Int)>;
// (RootWord table, row, column): a number of the decoded root signature.
def RootWord : Fact<Int, (ins Int, Int, Int)>;

class RootRowsOf<int table> : Define<ListOf<Int>, (ins), (Range 0, (RootRows table))>;
class RootColumn<int table, int column, string phrase>
    : Define<Int, (ins Int:$row), (RootWord table, $row, column), phrase>;

// The D3D12_ROOT_SIGNATURE_FLAGS.
def RootFlags : Define<Int, (ins), (RootWord 0, 0, 0), "the mask of flags">;

// The root parameters.
def RootParameters : RootRowsOf<1>;
// A parameter's D3D12_ROOT_PARAMETER_TYPE.
def RootParameterKind : RootColumn<1, 0, "the type">;
// A parameter's D3D12_SHADER_VISIBILITY.
def RootParameterVisibility : RootColumn<1, 1, "the visibility">;

// The registers that are bound: by each range of each descriptor table, by each
// other parameter, and by each static sampler.
def RootRanges : RootRowsOf<2>;
// The number of the parameter or static sampler that binds a range.
def RootRangeOwner : RootColumn<2, 0, "the number of the parameter or sampler">;
// The type of that parameter, or 5 for a static sampler.
def RootRangeSource : RootColumn<2, 1, "the parameter's type">;
// The visibility of that parameter or sampler.
def RootRangeVisibility : RootColumn<2, 2, "the visibility">;
// A range's resource class.
def RootRangeClass : RootColumn<2, 3, "the range's type">;
// How many registers a range has, or 0xFFFFFFFF for no end.
def RootRangeCount : RootColumn<2, 4, "the count of descriptors">;
// A range's first register.
def RootRangeRegister : RootColumn<2, 5, "the first register">;
// A range's register space.
def RootRangeSpace : RootColumn<2, 6, "the space">;
// The flags of a range or of a root descriptor.
def RootRangeFlags : RootColumn<2, 7, "the mask of flags">;
// Where a range starts in its table, also if it is appended.
def RootRangeOffset : RootColumn<2, 8, "the offset in the table">;
// A small number that ranges share if they have one class and one space.
def RootRangeBank : RootColumn<2, 9, "">;

// The static samplers.
def RootSamplers : RootRowsOf<3>;
// A static sampler's D3D12_FILTER.
def RootSamplerFilter : RootColumn<3, 0, "the filter">;
// A static sampler's D3D12_TEXTURE_ADDRESS_MODE along an axis, from 0 to 2.
def RootSamplerAddress : Define<Int, (ins Int:$row, Int:$axis),
  (RootWord 3, $row, (Sum 1, $axis)), "the address mode">;
// The bits of a static sampler's MipLODBias.
def RootSamplerBias : RootColumn<3, 4, "the bit pattern of MipLODBias">;
// A static sampler's MaxAnisotropy.
def RootSamplerAnisotropy : RootColumn<3, 5, "MaxAnisotropy">;
// A static sampler's D3D12_COMPARISON_FUNC.
def RootSamplerComparison : RootColumn<3, 6, "the comparison">;
// The bits of a static sampler's MinLOD.
def RootSamplerMinLod : RootColumn<3, 8, "the bit pattern of MinLOD">;
// The bits of a static sampler's MaxLOD.
def RootSamplerMaxLod : RootColumn<3, 9, "the bit pattern of MaxLOD">;
// A static sampler's D3D12_SHADER_VISIBILITY.
def RootSamplerVisibility : RootColumn<3, 12, "the visibility">;

// The shader's resources, if there is a root signature.
def RootBindings : RootRowsOf<4>;
// A resource's class.
def RootBindingClass : Define<DX_ResourceClass, (ins Int:$row),
  (DX_ResourceClass (RootWord 4, $row, 0)), "the class">;
// A resource's first register.
def RootBindingRegister : RootColumn<4, 1, "the first register">;
// A resource's register space.
def RootBindingSpace : RootColumn<4, 2, "the space">;
// A resource's kind.
def RootBindingKind : Define<DX_ResourceKind, (ins Int:$row),
  (DX_ResourceKind (RootWord 4, $row, 3)), "the kind">;
// 1 if a resource has a counter, and else 0.
def RootBindingCounters : RootColumn<4, 4, "the count of counters">;
// The range that the stage sees and that holds all of a resource's registers, or
// -1. Of an array with no end, it need hold only the first.
def RootBindingRange : RootColumn<4, 5, "the range">;
