// A root signature must be valid in itself, and bind the shader's resources.

class RootRule<string id, dag holds, string text>
    : DxvRule<id, "Container.RootSignatureIncompatible", holds, text>;

// D3D12_ROOT_PARAMETER_TYPE.
defvar RootTableKind = 0;
defvar RootSRVKind = 3;
defvar RootUAVKind = 4;

defvar LastRootVisibility = 7;
defvar RootUnbounded = 0xFFFFFFFF;

// The flags of ranges. Root descriptors have only those of data.
defvar RootDescriptorsVolatile = 0x1;
defvar RootDataStatic = 0x8;
defvar RootDataFlags = 0xE;
defvar RootKeepsBoundsChecks = 0x10000;

// The root signature's flag that keeps a stage from all resources, or 0.
def RootDenyFlag : Table<Int, Stage, "the flag that denies {0}", [
  (Row 0x2, Stage_Vertex),
  (Row 0x4, Stage_Hull),
  (Row 0x8, Stage_Domain),
  (Row 0x10, Stage_Geometry),
  (Row 0x20, Stage_Pixel),
  (Row 0x100, Stage_Amplification),
  (Row 0x200, Stage_Mesh),
  (Row 0),
]>;

// The register after the last of a range.
def RootRangeEnd : Define<Int, (ins Int:$range),
  (If (Is (RootRangeCount $range), RootUnbounded), 0x100000000,
      (Sum (RootRangeRegister $range), (RootRangeCount $range)))>;
// Whether a range is one of samplers.
def IsSamplerRange : Define<Bool, (ins Int:$range),
  (Is (DX_ResourceClass (RootRangeClass $range)), DX_ResourceClass_Sampler)>;
// The ranges that share a register with an earlier one that some stage sees too.
def ClashingRootRanges : Define<ListOf<Int>, (ins),
  (Distinct (FlatMap (Range 1, !add(LastRootVisibility, 1)):$stage,
    (Overlapping
      (Filter (RootRanges):$each, (Is (RootRangeVisibility $each), 0, $stage)):$range,
      (Sum (ShiftLeft (RootRangeBank $range), 34), (RootRangeRegister $range)),
      (Sum (ShiftLeft (RootRangeBank $range), 34), (RootRangeEnd $range)))))>;

def : DxilForEach<"root-signature"> {
  let gates = [
    RootRule<"malformed", (Showing (Is (RootFlaw), ""), "the reason", (RootFlaw)),
             "a root signature must be whole and well formed">,
  ];
  let rules = [
    RootRule<"flags", (Showing (Is (BitAnd (RootFlags), 0x7FFFF000), 0), "the mask", (RootFlags)),
             "a root signature may have only the flags that D3D12 defines">,
    RootRule<"denied", (Showing (Any (Is (BitAnd (RootFlags), (RootDenyFlag (ProgramStage))), 0),
                                     (IsEmpty (RootBindings))),
                                "the stage", (ProgramStage)),
             "a root signature must not deny access to a stage that has resources">,
  ];
}

def : DxilForEach<"root-signature", (ins (RootParameters):$parameter)> {
  let rules = [
    RootRule<"parameter-type",
             (Showing (AtMost (RootParameterKind $parameter), RootUAVKind),
                      "the parameter", $parameter, "its type", (RootParameterKind $parameter)),
             "a root parameter must be a descriptor table, constants, a CBV, an SRV or a UAV">,
    RootRule<"parameter-visibility",
             (Showing (AtMost (RootParameterVisibility $parameter), LastRootVisibility),
                      "the parameter", $parameter,
                      "its visibility", (RootParameterVisibility $parameter)),
             "a root parameter's visibility must be a D3D12_SHADER_VISIBILITY">,
  ];
}

// A rule on $range, which shows where that is and then `shown`.
class RootRangeRule<string id, dag holds, string text, dag shown = (Showing)>
    : RootRule<id, !con((Showing holds,
                                 "the parameter or sampler", (RootRangeOwner $range),
                                 "the first register", (RootRangeRegister $range),
                                 "the space", (RootRangeSpace $range)), shown), text>;

