// OpenCL.std's integer functions.

class IntUnary<Inst inst, dag body> : Pattern<(inst TInt:$x), TInt, body>;
class IntBinary<Inst inst, dag body> : Pattern<(inst TInt:$a, TInt:$b), TInt, body>;
class IntTernary<Inst inst, dag body> : Pattern<(inst TInt:$a, TInt:$b, TInt:$c), TInt, body>;

def : IntUnary<OpenCL_s_abs, (IR_Select (IR_SLT $x, 0), (IR_Sub 0, $x), $x)>;
def : IntUnary<OpenCL_u_abs, (IR_Lanes $x)>;

def : IntBinary<OpenCL_u_add_sat, (IR_Select (IR_ULT (IR_Add $a, $b), $a), -1, (IR_Add $a, $b))>;
def : IntBinary<OpenCL_u_sub_sat, (IR_Select (IR_ULT $a, $b), 0, (IR_Sub $a, $b))>;

// `overflow` is negative if `wrapped` lost the sign that `a` has.
def CL_KeepSign : Recipe<(ins $wrapped, $a, $overflow),
  (IR_Select (IR_SLT (IR_And $overflow, (IR_Xor $wrapped, $a)), 0),
             (IR_Xor (IR_AShr $a, (IR_Sub (IR_Width $a), 1)), (CL_Largest $a, (IR_Width $a), true)),
             $wrapped)>;
def : IntBinary<OpenCL_s_add_sat, (CL_KeepSign (IR_Add $a, $b), $a, (CL_Not (IR_Xor $a, $b)))>;
def : IntBinary<OpenCL_s_sub_sat, (CL_KeepSign (IR_Sub $a, $b), $a, (IR_Xor $a, $b))>;

def : IntBinary<OpenCL_rotate,
  (IR_Or (IR_Shl $a, (IR_And $b, $last)), (IR_LShr $a, (IR_And (IR_Sub 0, $b), $last)))> {
  let derived = (ins (IR_Sub (IR_Width $a), 1):$last);
}

//===- Products -----------------------------------------------------------===//

def CL_Low : Recipe<(ins $x), (IR_And $x, 0xFFFFFFFF)>;
def CL_High : Recipe<(ins $x), (IR_LShr $x, 32)>;
def CL_u_MulHigh64 : Recipe<(ins $a, $b),
  (IR_Add (IR_Add (IR_Mul (CL_High $a), (CL_High $b)), (CL_High $first)), (CL_High $second))> {
  let derived = (ins
    (IR_Add (IR_Mul (CL_High $a), (CL_Low $b)), (CL_High (IR_Mul (CL_Low $a), (CL_Low $b)))):$first,
    (IR_Add (IR_Mul (CL_Low $a), (CL_High $b)), (CL_Low $first)):$second);
}
def CL_s_MulHigh64 : Recipe<(ins $a, $b),
  (IR_Sub (CL_u_MulHigh64 $a, $b),
          (IR_Add (IR_And (IR_AShr $a, 63), $b), (IR_And (IR_AShr $b, 63), $a)))>;

class NarrowMulHigh<Primitive extend> : Recipe<(ins $a, $b),
  (IR_ZExt $a, (IR_LShr (IR_Mul (extend I64, $a), (extend I64, $b)), (IR_ZExt I64, (IR_Width $a))))>;

