// RUN: %tblgen %s --emit dxil-enums | %golden %S/Inputs/dxil-enums.txt
// RUN: %tblgen %s --emit dxil-signatures | %golden %S/Inputs/dxil-signatures.txt
// RUN: %tblgen %s --emit dxil-tables | %golden %S/Inputs/dxil-tables.txt
// RUN: %tblgen %s --emit dxil-facts | %golden %S/Inputs/dxil-facts.txt
// RUN: %tblgen %s --emit dxil-rules | %golden %S/Inputs/dxil-rules.txt
// RUN: %tblgen %s --emit dxil-operations | %golden %S/Inputs/dxil-operations.txt
// RUN: %tblgen %s --emit dxil-macros | %golden %S/Inputs/dxil-macros.txt
// RUN: %tblgen %s --emit c-dxil | %golden %S/Inputs/c-dxil.txt
// RUN: %tblgen %s --emit json | grep -A9 '^"dxil_structs"' | %golden %S/Inputs/dxil-json.txt
// RUN: %tblgen %s -o %t
// RUN: cat %t/opsmith/reference/dxil.md | %golden %S/Inputs/dxil-reference.txt
// RUN: %cc -fsyntax-only -include %t/opsmith/c/spirv.h -include %t/opsmith/c/dxil.h -x c /dev/null
// RUN: %cxx -I %t -fsyntax-only %S/Inputs/switches.cpp

include "dxil/base.td"

def Handle : Struct<"Handle", "Handle", [PointerTo<I8>]>;
def PairFamily : StructFamily<"Pair", [StructForm<"Pair.{}", [T0, T0]>]>;
def DX_Mode : DxilEnum;
def DX_Mode_Fast : Case<DX_Mode, 0>;
def DX_Mode_Exact : Case<DX_Mode, 1>;
def : ObjectSuffix<"dx.types.Matrix", "m">;

def Unary : OpClass<"unary", T0, (ins T0:$value), [ReadNone]>;
def DX_Sin : ElementwiseOp<13, "Sine", Unary, [F16, F32]>;
def DX_Cos : ElementwiseOp<12, "Cosine,\n\"really\" \\", Unary, [F32]>;

def Fetch : OpClass<"switch", StructOf<PairFamily, T0>,
                    (ins Handle:$from, ConstOneOf<I8, DX_Mode>:$mode, UpTo<I32, 3>:$lane)> {
  let attributes = [Attributes<DXIL1_0, []>, Attributes<DXIL1_4, [ReadOnly]>,
                    Attributes<DXIL1_7, [ReadNone]>];
}
def DX_Fetch : DxilOp<Experimental, "1. Two | *values* */ <b>", Fetch, [Types<[I32]>]> {
  let since = DXIL1_5;
  let stages = [Stages<DXIL1_5, [Stage_Pixel]>,
                Stages<DXIL1_6, [Stage_Pixel, Stage_Compute]>];
  let properties = [IsWave];
  let rules = [Rule<"from", (IsDefined $from), "from must not be undef">];
}
