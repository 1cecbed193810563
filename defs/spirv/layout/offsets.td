// The rules on offsets and strides. Each type is checked once for each layout that
// it is used in, however many blocks hold it.

//===- The types to check -------------------------------------------------===//

// Whether a member has an offset that specialization decides.
def HasSpecializedOffset : Define<Bool, (ins Type:$struct, Int:$member),
  (All (Is (OffsetOfMember $struct, $member), UnknownBytes),
       (MemberHasDecoration $struct, $member, Decoration_OffsetIdEXT))>;

// The parts of a struct or an array, without those whose place specialization decides.
def PlacedParts : Define<ListOf<Type>, (ins Type:$type),
  (If (IsAnyArray $type),
      (If (All (HasArrayStride $type), (Is (StrideOfArray $type), UnknownBytes)), (Items),
          (Items (ElementTypeOf $type))),
      (Map (Filter (MemberIndexes $type):$member, (Not (HasSpecializedOffset $type, $member))):$member,
           (MemberType $type, $member))), "a type within {0}">;

// The types that memory in one layout has.
def OutermostTypesIn : Cached<ListOf<Type>, (ins BlockLayout:$layout),
  (If (SkipBlockLayout), (Items),
      (Distinct (Map (Filter (LaidOutViews):$view, (Is (LayoutInForce $view), $layout)):$view,
                     (ViewedData $view)))), "the type">;
// Those types, with all their parts.
def TypesIn : Cached<ListOf<Type>, (ins BlockLayout:$layout),
  (Closure (OutermostTypesIn $layout):$type, (PlacedParts $type)), "the type">;

// The layouts that the module's memory has.
def LayoutsInUse : Cached<ListOf<BlockLayout>, (ins),
  (Distinct (Map (LaidOutViews):$view, (LayoutInForce $view))), "the layout">;

// Whether a type is a matrix, or arrays of them.
def IsMatrices : Define<Bool, (ins Type:$type), (IsMatrix (WithoutArrays $type))>;

//===- Paths, for diagnostics ---------------------------------------------===//

// The way to a type from the outermost type that holds it, like Scene.lights[]. It
// goes up `levels` at most.
def PathToType : Cached<Text, (ins Type:$type, Int:$levels), (ins), "the path"> {
  let body = (Let (Type (Find (Users $type):$user,
                              (Any (IsStruct (Type $user)), (IsAnyArray (Type $user))))):$holder,
    (If (Any (Not (Exists $holder)), (Is $levels, 0), (IsAnyBlockStruct $type)), (NameOf $type),
    (If (IsAnyArray $holder), (Join (PathToType $holder, (Difference $levels, 1)), "[]"),
        (Join (PathToType $holder, (Difference $levels, 1)), ".",
              (MemberNameOf $holder, (Find (MemberIndexes $holder):$member,
                                           (Is (MemberType $holder, $member), $type)))))));
}
// The way to a member, like Scene.lights[].colour; for a member of -1, to the type.
def PathToMember : Define<Text, (ins Type:$type, Int:$member),
  (If (Below $member, 0), (PathToType $type, 16),
      (Join (PathToType $type, 16), ".", (MemberNameOf $type, $member))), "the member">;

//===- Decorations that must be there -------------------------------------===//

defvar EachLaidOutType =
  (ins (Distinct (FlatMap (LayoutsInUse):$layout, (TypesIn $layout))):$type, (Value $type):$self);

class RequiredRule<string id, dag holds, string text>
    : VulkanRule<id, (Showing holds, "the member", (PathToMember $type, $member)),
                 "in memory with an explicit layout, " # text>;

def : ForEach<"layout", !con(EachLaidOutType, (ins (MemberIndexes $type):$member))> {
  let derived = (ins (IsMatrices (MemberType $type, $member)):$matrices);
  let rules = [
    RequiredRule<"offset-required",
                 (Any (MemberHasDecoration $type, $member, Decoration_Offset),
                      (MemberHasDecoration $type, $member, Decoration_OffsetIdEXT)),
                 "each member of a struct must have an Offset">,
    RequiredRule<"major-required",
                 (Implies $matrices, (Any (IsRowMajor $type, $member),
                                          (MemberHasDecoration $type, $member, Decoration_ColMajor))),
                 "a member that is a matrix, or arrays of them, must have RowMajor or ColMajor">,
    RequiredRule<"matrix-stride-required", (Implies $matrices, (IsNot (StrideOfMatrix $type, $member), 0)),
                 "a member that is a matrix, or arrays of them, must have a MatrixStride above 0">,
  ];
}

def : ForEach<"layout", !con(EachLaidOutType, (ins (IsAnyArray $type), (Int -1):$member))> {
  let rules = [
    RequiredRule<"array-stride-required", (All (HasArrayStride $type), (IsNot (StrideOfArray $type), 0)),
                 "an array must have an ArrayStride above 0">,
  ];
}

