// Registers of translated DXBC, and debugging.

def DX_TempRegLoad : DxilOp<0, "Reads a DXBC temporary register",
  OpClass<"tempRegLoad", T0, (ins I32:$index), [ReadOnly]>,
  [Types<UpTo32Bits>]>;

def DX_TempRegStore : DxilOp<1, "Writes a DXBC temporary register",
  OpClass<"tempRegStore", Void, (ins I32:$index, T0:$value)>,
  [Types<UpTo32Bits>]>;

def DX_MinPrecXRegLoad : DxilOp<2,
  "Reads a minimum-precision value from an indexable DXBC register",
  OpClass<"minPrecXRegLoad", T0,
    (ins PointerTo<F32>:$regIndex, I32:$index, I8:$component), [ReadOnly]>,
  [Types<[F16, I16]>]>;

def DX_MinPrecXRegStore : DxilOp<3,
  "Writes a minimum-precision value to an indexable DXBC register",
  OpClass<"minPrecXRegStore", Void,
    (ins PointerTo<F32>:$regIndex, I32:$index, I8:$component, T0:$value)>,
  [Types<[F16, I16]>]>;

def DX_CycleCounterLegacy : DxilOp<109, "A 64-bit clock, in two words",
  OpClass<"cycleCounterLegacy", TwoI32, (ins)>>;

def DX_ExperimentalNop : DxilOp<!add(Experimental, 0),
  "Does nothing, from the experimental opcode table",
  OpClass<"nop", Void, (ins), [ReadNone]>> {
  let since = DXIL1_10;
}

def DX_DebugBreak : DxilOp<!add(Experimental, 33),
  "Stops in the debugger, if one is attached",
  OpClass<"debugBreak", Void, (ins), [NoDuplicate]>> {
  let since = DXIL1_10;
}

def DX_IsDebuggingEnabled : DxilOp<!add(Experimental, 34),
  "Whether the shader runs with debugging on",
  OpClass<"isDebuggingEnabled", I1, (ins)>> {
  let since = DXIL1_10;
}
