// Variables, typed and untyped: where they live, what they hold and how they start.

defvar VariableStorageRule =
  Rule<"storage", (Is $storage, (StorageOf (TypeOf $result))),
       "Storage Class must be that of the result type">;

def : ModuleSpec<(OpVariable $storage, $initializer), TypedPointer> {
  let gates = [VariableStorageRule];
}

def : ModuleSpec<(OpUntypedVariableKHR $storage, $data, $initializer), UntypedPointer> {
  let gates = [
    Rule<"data-type", (Implies (Present $data), (IsType $data)), "Data Type must be a type">,
    Rule<"allocated",
         (Any (Present $data),
              (IsNot $storage, StorageClass_Function, StorageClass_Private, StorageClass_Workgroup)),
         "a Function, Private or Workgroup variable must have a Data Type">,
    VulkanRule<"data-type-required", (Any (Present $data), (Is $storage, StorageClass_UniformConstant)),
               "only a UniformConstant variable may lack a Data Type",
               "StandaloneSpirv-OpUntypedVariableKHR-11167">,
    VulkanRule<"sampler-heap",
               (Implies (IsBuiltInVariable $self, BuiltIn_SamplerHeapEXT),
                        (Is $storage, StorageClass_UniformConstant)),
               "SamplerHeapEXT must be in UniformConstant", "SamplerHeapEXT-SamplerHeapEXT-11239">,
    VulkanRule<"resource-heap",
               (Implies (IsBuiltInVariable $self, BuiltIn_ResourceHeapEXT),
                        (Is $storage, StorageClass_UniformConstant)),
               "ResourceHeapEXT must be in UniformConstant", "ResourceHeapEXT-ResourceHeapEXT-11241">,
    VulkanRule<"heap", (Any (Present $data), (IsHeapVariable $self)),
               "only the built-ins SamplerHeapEXT and ResourceHeapEXT may lack a Data Type",
               "StandaloneSpirv-OpUntypedVariableKHR-11347">,
    VariableStorageRule,
  ];
}

// The Storage Class that a variable states.
def StatedStorage : OperandOfAny<StorageClass, [OpVariable, OpUntypedVariableKHR], "StorageClass">;

// Rules on each variable $self that holds $data, and states that it is in $storage.
class StatedVariableRules<dag more>
    : ForEach<"variable", !con((ins (AllVariables):$self,
                                    (If (Is (OpcodeOf $self), OpVariable), (IsTypedPointer (TypeOf $self)),
                                        (IsUntypedPointer (TypeOf $self))),
                                    (Called "the Storage Class", (StatedStorage $self)):$storage,
                                    (Called "the type that it holds", (DataTypeOf $self)):$data), more)>;
// The same, if its type agrees. One whose type does not breaks a rule already.
class VariableRules<dag more = (ins)> : StatedVariableRules<!con((ins (Is $storage, (StorageOfValue $self))), more)>;

defvar InOwnMemory = (Is $storage, StorageClass_Function, StorageClass_Private);

//===- Where a variable lives ---------------------------------------------===//

def : VariableRules {
  let gates = [
    Rule<"storage", (IsNot $storage, StorageClass_Generic, StorageClass_PhysicalStorageBuffer),
         "no variable is in Generic or PhysicalStorageBuffer; only pointers are">,
    Rule<"scope", (Showing (Is (Exists (EnclosingFunction $self)), (Is $storage, StorageClass_Function)),
                           "the Storage Class", $storage),
         "a variable must be in Function if it is inside a function, and only then">,
  ];
}

// Where its type agrees, the rule on that type says this.
def : StatedVariableRules<(ins (IsNot $storage, (StorageOfValue $self)))> {
  let rules = [
    VulkanRule<"vulkan-storage", (IsVulkanStorage $storage), "there is no such Storage Class",
               "StandaloneSpirv-None-04643">,
  ];
}

//===- Initializers -------------------------------------------------------===//

