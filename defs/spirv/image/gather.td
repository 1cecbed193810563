// Gathering one component, or one comparison, from each of four texels.

// `reported` is true of an image whose Dim one of `more` refuses.
class GatherSpec<Inst op, dag selector, bit sparse, list<Rule> more, dag reported = (Any)>
    : Spec<!con((op SampledImage:$image, Float32s:$coordinate),
                !setdagop(selector, op),
                (op (ImageAccess $type, $texelType):$operands)),
           !if(sparse, SparseNumberQuad, NumberQuad)> {
  let traits = [Gathers, TakesSampledImage] # !if(sparse, [Sparse], []<Trait>);
  let derived = ImageAndTexel;
  let rules = [
    // spirv-val cites the VUID on depth comparisons for every gather.
    Rule<"dim", (Any (Is (DimOf $type), Dim_2D, Dim_Cube, Dim_Rect), reported),
         "the image's Dim must be 2D, Cube or Rect", "VUID-StandaloneSpirv-OpImage-04777">,
    SingleSampledRule,
    CoordinateRule<(LayeredAxes $type)>,
    NotReservedRule,
  ] # more;
}

defvar ComponentRules = [
  TexelTypeRule,
  VulkanRule<"component-constant", (IsConstant $component),
             "Component must come from a constant instruction",
             "StandaloneSpirv-OpImageGather-04664">,
  StrictRule<"component-value", (AtMost (IntValue $component), 3),
             "Component must be 0, 1, 2 or 3">,
];

def : GatherSpec<OpImageGather, (ins Int32:$component), false, ComponentRules>;
def : GatherSpec<OpImageSparseGather, (ins Int32:$component), true, ComponentRules>;

defvar VolumeInVulkan = (All (InVulkan), (Is (DimOf $type), Dim_3D));
def : GatherSpec<OpImageDrefGather, (ins Float32:$dref), false, DrefRules, VolumeInVulkan>;
def : GatherSpec<OpImageSparseDrefGather, (ins Float32:$dref), true, DrefRules,
                 VolumeInVulkan>;

def GatherModeOf : Define<GatherModes, (ins Value:$mode),
  (GatherModes (IntValue $mode)), "the value of {0}">;
def IsExtendedGather : Define<Bool, (ins GatherModes:$mode),
  (Is $mode, GatherModes_GatherDQCOM, GatherModes_GatherH2QCOM,
             GatherModes_GatherV2QCOM)>;

def : GatherSpec<OpImageGatherQCOM, (ins Int32:$component, Int32:$mode), false,
                 ComponentRules # [
  Rule<"mode-value",
       (Implies (IsKnownInt $mode),
                (Any (Is (GatherModeOf $mode), GatherModes_Gather4x1QCOM),
                     (IsExtendedGather (GatherModeOf $mode)))),
       "Mode must be one of the Gather Modes, 0 to 3">,
  StrictRule<"mode-constant", (IsConstant $mode),
             "Mode must come from a constant instruction">,
  StrictRule<"cube", (IsNot (DimOf $type), Dim_Cube),
             "the image's Dim must be 2D or Rect">,
]> {
  let needs = [
    Needs<"linear", [Capability_ImageGatherLinearQCOM],
          (Is (GatherModeOf $mode), GatherModes_Gather4x1QCOM),
          "gathering a row of texels">,
    Needs<"extended", [Capability_ImageGatherExtendedModesQCOM],
          (IsExtendedGather (GatherModeOf $mode)), "this Mode">,
  ];
}
