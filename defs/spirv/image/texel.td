// Moving one texel without a sampler: fetch, read and write.

class FetchSpec<Inst op, Slot result, list<Trait> more = []>
    : Spec<(op Image:$image, Int32s:$coordinate,
               (ImageAccess $type, $texelType):$operands), result> {
  let traits = [Fetches] # more;
  let derived = ImageAndTexel;
  let rules = [
    Rule<"sampled", (Is (Sampled $type), 1), "the image's Sampled must be 1">,
    Rule<"dim", (IsNot (DimOf $type), Dim_Cube), "the image's Dim cannot be Cube">,
    TexelTypeRule,
    CoordinateRule<(LayeredAxes $type)>,
    NotReservedRule,
  ];
}
def : FetchSpec<OpImageFetch, NumberQuad>;
def : FetchSpec<OpImageSparseFetch, SparseNumberQuad, [Sparse]>;

//===- Storage images -----------------------------------------------------===//

defvar StorageRules = [
  Rule<"sampled", (Is (Sampled $type), 0, 2), "the image's Sampled must be 0 or 2">,
  TexelTypeRule,
  CoordinateRule<(StorageAxes $type)>,
  NotReservedRule,
];

defvar NoAttachmentRule =
  Rule<"dim", (IsNot (DimOf $type), Dim_SubpassData, Dim_TileImageDataEXT),
       "the image's Dim cannot be SubpassData or TileImageDataEXT">;

class StorageNeeds<string id, Case capability, dag shape, string what>
    : Needs<id, [capability], (All (Is (Sampled $type), 2), shape),
            "access to a " # what # " storage image">;

class StorageSpec<dag signature, Operand result, Case withoutFormat, string verb>
    : Spec<signature, result> {
  let needs = [
    StorageNeeds<"1d", Capability_Image1D, (Is (DimOf $type), Dim_1D), "1D">,
    StorageNeeds<"rect", Capability_ImageRect, (Is (DimOf $type), Dim_Rect), "Rect">,
    StorageNeeds<"buffer", Capability_ImageBuffer,
                 (Is (DimOf $type), Dim_Buffer), "Buffer">,
    StorageNeeds<"cube-array", Capability_ImageCubeArray,
                 (All (Is (DimOf $type), Dim_Cube), (Is (Arrayed $type), 1)),
                 "cube array">,
    StorageNeeds<"multisampled-array", Capability_ImageMSArray,
                 (All (Is (Multisampled $type), 1), (Is (Arrayed $type), 1)),
                 "multisampled array">,
    Needs<"without-format", [withoutFormat],
          (All (InVulkan), (Is (FormatOf $type), ImageFormat_Unknown),
               (IsNot (DimOf $type), Dim_SubpassData)),
          verb # " an image of Unknown format">,
    StrictNeeds<"unknown-format", [withoutFormat],
                (All (Not (InVulkan)), (Is (FormatOf $type), ImageFormat_Unknown),
                     (IsNot (DimOf $type), Dim_SubpassData),
                     (Declares Capability_Shader), (Not (Declares Capability_Kernel))),
                "in a shader, " # verb # " an image of Unknown format">,
  ];
}

defvar OpenCLTexelSizeRule =
  OpenCLRule<"opencl-size",
             (If (Is (Depth $type), 0), (Is (Size $texelType), 4), (IsFloat $texelType)),
             "the texel must be a float scalar for a depth image, and have 4 components for any other">;

class ReadSpec<Inst op, Slot result, list<Rule> more>
    : StorageSpec<(op Image:$image, Number32s:$coordinate,
                      (ImageAccess $type, $texelType):$operands),
                  result, Capability_StorageImageReadWithoutFormat, "reading"> {
  let derived = ImageAndTexel;
  let rules = StorageRules # [
    VulkanRule<"vulkan-size", (Is (Size $texelType), 4),
               "the texel must have 4 components", "StandaloneSpirv-Result-04780">,
    OpenCLTexelSizeRule,
    NoConstOffsetInOpenCL,
  ] # more;
}

// Whether a coordinate is the constant (0, 0).
def IsOrigin : Define<Bool, (ins Value:$value),
  (Any (Is (OpcodeOf $value), OpConstantNull),
       (All (Is (OpcodeOf $value), OpConstantComposite),
            (Is (OperandCount $value), 2),
            (Is (IntValue (ValueAt $value, 0)), 0),
            (Is (IntValue (ValueAt $value, 1)), 0)))>;

def : ReadSpec<OpImageRead, Numbers, [
  Rule<"dim", (IsNot (DimOf $type), Dim_TileImageDataEXT),
       "the image's Dim cannot be TileImageDataEXT">,
  Rule<"subpass-coordinate",
       (Implies (Is (DimOf $type), Dim_SubpassData), (IsOrigin $coordinate)),
       "a SubpassData image must be read at the constant (0, 0)",
       "VUID-StandaloneSpirv-SubpassData-04660">,
  Rule<"subpass-model",
       (Implies (Is (DimOf $type), Dim_SubpassData), InFragmentOnly),
       "only a Fragment shader can read a SubpassData image">,
]> {
  let traits = [ReadsStorage];
}

def : ReadSpec<OpImageSparseRead, SparseNumbers, [
  NoAttachmentRule,
  StrictRule<"storage", (IsNot (Sampled $type), 0), "the image's Sampled must be 2">,
]> {
  let traits = [ReadsStorage, Sparse];
}

def TypeOfTexel : Define<Type, (ins Value:$texel), (TypeOf $texel), "{0}">;

def : StorageSpec<(OpImageWrite Image:$image, Number32s:$coordinate,
                                Numbers:$texel,
                                (ImageAccess $type, $texelType):$operands),
                  NoResult, Capability_StorageImageWriteWithoutFormat, "writing"> {
  let traits = [WritesStorage];
  let derived = (ins (ImageOf $image):$type, (TypeOfTexel $texel):$texelType);
  let rules = StorageRules # [
    NoAttachmentRule,
    OpenCLRule<"opencl-operands", (Not (Present $operands)),
               "images are written without Image Operands">,
    StrictVulkanRule<"texel-size",
                     (AtLeast (Size $texelType), (FormatComponents (FormatOf $type))),
                     "Texel must have every component of the Image Format",
                     "RuntimeSpirv-OpImageWrite-07112">,
  ];
}
