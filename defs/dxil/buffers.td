// Constant, typed and raw buffers.

def DX_CBufferLoad : DxilOp<58, "Reads one scalar from a constant buffer",
  OpClass<"cbufferLoad", T0,
    (ins Handle:$handle, I32:$byteOffset, Const<I32>:$alignment), [ReadOnly]>,
  [Types<AnyNumberOrByte>]>;

def DX_CBufferLoadLegacy : DxilOp<59,
  "Reads one 16-byte row of a constant buffer",
  OpClass<"cbufferLoadLegacy", CBufRet<T0>,
    (ins Handle:$handle, I32:$regIndex), [ReadOnly]>, [Types<AnyNumber>]>;

def DX_BufferLoad : DxilOp<68, "Reads an element of a buffer",
  OpClass<"bufferLoad", ResRet<T0>,
    (ins Handle:$srv, I32:$index, I32:$wot), [ReadOnly]>, [Types<UpTo32Bits>]>;

def DX_BufferStore : DxilOp<69, "Writes an element of a buffer",
  OpClass<"bufferStore", Void,
    (ins Handle:$uav, I32:$coord0, I32:$coord1, T0:$value0, T0:$value1,
         T0:$value2, T0:$value3, I8:$mask)>, [Types<UpTo32Bits>]>;

def DX_BufferUpdateCounter : DxilOp<70,
  "Steps a UAV's hidden counter up or down, atomically",
  OpClass<"bufferUpdateCounter", I32, (ins Handle:$uav, I8:$inc)>>;

def RawAlignment : Const<I32, judged=true, alias="Instr.ConstAlignForRawBuf">;

def DX_RawBufferLoad : DxilOp<139,
  "Reads up to four scalars of a raw or structured buffer",
  OpClass<"rawBufferLoad", ResRet<T0>,
    (ins Handle:$srv, I32:$index, I32:$elementOffset, Const<I8>:$mask,
         RawAlignment:$alignment), [ReadOnly]>> {
  let since = DXIL1_2;
  let overloads = [Overloads<DXIL1_2, [Types<UpTo32Bits>]>,
                   Overloads<DXIL1_3, [Types<AnyNumber>]>];
}

def DX_RawBufferStore : DxilOp<140,
  "Writes up to four scalars of a raw or structured buffer",
  OpClass<"rawBufferStore", Void,
    (ins Handle:$uav, I32:$index, I32:$elementOffset, T0:$value0, T0:$value1,
         T0:$value2, T0:$value3, Const<I8, judged=true>:$mask,
         RawAlignment:$alignment)>> {
  let since = DXIL1_2;
  let overloads = [Overloads<DXIL1_2, [Types<UpTo32Bits>]>,
                   Overloads<DXIL1_3, [Types<AnyNumber>]>];
}

def DX_RawBufferVectorLoad : DxilOp<303,
  "Reads a whole vector of a raw or structured buffer",
  OpClass<"rawBufferVectorLoad", ResRet<T0>,
    (ins Handle:$buf, I32:$index, I32:$elementOffset,
         RawAlignment:$alignment), [ReadOnly]>, [ScalarsAndVectors<AnyNumber>]> {
  let since = DXIL1_9;
}

def DX_RawBufferVectorStore : DxilOp<304,
  "Writes a whole vector of a raw or structured buffer",
  OpClass<"rawBufferVectorStore", Void,
    (ins Handle:$uav, I32:$index, I32:$elementOffset, T0:$value0,
         RawAlignment:$alignment)>, [ScalarsAndVectors<AnyNumber>]> {
  let since = DXIL1_9;
}
