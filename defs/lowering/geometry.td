// OpenCL.std's common and geometric functions.

class RealTernary<Inst inst, dag body> : Pattern<(inst TReal:$a, TReal:$b, TReal:$x), TReal, body>;

def : RealTernary<OpenCL_fclamp, (CL_FClamp $a, $b, $x)>;
def : RealTernary<OpenCL_mix, (IR_FAdd $a, (IR_FMul (IR_FSub $b, $a), $x))>;
def : RealTernary<OpenCL_smoothstep, (IR_FMul (IR_FMul $t, $t), (IR_FSub 3, (IR_FMul $t, 2)))> {
  let derived = (ins (DX_Saturate (IR_FDiv (IR_FSub $x, $a), (IR_FSub $b, $a))):$t);
}
def : Pattern<(OpenCL_step TReal:$edge, TReal:$x), TReal, (IR_Select (IR_FOLT $x, $edge), 0, 1)>;
def : Pattern<(OpenCL_degrees TReal:$x), TReal, (IR_FMul $x, "57.2957795130823208768")>;
def : Pattern<(OpenCL_radians TReal:$x), TReal, (IR_FMul $x, "0.0174532925199432957692")>;
def : Pattern<(OpenCL_sign TReal:$x), TReal,
  (IR_Select (IR_FOGT $x, 0), 1, (IR_Select (IR_FOLT $x, 0), -1, (IR_Select (IR_FOEQ $x, 0), $x, 0)))>;

def CL_Dot : Recipe<(ins $a, $b), (IR_SumLanes (IR_FMul $a, $b))>;
def CL_Length : Recipe<(ins $x), (DX_Sqrt (CL_Dot $x, $x))>;
def : RealBinary<OpDot, (CL_Dot $x, $y)>;

foreach prefix = ["OpenCL_", "OpenCL_fast_"] in {
  def : SingleUnary<!cast<Inst>(prefix # "length"), (CL_Length $x)>;
  def : SingleBinary<!cast<Inst>(prefix # "distance"), (CL_Length (IR_FSub $x, $y))>;
}

def CL_Normalize : Recipe<(ins $x),
  (IR_Select (IR_FOEQ $square, 0), $x, (IR_FMul $x, (DX_Rsqrt $square)))> {
  let derived = (ins (CL_Dot $x, $x):$square);
}
def : SingleUnary<OpenCL_fast_normalize, (CL_Normalize $x)>;
// Beside an infinite component, which counts as 1, a finite one counts as 0.
def : SingleUnary<OpenCL_normalize,
  (CL_Normalize (IR_Select (CL_IsInfinite $x), (CL_CopySign "1", $x),
                           (IR_Select (IR_AnyLane (CL_IsInfinite $x)), (IR_FMul $x, 0), $x)))>;

def : RealBinary<OpenCL_cross,
  (IR_Lanes (IR_FSub (IR_FMul (IR_Pick $x, $next), (IR_Pick $y, $last)),
                     (IR_FMul (IR_Pick $x, $last), (IR_Pick $y, $next))), 0)> {
  let derived = (ins (IR_Lanes 1, 2, 0):$next, (IR_Lanes 2, 0, 1):$last);
}
