// Imported by opsmith-tblgen from a Khronos grammar. Do not edit: the next
// import overwrites it. Attach meaning with Spec and Amend.

def Clspv : ExtInstSet<"NonSemantic.ClspvReflection.7">;
def ClspvKernelPropertyFlags : MaskKind;

def ClspvKernelPropertyFlags_None : Enumerant<ClspvKernelPropertyFlags, 0x0>;
def ClspvKernelPropertyFlags_MayUsePrintf : Enumerant<ClspvKernelPropertyFlags, 0x1>;

def Clspv_Kernel : ExtInst<Clspv, 1, (ins IdRef:$Kernel, IdRef:$Name, Optional<IdRef>:$NumArguments, Optional<IdRef>:$Flags, Optional<IdRef>:$Attributes)>;
def Clspv_ArgumentInfo : ExtInst<Clspv, 2, (ins IdRef:$Name, Optional<IdRef>:$Type_Name, Optional<IdRef>:$Address_Qualifier, Optional<IdRef>:$Access_Qualifier, Optional<IdRef>:$Type_Qualifier)>;
def Clspv_ArgumentStorageBuffer : ExtInst<Clspv, 3, (ins IdRef:$Decl, IdRef:$Ordinal, IdRef:$DescriptorSet, IdRef:$Binding, Optional<IdRef>:$ArgInfo)>;
def Clspv_ArgumentUniform : ExtInst<Clspv, 4, (ins IdRef:$Decl, IdRef:$Ordinal, IdRef:$DescriptorSet, IdRef:$Binding, Optional<IdRef>:$ArgInfo)>;
def Clspv_ArgumentPodStorageBuffer : ExtInst<Clspv, 5, (ins IdRef:$Decl, IdRef:$Ordinal, IdRef:$DescriptorSet, IdRef:$Binding, IdRef:$Offset, IdRef:$Size, Optional<IdRef>:$ArgInfo)>;
def Clspv_ArgumentPodUniform : ExtInst<Clspv, 6, (ins IdRef:$Decl, IdRef:$Ordinal, IdRef:$DescriptorSet, IdRef:$Binding, IdRef:$Offset, IdRef:$Size, Optional<IdRef>:$ArgInfo)>;
def Clspv_ArgumentPodPushConstant : ExtInst<Clspv, 7, (ins IdRef:$Decl, IdRef:$Ordinal, IdRef:$Offset, IdRef:$Size, Optional<IdRef>:$ArgInfo)>;
def Clspv_ArgumentSampledImage : ExtInst<Clspv, 8, (ins IdRef:$Decl, IdRef:$Ordinal, IdRef:$DescriptorSet, IdRef:$Binding, Optional<IdRef>:$ArgInfo)>;
def Clspv_ArgumentStorageImage : ExtInst<Clspv, 9, (ins IdRef:$Decl, IdRef:$Ordinal, IdRef:$DescriptorSet, IdRef:$Binding, Optional<IdRef>:$ArgInfo)>;
def Clspv_ArgumentSampler : ExtInst<Clspv, 10, (ins IdRef:$Decl, IdRef:$Ordinal, IdRef:$DescriptorSet, IdRef:$Binding, Optional<IdRef>:$ArgInfo)>;
def Clspv_ArgumentWorkgroup : ExtInst<Clspv, 11, (ins IdRef:$Decl, IdRef:$Ordinal, IdRef:$SpecId, IdRef:$ElemSize, Optional<IdRef>:$ArgInfo)>;
def Clspv_SpecConstantWorkgroupSize : ExtInst<Clspv, 12, (ins IdRef:$X, IdRef:$Y, IdRef:$Z)>;
def Clspv_SpecConstantGlobalOffset : ExtInst<Clspv, 13, (ins IdRef:$X, IdRef:$Y, IdRef:$Z)>;
def Clspv_SpecConstantWorkDim : ExtInst<Clspv, 14, (ins IdRef:$Dim)>;
def Clspv_PushConstantGlobalOffset : ExtInst<Clspv, 15, (ins IdRef:$Offset, IdRef:$Size)>;
def Clspv_PushConstantEnqueuedLocalSize : ExtInst<Clspv, 16, (ins IdRef:$Offset, IdRef:$Size)>;
def Clspv_PushConstantGlobalSize : ExtInst<Clspv, 17, (ins IdRef:$Offset, IdRef:$Size)>;
def Clspv_PushConstantRegionOffset : ExtInst<Clspv, 18, (ins IdRef:$Offset, IdRef:$Size)>;
def Clspv_PushConstantNumWorkgroups : ExtInst<Clspv, 19, (ins IdRef:$Offset, IdRef:$Size)>;
def Clspv_PushConstantRegionGroupOffset : ExtInst<Clspv, 20, (ins IdRef:$Offset, IdRef:$Size)>;
def Clspv_ConstantDataStorageBuffer : ExtInst<Clspv, 21, (ins IdRef:$DescriptorSet, IdRef:$Binding, IdRef:$Data)>;
def Clspv_ConstantDataUniform : ExtInst<Clspv, 22, (ins IdRef:$DescriptorSet, IdRef:$Binding, IdRef:$Data)>;
def Clspv_LiteralSampler : ExtInst<Clspv, 23, (ins IdRef:$DescriptorSet, IdRef:$Binding, IdRef:$Mask)>;
def Clspv_PropertyRequiredWorkgroupSize : ExtInst<Clspv, 24, (ins IdRef:$Kernel, IdRef:$X, IdRef:$Y, IdRef:$Z)>;
def Clspv_SpecConstantSubgroupMaxSize : ExtInst<Clspv, 25, (ins IdRef:$Size)>;
def Clspv_ArgumentPointerPushConstant : ExtInst<Clspv, 26, (ins IdRef:$Kernel, IdRef:$Ordinal, IdRef:$Offset, IdRef:$Size, Optional<IdRef>:$ArgInfo)>;
def Clspv_ArgumentPointerUniform : ExtInst<Clspv, 27, (ins IdRef:$Kernel, IdRef:$Ordinal, IdRef:$DescriptorSet, IdRef:$Binding, IdRef:$Offset, IdRef:$Size, Optional<IdRef>:$ArgInfo)>;
def Clspv_ProgramScopeVariablesStorageBuffer : ExtInst<Clspv, 28, (ins IdRef:$DescriptorSet, IdRef:$Binding, IdRef:$Data)>;
def Clspv_ProgramScopeVariablePointerRelocation : ExtInst<Clspv, 29, (ins IdRef:$ObjectOffset, IdRef:$PointerOffset, IdRef:$PointerSize)>;
def Clspv_ImageArgumentInfoChannelOrderPushConstant : ExtInst<Clspv, 30, (ins IdRef:$Kernel, IdRef:$Ordinal, IdRef:$Offset, IdRef:$Size)>;
def Clspv_ImageArgumentInfoChannelDataTypePushConstant : ExtInst<Clspv, 31, (ins IdRef:$Kernel, IdRef:$Ordinal, IdRef:$Offset, IdRef:$Size)>;
def Clspv_ImageArgumentInfoChannelOrderUniform : ExtInst<Clspv, 32, (ins IdRef:$Kernel, IdRef:$Ordinal, IdRef:$DescriptorSet, IdRef:$Binding, IdRef:$Offset, IdRef:$Size)>;
def Clspv_ImageArgumentInfoChannelDataTypeUniform : ExtInst<Clspv, 33, (ins IdRef:$Kernel, IdRef:$Ordinal, IdRef:$DescriptorSet, IdRef:$Binding, IdRef:$Offset, IdRef:$Size)>;
def Clspv_ArgumentStorageTexelBuffer : ExtInst<Clspv, 34, (ins IdRef:$Decl, IdRef:$Ordinal, IdRef:$DescriptorSet, IdRef:$Binding, Optional<IdRef>:$ArgInfo)>;
def Clspv_ArgumentUniformTexelBuffer : ExtInst<Clspv, 35, (ins IdRef:$Decl, IdRef:$Ordinal, IdRef:$DescriptorSet, IdRef:$Binding, Optional<IdRef>:$ArgInfo)>;
def Clspv_ConstantDataPointerPushConstant : ExtInst<Clspv, 36, (ins IdRef:$Offset, IdRef:$Size, IdRef:$Data)>;
def Clspv_ProgramScopeVariablePointerPushConstant : ExtInst<Clspv, 37, (ins IdRef:$Offset, IdRef:$Size, IdRef:$Data)>;
def Clspv_PrintfInfo : ExtInst<Clspv, 38, (ins IdRef:$PrintfID, IdRef:$FormatString, Repeated<IdRef>:$ArgumentSizes)>;
def Clspv_PrintfBufferStorageBuffer : ExtInst<Clspv, 39, (ins IdRef:$DescriptorSet, IdRef:$Binding, IdRef:$BufferSize)>;
def Clspv_PrintfBufferPointerPushConstant : ExtInst<Clspv, 40, (ins IdRef:$Offset, IdRef:$Size, IdRef:$BufferSize)>;
def Clspv_NormalizedSamplerMaskPushConstant : ExtInst<Clspv, 41, (ins IdRef:$Kernel, IdRef:$Ordinal, IdRef:$Offset, IdRef:$Size)>;
def Clspv_WorkgroupVariableSize : ExtInst<Clspv, 42, (ins IdRef:$Variable, IdRef:$Size)>;
