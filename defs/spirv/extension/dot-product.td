// Dot products of integers, and of floats into a wider accumulator.

// Whether two vectors may have the same number of components.
def MayHaveEqualSizes : Define<Bool, (ins Value:$a, Value:$b),
  (EqualIfKnown (Components $a), (Components $b))>;

defvar AccumulatorRule = ResultTypeRule<"accumulator", (ins $accumulator), "Accumulator">;

//===- Integers -----------------------------------------------------------===//

// A vector of integers, or four bytes packed into one.
def DotFactor : Slot<"a vector of integers, or a 32-bit integer scalar",
  (If (IsVector $type), (Integers $type), (Int32 $type))>;
// The same, where a vector must be unsigned.
def UnsignedDotFactor : Slot<"a vector of unsigned integers, or a 32-bit integer scalar",
  (If (IsVector $type), (Unsigneds $type), (Int32 $type))>;

class IntegerDotSpec<Inst op, Slot first, Slot second, Slot result, bit accumulates>
    : Spec<Joined<op, [(ins first:$a, second:$b), !if(accumulates, (ins $accumulator), (ins)),
                       (ins $format)]>.signature, result> {
  let derived = (ins (Not (IsVector (TypeOf $a))):$packed,
                     (All (Is (Components $a), 4), (Is (Width (TypeOf $a)), 8)):$bytes);
  let gates = [
    Rule<"shape",
         (All (Is (IsVector (TypeOf $a)), (IsVector (TypeOf $b))), (MayHaveEqualSizes $a, $b),
              (Is (Width (TypeOf $a)), (Width (TypeOf $b)))),
         "Vector 1 and Vector 2 must have the same component count and width">,
  ];
  let rules = [
    Rule<"format", (Implies $packed, (Present $format)),
         "scalar operands must have a Packed Vector Format">,
    Rule<"result-width", (AtLeast (Width (TypeOf $result)), (If $packed, 8, (Width (TypeOf $a)))),
         "the result must be at least as wide as a component">,
  ] # !if(accumulates, [AccumulatorRule], []<Rule>);
  let needs = [
    Needs<"packed", [Capability_DotProductInput4x8BitPacked], (All $packed),
          "a dot product of packed bytes">,
    Needs<"bytes", [Capability_DotProductInput4x8Bit, Capability_DotProductInputAll], (All $bytes),
          "a dot product of vectors of 4 bytes">,
    Needs<"vectors", [Capability_DotProductInputAll], (Not (Any $packed, $bytes)),
          "a dot product of vectors other than those of 4 bytes">,
  ];
}

def : IntegerDotSpec<OpSDot, DotFactor, DotFactor, Integer, false>;
def : IntegerDotSpec<OpSDotAccSat, DotFactor, DotFactor, Integer, true>;
def : IntegerDotSpec<OpUDot, UnsignedDotFactor, UnsignedDotFactor, Unsigned, false>;
def : IntegerDotSpec<OpUDotAccSat, UnsignedDotFactor, UnsignedDotFactor, Unsigned, true>;
def : IntegerDotSpec<OpSUDot, DotFactor, UnsignedDotFactor, Integer, false>;
def : IntegerDotSpec<OpSUDotAccSat, DotFactor, UnsignedDotFactor, Integer, true>;

//===- Floats: SPV_VALVE_mixed_float_dot_product --------------------------===//

class NarrowFloatVector<int width>
    : Slot<"a vector of " # width # "-bit floats",
           (All (IsVector $type), (Floats $type), (Is (Width $type), width))>;
// A vector of floats of 16 bits, and of 8, in any encoding.
def MixedDotHalves : NarrowFloatVector<16>;
def MixedDotBytes : NarrowFloatVector<8>;
// A 16-bit float scalar, in any encoding.
def MixedDotHalf : Slot<"a 16-bit float scalar", (All (IsFloat $type), (Is (Width $type), 16))>;

class MixedDotSpec<Inst op, Slot factor, int size, Slot result, list<Rule> more = []>
    : Spec<(op factor:$a, factor:$b, $accumulator), result> {
  let resultType = (TypeOf $accumulator);
  let rules = [
    // spirv-val is content if either vector has that size.
    Rule<"size", (Any (EqualIfKnown (Components $a), size), (EqualIfKnown (Components $b), size)),
         "the vectors must have " # size # " components">,
    StrictRule<"same-size", (MayHaveEqualSizes $a, $b),
               "Vector 1 and Vector 2 must have the same number of components">,
    AccumulatorRule,
  ] # more;
}

class HalfDotSpec<Inst op, Slot result, Case half, list<Rule> more = []>
    : MixedDotSpec<op, MixedDotHalves, 2, result, [
  Rule<"encoding", (Is (ScalarOf (TypeOf $a)), (ScalarOf (TypeOf $b))),
       "Vector 1 and Vector 2 must have the same component type">,
] # more> {
  let needs = [
    Needs<"float16", [half], (Reals (TypeOf $a)), "this dot product of IEEE 754 floats">,
    Needs<"bfloat16", [Capability_DotProductBFloat16AccVALVE], (Not (Reals (TypeOf $a))),
          "this dot product of bfloat16">,
  ];
}

def : HalfDotSpec<OpFDot2MixAcc32VALVE, Float32, Capability_DotProductFloat16AccFloat32VALVE>;
def : HalfDotSpec<OpFDot2MixAcc16VALVE, MixedDotHalf, Capability_DotProductFloat16AccFloat16VALVE, [
  Rule<"result-encoding", (Is (TypeOf $result), (ScalarOf (TypeOf $a))),
       "the result must have the component type of the vectors">,
]>;
def : MixedDotSpec<OpFDot4MixAcc32VALVE, MixedDotBytes, 4, Float32>;
