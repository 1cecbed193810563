// What single decorations ask of their targets and parameters.

//===- Floating point -----------------------------------------------------===//

def : DecorationSpec<(Decoration_FPFastMathMode $mode)> {
  let rules = [
    Rule<"transform",
         (Implies (Has $mode, FPFastMathMode_AllowTransform),
                  (All (Has $mode, FPFastMathMode_AllowContract),
                       (Has $mode, FPFastMathMode_AllowReassoc))),
         "AllowTransform must come with AllowContract and AllowReassoc">,
  ];
}

// Whether an instruction only says something about its operands.
def OnlyDescribes : Define<Bool, (ins Value:$user),
  (Any (Is (OpcodeOf $user), OpName, OpDecorate, OpDecorateId, OpDecorateString, OpGroupDecorate),
       (IsNonSemantic $user))>;

// Whether it is an OpStore of 16-bit floats to memory that is visible outside the shader.
def StoresHalves : Define<Bool, (ins Value:$store),
  (Let (TypeOf (OperandOf $store, OpStore, "Pointer")):$pointer,
       (All (Floats (Pointee $pointer)), (Is (Width (Pointee $pointer)), 16),
            (Is (StorageOf $pointer), StorageClass_StorageBuffer, StorageClass_Uniform,
                StorageClass_PhysicalStorageBuffer, StorageClass_PushConstant,
                StorageClass_Input, StorageClass_Output)))>;

def : DecorationSpec<(Decoration_FPRoundingMode $mode)> {
  let derived = (ins (Is (OperationOf $target), OpFDiv, OpenCL_sqrt):$divides);
  let gates = [
    Rule<"shader-target", (Implies (IsShader), (Is (OpcodeOf $target), OpFConvert)),
         "in a shader, FPRoundingMode is only for OpFConvert">,
    Rule<"kernel-target",
         (Implies (IsKernel), (Any $divides, (Is (OpcodeOf $target), OpFConvert, OpConvertFToU,
                                                 OpConvertFToS, OpConvertSToF, OpConvertUToF))),
         "in a kernel, FPRoundingMode is only for a conversion to or from floats, a division or a square root">,
  ];
  let rules = [
    VulkanRule<"mode", (Is $mode, FPRoundingMode_RTE, FPRoundingMode_RTZ),
               "the rounding mode must be RTE or RTZ", "StandaloneSpirv-FPRoundingMode-04675">,
    Rule<"users",
         (Implies (IsShader),
                  (Every (Users $target):$user,
                         (Showing (Any (OnlyDescribes $user), (Is (OpcodeOf $user), OpFConvert),
                                       (StoresHalves $user)), "its user", $user))),
         "in a shader, a rounded result may only be converted again, or stored as 16-bit floats to a buffer, an input or an output">,
  ];
  let needs = [
    Needs<"division", [Capability_RoundedDivideSqrtINTEL], (All (IsKernel), $divides),
          "a rounding mode on a division or a square root">,
    Needs<"storage", [Capability_StorageBuffer16BitAccess, Capability_UniformAndStorageBuffer16BitAccess,
                      Capability_StoragePushConstant16, Capability_StorageInputOutput16,
                      Capability_WorkgroupMemoryExplicitLayout16BitAccessKHR],
          (InVulkan), "in Vulkan, a rounding mode">,
  ];
}

//===- Access to memory ---------------------------------------------------===//

// Whether it is a variable for one or more uniform or storage buffers.
def IsBufferVariable : Define<Bool, (ins Value:$variable),
  (Let (WithoutArray (DataTypeOf $variable)):$block,
       (If (Is (StorageOfValue $variable), StorageClass_Uniform), (IsAnyBlockStruct $block),
           (All (Is (StorageOfValue $variable), StorageClass_StorageBuffer),
                (HasDecoration $block, Decoration_Block))))>;

// Whether a pointer type is for buffers, storage images or tensors.
def PointsToResource : Cached<Bool, (ins Type:$pointer),
  (If (Is (StorageOf $pointer), StorageClass_UniformConstant),
      (Let (WithoutArray (Pointee $pointer)):$handle,
           (Any (Is (Sampled $handle), 2), (Is (OpcodeOf $handle), OpTypeTensorARM))),
      (Some (Users $pointer):$user,
            (All (IsVariable $user), (Is (TypeOf $user), $pointer), (IsBufferVariable $user))))>;

