// Conversions between numbers.

//===- A conversion may transpose a cooperative matrix, or change its Use -===//

def IsTransposed : Define<Bool, (ins Value:$value),
  (HasDecoration $value, Decoration_CooperativeMatrixTransposeEXT)>;

// Whether a value of a type has the shape that a conversion to that result takes.
def Convertible : Define<Bool, (ins Type:$from, Value:$to),
  (If (IsCooperative $from),
      (Let (Count (IsTransposed $to)):$swap,
           (All (Is (OpcodeOf $from), (OpcodeOf (TypeOf $to))),
                (MayAgree $from, 1, (TypeOf $to), 1),
                (MayAgree $from, 2, (TypeOf $to), (Sum 2, $swap)),
                (MayAgree $from, 3, (TypeOf $to), (Difference 3, $swap)))),
      (All (SameExtent $from, (TypeOf $to)),
           (Is (IsSizedById $from), (IsSizedById (TypeOf $to)))))>;

// The constant that gives the Use of a cooperative matrix value.
def UseOperand : Define<Value, (ins Value:$matrix),
  (OperandOf (TypeOf $matrix), OpTypeCooperativeMatrixKHR, "Use")>;
// The same as an enumerant; none if the module does not fix it.
def KnownUse : Define<CooperativeMatrixUse, (ins Value:$matrix),
  (CooperativeMatrixUse (IntValue (UseOperand $matrix))), "the Use of {0}">;

def IsKnownAccumulator : Define<Bool, (ins Value:$matrix),
  (Is (KnownUse $matrix), CooperativeMatrixUse_MatrixAccumulatorKHR)>;
def IsKnownFactor : Define<Bool, (ins Value:$matrix),
  (Is (KnownUse $matrix), CooperativeMatrixUse_MatrixAKHR, CooperativeMatrixUse_MatrixBKHR)>;
def AccumulatorToFactor : Define<Bool, (ins Value:$from, Value:$to),
  (All (IsCooperativeKHR (TypeOf $from)), (IsKnownAccumulator $from), (IsKnownFactor $to))>;

class CooperativeRule<string id, dag holds, string text>
    : Rule<id, (Implies (All (IsCooperativeKHR (TypeOf $value)),
                             (IsCooperativeKHR (TypeOf $result))), holds), text>;
class UseChangeNeed<string id, list<Case> anyOf, dag when, string text>
    : Needs<id, anyOf, when, text>;

defvar UseChangeRules = [
  CooperativeRule<"use",
                  (Any (MayAgree (TypeOf $value), 4, (TypeOf $result), 4),
                       (AccumulatorToFactor $value, $result),
                       (AccumulatorToFactor $result, $value)),
                  "the Use can change only between MatrixAccumulatorKHR and MatrixAKHR or MatrixBKHR">,
  CooperativeRule<"transposed-use",
                  (Implies (IsTransposed $result),
                           (All (IsNot (UseOperand $value), (UseOperand $result)),
                                (Implies (IsKnownInt (UseOperand $value)),
                                         (IsKnownAccumulator $value)),
                                (Implies (IsKnownInt (UseOperand $result)),
                                         (IsKnownFactor $result)))),
                  "a transposing conversion must go from MatrixAccumulatorKHR to MatrixAKHR or MatrixBKHR">,
];
defvar UseChangeNeeds = [
  UseChangeNeed<"from-accumulator", [Capability_CooperativeMatrixConversionsEXT,
                                     Capability_CooperativeMatrixConversionsNV],
                (AccumulatorToFactor $value, $result), "changing an accumulator's Use">,
  UseChangeNeed<"to-accumulator", [Capability_CooperativeMatrixConversionsEXT],
                (AccumulatorToFactor $result, $value), "making an accumulator of another Use">,
];

//===- Numbers ------------------------------------------------------------===//

class Conversion<Inst op, Slot from, Slot to, list<Rule> more = []>
    : Spec<(op from:$value), to> {
  let rules = [
    Rule<"size", (Convertible (TypeOf $value), $result),
         "the operand must have as many components as the result">,
  ] # more;
}

// One that takes cooperative matrices too.
class CellConversion<Inst op, Slot from, Slot to, list<Rule> more, list<Needs> narrow = []>
    : Conversion<op, from, to, more # UseChangeRules> {
  let needs = !listconcat(narrow, UseChangeNeeds);
}

defvar NarrowConversion = NarrowNeeds<[(TypeOf $result), (TypeOf $value)]>.needs;

