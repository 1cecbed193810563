// Asking about an image.

class QuerySpec<dag signature, Slot result, list<Rule> more>
    : Spec<signature, result> {
  let derived = (ins (ImageOf $image):$type);
  let rules = more # [NotReservedRule];
}

def SizeAxes : Define<Int, (ins Type:$type),
  (Sum (ExtentAxes (DimOf $type)), (Arrayed $type)),
  "the number of sizes that {0} has">;

defvar ResultSizeRule =
  Rule<"result-size", (Is (Components $result), (SizeAxes $type)),
       "Result Type must have a component for each size of the image, and one for its layers">;

defvar SampledInVulkanRule =
  VulkanRule<"vulkan-sampled", (Is (Sampled $type), 1),
             "the image's Sampled must be 1",
             "StandaloneSpirv-OpImageQuerySizeLod-04659">;

defvar StrictSingleSampledRule =
  StrictRule<"multisampled", SingleSampledRule.holds, SingleSampledRule.text>;

def : QuerySpec<(OpImageQuerySizeLod Image:$image, Int32:$lod), Integers,
                [HasLevelsRule, SingleSampledRule, SampledInVulkanRule,
                 ResultSizeRule]>;

def : QuerySpec<(OpImageQuerySize Image:$image), Integers, [
  NoAttachmentRule,
  Rule<"levels",
       (Implies (HasLevels (DimOf $type)),
                (Any (Is (Multisampled $type), 1), (Is (Sampled $type), 0, 2))),
       "a single-sampled image whose Sampled is 1 has levels: use OpImageQuerySizeLod">,
  ResultSizeRule,
]>;

def : QuerySpec<(OpImageQueryLevels Image:$image), Integer,
                [HasLevelsRule, StrictSingleSampledRule, SampledInVulkanRule]>;

def : QuerySpec<(OpImageQuerySamples Image:$image), Integer, [
  Rule<"dim", (Is (DimOf $type), Dim_2D), "the image's Dim must be 2D">,
  Rule<"multisampled", (Is (Multisampled $type), 1), "the image's MS must be 1">,
]>;

foreach op = [OpImageQueryFormat, OpImageQueryOrder] in
  def : QuerySpec<(op Image:$image), Integer, [
    Rule<"dim", (IsNot (DimOf $type), Dim_TileImageDataEXT),
         "the image's Dim cannot be TileImageDataEXT">,
  ]>;

// The level is the same in every layer, so Coordinate names none.
def : QuerySpec<(OpImageQueryLod SampledImage:$image, Float32s:$coordinate),
                FloatPair,
                DerivativeRules # [HasLevelsRule, StrictSingleSampledRule,
                                   CoordinateRule<(PlaneAxes (DimOf $type))>]> {
  let traits = [TakesSampledImage];
}
