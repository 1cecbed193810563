// The values that operands and metadata take.

def DX_ResourceClass : DxilEnum;
def DX_ResourceClass_SRV : Case<DX_ResourceClass, 0>;
def DX_ResourceClass_UAV : Case<DX_ResourceClass, 1>;
def DX_ResourceClass_CBuffer : Case<DX_ResourceClass, 2>;
def DX_ResourceClass_Sampler : Case<DX_ResourceClass, 3>;

def DX_AtomicOp : DxilEnum;
def DX_AtomicOp_Add : Case<DX_AtomicOp, 0>;
def DX_AtomicOp_And : Case<DX_AtomicOp, 1>;
def DX_AtomicOp_Or : Case<DX_AtomicOp, 2>;
def DX_AtomicOp_Xor : Case<DX_AtomicOp, 3>;
def DX_AtomicOp_IMin : Case<DX_AtomicOp, 4>;
def DX_AtomicOp_IMax : Case<DX_AtomicOp, 5>;
def DX_AtomicOp_UMin : Case<DX_AtomicOp, 6>;
def DX_AtomicOp_UMax : Case<DX_AtomicOp, 7>;
def DX_AtomicOp_Exchange : Case<DX_AtomicOp, 8>;

def DX_BarrierMode : DxilFlags;
def DX_BarrierMode_SyncThreadGroup : Case<DX_BarrierMode, 0x1>;
def DX_BarrierMode_UAVFenceGlobal : Case<DX_BarrierMode, 0x2>;
def DX_BarrierMode_UAVFenceThreadGroup : Case<DX_BarrierMode, 0x4>;
def DX_BarrierMode_TGSMFence : Case<DX_BarrierMode, 0x8>;

def DX_MemoryTypes : DxilFlags;
def DX_MemoryTypes_Uav : Case<DX_MemoryTypes, 0x1>;
def DX_MemoryTypes_GroupShared : Case<DX_MemoryTypes, 0x2>;
def DX_MemoryTypes_NodeInput : Case<DX_MemoryTypes, 0x4>;
def DX_MemoryTypes_NodeOutput : Case<DX_MemoryTypes, 0x8>;

def DX_BarrierSemantics : DxilFlags;
def DX_BarrierSemantics_GroupSync : Case<DX_BarrierSemantics, 0x1>;
def DX_BarrierSemantics_GroupScope : Case<DX_BarrierSemantics, 0x2>;
def DX_BarrierSemantics_DeviceScope : Case<DX_BarrierSemantics, 0x4>;
def DX_BarrierSemantics_ReorderScope : Case<DX_BarrierSemantics, 0x8>;

def DX_PackMode : DxilEnum;
def DX_PackMode_Trunc : Case<DX_PackMode, 0>;
def DX_PackMode_UClamp : Case<DX_PackMode, 1>;
def DX_PackMode_SClamp : Case<DX_PackMode, 2>;

def DX_UnpackMode : DxilEnum;
def DX_UnpackMode_Unsigned : Case<DX_UnpackMode, 0>;
def DX_UnpackMode_Signed : Case<DX_UnpackMode, 1>;

def DX_SignedOpKind : DxilEnum;
def DX_SignedOpKind_Signed : Case<DX_SignedOpKind, 0>;
def DX_SignedOpKind_Unsigned : Case<DX_SignedOpKind, 1>;

def DX_WaveOpKind : DxilEnum;
def DX_WaveOpKind_Sum : Case<DX_WaveOpKind, 0>;
def DX_WaveOpKind_Product : Case<DX_WaveOpKind, 1>;
def DX_WaveOpKind_Min : Case<DX_WaveOpKind, 2>;
def DX_WaveOpKind_Max : Case<DX_WaveOpKind, 3>;

def DX_WaveBitOpKind : DxilEnum;
def DX_WaveBitOpKind_And : Case<DX_WaveBitOpKind, 0>;
def DX_WaveBitOpKind_Or : Case<DX_WaveBitOpKind, 1>;
def DX_WaveBitOpKind_Xor : Case<DX_WaveBitOpKind, 2>;

def DX_WaveMultiPrefixOpKind : DxilEnum;
def DX_WaveMultiPrefixOpKind_Sum : Case<DX_WaveMultiPrefixOpKind, 0>;
def DX_WaveMultiPrefixOpKind_And : Case<DX_WaveMultiPrefixOpKind, 1>;
def DX_WaveMultiPrefixOpKind_Or : Case<DX_WaveMultiPrefixOpKind, 2>;
def DX_WaveMultiPrefixOpKind_Xor : Case<DX_WaveMultiPrefixOpKind, 3>;
def DX_WaveMultiPrefixOpKind_Product : Case<DX_WaveMultiPrefixOpKind, 4>;

