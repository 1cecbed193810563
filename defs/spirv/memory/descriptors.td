// Descriptors in heaps, and in arrays that a shader indexes.

//===- Heaps --------------------------------------------------------------===//

def : ModuleSpec<(OpBufferPointerEXT $buffer), Pointer> {
  let rules = [
    Rule<"storage", (Is (StorageOfValue $result), StorageClass_Uniform, StorageClass_StorageBuffer),
         "the result must point into Uniform or StorageBuffer">,
    Rule<"heap", (Showing (IsBuiltInVariable (BehindUntypedChains $buffer), BuiltIn_ResourceHeapEXT),
                          "the variable behind Buffer", (BehindUntypedChains $buffer)),
         "Buffer must point into the built-in ResourceHeapEXT">,
  ];
}

// A row: a descriptor of this type is loaded from this heap.
class HeapRow<string id, Inst type, Case heap, string text, string vuid>
    : VulkanRule<id, (Showing (Implies (Is (OpcodeOf (TypeOf $self)), type), (IsBuiltInVariable $origin, heap)),
                              "the variable behind Pointer", $origin),
                 text # " with no DescriptorSet and Binding must be loaded from the built-in " #
                     !subst("BuiltIn_", "", !cast<string>(heap)), vuid>;

def : ForEach<"heap",
              (ins (InVulkan), (Not (IsEmpty (InstructionsOf OpUntypedVariableKHR))), (InstructionsOf OpLoad):$self,
                   (BehindUntypedChains (LoadedPointer $self)):$origin,
                   (Any (IsHeapVariable $origin), (Is (OpcodeOf $origin), OpBufferPointerEXT)),
                   (Not (HasDecoration $origin, Decoration_DescriptorSet)),
                   (Not (HasDecoration $origin, Decoration_Binding)))> {
  let rules = [
    HeapRow<"sampler", OpTypeSampler, BuiltIn_SamplerHeapEXT, "a sampler", "StandaloneSpirv-Result-11336">,
    HeapRow<"image", OpTypeImage, BuiltIn_ResourceHeapEXT, "an image", "StandaloneSpirv-Result-11337">,
    HeapRow<"acceleration-structure", OpTypeAccelerationStructureKHR, BuiltIn_ResourceHeapEXT,
            "an acceleration structure", "StandaloneSpirv-Result-11339">,
  ];
}

//===- Arrays of descriptors ----------------------------------------------===//

// A row: choosing one of these descriptors by an index that is not constant needs one capability,
// and by a NonUniform index another. `number` is the VUID of the first.
class DynamicIndexRow<string id, string name, dag test, string text, int number> {
  defvar chosen = (Showing test, "the array", $array, "the index", $index);
  defvar dynamic = name # "ArrayDynamicIndexing";
  defvar divergent = name # "ArrayNonUniformIndexing";
  list<Needs> needs = [
    CitedNeeds<id, [!cast<Case>("Capability_" # dynamic)], chosen,
               "in Vulkan, a computed index to " # text # " (glslang and DXC omit this)",
               "VUID-StandaloneSpirv-" # dynamic # "-" # number>,
    CitedNeeds<"non-uniform-" # id, [!cast<Case>("Capability_" # divergent)], (All $nonUniform, chosen),
               "in Vulkan, a NonUniform index to " # text # " (Slang omits this)",
               "VUID-RuntimeSpirv-" # divergent # "-" # !add(number, 7)>,
  ];
}

let strict = true in
def : ForEach<"dynamic-index",
              (ins (InVulkan), (Concat (InstructionsOf OpAccessChain), (InstructionsOf OpInBoundsAccessChain)):$self,
                   (ChainBase $self):$array, (StorageOfValue $array):$storage,
                   (Is $storage, StorageClass_Uniform, StorageClass_UniformConstant, StorageClass_StorageBuffer),
                   (IsVariable $array), (IsAnyArray (DataTypeOf $array)),
                   (At (ChainIndexes $self), 0):$index, (Exists $index), (Not (IsConstant $index)),
                   (ElementTypeOf (DataTypeOf $array)):$element)> {
  let derived = (ins (If (IsSampledImage $element), (TypeAt $element, 0), $element):$image,
                     (All (IsImage $image), (Is (DimOf $image), Dim_Buffer)):$texels,
                     (All (IsImage $image), (Is (DimOf $image), Dim_SubpassData)):$attachment,
                     (Is (Sampled $image), 2):$written,
                     (All (Is $storage, StorageClass_Uniform), (HasDecoration $element, Decoration_Block)):$uniform,
                     (Any (HasDecoration $index, Decoration_NonUniform),
                          // The chain's own decoration may be for a later index.
                          (All (HasDecoration $self, Decoration_NonUniform),
                               (Is (Length (Filter (ChainIndexes $self):$any, (Not (IsConstant $any)))), 1)))
                         :$nonUniform);
  defvar rows = [
    DynamicIndexRow<"uniform-buffer", "UniformBuffer", (All $uniform), "a uniform buffer", 10127>,
    DynamicIndexRow<"sampled-image", "SampledImage",
                    (Any (IsSampler $element), (All (IsImage $image), (Not $written), (Not $texels))),
                    "a sampled image or a sampler", 10128>,
    DynamicIndexRow<"storage-buffer", "StorageBuffer", (All (IsAnyBlockStruct $element), (Not $uniform)),
                    "a storage buffer", 10129>,
    DynamicIndexRow<"storage-image", "StorageImage", (All $written, (Not $texels), (Not $attachment)),
                    "a storage image", 10130>,
    DynamicIndexRow<"input-attachment", "InputAttachment", (All $attachment), "an input attachment", 10131>,
    DynamicIndexRow<"uniform-texel-buffer", "UniformTexelBuffer", (All $texels, (Not $written)),
                    "a uniform texel buffer", 10132>,
    DynamicIndexRow<"storage-texel-buffer", "StorageTexelBuffer", (All $texels, $written),
                    "a storage texel buffer", 10133>,
  ];
  let needs = !listflatten(!foreach(row, rows, row.needs));
}
