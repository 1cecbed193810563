// Records of release 0.1 that the shipped rules no longer use. Users' files may
// name them, so they stay.

defvar DrefGatherRules = [!head(DrefRules)];

// The rules of an instruction whose literal Indexes, from operand `first` on,
// choose a part of $composite.
class IndexingSpec<dag signature, int first, dag part, string what, list<Rule> more>
    : Spec<signature> {
  let derived = (ins (IndexedType $composite, $self, first):$part);
  let rules = [
    Rule<"index-count",
         (All (AtLeast (OperandCount $self), !add(first, 1)),
              (AtMost (OperandCount $self), !add(first, 255))),
         "there must be from 1 to 255 Indexes">,
    Rule<"indexes", (Exists $part), "each of Indexes must choose a part that is there">,
    Rule<"part-type", (Implies (Exists $part), (Is part, $part)),
         what # " must have the type of the part that Indexes choose">,
  ] # more;
}

// Numbers in DXIL's metadata, by position.
class RecordField<int position, string phrase>
    : Define<Int, (ins Value:$handle), (NumberAt (RecordOf $handle), position), phrase>;
class ElementField<int position, string phrase>
    : Define<Int, (ins Value:$element), (NumberAt $element, position), phrase>;
class MatrixNumber<int position, string what> : Define<Int, (ins Value:$matrix),
  (NumberAt (MatrixNode $matrix), position), "the " # what # " of {0}">;
class MatrixCase<DxilEnum kind, int position, string what> : Define<kind, (ins Value:$matrix),
  (kind (NumberAt (MatrixNode $matrix), position)), "the " # what # " of {0}">;

// Those bits of one word of an annotated handle's properties.
def PropertyBits : Define<Int, (ins Value:$handle, Int:$word, Int:$mask),
                          (BitAnd (NumberAt (ValueAt $handle, 1), $word), $mask)>;
// The number with that tag in the record of a handle's resource.
def RecordTag : Define<Int, (ins Value:$handle, Int:$tag),
  (Immediate (Tagged (ValueAt (RecordOf $handle),
                              (Sum (OperandCount (RecordOf $handle)), -1)), $tag))>;
// The first member of the type of a handle's resource.
def RecordTexel : Define<Type, (ins Value:$handle),
  (TypeAt (If (Is (ShapeOf (SymbolType $handle)), DX_TypeShape_Array),
              (TypeAt (SymbolType $handle), 0), (SymbolType $handle)), 0)>;
// The bit of a geometry shader's stream in a mask of streams.
def StreamBit : Define<Int, (ins Int:$stream), (ShiftLeft 1, $stream)>;

// An angle in half turns as one in radians, without its whole turns.
def CL_HalfTurns : Recipe<(ins $x),
  (IR_FMul (IR_FSub $x, (IR_FMul (DX_Round_ne (IR_FMul $x, "0.5")), 2)), Pi)>;

// The class of this name also takes the offsets that later validators check.
def OffsetRangeRule : OffsetRangeRule<(Any)>;
