// Constants that have no constituents, and undefined values.

foreach op = [OpConstantTrue, OpConstantFalse, OpSpecConstantTrue, OpSpecConstantFalse] in
  def : ModuleSpec<(op), Boolean>;

def : ModuleSpec<(OpConstantSampler $addressing, $normalized, $filter), Sampler> {
  let rules = [
    StrictRule<"normalized", (Is $normalized, 0, 1), "Param must be 0 or 1">,
  ];
}

//===- Literal numbers ----------------------------------------------------===//

// Whether the last word of a literal of this type is filled out with copies of the
// sign bit if the type is signed, and otherwise with zeros.
def IsFilledOut : Define<Bool, (ins Int:$word, Type:$type),
  (Let (Remainder (Width $type), 32):$bits,
       (Any (Is $bits, 0),
            (If (IsNot (Signedness $type), 0),
                (Is (ShiftRight $word, (Difference $bits, 1)),
                    0, (ShiftRight 0xFFFFFFFF, (Difference $bits, 1))),
                (Is (ShiftRight $word, $bits), 0))))>;

foreach op = [OpConstant, OpSpecConstant] in
  def : ModuleSpec<(op $value)> {
    let derived = (ins (WordAt $self, (Difference (OperandCount $self), 1)):$word);
    let rules = [
      Rule<"high-bits",
           (Showing (IsFilledOut $word, (TypeOf $result)),
                    "its last word", $word, "its type", (TypeOf $result)),
           "the bits of Value above its type's Width must be 0, or for a signed integer, copies of its sign bit">,
    ];
  }

//===- Null and undefined values ------------------------------------------===//

// Whether a type has a null value.
def HasNullValue : Cached<Bool, (ins Type:$type)> {
  let body =
    (If (IsPointer $type), (IsNot (StorageOf $type), StorageClass_PhysicalStorageBuffer),
    (If (Any (IsVector $type), (IsAggregate $type), (IsCooperative $type)),
        (Every (InnerTypes $type):$inner, (HasNullValue $inner)),
        (Any (IsScalar $type), (IsShapedTensor $type),
             (Is (OpcodeOf $type), OpTypeEvent, OpTypeDeviceEvent, OpTypeReserveId,
                 OpTypeQueue))));
}
def Nullable : Slot<"a scalar, a pointer that is not into PhysicalStorageBuffer, an event, a reservation, a queue, or a composite of these with a fixed size",
                    (HasNullValue $type)>;
def : ModuleSpec<(OpConstantNull), Nullable>;

// Any value.
def Unvoid : Slot<"of a type other than void", (Not (IsVoid $type))>;
def : ModuleSpec<(OpPoisonKHR), Unvoid>;
def : ModuleSpec<(OpUndef), Unvoid> {
  let rules = [
    StrictVulkanRule<"opaque",
                     (IsNot (OpcodeOf (TypeOf $result)), OpTypeImage, OpTypeSampler,
                            OpTypeSampledImage, OpTypeAccelerationStructureKHR,
                            OpTypeTensorARM),
                     "an image, a sampler, an acceleration structure or a tensor cannot be undefined",
                     "StandaloneSpirv-OpUndef-12464">,
  ];
}

//===- Extensions' constants ----------------------------------------------===//

// What OpConstantSizeOfEXT measures, and what it gives.
def HeapDescriptorType : TypeSlot<"a buffer, image, sampler, tensor or acceleration structure type",
  (Is (OpcodeOf $type), OpTypeBufferEXT, OpTypeImage, OpTypeSampler, OpTypeTensorARM,
      OpTypeAccelerationStructureKHR)>;
def : ModuleSpec<(OpConstantSizeOfEXT HeapDescriptorType:$type), BindlessHandle>;

def FunctionPointerSlot : Slot<"a pointer to a function type, or an untyped pointer",
  (Any (IsUntypedPointer $type), (Is (OpcodeOf (Pointee $type)), OpTypeFunction))>;
def : ModuleSpec<(OpConstantFunctionPointerINTEL $function), FunctionPointerSlot> {
  let gates = [
    Rule<"function", (Is (OpcodeOf $function), OpFunction), "Function must be an OpFunction">,
  ];
  let rules = [
    Rule<"function-type",
         (PointsTo $result, (Type (OperandOf $function, OpFunction, "Function Type"))),
         "Result Type must point to the type of Function">,
  ];
}

def PackedIntegers : Slot<"an array of integers", (IsInt (ArrayElement $type))>;
class ConstantData<Inst op> : ModuleSpec<(op $data), PackedIntegers> {
  let derived = (ins (IntValue (ArrayLength (TypeOf $result))):$length,
                     (Quotient (Width (ArrayElement (TypeOf $result))), 8):$bytes,
                     (Called "the number of words of Data", (OperandCount $self)):$given);
  let rules = [
    Rule<"size",
         (If (Is $length, -1), (AtLeast $given, 1),
             (Is $given, (Called "the number of words that the array takes",
                                 (Max 1, (Quotient (Sum (Product $length, $bytes), 3), 4))))),
         "Data must have just the words that the array's elements take">,
    Rule<"stride",
         (Showing (Not (HasDecoration (TypeOf $result), Decoration_ArrayStride)),
                  "Result Type", (TypeOf $result)),
         "Result Type cannot have an ArrayStride, since Data is tightly packed">,
  ];
}
def : ConstantData<OpConstantDataKHR>;
def : ConstantData<OpSpecConstantDataKHR>;
