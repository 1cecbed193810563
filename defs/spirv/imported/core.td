// Imported by opsmith-tblgen from a Khronos grammar. Do not edit: the next
// import overwrites it. Attach meaning with Spec and Amend.
//
// Copyright: 2014-2024 The Khronos Group Inc.
// License: MIT
//
// MODIFICATIONS TO THIS FILE MAY MEAN IT NO LONGER ACCURATELY REFLECTS
// KHRONOS STANDARDS. THE UNMODIFIED, NORMATIVE VERSIONS OF KHRONOS
// SPECIFICATIONS AND HEADER INFORMATION ARE LOCATED AT
// https://www.khronos.org/registry/

defvar GrammarRevision = "1.6.7";

def ImageOperands : MaskKind;
def FPFastMathMode : MaskKind;
def SelectionControl : MaskKind;
def LoopControl : MaskKind;
def FunctionControl : MaskKind;
def MemorySemantics : MaskKind;
def MemoryAccess : MaskKind;
def KernelProfilingInfo : MaskKind;
def RayFlags : MaskKind;
def FragmentShadingRate : MaskKind;
def RawAccessChainOperands : MaskKind;
def SourceLanguage : ValueKind;
def ExecutionModel : ValueKind;
def AddressingModel : ValueKind;
def MemoryModel : ValueKind;
def StorageClass : ValueKind;
def Dim : ValueKind;
def SamplerAddressingMode : ValueKind;
def SamplerFilterMode : ValueKind;
def ImageFormat : ValueKind;
def ImageChannelOrder : ValueKind;
def ImageChannelDataType : ValueKind;
def FPRoundingMode : ValueKind;
def FPDenormMode : ValueKind;
def QuantizationModes : ValueKind;
def FPOperationMode : ValueKind;
def OverflowModes : ValueKind;
def LinkageType : ValueKind;
def AccessQualifier : ValueKind;
def HostAccessQualifier : ValueKind;
def FunctionParameterAttribute : ValueKind;
def BuiltIn : ValueKind;
def Scope : ValueKind;
def GroupOperation : ValueKind;
def KernelEnqueueFlags : ValueKind;
def RayQueryIntersection : ValueKind;
def RayQueryCommittedIntersectionType : ValueKind;
def RayQueryCandidateIntersectionType : ValueKind;
def PackedVectorFormat : ValueKind;
def CooperativeMatrixOperands : MaskKind;
def CooperativeMatrixLayout : ValueKind;
def CooperativeMatrixUse : ValueKind;
def CooperativeMatrixReduce : MaskKind;
def TensorClampMode : ValueKind;
def TensorAddressingOperands : MaskKind;
def InitializationModeQualifier : ValueKind;
def LoadCacheControl : ValueKind;
def StoreCacheControl : ValueKind;
def NamedMaximumNumberOfRegisters : ValueKind;
def MatrixMultiplyAccumulateOperands : MaskKind;
def FPEncoding : ValueKind;
def CooperativeVectorMatrixLayout : ValueKind;
def ComponentType : ValueKind;
def GatherModes : ValueKind;
def IdMemorySemantics : IdKind;
def IdScope : IdKind;
def TensorOperands : MaskKind;
def PairLiteralIntegerIdRef : PairKind<LiteralInteger, IdRef>;
def PairIdRefLiteralInteger : PairKind<IdRef, LiteralInteger>;
def PairIdRefIdRef : PairKind<IdRef, IdRef>;

def Capability_Matrix : Enumerant<Capability, 0>;
def Capability_Shader : Enumerant<Capability, 1> {
  let capabilities = [Capability_Matrix];
}
def Capability_Geometry : Enumerant<Capability, 2> {
  let capabilities = [Capability_Shader];
}
def Capability_Tessellation : Enumerant<Capability, 3> {
  let capabilities = [Capability_Shader];
}
def Capability_Addresses : Enumerant<Capability, 4>;
def Capability_Linkage : Enumerant<Capability, 5>;
def Capability_Kernel : Enumerant<Capability, 6>;
def Capability_Vector16 : Enumerant<Capability, 7> {
  let capabilities = [Capability_Kernel];
}
def Capability_Float16Buffer : Enumerant<Capability, 8> {
  let capabilities = [Capability_Kernel];
}
def Capability_Float16 : Enumerant<Capability, 9>;
def Capability_Float64 : Enumerant<Capability, 10>;
def Capability_Int64 : Enumerant<Capability, 11>;
def Capability_Int64Atomics : Enumerant<Capability, 12> {
  let capabilities = [Capability_Int64];
}
def Capability_ImageBasic : Enumerant<Capability, 13> {
  let capabilities = [Capability_Kernel];
}
def Capability_ImageReadWrite : Enumerant<Capability, 14> {
  let capabilities = [Capability_ImageBasic];
}
def Capability_ImageMipmap : Enumerant<Capability, 15> {
  let capabilities = [Capability_ImageBasic];
}
def Capability_Pipes : Enumerant<Capability, 17> {
  let capabilities = [Capability_Kernel];
}
def Capability_Groups : Enumerant<Capability, 18> {
  let extensions = ["SPV_AMD_shader_ballot"];
}
def Capability_DeviceEnqueue : Enumerant<Capability, 19> {
  let capabilities = [Capability_Kernel];
}
def Capability_LiteralSampler : Enumerant<Capability, 20> {
  let capabilities = [Capability_Kernel];
}
def Capability_AtomicStorage : Enumerant<Capability, 21> {
  let capabilities = [Capability_Shader];
}
def Capability_Int16 : Enumerant<Capability, 22>;
def Capability_TessellationPointSize : Enumerant<Capability, 23> {
  let capabilities = [Capability_Tessellation];
}
def Capability_GeometryPointSize : Enumerant<Capability, 24> {
  let capabilities = [Capability_Geometry];
}
def Capability_ImageGatherExtended : Enumerant<Capability, 25> {
  let capabilities = [Capability_Shader];
}
def Capability_StorageImageMultisample : Enumerant<Capability, 27> {
  let capabilities = [Capability_Shader];
}
def Capability_UniformBufferArrayDynamicIndexing : Enumerant<Capability, 28> {
  let capabilities = [Capability_Shader];
}
def Capability_SampledImageArrayDynamicIndexing : Enumerant<Capability, 29> {
  let capabilities = [Capability_Shader];
}
def Capability_StorageBufferArrayDynamicIndexing : Enumerant<Capability, 30> {
  let capabilities = [Capability_Shader];
}
def Capability_StorageImageArrayDynamicIndexing : Enumerant<Capability, 31> {
  let capabilities = [Capability_Shader];
}
def Capability_ClipDistance : Enumerant<Capability, 32> {
  let capabilities = [Capability_Shader];
}
def Capability_CullDistance : Enumerant<Capability, 33> {
  let capabilities = [Capability_Shader];
}
def Capability_SampledCubeArray : Enumerant<Capability, 45> {
  let capabilities = [Capability_Shader];
}
def Capability_ImageCubeArray : Enumerant<Capability, 34> {
  let capabilities = [Capability_SampledCubeArray];
}
def Capability_SampleRateShading : Enumerant<Capability, 35> {
  let capabilities = [Capability_Shader];
}
def Capability_SampledRect : Enumerant<Capability, 37> {
  let capabilities = [Capability_Shader];
}
def Capability_ImageRect : Enumerant<Capability, 36> {
  let capabilities = [Capability_SampledRect];
}
def Capability_GenericPointer : Enumerant<Capability, 38> {
  let capabilities = [Capability_Addresses];
}
def Capability_Int8 : Enumerant<Capability, 39>;
def Capability_InputAttachment : Enumerant<Capability, 40> {
  let capabilities = [Capability_Shader];
}
def Capability_SparseResidency : Enumerant<Capability, 41> {
  let capabilities = [Capability_Shader];
}
def Capability_MinLod : Enumerant<Capability, 42> {
  let capabilities = [Capability_Shader];
}
def Capability_Sampled1D : Enumerant<Capability, 43>;
def Capability_Image1D : Enumerant<Capability, 44> {
  let capabilities = [Capability_Sampled1D];
}
def Capability_SampledBuffer : Enumerant<Capability, 46>;
def Capability_ImageBuffer : Enumerant<Capability, 47> {
  let capabilities = [Capability_SampledBuffer];
}
def Capability_ImageMSArray : Enumerant<Capability, 48> {
  let capabilities = [Capability_Shader];
}
def Capability_StorageImageExtendedFormats : Enumerant<Capability, 49> {
  let capabilities = [Capability_Shader];
}
def Capability_ImageQuery : Enumerant<Capability, 50> {
  let capabilities = [Capability_Shader];
}
def Capability_DerivativeControl : Enumerant<Capability, 51> {
  let capabilities = [Capability_Shader];
}
def Capability_InterpolationFunction : Enumerant<Capability, 52> {
  let capabilities = [Capability_Shader];
}
def Capability_TransformFeedback : Enumerant<Capability, 53> {
  let capabilities = [Capability_Shader];
}
def Capability_GeometryStreams : Enumerant<Capability, 54> {
  let capabilities = [Capability_Geometry];
}
def Capability_StorageImageReadWithoutFormat : Enumerant<Capability, 55> {
  let capabilities = [Capability_Shader];
}
def Capability_StorageImageWriteWithoutFormat : Enumerant<Capability, 56> {
  let capabilities = [Capability_Shader];
}
def Capability_MultiViewport : Enumerant<Capability, 57> {
  let capabilities = [Capability_Geometry];
}
def Capability_SubgroupDispatch : Enumerant<Capability, 58> {
  let capabilities = [Capability_DeviceEnqueue];
  let version = "1.1";
}
def Capability_NamedBarrier : Enumerant<Capability, 59> {
  let capabilities = [Capability_Kernel];
  let version = "1.1";
}
def Capability_PipeStorage : Enumerant<Capability, 60> {
  let capabilities = [Capability_Pipes];
  let version = "1.1";
}
def Capability_GroupNonUniform : Enumerant<Capability, 61> {
  let version = "1.3";
}
def Capability_GroupNonUniformVote : Enumerant<Capability, 62> {
  let capabilities = [Capability_GroupNonUniform];
  let version = "1.3";
}
def Capability_GroupNonUniformArithmetic : Enumerant<Capability, 63> {
  let capabilities = [Capability_GroupNonUniform];
  let version = "1.3";
}
def Capability_GroupNonUniformBallot : Enumerant<Capability, 64> {
  let capabilities = [Capability_GroupNonUniform];
  let version = "1.3";
}
def Capability_GroupNonUniformShuffle : Enumerant<Capability, 65> {
  let capabilities = [Capability_GroupNonUniform];
  let version = "1.3";
}
def Capability_GroupNonUniformShuffleRelative : Enumerant<Capability, 66> {
  let capabilities = [Capability_GroupNonUniform];
  let version = "1.3";
}
def Capability_GroupNonUniformClustered : Enumerant<Capability, 67> {
  let capabilities = [Capability_GroupNonUniform];
  let version = "1.3";
}
def Capability_GroupNonUniformQuad : Enumerant<Capability, 68> {
  let capabilities = [Capability_GroupNonUniform];
  let version = "1.3";
}
def Capability_ShaderLayer : Enumerant<Capability, 69> {
  let version = "1.5";
}
def Capability_ShaderViewportIndex : Enumerant<Capability, 70> {
  let version = "1.5";
}
def Capability_UniformDecoration : Enumerant<Capability, 71> {
  let version = "1.6";
}
def Capability_CoreBuiltinsARM : Enumerant<Capability, 4165> {
  let extensions = ["SPV_ARM_core_builtins"];
  let version = "None";
}
def Capability_TileImageColorReadAccessEXT : Enumerant<Capability, 4166> {
  let extensions = ["SPV_EXT_shader_tile_image"];
  let version = "None";
}
def Capability_TileImageDepthReadAccessEXT : Enumerant<Capability, 4167> {
  let extensions = ["SPV_EXT_shader_tile_image"];
  let version = "None";
}
def Capability_TileImageStencilReadAccessEXT : Enumerant<Capability, 4168> {
  let extensions = ["SPV_EXT_shader_tile_image"];
  let version = "None";
}
def Capability_TensorsARM : Enumerant<Capability, 4174> {
  let extensions = ["SPV_ARM_tensors"];
  let version = "None";
}
def Capability_StorageTensorArrayDynamicIndexingARM : Enumerant<Capability, 4175> {
  let extensions = ["SPV_ARM_tensors"];
  let version = "None";
}
def Capability_StorageTensorArrayNonUniformIndexingARM : Enumerant<Capability, 4176> {
  let extensions = ["SPV_ARM_tensors"];
  let version = "None";
}
def Capability_GraphARM : Enumerant<Capability, 4191> {
  let extensions = ["SPV_ARM_graph"];
  let version = "None";
}
def Capability_CooperativeMatrixLayoutsARM : Enumerant<Capability, 4201> {
  let extensions = ["SPV_ARM_cooperative_matrix_layouts"];
  let version = "None";
}
def Capability_Float8EXT : Enumerant<Capability, 4212> {
  let extensions = ["SPV_EXT_float8"];
  let version = "None";
}
def Capability_CooperativeMatrixKHR : Enumerant<Capability, 6022> {
  let extensions = ["SPV_KHR_cooperative_matrix"];
  let version = "None";
}
def Capability_Float8CooperativeMatrixEXT : Enumerant<Capability, 4213> {
  let capabilities = [Capability_Float8EXT, Capability_CooperativeMatrixKHR];
  let extensions = ["SPV_EXT_float8"];
  let version = "None";
}
def Capability_Float6EXT : Enumerant<Capability, 4228> {
  let extensions = ["SPV_EXT_ocp_microscaling_types"];
  let version = "None";
}
def Capability_Float4EXT : Enumerant<Capability, 4229> {
  let extensions = ["SPV_EXT_ocp_microscaling_types"];
  let version = "None";
}
def Capability_Float8UnsignedE8M0EXT : Enumerant<Capability, 4230> {
  let extensions = ["SPV_EXT_ocp_microscaling_types"];
  let version = "None";
}
def Capability_MXInt8EXT : Enumerant<Capability, 4231> {
  let extensions = ["SPV_EXT_ocp_microscaling_types"];
  let version = "None";
}
def Capability_BitcastExtractEXT : Enumerant<Capability, 4232> {
  let extensions = ["SPV_EXT_ocp_microscaling_types"];
  let version = "None";
}
def Capability_FragmentShadingRateKHR : Enumerant<Capability, 4422> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_KHR_fragment_shading_rate"];
  let version = "None";
}
def Capability_SubgroupBallotKHR : Enumerant<Capability, 4423> {
  let extensions = ["SPV_KHR_shader_ballot"];
  let version = "None";
}
def Capability_DrawParameters : Enumerant<Capability, 4427> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_KHR_shader_draw_parameters"];
  let version = "1.3";
}
def Capability_WorkgroupMemoryExplicitLayoutKHR : Enumerant<Capability, 4428> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_KHR_workgroup_memory_explicit_layout"];
  let version = "None";
}
def Capability_WorkgroupMemoryExplicitLayout8BitAccessKHR : Enumerant<Capability, 4429> {
  let capabilities = [Capability_WorkgroupMemoryExplicitLayoutKHR];
  let extensions = ["SPV_KHR_workgroup_memory_explicit_layout"];
  let version = "None";
}
def Capability_WorkgroupMemoryExplicitLayout16BitAccessKHR : Enumerant<Capability, 4430> {
  let capabilities = [Capability_WorkgroupMemoryExplicitLayoutKHR];
  let extensions = ["SPV_KHR_workgroup_memory_explicit_layout"];
  let version = "None";
}
def Capability_SubgroupVoteKHR : Enumerant<Capability, 4431> {
  let extensions = ["SPV_KHR_subgroup_vote"];
  let version = "None";
}
def Capability_StorageBuffer16BitAccess : Enumerant<Capability, 4433> {
  let aliases = ["StorageUniformBufferBlock16"];
  let extensions = ["SPV_KHR_16bit_storage"];
  let version = "1.3";
}
defvar Capability_StorageUniformBufferBlock16 = Capability_StorageBuffer16BitAccess;
def Capability_UniformAndStorageBuffer16BitAccess : Enumerant<Capability, 4434> {
  let aliases = ["StorageUniform16"];
  let capabilities = [Capability_StorageBuffer16BitAccess];
  let extensions = ["SPV_KHR_16bit_storage"];
  let version = "1.3";
}
defvar Capability_StorageUniform16 = Capability_UniformAndStorageBuffer16BitAccess;
def Capability_StoragePushConstant16 : Enumerant<Capability, 4435> {
  let extensions = ["SPV_KHR_16bit_storage"];
  let version = "1.3";
}
def Capability_StorageInputOutput16 : Enumerant<Capability, 4436> {
  let extensions = ["SPV_KHR_16bit_storage"];
  let version = "1.3";
}
def Capability_DeviceGroup : Enumerant<Capability, 4437> {
  let extensions = ["SPV_KHR_device_group"];
  let version = "1.3";
}
def Capability_MultiView : Enumerant<Capability, 4439> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_KHR_multiview"];
  let version = "1.3";
}
def Capability_VariablePointersStorageBuffer : Enumerant<Capability, 4441> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_KHR_variable_pointers"];
  let version = "1.3";
}
def Capability_VariablePointers : Enumerant<Capability, 4442> {
  let capabilities = [Capability_VariablePointersStorageBuffer];
  let extensions = ["SPV_KHR_variable_pointers"];
  let version = "1.3";
}
def Capability_AtomicStorageOps : Enumerant<Capability, 4445> {
  let capabilities = [Capability_AtomicStorage];
  let extensions = ["SPV_KHR_shader_atomic_counter_ops"];
  let version = "None";
}
def Capability_SampleMaskPostDepthCoverage : Enumerant<Capability, 4447> {
  let extensions = ["SPV_KHR_post_depth_coverage"];
  let version = "None";
}
def Capability_StorageBuffer8BitAccess : Enumerant<Capability, 4448> {
  let extensions = ["SPV_KHR_8bit_storage"];
  let version = "1.5";
}
def Capability_UniformAndStorageBuffer8BitAccess : Enumerant<Capability, 4449> {
  let capabilities = [Capability_StorageBuffer8BitAccess];
  let extensions = ["SPV_KHR_8bit_storage"];
  let version = "1.5";
}
def Capability_StoragePushConstant8 : Enumerant<Capability, 4450> {
  let extensions = ["SPV_KHR_8bit_storage"];
  let version = "1.5";
}
def Capability_DenormPreserve : Enumerant<Capability, 4464> {
  let extensions = ["SPV_KHR_float_controls"];
  let version = "1.4";
}
def Capability_DenormFlushToZero : Enumerant<Capability, 4465> {
  let extensions = ["SPV_KHR_float_controls"];
  let version = "1.4";
}
def Capability_SignedZeroInfNanPreserve : Enumerant<Capability, 4466> {
  let extensions = ["SPV_KHR_float_controls"];
  let version = "1.4";
}
def Capability_RoundingModeRTE : Enumerant<Capability, 4467> {
  let extensions = ["SPV_KHR_float_controls"];
  let version = "1.4";
}
def Capability_RoundingModeRTZ : Enumerant<Capability, 4468> {
  let extensions = ["SPV_KHR_float_controls"];
  let version = "1.4";
}
def Capability_RayQueryProvisionalKHR : Enumerant<Capability, 4471> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_KHR_ray_query"];
  let version = "None";
}
def Capability_RayQueryKHR : Enumerant<Capability, 4472> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_KHR_ray_query"];
  let version = "None";
}
def Capability_UntypedPointersKHR : Enumerant<Capability, 4473> {
  let extensions = ["SPV_KHR_untyped_pointers"];
  let version = "None";
}
def Capability_RayTracingKHR : Enumerant<Capability, 4479> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_KHR_ray_tracing"];
  let version = "None";
}
def Capability_RayTraversalPrimitiveCullingKHR : Enumerant<Capability, 4478> {
  let capabilities = [Capability_RayQueryKHR, Capability_RayTracingKHR];
  let extensions = ["SPV_KHR_ray_query", "SPV_KHR_ray_tracing"];
  let version = "None";
}
def Capability_TextureSampleWeightedQCOM : Enumerant<Capability, 4484> {
  let extensions = ["SPV_QCOM_image_processing"];
  let version = "None";
}
def Capability_TextureBoxFilterQCOM : Enumerant<Capability, 4485> {
  let extensions = ["SPV_QCOM_image_processing"];
  let version = "None";
}
def Capability_TextureBlockMatchQCOM : Enumerant<Capability, 4486> {
  let extensions = ["SPV_QCOM_image_processing"];
  let version = "None";
}
def Capability_TileShadingQCOM : Enumerant<Capability, 4495> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_QCOM_tile_shading"];
  let version = "None";
}
def Capability_CooperativeMatrixConversionQCOM : Enumerant<Capability, 4496> {
  let capabilities = [Capability_CooperativeMatrixKHR];
  let extensions = ["SPV_QCOM_cooperative_matrix_conversion"];
  let version = "None";
}
def Capability_TextureBlockMatch2QCOM : Enumerant<Capability, 4498> {
  let extensions = ["SPV_QCOM_image_processing2"];
  let version = "None";
}
def Capability_MultipleWaitQueuesQCOM : Enumerant<Capability, 4539> {
  let extensions = ["SPV_QCOM_multiple_wait_queues"];
  let version = "None";
}
def Capability_ImageGatherLinearQCOM : Enumerant<Capability, 4543> {
  let extensions = ["SPV_QCOM_image_processing3"];
  let version = "None";
}
def Capability_ImageGatherExtendedModesQCOM : Enumerant<Capability, 4544> {
  let extensions = ["SPV_QCOM_image_processing3"];
  let version = "None";
}
def Capability_Float16ImageAMD : Enumerant<Capability, 5008> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_AMD_gpu_shader_half_float_fetch"];
  let version = "None";
}
def Capability_ImageGatherBiasLodAMD : Enumerant<Capability, 5009> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_AMD_texture_gather_bias_lod"];
  let version = "None";
}
def Capability_FragmentMaskAMD : Enumerant<Capability, 5010> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_AMD_shader_fragment_mask"];
  let version = "None";
}
def Capability_StencilExportEXT : Enumerant<Capability, 5013> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_EXT_shader_stencil_export"];
  let version = "None";
}
def Capability_ImageReadWriteLodAMD : Enumerant<Capability, 5015> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_AMD_shader_image_load_store_lod"];
  let version = "None";
}
def Capability_Int64ImageEXT : Enumerant<Capability, 5016> {
  let capabilities = [Capability_Int64];
  let extensions = ["SPV_EXT_shader_image_int64"];
  let version = "None";
}
def Capability_ShaderClockKHR : Enumerant<Capability, 5055> {
  let extensions = ["SPV_KHR_shader_clock"];
  let version = "None";
}
def Capability_ShaderEnqueueAMDX : Enumerant<Capability, 5067> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_AMDX_shader_enqueue"];
  let version = "None";
}
def Capability_QuadControlKHR : Enumerant<Capability, 5087> {
  let extensions = ["SPV_KHR_quad_control"];
  let version = "None";
}
def Capability_Int4TypeINTEL : Enumerant<Capability, 5112> {
  let extensions = ["SPV_INTEL_int4"];
  let version = "None";
}
def Capability_Int4CooperativeMatrixINTEL : Enumerant<Capability, 5114> {
  let capabilities = [Capability_Int4TypeINTEL, Capability_CooperativeMatrixKHR];
  let extensions = ["SPV_INTEL_int4"];
  let version = "None";
}
def Capability_BFloat16TypeKHR : Enumerant<Capability, 5116> {
  let extensions = ["SPV_KHR_bfloat16"];
  let version = "None";
}
def Capability_BFloat16DotProductKHR : Enumerant<Capability, 5117> {
  let capabilities = [Capability_BFloat16TypeKHR];
  let extensions = ["SPV_KHR_bfloat16"];
  let version = "None";
}
def Capability_BFloat16CooperativeMatrixKHR : Enumerant<Capability, 5118> {
  let capabilities = [Capability_BFloat16TypeKHR, Capability_CooperativeMatrixKHR];
  let extensions = ["SPV_KHR_bfloat16"];
  let version = "None";
}
def Capability_AbortKHR : Enumerant<Capability, 5120> {
  let extensions = ["SPV_KHR_abort"];
  let version = "None";
}
def Capability_DescriptorHeapEXT : Enumerant<Capability, 5128> {
  let capabilities = [Capability_UntypedPointersKHR];
  let extensions = ["SPV_EXT_descriptor_heap"];
  let version = "None";
}
def Capability_ConstantDataKHR : Enumerant<Capability, 5146> {
  let extensions = ["SPV_KHR_constant_data"];
  let version = "None";
}
def Capability_PoisonFreezeKHR : Enumerant<Capability, 5156> {
  let extensions = ["SPV_KHR_poison_freeze"];
  let version = "None";
}
def Capability_WeakLinkageAMD : Enumerant<Capability, 5181> {
  let capabilities = [Capability_Linkage];
  let extensions = ["SPV_AMD_weak_linkage"];
  let version = "None";
}
def Capability_SampleMaskOverrideCoverageNV : Enumerant<Capability, 5249> {
  let capabilities = [Capability_SampleRateShading];
  let extensions = ["SPV_NV_sample_mask_override_coverage"];
  let version = "None";
}
def Capability_GeometryShaderPassthroughNV : Enumerant<Capability, 5251> {
  let capabilities = [Capability_Geometry];
  let extensions = ["SPV_NV_geometry_shader_passthrough"];
  let version = "None";
}
def Capability_ShaderViewportIndexLayerEXT : Enumerant<Capability, 5254> {
  let aliases = ["ShaderViewportIndexLayerNV"];
  let capabilities = [Capability_MultiViewport];
  let extensions = ["SPV_EXT_shader_viewport_index_layer", "SPV_NV_viewport_array2"];
  let version = "None";
}
defvar Capability_ShaderViewportIndexLayerNV = Capability_ShaderViewportIndexLayerEXT;
def Capability_ShaderViewportMaskNV : Enumerant<Capability, 5255> {
  let capabilities = [Capability_ShaderViewportIndexLayerEXT];
  let extensions = ["SPV_NV_viewport_array2"];
  let version = "None";
}
def Capability_ShaderStereoViewNV : Enumerant<Capability, 5259> {
  let capabilities = [Capability_ShaderViewportMaskNV];
  let extensions = ["SPV_NV_stereo_view_rendering"];
  let version = "None";
}
def Capability_PerViewAttributesNV : Enumerant<Capability, 5260> {
  let capabilities = [Capability_MultiView];
  let extensions = ["SPV_NVX_multiview_per_view_attributes"];
  let version = "None";
}
def Capability_FragmentFullyCoveredEXT : Enumerant<Capability, 5265> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_EXT_fragment_fully_covered"];
  let version = "None";
}
def Capability_MeshShadingNV : Enumerant<Capability, 5266> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_NV_mesh_shader"];
  let version = "None";
}
def Capability_ImageFootprintNV : Enumerant<Capability, 5282> {
  let extensions = ["SPV_NV_shader_image_footprint"];
  let version = "None";
}
def Capability_MeshShadingEXT : Enumerant<Capability, 5283> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_EXT_mesh_shader"];
  let version = "None";
}
def Capability_FragmentBarycentricKHR : Enumerant<Capability, 5284> {
  let aliases = ["FragmentBarycentricNV"];
  let extensions = ["SPV_NV_fragment_shader_barycentric", "SPV_KHR_fragment_shader_barycentric"];
  let version = "None";
}
defvar Capability_FragmentBarycentricNV = Capability_FragmentBarycentricKHR;
def Capability_ComputeDerivativeGroupQuadsKHR : Enumerant<Capability, 5288> {
  let aliases = ["ComputeDerivativeGroupQuadsNV"];
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_NV_compute_shader_derivatives", "SPV_KHR_compute_shader_derivatives"];
  let version = "None";
}
defvar Capability_ComputeDerivativeGroupQuadsNV = Capability_ComputeDerivativeGroupQuadsKHR;
def Capability_FragmentDensityEXT : Enumerant<Capability, 5291> {
  let aliases = ["ShadingRateNV"];
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_EXT_fragment_invocation_density", "SPV_NV_shading_rate"];
  let version = "None";
}
defvar Capability_ShadingRateNV = Capability_FragmentDensityEXT;
def Capability_GroupNonUniformPartitionedEXT : Enumerant<Capability, 5297> {
  let aliases = ["GroupNonUniformPartitionedNV"];
  let extensions = ["SPV_NV_shader_subgroup_partitioned", "SPV_EXT_shader_subgroup_partitioned"];
  let version = "None";
}
defvar Capability_GroupNonUniformPartitionedNV = Capability_GroupNonUniformPartitionedEXT;
def Capability_ShaderNonUniform : Enumerant<Capability, 5301> {
  let aliases = ["ShaderNonUniformEXT"];
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_EXT_descriptor_indexing"];
  let version = "1.5";
}
defvar Capability_ShaderNonUniformEXT = Capability_ShaderNonUniform;
def Capability_RuntimeDescriptorArray : Enumerant<Capability, 5302> {
  let aliases = ["RuntimeDescriptorArrayEXT"];
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_EXT_descriptor_indexing"];
  let version = "1.5";
}
defvar Capability_RuntimeDescriptorArrayEXT = Capability_RuntimeDescriptorArray;
def Capability_InputAttachmentArrayDynamicIndexing : Enumerant<Capability, 5303> {
  let aliases = ["InputAttachmentArrayDynamicIndexingEXT"];
  let capabilities = [Capability_InputAttachment];
  let extensions = ["SPV_EXT_descriptor_indexing"];
  let version = "1.5";
}
defvar Capability_InputAttachmentArrayDynamicIndexingEXT = Capability_InputAttachmentArrayDynamicIndexing;
def Capability_UniformTexelBufferArrayDynamicIndexing : Enumerant<Capability, 5304> {
  let aliases = ["UniformTexelBufferArrayDynamicIndexingEXT"];
  let capabilities = [Capability_SampledBuffer];
  let extensions = ["SPV_EXT_descriptor_indexing"];
  let version = "1.5";
}
defvar Capability_UniformTexelBufferArrayDynamicIndexingEXT = Capability_UniformTexelBufferArrayDynamicIndexing;
def Capability_StorageTexelBufferArrayDynamicIndexing : Enumerant<Capability, 5305> {
  let aliases = ["StorageTexelBufferArrayDynamicIndexingEXT"];
  let capabilities = [Capability_ImageBuffer];
  let extensions = ["SPV_EXT_descriptor_indexing"];
  let version = "1.5";
}
defvar Capability_StorageTexelBufferArrayDynamicIndexingEXT = Capability_StorageTexelBufferArrayDynamicIndexing;
def Capability_UniformBufferArrayNonUniformIndexing : Enumerant<Capability, 5306> {
  let aliases = ["UniformBufferArrayNonUniformIndexingEXT"];
  let capabilities = [Capability_ShaderNonUniform];
  let extensions = ["SPV_EXT_descriptor_indexing"];
  let version = "1.5";
}
defvar Capability_UniformBufferArrayNonUniformIndexingEXT = Capability_UniformBufferArrayNonUniformIndexing;
def Capability_SampledImageArrayNonUniformIndexing : Enumerant<Capability, 5307> {
  let aliases = ["SampledImageArrayNonUniformIndexingEXT"];
  let capabilities = [Capability_ShaderNonUniform];
  let extensions = ["SPV_EXT_descriptor_indexing"];
  let version = "1.5";
}
defvar Capability_SampledImageArrayNonUniformIndexingEXT = Capability_SampledImageArrayNonUniformIndexing;
def Capability_StorageBufferArrayNonUniformIndexing : Enumerant<Capability, 5308> {
  let aliases = ["StorageBufferArrayNonUniformIndexingEXT"];
  let capabilities = [Capability_ShaderNonUniform];
  let extensions = ["SPV_EXT_descriptor_indexing"];
  let version = "1.5";
}
defvar Capability_StorageBufferArrayNonUniformIndexingEXT = Capability_StorageBufferArrayNonUniformIndexing;
def Capability_StorageImageArrayNonUniformIndexing : Enumerant<Capability, 5309> {
  let aliases = ["StorageImageArrayNonUniformIndexingEXT"];
  let capabilities = [Capability_ShaderNonUniform];
  let extensions = ["SPV_EXT_descriptor_indexing"];
  let version = "1.5";
}
defvar Capability_StorageImageArrayNonUniformIndexingEXT = Capability_StorageImageArrayNonUniformIndexing;
def Capability_InputAttachmentArrayNonUniformIndexing : Enumerant<Capability, 5310> {
  let aliases = ["InputAttachmentArrayNonUniformIndexingEXT"];
  let capabilities = [Capability_InputAttachment, Capability_ShaderNonUniform];
  let extensions = ["SPV_EXT_descriptor_indexing"];
  let version = "1.5";
}
defvar Capability_InputAttachmentArrayNonUniformIndexingEXT = Capability_InputAttachmentArrayNonUniformIndexing;
def Capability_UniformTexelBufferArrayNonUniformIndexing : Enumerant<Capability, 5311> {
  let aliases = ["UniformTexelBufferArrayNonUniformIndexingEXT"];
  let capabilities = [Capability_SampledBuffer, Capability_ShaderNonUniform];
  let extensions = ["SPV_EXT_descriptor_indexing"];
  let version = "1.5";
}
defvar Capability_UniformTexelBufferArrayNonUniformIndexingEXT = Capability_UniformTexelBufferArrayNonUniformIndexing;
def Capability_StorageTexelBufferArrayNonUniformIndexing : Enumerant<Capability, 5312> {
  let aliases = ["StorageTexelBufferArrayNonUniformIndexingEXT"];
  let capabilities = [Capability_ImageBuffer, Capability_ShaderNonUniform];
  let extensions = ["SPV_EXT_descriptor_indexing"];
  let version = "1.5";
}
defvar Capability_StorageTexelBufferArrayNonUniformIndexingEXT = Capability_StorageTexelBufferArrayNonUniformIndexing;
def Capability_RayTracingPositionFetchKHR : Enumerant<Capability, 5336> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_KHR_ray_tracing_position_fetch"];
  let version = "None";
}
def Capability_RayTracingNV : Enumerant<Capability, 5340> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_NV_ray_tracing"];
  let version = "None";
}
def Capability_RayTracingMotionBlurNV : Enumerant<Capability, 5341> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_NV_ray_tracing_motion_blur"];
  let version = "None";
}
def Capability_VulkanMemoryModel : Enumerant<Capability, 5345> {
  let aliases = ["VulkanMemoryModelKHR"];
  let extensions = ["SPV_KHR_vulkan_memory_model"];
  let version = "1.5";
}
defvar Capability_VulkanMemoryModelKHR = Capability_VulkanMemoryModel;
def Capability_VulkanMemoryModelDeviceScope : Enumerant<Capability, 5346> {
  let aliases = ["VulkanMemoryModelDeviceScopeKHR"];
  let extensions = ["SPV_KHR_vulkan_memory_model"];
  let version = "1.5";
}
defvar Capability_VulkanMemoryModelDeviceScopeKHR = Capability_VulkanMemoryModelDeviceScope;
def Capability_PhysicalStorageBufferAddresses : Enumerant<Capability, 5347> {
  let aliases = ["PhysicalStorageBufferAddressesEXT"];
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_EXT_physical_storage_buffer", "SPV_KHR_physical_storage_buffer"];
  let version = "1.5";
}
defvar Capability_PhysicalStorageBufferAddressesEXT = Capability_PhysicalStorageBufferAddresses;
def Capability_ComputeDerivativeGroupLinearKHR : Enumerant<Capability, 5350> {
  let aliases = ["ComputeDerivativeGroupLinearNV"];
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_NV_compute_shader_derivatives", "SPV_KHR_compute_shader_derivatives"];
  let version = "None";
}
defvar Capability_ComputeDerivativeGroupLinearNV = Capability_ComputeDerivativeGroupLinearKHR;
def Capability_RayTracingProvisionalKHR : Enumerant<Capability, 5353> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_KHR_ray_tracing"];
  let version = "None";
}
def Capability_CooperativeMatrixNV : Enumerant<Capability, 5357> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_NV_cooperative_matrix"];
  let version = "None";
}
def Capability_FragmentShaderSampleInterlockEXT : Enumerant<Capability, 5363> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_EXT_fragment_shader_interlock"];
  let version = "None";
}
def Capability_FragmentShaderShadingRateInterlockEXT : Enumerant<Capability, 5372> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_EXT_fragment_shader_interlock"];
  let version = "None";
}
def Capability_ShaderSMBuiltinsNV : Enumerant<Capability, 5373> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_NV_shader_sm_builtins"];
  let version = "None";
}
def Capability_FragmentShaderPixelInterlockEXT : Enumerant<Capability, 5378> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_EXT_fragment_shader_interlock"];
  let version = "None";
}
def Capability_DemoteToHelperInvocation : Enumerant<Capability, 5379> {
  let aliases = ["DemoteToHelperInvocationEXT"];
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_EXT_demote_to_helper_invocation"];
  let version = "1.6";
}
defvar Capability_DemoteToHelperInvocationEXT = Capability_DemoteToHelperInvocation;
def Capability_DisplacementMicromapNV : Enumerant<Capability, 5380> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_NV_displacement_micromap"];
  let version = "None";
}
def Capability_RayTracingOpacityMicromapKHR : Enumerant<Capability, 5381> {
  let aliases = ["RayTracingOpacityMicromapEXT"];
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_KHR_opacity_micromap", "SPV_EXT_opacity_micromap"];
  let version = "None";
}
defvar Capability_RayTracingOpacityMicromapEXT = Capability_RayTracingOpacityMicromapKHR;
def Capability_ShaderInvocationReorderNV : Enumerant<Capability, 5383> {
  let capabilities = [Capability_RayTracingKHR];
  let extensions = ["SPV_NV_shader_invocation_reorder"];
  let version = "None";
}
def Capability_ShaderInvocationReorderEXT : Enumerant<Capability, 5388> {
  let capabilities = [Capability_RayTracingKHR];
  let extensions = ["SPV_EXT_shader_invocation_reorder"];
  let version = "None";
}
def Capability_BindlessTextureNV : Enumerant<Capability, 5390> {
  let extensions = ["SPV_NV_bindless_texture"];
  let version = "None";
}
def Capability_RayQueryPositionFetchKHR : Enumerant<Capability, 5391> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_KHR_ray_tracing_position_fetch"];
  let version = "None";
}
def Capability_CooperativeVectorNV : Enumerant<Capability, 5394> {
  let extensions = ["SPV_NV_cooperative_vector"];
  let version = "None";
}
def Capability_AtomicFloat16VectorNV : Enumerant<Capability, 5404> {
  let extensions = ["SPV_NV_shader_atomic_fp16_vector"];
  let version = "None";
}
def Capability_RayTracingDisplacementMicromapNV : Enumerant<Capability, 5409> {
  let capabilities = [Capability_RayTracingKHR];
  let extensions = ["SPV_NV_displacement_micromap"];
  let version = "None";
}
def Capability_RawAccessChainsNV : Enumerant<Capability, 5414> {
  let extensions = ["SPV_NV_raw_access_chains"];
  let version = "None";
}
def Capability_RayTracingSpheresGeometryNV : Enumerant<Capability, 5418> {
  let extensions = ["SPV_NV_linear_swept_spheres"];
  let version = "None";
}
def Capability_RayTracingLinearSweptSpheresGeometryNV : Enumerant<Capability, 5419> {
  let extensions = ["SPV_NV_linear_swept_spheres"];
  let version = "None";
}
def Capability_PushConstantBanksNV : Enumerant<Capability, 5423> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_NV_push_constant_bank"];
  let version = "None";
}
def Capability_LongVectorEXT : Enumerant<Capability, 5425> {
  let extensions = ["SPV_EXT_long_vector"];
  let version = "None";
}
def Capability_Shader64BitIndexingEXT : Enumerant<Capability, 5426> {
  let extensions = ["SPV_EXT_shader_64bit_indexing"];
  let version = "None";
}
def Capability_CooperativeMatrixConversionsEXT : Enumerant<Capability, 5429> {
  let extensions = ["SPV_EXT_cooperative_matrix_maintenance1"];
  let version = "None";
}
def Capability_CooperativeMatrixReductionsEXT : Enumerant<Capability, 5430> {
  let aliases = ["CooperativeMatrixReductionsNV"];
  let extensions = ["SPV_EXT_cooperative_matrix_maintenance1", "SPV_NV_cooperative_matrix2"];
  let version = "None";
}
defvar Capability_CooperativeMatrixReductionsNV = Capability_CooperativeMatrixReductionsEXT;
def Capability_CooperativeMatrixConversionsNV : Enumerant<Capability, 5431> {
  let extensions = ["SPV_NV_cooperative_matrix2"];
  let version = "None";
}
def Capability_CooperativeMatrixPerElementOperationsEXT : Enumerant<Capability, 5432> {
  let aliases = ["CooperativeMatrixPerElementOperationsNV"];
  let extensions = ["SPV_EXT_cooperative_matrix_maintenance1", "SPV_NV_cooperative_matrix2"];
  let version = "None";
}
defvar Capability_CooperativeMatrixPerElementOperationsNV = Capability_CooperativeMatrixPerElementOperationsEXT;
def Capability_CooperativeMatrixTensorAddressingNV : Enumerant<Capability, 5433> {
  let extensions = ["SPV_NV_cooperative_matrix2"];
  let version = "None";
}
def Capability_CooperativeMatrixBlockLoadsNV : Enumerant<Capability, 5434> {
  let extensions = ["SPV_NV_cooperative_matrix2"];
  let version = "None";
}
def Capability_CooperativeVectorTrainingNV : Enumerant<Capability, 5435> {
  let extensions = ["SPV_NV_cooperative_vector"];
  let version = "None";
}
def Capability_RayTracingClusterAccelerationStructureNV : Enumerant<Capability, 5437> {
  let capabilities = [Capability_RayTracingKHR];
  let extensions = ["SPV_NV_cluster_acceleration_structure"];
  let version = "None";
}
def Capability_CooperativeMatrixGetCoordinateEXT : Enumerant<Capability, 5438> {
  let extensions = ["SPV_EXT_cooperative_matrix_maintenance1"];
  let version = "None";
}
def Capability_TensorAddressingNV : Enumerant<Capability, 5439> {
  let extensions = ["SPV_NV_tensor_addressing"];
  let version = "None";
}
def Capability_CooperativeMatrixDecodeVectorNV : Enumerant<Capability, 5447> {
  let capabilities = [Capability_CooperativeMatrixBlockLoadsNV];
  let extensions = ["SPV_NV_cooperative_matrix_decode_vector"];
  let version = "None";
}
def Capability_SubgroupShuffleINTEL : Enumerant<Capability, 5568> {
  let extensions = ["SPV_INTEL_subgroups"];
  let version = "None";
}
def Capability_SubgroupBufferBlockIOINTEL : Enumerant<Capability, 5569> {
  let extensions = ["SPV_INTEL_subgroups"];
  let version = "None";
}
def Capability_SubgroupImageBlockIOINTEL : Enumerant<Capability, 5570> {
  let extensions = ["SPV_INTEL_subgroups"];
  let version = "None";
}
def Capability_SubgroupImageMediaBlockIOINTEL : Enumerant<Capability, 5579> {
  let extensions = ["SPV_INTEL_media_block_io"];
  let version = "None";
}
def Capability_RoundToInfinityINTEL : Enumerant<Capability, 5582> {
  let extensions = ["SPV_INTEL_float_controls2"];
  let version = "None";
}
def Capability_FloatingPointModeINTEL : Enumerant<Capability, 5583> {
  let extensions = ["SPV_INTEL_float_controls2"];
  let version = "None";
}
def Capability_IntegerFunctions2INTEL : Enumerant<Capability, 5584> {
  let extensions = ["SPV_INTEL_shader_integer_functions2"];
  let version = "None";
}
def Capability_FunctionPointersINTEL : Enumerant<Capability, 5603> {
  let extensions = ["SPV_INTEL_function_pointers"];
  let version = "None";
}
def Capability_IndirectReferencesINTEL : Enumerant<Capability, 5604> {
  let extensions = ["SPV_INTEL_function_pointers"];
  let version = "None";
}
def Capability_AsmINTEL : Enumerant<Capability, 5606> {
  let extensions = ["SPV_INTEL_inline_assembly"];
  let version = "None";
}
def Capability_AtomicFloat32MinMaxEXT : Enumerant<Capability, 5612> {
  let extensions = ["SPV_EXT_shader_atomic_float_min_max"];
  let version = "None";
}
def Capability_AtomicFloat64MinMaxEXT : Enumerant<Capability, 5613> {
  let extensions = ["SPV_EXT_shader_atomic_float_min_max"];
  let version = "None";
}
def Capability_AtomicFloat16MinMaxEXT : Enumerant<Capability, 5616> {
  let extensions = ["SPV_EXT_shader_atomic_float_min_max"];
  let version = "None";
}
def Capability_VectorAnyINTEL : Enumerant<Capability, 5619> {
  let extensions = ["SPV_INTEL_vector_compute"];
  let version = "None";
}
def Capability_VectorComputeINTEL : Enumerant<Capability, 5617> {
  let capabilities = [Capability_VectorAnyINTEL];
  let extensions = ["SPV_INTEL_vector_compute"];
  let version = "None";
}
def Capability_ExpectAssumeKHR : Enumerant<Capability, 5629> {
  let extensions = ["SPV_KHR_expect_assume"];
  let version = "None";
}
def Capability_SubgroupAvcMotionEstimationINTEL : Enumerant<Capability, 5696> {
  let extensions = ["SPV_INTEL_device_side_avc_motion_estimation"];
  let version = "None";
}
def Capability_SubgroupAvcMotionEstimationIntraINTEL : Enumerant<Capability, 5697> {
  let extensions = ["SPV_INTEL_device_side_avc_motion_estimation"];
  let version = "None";
}
def Capability_SubgroupAvcMotionEstimationChromaINTEL : Enumerant<Capability, 5698> {
  let extensions = ["SPV_INTEL_device_side_avc_motion_estimation"];
  let version = "None";
}
def Capability_VariableLengthArrayINTEL : Enumerant<Capability, 5817> {
  let extensions = ["SPV_INTEL_variable_length_array"];
  let version = "None";
}
def Capability_FunctionFloatControlINTEL : Enumerant<Capability, 5821> {
  let extensions = ["SPV_INTEL_float_controls2"];
  let version = "None";
}
def Capability_FPGAMemoryAttributesALTERA : Enumerant<Capability, 5824> {
  let aliases = ["FPGAMemoryAttributesINTEL"];
  let extensions = ["SPV_ALTERA_fpga_memory_attributes", "SPV_INTEL_fpga_memory_attributes"];
  let version = "None";
}
defvar Capability_FPGAMemoryAttributesINTEL = Capability_FPGAMemoryAttributesALTERA;
def Capability_FPFastMathModeINTEL : Enumerant<Capability, 5837> {
  let capabilities = [Capability_Kernel];
  let extensions = ["SPV_INTEL_fp_fast_math_mode"];
  let version = "None";
}
def Capability_ArbitraryPrecisionIntegersALTERA : Enumerant<Capability, 5844> {
  let aliases = ["ArbitraryPrecisionIntegersINTEL"];
  let extensions = ["SPV_ALTERA_arbitrary_precision_integers", "SPV_INTEL_arbitrary_precision_integers"];
  let version = "None";
}
defvar Capability_ArbitraryPrecisionIntegersINTEL = Capability_ArbitraryPrecisionIntegersALTERA;
def Capability_ArbitraryPrecisionFloatingPointALTERA : Enumerant<Capability, 5845> {
  let aliases = ["ArbitraryPrecisionFloatingPointINTEL"];
  let extensions = ["SPV_ALTERA_arbitrary_precision_floating_point", "SPV_INTEL_arbitrary_precision_floating_point"];
  let version = "None";
}
defvar Capability_ArbitraryPrecisionFloatingPointINTEL = Capability_ArbitraryPrecisionFloatingPointALTERA;
def Capability_UnstructuredLoopControlsINTEL : Enumerant<Capability, 5886> {
  let extensions = ["SPV_INTEL_unstructured_loop_controls"];
  let version = "None";
}
def Capability_FPGALoopControlsALTERA : Enumerant<Capability, 5888> {
  let aliases = ["FPGALoopControlsINTEL"];
  let extensions = ["SPV_ALTERA_fpga_loop_controls", "SPV_INTEL_fpga_loop_controls"];
  let version = "None";
}
defvar Capability_FPGALoopControlsINTEL = Capability_FPGALoopControlsALTERA;
def Capability_KernelAttributesINTEL : Enumerant<Capability, 5892> {
  let extensions = ["SPV_INTEL_kernel_attributes"];
  let version = "None";
}
def Capability_FPGAKernelAttributesINTEL : Enumerant<Capability, 5897> {
  let extensions = ["SPV_INTEL_kernel_attributes"];
  let version = "None";
}
def Capability_FPGAMemoryAccessesALTERA : Enumerant<Capability, 5898> {
  let aliases = ["FPGAMemoryAccessesINTEL"];
  let extensions = ["SPV_ALTERA_fpga_memory_accesses", "SPV_INTEL_fpga_memory_accesses"];
  let version = "None";
}
defvar Capability_FPGAMemoryAccessesINTEL = Capability_FPGAMemoryAccessesALTERA;
def Capability_FPGAClusterAttributesALTERA : Enumerant<Capability, 5904> {
  let aliases = ["FPGAClusterAttributesINTEL"];
  let extensions = ["SPV_ALTERA_fpga_cluster_attributes", "SPV_INTEL_fpga_cluster_attributes"];
  let version = "None";
}
defvar Capability_FPGAClusterAttributesINTEL = Capability_FPGAClusterAttributesALTERA;
def Capability_LoopFuseALTERA : Enumerant<Capability, 5906> {
  let aliases = ["LoopFuseINTEL"];
  let extensions = ["SPV_ALTERA_loop_fuse", "SPV_INTEL_loop_fuse"];
  let version = "None";
}
defvar Capability_LoopFuseINTEL = Capability_LoopFuseALTERA;
def Capability_FPGADSPControlALTERA : Enumerant<Capability, 5908> {
  let aliases = ["FPGADSPControlINTEL"];
  let extensions = ["SPV_ALTERA_fpga_dsp_control", "SPV_INTEL_fpga_dsp_control"];
  let version = "None";
}
defvar Capability_FPGADSPControlINTEL = Capability_FPGADSPControlALTERA;
def Capability_MemoryAccessAliasingINTEL : Enumerant<Capability, 5910> {
  let extensions = ["SPV_INTEL_memory_access_aliasing"];
  let version = "None";
}
def Capability_FPGAInvocationPipeliningAttributesALTERA : Enumerant<Capability, 5916> {
  let aliases = ["FPGAInvocationPipeliningAttributesINTEL"];
  let extensions = ["SPV_ALTERA_fpga_invocation_pipelining_attributes", "SPV_INTEL_fpga_invocation_pipelining_attributes"];
  let version = "None";
}
defvar Capability_FPGAInvocationPipeliningAttributesINTEL = Capability_FPGAInvocationPipeliningAttributesALTERA;
def Capability_FPGABufferLocationALTERA : Enumerant<Capability, 5920> {
  let aliases = ["FPGABufferLocationINTEL"];
  let extensions = ["SPV_ALTERA_fpga_buffer_location", "SPV_INTEL_fpga_buffer_location"];
  let version = "None";
}
defvar Capability_FPGABufferLocationINTEL = Capability_FPGABufferLocationALTERA;
def Capability_ArbitraryPrecisionFixedPointALTERA : Enumerant<Capability, 5922> {
  let aliases = ["ArbitraryPrecisionFixedPointINTEL"];
  let extensions = ["SPV_ALTERA_arbitrary_precision_fixed_point", "SPV_INTEL_arbitrary_precision_fixed_point"];
  let version = "None";
}
defvar Capability_ArbitraryPrecisionFixedPointINTEL = Capability_ArbitraryPrecisionFixedPointALTERA;
def Capability_USMStorageClassesALTERA : Enumerant<Capability, 5935> {
  let aliases = ["USMStorageClassesINTEL"];
  let extensions = ["SPV_ALTERA_usm_storage_classes", "SPV_INTEL_usm_storage_classes"];
  let version = "None";
}
defvar Capability_USMStorageClassesINTEL = Capability_USMStorageClassesALTERA;
def Capability_RuntimeAlignedAttributeALTERA : Enumerant<Capability, 5939> {
  let aliases = ["RuntimeAlignedAttributeINTEL"];
  let extensions = ["SPV_ALTERA_runtime_aligned", "SPV_INTEL_runtime_aligned"];
  let version = "None";
}
defvar Capability_RuntimeAlignedAttributeINTEL = Capability_RuntimeAlignedAttributeALTERA;
def Capability_IOPipesALTERA : Enumerant<Capability, 5943> {
  let aliases = ["IOPipesINTEL"];
  let extensions = ["SPV_ALTERA_io_pipes", "SPV_INTEL_io_pipes"];
  let version = "None";
}
defvar Capability_IOPipesINTEL = Capability_IOPipesALTERA;
def Capability_BlockingPipesALTERA : Enumerant<Capability, 5945> {
  let aliases = ["BlockingPipesINTEL"];
  let extensions = ["SPV_ALTERA_blocking_pipes", "SPV_INTEL_blocking_pipes"];
  let version = "None";
}
defvar Capability_BlockingPipesINTEL = Capability_BlockingPipesALTERA;
def Capability_FPGARegALTERA : Enumerant<Capability, 5948> {
  let aliases = ["FPGARegINTEL"];
  let extensions = ["SPV_ALTERA_fpga_reg", "SPV_INTEL_fpga_reg"];
  let version = "None";
}
defvar Capability_FPGARegINTEL = Capability_FPGARegALTERA;
def Capability_DotProductInputAll : Enumerant<Capability, 6016> {
  let aliases = ["DotProductInputAllKHR"];
  let extensions = ["SPV_KHR_integer_dot_product"];
  let version = "1.6";
}
defvar Capability_DotProductInputAllKHR = Capability_DotProductInputAll;
def Capability_DotProductInput4x8Bit : Enumerant<Capability, 6017> {
  let aliases = ["DotProductInput4x8BitKHR"];
  let capabilities = [Capability_Int8];
  let extensions = ["SPV_KHR_integer_dot_product"];
  let version = "1.6";
}
defvar Capability_DotProductInput4x8BitKHR = Capability_DotProductInput4x8Bit;
def Capability_DotProductInput4x8BitPacked : Enumerant<Capability, 6018> {
  let aliases = ["DotProductInput4x8BitPackedKHR"];
  let extensions = ["SPV_KHR_integer_dot_product"];
  let version = "1.6";
}
defvar Capability_DotProductInput4x8BitPackedKHR = Capability_DotProductInput4x8BitPacked;
def Capability_DotProduct : Enumerant<Capability, 6019> {
  let aliases = ["DotProductKHR"];
  let extensions = ["SPV_KHR_integer_dot_product"];
  let version = "1.6";
}
defvar Capability_DotProductKHR = Capability_DotProduct;
def Capability_RayCullMaskKHR : Enumerant<Capability, 6020> {
  let extensions = ["SPV_KHR_ray_cull_mask"];
  let version = "None";
}
def Capability_ReplicatedCompositesEXT : Enumerant<Capability, 6024> {
  let extensions = ["SPV_EXT_replicated_composites"];
  let version = "None";
}
def Capability_BitInstructions : Enumerant<Capability, 6025> {
  let extensions = ["SPV_KHR_bit_instructions"];
  let version = "None";
}
def Capability_GroupNonUniformRotateKHR : Enumerant<Capability, 6026> {
  let capabilities = [Capability_GroupNonUniform];
  let extensions = ["SPV_KHR_subgroup_rotate"];
  let version = "None";
}
def Capability_FloatControls2 : Enumerant<Capability, 6029> {
  let extensions = ["SPV_KHR_float_controls2"];
  let version = "None";
}
def Capability_FMAKHR : Enumerant<Capability, 6030> {
  let extensions = ["SPV_KHR_fma"];
  let version = "None";
}
def Capability_RayTracingOpacityMicromapExecutionModeKHR : Enumerant<Capability, 6032> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_KHR_opacity_micromap"];
  let version = "None";
}
def Capability_AtomicFloat32AddEXT : Enumerant<Capability, 6033> {
  let extensions = ["SPV_EXT_shader_atomic_float_add"];
  let version = "None";
}
def Capability_AtomicFloat64AddEXT : Enumerant<Capability, 6034> {
  let extensions = ["SPV_EXT_shader_atomic_float_add"];
  let version = "None";
}
def Capability_LongCompositesINTEL : Enumerant<Capability, 6089> {
  let extensions = ["SPV_INTEL_long_composites"];
  let version = "None";
}
def Capability_OptNoneEXT : Enumerant<Capability, 6094> {
  let aliases = ["OptNoneINTEL"];
  let extensions = ["SPV_EXT_optnone", "SPV_INTEL_optnone"];
  let version = "None";
}
defvar Capability_OptNoneINTEL = Capability_OptNoneEXT;
def Capability_AtomicFloat16AddEXT : Enumerant<Capability, 6095> {
  let extensions = ["SPV_EXT_shader_atomic_float16_add"];
  let version = "None";
}
def Capability_DebugInfoModuleINTEL : Enumerant<Capability, 6114> {
  let extensions = ["SPV_INTEL_debug_module"];
  let version = "None";
}
def Capability_BFloat16ConversionINTEL : Enumerant<Capability, 6115> {
  let extensions = ["SPV_INTEL_bfloat16_conversion"];
  let version = "None";
}
def Capability_SplitBarrierEXT : Enumerant<Capability, 6141> {
  let aliases = ["SplitBarrierINTEL"];
  let extensions = ["SPV_EXT_split_barrier", "SPV_INTEL_split_barrier"];
  let version = "None";
}
defvar Capability_SplitBarrierINTEL = Capability_SplitBarrierEXT;
def Capability_ArithmeticFenceEXT : Enumerant<Capability, 6144> {
  let extensions = ["SPV_EXT_arithmetic_fence"];
  let version = "None";
}
def Capability_FPGAClusterAttributesV2ALTERA : Enumerant<Capability, 6150> {
  let aliases = ["FPGAClusterAttributesV2INTEL"];
  let capabilities = [Capability_FPGAClusterAttributesALTERA];
  let extensions = ["SPV_ALTERA_fpga_cluster_attributes", "SPV_INTEL_fpga_cluster_attributes"];
  let version = "None";
}
defvar Capability_FPGAClusterAttributesV2INTEL = Capability_FPGAClusterAttributesV2ALTERA;
def Capability_FPGAKernelAttributesv2INTEL : Enumerant<Capability, 6161> {
  let capabilities = [Capability_FPGAKernelAttributesINTEL];
  let extensions = ["SPV_INTEL_kernel_attributes"];
  let version = "None";
}
def Capability_TaskSequenceALTERA : Enumerant<Capability, 6162> {
  let aliases = ["TaskSequenceINTEL"];
  let extensions = ["SPV_ALTERA_task_sequence", "SPV_INTEL_task_sequence"];
  let version = "None";
}
defvar Capability_TaskSequenceINTEL = Capability_TaskSequenceALTERA;
def Capability_FPMaxErrorINTEL : Enumerant<Capability, 6169> {
  let extensions = ["SPV_INTEL_fp_max_error"];
  let version = "None";
}
def Capability_FPGALatencyControlALTERA : Enumerant<Capability, 6171> {
  let aliases = ["FPGALatencyControlINTEL"];
  let extensions = ["SPV_ALTERA_fpga_latency_control", "SPV_INTEL_fpga_latency_control"];
  let version = "None";
}
defvar Capability_FPGALatencyControlINTEL = Capability_FPGALatencyControlALTERA;
def Capability_FPGAArgumentInterfacesALTERA : Enumerant<Capability, 6174> {
  let aliases = ["FPGAArgumentInterfacesINTEL"];
  let extensions = ["SPV_ALTERA_fpga_argument_interfaces", "SPV_INTEL_fpga_argument_interfaces"];
  let version = "None";
}
defvar Capability_FPGAArgumentInterfacesINTEL = Capability_FPGAArgumentInterfacesALTERA;
def Capability_GlobalVariableHostAccessINTEL : Enumerant<Capability, 6187> {
  let extensions = ["SPV_INTEL_global_variable_host_access"];
  let version = "None";
}
def Capability_GlobalVariableFPGADecorationsALTERA : Enumerant<Capability, 6189> {
  let aliases = ["GlobalVariableFPGADecorationsINTEL"];
  let extensions = ["SPV_ALTERA_global_variable_fpga_decorations", "SPV_INTEL_global_variable_fpga_decorations"];
  let version = "None";
}
defvar Capability_GlobalVariableFPGADecorationsINTEL = Capability_GlobalVariableFPGADecorationsALTERA;
def Capability_SubgroupBufferPrefetchINTEL : Enumerant<Capability, 6220> {
  let extensions = ["SPV_INTEL_subgroup_buffer_prefetch"];
  let version = "None";
}
def Capability_Subgroup2DBlockIOINTEL : Enumerant<Capability, 6228> {
  let extensions = ["SPV_INTEL_2d_block_io"];
  let version = "None";
}
def Capability_Subgroup2DBlockTransformINTEL : Enumerant<Capability, 6229> {
  let capabilities = [Capability_Subgroup2DBlockIOINTEL];
  let extensions = ["SPV_INTEL_2d_block_io"];
  let version = "None";
}
def Capability_Subgroup2DBlockTransposeINTEL : Enumerant<Capability, 6230> {
  let capabilities = [Capability_Subgroup2DBlockIOINTEL];
  let extensions = ["SPV_INTEL_2d_block_io"];
  let version = "None";
}
def Capability_SubgroupMatrixMultiplyAccumulateINTEL : Enumerant<Capability, 6236> {
  let extensions = ["SPV_INTEL_subgroup_matrix_multiply_accumulate"];
  let version = "None";
}
def Capability_TernaryBitwiseFunctionINTEL : Enumerant<Capability, 6241> {
  let extensions = ["SPV_INTEL_ternary_bitwise_function"];
  let version = "None";
}
def Capability_UntypedVariableLengthArrayINTEL : Enumerant<Capability, 6243> {
  let capabilities = [Capability_VariableLengthArrayINTEL, Capability_UntypedPointersKHR];
  let extensions = ["SPV_INTEL_variable_length_array"];
  let version = "None";
}
def Capability_SpecConditionalINTEL : Enumerant<Capability, 6245> {
  let extensions = ["SPV_INTEL_function_variants"];
  let version = "None";
}
def Capability_FunctionVariantsINTEL : Enumerant<Capability, 6246> {
  let capabilities = [Capability_SpecConditionalINTEL];
  let extensions = ["SPV_INTEL_function_variants"];
  let version = "None";
}
def Capability_PredicatedIOINTEL : Enumerant<Capability, 6257> {
  let extensions = ["SPV_INTEL_predicated_io"];
  let version = "None";
}
def Capability_RoundedDivideSqrtINTEL : Enumerant<Capability, 6265> {
  let extensions = ["SPV_INTEL_rounded_divide_sqrt"];
  let version = "None";
}
def Capability_GroupUniformArithmeticKHR : Enumerant<Capability, 6400> {
  let extensions = ["SPV_KHR_uniform_group_instructions"];
  let version = "None";
}
def Capability_TensorFloat32RoundingINTEL : Enumerant<Capability, 6425> {
  let extensions = ["SPV_INTEL_tensor_float32_conversion"];
  let version = "None";
}
def Capability_MaskedGatherScatterINTEL : Enumerant<Capability, 6427> {
  let extensions = ["SPV_INTEL_masked_gather_scatter"];
  let version = "None";
}
def Capability_CacheControlsINTEL : Enumerant<Capability, 6441> {
  let extensions = ["SPV_INTEL_cache_controls"];
  let version = "None";
}
def Capability_RegisterLimitsINTEL : Enumerant<Capability, 6460> {
  let extensions = ["SPV_INTEL_maximum_registers"];
  let version = "None";
}
def Capability_BindlessImagesINTEL : Enumerant<Capability, 6528> {
  let extensions = ["SPV_INTEL_bindless_images"];
  let version = "None";
}
def Capability_DotProductFloat16AccFloat32VALVE : Enumerant<Capability, 6912> {
  let capabilities = [Capability_Float16];
  let extensions = ["SPV_VALVE_mixed_float_dot_product"];
  let version = "None";
}
def Capability_DotProductFloat16AccFloat16VALVE : Enumerant<Capability, 6913> {
  let capabilities = [Capability_Float16];
  let extensions = ["SPV_VALVE_mixed_float_dot_product"];
  let version = "None";
}
def Capability_DotProductBFloat16AccVALVE : Enumerant<Capability, 6914> {
  let capabilities = [Capability_BFloat16TypeKHR];
  let extensions = ["SPV_VALVE_mixed_float_dot_product"];
  let version = "None";
}
def Capability_DotProductFloat8AccFloat32VALVE : Enumerant<Capability, 6915> {
  let capabilities = [Capability_Float8EXT];
  let extensions = ["SPV_VALVE_mixed_float_dot_product"];
  let version = "None";
}
def Capability_IntrinsicSAMSUNG : Enumerant<Capability, 7041> {
  let extensions = ["SPV_SAMSUNG_intrinsic"];
  let version = "None";
}

def ImageOperands_None : Enumerant<ImageOperands, 0x0>;
def ImageOperands_Bias : Enumerant<ImageOperands, 0x1, (ins IdRef)> {
  let capabilities = [Capability_Shader];
}
def ImageOperands_Lod : Enumerant<ImageOperands, 0x2, (ins IdRef)>;
def ImageOperands_Grad : Enumerant<ImageOperands, 0x4, (ins IdRef, IdRef)>;
def ImageOperands_ConstOffset : Enumerant<ImageOperands, 0x8, (ins IdRef)>;
def ImageOperands_Offset : Enumerant<ImageOperands, 0x10, (ins IdRef)> {
  let capabilities = [Capability_ImageGatherExtended];
}
def ImageOperands_ConstOffsets : Enumerant<ImageOperands, 0x20, (ins IdRef)> {
  let capabilities = [Capability_ImageGatherExtended];
}
def ImageOperands_Sample : Enumerant<ImageOperands, 0x40, (ins IdRef)>;
def ImageOperands_MinLod : Enumerant<ImageOperands, 0x80, (ins IdRef)> {
  let capabilities = [Capability_MinLod];
}
def ImageOperands_MakeTexelAvailable : Enumerant<ImageOperands, 0x100, (ins IdScope)> {
  let aliases = ["MakeTexelAvailableKHR"];
  let capabilities = [Capability_VulkanMemoryModel];
  let extensions = ["SPV_KHR_vulkan_memory_model"];
  let version = "1.5";
}
defvar ImageOperands_MakeTexelAvailableKHR = ImageOperands_MakeTexelAvailable;
def ImageOperands_MakeTexelVisible : Enumerant<ImageOperands, 0x200, (ins IdScope)> {
  let aliases = ["MakeTexelVisibleKHR"];
  let capabilities = [Capability_VulkanMemoryModel];
  let extensions = ["SPV_KHR_vulkan_memory_model"];
  let version = "1.5";
}
defvar ImageOperands_MakeTexelVisibleKHR = ImageOperands_MakeTexelVisible;
def ImageOperands_NonPrivateTexel : Enumerant<ImageOperands, 0x400> {
  let aliases = ["NonPrivateTexelKHR"];
  let capabilities = [Capability_VulkanMemoryModel];
  let extensions = ["SPV_KHR_vulkan_memory_model"];
  let version = "1.5";
}
defvar ImageOperands_NonPrivateTexelKHR = ImageOperands_NonPrivateTexel;
def ImageOperands_VolatileTexel : Enumerant<ImageOperands, 0x800> {
  let aliases = ["VolatileTexelKHR"];
  let capabilities = [Capability_VulkanMemoryModel];
  let extensions = ["SPV_KHR_vulkan_memory_model"];
  let version = "1.5";
}
defvar ImageOperands_VolatileTexelKHR = ImageOperands_VolatileTexel;
def ImageOperands_SignExtend : Enumerant<ImageOperands, 0x1000> {
  let version = "1.4";
}
def ImageOperands_ZeroExtend : Enumerant<ImageOperands, 0x2000> {
  let version = "1.4";
}
def ImageOperands_Nontemporal : Enumerant<ImageOperands, 0x4000> {
  let version = "1.6";
}
def ImageOperands_Offsets : Enumerant<ImageOperands, 0x10000, (ins IdRef)>;

def FPFastMathMode_None : Enumerant<FPFastMathMode, 0x0>;
def FPFastMathMode_NotNaN : Enumerant<FPFastMathMode, 0x1>;
def FPFastMathMode_NotInf : Enumerant<FPFastMathMode, 0x2>;
def FPFastMathMode_NSZ : Enumerant<FPFastMathMode, 0x4>;
def FPFastMathMode_AllowRecip : Enumerant<FPFastMathMode, 0x8>;
def FPFastMathMode_Fast : Enumerant<FPFastMathMode, 0x10>;
def FPFastMathMode_AllowContract : Enumerant<FPFastMathMode, 0x10000> {
  let aliases = ["AllowContractFastINTEL"];
  let capabilities = [Capability_FloatControls2, Capability_FPFastMathModeINTEL];
  let version = "None";
}
defvar FPFastMathMode_AllowContractFastINTEL = FPFastMathMode_AllowContract;
def FPFastMathMode_AllowReassoc : Enumerant<FPFastMathMode, 0x20000> {
  let aliases = ["AllowReassocINTEL"];
  let capabilities = [Capability_FloatControls2, Capability_FPFastMathModeINTEL];
  let version = "None";
}
defvar FPFastMathMode_AllowReassocINTEL = FPFastMathMode_AllowReassoc;
def FPFastMathMode_AllowTransform : Enumerant<FPFastMathMode, 0x40000> {
  let capabilities = [Capability_FloatControls2];
  let version = "None";
}

def SelectionControl_None : Enumerant<SelectionControl, 0x0>;
def SelectionControl_Flatten : Enumerant<SelectionControl, 0x1>;
def SelectionControl_DontFlatten : Enumerant<SelectionControl, 0x2>;

def LoopControl_None : Enumerant<LoopControl, 0x0>;
def LoopControl_Unroll : Enumerant<LoopControl, 0x1>;
def LoopControl_DontUnroll : Enumerant<LoopControl, 0x2>;
def LoopControl_DependencyInfinite : Enumerant<LoopControl, 0x4> {
  let version = "1.1";
}
def LoopControl_DependencyLength : Enumerant<LoopControl, 0x8, (ins LiteralInteger)> {
  let version = "1.1";
}
def LoopControl_MinIterations : Enumerant<LoopControl, 0x10, (ins LiteralInteger)> {
  let version = "1.4";
}
def LoopControl_MaxIterations : Enumerant<LoopControl, 0x20, (ins LiteralInteger)> {
  let version = "1.4";
}
def LoopControl_IterationMultiple : Enumerant<LoopControl, 0x40, (ins LiteralInteger)> {
  let version = "1.4";
}
def LoopControl_PeelCount : Enumerant<LoopControl, 0x80, (ins LiteralInteger)> {
  let version = "1.4";
}
def LoopControl_PartialCount : Enumerant<LoopControl, 0x100, (ins LiteralInteger)> {
  let version = "1.4";
}
def LoopControl_InitiationIntervalALTERA : Enumerant<LoopControl, 0x10000, (ins LiteralInteger)> {
  let aliases = ["InitiationIntervalINTEL"];
  let capabilities = [Capability_FPGALoopControlsALTERA];
  let version = "None";
}
defvar LoopControl_InitiationIntervalINTEL = LoopControl_InitiationIntervalALTERA;
def LoopControl_MaxConcurrencyALTERA : Enumerant<LoopControl, 0x20000, (ins LiteralInteger)> {
  let aliases = ["MaxConcurrencyINTEL"];
  let capabilities = [Capability_FPGALoopControlsALTERA];
  let version = "None";
}
defvar LoopControl_MaxConcurrencyINTEL = LoopControl_MaxConcurrencyALTERA;
def LoopControl_DependencyArrayALTERA : Enumerant<LoopControl, 0x40000, (ins LiteralInteger)> {
  let aliases = ["DependencyArrayINTEL"];
  let capabilities = [Capability_FPGALoopControlsALTERA];
  let version = "None";
}
defvar LoopControl_DependencyArrayINTEL = LoopControl_DependencyArrayALTERA;
def LoopControl_PipelineEnableALTERA : Enumerant<LoopControl, 0x80000, (ins LiteralInteger)> {
  let aliases = ["PipelineEnableINTEL"];
  let capabilities = [Capability_FPGALoopControlsALTERA];
  let version = "None";
}
defvar LoopControl_PipelineEnableINTEL = LoopControl_PipelineEnableALTERA;
def LoopControl_LoopCoalesceALTERA : Enumerant<LoopControl, 0x100000, (ins LiteralInteger)> {
  let aliases = ["LoopCoalesceINTEL"];
  let capabilities = [Capability_FPGALoopControlsALTERA];
  let version = "None";
}
defvar LoopControl_LoopCoalesceINTEL = LoopControl_LoopCoalesceALTERA;
def LoopControl_MaxInterleavingALTERA : Enumerant<LoopControl, 0x200000, (ins LiteralInteger)> {
  let aliases = ["MaxInterleavingINTEL"];
  let capabilities = [Capability_FPGALoopControlsALTERA];
  let version = "None";
}
defvar LoopControl_MaxInterleavingINTEL = LoopControl_MaxInterleavingALTERA;
def LoopControl_SpeculatedIterationsALTERA : Enumerant<LoopControl, 0x400000, (ins LiteralInteger)> {
  let aliases = ["SpeculatedIterationsINTEL"];
  let capabilities = [Capability_FPGALoopControlsALTERA];
  let version = "None";
}
defvar LoopControl_SpeculatedIterationsINTEL = LoopControl_SpeculatedIterationsALTERA;
def LoopControl_NoFusionALTERA : Enumerant<LoopControl, 0x800000> {
  let aliases = ["NoFusionINTEL"];
  let capabilities = [Capability_FPGALoopControlsALTERA];
  let version = "None";
}
defvar LoopControl_NoFusionINTEL = LoopControl_NoFusionALTERA;
def LoopControl_LoopCountALTERA : Enumerant<LoopControl, 0x1000000, (ins LiteralInteger)> {
  let aliases = ["LoopCountINTEL"];
  let capabilities = [Capability_FPGALoopControlsALTERA];
  let version = "None";
}
defvar LoopControl_LoopCountINTEL = LoopControl_LoopCountALTERA;
def LoopControl_MaxReinvocationDelayALTERA : Enumerant<LoopControl, 0x2000000, (ins LiteralInteger)> {
  let aliases = ["MaxReinvocationDelayINTEL"];
  let capabilities = [Capability_FPGALoopControlsALTERA];
  let version = "None";
}
defvar LoopControl_MaxReinvocationDelayINTEL = LoopControl_MaxReinvocationDelayALTERA;
def LoopControl_MultipleWaitQueuesQCOM : Enumerant<LoopControl, 0x10000000, (ins LiteralInteger)>;

def FunctionControl_None : Enumerant<FunctionControl, 0x0>;
def FunctionControl_Inline : Enumerant<FunctionControl, 0x1>;
def FunctionControl_DontInline : Enumerant<FunctionControl, 0x2>;
def FunctionControl_Pure : Enumerant<FunctionControl, 0x4>;
def FunctionControl_Const : Enumerant<FunctionControl, 0x8>;
def FunctionControl_OptNoneEXT : Enumerant<FunctionControl, 0x10000> {
  let aliases = ["OptNoneINTEL"];
  let capabilities = [Capability_OptNoneEXT];
  let version = "None";
}
defvar FunctionControl_OptNoneINTEL = FunctionControl_OptNoneEXT;

def MemorySemantics_Relaxed : Enumerant<MemorySemantics, 0x0> {
  let aliases = ["None"];
}
defvar MemorySemantics_None = MemorySemantics_Relaxed;
def MemorySemantics_Acquire : Enumerant<MemorySemantics, 0x2>;
def MemorySemantics_Release : Enumerant<MemorySemantics, 0x4>;
def MemorySemantics_AcquireRelease : Enumerant<MemorySemantics, 0x8>;
def MemorySemantics_SequentiallyConsistent : Enumerant<MemorySemantics, 0x10>;
def MemorySemantics_UniformMemory : Enumerant<MemorySemantics, 0x40> {
  let capabilities = [Capability_Shader];
}
def MemorySemantics_SubgroupMemory : Enumerant<MemorySemantics, 0x80>;
def MemorySemantics_WorkgroupMemory : Enumerant<MemorySemantics, 0x100>;
def MemorySemantics_CrossWorkgroupMemory : Enumerant<MemorySemantics, 0x200>;
def MemorySemantics_AtomicCounterMemory : Enumerant<MemorySemantics, 0x400> {
  let capabilities = [Capability_AtomicStorage];
}
def MemorySemantics_ImageMemory : Enumerant<MemorySemantics, 0x800>;
def MemorySemantics_OutputMemory : Enumerant<MemorySemantics, 0x1000> {
  let aliases = ["OutputMemoryKHR"];
  let capabilities = [Capability_VulkanMemoryModel];
  let extensions = ["SPV_KHR_vulkan_memory_model"];
  let version = "1.5";
}
defvar MemorySemantics_OutputMemoryKHR = MemorySemantics_OutputMemory;
def MemorySemantics_MakeAvailable : Enumerant<MemorySemantics, 0x2000> {
  let aliases = ["MakeAvailableKHR"];
  let capabilities = [Capability_VulkanMemoryModel];
  let extensions = ["SPV_KHR_vulkan_memory_model"];
  let version = "1.5";
}
defvar MemorySemantics_MakeAvailableKHR = MemorySemantics_MakeAvailable;
def MemorySemantics_MakeVisible : Enumerant<MemorySemantics, 0x4000> {
  let aliases = ["MakeVisibleKHR"];
  let capabilities = [Capability_VulkanMemoryModel];
  let extensions = ["SPV_KHR_vulkan_memory_model"];
  let version = "1.5";
}
defvar MemorySemantics_MakeVisibleKHR = MemorySemantics_MakeVisible;
def MemorySemantics_Volatile : Enumerant<MemorySemantics, 0x8000> {
  let capabilities = [Capability_VulkanMemoryModel];
  let extensions = ["SPV_KHR_vulkan_memory_model"];
  let version = "1.5";
}

def MemoryAccess_None : Enumerant<MemoryAccess, 0x0>;
def MemoryAccess_Volatile : Enumerant<MemoryAccess, 0x1>;
def MemoryAccess_Aligned : Enumerant<MemoryAccess, 0x2, (ins LiteralInteger)>;
def MemoryAccess_Nontemporal : Enumerant<MemoryAccess, 0x4>;
def MemoryAccess_MakePointerAvailable : Enumerant<MemoryAccess, 0x8, (ins IdScope)> {
  let aliases = ["MakePointerAvailableKHR"];
  let capabilities = [Capability_VulkanMemoryModel];
  let extensions = ["SPV_KHR_vulkan_memory_model"];
  let version = "1.5";
}
defvar MemoryAccess_MakePointerAvailableKHR = MemoryAccess_MakePointerAvailable;
def MemoryAccess_MakePointerVisible : Enumerant<MemoryAccess, 0x10, (ins IdScope)> {
  let aliases = ["MakePointerVisibleKHR"];
  let capabilities = [Capability_VulkanMemoryModel];
  let extensions = ["SPV_KHR_vulkan_memory_model"];
  let version = "1.5";
}
defvar MemoryAccess_MakePointerVisibleKHR = MemoryAccess_MakePointerVisible;
def MemoryAccess_NonPrivatePointer : Enumerant<MemoryAccess, 0x20> {
  let aliases = ["NonPrivatePointerKHR"];
  let capabilities = [Capability_VulkanMemoryModel];
  let extensions = ["SPV_KHR_vulkan_memory_model"];
  let version = "1.5";
}
defvar MemoryAccess_NonPrivatePointerKHR = MemoryAccess_NonPrivatePointer;
def MemoryAccess_AliasScopeINTELMask : Enumerant<MemoryAccess, 0x10000, (ins IdRef)> {
  let capabilities = [Capability_MemoryAccessAliasingINTEL];
  let extensions = ["SPV_INTEL_memory_access_aliasing"];
  let version = "None";
}
def MemoryAccess_NoAliasINTELMask : Enumerant<MemoryAccess, 0x20000, (ins IdRef)> {
  let capabilities = [Capability_MemoryAccessAliasingINTEL];
  let extensions = ["SPV_INTEL_memory_access_aliasing"];
  let version = "None";
}

def KernelProfilingInfo_None : Enumerant<KernelProfilingInfo, 0x0>;
def KernelProfilingInfo_CmdExecTime : Enumerant<KernelProfilingInfo, 0x1> {
  let capabilities = [Capability_Kernel];
}

def RayFlags_NoneKHR : Enumerant<RayFlags, 0x0> {
  let capabilities = [Capability_RayQueryKHR, Capability_RayTracingKHR];
  let version = "None";
}
def RayFlags_OpaqueKHR : Enumerant<RayFlags, 0x1> {
  let capabilities = [Capability_RayQueryKHR, Capability_RayTracingKHR];
  let version = "None";
}
def RayFlags_NoOpaqueKHR : Enumerant<RayFlags, 0x2> {
  let capabilities = [Capability_RayQueryKHR, Capability_RayTracingKHR];
  let version = "None";
}
def RayFlags_TerminateOnFirstHitKHR : Enumerant<RayFlags, 0x4> {
  let capabilities = [Capability_RayQueryKHR, Capability_RayTracingKHR];
  let version = "None";
}
def RayFlags_SkipClosestHitShaderKHR : Enumerant<RayFlags, 0x8> {
  let capabilities = [Capability_RayQueryKHR, Capability_RayTracingKHR];
  let version = "None";
}
def RayFlags_CullBackFacingTrianglesKHR : Enumerant<RayFlags, 0x10> {
  let capabilities = [Capability_RayQueryKHR, Capability_RayTracingKHR];
  let version = "None";
}
def RayFlags_CullFrontFacingTrianglesKHR : Enumerant<RayFlags, 0x20> {
  let capabilities = [Capability_RayQueryKHR, Capability_RayTracingKHR];
  let version = "None";
}
def RayFlags_CullOpaqueKHR : Enumerant<RayFlags, 0x40> {
  let capabilities = [Capability_RayQueryKHR, Capability_RayTracingKHR];
  let version = "None";
}
def RayFlags_CullNoOpaqueKHR : Enumerant<RayFlags, 0x80> {
  let capabilities = [Capability_RayQueryKHR, Capability_RayTracingKHR];
  let version = "None";
}
def RayFlags_SkipTrianglesKHR : Enumerant<RayFlags, 0x100> {
  let aliases = ["SkipBuiltinPrimitivesNV"];
  let capabilities = [Capability_RayTraversalPrimitiveCullingKHR];
  let version = "None";
}
defvar RayFlags_SkipBuiltinPrimitivesNV = RayFlags_SkipTrianglesKHR;
def RayFlags_SkipAABBsKHR : Enumerant<RayFlags, 0x200> {
  let capabilities = [Capability_RayTraversalPrimitiveCullingKHR];
  let version = "None";
}
def RayFlags_ForceOpacityMicromap2StateKHR : Enumerant<RayFlags, 0x400> {
  let aliases = ["ForceOpacityMicromap2StateEXT"];
  let capabilities = [Capability_RayTracingOpacityMicromapKHR];
  let version = "None";
}
defvar RayFlags_ForceOpacityMicromap2StateEXT = RayFlags_ForceOpacityMicromap2StateKHR;

def FragmentShadingRate_Vertical2Pixels : Enumerant<FragmentShadingRate, 0x1> {
  let capabilities = [Capability_FragmentShadingRateKHR];
  let version = "None";
}
def FragmentShadingRate_Vertical4Pixels : Enumerant<FragmentShadingRate, 0x2> {
  let capabilities = [Capability_FragmentShadingRateKHR];
  let version = "None";
}
def FragmentShadingRate_Horizontal2Pixels : Enumerant<FragmentShadingRate, 0x4> {
  let capabilities = [Capability_FragmentShadingRateKHR];
  let version = "None";
}
def FragmentShadingRate_Horizontal4Pixels : Enumerant<FragmentShadingRate, 0x8> {
  let capabilities = [Capability_FragmentShadingRateKHR];
  let version = "None";
}

def RawAccessChainOperands_None : Enumerant<RawAccessChainOperands, 0x0>;
def RawAccessChainOperands_RobustnessPerComponentNV : Enumerant<RawAccessChainOperands, 0x1> {
  let capabilities = [Capability_RawAccessChainsNV];
  let version = "None";
}
def RawAccessChainOperands_RobustnessPerElementNV : Enumerant<RawAccessChainOperands, 0x2> {
  let capabilities = [Capability_RawAccessChainsNV];
  let version = "None";
}

def SourceLanguage_Unknown : Enumerant<SourceLanguage, 0>;
def SourceLanguage_ESSL : Enumerant<SourceLanguage, 1>;
def SourceLanguage_GLSL : Enumerant<SourceLanguage, 2>;
def SourceLanguage_OpenCL_C : Enumerant<SourceLanguage, 3>;
def SourceLanguage_OpenCL_CPP : Enumerant<SourceLanguage, 4>;
def SourceLanguage_HLSL : Enumerant<SourceLanguage, 5>;
def SourceLanguage_CPP_for_OpenCL : Enumerant<SourceLanguage, 6>;
def SourceLanguage_SYCL : Enumerant<SourceLanguage, 7>;
def SourceLanguage_HERO_C : Enumerant<SourceLanguage, 8>;
def SourceLanguage_NZSL : Enumerant<SourceLanguage, 9>;
def SourceLanguage_WGSL : Enumerant<SourceLanguage, 10>;
def SourceLanguage_Slang : Enumerant<SourceLanguage, 11>;
def SourceLanguage_Zig : Enumerant<SourceLanguage, 12>;
def SourceLanguage_Rust : Enumerant<SourceLanguage, 13>;
def SourceLanguage_Pred : Enumerant<SourceLanguage, 14>;
def SourceLanguage_ApilaJai : Enumerant<SourceLanguage, 15>;

def ExecutionModel_Vertex : Enumerant<ExecutionModel, 0> {
  let capabilities = [Capability_Shader];
}
def ExecutionModel_TessellationControl : Enumerant<ExecutionModel, 1> {
  let capabilities = [Capability_Tessellation];
}
def ExecutionModel_TessellationEvaluation : Enumerant<ExecutionModel, 2> {
  let capabilities = [Capability_Tessellation];
}
def ExecutionModel_Geometry : Enumerant<ExecutionModel, 3> {
  let capabilities = [Capability_Geometry];
}
def ExecutionModel_Fragment : Enumerant<ExecutionModel, 4> {
  let capabilities = [Capability_Shader];
}
def ExecutionModel_GLCompute : Enumerant<ExecutionModel, 5> {
  let capabilities = [Capability_Shader];
}
def ExecutionModel_Kernel : Enumerant<ExecutionModel, 6> {
  let capabilities = [Capability_Kernel];
}
def ExecutionModel_TaskNV : Enumerant<ExecutionModel, 5267> {
  let capabilities = [Capability_MeshShadingNV];
  let version = "None";
}
def ExecutionModel_MeshNV : Enumerant<ExecutionModel, 5268> {
  let capabilities = [Capability_MeshShadingNV];
  let version = "None";
}
def ExecutionModel_RayGenerationKHR : Enumerant<ExecutionModel, 5313> {
  let aliases = ["RayGenerationNV"];
  let capabilities = [Capability_RayTracingNV, Capability_RayTracingKHR];
  let version = "None";
}
defvar ExecutionModel_RayGenerationNV = ExecutionModel_RayGenerationKHR;
def ExecutionModel_IntersectionKHR : Enumerant<ExecutionModel, 5314> {
  let aliases = ["IntersectionNV"];
  let capabilities = [Capability_RayTracingNV, Capability_RayTracingKHR];
  let version = "None";
}
defvar ExecutionModel_IntersectionNV = ExecutionModel_IntersectionKHR;
def ExecutionModel_AnyHitKHR : Enumerant<ExecutionModel, 5315> {
  let aliases = ["AnyHitNV"];
  let capabilities = [Capability_RayTracingNV, Capability_RayTracingKHR];
  let version = "None";
}
defvar ExecutionModel_AnyHitNV = ExecutionModel_AnyHitKHR;
def ExecutionModel_ClosestHitKHR : Enumerant<ExecutionModel, 5316> {
  let aliases = ["ClosestHitNV"];
  let capabilities = [Capability_RayTracingNV, Capability_RayTracingKHR];
  let version = "None";
}
defvar ExecutionModel_ClosestHitNV = ExecutionModel_ClosestHitKHR;
def ExecutionModel_MissKHR : Enumerant<ExecutionModel, 5317> {
  let aliases = ["MissNV"];
  let capabilities = [Capability_RayTracingNV, Capability_RayTracingKHR];
  let version = "None";
}
defvar ExecutionModel_MissNV = ExecutionModel_MissKHR;
def ExecutionModel_CallableKHR : Enumerant<ExecutionModel, 5318> {
  let aliases = ["CallableNV"];
  let capabilities = [Capability_RayTracingNV, Capability_RayTracingKHR];
  let version = "None";
}
defvar ExecutionModel_CallableNV = ExecutionModel_CallableKHR;
def ExecutionModel_TaskEXT : Enumerant<ExecutionModel, 5364> {
  let capabilities = [Capability_MeshShadingEXT];
  let version = "None";
}
def ExecutionModel_MeshEXT : Enumerant<ExecutionModel, 5365> {
  let capabilities = [Capability_MeshShadingEXT];
  let version = "None";
}

def AddressingModel_Logical : Enumerant<AddressingModel, 0>;
def AddressingModel_Physical32 : Enumerant<AddressingModel, 1> {
  let capabilities = [Capability_Addresses];
}
def AddressingModel_Physical64 : Enumerant<AddressingModel, 2> {
  let capabilities = [Capability_Addresses];
}
def AddressingModel_PhysicalStorageBuffer64 : Enumerant<AddressingModel, 5348> {
  let aliases = ["PhysicalStorageBuffer64EXT"];
  let capabilities = [Capability_PhysicalStorageBufferAddresses];
  let extensions = ["SPV_EXT_physical_storage_buffer", "SPV_KHR_physical_storage_buffer"];
  let version = "1.5";
}
defvar AddressingModel_PhysicalStorageBuffer64EXT = AddressingModel_PhysicalStorageBuffer64;

def MemoryModel_Simple : Enumerant<MemoryModel, 0> {
  let capabilities = [Capability_Shader];
}
def MemoryModel_GLSL450 : Enumerant<MemoryModel, 1> {
  let capabilities = [Capability_Shader];
}
def MemoryModel_OpenCL : Enumerant<MemoryModel, 2> {
  let capabilities = [Capability_Kernel];
}
def MemoryModel_Vulkan : Enumerant<MemoryModel, 3> {
  let aliases = ["VulkanKHR"];
  let capabilities = [Capability_VulkanMemoryModel];
  let extensions = ["SPV_KHR_vulkan_memory_model"];
  let version = "1.5";
}
defvar MemoryModel_VulkanKHR = MemoryModel_Vulkan;

def ExecutionMode_Invocations : Enumerant<ExecutionMode, 0, (ins LiteralInteger:$Number_of_Invocation)> {
  let capabilities = [Capability_Geometry];
}
def ExecutionMode_SpacingEqual : Enumerant<ExecutionMode, 1> {
  let capabilities = [Capability_Tessellation];
}
def ExecutionMode_SpacingFractionalEven : Enumerant<ExecutionMode, 2> {
  let capabilities = [Capability_Tessellation];
}
def ExecutionMode_SpacingFractionalOdd : Enumerant<ExecutionMode, 3> {
  let capabilities = [Capability_Tessellation];
}
def ExecutionMode_VertexOrderCw : Enumerant<ExecutionMode, 4> {
  let capabilities = [Capability_Tessellation];
}
def ExecutionMode_VertexOrderCcw : Enumerant<ExecutionMode, 5> {
  let capabilities = [Capability_Tessellation];
}
def ExecutionMode_PixelCenterInteger : Enumerant<ExecutionMode, 6> {
  let capabilities = [Capability_Shader];
}
def ExecutionMode_OriginUpperLeft : Enumerant<ExecutionMode, 7> {
  let capabilities = [Capability_Shader];
}
def ExecutionMode_OriginLowerLeft : Enumerant<ExecutionMode, 8> {
  let capabilities = [Capability_Shader];
}
def ExecutionMode_EarlyFragmentTests : Enumerant<ExecutionMode, 9> {
  let capabilities = [Capability_Shader];
}
def ExecutionMode_PointMode : Enumerant<ExecutionMode, 10> {
  let capabilities = [Capability_Tessellation];
}
def ExecutionMode_Xfb : Enumerant<ExecutionMode, 11> {
  let capabilities = [Capability_TransformFeedback];
}
def ExecutionMode_DepthReplacing : Enumerant<ExecutionMode, 12> {
  let capabilities = [Capability_Shader];
}
def ExecutionMode_DepthGreater : Enumerant<ExecutionMode, 14> {
  let capabilities = [Capability_Shader];
}
def ExecutionMode_DepthLess : Enumerant<ExecutionMode, 15> {
  let capabilities = [Capability_Shader];
}
def ExecutionMode_DepthUnchanged : Enumerant<ExecutionMode, 16> {
  let capabilities = [Capability_Shader];
}
def ExecutionMode_LocalSize : Enumerant<ExecutionMode, 17, (ins LiteralInteger:$x_size, LiteralInteger:$y_size, LiteralInteger:$z_size)>;
def ExecutionMode_LocalSizeHint : Enumerant<ExecutionMode, 18, (ins LiteralInteger:$x_size, LiteralInteger:$y_size, LiteralInteger:$z_size)> {
  let capabilities = [Capability_Kernel];
}
def ExecutionMode_InputPoints : Enumerant<ExecutionMode, 19> {
  let capabilities = [Capability_Geometry];
}
def ExecutionMode_InputLines : Enumerant<ExecutionMode, 20> {
  let capabilities = [Capability_Geometry];
}
def ExecutionMode_InputLinesAdjacency : Enumerant<ExecutionMode, 21> {
  let capabilities = [Capability_Geometry];
}
def ExecutionMode_Triangles : Enumerant<ExecutionMode, 22> {
  let capabilities = [Capability_Geometry, Capability_Tessellation];
}
def ExecutionMode_InputTrianglesAdjacency : Enumerant<ExecutionMode, 23> {
  let capabilities = [Capability_Geometry];
}
def ExecutionMode_Quads : Enumerant<ExecutionMode, 24> {
  let capabilities = [Capability_Tessellation];
}
def ExecutionMode_Isolines : Enumerant<ExecutionMode, 25> {
  let capabilities = [Capability_Tessellation];
}
def ExecutionMode_OutputVertices : Enumerant<ExecutionMode, 26, (ins LiteralInteger:$Vertex_count)> {
  let capabilities = [Capability_Geometry, Capability_Tessellation, Capability_MeshShadingNV, Capability_MeshShadingEXT];
}
def ExecutionMode_OutputPoints : Enumerant<ExecutionMode, 27> {
  let capabilities = [Capability_Geometry, Capability_MeshShadingNV, Capability_MeshShadingEXT];
}
def ExecutionMode_OutputLineStrip : Enumerant<ExecutionMode, 28> {
  let capabilities = [Capability_Geometry];
}
def ExecutionMode_OutputTriangleStrip : Enumerant<ExecutionMode, 29> {
  let capabilities = [Capability_Geometry];
}
def ExecutionMode_VecTypeHint : Enumerant<ExecutionMode, 30, (ins LiteralInteger:$Vector_type)> {
  let capabilities = [Capability_Kernel];
}
def ExecutionMode_ContractionOff : Enumerant<ExecutionMode, 31> {
  let capabilities = [Capability_Kernel];
}
def ExecutionMode_Initializer : Enumerant<ExecutionMode, 33> {
  let capabilities = [Capability_Kernel];
  let version = "1.1";
}
def ExecutionMode_Finalizer : Enumerant<ExecutionMode, 34> {
  let capabilities = [Capability_Kernel];
  let version = "1.1";
}
def ExecutionMode_SubgroupSize : Enumerant<ExecutionMode, 35, (ins LiteralInteger:$Subgroup_Size)> {
  let capabilities = [Capability_SubgroupDispatch];
  let version = "1.1";
}
def ExecutionMode_SubgroupsPerWorkgroup : Enumerant<ExecutionMode, 36, (ins LiteralInteger:$Subgroups_Per_Workgroup)> {
  let capabilities = [Capability_SubgroupDispatch];
  let version = "1.1";
}
def ExecutionMode_SubgroupsPerWorkgroupId : Enumerant<ExecutionMode, 37, (ins IdRef:$Subgroups_Per_Workgroup)> {
  let capabilities = [Capability_SubgroupDispatch];
  let version = "1.2";
}
def ExecutionMode_LocalSizeId : Enumerant<ExecutionMode, 38, (ins IdRef:$x_size, IdRef:$y_size, IdRef:$z_size)> {
  let version = "1.2";
}
def ExecutionMode_LocalSizeHintId : Enumerant<ExecutionMode, 39, (ins IdRef:$x_size_hint, IdRef:$y_size_hint, IdRef:$z_size_hint)> {
  let capabilities = [Capability_Kernel];
  let version = "1.2";
}
def ExecutionMode_NonCoherentColorAttachmentReadEXT : Enumerant<ExecutionMode, 4169> {
  let capabilities = [Capability_TileImageColorReadAccessEXT];
  let version = "None";
}
def ExecutionMode_NonCoherentDepthAttachmentReadEXT : Enumerant<ExecutionMode, 4170> {
  let capabilities = [Capability_TileImageDepthReadAccessEXT];
  let version = "None";
}
def ExecutionMode_NonCoherentStencilAttachmentReadEXT : Enumerant<ExecutionMode, 4171> {
  let capabilities = [Capability_TileImageStencilReadAccessEXT];
  let version = "None";
}
def ExecutionMode_SubgroupUniformControlFlowKHR : Enumerant<ExecutionMode, 4421> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_KHR_subgroup_uniform_control_flow"];
  let version = "None";
}
def ExecutionMode_PostDepthCoverage : Enumerant<ExecutionMode, 4446> {
  let capabilities = [Capability_SampleMaskPostDepthCoverage];
  let extensions = ["SPV_KHR_post_depth_coverage"];
  let version = "None";
}
def ExecutionMode_DenormPreserve : Enumerant<ExecutionMode, 4459, (ins LiteralInteger:$Target_Width)> {
  let capabilities = [Capability_DenormPreserve];
  let extensions = ["SPV_KHR_float_controls"];
  let version = "1.4";
}
def ExecutionMode_DenormFlushToZero : Enumerant<ExecutionMode, 4460, (ins LiteralInteger:$Target_Width)> {
  let capabilities = [Capability_DenormFlushToZero];
  let extensions = ["SPV_KHR_float_controls"];
  let version = "1.4";
}
def ExecutionMode_SignedZeroInfNanPreserve : Enumerant<ExecutionMode, 4461, (ins LiteralInteger:$Target_Width)> {
  let capabilities = [Capability_SignedZeroInfNanPreserve];
  let extensions = ["SPV_KHR_float_controls"];
  let version = "1.4";
}
def ExecutionMode_RoundingModeRTE : Enumerant<ExecutionMode, 4462, (ins LiteralInteger:$Target_Width)> {
  let capabilities = [Capability_RoundingModeRTE];
  let extensions = ["SPV_KHR_float_controls"];
  let version = "1.4";
}
def ExecutionMode_RoundingModeRTZ : Enumerant<ExecutionMode, 4463, (ins LiteralInteger:$Target_Width)> {
  let capabilities = [Capability_RoundingModeRTZ];
  let extensions = ["SPV_KHR_float_controls"];
  let version = "1.4";
}
def ExecutionMode_NonCoherentTileAttachmentReadQCOM : Enumerant<ExecutionMode, 4489> {
  let capabilities = [Capability_TileShadingQCOM];
  let version = "None";
}
def ExecutionMode_TileShadingRateQCOM : Enumerant<ExecutionMode, 4490, (ins LiteralInteger:$x_rate, LiteralInteger:$y_rate, LiteralInteger:$z_rate)> {
  let capabilities = [Capability_TileShadingQCOM];
  let version = "None";
}
def ExecutionMode_EarlyAndLateFragmentTestsAMD : Enumerant<ExecutionMode, 5017> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_AMD_shader_early_and_late_fragment_tests"];
  let version = "None";
}
def ExecutionMode_StencilRefReplacingEXT : Enumerant<ExecutionMode, 5027> {
  let capabilities = [Capability_StencilExportEXT];
  let extensions = ["SPV_EXT_shader_stencil_export"];
  let version = "None";
}
def ExecutionMode_CoalescingAMDX : Enumerant<ExecutionMode, 5069> {
  let capabilities = [Capability_ShaderEnqueueAMDX];
  let version = "None";
}
def ExecutionMode_IsApiEntryAMDX : Enumerant<ExecutionMode, 5070, (ins IdRef:$Is_Entry)> {
  let capabilities = [Capability_ShaderEnqueueAMDX];
  let version = "None";
}
def ExecutionMode_MaxNodeRecursionAMDX : Enumerant<ExecutionMode, 5071, (ins IdRef:$Number_of_recursions)> {
  let capabilities = [Capability_ShaderEnqueueAMDX];
  let version = "None";
}
def ExecutionMode_StaticNumWorkgroupsAMDX : Enumerant<ExecutionMode, 5072, (ins IdRef:$x_size, IdRef:$y_size, IdRef:$z_size)> {
  let capabilities = [Capability_ShaderEnqueueAMDX];
  let version = "None";
}
def ExecutionMode_ShaderIndexAMDX : Enumerant<ExecutionMode, 5073, (ins IdRef:$Shader_Index)> {
  let capabilities = [Capability_ShaderEnqueueAMDX];
  let version = "None";
}
def ExecutionMode_MaxNumWorkgroupsAMDX : Enumerant<ExecutionMode, 5077, (ins IdRef:$x_size, IdRef:$y_size, IdRef:$z_size)> {
  let capabilities = [Capability_ShaderEnqueueAMDX];
  let version = "None";
}
def ExecutionMode_StencilRefUnchangedFrontAMD : Enumerant<ExecutionMode, 5079> {
  let capabilities = [Capability_StencilExportEXT];
  let extensions = ["SPV_AMD_shader_early_and_late_fragment_tests", "SPV_EXT_shader_stencil_export"];
  let version = "None";
}
def ExecutionMode_StencilRefGreaterFrontAMD : Enumerant<ExecutionMode, 5080> {
  let capabilities = [Capability_StencilExportEXT];
  let extensions = ["SPV_AMD_shader_early_and_late_fragment_tests", "SPV_EXT_shader_stencil_export"];
  let version = "None";
}
def ExecutionMode_StencilRefLessFrontAMD : Enumerant<ExecutionMode, 5081> {
  let capabilities = [Capability_StencilExportEXT];
  let extensions = ["SPV_AMD_shader_early_and_late_fragment_tests", "SPV_EXT_shader_stencil_export"];
  let version = "None";
}
def ExecutionMode_StencilRefUnchangedBackAMD : Enumerant<ExecutionMode, 5082> {
  let capabilities = [Capability_StencilExportEXT];
  let extensions = ["SPV_AMD_shader_early_and_late_fragment_tests", "SPV_EXT_shader_stencil_export"];
  let version = "None";
}
def ExecutionMode_StencilRefGreaterBackAMD : Enumerant<ExecutionMode, 5083> {
  let capabilities = [Capability_StencilExportEXT];
  let extensions = ["SPV_AMD_shader_early_and_late_fragment_tests", "SPV_EXT_shader_stencil_export"];
  let version = "None";
}
def ExecutionMode_StencilRefLessBackAMD : Enumerant<ExecutionMode, 5084> {
  let capabilities = [Capability_StencilExportEXT];
  let extensions = ["SPV_AMD_shader_early_and_late_fragment_tests", "SPV_EXT_shader_stencil_export"];
  let version = "None";
}
def ExecutionMode_QuadDerivativesKHR : Enumerant<ExecutionMode, 5088> {
  let capabilities = [Capability_QuadControlKHR];
  let version = "None";
}
def ExecutionMode_RequireFullQuadsKHR : Enumerant<ExecutionMode, 5089> {
  let capabilities = [Capability_QuadControlKHR];
  let version = "None";
}
def ExecutionMode_SharesInputWithAMDX : Enumerant<ExecutionMode, 5102, (ins IdRef:$Node_Name, IdRef:$Shader_Index)> {
  let capabilities = [Capability_ShaderEnqueueAMDX];
  let version = "None";
}
def ExecutionMode_ArithmeticPoisonKHR : Enumerant<ExecutionMode, 5157> {
  let capabilities = [Capability_PoisonFreezeKHR];
  let version = "None";
}
def ExecutionMode_OutputLinesEXT : Enumerant<ExecutionMode, 5269> {
  let aliases = ["OutputLinesNV"];
  let capabilities = [Capability_MeshShadingNV, Capability_MeshShadingEXT];
  let extensions = ["SPV_NV_mesh_shader", "SPV_EXT_mesh_shader"];
  let version = "None";
}
defvar ExecutionMode_OutputLinesNV = ExecutionMode_OutputLinesEXT;
def ExecutionMode_OutputPrimitivesEXT : Enumerant<ExecutionMode, 5270, (ins LiteralInteger:$Primitive_count)> {
  let aliases = ["OutputPrimitivesNV"];
  let capabilities = [Capability_MeshShadingNV, Capability_MeshShadingEXT];
  let extensions = ["SPV_NV_mesh_shader", "SPV_EXT_mesh_shader"];
  let version = "None";
}
defvar ExecutionMode_OutputPrimitivesNV = ExecutionMode_OutputPrimitivesEXT;
def ExecutionMode_DerivativeGroupQuadsKHR : Enumerant<ExecutionMode, 5289> {
  let aliases = ["DerivativeGroupQuadsNV"];
  let capabilities = [Capability_ComputeDerivativeGroupQuadsKHR];
  let extensions = ["SPV_NV_compute_shader_derivatives", "SPV_KHR_compute_shader_derivatives"];
  let version = "None";
}
defvar ExecutionMode_DerivativeGroupQuadsNV = ExecutionMode_DerivativeGroupQuadsKHR;
def ExecutionMode_DerivativeGroupLinearKHR : Enumerant<ExecutionMode, 5290> {
  let aliases = ["DerivativeGroupLinearNV"];
  let capabilities = [Capability_ComputeDerivativeGroupLinearKHR];
  let extensions = ["SPV_NV_compute_shader_derivatives", "SPV_KHR_compute_shader_derivatives"];
  let version = "None";
}
defvar ExecutionMode_DerivativeGroupLinearNV = ExecutionMode_DerivativeGroupLinearKHR;
def ExecutionMode_OutputTrianglesEXT : Enumerant<ExecutionMode, 5298> {
  let aliases = ["OutputTrianglesNV"];
  let capabilities = [Capability_MeshShadingNV, Capability_MeshShadingEXT];
  let extensions = ["SPV_NV_mesh_shader", "SPV_EXT_mesh_shader"];
  let version = "None";
}
defvar ExecutionMode_OutputTrianglesNV = ExecutionMode_OutputTrianglesEXT;
def ExecutionMode_PixelInterlockOrderedEXT : Enumerant<ExecutionMode, 5366> {
  let capabilities = [Capability_FragmentShaderPixelInterlockEXT];
  let extensions = ["SPV_EXT_fragment_shader_interlock"];
  let version = "None";
}
def ExecutionMode_PixelInterlockUnorderedEXT : Enumerant<ExecutionMode, 5367> {
  let capabilities = [Capability_FragmentShaderPixelInterlockEXT];
  let extensions = ["SPV_EXT_fragment_shader_interlock"];
  let version = "None";
}
def ExecutionMode_SampleInterlockOrderedEXT : Enumerant<ExecutionMode, 5368> {
  let capabilities = [Capability_FragmentShaderSampleInterlockEXT];
  let extensions = ["SPV_EXT_fragment_shader_interlock"];
  let version = "None";
}
def ExecutionMode_SampleInterlockUnorderedEXT : Enumerant<ExecutionMode, 5369> {
  let capabilities = [Capability_FragmentShaderSampleInterlockEXT];
  let extensions = ["SPV_EXT_fragment_shader_interlock"];
  let version = "None";
}
def ExecutionMode_ShadingRateInterlockOrderedEXT : Enumerant<ExecutionMode, 5370> {
  let capabilities = [Capability_FragmentShaderShadingRateInterlockEXT];
  let extensions = ["SPV_EXT_fragment_shader_interlock"];
  let version = "None";
}
def ExecutionMode_ShadingRateInterlockUnorderedEXT : Enumerant<ExecutionMode, 5371> {
  let capabilities = [Capability_FragmentShaderShadingRateInterlockEXT];
  let extensions = ["SPV_EXT_fragment_shader_interlock"];
  let version = "None";
}
def ExecutionMode_Shader64BitIndexingEXT : Enumerant<ExecutionMode, 5427> {
  let capabilities = [Capability_Shader64BitIndexingEXT];
  let version = "None";
}
def ExecutionMode_SharedLocalMemorySizeINTEL : Enumerant<ExecutionMode, 5618, (ins LiteralInteger:$Size)> {
  let capabilities = [Capability_VectorComputeINTEL];
  let version = "None";
}
def ExecutionMode_RoundingModeRTPINTEL : Enumerant<ExecutionMode, 5620, (ins LiteralInteger:$Target_Width)> {
  let capabilities = [Capability_RoundToInfinityINTEL];
  let version = "None";
}
def ExecutionMode_RoundingModeRTNINTEL : Enumerant<ExecutionMode, 5621, (ins LiteralInteger:$Target_Width)> {
  let capabilities = [Capability_RoundToInfinityINTEL];
  let version = "None";
}
def ExecutionMode_FloatingPointModeALTINTEL : Enumerant<ExecutionMode, 5622, (ins LiteralInteger:$Target_Width)> {
  let capabilities = [Capability_RoundToInfinityINTEL];
  let version = "None";
}
def ExecutionMode_FloatingPointModeIEEEINTEL : Enumerant<ExecutionMode, 5623, (ins LiteralInteger:$Target_Width)> {
  let capabilities = [Capability_RoundToInfinityINTEL];
  let version = "None";
}
def ExecutionMode_MaxWorkgroupSizeINTEL : Enumerant<ExecutionMode, 5893, (ins LiteralInteger:$max_x_size, LiteralInteger:$max_y_size, LiteralInteger:$max_z_size)> {
  let capabilities = [Capability_KernelAttributesINTEL];
  let extensions = ["SPV_INTEL_kernel_attributes"];
  let version = "None";
}
def ExecutionMode_MaxWorkDimINTEL : Enumerant<ExecutionMode, 5894, (ins LiteralInteger:$max_dimensions)> {
  let capabilities = [Capability_KernelAttributesINTEL];
  let extensions = ["SPV_INTEL_kernel_attributes"];
  let version = "None";
}
def ExecutionMode_NoGlobalOffsetINTEL : Enumerant<ExecutionMode, 5895> {
  let capabilities = [Capability_KernelAttributesINTEL];
  let extensions = ["SPV_INTEL_kernel_attributes"];
  let version = "None";
}
def ExecutionMode_NumSIMDWorkitemsINTEL : Enumerant<ExecutionMode, 5896, (ins LiteralInteger:$vector_width)> {
  let capabilities = [Capability_FPGAKernelAttributesINTEL];
  let extensions = ["SPV_INTEL_kernel_attributes"];
  let version = "None";
}
def ExecutionMode_SchedulerTargetFmaxMhzINTEL : Enumerant<ExecutionMode, 5903, (ins LiteralInteger:$target_fmax)> {
  let capabilities = [Capability_FPGAKernelAttributesINTEL];
  let version = "None";
}
def ExecutionMode_MaximallyReconvergesKHR : Enumerant<ExecutionMode, 6023> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_KHR_maximal_reconvergence"];
  let version = "None";
}
def ExecutionMode_FPFastMathDefault : Enumerant<ExecutionMode, 6028, (ins IdRef:$Target_Type, IdRef:$Fast_Math_Mode)> {
  let capabilities = [Capability_FloatControls2];
  let version = "None";
}
def ExecutionMode_OpacityMicromapIdKHR : Enumerant<ExecutionMode, 6031, (ins IdRef:$Enable)> {
  let capabilities = [Capability_RayTracingOpacityMicromapExecutionModeKHR];
  let version = "None";
}
def ExecutionMode_StreamingInterfaceINTEL : Enumerant<ExecutionMode, 6154, (ins LiteralInteger:$StallFreeReturn)> {
  let capabilities = [Capability_FPGAKernelAttributesINTEL];
  let version = "None";
}
def ExecutionMode_RegisterMapInterfaceINTEL : Enumerant<ExecutionMode, 6160, (ins LiteralInteger:$WaitForDoneWrite)> {
  let capabilities = [Capability_FPGAKernelAttributesv2INTEL];
  let version = "None";
}
def ExecutionMode_NamedBarrierCountINTEL : Enumerant<ExecutionMode, 6417, (ins LiteralInteger:$Barrier_Count)> {
  let capabilities = [Capability_VectorComputeINTEL];
  let version = "None";
}
def ExecutionMode_MaximumRegistersINTEL : Enumerant<ExecutionMode, 6461, (ins LiteralInteger:$Number_of_Registers)> {
  let capabilities = [Capability_RegisterLimitsINTEL];
  let version = "None";
}
def ExecutionMode_MaximumRegistersIdINTEL : Enumerant<ExecutionMode, 6462, (ins IdRef:$Number_of_Registers)> {
  let capabilities = [Capability_RegisterLimitsINTEL];
  let version = "None";
}
def ExecutionMode_NamedMaximumRegistersINTEL : Enumerant<ExecutionMode, 6463, (ins NamedMaximumNumberOfRegisters:$Named_Maximum_Number_of_Registers)> {
  let capabilities = [Capability_RegisterLimitsINTEL];
  let version = "None";
}

def StorageClass_UniformConstant : Enumerant<StorageClass, 0>;
def StorageClass_Input : Enumerant<StorageClass, 1>;
def StorageClass_Uniform : Enumerant<StorageClass, 2> {
  let capabilities = [Capability_Shader];
}
def StorageClass_Output : Enumerant<StorageClass, 3> {
  let capabilities = [Capability_Shader];
}
def StorageClass_Workgroup : Enumerant<StorageClass, 4>;
def StorageClass_CrossWorkgroup : Enumerant<StorageClass, 5>;
def StorageClass_Private : Enumerant<StorageClass, 6> {
  let capabilities = [Capability_Shader, Capability_VectorComputeINTEL];
}
def StorageClass_Function : Enumerant<StorageClass, 7>;
def StorageClass_Generic : Enumerant<StorageClass, 8> {
  let capabilities = [Capability_GenericPointer];
}
def StorageClass_PushConstant : Enumerant<StorageClass, 9> {
  let capabilities = [Capability_Shader];
}
def StorageClass_AtomicCounter : Enumerant<StorageClass, 10> {
  let capabilities = [Capability_AtomicStorage];
}
def StorageClass_Image : Enumerant<StorageClass, 11>;
def StorageClass_StorageBuffer : Enumerant<StorageClass, 12> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_KHR_storage_buffer_storage_class", "SPV_KHR_variable_pointers"];
  let version = "1.3";
}
def StorageClass_TileImageEXT : Enumerant<StorageClass, 4172> {
  let capabilities = [Capability_TileImageColorReadAccessEXT];
  let version = "None";
}
def StorageClass_TileAttachmentQCOM : Enumerant<StorageClass, 4491> {
  let capabilities = [Capability_TileShadingQCOM];
  let version = "None";
}
def StorageClass_NodePayloadAMDX : Enumerant<StorageClass, 5068> {
  let capabilities = [Capability_ShaderEnqueueAMDX];
  let version = "None";
}
def StorageClass_CallableDataKHR : Enumerant<StorageClass, 5328> {
  let aliases = ["CallableDataNV"];
  let capabilities = [Capability_RayTracingNV, Capability_RayTracingKHR];
  let extensions = ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"];
  let version = "None";
}
defvar StorageClass_CallableDataNV = StorageClass_CallableDataKHR;
def StorageClass_IncomingCallableDataKHR : Enumerant<StorageClass, 5329> {
  let aliases = ["IncomingCallableDataNV"];
  let capabilities = [Capability_RayTracingNV, Capability_RayTracingKHR];
  let extensions = ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"];
  let version = "None";
}
defvar StorageClass_IncomingCallableDataNV = StorageClass_IncomingCallableDataKHR;
def StorageClass_RayPayloadKHR : Enumerant<StorageClass, 5338> {
  let aliases = ["RayPayloadNV"];
  let capabilities = [Capability_RayTracingNV, Capability_RayTracingKHR];
  let extensions = ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"];
  let version = "None";
}
defvar StorageClass_RayPayloadNV = StorageClass_RayPayloadKHR;
def StorageClass_HitAttributeKHR : Enumerant<StorageClass, 5339> {
  let aliases = ["HitAttributeNV"];
  let capabilities = [Capability_RayTracingNV, Capability_RayTracingKHR];
  let extensions = ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"];
  let version = "None";
}
defvar StorageClass_HitAttributeNV = StorageClass_HitAttributeKHR;
def StorageClass_IncomingRayPayloadKHR : Enumerant<StorageClass, 5342> {
  let aliases = ["IncomingRayPayloadNV"];
  let capabilities = [Capability_RayTracingNV, Capability_RayTracingKHR];
  let extensions = ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"];
  let version = "None";
}
defvar StorageClass_IncomingRayPayloadNV = StorageClass_IncomingRayPayloadKHR;
def StorageClass_ShaderRecordBufferKHR : Enumerant<StorageClass, 5343> {
  let aliases = ["ShaderRecordBufferNV"];
  let capabilities = [Capability_RayTracingNV, Capability_RayTracingKHR];
  let extensions = ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"];
  let version = "None";
}
defvar StorageClass_ShaderRecordBufferNV = StorageClass_ShaderRecordBufferKHR;
def StorageClass_PhysicalStorageBuffer : Enumerant<StorageClass, 5349> {
  let aliases = ["PhysicalStorageBufferEXT"];
  let capabilities = [Capability_PhysicalStorageBufferAddresses];
  let extensions = ["SPV_EXT_physical_storage_buffer", "SPV_KHR_physical_storage_buffer"];
  let version = "1.5";
}
defvar StorageClass_PhysicalStorageBufferEXT = StorageClass_PhysicalStorageBuffer;
def StorageClass_HitObjectAttributeNV : Enumerant<StorageClass, 5385> {
  let capabilities = [Capability_ShaderInvocationReorderNV];
  let version = "None";
}
def StorageClass_TaskPayloadWorkgroupEXT : Enumerant<StorageClass, 5402> {
  let capabilities = [Capability_MeshShadingEXT];
  let extensions = ["SPV_EXT_mesh_shader"];
  let version = "1.4";
}
def StorageClass_HitObjectAttributeEXT : Enumerant<StorageClass, 5411> {
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def StorageClass_CodeSectionINTEL : Enumerant<StorageClass, 5605> {
  let capabilities = [Capability_FunctionPointersINTEL];
  let extensions = ["SPV_INTEL_function_pointers"];
  let version = "None";
}
def StorageClass_DeviceOnlyALTERA : Enumerant<StorageClass, 5936> {
  let aliases = ["DeviceOnlyINTEL"];
  let capabilities = [Capability_USMStorageClassesALTERA];
  let version = "None";
}
defvar StorageClass_DeviceOnlyINTEL = StorageClass_DeviceOnlyALTERA;
def StorageClass_HostOnlyALTERA : Enumerant<StorageClass, 5937> {
  let aliases = ["HostOnlyINTEL"];
  let capabilities = [Capability_USMStorageClassesALTERA];
  let version = "None";
}
defvar StorageClass_HostOnlyINTEL = StorageClass_HostOnlyALTERA;

def Dim_1D : Enumerant<Dim, 0> {
  let capabilities = [Capability_Sampled1D];
}
def Dim_2D : Enumerant<Dim, 1>;
def Dim_3D : Enumerant<Dim, 2>;
def Dim_Cube : Enumerant<Dim, 3> {
  let capabilities = [Capability_Shader];
}
def Dim_Rect : Enumerant<Dim, 4> {
  let capabilities = [Capability_SampledRect];
}
def Dim_Buffer : Enumerant<Dim, 5> {
  let capabilities = [Capability_SampledBuffer];
}
def Dim_SubpassData : Enumerant<Dim, 6> {
  let capabilities = [Capability_InputAttachment];
}
def Dim_TileImageDataEXT : Enumerant<Dim, 4173> {
  let capabilities = [Capability_TileImageColorReadAccessEXT];
  let version = "None";
}

def SamplerAddressingMode_None : Enumerant<SamplerAddressingMode, 0>;
def SamplerAddressingMode_ClampToEdge : Enumerant<SamplerAddressingMode, 1>;
def SamplerAddressingMode_Clamp : Enumerant<SamplerAddressingMode, 2>;
def SamplerAddressingMode_Repeat : Enumerant<SamplerAddressingMode, 3>;
def SamplerAddressingMode_RepeatMirrored : Enumerant<SamplerAddressingMode, 4>;

def SamplerFilterMode_Nearest : Enumerant<SamplerFilterMode, 0>;
def SamplerFilterMode_Linear : Enumerant<SamplerFilterMode, 1>;

def ImageFormat_Unknown : Enumerant<ImageFormat, 0>;
def ImageFormat_Rgba32f : Enumerant<ImageFormat, 1> {
  let capabilities = [Capability_Shader];
}
def ImageFormat_Rgba16f : Enumerant<ImageFormat, 2> {
  let capabilities = [Capability_Shader];
}
def ImageFormat_R32f : Enumerant<ImageFormat, 3> {
  let capabilities = [Capability_Shader];
}
def ImageFormat_Rgba8 : Enumerant<ImageFormat, 4> {
  let capabilities = [Capability_Shader];
}
def ImageFormat_Rgba8Snorm : Enumerant<ImageFormat, 5> {
  let capabilities = [Capability_Shader];
}
def ImageFormat_Rg32f : Enumerant<ImageFormat, 6> {
  let capabilities = [Capability_StorageImageExtendedFormats];
}
def ImageFormat_Rg16f : Enumerant<ImageFormat, 7> {
  let capabilities = [Capability_StorageImageExtendedFormats];
}
def ImageFormat_R11fG11fB10f : Enumerant<ImageFormat, 8> {
  let capabilities = [Capability_StorageImageExtendedFormats];
}
def ImageFormat_R16f : Enumerant<ImageFormat, 9> {
  let capabilities = [Capability_StorageImageExtendedFormats];
}
def ImageFormat_Rgba16 : Enumerant<ImageFormat, 10> {
  let capabilities = [Capability_StorageImageExtendedFormats];
}
def ImageFormat_Rgb10A2 : Enumerant<ImageFormat, 11> {
  let capabilities = [Capability_StorageImageExtendedFormats];
}
def ImageFormat_Rg16 : Enumerant<ImageFormat, 12> {
  let capabilities = [Capability_StorageImageExtendedFormats];
}
def ImageFormat_Rg8 : Enumerant<ImageFormat, 13> {
  let capabilities = [Capability_StorageImageExtendedFormats];
}
def ImageFormat_R16 : Enumerant<ImageFormat, 14> {
  let capabilities = [Capability_StorageImageExtendedFormats];
}
def ImageFormat_R8 : Enumerant<ImageFormat, 15> {
  let capabilities = [Capability_StorageImageExtendedFormats];
}
def ImageFormat_Rgba16Snorm : Enumerant<ImageFormat, 16> {
  let capabilities = [Capability_StorageImageExtendedFormats];
}
def ImageFormat_Rg16Snorm : Enumerant<ImageFormat, 17> {
  let capabilities = [Capability_StorageImageExtendedFormats];
}
def ImageFormat_Rg8Snorm : Enumerant<ImageFormat, 18> {
  let capabilities = [Capability_StorageImageExtendedFormats];
}
def ImageFormat_R16Snorm : Enumerant<ImageFormat, 19> {
  let capabilities = [Capability_StorageImageExtendedFormats];
}
def ImageFormat_R8Snorm : Enumerant<ImageFormat, 20> {
  let capabilities = [Capability_StorageImageExtendedFormats];
}
def ImageFormat_Rgba32i : Enumerant<ImageFormat, 21> {
  let capabilities = [Capability_Shader];
}
def ImageFormat_Rgba16i : Enumerant<ImageFormat, 22> {
  let capabilities = [Capability_Shader];
}
def ImageFormat_Rgba8i : Enumerant<ImageFormat, 23> {
  let capabilities = [Capability_Shader];
}
def ImageFormat_R32i : Enumerant<ImageFormat, 24> {
  let capabilities = [Capability_Shader];
}
def ImageFormat_Rg32i : Enumerant<ImageFormat, 25> {
  let capabilities = [Capability_StorageImageExtendedFormats];
}
def ImageFormat_Rg16i : Enumerant<ImageFormat, 26> {
  let capabilities = [Capability_StorageImageExtendedFormats];
}
def ImageFormat_Rg8i : Enumerant<ImageFormat, 27> {
  let capabilities = [Capability_StorageImageExtendedFormats];
}
def ImageFormat_R16i : Enumerant<ImageFormat, 28> {
  let capabilities = [Capability_StorageImageExtendedFormats];
}
def ImageFormat_R8i : Enumerant<ImageFormat, 29> {
  let capabilities = [Capability_StorageImageExtendedFormats];
}
def ImageFormat_Rgba32ui : Enumerant<ImageFormat, 30> {
  let capabilities = [Capability_Shader];
}
def ImageFormat_Rgba16ui : Enumerant<ImageFormat, 31> {
  let capabilities = [Capability_Shader];
}
def ImageFormat_Rgba8ui : Enumerant<ImageFormat, 32> {
  let capabilities = [Capability_Shader];
}
def ImageFormat_R32ui : Enumerant<ImageFormat, 33> {
  let capabilities = [Capability_Shader];
}
def ImageFormat_Rgb10a2ui : Enumerant<ImageFormat, 34> {
  let capabilities = [Capability_StorageImageExtendedFormats];
}
def ImageFormat_Rg32ui : Enumerant<ImageFormat, 35> {
  let capabilities = [Capability_StorageImageExtendedFormats];
}
def ImageFormat_Rg16ui : Enumerant<ImageFormat, 36> {
  let capabilities = [Capability_StorageImageExtendedFormats];
}
def ImageFormat_Rg8ui : Enumerant<ImageFormat, 37> {
  let capabilities = [Capability_StorageImageExtendedFormats];
}
def ImageFormat_R16ui : Enumerant<ImageFormat, 38> {
  let capabilities = [Capability_StorageImageExtendedFormats];
}
def ImageFormat_R8ui : Enumerant<ImageFormat, 39> {
  let capabilities = [Capability_StorageImageExtendedFormats];
}
def ImageFormat_R64ui : Enumerant<ImageFormat, 40> {
  let capabilities = [Capability_Int64ImageEXT];
}
def ImageFormat_R64i : Enumerant<ImageFormat, 41> {
  let capabilities = [Capability_Int64ImageEXT];
}

def ImageChannelOrder_R : Enumerant<ImageChannelOrder, 0>;
def ImageChannelOrder_A : Enumerant<ImageChannelOrder, 1>;
def ImageChannelOrder_RG : Enumerant<ImageChannelOrder, 2>;
def ImageChannelOrder_RA : Enumerant<ImageChannelOrder, 3>;
def ImageChannelOrder_RGB : Enumerant<ImageChannelOrder, 4>;
def ImageChannelOrder_RGBA : Enumerant<ImageChannelOrder, 5>;
def ImageChannelOrder_BGRA : Enumerant<ImageChannelOrder, 6>;
def ImageChannelOrder_ARGB : Enumerant<ImageChannelOrder, 7>;
def ImageChannelOrder_Intensity : Enumerant<ImageChannelOrder, 8>;
def ImageChannelOrder_Luminance : Enumerant<ImageChannelOrder, 9>;
def ImageChannelOrder_Rx : Enumerant<ImageChannelOrder, 10>;
def ImageChannelOrder_RGx : Enumerant<ImageChannelOrder, 11>;
def ImageChannelOrder_RGBx : Enumerant<ImageChannelOrder, 12>;
def ImageChannelOrder_Depth : Enumerant<ImageChannelOrder, 13>;
def ImageChannelOrder_DepthStencil : Enumerant<ImageChannelOrder, 14>;
def ImageChannelOrder_sRGB : Enumerant<ImageChannelOrder, 15>;
def ImageChannelOrder_sRGBx : Enumerant<ImageChannelOrder, 16>;
def ImageChannelOrder_sRGBA : Enumerant<ImageChannelOrder, 17>;
def ImageChannelOrder_sBGRA : Enumerant<ImageChannelOrder, 18>;
def ImageChannelOrder_ABGR : Enumerant<ImageChannelOrder, 19>;

def ImageChannelDataType_SnormInt8 : Enumerant<ImageChannelDataType, 0>;
def ImageChannelDataType_SnormInt16 : Enumerant<ImageChannelDataType, 1>;
def ImageChannelDataType_UnormInt8 : Enumerant<ImageChannelDataType, 2>;
def ImageChannelDataType_UnormInt16 : Enumerant<ImageChannelDataType, 3>;
def ImageChannelDataType_UnormShort565 : Enumerant<ImageChannelDataType, 4>;
def ImageChannelDataType_UnormShort555 : Enumerant<ImageChannelDataType, 5>;
def ImageChannelDataType_UnormInt101010 : Enumerant<ImageChannelDataType, 6>;
def ImageChannelDataType_SignedInt8 : Enumerant<ImageChannelDataType, 7>;
def ImageChannelDataType_SignedInt16 : Enumerant<ImageChannelDataType, 8>;
def ImageChannelDataType_SignedInt32 : Enumerant<ImageChannelDataType, 9>;
def ImageChannelDataType_UnsignedInt8 : Enumerant<ImageChannelDataType, 10>;
def ImageChannelDataType_UnsignedInt16 : Enumerant<ImageChannelDataType, 11>;
def ImageChannelDataType_UnsignedInt32 : Enumerant<ImageChannelDataType, 12>;
def ImageChannelDataType_HalfFloat : Enumerant<ImageChannelDataType, 13>;
def ImageChannelDataType_Float : Enumerant<ImageChannelDataType, 14>;
def ImageChannelDataType_UnormInt24 : Enumerant<ImageChannelDataType, 15>;
def ImageChannelDataType_UnormInt101010_2 : Enumerant<ImageChannelDataType, 16>;
def ImageChannelDataType_UnormInt10X6EXT : Enumerant<ImageChannelDataType, 17>;
def ImageChannelDataType_UnsignedIntRaw10EXT : Enumerant<ImageChannelDataType, 19>;
def ImageChannelDataType_UnsignedIntRaw12EXT : Enumerant<ImageChannelDataType, 20>;
def ImageChannelDataType_UnormInt2_101010EXT : Enumerant<ImageChannelDataType, 21>;
def ImageChannelDataType_UnsignedInt10X6EXT : Enumerant<ImageChannelDataType, 22>;
def ImageChannelDataType_UnsignedInt12X4EXT : Enumerant<ImageChannelDataType, 23>;
def ImageChannelDataType_UnsignedInt14X2EXT : Enumerant<ImageChannelDataType, 24>;
def ImageChannelDataType_UnormInt12X4EXT : Enumerant<ImageChannelDataType, 25>;
def ImageChannelDataType_UnormInt14X2EXT : Enumerant<ImageChannelDataType, 26>;

def FPRoundingMode_RTE : Enumerant<FPRoundingMode, 0>;
def FPRoundingMode_RTZ : Enumerant<FPRoundingMode, 1>;
def FPRoundingMode_RTP : Enumerant<FPRoundingMode, 2>;
def FPRoundingMode_RTN : Enumerant<FPRoundingMode, 3>;

def FPDenormMode_Preserve : Enumerant<FPDenormMode, 0> {
  let capabilities = [Capability_FunctionFloatControlINTEL];
  let version = "None";
}
def FPDenormMode_FlushToZero : Enumerant<FPDenormMode, 1> {
  let capabilities = [Capability_FunctionFloatControlINTEL];
  let version = "None";
}

def QuantizationModes_TRN : Enumerant<QuantizationModes, 0> {
  let capabilities = [Capability_ArbitraryPrecisionFixedPointALTERA];
  let version = "None";
}
def QuantizationModes_TRN_ZERO : Enumerant<QuantizationModes, 1> {
  let capabilities = [Capability_ArbitraryPrecisionFixedPointALTERA];
  let version = "None";
}
def QuantizationModes_RND : Enumerant<QuantizationModes, 2> {
  let capabilities = [Capability_ArbitraryPrecisionFixedPointALTERA];
  let version = "None";
}
def QuantizationModes_RND_ZERO : Enumerant<QuantizationModes, 3> {
  let capabilities = [Capability_ArbitraryPrecisionFixedPointALTERA];
  let version = "None";
}
def QuantizationModes_RND_INF : Enumerant<QuantizationModes, 4> {
  let capabilities = [Capability_ArbitraryPrecisionFixedPointALTERA];
  let version = "None";
}
def QuantizationModes_RND_MIN_INF : Enumerant<QuantizationModes, 5> {
  let capabilities = [Capability_ArbitraryPrecisionFixedPointALTERA];
  let version = "None";
}
def QuantizationModes_RND_CONV : Enumerant<QuantizationModes, 6> {
  let capabilities = [Capability_ArbitraryPrecisionFixedPointALTERA];
  let version = "None";
}
def QuantizationModes_RND_CONV_ODD : Enumerant<QuantizationModes, 7> {
  let capabilities = [Capability_ArbitraryPrecisionFixedPointALTERA];
  let version = "None";
}

def FPOperationMode_IEEE : Enumerant<FPOperationMode, 0> {
  let capabilities = [Capability_FunctionFloatControlINTEL];
  let version = "None";
}
def FPOperationMode_ALT : Enumerant<FPOperationMode, 1> {
  let capabilities = [Capability_FunctionFloatControlINTEL];
  let version = "None";
}

def OverflowModes_WRAP : Enumerant<OverflowModes, 0> {
  let capabilities = [Capability_ArbitraryPrecisionFixedPointALTERA];
  let version = "None";
}
def OverflowModes_SAT : Enumerant<OverflowModes, 1> {
  let capabilities = [Capability_ArbitraryPrecisionFixedPointALTERA];
  let version = "None";
}
def OverflowModes_SAT_ZERO : Enumerant<OverflowModes, 2> {
  let capabilities = [Capability_ArbitraryPrecisionFixedPointALTERA];
  let version = "None";
}
def OverflowModes_SAT_SYM : Enumerant<OverflowModes, 3> {
  let capabilities = [Capability_ArbitraryPrecisionFixedPointALTERA];
  let version = "None";
}

def LinkageType_Export : Enumerant<LinkageType, 0> {
  let capabilities = [Capability_Linkage];
}
def LinkageType_Import : Enumerant<LinkageType, 1> {
  let capabilities = [Capability_Linkage];
}
def LinkageType_LinkOnceODR : Enumerant<LinkageType, 2> {
  let capabilities = [Capability_Linkage];
  let extensions = ["SPV_KHR_linkonce_odr"];
  let version = "None";
}
def LinkageType_WeakAMD : Enumerant<LinkageType, 3> {
  let capabilities = [Capability_WeakLinkageAMD];
  let version = "None";
}

def AccessQualifier_ReadOnly : Enumerant<AccessQualifier, 0> {
  let capabilities = [Capability_Kernel];
}
def AccessQualifier_WriteOnly : Enumerant<AccessQualifier, 1> {
  let capabilities = [Capability_Kernel];
}
def AccessQualifier_ReadWrite : Enumerant<AccessQualifier, 2> {
  let capabilities = [Capability_Kernel];
}

def HostAccessQualifier_NoneINTEL : Enumerant<HostAccessQualifier, 0> {
  let capabilities = [Capability_GlobalVariableHostAccessINTEL];
  let version = "None";
}
def HostAccessQualifier_ReadINTEL : Enumerant<HostAccessQualifier, 1> {
  let capabilities = [Capability_GlobalVariableHostAccessINTEL];
  let version = "None";
}
def HostAccessQualifier_WriteINTEL : Enumerant<HostAccessQualifier, 2> {
  let capabilities = [Capability_GlobalVariableHostAccessINTEL];
  let version = "None";
}
def HostAccessQualifier_ReadWriteINTEL : Enumerant<HostAccessQualifier, 3> {
  let capabilities = [Capability_GlobalVariableHostAccessINTEL];
  let version = "None";
}

def FunctionParameterAttribute_Zext : Enumerant<FunctionParameterAttribute, 0> {
  let capabilities = [Capability_Kernel];
}
def FunctionParameterAttribute_Sext : Enumerant<FunctionParameterAttribute, 1> {
  let capabilities = [Capability_Kernel];
}
def FunctionParameterAttribute_ByVal : Enumerant<FunctionParameterAttribute, 2> {
  let capabilities = [Capability_Kernel];
}
def FunctionParameterAttribute_Sret : Enumerant<FunctionParameterAttribute, 3> {
  let capabilities = [Capability_Kernel];
}
def FunctionParameterAttribute_NoAlias : Enumerant<FunctionParameterAttribute, 4> {
  let capabilities = [Capability_Kernel];
}
def FunctionParameterAttribute_NoCapture : Enumerant<FunctionParameterAttribute, 5> {
  let capabilities = [Capability_Kernel];
}
def FunctionParameterAttribute_NoWrite : Enumerant<FunctionParameterAttribute, 6> {
  let capabilities = [Capability_Kernel];
}
def FunctionParameterAttribute_NoReadWrite : Enumerant<FunctionParameterAttribute, 7> {
  let capabilities = [Capability_Kernel];
}
def FunctionParameterAttribute_RuntimeAlignedALTERA : Enumerant<FunctionParameterAttribute, 5940> {
  let aliases = ["RuntimeAlignedINTEL"];
  let capabilities = [Capability_RuntimeAlignedAttributeALTERA];
}
defvar FunctionParameterAttribute_RuntimeAlignedINTEL = FunctionParameterAttribute_RuntimeAlignedALTERA;

def Decoration_RelaxedPrecision : Enumerant<Decoration, 0> {
  let capabilities = [Capability_Shader];
}
def Decoration_SpecId : Enumerant<Decoration, 1, (ins LiteralInteger:$Specialization_Constant_ID)> {
  let capabilities = [Capability_Shader, Capability_Kernel];
}
def Decoration_Block : Enumerant<Decoration, 2> {
  let capabilities = [Capability_Shader];
}
def Decoration_BufferBlock : Enumerant<Decoration, 3> {
  let capabilities = [Capability_Shader];
  let lastVersion = "1.3";
}
def Decoration_RowMajor : Enumerant<Decoration, 4> {
  let capabilities = [Capability_Matrix];
}
def Decoration_ColMajor : Enumerant<Decoration, 5> {
  let capabilities = [Capability_Matrix];
}
def Decoration_ArrayStride : Enumerant<Decoration, 6, (ins LiteralInteger:$Array_Stride)> {
  let capabilities = [Capability_Shader];
}
def Decoration_MatrixStride : Enumerant<Decoration, 7, (ins LiteralInteger:$Matrix_Stride)> {
  let capabilities = [Capability_Matrix];
}
def Decoration_GLSLShared : Enumerant<Decoration, 8> {
  let capabilities = [Capability_Shader];
}
def Decoration_GLSLPacked : Enumerant<Decoration, 9> {
  let capabilities = [Capability_Shader];
}
def Decoration_CPacked : Enumerant<Decoration, 10> {
  let capabilities = [Capability_Kernel];
}
def Decoration_BuiltIn : Enumerant<Decoration, 11, (ins BuiltIn)>;
def Decoration_NoPerspective : Enumerant<Decoration, 13> {
  let capabilities = [Capability_Shader];
}
def Decoration_Flat : Enumerant<Decoration, 14> {
  let capabilities = [Capability_Shader];
}
def Decoration_Patch : Enumerant<Decoration, 15> {
  let capabilities = [Capability_Tessellation];
}
def Decoration_Centroid : Enumerant<Decoration, 16> {
  let capabilities = [Capability_Shader];
}
def Decoration_Sample : Enumerant<Decoration, 17> {
  let capabilities = [Capability_SampleRateShading];
}
def Decoration_Invariant : Enumerant<Decoration, 18> {
  let capabilities = [Capability_Shader];
}
def Decoration_Restrict : Enumerant<Decoration, 19>;
def Decoration_Aliased : Enumerant<Decoration, 20>;
def Decoration_Volatile : Enumerant<Decoration, 21>;
def Decoration_Constant : Enumerant<Decoration, 22> {
  let capabilities = [Capability_Kernel];
}
def Decoration_Coherent : Enumerant<Decoration, 23>;
def Decoration_NonWritable : Enumerant<Decoration, 24>;
def Decoration_NonReadable : Enumerant<Decoration, 25>;
def Decoration_Uniform : Enumerant<Decoration, 26> {
  let capabilities = [Capability_Shader, Capability_UniformDecoration];
}
def Decoration_UniformId : Enumerant<Decoration, 27, (ins IdScope:$Execution)> {
  let capabilities = [Capability_Shader, Capability_UniformDecoration];
  let version = "1.4";
}
def Decoration_SaturatedConversion : Enumerant<Decoration, 28> {
  let capabilities = [Capability_Kernel];
}
def Decoration_Stream : Enumerant<Decoration, 29, (ins LiteralInteger:$Stream_Number)> {
  let capabilities = [Capability_GeometryStreams];
}
def Decoration_Location : Enumerant<Decoration, 30, (ins LiteralInteger:$Location)> {
  let capabilities = [Capability_Shader];
}
def Decoration_Component : Enumerant<Decoration, 31, (ins LiteralInteger:$Component)> {
  let capabilities = [Capability_Shader];
}
def Decoration_Index : Enumerant<Decoration, 32, (ins LiteralInteger:$Index)> {
  let capabilities = [Capability_Shader];
}
def Decoration_Binding : Enumerant<Decoration, 33, (ins LiteralInteger:$Binding_Point)> {
  let capabilities = [Capability_Shader];
}
def Decoration_DescriptorSet : Enumerant<Decoration, 34, (ins LiteralInteger:$Descriptor_Set)> {
  let capabilities = [Capability_Shader];
}
def Decoration_Offset : Enumerant<Decoration, 35, (ins LiteralInteger:$Byte_Offset)> {
  let capabilities = [Capability_Shader];
}
def Decoration_XfbBuffer : Enumerant<Decoration, 36, (ins LiteralInteger:$XFB_Buffer_Number)> {
  let capabilities = [Capability_TransformFeedback];
}
def Decoration_XfbStride : Enumerant<Decoration, 37, (ins LiteralInteger:$XFB_Stride)> {
  let capabilities = [Capability_TransformFeedback];
}
def Decoration_FuncParamAttr : Enumerant<Decoration, 38, (ins FunctionParameterAttribute:$Function_Parameter_Attribute)> {
  let capabilities = [Capability_Kernel];
}
def Decoration_FPRoundingMode : Enumerant<Decoration, 39, (ins FPRoundingMode:$Floating_Point_Rounding_Mode)>;
def Decoration_FPFastMathMode : Enumerant<Decoration, 40, (ins FPFastMathMode:$Fast_Math_Mode)> {
  let capabilities = [Capability_Kernel, Capability_FloatControls2];
}
def Decoration_LinkageAttributes : Enumerant<Decoration, 41, (ins LiteralString:$Name, LinkageType:$Linkage_Type)> {
  let capabilities = [Capability_Linkage];
}
def Decoration_NoContraction : Enumerant<Decoration, 42> {
  let capabilities = [Capability_Shader];
}
def Decoration_InputAttachmentIndex : Enumerant<Decoration, 43, (ins LiteralInteger:$Attachment_Index)> {
  let capabilities = [Capability_InputAttachment];
}
def Decoration_Alignment : Enumerant<Decoration, 44, (ins LiteralInteger:$Alignment)> {
  let capabilities = [Capability_Kernel];
}
def Decoration_MaxByteOffset : Enumerant<Decoration, 45, (ins LiteralInteger:$Max_Byte_Offset)> {
  let capabilities = [Capability_Addresses];
  let version = "1.1";
}
def Decoration_AlignmentId : Enumerant<Decoration, 46, (ins IdRef:$Alignment)> {
  let capabilities = [Capability_Kernel];
  let version = "1.2";
}
def Decoration_MaxByteOffsetId : Enumerant<Decoration, 47, (ins IdRef:$Max_Byte_Offset)> {
  let capabilities = [Capability_Addresses];
  let version = "1.2";
}
def Decoration_SaturatedToLargestFloat8NormalConversionEXT : Enumerant<Decoration, 4216> {
  let capabilities = [Capability_Float8EXT];
  let version = "None";
}
def Decoration_NoSignedWrap : Enumerant<Decoration, 4469> {
  let extensions = ["SPV_KHR_no_integer_wrap_decoration"];
  let version = "1.4";
}
def Decoration_NoUnsignedWrap : Enumerant<Decoration, 4470> {
  let extensions = ["SPV_KHR_no_integer_wrap_decoration"];
  let version = "1.4";
}
def Decoration_WeightTextureQCOM : Enumerant<Decoration, 4487> {
  let extensions = ["SPV_QCOM_image_processing"];
  let version = "None";
}
def Decoration_BlockMatchTextureQCOM : Enumerant<Decoration, 4488> {
  let extensions = ["SPV_QCOM_image_processing"];
  let version = "None";
}
def Decoration_BlockMatchSamplerQCOM : Enumerant<Decoration, 4499> {
  let extensions = ["SPV_QCOM_image_processing2"];
  let version = "None";
}
def Decoration_ExplicitInterpAMD : Enumerant<Decoration, 4999> {
  let extensions = ["SPV_AMD_shader_explicit_vertex_parameter"];
  let version = "None";
}
def Decoration_NodeSharesPayloadLimitsWithAMDX : Enumerant<Decoration, 5019, (ins IdRef:$Payload_Type)> {
  let capabilities = [Capability_ShaderEnqueueAMDX];
  let version = "None";
}
def Decoration_NodeMaxPayloadsAMDX : Enumerant<Decoration, 5020, (ins IdRef:$Max_number_of_payloads)> {
  let capabilities = [Capability_ShaderEnqueueAMDX];
  let version = "None";
}
def Decoration_TrackFinishWritingAMDX : Enumerant<Decoration, 5078> {
  let capabilities = [Capability_ShaderEnqueueAMDX];
  let version = "None";
}
def Decoration_PayloadNodeNameAMDX : Enumerant<Decoration, 5091, (ins IdRef:$Node_Name)> {
  let capabilities = [Capability_ShaderEnqueueAMDX];
  let version = "None";
}
def Decoration_PayloadNodeBaseIndexAMDX : Enumerant<Decoration, 5098, (ins IdRef:$Base_Index)> {
  let capabilities = [Capability_ShaderEnqueueAMDX];
  let version = "None";
}
def Decoration_PayloadNodeSparseArrayAMDX : Enumerant<Decoration, 5099> {
  let capabilities = [Capability_ShaderEnqueueAMDX];
  let version = "None";
}
def Decoration_PayloadNodeArraySizeAMDX : Enumerant<Decoration, 5100, (ins IdRef:$Array_Size)> {
  let capabilities = [Capability_ShaderEnqueueAMDX];
  let version = "None";
}
def Decoration_PayloadDispatchIndirectAMDX : Enumerant<Decoration, 5105> {
  let capabilities = [Capability_ShaderEnqueueAMDX];
  let version = "None";
}
def Decoration_ArrayStrideIdEXT : Enumerant<Decoration, 5124, (ins IdRef:$Array_Stride)> {
  let capabilities = [Capability_DescriptorHeapEXT];
  let version = "None";
}
def Decoration_OffsetIdEXT : Enumerant<Decoration, 5125, (ins IdRef:$Byte_Offset)> {
  let capabilities = [Capability_DescriptorHeapEXT];
  let version = "None";
}
def Decoration_UTFEncodedKHR : Enumerant<Decoration, 5145> {
  let capabilities = [Capability_ConstantDataKHR];
  let version = "None";
}
def Decoration_OverrideCoverageNV : Enumerant<Decoration, 5248> {
  let capabilities = [Capability_SampleMaskOverrideCoverageNV];
  let extensions = ["SPV_NV_sample_mask_override_coverage"];
  let version = "None";
}
def Decoration_PassthroughNV : Enumerant<Decoration, 5250> {
  let capabilities = [Capability_GeometryShaderPassthroughNV];
  let extensions = ["SPV_NV_geometry_shader_passthrough"];
  let version = "None";
}
def Decoration_ViewportRelativeNV : Enumerant<Decoration, 5252> {
  let capabilities = [Capability_ShaderViewportMaskNV];
  let version = "None";
}
def Decoration_SecondaryViewportRelativeNV : Enumerant<Decoration, 5256, (ins LiteralInteger:$Offset)> {
  let capabilities = [Capability_ShaderStereoViewNV];
  let extensions = ["SPV_NV_stereo_view_rendering"];
  let version = "None";
}
def Decoration_PerPrimitiveEXT : Enumerant<Decoration, 5271> {
  let aliases = ["PerPrimitiveNV"];
  let capabilities = [Capability_MeshShadingNV, Capability_MeshShadingEXT];
  let extensions = ["SPV_NV_mesh_shader", "SPV_EXT_mesh_shader"];
  let version = "None";
}
defvar Decoration_PerPrimitiveNV = Decoration_PerPrimitiveEXT;
def Decoration_PerViewNV : Enumerant<Decoration, 5272> {
  let capabilities = [Capability_MeshShadingNV];
  let extensions = ["SPV_NV_mesh_shader"];
  let version = "None";
}
def Decoration_PerTaskNV : Enumerant<Decoration, 5273> {
  let capabilities = [Capability_MeshShadingNV];
  let extensions = ["SPV_NV_mesh_shader"];
  let version = "None";
}
def Decoration_PerVertexKHR : Enumerant<Decoration, 5285> {
  let aliases = ["PerVertexNV"];
  let capabilities = [Capability_FragmentBarycentricKHR];
  let extensions = ["SPV_NV_fragment_shader_barycentric", "SPV_KHR_fragment_shader_barycentric"];
  let version = "None";
}
defvar Decoration_PerVertexNV = Decoration_PerVertexKHR;
def Decoration_NonUniform : Enumerant<Decoration, 5300> {
  let aliases = ["NonUniformEXT"];
  let capabilities = [Capability_ShaderNonUniform];
  let extensions = ["SPV_EXT_descriptor_indexing"];
  let version = "1.5";
}
defvar Decoration_NonUniformEXT = Decoration_NonUniform;
def Decoration_RestrictPointer : Enumerant<Decoration, 5355> {
  let aliases = ["RestrictPointerEXT"];
  let capabilities = [Capability_PhysicalStorageBufferAddresses];
  let extensions = ["SPV_EXT_physical_storage_buffer", "SPV_KHR_physical_storage_buffer"];
  let version = "1.5";
}
defvar Decoration_RestrictPointerEXT = Decoration_RestrictPointer;
def Decoration_AliasedPointer : Enumerant<Decoration, 5356> {
  let aliases = ["AliasedPointerEXT"];
  let capabilities = [Capability_PhysicalStorageBufferAddresses];
  let extensions = ["SPV_EXT_physical_storage_buffer", "SPV_KHR_physical_storage_buffer"];
  let version = "1.5";
}
defvar Decoration_AliasedPointerEXT = Decoration_AliasedPointer;
def Decoration_MemberOffsetNV : Enumerant<Decoration, 5358, (ins LiteralInteger:$memberOffset)> {
  let capabilities = [Capability_PushConstantBanksNV];
  let version = "None";
}
def Decoration_HitObjectShaderRecordBufferNV : Enumerant<Decoration, 5386> {
  let capabilities = [Capability_ShaderInvocationReorderNV];
  let version = "None";
}
def Decoration_HitObjectShaderRecordBufferEXT : Enumerant<Decoration, 5389> {
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def Decoration_BankNV : Enumerant<Decoration, 5397, (ins LiteralInteger:$Bank)> {
  let capabilities = [Capability_PushConstantBanksNV];
  let version = "None";
}
def Decoration_BindlessSamplerNV : Enumerant<Decoration, 5398> {
  let capabilities = [Capability_BindlessTextureNV];
  let version = "None";
}
def Decoration_BindlessImageNV : Enumerant<Decoration, 5399> {
  let capabilities = [Capability_BindlessTextureNV];
  let version = "None";
}
def Decoration_BoundSamplerNV : Enumerant<Decoration, 5400> {
  let capabilities = [Capability_BindlessTextureNV];
  let version = "None";
}
def Decoration_BoundImageNV : Enumerant<Decoration, 5401> {
  let capabilities = [Capability_BindlessTextureNV];
  let version = "None";
}
def Decoration_CooperativeMatrixTransposeEXT : Enumerant<Decoration, 5440> {
  let capabilities = [Capability_CooperativeMatrixConversionsEXT];
  let version = "None";
}
def Decoration_SIMTCallINTEL : Enumerant<Decoration, 5599, (ins LiteralInteger:$N)> {
  let capabilities = [Capability_VectorComputeINTEL];
  let version = "None";
}
def Decoration_ReferencedIndirectlyINTEL : Enumerant<Decoration, 5602> {
  let capabilities = [Capability_IndirectReferencesINTEL];
  let extensions = ["SPV_INTEL_function_pointers"];
  let version = "None";
}
def Decoration_ClobberINTEL : Enumerant<Decoration, 5607, (ins LiteralString:$Register)> {
  let capabilities = [Capability_AsmINTEL];
  let version = "None";
}
def Decoration_SideEffectsINTEL : Enumerant<Decoration, 5608> {
  let capabilities = [Capability_AsmINTEL];
  let version = "None";
}
def Decoration_VectorComputeVariableINTEL : Enumerant<Decoration, 5624> {
  let capabilities = [Capability_VectorComputeINTEL];
  let version = "None";
}
def Decoration_FuncParamIOKindINTEL : Enumerant<Decoration, 5625, (ins LiteralInteger:$Kind)> {
  let capabilities = [Capability_VectorComputeINTEL];
  let version = "None";
}
def Decoration_VectorComputeFunctionINTEL : Enumerant<Decoration, 5626> {
  let capabilities = [Capability_VectorComputeINTEL];
  let version = "None";
}
def Decoration_StackCallINTEL : Enumerant<Decoration, 5627> {
  let capabilities = [Capability_VectorComputeINTEL];
  let version = "None";
}
def Decoration_GlobalVariableOffsetINTEL : Enumerant<Decoration, 5628, (ins LiteralInteger:$Offset)> {
  let capabilities = [Capability_VectorComputeINTEL];
  let version = "None";
}
def Decoration_CounterBuffer : Enumerant<Decoration, 5634, (ins IdRef:$Counter_Buffer)> {
  let aliases = ["HlslCounterBufferGOOGLE"];
  let extensions = ["SPV_GOOGLE_hlsl_functionality1"];
  let version = "1.4";
}
defvar Decoration_HlslCounterBufferGOOGLE = Decoration_CounterBuffer;
def Decoration_UserSemantic : Enumerant<Decoration, 5635, (ins LiteralString:$Semantic)> {
  let aliases = ["HlslSemanticGOOGLE"];
  let extensions = ["SPV_GOOGLE_hlsl_functionality1"];
  let version = "1.4";
}
defvar Decoration_HlslSemanticGOOGLE = Decoration_UserSemantic;
def Decoration_UserTypeGOOGLE : Enumerant<Decoration, 5636, (ins LiteralString:$User_Type)> {
  let extensions = ["SPV_GOOGLE_user_type"];
  let version = "None";
}
def Decoration_FunctionRoundingModeINTEL : Enumerant<Decoration, 5822, (ins LiteralInteger:$Target_Width, FPRoundingMode:$FP_Rounding_Mode)> {
  let capabilities = [Capability_FunctionFloatControlINTEL];
  let version = "None";
}
def Decoration_FunctionDenormModeINTEL : Enumerant<Decoration, 5823, (ins LiteralInteger:$Target_Width, FPDenormMode:$FP_Denorm_Mode)> {
  let capabilities = [Capability_FunctionFloatControlINTEL];
  let version = "None";
}
def Decoration_RegisterALTERA : Enumerant<Decoration, 5825> {
  let aliases = ["RegisterINTEL"];
  let capabilities = [Capability_FPGAMemoryAttributesALTERA];
  let version = "None";
}
defvar Decoration_RegisterINTEL = Decoration_RegisterALTERA;
def Decoration_MemoryALTERA : Enumerant<Decoration, 5826, (ins LiteralString:$Memory_Type)> {
  let aliases = ["MemoryINTEL"];
  let capabilities = [Capability_FPGAMemoryAttributesALTERA];
  let version = "None";
}
defvar Decoration_MemoryINTEL = Decoration_MemoryALTERA;
def Decoration_NumbanksALTERA : Enumerant<Decoration, 5827, (ins LiteralInteger:$Banks)> {
  let aliases = ["NumbanksINTEL"];
  let capabilities = [Capability_FPGAMemoryAttributesALTERA];
  let version = "None";
}
defvar Decoration_NumbanksINTEL = Decoration_NumbanksALTERA;
def Decoration_BankwidthALTERA : Enumerant<Decoration, 5828, (ins LiteralInteger:$Bank_Width)> {
  let aliases = ["BankwidthINTEL"];
  let capabilities = [Capability_FPGAMemoryAttributesALTERA];
  let version = "None";
}
defvar Decoration_BankwidthINTEL = Decoration_BankwidthALTERA;
def Decoration_MaxPrivateCopiesALTERA : Enumerant<Decoration, 5829, (ins LiteralInteger:$Maximum_Copies)> {
  let aliases = ["MaxPrivateCopiesINTEL"];
  let capabilities = [Capability_FPGAMemoryAttributesALTERA];
  let version = "None";
}
defvar Decoration_MaxPrivateCopiesINTEL = Decoration_MaxPrivateCopiesALTERA;
def Decoration_SinglepumpALTERA : Enumerant<Decoration, 5830> {
  let aliases = ["SinglepumpINTEL"];
  let capabilities = [Capability_FPGAMemoryAttributesALTERA];
  let version = "None";
}
defvar Decoration_SinglepumpINTEL = Decoration_SinglepumpALTERA;
def Decoration_DoublepumpALTERA : Enumerant<Decoration, 5831> {
  let aliases = ["DoublepumpINTEL"];
  let capabilities = [Capability_FPGAMemoryAttributesALTERA];
  let version = "None";
}
defvar Decoration_DoublepumpINTEL = Decoration_DoublepumpALTERA;
def Decoration_MaxReplicatesALTERA : Enumerant<Decoration, 5832, (ins LiteralInteger:$Maximum_Replicates)> {
  let aliases = ["MaxReplicatesINTEL"];
  let capabilities = [Capability_FPGAMemoryAttributesALTERA];
  let version = "None";
}
defvar Decoration_MaxReplicatesINTEL = Decoration_MaxReplicatesALTERA;
def Decoration_SimpleDualPortALTERA : Enumerant<Decoration, 5833> {
  let aliases = ["SimpleDualPortINTEL"];
  let capabilities = [Capability_FPGAMemoryAttributesALTERA];
  let version = "None";
}
defvar Decoration_SimpleDualPortINTEL = Decoration_SimpleDualPortALTERA;
def Decoration_MergeALTERA : Enumerant<Decoration, 5834, (ins LiteralString:$Merge_Key, LiteralString:$Merge_Type)> {
  let aliases = ["MergeINTEL"];
  let capabilities = [Capability_FPGAMemoryAttributesALTERA];
  let version = "None";
}
defvar Decoration_MergeINTEL = Decoration_MergeALTERA;
def Decoration_BankBitsALTERA : Enumerant<Decoration, 5835, (ins Repeated<LiteralInteger>:$Bank_Bits)> {
  let aliases = ["BankBitsINTEL"];
  let capabilities = [Capability_FPGAMemoryAttributesALTERA];
  let version = "None";
}
defvar Decoration_BankBitsINTEL = Decoration_BankBitsALTERA;
def Decoration_ForcePow2DepthALTERA : Enumerant<Decoration, 5836, (ins LiteralInteger:$Force_Key)> {
  let aliases = ["ForcePow2DepthINTEL"];
  let capabilities = [Capability_FPGAMemoryAttributesALTERA];
  let version = "None";
}
defvar Decoration_ForcePow2DepthINTEL = Decoration_ForcePow2DepthALTERA;
def Decoration_StridesizeALTERA : Enumerant<Decoration, 5883, (ins LiteralInteger:$Stride_Size)> {
  let aliases = ["StridesizeINTEL"];
  let capabilities = [Capability_FPGAMemoryAttributesALTERA];
  let version = "None";
}
defvar Decoration_StridesizeINTEL = Decoration_StridesizeALTERA;
def Decoration_WordsizeALTERA : Enumerant<Decoration, 5884, (ins LiteralInteger:$Word_Size)> {
  let aliases = ["WordsizeINTEL"];
  let capabilities = [Capability_FPGAMemoryAttributesALTERA];
  let version = "None";
}
defvar Decoration_WordsizeINTEL = Decoration_WordsizeALTERA;
def Decoration_TrueDualPortALTERA : Enumerant<Decoration, 5885> {
  let aliases = ["TrueDualPortINTEL"];
  let capabilities = [Capability_FPGAMemoryAttributesALTERA];
  let version = "None";
}
defvar Decoration_TrueDualPortINTEL = Decoration_TrueDualPortALTERA;
def Decoration_BurstCoalesceALTERA : Enumerant<Decoration, 5899> {
  let aliases = ["BurstCoalesceINTEL"];
  let capabilities = [Capability_FPGAMemoryAccessesALTERA];
  let version = "None";
}
defvar Decoration_BurstCoalesceINTEL = Decoration_BurstCoalesceALTERA;
def Decoration_CacheSizeALTERA : Enumerant<Decoration, 5900, (ins LiteralInteger:$Cache_Size_in_bytes)> {
  let aliases = ["CacheSizeINTEL"];
  let capabilities = [Capability_FPGAMemoryAccessesALTERA];
  let version = "None";
}
defvar Decoration_CacheSizeINTEL = Decoration_CacheSizeALTERA;
def Decoration_DontStaticallyCoalesceALTERA : Enumerant<Decoration, 5901> {
  let aliases = ["DontStaticallyCoalesceINTEL"];
  let capabilities = [Capability_FPGAMemoryAccessesALTERA];
  let version = "None";
}
defvar Decoration_DontStaticallyCoalesceINTEL = Decoration_DontStaticallyCoalesceALTERA;
def Decoration_PrefetchALTERA : Enumerant<Decoration, 5902, (ins LiteralInteger:$Prefetcher_Size_in_bytes)> {
  let aliases = ["PrefetchINTEL"];
  let capabilities = [Capability_FPGAMemoryAccessesALTERA];
  let version = "None";
}
defvar Decoration_PrefetchINTEL = Decoration_PrefetchALTERA;
def Decoration_StallEnableALTERA : Enumerant<Decoration, 5905> {
  let aliases = ["StallEnableINTEL"];
  let capabilities = [Capability_FPGAClusterAttributesALTERA];
  let version = "None";
}
defvar Decoration_StallEnableINTEL = Decoration_StallEnableALTERA;
def Decoration_FuseLoopsInFunctionALTERA : Enumerant<Decoration, 5907> {
  let aliases = ["FuseLoopsInFunctionINTEL"];
  let capabilities = [Capability_LoopFuseALTERA];
  let version = "None";
}
defvar Decoration_FuseLoopsInFunctionINTEL = Decoration_FuseLoopsInFunctionALTERA;
def Decoration_MathOpDSPModeALTERA : Enumerant<Decoration, 5909, (ins LiteralInteger:$Mode, LiteralInteger:$Propagate)> {
  let aliases = ["MathOpDSPModeINTEL"];
  let capabilities = [Capability_FPGADSPControlALTERA];
  let version = "None";
}
defvar Decoration_MathOpDSPModeINTEL = Decoration_MathOpDSPModeALTERA;
def Decoration_AliasScopeINTEL : Enumerant<Decoration, 5914, (ins IdRef:$Aliasing_Scopes_List)> {
  let capabilities = [Capability_MemoryAccessAliasingINTEL];
  let version = "None";
}
def Decoration_NoAliasINTEL : Enumerant<Decoration, 5915, (ins IdRef:$Aliasing_Scopes_List)> {
  let capabilities = [Capability_MemoryAccessAliasingINTEL];
  let version = "None";
}
def Decoration_InitiationIntervalALTERA : Enumerant<Decoration, 5917, (ins LiteralInteger:$Cycles)> {
  let aliases = ["InitiationIntervalINTEL"];
  let capabilities = [Capability_FPGAInvocationPipeliningAttributesALTERA];
  let version = "None";
}
defvar Decoration_InitiationIntervalINTEL = Decoration_InitiationIntervalALTERA;
def Decoration_MaxConcurrencyALTERA : Enumerant<Decoration, 5918, (ins LiteralInteger:$Invocations)> {
  let aliases = ["MaxConcurrencyINTEL"];
  let capabilities = [Capability_FPGAInvocationPipeliningAttributesALTERA];
  let version = "None";
}
defvar Decoration_MaxConcurrencyINTEL = Decoration_MaxConcurrencyALTERA;
def Decoration_PipelineEnableALTERA : Enumerant<Decoration, 5919, (ins LiteralInteger:$Enable)> {
  let aliases = ["PipelineEnableINTEL"];
  let capabilities = [Capability_FPGAInvocationPipeliningAttributesALTERA];
  let version = "None";
}
defvar Decoration_PipelineEnableINTEL = Decoration_PipelineEnableALTERA;
def Decoration_BufferLocationALTERA : Enumerant<Decoration, 5921, (ins LiteralInteger:$Buffer_Location_ID)> {
  let aliases = ["BufferLocationINTEL"];
  let capabilities = [Capability_FPGABufferLocationALTERA];
  let version = "None";
}
defvar Decoration_BufferLocationINTEL = Decoration_BufferLocationALTERA;
def Decoration_IOPipeStorageALTERA : Enumerant<Decoration, 5944, (ins LiteralInteger:$IO_Pipe_ID)> {
  let aliases = ["IOPipeStorageINTEL"];
  let capabilities = [Capability_IOPipesALTERA];
  let version = "None";
}
defvar Decoration_IOPipeStorageINTEL = Decoration_IOPipeStorageALTERA;
def Decoration_FunctionFloatingPointModeINTEL : Enumerant<Decoration, 6080, (ins LiteralInteger:$Target_Width, FPOperationMode:$FP_Operation_Mode)> {
  let capabilities = [Capability_FunctionFloatControlINTEL];
  let version = "None";
}
def Decoration_SingleElementVectorINTEL : Enumerant<Decoration, 6085> {
  let capabilities = [Capability_VectorComputeINTEL];
  let version = "None";
}
def Decoration_VectorComputeCallableFunctionINTEL : Enumerant<Decoration, 6087> {
  let capabilities = [Capability_VectorComputeINTEL];
  let version = "None";
}
def Decoration_MediaBlockIOINTEL : Enumerant<Decoration, 6140> {
  let capabilities = [Capability_VectorComputeINTEL];
  let version = "None";
}
def Decoration_StallFreeALTERA : Enumerant<Decoration, 6151> {
  let aliases = ["StallFreeINTEL"];
  let capabilities = [Capability_FPGAClusterAttributesV2ALTERA];
  let version = "None";
}
defvar Decoration_StallFreeINTEL = Decoration_StallFreeALTERA;
def Decoration_FPMaxErrorDecorationINTEL : Enumerant<Decoration, 6170, (ins LiteralFloat:$Max_Error)> {
  let capabilities = [Capability_FPMaxErrorINTEL];
  let version = "None";
}
def Decoration_LatencyControlLabelALTERA : Enumerant<Decoration, 6172, (ins LiteralInteger:$Latency_Label)> {
  let aliases = ["LatencyControlLabelINTEL"];
  let capabilities = [Capability_FPGALatencyControlALTERA];
  let version = "None";
}
defvar Decoration_LatencyControlLabelINTEL = Decoration_LatencyControlLabelALTERA;
def Decoration_LatencyControlConstraintALTERA : Enumerant<Decoration, 6173, (ins LiteralInteger:$Relative_To, LiteralInteger:$Control_Type, LiteralInteger:$Relative_Cycle)> {
  let aliases = ["LatencyControlConstraintINTEL"];
  let capabilities = [Capability_FPGALatencyControlALTERA];
  let version = "None";
}
defvar Decoration_LatencyControlConstraintINTEL = Decoration_LatencyControlConstraintALTERA;
def Decoration_ConduitKernelArgumentALTERA : Enumerant<Decoration, 6175> {
  let aliases = ["ConduitKernelArgumentINTEL"];
  let capabilities = [Capability_FPGAArgumentInterfacesALTERA];
  let version = "None";
}
defvar Decoration_ConduitKernelArgumentINTEL = Decoration_ConduitKernelArgumentALTERA;
def Decoration_RegisterMapKernelArgumentALTERA : Enumerant<Decoration, 6176> {
  let aliases = ["RegisterMapKernelArgumentINTEL"];
  let capabilities = [Capability_FPGAArgumentInterfacesALTERA];
  let version = "None";
}
defvar Decoration_RegisterMapKernelArgumentINTEL = Decoration_RegisterMapKernelArgumentALTERA;
def Decoration_MMHostInterfaceAddressWidthALTERA : Enumerant<Decoration, 6177, (ins LiteralInteger:$AddressWidth)> {
  let aliases = ["MMHostInterfaceAddressWidthINTEL"];
  let capabilities = [Capability_FPGAArgumentInterfacesALTERA];
  let version = "None";
}
defvar Decoration_MMHostInterfaceAddressWidthINTEL = Decoration_MMHostInterfaceAddressWidthALTERA;
def Decoration_MMHostInterfaceDataWidthALTERA : Enumerant<Decoration, 6178, (ins LiteralInteger:$DataWidth)> {
  let aliases = ["MMHostInterfaceDataWidthINTEL"];
  let capabilities = [Capability_FPGAArgumentInterfacesALTERA];
  let version = "None";
}
defvar Decoration_MMHostInterfaceDataWidthINTEL = Decoration_MMHostInterfaceDataWidthALTERA;
def Decoration_MMHostInterfaceLatencyALTERA : Enumerant<Decoration, 6179, (ins LiteralInteger:$Latency)> {
  let aliases = ["MMHostInterfaceLatencyINTEL"];
  let capabilities = [Capability_FPGAArgumentInterfacesALTERA];
  let version = "None";
}
defvar Decoration_MMHostInterfaceLatencyINTEL = Decoration_MMHostInterfaceLatencyALTERA;
def Decoration_MMHostInterfaceReadWriteModeALTERA : Enumerant<Decoration, 6180, (ins AccessQualifier:$ReadWriteMode)> {
  let aliases = ["MMHostInterfaceReadWriteModeINTEL"];
  let capabilities = [Capability_FPGAArgumentInterfacesALTERA];
  let version = "None";
}
defvar Decoration_MMHostInterfaceReadWriteModeINTEL = Decoration_MMHostInterfaceReadWriteModeALTERA;
def Decoration_MMHostInterfaceMaxBurstALTERA : Enumerant<Decoration, 6181, (ins LiteralInteger:$MaxBurstCount)> {
  let aliases = ["MMHostInterfaceMaxBurstINTEL"];
  let capabilities = [Capability_FPGAArgumentInterfacesALTERA];
  let version = "None";
}
defvar Decoration_MMHostInterfaceMaxBurstINTEL = Decoration_MMHostInterfaceMaxBurstALTERA;
def Decoration_MMHostInterfaceWaitRequestALTERA : Enumerant<Decoration, 6182, (ins LiteralInteger:$Waitrequest)> {
  let aliases = ["MMHostInterfaceWaitRequestINTEL"];
  let capabilities = [Capability_FPGAArgumentInterfacesALTERA];
  let version = "None";
}
defvar Decoration_MMHostInterfaceWaitRequestINTEL = Decoration_MMHostInterfaceWaitRequestALTERA;
def Decoration_StableKernelArgumentALTERA : Enumerant<Decoration, 6183> {
  let aliases = ["StableKernelArgumentINTEL"];
  let capabilities = [Capability_FPGAArgumentInterfacesALTERA];
  let version = "None";
}
defvar Decoration_StableKernelArgumentINTEL = Decoration_StableKernelArgumentALTERA;
def Decoration_HostAccessINTEL : Enumerant<Decoration, 6188, (ins HostAccessQualifier:$Access, LiteralString:$Name)> {
  let capabilities = [Capability_GlobalVariableHostAccessINTEL];
  let version = "None";
}
def Decoration_InitModeALTERA : Enumerant<Decoration, 6190, (ins InitializationModeQualifier:$Trigger)> {
  let aliases = ["InitModeINTEL"];
  let capabilities = [Capability_GlobalVariableFPGADecorationsALTERA];
  let version = "None";
}
defvar Decoration_InitModeINTEL = Decoration_InitModeALTERA;
def Decoration_ImplementInRegisterMapALTERA : Enumerant<Decoration, 6191, (ins LiteralInteger:$Value)> {
  let aliases = ["ImplementInRegisterMapINTEL"];
  let capabilities = [Capability_GlobalVariableFPGADecorationsALTERA];
  let version = "None";
}
defvar Decoration_ImplementInRegisterMapINTEL = Decoration_ImplementInRegisterMapALTERA;
def Decoration_ConditionalINTEL : Enumerant<Decoration, 6247, (ins IdRef:$Condition)> {
  let capabilities = [Capability_SpecConditionalINTEL];
  let version = "None";
}
def Decoration_CacheControlLoadINTEL : Enumerant<Decoration, 6442, (ins LiteralInteger:$Cache_Level, LoadCacheControl:$Cache_Control)> {
  let capabilities = [Capability_CacheControlsINTEL];
  let version = "None";
}
def Decoration_CacheControlStoreINTEL : Enumerant<Decoration, 6443, (ins LiteralInteger:$Cache_Level, StoreCacheControl:$Cache_Control)> {
  let capabilities = [Capability_CacheControlsINTEL];
  let version = "None";
}
def Decoration_IntrinsicSAMSUNG : Enumerant<Decoration, 7040, (ins LiteralInteger:$Intrinsic_ID)> {
  let capabilities = [Capability_IntrinsicSAMSUNG];
  let version = "None";
}

def BuiltIn_Position : Enumerant<BuiltIn, 0> {
  let capabilities = [Capability_Shader];
}
def BuiltIn_PointSize : Enumerant<BuiltIn, 1> {
  let capabilities = [Capability_Shader];
}
def BuiltIn_ClipDistance : Enumerant<BuiltIn, 3> {
  let capabilities = [Capability_ClipDistance];
}
def BuiltIn_CullDistance : Enumerant<BuiltIn, 4> {
  let capabilities = [Capability_CullDistance];
}
def BuiltIn_VertexId : Enumerant<BuiltIn, 5> {
  let capabilities = [Capability_Shader];
}
def BuiltIn_InstanceId : Enumerant<BuiltIn, 6> {
  let capabilities = [Capability_Shader];
}
def BuiltIn_PrimitiveId : Enumerant<BuiltIn, 7> {
  let capabilities = [Capability_Geometry, Capability_Tessellation, Capability_RayTracingNV, Capability_RayTracingKHR, Capability_MeshShadingNV, Capability_MeshShadingEXT];
}
def BuiltIn_InvocationId : Enumerant<BuiltIn, 8> {
  let capabilities = [Capability_Geometry, Capability_Tessellation];
}
def BuiltIn_Layer : Enumerant<BuiltIn, 9> {
  let capabilities = [Capability_Geometry, Capability_ShaderLayer, Capability_ShaderViewportIndexLayerEXT, Capability_MeshShadingNV, Capability_MeshShadingEXT];
}
def BuiltIn_ViewportIndex : Enumerant<BuiltIn, 10> {
  let capabilities = [Capability_MultiViewport, Capability_ShaderViewportIndex, Capability_ShaderViewportIndexLayerEXT, Capability_MeshShadingNV, Capability_MeshShadingEXT];
}
def BuiltIn_TessLevelOuter : Enumerant<BuiltIn, 11> {
  let capabilities = [Capability_Tessellation];
}
def BuiltIn_TessLevelInner : Enumerant<BuiltIn, 12> {
  let capabilities = [Capability_Tessellation];
}
def BuiltIn_TessCoord : Enumerant<BuiltIn, 13> {
  let capabilities = [Capability_Tessellation];
}
def BuiltIn_PatchVertices : Enumerant<BuiltIn, 14> {
  let capabilities = [Capability_Tessellation];
}
def BuiltIn_FragCoord : Enumerant<BuiltIn, 15> {
  let capabilities = [Capability_Shader];
}
def BuiltIn_PointCoord : Enumerant<BuiltIn, 16> {
  let capabilities = [Capability_Shader];
}
def BuiltIn_FrontFacing : Enumerant<BuiltIn, 17> {
  let capabilities = [Capability_Shader];
}
def BuiltIn_SampleId : Enumerant<BuiltIn, 18> {
  let capabilities = [Capability_SampleRateShading];
}
def BuiltIn_SamplePosition : Enumerant<BuiltIn, 19> {
  let capabilities = [Capability_SampleRateShading];
}
def BuiltIn_SampleMask : Enumerant<BuiltIn, 20> {
  let capabilities = [Capability_Shader];
}
def BuiltIn_FragDepth : Enumerant<BuiltIn, 22> {
  let capabilities = [Capability_Shader];
}
def BuiltIn_HelperInvocation : Enumerant<BuiltIn, 23> {
  let capabilities = [Capability_Shader];
}
def BuiltIn_NumWorkgroups : Enumerant<BuiltIn, 24>;
def BuiltIn_WorkgroupSize : Enumerant<BuiltIn, 25>;
def BuiltIn_WorkgroupId : Enumerant<BuiltIn, 26>;
def BuiltIn_LocalInvocationId : Enumerant<BuiltIn, 27>;
def BuiltIn_GlobalInvocationId : Enumerant<BuiltIn, 28>;
def BuiltIn_LocalInvocationIndex : Enumerant<BuiltIn, 29>;
def BuiltIn_WorkDim : Enumerant<BuiltIn, 30> {
  let capabilities = [Capability_Kernel];
}
def BuiltIn_GlobalSize : Enumerant<BuiltIn, 31> {
  let capabilities = [Capability_Kernel];
}
def BuiltIn_EnqueuedWorkgroupSize : Enumerant<BuiltIn, 32> {
  let capabilities = [Capability_Kernel];
}
def BuiltIn_GlobalOffset : Enumerant<BuiltIn, 33> {
  let capabilities = [Capability_Kernel];
}
def BuiltIn_GlobalLinearId : Enumerant<BuiltIn, 34> {
  let capabilities = [Capability_Kernel];
}
def BuiltIn_SubgroupSize : Enumerant<BuiltIn, 36> {
  let capabilities = [Capability_Kernel, Capability_GroupNonUniform, Capability_SubgroupBallotKHR];
}
def BuiltIn_SubgroupMaxSize : Enumerant<BuiltIn, 37> {
  let capabilities = [Capability_Kernel];
}
def BuiltIn_NumSubgroups : Enumerant<BuiltIn, 38> {
  let capabilities = [Capability_Kernel, Capability_GroupNonUniform];
}
def BuiltIn_NumEnqueuedSubgroups : Enumerant<BuiltIn, 39> {
  let capabilities = [Capability_Kernel];
}
def BuiltIn_SubgroupId : Enumerant<BuiltIn, 40> {
  let capabilities = [Capability_Kernel, Capability_GroupNonUniform];
}
def BuiltIn_SubgroupLocalInvocationId : Enumerant<BuiltIn, 41> {
  let capabilities = [Capability_Kernel, Capability_GroupNonUniform, Capability_SubgroupBallotKHR];
}
def BuiltIn_VertexIndex : Enumerant<BuiltIn, 42> {
  let capabilities = [Capability_Shader];
}
def BuiltIn_InstanceIndex : Enumerant<BuiltIn, 43> {
  let capabilities = [Capability_Shader];
}
def BuiltIn_CoreIDARM : Enumerant<BuiltIn, 4160> {
  let capabilities = [Capability_CoreBuiltinsARM];
}
def BuiltIn_CoreCountARM : Enumerant<BuiltIn, 4161> {
  let capabilities = [Capability_CoreBuiltinsARM];
}
def BuiltIn_CoreMaxIDARM : Enumerant<BuiltIn, 4162> {
  let capabilities = [Capability_CoreBuiltinsARM];
}
def BuiltIn_WarpIDARM : Enumerant<BuiltIn, 4163> {
  let capabilities = [Capability_CoreBuiltinsARM];
}
def BuiltIn_WarpMaxIDARM : Enumerant<BuiltIn, 4164> {
  let capabilities = [Capability_CoreBuiltinsARM];
}
def BuiltIn_SubgroupEqMask : Enumerant<BuiltIn, 4416> {
  let aliases = ["SubgroupEqMaskKHR"];
  let capabilities = [Capability_SubgroupBallotKHR, Capability_GroupNonUniformBallot];
  let extensions = ["SPV_KHR_shader_ballot"];
  let version = "1.3";
}
defvar BuiltIn_SubgroupEqMaskKHR = BuiltIn_SubgroupEqMask;
def BuiltIn_SubgroupGeMask : Enumerant<BuiltIn, 4417> {
  let aliases = ["SubgroupGeMaskKHR"];
  let capabilities = [Capability_SubgroupBallotKHR, Capability_GroupNonUniformBallot];
  let extensions = ["SPV_KHR_shader_ballot"];
  let version = "1.3";
}
defvar BuiltIn_SubgroupGeMaskKHR = BuiltIn_SubgroupGeMask;
def BuiltIn_SubgroupGtMask : Enumerant<BuiltIn, 4418> {
  let aliases = ["SubgroupGtMaskKHR"];
  let capabilities = [Capability_SubgroupBallotKHR, Capability_GroupNonUniformBallot];
  let extensions = ["SPV_KHR_shader_ballot"];
  let version = "1.3";
}
defvar BuiltIn_SubgroupGtMaskKHR = BuiltIn_SubgroupGtMask;
def BuiltIn_SubgroupLeMask : Enumerant<BuiltIn, 4419> {
  let aliases = ["SubgroupLeMaskKHR"];
  let capabilities = [Capability_SubgroupBallotKHR, Capability_GroupNonUniformBallot];
  let extensions = ["SPV_KHR_shader_ballot"];
  let version = "1.3";
}
defvar BuiltIn_SubgroupLeMaskKHR = BuiltIn_SubgroupLeMask;
def BuiltIn_SubgroupLtMask : Enumerant<BuiltIn, 4420> {
  let aliases = ["SubgroupLtMaskKHR"];
  let capabilities = [Capability_SubgroupBallotKHR, Capability_GroupNonUniformBallot];
  let extensions = ["SPV_KHR_shader_ballot"];
  let version = "1.3";
}
defvar BuiltIn_SubgroupLtMaskKHR = BuiltIn_SubgroupLtMask;
def BuiltIn_BaseVertex : Enumerant<BuiltIn, 4424> {
  let capabilities = [Capability_DrawParameters];
  let extensions = ["SPV_KHR_shader_draw_parameters"];
  let version = "1.3";
}
def BuiltIn_BaseInstance : Enumerant<BuiltIn, 4425> {
  let capabilities = [Capability_DrawParameters];
  let extensions = ["SPV_KHR_shader_draw_parameters"];
  let version = "1.3";
}
def BuiltIn_DrawIndex : Enumerant<BuiltIn, 4426> {
  let capabilities = [Capability_DrawParameters, Capability_MeshShadingNV, Capability_MeshShadingEXT];
  let extensions = ["SPV_KHR_shader_draw_parameters", "SPV_NV_mesh_shader", "SPV_EXT_mesh_shader"];
  let version = "1.3";
}
def BuiltIn_PrimitiveShadingRateKHR : Enumerant<BuiltIn, 4432> {
  let capabilities = [Capability_FragmentShadingRateKHR];
  let extensions = ["SPV_KHR_fragment_shading_rate"];
  let version = "None";
}
def BuiltIn_DeviceIndex : Enumerant<BuiltIn, 4438> {
  let capabilities = [Capability_DeviceGroup];
  let extensions = ["SPV_KHR_device_group"];
  let version = "1.3";
}
def BuiltIn_ViewIndex : Enumerant<BuiltIn, 4440> {
  let capabilities = [Capability_MultiView];
  let extensions = ["SPV_KHR_multiview"];
  let version = "1.3";
}
def BuiltIn_ShadingRateKHR : Enumerant<BuiltIn, 4444> {
  let capabilities = [Capability_FragmentShadingRateKHR];
  let extensions = ["SPV_KHR_fragment_shading_rate"];
  let version = "None";
}
def BuiltIn_TileOffsetQCOM : Enumerant<BuiltIn, 4492> {
  let capabilities = [Capability_TileShadingQCOM];
  let version = "None";
}
def BuiltIn_TileDimensionQCOM : Enumerant<BuiltIn, 4493> {
  let capabilities = [Capability_TileShadingQCOM];
  let version = "None";
}
def BuiltIn_TileApronSizeQCOM : Enumerant<BuiltIn, 4494> {
  let capabilities = [Capability_TileShadingQCOM];
  let version = "None";
}
def BuiltIn_BaryCoordNoPerspAMD : Enumerant<BuiltIn, 4992> {
  let extensions = ["SPV_AMD_shader_explicit_vertex_parameter"];
  let version = "None";
}
def BuiltIn_BaryCoordNoPerspCentroidAMD : Enumerant<BuiltIn, 4993> {
  let extensions = ["SPV_AMD_shader_explicit_vertex_parameter"];
  let version = "None";
}
def BuiltIn_BaryCoordNoPerspSampleAMD : Enumerant<BuiltIn, 4994> {
  let extensions = ["SPV_AMD_shader_explicit_vertex_parameter"];
  let version = "None";
}
def BuiltIn_BaryCoordSmoothAMD : Enumerant<BuiltIn, 4995> {
  let extensions = ["SPV_AMD_shader_explicit_vertex_parameter"];
  let version = "None";
}
def BuiltIn_BaryCoordSmoothCentroidAMD : Enumerant<BuiltIn, 4996> {
  let extensions = ["SPV_AMD_shader_explicit_vertex_parameter"];
  let version = "None";
}
def BuiltIn_BaryCoordSmoothSampleAMD : Enumerant<BuiltIn, 4997> {
  let extensions = ["SPV_AMD_shader_explicit_vertex_parameter"];
  let version = "None";
}
def BuiltIn_BaryCoordPullModelAMD : Enumerant<BuiltIn, 4998> {
  let extensions = ["SPV_AMD_shader_explicit_vertex_parameter"];
  let version = "None";
}
def BuiltIn_FragStencilRefEXT : Enumerant<BuiltIn, 5014> {
  let capabilities = [Capability_StencilExportEXT];
  let extensions = ["SPV_EXT_shader_stencil_export"];
  let version = "None";
}
def BuiltIn_RemainingRecursionLevelsAMDX : Enumerant<BuiltIn, 5021> {
  let capabilities = [Capability_ShaderEnqueueAMDX];
  let version = "None";
}
def BuiltIn_ShaderIndexAMDX : Enumerant<BuiltIn, 5073> {
  let capabilities = [Capability_ShaderEnqueueAMDX];
  let version = "None";
}
def BuiltIn_SamplerHeapEXT : Enumerant<BuiltIn, 5122> {
  let capabilities = [Capability_DescriptorHeapEXT];
  let version = "None";
}
def BuiltIn_ResourceHeapEXT : Enumerant<BuiltIn, 5123> {
  let capabilities = [Capability_DescriptorHeapEXT];
  let version = "None";
}
def BuiltIn_ViewportMaskNV : Enumerant<BuiltIn, 5253> {
  let capabilities = [Capability_ShaderViewportMaskNV, Capability_MeshShadingNV];
  let extensions = ["SPV_NV_viewport_array2", "SPV_NV_mesh_shader"];
  let version = "None";
}
def BuiltIn_SecondaryPositionNV : Enumerant<BuiltIn, 5257> {
  let capabilities = [Capability_ShaderStereoViewNV];
  let extensions = ["SPV_NV_stereo_view_rendering"];
  let version = "None";
}
def BuiltIn_SecondaryViewportMaskNV : Enumerant<BuiltIn, 5258> {
  let capabilities = [Capability_ShaderStereoViewNV];
  let extensions = ["SPV_NV_stereo_view_rendering"];
  let version = "None";
}
def BuiltIn_PositionPerViewNV : Enumerant<BuiltIn, 5261> {
  let capabilities = [Capability_PerViewAttributesNV, Capability_MeshShadingNV];
  let extensions = ["SPV_NVX_multiview_per_view_attributes", "SPV_NV_mesh_shader"];
  let version = "None";
}
def BuiltIn_ViewportMaskPerViewNV : Enumerant<BuiltIn, 5262> {
  let capabilities = [Capability_PerViewAttributesNV, Capability_MeshShadingNV];
  let extensions = ["SPV_NVX_multiview_per_view_attributes", "SPV_NV_mesh_shader"];
  let version = "None";
}
def BuiltIn_FullyCoveredEXT : Enumerant<BuiltIn, 5264> {
  let capabilities = [Capability_FragmentFullyCoveredEXT];
  let extensions = ["SPV_EXT_fragment_fully_covered"];
  let version = "None";
}
def BuiltIn_TaskCountNV : Enumerant<BuiltIn, 5274> {
  let capabilities = [Capability_MeshShadingNV];
  let extensions = ["SPV_NV_mesh_shader"];
  let version = "None";
}
def BuiltIn_PrimitiveCountNV : Enumerant<BuiltIn, 5275> {
  let capabilities = [Capability_MeshShadingNV];
  let extensions = ["SPV_NV_mesh_shader"];
  let version = "None";
}
def BuiltIn_PrimitiveIndicesNV : Enumerant<BuiltIn, 5276> {
  let capabilities = [Capability_MeshShadingNV];
  let extensions = ["SPV_NV_mesh_shader"];
  let version = "None";
}
def BuiltIn_ClipDistancePerViewNV : Enumerant<BuiltIn, 5277> {
  let capabilities = [Capability_MeshShadingNV];
  let extensions = ["SPV_NV_mesh_shader"];
  let version = "None";
}
def BuiltIn_CullDistancePerViewNV : Enumerant<BuiltIn, 5278> {
  let capabilities = [Capability_MeshShadingNV];
  let extensions = ["SPV_NV_mesh_shader"];
  let version = "None";
}
def BuiltIn_LayerPerViewNV : Enumerant<BuiltIn, 5279> {
  let capabilities = [Capability_MeshShadingNV];
  let extensions = ["SPV_NV_mesh_shader"];
  let version = "None";
}
def BuiltIn_MeshViewCountNV : Enumerant<BuiltIn, 5280> {
  let capabilities = [Capability_MeshShadingNV];
  let extensions = ["SPV_NV_mesh_shader"];
  let version = "None";
}
def BuiltIn_MeshViewIndicesNV : Enumerant<BuiltIn, 5281> {
  let capabilities = [Capability_MeshShadingNV];
  let extensions = ["SPV_NV_mesh_shader"];
  let version = "None";
}
def BuiltIn_BaryCoordKHR : Enumerant<BuiltIn, 5286> {
  let aliases = ["BaryCoordNV"];
  let capabilities = [Capability_FragmentBarycentricKHR];
  let extensions = ["SPV_NV_fragment_shader_barycentric", "SPV_KHR_fragment_shader_barycentric"];
  let version = "None";
}
defvar BuiltIn_BaryCoordNV = BuiltIn_BaryCoordKHR;
def BuiltIn_BaryCoordNoPerspKHR : Enumerant<BuiltIn, 5287> {
  let aliases = ["BaryCoordNoPerspNV"];
  let capabilities = [Capability_FragmentBarycentricKHR];
  let extensions = ["SPV_NV_fragment_shader_barycentric", "SPV_KHR_fragment_shader_barycentric"];
  let version = "None";
}
defvar BuiltIn_BaryCoordNoPerspNV = BuiltIn_BaryCoordNoPerspKHR;
def BuiltIn_FragSizeEXT : Enumerant<BuiltIn, 5292> {
  let aliases = ["FragmentSizeNV"];
  let capabilities = [Capability_FragmentDensityEXT];
  let extensions = ["SPV_EXT_fragment_invocation_density", "SPV_NV_shading_rate"];
  let version = "None";
}
defvar BuiltIn_FragmentSizeNV = BuiltIn_FragSizeEXT;
def BuiltIn_FragInvocationCountEXT : Enumerant<BuiltIn, 5293> {
  let aliases = ["InvocationsPerPixelNV"];
  let capabilities = [Capability_FragmentDensityEXT];
  let extensions = ["SPV_EXT_fragment_invocation_density", "SPV_NV_shading_rate"];
  let version = "None";
}
defvar BuiltIn_InvocationsPerPixelNV = BuiltIn_FragInvocationCountEXT;
def BuiltIn_PrimitivePointIndicesEXT : Enumerant<BuiltIn, 5294> {
  let capabilities = [Capability_MeshShadingEXT];
  let extensions = ["SPV_EXT_mesh_shader"];
  let version = "None";
}
def BuiltIn_PrimitiveLineIndicesEXT : Enumerant<BuiltIn, 5295> {
  let capabilities = [Capability_MeshShadingEXT];
  let extensions = ["SPV_EXT_mesh_shader"];
  let version = "None";
}
def BuiltIn_PrimitiveTriangleIndicesEXT : Enumerant<BuiltIn, 5296> {
  let capabilities = [Capability_MeshShadingEXT];
  let extensions = ["SPV_EXT_mesh_shader"];
  let version = "None";
}
def BuiltIn_CullPrimitiveEXT : Enumerant<BuiltIn, 5299> {
  let capabilities = [Capability_MeshShadingEXT];
  let extensions = ["SPV_EXT_mesh_shader"];
  let version = "None";
}
def BuiltIn_LaunchIdKHR : Enumerant<BuiltIn, 5319> {
  let aliases = ["LaunchIdNV"];
  let capabilities = [Capability_RayTracingNV, Capability_RayTracingKHR];
  let extensions = ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"];
  let version = "None";
}
defvar BuiltIn_LaunchIdNV = BuiltIn_LaunchIdKHR;
def BuiltIn_LaunchSizeKHR : Enumerant<BuiltIn, 5320> {
  let aliases = ["LaunchSizeNV"];
  let capabilities = [Capability_RayTracingNV, Capability_RayTracingKHR];
  let extensions = ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"];
  let version = "None";
}
defvar BuiltIn_LaunchSizeNV = BuiltIn_LaunchSizeKHR;
def BuiltIn_WorldRayOriginKHR : Enumerant<BuiltIn, 5321> {
  let aliases = ["WorldRayOriginNV"];
  let capabilities = [Capability_RayTracingNV, Capability_RayTracingKHR];
  let extensions = ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"];
  let version = "None";
}
defvar BuiltIn_WorldRayOriginNV = BuiltIn_WorldRayOriginKHR;
def BuiltIn_WorldRayDirectionKHR : Enumerant<BuiltIn, 5322> {
  let aliases = ["WorldRayDirectionNV"];
  let capabilities = [Capability_RayTracingNV, Capability_RayTracingKHR];
  let extensions = ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"];
  let version = "None";
}
defvar BuiltIn_WorldRayDirectionNV = BuiltIn_WorldRayDirectionKHR;
def BuiltIn_ObjectRayOriginKHR : Enumerant<BuiltIn, 5323> {
  let aliases = ["ObjectRayOriginNV"];
  let capabilities = [Capability_RayTracingNV, Capability_RayTracingKHR];
  let extensions = ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"];
  let version = "None";
}
defvar BuiltIn_ObjectRayOriginNV = BuiltIn_ObjectRayOriginKHR;
def BuiltIn_ObjectRayDirectionKHR : Enumerant<BuiltIn, 5324> {
  let aliases = ["ObjectRayDirectionNV"];
  let capabilities = [Capability_RayTracingNV, Capability_RayTracingKHR];
  let extensions = ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"];
  let version = "None";
}
defvar BuiltIn_ObjectRayDirectionNV = BuiltIn_ObjectRayDirectionKHR;
def BuiltIn_RayTminKHR : Enumerant<BuiltIn, 5325> {
  let aliases = ["RayTminNV"];
  let capabilities = [Capability_RayTracingNV, Capability_RayTracingKHR];
  let extensions = ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"];
  let version = "None";
}
defvar BuiltIn_RayTminNV = BuiltIn_RayTminKHR;
def BuiltIn_RayTmaxKHR : Enumerant<BuiltIn, 5326> {
  let aliases = ["RayTmaxNV"];
  let capabilities = [Capability_RayTracingNV, Capability_RayTracingKHR];
  let extensions = ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"];
  let version = "None";
}
defvar BuiltIn_RayTmaxNV = BuiltIn_RayTmaxKHR;
def BuiltIn_InstanceCustomIndexKHR : Enumerant<BuiltIn, 5327> {
  let aliases = ["InstanceCustomIndexNV"];
  let capabilities = [Capability_RayTracingNV, Capability_RayTracingKHR];
  let extensions = ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"];
  let version = "None";
}
defvar BuiltIn_InstanceCustomIndexNV = BuiltIn_InstanceCustomIndexKHR;
def BuiltIn_ObjectToWorldKHR : Enumerant<BuiltIn, 5330> {
  let aliases = ["ObjectToWorldNV"];
  let capabilities = [Capability_RayTracingNV, Capability_RayTracingKHR];
  let extensions = ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"];
  let version = "None";
}
defvar BuiltIn_ObjectToWorldNV = BuiltIn_ObjectToWorldKHR;
def BuiltIn_WorldToObjectKHR : Enumerant<BuiltIn, 5331> {
  let aliases = ["WorldToObjectNV"];
  let capabilities = [Capability_RayTracingNV, Capability_RayTracingKHR];
  let extensions = ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"];
  let version = "None";
}
defvar BuiltIn_WorldToObjectNV = BuiltIn_WorldToObjectKHR;
def BuiltIn_HitTNV : Enumerant<BuiltIn, 5332> {
  let capabilities = [Capability_RayTracingNV];
  let extensions = ["SPV_NV_ray_tracing"];
  let version = "None";
}
def BuiltIn_HitKindKHR : Enumerant<BuiltIn, 5333> {
  let aliases = ["HitKindNV"];
  let capabilities = [Capability_RayTracingNV, Capability_RayTracingKHR];
  let extensions = ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"];
  let version = "None";
}
defvar BuiltIn_HitKindNV = BuiltIn_HitKindKHR;
def BuiltIn_CurrentRayTimeNV : Enumerant<BuiltIn, 5334> {
  let capabilities = [Capability_RayTracingMotionBlurNV];
  let extensions = ["SPV_NV_ray_tracing_motion_blur"];
  let version = "None";
}
def BuiltIn_HitTriangleVertexPositionsKHR : Enumerant<BuiltIn, 5335> {
  let capabilities = [Capability_RayTracingPositionFetchKHR];
  let version = "None";
}
def BuiltIn_HitMicroTriangleVertexPositionsNV : Enumerant<BuiltIn, 5337> {
  let capabilities = [Capability_RayTracingDisplacementMicromapNV];
  let version = "None";
}
def BuiltIn_HitMicroTriangleVertexBarycentricsNV : Enumerant<BuiltIn, 5344> {
  let capabilities = [Capability_RayTracingDisplacementMicromapNV];
  let version = "None";
}
def BuiltIn_IncomingRayFlagsKHR : Enumerant<BuiltIn, 5351> {
  let aliases = ["IncomingRayFlagsNV"];
  let capabilities = [Capability_RayTracingNV, Capability_RayTracingKHR];
  let extensions = ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"];
  let version = "None";
}
defvar BuiltIn_IncomingRayFlagsNV = BuiltIn_IncomingRayFlagsKHR;
def BuiltIn_RayGeometryIndexKHR : Enumerant<BuiltIn, 5352> {
  let capabilities = [Capability_RayTracingKHR];
  let extensions = ["SPV_KHR_ray_tracing"];
  let version = "None";
}
def BuiltIn_HitIsSphereNV : Enumerant<BuiltIn, 5359> {
  let capabilities = [Capability_RayTracingSpheresGeometryNV];
  let extensions = ["SPV_NV_linear_swept_spheres"];
  let version = "None";
}
def BuiltIn_HitIsLSSNV : Enumerant<BuiltIn, 5360> {
  let capabilities = [Capability_RayTracingLinearSweptSpheresGeometryNV];
  let extensions = ["SPV_NV_linear_swept_spheres"];
  let version = "None";
}
def BuiltIn_HitSpherePositionNV : Enumerant<BuiltIn, 5361> {
  let capabilities = [Capability_RayTracingSpheresGeometryNV];
  let extensions = ["SPV_NV_linear_swept_spheres"];
  let version = "None";
}
def BuiltIn_WarpsPerSMNV : Enumerant<BuiltIn, 5374> {
  let capabilities = [Capability_ShaderSMBuiltinsNV];
  let extensions = ["SPV_NV_shader_sm_builtins"];
  let version = "None";
}
def BuiltIn_SMCountNV : Enumerant<BuiltIn, 5375> {
  let capabilities = [Capability_ShaderSMBuiltinsNV];
  let extensions = ["SPV_NV_shader_sm_builtins"];
  let version = "None";
}
def BuiltIn_WarpIDNV : Enumerant<BuiltIn, 5376> {
  let capabilities = [Capability_ShaderSMBuiltinsNV];
  let extensions = ["SPV_NV_shader_sm_builtins"];
  let version = "None";
}
def BuiltIn_SMIDNV : Enumerant<BuiltIn, 5377> {
  let capabilities = [Capability_ShaderSMBuiltinsNV];
  let extensions = ["SPV_NV_shader_sm_builtins"];
  let version = "None";
}
def BuiltIn_HitLSSPositionsNV : Enumerant<BuiltIn, 5396> {
  let capabilities = [Capability_RayTracingLinearSweptSpheresGeometryNV];
  let extensions = ["SPV_NV_linear_swept_spheres"];
  let version = "None";
}
def BuiltIn_HitKindFrontFacingMicroTriangleNV : Enumerant<BuiltIn, 5405> {
  let capabilities = [Capability_RayTracingDisplacementMicromapNV];
  let version = "None";
}
def BuiltIn_HitKindBackFacingMicroTriangleNV : Enumerant<BuiltIn, 5406> {
  let capabilities = [Capability_RayTracingDisplacementMicromapNV];
  let version = "None";
}
def BuiltIn_HitSphereRadiusNV : Enumerant<BuiltIn, 5420> {
  let capabilities = [Capability_RayTracingSpheresGeometryNV];
  let extensions = ["SPV_NV_linear_swept_spheres"];
  let version = "None";
}
def BuiltIn_HitLSSRadiiNV : Enumerant<BuiltIn, 5421> {
  let capabilities = [Capability_RayTracingLinearSweptSpheresGeometryNV];
  let extensions = ["SPV_NV_linear_swept_spheres"];
  let version = "None";
}
def BuiltIn_ClusterIDNV : Enumerant<BuiltIn, 5436> {
  let capabilities = [Capability_RayTracingClusterAccelerationStructureNV];
  let extensions = ["SPV_NV_cluster_acceleration_structure"];
  let version = "None";
}
def BuiltIn_CullMaskKHR : Enumerant<BuiltIn, 6021> {
  let capabilities = [Capability_RayCullMaskKHR];
  let extensions = ["SPV_KHR_ray_cull_mask"];
  let version = "None";
}

def Scope_CrossDevice : Enumerant<Scope, 0>;
def Scope_Device : Enumerant<Scope, 1>;
def Scope_Workgroup : Enumerant<Scope, 2>;
def Scope_Subgroup : Enumerant<Scope, 3>;
def Scope_Invocation : Enumerant<Scope, 4>;
def Scope_QueueFamily : Enumerant<Scope, 5> {
  let aliases = ["QueueFamilyKHR"];
  let capabilities = [Capability_VulkanMemoryModel];
  let version = "1.5";
}
defvar Scope_QueueFamilyKHR = Scope_QueueFamily;
def Scope_ShaderCallKHR : Enumerant<Scope, 6> {
  let capabilities = [Capability_RayTracingKHR];
  let version = "None";
}

def GroupOperation_Reduce : Enumerant<GroupOperation, 0> {
  let capabilities = [Capability_Kernel, Capability_GroupNonUniformArithmetic, Capability_GroupNonUniformBallot];
}
def GroupOperation_InclusiveScan : Enumerant<GroupOperation, 1> {
  let capabilities = [Capability_Kernel, Capability_GroupNonUniformArithmetic, Capability_GroupNonUniformBallot];
}
def GroupOperation_ExclusiveScan : Enumerant<GroupOperation, 2> {
  let capabilities = [Capability_Kernel, Capability_GroupNonUniformArithmetic, Capability_GroupNonUniformBallot];
}
def GroupOperation_ClusteredReduce : Enumerant<GroupOperation, 3> {
  let capabilities = [Capability_GroupNonUniformClustered];
  let version = "1.3";
}
def GroupOperation_PartitionedReduceEXT : Enumerant<GroupOperation, 6> {
  let aliases = ["PartitionedReduceNV"];
  let capabilities = [Capability_GroupNonUniformPartitionedEXT];
  let version = "None";
}
defvar GroupOperation_PartitionedReduceNV = GroupOperation_PartitionedReduceEXT;
def GroupOperation_PartitionedInclusiveScanEXT : Enumerant<GroupOperation, 7> {
  let aliases = ["PartitionedInclusiveScanNV"];
  let capabilities = [Capability_GroupNonUniformPartitionedEXT];
  let version = "None";
}
defvar GroupOperation_PartitionedInclusiveScanNV = GroupOperation_PartitionedInclusiveScanEXT;
def GroupOperation_PartitionedExclusiveScanEXT : Enumerant<GroupOperation, 8> {
  let aliases = ["PartitionedExclusiveScanNV"];
  let capabilities = [Capability_GroupNonUniformPartitionedEXT];
  let version = "None";
}
defvar GroupOperation_PartitionedExclusiveScanNV = GroupOperation_PartitionedExclusiveScanEXT;

def KernelEnqueueFlags_NoWait : Enumerant<KernelEnqueueFlags, 0> {
  let capabilities = [Capability_Kernel];
}
def KernelEnqueueFlags_WaitKernel : Enumerant<KernelEnqueueFlags, 1> {
  let capabilities = [Capability_Kernel];
}
def KernelEnqueueFlags_WaitWorkGroup : Enumerant<KernelEnqueueFlags, 2> {
  let capabilities = [Capability_Kernel];
}

def RayQueryIntersection_RayQueryCandidateIntersectionKHR : Enumerant<RayQueryIntersection, 0> {
  let capabilities = [Capability_RayQueryKHR];
  let version = "None";
}
def RayQueryIntersection_RayQueryCommittedIntersectionKHR : Enumerant<RayQueryIntersection, 1> {
  let capabilities = [Capability_RayQueryKHR];
  let version = "None";
}

def RayQueryCommittedIntersectionType_RayQueryCommittedIntersectionNoneKHR : Enumerant<RayQueryCommittedIntersectionType, 0> {
  let capabilities = [Capability_RayQueryKHR];
  let version = "None";
}
def RayQueryCommittedIntersectionType_RayQueryCommittedIntersectionTriangleKHR : Enumerant<RayQueryCommittedIntersectionType, 1> {
  let capabilities = [Capability_RayQueryKHR];
  let version = "None";
}
def RayQueryCommittedIntersectionType_RayQueryCommittedIntersectionGeneratedKHR : Enumerant<RayQueryCommittedIntersectionType, 2> {
  let capabilities = [Capability_RayQueryKHR];
  let version = "None";
}

def RayQueryCandidateIntersectionType_RayQueryCandidateIntersectionTriangleKHR : Enumerant<RayQueryCandidateIntersectionType, 0> {
  let capabilities = [Capability_RayQueryKHR];
  let version = "None";
}
def RayQueryCandidateIntersectionType_RayQueryCandidateIntersectionAABBKHR : Enumerant<RayQueryCandidateIntersectionType, 1> {
  let capabilities = [Capability_RayQueryKHR];
  let version = "None";
}

def PackedVectorFormat_PackedVectorFormat4x8Bit : Enumerant<PackedVectorFormat, 0> {
  let aliases = ["PackedVectorFormat4x8BitKHR"];
  let extensions = ["SPV_KHR_integer_dot_product"];
  let version = "1.6";
}
defvar PackedVectorFormat_PackedVectorFormat4x8BitKHR = PackedVectorFormat_PackedVectorFormat4x8Bit;

def CooperativeMatrixOperands_NoneKHR : Enumerant<CooperativeMatrixOperands, 0x0> {
  let version = "None";
}
def CooperativeMatrixOperands_MatrixASignedComponentsKHR : Enumerant<CooperativeMatrixOperands, 0x1> {
  let version = "None";
}
def CooperativeMatrixOperands_MatrixBSignedComponentsKHR : Enumerant<CooperativeMatrixOperands, 0x2> {
  let version = "None";
}
def CooperativeMatrixOperands_MatrixCSignedComponentsKHR : Enumerant<CooperativeMatrixOperands, 0x4> {
  let version = "None";
}
def CooperativeMatrixOperands_MatrixResultSignedComponentsKHR : Enumerant<CooperativeMatrixOperands, 0x8> {
  let version = "None";
}
def CooperativeMatrixOperands_SaturatingAccumulationKHR : Enumerant<CooperativeMatrixOperands, 0x10> {
  let version = "None";
}

def CooperativeMatrixLayout_RowMajorKHR : Enumerant<CooperativeMatrixLayout, 0> {
  let version = "None";
}
def CooperativeMatrixLayout_ColumnMajorKHR : Enumerant<CooperativeMatrixLayout, 1> {
  let version = "None";
}
def CooperativeMatrixLayout_RowBlockedInterleavedARM : Enumerant<CooperativeMatrixLayout, 4202> {
  let capabilities = [Capability_CooperativeMatrixLayoutsARM];
  let version = "None";
}
def CooperativeMatrixLayout_ColumnBlockedInterleavedARM : Enumerant<CooperativeMatrixLayout, 4203> {
  let capabilities = [Capability_CooperativeMatrixLayoutsARM];
  let version = "None";
}

def CooperativeMatrixUse_MatrixAKHR : Enumerant<CooperativeMatrixUse, 0> {
  let version = "None";
}
def CooperativeMatrixUse_MatrixBKHR : Enumerant<CooperativeMatrixUse, 1> {
  let version = "None";
}
def CooperativeMatrixUse_MatrixAccumulatorKHR : Enumerant<CooperativeMatrixUse, 2> {
  let version = "None";
}

def CooperativeMatrixReduce_Row : Enumerant<CooperativeMatrixReduce, 0x1> {
  let version = "None";
}
def CooperativeMatrixReduce_Column : Enumerant<CooperativeMatrixReduce, 0x2> {
  let version = "None";
}
def CooperativeMatrixReduce_2x2 : Enumerant<CooperativeMatrixReduce, 0x4> {
  let version = "None";
}

def TensorClampMode_Undefined : Enumerant<TensorClampMode, 0> {
  let version = "None";
}
def TensorClampMode_Constant : Enumerant<TensorClampMode, 1> {
  let version = "None";
}
def TensorClampMode_ClampToEdge : Enumerant<TensorClampMode, 2> {
  let version = "None";
}
def TensorClampMode_Repeat : Enumerant<TensorClampMode, 3> {
  let version = "None";
}
def TensorClampMode_RepeatMirrored : Enumerant<TensorClampMode, 4> {
  let version = "None";
}

def TensorAddressingOperands_None : Enumerant<TensorAddressingOperands, 0x0> {
  let version = "None";
}
def TensorAddressingOperands_TensorView : Enumerant<TensorAddressingOperands, 0x1, (ins IdRef)> {
  let capabilities = [Capability_CooperativeMatrixTensorAddressingNV];
  let version = "None";
}
def TensorAddressingOperands_DecodeFunc : Enumerant<TensorAddressingOperands, 0x2, (ins IdRef)> {
  let capabilities = [Capability_CooperativeMatrixBlockLoadsNV];
  let version = "None";
}
def TensorAddressingOperands_DecodeVectorFunc : Enumerant<TensorAddressingOperands, 0x4, (ins IdRef)> {
  let capabilities = [Capability_CooperativeMatrixDecodeVectorNV];
  let version = "None";
}

def InitializationModeQualifier_InitOnDeviceReprogramALTERA : Enumerant<InitializationModeQualifier, 0> {
  let aliases = ["InitOnDeviceReprogramINTEL"];
  let capabilities = [Capability_GlobalVariableFPGADecorationsALTERA];
  let version = "None";
}
defvar InitializationModeQualifier_InitOnDeviceReprogramINTEL = InitializationModeQualifier_InitOnDeviceReprogramALTERA;
def InitializationModeQualifier_InitOnDeviceResetALTERA : Enumerant<InitializationModeQualifier, 1> {
  let aliases = ["InitOnDeviceResetINTEL"];
  let capabilities = [Capability_GlobalVariableFPGADecorationsALTERA];
  let version = "None";
}
defvar InitializationModeQualifier_InitOnDeviceResetINTEL = InitializationModeQualifier_InitOnDeviceResetALTERA;

def LoadCacheControl_UncachedINTEL : Enumerant<LoadCacheControl, 0> {
  let capabilities = [Capability_CacheControlsINTEL];
  let version = "None";
}
def LoadCacheControl_CachedINTEL : Enumerant<LoadCacheControl, 1> {
  let capabilities = [Capability_CacheControlsINTEL];
  let version = "None";
}
def LoadCacheControl_StreamingINTEL : Enumerant<LoadCacheControl, 2> {
  let capabilities = [Capability_CacheControlsINTEL];
  let version = "None";
}
def LoadCacheControl_InvalidateAfterReadINTEL : Enumerant<LoadCacheControl, 3> {
  let capabilities = [Capability_CacheControlsINTEL];
  let version = "None";
}
def LoadCacheControl_ConstCachedINTEL : Enumerant<LoadCacheControl, 4> {
  let capabilities = [Capability_CacheControlsINTEL];
  let version = "None";
}

def StoreCacheControl_UncachedINTEL : Enumerant<StoreCacheControl, 0> {
  let capabilities = [Capability_CacheControlsINTEL];
  let version = "None";
}
def StoreCacheControl_WriteThroughINTEL : Enumerant<StoreCacheControl, 1> {
  let capabilities = [Capability_CacheControlsINTEL];
  let version = "None";
}
def StoreCacheControl_WriteBackINTEL : Enumerant<StoreCacheControl, 2> {
  let capabilities = [Capability_CacheControlsINTEL];
  let version = "None";
}
def StoreCacheControl_StreamingINTEL : Enumerant<StoreCacheControl, 3> {
  let capabilities = [Capability_CacheControlsINTEL];
  let version = "None";
}

def NamedMaximumNumberOfRegisters_AutoINTEL : Enumerant<NamedMaximumNumberOfRegisters, 0> {
  let capabilities = [Capability_RegisterLimitsINTEL];
  let version = "None";
}

def MatrixMultiplyAccumulateOperands_None : Enumerant<MatrixMultiplyAccumulateOperands, 0x0> {
  let version = "None";
}
def MatrixMultiplyAccumulateOperands_MatrixASignedComponentsINTEL : Enumerant<MatrixMultiplyAccumulateOperands, 0x1> {
  let version = "None";
}
def MatrixMultiplyAccumulateOperands_MatrixBSignedComponentsINTEL : Enumerant<MatrixMultiplyAccumulateOperands, 0x2> {
  let version = "None";
}
def MatrixMultiplyAccumulateOperands_MatrixCBFloat16INTEL : Enumerant<MatrixMultiplyAccumulateOperands, 0x4> {
  let version = "None";
}
def MatrixMultiplyAccumulateOperands_MatrixResultBFloat16INTEL : Enumerant<MatrixMultiplyAccumulateOperands, 0x8> {
  let version = "None";
}
def MatrixMultiplyAccumulateOperands_MatrixAPackedInt8INTEL : Enumerant<MatrixMultiplyAccumulateOperands, 0x10> {
  let version = "None";
}
def MatrixMultiplyAccumulateOperands_MatrixBPackedInt8INTEL : Enumerant<MatrixMultiplyAccumulateOperands, 0x20> {
  let version = "None";
}
def MatrixMultiplyAccumulateOperands_MatrixAPackedInt4INTEL : Enumerant<MatrixMultiplyAccumulateOperands, 0x40> {
  let version = "None";
}
def MatrixMultiplyAccumulateOperands_MatrixBPackedInt4INTEL : Enumerant<MatrixMultiplyAccumulateOperands, 0x80> {
  let version = "None";
}
def MatrixMultiplyAccumulateOperands_MatrixATF32INTEL : Enumerant<MatrixMultiplyAccumulateOperands, 0x100> {
  let version = "None";
}
def MatrixMultiplyAccumulateOperands_MatrixBTF32INTEL : Enumerant<MatrixMultiplyAccumulateOperands, 0x200> {
  let version = "None";
}
def MatrixMultiplyAccumulateOperands_MatrixAPackedFloat16INTEL : Enumerant<MatrixMultiplyAccumulateOperands, 0x400> {
  let version = "None";
}
def MatrixMultiplyAccumulateOperands_MatrixBPackedFloat16INTEL : Enumerant<MatrixMultiplyAccumulateOperands, 0x800> {
  let version = "None";
}
def MatrixMultiplyAccumulateOperands_MatrixAPackedBFloat16INTEL : Enumerant<MatrixMultiplyAccumulateOperands, 0x1000> {
  let version = "None";
}
def MatrixMultiplyAccumulateOperands_MatrixBPackedBFloat16INTEL : Enumerant<MatrixMultiplyAccumulateOperands, 0x2000> {
  let version = "None";
}

def FPEncoding_BFloat16KHR : Enumerant<FPEncoding, 0> {
  let capabilities = [Capability_BFloat16TypeKHR];
  let version = "None";
}
def FPEncoding_Float8E4M3EXT : Enumerant<FPEncoding, 4214> {
  let capabilities = [Capability_Float8EXT];
  let version = "None";
}
def FPEncoding_Float8E5M2EXT : Enumerant<FPEncoding, 4215> {
  let capabilities = [Capability_Float8EXT];
  let version = "None";
}
def FPEncoding_Float6E2M3EXT : Enumerant<FPEncoding, 4223> {
  let capabilities = [Capability_Float6EXT];
  let version = "None";
}
def FPEncoding_Float6E3M2EXT : Enumerant<FPEncoding, 4224> {
  let capabilities = [Capability_Float6EXT];
  let version = "None";
}
def FPEncoding_Float4E2M1EXT : Enumerant<FPEncoding, 4225> {
  let capabilities = [Capability_Float4EXT];
  let version = "None";
}
def FPEncoding_Float8UnsignedE8M0EXT : Enumerant<FPEncoding, 4226> {
  let capabilities = [Capability_Float8UnsignedE8M0EXT];
  let version = "None";
}
def FPEncoding_MXInt8EXT : Enumerant<FPEncoding, 4227> {
  let capabilities = [Capability_MXInt8EXT];
  let version = "None";
}

def CooperativeVectorMatrixLayout_RowMajorNV : Enumerant<CooperativeVectorMatrixLayout, 0> {
  let version = "None";
}
def CooperativeVectorMatrixLayout_ColumnMajorNV : Enumerant<CooperativeVectorMatrixLayout, 1> {
  let version = "None";
}
def CooperativeVectorMatrixLayout_InferencingOptimalNV : Enumerant<CooperativeVectorMatrixLayout, 2> {
  let version = "None";
}
def CooperativeVectorMatrixLayout_TrainingOptimalNV : Enumerant<CooperativeVectorMatrixLayout, 3> {
  let version = "None";
}

def ComponentType_Float16NV : Enumerant<ComponentType, 0> {
  let version = "None";
}
def ComponentType_Float32NV : Enumerant<ComponentType, 1> {
  let version = "None";
}
def ComponentType_Float64NV : Enumerant<ComponentType, 2> {
  let version = "None";
}
def ComponentType_SignedInt8NV : Enumerant<ComponentType, 3> {
  let version = "None";
}
def ComponentType_SignedInt16NV : Enumerant<ComponentType, 4> {
  let version = "None";
}
def ComponentType_SignedInt32NV : Enumerant<ComponentType, 5> {
  let version = "None";
}
def ComponentType_SignedInt64NV : Enumerant<ComponentType, 6> {
  let version = "None";
}
def ComponentType_UnsignedInt8NV : Enumerant<ComponentType, 7> {
  let version = "None";
}
def ComponentType_UnsignedInt16NV : Enumerant<ComponentType, 8> {
  let version = "None";
}
def ComponentType_UnsignedInt32NV : Enumerant<ComponentType, 9> {
  let version = "None";
}
def ComponentType_UnsignedInt64NV : Enumerant<ComponentType, 10> {
  let version = "None";
}
def ComponentType_SignedInt8PackedNV : Enumerant<ComponentType, 1000491000> {
  let version = "None";
}
def ComponentType_UnsignedInt8PackedNV : Enumerant<ComponentType, 1000491001> {
  let version = "None";
}
def ComponentType_FloatE4M3NV : Enumerant<ComponentType, 1000491002> {
  let version = "None";
}
def ComponentType_FloatE5M2NV : Enumerant<ComponentType, 1000491003> {
  let version = "None";
}

def GatherModes_Gather4x1QCOM : Enumerant<GatherModes, 0> {
  let version = "None";
}
def GatherModes_GatherDQCOM : Enumerant<GatherModes, 1> {
  let version = "None";
}
def GatherModes_GatherH2QCOM : Enumerant<GatherModes, 2> {
  let version = "None";
}
def GatherModes_GatherV2QCOM : Enumerant<GatherModes, 3> {
  let version = "None";
}

def TensorOperands_NoneARM : Enumerant<TensorOperands, 0x0> {
  let capabilities = [Capability_TensorsARM];
  let version = "None";
}
def TensorOperands_NontemporalARM : Enumerant<TensorOperands, 0x1> {
  let capabilities = [Capability_TensorsARM];
  let version = "None";
}
def TensorOperands_OutOfBoundsValueARM : Enumerant<TensorOperands, 0x2, (ins IdRef)> {
  let capabilities = [Capability_TensorsARM];
  let version = "None";
}
def TensorOperands_MakeElementAvailableARM : Enumerant<TensorOperands, 0x4, (ins IdRef)> {
  let capabilities = [Capability_TensorsARM];
  let version = "None";
}
def TensorOperands_MakeElementVisibleARM : Enumerant<TensorOperands, 0x8, (ins IdRef)> {
  let capabilities = [Capability_TensorsARM];
  let version = "None";
}
def TensorOperands_NonPrivateElementARM : Enumerant<TensorOperands, 0x10> {
  let capabilities = [Capability_TensorsARM];
  let version = "None";
}

def OpNop : Inst<0, NoResult>;
def OpUndef : Inst<1, IdResultType>;
def OpSourceContinued : Inst<2, NoResult, (ins LiteralString:$Continued_Source)>;
def OpSource : Inst<3, NoResult, (ins SourceLanguage, LiteralInteger:$Version, Optional<IdRef>:$File, Optional<LiteralString>:$Source)>;
def OpSourceExtension : Inst<4, NoResult, (ins LiteralString:$Extension)>;
def OpName : Inst<5, NoResult, (ins IdRef:$Target, LiteralString:$Name)>;
def OpMemberName : Inst<6, NoResult, (ins IdRef:$Type, LiteralInteger:$Member, LiteralString:$Name)>;
def OpString : Inst<7, IdResult, (ins LiteralString:$String)>;
def OpLine : Inst<8, NoResult, (ins IdRef:$File, LiteralInteger:$Line, LiteralInteger:$Column)>;
def OpExtension : Inst<10, NoResult, (ins LiteralString:$Name)>;
def OpExtInstImport : Inst<11, IdResult, (ins LiteralString:$Name)>;
def OpExtInst : Inst<12, IdResultType, (ins IdRef:$Set, LiteralExtInstInteger:$Instruction, Repeated<IdRef>:$Operand_1)>;
def OpMemoryModel : Inst<14, NoResult, (ins AddressingModel, MemoryModel)>;
def OpEntryPoint : Inst<15, NoResult, (ins ExecutionModel, IdRef:$Entry_Point, LiteralString:$Name, Repeated<IdRef>:$Interface)>;
def OpExecutionMode : Inst<16, NoResult, (ins IdRef:$Entry_Point, ExecutionMode:$Mode)>;
def OpCapability : Inst<17, NoResult, (ins Capability:$Capability)>;
def OpTypeVoid : Inst<19, IdResult> {
  let declaresType = true;
}
def OpTypeBool : Inst<20, IdResult> {
  let declaresType = true;
}
def OpTypeInt : Inst<21, IdResult, (ins LiteralInteger:$Width, LiteralInteger:$Signedness)> {
  let declaresType = true;
}
def OpTypeFloat : Inst<22, IdResult, (ins LiteralInteger:$Width, Optional<FPEncoding>:$Floating_Point_Encoding)> {
  let declaresType = true;
}
def OpTypeVector : Inst<23, IdResult, (ins IdRef:$Component_Type, LiteralInteger:$Component_Count)> {
  let declaresType = true;
}
def OpTypeMatrix : Inst<24, IdResult, (ins IdRef:$Column_Type, LiteralInteger:$Column_Count)> {
  let declaresType = true;
  let capabilities = [Capability_Matrix];
}
def OpTypeImage : Inst<25, IdResult, (ins IdRef:$Sampled_Type, Dim, LiteralInteger:$Depth, LiteralInteger:$Arrayed, LiteralInteger:$MS, LiteralInteger:$Sampled, ImageFormat, Optional<AccessQualifier>)> {
  let declaresType = true;
}
def OpTypeSampler : Inst<26, IdResult> {
  let declaresType = true;
}
def OpTypeSampledImage : Inst<27, IdResult, (ins IdRef:$Image_Type)> {
  let declaresType = true;
}
def OpTypeArray : Inst<28, IdResult, (ins IdRef:$Element_Type, IdRef:$Length)> {
  let declaresType = true;
}
def OpTypeRuntimeArray : Inst<29, IdResult, (ins IdRef:$Element_Type)> {
  let declaresType = true;
  let capabilities = [Capability_Shader];
}
def OpTypeStruct : Inst<30, IdResult, (ins Repeated<IdRef>:$Member_0_type)> {
  let declaresType = true;
}
def OpTypeOpaque : Inst<31, IdResult, (ins LiteralString:$The_name_of_the_opaque_type)> {
  let declaresType = true;
  let capabilities = [Capability_Kernel];
}
def OpTypePointer : Inst<32, IdResult, (ins StorageClass, IdRef:$Type)> {
  let declaresType = true;
}
def OpTypeFunction : Inst<33, IdResult, (ins IdRef:$Return_Type, Repeated<IdRef>:$Parameter_0_Type)> {
  let declaresType = true;
}
def OpTypeEvent : Inst<34, IdResult> {
  let declaresType = true;
  let capabilities = [Capability_Kernel];
}
def OpTypeDeviceEvent : Inst<35, IdResult> {
  let declaresType = true;
  let capabilities = [Capability_DeviceEnqueue];
}
def OpTypeReserveId : Inst<36, IdResult> {
  let declaresType = true;
  let capabilities = [Capability_Pipes];
}
def OpTypeQueue : Inst<37, IdResult> {
  let declaresType = true;
  let capabilities = [Capability_DeviceEnqueue];
}
def OpTypePipe : Inst<38, IdResult, (ins AccessQualifier:$Qualifier)> {
  let declaresType = true;
  let capabilities = [Capability_Pipes];
}
def OpTypeForwardPointer : Inst<39, NoResult, (ins IdRef:$Pointer_Type, StorageClass)> {
  let capabilities = [Capability_Addresses, Capability_PhysicalStorageBufferAddresses];
}
def OpConstantTrue : Inst<41, IdResultType>;
def OpConstantFalse : Inst<42, IdResultType>;
def OpConstant : Inst<43, IdResultType, (ins LiteralContextDependentNumber:$Value)>;
def OpConstantComposite : Inst<44, IdResultType, (ins Repeated<IdRef>:$Constituents)>;
def OpConstantSampler : Inst<45, IdResultType, (ins SamplerAddressingMode, LiteralInteger:$Param, SamplerFilterMode)> {
  let capabilities = [Capability_LiteralSampler];
}
def OpConstantNull : Inst<46, IdResultType>;
def OpSpecConstantTrue : Inst<48, IdResultType>;
def OpSpecConstantFalse : Inst<49, IdResultType>;
def OpSpecConstant : Inst<50, IdResultType, (ins LiteralContextDependentNumber:$Value)>;
def OpSpecConstantComposite : Inst<51, IdResultType, (ins Repeated<IdRef>:$Constituents)>;
def OpSpecConstantOp : Inst<52, IdResultType, (ins LiteralSpecConstantOpInteger:$Opcode)>;
def OpFunction : Inst<54, IdResultType, (ins FunctionControl, IdRef:$Function_Type)>;
def OpFunctionParameter : Inst<55, IdResultType>;
def OpFunctionEnd : Inst<56, NoResult>;
def OpFunctionCall : Inst<57, IdResultType, (ins IdRef:$Function, Repeated<IdRef>:$Argument_0)>;
def OpVariable : Inst<59, IdResultType, (ins StorageClass, Optional<IdRef>:$Initializer)>;
def OpImageTexelPointer : Inst<60, IdResultType, (ins IdRef:$Image, IdRef:$Coordinate, IdRef:$Sample)>;
def OpLoad : Inst<61, IdResultType, (ins IdRef:$Pointer, Optional<MemoryAccess>)>;
def OpStore : Inst<62, NoResult, (ins IdRef:$Pointer, IdRef:$Object, Optional<MemoryAccess>)>;
def OpCopyMemory : Inst<63, NoResult, (ins IdRef:$Target, IdRef:$Source, Optional<MemoryAccess>, Optional<MemoryAccess>)>;
def OpCopyMemorySized : Inst<64, NoResult, (ins IdRef:$Target, IdRef:$Source, IdRef:$Size, Optional<MemoryAccess>, Optional<MemoryAccess>)> {
  let capabilities = [Capability_Addresses, Capability_UntypedPointersKHR];
}
def OpAccessChain : Inst<65, IdResultType, (ins IdRef:$Base, Repeated<IdRef>:$Indexes)>;
def OpInBoundsAccessChain : Inst<66, IdResultType, (ins IdRef:$Base, Repeated<IdRef>:$Indexes)>;
def OpPtrAccessChain : Inst<67, IdResultType, (ins IdRef:$Base, IdRef:$Element, Repeated<IdRef>:$Indexes)> {
  let capabilities = [Capability_Addresses, Capability_VariablePointers, Capability_VariablePointersStorageBuffer, Capability_PhysicalStorageBufferAddresses];
}
def OpArrayLength : Inst<68, IdResultType, (ins IdRef:$Structure, LiteralInteger:$Array_member)> {
  let capabilities = [Capability_Shader];
}
def OpGenericPtrMemSemantics : Inst<69, IdResultType, (ins IdRef:$Pointer)> {
  let capabilities = [Capability_Kernel];
}
def OpInBoundsPtrAccessChain : Inst<70, IdResultType, (ins IdRef:$Base, IdRef:$Element, Repeated<IdRef>:$Indexes)> {
  let capabilities = [Capability_Addresses];
}
def OpDecorate : Inst<71, NoResult, (ins IdRef:$Target, Decoration)>;
def OpMemberDecorate : Inst<72, NoResult, (ins IdRef:$Structure_Type, LiteralInteger:$Member, Decoration)>;
def OpDecorationGroup : Inst<73, IdResult>;
def OpGroupDecorate : Inst<74, NoResult, (ins IdRef:$Decoration_Group, Repeated<IdRef>:$Targets)>;
def OpGroupMemberDecorate : Inst<75, NoResult, (ins IdRef:$Decoration_Group, Repeated<PairIdRefLiteralInteger>:$Targets)>;
def OpVectorExtractDynamic : Inst<77, IdResultType, (ins IdRef:$Vector, IdRef:$Index)>;
def OpVectorInsertDynamic : Inst<78, IdResultType, (ins IdRef:$Vector, IdRef:$Component, IdRef:$Index)>;
def OpVectorShuffle : Inst<79, IdResultType, (ins IdRef:$Vector_1, IdRef:$Vector_2, Repeated<LiteralInteger>:$Components)>;
def OpCompositeConstruct : Inst<80, IdResultType, (ins Repeated<IdRef>:$Constituents)>;
def OpCompositeExtract : Inst<81, IdResultType, (ins IdRef:$Composite, Repeated<LiteralInteger>:$Indexes)>;
def OpCompositeInsert : Inst<82, IdResultType, (ins IdRef:$Object, IdRef:$Composite, Repeated<LiteralInteger>:$Indexes)>;
def OpCopyObject : Inst<83, IdResultType, (ins IdRef:$Operand)>;
def OpTranspose : Inst<84, IdResultType, (ins IdRef:$Matrix)> {
  let capabilities = [Capability_Matrix];
}
def OpSampledImage : Inst<86, IdResultType, (ins IdRef:$Image, IdRef:$Sampler)>;
def OpImageSampleImplicitLod : Inst<87, IdResultType, (ins IdRef:$Sampled_Image, IdRef:$Coordinate, Optional<ImageOperands>)> {
  let capabilities = [Capability_Shader];
}
def OpImageSampleExplicitLod : Inst<88, IdResultType, (ins IdRef:$Sampled_Image, IdRef:$Coordinate, ImageOperands)>;
def OpImageSampleDrefImplicitLod : Inst<89, IdResultType, (ins IdRef:$Sampled_Image, IdRef:$Coordinate, IdRef:$Dref, Optional<ImageOperands>)> {
  let capabilities = [Capability_Shader];
}
def OpImageSampleDrefExplicitLod : Inst<90, IdResultType, (ins IdRef:$Sampled_Image, IdRef:$Coordinate, IdRef:$Dref, ImageOperands)> {
  let capabilities = [Capability_Shader];
}
def OpImageSampleProjImplicitLod : Inst<91, IdResultType, (ins IdRef:$Sampled_Image, IdRef:$Coordinate, Optional<ImageOperands>)> {
  let capabilities = [Capability_Shader];
}
def OpImageSampleProjExplicitLod : Inst<92, IdResultType, (ins IdRef:$Sampled_Image, IdRef:$Coordinate, ImageOperands)> {
  let capabilities = [Capability_Shader];
}
def OpImageSampleProjDrefImplicitLod : Inst<93, IdResultType, (ins IdRef:$Sampled_Image, IdRef:$Coordinate, IdRef:$Dref, Optional<ImageOperands>)> {
  let capabilities = [Capability_Shader];
}
def OpImageSampleProjDrefExplicitLod : Inst<94, IdResultType, (ins IdRef:$Sampled_Image, IdRef:$Coordinate, IdRef:$Dref, ImageOperands)> {
  let capabilities = [Capability_Shader];
}
def OpImageFetch : Inst<95, IdResultType, (ins IdRef:$Image, IdRef:$Coordinate, Optional<ImageOperands>)>;
def OpImageGather : Inst<96, IdResultType, (ins IdRef:$Sampled_Image, IdRef:$Coordinate, IdRef:$Component, Optional<ImageOperands>)> {
  let capabilities = [Capability_Shader];
}
def OpImageDrefGather : Inst<97, IdResultType, (ins IdRef:$Sampled_Image, IdRef:$Coordinate, IdRef:$Dref, Optional<ImageOperands>)> {
  let capabilities = [Capability_Shader];
}
def OpImageRead : Inst<98, IdResultType, (ins IdRef:$Image, IdRef:$Coordinate, Optional<ImageOperands>)>;
def OpImageWrite : Inst<99, NoResult, (ins IdRef:$Image, IdRef:$Coordinate, IdRef:$Texel, Optional<ImageOperands>)>;
def OpImage : Inst<100, IdResultType, (ins IdRef:$Sampled_Image)>;
def OpImageQueryFormat : Inst<101, IdResultType, (ins IdRef:$Image)> {
  let capabilities = [Capability_Kernel];
}
def OpImageQueryOrder : Inst<102, IdResultType, (ins IdRef:$Image)> {
  let capabilities = [Capability_Kernel];
}
def OpImageQuerySizeLod : Inst<103, IdResultType, (ins IdRef:$Image, IdRef:$Level_of_Detail)> {
  let capabilities = [Capability_Kernel, Capability_ImageQuery];
}
def OpImageQuerySize : Inst<104, IdResultType, (ins IdRef:$Image)> {
  let capabilities = [Capability_Kernel, Capability_ImageQuery];
}
def OpImageQueryLod : Inst<105, IdResultType, (ins IdRef:$Sampled_Image, IdRef:$Coordinate)> {
  let capabilities = [Capability_ImageQuery];
}
def OpImageQueryLevels : Inst<106, IdResultType, (ins IdRef:$Image)> {
  let capabilities = [Capability_Kernel, Capability_ImageQuery];
}
def OpImageQuerySamples : Inst<107, IdResultType, (ins IdRef:$Image)> {
  let capabilities = [Capability_Kernel, Capability_ImageQuery];
}
def OpConvertFToU : Inst<109, IdResultType, (ins IdRef:$Float_Value)>;
def OpConvertFToS : Inst<110, IdResultType, (ins IdRef:$Float_Value)>;
def OpConvertSToF : Inst<111, IdResultType, (ins IdRef:$Signed_Value)>;
def OpConvertUToF : Inst<112, IdResultType, (ins IdRef:$Unsigned_Value)>;
def OpUConvert : Inst<113, IdResultType, (ins IdRef:$Unsigned_Value)>;
def OpSConvert : Inst<114, IdResultType, (ins IdRef:$Signed_Value)>;
def OpFConvert : Inst<115, IdResultType, (ins IdRef:$Float_Value)>;
def OpQuantizeToF16 : Inst<116, IdResultType, (ins IdRef:$Value)> {
  let capabilities = [Capability_Shader];
}
def OpConvertPtrToU : Inst<117, IdResultType, (ins IdRef:$Pointer)> {
  let capabilities = [Capability_Addresses, Capability_PhysicalStorageBufferAddresses];
}
def OpSatConvertSToU : Inst<118, IdResultType, (ins IdRef:$Signed_Value)> {
  let capabilities = [Capability_Kernel];
}
def OpSatConvertUToS : Inst<119, IdResultType, (ins IdRef:$Unsigned_Value)> {
  let capabilities = [Capability_Kernel];
}
def OpConvertUToPtr : Inst<120, IdResultType, (ins IdRef:$Integer_Value)> {
  let capabilities = [Capability_Addresses, Capability_PhysicalStorageBufferAddresses];
}
def OpPtrCastToGeneric : Inst<121, IdResultType, (ins IdRef:$Pointer)> {
  let capabilities = [Capability_Kernel];
}
def OpGenericCastToPtr : Inst<122, IdResultType, (ins IdRef:$Pointer)> {
  let capabilities = [Capability_Kernel];
}
def OpGenericCastToPtrExplicit : Inst<123, IdResultType, (ins IdRef:$Pointer, StorageClass:$Storage)> {
  let capabilities = [Capability_Kernel];
}
def OpBitcast : Inst<124, IdResultType, (ins IdRef:$Operand)>;
def OpSNegate : Inst<126, IdResultType, (ins IdRef:$Operand)>;
def OpFNegate : Inst<127, IdResultType, (ins IdRef:$Operand)>;
def OpIAdd : Inst<128, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpFAdd : Inst<129, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpISub : Inst<130, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpFSub : Inst<131, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpIMul : Inst<132, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpFMul : Inst<133, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpUDiv : Inst<134, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpSDiv : Inst<135, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpFDiv : Inst<136, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpUMod : Inst<137, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpSRem : Inst<138, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpSMod : Inst<139, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpFRem : Inst<140, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpFMod : Inst<141, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpVectorTimesScalar : Inst<142, IdResultType, (ins IdRef:$Vector, IdRef:$Scalar)>;
def OpMatrixTimesScalar : Inst<143, IdResultType, (ins IdRef:$Matrix, IdRef:$Scalar)> {
  let capabilities = [Capability_Matrix];
}
def OpVectorTimesMatrix : Inst<144, IdResultType, (ins IdRef:$Vector, IdRef:$Matrix)> {
  let capabilities = [Capability_Matrix];
}
def OpMatrixTimesVector : Inst<145, IdResultType, (ins IdRef:$Matrix, IdRef:$Vector)> {
  let capabilities = [Capability_Matrix];
}
def OpMatrixTimesMatrix : Inst<146, IdResultType, (ins IdRef:$LeftMatrix, IdRef:$RightMatrix)> {
  let capabilities = [Capability_Matrix];
}
def OpOuterProduct : Inst<147, IdResultType, (ins IdRef:$Vector_1, IdRef:$Vector_2)> {
  let capabilities = [Capability_Matrix];
}
def OpDot : Inst<148, IdResultType, (ins IdRef:$Vector_1, IdRef:$Vector_2)>;
def OpIAddCarry : Inst<149, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpISubBorrow : Inst<150, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpUMulExtended : Inst<151, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpSMulExtended : Inst<152, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpAny : Inst<154, IdResultType, (ins IdRef:$Vector)>;
def OpAll : Inst<155, IdResultType, (ins IdRef:$Vector)>;
def OpIsNan : Inst<156, IdResultType, (ins IdRef:$x)>;
def OpIsInf : Inst<157, IdResultType, (ins IdRef:$x)>;
def OpIsFinite : Inst<158, IdResultType, (ins IdRef:$x)> {
  let capabilities = [Capability_Kernel];
}
def OpIsNormal : Inst<159, IdResultType, (ins IdRef:$x)> {
  let capabilities = [Capability_Kernel];
}
def OpSignBitSet : Inst<160, IdResultType, (ins IdRef:$x)> {
  let capabilities = [Capability_Kernel];
}
def OpLessOrGreater : Inst<161, IdResultType, (ins IdRef:$x, IdRef:$y)> {
  let capabilities = [Capability_Kernel];
  let lastVersion = "1.5";
}
def OpOrdered : Inst<162, IdResultType, (ins IdRef:$x, IdRef:$y)> {
  let capabilities = [Capability_Kernel];
}
def OpUnordered : Inst<163, IdResultType, (ins IdRef:$x, IdRef:$y)> {
  let capabilities = [Capability_Kernel];
}
def OpLogicalEqual : Inst<164, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpLogicalNotEqual : Inst<165, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpLogicalOr : Inst<166, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpLogicalAnd : Inst<167, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpLogicalNot : Inst<168, IdResultType, (ins IdRef:$Operand)>;
def OpSelect : Inst<169, IdResultType, (ins IdRef:$Condition, IdRef:$Object_1, IdRef:$Object_2)>;
def OpIEqual : Inst<170, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpINotEqual : Inst<171, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpUGreaterThan : Inst<172, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpSGreaterThan : Inst<173, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpUGreaterThanEqual : Inst<174, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpSGreaterThanEqual : Inst<175, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpULessThan : Inst<176, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpSLessThan : Inst<177, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpULessThanEqual : Inst<178, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpSLessThanEqual : Inst<179, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpFOrdEqual : Inst<180, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpFUnordEqual : Inst<181, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpFOrdNotEqual : Inst<182, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpFUnordNotEqual : Inst<183, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpFOrdLessThan : Inst<184, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpFUnordLessThan : Inst<185, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpFOrdGreaterThan : Inst<186, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpFUnordGreaterThan : Inst<187, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpFOrdLessThanEqual : Inst<188, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpFUnordLessThanEqual : Inst<189, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpFOrdGreaterThanEqual : Inst<190, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpFUnordGreaterThanEqual : Inst<191, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpShiftRightLogical : Inst<194, IdResultType, (ins IdRef:$Base, IdRef:$Shift)>;
def OpShiftRightArithmetic : Inst<195, IdResultType, (ins IdRef:$Base, IdRef:$Shift)>;
def OpShiftLeftLogical : Inst<196, IdResultType, (ins IdRef:$Base, IdRef:$Shift)>;
def OpBitwiseOr : Inst<197, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpBitwiseXor : Inst<198, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpBitwiseAnd : Inst<199, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)>;
def OpNot : Inst<200, IdResultType, (ins IdRef:$Operand)>;
def OpBitFieldInsert : Inst<201, IdResultType, (ins IdRef:$Base, IdRef:$Insert, IdRef:$Offset, IdRef:$Count)> {
  let capabilities = [Capability_Shader, Capability_BitInstructions];
}
def OpBitFieldSExtract : Inst<202, IdResultType, (ins IdRef:$Base, IdRef:$Offset, IdRef:$Count)> {
  let capabilities = [Capability_Shader, Capability_BitInstructions];
}
def OpBitFieldUExtract : Inst<203, IdResultType, (ins IdRef:$Base, IdRef:$Offset, IdRef:$Count)> {
  let capabilities = [Capability_Shader, Capability_BitInstructions];
}
def OpBitReverse : Inst<204, IdResultType, (ins IdRef:$Base)> {
  let capabilities = [Capability_Shader, Capability_BitInstructions];
}
def OpBitCount : Inst<205, IdResultType, (ins IdRef:$Base)>;
def OpDPdx : Inst<207, IdResultType, (ins IdRef:$P)> {
  let capabilities = [Capability_Shader];
}
def OpDPdy : Inst<208, IdResultType, (ins IdRef:$P)> {
  let capabilities = [Capability_Shader];
}
def OpFwidth : Inst<209, IdResultType, (ins IdRef:$P)> {
  let capabilities = [Capability_Shader];
}
def OpDPdxFine : Inst<210, IdResultType, (ins IdRef:$P)> {
  let capabilities = [Capability_DerivativeControl];
}
def OpDPdyFine : Inst<211, IdResultType, (ins IdRef:$P)> {
  let capabilities = [Capability_DerivativeControl];
}
def OpFwidthFine : Inst<212, IdResultType, (ins IdRef:$P)> {
  let capabilities = [Capability_DerivativeControl];
}
def OpDPdxCoarse : Inst<213, IdResultType, (ins IdRef:$P)> {
  let capabilities = [Capability_DerivativeControl];
}
def OpDPdyCoarse : Inst<214, IdResultType, (ins IdRef:$P)> {
  let capabilities = [Capability_DerivativeControl];
}
def OpFwidthCoarse : Inst<215, IdResultType, (ins IdRef:$P)> {
  let capabilities = [Capability_DerivativeControl];
}
def OpEmitVertex : Inst<218, NoResult> {
  let capabilities = [Capability_Geometry];
}
def OpEndPrimitive : Inst<219, NoResult> {
  let capabilities = [Capability_Geometry];
}
def OpEmitStreamVertex : Inst<220, NoResult, (ins IdRef:$Stream)> {
  let capabilities = [Capability_GeometryStreams];
}
def OpEndStreamPrimitive : Inst<221, NoResult, (ins IdRef:$Stream)> {
  let capabilities = [Capability_GeometryStreams];
}
def OpControlBarrier : Inst<224, NoResult, (ins IdScope:$Execution, IdScope:$Memory, IdMemorySemantics:$Semantics)>;
def OpMemoryBarrier : Inst<225, NoResult, (ins IdScope:$Memory, IdMemorySemantics:$Semantics)>;
def OpAtomicLoad : Inst<227, IdResultType, (ins IdRef:$Pointer, IdScope:$Memory, IdMemorySemantics:$Semantics)>;
def OpAtomicStore : Inst<228, NoResult, (ins IdRef:$Pointer, IdScope:$Memory, IdMemorySemantics:$Semantics, IdRef:$Value)>;
def OpAtomicExchange : Inst<229, IdResultType, (ins IdRef:$Pointer, IdScope:$Memory, IdMemorySemantics:$Semantics, IdRef:$Value)>;
def OpAtomicCompareExchange : Inst<230, IdResultType, (ins IdRef:$Pointer, IdScope:$Memory, IdMemorySemantics:$Equal, IdMemorySemantics:$Unequal, IdRef:$Value, IdRef:$Comparator)>;
def OpAtomicCompareExchangeWeak : Inst<231, IdResultType, (ins IdRef:$Pointer, IdScope:$Memory, IdMemorySemantics:$Equal, IdMemorySemantics:$Unequal, IdRef:$Value, IdRef:$Comparator)> {
  let capabilities = [Capability_Kernel];
  let lastVersion = "1.3";
}
def OpAtomicIIncrement : Inst<232, IdResultType, (ins IdRef:$Pointer, IdScope:$Memory, IdMemorySemantics:$Semantics)>;
def OpAtomicIDecrement : Inst<233, IdResultType, (ins IdRef:$Pointer, IdScope:$Memory, IdMemorySemantics:$Semantics)>;
def OpAtomicIAdd : Inst<234, IdResultType, (ins IdRef:$Pointer, IdScope:$Memory, IdMemorySemantics:$Semantics, IdRef:$Value)>;
def OpAtomicISub : Inst<235, IdResultType, (ins IdRef:$Pointer, IdScope:$Memory, IdMemorySemantics:$Semantics, IdRef:$Value)>;
def OpAtomicSMin : Inst<236, IdResultType, (ins IdRef:$Pointer, IdScope:$Memory, IdMemorySemantics:$Semantics, IdRef:$Value)>;
def OpAtomicUMin : Inst<237, IdResultType, (ins IdRef:$Pointer, IdScope:$Memory, IdMemorySemantics:$Semantics, IdRef:$Value)>;
def OpAtomicSMax : Inst<238, IdResultType, (ins IdRef:$Pointer, IdScope:$Memory, IdMemorySemantics:$Semantics, IdRef:$Value)>;
def OpAtomicUMax : Inst<239, IdResultType, (ins IdRef:$Pointer, IdScope:$Memory, IdMemorySemantics:$Semantics, IdRef:$Value)>;
def OpAtomicAnd : Inst<240, IdResultType, (ins IdRef:$Pointer, IdScope:$Memory, IdMemorySemantics:$Semantics, IdRef:$Value)>;
def OpAtomicOr : Inst<241, IdResultType, (ins IdRef:$Pointer, IdScope:$Memory, IdMemorySemantics:$Semantics, IdRef:$Value)>;
def OpAtomicXor : Inst<242, IdResultType, (ins IdRef:$Pointer, IdScope:$Memory, IdMemorySemantics:$Semantics, IdRef:$Value)>;
def OpPhi : Inst<245, IdResultType, (ins Repeated<PairIdRefIdRef>:$Variable)>;
def OpLoopMerge : Inst<246, NoResult, (ins IdRef:$Merge_Block, IdRef:$Continue_Target, LoopControl)>;
def OpSelectionMerge : Inst<247, NoResult, (ins IdRef:$Merge_Block, SelectionControl)>;
def OpLabel : Inst<248, IdResult>;
def OpBranch : Inst<249, NoResult, (ins IdRef:$Target_Label)>;
def OpBranchConditional : Inst<250, NoResult, (ins IdRef:$Condition, IdRef:$True_Label, IdRef:$False_Label, Repeated<LiteralInteger>:$Branch_weights)>;
def OpSwitch : Inst<251, NoResult, (ins IdRef:$Selector, IdRef:$Default, Repeated<PairLiteralIntegerIdRef>:$Target)>;
def OpKill : Inst<252, NoResult> {
  let capabilities = [Capability_Shader];
}
def OpReturn : Inst<253, NoResult>;
def OpReturnValue : Inst<254, NoResult, (ins IdRef:$Value)>;
def OpUnreachable : Inst<255, NoResult>;
def OpLifetimeStart : Inst<256, NoResult, (ins IdRef:$Pointer, LiteralInteger:$Size)> {
  let capabilities = [Capability_Kernel];
}
def OpLifetimeStop : Inst<257, NoResult, (ins IdRef:$Pointer, LiteralInteger:$Size)> {
  let capabilities = [Capability_Kernel];
}
def OpGroupAsyncCopy : Inst<259, IdResultType, (ins IdScope:$Execution, IdRef:$Destination, IdRef:$Source, IdRef:$Num_Elements, IdRef:$Stride, IdRef:$Event)> {
  let capabilities = [Capability_Kernel];
}
def OpGroupWaitEvents : Inst<260, NoResult, (ins IdScope:$Execution, IdRef:$Num_Events, IdRef:$Events_List)> {
  let capabilities = [Capability_Kernel];
}
def OpGroupAll : Inst<261, IdResultType, (ins IdScope:$Execution, IdRef:$Predicate)> {
  let capabilities = [Capability_Groups];
}
def OpGroupAny : Inst<262, IdResultType, (ins IdScope:$Execution, IdRef:$Predicate)> {
  let capabilities = [Capability_Groups];
}
def OpGroupBroadcast : Inst<263, IdResultType, (ins IdScope:$Execution, IdRef:$Value, IdRef:$LocalId)> {
  let capabilities = [Capability_Groups];
}
def OpGroupIAdd : Inst<264, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$X)> {
  let capabilities = [Capability_Groups];
}
def OpGroupFAdd : Inst<265, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$X)> {
  let capabilities = [Capability_Groups];
}
def OpGroupFMin : Inst<266, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$X)> {
  let capabilities = [Capability_Groups];
}
def OpGroupUMin : Inst<267, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$X)> {
  let capabilities = [Capability_Groups];
}
def OpGroupSMin : Inst<268, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$X)> {
  let capabilities = [Capability_Groups];
}
def OpGroupFMax : Inst<269, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$X)> {
  let capabilities = [Capability_Groups];
}
def OpGroupUMax : Inst<270, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$X)> {
  let capabilities = [Capability_Groups];
}
def OpGroupSMax : Inst<271, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$X)> {
  let capabilities = [Capability_Groups];
}
def OpReadPipe : Inst<274, IdResultType, (ins IdRef:$Pipe, IdRef:$Pointer, IdRef:$Packet_Size, IdRef:$Packet_Alignment)> {
  let capabilities = [Capability_Pipes];
}
def OpWritePipe : Inst<275, IdResultType, (ins IdRef:$Pipe, IdRef:$Pointer, IdRef:$Packet_Size, IdRef:$Packet_Alignment)> {
  let capabilities = [Capability_Pipes];
}
def OpReservedReadPipe : Inst<276, IdResultType, (ins IdRef:$Pipe, IdRef:$Reserve_Id, IdRef:$Index, IdRef:$Pointer, IdRef:$Packet_Size, IdRef:$Packet_Alignment)> {
  let capabilities = [Capability_Pipes];
}
def OpReservedWritePipe : Inst<277, IdResultType, (ins IdRef:$Pipe, IdRef:$Reserve_Id, IdRef:$Index, IdRef:$Pointer, IdRef:$Packet_Size, IdRef:$Packet_Alignment)> {
  let capabilities = [Capability_Pipes];
}
def OpReserveReadPipePackets : Inst<278, IdResultType, (ins IdRef:$Pipe, IdRef:$Num_Packets, IdRef:$Packet_Size, IdRef:$Packet_Alignment)> {
  let capabilities = [Capability_Pipes];
}
def OpReserveWritePipePackets : Inst<279, IdResultType, (ins IdRef:$Pipe, IdRef:$Num_Packets, IdRef:$Packet_Size, IdRef:$Packet_Alignment)> {
  let capabilities = [Capability_Pipes];
}
def OpCommitReadPipe : Inst<280, NoResult, (ins IdRef:$Pipe, IdRef:$Reserve_Id, IdRef:$Packet_Size, IdRef:$Packet_Alignment)> {
  let capabilities = [Capability_Pipes];
}
def OpCommitWritePipe : Inst<281, NoResult, (ins IdRef:$Pipe, IdRef:$Reserve_Id, IdRef:$Packet_Size, IdRef:$Packet_Alignment)> {
  let capabilities = [Capability_Pipes];
}
def OpIsValidReserveId : Inst<282, IdResultType, (ins IdRef:$Reserve_Id)> {
  let capabilities = [Capability_Pipes];
}
def OpGetNumPipePackets : Inst<283, IdResultType, (ins IdRef:$Pipe, IdRef:$Packet_Size, IdRef:$Packet_Alignment)> {
  let capabilities = [Capability_Pipes];
}
def OpGetMaxPipePackets : Inst<284, IdResultType, (ins IdRef:$Pipe, IdRef:$Packet_Size, IdRef:$Packet_Alignment)> {
  let capabilities = [Capability_Pipes];
}
def OpGroupReserveReadPipePackets : Inst<285, IdResultType, (ins IdScope:$Execution, IdRef:$Pipe, IdRef:$Num_Packets, IdRef:$Packet_Size, IdRef:$Packet_Alignment)> {
  let capabilities = [Capability_Pipes];
}
def OpGroupReserveWritePipePackets : Inst<286, IdResultType, (ins IdScope:$Execution, IdRef:$Pipe, IdRef:$Num_Packets, IdRef:$Packet_Size, IdRef:$Packet_Alignment)> {
  let capabilities = [Capability_Pipes];
}
def OpGroupCommitReadPipe : Inst<287, NoResult, (ins IdScope:$Execution, IdRef:$Pipe, IdRef:$Reserve_Id, IdRef:$Packet_Size, IdRef:$Packet_Alignment)> {
  let capabilities = [Capability_Pipes];
}
def OpGroupCommitWritePipe : Inst<288, NoResult, (ins IdScope:$Execution, IdRef:$Pipe, IdRef:$Reserve_Id, IdRef:$Packet_Size, IdRef:$Packet_Alignment)> {
  let capabilities = [Capability_Pipes];
}
def OpEnqueueMarker : Inst<291, IdResultType, (ins IdRef:$Queue, IdRef:$Num_Events, IdRef:$Wait_Events, IdRef:$Ret_Event)> {
  let capabilities = [Capability_DeviceEnqueue];
}
def OpEnqueueKernel : Inst<292, IdResultType, (ins IdRef:$Queue, IdRef:$Flags, IdRef:$ND_Range, IdRef:$Num_Events, IdRef:$Wait_Events, IdRef:$Ret_Event, IdRef:$Invoke, IdRef:$Param, IdRef:$Param_Size, IdRef:$Param_Align, Repeated<IdRef>:$Local_Size)> {
  let capabilities = [Capability_DeviceEnqueue];
}
def OpGetKernelNDrangeSubGroupCount : Inst<293, IdResultType, (ins IdRef:$ND_Range, IdRef:$Invoke, IdRef:$Param, IdRef:$Param_Size, IdRef:$Param_Align)> {
  let capabilities = [Capability_DeviceEnqueue];
}
def OpGetKernelNDrangeMaxSubGroupSize : Inst<294, IdResultType, (ins IdRef:$ND_Range, IdRef:$Invoke, IdRef:$Param, IdRef:$Param_Size, IdRef:$Param_Align)> {
  let capabilities = [Capability_DeviceEnqueue];
}
def OpGetKernelWorkGroupSize : Inst<295, IdResultType, (ins IdRef:$Invoke, IdRef:$Param, IdRef:$Param_Size, IdRef:$Param_Align)> {
  let capabilities = [Capability_DeviceEnqueue];
}
def OpGetKernelPreferredWorkGroupSizeMultiple : Inst<296, IdResultType, (ins IdRef:$Invoke, IdRef:$Param, IdRef:$Param_Size, IdRef:$Param_Align)> {
  let capabilities = [Capability_DeviceEnqueue];
}
def OpRetainEvent : Inst<297, NoResult, (ins IdRef:$Event)> {
  let capabilities = [Capability_DeviceEnqueue];
}
def OpReleaseEvent : Inst<298, NoResult, (ins IdRef:$Event)> {
  let capabilities = [Capability_DeviceEnqueue];
}
def OpCreateUserEvent : Inst<299, IdResultType> {
  let capabilities = [Capability_DeviceEnqueue];
}
def OpIsValidEvent : Inst<300, IdResultType, (ins IdRef:$Event)> {
  let capabilities = [Capability_DeviceEnqueue];
}
def OpSetUserEventStatus : Inst<301, NoResult, (ins IdRef:$Event, IdRef:$Status)> {
  let capabilities = [Capability_DeviceEnqueue];
}
def OpCaptureEventProfilingInfo : Inst<302, NoResult, (ins IdRef:$Event, IdRef:$Profiling_Info, IdRef:$Value)> {
  let capabilities = [Capability_DeviceEnqueue];
}
def OpGetDefaultQueue : Inst<303, IdResultType> {
  let capabilities = [Capability_DeviceEnqueue];
}
def OpBuildNDRange : Inst<304, IdResultType, (ins IdRef:$GlobalWorkSize, IdRef:$LocalWorkSize, IdRef:$GlobalWorkOffset)> {
  let capabilities = [Capability_DeviceEnqueue];
}
def OpImageSparseSampleImplicitLod : Inst<305, IdResultType, (ins IdRef:$Sampled_Image, IdRef:$Coordinate, Optional<ImageOperands>)> {
  let capabilities = [Capability_SparseResidency];
}
def OpImageSparseSampleExplicitLod : Inst<306, IdResultType, (ins IdRef:$Sampled_Image, IdRef:$Coordinate, ImageOperands)> {
  let capabilities = [Capability_SparseResidency];
}
def OpImageSparseSampleDrefImplicitLod : Inst<307, IdResultType, (ins IdRef:$Sampled_Image, IdRef:$Coordinate, IdRef:$Dref, Optional<ImageOperands>)> {
  let capabilities = [Capability_SparseResidency];
}
def OpImageSparseSampleDrefExplicitLod : Inst<308, IdResultType, (ins IdRef:$Sampled_Image, IdRef:$Coordinate, IdRef:$Dref, ImageOperands)> {
  let capabilities = [Capability_SparseResidency];
}
def OpImageSparseSampleProjImplicitLod : Inst<309, IdResultType, (ins IdRef:$Sampled_Image, IdRef:$Coordinate, Optional<ImageOperands>)> {
  let capabilities = [Capability_SparseResidency];
  let version = "None";
}
def OpImageSparseSampleProjExplicitLod : Inst<310, IdResultType, (ins IdRef:$Sampled_Image, IdRef:$Coordinate, ImageOperands)> {
  let capabilities = [Capability_SparseResidency];
  let version = "None";
}
def OpImageSparseSampleProjDrefImplicitLod : Inst<311, IdResultType, (ins IdRef:$Sampled_Image, IdRef:$Coordinate, IdRef:$Dref, Optional<ImageOperands>)> {
  let capabilities = [Capability_SparseResidency];
  let version = "None";
}
def OpImageSparseSampleProjDrefExplicitLod : Inst<312, IdResultType, (ins IdRef:$Sampled_Image, IdRef:$Coordinate, IdRef:$Dref, ImageOperands)> {
  let capabilities = [Capability_SparseResidency];
  let version = "None";
}
def OpImageSparseFetch : Inst<313, IdResultType, (ins IdRef:$Image, IdRef:$Coordinate, Optional<ImageOperands>)> {
  let capabilities = [Capability_SparseResidency];
}
def OpImageSparseGather : Inst<314, IdResultType, (ins IdRef:$Sampled_Image, IdRef:$Coordinate, IdRef:$Component, Optional<ImageOperands>)> {
  let capabilities = [Capability_SparseResidency];
}
def OpImageSparseDrefGather : Inst<315, IdResultType, (ins IdRef:$Sampled_Image, IdRef:$Coordinate, IdRef:$Dref, Optional<ImageOperands>)> {
  let capabilities = [Capability_SparseResidency];
}
def OpImageSparseTexelsResident : Inst<316, IdResultType, (ins IdRef:$Resident_Code)> {
  let capabilities = [Capability_SparseResidency];
}
def OpNoLine : Inst<317, NoResult>;
def OpAtomicFlagTestAndSet : Inst<318, IdResultType, (ins IdRef:$Pointer, IdScope:$Memory, IdMemorySemantics:$Semantics)> {
  let capabilities = [Capability_Kernel];
}
def OpAtomicFlagClear : Inst<319, NoResult, (ins IdRef:$Pointer, IdScope:$Memory, IdMemorySemantics:$Semantics)> {
  let capabilities = [Capability_Kernel];
}
def OpImageSparseRead : Inst<320, IdResultType, (ins IdRef:$Image, IdRef:$Coordinate, Optional<ImageOperands>)> {
  let capabilities = [Capability_SparseResidency];
}
def OpSizeOf : Inst<321, IdResultType, (ins IdRef:$Pointer)> {
  let capabilities = [Capability_Addresses];
  let version = "1.1";
}
def OpTypePipeStorage : Inst<322, IdResult> {
  let declaresType = true;
  let capabilities = [Capability_PipeStorage];
  let version = "1.1";
}
def OpConstantPipeStorage : Inst<323, IdResultType, (ins LiteralInteger:$Packet_Size, LiteralInteger:$Packet_Alignment, LiteralInteger:$Capacity)> {
  let capabilities = [Capability_PipeStorage];
  let version = "1.1";
}
def OpCreatePipeFromPipeStorage : Inst<324, IdResultType, (ins IdRef:$Pipe_Storage)> {
  let capabilities = [Capability_PipeStorage];
  let version = "1.1";
}
def OpGetKernelLocalSizeForSubgroupCount : Inst<325, IdResultType, (ins IdRef:$Subgroup_Count, IdRef:$Invoke, IdRef:$Param, IdRef:$Param_Size, IdRef:$Param_Align)> {
  let capabilities = [Capability_SubgroupDispatch];
  let version = "1.1";
}
def OpGetKernelMaxNumSubgroups : Inst<326, IdResultType, (ins IdRef:$Invoke, IdRef:$Param, IdRef:$Param_Size, IdRef:$Param_Align)> {
  let capabilities = [Capability_SubgroupDispatch];
  let version = "1.1";
}
def OpTypeNamedBarrier : Inst<327, IdResult> {
  let declaresType = true;
  let capabilities = [Capability_NamedBarrier];
  let version = "1.1";
}
def OpNamedBarrierInitialize : Inst<328, IdResultType, (ins IdRef:$Subgroup_Count)> {
  let capabilities = [Capability_NamedBarrier];
  let version = "1.1";
}
def OpMemoryNamedBarrier : Inst<329, NoResult, (ins IdRef:$Named_Barrier, IdScope:$Memory, IdMemorySemantics:$Semantics)> {
  let capabilities = [Capability_NamedBarrier];
  let version = "1.1";
}
def OpModuleProcessed : Inst<330, NoResult, (ins LiteralString:$Process)> {
  let version = "1.1";
}
def OpExecutionModeId : Inst<331, NoResult, (ins IdRef:$Entry_Point, ExecutionMode:$Mode)> {
  let version = "1.2";
}
def OpDecorateId : Inst<332, NoResult, (ins IdRef:$Target, Decoration)> {
  let extensions = ["SPV_GOOGLE_hlsl_functionality1"];
  let version = "1.2";
}
def OpGroupNonUniformElect : Inst<333, IdResultType, (ins IdScope:$Execution)> {
  let capabilities = [Capability_GroupNonUniform];
  let version = "1.3";
}
def OpGroupNonUniformAll : Inst<334, IdResultType, (ins IdScope:$Execution, IdRef:$Predicate)> {
  let capabilities = [Capability_GroupNonUniformVote];
  let version = "1.3";
}
def OpGroupNonUniformAny : Inst<335, IdResultType, (ins IdScope:$Execution, IdRef:$Predicate)> {
  let capabilities = [Capability_GroupNonUniformVote];
  let version = "1.3";
}
def OpGroupNonUniformAllEqual : Inst<336, IdResultType, (ins IdScope:$Execution, IdRef:$Value)> {
  let capabilities = [Capability_GroupNonUniformVote];
  let version = "1.3";
}
def OpGroupNonUniformBroadcast : Inst<337, IdResultType, (ins IdScope:$Execution, IdRef:$Value, IdRef:$Invocation_Id)> {
  let capabilities = [Capability_GroupNonUniformBallot];
  let version = "1.3";
}
def OpGroupNonUniformBroadcastFirst : Inst<338, IdResultType, (ins IdScope:$Execution, IdRef:$Value)> {
  let capabilities = [Capability_GroupNonUniformBallot];
  let version = "1.3";
}
def OpGroupNonUniformBallot : Inst<339, IdResultType, (ins IdScope:$Execution, IdRef:$Predicate)> {
  let capabilities = [Capability_GroupNonUniformBallot];
  let version = "1.3";
}
def OpGroupNonUniformInverseBallot : Inst<340, IdResultType, (ins IdScope:$Execution, IdRef:$Value)> {
  let capabilities = [Capability_GroupNonUniformBallot];
  let version = "1.3";
}
def OpGroupNonUniformBallotBitExtract : Inst<341, IdResultType, (ins IdScope:$Execution, IdRef:$Value, IdRef:$Index)> {
  let capabilities = [Capability_GroupNonUniformBallot];
  let version = "1.3";
}
def OpGroupNonUniformBallotBitCount : Inst<342, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$Value)> {
  let capabilities = [Capability_GroupNonUniformBallot];
  let version = "1.3";
}
def OpGroupNonUniformBallotFindLSB : Inst<343, IdResultType, (ins IdScope:$Execution, IdRef:$Value)> {
  let capabilities = [Capability_GroupNonUniformBallot];
  let version = "1.3";
}
def OpGroupNonUniformBallotFindMSB : Inst<344, IdResultType, (ins IdScope:$Execution, IdRef:$Value)> {
  let capabilities = [Capability_GroupNonUniformBallot];
  let version = "1.3";
}
def OpGroupNonUniformShuffle : Inst<345, IdResultType, (ins IdScope:$Execution, IdRef:$Value, IdRef:$Invocation_Id)> {
  let capabilities = [Capability_GroupNonUniformShuffle];
  let version = "1.3";
}
def OpGroupNonUniformShuffleXor : Inst<346, IdResultType, (ins IdScope:$Execution, IdRef:$Value, IdRef:$Mask)> {
  let capabilities = [Capability_GroupNonUniformShuffle];
  let version = "1.3";
}
def OpGroupNonUniformShuffleUp : Inst<347, IdResultType, (ins IdScope:$Execution, IdRef:$Value, IdRef:$Delta)> {
  let capabilities = [Capability_GroupNonUniformShuffleRelative];
  let version = "1.3";
}
def OpGroupNonUniformShuffleDown : Inst<348, IdResultType, (ins IdScope:$Execution, IdRef:$Value, IdRef:$Delta)> {
  let capabilities = [Capability_GroupNonUniformShuffleRelative];
  let version = "1.3";
}
def OpGroupNonUniformIAdd : Inst<349, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$Value, Optional<IdRef>:$ClusterSize)> {
  let capabilities = [Capability_GroupNonUniformArithmetic, Capability_GroupNonUniformClustered, Capability_GroupNonUniformPartitionedEXT];
  let version = "1.3";
}
def OpGroupNonUniformFAdd : Inst<350, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$Value, Optional<IdRef>:$ClusterSize)> {
  let capabilities = [Capability_GroupNonUniformArithmetic, Capability_GroupNonUniformClustered, Capability_GroupNonUniformPartitionedEXT];
  let version = "1.3";
}
def OpGroupNonUniformIMul : Inst<351, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$Value, Optional<IdRef>:$ClusterSize)> {
  let capabilities = [Capability_GroupNonUniformArithmetic, Capability_GroupNonUniformClustered, Capability_GroupNonUniformPartitionedEXT];
  let version = "1.3";
}
def OpGroupNonUniformFMul : Inst<352, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$Value, Optional<IdRef>:$ClusterSize)> {
  let capabilities = [Capability_GroupNonUniformArithmetic, Capability_GroupNonUniformClustered, Capability_GroupNonUniformPartitionedEXT];
  let version = "1.3";
}
def OpGroupNonUniformSMin : Inst<353, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$Value, Optional<IdRef>:$ClusterSize)> {
  let capabilities = [Capability_GroupNonUniformArithmetic, Capability_GroupNonUniformClustered, Capability_GroupNonUniformPartitionedEXT];
  let version = "1.3";
}
def OpGroupNonUniformUMin : Inst<354, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$Value, Optional<IdRef>:$ClusterSize)> {
  let capabilities = [Capability_GroupNonUniformArithmetic, Capability_GroupNonUniformClustered, Capability_GroupNonUniformPartitionedEXT];
  let version = "1.3";
}
def OpGroupNonUniformFMin : Inst<355, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$Value, Optional<IdRef>:$ClusterSize)> {
  let capabilities = [Capability_GroupNonUniformArithmetic, Capability_GroupNonUniformClustered, Capability_GroupNonUniformPartitionedEXT];
  let version = "1.3";
}
def OpGroupNonUniformSMax : Inst<356, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$Value, Optional<IdRef>:$ClusterSize)> {
  let capabilities = [Capability_GroupNonUniformArithmetic, Capability_GroupNonUniformClustered, Capability_GroupNonUniformPartitionedEXT];
  let version = "1.3";
}
def OpGroupNonUniformUMax : Inst<357, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$Value, Optional<IdRef>:$ClusterSize)> {
  let capabilities = [Capability_GroupNonUniformArithmetic, Capability_GroupNonUniformClustered, Capability_GroupNonUniformPartitionedEXT];
  let version = "1.3";
}
def OpGroupNonUniformFMax : Inst<358, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$Value, Optional<IdRef>:$ClusterSize)> {
  let capabilities = [Capability_GroupNonUniformArithmetic, Capability_GroupNonUniformClustered, Capability_GroupNonUniformPartitionedEXT];
  let version = "1.3";
}
def OpGroupNonUniformBitwiseAnd : Inst<359, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$Value, Optional<IdRef>:$ClusterSize)> {
  let capabilities = [Capability_GroupNonUniformArithmetic, Capability_GroupNonUniformClustered, Capability_GroupNonUniformPartitionedEXT];
  let version = "1.3";
}
def OpGroupNonUniformBitwiseOr : Inst<360, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$Value, Optional<IdRef>:$ClusterSize)> {
  let capabilities = [Capability_GroupNonUniformArithmetic, Capability_GroupNonUniformClustered, Capability_GroupNonUniformPartitionedEXT];
  let version = "1.3";
}
def OpGroupNonUniformBitwiseXor : Inst<361, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$Value, Optional<IdRef>:$ClusterSize)> {
  let capabilities = [Capability_GroupNonUniformArithmetic, Capability_GroupNonUniformClustered, Capability_GroupNonUniformPartitionedEXT];
  let version = "1.3";
}
def OpGroupNonUniformLogicalAnd : Inst<362, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$Value, Optional<IdRef>:$ClusterSize)> {
  let capabilities = [Capability_GroupNonUniformArithmetic, Capability_GroupNonUniformClustered, Capability_GroupNonUniformPartitionedEXT];
  let version = "1.3";
}
def OpGroupNonUniformLogicalOr : Inst<363, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$Value, Optional<IdRef>:$ClusterSize)> {
  let capabilities = [Capability_GroupNonUniformArithmetic, Capability_GroupNonUniformClustered, Capability_GroupNonUniformPartitionedEXT];
  let version = "1.3";
}
def OpGroupNonUniformLogicalXor : Inst<364, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$Value, Optional<IdRef>:$ClusterSize)> {
  let capabilities = [Capability_GroupNonUniformArithmetic, Capability_GroupNonUniformClustered, Capability_GroupNonUniformPartitionedEXT];
  let version = "1.3";
}
def OpGroupNonUniformQuadBroadcast : Inst<365, IdResultType, (ins IdScope:$Execution, IdRef:$Value, IdRef:$Index)> {
  let capabilities = [Capability_GroupNonUniformQuad];
  let version = "1.3";
}
def OpGroupNonUniformQuadSwap : Inst<366, IdResultType, (ins IdScope:$Execution, IdRef:$Value, IdRef:$Direction)> {
  let capabilities = [Capability_GroupNonUniformQuad];
  let version = "1.3";
}
def OpCopyLogical : Inst<400, IdResultType, (ins IdRef:$Operand)> {
  let version = "1.4";
}
def OpPtrEqual : Inst<401, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)> {
  let version = "1.4";
}
def OpPtrNotEqual : Inst<402, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)> {
  let version = "1.4";
}
def OpPtrDiff : Inst<403, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)> {
  let capabilities = [Capability_Addresses, Capability_VariablePointers, Capability_VariablePointersStorageBuffer];
  let version = "1.4";
}
def OpColorAttachmentReadEXT : Inst<4160, IdResultType, (ins IdRef:$Attachment, Optional<IdRef>:$Sample)> {
  let capabilities = [Capability_TileImageColorReadAccessEXT];
  let version = "None";
}
def OpDepthAttachmentReadEXT : Inst<4161, IdResultType, (ins Optional<IdRef>:$Sample)> {
  let capabilities = [Capability_TileImageDepthReadAccessEXT];
  let version = "None";
}
def OpStencilAttachmentReadEXT : Inst<4162, IdResultType, (ins Optional<IdRef>:$Sample)> {
  let capabilities = [Capability_TileImageStencilReadAccessEXT];
  let version = "None";
}
def OpTypeTensorARM : Inst<4163, IdResult, (ins IdRef:$Element_Type, Optional<IdRef>:$Rank, Optional<IdRef>:$Shape)> {
  let declaresType = true;
  let capabilities = [Capability_TensorsARM];
  let version = "None";
}
def OpTensorReadARM : Inst<4164, IdResultType, (ins IdRef:$Tensor, IdRef:$Coordinates, Optional<TensorOperands>)> {
  let capabilities = [Capability_TensorsARM];
  let version = "None";
}
def OpTensorWriteARM : Inst<4165, NoResult, (ins IdRef:$Tensor, IdRef:$Coordinates, IdRef:$Object, Optional<TensorOperands>)> {
  let capabilities = [Capability_TensorsARM];
  let version = "None";
}
def OpTensorQuerySizeARM : Inst<4166, IdResultType, (ins IdRef:$Tensor, IdRef:$Dimension)> {
  let capabilities = [Capability_TensorsARM];
  let version = "None";
}
def OpGraphConstantARM : Inst<4181, IdResultType, (ins LiteralInteger:$GraphConstantID)> {
  let capabilities = [Capability_GraphARM];
  let version = "None";
}
def OpGraphEntryPointARM : Inst<4182, NoResult, (ins IdRef:$Graph, LiteralString:$Name, Repeated<IdRef>:$Interface)> {
  let capabilities = [Capability_GraphARM];
  let version = "None";
}
def OpGraphARM : Inst<4183, IdResultType> {
  let capabilities = [Capability_GraphARM];
  let version = "None";
}
def OpGraphInputARM : Inst<4184, IdResultType, (ins IdRef:$InputIndex, Repeated<IdRef>:$ElementIndex)> {
  let capabilities = [Capability_GraphARM];
  let version = "None";
}
def OpGraphSetOutputARM : Inst<4185, NoResult, (ins IdRef:$Value, IdRef:$OutputIndex, Repeated<IdRef>:$ElementIndex)> {
  let capabilities = [Capability_GraphARM];
  let version = "None";
}
def OpGraphEndARM : Inst<4186, NoResult> {
  let capabilities = [Capability_GraphARM];
  let version = "None";
}
def OpTypeGraphARM : Inst<4190, IdResult, (ins LiteralInteger:$NumInputs, Repeated<IdRef>:$InOutTypes)> {
  let declaresType = true;
  let capabilities = [Capability_GraphARM];
  let version = "None";
}
def OpBitcastExtractEXT : Inst<4195, IdResultType, (ins IdRef:$Base, IdRef:$Offset)> {
  let capabilities = [Capability_BitcastExtractEXT];
  let version = "None";
}
def OpTerminateInvocation : Inst<4416, NoResult> {
  let capabilities = [Capability_Shader];
  let extensions = ["SPV_KHR_terminate_invocation"];
  let version = "1.6";
}
def OpTypeUntypedPointerKHR : Inst<4417, IdResult, (ins StorageClass)> {
  let declaresType = true;
  let capabilities = [Capability_UntypedPointersKHR];
  let version = "None";
}
def OpUntypedVariableKHR : Inst<4418, IdResultType, (ins StorageClass, Optional<IdRef>:$Data_Type, Optional<IdRef>:$Initializer)> {
  let capabilities = [Capability_UntypedPointersKHR];
  let version = "None";
}
def OpUntypedAccessChainKHR : Inst<4419, IdResultType, (ins IdRef:$Base_Type, IdRef:$Base, Repeated<IdRef>:$Indexes)> {
  let capabilities = [Capability_UntypedPointersKHR];
  let version = "None";
}
def OpUntypedInBoundsAccessChainKHR : Inst<4420, IdResultType, (ins IdRef:$Base_Type, IdRef:$Base, Repeated<IdRef>:$Indexes)> {
  let capabilities = [Capability_UntypedPointersKHR];
  let version = "None";
}
def OpSubgroupBallotKHR : Inst<4421, IdResultType, (ins IdRef:$Predicate)> {
  let capabilities = [Capability_SubgroupBallotKHR];
  let extensions = ["SPV_KHR_shader_ballot"];
  let version = "None";
}
def OpSubgroupFirstInvocationKHR : Inst<4422, IdResultType, (ins IdRef:$Value)> {
  let capabilities = [Capability_SubgroupBallotKHR];
  let extensions = ["SPV_KHR_shader_ballot"];
  let version = "None";
}
def OpUntypedPtrAccessChainKHR : Inst<4423, IdResultType, (ins IdRef:$Base_Type, IdRef:$Base, IdRef:$Element, Repeated<IdRef>:$Indexes)> {
  let capabilities = [Capability_UntypedPointersKHR];
  let version = "None";
}
def OpUntypedInBoundsPtrAccessChainKHR : Inst<4424, IdResultType, (ins IdRef:$Base_Type, IdRef:$Base, IdRef:$Element, Repeated<IdRef>:$Indexes)> {
  let capabilities = [Capability_UntypedPointersKHR];
  let version = "None";
}
def OpUntypedArrayLengthKHR : Inst<4425, IdResultType, (ins IdRef:$Structure, IdRef:$Pointer, LiteralInteger:$Array_member)> {
  let capabilities = [Capability_UntypedPointersKHR];
  let version = "None";
}
def OpUntypedPrefetchKHR : Inst<4426, NoResult, (ins IdRef:$Pointer_Type, IdRef:$Num_Bytes, Optional<IdRef>:$RW, Optional<IdRef>:$Locality, Optional<IdRef>:$Cache_Type)> {
  let capabilities = [Capability_UntypedPointersKHR];
  let version = "None";
}
def OpFmaKHR : Inst<4427, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2, IdRef:$Operand_3)> {
  let capabilities = [Capability_FMAKHR];
  let version = "None";
}
def OpSubgroupAllKHR : Inst<4428, IdResultType, (ins IdRef:$Predicate)> {
  let capabilities = [Capability_SubgroupVoteKHR];
  let extensions = ["SPV_KHR_subgroup_vote"];
  let version = "None";
}
def OpSubgroupAnyKHR : Inst<4429, IdResultType, (ins IdRef:$Predicate)> {
  let capabilities = [Capability_SubgroupVoteKHR];
  let extensions = ["SPV_KHR_subgroup_vote"];
  let version = "None";
}
def OpSubgroupAllEqualKHR : Inst<4430, IdResultType, (ins IdRef:$Predicate)> {
  let capabilities = [Capability_SubgroupVoteKHR];
  let extensions = ["SPV_KHR_subgroup_vote"];
  let version = "None";
}
def OpGroupNonUniformRotateKHR : Inst<4431, IdResultType, (ins IdScope:$Execution, IdRef:$Value, IdRef:$Delta, Optional<IdRef>:$ClusterSize)> {
  let capabilities = [Capability_GroupNonUniformRotateKHR];
  let version = "None";
}
def OpSubgroupReadInvocationKHR : Inst<4432, IdResultType, (ins IdRef:$Value, IdRef:$Index)> {
  let capabilities = [Capability_SubgroupBallotKHR];
  let extensions = ["SPV_KHR_shader_ballot"];
  let version = "None";
}
def OpExtInstWithForwardRefsKHR : Inst<4433, IdResultType, (ins IdRef:$Set, LiteralExtInstInteger:$Instruction, Repeated<IdRef>:$Operand_1)> {
  let extensions = ["SPV_KHR_relaxed_extended_instruction"];
  let version = "None";
}
def OpUntypedGroupAsyncCopyKHR : Inst<4434, IdResultType, (ins IdRef:$Execution, IdRef:$Destination, IdRef:$Source, IdRef:$Element_Num_Bytes, IdRef:$Num_Elements, IdRef:$Stride, IdRef:$Event, Optional<MemoryAccess>:$Destination_Memory_Operands, Optional<MemoryAccess>:$Source_Memory_Operands)> {
  let capabilities = [Capability_UntypedPointersKHR];
  let version = "None";
}
def OpTraceRayKHR : Inst<4445, NoResult, (ins IdRef:$Accel, IdRef:$Ray_Flags, IdRef:$Cull_Mask, IdRef:$SBT_Offset, IdRef:$SBT_Stride, IdRef:$Miss_Index, IdRef:$Ray_Origin, IdRef:$Ray_Tmin, IdRef:$Ray_Direction, IdRef:$Ray_Tmax, IdRef:$Payload)> {
  let capabilities = [Capability_RayTracingKHR];
  let extensions = ["SPV_KHR_ray_tracing"];
  let version = "None";
}
def OpExecuteCallableKHR : Inst<4446, NoResult, (ins IdRef:$SBT_Index, IdRef:$Callable_Data)> {
  let capabilities = [Capability_RayTracingKHR];
  let extensions = ["SPV_KHR_ray_tracing"];
  let version = "None";
}
def OpConvertUToAccelerationStructureKHR : Inst<4447, IdResultType, (ins IdRef:$Accel)> {
  let capabilities = [Capability_RayTracingKHR, Capability_RayQueryKHR];
  let extensions = ["SPV_KHR_ray_tracing", "SPV_KHR_ray_query"];
  let version = "None";
}
def OpIgnoreIntersectionKHR : Inst<4448, NoResult> {
  let capabilities = [Capability_RayTracingKHR];
  let extensions = ["SPV_KHR_ray_tracing"];
  let version = "None";
}
def OpTerminateRayKHR : Inst<4449, NoResult> {
  let capabilities = [Capability_RayTracingKHR];
  let extensions = ["SPV_KHR_ray_tracing"];
  let version = "None";
}
def OpSDot : Inst<4450, IdResultType, (ins IdRef:$Vector_1, IdRef:$Vector_2, Optional<PackedVectorFormat>:$Packed_Vector_Format)> {
  let aliases = ["OpSDotKHR"];
  let capabilities = [Capability_DotProduct];
  let extensions = ["SPV_KHR_integer_dot_product"];
  let version = "1.6";
}
defvar OpSDotKHR = OpSDot;
def OpUDot : Inst<4451, IdResultType, (ins IdRef:$Vector_1, IdRef:$Vector_2, Optional<PackedVectorFormat>:$Packed_Vector_Format)> {
  let aliases = ["OpUDotKHR"];
  let capabilities = [Capability_DotProduct];
  let extensions = ["SPV_KHR_integer_dot_product"];
  let version = "1.6";
}
defvar OpUDotKHR = OpUDot;
def OpSUDot : Inst<4452, IdResultType, (ins IdRef:$Vector_1, IdRef:$Vector_2, Optional<PackedVectorFormat>:$Packed_Vector_Format)> {
  let aliases = ["OpSUDotKHR"];
  let capabilities = [Capability_DotProduct];
  let extensions = ["SPV_KHR_integer_dot_product"];
  let version = "1.6";
}
defvar OpSUDotKHR = OpSUDot;
def OpSDotAccSat : Inst<4453, IdResultType, (ins IdRef:$Vector_1, IdRef:$Vector_2, IdRef:$Accumulator, Optional<PackedVectorFormat>:$Packed_Vector_Format)> {
  let aliases = ["OpSDotAccSatKHR"];
  let capabilities = [Capability_DotProduct];
  let extensions = ["SPV_KHR_integer_dot_product"];
  let version = "1.6";
}
defvar OpSDotAccSatKHR = OpSDotAccSat;
def OpUDotAccSat : Inst<4454, IdResultType, (ins IdRef:$Vector_1, IdRef:$Vector_2, IdRef:$Accumulator, Optional<PackedVectorFormat>:$Packed_Vector_Format)> {
  let aliases = ["OpUDotAccSatKHR"];
  let capabilities = [Capability_DotProduct];
  let extensions = ["SPV_KHR_integer_dot_product"];
  let version = "1.6";
}
defvar OpUDotAccSatKHR = OpUDotAccSat;
def OpSUDotAccSat : Inst<4455, IdResultType, (ins IdRef:$Vector_1, IdRef:$Vector_2, IdRef:$Accumulator, Optional<PackedVectorFormat>:$Packed_Vector_Format)> {
  let aliases = ["OpSUDotAccSatKHR"];
  let capabilities = [Capability_DotProduct];
  let extensions = ["SPV_KHR_integer_dot_product"];
  let version = "1.6";
}
defvar OpSUDotAccSatKHR = OpSUDotAccSat;
def OpTypeCooperativeMatrixKHR : Inst<4456, IdResult, (ins IdRef:$Component_Type, IdScope:$Scope, IdRef:$Rows, IdRef:$Columns, IdRef:$Use)> {
  let declaresType = true;
  let capabilities = [Capability_CooperativeMatrixKHR];
  let version = "None";
}
def OpCooperativeMatrixLoadKHR : Inst<4457, IdResultType, (ins IdRef:$Pointer, IdRef:$MemoryLayout, Optional<IdRef>:$Stride, Optional<MemoryAccess>:$Memory_Operand)> {
  let capabilities = [Capability_CooperativeMatrixKHR];
  let version = "None";
}
def OpCooperativeMatrixStoreKHR : Inst<4458, NoResult, (ins IdRef:$Pointer, IdRef:$Object, IdRef:$MemoryLayout, Optional<IdRef>:$Stride, Optional<MemoryAccess>:$Memory_Operand)> {
  let capabilities = [Capability_CooperativeMatrixKHR];
  let version = "None";
}
def OpCooperativeMatrixMulAddKHR : Inst<4459, IdResultType, (ins IdRef:$A, IdRef:$B, IdRef:$C, Optional<CooperativeMatrixOperands>:$Cooperative_Matrix_Operands)> {
  let capabilities = [Capability_CooperativeMatrixKHR];
  let version = "None";
}
def OpCooperativeMatrixLengthKHR : Inst<4460, IdResultType, (ins IdRef:$Type)> {
  let capabilities = [Capability_CooperativeMatrixKHR];
  let version = "None";
}
def OpConstantCompositeReplicateEXT : Inst<4461, IdResultType, (ins IdRef:$Value)> {
  let capabilities = [Capability_ReplicatedCompositesEXT];
  let version = "None";
}
def OpSpecConstantCompositeReplicateEXT : Inst<4462, IdResultType, (ins IdRef:$Value)> {
  let capabilities = [Capability_ReplicatedCompositesEXT];
  let version = "None";
}
def OpCompositeConstructReplicateEXT : Inst<4463, IdResultType, (ins IdRef:$Value)> {
  let capabilities = [Capability_ReplicatedCompositesEXT];
  let version = "None";
}
def OpTypeRayQueryKHR : Inst<4472, IdResult> {
  let declaresType = true;
  let capabilities = [Capability_RayQueryKHR];
  let extensions = ["SPV_KHR_ray_query"];
  let version = "None";
}
def OpRayQueryInitializeKHR : Inst<4473, NoResult, (ins IdRef:$RayQuery, IdRef:$Accel, IdRef:$RayFlags, IdRef:$CullMask, IdRef:$RayOrigin, IdRef:$RayTMin, IdRef:$RayDirection, IdRef:$RayTMax)> {
  let capabilities = [Capability_RayQueryKHR];
  let extensions = ["SPV_KHR_ray_query"];
  let version = "None";
}
def OpRayQueryTerminateKHR : Inst<4474, NoResult, (ins IdRef:$RayQuery)> {
  let capabilities = [Capability_RayQueryKHR];
  let extensions = ["SPV_KHR_ray_query"];
  let version = "None";
}
def OpRayQueryGenerateIntersectionKHR : Inst<4475, NoResult, (ins IdRef:$RayQuery, IdRef:$HitT)> {
  let capabilities = [Capability_RayQueryKHR];
  let extensions = ["SPV_KHR_ray_query"];
  let version = "None";
}
def OpRayQueryConfirmIntersectionKHR : Inst<4476, NoResult, (ins IdRef:$RayQuery)> {
  let capabilities = [Capability_RayQueryKHR];
  let extensions = ["SPV_KHR_ray_query"];
  let version = "None";
}
def OpRayQueryProceedKHR : Inst<4477, IdResultType, (ins IdRef:$RayQuery)> {
  let capabilities = [Capability_RayQueryKHR];
  let extensions = ["SPV_KHR_ray_query"];
  let version = "None";
}
def OpRayQueryGetIntersectionTypeKHR : Inst<4479, IdResultType, (ins IdRef:$RayQuery, IdRef:$Intersection)> {
  let capabilities = [Capability_RayQueryKHR];
  let extensions = ["SPV_KHR_ray_query"];
  let version = "None";
}
def OpImageSampleWeightedQCOM : Inst<4480, IdResultType, (ins IdRef:$Texture, IdRef:$Coordinates, IdRef:$Weights)> {
  let capabilities = [Capability_TextureSampleWeightedQCOM];
  let version = "None";
}
def OpImageBoxFilterQCOM : Inst<4481, IdResultType, (ins IdRef:$Texture, IdRef:$Coordinates, IdRef:$Box_Size)> {
  let capabilities = [Capability_TextureBoxFilterQCOM];
  let version = "None";
}
def OpImageBlockMatchSSDQCOM : Inst<4482, IdResultType, (ins IdRef:$Target, IdRef:$Target_Coordinates, IdRef:$Reference, IdRef:$Reference_Coordinates, IdRef:$Block_Size)> {
  let capabilities = [Capability_TextureBlockMatchQCOM];
  let version = "None";
}
def OpImageBlockMatchSADQCOM : Inst<4483, IdResultType, (ins IdRef:$Target, IdRef:$Target_Coordinates, IdRef:$Reference, IdRef:$Reference_Coordinates, IdRef:$Block_Size)> {
  let capabilities = [Capability_TextureBlockMatchQCOM];
  let version = "None";
}
def OpBitCastArrayQCOM : Inst<4497, IdResultType, (ins IdRef:$Source_Array)> {
  let capabilities = [Capability_CooperativeMatrixConversionQCOM];
  let version = "None";
}
def OpImageBlockMatchWindowSSDQCOM : Inst<4500, IdResultType, (ins IdRef:$Target_Sampled_Image, IdRef:$Target_Coordinates, IdRef:$Reference_Sampled_Image, IdRef:$Reference_Coordinates, IdRef:$Block_Size)> {
  let capabilities = [Capability_TextureBlockMatch2QCOM];
  let version = "None";
}
def OpImageBlockMatchWindowSADQCOM : Inst<4501, IdResultType, (ins IdRef:$Target_Sampled_Image, IdRef:$Target_Coordinates, IdRef:$Reference_Sampled_Image, IdRef:$Reference_Coordinates, IdRef:$Block_Size)> {
  let capabilities = [Capability_TextureBlockMatch2QCOM];
  let version = "None";
}
def OpImageBlockMatchGatherSSDQCOM : Inst<4502, IdResultType, (ins IdRef:$Target_Sampled_Image, IdRef:$Target_Coordinates, IdRef:$Reference_Sampled_Image, IdRef:$Reference_Coordinates, IdRef:$Block_Size)> {
  let capabilities = [Capability_TextureBlockMatch2QCOM];
  let version = "None";
}
def OpImageBlockMatchGatherSADQCOM : Inst<4503, IdResultType, (ins IdRef:$Target_Sampled_Image, IdRef:$Target_Coordinates, IdRef:$Reference_Sampled_Image, IdRef:$Reference_Coordinates, IdRef:$Block_Size)> {
  let capabilities = [Capability_TextureBlockMatch2QCOM];
  let version = "None";
}
def OpCompositeConstructCoopMatQCOM : Inst<4540, IdResultType, (ins IdRef:$Source_Array)> {
  let capabilities = [Capability_CooperativeMatrixConversionQCOM];
  let version = "None";
}
def OpCompositeExtractCoopMatQCOM : Inst<4541, IdResultType, (ins IdRef:$Source_Cooperative_Matrix)> {
  let capabilities = [Capability_CooperativeMatrixConversionQCOM];
  let version = "None";
}
def OpExtractSubArrayQCOM : Inst<4542, IdResultType, (ins IdRef:$Source_Array, IdRef:$index)> {
  let capabilities = [Capability_CooperativeMatrixConversionQCOM];
  let version = "None";
}
def OpImageGatherQCOM : Inst<4545, IdResultType, (ins IdRef:$Sampled_Image, IdRef:$Coordinate, IdRef:$Component, IdRef:$Mode, Optional<ImageOperands>)> {
  let capabilities = [Capability_ImageGatherLinearQCOM, Capability_ImageGatherExtendedModesQCOM];
  let version = "None";
}
def OpGroupIAddNonUniformAMD : Inst<5000, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$X)> {
  let capabilities = [Capability_Groups];
  let extensions = ["SPV_AMD_shader_ballot"];
  let version = "None";
}
def OpGroupFAddNonUniformAMD : Inst<5001, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$X)> {
  let capabilities = [Capability_Groups];
  let extensions = ["SPV_AMD_shader_ballot"];
  let version = "None";
}
def OpGroupFMinNonUniformAMD : Inst<5002, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$X)> {
  let capabilities = [Capability_Groups];
  let extensions = ["SPV_AMD_shader_ballot"];
  let version = "None";
}
def OpGroupUMinNonUniformAMD : Inst<5003, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$X)> {
  let capabilities = [Capability_Groups];
  let extensions = ["SPV_AMD_shader_ballot"];
  let version = "None";
}
def OpGroupSMinNonUniformAMD : Inst<5004, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$X)> {
  let capabilities = [Capability_Groups];
  let extensions = ["SPV_AMD_shader_ballot"];
  let version = "None";
}
def OpGroupFMaxNonUniformAMD : Inst<5005, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$X)> {
  let capabilities = [Capability_Groups];
  let extensions = ["SPV_AMD_shader_ballot"];
  let version = "None";
}
def OpGroupUMaxNonUniformAMD : Inst<5006, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$X)> {
  let capabilities = [Capability_Groups];
  let extensions = ["SPV_AMD_shader_ballot"];
  let version = "None";
}
def OpGroupSMaxNonUniformAMD : Inst<5007, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$X)> {
  let capabilities = [Capability_Groups];
  let extensions = ["SPV_AMD_shader_ballot"];
  let version = "None";
}
def OpFragmentMaskFetchAMD : Inst<5011, IdResultType, (ins IdRef:$Image, IdRef:$Coordinate)> {
  let capabilities = [Capability_FragmentMaskAMD];
  let extensions = ["SPV_AMD_shader_fragment_mask"];
  let version = "None";
}
def OpFragmentFetchAMD : Inst<5012, IdResultType, (ins IdRef:$Image, IdRef:$Coordinate, IdRef:$Fragment_Index)> {
  let capabilities = [Capability_FragmentMaskAMD];
  let extensions = ["SPV_AMD_shader_fragment_mask"];
  let version = "None";
}
def OpReadClockKHR : Inst<5056, IdResultType, (ins IdScope:$Scope)> {
  let capabilities = [Capability_ShaderClockKHR];
  let version = "None";
}
def OpAllocateNodePayloadsAMDX : Inst<5074, IdResultType, (ins IdScope:$Visibility, IdRef:$Payload_Count, IdRef:$Node_Index)> {
  let capabilities = [Capability_ShaderEnqueueAMDX];
  let version = "None";
}
def OpEnqueueNodePayloadsAMDX : Inst<5075, NoResult, (ins IdRef:$Payload_Array)> {
  let capabilities = [Capability_ShaderEnqueueAMDX];
  let version = "None";
}
def OpTypeNodePayloadArrayAMDX : Inst<5076, IdResult, (ins IdRef:$Payload_Type)> {
  let declaresType = true;
  let capabilities = [Capability_ShaderEnqueueAMDX];
  let version = "None";
}
def OpFinishWritingNodePayloadAMDX : Inst<5078, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_ShaderEnqueueAMDX];
  let version = "None";
}
def OpNodePayloadArrayLengthAMDX : Inst<5090, IdResultType, (ins IdRef:$Payload_Array)> {
  let capabilities = [Capability_ShaderEnqueueAMDX];
  let version = "None";
}
def OpIsNodePayloadValidAMDX : Inst<5101, IdResultType, (ins IdRef:$Payload_Type, IdRef:$Node_Index)> {
  let capabilities = [Capability_ShaderEnqueueAMDX];
  let version = "None";
}
def OpConstantStringAMDX : Inst<5103, IdResult, (ins LiteralString:$Literal_String)> {
  let capabilities = [Capability_ShaderEnqueueAMDX];
  let version = "None";
}
def OpSpecConstantStringAMDX : Inst<5104, IdResult, (ins LiteralString:$Literal_String)> {
  let capabilities = [Capability_ShaderEnqueueAMDX];
  let version = "None";
}
def OpGroupNonUniformQuadAllKHR : Inst<5110, IdResultType, (ins IdRef:$Predicate)> {
  let capabilities = [Capability_QuadControlKHR];
  let version = "None";
}
def OpGroupNonUniformQuadAnyKHR : Inst<5111, IdResultType, (ins IdRef:$Predicate)> {
  let capabilities = [Capability_QuadControlKHR];
  let version = "None";
}
def OpTypeBufferEXT : Inst<5115, IdResult, (ins StorageClass)> {
  let declaresType = true;
  let capabilities = [Capability_DescriptorHeapEXT];
  let version = "None";
}
def OpBufferPointerEXT : Inst<5119, IdResultType, (ins IdRef:$Buffer)> {
  let capabilities = [Capability_DescriptorHeapEXT];
  let version = "None";
}
def OpAbortKHR : Inst<5121, NoResult, (ins IdRef:$Message_Type, IdRef:$Message)> {
  let capabilities = [Capability_AbortKHR];
  let version = "None";
}
def OpUntypedImageTexelPointerEXT : Inst<5126, IdResultType, (ins IdRef:$ImageType, IdRef:$Image, IdRef:$Coordinate, IdRef:$Sample)> {
  let capabilities = [Capability_DescriptorHeapEXT];
  let version = "None";
}
def OpMemberDecorateIdEXT : Inst<5127, NoResult, (ins IdRef:$Structure_Type, LiteralInteger:$Member, Decoration)> {
  let capabilities = [Capability_DescriptorHeapEXT];
  let version = "None";
}
def OpConstantSizeOfEXT : Inst<5129, IdResultType, (ins IdRef:$Type)> {
  let capabilities = [Capability_DescriptorHeapEXT];
  let version = "None";
}
def OpConstantDataKHR : Inst<5147, IdResultType, (ins Repeated<LiteralInteger>:$Data)> {
  let capabilities = [Capability_ConstantDataKHR];
  let version = "None";
}
def OpSpecConstantDataKHR : Inst<5148, IdResultType, (ins Repeated<LiteralInteger>:$Data)> {
  let capabilities = [Capability_ConstantDataKHR];
  let version = "None";
}
def OpPoisonKHR : Inst<5158, IdResultType> {
  let capabilities = [Capability_PoisonFreezeKHR];
  let version = "None";
}
def OpFreezeKHR : Inst<5159, IdResultType, (ins IdRef:$Value)> {
  let capabilities = [Capability_PoisonFreezeKHR];
  let version = "None";
}
def OpHitObjectRecordHitMotionNV : Inst<5249, NoResult, (ins IdRef:$Hit_Object, IdRef:$Acceleration_Structure, IdRef:$InstanceId, IdRef:$PrimitiveId, IdRef:$GeometryIndex, IdRef:$Hit_Kind, IdRef:$SBT_Record_Offset, IdRef:$SBT_Record_Stride, IdRef:$Origin, IdRef:$TMin, IdRef:$Direction, IdRef:$TMax, IdRef:$Current_Time, IdRef:$HitObject_Attributes)> {
  let capabilities = [Capability_ShaderInvocationReorderNV, Capability_RayTracingMotionBlurNV];
  let version = "None";
}
def OpHitObjectRecordHitWithIndexMotionNV : Inst<5250, NoResult, (ins IdRef:$Hit_Object, IdRef:$Acceleration_Structure, IdRef:$InstanceId, IdRef:$PrimitiveId, IdRef:$GeometryIndex, IdRef:$Hit_Kind, IdRef:$SBT_Record_Index, IdRef:$Origin, IdRef:$TMin, IdRef:$Direction, IdRef:$TMax, IdRef:$Current_Time, IdRef:$HitObject_Attributes)> {
  let capabilities = [Capability_ShaderInvocationReorderNV, Capability_RayTracingMotionBlurNV];
  let version = "None";
}
def OpHitObjectRecordMissMotionNV : Inst<5251, NoResult, (ins IdRef:$Hit_Object, IdRef:$SBT_Index, IdRef:$Origin, IdRef:$TMin, IdRef:$Direction, IdRef:$TMax, IdRef:$Current_Time)> {
  let capabilities = [Capability_ShaderInvocationReorderNV, Capability_RayTracingMotionBlurNV];
  let version = "None";
}
def OpHitObjectGetWorldToObjectNV : Inst<5252, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderNV];
  let version = "None";
}
def OpHitObjectGetObjectToWorldNV : Inst<5253, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderNV];
  let version = "None";
}
def OpHitObjectGetObjectRayDirectionNV : Inst<5254, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderNV];
  let version = "None";
}
def OpHitObjectGetObjectRayOriginNV : Inst<5255, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderNV];
  let version = "None";
}
def OpHitObjectTraceRayMotionNV : Inst<5256, NoResult, (ins IdRef:$Hit_Object, IdRef:$Acceleration_Structure, IdRef:$RayFlags, IdRef:$Cullmask, IdRef:$SBT_Record_Offset, IdRef:$SBT_Record_Stride, IdRef:$Miss_Index, IdRef:$Origin, IdRef:$TMin, IdRef:$Direction, IdRef:$TMax, IdRef:$Time, IdRef:$Payload)> {
  let capabilities = [Capability_ShaderInvocationReorderNV, Capability_RayTracingMotionBlurNV];
  let version = "None";
}
def OpHitObjectGetShaderRecordBufferHandleNV : Inst<5257, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderNV];
  let version = "None";
}
def OpHitObjectGetShaderBindingTableRecordIndexNV : Inst<5258, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderNV];
  let version = "None";
}
def OpHitObjectRecordEmptyNV : Inst<5259, NoResult, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderNV];
  let version = "None";
}
def OpHitObjectTraceRayNV : Inst<5260, NoResult, (ins IdRef:$Hit_Object, IdRef:$Acceleration_Structure, IdRef:$RayFlags, IdRef:$Cullmask, IdRef:$SBT_Record_Offset, IdRef:$SBT_Record_Stride, IdRef:$Miss_Index, IdRef:$Origin, IdRef:$TMin, IdRef:$Direction, IdRef:$TMax, IdRef:$Payload)> {
  let capabilities = [Capability_ShaderInvocationReorderNV];
  let version = "None";
}
def OpHitObjectRecordHitNV : Inst<5261, NoResult, (ins IdRef:$Hit_Object, IdRef:$Acceleration_Structure, IdRef:$InstanceId, IdRef:$PrimitiveId, IdRef:$GeometryIndex, IdRef:$Hit_Kind, IdRef:$SBT_Record_Offset, IdRef:$SBT_Record_Stride, IdRef:$Origin, IdRef:$TMin, IdRef:$Direction, IdRef:$TMax, IdRef:$HitObject_Attributes)> {
  let capabilities = [Capability_ShaderInvocationReorderNV];
  let version = "None";
}
def OpHitObjectRecordHitWithIndexNV : Inst<5262, NoResult, (ins IdRef:$Hit_Object, IdRef:$Acceleration_Structure, IdRef:$InstanceId, IdRef:$PrimitiveId, IdRef:$GeometryIndex, IdRef:$Hit_Kind, IdRef:$SBT_Record_Index, IdRef:$Origin, IdRef:$TMin, IdRef:$Direction, IdRef:$TMax, IdRef:$HitObject_Attributes)> {
  let capabilities = [Capability_ShaderInvocationReorderNV];
  let version = "None";
}
def OpHitObjectRecordMissNV : Inst<5263, NoResult, (ins IdRef:$Hit_Object, IdRef:$SBT_Index, IdRef:$Origin, IdRef:$TMin, IdRef:$Direction, IdRef:$TMax)> {
  let capabilities = [Capability_ShaderInvocationReorderNV];
  let version = "None";
}
def OpHitObjectExecuteShaderNV : Inst<5264, NoResult, (ins IdRef:$Hit_Object, IdRef:$Payload)> {
  let capabilities = [Capability_ShaderInvocationReorderNV];
  let version = "None";
}
def OpHitObjectGetCurrentTimeNV : Inst<5265, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderNV];
  let version = "None";
}
def OpHitObjectGetAttributesNV : Inst<5266, NoResult, (ins IdRef:$Hit_Object, IdRef:$Hit_Object_Attribute)> {
  let capabilities = [Capability_ShaderInvocationReorderNV];
  let version = "None";
}
def OpHitObjectGetHitKindNV : Inst<5267, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderNV];
  let version = "None";
}
def OpHitObjectGetPrimitiveIndexNV : Inst<5268, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderNV];
  let version = "None";
}
def OpHitObjectGetGeometryIndexNV : Inst<5269, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderNV];
  let version = "None";
}
def OpHitObjectGetInstanceIdNV : Inst<5270, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderNV];
  let version = "None";
}
def OpHitObjectGetInstanceCustomIndexNV : Inst<5271, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderNV];
  let version = "None";
}
def OpHitObjectGetWorldRayDirectionNV : Inst<5272, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderNV];
  let version = "None";
}
def OpHitObjectGetWorldRayOriginNV : Inst<5273, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderNV];
  let version = "None";
}
def OpHitObjectGetRayTMaxNV : Inst<5274, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderNV];
  let version = "None";
}
def OpHitObjectGetRayTMinNV : Inst<5275, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderNV];
  let version = "None";
}
def OpHitObjectIsEmptyNV : Inst<5276, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderNV];
  let version = "None";
}
def OpHitObjectIsHitNV : Inst<5277, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderNV];
  let version = "None";
}
def OpHitObjectIsMissNV : Inst<5278, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderNV];
  let version = "None";
}
def OpReorderThreadWithHitObjectNV : Inst<5279, NoResult, (ins IdRef:$Hit_Object, Optional<IdRef>:$Hint, Optional<IdRef>:$Bits)> {
  let capabilities = [Capability_ShaderInvocationReorderNV];
  let version = "None";
}
def OpReorderThreadWithHintNV : Inst<5280, NoResult, (ins IdRef:$Hint, IdRef:$Bits)> {
  let capabilities = [Capability_ShaderInvocationReorderNV];
  let version = "None";
}
def OpTypeHitObjectNV : Inst<5281, IdResult> {
  let declaresType = true;
  let capabilities = [Capability_ShaderInvocationReorderNV];
  let version = "None";
}
def OpImageSampleFootprintNV : Inst<5283, IdResultType, (ins IdRef:$Sampled_Image, IdRef:$Coordinate, IdRef:$Granularity, IdRef:$Coarse, Optional<ImageOperands>)> {
  let capabilities = [Capability_ImageFootprintNV];
  let extensions = ["SPV_NV_shader_image_footprint"];
  let version = "None";
}
def OpTypeVectorIdEXT : Inst<5288, IdResult, (ins IdRef:$Component_Type, IdRef:$Component_Count)> {
  let declaresType = true;
  let aliases = ["OpTypeCooperativeVectorNV"];
  let capabilities = [Capability_CooperativeVectorNV, Capability_LongVectorEXT];
  let version = "None";
}
defvar OpTypeCooperativeVectorNV = OpTypeVectorIdEXT;
def OpCooperativeVectorMatrixMulNV : Inst<5289, IdResultType, (ins IdRef:$Input, IdRef:$InputInterpretation, IdRef:$Matrix, IdRef:$MatrixOffset, IdRef:$MatrixInterpretation, IdRef:$M, IdRef:$K, IdRef:$MemoryLayout, IdRef:$Transpose, Optional<IdRef>:$MatrixStride, Optional<CooperativeMatrixOperands>)> {
  let capabilities = [Capability_CooperativeVectorNV];
  let version = "None";
}
def OpCooperativeVectorOuterProductAccumulateNV : Inst<5290, NoResult, (ins IdRef:$Pointer, IdRef:$Offset, IdRef:$A, IdRef:$B, IdRef:$MemoryLayout, IdRef:$MatrixInterpretation, Optional<IdRef>:$MatrixStride)> {
  let capabilities = [Capability_CooperativeVectorTrainingNV];
  let version = "None";
}
def OpCooperativeVectorReduceSumAccumulateNV : Inst<5291, NoResult, (ins IdRef:$Pointer, IdRef:$Offset, IdRef:$V)> {
  let capabilities = [Capability_CooperativeVectorTrainingNV];
  let version = "None";
}
def OpCooperativeVectorMatrixMulAddNV : Inst<5292, IdResultType, (ins IdRef:$Input, IdRef:$InputInterpretation, IdRef:$Matrix, IdRef:$MatrixOffset, IdRef:$MatrixInterpretation, IdRef:$Bias, IdRef:$BiasOffset, IdRef:$BiasInterpretation, IdRef:$M, IdRef:$K, IdRef:$MemoryLayout, IdRef:$Transpose, Optional<IdRef>:$MatrixStride, Optional<CooperativeMatrixOperands>)> {
  let capabilities = [Capability_CooperativeVectorNV];
  let version = "None";
}
def OpCooperativeMatrixConvertUseEXT : Inst<5293, IdResultType, (ins IdRef:$Matrix)> {
  let aliases = ["OpCooperativeMatrixConvertNV"];
  let capabilities = [Capability_CooperativeMatrixConversionsEXT, Capability_CooperativeMatrixConversionsNV];
  let version = "None";
}
defvar OpCooperativeMatrixConvertNV = OpCooperativeMatrixConvertUseEXT;
def OpEmitMeshTasksEXT : Inst<5294, NoResult, (ins IdRef:$Group_Count_X, IdRef:$Group_Count_Y, IdRef:$Group_Count_Z, Optional<IdRef>:$Payload)> {
  let capabilities = [Capability_MeshShadingEXT];
  let version = "None";
}
def OpSetMeshOutputsEXT : Inst<5295, NoResult, (ins IdRef:$Vertex_Count, IdRef:$Primitive_Count)> {
  let capabilities = [Capability_MeshShadingEXT];
  let version = "None";
}
def OpGroupNonUniformPartitionEXT : Inst<5296, IdResultType, (ins IdRef:$Value)> {
  let aliases = ["OpGroupNonUniformPartitionNV"];
  let capabilities = [Capability_GroupNonUniformPartitionedEXT];
  let version = "None";
}
defvar OpGroupNonUniformPartitionNV = OpGroupNonUniformPartitionEXT;
def OpWritePackedPrimitiveIndices4x8NV : Inst<5299, NoResult, (ins IdRef:$Index_Offset, IdRef:$Packed_Indices)> {
  let capabilities = [Capability_MeshShadingNV];
  let extensions = ["SPV_NV_mesh_shader"];
  let version = "None";
}
def OpFetchMicroTriangleVertexPositionNV : Inst<5300, IdResultType, (ins IdRef:$Accel, IdRef:$Instance_Id, IdRef:$Geometry_Index, IdRef:$Primitive_Index, IdRef:$Barycentric)> {
  let capabilities = [Capability_DisplacementMicromapNV];
  let version = "None";
}
def OpFetchMicroTriangleVertexBarycentricNV : Inst<5301, IdResultType, (ins IdRef:$Accel, IdRef:$Instance_Id, IdRef:$Geometry_Index, IdRef:$Primitive_Index, IdRef:$Barycentric)> {
  let capabilities = [Capability_DisplacementMicromapNV];
  let version = "None";
}
def OpCooperativeVectorLoadNV : Inst<5302, IdResultType, (ins IdRef:$Pointer, IdRef:$Offset, Optional<MemoryAccess>)> {
  let capabilities = [Capability_CooperativeVectorNV];
  let version = "None";
}
def OpCooperativeVectorStoreNV : Inst<5303, NoResult, (ins IdRef:$Pointer, IdRef:$Offset, IdRef:$Object, Optional<MemoryAccess>)> {
  let capabilities = [Capability_CooperativeVectorNV];
  let version = "None";
}
def OpHitObjectRecordFromQueryEXT : Inst<5304, NoResult, (ins IdRef:$Hit_Object, IdRef:$Ray_Query, IdRef:$SBT_Record_Index, IdRef:$Hit_Object_Attributes, Optional<IdRef>:$Hit_Kind)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def OpHitObjectRecordMissEXT : Inst<5305, NoResult, (ins IdRef:$Hit_Object, IdRef:$Ray_Flags, IdRef:$Miss_Index, IdRef:$Ray_Origin, IdRef:$Ray_Tmin, IdRef:$Ray_Direction, IdRef:$Ray_Tmax)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def OpHitObjectRecordMissMotionEXT : Inst<5306, NoResult, (ins IdRef:$Hit_Object, IdRef:$Ray_Flags, IdRef:$Miss_Index, IdRef:$Ray_Origin, IdRef:$Ray_Tmin, IdRef:$Ray_Direction, IdRef:$Ray_Tmax, IdRef:$Current_Time)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT, Capability_RayTracingMotionBlurNV];
  let version = "None";
}
def OpHitObjectGetIntersectionTriangleVertexPositionsEXT : Inst<5307, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def OpHitObjectGetRayFlagsEXT : Inst<5308, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def OpHitObjectSetShaderBindingTableRecordIndexEXT : Inst<5309, NoResult, (ins IdRef:$Hit_Object, IdRef:$SBT_Record_Index)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def OpHitObjectReorderExecuteShaderEXT : Inst<5310, NoResult, (ins IdRef:$Hit_Object, IdRef:$Payload, Optional<IdRef>:$Hint, Optional<IdRef>:$Bits)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def OpHitObjectTraceReorderExecuteEXT : Inst<5311, NoResult, (ins IdRef:$Hit_Object, IdRef:$Acceleration_Structure, IdRef:$Ray_Flags, IdRef:$Cull_Mask, IdRef:$SBT_Offset, IdRef:$SBT_Stride, IdRef:$Miss_Index, IdRef:$Ray_Origin, IdRef:$Ray_Tmin, IdRef:$Ray_Direction, IdRef:$Ray_Tmax, IdRef:$Payload, Optional<IdRef>:$Hint, Optional<IdRef>:$Bits)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def OpHitObjectTraceMotionReorderExecuteEXT : Inst<5312, NoResult, (ins IdRef:$Hit_Object, IdRef:$Acceleration_Structure, IdRef:$Ray_Flags, IdRef:$Cull_Mask, IdRef:$SBT_Offset, IdRef:$SBT_Stride, IdRef:$Miss_Index, IdRef:$Ray_Origin, IdRef:$Ray_Tmin, IdRef:$Ray_Direction, IdRef:$Ray_Tmax, IdRef:$Current_Time, IdRef:$Payload, Optional<IdRef>:$Hint, Optional<IdRef>:$Bits)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT, Capability_RayTracingMotionBlurNV];
  let version = "None";
}
def OpTypeHitObjectEXT : Inst<5313, IdResult> {
  let declaresType = true;
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def OpReorderThreadWithHintEXT : Inst<5314, NoResult, (ins IdRef:$Hint, IdRef:$Bits)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def OpReorderThreadWithHitObjectEXT : Inst<5315, NoResult, (ins IdRef:$Hit_Object, Optional<IdRef>:$Hint, Optional<IdRef>:$Bits)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def OpHitObjectTraceRayEXT : Inst<5316, NoResult, (ins IdRef:$Hit_Object, IdRef:$Acceleration_Structure, IdRef:$Ray_Flags, IdRef:$Cull_Mask, IdRef:$SBT_Offset, IdRef:$SBT_Stride, IdRef:$Miss_Index, IdRef:$Ray_Origin, IdRef:$Ray_Tmin, IdRef:$Ray_Direction, IdRef:$Ray_Tmax, IdRef:$Payload)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def OpHitObjectTraceRayMotionEXT : Inst<5317, NoResult, (ins IdRef:$Hit_Object, IdRef:$Acceleration_Structure, IdRef:$Ray_Flags, IdRef:$Cull_Mask, IdRef:$SBT_Offset, IdRef:$SBT_Stride, IdRef:$Miss_Index, IdRef:$Ray_Origin, IdRef:$Ray_Tmin, IdRef:$Ray_Direction, IdRef:$Ray_Tmax, IdRef:$Current_Time, IdRef:$Payload)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT, Capability_RayTracingMotionBlurNV];
  let version = "None";
}
def OpHitObjectRecordEmptyEXT : Inst<5318, NoResult, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def OpHitObjectExecuteShaderEXT : Inst<5319, NoResult, (ins IdRef:$Hit_Object, IdRef:$Payload)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def OpHitObjectGetCurrentTimeEXT : Inst<5320, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT, Capability_RayTracingMotionBlurNV];
  let version = "None";
}
def OpHitObjectGetAttributesEXT : Inst<5321, NoResult, (ins IdRef:$Hit_Object, IdRef:$Hit_Object_Attribute)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def OpHitObjectGetHitKindEXT : Inst<5322, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def OpHitObjectGetPrimitiveIndexEXT : Inst<5323, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def OpHitObjectGetGeometryIndexEXT : Inst<5324, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def OpHitObjectGetInstanceIdEXT : Inst<5325, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def OpHitObjectGetInstanceCustomIndexEXT : Inst<5326, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def OpHitObjectGetObjectRayOriginEXT : Inst<5327, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def OpHitObjectGetObjectRayDirectionEXT : Inst<5328, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def OpHitObjectGetWorldRayDirectionEXT : Inst<5329, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def OpHitObjectGetWorldRayOriginEXT : Inst<5330, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def OpHitObjectGetObjectToWorldEXT : Inst<5331, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def OpHitObjectGetWorldToObjectEXT : Inst<5332, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def OpHitObjectGetRayTMaxEXT : Inst<5333, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def OpReportIntersectionKHR : Inst<5334, IdResultType, (ins IdRef:$Hit, IdRef:$HitKind)> {
  let aliases = ["OpReportIntersectionNV"];
  let capabilities = [Capability_RayTracingNV, Capability_RayTracingKHR];
  let extensions = ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"];
  let version = "None";
}
defvar OpReportIntersectionNV = OpReportIntersectionKHR;
def OpIgnoreIntersectionNV : Inst<5335, NoResult> {
  let capabilities = [Capability_RayTracingNV];
  let extensions = ["SPV_NV_ray_tracing"];
  let version = "None";
}
def OpTerminateRayNV : Inst<5336, NoResult> {
  let capabilities = [Capability_RayTracingNV];
  let extensions = ["SPV_NV_ray_tracing"];
  let version = "None";
}
def OpTraceNV : Inst<5337, NoResult, (ins IdRef:$Accel, IdRef:$Ray_Flags, IdRef:$Cull_Mask, IdRef:$SBT_Offset, IdRef:$SBT_Stride, IdRef:$Miss_Index, IdRef:$Ray_Origin, IdRef:$Ray_Tmin, IdRef:$Ray_Direction, IdRef:$Ray_Tmax, IdRef:$PayloadId)> {
  let capabilities = [Capability_RayTracingNV];
  let extensions = ["SPV_NV_ray_tracing"];
  let version = "None";
}
def OpTraceMotionNV : Inst<5338, NoResult, (ins IdRef:$Accel, IdRef:$Ray_Flags, IdRef:$Cull_Mask, IdRef:$SBT_Offset, IdRef:$SBT_Stride, IdRef:$Miss_Index, IdRef:$Ray_Origin, IdRef:$Ray_Tmin, IdRef:$Ray_Direction, IdRef:$Ray_Tmax, IdRef:$Time, IdRef:$PayloadId)> {
  let capabilities = [Capability_RayTracingMotionBlurNV];
  let extensions = ["SPV_NV_ray_tracing_motion_blur"];
  let version = "None";
}
def OpTraceRayMotionNV : Inst<5339, NoResult, (ins IdRef:$Accel, IdRef:$Ray_Flags, IdRef:$Cull_Mask, IdRef:$SBT_Offset, IdRef:$SBT_Stride, IdRef:$Miss_Index, IdRef:$Ray_Origin, IdRef:$Ray_Tmin, IdRef:$Ray_Direction, IdRef:$Ray_Tmax, IdRef:$Time, IdRef:$Payload)> {
  let capabilities = [Capability_RayTracingMotionBlurNV];
  let extensions = ["SPV_NV_ray_tracing_motion_blur"];
  let version = "None";
}
def OpRayQueryGetIntersectionTriangleVertexPositionsKHR : Inst<5340, IdResultType, (ins IdRef:$RayQuery, IdRef:$Intersection)> {
  let capabilities = [Capability_RayQueryPositionFetchKHR];
  let version = "None";
}
def OpTypeAccelerationStructureKHR : Inst<5341, IdResult> {
  let declaresType = true;
  let aliases = ["OpTypeAccelerationStructureNV"];
  let capabilities = [Capability_RayTracingNV, Capability_RayTracingKHR, Capability_RayQueryKHR, Capability_DisplacementMicromapNV];
  let extensions = ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing", "SPV_KHR_ray_query", "SPV_NV_displacement_micromap"];
  let version = "None";
}
defvar OpTypeAccelerationStructureNV = OpTypeAccelerationStructureKHR;
def OpExecuteCallableNV : Inst<5344, NoResult, (ins IdRef:$SBT_Index, IdRef:$Callable_DataId)> {
  let capabilities = [Capability_RayTracingNV];
  let extensions = ["SPV_NV_ray_tracing"];
  let version = "None";
}
def OpRayQueryGetIntersectionClusterIdNV : Inst<5345, IdResultType, (ins IdRef:$RayQuery, IdRef:$Intersection)> {
  let aliases = ["OpRayQueryGetClusterIdNV"];
  let capabilities = [Capability_RayTracingClusterAccelerationStructureNV];
  let version = "None";
}
defvar OpRayQueryGetClusterIdNV = OpRayQueryGetIntersectionClusterIdNV;
def OpHitObjectGetClusterIdNV : Inst<5346, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_RayTracingClusterAccelerationStructureNV];
  let version = "None";
}
def OpHitObjectGetRayTMinEXT : Inst<5347, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def OpHitObjectGetShaderBindingTableRecordIndexEXT : Inst<5348, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def OpHitObjectGetShaderRecordBufferHandleEXT : Inst<5349, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def OpHitObjectIsEmptyEXT : Inst<5350, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def OpHitObjectIsHitEXT : Inst<5351, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def OpHitObjectIsMissEXT : Inst<5352, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_ShaderInvocationReorderEXT];
  let version = "None";
}
def OpTypeCooperativeMatrixNV : Inst<5358, IdResult, (ins IdRef:$Component_Type, IdScope:$Execution, IdRef:$Rows, IdRef:$Columns)> {
  let declaresType = true;
  let capabilities = [Capability_CooperativeMatrixNV];
  let extensions = ["SPV_NV_cooperative_matrix"];
  let version = "None";
}
def OpCooperativeMatrixLoadNV : Inst<5359, IdResultType, (ins IdRef:$Pointer, IdRef:$Stride, IdRef:$Column_Major, Optional<MemoryAccess>)> {
  let capabilities = [Capability_CooperativeMatrixNV];
  let extensions = ["SPV_NV_cooperative_matrix"];
  let version = "None";
}
def OpCooperativeMatrixStoreNV : Inst<5360, NoResult, (ins IdRef:$Pointer, IdRef:$Object, IdRef:$Stride, IdRef:$Column_Major, Optional<MemoryAccess>)> {
  let capabilities = [Capability_CooperativeMatrixNV];
  let extensions = ["SPV_NV_cooperative_matrix"];
  let version = "None";
}
def OpCooperativeMatrixMulAddNV : Inst<5361, IdResultType, (ins IdRef:$A, IdRef:$B, IdRef:$C)> {
  let capabilities = [Capability_CooperativeMatrixNV];
  let extensions = ["SPV_NV_cooperative_matrix"];
  let version = "None";
}
def OpCooperativeMatrixLengthNV : Inst<5362, IdResultType, (ins IdRef:$Type)> {
  let capabilities = [Capability_CooperativeMatrixNV];
  let extensions = ["SPV_NV_cooperative_matrix"];
  let version = "None";
}
def OpCooperativeMatrixGetCoordinateEXT : Inst<5363, IdResultType, (ins IdRef:$Matrix, IdRef:$Index)> {
  let capabilities = [Capability_CooperativeMatrixGetCoordinateEXT];
  let version = "None";
}
def OpBeginInvocationInterlockEXT : Inst<5364, NoResult> {
  let capabilities = [Capability_FragmentShaderSampleInterlockEXT, Capability_FragmentShaderPixelInterlockEXT, Capability_FragmentShaderShadingRateInterlockEXT];
  let extensions = ["SPV_EXT_fragment_shader_interlock"];
  let version = "None";
}
def OpEndInvocationInterlockEXT : Inst<5365, NoResult> {
  let capabilities = [Capability_FragmentShaderSampleInterlockEXT, Capability_FragmentShaderPixelInterlockEXT, Capability_FragmentShaderShadingRateInterlockEXT];
  let extensions = ["SPV_EXT_fragment_shader_interlock"];
  let version = "None";
}
def OpCooperativeMatrixReduceEXT : Inst<5366, IdResultType, (ins IdRef:$Matrix, CooperativeMatrixReduce:$Reduce, IdRef:$CombineFunc)> {
  let aliases = ["OpCooperativeMatrixReduceNV"];
  let capabilities = [Capability_CooperativeMatrixReductionsEXT];
  let version = "None";
}
defvar OpCooperativeMatrixReduceNV = OpCooperativeMatrixReduceEXT;
def OpCooperativeMatrixLoadTensorNV : Inst<5367, IdResultType, (ins IdRef:$Pointer, IdRef:$Object, IdRef:$TensorLayout, MemoryAccess:$Memory_Operand, TensorAddressingOperands:$Tensor_Addressing_Operands)> {
  let capabilities = [Capability_CooperativeMatrixTensorAddressingNV];
  let version = "None";
}
def OpCooperativeMatrixStoreTensorNV : Inst<5368, NoResult, (ins IdRef:$Pointer, IdRef:$Object, IdRef:$TensorLayout, MemoryAccess:$Memory_Operand, TensorAddressingOperands:$Tensor_Addressing_Operands)> {
  let capabilities = [Capability_CooperativeMatrixTensorAddressingNV];
  let version = "None";
}
def OpCooperativeMatrixPerElementOpEXT : Inst<5369, IdResultType, (ins IdRef:$Matrix, IdRef:$Func, Repeated<IdRef>:$Operands)> {
  let aliases = ["OpCooperativeMatrixPerElementOpNV"];
  let capabilities = [Capability_CooperativeMatrixPerElementOperationsEXT];
  let version = "None";
}
defvar OpCooperativeMatrixPerElementOpNV = OpCooperativeMatrixPerElementOpEXT;
def OpTypeTensorLayoutNV : Inst<5370, IdResult, (ins IdRef:$Dim, IdRef:$ClampMode)> {
  let declaresType = true;
  let capabilities = [Capability_TensorAddressingNV];
  let version = "None";
}
def OpTypeTensorViewNV : Inst<5371, IdResult, (ins IdRef:$Dim, IdRef:$HasDimensions, Repeated<IdRef>:$p)> {
  let declaresType = true;
  let capabilities = [Capability_TensorAddressingNV];
  let version = "None";
}
def OpCreateTensorLayoutNV : Inst<5372, IdResultType> {
  let capabilities = [Capability_TensorAddressingNV];
  let version = "None";
}
def OpTensorLayoutSetDimensionNV : Inst<5373, IdResultType, (ins IdRef:$TensorLayout, Repeated<IdRef>:$Dim)> {
  let capabilities = [Capability_TensorAddressingNV];
  let version = "None";
}
def OpTensorLayoutSetStrideNV : Inst<5374, IdResultType, (ins IdRef:$TensorLayout, Repeated<IdRef>:$Stride)> {
  let capabilities = [Capability_TensorAddressingNV];
  let version = "None";
}
def OpTensorLayoutSliceNV : Inst<5375, IdResultType, (ins IdRef:$TensorLayout, Repeated<IdRef>:$Operands)> {
  let capabilities = [Capability_TensorAddressingNV];
  let version = "None";
}
def OpTensorLayoutSetClampValueNV : Inst<5376, IdResultType, (ins IdRef:$TensorLayout, IdRef:$Value)> {
  let capabilities = [Capability_TensorAddressingNV];
  let version = "None";
}
def OpCreateTensorViewNV : Inst<5377, IdResultType> {
  let capabilities = [Capability_TensorAddressingNV];
  let version = "None";
}
def OpTensorViewSetDimensionNV : Inst<5378, IdResultType, (ins IdRef:$TensorView, Repeated<IdRef>:$Dim)> {
  let capabilities = [Capability_TensorAddressingNV];
  let version = "None";
}
def OpTensorViewSetStrideNV : Inst<5379, IdResultType, (ins IdRef:$TensorView, Repeated<IdRef>:$Stride)> {
  let capabilities = [Capability_TensorAddressingNV];
  let version = "None";
}
def OpDemoteToHelperInvocation : Inst<5380, NoResult> {
  let aliases = ["OpDemoteToHelperInvocationEXT"];
  let capabilities = [Capability_DemoteToHelperInvocation];
  let version = "1.6";
}
defvar OpDemoteToHelperInvocationEXT = OpDemoteToHelperInvocation;
def OpIsHelperInvocationEXT : Inst<5381, IdResultType> {
  let capabilities = [Capability_DemoteToHelperInvocation];
  let extensions = ["SPV_EXT_demote_to_helper_invocation"];
  let version = "None";
}
def OpTensorViewSetClipNV : Inst<5382, IdResultType, (ins IdRef:$TensorView, IdRef:$ClipRowOffset, IdRef:$ClipRowSpan, IdRef:$ClipColOffset, IdRef:$ClipColSpan)> {
  let capabilities = [Capability_TensorAddressingNV];
  let version = "None";
}
def OpTensorLayoutSetBlockSizeNV : Inst<5384, IdResultType, (ins IdRef:$TensorLayout, Repeated<IdRef>:$BlockSize)> {
  let capabilities = [Capability_TensorAddressingNV];
  let version = "None";
}
def OpCooperativeMatrixTransposeNV : Inst<5390, IdResultType, (ins IdRef:$Matrix)> {
  let capabilities = [Capability_CooperativeMatrixConversionsNV];
  let version = "None";
}
def OpConvertUToImageNV : Inst<5391, IdResultType, (ins IdRef:$Operand)> {
  let capabilities = [Capability_BindlessTextureNV];
  let version = "None";
}
def OpConvertUToSamplerNV : Inst<5392, IdResultType, (ins IdRef:$Operand)> {
  let capabilities = [Capability_BindlessTextureNV];
  let version = "None";
}
def OpConvertImageToUNV : Inst<5393, IdResultType, (ins IdRef:$Operand)> {
  let capabilities = [Capability_BindlessTextureNV];
  let version = "None";
}
def OpConvertSamplerToUNV : Inst<5394, IdResultType, (ins IdRef:$Operand)> {
  let capabilities = [Capability_BindlessTextureNV];
  let version = "None";
}
def OpConvertUToSampledImageNV : Inst<5395, IdResultType, (ins IdRef:$Operand)> {
  let capabilities = [Capability_BindlessTextureNV];
  let version = "None";
}
def OpConvertSampledImageToUNV : Inst<5396, IdResultType, (ins IdRef:$Operand)> {
  let capabilities = [Capability_BindlessTextureNV];
  let version = "None";
}
def OpSamplerImageAddressingModeNV : Inst<5397, NoResult, (ins LiteralInteger:$Bit_Width)> {
  let capabilities = [Capability_BindlessTextureNV];
  let version = "None";
}
def OpRawAccessChainNV : Inst<5398, IdResultType, (ins IdRef:$Base, IdRef:$Byte_stride, IdRef:$Element_index, IdRef:$Byte_offset, Optional<RawAccessChainOperands>)> {
  let capabilities = [Capability_RawAccessChainsNV];
  let version = "None";
}
def OpRayQueryGetIntersectionSpherePositionNV : Inst<5427, IdResultType, (ins IdRef:$RayQuery, IdRef:$Intersection)> {
  let capabilities = [Capability_RayTracingSpheresGeometryNV];
  let version = "None";
}
def OpRayQueryGetIntersectionSphereRadiusNV : Inst<5428, IdResultType, (ins IdRef:$RayQuery, IdRef:$Intersection)> {
  let capabilities = [Capability_RayTracingSpheresGeometryNV];
  let version = "None";
}
def OpRayQueryGetIntersectionLSSPositionsNV : Inst<5429, IdResultType, (ins IdRef:$RayQuery, IdRef:$Intersection)> {
  let capabilities = [Capability_RayTracingLinearSweptSpheresGeometryNV];
  let version = "None";
}
def OpRayQueryGetIntersectionLSSRadiiNV : Inst<5430, IdResultType, (ins IdRef:$RayQuery, IdRef:$Intersection)> {
  let capabilities = [Capability_RayTracingLinearSweptSpheresGeometryNV];
  let version = "None";
}
def OpRayQueryGetIntersectionLSSHitValueNV : Inst<5431, IdResultType, (ins IdRef:$RayQuery, IdRef:$Intersection)> {
  let capabilities = [Capability_RayTracingLinearSweptSpheresGeometryNV];
  let version = "None";
}
def OpHitObjectGetSpherePositionNV : Inst<5432, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_RayTracingSpheresGeometryNV];
  let version = "None";
}
def OpHitObjectGetSphereRadiusNV : Inst<5433, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_RayTracingSpheresGeometryNV];
  let version = "None";
}
def OpHitObjectGetLSSPositionsNV : Inst<5434, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_RayTracingLinearSweptSpheresGeometryNV];
  let version = "None";
}
def OpHitObjectGetLSSRadiiNV : Inst<5435, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_RayTracingLinearSweptSpheresGeometryNV];
  let version = "None";
}
def OpHitObjectIsSphereHitNV : Inst<5436, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_RayTracingSpheresGeometryNV];
  let version = "None";
}
def OpHitObjectIsLSSHitNV : Inst<5437, IdResultType, (ins IdRef:$Hit_Object)> {
  let capabilities = [Capability_RayTracingLinearSweptSpheresGeometryNV];
  let version = "None";
}
def OpRayQueryIsSphereHitNV : Inst<5438, IdResultType, (ins IdRef:$RayQuery, IdRef:$Intersection)> {
  let capabilities = [Capability_RayTracingSpheresGeometryNV];
  let version = "None";
}
def OpRayQueryIsLSSHitNV : Inst<5439, IdResultType, (ins IdRef:$RayQuery, IdRef:$Intersection)> {
  let capabilities = [Capability_RayTracingLinearSweptSpheresGeometryNV];
  let version = "None";
}
def OpSubgroupShuffleINTEL : Inst<5571, IdResultType, (ins IdRef:$Data, IdRef:$InvocationId)> {
  let capabilities = [Capability_SubgroupShuffleINTEL];
  let version = "None";
}
def OpSubgroupShuffleDownINTEL : Inst<5572, IdResultType, (ins IdRef:$Current, IdRef:$Next, IdRef:$Delta)> {
  let capabilities = [Capability_SubgroupShuffleINTEL];
  let version = "None";
}
def OpSubgroupShuffleUpINTEL : Inst<5573, IdResultType, (ins IdRef:$Previous, IdRef:$Current, IdRef:$Delta)> {
  let capabilities = [Capability_SubgroupShuffleINTEL];
  let version = "None";
}
def OpSubgroupShuffleXorINTEL : Inst<5574, IdResultType, (ins IdRef:$Data, IdRef:$Value)> {
  let capabilities = [Capability_SubgroupShuffleINTEL];
  let version = "None";
}
def OpSubgroupBlockReadINTEL : Inst<5575, IdResultType, (ins IdRef:$Ptr)> {
  let capabilities = [Capability_SubgroupBufferBlockIOINTEL];
  let version = "None";
}
def OpSubgroupBlockWriteINTEL : Inst<5576, NoResult, (ins IdRef:$Ptr, IdRef:$Data)> {
  let capabilities = [Capability_SubgroupBufferBlockIOINTEL];
  let version = "None";
}
def OpSubgroupImageBlockReadINTEL : Inst<5577, IdResultType, (ins IdRef:$Image, IdRef:$Coordinate)> {
  let capabilities = [Capability_SubgroupImageBlockIOINTEL];
  let version = "None";
}
def OpSubgroupImageBlockWriteINTEL : Inst<5578, NoResult, (ins IdRef:$Image, IdRef:$Coordinate, IdRef:$Data)> {
  let capabilities = [Capability_SubgroupImageBlockIOINTEL];
  let version = "None";
}
def OpSubgroupImageMediaBlockReadINTEL : Inst<5580, IdResultType, (ins IdRef:$Image, IdRef:$Coordinate, IdRef:$Width, IdRef:$Height)> {
  let capabilities = [Capability_SubgroupImageMediaBlockIOINTEL];
  let version = "None";
}
def OpSubgroupImageMediaBlockWriteINTEL : Inst<5581, NoResult, (ins IdRef:$Image, IdRef:$Coordinate, IdRef:$Width, IdRef:$Height, IdRef:$Data)> {
  let capabilities = [Capability_SubgroupImageMediaBlockIOINTEL];
  let version = "None";
}
def OpUCountLeadingZerosINTEL : Inst<5585, IdResultType, (ins IdRef:$Operand)> {
  let capabilities = [Capability_IntegerFunctions2INTEL];
  let version = "None";
}
def OpUCountTrailingZerosINTEL : Inst<5586, IdResultType, (ins IdRef:$Operand)> {
  let capabilities = [Capability_IntegerFunctions2INTEL];
  let version = "None";
}
def OpAbsISubINTEL : Inst<5587, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)> {
  let capabilities = [Capability_IntegerFunctions2INTEL];
  let version = "None";
}
def OpAbsUSubINTEL : Inst<5588, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)> {
  let capabilities = [Capability_IntegerFunctions2INTEL];
  let version = "None";
}
def OpIAddSatINTEL : Inst<5589, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)> {
  let capabilities = [Capability_IntegerFunctions2INTEL];
  let version = "None";
}
def OpUAddSatINTEL : Inst<5590, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)> {
  let capabilities = [Capability_IntegerFunctions2INTEL];
  let version = "None";
}
def OpIAverageINTEL : Inst<5591, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)> {
  let capabilities = [Capability_IntegerFunctions2INTEL];
  let version = "None";
}
def OpUAverageINTEL : Inst<5592, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)> {
  let capabilities = [Capability_IntegerFunctions2INTEL];
  let version = "None";
}
def OpIAverageRoundedINTEL : Inst<5593, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)> {
  let capabilities = [Capability_IntegerFunctions2INTEL];
  let version = "None";
}
def OpUAverageRoundedINTEL : Inst<5594, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)> {
  let capabilities = [Capability_IntegerFunctions2INTEL];
  let version = "None";
}
def OpISubSatINTEL : Inst<5595, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)> {
  let capabilities = [Capability_IntegerFunctions2INTEL];
  let version = "None";
}
def OpUSubSatINTEL : Inst<5596, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)> {
  let capabilities = [Capability_IntegerFunctions2INTEL];
  let version = "None";
}
def OpIMul32x16INTEL : Inst<5597, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)> {
  let capabilities = [Capability_IntegerFunctions2INTEL];
  let version = "None";
}
def OpUMul32x16INTEL : Inst<5598, IdResultType, (ins IdRef:$Operand_1, IdRef:$Operand_2)> {
  let capabilities = [Capability_IntegerFunctions2INTEL];
  let version = "None";
}
def OpConstantFunctionPointerINTEL : Inst<5600, IdResultType, (ins IdRef:$Function)> {
  let capabilities = [Capability_FunctionPointersINTEL];
  let extensions = ["SPV_INTEL_function_pointers"];
  let version = "None";
}
def OpFunctionPointerCallINTEL : Inst<5601, IdResultType, (ins Repeated<IdRef>:$Operand_1)> {
  let capabilities = [Capability_FunctionPointersINTEL];
  let extensions = ["SPV_INTEL_function_pointers"];
  let version = "None";
}
def OpAsmTargetINTEL : Inst<5609, IdResult, (ins LiteralString:$Asm_target)> {
  let capabilities = [Capability_AsmINTEL];
  let version = "None";
}
def OpAsmINTEL : Inst<5610, IdResultType, (ins IdRef:$Asm_type, IdRef:$Target, LiteralString:$Asm_instructions, LiteralString:$Constraints)> {
  let capabilities = [Capability_AsmINTEL];
  let version = "None";
}
def OpAsmCallINTEL : Inst<5611, IdResultType, (ins IdRef:$Asm, Repeated<IdRef>:$Argument)> {
  let capabilities = [Capability_AsmINTEL];
  let version = "None";
}
def OpAtomicFMinEXT : Inst<5614, IdResultType, (ins IdRef:$Pointer, IdScope:$Memory, IdMemorySemantics:$Semantics, IdRef:$Value)> {
  let capabilities = [Capability_AtomicFloat16MinMaxEXT, Capability_AtomicFloat32MinMaxEXT, Capability_AtomicFloat64MinMaxEXT, Capability_AtomicFloat16VectorNV];
  let version = "None";
}
def OpAtomicFMaxEXT : Inst<5615, IdResultType, (ins IdRef:$Pointer, IdScope:$Memory, IdMemorySemantics:$Semantics, IdRef:$Value)> {
  let capabilities = [Capability_AtomicFloat16MinMaxEXT, Capability_AtomicFloat32MinMaxEXT, Capability_AtomicFloat64MinMaxEXT, Capability_AtomicFloat16VectorNV];
  let version = "None";
}
def OpAssumeTrueKHR : Inst<5630, NoResult, (ins IdRef:$Condition)> {
  let capabilities = [Capability_ExpectAssumeKHR];
  let extensions = ["SPV_KHR_expect_assume"];
  let version = "None";
}
def OpExpectKHR : Inst<5631, IdResultType, (ins IdRef:$Value, IdRef:$ExpectedValue)> {
  let capabilities = [Capability_ExpectAssumeKHR];
  let extensions = ["SPV_KHR_expect_assume"];
  let version = "None";
}
def OpDecorateString : Inst<5632, NoResult, (ins IdRef:$Target, Decoration)> {
  let aliases = ["OpDecorateStringGOOGLE"];
  let extensions = ["SPV_GOOGLE_decorate_string", "SPV_GOOGLE_hlsl_functionality1"];
  let version = "1.4";
}
defvar OpDecorateStringGOOGLE = OpDecorateString;
def OpMemberDecorateString : Inst<5633, NoResult, (ins IdRef:$Struct_Type, LiteralInteger:$Member, Decoration)> {
  let aliases = ["OpMemberDecorateStringGOOGLE"];
  let extensions = ["SPV_GOOGLE_decorate_string", "SPV_GOOGLE_hlsl_functionality1"];
  let version = "1.4";
}
defvar OpMemberDecorateStringGOOGLE = OpMemberDecorateString;
def OpVmeImageINTEL : Inst<5699, IdResultType, (ins IdRef:$Image_Type, IdRef:$Sampler)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpTypeVmeImageINTEL : Inst<5700, IdResult, (ins IdRef:$Image_Type)> {
  let declaresType = true;
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpTypeAvcImePayloadINTEL : Inst<5701, IdResult> {
  let declaresType = true;
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpTypeAvcRefPayloadINTEL : Inst<5702, IdResult> {
  let declaresType = true;
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpTypeAvcSicPayloadINTEL : Inst<5703, IdResult> {
  let declaresType = true;
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpTypeAvcMcePayloadINTEL : Inst<5704, IdResult> {
  let declaresType = true;
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpTypeAvcMceResultINTEL : Inst<5705, IdResult> {
  let declaresType = true;
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpTypeAvcImeResultINTEL : Inst<5706, IdResult> {
  let declaresType = true;
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpTypeAvcImeResultSingleReferenceStreamoutINTEL : Inst<5707, IdResult> {
  let declaresType = true;
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpTypeAvcImeResultDualReferenceStreamoutINTEL : Inst<5708, IdResult> {
  let declaresType = true;
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpTypeAvcImeSingleReferenceStreaminINTEL : Inst<5709, IdResult> {
  let declaresType = true;
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpTypeAvcImeDualReferenceStreaminINTEL : Inst<5710, IdResult> {
  let declaresType = true;
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpTypeAvcRefResultINTEL : Inst<5711, IdResult> {
  let declaresType = true;
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpTypeAvcSicResultINTEL : Inst<5712, IdResult> {
  let declaresType = true;
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL : Inst<5713, IdResultType, (ins IdRef:$Slice_Type, IdRef:$Qp)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL : Inst<5714, IdResultType, (ins IdRef:$Reference_Base_Penalty, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcMceGetDefaultInterShapePenaltyINTEL : Inst<5715, IdResultType, (ins IdRef:$Slice_Type, IdRef:$Qp)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcMceSetInterShapePenaltyINTEL : Inst<5716, IdResultType, (ins IdRef:$Packed_Shape_Penalty, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL : Inst<5717, IdResultType, (ins IdRef:$Slice_Type, IdRef:$Qp)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcMceSetInterDirectionPenaltyINTEL : Inst<5718, IdResultType, (ins IdRef:$Direction_Cost, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL : Inst<5719, IdResultType, (ins IdRef:$Slice_Type, IdRef:$Qp)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL, Capability_SubgroupAvcMotionEstimationIntraINTEL];
  let version = "None";
}
def OpSubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL : Inst<5720, IdResultType, (ins IdRef:$Slice_Type, IdRef:$Qp)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL : Inst<5721, IdResultType> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL : Inst<5722, IdResultType> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL : Inst<5723, IdResultType> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcMceSetMotionVectorCostFunctionINTEL : Inst<5724, IdResultType, (ins IdRef:$Packed_Cost_Center_Delta, IdRef:$Packed_Cost_Table, IdRef:$Cost_Precision, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL : Inst<5725, IdResultType, (ins IdRef:$Slice_Type, IdRef:$Qp)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL, Capability_SubgroupAvcMotionEstimationIntraINTEL];
  let version = "None";
}
def OpSubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL : Inst<5726, IdResultType> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL, Capability_SubgroupAvcMotionEstimationIntraINTEL];
  let version = "None";
}
def OpSubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL : Inst<5727, IdResultType> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL, Capability_SubgroupAvcMotionEstimationChromaINTEL];
  let version = "None";
}
def OpSubgroupAvcMceSetAcOnlyHaarINTEL : Inst<5728, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL : Inst<5729, IdResultType, (ins IdRef:$Source_Field_Polarity, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL : Inst<5730, IdResultType, (ins IdRef:$Reference_Field_Polarity, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL : Inst<5731, IdResultType, (ins IdRef:$Forward_Reference_Field_Polarity, IdRef:$Backward_Reference_Field_Polarity, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcMceConvertToImePayloadINTEL : Inst<5732, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcMceConvertToImeResultINTEL : Inst<5733, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcMceConvertToRefPayloadINTEL : Inst<5734, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcMceConvertToRefResultINTEL : Inst<5735, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcMceConvertToSicPayloadINTEL : Inst<5736, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcMceConvertToSicResultINTEL : Inst<5737, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcMceGetMotionVectorsINTEL : Inst<5738, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcMceGetInterDistortionsINTEL : Inst<5739, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcMceGetBestInterDistortionsINTEL : Inst<5740, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcMceGetInterMajorShapeINTEL : Inst<5741, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcMceGetInterMinorShapeINTEL : Inst<5742, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcMceGetInterDirectionsINTEL : Inst<5743, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcMceGetInterMotionVectorCountINTEL : Inst<5744, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcMceGetInterReferenceIdsINTEL : Inst<5745, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL : Inst<5746, IdResultType, (ins IdRef:$Packed_Reference_Ids, IdRef:$Packed_Reference_Parameter_Field_Polarities, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeInitializeINTEL : Inst<5747, IdResultType, (ins IdRef:$Src_Coord, IdRef:$Partition_Mask, IdRef:$SAD_Adjustment)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeSetSingleReferenceINTEL : Inst<5748, IdResultType, (ins IdRef:$Ref_Offset, IdRef:$Search_Window_Config, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeSetDualReferenceINTEL : Inst<5749, IdResultType, (ins IdRef:$Fwd_Ref_Offset, IdRef:$Bwd_Ref_Offset, IdRef:$Search_Window_Config, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeRefWindowSizeINTEL : Inst<5750, IdResultType, (ins IdRef:$Search_Window_Config, IdRef:$Dual_Ref)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeAdjustRefOffsetINTEL : Inst<5751, IdResultType, (ins IdRef:$Ref_Offset, IdRef:$Src_Coord, IdRef:$Ref_Window_Size, IdRef:$Image_Size)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeConvertToMcePayloadINTEL : Inst<5752, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeSetMaxMotionVectorCountINTEL : Inst<5753, IdResultType, (ins IdRef:$Max_Motion_Vector_Count, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeSetUnidirectionalMixDisableINTEL : Inst<5754, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeSetEarlySearchTerminationThresholdINTEL : Inst<5755, IdResultType, (ins IdRef:$Threshold, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeSetWeightedSadINTEL : Inst<5756, IdResultType, (ins IdRef:$Packed_Sad_Weights, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeEvaluateWithSingleReferenceINTEL : Inst<5757, IdResultType, (ins IdRef:$Src_Image, IdRef:$Ref_Image, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeEvaluateWithDualReferenceINTEL : Inst<5758, IdResultType, (ins IdRef:$Src_Image, IdRef:$Fwd_Ref_Image, IdRef:$Bwd_Ref_Image, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL : Inst<5759, IdResultType, (ins IdRef:$Src_Image, IdRef:$Ref_Image, IdRef:$Payload, IdRef:$Streamin_Components)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL : Inst<5760, IdResultType, (ins IdRef:$Src_Image, IdRef:$Fwd_Ref_Image, IdRef:$Bwd_Ref_Image, IdRef:$Payload, IdRef:$Streamin_Components)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL : Inst<5761, IdResultType, (ins IdRef:$Src_Image, IdRef:$Ref_Image, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL : Inst<5762, IdResultType, (ins IdRef:$Src_Image, IdRef:$Fwd_Ref_Image, IdRef:$Bwd_Ref_Image, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL : Inst<5763, IdResultType, (ins IdRef:$Src_Image, IdRef:$Ref_Image, IdRef:$Payload, IdRef:$Streamin_Components)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL : Inst<5764, IdResultType, (ins IdRef:$Src_Image, IdRef:$Fwd_Ref_Image, IdRef:$Bwd_Ref_Image, IdRef:$Payload, IdRef:$Streamin_Components)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeConvertToMceResultINTEL : Inst<5765, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeGetSingleReferenceStreaminINTEL : Inst<5766, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeGetDualReferenceStreaminINTEL : Inst<5767, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeStripSingleReferenceStreamoutINTEL : Inst<5768, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeStripDualReferenceStreamoutINTEL : Inst<5769, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL : Inst<5770, IdResultType, (ins IdRef:$Payload, IdRef:$Major_Shape)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL : Inst<5771, IdResultType, (ins IdRef:$Payload, IdRef:$Major_Shape)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL : Inst<5772, IdResultType, (ins IdRef:$Payload, IdRef:$Major_Shape)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL : Inst<5773, IdResultType, (ins IdRef:$Payload, IdRef:$Major_Shape, IdRef:$Direction)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL : Inst<5774, IdResultType, (ins IdRef:$Payload, IdRef:$Major_Shape, IdRef:$Direction)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL : Inst<5775, IdResultType, (ins IdRef:$Payload, IdRef:$Major_Shape, IdRef:$Direction)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeGetBorderReachedINTEL : Inst<5776, IdResultType, (ins IdRef:$Image_Select, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeGetTruncatedSearchIndicationINTEL : Inst<5777, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL : Inst<5778, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL : Inst<5779, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL : Inst<5780, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcFmeInitializeINTEL : Inst<5781, IdResultType, (ins IdRef:$Src_Coord, IdRef:$Motion_Vectors, IdRef:$Major_Shapes, IdRef:$Minor_Shapes, IdRef:$Direction, IdRef:$Pixel_Resolution, IdRef:$Sad_Adjustment)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcBmeInitializeINTEL : Inst<5782, IdResultType, (ins IdRef:$Src_Coord, IdRef:$Motion_Vectors, IdRef:$Major_Shapes, IdRef:$Minor_Shapes, IdRef:$Direction, IdRef:$Pixel_Resolution, IdRef:$Bidirectional_Weight, IdRef:$Sad_Adjustment)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcRefConvertToMcePayloadINTEL : Inst<5783, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcRefSetBidirectionalMixDisableINTEL : Inst<5784, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcRefSetBilinearFilterEnableINTEL : Inst<5785, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcRefEvaluateWithSingleReferenceINTEL : Inst<5786, IdResultType, (ins IdRef:$Src_Image, IdRef:$Ref_Image, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcRefEvaluateWithDualReferenceINTEL : Inst<5787, IdResultType, (ins IdRef:$Src_Image, IdRef:$Fwd_Ref_Image, IdRef:$Bwd_Ref_Image, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcRefEvaluateWithMultiReferenceINTEL : Inst<5788, IdResultType, (ins IdRef:$Src_Image, IdRef:$Packed_Reference_Ids, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL : Inst<5789, IdResultType, (ins IdRef:$Src_Image, IdRef:$Packed_Reference_Ids, IdRef:$Packed_Reference_Field_Polarities, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcRefConvertToMceResultINTEL : Inst<5790, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcSicInitializeINTEL : Inst<5791, IdResultType, (ins IdRef:$Src_Coord)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcSicConfigureSkcINTEL : Inst<5792, IdResultType, (ins IdRef:$Skip_Block_Partition_Type, IdRef:$Skip_Motion_Vector_Mask, IdRef:$Motion_Vectors, IdRef:$Bidirectional_Weight, IdRef:$Sad_Adjustment, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcSicConfigureIpeLumaINTEL : Inst<5793, IdResultType, (ins IdRef:$Luma_Intra_Partition_Mask, IdRef:$Intra_Neighbour_Availabilty, IdRef:$Left_Edge_Luma_Pixels, IdRef:$Upper_Left_Corner_Luma_Pixel, IdRef:$Upper_Edge_Luma_Pixels, IdRef:$Upper_Right_Edge_Luma_Pixels, IdRef:$Sad_Adjustment, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL, Capability_SubgroupAvcMotionEstimationIntraINTEL];
  let version = "None";
}
def OpSubgroupAvcSicConfigureIpeLumaChromaINTEL : Inst<5794, IdResultType, (ins IdRef:$Luma_Intra_Partition_Mask, IdRef:$Intra_Neighbour_Availabilty, IdRef:$Left_Edge_Luma_Pixels, IdRef:$Upper_Left_Corner_Luma_Pixel, IdRef:$Upper_Edge_Luma_Pixels, IdRef:$Upper_Right_Edge_Luma_Pixels, IdRef:$Left_Edge_Chroma_Pixels, IdRef:$Upper_Left_Corner_Chroma_Pixel, IdRef:$Upper_Edge_Chroma_Pixels, IdRef:$Sad_Adjustment, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL, Capability_SubgroupAvcMotionEstimationChromaINTEL];
  let version = "None";
}
def OpSubgroupAvcSicGetMotionVectorMaskINTEL : Inst<5795, IdResultType, (ins IdRef:$Skip_Block_Partition_Type, IdRef:$Direction)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcSicConvertToMcePayloadINTEL : Inst<5796, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcSicSetIntraLumaShapePenaltyINTEL : Inst<5797, IdResultType, (ins IdRef:$Packed_Shape_Penalty, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcSicSetIntraLumaModeCostFunctionINTEL : Inst<5798, IdResultType, (ins IdRef:$Luma_Mode_Penalty, IdRef:$Luma_Packed_Neighbor_Modes, IdRef:$Luma_Packed_Non_Dc_Penalty, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL, Capability_SubgroupAvcMotionEstimationIntraINTEL];
  let version = "None";
}
def OpSubgroupAvcSicSetIntraChromaModeCostFunctionINTEL : Inst<5799, IdResultType, (ins IdRef:$Chroma_Mode_Base_Penalty, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL, Capability_SubgroupAvcMotionEstimationChromaINTEL];
  let version = "None";
}
def OpSubgroupAvcSicSetBilinearFilterEnableINTEL : Inst<5800, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcSicSetSkcForwardTransformEnableINTEL : Inst<5801, IdResultType, (ins IdRef:$Packed_Sad_Coefficients, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcSicSetBlockBasedRawSkipSadINTEL : Inst<5802, IdResultType, (ins IdRef:$Block_Based_Skip_Type, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcSicEvaluateIpeINTEL : Inst<5803, IdResultType, (ins IdRef:$Src_Image, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL, Capability_SubgroupAvcMotionEstimationIntraINTEL];
  let version = "None";
}
def OpSubgroupAvcSicEvaluateWithSingleReferenceINTEL : Inst<5804, IdResultType, (ins IdRef:$Src_Image, IdRef:$Ref_Image, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcSicEvaluateWithDualReferenceINTEL : Inst<5805, IdResultType, (ins IdRef:$Src_Image, IdRef:$Fwd_Ref_Image, IdRef:$Bwd_Ref_Image, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcSicEvaluateWithMultiReferenceINTEL : Inst<5806, IdResultType, (ins IdRef:$Src_Image, IdRef:$Packed_Reference_Ids, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL : Inst<5807, IdResultType, (ins IdRef:$Src_Image, IdRef:$Packed_Reference_Ids, IdRef:$Packed_Reference_Field_Polarities, IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcSicConvertToMceResultINTEL : Inst<5808, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcSicGetIpeLumaShapeINTEL : Inst<5809, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL, Capability_SubgroupAvcMotionEstimationIntraINTEL];
  let version = "None";
}
def OpSubgroupAvcSicGetBestIpeLumaDistortionINTEL : Inst<5810, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL, Capability_SubgroupAvcMotionEstimationIntraINTEL];
  let version = "None";
}
def OpSubgroupAvcSicGetBestIpeChromaDistortionINTEL : Inst<5811, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpSubgroupAvcSicGetPackedIpeLumaModesINTEL : Inst<5812, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL, Capability_SubgroupAvcMotionEstimationIntraINTEL];
  let version = "None";
}
def OpSubgroupAvcSicGetIpeChromaModeINTEL : Inst<5813, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL, Capability_SubgroupAvcMotionEstimationChromaINTEL];
  let version = "None";
}
def OpSubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL : Inst<5814, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL, Capability_SubgroupAvcMotionEstimationIntraINTEL];
  let version = "None";
}
def OpSubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL : Inst<5815, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL, Capability_SubgroupAvcMotionEstimationIntraINTEL];
  let version = "None";
}
def OpSubgroupAvcSicGetInterRawSadsINTEL : Inst<5816, IdResultType, (ins IdRef:$Payload)> {
  let capabilities = [Capability_SubgroupAvcMotionEstimationINTEL];
  let version = "None";
}
def OpVariableLengthArrayINTEL : Inst<5818, IdResultType, (ins IdRef:$Length)> {
  let capabilities = [Capability_VariableLengthArrayINTEL];
  let version = "None";
}
def OpSaveMemoryINTEL : Inst<5819, IdResultType> {
  let capabilities = [Capability_VariableLengthArrayINTEL];
  let version = "None";
}
def OpRestoreMemoryINTEL : Inst<5820, NoResult, (ins IdRef:$Ptr)> {
  let capabilities = [Capability_VariableLengthArrayINTEL];
  let version = "None";
}
def OpArbitraryFloatSinCosPiALTERA : Inst<5840, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, LiteralInteger:$MResult, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$RoundingAccuracy)> {
  let aliases = ["OpArbitraryFloatSinCosPiINTEL"];
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
defvar OpArbitraryFloatSinCosPiINTEL = OpArbitraryFloatSinCosPiALTERA;
def OpArbitraryFloatCastALTERA : Inst<5841, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, LiteralInteger:$Mresult, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let aliases = ["OpArbitraryFloatCastINTEL"];
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
defvar OpArbitraryFloatCastINTEL = OpArbitraryFloatCastALTERA;
def OpArbitraryFloatCastFromIntALTERA : Inst<5842, IdResultType, (ins IdRef:$A, LiteralInteger:$Mresult, LiteralInteger:$FromSign, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let aliases = ["OpArbitraryFloatCastFromIntINTEL"];
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
defvar OpArbitraryFloatCastFromIntINTEL = OpArbitraryFloatCastFromIntALTERA;
def OpArbitraryFloatCastToIntALTERA : Inst<5843, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, LiteralInteger:$ToSign, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let aliases = ["OpArbitraryFloatCastToIntINTEL"];
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
defvar OpArbitraryFloatCastToIntINTEL = OpArbitraryFloatCastToIntALTERA;
def OpArbitraryFloatAddALTERA : Inst<5846, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, IdRef:$B, LiteralInteger:$Mb, LiteralInteger:$MResult, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let aliases = ["OpArbitraryFloatAddINTEL"];
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
defvar OpArbitraryFloatAddINTEL = OpArbitraryFloatAddALTERA;
def OpArbitraryFloatSubALTERA : Inst<5847, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, IdRef:$B, LiteralInteger:$Mb, LiteralInteger:$Mresult, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let aliases = ["OpArbitraryFloatSubINTEL"];
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
defvar OpArbitraryFloatSubINTEL = OpArbitraryFloatSubALTERA;
def OpArbitraryFloatMulALTERA : Inst<5848, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, IdRef:$B, LiteralInteger:$Mb, LiteralInteger:$Mresult, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let aliases = ["OpArbitraryFloatMulINTEL"];
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
defvar OpArbitraryFloatMulINTEL = OpArbitraryFloatMulALTERA;
def OpArbitraryFloatDivALTERA : Inst<5849, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, IdRef:$B, LiteralInteger:$Mb, LiteralInteger:$Mresult, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let aliases = ["OpArbitraryFloatDivINTEL"];
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
defvar OpArbitraryFloatDivINTEL = OpArbitraryFloatDivALTERA;
def OpArbitraryFloatGTALTERA : Inst<5850, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, IdRef:$B, LiteralInteger:$Mb)> {
  let aliases = ["OpArbitraryFloatGTINTEL"];
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
defvar OpArbitraryFloatGTINTEL = OpArbitraryFloatGTALTERA;
def OpArbitraryFloatGEALTERA : Inst<5851, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, IdRef:$B, LiteralInteger:$Mb)> {
  let aliases = ["OpArbitraryFloatGEINTEL"];
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
defvar OpArbitraryFloatGEINTEL = OpArbitraryFloatGEALTERA;
def OpArbitraryFloatLTALTERA : Inst<5852, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, IdRef:$B, LiteralInteger:$Mb)> {
  let aliases = ["OpArbitraryFloatLTINTEL"];
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
defvar OpArbitraryFloatLTINTEL = OpArbitraryFloatLTALTERA;
def OpArbitraryFloatLEALTERA : Inst<5853, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, IdRef:$B, LiteralInteger:$Mb)> {
  let aliases = ["OpArbitraryFloatLEINTEL"];
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
defvar OpArbitraryFloatLEINTEL = OpArbitraryFloatLEALTERA;
def OpArbitraryFloatEQALTERA : Inst<5854, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, IdRef:$B, LiteralInteger:$Mb)> {
  let aliases = ["OpArbitraryFloatEQINTEL"];
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
defvar OpArbitraryFloatEQINTEL = OpArbitraryFloatEQALTERA;
def OpArbitraryFloatRecipALTERA : Inst<5855, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, LiteralInteger:$Mresult, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let aliases = ["OpArbitraryFloatRecipINTEL"];
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
defvar OpArbitraryFloatRecipINTEL = OpArbitraryFloatRecipALTERA;
def OpArbitraryFloatRSqrtALTERA : Inst<5856, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, LiteralInteger:$Mresult, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let aliases = ["OpArbitraryFloatRSqrtINTEL"];
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
defvar OpArbitraryFloatRSqrtINTEL = OpArbitraryFloatRSqrtALTERA;
def OpArbitraryFloatCbrtALTERA : Inst<5857, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, LiteralInteger:$Mresult, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let aliases = ["OpArbitraryFloatCbrtINTEL"];
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
defvar OpArbitraryFloatCbrtINTEL = OpArbitraryFloatCbrtALTERA;
def OpArbitraryFloatHypotALTERA : Inst<5858, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, IdRef:$B, LiteralInteger:$Mb, LiteralInteger:$Mresult, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let aliases = ["OpArbitraryFloatHypotINTEL"];
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
defvar OpArbitraryFloatHypotINTEL = OpArbitraryFloatHypotALTERA;
def OpArbitraryFloatSqrtALTERA : Inst<5859, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, LiteralInteger:$Mresult, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let aliases = ["OpArbitraryFloatSqrtINTEL"];
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
defvar OpArbitraryFloatSqrtINTEL = OpArbitraryFloatSqrtALTERA;
def OpArbitraryFloatLogINTEL : Inst<5860, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, LiteralInteger:$Mresult, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
def OpArbitraryFloatLog2INTEL : Inst<5861, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, LiteralInteger:$Mresult, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
def OpArbitraryFloatLog10INTEL : Inst<5862, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, LiteralInteger:$Mresult, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
def OpArbitraryFloatLog1pINTEL : Inst<5863, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, LiteralInteger:$Mresult, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
def OpArbitraryFloatExpINTEL : Inst<5864, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, LiteralInteger:$Mresult, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
def OpArbitraryFloatExp2INTEL : Inst<5865, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, LiteralInteger:$Mresult, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
def OpArbitraryFloatExp10INTEL : Inst<5866, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, LiteralInteger:$Mresult, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
def OpArbitraryFloatExpm1INTEL : Inst<5867, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, LiteralInteger:$Mresult, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
def OpArbitraryFloatSinINTEL : Inst<5868, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, LiteralInteger:$Mresult, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
def OpArbitraryFloatCosINTEL : Inst<5869, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, LiteralInteger:$Mresult, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
def OpArbitraryFloatSinCosINTEL : Inst<5870, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, LiteralInteger:$Mresult, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
def OpArbitraryFloatSinPiINTEL : Inst<5871, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, LiteralInteger:$Mresult, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
def OpArbitraryFloatCosPiINTEL : Inst<5872, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, LiteralInteger:$Mresult, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
def OpArbitraryFloatASinINTEL : Inst<5873, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, LiteralInteger:$Mresult, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
def OpArbitraryFloatASinPiINTEL : Inst<5874, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, LiteralInteger:$Mresult, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
def OpArbitraryFloatACosINTEL : Inst<5875, IdResultType, (ins IdRef:$A, LiteralInteger:$M1, LiteralInteger:$Mout, LiteralInteger:$EnableSubnormals, LiteralInteger:$RoundingMode, LiteralInteger:$RoundingAccuracy)> {
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
def OpArbitraryFloatACosPiINTEL : Inst<5876, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, LiteralInteger:$Mresult, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
def OpArbitraryFloatATanINTEL : Inst<5877, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, LiteralInteger:$Mresult, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
def OpArbitraryFloatATanPiINTEL : Inst<5878, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, LiteralInteger:$Mresult, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
def OpArbitraryFloatATan2INTEL : Inst<5879, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, IdRef:$B, LiteralInteger:$Mb, LiteralInteger:$Mresult, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
def OpArbitraryFloatPowINTEL : Inst<5880, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, IdRef:$B, LiteralInteger:$Mb, LiteralInteger:$Mresult, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
def OpArbitraryFloatPowRINTEL : Inst<5881, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, IdRef:$B, LiteralInteger:$Mb, LiteralInteger:$Mresult, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
def OpArbitraryFloatPowNINTEL : Inst<5882, IdResultType, (ins IdRef:$A, LiteralInteger:$Ma, IdRef:$B, LiteralInteger:$SignOfB, LiteralInteger:$Mresult, LiteralInteger:$Subnormal, LiteralInteger:$Rounding, LiteralInteger:$Accuracy)> {
  let capabilities = [Capability_ArbitraryPrecisionFloatingPointALTERA];
  let version = "None";
}
def OpLoopControlINTEL : Inst<5887, NoResult, (ins Repeated<LiteralInteger>:$Loop_Control_Parameters)> {
  let capabilities = [Capability_UnstructuredLoopControlsINTEL];
  let extensions = ["SPV_INTEL_unstructured_loop_controls"];
  let version = "None";
}
def OpAliasDomainDeclINTEL : Inst<5911, IdResult, (ins Optional<IdRef>:$Name)> {
  let capabilities = [Capability_MemoryAccessAliasingINTEL];
  let extensions = ["SPV_INTEL_memory_access_aliasing"];
  let version = "None";
}
def OpAliasScopeDeclINTEL : Inst<5912, IdResult, (ins IdRef:$Alias_Domain, Optional<IdRef>:$Name)> {
  let capabilities = [Capability_MemoryAccessAliasingINTEL];
  let extensions = ["SPV_INTEL_memory_access_aliasing"];
  let version = "None";
}
def OpAliasScopeListDeclINTEL : Inst<5913, IdResult, (ins Repeated<IdRef>:$AliasScope_1)> {
  let capabilities = [Capability_MemoryAccessAliasingINTEL];
  let extensions = ["SPV_INTEL_memory_access_aliasing"];
  let version = "None";
}
def OpFixedSqrtALTERA : Inst<5923, IdResultType, (ins IdRef:$Input, LiteralInteger:$S, LiteralInteger:$I, LiteralInteger:$rI, LiteralInteger:$Q, LiteralInteger:$O)> {
  let aliases = ["OpFixedSqrtINTEL"];
  let capabilities = [Capability_ArbitraryPrecisionFixedPointALTERA];
  let version = "None";
}
defvar OpFixedSqrtINTEL = OpFixedSqrtALTERA;
def OpFixedRecipALTERA : Inst<5924, IdResultType, (ins IdRef:$Input, LiteralInteger:$S, LiteralInteger:$I, LiteralInteger:$rI, LiteralInteger:$Q, LiteralInteger:$O)> {
  let aliases = ["OpFixedRecipINTEL"];
  let capabilities = [Capability_ArbitraryPrecisionFixedPointALTERA];
  let version = "None";
}
defvar OpFixedRecipINTEL = OpFixedRecipALTERA;
def OpFixedRsqrtALTERA : Inst<5925, IdResultType, (ins IdRef:$Input, LiteralInteger:$S, LiteralInteger:$I, LiteralInteger:$rI, LiteralInteger:$Q, LiteralInteger:$O)> {
  let aliases = ["OpFixedRsqrtINTEL"];
  let capabilities = [Capability_ArbitraryPrecisionFixedPointALTERA];
  let version = "None";
}
defvar OpFixedRsqrtINTEL = OpFixedRsqrtALTERA;
def OpFixedSinALTERA : Inst<5926, IdResultType, (ins IdRef:$Input, LiteralInteger:$S, LiteralInteger:$I, LiteralInteger:$rI, LiteralInteger:$Q, LiteralInteger:$O)> {
  let aliases = ["OpFixedSinINTEL"];
  let capabilities = [Capability_ArbitraryPrecisionFixedPointALTERA];
  let version = "None";
}
defvar OpFixedSinINTEL = OpFixedSinALTERA;
def OpFixedCosALTERA : Inst<5927, IdResultType, (ins IdRef:$Input, LiteralInteger:$S, LiteralInteger:$I, LiteralInteger:$rI, LiteralInteger:$Q, LiteralInteger:$O)> {
  let aliases = ["OpFixedCosINTEL"];
  let capabilities = [Capability_ArbitraryPrecisionFixedPointALTERA];
  let version = "None";
}
defvar OpFixedCosINTEL = OpFixedCosALTERA;
def OpFixedSinCosALTERA : Inst<5928, IdResultType, (ins IdRef:$Input, LiteralInteger:$S, LiteralInteger:$I, LiteralInteger:$rI, LiteralInteger:$Q, LiteralInteger:$O)> {
  let aliases = ["OpFixedSinCosINTEL"];
  let capabilities = [Capability_ArbitraryPrecisionFixedPointALTERA];
  let version = "None";
}
defvar OpFixedSinCosINTEL = OpFixedSinCosALTERA;
def OpFixedSinPiALTERA : Inst<5929, IdResultType, (ins IdRef:$Input, LiteralInteger:$S, LiteralInteger:$I, LiteralInteger:$rI, LiteralInteger:$Q, LiteralInteger:$O)> {
  let aliases = ["OpFixedSinPiINTEL"];
  let capabilities = [Capability_ArbitraryPrecisionFixedPointALTERA];
  let version = "None";
}
defvar OpFixedSinPiINTEL = OpFixedSinPiALTERA;
def OpFixedCosPiALTERA : Inst<5930, IdResultType, (ins IdRef:$Input, LiteralInteger:$S, LiteralInteger:$I, LiteralInteger:$rI, LiteralInteger:$Q, LiteralInteger:$O)> {
  let aliases = ["OpFixedCosPiINTEL"];
  let capabilities = [Capability_ArbitraryPrecisionFixedPointALTERA];
  let version = "None";
}
defvar OpFixedCosPiINTEL = OpFixedCosPiALTERA;
def OpFixedSinCosPiALTERA : Inst<5931, IdResultType, (ins IdRef:$Input, LiteralInteger:$S, LiteralInteger:$I, LiteralInteger:$rI, LiteralInteger:$Q, LiteralInteger:$O)> {
  let aliases = ["OpFixedSinCosPiINTEL"];
  let capabilities = [Capability_ArbitraryPrecisionFixedPointALTERA];
  let version = "None";
}
defvar OpFixedSinCosPiINTEL = OpFixedSinCosPiALTERA;
def OpFixedLogALTERA : Inst<5932, IdResultType, (ins IdRef:$Input, LiteralInteger:$S, LiteralInteger:$I, LiteralInteger:$rI, LiteralInteger:$Q, LiteralInteger:$O)> {
  let aliases = ["OpFixedLogINTEL"];
  let capabilities = [Capability_ArbitraryPrecisionFixedPointALTERA];
  let version = "None";
}
defvar OpFixedLogINTEL = OpFixedLogALTERA;
def OpFixedExpALTERA : Inst<5933, IdResultType, (ins IdRef:$Input, LiteralInteger:$S, LiteralInteger:$I, LiteralInteger:$rI, LiteralInteger:$Q, LiteralInteger:$O)> {
  let aliases = ["OpFixedExpINTEL"];
  let capabilities = [Capability_ArbitraryPrecisionFixedPointALTERA];
  let version = "None";
}
defvar OpFixedExpINTEL = OpFixedExpALTERA;
def OpPtrCastToCrossWorkgroupALTERA : Inst<5934, IdResultType, (ins IdRef:$Pointer)> {
  let aliases = ["OpPtrCastToCrossWorkgroupINTEL"];
  let capabilities = [Capability_USMStorageClassesALTERA];
  let version = "None";
}
defvar OpPtrCastToCrossWorkgroupINTEL = OpPtrCastToCrossWorkgroupALTERA;
def OpCrossWorkgroupCastToPtrALTERA : Inst<5938, IdResultType, (ins IdRef:$Pointer)> {
  let aliases = ["OpCrossWorkgroupCastToPtrINTEL"];
  let capabilities = [Capability_USMStorageClassesALTERA];
  let version = "None";
}
defvar OpCrossWorkgroupCastToPtrINTEL = OpCrossWorkgroupCastToPtrALTERA;
def OpReadPipeBlockingALTERA : Inst<5946, NoResult, (ins IdRef:$Pipe, IdRef:$Pointer, IdRef:$Packet_Size, IdRef:$Packet_Alignment)> {
  let aliases = ["OpReadPipeBlockingINTEL"];
  let capabilities = [Capability_BlockingPipesALTERA];
  let version = "None";
}
defvar OpReadPipeBlockingINTEL = OpReadPipeBlockingALTERA;
def OpWritePipeBlockingALTERA : Inst<5947, NoResult, (ins IdRef:$Pipe, IdRef:$Pointer, IdRef:$Packet_Size, IdRef:$Packet_Alignment)> {
  let aliases = ["OpWritePipeBlockingINTEL"];
  let capabilities = [Capability_BlockingPipesALTERA];
  let version = "None";
}
defvar OpWritePipeBlockingINTEL = OpWritePipeBlockingALTERA;
def OpFPGARegALTERA : Inst<5949, IdResultType, (ins IdRef:$Input)> {
  let aliases = ["OpFPGARegINTEL"];
  let capabilities = [Capability_FPGARegALTERA];
  let version = "None";
}
defvar OpFPGARegINTEL = OpFPGARegALTERA;
def OpRayQueryGetRayTMinKHR : Inst<6016, IdResultType, (ins IdRef:$RayQuery)> {
  let capabilities = [Capability_RayQueryKHR];
  let extensions = ["SPV_KHR_ray_query"];
  let version = "None";
}
def OpRayQueryGetRayFlagsKHR : Inst<6017, IdResultType, (ins IdRef:$RayQuery)> {
  let capabilities = [Capability_RayQueryKHR];
  let extensions = ["SPV_KHR_ray_query"];
  let version = "None";
}
def OpRayQueryGetIntersectionTKHR : Inst<6018, IdResultType, (ins IdRef:$RayQuery, IdRef:$Intersection)> {
  let capabilities = [Capability_RayQueryKHR];
  let extensions = ["SPV_KHR_ray_query"];
  let version = "None";
}
def OpRayQueryGetIntersectionInstanceCustomIndexKHR : Inst<6019, IdResultType, (ins IdRef:$RayQuery, IdRef:$Intersection)> {
  let capabilities = [Capability_RayQueryKHR];
  let extensions = ["SPV_KHR_ray_query"];
  let version = "None";
}
def OpRayQueryGetIntersectionInstanceIdKHR : Inst<6020, IdResultType, (ins IdRef:$RayQuery, IdRef:$Intersection)> {
  let capabilities = [Capability_RayQueryKHR];
  let extensions = ["SPV_KHR_ray_query"];
  let version = "None";
}
def OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR : Inst<6021, IdResultType, (ins IdRef:$RayQuery, IdRef:$Intersection)> {
  let capabilities = [Capability_RayQueryKHR];
  let extensions = ["SPV_KHR_ray_query"];
  let version = "None";
}
def OpRayQueryGetIntersectionGeometryIndexKHR : Inst<6022, IdResultType, (ins IdRef:$RayQuery, IdRef:$Intersection)> {
  let capabilities = [Capability_RayQueryKHR];
  let extensions = ["SPV_KHR_ray_query"];
  let version = "None";
}
def OpRayQueryGetIntersectionPrimitiveIndexKHR : Inst<6023, IdResultType, (ins IdRef:$RayQuery, IdRef:$Intersection)> {
  let capabilities = [Capability_RayQueryKHR];
  let extensions = ["SPV_KHR_ray_query"];
  let version = "None";
}
def OpRayQueryGetIntersectionBarycentricsKHR : Inst<6024, IdResultType, (ins IdRef:$RayQuery, IdRef:$Intersection)> {
  let capabilities = [Capability_RayQueryKHR];
  let extensions = ["SPV_KHR_ray_query"];
  let version = "None";
}
def OpRayQueryGetIntersectionFrontFaceKHR : Inst<6025, IdResultType, (ins IdRef:$RayQuery, IdRef:$Intersection)> {
  let capabilities = [Capability_RayQueryKHR];
  let extensions = ["SPV_KHR_ray_query"];
  let version = "None";
}
def OpRayQueryGetIntersectionCandidateAABBOpaqueKHR : Inst<6026, IdResultType, (ins IdRef:$RayQuery)> {
  let capabilities = [Capability_RayQueryKHR];
  let extensions = ["SPV_KHR_ray_query"];
  let version = "None";
}
def OpRayQueryGetIntersectionObjectRayDirectionKHR : Inst<6027, IdResultType, (ins IdRef:$RayQuery, IdRef:$Intersection)> {
  let capabilities = [Capability_RayQueryKHR];
  let extensions = ["SPV_KHR_ray_query"];
  let version = "None";
}
def OpRayQueryGetIntersectionObjectRayOriginKHR : Inst<6028, IdResultType, (ins IdRef:$RayQuery, IdRef:$Intersection)> {
  let capabilities = [Capability_RayQueryKHR];
  let extensions = ["SPV_KHR_ray_query"];
  let version = "None";
}
def OpRayQueryGetWorldRayDirectionKHR : Inst<6029, IdResultType, (ins IdRef:$RayQuery)> {
  let capabilities = [Capability_RayQueryKHR];
  let extensions = ["SPV_KHR_ray_query"];
  let version = "None";
}
def OpRayQueryGetWorldRayOriginKHR : Inst<6030, IdResultType, (ins IdRef:$RayQuery)> {
  let capabilities = [Capability_RayQueryKHR];
  let extensions = ["SPV_KHR_ray_query"];
  let version = "None";
}
def OpRayQueryGetIntersectionObjectToWorldKHR : Inst<6031, IdResultType, (ins IdRef:$RayQuery, IdRef:$Intersection)> {
  let capabilities = [Capability_RayQueryKHR];
  let extensions = ["SPV_KHR_ray_query"];
  let version = "None";
}
def OpRayQueryGetIntersectionWorldToObjectKHR : Inst<6032, IdResultType, (ins IdRef:$RayQuery, IdRef:$Intersection)> {
  let capabilities = [Capability_RayQueryKHR];
  let extensions = ["SPV_KHR_ray_query"];
  let version = "None";
}
def OpAtomicFAddEXT : Inst<6035, IdResultType, (ins IdRef:$Pointer, IdScope:$Memory, IdMemorySemantics:$Semantics, IdRef:$Value)> {
  let capabilities = [Capability_AtomicFloat16AddEXT, Capability_AtomicFloat32AddEXT, Capability_AtomicFloat64AddEXT, Capability_AtomicFloat16VectorNV];
  let extensions = ["SPV_EXT_shader_atomic_float_add"];
  let version = "None";
}
def OpTypeBufferSurfaceINTEL : Inst<6086, IdResult, (ins AccessQualifier:$AccessQualifier)> {
  let declaresType = true;
  let capabilities = [Capability_VectorComputeINTEL];
  let version = "None";
}
def OpTypeStructContinuedINTEL : Inst<6090, NoResult, (ins Repeated<IdRef>:$Member_0_type)> {
  let capabilities = [Capability_LongCompositesINTEL];
  let version = "None";
}
def OpConstantCompositeContinuedINTEL : Inst<6091, NoResult, (ins Repeated<IdRef>:$Constituents)> {
  let capabilities = [Capability_LongCompositesINTEL];
  let version = "None";
}
def OpSpecConstantCompositeContinuedINTEL : Inst<6092, NoResult, (ins Repeated<IdRef>:$Constituents)> {
  let capabilities = [Capability_LongCompositesINTEL];
  let version = "None";
}
def OpCompositeConstructContinuedINTEL : Inst<6096, NoResult, (ins Repeated<IdRef>:$Constituents)> {
  let capabilities = [Capability_LongCompositesINTEL];
  let version = "None";
}
def OpConvertFToBF16INTEL : Inst<6116, IdResultType, (ins IdRef:$Float_Value)> {
  let capabilities = [Capability_BFloat16ConversionINTEL];
  let version = "None";
}
def OpConvertBF16ToFINTEL : Inst<6117, IdResultType, (ins IdRef:$BFloat16_Value)> {
  let capabilities = [Capability_BFloat16ConversionINTEL];
  let version = "None";
}
def OpControlBarrierArriveEXT : Inst<6142, NoResult, (ins IdScope:$Execution, IdScope:$Memory, IdMemorySemantics:$Semantics)> {
  let aliases = ["OpControlBarrierArriveINTEL"];
  let capabilities = [Capability_SplitBarrierEXT];
  let version = "None";
}
defvar OpControlBarrierArriveINTEL = OpControlBarrierArriveEXT;
def OpControlBarrierWaitEXT : Inst<6143, NoResult, (ins IdScope:$Execution, IdScope:$Memory, IdMemorySemantics:$Semantics)> {
  let aliases = ["OpControlBarrierWaitINTEL"];
  let capabilities = [Capability_SplitBarrierEXT];
  let version = "None";
}
defvar OpControlBarrierWaitINTEL = OpControlBarrierWaitEXT;
def OpArithmeticFenceEXT : Inst<6145, IdResultType, (ins IdRef:$Target)> {
  let capabilities = [Capability_ArithmeticFenceEXT];
  let version = "None";
}
def OpTaskSequenceCreateALTERA : Inst<6163, IdResultType, (ins IdRef:$Function, LiteralInteger:$Pipelined, LiteralInteger:$UseStallEnableClusters, LiteralInteger:$GetCapacity, LiteralInteger:$AsyncCapacity)> {
  let aliases = ["OpTaskSequenceCreateINTEL"];
  let capabilities = [Capability_TaskSequenceALTERA];
  let version = "None";
}
defvar OpTaskSequenceCreateINTEL = OpTaskSequenceCreateALTERA;
def OpTaskSequenceAsyncALTERA : Inst<6164, NoResult, (ins IdRef:$Sequence, Repeated<IdRef>:$Arguments)> {
  let aliases = ["OpTaskSequenceAsyncINTEL"];
  let capabilities = [Capability_TaskSequenceALTERA];
  let version = "None";
}
defvar OpTaskSequenceAsyncINTEL = OpTaskSequenceAsyncALTERA;
def OpTaskSequenceGetALTERA : Inst<6165, IdResultType, (ins IdRef:$Sequence)> {
  let aliases = ["OpTaskSequenceGetINTEL"];
  let capabilities = [Capability_TaskSequenceALTERA];
  let version = "None";
}
defvar OpTaskSequenceGetINTEL = OpTaskSequenceGetALTERA;
def OpTaskSequenceReleaseALTERA : Inst<6166, NoResult, (ins IdRef:$Sequence)> {
  let aliases = ["OpTaskSequenceReleaseINTEL"];
  let capabilities = [Capability_TaskSequenceALTERA];
  let version = "None";
}
defvar OpTaskSequenceReleaseINTEL = OpTaskSequenceReleaseALTERA;
def OpTypeTaskSequenceALTERA : Inst<6199, IdResult> {
  let declaresType = true;
  let aliases = ["OpTypeTaskSequenceINTEL"];
  let capabilities = [Capability_TaskSequenceALTERA];
  let version = "None";
}
defvar OpTypeTaskSequenceINTEL = OpTypeTaskSequenceALTERA;
def OpSubgroupBlockPrefetchINTEL : Inst<6221, NoResult, (ins IdRef:$Ptr, IdRef:$NumBytes, Optional<MemoryAccess>)> {
  let capabilities = [Capability_SubgroupBufferPrefetchINTEL];
  let version = "None";
}
def OpSubgroup2DBlockLoadINTEL : Inst<6231, NoResult, (ins IdRef:$Element_Size, IdRef:$Block_Width, IdRef:$Block_Height, IdRef:$Block_Count, IdRef:$Src_Base_Pointer, IdRef:$Memory_Width, IdRef:$Memory_Height, IdRef:$Memory_Pitch, IdRef:$Coordinate, IdRef:$Dst_Pointer)> {
  let capabilities = [Capability_Subgroup2DBlockIOINTEL];
  let version = "None";
}
def OpSubgroup2DBlockLoadTransformINTEL : Inst<6232, NoResult, (ins IdRef:$Element_Size, IdRef:$Block_Width, IdRef:$Block_Height, IdRef:$Block_Count, IdRef:$Src_Base_Pointer, IdRef:$Memory_Width, IdRef:$Memory_Height, IdRef:$Memory_Pitch, IdRef:$Coordinate, IdRef:$Dst_Pointer)> {
  let capabilities = [Capability_Subgroup2DBlockTransformINTEL];
  let version = "None";
}
def OpSubgroup2DBlockLoadTransposeINTEL : Inst<6233, NoResult, (ins IdRef:$Element_Size, IdRef:$Block_Width, IdRef:$Block_Height, IdRef:$Block_Count, IdRef:$Src_Base_Pointer, IdRef:$Memory_Width, IdRef:$Memory_Height, IdRef:$Memory_Pitch, IdRef:$Coordinate, IdRef:$Dst_Pointer)> {
  let capabilities = [Capability_Subgroup2DBlockTransposeINTEL];
  let version = "None";
}
def OpSubgroup2DBlockPrefetchINTEL : Inst<6234, NoResult, (ins IdRef:$Element_Size, IdRef:$Block_Width, IdRef:$Block_Height, IdRef:$Block_Count, IdRef:$Src_Base_Pointer, IdRef:$Memory_Width, IdRef:$Memory_Height, IdRef:$Memory_Pitch, IdRef:$Coordinate)> {
  let capabilities = [Capability_Subgroup2DBlockIOINTEL];
  let version = "None";
}
def OpSubgroup2DBlockStoreINTEL : Inst<6235, NoResult, (ins IdRef:$Element_Size, IdRef:$Block_Width, IdRef:$Block_Height, IdRef:$Block_Count, IdRef:$Src_Pointer, IdRef:$Dst_Base_Pointer, IdRef:$Memory_Width, IdRef:$Memory_Height, IdRef:$Memory_Pitch, IdRef:$Coordinate)> {
  let capabilities = [Capability_Subgroup2DBlockIOINTEL];
  let version = "None";
}
def OpSubgroupMatrixMultiplyAccumulateINTEL : Inst<6237, IdResultType, (ins IdRef:$K_Dim, IdRef:$Matrix_A, IdRef:$Matrix_B, IdRef:$Matrix_C, Optional<MatrixMultiplyAccumulateOperands>)> {
  let capabilities = [Capability_SubgroupMatrixMultiplyAccumulateINTEL];
  let version = "None";
}
def OpBitwiseFunctionINTEL : Inst<6242, IdResultType, (ins IdRef:$A, IdRef:$B, IdRef:$C, IdRef:$LUTIndex)> {
  let capabilities = [Capability_TernaryBitwiseFunctionINTEL];
  let version = "None";
}
def OpUntypedVariableLengthArrayINTEL : Inst<6244, IdResultType, (ins IdRef:$Element_Type, IdRef:$Length)> {
  let capabilities = [Capability_UntypedVariableLengthArrayINTEL];
  let version = "None";
}
def OpConditionalExtensionINTEL : Inst<6248, NoResult, (ins IdRef:$Condition, LiteralString:$Name)> {
  let capabilities = [Capability_SpecConditionalINTEL];
  let version = "None";
}
def OpConditionalEntryPointINTEL : Inst<6249, NoResult, (ins IdRef:$Condition, ExecutionModel, IdRef:$Entry_Point, LiteralString:$Name, Repeated<IdRef>:$Interface)> {
  let capabilities = [Capability_SpecConditionalINTEL];
  let version = "None";
}
def OpConditionalCapabilityINTEL : Inst<6250, NoResult, (ins IdRef:$Condition, Capability:$Capability)> {
  let capabilities = [Capability_SpecConditionalINTEL];
  let version = "None";
}
def OpSpecConstantTargetINTEL : Inst<6251, IdResultType, (ins LiteralInteger:$Target, Repeated<LiteralInteger>:$Features)> {
  let capabilities = [Capability_FunctionVariantsINTEL];
  let version = "None";
}
def OpSpecConstantArchitectureINTEL : Inst<6252, IdResultType, (ins LiteralInteger:$Category, LiteralInteger:$Family, LiteralInteger:$Opcode, LiteralInteger:$Architecture)> {
  let capabilities = [Capability_FunctionVariantsINTEL];
  let version = "None";
}
def OpSpecConstantCapabilitiesINTEL : Inst<6253, IdResultType, (ins Repeated<Capability>:$Capabilities)> {
  let capabilities = [Capability_FunctionVariantsINTEL];
  let version = "None";
}
def OpConditionalCopyObjectINTEL : Inst<6254, IdResultType, (ins Repeated<IdRef>:$Condition_0)> {
  let capabilities = [Capability_SpecConditionalINTEL];
  let version = "None";
}
def OpPredicatedLoadINTEL : Inst<6258, IdResultType, (ins IdRef:$Pointer, IdRef:$Predicate, IdRef:$Default_Value, Optional<MemoryAccess>)> {
  let capabilities = [Capability_PredicatedIOINTEL];
  let version = "None";
}
def OpPredicatedStoreINTEL : Inst<6259, NoResult, (ins IdRef:$Pointer, IdRef:$Object, IdRef:$Predicate, Optional<MemoryAccess>)> {
  let capabilities = [Capability_PredicatedIOINTEL];
  let version = "None";
}
def OpGroupIMulKHR : Inst<6401, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$X)> {
  let capabilities = [Capability_GroupUniformArithmeticKHR];
  let version = "None";
}
def OpGroupFMulKHR : Inst<6402, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$X)> {
  let capabilities = [Capability_GroupUniformArithmeticKHR];
  let version = "None";
}
def OpGroupBitwiseAndKHR : Inst<6403, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$X)> {
  let capabilities = [Capability_GroupUniformArithmeticKHR];
  let version = "None";
}
def OpGroupBitwiseOrKHR : Inst<6404, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$X)> {
  let capabilities = [Capability_GroupUniformArithmeticKHR];
  let version = "None";
}
def OpGroupBitwiseXorKHR : Inst<6405, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$X)> {
  let capabilities = [Capability_GroupUniformArithmeticKHR];
  let version = "None";
}
def OpGroupLogicalAndKHR : Inst<6406, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$X)> {
  let capabilities = [Capability_GroupUniformArithmeticKHR];
  let version = "None";
}
def OpGroupLogicalOrKHR : Inst<6407, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$X)> {
  let capabilities = [Capability_GroupUniformArithmeticKHR];
  let version = "None";
}
def OpGroupLogicalXorKHR : Inst<6408, IdResultType, (ins IdScope:$Execution, GroupOperation:$Operation, IdRef:$X)> {
  let capabilities = [Capability_GroupUniformArithmeticKHR];
  let version = "None";
}
def OpRoundFToTF32INTEL : Inst<6426, IdResultType, (ins IdRef:$Float_Value)> {
  let capabilities = [Capability_TensorFloat32RoundingINTEL];
  let version = "None";
}
def OpMaskedGatherINTEL : Inst<6428, IdResultType, (ins IdRef:$PtrVector, LiteralInteger:$Alignment, IdRef:$Mask, IdRef:$FillEmpty)> {
  let capabilities = [Capability_MaskedGatherScatterINTEL];
  let version = "None";
}
def OpMaskedScatterINTEL : Inst<6429, NoResult, (ins IdRef:$InputVector, IdRef:$PtrVector, LiteralInteger:$Alignment, IdRef:$Mask)> {
  let capabilities = [Capability_MaskedGatherScatterINTEL];
  let version = "None";
}
def OpConvertHandleToImageINTEL : Inst<6529, IdResultType, (ins IdRef:$Operand)> {
  let capabilities = [Capability_BindlessImagesINTEL];
  let version = "None";
}
def OpConvertHandleToSamplerINTEL : Inst<6530, IdResultType, (ins IdRef:$Operand)> {
  let capabilities = [Capability_BindlessImagesINTEL];
  let version = "None";
}
def OpConvertHandleToSampledImageINTEL : Inst<6531, IdResultType, (ins IdRef:$Operand)> {
  let capabilities = [Capability_BindlessImagesINTEL];
  let version = "None";
}
def OpFDot2MixAcc32VALVE : Inst<6916, IdResultType, (ins IdRef:$Vector_1, IdRef:$Vector_2, IdRef:$Accumulator)> {
  let capabilities = [Capability_DotProductFloat16AccFloat32VALVE, Capability_DotProductBFloat16AccVALVE];
  let version = "None";
}
def OpFDot2MixAcc16VALVE : Inst<6917, IdResultType, (ins IdRef:$Vector_1, IdRef:$Vector_2, IdRef:$Accumulator)> {
  let capabilities = [Capability_DotProductFloat16AccFloat16VALVE, Capability_DotProductBFloat16AccVALVE];
  let version = "None";
}
def OpFDot4MixAcc32VALVE : Inst<6918, IdResultType, (ins IdRef:$Vector_1, IdRef:$Vector_2, IdRef:$Accumulator)> {
  let capabilities = [Capability_DotProductFloat8AccFloat32VALVE];
  let version = "None";
}
