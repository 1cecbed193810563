// The shader flags that calls set in a compute shader. Those that types and
// resources set are the writer's own.

def DX_ShaderFlag_Doubles : ShaderFlag<2>;
def DX_ShaderFlag_RawBuffers : ShaderFlag<4>;
def DX_ShaderFlag_LowPrecision : ShaderFlag<5>;
def DX_ShaderFlag_DoubleExtensions : ShaderFlag<6>;
def DX_ShaderFlag_Msad : ShaderFlag<7>;
def DX_ShaderFlag_TiledResources : ShaderFlag<12>;
def DX_ShaderFlag_UAVLoadAdditionalFormats : ShaderFlag<13>;
def DX_ShaderFlag_ManyUAVs : ShaderFlag<15>;
def DX_ShaderFlag_Int64 : ShaderFlag<20>;
def DX_ShaderFlag_Native16 : ShaderFlag<23>;
def DX_ShaderFlag_RaytracingTier1_1 : ShaderFlag<25>;
def DX_ShaderFlag_AtomicInt64OnTypedResource : ShaderFlag<27>;
def DX_ShaderFlag_AtomicInt64OnGroupShared : ShaderFlag<28>;
def DX_ShaderFlag_ResourceHeapIndexing : ShaderFlag<30>;
def DX_ShaderFlag_SamplerHeapIndexing : ShaderFlag<31>;
def DX_ShaderFlag_AtomicInt64OnHeapResource : ShaderFlag<32>;
def DX_ShaderFlag_ResourcesMayNotAlias : ShaderFlag<33>;
def DX_ShaderFlag_AdvancedTextureOps : ShaderFlag<34>;
def DX_ShaderFlag_WriteableMSAATextures : ShaderFlag<35>;
def DX_ShaderFlag_SampleCmpGradientOrBias : ShaderFlag<37>;
// No bit of the shader's flags, but a flag of one UAV.
def DX_ShaderFlag_UsedByAtomic64 : ShaderFlag<64>;

class FlagSpec<list<DxilOp> ops, ShaderFlag flag, dag when = (All), dag names = (ins)>
    : DxilSpec<ops, names> {
  let flags = [Sets<flag, when>];
}

def : FlagSpec<[DX_Fma], DX_ShaderFlag_DoubleExtensions,
               (Is (ShapeOf (TypeOf $self)), DX_TypeShape_Float)>;
def : FlagSpec<[DX_Msad], DX_ShaderFlag_Msad>;
def : FlagSpec<[DX_AllocateRayQuery, DX_AllocateRayQuery2], DX_ShaderFlag_RaytracingTier1_1>;
def : FlagSpec<[DX_SampleCmpGrad, DX_SampleCmpBias], DX_ShaderFlag_SampleCmpGradientOrBias>;
def : FlagSpec<[DX_TextureStoreSample, DX_SampleCmpLevel, DX_TextureGatherRaw],
               DX_ShaderFlag_AdvancedTextureOps>;

def IsComputed : Define<Bool, (ins Value:$value), (All (IsDefined $value), (Not (IsFixed $value)))>;
def : FlagSpec<PlainSamples # CompareSamples # [DX_TextureLoad], DX_ShaderFlag_AdvancedTextureOps,
               (Any (IsComputed $offset0), (IsComputed $offset1), (IsComputed $offset2))>;

def : FlagSpec<[DX_CheckAccessFullyMapped], DX_ShaderFlag_TiledResources>;
def : FlagSpec<[DX_Sample, DX_SampleBias, DX_SampleGrad, DX_SampleCmp, DX_SampleCmpGrad,
                DX_SampleCmpBias], DX_ShaderFlag_TiledResources,
               (Any (IsComputed $clamp), (IsNot (BitAnd (SingleBits $clamp), 0x7FFFFFFF), 0))>;

def : FlagSpec<[DX_TextureLoad, DX_BufferLoad], DX_ShaderFlag_UAVLoadAdditionalFormats,
               (All (IsUAV (ClassOf $srv)), (IsTypedKind (KindOf $srv)), (HasManyComponents $srv))>;

def : DxilSpec<[DX_CreateHandleFromHeap]> {
  let flags = [Sets<DX_ShaderFlag_SamplerHeapIndexing, (Is (Immediate $samplerHeap), 1)>,
               Sets<DX_ShaderFlag_ResourceHeapIndexing, (Is (Immediate $samplerHeap), 0)>];
}

def : DxilSpec<[DX_CreateHandle, DX_AnnotateHandle]> {
  let derived = (ins (IsUAV (ClassOf $self)):$isUAV);
  let flags = [
    Sets<DX_ShaderFlag_ResourcesMayNotAlias, (All $isUAV, (ModelAtLeast 7))>,
    Sets<DX_ShaderFlag_WriteableMSAATextures, (All $isUAV, (IsMultisampledKind (KindOf $self)))>,
  ];
}

// The UAV whose space and first register are those of a handle's binding.
def BoundUAV : Define<Value, (ins Value:$created),
  (Fold (Range 0, (OperandCount (RecordsOf 1))):$i, (NoValue):$found,
        (If (All (Is (Operation $created), DX_CreateHandleFromBinding),
                 (Is (NumberAt (ValueAt (RecordsOf 1), $i), 3), (NumberAt (ValueAt $created, 0), 2)),
                 (Is (NumberAt (ValueAt (RecordsOf 1), $i), 4), (NumberAt (ValueAt $created, 0), 0))),
            (ValueAt (RecordsOf 1), $i), $found))>;

def : DxilSpec<[DX_AtomicBinOp, DX_AtomicCompareExchange]> {
  let derived = (ins (IsNot (TypeOf $self), (TypeOf $offset0)):$isWide,
                     (BoundUAV (ValueAt $handle, 0)):$record);
  let flags = [
    Sets<DX_ShaderFlag_AtomicInt64OnTypedResource, (All $isWide, (IsTypedKind (KindOf $handle)))>,
    Sets<DX_ShaderFlag_AtomicInt64OnHeapResource, (All $isWide, (Not (Exists $record)))>,
    Sets<DX_ShaderFlag_UsedByAtomic64, (All $isWide, (Exists $record)), (BoundUAV (ValueAt $handle, 0))>,
  ];
}
