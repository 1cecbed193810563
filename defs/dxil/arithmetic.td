// Arithmetic on floats and integers.

def DX_FAbs : ElementwiseOp<6, "Absolute value of a float",
  UnaryClass, AnyFloat>;

def DX_Saturate : ElementwiseOp<7, "Clamps a float to the range from 0 to 1",
  UnaryClass, AnyFloat>;

def IsSpecialFloatClass : OpClass<"isSpecialFloat", SameShape<T0, I1>,
    (ins T0:$value), [ReadNone]>;

def DX_IsNaN : DxilOp<8, "Tests for a NaN",
  IsSpecialFloatClass> {
  let overloads = FloatTestOverloads;
}

def DX_IsInf : DxilOp<9, "Tests for either infinity",
  IsSpecialFloatClass> {
  let overloads = FloatTestOverloads;
}

def DX_IsFinite : DxilOp<10,
  "Tests for a value that is neither infinite nor a NaN",
  IsSpecialFloatClass> {
  let overloads = FloatTestOverloads;
}

def DX_IsNormal : DxilOp<11,
  "Tests for a normal value: not zero, subnormal, infinite or a NaN",
  IsSpecialFloatClass> {
  let overloads = FloatTestOverloads;
}

def DX_Cos : ElementwiseOp<12, "Cosine of an angle in radians",
  UnaryClass, HalfOrFloat>;

def DX_Sin : ElementwiseOp<13, "Sine of an angle in radians",
  UnaryClass, HalfOrFloat>;

def DX_Tan : ElementwiseOp<14, "Tangent of an angle in radians",
  UnaryClass, HalfOrFloat>;

def DX_Acos : ElementwiseOp<15, "Inverse cosine, in radians",
  UnaryClass, HalfOrFloat>;

def DX_Asin : ElementwiseOp<16, "Inverse sine, in radians",
  UnaryClass, HalfOrFloat>;

def DX_Atan : ElementwiseOp<17, "Inverse tangent, in radians",
  UnaryClass, HalfOrFloat>;

def DX_Hcos : ElementwiseOp<18, "Hyperbolic cosine",
  UnaryClass, HalfOrFloat>;

def DX_Hsin : ElementwiseOp<19, "Hyperbolic sine",
  UnaryClass, HalfOrFloat>;

def DX_Htan : ElementwiseOp<20, "Hyperbolic tangent",
  UnaryClass, HalfOrFloat>;

def DX_Exp : ElementwiseOp<21, "Two to the given power",
  UnaryClass, HalfOrFloat>;

def DX_Frc : ElementwiseOp<22, "What is left of a value above its floor",
  UnaryClass, HalfOrFloat>;

def DX_Log : ElementwiseOp<23, "Logarithm to base two",
  UnaryClass, HalfOrFloat>;

def DX_Sqrt : ElementwiseOp<24, "Square root",
  UnaryClass, HalfOrFloat>;

def DX_Rsqrt : ElementwiseOp<25, "One over the square root",
  UnaryClass, HalfOrFloat>;

def DX_Round_ne : ElementwiseOp<26,
  "Rounds to the nearest whole number, ties to even",
  UnaryClass, HalfOrFloat>;

def DX_Round_ni : ElementwiseOp<27, "Rounds down to a whole number",
  UnaryClass, HalfOrFloat>;

def DX_Round_pi : ElementwiseOp<28, "Rounds up to a whole number",
  UnaryClass, HalfOrFloat>;

def DX_Round_z : ElementwiseOp<29, "Drops the fraction",
  UnaryClass, HalfOrFloat>;

def BinaryClass : OpClass<"binary", T0, (ins T0:$a, T0:$b), [ReadNone]>;

def DX_FMax : ElementwiseOp<35,
  "The larger of two floats, preferring a number to a NaN",
  BinaryClass, AnyFloat>;

def DX_FMin : ElementwiseOp<36,
  "The smaller of two floats, preferring a number to a NaN",
  BinaryClass, AnyFloat>;

def DX_IMax : ElementwiseOp<37, "The larger of two signed integers",
  BinaryClass, AnyInt>;

def DX_IMin : ElementwiseOp<38, "The smaller of two signed integers",
  BinaryClass, AnyInt>;

