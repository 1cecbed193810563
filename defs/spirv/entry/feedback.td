// Transform feedback: where outputs go in the buffers that capture them. spirv-val
// checks none of this.

// Whether a type is made of numbers of one width, among others.
def HoldsWidth : Cached<Bool, (ins Type:$type, Int:$width)> {
  let body = (Any (All (IsNumber $type), (Is (Width $type), $width)),
                  (Some (InnerTypes $type):$inner, (HoldsWidth $inner, $width)));
}

// The bytes that a captured type takes. What has 64-bit numbers is padded to 8.
def CapturedSize : Cached<Int, (ins Type:$type), (ins), "the size of {0}"> {
  let body = (Min 0x40000000,
    (If (IsStruct $type),
        (RoundUp (Fold (InnerTypes $type):$inner, 0:$sofar,
                       (Sum (RoundUp $sofar, (If (HoldsWidth $inner, 64), 8, 1)),
                            (CapturedSize $inner))), (If (HoldsWidth $type, 64), 8, 1)),
    (If (IsArray $type),
        (Product (Min (Max (FixedLengthOf $type), 1), 0x40000000),
                 (CapturedSize (ElementTypeOf $type))),
    (If (IsMatrix $type),
        (Product (OperandOf $type, OpTypeMatrix, "Column Count"),
                 (CapturedSize (ElementTypeOf $type))),
        (Product (Size $type), (Quotient (Width $type), 8))))));
}

// The pieces of an entry point's outputs that are captured: those with an Offset.
def CapturedPieces : Define<ListOf<Int>, (ins Value:$entry),
  (If (HasModelIn $entry, ModelSet<PreRasterModels>.mask),
      (PiecesWith $entry, StorageClass_Output, Decoration_Offset), (Items))>;

// The byte after a captured piece's last.
def CapturedEnd : Define<Int, (ins Value:$entry, StorageClass:$storage, Int:$piece),
  (Sum PieceValue<Decoration_Offset>.of, (CapturedSize (PieceType $entry, $storage, $piece))),
  "the end of the output">;

// The first piece that goes to a buffer.
def FirstPieceInBuffer : Cached<Int, (ins Value:$entry, StorageClass:$storage, Int:$buffer),
  (Find (CapturedPieces $entry):$piece, (Is PieceValue<Decoration_XfbBuffer, -1>.of, $buffer))>;
// The first member of a block that is captured.
def FirstCapturedMember : Cached<Int, (ins Type:$block),
  (Find (MemberIndexes $block):$member, (MemberHasDecoration $block, $member, Decoration_Offset))>;

// Rules on each captured $piece of the variable $self, from the list `pieces`.
class CapturedRules<string subject, dag pieces = (CapturedPieces $entry)>
    : VulkanForEach<subject, (ins (AllEntryPoints):$entry, (Items StorageClass_Output):$storage,
                                  pieces:$piece, (PieceVariable $entry, $storage, $piece):$self)>;

