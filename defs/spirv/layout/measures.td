// The alignment and the size of a type, as Vulkan's "Offset and Stride Assignment"
// defines them. Each is worked out once for each type.

// The sets of layout rules. In a relaxed one, a vector member aligns as its scalar.
def BlockLayout : Enum;
def BlockLayout_Scalar : Case<BlockLayout, 0>;
def BlockLayout_Base : Case<BlockLayout, 1>;
def BlockLayout_RelaxedBase : Case<BlockLayout, 2>;
def BlockLayout_Extended : Case<BlockLayout, 3>;
def BlockLayout_RelaxedExtended : Case<BlockLayout, 4>;

// Whether a layout is relaxed.
def IsRelaxedLayout : Define<Bool, (ins BlockLayout:$layout),
  (Is $layout, BlockLayout_RelaxedBase, BlockLayout_RelaxedExtended)>;

// How a diagnostic names a layout.
def LayoutName : Table<Text, BlockLayout, "the layout", [
  (Row "base alignment (std430), without --relax-block-layout", BlockLayout_Base),
  (Row "base alignment (std430), relaxed, without a scalar layout flag", BlockLayout_RelaxedBase),
  (Row "extended alignment (std140), without --relax-block-layout", BlockLayout_Extended),
  (Row "extended alignment (std140), relaxed, without --uniform-buffer-standard-layout",
       BlockLayout_RelaxedExtended),
  (Row "scalar alignment"),
]>;

//===- What the decorations say -------------------------------------------===//

// An offset or a stride that is missing, or that specialization decides.
defvar UnknownBytes = 0xFFFFFFFF;

// The number that a literal decoration or its twin with an id gives.
def StatedBytes : Define<Int, (ins Value:$literal, Value:$byId),
  (If (Exists $literal), (WordAt $literal, (ParametersAt $literal)),
      (BitAnd (FixedValue (ValueAt $byId, (ParametersAt $byId))), UnknownBytes))>;

// A member's Offset or OffsetIdEXT.
def OffsetOfMember : Define<Int, (ins Type:$struct, Int:$member),
  (StatedBytes (MemberDecorationOn $struct, $member, Decoration_Offset),
               (MemberDecorationOn $struct, $member, Decoration_OffsetIdEXT)), "the offset">;
// An array's ArrayStride or ArrayStrideIdEXT.
def StrideOfArray : Define<Int, (ins Type:$array),
  (StatedBytes (DecorationOn $array, Decoration_ArrayStride),
               (DecorationOn $array, Decoration_ArrayStrideIdEXT)), "the stride">;
// A member's MatrixStride; 0 if it has none.
def StrideOfMatrix : Define<Int, (ins Type:$struct, Int:$member),
  (OperandOf (MemberDecorationOn $struct, $member, Decoration_MatrixStride),
             Decoration_MatrixStride, "Matrix Stride"), "the MatrixStride">;
// Whether a member has RowMajor.
def IsRowMajor : Define<Bool, (ins Type:$struct, Int:$member),
  (MemberHasDecoration $struct, $member, Decoration_RowMajor)>;

// A struct's member indexes, by rising offset; those with none known come last.
def MembersByOffset : Cached<ListOf<Int>, (ins Type:$struct),
  (SortBy (MemberIndexes $struct):$member, (OffsetOfMember $struct, $member)), "the member">;

//===- Scalars, handles and matrices --------------------------------------===//

// The size of a bindless image or sampler; 0 for any other type, or in other modules.
def BindlessBytes : Define<Int, (ins Type:$type),
  (If (Any (IsImage $type), (IsSampler $type), (IsSampledImage $type)),
      (Quotient (OperandOf (At (InstructionsOf OpSamplerImageAddressingModeNV), 0),
                           OpSamplerImageAddressingModeNV, "Bit Width"), 8), 0)>;

// The size of a type that has no parts.
def LeafBytes : Define<Int, (ins Type:$type),
  (If (IsNumber $type), (Quotient (Width $type), 8),
  (If (IsPointer $type), 8,
  (If (Above (BindlessBytes $type), 0), (BindlessBytes $type),
  (If (Is (OpcodeOf $type), OpTypeTensorARM), 0, (DescriptorBytes $type)))))>;

// The alignment of such a type.
def LeafAlignment : Define<Int, (ins Type:$type),
  (Max 1, (If (Any (IsNumber $type), (IsPointer $type), (Above (BindlessBytes $type), 0)), (LeafBytes $type),
          (If (IsImage $type), (ImageDescriptorAlignment),
          (If (IsSampler $type), (SamplerDescriptorAlignment),
          (If (Is (OpcodeOf $type), OpTypeBufferEXT, OpTypeAccelerationStructureKHR),
              (BufferDescriptorAlignment), 1)))))>;

