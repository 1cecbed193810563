// Multiplying, reducing, mapping and converting cooperative matrices.

// Whether no two of the numbers that are known differ. -1 is one that is not known.
def AllEqualIfKnown : Define<Bool, (ins Int:$a, Int:$b, Int:$c),
  (All (EqualIfKnown $a, $b), (EqualIfKnown $a, $c), (EqualIfKnown $b, $c))>;

class MulAddSpec<dag signature, Slot result, list<Rule> more> : Spec<signature, result> {
  let resultType = (TypeOf $c);
  let rules = more # [
    Rule<"scope",
         (All (AllEqualIfKnown (CooperativeScope $a), (CooperativeScope $b), (CooperativeScope $c)),
              (EqualIfKnown (CooperativeScope $result),
                            (Max (CooperativeScope $a), (CooperativeScope $b),
                                 (CooperativeScope $c)))),
         "A, B, C and the result must have one Scope">,
    Rule<"rows",
         (AllEqualIfKnown (CooperativeRows $a), (CooperativeRows $c), (CooperativeRows $result)),
         "A, C and the result must have the same number of rows">,
    Rule<"columns",
         (AllEqualIfKnown (CooperativeColumns $b), (CooperativeColumns $c),
                          (CooperativeColumns $result)),
         "B, C and the result must have the same number of columns">,
    Rule<"inner-size", (EqualIfKnown (CooperativeColumns $a), (CooperativeRows $b)),
         "A must have a column for each row of B">,
  ];
}

