// SPV_NV_cooperative_vector.

// A vector whose size is given by an id.
def CooperativeVector : DeclaredBy<OpTypeVectorIdEXT>;
// The memory of a vector or a matrix.
def NumberArrayPointer : Slot<!strconcat("a pointer to an array of numbers in ", SharedStorage),
  (All (IsAnyArray (Pointee $type)), (Numbers (ElementTypeOf (Pointee $type))),
       (IsSharedPointer $type))>;
// The result of a product.
def CooperativeProduct : Slot<"an OpTypeVectorIdEXT of 32-bit integers, or of 16-bit or 32-bit floats",
  (All (CooperativeVector $type), (Any (Number32s $type), (All (Floats $type), (Is (Width $type), 16))))>;

defvar VectorAddress = (ins NumberArrayPointer:$pointer, Int32Or64:$offset);
def : Spec<Joined<OpCooperativeVectorLoadNV, [VectorAddress, LoadAccess]>.signature, CooperativeVector>;
def : Spec<Joined<OpCooperativeVectorStoreNV,
                  [VectorAddress, (ins CooperativeVector:$object), StoreAccess]>.signature>;
def : Spec<(OpCooperativeVectorReduceSumAccumulateNV NumberArrayPointer:$pointer, Int32Or64:$offset,
                                                     CooperativeVector:$vector)>;
def : Spec<(OpCooperativeVectorOuterProductAccumulateNV
               NumberArrayPointer:$pointer, Int32Or64:$offset, CooperativeVector:$a,
               CooperativeVector:$b, Int32:$layout, Int32:$interpretation, Int32:$stride)> {
  let rules = [
    Rule<"component", (Is (ScalarOf (TypeOf $a)), (ScalarOf (TypeOf $b))),
         "A and B must have the same component type">,
  ];
}

class VectorProductSpec<Inst op, dag bias = (ins), list<Rule> more = []>
    : Spec<Joined<op, [(ins $input, Int32:$inputInterpretation, NumberArrayPointer:$matrix,
                            Int32Or64:$matrixOffset, Int32:$matrixInterpretation),
                       bias,
                       (ins Int32:$m, Int32:$k, Int32:$layout, Boolean:$transpose, $stride,
                            $operands)]>.signature, CooperativeProduct> {
  let rules = [
    Rule<"constants",
         (Every (Items $inputInterpretation, $matrixInterpretation, $m, $k, $layout, $transpose):$operand,
                (IsConstant $operand)),
         "InputInterpretation, MatrixInterpretation, M, K, MemoryLayout and Transpose must come from constant instructions">,
    Rule<"result-size", (EqualIfKnown (Components $result), (IntValue $m)),
         "the result must have M components">,
    Rule<"input-size",
         (Any (Not (IsKnownInt $inputInterpretation)), (Not (CooperativeVector (TypeOf $input))),
              (Is (ComponentType (IntValue $inputInterpretation)), ComponentType_SignedInt8PackedNV,
                  ComponentType_UnsignedInt8PackedNV),
              (EqualIfKnown (Components $input), (IntValue $k))),
         "unless it is packed, Input must have K components">,
    StrictRule<"input", (CooperativeVector (TypeOf $input)), "Input must be an OpTypeVectorIdEXT">,
  ] # more;
}
def : VectorProductSpec<OpCooperativeVectorMatrixMulNV>;
def : VectorProductSpec<OpCooperativeVectorMatrixMulAddNV,
                        (ins NumberArrayPointer:$bias, Int32Or64:$biasOffset, Int32:$biasInterpretation),
                        [ConstantOperandRule<"bias-constant", (ins $biasInterpretation),
                                             "BiasInterpretation">]>;

defm : AccessThrough<[OpCooperativeVectorLoadNV, OpCooperativeVectorStoreNV,
                      OpCooperativeVectorReduceSumAccumulateNV,
                      OpCooperativeVectorOuterProductAccumulateNV]>;
defm : AccessThrough<[OpCooperativeVectorMatrixMulNV, OpCooperativeVectorMatrixMulAddNV], "Matrix">;
defm : AccessThrough<[OpCooperativeVectorMatrixMulAddNV], "Bias">;