// Whether $piece and another agree in a decoration.
class AgreesWith<dag other, Case kind, string name = CaseNames<[kind]>.text> {
  dag theirs = (ParameterOr (PieceDecoration $entry, $storage, other, kind), 0);
  dag holds = (Showing (Is PieceValue<kind>.of, theirs),
                       "its " # name, PieceValue<kind>.of,
                       "the other output", (PieceName $entry, $storage, other),
                       "the other's " # name, theirs);
}

def : CapturedRules<"Feedback"> {
  let strict = true;
  defvar first = (FirstPieceInBuffer $entry, $storage, PieceValue<Decoration_XfbBuffer>.of);
  defvar firstMember = (Sum (Difference $piece, (PieceMember $piece)), (FirstCapturedMember $block));
  let derived = (ins (PieceType $entry, $storage, $piece):$type,
                     (WithoutArrays (DataTypeOf $self)):$block,
                     (Called "its Offset", PieceValue<Decoration_Offset>.of):$offset,
                     (AtLeast (PieceMember $piece), 0):$member, (HoldsWidth $type, 64):$wide,
                     (Exists (PieceDecoration $entry, $storage, $piece, Decoration_XfbBuffer)):$buffered,
                     (Exists (PieceDecoration $entry, $storage, $piece, Decoration_XfbStride)):$strided);
  let gates = [
    StandaloneRule<"buffer",
                   (Showing (Any (All $buffered, $strided),
                                 // Interface.output-offset says this already.
                                 (All (HoldsOffsets $self),
                                      (IsEmpty (DeclarationsOf Capability_TransformFeedback)))),
                            "the output", (PieceName $entry, $storage, $piece),
                            "the missing decoration",
                            (If $buffered, "XfbStride", (If $strided, "XfbBuffer", "XfbBuffer, and XfbStride too"))),
                   "an output with an Offset must have or inherit an XfbBuffer and an XfbStride",
                   "Offset-04716">,
    StandaloneRule<"width", (Not (Any (HoldsWidth $type, 8), (HoldsWidth $type, 16))),
                   "a captured output must be made of 32-bit and 64-bit numbers", "Offset-04692">,
    StandaloneRule<"wide-alignment", (Implies $wide, (IsMultipleOf $offset, 8)),
                   "the Offset of an output with 64-bit numbers must be a multiple of 8",
                   "Offset-04687">,
    StandaloneRule<"alignment", (IsMultipleOf $offset, 4),
                   "an output's Offset must be a multiple of 4", "Offset-04691">,
    StandaloneRule<"block-buffer",
                   (Implies $member, AgreesWith<firstMember, Decoration_XfbBuffer>.holds),
                   "all members of a block must have one XfbBuffer", "XfbBuffer-04697">,
  ];
  let rules = [
    StandaloneRule<"block-start",
                   (Implies (All $member, $wide),
                            (IsMultipleOf (Called "the Offset of the first member",
                                                  AgreesWith<firstMember, Decoration_Offset>.theirs), 8)),
                   "a block that captures 64-bit numbers must start at a multiple of 8",
                   "Offset-04690">,
    StandaloneRule<"block-size",
                   (Implies (All $member, $wide),
                            (IsMultipleOf (Called "its XfbStride",
                                                  PieceValue<Decoration_XfbStride>.of), 8)),
                   "a block that captures 64-bit numbers must take a multiple of 8 bytes",
                   "Offset-04689">,
    StandaloneRule<"stride", AgreesWith<first, Decoration_XfbStride>.holds,
                   "outputs with one XfbBuffer must have one XfbStride", "XfbBuffer-04693">,
    StandaloneRule<"stream", AgreesWith<first, Decoration_Stream>.holds,
                   "outputs with one XfbBuffer must have one Stream", "Stream-04694">,
  ];
}

// Where a piece's buffer starts, on a line that holds all buffers in turn.
defvar BufferOrigin = (ShiftLeft (Min PieceValue<Decoration_XfbBuffer>.of, 0xFFFFFFF), 34);

def : CapturedRules<"Feedback",
                    (Overlapping (Filter (CapturedPieces $entry):$piece,
                                         (Exists (PieceDecoration $entry, $storage, $piece,
                                                                 Decoration_XfbBuffer))):$piece,
                                 (Sum BufferOrigin, PieceValue<Decoration_Offset>.of),
                                 (Sum BufferOrigin, (CapturedEnd $entry, $storage, $piece)))> {
  let strict = true;
  let rules = [
    StandaloneRule<"overlap",
                   (Showing (Any), "the output", (PieceName $entry, $storage, $piece),
                            "its XfbBuffer", PieceValue<Decoration_XfbBuffer>.of,
                            "its Offset", PieceValue<Decoration_Offset>.of),
                   "a captured output cannot start within another of the same XfbBuffer",
                   "XfbBuffer-04696">,
  ];
}
