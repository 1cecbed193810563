// Arithmetic on scalars and vectors.

// spirv-val holds a cooperative operand to the result's extent alone.
def SameOrCooperative : Define<Bool, (ins Type:$a, Type:$b),
  (Any (Is $a, $b),
       (All (IsSizedById $a), (IsSizedById $b), (SameExtent $a, $b)),
       (All (IsCooperativeKHR $b), (SameExtent $a, $b),
            (Is (IsFloat (CellOf $a)), (IsFloat (CellOf $b))),
            (Is (IsUnsigned (CellOf $a)), (IsUnsigned (CellOf $b)))))>;

class Cellwise<Inst op, Slot result>
    : FollowsResult<op, result, SameOrCooperative, "have the type of the result">;

// SPV_NV_cooperative_matrix has no elementwise product.
class FactorSlot<Slot cells>
    : Slot<cells.text # " (KHR)",
           (All (cells $type), (IsNot (OpcodeOf $type), OpTypeCooperativeMatrixNV))>;
def RealFactors : FactorSlot<RealCells>;
def IntegerFactors : FactorSlot<IntegerCells>;

foreach op = [OpFNegate, OpFAdd, OpFSub, OpFDiv, OpFmaKHR] in
  def : Cellwise<op, RealCells>;
def : Cellwise<OpFMul, RealFactors>;
def : Uniform<OpFRem, Reals>;
def : Uniform<OpFMod, Reals>;

// A cooperative vector is computed only from others.
def SameKindButForSign : Define<Bool, (ins Type:$a, Type:$b),
  (All (SameButForSign $a, $b), (Implies (IsSizedById $b), (IsSizedById $a)))>;

foreach op = [OpSNegate, OpIAdd, OpISub, OpSDiv] in
  def : Signless<op, IntegerCells, SameKindButForSign>;
def : Signless<OpIMul, IntegerFactors, SameKindButForSign>;
def : Signless<OpSRem, Integers>;
def : Signless<OpSMod, Integers>;

def : Cellwise<OpUDiv, UnsignedCells>;
def : Uniform<OpUMod, Unsigneds>;

class TwinSlot<Slot member>
    : Slot<"a struct of two members of one type, " # member.text,
           (All (IsStruct $type), (Is (OperandCount $type), 2),
                (member (MemberType $type, 0)),
                (Is (MemberType $type, 0), (MemberType $type, 1)))>;
def UnsignedTwins : TwinSlot<Unsigneds>;
def IntegerTwins : TwinSlot<Integers>;

def IsFirstMemberOf : Define<Bool, (ins Type:$type, Type:$struct),
  (Is $type, (MemberType $struct, 0))>;
class TwoResults<Inst op, Slot result>
    : FollowsResult<op, result, IsFirstMemberOf,
                    "have the type of the result's first member"> {
  let resultType = ?;
}
foreach op = [OpIAddCarry, OpISubBorrow, OpUMulExtended] in
  def : TwoResults<op, UnsignedTwins>;
def : TwoResults<OpSMulExtended, IntegerTwins>;

def FloatVector : Slot<"a float vector", (All (IsVector $type), (Floats $type))>;
def IsBFloat : Define<Bool, (ins Type:$type),
  (All (IsFloat $type), (Is (OperandCount $type), 2),
       (Is (FPEncoding (WordAt $type, 1)), FPEncoding_BFloat16KHR))>;
def DotResult : Slot<"an IEEE 754 or bfloat16 scalar",
                     (Any (IsReal $type), (IsBFloat $type))>;

def : Spec<(OpDot FloatVector:$a, FloatVector:$b), DotResult> {
  let resultType = (ScalarOf (TypeOf $a));
  let rules = [
    Rule<"component", (All (Is (ScalarOf (TypeOf $a)), (TypeOf $result)),
                           (Is (ScalarOf (TypeOf $b)), (TypeOf $result))),
         "both vectors must be made of the result's type">,
    Rule<"size", (Is (Components $a), (Components $b)),
         "both vectors must have the same number of components">,
  ];
  let needs = [
    Needs<"bfloat", [Capability_BFloat16DotProductKHR], (IsBFloat (TypeOf $result)),
          "a dot product of bfloat16">,
  ];
}
