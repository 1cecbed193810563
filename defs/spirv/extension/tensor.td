// Tensors: SPV_ARM_tensors.

// A tensor.
def Tensor : DeclaredBy<OpTypeTensorARM>;
// The Rank of a tensor type, if it has one.
def TensorRank : Named<Value, OpTypeTensorARM, "Rank">;
// The type of a tensor's elements.
def TensorElement : Define<Type, (ins Value:$tensor),
  (Type (OperandOf (TypeOf $tensor), OpTypeTensorARM, "Element Type")), "the element type of {0}">;

// A tensor whose type gives its Rank.
def RankedTensor : Slot<"a tensor with a Rank", (Exists (TensorRank $type))>;
// One element, or a run of them.
def TensorElements : Slot<"a scalar, or an array of scalars",
  (Any (IsScalar $type), (IsScalar (ArrayElement $type)))>;
// The type of an element.
def TensorElementType : TypeSlot<"a scalar type", (IsScalar $type)>;

def : Spec<(OpTypeTensorARM TensorElementType:$element, Integer:$rank, PackedIntegers:$shape)> {
  let gates = [
    Rule<"rank-constant", (Implies (Present $rank), (IsConstant $rank)),
         "Rank must come from a constant instruction">,
    Rule<"rank-value", (IsNot (IntValue $rank), 0), "Rank must be at least 1">,
    Rule<"shape-constant", (Implies (Present $shape), (IsConstant $shape)),
         "Shape must come from a constant instruction">,
  ];
  let rules = [
    Rule<"shape-length", (EqualIfKnown (KnownLength (TypeOf $shape)), (IntValue $rank)),
         "Shape must have Rank elements">,
  ];
}
def : ModuleSpec<(OpTypeTensorARM $element, $rank, $shape)> {
  let rules = [
    Rule<"shape-value", (Every (IdOperands $shape):$size, (IsNot (IntValue $size), 0)),
         "each element of Shape must be at least 1">,
  ];
}

// The Tensor Operands of a read or a write.
def TensorAccess : MaskSpec<TensorOperands, (ins Value:$tensor)>;

class TensorOperandRule<Inst op, string text>
    : Rule<"opcode", (Is (OpcodeOf $self), op), "this operand goes only with a " # text>;
defvar NonPrivateElementRule =
  Rule<"non-private", (Has $mask, TensorOperands_NonPrivateElementARM),
       "this operand goes only with NonPrivateElementARM">;

def : BitSpec<TensorAccess, (TensorOperands_OutOfBoundsValueARM $value)> {
  let gates = [TensorOperandRule<OpTensorReadARM, "read">];
  let rules = [
    Rule<"type", (Is (TensorElement $tensor), (TypeOf $value), (ElementTypeOf (TypeOf $value))),
         "the value must have the tensor's element type">,
  ];
}
def : BitSpec<TensorAccess, (TensorOperands_MakeElementAvailableARM $scope)> {
  let gates = [TensorOperandRule<OpTensorWriteARM, "write">];
  let rules = [NonPrivateElementRule];
}
def : BitSpec<TensorAccess, (TensorOperands_MakeElementVisibleARM $scope)> {
  let gates = [TensorOperandRule<OpTensorReadARM, "read">];
  let rules = [NonPrivateElementRule];
}

class TensorAccessSpec<Inst op, dag object, dag elements, string label, Operand result = IdResultType>
    : Spec<Joined<op, [(ins RankedTensor:$tensor, PackedIntegers:$coordinates), object,
                       (ins (TensorAccess $tensor):$operands)]>.signature, result> {
  let rules = [
    Rule<"coordinate-count",
         (EqualIfKnown (KnownLength (TypeOf $coordinates)), (IntValue (TensorRank (TypeOf $tensor)))),
         "Coordinates must have an element for each dimension of Tensor">,
    Rule<"element", (Is (WithoutArray elements), (TensorElement $tensor)),
         label # " must be made of the element type of Tensor">,
  ];
}
def : TensorAccessSpec<OpTensorReadARM, (ins), (TypeOf $result), "the result", TensorElements>;
def : TensorAccessSpec<OpTensorWriteARM, (ins TensorElements:$object), (TypeOf $object), "Object">;

def : Spec<(OpTensorQuerySizeARM RankedTensor:$tensor, Integer:$dimension), Integer> {
  let derived = (ins (TensorRank (TypeOf $tensor)):$rank);
  let rules = [
    ConstantOperandRule<"dimension-constant", (ins $dimension), "Dimension">,
    Rule<"dimension-range",
         (Implies (IsKnownInt $rank), (MayBeWithin $dimension, 0, (Difference (IntValue $rank), 1))),
         "Dimension must be below the Rank of Tensor">,
  ];
}