//===- Members ------------------------------------------------------------===//

// A rule on $member of $type in $layout, which shows what it `found` and `wanted`.
class LayoutRule<string id, dag holds, string what, dag found, dag wanted, string text, string vuid = "">
    : VulkanRule<id, (Showing holds, "the member", (PathToMember $type, $member),
                              "the " # what # " found", found, "the " # what # " wanted", wanted,
                              "the layout in force", (LayoutName $layout)), text, vuid>;

// How a diagnostic asks for a multiple of `unit`.
def MultipleWanted : Define<Text, (ins Int:$found, Int:$unit),
  (Join "a multiple of ", $unit, ", such as ", (RoundUp $found, $unit))>;

// Whether a member's offset suits its alignment.
def IsMemberAligned : Define<Bool, (ins Type:$struct, Int:$member, BlockLayout:$layout),
  (IsMultipleOf (OffsetOfMember $struct, $member), (MemberAlignment $struct, $member, $layout))>;

// The first offset that is free for the member at a `rank` in the order of offsets. A
// member before it that is itself misplaced is not held against it.
def FirstFreeOffset : Define<Int, (ins Type:$struct, Int:$rank, BlockLayout:$layout),
  (Let (At (MembersByOffset $struct), (Difference $rank, 1)):$before,
       (If (All (Above $rank, 0), (IsMemberAligned $struct, $before, $layout)),
           (EndOfMember $struct, $before, $layout), 0))>;

// The conditions on the member at $rank of $type, in $layout.
defvar MemberAtRank = (ins (At (MembersByOffset $type), $rank):$member,
                           (OffsetOfMember $type, $member):$offset,
                           (WithoutArrays (MemberType $type, $member)):$inner,
                           (StrideOfMatrix $type, $member):$matrixStride);
defvar MatrixAlignment = (AlignmentIn $inner, $layout, (IsRowMajor $type, $member));
defvar MatrixRunBytes = (Product (MatrixRunLength $inner, (IsRowMajor $type, $member)),
                                 (MatrixScalarBytes $inner));
defvar HasMatrixStride = (All (IsMatrix $inner), (IsNot $matrixStride, 0));
defvar FreeOffset = (FirstFreeOffset $type, $rank, $layout);

// The rule on alignment, for the members that pass `test`.
class AlignmentRule<string id, dag test, string text, string vuid = "">
    : LayoutRule<id, (Implies test, (IsMemberAligned $type, $member, $layout)), "offset", (Int $offset),
                 (MultipleWanted $offset, (MemberAlignment $type, $member, $layout)), text, vuid>;
// Each kind of descriptor has a VUID of its own for it.
class DescriptorAlignmentRule<string id, Inst descriptor, string limit, int number>
    : AlignmentRule<id # "-alignment", (Is (OpcodeOf (MemberType $type, $member)), descriptor),
                    "the Offset of an " # !cast<string>(descriptor) # " must be a multiple of " # limit #
                        "DescriptorAlignment (--" # limit # "-descriptor-layout)",
                    "RuntimeSpirv-" # limit # "DescriptorAlignment-" # number>;

defvar MemberLayoutRules = [
  DescriptorAlignmentRule<"sampler", OpTypeSampler, "sampler", 11476>,
  DescriptorAlignmentRule<"image", OpTypeImage, "image", 11477>,
  DescriptorAlignmentRule<"buffer", OpTypeBufferEXT, "buffer", 11478>,
  DescriptorAlignmentRule<"acceleration-structure", OpTypeAccelerationStructureKHR, "buffer", 11479>,
  AlignmentRule<"alignment", (All), "a member's Offset must be a multiple of its alignment">,
  LayoutRule<"overlap", (AtLeast $offset, FreeOffset), "offset", (Int $offset),
             (Join (RoundUp FreeOffset, (MemberAlignment $type, $member, $layout)), " or more, after member ",
                   (MemberNameOf $type, (At (MembersByOffset $type), (Difference $rank, 1)))),
             "a member cannot start within another, nor in the padding after an array or a struct">,
  // A runtime array that is not the last member breaks a rule of its struct.
  LayoutRule<"runtime-array",
             (Any (IsNot (OpcodeOf (MemberType $type, $member)), OpTypeRuntimeArray),
                  (IsNot (Sum $member, 1), (OperandCount $type)), (Is $rank, $member),
                  (Not (Some (Items Decoration_Offset, Decoration_OffsetIdEXT):$kind,
                             (MemberHasDecoration $type, (At (MembersByOffset $type), $member), $kind)))),
             "offset", (Int $offset), (Join "one past all other members"),
             "a runtime array must have the highest Offset in its struct", RuntimeArrayVuid>,
  LayoutRule<"matrix-stride", (Implies HasMatrixStride, (IsMultipleOf $matrixStride, MatrixAlignment)),
             "stride", (Int $matrixStride), (MultipleWanted $matrixStride, MatrixAlignment),
             "a MatrixStride must be a multiple of the matrix's alignment">,
  LayoutRule<"matrix-overlap", (Implies HasMatrixStride, (AtLeast $matrixStride, MatrixRunBytes)),
             "stride", (Int $matrixStride), (Join (RoundUp MatrixRunBytes, MatrixAlignment), " or more"),
             "a MatrixStride must be at least the size of a column, or with RowMajor of a row">,
];

