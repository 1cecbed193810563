// RUN: %expect-errors %s

include "dxil/dxil.td"

// error: duplicate opcode 13
def DX_Sine : DxilOp<13, "", UnaryClass, [Types<[F32]>]>;
// error: duplicate name 'Cos'
def Cos : DxilOp<1000, "", UnaryClass, [Types<[F32]>]>;
// error: duplicate class 'unary'
def DX_Unary : DxilOp<1001, "", OpClass<"unary", T0, (ins)>, [Types<[F32]>]>;
// error: no operand of Unused uses the overload variable T1
def DX_Unused : DxilOp<1002, "", UnaryClass, [Types<[F32]>, Types<[I32]>]>;
// error: Untyped gives no types for the overload variable T0
def DX_Untyped : DxilOp<1003, "", UnaryClass>;

def DX_Backwards : DxilOp<1004, "", UnaryClass> {
  // error: versions out of order: in 'overloads', DXIL 1.2 follows 1.5
  let overloads = [Overloads<DXIL1_0, [Types<[F32]>]>,
                   Overloads<DXIL1_5, [Types<[F16]>]>,
                   Overloads<DXIL1_2, [Types<[F64]>]>];
}
def DX_Early : DxilOp<1005, "", UnaryClass, [Types<[F32]>]> {
  let since = DXIL1_6;
  // error: versions out of order: 'stages' starts at DXIL 1.0, not 1.6
  let stages = DerivativeStages;
}

// error: 'ReadOnly' is not a DXIL operand
// error: $a is already taken
def Muddled : OpClass<"muddled", Void, (ins ReadOnly:$x, I32:$a, I32:$a)>;
def DX_Muddled : DxilOp<1006, "", Muddled>;

// error: duplicate value 0 in Stage
// error: duplicate Stage number 0
def Stage_Tile : Stage<"tile", 0>;
// error: this type has no shape
def Shapeless : DxilType<"Shapeless">;
// error: duplicate type label 'FloatTy'
def Real : ScalarType<"Float", "real", "r32">;
// error: a struct has one argument, T0
def TwoArguments : StructForm<"two", [T0, T1]>;
def Two : StructOf<StructFamily<"Both", [TwoArguments]>, I32>;
// error: this type contains itself
def Ring : PointerTo<I8> { let inner = Ring; let label = "Ring"; }

foreach width = 100...123 in
  // error: too many scalar types
  def Wide#width : ScalarType<"Wide" # width, "i" # width, "i" # width>;

// error: the column Odd has no known type
def DX_Typeless : DxilTable<(ins Bool:$Odd), [(Row 1)]>;
// error: (Row "one") does not fit the table's columns
def DX_Misfit : DxilTable<(ins Int:$Number), [(Row "one")]>;
// error: (Row Stage_Pixel, 1) does not fit the table's columns
def DX_Overfull : DxilTable<(ins Stage:$In), [(Row Stage_Pixel, 1)]>;
// error: the table has no rows
def DX_Bare : DxilTable<(ins Int:$Number), []>;