def : StatedVariableRules<(ins (InitializerOf $self):$initializer, (Exists $initializer))> {
  let gates = [
    Rule<"initializer",
         (Showing (Any (IsConstant $initializer),
                       (All (IsVariable $initializer),
                            (IsNot (StorageOfValue $initializer), StorageClass_Function))),
                  "the source of Initializer", (OpcodeOf $initializer)),
         "Initializer must be a constant, or a variable outside functions">,
    Rule<"initializer-type", (Is (TypeOf $initializer), $data),
         "Initializer must have the type that the variable holds">,
    VulkanRule<"vulkan-initializer",
               (Any InOwnMemory, (Is $storage, StorageClass_Output, StorageClass_Workgroup)),
               "only Output, Private, Function and Workgroup variables may have an Initializer",
               "StandaloneSpirv-OpVariable-04651">,
    VulkanRule<"workgroup-initializer",
               (Implies (Is $storage, StorageClass_Workgroup), (Is (OpcodeOf $initializer), OpConstantNull)),
               "the Initializer of a Workgroup variable must be an OpConstantNull",
               "StandaloneSpirv-OpVariable-04734">,
    Rule<"initializer-storage",
         (IsNot $storage, StorageClass_Input, StorageClass_TaskPayloadWorkgroupEXT,
                StorageClass_HitObjectAttributeNV, StorageClass_HitObjectAttributeEXT),
         "an input, a task payload or a hit object's attribute cannot have an Initializer">,
  ];
}

//===- What a variable holds ----------------------------------------------===//

// Whether a type is or has a Boolean.
def IncludesBool : TypeSearch<(IsBool $type)>;
// The same, leaving out structs of built-ins.
def IncludesOwnBool : Cached<Bool, (ins Type:$type)> {
  let body = (Any (IsBool $type),
                  (All (Not (SomeMemberHas $type, Decoration_BuiltIn)),
                       (Some (InnerTypes $type):$part, (IncludesOwnBool $part))));
}
// Whether a type is or names a cooperative matrix.
def NamesCooperativeMatrix : TypeSearch<(IsCooperative $type), TypesNamedBy>;

// Whether the host cannot see a Storage Class, so that it may hold Booleans.
def IsHiddenFromHost : Define<Bool, (ins StorageClass:$storage),
  (Is $storage, StorageClass_Function, StorageClass_Private, StorageClass_Workgroup,
      StorageClass_CrossWorkgroup, StorageClass_UniformConstant, StorageClass_RayPayloadKHR,
      StorageClass_IncomingRayPayloadKHR, StorageClass_HitAttributeKHR, StorageClass_CallableDataKHR,
      StorageClass_IncomingCallableDataKHR, StorageClass_TaskPayloadWorkgroupEXT,
      StorageClass_HitObjectAttributeNV, StorageClass_HitObjectAttributeEXT,
      StorageClass_NodePayloadAMDX)>;

def : StatedVariableRules<(ins (IsNot $storage, StorageClass_Function, StorageClass_Private))> {
  let derived = (ins Among<(StorageClass $storage), InOrOut>.test:$isInterface);
  let rules = [
    Rule<"boolean",
         (Showing (Any (IsHiddenFromHost $storage), $isInterface, (Not (IncludesBool $data))),
                  "the Storage Class", $storage, "the type that it holds", $data),
         "a Boolean has no size, so it cannot be in memory that the host sees; use an integer">,
    Rule<"interface-boolean",
         (Showing (Any (Not $isInterface), (HasDecoration $self, Decoration_BuiltIn),
                       (Not (IncludesOwnBool $data))), "the type that it holds", $data),
         "an Input or Output variable may hold a Boolean only if it is a built-in",
         "VUID-StandaloneSpirv-Input-07290">,
    Rule<"cooperative-matrix",
         (Showing (Not (NamesCooperativeMatrix $data)), "the Storage Class", $storage),
         "only a Function or Private variable may hold a cooperative matrix">,
  ];
}

// The first logical pointer type that a type is or has.
def LogicalPointerWithin : Cached<Type, (ins Type:$type), (ins), "the pointer in {0}"> {
  let body = (If (IsLogicalPointerType $type), $type,
                 (Fold (InnerTypes $type):$part, (Type):$found,
                       (If (Exists $found), $found, (LogicalPointerWithin $part))));
}

