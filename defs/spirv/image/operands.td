// The Image Operands mask, and the ids that its bits bring.

def AccessesSigned : Define<Bool, (ins ImageOperands:$mask, Type:$sampled),
  (Any (Has $mask, ImageOperands_SignExtend),
       (All (Not (Has $mask, ImageOperands_ZeroExtend)),
            (Is (Signedness $sampled), 1)))>;

// Whether an instruction can choose a sample of a multisampled image.
def TakesSample : Define<Bool, (ins Value:$inst),
  (Any (Fetches $inst), (ReadsStorage $inst), (WritesStorage $inst))>;

def ImageAccess : MaskSpec<ImageOperands, (ins Type:$type, Type:$texelType)> {
  let rules = [
    // An instruction that samples refuses such an image by itself.
    Rule<"sample-required",
         (Implies (All (Is (Multisampled $type), 1), (TakesSample $self)),
                  (Has $mask, ImageOperands_Sample)),
         "an access to a multisampled image must have the Sample operand">,
    Rule<"one-offset",
         (AtMost (Count (Has $mask, ImageOperands_Offset),
                        (Has $mask, ImageOperands_ConstOffset),
                        (Has $mask, ImageOperands_ConstOffsets),
                        (Has $mask, ImageOperands_Offsets)), 1),
         "at most one of Offset, ConstOffset, ConstOffsets and Offsets may be set">,
    VulkanRule<"signedness",
               (Implies (All (IsInt (SampledType $type)),
                             (IsNot (FormatOf $type), ImageFormat_Unknown)),
                        (Is (AccessesSigned $mask, (SampledType $type)),
                            (Is (ClassOfFormat (FormatOf $type)), FormatClass_Signed))),
               "the Image Format must have the signedness of the access, which SignExtend or ZeroExtend sets, or else the Sampled Type",
               "StandaloneSpirv-Image-04965">,
    StrictRule<"level-required",
               (Implies (ExplicitLod $self),
                        (Has $mask, ImageOperands_Lod, ImageOperands_Grad)),
               "an explicit-lod instruction must have Lod or Grad">,
    StrictRule<"one-extension",
               (Not (All (Has $mask, ImageOperands_SignExtend),
                         (Has $mask, ImageOperands_ZeroExtend))),
               "SignExtend and ZeroExtend cannot both be set">,
    StrictVulkanRule<"offset-sampled",
                     (Implies (Has $mask, ImageOperands_Offset,
                                   ImageOperands_ConstOffset,
                                   ImageOperands_ConstOffsets),
                              (Is (Sampled $type), 1)),
                     "offsets apply only to an image whose Sampled is 1",
                     "StandaloneSpirv-Offset-04865">,
  ];
}

//===- Level of detail ----------------------------------------------------===//

defvar GatherLevelNeed =
  Needs<"gather", [Capability_ImageGatherBiasLodAMD], (GathersAtLevel $self),
        "choosing the level of a gather">;

def : BitSpec<ImageAccess, (ImageOperands_Bias Float32:$bias)> {
  let rules = [
    Rule<"opcode",
         (Any (ImplicitLod $self), (GathersAtLevel $self), (QueriesFootprint $self)),
         "Bias goes only with implicit-lod instructions">,
    HasLevelsRule,
  ];
  let needs = [GatherLevelNeed];
}

def : BitSpec<ImageAccess, (ImageOperands_Lod $lod)> {
  let derived = (ins
    (Any (ExplicitLod $self), (GathersAtLevel $self), (QueriesFootprint $self)):$filters,
    (Any (ReadsStorage $self), (WritesStorage $self)):$storage);
  let rules = [
    Rule<"opcode", (Any $filters, $storage, (Fetches $self)),
         "Lod goes only with explicit-lod instructions and fetches">,
    Rule<"with-grad", (Not (Has $mask, ImageOperands_Grad)),
         "Lod and Grad cannot both be set">,
    Rule<"float", (Implies $filters, (Float32 (TypeOf $lod))),
         "when sampling, Lod must be a 32-bit float scalar">,
    Rule<"integer", (Implies (Any $storage, (Fetches $self)), (Int32 (TypeOf $lod))),
         "without a sampler, Lod must be a 32-bit integer scalar">,
    HasLevelsRule,
    SingleSampledRule,
  ];
  let needs = [
    GatherLevelNeed,
    Needs<"storage", [Capability_ImageReadWriteLodAMD], (All $storage),
          "choosing the level of a read or write">,
  ];
}

