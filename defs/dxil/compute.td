// Thread ids, atomics and barriers.

def DX_ThreadId : DxilOp<93, "One axis of the thread's place in the dispatch",
  OpClass<"threadId", T0, (ins I32:$component), [ReadNone]>, [Types<[I32]>]> {
  let onlyIn = ComputeLike;
}

def DX_GroupId : DxilOp<94, "One axis of the group's place in the dispatch",
  OpClass<"groupId", T0, (ins I32:$component), [ReadNone]>, [Types<[I32]>]> {
  let onlyIn = ComputeLike;
}

def DX_ThreadIdInGroup : DxilOp<95,
  "One axis of the thread's place in its group",
  OpClass<"threadIdInGroup", T0, (ins I32:$component), [ReadNone]>,
  [Types<[I32]>]> {
  let onlyIn = ComputeLike;
}

def DX_FlattenedThreadIdInGroup : DxilOp<96,
  "The thread's linear index in its group",
  OpClass<"flattenedThreadIdInGroup", T0, (ins), [ReadNone]>, [Types<[I32]>]> {
  let onlyIn = ComputeLike;
}

def DX_AtomicBinOp : DxilOp<78,
  "Combines a value into a UAV atomically, and gives the old one",
  OpClass<"atomicBinOp", T0,
    (ins Handle:$handle, OneOf<I32, DX_AtomicOp>:$atomicOp, I32:$offset0,
         I32:$offset1, I32:$offset2, T0:$newValue)>> {
  let overloads = [Overloads<DXIL1_0, [Types<[I32]>]>,
                   Overloads<DXIL1_6, [Types<[I32, I64]>]>];
}

def DX_AtomicCompareExchange : DxilOp<79,
  "Replaces a UAV's value if it equals another, and gives the old one",
  OpClass<"atomicCompareExchange", T0,
    (ins Handle:$handle, I32:$offset0, I32:$offset1, I32:$offset2,
         T0:$compareValue, T0:$newValue)>> {
  let overloads = [Overloads<DXIL1_0, [Types<[I32]>]>,
                   Overloads<DXIL1_6, [Types<[I32, I64]>]>];
}

def DX_Barrier : DxilOp<80, "Fences memory, and may wait for the group",
  OpClass<"barrier", Void,
    (ins ConstOneOf<I32, DX_BarrierMode, judged=true>:$barrierMode), [NoDuplicate]>> {
  let properties = [IsBarrier];
}

class BarrierFlags<DxilEnum bits_>
    : ConstOneOf<I32, bits_, judged=true, valueJudged=true,
                 alias="Instr.BarrierNonConstantFlagArgument", valueAlias="Instr.BarrierFlagInvalid">;

def DX_BarrierByMemoryType : DxilOp<244, "Barrier over whole kinds of memory",
  OpClass<"barrierByMemoryType", Void,
    (ins BarrierFlags<DX_MemoryTypes>:$memoryTypeFlags,
         BarrierFlags<DX_BarrierSemantics>:$semanticFlags), [NoDuplicate]>> {
  let since = DXIL1_8;
  let properties = [IsBarrier];
}

def DX_BarrierByMemoryHandle : DxilOp<245, "Barrier over one resource",
  OpClass<"barrierByMemoryHandle", Void,
    (ins Handle:$object,
         BarrierFlags<DX_BarrierSemantics>:$semanticFlags), [NoDuplicate]>> {
  let since = DXIL1_8;
  let properties = [IsBarrier];
}

def DX_BarrierByNodeRecordHandle : DxilOp<246, "Barrier over one node record",
  OpClass<"barrierByNodeRecordHandle", Void,
    (ins NodeRecordHandle:$object,
         BarrierFlags<DX_BarrierSemantics>:$semanticFlags), [NoDuplicate]>> {
  let since = DXIL1_8;
  let onlyIn = [Stage_Node];
  let properties = [IsBarrier];
}