def DX_UMax : ElementwiseOp<39, "The larger of two unsigned integers",
  BinaryClass, AnyInt>;

def DX_UMin : ElementwiseOp<40, "The smaller of two unsigned integers",
  BinaryClass, AnyInt>;

def BinaryWithTwoOutsClass : OpClass<"binaryWithTwoOuts", TwoI32,
    (ins T0:$a, T0:$b), [ReadNone]>;

def DX_IMul : DxilOp<41, "Both halves of a signed product",
  BinaryWithTwoOutsClass, [Types<[I32]>]>;

def DX_UMul : DxilOp<42, "Both halves of an unsigned product",
  BinaryWithTwoOutsClass, [Types<[I32]>]>;

def DX_UDiv : DxilOp<43, "Unsigned quotient and remainder together",
  BinaryWithTwoOutsClass, [Types<[I32]>]>;

def BinaryWithCarryOrBorrowClass : OpClass<"binaryWithCarryOrBorrow", I32WithCarry,
    (ins T0:$a, T0:$b), [ReadNone]>;

def DX_UAddc : DxilOp<44, "Unsigned sum, with its carry",
  BinaryWithCarryOrBorrowClass, [Types<[I32]>]>;

def DX_USubb : DxilOp<45, "Unsigned difference, with its borrow",
  BinaryWithCarryOrBorrowClass, [Types<[I32]>]>;

def DX_FMad : ElementwiseOp<46, "a * b + c on floats, fused or not",
  TertiaryClass, AnyFloat>;

def DX_Fma : ElementwiseOp<47, "a * b + c on doubles, rounded once",
  TertiaryClass, [F64]>;

def DX_IMad : ElementwiseOp<48, "a * b + c on signed integers",
  TertiaryClass, AnyInt>;

def DX_UMad : ElementwiseOp<49, "a * b + c on unsigned integers",
  TertiaryClass, AnyInt>;

def DX_Msad : DxilOp<50,
  "Adds up the byte differences of a and b, skipping a's zero bytes, onto c",
  TertiaryClass, [Types<[I32]>]>;

def DX_Dot2 : DxilOp<54, "Dot product of two components",
  OpClass<"dot2", T0, (ins T0:$ax, T0:$ay, T0:$bx, T0:$by), [ReadNone]>,
  [Types<HalfOrFloat>]>;

def DX_Dot3 : DxilOp<55, "Dot product of three components",
  OpClass<"dot3", T0,
    (ins T0:$ax, T0:$ay, T0:$az, T0:$bx, T0:$by, T0:$bz), [ReadNone]>,
  [Types<HalfOrFloat>]>;

def DX_Dot4 : DxilOp<56, "Dot product of four components",
  OpClass<"dot4", T0,
    (ins T0:$ax, T0:$ay, T0:$az, T0:$aw, T0:$bx, T0:$by, T0:$bz,
         T0:$bw), [ReadNone]>, [Types<HalfOrFloat>]>;

def DX_FDot : DxilOp<311, "Dot product of two float vectors of any length",
  OpClass<"dot", ElementOf<T0>, (ins T0:$a, T0:$b), [ReadNone]>,
  [Vectors<HalfOrFloat>]> {
  let since = DXIL1_9; // Its only overloads are vectors.
}

def DX_Dot2AddHalf : DxilOp<162, "Adds a dot product of half pairs to a float",
  OpClass<"dot2AddHalf", T0,
    (ins T0:$acc, F16:$ax, F16:$ay, F16:$bx, F16:$by), [ReadNone]>,
  [Types<[F32]>]> {
  let since = DXIL1_4;
}

def Dot4AddPackedClass : OpClass<"dot4AddPacked", T0,
    (ins T0:$acc, I32:$a, I32:$b), [ReadNone]>;

def DX_Dot4AddI8Packed : DxilOp<163,
  "Adds a dot product of four signed bytes to an integer",
  Dot4AddPackedClass, [Types<[I32]>]> {
  let since = DXIL1_4;
}

def DX_Dot4AddU8Packed : DxilOp<164,
  "Adds a dot product of four unsigned bytes to an integer",
  Dot4AddPackedClass, [Types<[I32]>]> {
  let since = DXIL1_4;
}
