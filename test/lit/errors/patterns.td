// RUN: %expect-errors %s

include "opsmith.td"

// error: tgamma has 1 operands, but the pattern binds 2
def : Pattern<(OpenCL_tgamma F32:$x, F32:$y), F32, (IR_Lanes $x)>;
// error: this pattern is of no instruction
def : Pattern<(DX_Sin F32:$x), F32, (IR_Lanes $x)>;

let priority = 1 in {
  // error: the body has no value named $z
  // hint: $x
  def : Pattern<(OpenCL_sinh F32:$x), F32, (DX_Sin $z)> { let since = DXIL1_1; }
  // error: argument 1 of Sin cannot be F64
  def : Pattern<(OpenCL_tgamma TFloat:$x), TFloat, (DX_Sin $x)>;
  // error: FMax takes 2 arguments, not 1
  def : Pattern<(OpenCL_lgamma F32:$x), F32, (DX_FMax $x)>;
  // error: the body does not give the result's type
  def : Pattern<(OpenCL_cosh F64:$x), F64, (IR_FPExt F32, $x)>;
  // error: argument 2 of IR_Add must have the type of those before it
  def : Pattern<(OpBitFieldSExtract TInt:$x, TInt2:$at, $count), TInt, (IR_Add $x, $at)>;
  // error: "0.5" is not a value of I32
  def : Pattern<(OpBitFieldUExtract I32:$x, $at, $count), I32, (IR_Add $x, "0.5")>;
  // error: IR_Bitcast must keep the width
  def : Pattern<(OpenCL_ilogb F64:$x), I32, (IR_Bitcast I32, $x)>;
  // error: no operand or result has the type TInt
  def : Pattern<(OpenCL_logb F64:$x), F64, (IR_FPToSI TInt, $x)>;
  // error: 'Sum' cannot be called in a body
  def : Pattern<(OpenCL_erf F64:$x), F64, (Sum $x)>;
  // error: DerivFineX is not in compute shaders of model 6.0
  def : Pattern<(OpDPdxFine F32:$x), F32, (DX_DerivFineX $x)>;
  def : Pattern<(OpDPdyFine F32:$x), F32, (DX_DerivFineY $x)> { let since = DXIL1_6; }
  // error: the pattern admits I32 where OpConvertFToS does not
  def : Pattern<(OpConvertFToS I32:$x), I32, (IR_Lanes $x)>;
}

def Endless : Recipe<(ins $x), (IR_Lanes $x)> { let body = (Endless $x); }
// error: Endless expands without end
def : Pattern<(OpenCL_erfc F64:$x), F64, (Endless $x)>;

// error: two patterns of OpIAdd overlap
def : Pattern<(OpIAdd I32:$a, I32:$b), I32, (IR_Add $b, $a)>;
// error: this pattern is unreachable
// hint: higher priority
def : Pattern<(OpISub I32:$a, I32:$b), I32, (IR_Sub $a, $b)> { let priority = -1; }
// error: this pattern is unreachable
// hint: contradict
def : Pattern<(OpQuantizeToF16 F32:$x), F32, (IR_Lanes $x)> {
  let when = [(Is (Components $x), 2), (Is (Components $x), 3, 4)];
}
// error: this pattern is unreachable
// hint: Structural
def : Pattern<(OpCopyObject I32:$x), I32, (IR_Lanes $x)>;

// One guard parts these two, under different names.
def : Pattern<(OpFwidth F32:$x), F32, (IR_Lanes $x)> { let when = [(Is (Components $x), 1)]; }
def : Pattern<(OpFwidth F32:$p), F32, (IR_Lanes $p)> {
  let facts = (ins (Components $p):$size);
  let when = [(IsNot $size, 1)];
}

// error: the runtime has no role named 'Lode'
def : Structural<"Lode", []>;
