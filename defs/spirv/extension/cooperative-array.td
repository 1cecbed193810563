// Between arrays and cooperative matrices: SPV_QCOM_cooperative_matrix_conversion.

// Whether a type is a 16-bit or 32-bit IEEE 754 float, or an integer of that width.
def IsConvertibleElement : Define<Bool, (ins Type:$type, Int:$integerWidth),
  (If (IsInt $type), (Is (Width $type), $integerWidth),
      (All (IsReal $type), (Is (Width $type), 16, 32)))>;

// An array that can be cast or cut.
def ConvertibleArray : Slot<"an array of 32-bit integers, or of 16-bit or 32-bit IEEE 754 floats",
  (All (IsArray $type), (IsConvertibleElement (ScalarOf (ArrayElement $type)), 32))>;

// The size of an array of numbers in bits; -1 if its length is specialized.
def ArrayBits : Define<Int, (ins Value:$array),
  (Max -1, (Product (Width (ArrayElement (TypeOf $array))), (KnownLength (TypeOf $array)))),
  "the size in bits of {0}">;

def : Spec<(OpBitCastArrayQCOM ConvertibleArray:$source), ConvertibleArray> {
  let rules = [
    Rule<"size", (EqualIfKnown (ArrayBits $source), (ArrayBits $result)),
         "Source Array must have as many bits as the result">,
  ];
}

def : Spec<(OpExtractSubArrayQCOM ConvertibleArray:$source, Int32s:$index), SizedArray> {
  let rules = [
    Rule<"element", (Is (ArrayElement (TypeOf $source)), (ArrayElement (TypeOf $result))),
         "Source Array must have the element type of the result">,
  ];
}

// Each invocation's array is a row of A or of an accumulator, or a column of B. It holds
// the components as they are, or packed into 32-bit words.
class MatrixLineSpec<dag signature, Slot result, dag matrix, dag array, dag unpacked>
    : Spec<signature, result> {
  let derived = (ins
    !setdagop(matrix, CooperativeUse):$use,
    !setdagop(matrix, CooperativeComponent):$component,
    (ArrayElement !setdagop(array, TypeOf)):$element,
    (KnownLength !setdagop(array, TypeOf)):$length,
    (Is $use, CooperativeMatrixUse_MatrixAccumulatorKHR):$accumulates,
    (If (Is $use, CooperativeMatrixUse_MatrixBKHR), !setdagop(matrix, CooperativeRows),
        !setdagop(matrix, CooperativeColumns)):$line);
  let gates = [
    Rule<"use", (IsCase $use),
         "the matrix's Use must be MatrixAKHR, MatrixBKHR or MatrixAccumulatorKHR, and not specialized">,
    Rule<"component", (IsConvertibleElement $component, (If $accumulates, 32, 8)),
         "the matrix's components must be 16-bit or 32-bit IEEE 754 floats, or integers: of 32 bits in an accumulator, and else of 8">,
    Rule<"element", (Any (Is $element, $component), (UnsignedInt32 $element)),
         "the array's elements must have the matrix's component type, or be 32-bit unsigned integers">,
    Rule<"line", (Any $accumulates, (Is $line, -1), (Is (Product $line, (Width $component)), 256)),
         "a row of A, and a column of B, must have 256 bits">,
  ];
  let rules = [
    Rule<"scope", (EqualIfKnown !setdagop(matrix, CooperativeScope), (Int Scope_Subgroup)),
         "the matrix's Scope must be Subgroup">,
    Rule<"length",
         (Any (Is $length, -1), (All $accumulates, (Is $line, -1)),
              (All (Is $length, $line), unpacked),
              (All (UnsignedInt32 $element),
                   (Is $length, (If $accumulates, (Quotient (Product $line, (Width $component)), 32), 8)))),
         "the array must hold one row of the matrix, or one column of B">,
  ];
}
def : MatrixLineSpec<(OpCompositeConstructCoopMatQCOM SizedArray:$source), CooperativeMatrix,
                     (ins $result), (ins $source), (All)>;
def : MatrixLineSpec<(OpCompositeExtractCoopMatQCOM CooperativeMatrix:$source), SizedArray,
                     (ins $source), (ins $result), (Is $element, $component)>;
