// The capabilities that each client API has. One that an extension brings may be
// declared wherever that extension is, so the tables leave most of those out.

defvar NoApiVersion = 0x7FFFFFFF;

// The first version of Vulkan whose core has the capability, as ApiVersion gives it.
def FirstInVulkan : Table<Int, Capability, "the first Vulkan that has {0}", [
  (Row 0x10000, Capability_Matrix, Capability_Shader, Capability_Geometry,
       Capability_Tessellation, Capability_Float16, Capability_Float64, Capability_Int8,
       Capability_Int16, Capability_Int64, Capability_Int64Atomics,
       Capability_TessellationPointSize, Capability_GeometryPointSize,
       Capability_ImageGatherExtended, Capability_StorageImageMultisample,
       Capability_UniformBufferArrayDynamicIndexing,
       Capability_SampledImageArrayDynamicIndexing,
       Capability_StorageBufferArrayDynamicIndexing,
       Capability_StorageImageArrayDynamicIndexing, Capability_ClipDistance,
       Capability_CullDistance, Capability_ImageCubeArray, Capability_SampleRateShading,
       Capability_InputAttachment, Capability_SparseResidency, Capability_MinLod,
       Capability_Sampled1D, Capability_Image1D, Capability_SampledCubeArray,
       Capability_SampledBuffer, Capability_ImageBuffer, Capability_ImageMSArray,
       Capability_StorageImageExtendedFormats, Capability_ImageQuery,
       Capability_DerivativeControl, Capability_InterpolationFunction,
       Capability_TransformFeedback, Capability_GeometryStreams,
       Capability_StorageImageReadWithoutFormat,
       Capability_StorageImageWriteWithoutFormat, Capability_MultiViewport),
  (Row 0x10100, Capability_GroupNonUniform, Capability_GroupNonUniformVote,
       Capability_GroupNonUniformArithmetic, Capability_GroupNonUniformBallot,
       Capability_GroupNonUniformShuffle, Capability_GroupNonUniformShuffleRelative,
       Capability_GroupNonUniformClustered, Capability_GroupNonUniformQuad),
  (Row 0x10200, Capability_ShaderLayer, Capability_ShaderViewportIndex,
       Capability_DenormPreserve, Capability_DenormFlushToZero,
       Capability_SignedZeroInfNanPreserve, Capability_RoundingModeRTE,
       Capability_RoundingModeRTZ),
  (Row NoApiVersion),
]>;

// The same for OpenCL.
def FirstInOpenCL : Table<Int, Capability, "the first OpenCL that has {0}", [
  (Row 0x10200, Capability_Addresses, Capability_Linkage, Capability_Kernel,
       Capability_Vector16, Capability_Float16Buffer, Capability_Float16,
       Capability_Float64, Capability_Int8, Capability_Int16, Capability_Int64,
       Capability_ImageBasic, Capability_LiteralSampler, Capability_Sampled1D,
       Capability_Image1D, Capability_SampledBuffer, Capability_ImageBuffer),
  (Row 0x20000, Capability_ImageReadWrite, Capability_Pipes, Capability_Groups,
       Capability_DeviceEnqueue, Capability_GenericPointer),
  (Row 0x20200, Capability_SubgroupDispatch, Capability_PipeStorage),
  (Row NoApiVersion),
]>;

// Whether the grammar names an extension that brings the capability.
def HasOwnExtension : Table<Bool, Capability, "whether an extension brings {0}", [
  !con((Row (All)),
       !dag(Row, !filter(e, !instances<Enumerant>("Capability_.*"), !not(!empty(e.extensions))), ?)),
  (Row (Any)),
]>;

// Whether the target is one of OpenCL's embedded profiles.
def InEmbeddedProfile : Define<Bool, (ins),
  (Is (TargetName), "opencl1.2embedded", "opencl2.0embedded", "opencl2.1embedded",
      "opencl2.2embedded")>;

// Whether the target has the capability with no extension.
def IsCoreInTarget : Define<Bool, (ins Capability:$capability),
  (If (InVulkan), (AtLeast (ApiVersion), (FirstInVulkan $capability)),
  (If (InOpenCL), (All (AtLeast (ApiVersion), (FirstInOpenCL $capability)),
                       (Not (All (Is $capability, Capability_Int64), (InEmbeddedProfile)))),
      (All)))>;

defvar CapabilityText =
  "the capability must be one that the target has, by itself or through an extension";

let strict = true in
def FloatControlsNeed
    : NeedsExtension<"float-controls", "SPV_KHR_float_controls",
                     (All (Is $capability, Capability_DenormPreserve,
                              Capability_DenormFlushToZero, Capability_SignedZeroInfNanPreserve,
                              Capability_RoundingModeRTE, Capability_RoundingModeRTZ),
                          (VersionAtLeast 1, 4), (Not $core)),
                     "in this target, control of denormals, rounding or signed zeros">;

// Whether OpenCL has the capability only on a device with images.
def IsOpenCLImageCapability : Define<Bool, (ins Capability:$capability),
  (All (InOpenCL), (Is $capability, Capability_LiteralSampler, Capability_Sampled1D,
                       Capability_Image1D, Capability_SampledBuffer, Capability_ImageBuffer,
                       Capability_ImageReadWrite))>;

// The first OpCapability that states ImageBasic.
def ImageBasicDeclaration : Cached<Value, (ins),
  (Find (InstructionsOf OpCapability):$declared,
        (Is (OperandOf $declared, OpCapability, "Capability"), Capability_ImageBasic))>;

// spirv-val knows only the capabilities that it has read so far. One that is missing
// altogether is a need, but ImageReadWrite meets that need by itself.
def : ForEachOf<"OpCapability", OpCapability,
                (ins (OperandOf $self, OpCapability, "Capability"):$capability,
                     (IsOpenCLImageCapability $capability), (IsCoreInTarget $capability))> {
  let rules = [
    Rule<"image-order",
         (Showing (If (Exists (ImageBasicDeclaration)), (Precedes (ImageBasicDeclaration), $self),
                      (IsNot $capability, Capability_ImageReadWrite)),
                  "Capability", $capability),
         "in OpenCL, an OpCapability ImageBasic must come before the other capabilities for images">,
  ];
}

class CapabilitySpec<dag signature> : ModuleSpec<signature> {
  let derived = (ins (IsCoreInTarget $capability):$core,
                     (Any $core, (HasOwnExtension $capability)):$allowed,
                     (Is (TargetName), "vulkan1.1spv1.4"):$overlooked);
  // spirv-val checks no capability against vulkan1.1spv1.4.
  let rules = [
    Rule<"target",
         (Showing (Any $allowed, $overlooked),
                  "Capability", $capability, "the target", (TargetName)), CapabilityText>,
    StrictRule<"overlooked-target",
               (Showing (Implies $overlooked, $allowed), "Capability", $capability),
               CapabilityText>,
  ];
  // For all others, a module too old for the capability already needs its extension.
  let needs = [
    NeedsExtension<"groups", "SPV_AMD_shader_ballot",
                   (All (Is $capability, Capability_Groups), (Not $core), (Not $overlooked)),
                   "in this target, Groups">,
    FloatControlsNeed,
    Needs<"images", [Capability_ImageBasic], (IsOpenCLImageCapability $capability),
          "in OpenCL, a capability for images or samplers">,
  ];
}
def : CapabilitySpec<(OpCapability $capability)>;
def : CapabilitySpec<(OpConditionalCapabilityINTEL $condition, $capability)>;