class MulAddUseRule<string name, string use>
    : Rule<name # "-use",
           (Is !dag(CooperativeUse, ?, [name]), !cast<Case>("CooperativeMatrixUse_" # use)),
           "the Use of " # !toupper(name) # " must be " # use>;

def : MulAddSpec<(OpCooperativeMatrixMulAddKHR CooperativeMatrix:$a, CooperativeMatrix:$b,
                                               CooperativeMatrix:$c, $operands),
                 CooperativeMatrix, [
  MulAddUseRule<"a", "MatrixAKHR">,
  MulAddUseRule<"b", "MatrixBKHR">,
  MulAddUseRule<"c", "MatrixAccumulatorKHR">,
  StrictRule<"result-use", (MayBeAccumulator $result),
             "the Use of the result must be MatrixAccumulatorKHR">,
]>;

// An NV cooperative matrix of numbers that arithmetic takes.
def ArithmeticMatrixNV : Slot<"an OpTypeCooperativeMatrixNV of integers or IEEE 754 floats",
  (All (CooperativeMatrixNV $type),
       (Any (IsInt (ElementTypeOf $type)), (IsReal (ElementTypeOf $type))))>;
def : MulAddSpec<(OpCooperativeMatrixMulAddNV ArithmeticMatrixNV:$a, ArithmeticMatrixNV:$b,
                                              ArithmeticMatrixNV:$c), ArithmeticMatrixNV, []>;

//===- Calling a function on the components -------------------------------===//

defvar SameCooperativeScopeRule =
  Rule<"scope", (EqualIfKnown (CooperativeScope $matrix), (CooperativeScope $result)),
       "Matrix must have the Scope of the result">;

def : Spec<(OpCooperativeMatrixReduceEXT CooperativeMatrix:$matrix, $reduce, $function),
           CooperativeMatrix> {
  let derived = (ins (CooperativeComponent $matrix):$component);
  let gates = [FunctionOperandRule<"function", (ins $function), "CombineFunc">];
  let rules = [
    Rule<"component", (Is (CooperativeComponent $result), $component),
         "Matrix must have the component type of the result">,
    SameCooperativeScopeRule,
    Rule<"use", (All (MayBeAccumulator $matrix), (MayBeAccumulator $result)),
         "the Use of Matrix and of the result must be MatrixAccumulatorKHR">,
    Rule<"reduce",
         (IsNot (Has $reduce, CooperativeMatrixReduce_Row, CooperativeMatrixReduce_Column),
                (Has $reduce, CooperativeMatrixReduce_2x2)),
         "Reduce must be Row, Column, both of those, or 2x2 alone">,
    Rule<"halves",
         (Implies (Is $reduce, CooperativeMatrixReduce_2x2),
                  (Any (Is -1, (CooperativeRows $matrix), (CooperativeRows $result),
                           (CooperativeColumns $matrix), (CooperativeColumns $result)),
                       (All (Is (CooperativeRows $matrix), (Product (CooperativeRows $result), 2)),
                            (Is (CooperativeColumns $matrix),
                                (Product (CooperativeColumns $result), 2))))),
         "for 2x2, the result must have half the rows and half the columns of Matrix">,
    Rule<"rows",
         (Implies (Is $reduce, CooperativeMatrixReduce_Row),
                  (EqualIfKnown (CooperativeRows $matrix), (CooperativeRows $result))),
         "for Row, the result must have as many rows as Matrix">,
    Rule<"columns",
         (Implies (Is $reduce, CooperativeMatrixReduce_Column),
                  (EqualIfKnown (CooperativeColumns $matrix), (CooperativeColumns $result))),
         "for Column, the result must have as many columns as Matrix">,
    Rule<"function-type",
         (All (Is (CalleeResult $function), $component),
              (Is (Length (CalleeParameters $function)), 2),
              (Every (CalleeParameters $function):$parameter, (Is $parameter, $component))),
         "CombineFunc must take two values of the component type, and return one">,
  ];
}

// What a per-element function is given for an operand: a component of a matrix, and
// anything else as it is.
def PerElementArgument : Define<Type, (ins Value:$operand),
  (If (IsCooperative (TypeOf $operand)), (CooperativeComponent $operand), (TypeOf $operand)),
  "the type passed for {0}">;

def : Spec<(OpCooperativeMatrixPerElementOpEXT CooperativeMatrix:$matrix, $function, $operands)> {
  let resultType = (TypeOf $matrix);
  let derived = (ins (CooperativeComponent $matrix):$component);
  let gates = [
    FunctionOperandRule<"function", (ins $function), "Func">,
    Rule<"parameter-count", (Is (Length (CalleeParameters $function)), (Sum 3, (Length $operands))),
         "Func must take a row, a column, a component, and a parameter for each of Operands">,
    Rule<"operand-matrices",
         (Every (Each $operands):$operand,
                (Implies (IsCooperative (TypeOf $operand)), (Is (TypeOf $operand), (TypeOf $matrix)))),
         "a cooperative matrix among Operands must have the type of Matrix">,
  ];
  let rules = [
    ResultTypeRule<"matrix-type", (ins $matrix), "Matrix">,
    Rule<"return-type", (Is (CalleeResult $function), $component),
         "Func must return the component type of Matrix">,
    Rule<"position",
         (All (Int32 (At (CalleeParameters $function), 0)),
              (Int32 (At (CalleeParameters $function), 1))),
         "Func's first two parameters must be 32-bit integers">,
    Rule<"component", (Is (At (CalleeParameters $function), 2), $component),
         "Func's third parameter must have the component type of Matrix">,
    Rule<"operands",
         (Let (CalleeParameters $function):$parameters,
              (Every (Range 0, (Length $operands)):$i,
                     (Is (At $parameters, (Sum $i, 3)), (PerElementArgument (At $operands, $i))))),
         "Func's later parameters must have the types of Operands, or for a matrix its component type">,
  ];
}

//===- Changing the Use ---------------------------------------------------===//

class ChangeOfUseSpec<Inst op, dag transposes, list<Rule> more>
    : Spec<(op CooperativeMatrix:$matrix), CooperativeMatrix> {
  let derived = (ins transposes:$transposes,
                     (IsNot (CooperativeUseId $matrix), (CooperativeUseId $result)):$changes);
  let rules = [
    SameCooperativeScopeRule,
    Rule<"size",
         (If $transposes,
             (All (EqualIfKnown (CooperativeRows $matrix), (CooperativeColumns $result)),
                  (EqualIfKnown (CooperativeColumns $matrix), (CooperativeRows $result))),
             (All (EqualIfKnown (CooperativeRows $matrix), (CooperativeRows $result)),
                  (EqualIfKnown (CooperativeColumns $matrix), (CooperativeColumns $result)))),
         "the result must have the rows and columns of Matrix, swapped if it is transposed">,
  ] # more;
}

def : ChangeOfUseSpec<OpCooperativeMatrixTransposeNV, (All), [
  Rule<"use",
       (All $changes, (MayBeAccumulator $matrix),
            (Implies (IsKnownInt (CooperativeUseId $result)),
                     (Is (CooperativeUse $result), CooperativeMatrixUse_MatrixBKHR))),
       "the Use of Matrix must be MatrixAccumulatorKHR, and that of the result MatrixBKHR">,
]>;

// Whether a conversion may be from an accumulator to a factor.
def MakesFactor : Define<Bool, (ins Value:$from, Value:$to),
  (All (MayBeAccumulator $from), (MayBeFactor $to))>;

def : ChangeOfUseSpec<OpCooperativeMatrixConvertUseEXT,
                      (HasDecoration $result, Decoration_CooperativeMatrixTransposeEXT), [
  Rule<"component",
       (Any (Is (CooperativeComponent $matrix), (CooperativeComponent $result)),
            (All (IsInt (CooperativeComponent $matrix)), (IsInt (CooperativeComponent $result)),
                 (Is (Width (CooperativeComponent $matrix)), (Width (CooperativeComponent $result))))),
       "Matrix must have the component type of the result, but for its signedness">,
  Rule<"use",
       (All $changes, (Any (MakesFactor $matrix, $result),
                           (All (Not $transposes), (MakesFactor $result, $matrix)))),
       "the Use must change from MatrixAccumulatorKHR to MatrixAKHR or MatrixBKHR, or without a transpose the other way">,
]> {
  let needs = [
    Needs<"to-accumulator", [Capability_CooperativeMatrixConversionsEXT],
          (All (MakesFactor $result, $matrix), (Not (MakesFactor $matrix, $result))),
          "a conversion to MatrixAccumulatorKHR">,
  ];
}