def DX_QuadOpKind : DxilEnum;
def DX_QuadOpKind_ReadAcrossX : Case<DX_QuadOpKind, 0>;
def DX_QuadOpKind_ReadAcrossY : Case<DX_QuadOpKind, 1>;
def DX_QuadOpKind_ReadAcrossDiagonal : Case<DX_QuadOpKind, 2>;

def DX_QuadVoteOpKind : DxilEnum;
def DX_QuadVoteOpKind_Any : Case<DX_QuadVoteOpKind, 0>;
def DX_QuadVoteOpKind_All : Case<DX_QuadVoteOpKind, 1>;

def DX_RayFlag : DxilFlags;
def DX_RayFlag_ForceOpaque : Case<DX_RayFlag, 0x1>;
def DX_RayFlag_ForceNonOpaque : Case<DX_RayFlag, 0x2>;
def DX_RayFlag_AcceptFirstHitAndEndSearch : Case<DX_RayFlag, 0x4>;
def DX_RayFlag_SkipClosestHitShader : Case<DX_RayFlag, 0x8>;
def DX_RayFlag_CullBackFacingTriangles : Case<DX_RayFlag, 0x10>;
def DX_RayFlag_CullFrontFacingTriangles : Case<DX_RayFlag, 0x20>;
def DX_RayFlag_CullOpaque : Case<DX_RayFlag, 0x40>;
def DX_RayFlag_CullNonOpaque : Case<DX_RayFlag, 0x80>;
def DX_RayFlag_SkipTriangles : Case<DX_RayFlag, 0x100>;
def DX_RayFlag_SkipProceduralPrimitives : Case<DX_RayFlag, 0x200>;
def DX_RayFlag_ForceOMM2State : Case<DX_RayFlag, 0x400>;

def DX_RayQueryFlag : DxilFlags;
def DX_RayQueryFlag_AllowOpacityMicromaps : Case<DX_RayQueryFlag, 0x1>;

def DX_ResourceKind : DxilEnum;
def DX_ResourceKind_Invalid : Case<DX_ResourceKind, 0>;
def DX_ResourceKind_Texture1D : Case<DX_ResourceKind, 1>;
def DX_ResourceKind_Texture2D : Case<DX_ResourceKind, 2>;
def DX_ResourceKind_Texture2DMS : Case<DX_ResourceKind, 3>;
def DX_ResourceKind_Texture3D : Case<DX_ResourceKind, 4>;
def DX_ResourceKind_TextureCube : Case<DX_ResourceKind, 5>;
def DX_ResourceKind_Texture1DArray : Case<DX_ResourceKind, 6>;
def DX_ResourceKind_Texture2DArray : Case<DX_ResourceKind, 7>;
def DX_ResourceKind_Texture2DMSArray : Case<DX_ResourceKind, 8>;
def DX_ResourceKind_TextureCubeArray : Case<DX_ResourceKind, 9>;
def DX_ResourceKind_TypedBuffer : Case<DX_ResourceKind, 10>;
def DX_ResourceKind_RawBuffer : Case<DX_ResourceKind, 11>;
def DX_ResourceKind_StructuredBuffer : Case<DX_ResourceKind, 12>;
def DX_ResourceKind_CBuffer : Case<DX_ResourceKind, 13>;
def DX_ResourceKind_Sampler : Case<DX_ResourceKind, 14>;
def DX_ResourceKind_TBuffer : Case<DX_ResourceKind, 15>;
def DX_ResourceKind_RTAccelerationStructure : Case<DX_ResourceKind, 16>;
def DX_ResourceKind_FeedbackTexture2D : Case<DX_ResourceKind, 17>;
def DX_ResourceKind_FeedbackTexture2DArray : Case<DX_ResourceKind, 18>;