// One between floats and integers, of which `float` is the side with the floats.
class KindConversion<Inst op, Slot from, Slot to, dag float>
    : CellConversion<op, from, to, [
  VulkanRule<"microscaling", (Not (IsMicroscaling (CellOf !setdagop(float, TypeOf)))),
             "microscaling floats do not convert to or from integers",
             "StandaloneSpirv-OpConvertFToU-12465">,
], NarrowConversion>;
def : KindConversion<OpConvertFToU, FloatCells, UnsignedCells, (ins $value)>;
def : KindConversion<OpConvertFToS, FloatCells, IntegerCells, (ins $value)>;
def : KindConversion<OpConvertSToF, IntegerCells, FloatCells, (ins $result)>;
def : KindConversion<OpConvertUToF, IntegerCells, FloatCells, (ins $result)>;

defvar NewWidthRule = Rule<"width", (IsNot (CellWidth $value), (CellWidth $result)),
                           "the operand's width must differ from the result's">;
def : CellConversion<OpUConvert, IntegerCells, UnsignedCells, [NewWidthRule]>;
def : CellConversion<OpSConvert, IntegerCells, IntegerCells, [NewWidthRule]>;

defvar FromMicroscaling = (IsMicroscaling (CellOf (TypeOf $value)));
defvar ToMicroscaling = (IsMicroscaling (CellOf (TypeOf $result)));
def : CellConversion<OpFConvert, FloatCells, FloatCells, [
  Rule<"width", (IsNot (CellOf (TypeOf $value)), (CellOf (TypeOf $result))),
       "the operand's component type must differ from the result's">,
  VulkanRule<"to-microscaling", (Not ToMicroscaling),
             "the result cannot be of a microscaling type",
             "StandaloneSpirv-OpFConvert-12466">,
  VulkanRule<"between-microscaling", (Not (All FromMicroscaling, ToMicroscaling)),
             "a microscaling float converts only to an IEEE 754 float, bfloat16, Float8E4M3EXT or Float8E5M2EXT",
             "StandaloneSpirv-OpFConvert-12467">,
]>;
foreach op = [OpSatConvertSToU, OpSatConvertUToS] in
  def : Spec<(op Integers:$value), Integers> {
    let rules = [SizeRule<"size", (ins $value), "the operand">];
  }

def : Uniform<OpQuantizeToF16, Float32s>;

//===- Bits ---------------------------------------------------------------===//

def Bits : Slot<"a pointer, or a number, or a vector or cooperative matrix of numbers",
  (Any (IsPointer $type), (IsNumber (CellOf $type)))>;

def TotalWidth : Define<Int, (ins Value:$value),
  (Product (CellWidth $value), (Components $value)), "the size in bits of {0}">;

def CanHoldAddress : Define<Bool, (ins Type:$type),
  (Any (IsPointer $type), (IsInt $type), (Int32s $type))>;

def : Spec<(OpBitcast Bits:$value), Bits> {
  let derived = (ins (TypeOf $value):$from, (TypeOf $result):$to,
                     (Any (IsPointer $from), (IsPointer $to)):$address);
  let rules = [
    Rule<"size",
         (If (Any (IsCooperative $from), (IsCooperative $to)), (SameExtent $from, $to),
             (Any $address,
                  (All (Below (TotalWidth $value), 0), (Below (TotalWidth $result), 0)),
                  (Is (TotalWidth $value), (TotalWidth $result)))),
         "Operand must have as many bits as the result">,
    Rule<"address", (Implies $address, (All (CanHoldAddress $from), (CanHoldAddress $to))),
         "a pointer goes only to or from a pointer, an integer scalar, or a vector of 32-bit integers">,
  ];
  let needs = NarrowConversion # [
    NeedsVersion<"vector-address", "1.5",
                 (All $address, (Any (IsVector $from), (IsVector $to))),
                 "a cast between a pointer and a vector",
                 "SPV_KHR_physical_storage_buffer">,
    Needs<"long-vector", [Capability_LongVectorEXT],
          (All (Any (IsSizedById $from), (IsSizedById $to)),
               (Not (All (IsSizedById $from), (IsSizedById $to), (SameExtent $from, $to)))),
          "a cast that gives or takes an OpTypeVectorIdEXT, and changes its shape">,
  ];
}

def : Spec<(OpBitcastExtractEXT $base, Integer:$offset)> {
  let derived = (ins (ScalarOf (TypeOf $result)):$scalar);
  let gates = [
    Rule<"result",
         (If (InVulkan), (All (IsMicroscaling $scalar), (Below (Width $scalar), 8)),
             (IsNumber $scalar)),
         "the result must be numbers, and in Vulkan 4-bit or 6-bit floats",
         "VUID-StandaloneSpirv-Result-12468">,
    Rule<"base", (If (InVulkan), (Integers (TypeOf $base)), (Numbers (TypeOf $base))),
         "Base must be numbers, and in Vulkan integers", "VUID-StandaloneSpirv-Base-12469">,
  ];
  let rules = [
    SizeRule<"size", (ins $base), "Base">,
    Rule<"width", (Above (CellWidth $base), (CellWidth $result)),
         "the components of Base must be wider than those of the result">,
  ];
}
