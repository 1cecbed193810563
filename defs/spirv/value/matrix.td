// Products of vectors and matrices.

def ColumnOf : Field<Type, OpTypeMatrix, 0, "the column type of {0}">;
def ColumnCount : Field<Int, OpTypeMatrix, 1, "{0}">;
def Columns : Define<Int, (ins Value:$m), (ColumnCount (TypeOf $m)),
  "the column count of {0}">;
def Rows : Define<Int, (ins Value:$m), (Size (ColumnOf (TypeOf $m))),
  "the row count of {0}">;

// The scalar type of a scalar, a vector or any matrix.
def EntryOf : Define<Type, (ins Value:$value),
  (CellOf (If (IsMatrix (TypeOf $value)), (ColumnOf (TypeOf $value)), (TypeOf $value))),
  "the component type of {0}">;

def AnyMatrix : Slot<"a matrix", (IsMatrix $type)>;
def Scalable : Slot<"a matrix of IEEE 754 floats, or a cooperative matrix",
  (Any (RealMatrix $type),
       (All (IsCooperative $type), (Any (RealCells $type), (IntegerCells $type))))>;

class Scaling<Inst op, Slot result> : Spec<(op $a, $scalar), result> {
  let resultType = (TypeOf $a);
  let rules = [
    TypeRule<Nth<op, 0>>,
    Rule<"scalar", (Is (TypeOf $scalar), (EntryOf $result)),
         "Scalar must have the component type of the result">,
  ];
}
def : Scaling<OpVectorTimesScalar, RealVector>;
def : Scaling<OpMatrixTimesScalar, Scalable>;

class LinearProduct<dag signature, Slot result, dag inner, dag outer>
    : Spec<signature, result> {
  let rules = [
    Rule<"component", (All (Is (EntryOf $left), (EntryOf $result)),
                           (Is (EntryOf $right), (EntryOf $result))),
         "both operands must have the component type of the result">,
    Rule<"result-size", outer,
         "the result must have the left operand's rows and the right one's columns">,
  ] # !if(!empty(inner), []<Rule>, [
    Rule<"inner-size", inner,
         "the left operand must have a column for each row of the right one">,
  ]);
}

def : LinearProduct<(OpVectorTimesMatrix Vector:$left, AnyMatrix:$right), RealVector,
                    (Is (Components $left), (Rows $right)),
                    (Is (Components $result), (Columns $right))>;
def : LinearProduct<(OpMatrixTimesVector AnyMatrix:$left, Vector:$right), RealVector,
                    (Is (Columns $left), (Components $right)),
                    (Is (Components $result), (Rows $left))> {
  let resultType = (ColumnOf (TypeOf $left));
}
def : LinearProduct<(OpMatrixTimesMatrix AnyMatrix:$left, AnyMatrix:$right), RealMatrix,
                    (Is (Columns $left), (Rows $right)),
                    (All (Is (Rows $result), (Rows $left)),
                         (Is (Columns $result), (Columns $right)))>;
def : LinearProduct<(OpOuterProduct Vector:$left, Vector:$right), RealMatrix, (All),
                    (All (Is (Rows $result), (Components $left)),
                         (Is (Columns $result), (Components $right)))>;

def : Spec<(OpTranspose AnyMatrix:$matrix), AnyMatrix> {
  let rules = [
    Rule<"component", (Is (EntryOf $matrix), (EntryOf $result)),
         "Matrix must have the component type of the result">,
    Rule<"size", (All (Is (Rows $result), (Columns $matrix)),
                      (Is (Columns $result), (Rows $matrix))),
         "the result must have a row for each column of Matrix, and a column for each row">,
  ];
  let needs = [!head(!tail(!tail(NarrowResult)))];
}
