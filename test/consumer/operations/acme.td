include "opsmith.td"

// A vendor instruction.
def OpHalveACME : Inst<65000, Floats, (ins Floats:$x)> {
  let resultType = (TypeOf $x);
  let rules = [Rule<"x-type", (Is (TypeOf $x), (TypeOf $result)),
                    "x must have the result's type">];
}

// An extended instruction set.
def Acme : ExtInstSet<"ACME.colour">;
def Acme_Luma : ExtInst<Acme, 1, (ins Floats:$rgb), Floats> {
  let rules = [Rule<"rgb-size", (Is (Components $rgb), 3),
                    "rgb must have 3 components">];
}

// A rule on an instruction that Khronos lists.
def : Spec<(OpFDiv $a, $b), IdResultType> {
  let rules = [Rule<"acme-self", (IsNot $a, $b), "a value may not divide itself">];
}

// A DXIL operation.
def DX_Halve : DxilOp<1000, "Halves a value",
  OpClass<"halve", T0, (ins T0:$value), [ReadNone]>, [Types<[F32]>]>;