def : DxilForEach<"root-signature", (ins (RootRanges):$range)> {
  let derived = (ins (RootRangeFlags $range):$flags,
                     (BitAnd $flags, RootDataFlags):$data,
                     (RootRangeCount $range):$count,
                     (Is (RootRangeSource $range), RootTableKind):$inTable,
                     (Difference $range, 1):$previous);
  defvar ShowFlags = (Showing "the mask of flags", $flags);
  let gates = [
    RootRangeRule<"range-type", (IsCase (DX_ResourceClass (RootRangeClass $range))),
                  "a descriptor range must be one of SRVs, UAVs, CBVs or samplers">,
    RootRangeRule<"range-flags",
                  (Is (BitAnd $flags, (If $inTable, !or(RootDataFlags, RootDescriptorsVolatile,
                                                        RootKeepsBoundsChecks),
                                          RootDataFlags)), $flags),
                  "a range or a root descriptor may have only the flags that D3D12 defines for it",
                  ShowFlags>,
  ];
  let rules = [
    RootRangeRule<"mixed-table",
                  (Implies (All $inTable, (AtLeast $previous, 0),
                                (Is (RootRangeOwner $previous), (RootRangeOwner $range))),
                           (Is (Count (IsSamplerRange $previous), (IsSamplerRange $range)), 0, 2)),
                  "a descriptor table must hold either only samplers or none">,
    RootRangeRule<"empty-range", (Above $count, 0), "a descriptor range must have a descriptor">,
    RootRangeRule<"range-registers", (AtMost (RootRangeEnd $range), 0x100000000),
                  "the registers of a descriptor range must be below 2^32",
                  (Showing "the count", $count)>,
    RootRangeRule<"range-offset",
                  (AtMost (Sum (RootRangeOffset $range), (If (Is $count, RootUnbounded), 1, $count)),
                          0x100000000),
                  "a range must lie in the first 2^32 descriptors of its table, so none can be "
                  "appended to one with no end",
                  (Showing "the offset", (RootRangeOffset $range))>,
    RootRangeRule<"data-flags",
                  (Any (Is $data, 0), (All (IsPowerOfTwo $data), (Not (IsSamplerRange $range)))),
                  "there may be at most one DATA flag, and none on samplers", ShowFlags>,
    RootRangeRule<"volatile-static",
                  (Any (Is (BitAnd $flags, RootDescriptorsVolatile), 0),
                       (Is (BitAnd $flags, RootDataStatic), 0)),
                  "a range with DESCRIPTORS_VOLATILE must not have DATA_STATIC", ShowFlags>,
    RootRangeRule<"reserved-space", (Below (RootRangeSpace $range), 0xFFFFFFF0),
                  "a register space must be below 0xFFFFFFF0, as the system keeps the rest">,
  ];
}

def : DxilForEach<"root-signature", (ins (ClashingRootRanges):$range)> {
  let rules = [
    RootRangeRule<"overlap", (Any), "a register may be bound only once for each stage">,
  ];
}

// Whether the bits are those of a float that is not a NaN.
def AreBitsOfNumber : Define<Bool, (ins Int:$bits), (AtMost (BitAnd $bits, 0x7FFFFFFF), 0x7F800000)>;

class RootSamplerRule<string id, dag holds, string text>
    : RootRule<"sampler-" # id, (Showing holds, "the sampler", $sampler),
               "a static sampler's " # text>;

def : DxilForEach<"root-signature", (ins (RootSamplers):$sampler)> {
  // A filter's bits 7 and 8 give its reduction, and the others how it samples.
  let derived = (ins (RootSamplerFilter $sampler):$filter,
                     (ShiftRight $filter, 7):$reduction,
                     (RootSamplerBias $sampler):$bias);
  defvar Comparing = 1;
  defvar BitsOf15_99 = 0x417FD70A;
  defvar BitsOf16 = 0x41800000;
  let rules = [
    RootSamplerRule<"filter",
                    (All (AtMost $reduction, 3),
                         (Is (BitAnd $filter, 0x7F), 0x0, 0x1, 0x4, 0x5, 0x10, 0x11, 0x14, 0x15, 0x55)),
                    "filter must be a D3D12_FILTER">,
    RootSamplerRule<"address",
                    (Every (Range 0, 3):$axis, (Is (RootSamplerAddress $sampler, $axis), 1, 2, 3, 4, 5)),
                    "address modes must each be a D3D12_TEXTURE_ADDRESS_MODE">,
    RootSamplerRule<"bias", (AtMost (BitAnd $bias, 0x7FFFFFFF),
                                    (If (Below $bias, 0x80000000), BitsOf15_99, BitsOf16)),
                    "MipLODBias must be from -16 to 15.99">,
    RootSamplerRule<"anisotropy", (AtMost (RootSamplerAnisotropy $sampler), 16),
                    "MaxAnisotropy must be at most 16">,
    RootSamplerRule<"comparison",
                    (Implies (Is $reduction, Comparing),
                             (Is (RootSamplerComparison $sampler), 1, 2, 3, 4, 5, 6, 7, 8)),
                    "comparison must be a D3D12_COMPARISON_FUNC if its filter compares">,
    RootSamplerRule<"lod", (All (AreBitsOfNumber (RootSamplerMinLod $sampler)),
                                (AreBitsOfNumber (RootSamplerMaxLod $sampler))),
                    "MinLOD and MaxLOD must not be NaN">,
    RootSamplerRule<"visibility", (AtMost (RootSamplerVisibility $sampler), LastRootVisibility),
                    "visibility must be a D3D12_SHADER_VISIBILITY">,
  ];
}

class RootBindingRule<string id, dag holds, string text>
    : RootRule<id, (Showing holds, "the resource's class", (RootBindingClass $binding),
                                   "its first register", (RootBindingRegister $binding),
                                   "its space", (RootBindingSpace $binding)), text>;

def : DxilForEach<"root-signature", (ins (RootBindings):$binding)> {
  let derived = (ins (RootBindingRange $binding):$range);
  let gates = [
    RootBindingRule<"unbound", (AtLeast $range, 0),
                    "one range that the stage sees must bind all the registers of each resource">,
  ];
  let rules = [
    RootBindingRule<"descriptor-kind",
                    (Implies (Is (RootRangeSource $range), RootSRVKind, RootUAVKind),
                             (All (Is (RootBindingKind $binding), DX_ResourceKind_RawBuffer,
                                      DX_ResourceKind_StructuredBuffer,
                                      DX_ResourceKind_RTAccelerationStructure),
                                  (Is (RootBindingCounters $binding), 0))),
                    "a root SRV or UAV can bind only a raw buffer, a structured buffer without a "
                    "counter, or an acceleration structure">,
  ];
}