// spirv-val aligns a tensor to one byte, whatever --tensor-descriptor-layout says.
let strict = true in
def TensorAlignmentRule : LayoutRule<"tensor-alignment",
  (Implies (Is (OpcodeOf (MemberType $type, $member)), OpTypeTensorARM),
           (IsMultipleOf $offset, (Max (TensorDescriptorAlignment), 1))),
  "offset", (Int $offset), (MultipleWanted $offset, (TensorDescriptorAlignment)),
  "the Offset of an OpTypeTensorARM must be a multiple of tensorDescriptorAlignment (--tensor-descriptor-layout)",
  "RuntimeSpirv-tensorDescriptorAlignment-11480">;

def : ForEach<"layout",
              !con((ins (LayoutsInUse):$layout, (TypesIn $layout):$type, (MemberIndexes $type):$rank),
                   MemberAtRank,
                   (ins (IsNot $offset, UnknownBytes),
                        (Let (MemberDecorationOn $type, $member, Decoration_Offset):$stated,
                             (If (Exists $stated), $stated, (Value $type))):$self))> {
  let gates = MemberLayoutRules;
  let rules = [TensorAlignmentRule];
}

//===- Arrays -------------------------------------------------------------===//

// An array, and the arrays that are its elements.
def ArraysOf : Define<ListOf<Type>, (ins Type:$type),
  (Filter (Closure (Items $type):$it, (If (IsAnyArray $it), (PlacedParts $it), (Items))):$it, (IsAnyArray $it)),
  "the array">;

// What an array of matrices must be depends on the member that it is, so it is checked
// as part of that member, or where it is `outermost`. Others are checked by themselves,
// as the member -1.
def ArrayPlacesIn : Define<ListOf<Int>, (ins Type:$type, Bool:$outermost),
  (If (IsAnyArray $type), (If (Is (IsMatrices $type), $outermost), (Items -1), (Items)),
      (If $outermost, (Items),
          (Filter (MemberIndexes $type):$member,
                  (All (IsAnyArray (MemberType $type, $member)), (IsMatrices (MemberType $type, $member)),
                       (Not (HasSpecializedOffset $type, $member))))))>;
// The arrays to check at one of those places.
def ArraysAt : Define<ListOf<Type>, (ins Type:$type, Int:$member),
  (If (AtLeast $member, 0), (ArraysOf (MemberType $type, $member)),
      (If (IsMatrices $type), (ArraysOf $type), (Items $type))), "the array">;

// The conditions on an $array at $member of $type, in $layout.
defvar ArrayAlignment = (AlignmentIn $array, $layout, (IsRowMajor $type, $member));
defvar ElementBytes = (BytesIn (ElementTypeOf $array), (IsRowMajor $type, $member),
                               (StrideOfMatrix $type, $member));
defvar ArrayLayoutRules = [
  LayoutRule<"array-stride", (IsMultipleOf $stride, ArrayAlignment), "stride", (Int $stride),
             (MultipleWanted $stride, ArrayAlignment),
             "an ArrayStride must be a multiple of the array's alignment">,
  LayoutRule<"array-overlap", (AtLeast $stride, ElementBytes), "stride", (Int $stride),
             (Join (RoundUp ElementBytes, ArrayAlignment), " or more"),
             "an ArrayStride must be at least the size of an element">,
];

def : ForEach<"layout",
              (ins (LayoutsInUse):$layout, (Items (All), (Any)):$outermost,
                   (If $outermost, (OutermostTypesIn $layout), (TypesIn $layout)):$type,
                   (ArrayPlacesIn $type, $outermost):$member, (ArraysAt $type, $member):$array,
                   (StrideOfArray $array):$stride, (IsNot $stride, 0, UnknownBytes),
                   (Let (DecorationOn $array, Decoration_ArrayStride):$stated,
                        (If (Exists $stated), $stated, (Value $array))):$self)> {
  let gates = ArrayLayoutRules;
}

// All those conditions, as tests.
class AllHold<list<Rule> rules> { dag test = !dag(All, !foreach(rule, rules, rule.holds), ?); }

