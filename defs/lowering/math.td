// OpenCL.std's maths functions. docs/lowering.md says how precise they are.

defvar Pi = "3.14159265358979323846";

// The function `name`, and its half_ and native_ forms.
multiclass InEveryPrecision<string name, dag body, dag operands = (ins TSingle:$x)> {
  foreach prefix = ["", "half_", "native_"] in
    def : Pattern<!setdagop(operands, !cast<Inst>("OpenCL_" # prefix # name)), TSingle, body>;
}
class SingleUnary<Inst inst, dag body> : Pattern<(inst TSingle:$x), TSingle, body>;
class SingleBinary<Inst inst, dag body> : Pattern<(inst TSingle:$x, TSingle:$y), TSingle, body>;
class RealBinary<Inst inst, dag body> : Pattern<(inst TReal:$x, TReal:$y), TReal, body>;

//===- Rounding, signs and choices ----------------------------------------===//

def : SingleUnary<OpenCL_floor, (DX_Round_ni $x)>;
def : SingleUnary<OpenCL_ceil, (DX_Round_pi $x)>;
def : SingleUnary<OpenCL_trunc, (DX_Round_z $x)>;
def : SingleUnary<OpenCL_rint, (DX_Round_ne $x)>;
def : SingleUnary<OpenCL_round,
  (IR_Select (IR_FOGE (DX_FAbs (IR_FSub $x, $whole)), "0.5"),
             (IR_FAdd $whole, (CL_CopySign "1", $x)), $whole)> {
  let derived = (ins (DX_Round_z $x):$whole);
}

def : Pattern<(OpenCL_fabs TReal:$x), TReal, (DX_FAbs $x)>;
foreach inst = [OpenCL_fmax, OpenCL_fmax_common] in
  def : RealBinary<inst, (DX_FMax $x, $y)>;
foreach inst = [OpenCL_fmin, OpenCL_fmin_common] in
  def : RealBinary<inst, (DX_FMin $x, $y)>;
def : RealBinary<OpenCL_fdim, (IR_Select (IR_FOLE $x, $y), 0, (IR_FSub $x, $y))>;
class ByMagnitude<Inst inst, Primitive prefers, DxilOp tie> : RealBinary<inst,
  (IR_Select (prefers (DX_FAbs $x), (DX_FAbs $y)), $x,
  (IR_Select (prefers (DX_FAbs $y), (DX_FAbs $x)), $y, (tie $x, $y)))>;
def : ByMagnitude<OpenCL_maxmag, IR_FOGT, DX_FMax>;
def : ByMagnitude<OpenCL_minmag, IR_FOLT, DX_FMin>;

//===- Products and quotients ---------------------------------------------===//

def : Pattern<(OpenCL_mad TReal:$a, TReal:$b, TReal:$c), TReal, (DX_FMad $a, $b, $c)>;
def : Pattern<(OpenCL_fma TSingle:$a, TSingle:$b, TSingle:$c), TSingle, (DX_FMad $a, $b, $c)>;
def : Pattern<(OpenCL_fma F64:$a, F64:$b, F64:$c), F64, (DX_Fma $a, $b, $c)>;
def : SingleBinary<OpenCL_fmod, (IR_FRem $x, $y)>;
def : SingleBinary<OpenCL_remainder,
  (IR_Select (IR_FOLT (DX_FAbs $x), (IR_FMul (DX_FAbs $y), "0.5")), $x,
             (IR_Select (IR_FOEQ $rest, 0), (CL_CopySign "0", $x), $rest))> {
  let derived = (ins (IR_FSub $x, (IR_FMul $y, (DX_Round_ne (IR_FDiv $x, $y)))):$rest);
}
foreach prefix = ["OpenCL_half_", "OpenCL_native_"] in {
  def : SingleBinary<!cast<Inst>(prefix # "divide"), (IR_FDiv $x, $y)>;
  def : SingleUnary<!cast<Inst>(prefix # "recip"), (IR_FDiv 1, $x)>;
}

//===- Powers and logarithms. DXIL's Exp and Log are to the base 2. -------===//

def CL_Exp : Recipe<(ins $x), (DX_Exp (IR_FMul $x, "1.44269504088896340736"))>;
def CL_Log : Recipe<(ins $x), (IR_FMul (DX_Log $x), "0.693147180559945309417")>;
def CL_IsTiny : Recipe<(ins $x), (IR_FOLT (DX_FAbs $x), "0.03")>;
// x + a x^2 + b x^3 + c x^4
def CL_Series : Recipe<(ins $x, $a, $b, $c),
  (IR_FMul $x, (DX_FMad $x, (DX_FMad $x, (DX_FMad $x, $c, $b), $a), 1))>;
def CL_Log1p : Recipe<(ins $x),
  (IR_Select (CL_IsTiny $x), (CL_Series $x, "-0.5", "0.333333333", "-0.25"),
             (CL_Log (IR_FAdd $x, 1)))>;

defm : InEveryPrecision<"exp", (CL_Exp $x)>;
defm : InEveryPrecision<"exp2", (DX_Exp $x)>;
defm : InEveryPrecision<"exp10", (DX_Exp (IR_FMul $x, "3.32192809488736234787"))>;
defm : InEveryPrecision<"log", (CL_Log $x)>;
defm : InEveryPrecision<"log2", (DX_Log $x)>;
defm : InEveryPrecision<"log10", (IR_FMul (DX_Log $x), "0.301029995663981195214")>;
defm : InEveryPrecision<"sqrt", (DX_Sqrt $x)>;
defm : InEveryPrecision<"rsqrt", (DX_Rsqrt $x)>;
defm : InEveryPrecision<"powr", (DX_Exp (IR_FMul (DX_Log $x), $y)), (ins TSingle:$x, TSingle:$y)>;
def : SingleUnary<OpenCL_log1p, (CL_Log1p $x)>;
def : SingleUnary<OpenCL_expm1,
  (IR_Select (CL_IsTiny $x), (CL_Series $x, "0.5", "0.166666667", "0.0416666667"),
             (IR_FSub (CL_Exp $x), 1))>;

// |x|^y, with the sign of x if `isOdd`. It is a NaN for x below 0 unless `isReal`.
def CL_Power : Recipe<(ins $x, $y, $isOdd, $isReal),
  (IR_Select (IR_Or $isReal, (IR_Or (IR_FUGE $x, 0), (IR_FOEQ $x, "-inf"))),
             (IR_Select $isOdd, (CL_CopySign $size, $x), $size), "nan")> {
  let derived = (ins (IR_Select (IR_Or (IR_FOEQ $y, 0), (IR_FOEQ (DX_FAbs $x), 1)), 1,
                                (DX_Exp (IR_FMul (DX_Log (DX_FAbs $x)), $y))):$size);
}
def CL_IsWhole : Recipe<(ins $x), (IR_FOEQ (DX_Round_z $x), $x)>;
def : SingleBinary<OpenCL_pow,
  (CL_Power $x, $y, (IR_And (CL_IsWhole $y), (CL_Not (CL_IsWhole (IR_FMul $y, "0.5")))),
            (CL_IsWhole $y))>;
def : Pattern<(OpenCL_pown TSingle:$x, I32:$n), TSingle,
              (CL_Power $x, (IR_SIToFP F32, $n), (CL_IsSet $n, 1), true)>;
def : Pattern<(OpenCL_rootn TSingle:$x, I32:$n), TSingle,
  (IR_Select (IR_Or (IR_EQ $n, 0), (IR_And (IR_FOLT $x, 0), (CL_Not (CL_IsSet $n, 1)))), "nan",
             (CL_Power $x, (IR_FDiv 1, (IR_SIToFP F32, $n)), (CL_IsSet $n, 1), (CL_IsSet $n, 1)))>;
def : SingleUnary<OpenCL_cbrt,
  (CL_CopySign (DX_Exp (IR_FDiv (DX_Log (DX_FAbs $x)), 3)), $x)>;

// Scaled by the larger side, so that no square overflows.
def : SingleBinary<OpenCL_hypot,
  (IR_Select (IR_FOEQ $large, "inf"), $large,
  (IR_Select (IR_FUNO $x, $y), "nan",
  (IR_Select (IR_FOEQ $large, 0), 0, (IR_FMul $large, (DX_Sqrt (DX_FMad $ratio, $ratio, 1))))))> {
  let derived = (ins (DX_FMax (DX_FAbs $x), (DX_FAbs $y)):$large,
                     (IR_FDiv (DX_FMin (DX_FAbs $x), (DX_FAbs $y)), $large):$ratio);
}

//===- Angles -------------------------------------------------------------===//

defm : InEveryPrecision<"sin", (DX_Sin $x)>;
defm : InEveryPrecision<"cos", (DX_Cos $x)>;
defm : InEveryPrecision<"tan", (DX_Tan $x)>;
def : Pattern<(OpenCL_sincos F32:$x, Address:$cosine), F32,
              (IR_Seq (IR_Store $cosine, (IR_Iota (IR_Count $x)), (DX_Cos $x)), (DX_Sin $x))>;

// Whole turns come off first, which loses nothing and leaves -1 to 1. OpenCL gives
// the exact results at each quarter of a turn, with the sign of each zero.
let derived = (ins (IR_FSub $x, (IR_FMul (DX_Round_ne (IR_FMul $x, "0.5")), 2)):$rest,
                   (IR_FMul $rest, Pi):$angle, (DX_FAbs $rest):$size) in {
  def : SingleUnary<OpenCL_sinpi,
    (IR_Select (IR_Or (IR_FOEQ $size, 0), (IR_FOEQ $size, 1)), (CL_CopySign "0", $x), (DX_Sin $angle))>;
  def : SingleUnary<OpenCL_cospi, (IR_Select (IR_FOEQ $size, "0.5"), 0, (DX_Cos $angle))>;
  def : SingleUnary<OpenCL_tanpi,
    (IR_Select (IR_FOEQ $size, 0), (CL_CopySign "0", $x),
    (IR_Select (IR_FOEQ $size, 1), (CL_CopySign "0", (CL_Negate $x)),
    (IR_Select (IR_FOEQ $size, "0.5"), (CL_CopySign "inf", $rest), (DX_Tan $angle))))>;
}
foreach name = ["sin", "cos", "tan"] in {
  defvar inverse = !cast<DxilOp>("DX_A" # name);
  defvar hyperbolic = !cast<DxilOp>("DX_H" # name);
  def : SingleUnary<!cast<Inst>("OpenCL_a" # name), (inverse $x)>;
  def : SingleUnary<!cast<Inst>("OpenCL_a" # name # "pi"), (IR_FDiv (inverse $x), Pi)>;
  def : SingleUnary<!cast<Inst>("OpenCL_" # name # "h"), (hyperbolic $x)>;
}

def CL_Atan2 : Recipe<(ins $y, $x),
  (CL_CopySign (IR_Select (CL_IsNegative $x), (IR_FSub Pi, $angle), $angle), $y)> {
  // Neither 0 / 0 nor infinity over infinity may be divided.
  let derived = (ins
    (DX_Atan (IR_Select (IR_FOEQ (DX_FAbs $y), (DX_FAbs $x)),
                        (IR_Select (IR_FOEQ $y, 0), "0", "1"), (DX_FAbs (IR_FDiv $y, $x)))):$angle);
}
def : SingleBinary<OpenCL_atan2, (CL_Atan2 $x, $y)>;
def : SingleBinary<OpenCL_atan2pi, (IR_FDiv (CL_Atan2 $x, $y), Pi)>;

def : SingleUnary<OpenCL_acosh,
  (IR_Select (IR_FOGT $x, "1e9"), (IR_FAdd (CL_Log $x), "0.693147181"),
             (CL_Log (IR_FAdd $x, (IR_FMul (DX_Sqrt (IR_FSub $x, 1)), (DX_Sqrt (IR_FAdd $x, 1))))))>;
def : SingleUnary<OpenCL_asinh,
  (CL_CopySign (IR_Select (IR_FOGT $size, "1e9"), (IR_FAdd (CL_Log $size), "0.693147181"),
                          (CL_Log1p (IR_FAdd $size, (IR_FDiv $square, (IR_FAdd $root, 1))))), $x)> {
  let derived = (ins (DX_FAbs $x):$size, (IR_FMul $x, $x):$square,
                     (DX_Sqrt (IR_FAdd $square, 1)):$root);
}
def : SingleUnary<OpenCL_atanh,
  (IR_FMul (CL_Log1p (IR_FDiv (IR_FAdd $x, $x), (IR_FSub 1, $x))), "0.5")>;

// Abramowitz and Stegun's formula 7.1.26, for |x|.
def CL_Erfc : Recipe<(ins $x), (IR_FMul (IR_FMul $t, $sum), (CL_Exp (CL_Negate (IR_FMul $x, $x))))> {
  let derived = (ins
    (IR_FDiv 1, (DX_FMad (DX_FAbs $x), "0.3275911", 1)):$t,
    (DX_FMad $t, (DX_FMad $t, (DX_FMad $t, (DX_FMad $t, "1.061405429", "-1.453152027"),
                                       "1.421413741"), "-0.284496736"), "0.254829592"):$sum);
}
def : SingleUnary<OpenCL_erf,
  (IR_Select (CL_IsTiny $x), (IR_FMul (CL_Series $x, "0", "-0.333333333", "0"), "1.128379167"),
             (CL_CopySign (IR_FSub 1, (CL_Erfc $x)), $x))>;
def : SingleUnary<OpenCL_erfc,
  (IR_Select (IR_FOLT $x, 0), (IR_FSub 2, $tail), $tail)> {
  let derived = (ins (CL_Erfc $x):$tail);
}

//===- Parts of a float. A subnormal counts as zero, as it does in DXIL. --===//

def CL_StoreLanes : Recipe<(ins $to, $x), (IR_Store $to, (IR_Iota (IR_Count $x)), $x)>;
def CL_IsInfinite : Recipe<(ins $x), (IR_FOEQ (DX_FAbs $x), "inf")>;

def : Pattern<(OpenCL_fract F32:$x, Address:$whole), F32,
  (IR_Seq (CL_StoreLanes $whole, (DX_Round_ni $x)),
          (IR_Select (IR_Or (CL_IsInfinite $x), (IR_FOEQ $x, 0)), (CL_CopySign "0", $x),
          (IR_Select (IR_FOGE $part, 1), "0x1.fffffep-1", $part)))> {
  let derived = (ins (IR_FSub $x, (DX_Round_ni $x)):$part);
}
def : Pattern<(OpenCL_modf F32:$x, Address:$whole), F32,
  (IR_Seq (CL_StoreLanes $whole, (DX_Round_z $x)),
          (CL_CopySign (IR_Select (CL_IsInfinite $x), 0, (IR_FSub $x, (DX_Round_z $x))), $x))>;

let derived = (ins (IR_And (IR_LShr (CL_Bits $x), 23), 0xFF):$field,
                   (IR_Or (IR_EQ $field, 0), (IR_EQ $field, 0xFF)):$isSpecial) in {
  def : Pattern<(OpenCL_frexp F32:$x, Address:$exponent), F32,
    (IR_Seq (CL_StoreLanes $exponent, (IR_Select $isSpecial, 0, (IR_Sub $field, 126))),
            (IR_Select $isSpecial, $x,
                       (IR_Bitcast F32, (IR_Or (IR_And (CL_Bits $x), 0x807FFFFF), 0x3F000000))))>;
  def : Pattern<(OpenCL_ilogb TSingle:$x), I32,
    (IR_Select $isSpecial, (IR_Select (IR_EQ $field, 0), 0x80000000, 0x7FFFFFFF),
               (IR_Sub $field, 127))>;
  def : SingleUnary<OpenCL_logb,
    (IR_Select $isSpecial, (IR_Select (IR_EQ $field, 0), "-inf", (DX_FAbs $x)),
               (IR_SIToFP F32, (IR_Sub $field, 127)))>;
}

// In three steps, for 2^n alone may not be a float.
def CL_TwoToThe : Recipe<(ins $n), (IR_Bitcast F32, (IR_Shl (IR_Add $n, 127), 23))>;
def : Pattern<(OpenCL_ldexp TSingle:$x, I32:$n), TSingle,
  (IR_FMul (IR_FMul (IR_FMul $x, (CL_TwoToThe $third)), (CL_TwoToThe $third)),
           (CL_TwoToThe (IR_Sub $bounded, (IR_Mul $third, 2))))> {
  let derived = (ins (DX_IMin (DX_IMax $n, -300), 300):$bounded, (IR_SDiv $bounded, 3):$third);
}

def : Pattern<(OpenCL_nan I32:$code), F32, (IR_Bitcast F32, (IR_Or $code, 0x7FC00000))>;
def : Pattern<(OpenCL_nextafter F32:$x, F32:$y), F32,
  (IR_Select (IR_FUNO $x, $y), "nan",
  (IR_Select (IR_FOEQ $x, $y), $y,
  (IR_Select (IR_EQ (IR_Shl (CL_Bits $x), 1), 0), (CL_CopySign "0x1p-149", $y),
             (IR_Bitcast F32, (IR_Add (CL_Bits $x),
                                      (IR_Select (IR_Xor (IR_FOLT $x, $y), (CL_IsNegative $x)), 1, -1))))))>;