multiclass HighProducts<string sign, DxilOperand type, Recipe high> {
  def : Pattern<(!cast<Inst>("OpenCL_" # sign # "_mul_hi") type:$a, type:$b), type, (high $a, $b)>;
  def : Pattern<(!cast<Inst>("OpenCL_" # sign # "_mad_hi") type:$a, type:$b, type:$c), type,
                (IR_Add (high $a, $b), $c)>;
  def : Pattern<(!cast<Inst>("Op" # !toupper(sign) # "MulExtended") type:$a, type:$b), type,
                (IR_Lanes (IR_Mul $a, $b), (high $a, $b))>;
}

//===- What comes signed and unsigned -------------------------------------===//

class Choosing<Primitive prefers> : Recipe<(ins $a, $b), (IR_Select (prefers $a, $b), $a, $b)>;

foreach sign = ["s", "u"] in {
  defvar isSigned = !cast<bit>(!eq(sign, "s"));
  defvar less = !if(isSigned, IR_SLT, IR_ULT);
  defvar halve = !if(isSigned, IR_AShr, IR_LShr);
  defvar extend = !if(isSigned, IR_SExt, IR_ZExt);
  defvar min = Choosing<less>;
  defvar max = Choosing<!if(isSigned, IR_SGT, IR_UGT)>;
  defvar stem = "OpenCL_" # sign # "_";

  def : IntBinary<!cast<Inst>(stem # "min"), (min $a, $b)>;
  def : IntBinary<!cast<Inst>(stem # "max"), (max $a, $b)>;
  def : IntTernary<!cast<Inst>(stem # "clamp"), (min (max $a, $b), $c)>;
  def : IntBinary<!cast<Inst>(stem # "abs_diff"), (IR_Sub (max $a, $b), (min $a, $b))>;
  def : IntBinary<!cast<Inst>(stem # "hadd"), (IR_Add (IR_And $a, $b), (halve (IR_Xor $a, $b), 1))>;
  def : IntBinary<!cast<Inst>(stem # "rhadd"), (IR_Sub (IR_Or $a, $b), (halve (IR_Xor $a, $b), 1))>;

  def : Pattern<(!cast<Inst>(stem # "mul24") I32:$a, I32:$b), I32, (IR_Mul $a, $b)>;
  def : Pattern<(!cast<Inst>(stem # "mad24") I32:$a, I32:$b, I32:$c), I32,
                (IR_Add (IR_Mul $a, $b), $c)>;
  def : Pattern<(!cast<Inst>(stem # "mad_sat") TNarrow:$a, TNarrow:$b, TNarrow:$c), TNarrow,
    (CL_Saturate TNarrow, (IR_Add (IR_Mul (extend I64, $a), (extend I64, $b)), (extend I64, $c)),
                 isSigned, isSigned)>;
  defm : HighProducts<sign, TNarrow, NarrowMulHigh<extend>>;
  defm : HighProducts<sign, I64, !cast<Recipe>("CL_" # sign # "_MulHigh64")>;

  foreach types = [[I8, I16], [I16, I32], [I32, I64]] in {
    defvar half = types[0];
    defvar whole = types[1];
    def : Pattern<(!cast<Inst>(stem # "upsample") half:$high, half:$low), whole,
      (IR_Or (IR_Shl (IR_ZExt whole, $high), (IR_ZExt whole, (IR_Width $low))),
             (IR_ZExt whole, $low))>;
  }
}

//===- Counting bits ------------------------------------------------------===//

// `word` is the least type that DXIL counts in. FirstbitHi counts from its top.
multiclass BitCounts<DxilOperand type, DxilOperand word> {
  let derived = (ins (IR_ZExt word, $x):$wide) in {
    def : Pattern<(OpBitCount type:$x), TInt2, (IR_ZExt TInt2, (DX_Countbits $wide))>;
    def : Pattern<(OpenCL_popcount type:$x), type, (IR_ZExt type, (DX_Countbits $wide))>;
    def : Pattern<(OpenCL_ctz type:$x), type,
      (IR_Select (IR_EQ $x, 0), (IR_Width $x), (IR_ZExt type, (DX_FirstbitLo $wide)))>;
    def : Pattern<(OpenCL_clz type:$x), type,
      (IR_Select (IR_EQ $x, 0), (IR_Width $x),
                 (IR_Add (IR_ZExt type, (DX_FirstbitHi $wide)),
                         (IR_Sub (IR_Width $x), (IR_ZExt type, (IR_Width $wide)))))>;
    def : Pattern<(OpBitReverse type:$x), type,
      (IR_ZExt type, (IR_LShr (DX_Bfrev $wide),
                              (IR_Sub (IR_Width $wide), (IR_ZExt word, (IR_Width $x)))))>;
  }
}
defm : BitCounts<TNarrow, I32>;
defm : BitCounts<I64, I64>;
