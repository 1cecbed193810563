// Declaring structs.

// How many structs deep a type is. An array between two structs starts the count again.
def StructNesting : Cached<Int, (ins Type:$type), (ins), "the nesting depth of {0}"> {
  let body = (If (IsStruct $type),
                 (Sum 1, (Fold (InnerTypes $type):$member, 0:$deepest,
                               (Max $deepest, (StructNesting $member)))), 0);
}

// Whether a type is a Block or BufferBlock struct, or has one as a part at any depth.
def HoldsBlockStruct : Cached<Bool, (ins Type:$type)> {
  let body = (Any (IsAnyBlockStruct $type),
                  (Some (InnerTypes $type):$inner, (HoldsBlockStruct $inner)));
}

// The opaque types that no Vulkan struct may hold, whatever the module declares.
def IsKernelOpaque : IsTypeOf<(Is OpTypeOpaque, OpTypeEvent, OpTypeDeviceEvent,
                                  OpTypeReserveId, OpTypeQueue, OpTypePipe,
                                  OpTypePipeStorage, OpTypeNamedBarrier)>;

def Opacity : Enum;
def Opacity_None : Case<Opacity, 0>;
def Opacity_Descriptor : Case<Opacity, 1>; // An image or a sampler.
def Opacity_SampledImage : Case<Opacity, 2>;
def Opacity_Other : Case<Opacity, 3>;

// The least permitted opaque type within a type, or behind a pointer in it.
def OpacityOf : Cached<Opacity, (ins Type:$type)> {
  let body =
    (If (Any (IsImage $type), (IsSampler $type)), Opacity_Descriptor,
    (If (IsSampledImage $type), Opacity_SampledImage,
    (If (IsKernelOpaque $type), Opacity_Other,
    (If (IsTypedPointer $type), (OpacityOf (Pointee $type)),
        (Opacity (Fold (InnerTypes $type):$inner, 0:$most,
                       (Max $most, (Int (OpacityOf $inner)))))))));
  // A struct may hold a pointer to itself.
  let onCycle = (Opacity Opacity_None.value);
}

// The structs within a struct have been reported by themselves.
def OwnOpacity : Define<Opacity, (ins Type:$struct),
  (If (All (InVulkan), (Not (BeforeHlslLegalization)),
           (Every (InnerTypes $struct):$member,
                  (Implies (IsStruct (WithoutArrays $member)),
                           (Below (Int (OpacityOf $member)), (Int (OpacityOf $struct)))))),
      (OpacityOf $struct), Opacity_None)>;

defvar OpaqueMemberVuid = "VUID-StandaloneSpirv-None-04667";

def : ModuleSpec<(OpTypeStruct $members)> {
  let derived = (ins (Type $result):$struct, (OperandCount $self):$count);
  let gates = [
    Rule<"member-type",
         (Every (Range 0, $count):$i, (IsPartType (MemberType $struct, $i))),
         "each member must have a type other than void">,
    Rule<"member-self", (Not (Contains (InnerTypes $struct), $struct)),
         "a struct cannot be a member of itself">,
  ];
  let rules = [
    Rule<"member-count", (AtMost $count, (MaxStructMembers)),
         "a struct has more members than the limit allows">,
    // Only the struct that crosses the limit is at fault, and not those around it.
    Rule<"depth",
         (Showing (IsNot (StructNesting $struct), (Sum (MaxStructDepth), 1)),
                  "the nesting depth", (StructNesting $struct),
                  "the limit (--max-struct-depth)", (MaxStructDepth)),
         "structs are nested more deeply than the limit allows">,
    Rule<"nested-block",
         (Implies (IsAnyBlockStruct $struct),
                  (IsEmpty (Filter (InnerTypes $struct):$member, (HoldsBlockStruct $member)))),
         "a Block or BufferBlock cannot hold another">,
    VulkanRule<"runtime-array-last",
               (Every (Range 0, (Difference $count, 1)):$i,
                      (IsNot (OpcodeOf (MemberType $struct, $i)), OpTypeRuntimeArray)),
               "only the last member can be a runtime array", RuntimeArrayVuid>,
    VulkanRule<"runtime-array-block",
               (Implies (Is (OpcodeOf (MemberType $struct, (Difference $count, 1))),
                            OpTypeRuntimeArray),
                        (IsAnyBlockStruct $struct)),
               "a struct that ends in a runtime array must be a Block or a BufferBlock",
               RuntimeArrayVuid>,
    Rule<"opaque",
         (Showing (IsNot (OwnOpacity $struct), Opacity_Other), "the struct", $struct),
         "in Vulkan, a struct cannot hold an opaque type", OpaqueMemberVuid>,
  ];
  let needs = [
    CitedNeeds<"descriptor", [Capability_DescriptorHeapEXT, Capability_BindlessTextureNV],
               (Is (OwnOpacity $struct), Opacity_Descriptor),
               "in Vulkan, an image or a sampler in a struct", OpaqueMemberVuid>,
    CitedNeeds<"sampled-image", [Capability_BindlessTextureNV],
               (All (Is (OwnOpacity $struct), Opacity_SampledImage),
                    (Not (Declares Capability_DescriptorHeapEXT))),
               "in Vulkan, a sampled image in a struct", OpaqueMemberVuid>,
    CitedNeeds<"heap-sampled-image", [Capability_BindlessTextureNV],
               (All (Is (OwnOpacity $struct), Opacity_SampledImage),
                    (Declares Capability_DescriptorHeapEXT)),
               "in Vulkan, even with descriptor heaps, a sampled image in a struct",
               "VUID-StandaloneSpirv-DescriptorHeapEXT-11482">,
  ];
}