def : VariableRules<(ins (LimitsLogicalPointers), (LogicalPointerWithin $data):$pointer,
                         (Exists $pointer))> {
  let gates = [
    Rule<"pointer", (Is (StorageOf $pointer), StorageClass_StorageBuffer, StorageClass_Workgroup),
         "a variable may hold a logical pointer only if that points into StorageBuffer or Workgroup">,
    Rule<"pointer-holder", InOwnMemory,
         "only a Function or Private variable may hold a logical pointer">,
  ];
  let needs = [
    Needs<"buffer-pointer", [Capability_VariablePointersStorageBuffer],
          (Is (StorageOf $pointer), StorageClass_StorageBuffer),
          "a variable that holds a StorageBuffer pointer">,
    Needs<"workgroup-pointer", [Capability_VariablePointers],
          (Is (StorageOf $pointer), StorageClass_Workgroup),
          "a variable that holds a Workgroup pointer">,
  ];
}

//===- Vulkan -------------------------------------------------------------===//

// Whether a type is or names a vector of more than four components.
def NamesLongVector : TypeSearch<(All (IsVector $type), (Above (Size $type), 4)), TypesNamedBy>;
// Whether a type is or names an OpTypeVectorIdEXT.
def NamesVectorById : TypeSearch<(IsSizedById $type), TypesNamedBy>;
// Whether a type is or names a vector whose component count can be specialized.
def NamesSpecializedVector : TypeSearch<
  (All (IsSizedById $type), (Is (OpcodeOf (ValueAt $type, 1)), OpSpecConstant, OpSpecConstantOp)),
  TypesNamedBy>;
// Whether a type is or has an array whose length can be specialized.
def IncludesSpecializedArray : TypeSearch<
  (Is (OpcodeOf (ArrayLength $type)), OpSpecConstant, OpSpecConstantOp)>;

def : VariableRules<(ins (InVulkan), (IsType $data))> {
  let derived = (ins (Is (OpcodeOf $data), OpTypeRuntimeArray):$unsized,
                     (Is $storage, StorageClass_Uniform, StorageClass_StorageBuffer):$isBuffer,
                     (Any $isBuffer, (Is $storage, StorageClass_PushConstant,
                                         StorageClass_ShaderRecordBufferKHR)):$laidOut,
                     (Is $storage, StorageClass_Workgroup):$inWorkgroup,
                     (All $inWorkgroup, (HasDecoration $data, Decoration_Block)):$workgroupBlock);
  let gates = [
    VulkanRule<"push-constant-type", (Implies (Is $storage, StorageClass_PushConstant), (IsStruct $data)),
               "a PushConstant variable must hold a struct", "StandaloneSpirv-PushConstant-06808">,
    VulkanRule<"handle-type",
               (Showing (Implies (Is $storage, StorageClass_UniformConstant),
                                 (Is (OpcodeOf (WithoutArray $data)), OpTypeImage, OpTypeSampler,
                                     OpTypeSampledImage, OpTypeAccelerationStructureKHR, OpTypeTensorARM)),
                        "the type that it holds", $data),
               "a UniformConstant variable must hold an image, a sampler, a sampled image, an acceleration structure or a tensor, or one array of them",
               "StandaloneSpirv-UniformConstant-04655">,
    VulkanRule<"buffer-type", (Implies $isBuffer, (IsStruct (WithoutArray $data))),
               "a Uniform or StorageBuffer variable must hold a struct, or one array of structs",
               "StandaloneSpirv-Uniform-06807">,
    VulkanRule<"runtime-array",
               (Showing (Implies $unsized, (Any $isBuffer, (Is $storage, StorageClass_UniformConstant))),
                        "the Storage Class", $storage),
               "only a Uniform, UniformConstant or StorageBuffer variable may be a runtime array",
               RuntimeArrayVuid>,
    VulkanRule<"runtime-member",
               (Showing (Implies (HasRuntimeMember $data), $isBuffer), "the Storage Class", $storage),
               "only a Uniform or StorageBuffer variable may hold a struct that ends in a runtime array",
               RuntimeArrayVuid>,
    VulkanRule<"long-vector",
               (Showing (Any InOwnMemory, $laidOut, $inWorkgroup, (Not (NamesLongVector $data))),
                        "the Storage Class", $storage),
               "a vector of more than four components may be only in Function, Private, Workgroup, a buffer or push constants",
               "StandaloneSpirv-Type-12297">,
    VulkanRule<"specialized-vector",
               (Implies (Any $laidOut, $workgroupBlock), (Not (NamesSpecializedVector $data))),
               "memory with an explicit layout cannot hold a vector whose component count is a specialization constant",
               "StandaloneSpirv-Function-12294">,
  ];
  let rules = [
    VulkanRule<"invariant",
               (Showing (Any Among<(StorageClass $storage), InOrOut>.test,
                             (Not (Any (HasDecoration $self, Decoration_Invariant),
                                       (SomeMemberHas $data, Decoration_Invariant)))),
                        "the Storage Class", $storage),
               "Invariant is only for Input and Output variables and their members",
               "StandaloneSpirv-Invariant-04677">,
    // An interface may have one array for its vertices around such an array.
    StrictVulkanRule<"specialized-array",
                     (Any InOwnMemory, (All $inWorkgroup, (Not $workgroupBlock)),
                          (Not (IncludesSpecializedArray $data)),
                          (Not (Some (InnerTypes (If (All Among<(StorageClass $storage), InOrOut>.test,
                                                          (IsArray (ArrayElement $data))),
                                                     (ArrayElement $data), $data)):$part,
                                     (IncludesSpecializedArray $part)))),
                     "an array whose length is a specialization constant must be the variable's whole type, except in Function, Private and plain Workgroup memory; glslang does not keep to this",
                     "StandaloneSpirv-Function-04681">,
  ];
  let needs = [
    CitedNeeds<"descriptor-array", [Capability_RuntimeDescriptorArray],
               (All $unsized, (Any $isBuffer, (Is $storage, StorageClass_UniformConstant))),
               "in Vulkan, a variable that is a runtime array", !strconcat("VUID-", RuntimeArrayVuid)>,
    Needs<"vector-by-id", [Capability_LongVectorEXT], (All (Not InOwnMemory), (NamesVectorById $data)),
          "in Vulkan, an OpTypeVectorIdEXT outside Function and Private">,
  ];
}