class AccessDecorationSpec<Enumerant kind, dag alsoAllowed, string alsoText>
    : DecorationSpec<(kind)> {
  let derived = (ins (StorageOfValue $target):$storage,
                     (Is $storage, StorageClass_Function, StorageClass_Private):$own);
  let gates = [
    Rule<"object",
         (Implies (DeclaresMemoryObject $target),
                  (Showing (Any (All (IsVariable $target), (IsBufferVariable $target)), alsoAllowed,
                                (PointsToResource (TypeOf $target)),
                                (Is (OpcodeOf $target), OpRawAccessChainNV, OpBufferPointerEXT),
                                (Is $storage, StorageClass_TileAttachmentQCOM)),
                           "the type of the target", (TypeOf $target))),
         "the target must be a buffer, a storage image or a tensor" # alsoText>,
  ];
}
def : AccessDecorationSpec<Decoration_NonReadable, (Any), "">;
def : AccessDecorationSpec<Decoration_NonWritable, (All (IsVariable $target), $own),
                           ", or a Function or Private variable"> {
  let rules = [
    Rule<"uniform-buffer",
         (Implies (Is (OpcodeOf $target), OpBufferPointerEXT), (IsNot $storage, StorageClass_Uniform)),
         "NonWritable cannot be on an OpBufferPointerEXT into Uniform">,
  ];
  let needs = [
    NeedsVersion<"own-memory", "1.4", (All (IsVariable $target), $own),
                 "NonWritable on a Function or Private variable">,
  ];
}

foreach kind = ["Coherent", "Volatile"] in
  def : DecorationSpec<(!cast<Enumerant>("Decoration_" # kind))> {
    let rules = [
      Rule<"memory-model", (IsNot (MemoryModelOf (ModuleModel)), MemoryModel_Vulkan),
           kind # " does not exist in the Vulkan memory model, where each access has memory operands instead">,
    ];
  }

def : DecorationSpec<(Decoration_UniformId $execution)> {
  let gates = [
    Rule<"execution", (Int32 (TypeOf $execution)), "Execution must be a 32-bit integer scalar">,
    Rule<"execution-value", (Implies (IsKnownInt $execution), (IsCase (ScopeOf $execution))),
         "Execution must be one of the Scope enumerants">,
    Rule<"execution-constant", (Implies (IsShader), (IsConstant $execution)),
         "in a shader, Execution must come from a constant instruction">,
    VulkanRule<"execution-scope",
               (Implies (IsKnownInt $execution),
                        (Is (ScopeOf $execution), Scope_Workgroup, Scope_Subgroup)),
               "Execution must be Workgroup or Subgroup", "StandaloneSpirv-None-04636">,
    VulkanRule<"execution-workgroup",
               (Implies (Is (ScopeOf $execution), Scope_Workgroup),
                        (Every (EntryPoints $target):$entry,
                               (Is (ModelOf $entry), ExecutionModel_GLCompute,
                                   ExecutionModel_TessellationControl, ExecutionModel_TaskNV,
                                   ExecutionModel_MeshNV, ExecutionModel_TaskEXT, ExecutionModel_MeshEXT))),
               "only compute, task, mesh and tessellation control shaders have a Workgroup scope",
               "StandaloneSpirv-None-04637">,
  ];
  let needs = [
    Needs<"execution-specialized", [Capability_CooperativeMatrixNV],
          (All (IsShader), (Not (IsKnownInt $execution))),
          "in a shader, an Execution that is not an OpConstant">,
  ];
}

def : DecorationSpec<(Decoration_Alignment $alignment)> {
  let rules = [
    StrictRule<"value", (IsPowerOfTwo $alignment), "the alignment must be a power of two">,
  ];
}

//===- Descriptor heaps ---------------------------------------------------===//

def : DecorationSpec<(Decoration_ArrayStrideIdEXT $stride)> {
  let rules = [
    Rule<"type", (Int32 (TypeOf $stride)), "Array Stride must be a 32-bit integer scalar">,
    Rule<"zero", (IsNot (FixedValue $stride), 0), "Array Stride cannot be 0">,
    Rule<"descriptors", (Implies (IsAnyArray $target), (NamesDescriptor $target)),
         "ArrayStrideIdEXT is only for an array that holds descriptors; others take ArrayStride">,
  ];
}

def : DecorationSpec<(Decoration_OffsetIdEXT $offset)> {
  let derived = (ins (Is (OpcodeOf $self), OpMemberDecorateIdEXT):$onMember);
  let rules = [
    Rule<"type", (Implies $onMember, (Int32 (TypeOf $offset))),
         "Byte Offset must be a 32-bit integer scalar">,
    Rule<"descriptors", (Implies $onMember, (NamesDescriptor $target)),
         "OffsetIdEXT is only for a member of a struct that holds descriptors; others take Offset">,
  ];
}

//===- Linkage ------------------------------------------------------------===//

// A variable's Initializer, if it has one.
def InitializerOf : Define<Value, (ins Value:$variable),
  (If (Is (OpcodeOf $variable), OpVariable), (OperandOf $variable, OpVariable, "Initializer"),
      (OperandOf $variable, OpUntypedVariableKHR, "Initializer")), "the Initializer of {0}">;

def : DecorationSpec<(Decoration_LinkageAttributes $name, $linkage)> {
  let rules = [
    Rule<"initializer",
         (Implies (All (Is $linkage, LinkageType_Import),
                       (IsNot (StorageOfValue $target), StorageClass_Function)),
                  (Not (Exists (InitializerOf $target)))),
         "an imported variable cannot have an Initializer">,
    StrictRule<"target",
               (Any (Is (OpcodeOf $target), OpFunction),
                    (All (IsVariable $target), (IsNot (StorageOfValue $target), StorageClass_Function))),
               "LinkageAttributes is only for a function, or a variable outside functions">,
  ];
}
