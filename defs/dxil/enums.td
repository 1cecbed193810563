// The values that operands take.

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