def : BitSpec<ImageAccess, (ImageOperands_Grad Float32s:$dx, Float32s:$dy)> {
  let derived = (ins (PlaneAxes (DimOf $type)):$axes);
  let rules = [
    Rule<"opcode", (Any (ExplicitLod $self), (QueriesFootprint $self)),
         "Grad goes only with explicit-lod instructions">,
    Rule<"dx-size", (Is (Components $dx), $axes),
         "dx must have a component for each axis of the image">,
    Rule<"dy-size", (Is (Components $dy), $axes),
         "dy must have a component for each axis of the image">,
  ];
}

def : BitSpec<ImageAccess, (ImageOperands_MinLod Float32:$minLod)> {
  let rules = [
    Rule<"opcode",
         (Any (ImplicitLod $self), (QueriesFootprint $self),
              (Has $mask, ImageOperands_Grad)),
         "MinLod goes only with implicit-lod instructions, or with Grad">,
    HasLevelsRule,
    SingleSampledRule,
  ];
}

//===- Offsets ------------------------------------------------------------===//

defvar NoCubeRule =
  Rule<"dim", (IsNot (DimOf $type), Dim_Cube), "a Cube image takes no offset">;
defvar OffsetSizeRule =
  Rule<"size", (Is (Components $offset), (PlaneAxes (DimOf $type))),
       "the offset must have a component for each axis of the image">;
defvar ConstantOffsetRule =
  Rule<"constant", (IsConstant $offset),
       "the offset must come from a constant instruction">;
defvar FourOffsetsRule =
  Rule<"opcode", (Gathers $self), "only a gather takes four offsets">;

def OffsetArray : Slot<"an array of 4 vectors of 2 32-bit integers",
  (All (Is (IntValue (ArrayLength $type)), 4), (Int32Pair (ArrayElement $type)))>;

def : BitSpec<ImageAccess, (ImageOperands_ConstOffset Int32s:$offset)> {
  let rules = [NoCubeRule, OffsetSizeRule, ConstantOffsetRule];
}

def : BitSpec<ImageAccess, (ImageOperands_Offset Int32s:$offset)> {
  let rules = [
    NoCubeRule,
    OffsetSizeRule,
    VulkanRule<"opcode",
               (Any (Gathers $self), (AllowOffsetTextureOperand), (BeforeHlslLegalization)),
               "Offset goes only with gathers, unless the device has maintenance8 (--allow-offset-texture-operand)",
               "RuntimeSpirv-Offset-10213">,
  ];
}

def : BitSpec<ImageAccess, (ImageOperands_ConstOffsets OffsetArray:$offset)> {
  let rules = [FourOffsetsRule, NoCubeRule, ConstantOffsetRule];
}

// The specification leaves this bit's row empty. It is ConstOffsets with values
// that need not be constant.
def : BitSpec<ImageAccess, (ImageOperands_Offsets OffsetArray:$offset)> {
  let strict = true;
  let rules = [FourOffsetsRule, NoCubeRule];
}

//===- Samples ------------------------------------------------------------===//

def : BitSpec<ImageAccess, (ImageOperands_Sample Int32:$sample)> {
  let rules = [
    Rule<"opcode", (TakesSample $self), "Sample goes only with fetches, reads and writes">,
    Rule<"multisampled", (IsNot (Multisampled $type), 0),
         "Sample goes only with an image whose MS is 1">,
  ];
}

//===- Texel visibility ---------------------------------------------------===//

class VisibilitySpec<Enumerant which, Trait access, string what>
    : BitSpec<ImageAccess, (which Int32:$scope)> {
  let rules = [
    Rule<"opcode", (access $self), what>,
    Rule<"non-private", (Has $mask, ImageOperands_NonPrivateTexel),
         "NonPrivateTexel must be set too">,
  ] # MemoryScopeRules;
  let needs = MemoryScopeNeeds;
}
def : VisibilitySpec<ImageOperands_MakeTexelAvailable, WritesStorage,
                     "MakeTexelAvailable goes only with writes">;
def : VisibilitySpec<ImageOperands_MakeTexelVisible, ReadsStorage,
                     "MakeTexelVisible goes only with reads">;

//===- Extension of narrow texels -----------------------------------------===//

// spirv-val looks at the texel only where it is the whole result.
class ExtendSpec<Enumerant which, Fn component, string text>
    : BitSpec<ImageAccess, (which)> {
  let derived = (ins (Any (Sparse $self), (WritesStorage $self)):$indirect);
  let rules = [
    Rule<"result", (Any $indirect, (component (ScalarOf $texelType))), text>,
    StrictRule<"texel", (Implies $indirect, (component (ScalarOf $texelType))), text>,
  ];
}
def : ExtendSpec<ImageOperands_SignExtend, IsInt,
                 "SignExtend goes only with a texel of integers">;
def : ExtendSpec<ImageOperands_ZeroExtend, IsUnsigned,
                 "ZeroExtend goes only with a texel of unsigned integers">;
