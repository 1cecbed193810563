// Elements that share a row of their signature.

// Whether an element takes part in the packing. Its own faults are reported apart.
def IsPacked : Define<Bool, (ins Value:$element, DX_SignaturePoint:$point),
  (All (AtLeast (Int (TreatmentOf $element, $point)), DX_Treatment_Arbitrary.value),
       (IsInRegisters $element))>;
// An element with no columns overlaps nothing, and still shares its rows.
def HasColumns : Define<Bool, (ins Value:$element), (Above (ElementColumns $element), 0)>;

// The positions of the elements in a row. Two of any five with columns must overlap, so no more
// of those are needed, and as many of the rest.
def RowOccupants : Cached<ListOf<Int>, (ins Value:$signature, DX_SignaturePoint:$point, Int:$stream, Int:$row),
  (FlatMap (Range 0, 2):$withColumns,
    (Let (Filter (Range 0, (OperandCount $signature)):$at,
                 (Let (ValueAt $signature, $at):$element,
                      (All (Is (Count (HasColumns $element)), $withColumns),
                           (AtMost (StartRow $element), $row), (Below $row, (EndRow $element)),
                           (Is (ElementStream $element), $stream), (IsPacked $element, $point)))):$all,
         (Map (Range 0, (Min (Length $all), 5)):$i, (At $all, $i))))>;

// The earlier elements that share a row with the one at a position.
def RowMates : Define<ListOf<Value>, (ins Value:$signature, DX_SignaturePoint:$point, Int:$position),
  (Let (ValueAt $signature, $position):$element,
       (Map (Filter (FlatMap (Range (StartRow $element), (EndRow $element)):$row,
                             (RowOccupants $signature, $point, (ElementStream $element), $row)):$other,
                    (Below $other, $position)):$at, (ValueAt $signature, $at)))>;

// Whether an element lets the shader index no rows but its own.
def FixesIndexing : Define<Bool, (ins DX_Treatment:$treatment),
  (Is $treatment, DX_Treatment_SystemValue, DX_Treatment_Generated, DX_Treatment_TessFactor)>;
def RowsLieWithin : Define<Bool, (ins Value:$inner, Value:$outer),
  (All (AtLeast (StartRow $inner), (StartRow $outer)), (AtMost (EndRow $inner), (EndRow $outer)))>;
def RankInRow : Table<Int, DX_Treatment, "its rank in a row", [
  (Row 0, DX_Treatment_Arbitrary), (Row 2, DX_Treatment_Generated), (Row 1)]>;

// `holds` is true of $self and each $other.
class MateRule<string id, string alias, dag holds, string text> : DxvRule<id, alias,
  (Every (Each $mates):$other, (Showing holds, "the other element", $other)), text>;

def : ForEachSignature<"Packing", (ins (Range 0, (OperandCount $signature)):$position,
                                       (ValueAt $signature, $position):$self, (IsPacked $self, $point),
                                       (Below (ElementStream $self), 4))> {
  let derived = (ins (RowMates $signature, $point, $position):$mates, (TreatmentOf $self, $point):$treatment);
  let gates = [
    MateRule<"overlap", "Meta.SignatureOverlap",
             (Any (AtMost (EndColumn $self), (StartColumn $other)), (AtMost (EndColumn $other), (StartColumn $self)),
                  (Not (All (HasColumns $self), (HasColumns $other)))),
             "two elements must not share a component">,
  ];
  let rules = [
    MateRule<"indexing", "Meta.SignatureIndexConflict",
             (All (Implies (FixesIndexing $treatment), (RowsLieWithin $other, $self)),
                  (Implies (FixesIndexing (TreatmentOf $other, $point)), (RowsLieWithin $self, $other))),
             "an element beside a system value other than a distance must not reach beyond that value's rows">,
    MateRule<"interpolation", "Meta.InterpModeInOneRow",
             (Any (Is (InterpolationOf $other), DX_InterpolationMode_Undefined, (InterpolationOf $self)),
                  (Not (All (IsCase (InterpolationOf $self)), (IsCase (InterpolationOf $other))))),
             "the elements of a row must have one interpolation">,
    // DXC's validator lets anything follow a 64-bit element.
    MateRule<"width", "Meta.SignatureDataWidth",
             (Is (ComponentBytes (ComponentHeld $other)), 8, (ComponentBytes (ComponentHeld $self))),
             "the components of a row must have one width">,
    MateRule<"order", "Meta.SignatureIllegalComponentOrder",
             (Implies (HasColumns $self),
                      (If (Below (StartColumn $self), (StartColumn $other)),
                          (AtMost (RankInRow $treatment), (RankInRow (TreatmentOf $other, $point))),
                          (AtLeast (RankInRow $treatment), (RankInRow (TreatmentOf $other, $point))))),
             "in a row, plain data comes first, then system values, and then SV_PrimitiveID and SV_IsFrontFace">,
  ];
}
