// Declaring pointers and functions.

// Any type, void too.
def DeclaredType : TypeSlot<"a type", (IsType $type)>;

// Whether Vulkan has the storage class.
def IsVulkanStorage : Define<Bool, (ins StorageClass:$storage),
  (Is $storage, StorageClass_UniformConstant, StorageClass_Input, StorageClass_Uniform,
      StorageClass_Output, StorageClass_Workgroup, StorageClass_Private,
      StorageClass_Function, StorageClass_PushConstant, StorageClass_Image,
      StorageClass_StorageBuffer, StorageClass_PhysicalStorageBuffer,
      StorageClass_TileImageEXT, StorageClass_TileAttachmentQCOM,
      StorageClass_NodePayloadAMDX, StorageClass_TaskPayloadWorkgroupEXT,
      StorageClass_CallableDataKHR, StorageClass_IncomingCallableDataKHR,
      StorageClass_RayPayloadKHR, StorageClass_IncomingRayPayloadKHR,
      StorageClass_HitAttributeKHR, StorageClass_ShaderRecordBufferKHR,
      StorageClass_HitObjectAttributeNV, StorageClass_HitObjectAttributeEXT)>;

def : ModuleSpec<(OpTypePointer $storage, DeclaredType:$pointee)> {
  let rules = [
    VulkanRule<"vulkan-storage", (IsVulkanStorage $storage),
               "there is no such Storage Class", "StandaloneSpirv-None-04643">,
  ];
}

def : ModuleSpec<(OpTypeUntypedPointerKHR $storage)> {
  let rules = [
    VulkanRule<"vulkan-storage",
               (Is $storage, StorageClass_StorageBuffer, StorageClass_PhysicalStorageBuffer,
                   StorageClass_Uniform, StorageClass_PushConstant, StorageClass_Workgroup,
                   StorageClass_UniformConstant, StorageClass_Image),
               "an untyped pointer must be into a Storage Class that has an explicit layout",
               "StandaloneSpirv-OpTypeUntypedPointerKHR-11417">,
  ];
  let needs = [
    Needs<"workgroup", [Capability_WorkgroupMemoryExplicitLayoutKHR],
          (All (InVulkan), (Is $storage, StorageClass_Workgroup)),
          "in Vulkan, an untyped pointer into Workgroup">,
    Needs<"heap", [Capability_DescriptorHeapEXT],
          (All (InVulkan), (Is $storage, StorageClass_UniformConstant, StorageClass_Image)),
          "in Vulkan, an untyped pointer into UniformConstant or Image">,
  ];
}

// What OpTypeForwardPointer announces.
def TypedPointerType : TypeSlot<"an OpTypePointer", (IsTypedPointer $type)>;

def : ModuleSpec<(OpTypeForwardPointer TypedPointerType:$pointer, $storage)> {
  let gates = [
    Rule<"storage", (Is $storage, (StorageOf $pointer)),
         "Storage Class must be that of Pointer Type">,
  ];
  let rules = [
    Rule<"pointee", (IsStruct (Pointee $pointer)), "Pointer Type must point to a struct">,
    VulkanRule<"vulkan-storage", (Is $storage, StorageClass_PhysicalStorageBuffer),
               "Storage Class must be PhysicalStorageBuffer",
               "StandaloneSpirv-OpTypeForwardPointer-04711">,
  ];
}

// The instructions that may name a function type.
def MayNameFunctionType : Trait<[
  OpFunction, OpAsmINTEL, OpTypePointer, OpName, OpMemberName, OpSource, OpLine, OpDecorate,
  OpDecorateId, OpDecorateString, OpMemberDecorate, OpMemberDecorateIdEXT,
  OpMemberDecorateString, OpGroupDecorate, OpGroupMemberDecorate]>;

def : ModuleSpec<(OpTypeFunction DeclaredType:$returnType, $parameters)> {
  let derived = (ins (Difference (OperandCount $self), 1):$count);
  let rules = [
    Rule<"parameter-type",
         (Every (Range 1, (OperandCount $self)):$i, (IsPartType (TypeAt $self, $i))),
         "each parameter must have a type other than void">,
    Rule<"parameter-count",
         (AtMost (Called "the number of parameters", $count), (MaxFunctionArgs)),
         "a function has more parameters than the limit allows">,
    Rule<"use",
         (IsEmpty (Filter (Users $result):$user,
                          (Not (Any (MayNameFunctionType $user), (IsNonSemantic $user))))),
         "a function type is for OpFunction: no value and no other type can have it">,
  ];
  let needs = [
    Needs<"pointer", [Capability_FunctionPointersINTEL],
          (Some (Users $result):$user, (Is (OpcodeOf $user), OpTypePointer)),
          "a pointer to a function type">,
  ];
}