//===- Tile memory --------------------------------------------------------===//

def : VariableRules<(ins (Is $storage, StorageClass_TileImageEXT), (Is (OpcodeOf $self), OpVariable))> {
  let rules = [
    Rule<"tile-image",
         (All (IsImage (WithoutArrays $data)), (Is (DimOf (WithoutArrays $data)), Dim_TileImageDataEXT),
              (Any (InVulkan), (Not (IncludesRuntimeArray $data)))),
         "a TileImageEXT variable must hold an image whose Dim is TileImageDataEXT, or sized arrays of them",
         "VUID-StandaloneSpirv-None-08724">,
  ];
}

// Vulkan has wider rules on Sampled and on Component, so those two are for other targets.
def : VariableRules<(ins (Is $storage, StorageClass_TileAttachmentQCOM))> {
  let rules = [
    Rule<"tile-dim", (Implies (IsImage $data), (Is (DimOf $data), Dim_2D)),
         "the image of a TileAttachmentQCOM variable must be 2D",
         "VUID-StandaloneSpirv-OpTypeImage-10693">,
    Rule<"tile-sampled", (Any (InVulkan), (Not (IsImage $data)), (Is (Sampled $data), 1, 2)),
         "the image of a TileAttachmentQCOM variable must have a Sampled of 1 or 2",
         "VUID-StandaloneSpirv-OpTypeImage-10694">,
    Rule<"tile-binding", (All (HasDecoration $self, Decoration_DescriptorSet),
                              (HasDecoration $self, Decoration_Binding)),
         "a TileAttachmentQCOM variable must have DescriptorSet and Binding",
         "VUID-StandaloneSpirv-TileAttachmentQCOM-10695">,
    Rule<"tile-component", (Any (InVulkan), (Not (HasDecoration $self, Decoration_Component))),
         "a TileAttachmentQCOM variable cannot have Component",
         "VUID-StandaloneSpirv-TileAttachmentQCOM-10696">,
    Rule<"tile-query",
         (Every (Filter (Users $self):$load, (All (Is (OpcodeOf $load), OpLoad), (IsImage $data))):$load,
                (Every (Users $load):$user,
                       (Showing (IsNot (OpcodeOf $user), OpImageQueryFormat, OpImageQueryOrder,
                                       OpImageQuerySize, OpImageQuerySizeLod, OpImageQueryLod,
                                       OpImageQueryLevels, OpImageQuerySamples), "the query", $user))),
         "the image of a TileAttachmentQCOM variable cannot be queried",
         "VUID-StandaloneSpirv-TileAttachmentQCOM-10697">,
  ];
}
