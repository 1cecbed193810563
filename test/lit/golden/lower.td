// RUN: %tblgen %s --emit lower-patterns | %golden %S/Inputs/lower-patterns.txt

include "spirv/base.td"
include "dxil/base.td"
include "lowering/base.td"

def OpHalve : Inst<1, IdResultType, (ins IdRef:$x, LiteralInteger:$times)>;
def OpKeep : Inst<2, IdResultType, (ins IdRef:$x)>;
def DX_Saturate : DxilOp<7, "", OpClass<"unary", T0, (ins T0:$value)>, [Types<[F32, F64]>]>;

def Real : TypeSet<[F32, F64]>;
def Times : Primitive<"Binary", "fmul", Real, [Real, Real]>;
def Half : Recipe<(ins $x), (Times $x, "0.5")>;

def : Structural<"Copy", [OpKeep]>;
def : Pattern<(OpHalve Real:$x, $times), Real, (DX_Saturate $x)>;
def : Pattern<(OpHalve Real:$x, $times), Real, (DX_Saturate (Half $x))> {
  let when = [(Is $times, 1)];
  let priority = 1;
}
