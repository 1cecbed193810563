// Linear algebra. A matrix type has a node in dx.targetTypes: the first that is well formed.

def MatrixNode : Define<Value, (ins Value:$matrix),
  (Find (NodesWith (Metadata "dx.targetTypes"), MatrixSpecimen.place, (TypeOf $matrix)):$node,
        (MatrixNodeForm $node))>;
class MatrixProperty<NodePart part>
    : Define<part.result, (ins Value:$matrix), (part (MatrixNode $matrix)), part.phrase # " of {0}">;
def MatrixComponent : MatrixProperty<MatrixComponentField>;
def MatrixRows : MatrixProperty<MatrixRowsField>;
def MatrixColumns : MatrixProperty<MatrixColumnsField>;
def UseOf : MatrixProperty<MatrixUseField>;
def MatrixScopeOf : MatrixProperty<MatrixScopeField>;

// How many values of a type one scalar of a vector holds; 0 if it is not allowed.
def PerScalar : Table<Int, DX_ComponentType, "the values in one scalar", [
  (Row 1, DX_ComponentType_I16, DX_ComponentType_I32, DX_ComponentType_I64,
          DX_ComponentType_U16, DX_ComponentType_U32, DX_ComponentType_U64,
          DX_ComponentType_F16, DX_ComponentType_F32, DX_ComponentType_F64),
  (Row 2, DX_ComponentType_BFloat16),
  (Row 4, DX_ComponentType_I8, DX_ComponentType_U8, DX_ComponentType_F8_E4M3FN,
          DX_ComponentType_F8_E5M2),
  (Row 0)]>;
def IsMatrixComponent : Define<Bool, (ins DX_ComponentType:$type), (IsNot (PerScalar $type), 0)>;

// Whether a matrix's K, the size that a product sums over, suits its scope.
def FitsInnerSize : Define<Bool, (ins Value:$matrix),
  (Any (Is (UseOf $matrix), DX_MatrixUse_Accumulator),
       (Let (If (Is (UseOf $matrix), DX_MatrixUse_A), (MatrixColumns $matrix), (MatrixRows $matrix)):$k,
            (If (Is (MatrixScopeOf $matrix), DX_MatrixScope_ThreadGroup), (IsFromTo $k, 1, 1024),
                (IsFromTo $k, 4, 128))))>;
def IsMatrixValue : Define<Bool, (ins Value:$value), (IsNamed (TypeOf $value), "dx.types.LinAlgMatrix")>;
def HasMatrixNode : Define<Bool, (ins Value:$matrix), (MatrixNodeForm (MatrixNode $matrix))>;
def HasMatrixComponent : Define<Bool, (ins Value:$matrix), (IsMatrixComponent (MatrixComponent $matrix))>;
def IsSharedMatrix : Define<Bool, (ins Value:$matrix),
  (Is (MatrixScopeOf $matrix), DX_MatrixScope_Wave, DX_MatrixScope_ThreadGroup)>;

// `test` holds of the result and of each operand, where those are matrices.
class EachMatrixRule<string id, Fn test, string text, string alias = ""> : DxvRule<id, alias,
  (All (Implies (IsMatrixValue $self), (test $self)),
       (Every (Range 0, (OperandCount $self)):$i,
              (Implies (IsMatrixValue (ValueAt $self, $i)), (test (ValueAt $self, $i))))),
  "each matrix must " # text>;

defvar SharedMatrixOps = [
  DX_LinAlgFillMatrix, DX_LinAlgCopyConvertMatrix, DX_LinAlgMatrixStoreToDescriptor,
  DX_LinAlgMatrixLength, DX_LinAlgMatrixGetCoordinate, DX_LinAlgMatrixGetElement,
  DX_LinAlgMatrixSetElement, DX_LinAlgMatrixMultiply, DX_LinAlgMatrixAccumulate,
  DX_LinAlgMatrixMultiplyAccumulate];
defvar MatrixOps = SharedMatrixOps # [
  DX_LinAlgMatrixLoadFromDescriptor, DX_LinAlgMatrixLoadFromMemory, DX_LinAlgMatrixStoreToMemory,
  DX_LinAlgMatVecMul, DX_LinAlgMatVecMulAdd, DX_LinAlgMatrixAccumulateToDescriptor,
  DX_LinAlgMatrixAccumulateToMemory, DX_LinAlgMatrixOuterProduct];

def : DxilSpec<MatrixOps # [DX_LinAlgConvert, DX_LinAlgVectorAccumulateToDescriptor]> {
  let gates = [AllDefinedRule];
}
def : DxilSpec<MatrixOps> {
  let gates = [EachMatrixRule<"metadata", HasMatrixNode, "have its node in dx.targetTypes",
                              "Instr.LinAlgMetadataMissing">];
  let rules = [
    EachMatrixRule<"component-type", HasMatrixComponent, "hold integers or floats that are not normalised",
                   "Instr.LinAlgIllegalComponentType">,
    EachMatrixRule<"inner-size", FitsInnerSize,
                   "have a K from 4 to 128, or from 1 to 1024 in ThreadGroup scope", "Instr.LinAlgIllegalKDim">,
  ];
}
def : DxilSpec<SharedMatrixOps> {
  let rules = [EachMatrixRule<"scope", IsSharedMatrix, "have Wave or ThreadGroup scope",
                              "Instr.LinAlgMatrixScopeMismatch2">];
}