// Whether the arrays that a type answers for obey a layout.
def ArraysObey : Define<Bool, (ins Type:$type, BlockLayout:$layout, Bool:$outermost),
  (Every (ArrayPlacesIn $type, $outermost):$member,
         (Every (ArraysAt $type, $member):$array,
                (Let (StrideOfArray $array):$stride,
                     (Any (Is $stride, 0, UnknownBytes), AllHold<ArrayLayoutRules>.test))))>;

// Whether a type and all its parts obey the rules above in a layout.
def PartsObey : Cached<Bool, (ins Type:$type, BlockLayout:$layout)> {
  let body = (All (Every (MemberIndexes $type):$rank,
                         !con(!setdagop(MemberAtRank, Let),
                              (Let (Any (Is $offset, UnknownBytes), AllHold<MemberLayoutRules>.test)))),
                  (ArraysObey $type, $layout, (Any)),
                  (Every (PlacedParts $type):$part, (PartsObey $part, $layout)));
}

//===- Vectors that straddle 16 bytes -------------------------------------===//

// Whether a vector of `bytes` at an offset crosses a multiple of 16 that it need not.
def Straddles : Define<Bool, (ins Int:$offset, Int:$bytes),
  (Above (Sum (Remainder $offset, 16), (Min $bytes, 16)), 16)>;

// How many of an array's first elements it takes to meet every offset modulo 16.
def ElementsToTry : Define<Int, (ins Type:$array),
  (If (Is (StrideOfArray $array), UnknownBytes), 0,
      (If (IsMultipleOf (StrideOfArray $array), 16), 1,
          (Max 1, (Min (FixedValue (ArrayLength $array)), 16))))>;

// The indexes of a struct's members, or of the elements of an array that are worth trying.
def PlacesWithin : Define<ListOf<Int>, (ins Type:$type),
  (Range 0, (If (IsAnyArray $type), (ElementsToTry $type), (If (IsStruct $type), (OperandCount $type), 0)))>;
// The type at one of those.
def PartAtPlace : Define<Type, (ins Type:$type, Int:$place),
  (If (IsStruct $type), (MemberType $type, $place), (ElementTypeOf $type))>;
// Where it starts.
def OffsetOfPlace : Define<Int, (ins Type:$type, Int:$place),
  (If (IsStruct $type), (OffsetOfMember $type, $place), (Product $place, (StrideOfArray $type)))>;

// The first part of a type that is or has a vector member which straddles, when the
// type starts `phase` bytes past a multiple of 16; -1 if none does.
def StraddlingPlace : Cached<Int, (ins Type:$type, Int:$phase)> {
  let body = (Find (PlacesWithin $type):$place,
    (Let (PartAtPlace $type, $place):$part, (OffsetOfPlace $type, $place):$offset,
         (All (IsNot $offset, UnknownBytes),
              (If (IsVector $part), (All (IsStruct $type), (Straddles (Sum $phase, $offset), (ByteSize $part))),
                  (AtLeast (StraddlingPlace $part, (Remainder (Sum $phase, $offset), 16)), 0)))));
  let onCycle = (Int -1);
}

// That vector's offset from the start of the type.
def StraddlingOffset : Cached<Int, (ins Type:$type, Int:$phase)> {
  let body = (Let (StraddlingPlace $type, $phase):$place, (OffsetOfPlace $type, $place):$offset,
    (If (Below $place, 0), 0,
        (Sum $offset, (StraddlingOffset (PartAtPlace $type, $place), (Remainder (Sum $phase, $offset), 16)))));
}
// The way to it, like .lights[1].colour, down `levels` at most.
def StraddlingPath : Cached<Text, (ins Type:$type, Int:$phase, Int:$levels)> {
  let body = (Let (StraddlingPlace $type, $phase):$place,
    (If (Below $place, 0), "", (If (Is $levels, 0), "...",
        (Join (If (IsStruct $type), (Join ".", (MemberNameOf $type, $place)), (Join "[", $place, "]")),
              (StraddlingPath (PartAtPlace $type, $place),
                              (Remainder (Sum $phase, (OffsetOfPlace $type, $place)), 16),
                              (Difference $levels, 1))))));
}

// A misplaced part moves every vector in it, so this waits until the rest is right.
def : ForEach<"layout", (ins (LayoutsInUse):$layout, (IsRelaxedLayout $layout),
                             (OutermostTypesIn $layout):$type, (Value $type):$self)> {
  let rules = [
    VulkanRule<"straddle",
               (Showing (Any (Below (StraddlingPlace $type, 0), 0), (Not (PartsObey $type, $layout))),
                        "the member", (Join (NameOf $type), (StraddlingPath $type, 0, 16)),
                        "the offset found", (StraddlingOffset $type, 0),
                        "the offset wanted", (RoundUp (StraddlingOffset $type, 0), 16),
                        "the layout in force", (LayoutName $layout)),
               "a vector of up to 16 bytes cannot cross a multiple of 16, and a larger one must start at one">,
  ];
}
