// RUN: %expect-errors %s

include "opsmith.td"

def : DxilSpec<[DX_Sin]> {
  let rules = [
    // error: unknown operand $valu
    Rule<"typo", (IsDefined $valu), "">,
    // error: 'IsConstant' is for SPIR-V, not DXIL
    Rule<"spirv", (IsConstant $value), "">,
    // error: IsCase takes an enum, not Int
    Rule<"case", (IsCase (Immediate $value)), "">,
  ];
}
def : Spec<(OpSizeOf $pointer)> {
  // error: 'IsUndef' is for DXIL, not SPIR-V
  let rules = [Rule<"dxil", (IsUndef $pointer), "">];
}
