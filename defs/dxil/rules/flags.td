// The shader flags, and the calls that set them. module/flags.td has the rest.

def DX_ShaderFlag_DisableOptimizations : ShaderFlag<0>;
def DX_ShaderFlag_DisableMathRefactoring : ShaderFlag<1>;
def DX_ShaderFlag_Doubles : ShaderFlag<2>;
def DX_ShaderFlag_EarlyDepthStencil : ShaderFlag<3>;
def DX_ShaderFlag_RawBuffers : ShaderFlag<4>;
def DX_ShaderFlag_LowPrecision : ShaderFlag<5>;
def DX_ShaderFlag_DoubleExtensions : ShaderFlag<6>;
def DX_ShaderFlag_Msad : ShaderFlag<7>;
def DX_ShaderFlag_AllResourcesBound : ShaderFlag<8>;
def DX_ShaderFlag_ViewportAndRTArrayIndex : ShaderFlag<9>;
def DX_ShaderFlag_InnerCoverage : ShaderFlag<10>;
def DX_ShaderFlag_StencilRef : ShaderFlag<11>;
def DX_ShaderFlag_TiledResources : ShaderFlag<12>;
def DX_ShaderFlag_UAVLoadAdditionalFormats : ShaderFlag<13>;
def DX_ShaderFlag_Level9ComparisonFiltering : ShaderFlag<14>;
def DX_ShaderFlag_ManyUAVs : ShaderFlag<15>;
def DX_ShaderFlag_UAVsAtEveryStage : ShaderFlag<16>;
def DX_ShaderFlag_RawBuffersInModel4 : ShaderFlag<17>;
def DX_ShaderFlag_RasterizerOrdered : ShaderFlag<18>;
def DX_ShaderFlag_Int64 : ShaderFlag<20>;
def DX_ShaderFlag_ViewID : ShaderFlag<21>;
def DX_ShaderFlag_Barycentrics : ShaderFlag<22>;
def DX_ShaderFlag_Native16 : ShaderFlag<23>;
def DX_ShaderFlag_ShadingRate : ShaderFlag<24>;
def DX_ShaderFlag_RaytracingTier1_1 : ShaderFlag<25>;
def DX_ShaderFlag_AtomicInt64OnTypedResource : ShaderFlag<27>;
def DX_ShaderFlag_AtomicInt64OnGroupShared : ShaderFlag<28>;
def DX_ShaderFlag_DerivativesInMeshAndAmpShaders : ShaderFlag<29>;
def DX_ShaderFlag_ResourceHeapIndexing : ShaderFlag<30>;
def DX_ShaderFlag_SamplerHeapIndexing : ShaderFlag<31>;
def DX_ShaderFlag_AtomicInt64OnHeapResource : ShaderFlag<32>;
def DX_ShaderFlag_ResourcesMayNotAlias : ShaderFlag<33>;
def DX_ShaderFlag_AdvancedTextureOps : ShaderFlag<34>;
def DX_ShaderFlag_WriteableMSAATextures : ShaderFlag<35>;
def DX_ShaderFlag_SampleCmpGradientOrBias : ShaderFlag<37>;
def DX_ShaderFlag_ExtendedCommandInfo : ShaderFlag<38>;
// These two are of a function, and never declared.
def DX_ShaderFlag_UsesDerivatives : ShaderFlag<39>;
def DX_ShaderFlag_RequiresGroup : ShaderFlag<40>;
// No bit of the shader's flags, but a flag of one UAV.
def DX_ShaderFlag_UsedByAtomic64 : ShaderFlag<64>;

// Whether a set of shader flags has one.
def HasFlag : Define<Bool, (ins Int:$flags, DX_ShaderFlag:$flag), (HasBitAt $flags, (Int $flag))>;

class FlagSpec<list<DxilOp> ops, ShaderFlag flag, dag when = (All), dag names = (ins)>
    : DxilSpec<ops, names> {
  let flags = [Sets<flag, when>];
}

