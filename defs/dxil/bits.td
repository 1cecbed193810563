// Bit fields, packing, and changes of representation.

def DX_Bfrev : ElementwiseOp<30, "Mirrors the bits of an integer",
  UnaryClass, AnyInt>;

def UnaryBitsClass : OpClass<"unaryBits", SameShape<T0, I32>,
    (ins T0:$value), [ReadNone]>;

def DX_Countbits : ElementwiseOp<31, "Counts the bits that are set",
  UnaryBitsClass, AnyInt>;

def DX_FirstbitLo : ElementwiseOp<32, "Position of the lowest set bit",
  UnaryBitsClass, AnyInt>;

def DX_FirstbitHi : ElementwiseOp<33,
  "Position of the highest set bit, counted from the top",
  UnaryBitsClass, AnyInt>;

def DX_FirstbitSHi : ElementwiseOp<34,
  "Position of the highest bit that differs from the sign, counted from the top",
  UnaryBitsClass, AnyInt>;

def DX_Ibfe : DxilOp<51, "Extracts a bit field and extends its sign",
  TertiaryClass, [Types<[I32]>]>;

def DX_Ubfe : DxilOp<52, "Extracts a bit field and pads it with zeros",
  TertiaryClass, [Types<[I32]>]>;

def DX_Bfi : DxilOp<53, "Overwrites a bit field",
  OpClass<"quaternary", T0,
    (ins T0:$width, T0:$offset, T0:$value, T0:$replacedValue), [ReadNone]>,
  [Types<[I32]>]>;

def VectorReduceClass : OpClass<"vectorReduce", ElementOf<T0>,
    (ins T0:$a), [ReadNone]>;

def DX_VectorReduceAnd : DxilOp<309, "ANDs a vector's components together",
  VectorReduceClass, [Vectors<[I1, I8, I16, I32, I64]>]> {
  let since = DXIL1_9; // Its only overloads are vectors.
}

def DX_VectorReduceOr : DxilOp<310, "ORs a vector's components together",
  VectorReduceClass, [Vectors<[I1, I8, I16, I32, I64]>]> {
  let since = DXIL1_9; // Its only overloads are vectors.
}

def DX_MakeDouble : DxilOp<101, "Joins two words into a double",
  OpClass<"makeDouble", T0, (ins I32:$lo, I32:$hi), [ReadNone]>,
  [Types<[F64]>]>;

def DX_SplitDouble : DxilOp<102, "Parts a double into two words",
  OpClass<"splitDouble", SplitDouble, (ins T0:$value), [ReadNone]>,
  [Types<[F64]>]>;

def DX_BitcastI16toF16 : DxilOp<124, "Reads the bits of an i16 as a half",
  OpClass<"bitcastI16toF16", F16, (ins I16:$value), [ReadNone]>>;

def DX_BitcastF16toI16 : DxilOp<125, "Reads the bits of a half as an i16",
  OpClass<"bitcastF16toI16", I16, (ins F16:$value), [ReadNone]>>;

def DX_BitcastI32toF32 : DxilOp<126, "Reads the bits of an i32 as a float",
  OpClass<"bitcastI32toF32", F32, (ins I32:$value), [ReadNone]>>;

def DX_BitcastF32toI32 : DxilOp<127, "Reads the bits of a float as an i32",
  OpClass<"bitcastF32toI32", I32, (ins F32:$value), [ReadNone]>>;

def DX_BitcastI64toF64 : DxilOp<128, "Reads the bits of an i64 as a double",
  OpClass<"bitcastI64toF64", F64, (ins I64:$value), [ReadNone]>>;

def DX_BitcastF64toI64 : DxilOp<129, "Reads the bits of a double as an i64",
  OpClass<"bitcastF64toI64", I64, (ins F64:$value), [ReadNone]>>;

def DX_LegacyF32ToF16 : DxilOp<130,
  "Narrows a float to a half, held in an integer's low bits",
  OpClass<"legacyF32ToF16", I32, (ins F32:$value), [ReadNone]>>;

def DX_LegacyF16ToF32 : DxilOp<131,
  "Widens the half in an integer's low bits to a float",
  OpClass<"legacyF16ToF32", F32, (ins I32:$value), [ReadNone]>>;

def DX_LegacyDoubleToFloat : DxilOp<132,
  "Narrows a double to a float as DXBC did",
  OpClass<"legacyDoubleToFloat", F32, (ins F64:$value), [ReadNone]>>;

def DX_LegacyDoubleToSInt32 : DxilOp<133,
  "Turns a double into a signed integer as DXBC did",
  OpClass<"legacyDoubleToSInt32", I32, (ins F64:$value), [ReadNone]>>;

def DX_LegacyDoubleToUInt32 : DxilOp<134,
  "Turns a double into an unsigned integer as DXBC did",
  OpClass<"legacyDoubleToUInt32", I32, (ins F64:$value), [ReadNone]>>;

def DX_Unpack4x8 : DxilOp<219, "Widens each byte of a word",
  OpClass<"unpack4x8", FourOf<T0>,
    (ins OneOf<I8, DX_UnpackMode>:$unpackMode, I32:$pk), [ReadNone]>,
  [Types<[I16, I32]>]> {
  let since = DXIL1_6;
}

def DX_Pack4x8 : DxilOp<220, "Narrows four integers into the bytes of a word",
  OpClass<"pack4x8", I32,
    (ins OneOf<I8, DX_PackMode>:$packMode, T0:$x, T0:$y, T0:$z,
         T0:$w), [ReadNone]>, [Types<[I16, I32]>]> {
  let since = DXIL1_6;
}