def DX_ComponentType : DxilEnum;
def DX_ComponentType_Invalid : Case<DX_ComponentType, 0>;
def DX_ComponentType_I1 : Case<DX_ComponentType, 1>;
def DX_ComponentType_I16 : Case<DX_ComponentType, 2>;
def DX_ComponentType_U16 : Case<DX_ComponentType, 3>;
def DX_ComponentType_I32 : Case<DX_ComponentType, 4>;
def DX_ComponentType_U32 : Case<DX_ComponentType, 5>;
def DX_ComponentType_I64 : Case<DX_ComponentType, 6>;
def DX_ComponentType_U64 : Case<DX_ComponentType, 7>;
def DX_ComponentType_F16 : Case<DX_ComponentType, 8>;
def DX_ComponentType_F32 : Case<DX_ComponentType, 9>;
def DX_ComponentType_F64 : Case<DX_ComponentType, 10>;
def DX_ComponentType_SNormF16 : Case<DX_ComponentType, 11>;
def DX_ComponentType_UNormF16 : Case<DX_ComponentType, 12>;
def DX_ComponentType_SNormF32 : Case<DX_ComponentType, 13>;
def DX_ComponentType_UNormF32 : Case<DX_ComponentType, 14>;
def DX_ComponentType_SNormF64 : Case<DX_ComponentType, 15>;
def DX_ComponentType_UNormF64 : Case<DX_ComponentType, 16>;
def DX_ComponentType_PackedS8x32 : Case<DX_ComponentType, 17>;
def DX_ComponentType_PackedU8x32 : Case<DX_ComponentType, 18>;
def DX_ComponentType_I8 : Case<DX_ComponentType, 19>;
def DX_ComponentType_U8 : Case<DX_ComponentType, 20>;
def DX_ComponentType_F8_E4M3FN : Case<DX_ComponentType, 21>;
def DX_ComponentType_F8_E5M2 : Case<DX_ComponentType, 22>;
def DX_ComponentType_BFloat16 : Case<DX_ComponentType, 23>;

def DX_SamplerMode : DxilEnum;
def DX_SamplerMode_Default : Case<DX_SamplerMode, 0>;
def DX_SamplerMode_Comparison : Case<DX_SamplerMode, 1>;
def DX_SamplerMode_Mono : Case<DX_SamplerMode, 2>;

def DX_InterpolationMode : DxilEnum;
def DX_InterpolationMode_Undefined : Case<DX_InterpolationMode, 0>;
def DX_InterpolationMode_Constant : Case<DX_InterpolationMode, 1>;
def DX_InterpolationMode_Linear : Case<DX_InterpolationMode, 2>;
def DX_InterpolationMode_LinearCentroid : Case<DX_InterpolationMode, 3>;
def DX_InterpolationMode_LinearNoperspective : Case<DX_InterpolationMode, 4>;
def DX_InterpolationMode_LinearNoperspectiveCentroid : Case<DX_InterpolationMode, 5>;
def DX_InterpolationMode_LinearSample : Case<DX_InterpolationMode, 6>;
def DX_InterpolationMode_LinearNoperspectiveSample : Case<DX_InterpolationMode, 7>;

def DX_NodeLaunch : DxilEnum;
def DX_NodeLaunch_Invalid : Case<DX_NodeLaunch, 0>;
def DX_NodeLaunch_Broadcasting : Case<DX_NodeLaunch, 1>;
def DX_NodeLaunch_Coalescing : Case<DX_NodeLaunch, 2>;
def DX_NodeLaunch_Thread : Case<DX_NodeLaunch, 3>;

def DX_MatrixUse : DxilEnum;
def DX_MatrixUse_A : Case<DX_MatrixUse, 0>;
def DX_MatrixUse_B : Case<DX_MatrixUse, 1>;
def DX_MatrixUse_Accumulator : Case<DX_MatrixUse, 2>;

def DX_MatrixScope : DxilEnum;
def DX_MatrixScope_Thread : Case<DX_MatrixScope, 0>;
def DX_MatrixScope_Wave : Case<DX_MatrixScope, 1>;
def DX_MatrixScope_ThreadGroup : Case<DX_MatrixScope, 2>;

def DX_MatrixLayout : DxilEnum;
def DX_MatrixLayout_RowMajor : Case<DX_MatrixLayout, 0>;
def DX_MatrixLayout_ColumnMajor : Case<DX_MatrixLayout, 1>;
def DX_MatrixLayout_MulOptimal : Case<DX_MatrixLayout, 2>;
def DX_MatrixLayout_MulOptimalTranspose : Case<DX_MatrixLayout, 3>;
def DX_MatrixLayout_OuterProductOptimal : Case<DX_MatrixLayout, 4>;
def DX_MatrixLayout_OuterProductOptimalTranspose : Case<DX_MatrixLayout, 5>;
