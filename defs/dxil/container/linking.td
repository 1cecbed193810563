// What a call in a library needs of the shader that it is linked into, beyond
// its operation's stages and first shader model. RDAT records this for each
// function. Like UsedByAtomic64, these are no bits of the shader's flags.

// The linker can rewrite the call for any shader model.
def DX_ShaderFlag_LinkTranslates : ShaderFlag<65>;
// Validators since 1.5 know that it cannot rewrite this one.
def DX_ShaderFlag_LinkUntranslated : ShaderFlag<66>;
// Validator 1.6 did not know that it can rewrite this one.
def DX_ShaderFlag_LinkBinding : ShaderFlag<67>;
// The call needs shader model 6.6.
def DX_ShaderFlag_LinkAtomic64 : ShaderFlag<68>;
// Validators before 1.8 kept the call from the stages with a thread group.
def DX_ShaderFlag_LinkOnceForPixels : ShaderFlag<69>;
// The call needs a thread group, a node, or a ray generation shader of 6.9.
def DX_ShaderFlag_LinkGroup : ShaderFlag<70>;
def DX_ShaderFlag_LinkNode : ShaderFlag<71>;
def DX_ShaderFlag_LinkReorder : ShaderFlag<72>;

class LinkSpec<list<DxilOp> ops, ShaderFlag flag, dag when = (All)> : DxilSpec<ops> {
  let flags = [Sets<flag, (All (IsLibrary), when)>];
}

def : LinkSpec<[DX_RawBufferLoad, DX_RawBufferStore, DX_CreateHandleForLib, DX_AnnotateHandle,
                DX_CreateHandleFromBinding, DX_QuadVote, DX_BarrierByMemoryType],
               DX_ShaderFlag_LinkTranslates>;
def : LinkSpec<[DX_AnnotateHandle, DX_CreateHandleFromBinding], DX_ShaderFlag_LinkBinding>;
def : LinkSpec<[DX_AtomicBinOp, DX_AtomicCompareExchange], DX_ShaderFlag_LinkAtomic64,
               (IsNot (TypeOf $self), (TypeOf $offset0))>;
def : LinkSpec<[DX_Sample, DX_SampleBias, DX_SampleCmp, DX_CalculateLOD, DX_DerivCoarseX,
                DX_DerivCoarseY, DX_DerivFineX, DX_DerivFineY], DX_ShaderFlag_LinkOnceForPixels>;

//===- Barriers -----------------------------------------------------------===//

defvar LinkSemantics = (DX_BarrierSemantics (Immediate $semanticFlags));
defvar LinkSyncs = (Has LinkSemantics, DX_BarrierSemantics_GroupSync);
defvar LinkInGroup = (Has LinkSemantics, DX_BarrierSemantics_GroupSync, DX_BarrierSemantics_GroupScope);
defvar LinkReorders = (Has LinkSemantics, DX_BarrierSemantics_ReorderScope);

// All of memory means whatever memory the stage has.
defvar LinkMemory = (DX_MemoryTypes (Immediate $memoryTypeFlags));
defvar LinkNamesMemory = (IsNot (Immediate $memoryTypeFlags), 0xF);
defvar LinkNamesNodes = (All LinkNamesMemory,
                             (Has LinkMemory, DX_MemoryTypes_NodeInput, DX_MemoryTypes_NodeOutput));
defvar LinkFencesShared = (Has LinkMemory, DX_MemoryTypes_GroupShared);
defvar LinkFencesUAVs = (All (Has LinkMemory, DX_MemoryTypes_Uav),
                             (Has LinkSemantics, DX_BarrierSemantics_GroupScope,
                                  DX_BarrierSemantics_DeviceScope));

def : LinkSpec<[DX_Barrier], DX_ShaderFlag_LinkGroup,
               (All (IsImmediate $barrierMode),
                    (IsNot (DX_BarrierMode (Immediate $barrierMode)), DX_BarrierMode_UAVFenceGlobal))>;
def : LinkSpec<[DX_BarrierByMemoryType], DX_ShaderFlag_LinkGroup,
               (Any LinkInGroup, (All LinkNamesMemory, LinkFencesShared))>;
def : LinkSpec<[DX_BarrierByMemoryHandle], DX_ShaderFlag_LinkGroup, LinkInGroup>;
def : LinkSpec<[DX_BarrierByMemoryType], DX_ShaderFlag_LinkNode, LinkNamesNodes>;
def : LinkSpec<[DX_BarrierByNodeRecordHandle], DX_ShaderFlag_LinkNode>;
def : LinkSpec<[DX_BarrierByMemoryType, DX_BarrierByMemoryHandle], DX_ShaderFlag_LinkReorder,
               LinkReorders>;
// The older Barrier has no mode for these.
def : LinkSpec<[DX_BarrierByMemoryType], DX_ShaderFlag_LinkUntranslated,
               (Any LinkReorders, LinkNamesNodes,
                    (Not (Any LinkSyncs, LinkFencesShared, LinkFencesUAVs)))>;

// The N of the first shader model 6.N with a feature, and of the first validator 1.N that records it.
def DX_FeatureModels : DxilTable<(ins DX_ShaderFlag:$Feature, Int:$Model, Int:$Validator), [
  (Row DX_ShaderFlag_ViewID, 1, 0), (Row DX_ShaderFlag_Barycentrics, 1, 0),
  (Row DX_ShaderFlag_ShadingRate, 4, 8),
  (Row DX_ShaderFlag_RaytracingTier1_1, 5, 8), (Row DX_ShaderFlag_SamplerFeedback, 5, 8),
  (Row DX_ShaderFlag_AtomicInt64OnTypedResource, 6, 8), (Row DX_ShaderFlag_AtomicInt64OnGroupShared, 6, 8),
  (Row DX_ShaderFlag_AtomicInt64OnHeapResource, 6, 8),
  (Row DX_ShaderFlag_ResourceHeapIndexing, 6, 8), (Row DX_ShaderFlag_SamplerHeapIndexing, 6, 8),
  (Row DX_ShaderFlag_AdvancedTextureOps, 7, 8), (Row DX_ShaderFlag_WriteableMSAATextures, 7, 8),
  (Row DX_ShaderFlag_SampleCmpGradientOrBias, 8, 8), (Row DX_ShaderFlag_ExtendedCommandInfo, 8, 8)]>;
