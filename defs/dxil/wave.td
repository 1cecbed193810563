// Operations across the lanes of a wave or a quad.

def DX_WaveIsFirstLane : DxilOp<110, "Whether no active lane has a lower index",
  OpClass<"waveIsFirstLane", I1, (ins)>> {
  let properties = [IsWave];
}

def DX_WaveGetLaneIndex : DxilOp<111, "This lane's index in its wave",
  OpClass<"waveGetLaneIndex", I32, (ins), [ReadOnly]>> {
  let properties = [IsWave];
}

def DX_WaveGetLaneCount : DxilOp<112, "The width of the wave",
  OpClass<"waveGetLaneCount", I32, (ins), [ReadNone]>> {
  let properties = [IsWave];
}

def DX_WaveAnyTrue : DxilOp<113,
  "Whether the condition holds in some active lane",
  OpClass<"waveAnyTrue", I1, (ins I1:$cond)>> {
  let properties = [IsWave];
}

def DX_WaveAllTrue : DxilOp<114,
  "Whether the condition holds in every active lane",
  OpClass<"waveAllTrue", I1, (ins I1:$cond)>> {
  let properties = [IsWave];
}

def DX_WaveActiveAllEqual : ElementwiseOp<115,
  "Whether every active lane has the same value",
  OpClass<"waveActiveAllEqual", SameShape<T0, I1>, (ins T0:$value)>,
  AnyScalar> {
  let properties = [IsWave];
}

def DX_WaveActiveBallot : DxilOp<116,
  "A mask of the active lanes in which the condition holds",
  OpClass<"waveActiveBallot", FourI32, (ins I1:$cond)>> {
  let properties = [IsWave];
}

def DX_WaveReadLaneAt : ElementwiseOp<117, "The value that a chosen lane has",
  OpClass<"waveReadLaneAt", T0, (ins T0:$value, I32:$lane)>, AnyScalar> {
  let properties = [IsWave];
}

def DX_WaveReadLaneFirst : ElementwiseOp<118,
  "The value that the first active lane has",
  OpClass<"waveReadLaneFirst", T0, (ins T0:$value)>, AnyScalar> {
  let properties = [IsWave];
}

def DX_WaveActiveOp : ElementwiseOp<119,
  "Sum, product, minimum or maximum over the active lanes",
  OpClass<"waveActiveOp", T0,
    (ins T0:$value, ConstOneOf<I8, DX_WaveOpKind>:$op,
         ConstOneOf<I8, DX_SignedOpKind>:$sop)>, AnyScalar> {
  let properties = [IsWave];
}

def DX_WaveActiveBit : ElementwiseOp<120,
  "AND, OR or XOR over the active lanes",
  OpClass<"waveActiveBit", T0,
    (ins T0:$value, ConstOneOf<I8, DX_WaveBitOpKind>:$op)>,
  [I8, I16, I32, I64]> {
  let properties = [IsWave];
}

def DX_WavePrefixOp : ElementwiseOp<121,
  "Sum or product over the active lanes before this one",
  OpClass<"wavePrefixOp", T0,
    (ins T0:$value, ConstOneOf<I8, DX_WaveOpKind>:$op,
         ConstOneOf<I8, DX_SignedOpKind>:$sop)>, AnyNumberOrByte> {
  let properties = [IsWave];
}

def DX_WaveAllBitCount : DxilOp<135, "How many active lanes pass true",
  OpClass<"waveAllOp", I32, (ins I1:$value)>> {
  let properties = [IsWave];
}

def DX_WavePrefixBitCount : DxilOp<136,
  "How many active lanes before this one pass true",
  OpClass<"wavePrefixOp", I32, (ins I1:$value)>> {
  let properties = [IsWave];
}

def DX_WaveMatch : ElementwiseOp<165,
  "A mask of the active lanes whose value equals this one's",
  OpClass<"waveMatch", FourI32, (ins T0:$value)>, AnyNumberOrByte> {
  let since = DXIL1_5;
  let properties = [IsWave];
}

def DX_WaveMultiPrefixOp : ElementwiseOp<166,
  "Prefix operation within the lanes of a mask",
  OpClass<"waveMultiPrefixOp", T0,
    (ins T0:$value, I32:$mask0, I32:$mask1, I32:$mask2, I32:$mask3,
         ConstOneOf<I8, DX_WaveMultiPrefixOpKind>:$op,
         ConstOneOf<I8, DX_SignedOpKind>:$sop)>, AnyNumberOrByte> {
  let since = DXIL1_5;
  let properties = [IsWave];
}

def DX_WaveMultiPrefixBitCount : DxilOp<167,
  "Prefix count of true within the lanes of a mask",
  OpClass<"waveMultiPrefixBitCount", I32,
    (ins I1:$value, I32:$mask0, I32:$mask1, I32:$mask2, I32:$mask3)>> {
  let since = DXIL1_5;
  let properties = [IsWave];
}

def DX_GetGroupWaveIndex : DxilOp<!add(Experimental, 1),
  "This wave's index in its thread group",
  OpClass<"getGroupWaveIndex", I32, (ins), [ReadNone]>> {
  let since = DXIL1_10;
  let onlyIn = ComputeLike;
  let properties = [IsWave];
}

def DX_GetGroupWaveCount : DxilOp<!add(Experimental, 2),
  "How many waves the thread group has",
  OpClass<"getGroupWaveCount", I32, (ins), [ReadNone]>> {
  let since = DXIL1_10;
  let onlyIn = ComputeLike;
  let properties = [IsWave];
}

def DX_QuadReadLaneAt : ElementwiseOp<122,
  "The value that a chosen lane of the quad has",
  OpClass<"quadReadLaneAt", T0, (ins T0:$value, UpTo<I32, 3>:$quadLane)>,
  AnyScalar> {
  let onlyIn = WithQuads;
  let properties = [IsWave];
}

def DX_QuadOp : ElementwiseOp<123,
  "The value of the lane beside, below or diagonal to this one",
  OpClass<"quadOp", T0, (ins T0:$value, ConstOneOf<I8, DX_QuadOpKind>:$op)>,
  AnyNumberOrByte> {
  let onlyIn = WithQuads;
  let properties = [IsWave];
}

def DX_QuadVote : DxilOp<222,
  "Whether the condition holds in any, or all, of the quad",
  OpClass<"quadVote", SameShape<T0, I1>,
    (ins I1:$cond, ConstOneOf<I8, DX_QuadVoteOpKind>:$op)>, [Types<[I1]>]> {
  let since = DXIL1_7;
  let onlyIn = WithQuads;
  let properties = [IsWave];
}

def DX_IsHelperLane : DxilOp<221,
  "Whether this lane runs only to feed derivatives",
  OpClass<"isHelperLane", T0, (ins), [ReadOnly]>, [Types<[I1]>]> {
  let since = DXIL1_6;
}