def : FlagSpec<[DX_Fma], DX_ShaderFlag_DoubleExtensions,
               (Is (ShapeOf (TypeOf $self)), DX_TypeShape_Float)>;
def : FlagSpec<[DX_Msad], DX_ShaderFlag_Msad>;
def : FlagSpec<[DX_InnerCoverage], DX_ShaderFlag_InnerCoverage>;
def : FlagSpec<[DX_ViewID], DX_ShaderFlag_ViewID>;
def : FlagSpec<[DX_AttributeAtVertex], DX_ShaderFlag_Barycentrics, (ValidatorAtLeast 6)>;
def : FlagSpec<[DX_StartVertexLocation, DX_StartInstanceLocation], DX_ShaderFlag_ExtendedCommandInfo>;
def : FlagSpec<[DX_AllocateRayQuery, DX_AllocateRayQuery2, DX_GeometryIndex], DX_ShaderFlag_RaytracingTier1_1>;

//===- Textures -----------------------------------------------------------===//

def : FlagSpec<[DX_TextureStoreSample, DX_SampleCmpLevel, DX_TextureGatherRaw],
               DX_ShaderFlag_AdvancedTextureOps>;
def : FlagSpec<[DX_TextureStoreSample], DX_ShaderFlag_WriteableMSAATextures>;
def : FlagSpec<PlainSamples # CompareSamples, DX_ShaderFlag_AdvancedTextureOps, SampleComputesOffset>;
def : FlagSpec<[DX_TextureLoad], DX_ShaderFlag_AdvancedTextureOps, LoadComputesOffset>;

defvar ClampedSamples = [DX_Sample, DX_SampleBias, DX_SampleGrad, DX_SampleCmp, DX_SampleCmpGrad,
                         DX_SampleCmpBias];
def : FlagSpec<[DX_CheckAccessFullyMapped], DX_ShaderFlag_TiledResources>;
def : FlagSpec<ClampedSamples, DX_ShaderFlag_TiledResources,
               (All (ValidatorAtLeast 8),
                    (Any (IsComputed $clamp), (IsNot (BitAnd (SingleBits $clamp), 0x7FFFFFFF), 0)))>;

// DXC lets each of these calls overwrite the flag, so a function's last decides.
def LastClampedSample : Cached<Value, (ins Value:$function),
  (Fold (CodeOf $function):$each, (Value):$last,
        (If !con((Is (Operation $each)), !dag(Is, ClampedSamples, ?)), $each, $last))>;
def : FlagSpec<[DX_SampleCmpGrad, DX_SampleCmpBias], DX_ShaderFlag_SampleCmpGradientOrBias,
               (Is $self, (LastClampedSample (FunctionOf $self)))>;

//===- Derivatives and groups ---------------------------------------------===//

def IsMeshing : Define<Bool, (ins Stage:$stage), (Is $stage, Stage_Mesh, Stage_Amplification)>;
def : DxilSpec<Derivatives # [DX_Sample, DX_SampleBias, DX_SampleCmp, DX_SampleCmpBias, DX_CalculateLOD]> {
  let flags = [
    Sets<DX_ShaderFlag_UsesDerivatives, (ValidatorAtLeast 8)>,
    Sets<DX_ShaderFlag_DerivativesInMeshAndAmpShaders,
         (All (InEntryItself $self), (IsMeshing (If (ValidatorAtLeast 8), (StageOf $self), (ProfileStage))))>,
    // In a function that such a shader calls, the flag is the module's alone.
    Sets<DX_ShaderFlag_DerivativesInMeshAndAmpShaders,
         (All (ValidatorAtLeast 8), (Some (StagesRunning $self):$stage, (IsMeshing $stage))), (FirstEntry)>,
  ];
}

class GroupFlagSpec<list<DxilOp> ops, dag when>
    : FlagSpec<ops, DX_ShaderFlag_RequiresGroup, (All (ValidatorAtLeast 8), when)>;
