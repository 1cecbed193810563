// Tensor layouts and views: SPV_NV_tensor_addressing.

// A tensor layout, and a tensor view.
def TensorLayout : DeclaredBy<OpTypeTensorLayoutNV>;
def TensorView : DeclaredBy<OpTypeTensorViewNV>;

// The Dim of a layout or a view; -1 if it is specialized.
def TensorDim : Define<Int, (ins Value:$tensor),
  (IntValue (If (TensorView (TypeOf $tensor)),
                (OperandOf (TypeOf $tensor), OpTypeTensorViewNV, "Dim"),
                (OperandOf (TypeOf $tensor), OpTypeTensorLayoutNV, "Dim"))), "the Dim of {0}">;

defvar TensorDimRule = Rule<"dim-value", (MayBeWithin $dim, 1, 5), "Dim must be from 1 to 5">;

def : Spec<(OpTypeTensorLayoutNV Int32:$dim, Int32:$clamp)> {
  let rules = [
    TensorDimRule,
    Rule<"clamp-value", (Implies (IsKnownInt $clamp), (IsCase (TensorClampMode (IntValue $clamp)))),
         "ClampMode must be one of the Tensor Clamp Mode enumerants">,
  ];
}

def : Spec<(OpTypeTensorViewNV Int32:$dim, Boolean:$hasDimensions, Int32:$permutation)> {
  let gates = [
    TensorDimRule,
    Rule<"permutation-count", (EqualIfKnown (IntValue $dim), (Length $permutation)),
         "the permutation must have an index for each dimension">,
    Rule<"permutation-range",
         (Every (Each $permutation):$index, (Below (IntValue $index), (Length $permutation))),
         "each index of the permutation must be below the number of dimensions">,
  ];
  let rules = [
    Rule<"permutation-distinct",
         (Implies (Every (Each $permutation):$index, (IsKnownInt $index)),
                  (IsEmpty (Repeats (Each $permutation):$index, (IntValue $index)))),
         "the permutation must name each dimension once">,
  ];
}

def : Spec<(OpCreateTensorLayoutNV), TensorLayout>;
def : Spec<(OpCreateTensorViewNV), TensorView>;

// Gives a copy of a layout or a view with some of its values changed.
class TensorSetter<Inst op, Slot kind, dag values, list<Rule> more = []>
    : Spec<Joined<op, [(ins $tensor), values]>.signature, kind> {
  let resultType = (TypeOf $tensor);
  let rules = [ResultTypeRule<"tensor-type", (ins $tensor), Nth<op, 0>.label>] # more;
}
class DimensionSetter<Inst op, Slot kind, int each = 1, string text = "one value">
    : TensorSetter<op, kind, (ins Int32:$values), [
  Rule<"count", (Any (Is (TensorDim $result), -1),
                     (Is (Length $values), (Product (TensorDim $result), each))),
       "there must be " # text # " for each dimension">,
]>;

foreach op = [OpTensorLayoutSetDimensionNV, OpTensorLayoutSetStrideNV,
              OpTensorLayoutSetBlockSizeNV] in
  def : DimensionSetter<op, TensorLayout>;
def : DimensionSetter<OpTensorLayoutSliceNV, TensorLayout, 2, "an offset and a span">;
def : TensorSetter<OpTensorLayoutSetClampValueNV, TensorLayout, (ins Int32:$value)>;
foreach op = [OpTensorViewSetDimensionNV, OpTensorViewSetStrideNV] in
  def : DimensionSetter<op, TensorView>;
def : TensorSetter<OpTensorViewSetClipNV, TensorView,
                   (ins Int32:$rowOffset, Int32:$rowSpan, Int32:$columnOffset, Int32:$columnSpan)>;

//===- The Tensor Addressing Operands of a load or a store ----------------===//

def TensorAddressing : MaskSpec<TensorAddressingOperands, (ins Value:$matrix, Value:$layout)>;

def : BitSpec<TensorAddressing, (TensorAddressingOperands_TensorView TensorView:$view)>;

// A function that decodes a block of the tensor into components.
class DecoderSpec<Case decoder, list<Rule> more>
    : BitSpec<TensorAddressing, (decoder $function)> {
  let gates = [
    Rule<"opcode", (Is (OpcodeOf $self), OpCooperativeMatrixLoadTensorNV), "only a load can decode">,
    FunctionOperandRule<"function", (ins $function), "the decoder">,
  ];
  let rules = more # [
    Rule<"pointer",
         (Let (At (CalleeParameters $function), 0):$block,
              (All (IsPointer $block), (Is (StorageOf $block), StorageClass_PhysicalStorageBuffer))),
         "the decoder's first parameter must be a pointer to PhysicalStorageBuffer">,
    Rule<"coordinates",
         (Every (Items (At (CalleeParameters $function), 1),
                       (At (CalleeParameters $function), 2)):$coordinate,
                (All (IsArray $coordinate),
                     (EqualIfKnown (KnownLength $coordinate), (TensorDim $layout)))),
         "the decoder's second and third parameters must be arrays with an element for each dimension of the layout">,
  ];
}
def : DecoderSpec<TensorAddressingOperands_DecodeFunc, [
  Rule<"return-type", (Is (CalleeResult $function), (CooperativeComponent $matrix)),
       "DecodeFunc must return the matrix's component type">,
]>;
def : DecoderSpec<TensorAddressingOperands_DecodeVectorFunc, [
  Rule<"with-scalar", (Has $mask, TensorAddressingOperands_DecodeFunc),
       "DecodeVectorFunc goes only with DecodeFunc">,
  Rule<"return-type",
       (All (Is (ScalarOf (CalleeResult $function)), (CooperativeComponent $matrix)),
            (Is (Size (CalleeResult $function)), -1, 2, 4, 8)),
       "DecodeVectorFunc must return a vector of 2, 4 or 8 of the matrix's components">,
]>;
