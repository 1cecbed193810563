// The core arithmetic, bit, relational and logical instructions.

class SameBinary<Inst inst, DxilOperand type, Primitive step>
    : Pattern<(inst type:$a, type:$b), type, (step $a, $b)>;
def : SameBinary<OpIAdd, TInt, IR_Add>;
def : SameBinary<OpISub, TInt, IR_Sub>;
def : SameBinary<OpIMul, TInt, IR_Mul>;
def : SameBinary<OpSDiv, TInt, IR_SDiv>;
def : SameBinary<OpUDiv, TInt, IR_UDiv>;
def : SameBinary<OpSRem, TInt, IR_SRem>;
def : SameBinary<OpUMod, TInt, IR_URem>;
def : SameBinary<OpBitwiseAnd, TInt, IR_And>;
def : SameBinary<OpBitwiseOr, TInt, IR_Or>;
def : SameBinary<OpBitwiseXor, TInt, IR_Xor>;
def : SameBinary<OpLogicalAnd, I1, IR_And>;
def : SameBinary<OpLogicalOr, I1, IR_Or>;
def : SameBinary<OpLogicalEqual, I1, IR_EQ>;
def : SameBinary<OpLogicalNotEqual, I1, IR_Xor>;
def : SameBinary<OpFAdd, TReal, IR_FAdd>;
def : SameBinary<OpFSub, TReal, IR_FSub>;
def : SameBinary<OpFMul, TReal, IR_FMul>;
def : SameBinary<OpFDiv, TReal, IR_FDiv>;
def : SameBinary<OpFRem, TSingle, IR_FRem>;
def : SameBinary<OpVectorTimesScalar, TReal, IR_FMul>;

def : Pattern<(OpSNegate TInt:$x), TInt, (IR_Sub 0, $x)>;
def : Pattern<(OpFNegate TReal:$x), TReal, (CL_Negate $x)>;
def : Pattern<(OpNot TInt:$x), TInt, (CL_Not $x)>;
def : Pattern<(OpLogicalNot I1:$x), I1, (CL_Not $x)>;
def : Pattern<(OpAny I1:$x), I1, (IR_AnyLane $x)>;
def : Pattern<(OpAll I1:$x), I1, (IR_AllLanes $x)>;

// These two take the sign of the divisor.
def : Pattern<(OpSMod TInt:$a, TInt:$b), TInt,
  (IR_Select (IR_And (IR_NE $r, 0), (IR_SLT (IR_Xor $r, $b), 0)), (IR_Add $r, $b), $r)> {
  let derived = (ins (IR_SRem $a, $b):$r);
}
def : Pattern<(OpFMod TSingle:$a, TSingle:$b), TSingle,
  (IR_Select (IR_And (IR_FONE $r, 0), (IR_Xor (IR_FOLT $r, 0), (IR_FOLT $b, 0))),
             (IR_FAdd $r, $b), $r)> {
  let derived = (ins (IR_FRem $a, $b):$r);
}

class Shifting<Inst inst, Primitive step>
    : Pattern<(inst TInt:$x, TInt2:$by), TInt, (step $x, (IR_ZExt TInt, $by))>;
def : Shifting<OpShiftLeftLogical, IR_Shl>;
def : Shifting<OpShiftRightLogical, IR_LShr>;
def : Shifting<OpShiftRightArithmetic, IR_AShr>;

def : Pattern<(OpIAddCarry TInt:$a, TInt:$b), TInt,
  (IR_Lanes $sum, (IR_ZExt TInt, (IR_ULT $sum, $a)))> {
  let derived = (ins (IR_Add $a, $b):$sum);
}
def : Pattern<(OpISubBorrow TInt:$a, TInt:$b), TInt,
  (IR_Lanes (IR_Sub $a, $b), (IR_ZExt TInt, (IR_ULT $a, $b)))>;

//===- Comparisons --------------------------------------------------------===//

class Comparing<Inst inst, DxilOperand type, Primitive step>
    : Pattern<(inst type:$a, type:$b), I1, (step $a, $b)>;
def : Comparing<OpIEqual, TInt, IR_EQ>;
def : Comparing<OpINotEqual, TInt, IR_NE>;
def : Comparing<OpOrdered, TReal, IR_FORD>;
def : Comparing<OpUnordered, TReal, IR_FUNO>;
def : Comparing<OpLessOrGreater, TReal, IR_FONE>;
def : Comparing<OpFOrdEqual, TReal, IR_FOEQ>;
def : Comparing<OpFOrdNotEqual, TReal, IR_FONE>;
def : Comparing<OpFUnordEqual, TReal, IR_FUEQ>;
def : Comparing<OpFUnordNotEqual, TReal, IR_FUNE>;
multiclass Orderings<string inst, DxilOperand type, string step> {
  foreach pair = [["LessThan", "LT"], ["LessThanEqual", "LE"],
                  ["GreaterThan", "GT"], ["GreaterThanEqual", "GE"]] in
    def : Comparing<!cast<Inst>(inst # pair[0]), type, !cast<Primitive>(step # pair[1])>;
}
defm : Orderings<"OpS", TInt, "IR_S">;
defm : Orderings<"OpU", TInt, "IR_U">;
defm : Orderings<"OpFOrd", TReal, "IR_FO">;
defm : Orderings<"OpFUnord", TReal, "IR_FU">;

def : Pattern<(OpPtrEqual Address:$a, Address:$b), I1,
              (IR_EQ (IR_PtrToInt I64, $a), (IR_PtrToInt I64, $b))>;
def : Pattern<(OpPtrNotEqual Address:$a, Address:$b), I1,
              (IR_NE (IR_PtrToInt I64, $a), (IR_PtrToInt I64, $b))>;

def : Pattern<(OpIsNan TReal:$x), I1, (IR_FUNO $x, $x)>;
def : Pattern<(OpIsInf TReal:$x), I1, (IR_FOEQ (DX_FAbs $x), "inf")>;
def : Pattern<(OpIsFinite TReal:$x), I1, (IR_FOLT (DX_FAbs $x), "inf")>;

// `word` is the integer type as wide as `type`, and `least` and `infinity` are
// the bits of those numbers.
multiclass FloatBits<DxilOperand type, DxilOperand word, int least, int infinity> {
  defvar magnitude = !or(infinity, !sub(least, 1));
  def : Pattern<(OpSignBitSet type:$x), I1, (IR_SLT (IR_Bitcast word, $x), 0)>;
  def : Pattern<(OpIsNormal type:$x), I1,
    (IR_ULT (IR_Sub (IR_And (IR_Bitcast word, $x), magnitude), least), !sub(infinity, least))>;
  def : Pattern<(OpenCL_copysign type:$x, type:$sign), type,
    (IR_Bitcast type, (IR_Or (IR_And (IR_Bitcast word, $x), magnitude),
                             (IR_And (IR_Bitcast word, $sign), !xor(magnitude, -1))))>;
}
defm : FloatBits<F16, I16, 0x400, 0x7C00>;
defm : FloatBits<F32, I32, 0x800000, 0x7F800000>;
defm : FloatBits<F64, I64, 0x10000000000000, 0x7FF0000000000000>;
