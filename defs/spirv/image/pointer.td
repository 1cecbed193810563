// Pointers to texels, for atomics.

def IsHalfVector : Define<Bool, (ins Type:$type),
  (All (Floats $type), (Is (Width $type), 16), (Is (Size $type), 2, 4))>;
def IsHalfFormat : Define<Bool, (ins ImageFormat:$format),
  (Is $format, ImageFormat_Rg16f, ImageFormat_Rgba16f)>;

def TexelPointer : Slot<"a pointer into the Image storage class",
  (All (IsPointer $type),
       (Is (StorageOf $type), StorageClass_Image))>;
def ImagePointer : Slot<"a pointer to an OpTypeImage", (IsImage (Pointee $type))>;
def UntypedPointer : Slot<"an untyped pointer", (IsUntypedPointer $type)>;

// The atomic instructions. Each joins in value/atomic.td.
def UsesAtomically : Trait;

class TexelPointerSpec<dag signature, dag imageType, list<Rule> more, string vuid>
    : Spec<signature, TexelPointer> {
  let derived = (ins imageType:$type, (Pointee (TypeOf $result)):$pointee);
  let rules = [
    // SPV_NV_shader_atomic_fp16_vector points at a whole texel of halves.
    Rule<"texel-type",
         (Any (Not (Exists $pointee)), (Is $pointee, (SampledType $type)),
              (All (IsHalfVector $pointee), (IsFloat (SampledType $type)),
                   (IsHalfFormat (FormatOf $type)),
                   (Is (Size $pointee), (FormatComponents (FormatOf $type))))),
         "Result Type must point to the image's Sampled Type">,
    NoAttachmentRule,
    Rule<"sample-zero",
         (Implies (Is (Multisampled $type), 0), (Is (IntValue $sample), 0)),
         "when the image's MS is 0, Sample must be the constant 0">,
    VulkanRule<"vulkan-format",
               (Any (Is (FormatOf $type), ImageFormat_R32f, ImageFormat_R32i,
                        ImageFormat_R32ui, ImageFormat_R64i, ImageFormat_R64ui),
                    (IsHalfFormat (FormatOf $type))),
               "the Image Format must be R32f, R32i, R32ui, R64i or R64ui", vuid>,
    StrictRule<"consumer",
               EveryConsumer<(Any (UsesAtomically $user),
                                  (Is (OpcodeOf $user), OpCopyObject, OpExtInst))>.holds,
               "a pointer to a texel is for atomic instructions alone">,
  ] # more;
  let needs = [
    CitedNeeds<"half-vector", [Capability_AtomicFloat16VectorNV],
               (Any (IsHalfVector $pointee),
                    (All (InVulkan), (IsHalfFormat (FormatOf $type)))),
               "a pointer to a texel of 16-bit floats", "VUID-" # vuid>,
  ];
}

def : TexelPointerSpec<
  (OpImageTexelPointer ImagePointer:$image, Int32s:$coordinate, Integer:$sample),
  (ImageOf $image),
  [Rule<"arrayed",
        (Implies (Is (Arrayed $type), 1), (Is (DimOf $type), Dim_1D, Dim_2D, Dim_Cube)),
        "an arrayed image's Dim must be 1D, 2D or Cube">,
   Rule<"coordinate-size", (Is (Components $coordinate), (StorageAxes $type)),
        "Coordinate must have exactly the components that the image takes">],
  "StandaloneSpirv-OpImageTexelPointer-04658">;

def : TexelPointerSpec<
  (OpUntypedImageTexelPointerEXT ImageType:$imageType, UntypedPointer:$image,
                                 Int32s:$coordinate, Integer:$sample),
  (TypeAt $self, 0), [CoordinateRule<(LayeredAxes $type)>],
  "StandaloneSpirv-OpUntypedImageTexelPointerEXT-11416">;
