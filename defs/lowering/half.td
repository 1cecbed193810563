// Halves are computed as floats and rounded again, so that no kernel needs
// native 16-bit types.

def CL_FromHalf : Recipe<(ins $bits), (DX_LegacyF16ToF32 (IR_ZExt I32, $bits))>;

// Whether an FPRoundingMode takes an inexact number away from zero.
def CL_RoundsAway : Recipe<(ins $mode, $isNegative),
  (IR_EQ $mode, (IR_Select $isNegative, FPRoundingMode_RTN, FPRoundingMode_RTP))>;

// LegacyF32ToF16 has only one rounding mode, so this works on the bits.
def CL_ToHalfBy : Recipe<(ins $x, $mode),
  (IR_ZExt I16, (IR_Or (IR_And (IR_LShr (CL_Bits $x), 16), 0x8000), $magnitude))> {
  let derived = (ins
    (IR_And (CL_Bits $x), 0x7FFFFFFF):$size,
    (IR_EQ $mode, FPRoundingMode_RTE):$nearest,
    (CL_RoundsAway $mode, (CL_IsNegative $x)):$away,
    (IR_Select $nearest, (IR_Add (IR_And (IR_LShr $size, 13), 1), 0xFFF),
               (IR_Select $away, 0x1FFF, 0)):$bias,
    (IR_LShr (IR_Add (IR_Sub $size, 0x38000000), $bias), 13):$normal,
    (IR_FMul (DX_FAbs $x), "0x1p24"):$units,
    (IR_FPToUI I32, (IR_Select $nearest, (DX_Round_ne $units),
                               (IR_Select $away, (DX_Round_pi $units), $units))):$subnormal,
    (IR_Select (IR_Or (IR_Or $nearest, $away), (IR_EQ $size, 0x7F800000)), 0x7C00, 0x7BFF):$huge,
    (IR_Select (IR_UGT $size, 0x7F800000), 0x7E00,
    (IR_Select (IR_UGE $size, 0x47800000), $huge,
    (IR_Select (IR_UGE $size, 0x38800000), $normal, $subnormal))):$magnitude);
}
def CL_ToHalf : Recipe<(ins $x), (CL_ToHalfBy $x, FPRoundingMode_RTE)>;

def : HalfConversions<CL_FromHalf, CL_ToHalf>;