// A matrix's Column Count.
def ColumnsOfMatrix : Named<Int, OpTypeMatrix, "Column Count">;
// The size of one of a matrix's scalars.
def MatrixScalarBytes : Define<Int, (ins Type:$matrix), (Quotient (Width (ElementTypeOf $matrix)), 8)>;
// How many scalars of a matrix lie side by side: a row's, or else a column's.
def MatrixRunLength : Define<Int, (ins Type:$matrix, Bool:$rowMajor),
  (If $rowMajor, (ColumnsOfMatrix $matrix), (Size (ElementTypeOf $matrix)))>;

//===- Alignment ----------------------------------------------------------===//

// The alignment of a vector of `count` scalars of `bytes` each.
def VectorAlignment : Define<Int, (ins Int:$bytes, Int:$count, BlockLayout:$layout),
  (Product $bytes, (If (Is $layout, BlockLayout_Scalar), 1, (If (Is $count, 1, 2), $count, 4)))>;

// In an extended layout, matrices, arrays and structs align to 16 bytes at least.
def Extend : Define<Int, (ins Int:$alignment, BlockLayout:$layout),
  (If (Is $layout, BlockLayout_Extended, BlockLayout_RelaxedExtended), (RoundUp $alignment, 16), $alignment)>;

// The alignment of a type in a layout. `rowMajor` is for a matrix, or arrays of them.
def AlignmentIn : Cached<Int, (ins Type:$type, BlockLayout:$layout, Bool:$rowMajor), (ins),
                         "the alignment of {0}"> {
  let body =
    (If (IsVector $type), (VectorAlignment (LeafAlignment (ScalarOf $type)), (Size $type), $layout),
    (If (IsMatrix $type),
        (Extend (VectorAlignment (MatrixScalarBytes $type), (MatrixRunLength $type, $rowMajor), $layout), $layout),
    (If (IsAnyArray $type), (Extend (AlignmentIn (ElementTypeOf $type), $layout, $rowMajor), $layout),
    (If (IsStruct $type),
        (Fold (MemberIndexes $type):$member, (Int 1):$most,
              (Let (MemberType $type, $member):$part,
                   (Extend (Max $most, (AlignmentIn (If (IsRelaxedLayout $layout), (ScalarOf $part), $part),
                                                    $layout, (IsRowMajor $type, $member))), $layout))),
        (LeafAlignment $type)))));
}

// The alignment of a struct's member.
def MemberAlignment : Define<Int, (ins Type:$struct, Int:$member, BlockLayout:$layout),
  (Let (MemberType $struct, $member):$type,
       (AlignmentIn (If (IsRelaxedLayout $layout), (ScalarOf $type), $type), $layout,
                    (IsRowMajor $struct, $member))), "the alignment">;

//===- Size ---------------------------------------------------------------===//

// The bytes from the start of a type to the end of its last scalar; 0 if that is not
// known. `rowMajor` and `stride` are for a matrix, or arrays of them. Like an offset,
// a size has 32 bits.
def BytesIn : Cached<Int, (ins Type:$type, Bool:$rowMajor, Int:$stride), (ins), "the size of {0}"> {
  let body = (BitAnd UnknownBytes,
    (If (IsVector $type), (Product (LeafBytes (ScalarOf $type)), (Max (Size $type), 0)),
    (If (IsMatrix $type),
        (If $rowMajor, (Sum (Product (Difference (Size (ElementTypeOf $type)), 1), $stride),
                            (Product (ColumnsOfMatrix $type), (MatrixScalarBytes $type))),
            (Product (ColumnsOfMatrix $type), $stride)),
    (If (IsArray $type),
        (Let (FixedValue (ArrayLength $type)):$count, (StrideOfArray $type):$step,
             (If (Is $count, -1), 0,
                 (Sum (If (Is $step, UnknownBytes), 0, (Product (Difference $count, 1), $step)),
                      (BytesIn (ArrayElement $type), $rowMajor, $stride)))),
    (If (IsStruct $type),
        (Let (At (MembersByOffset $type), (Difference (OperandCount $type), 1)):$last,
             (If (Is (OffsetOfMember $type, $last), UnknownBytes), 0,
                 (Sum (OffsetOfMember $type, $last),
                      (BytesIn (MemberType $type, $last), (IsRowMajor $type, $last),
                               (StrideOfMatrix $type, $last))))),
        (LeafBytes $type))))));
}

// The size of a type with an explicit layout.
def ByteSize : Define<Int, (ins Type:$type), (BytesIn $type, (Any), 0), "the size of {0}">;

// The first offset that a member leaves free. But for the scalar layout, the padding
// after an array or a struct is part of it.
def EndOfMember : Define<Int, (ins Type:$struct, Int:$member, BlockLayout:$layout),
  (Let (MemberType $struct, $member):$type,
       (Sum (OffsetOfMember $struct, $member),
            (BytesIn $type, (IsRowMajor $struct, $member), (StrideOfMatrix $struct, $member))):$end,
       (BitAnd UnknownBytes,
               (If (All (IsNot $layout, BlockLayout_Scalar), (Any (IsArray $type), (IsStruct $type))),
                   (RoundUp $end, (MemberAlignment $struct, $member, $layout)), $end))),
  "the end of the member">;
