// Conversions between numbers.

// A conversion may transpose a cooperative matrix, or change its Use.
def Convertible : Define<Bool, (ins Type:$from, Value:$to),
  (If (IsCooperative $from),
      (All (Is (OpcodeOf $from), (OpcodeOf (TypeOf $to))),
           (MayAgree $from, 1, (TypeOf $to), 1),
           (Any (HasDecoration $to, Decoration_CooperativeMatrixTransposeEXT),
                (All (MayAgree $from, 2, (TypeOf $to), 2),
                     (MayAgree $from, 3, (TypeOf $to), 3)))),
      (SameExtent $from, (TypeOf $to)))>;

class Conversion<Inst op, Slot from, Slot to, list<Rule> more = []>
    : Spec<(op from:$value), to> {
  let rules = [
    Rule<"size", (Convertible (TypeOf $value), $result),
         "the operand must have as many components as the result">,
  ] # more;
}

defvar NarrowConversion = NarrowNeeds<[(TypeOf $result), (TypeOf $value)]>.needs;

let needs = NarrowConversion in {
  def : Conversion<OpConvertFToU, FloatCells, UnsignedCells>;
  def : Conversion<OpConvertFToS, FloatCells, IntegerCells>;
  def : Conversion<OpConvertSToF, IntegerCells, FloatCells>;
  def : Conversion<OpConvertUToF, IntegerCells, FloatCells>;
}

defvar NewWidthRule = Rule<"width", (IsNot (CellWidth $value), (CellWidth $result)),
                           "the operand's width must differ from the result's">;
def : Conversion<OpUConvert, IntegerCells, UnsignedCells, [NewWidthRule]>;
def : Conversion<OpSConvert, IntegerCells, IntegerCells, [NewWidthRule]>;
def : Conversion<OpFConvert, FloatCells, FloatCells, [
  Rule<"width", (IsNot (CellOf (TypeOf $value)), (CellOf (TypeOf $result))),
       "the operand's component type must differ from the result's">,
]>;
def : Conversion<OpSatConvertSToU, Integers, Integers>;
def : Conversion<OpSatConvertUToS, Integers, Integers>;

def : Uniform<OpQuantizeToF16, Float32s>;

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
             (Any $address, (AtMost (TotalWidth $value), 0),
                  (AtMost (TotalWidth $result), 0),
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
  ];
}
