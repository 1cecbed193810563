// Declaring image types.

// Vulkan allows fewer, and its own rule, which has a VUID, speaks for this one.
def ComponentOrVoid : TypeSlot<"void, or an integer or float scalar type",
  (Any (IsVoid $type), (IsNumber $type), (InVulkan))>;

defvar OnlyKernels = (All (Declares Capability_Kernel), (Not (Declares Capability_Shader)));

def : Spec<(OpTypeImage ComponentOrVoid:$sampledType, $dim, $depth, $arrayed,
                        $ms, $sampled, $format, $access)> {
  let derived = (ins (Is $dim, Dim_SubpassData, Dim_TileImageDataEXT):$attachment);
  let rules = [
    Rule<"depth", (Is $depth, 0, 1, 2), "Depth must be 0, 1 or 2">,
    Rule<"arrayed", (Is $arrayed, 0, 1), "Arrayed must be 0 or 1">,
    Rule<"multisampled", (Is $ms, 0, 1), "MS must be 0 or 1">,
    Rule<"sampled", (Is $sampled, 0, 1, 2), "Sampled must be 0, 1 or 2">,

    Rule<"attachment-sampled", (Implies $attachment, (Is $sampled, 2)),
         "with a Dim of SubpassData or TileImageDataEXT, Sampled must be 2",
         "VUID-StandaloneSpirv-OpTypeImage-06214">,
    Rule<"attachment-format",
         (Implies $attachment, (Is $format, ImageFormat_Unknown)),
         "with a Dim of SubpassData or TileImageDataEXT, Image Format must be Unknown">,
    Rule<"tile",
         (Implies (Is $dim, Dim_TileImageDataEXT),
                  (All (Not (IsVoid $sampledType)), (Is $depth, 0), (Is $arrayed, 0))),
         "with a Dim of TileImageDataEXT, Sampled Type cannot be void, and Depth and Arrayed must be 0">,

    VulkanRule<"vulkan-sampled-type",
               (Any (Float32 $sampledType),
                    (All (IsInt $sampledType), (Is (Width $sampledType), 32, 64))),
               "Sampled Type must be a 32-bit float, or a 32-bit or 64-bit integer",
               "StandaloneSpirv-OpTypeImage-04656">,
    VulkanRule<"vulkan-sampled", (IsNot $sampled, 0), "Sampled must be 1 or 2",
               "StandaloneSpirv-OpTypeImage-04657">,
    VulkanRule<"vulkan-subpass-array",
               (Implies (Is $dim, Dim_SubpassData), (Is $arrayed, 0)),
               "a SubpassData image cannot be arrayed",
               "StandaloneSpirv-OpTypeImage-06214">,
    VulkanRule<"vulkan-rect", (IsNot $dim, Dim_Rect), "Dim cannot be Rect",
               "StandaloneSpirv-OpTypeImage-09638">,
    VulkanRule<"vulkan-format",
               (Any (Is $format, ImageFormat_Unknown), (Not (IsNumber $sampledType)),
                    (All (Is (IsFloat $sampledType),
                             (Is (ClassOfFormat $format), FormatClass_Float)),
                         (Is (Width $sampledType), (FormatWidth $format)))),
               "Image Format and Sampled Type must agree on integer or float, and on 32 or 64 bits",
               "StandaloneSpirv-Image-04965">,

    OpenCLRule<"opencl-sampled-type", (IsVoid $sampledType),
               "Sampled Type must be void">,
    OpenCLRule<"opencl-arrayed",
               (Implies (Is $arrayed, 1), (Is $dim, Dim_1D, Dim_2D)),
               "only 1D and 2D images can be arrayed">,
    OpenCLRule<"opencl-multisampled", (Is $ms, 0), "MS must be 0">,
    OpenCLRule<"opencl-sampled", (Is $sampled, 0), "Sampled must be 0">,
    OpenCLRule<"opencl-access", (Present $access),
               "an image type must have an Access Qualifier">,
    StrictRule<"opencl-format",
               (Implies (InOpenCL), (Is $format, ImageFormat_Unknown)),
               "in OpenCL, Image Format must be Unknown">,
    StrictRule<"opencl-dim",
               (Implies (InOpenCL), (Is $dim, Dim_1D, Dim_2D, Dim_3D, Dim_Buffer)),
               "in OpenCL, Dim must be 1D, 2D, 3D or Buffer">,
    StrictRule<"opencl-depth",
               (Implies (InOpenCL), (Is $depth, 0, (Count (Is $dim, Dim_2D)))),
               "in OpenCL, Depth must be 0, or for a 2D image 1">,
  ];
  let needs = [
    Needs<"storage-multisample", [Capability_StorageImageMultisample],
          (All (Is $ms, 1), (Is $sampled, 2), (Not $attachment)),
          "a multisampled storage image">,
    StrictNeeds<"cube-array", [Capability_SampledCubeArray],
                (All (Is $dim, Dim_Cube), (Is $arrayed, 1), (Is $sampled, 1)),
                "a sampled cube array (DXC and Slang do not always declare this)">,
    StrictNeeds<"int64", [Capability_Int64ImageEXT],
                (All (IsInt $sampledType), (Is (Width $sampledType), 64)),
                "an image of 64-bit integers">,
    StrictNeeds<"kernel", [Capability_ImageBasic], OnlyKernels, "in a kernel, an image">,
    StrictNeeds<"read-write", [Capability_ImageReadWrite],
                (All (Is $access, AccessQualifier_ReadWrite), OnlyKernels),
                "in a kernel, a ReadWrite image">,
  ];
}

def : Spec<(OpTypeSampledImage ImageType:$imageType)> {
  let rules = [
    Rule<"sampled", (Is (Sampled $imageType), 0, 1),
         "the image's Sampled must be 0 or 1", "VUID-StandaloneSpirv-OpTypeImage-04657">,
    Rule<"buffer",
         (Implies (VersionAtLeast 1, 6), (IsNot (DimOf $imageType), Dim_Buffer)),
         "from SPIR-V 1.6, a sampled image's Dim cannot be Buffer">,
  ];
}
