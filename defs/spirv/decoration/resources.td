// The decorations that tie a variable to what the application binds.

// Whether a variable is the built-in given.
def IsBuiltInVariable : Define<Bool, (ins Value:$variable, BuiltIn:$which),
  (Let (DecorationOn $variable, Decoration_BuiltIn):$decoration,
       (All (Exists $decoration), (Is (BuiltInNamedBy $decoration), $which)))>;

// Whether it is the sampler heap or the resource heap.
def IsHeapVariable : Define<Bool, (ins Value:$variable),
  (All (Is (OpcodeOf $variable), OpUntypedVariableKHR),
       (Any (IsBuiltInVariable $variable, BuiltIn_SamplerHeapEXT),
            (IsBuiltInVariable $variable, BuiltIn_ResourceHeapEXT)))>;

// Whether code that an entry point reaches names a variable.
def IsUsedByEntryPoint : Define<Bool, (ins Value:$variable),
  (Some (Users $variable):$user,
        (All (Exists (EnclosingFunction $user)), (Some (EntryPoints $user):$entry, (All))))>;

// Whether a struct has a decoration, or a struct among its members does. spirv-val
// takes a struct that only holds a block for a block.
def IsOrHoldsStructWith : Cached<Bool, (ins Type:$type, Decoration:$kind)> {
  let body = (All (IsStruct $type),
                  (Any (HasDecoration $type, $kind),
                       (Some (InnerTypes $type):$part, (IsOrHoldsStructWith $part, $kind))));
}

def : ForEach<"buffer",
              (ins (InVulkan), (AllVariables):$self, (StorageOfValue $self):$storage,
                   (Is $storage, StorageClass_Uniform, StorageClass_StorageBuffer,
                                 StorageClass_PushConstant),
                   (WithoutArray (DataTypeOf $self)):$struct, (IsStruct $struct))> {
  let derived = (ins (IsOrHoldsStructWith $struct, Decoration_Block):$block,
                     (IsOrHoldsStructWith $struct, Decoration_BufferBlock):$bufferBlock);
  let gates = [
    VulkanRule<"runtime-array",
               (Showing (Implies (All (Is $storage, StorageClass_StorageBuffer),
                                      (HasDecoration $struct, Decoration_BufferBlock)),
                                 (Not (HasRuntimeMember (DataTypeOf $self)))), "the struct", $struct),
               "in StorageBuffer, a struct with a runtime array must have Block, and not BufferBlock",
               RuntimeArrayVuid>,
    VulkanRule<"block",
               (Showing (Any (Is $storage, StorageClass_Uniform),
                             (All $block, (Any (Is $storage, StorageClass_PushConstant),
                                               (Not $bufferBlock)))), "the struct", $struct),
               "the struct of a StorageBuffer or PushConstant variable must have Block, and not BufferBlock",
               "StandaloneSpirv-PushConstant-06675">,
    VulkanRule<"uniform-block", (Showing (Any $block, $bufferBlock), "the struct", $struct),
               "the struct of a Uniform variable must have Block or BufferBlock",
               "StandaloneSpirv-Uniform-06676">,
    StrictVulkanRule<"outermost-block", (Showing (IsAnyBlockStruct $struct), "the struct", $struct),
                     "Block or BufferBlock must be on the variable's own struct, not on one within it",
                     "StandaloneSpirv-Uniform-06676">,
  ];
}

def : ForEach<"resource",
              (ins (AllVariables):$self,
                   (Is (StorageOfValue $self), StorageClass_UniformConstant, StorageClass_Uniform,
                                               StorageClass_StorageBuffer),
                   (Exists (DataTypeOf $self)), (Not (IsHeapVariable $self)))> {
  let derived = (ins (HasDecoration $self, Decoration_DescriptorSet):$hasSet,
                     (HasDecoration $self, Decoration_Binding):$hasBinding);
  let rules = [
    VulkanRule<"binding",
               (Showing (Any (All $hasSet, $hasBinding),
                             (All (BeforeHlslLegalization), (Not (IsUsedByEntryPoint $self)))),
                        "the missing decoration",
                        (If $hasSet, "Binding", (If $hasBinding, "DescriptorSet", "DescriptorSet, and Binding too"))),
               "a Uniform, UniformConstant or StorageBuffer variable must have DescriptorSet and Binding",
               "StandaloneSpirv-UniformConstant-06677">,
    StrictRule<"opengl-binding",
               (Implies (All (Is (TargetApi), Api_OpenGL), (Not $hasBinding), (IsBufferVariable $self)),
                        (Not (IsUsedByEntryPoint $self))),
               "in OpenGL, a uniform or storage block that is used must have Binding">,
  ];
}

// How many of these variables are push constants.
def PushConstantCount : Define<Int, (ins ListOf<Value>:$variables),
  (Length (Filter (Each $variables):$variable,
                  (Is (StorageOfValue $variable), StorageClass_PushConstant)))>;

// Whether an entry point uses several of them.
def UsesSeveralPushConstants : Define<Bool, (ins Value:$entry),
  (Let (PushConstantCount (GlobalsUsedBy (EntryFunction $entry))):$count,
       (Showing (Above $count, 1), "the number that it uses", $count))>;

def : ForEach<"push-constant",
              (ins (InVulkan), (Above (PushConstantCount (AllVariables)), 1), (AllEntryPoints):$self)> {
  let needs = [
    CitedNeeds<"several", [Capability_PushConstantBanksNV], (UsesSeveralPushConstants $self),
               "in Vulkan, an entry point that uses more than one PushConstant variable",
               "VUID-StandaloneSpirv-OpEntryPoint-06674">,
  ];
}