class UseRule<string id, string operand, Case use, string text>
    : DxvRule<id, "Instr.LinAlgMatrixUseMismatch", (Is On<UseOf, operand>.test, use), text>;
def AccumulatorResultRule
    : UseRule<"result-use", "self", DX_MatrixUse_Accumulator, "the result's use must be Accumulator">;
def HasShape : Define<Bool, (ins Value:$matrix, Int:$rows, Int:$columns),
  (All (Is (MatrixRows $matrix), $rows), (Is (MatrixColumns $matrix), $columns))>;
class SameScopeRule<list<string> operands>
    : DxvRule<"same-scope",
  !if(!eq(!size(operands), 1), "Instr.LinAlgMatrix2PartsMustMatch",
      "Instr.LinAlgMatrixScopeMustMatch" # !add(!size(operands), 1)),
  !foldl((All), operands, all, name,
         !con(all, (All (Is On<MatrixScopeOf, name>.test, (MatrixScopeOf $self))))),
  "the matrices must have one scope">;

class ProductSpec<DxilOp op, list<string> matrices, list<Rule> more = []> : DxilSpec<[op]> {
  let rules = [
    UseRule<"a-use", "matrixA", DX_MatrixUse_A, "the use of matrixA must be A">,
    UseRule<"b-use", "matrixB", DX_MatrixUse_B, "the use of matrixB must be B">,
    AccumulatorResultRule, SameScopeRule<matrices>,
    DxvRule<"k", "Instr.LinAlgMatrixMatrixKDimMustMatch", (Is (MatrixColumns $matrixA), (MatrixRows $matrixB)),
         "matrixA must have as many columns as matrixB has rows">,
    DxvRule<"result-shape", "Instr.LinAlgMatrixMatrixResDimMustMatch", (HasShape $self, (MatrixRows $matrixA), (MatrixColumns $matrixB)),
         "the result must have the rows of matrixA and the columns of matrixB">,
  ] # more;
}
def : ProductSpec<DX_LinAlgMatrixMultiply, ["matrixA", "matrixB"]>;
def : ProductSpec<DX_LinAlgMatrixMultiplyAccumulate, ["matrixA", "matrixB", "matrixC"], [
  UseRule<"c-use", "matrixC", DX_MatrixUse_Accumulator, "the use of matrixC must be Accumulator">,
  DxvRule<"c-shape", "Instr.LinAlgMatrixMatrixResDimMustMatch", (HasShape $matrixC, (MatrixRows $matrixA), (MatrixColumns $matrixB)),
       "matrixC must have the rows of matrixA and the columns of matrixB">,
]>;

def : DxilSpec<[DX_LinAlgMatrixAccumulate]> {
  let rules = [
    AccumulatorResultRule, SameScopeRule<["matrixRHS"]>,
    DxvRule<"lhs-type", "Instr.LinAlgMatrixNotExactMatch", (Is (TypeOf $matrixLHS), (TypeOf $self)), "matrixLHS must have the result's type">,
    DxvRule<"rhs-use", "Instr.LinAlgMatrixUseMismatch2", (Is (UseOf $matrixRHS), DX_MatrixUse_A, DX_MatrixUse_B),
         "the use of matrixRHS must be A or B">,
    DxvRule<"rhs-shape", "Instr.LinAlgMatrix2PartsMustMatch", (HasShape $matrixRHS, (MatrixRows $self), (MatrixColumns $self)),
         "matrixRHS must have the result's shape">,
  ];
}

def : DxilSpec<[DX_LinAlgCopyConvertMatrix]> {
  let gates = [ImmediateRule<"transpose">];
  let rules = [
    SameScopeRule<["srcMatrix"]>,
    DxvRule<"shape", "Instr.LinAlgMatrix2PartsMustMatch", (If (Is (Immediate $transpose), 1),
                      (HasShape $srcMatrix, (MatrixColumns $self), (MatrixRows $self)),
                      (HasShape $srcMatrix, (MatrixRows $self), (MatrixColumns $self))),
         "the result must have the shape of srcMatrix, transposed if that is asked">,
  ];
}

def : DxilSpec<[DX_LinAlgMatVecMul, DX_LinAlgMatVecMulAdd],
               (ins $matrix, $isOutputSigned, $input, $interpretation)> {
  let derived = (ins (PerScalar (DX_ComponentType (Immediate $interpretation))):$packed);
  let gates = [
    ImmediateRule<"isOutputSigned">,
    DxvRule<"interpretation", "Instr.LinAlgIllegalComponentType", (All (IsImmediate $interpretation), (IsNot $packed, 0)),
         "the interpretation must be a constant, and a component type that a matrix may have">,
  ];
  let rules = [
    DxvRule<"scope", "Instr.LinAlgMatrixScopeMismatch", (Is (MatrixScopeOf $matrix), DX_MatrixScope_Thread), "matrix must have Thread scope">,
    UseRule<"use", "matrix", DX_MatrixUse_A, "the use of matrix must be A">,
    DxvRule<"input-size", "Instr.LinAlgMatrixDimKVecKMismatch", (Is (OperandCount (TypeOf $input)),
                           (Quotient (Sum (MatrixColumns $matrix), $packed, -1), $packed)),
         "inputVector must hold one value for each column of matrix">,
    DxvRule<"result-size", "Instr.LinAlgMatrixDimVectorMismatch", (Is (OperandCount (TypeOf $self)), (MatrixRows $matrix)),
         "the result must have one component for each row of matrix">,
    DxvRule<"signed", "Instr.LinAlgMatrixUnsignedFloatTypeNotAllowed", (Any (Is (Immediate $isOutputSigned), 1),
                        (IsNot (ShapeOf (TypeAt (TypeOf $self), 0)), DX_TypeShape_Float)),
         "a result of floats must be signed">,
  ];
}
def : DxilSpec<[DX_LinAlgMatVecMulAdd]> {
  let rules = [
    DxvRule<"bias-size", "Instr.LinAlgMatrixDimVectorMismatch", (Is (OperandCount (TypeOf $biasVector)), (MatrixRows $matrix)),
         "biasVector must have one component for each row of matrix">,
    DxvRule<"bias-type", "Instr.LinAlgMatrixOutputBiasVecMismatch", (Is (TypeAt (TypeOf $biasVector), 0), (TypeAt (TypeOf $self), 0)),
         "biasVector must have the result's component type">,
  ];
}

def IsMajorLayout : Define<Bool, (ins DX_MatrixLayout:$layout),
  (Is $layout, DX_MatrixLayout_RowMajor, DX_MatrixLayout_ColumnMajor)>;
class DescriptorSpec<DxilOp op, list<Rule> more> : DxilSpec<[op]> {
  let derived = (ins (DX_MatrixLayout (Immediate $layout)):$order,
                     (Is (KindOf $handle), DX_ResourceKind_RawBuffer):$isRaw);
  let gates = [ImmediateRule<"layout">];
  let rules = [
    DxvRule<"align", "Instr.ParamMinimumValue Instr.ParamMultiple", (All (AtLeast (Immediate $align), 1), (IsMultipleOf (Immediate $align), 128)),
         "align must be a constant, and a positive multiple of 128">,
  ] # more;
}
def ZeroStrideRule : DxvRule<"stride", "Instr.LinAlgMatrixLayoutReqStride",
  (Any (All (IsImmediate $stride), (Is (Immediate $stride), 0)), (IsMajorLayout $order)),
  "stride must be the constant 0 unless layout is RowMajor or ColumnMajor">;
def WritableRawRule : DxvRule<"resource", "Instr.LinAlgMatrixRequiresRWBAB", (All $isRaw, (IsUAV (ClassOf $handle))),
                           "the resource must be a UAV, and a RawBuffer">;

def : DescriptorSpec<DX_LinAlgMatrixLoadFromDescriptor, [
  ZeroStrideRule,
  DxvRule<"layout", "Instr.LinAlgMatrixScopeReqLayout2", (Any (IsMajorLayout $order), (Not (IsSharedMatrix $self))),
       "in Wave or ThreadGroup scope, layout must be RowMajor or ColumnMajor">,
  DxvRule<"resource", "Instr.LinAlgMatrixLoadThreadRequiresBAB",
                   (Any (All $isRaw, (IsSRV (ClassOf $handle))),
                        (IsNot (MatrixScopeOf $self), DX_MatrixScope_Thread)),
       "in Thread scope, the resource must be an SRV, and a RawBuffer">,
]>;
def : DescriptorSpec<DX_LinAlgMatrixStoreToDescriptor, [
  WritableRawRule,
  DxvRule<"layout", "Instr.LinAlgMatrixRequiresLayout2", (IsMajorLayout $order), "layout must be RowMajor or ColumnMajor">,
]>;
def : DescriptorSpec<DX_LinAlgMatrixAccumulateToDescriptor, [
  WritableRawRule, ZeroStrideRule,
  UseRule<"use", "matrix", DX_MatrixUse_Accumulator, "the use of matrix must be Accumulator">,
  DxvRule<"layout", "Instr.LinAlgMatrixScopeReqLayout2", (If (Is (MatrixScopeOf $matrix), DX_MatrixScope_Thread),
                     (Is $order, DX_MatrixLayout_OuterProductOptimal,
                                 DX_MatrixLayout_OuterProductOptimalTranspose),
                     (IsMajorLayout $order)),
       "layout must be an OuterProductOptimal one in Thread scope, and otherwise RowMajor or ColumnMajor">,
]>;