def : GroupFlagSpec<[DX_GetGroupWaveIndex, DX_GetGroupWaveCount], (All)>;
def : GroupFlagSpec<[DX_Barrier], (IsNot (Immediate $barrierMode), DX_BarrierMode_UAVFenceGlobal.value)>;
def : GroupFlagSpec<[DX_BarrierByMemoryType, DX_BarrierByMemoryHandle, DX_BarrierByNodeRecordHandle],
                    (Has (DX_BarrierSemantics (Immediate $semanticFlags)), DX_BarrierSemantics_GroupSync,
                         DX_BarrierSemantics_GroupScope)>;
def : GroupFlagSpec<[DX_BarrierByMemoryType],
                    (All (IsNot (Immediate $memoryTypeFlags), 15),
                         (Has (DX_MemoryTypes (Immediate $memoryTypeFlags)), DX_MemoryTypes_GroupShared))>;

//===- Resources ----------------------------------------------------------===//

// Whether a handle is of a UAV. For its flags, DXC does not follow a library's
// handle into an array of resources.
def IsEvidentUAV : Define<Bool, (ins Value:$handle),
  (All (If (IsAnnotated $handle), (IsMarkedUAV $handle), (IsUAV (ClassOf $handle))),
       (Implies (Is (Operation $handle), DX_CreateHandleForLib),
                (Is (TypeOf (LoadedSymbol $handle)), (TypeOf (RootOf (LoadedSymbol $handle))))))>;

def : FlagSpec<[DX_TextureLoad, DX_BufferLoad], DX_ShaderFlag_UAVLoadAdditionalFormats,
               (All (IsEvidentUAV $srv),
                    (Any (Not (ValidatorAtLeast 1)), (All (IsTypedKind (KindOf $srv)), (HasManyComponents $srv))))>;

def : DxilSpec<[DX_CreateHandleFromHeap]> {
  let flags = [Sets<DX_ShaderFlag_SamplerHeapIndexing, (Is (Immediate $samplerHeap), 1)>,
               Sets<DX_ShaderFlag_ResourceHeapIndexing, (Is (Immediate $samplerHeap), 0)>];
}

def : DxilSpec<[DX_CreateHandle, DX_CreateHandleForLib, DX_AnnotateHandle]> {
  let derived = (ins (IsEvidentUAV $self):$isUAV);
  let flags = [
    Sets<DX_ShaderFlag_ResourcesMayNotAlias, (All $isUAV, (ModelAtLeast 7))>,
    Sets<DX_ShaderFlag_WriteableMSAATextures,
         (All $isUAV, (IsMultisampledKind (KindOf $self)), (ValidatorAtLeast 8))>,
  ];
}

// The record of the UAV that a handle is made from, before it is annotated.
def BoundUAV : Cached<Value, (ins Value:$created),
  (If (Is (Operation $created), DX_CreateHandleFromBinding),
      (Let (CreatedBinding $created):$binding,
           (Find (NodesWith (RecordsOf (Int (BindingClass $binding))), ResourceRegister.place,
                            (ValueAt $binding, BindingFirst.place)):$record,
                 (All (IsUAV (BindingClass $binding)), (Is (ResourceSpace $record), (BindingSpace $binding)),
                      (Is (LastRegisterOf $record), (BindingLast $binding))))),
      (If (All (Is (Operation $created), DX_CreateHandleForLib), (IsEvidentUAV $created)),
          (RecordOf $created), (Value)))>;

def : DxilSpec<[DX_AtomicBinOp, DX_AtomicCompareExchange]> {
  let derived = (ins (Is (IrWidth (TypeOf $self)), 64):$isWide,
                     (If (All $isWide, (IsAnnotated $handle)), (BoundUAV (AnnotatedHandle $handle)), (Value)):$record);
  let flags = [
    Sets<DX_ShaderFlag_AtomicInt64OnTypedResource, (All $isWide, (IsTypedKind (KindOf $handle)))>,
    Sets<DX_ShaderFlag_AtomicInt64OnHeapResource, (All $isWide, (Not (Exists $record)))>,
    Sets<DX_ShaderFlag_UsedByAtomic64, (Exists $record), (Value $record)>,
  ];
}
