// The records of resources, their ranges, and the layout of constant buffers.

def : WholeForEach<"Resource", (ins (ResourceClasses):$class, (RecordsOf (Int $class)):$list,
                                    (Range 0, (OperandCount $list)):$position,
                                    (ValueAt $list, $position):$self)> {
  let rules = [
    DxvRule<"id", "Meta.DenseResIDs", (Is (ResourceId $self), (Called "its position", $position)),
            "the resources of a class must have the ids 0, 1, 2 and so on, in order">,
  ];
}

//===- Ranges -------------------------------------------------------------===//

// A register of a space, as one number that orders by space and then by register.
// The end of the last space has no number of its own.
def RegisterKey : Define<Int, (ins Value:$record, Int:$register),
  (Sum (ShiftLeft (Difference (ResourceSpace $record), 0x80000000), 32),
       (Min $register, (If (Is (ResourceSpace $record), 0xFFFFFFFF), 0xFFFFFFFF, 0x100000000)))>;
def RangeStart : Define<Int, (ins Value:$record), (RegisterKey $record, (ResourceRegister $record))>;
// Where the last register wraps, DXC's validator takes the count for it.
def RangeEnd : Define<Int, (ins Value:$record),
  (Let (BitAnd (Sum (ResourceRegister $record), (ResourceCount $record), -1), 0xFFFFFFFF):$last,
       (RegisterKey $record, (Sum (If (Below $last, (ResourceRegister $record)), (ResourceCount $record), $last), 1)))>;
// The records that take registers. A library's need not have theirs yet.
def BoundResources : Cached<ListOf<Value>, (ins DX_ResourceClass:$class),
  (Filter (ResourcesOfClass $class):$record,
          (All (Below (RangeStart $record), (RangeEnd $record)),
               (Not (All (IsLibrary), (Is (ResourceRegister $record), 0xFFFFFFFF)))))>;

// For the diagnostic. In a long list, the search would make many faults cost their square.
def OverlappedBy : Define<Value, (ins DX_ResourceClass:$class, Value:$record),
  (If (Above (OperandCount (RecordsOf (Int $class))), 1024), (Value),
      (Find (BoundResources $class):$other,
            (All (IsNot $other, $record), (Below (RangeStart $other), (RangeEnd $record)),
                 (Below (RangeStart $record), (RangeEnd $other)))))>;

def : WholeForEach<"Resource", (ins (ResourceClasses):$class,
                                    (Overlapping (BoundResources $class):$record, (RangeStart $record),
                                                 (RangeEnd $record)):$self)> {
  let rules = [
    DxvRule<"overlap", "Sm.ResourceRangeOverlap",
            (Showing (Any), "the space", (ResourceSpace $self), "the first register", (ResourceRegister $self),
                     "the last register", (LastRegisterOf $self), "the other resource", (OverlappedBy $class, $self)),
            "two resources of one class and space must not share a register">,
  ];
}

//===- Views and samplers -------------------------------------------------===//

defvar FeedbackKinds = [DX_ResourceKind_FeedbackTexture2D, DX_ResourceKind_FeedbackTexture2DArray];
def IsFeedbackKind : KindTest<FeedbackKinds>;
def IsRawKind : KindTest<RawBuffers>;
def IsCubeKind : KindTest<Cubes>;

def : WholeForEach<"Resource", (ins (Items DX_ResourceClass_SRV, DX_ResourceClass_UAV):$class,
                                    (ResourcesOfClass $class):$self)> {
  let derived = (ins (ViewKind $self):$kind, (ViewExtras $self):$tags,
                     (Is $kind, DX_ResourceKind_StructuredBuffer):$isStructured);
  let gates = [
    DxvRule<"kind", "Sm.InvalidResourceKind",
            (All (IsCase $kind), (IsNot $kind, DX_ResourceKind_Invalid, DX_ResourceKind_CBuffer, DX_ResourceKind_Sampler)),
            "an SRV or a UAV must be a texture, a buffer or an acceleration structure">,
  ];
  let rules = [
    DxvRule<"component-type", "Sm.InvalidResourceCompType",
            (Any (IsRawKind $kind), (IsFeedbackKind $kind),
                 (Is (TexelComponentTag $tags), DX_ComponentType_I16, DX_ComponentType_U16, DX_ComponentType_I32,
                     DX_ComponentType_U32, DX_ComponentType_I64, DX_ComponentType_U64, DX_ComponentType_F16,
                     DX_ComponentType_F32, DX_ComponentType_F64, DX_ComponentType_SNormF32,
                     DX_ComponentType_UNormF32)),
            "unless it is a raw or structured buffer or for feedback, a resource must have a component type: "
                # "an integer or a float of 16, 32 or 64 bits, or a normalised F32">,
    DxvRule<"sample-count", "Sm.SampleCountOnlyOn2DMS",
            (Any (IsUAV $class), (Is (SampleCountOf $self), 0), (IsMultisampledKind $kind), (IsFeedbackKind $kind),
                 (Is $kind, DX_ResourceKind_RTAccelerationStructure)),
            "only a multisampled texture may have a sample count">,
    DxvRule<"feedback-kind", "Sm.InvalidSamplerFeedbackType",
            (Implies (IsFeedbackKind $kind), (AtMost (FeedbackKindTag $tags), 1)),
            "the kind of feedback must be 0 for the least level, or 1 for the regions used">,
    DxvRule<"stride-alignment", "Meta.StructBufAlignment",
            (Implies $isStructured,
                     (Any (IsMultipleOf (StrideTag $tags), 4), (HasFlag (DeclaredFlags), DX_ShaderFlag_Native16))),
            "without native 16-bit types, a structured buffer's stride must be a multiple of 4">,
    DxvRule<"stride-limit", "Meta.StructBufAlignmentOutOfBound",
            (Implies $isStructured, (AtMost (StrideTag $tags), 2048)),
            "a structured buffer's stride is at most 2048">,
    DxvRule<"texel-size", "Meta.TextureType",
            (Implies (IsTypedKind $kind), (AtMost (AllocSizeOf (TexelOfRecord $self)), 16)),
            "a texel takes at most 16 bytes">,
  ];
}

def : WholeForEach<"Uav", (ins (ResourcesOfClass DX_ResourceClass_UAV):$self)> {
  let derived = (ins (ReorderCoherentTag (UavExtras $self)):$isReordered);
  let rules = [
    DxvRule<"cube", "Sm.InvalidTextureKindOnUAV", (Not (IsCubeKind (ViewKind $self))), "a UAV cannot be a cube">,
    DxvRule<"rasterizer-order", "Sm.ROVOnlyInPS",
            (Implies (IsRasterizerOrdered $self), (Is (ProfileStage), Stage_Pixel, Stage_Library)),
            "only a pixel shader or a library may have a rasterizer-ordered UAV">,
    DxvRule<"counter", "Sm.CounterOnlyOnStructBuf",
            (Implies (DeclaresCounter $self), (Is (ViewKind $self), DX_ResourceKind_StructuredBuffer)),
            "only a structured buffer may have a counter">,
    DxvRule<"coherent-counter", "Meta.CoherenceNotOnAppendConsume",
            (Implies (DeclaresCounter $self), (Not (Any (IsGloballyCoherent $self), $isReordered))),
            "a buffer with a counter cannot be globallycoherent or reordercoherent">,
    DxvRule<"reorder-model", "Instr.ReorderCoherentRequiresSM69", (Implies $isReordered, (ModelAtLeast 9)),
            "reordercoherent needs shader model 6.9">,
  ];
}

def : WholeForEach<"Sampler", (ins (ResourcesOfClass DX_ResourceClass_Sampler):$self)> {
  let gates = [
    // DXC's validator refuses only the first number past the enum.
    DxvRule<"mode", "Meta.ValidSamplerMode", (IsNot (Int (DeclaredSamplerMode $self)), 3),
            "a sampler's mode must be Default, Comparison or Mono">,
  ];
  let rules = [
    StrictRule<"known-mode", (IsCase (DeclaredSamplerMode $self)),
               "a sampler's mode must be Default, Comparison or Mono">,
  ];
}

//===- The symbols of a library -------------------------------------------===//

// What a handle of a record tells an operation.
def ResourceTraits : Define<Text, (ins DX_ResourceClass:$class, Value:$record),
  (Let (ViewExtras $record):$tags,
       (If (Is $class, DX_ResourceClass_CBuffer), (Join "CBuffer ", (CBufferBytes $record)),
       (If (Is $class, DX_ResourceClass_Sampler),
           (Join "Sampler ", (Count (Is (DeclaredSamplerMode $record), DX_SamplerMode_Comparison))),
           (Join (Int $class), " ", (Int (ViewKind $record)), " ", (Int (TexelComponentTag $tags)), " ",
                 (StrideTag $tags), " ", (FeedbackKindTag $tags), " ",
                 (If (IsSRV $class), (Join (SampleCountOf $record)),
                     (Join (Count (IsGloballyCoherent $record)), (Count (DeclaresCounter $record)),
                           (Count (IsRasterizerOrdered $record)), (Count (ReorderCoherentTag $tags))))))))>;

// A symbol, its elements, and the values that are loaded from them.
def SymbolAndParts : Define<ListOf<Value>, (ins Value:$symbol),
  (Closure (Items $symbol):$part,
           (Filter (Users $part):$user, (Is (LlvmOpcodeOf $user), DX_Llvm_GetElementPtr, DX_Llvm_Load)))>;
// A user of a resource's symbol that does more than index it, load it or pass it on.
def MisuseOf : Cached<Value, (ins Value:$symbol),
  (Find (FlatMap (SymbolAndParts $symbol):$part, (Users $part)):$user,
        (Not (Any (Is (LlvmOpcodeOf $user), DX_Llvm_GetElementPtr, DX_Llvm_Load, DX_Llvm_Call),
                  (All (Is (LlvmOpcodeOf $user), DX_Llvm_BitCast), (IsEmpty (Users $user))))))>;

def : WholeForEach<"Resource", (ins (IsLibrary), (ResourceClasses):$class, (ResourcesOfClass $class):$self,
                                    (ResourceSymbol $self):$symbol, (IsIrVariable $symbol))> {
  let rules = [
    DxvRule<"one-record", "Instr.ResourceMapToSingleEntry",
            (Showing (Is (ResourceTraits $class, $self),
                         (ResourceTraits (DX_ResourceClass (ClassOfSymbol $symbol)), (RecordOfSymbol $symbol))),
                     "the other record", (RecordOfSymbol $symbol)),
            "records that share a symbol must describe the same resource">,
    DxvRule<"symbol-use", "Instr.ResourceUser",
            (Showing (Not (Exists (MisuseOf $symbol))), "the user", (MisuseOf $symbol)),
            "a resource's symbol may only be indexed, loaded and passed to a call">,
  ];
}

def RecordInSlot : Define<Value, (ins Int:$slot),
                          (ValueAt (RecordsOf (Remainder $slot, 4)), (Quotient $slot, 4))>;
// The records that have no variable, each as a number made of its class and its position.
def UndefRecords : Define<ListOf<Int>, (ins),
  (Filter (FlatMap (Range 0, 4):$class,
                   (Map (Range 0, (OperandCount (RecordsOf $class))):$i, (Sum (Product $i, 4), $class))):$slot,
          (All (Exists (ResourceTypeOf (RecordInSlot $slot))),
               (Not (IsIrVariable (ResourceSymbol (RecordInSlot $slot))))))>;

// All the `undef` of one type are one symbol.
def : WholeForEach<"Resource", (ins (IsLibrary),
    (Without (Repeats (UndefRecords):$each, (ResourceTypeOf (RecordInSlot $each))),
             (Repeats (UndefRecords):$each, (ResourceTypeOf (RecordInSlot $each)),
                      (ResourceTraits (DX_ResourceClass (Remainder $each, 4)), (RecordInSlot $each)))):$slot,
    (RecordInSlot $slot):$self)> {
  let rules = [
    DxvRule<"one-undef", "Instr.ResourceMapToSingleEntry", (Showing (Any), "the type", (ResourceTypeOf $self)),
            "in a library, records that have undef of one type as their symbol must describe the same resource">,
  ];
}

//===- Constant buffers ---------------------------------------------------===//

defvar MaxCBufferBytes = 65536;

def : WholeForEach<"CBuffer", (ins (ResourcesOfClass DX_ResourceClass_CBuffer):$self,
                                   (ResourceTypeOf $self):$type)> {
  let rules = [
    DxvRule<"struct", "Sm.CBufferTemplateTypeMustBeStruct",
            (Implies (Exists $type), (IsIrStruct (If (IsIrArray $type), (IrElement $type), $type))),
            "a constant buffer's type must be a struct, or an array of structs">,
    DxvRule<"array", "Sm.CBufferTemplateTypeMustBeStruct",
            (Showing (Any (Is (ResourceCount $self), 1), (Not (IsIrStruct $type))),
                     "the register count", (ResourceCount $self), "the type", $type),
            "a constant buffer that is no array must take one register">,
    DxvRule<"size", "Sm.CBufferSize", (AtMost (CBufferBytes $self), MaxCBufferBytes),
            "a constant buffer has at most " # MaxCBufferBytes # " bytes">,
  ];
}

// How many elements a type has in all its dimensions; 1 if it is no array.
def FlatCount : Cached<Int, (ins Type:$type)> {
  let body = (If (IsIrArray $type),
                 (BitAnd (Product (OperandCount $type), (FlatCount (IrElement $type))), 0xFFFFFFFF), 1);
}
def AnnotationAt : Define<Value, (ins Type:$struct, Int:$member),
                          (MemberAnnotation (StructAnnotationOf $struct), $member)>;
// A member's offset. DXC's validator takes one that is not stated for -1.
def CBufferOffset : Define<Int, (ins Type:$struct, Int:$member),
  (Let (MemberOffsetTag (AnnotationAt $struct, $member)):$stated,
       (If (Any (Not (Exists $stated)), (Is (Immediate $stated), 0xFFFFFFFF)), -1, (Immediate $stated))),
  "the offset">;
// The members of a struct, unless its annotation says that it is empty.
def SizedMembers : Define<ListOf<Int>, (ins Type:$struct),
  (Let (StructAnnotationOf $struct):$annotation,
       (Range 0, (If (Is (AnnotatedSize $annotation), 0), 0,
                     (Min (OperandCount $struct), (Difference (OperandCount $annotation), 1)))))>;
// The members that a struct's annotation places.
def PlacedMembers : Define<ListOf<Int>, (ins Type:$struct),
  (Filter (SizedMembers $struct):$member,
          (Exists (MemberOffsetTag (AnnotationAt $struct, $member))))>;
// Each row of a matrix, or each column, starts 16 bytes after the last.
def MatrixBytes : Define<Int, (ins Value:$shape),
  (If (Not (Exists $shape)), 0,
      (If (Is (AnnotatedOrientation $shape), ColumnMajorOrientation),
          (Sum (Product (AnnotatedColumns $shape), 16), -16, (Product (AnnotatedRows $shape), 4)),
          (Sum (Product (AnnotatedRows $shape), 16), -16, (Product (AnnotatedColumns $shape), 4))))>;
// The size of a member, or of one element of it.
def CBufferElementBytes : Define<Int, (ins Type:$struct, Int:$member),
  (Let (BelowArrays (TypeAt $struct, $member)):$type, (AnnotationAt $struct, $member):$tags,
       (If (IsIrStruct $type),
           (If (Exists (StructAnnotationOf $type)), (AnnotatedSize (StructAnnotationOf $type)),
               (MatrixBytes (MemberMatrixTag $tags))),
           (Product (ComponentBytes (MemberComponentTag $tags)), (Max (OperandCount $type), 1))))>;
def CBufferMemberBytes : Define<Int, (ins Type:$struct, Int:$member),
  (Let (CBufferElementBytes $struct, $member):$bytes,
       (Sum (Product (Sum (FlatCount (TypeAt $struct, $member)), -1), (RoundUp $bytes, 16)), $bytes))>;
def CBufferMemberEnd : Define<Int, (ins Type:$struct, Int:$member),
  (Sum (CBufferOffset $struct, $member), (CBufferMemberBytes $struct, $member)), "the member's end">;
def IsWithinStruct : Define<Bool, (ins Type:$struct, Int:$member),
  (AtMost (CBufferMemberEnd $struct, $member), (AnnotatedSize (StructAnnotationOf $struct)))>;

// A run of bytes, as one number: its start times 2^32, plus its size.
def RunStart : Define<Int, (ins Int:$run), (ShiftRight $run, 32)>;
def RunEnd : Define<Int, (ins Int:$run), (Sum (ShiftRight $run, 32), (BitAnd $run, 0xFFFFFFFF))>;
// The runs that overlap an earlier one. A run from -1 counts only within an outer struct.
def LateRuns : Define<ListOf<Int>, (ins ListOf<Int>:$runs),
  (Overlapping (Filter (Each $runs):$each, (AtLeast $each, 0)):$run, (RunStart $run), (RunEnd $run))>;
// The runs that a struct's members take, without the gaps in inner structs. An
// inner struct whose own runs overlap gives none, so their number stays small.
def CBufferRuns : Cached<ListOf<Int>, (ins Type:$struct)> {
  let body = (FlatMap (Filter (SizedMembers $struct):$placed,
                              (All (AtMost (AnnotatedSize (StructAnnotationOf $struct)), MaxCBufferBytes),
                                   (IsWithinStruct $struct, $placed),
                                   (Above (CBufferElementBytes $struct, $placed), 0))):$member,
    (Let (CBufferOffset $struct, $member):$offset, (BelowArrays (TypeAt $struct, $member)):$inner,
         (RoundUp (CBufferElementBytes $struct, $member), 16):$stride,
         (If (Not (Exists (StructAnnotationOf $inner))),
             (Items (Sum (Product $offset, 0x100000000), (CBufferMemberBytes $struct, $member))),
             (FlatMap (Range 0, (If (IsEmpty (LateRuns (CBufferRuns $inner))),
                                    (FlatCount (TypeAt $struct, $member)), 0)):$i,
                      (Map (CBufferRuns $inner):$run, (Sum $run, (Product (Sum $offset, (Product $i, $stride)), 0x100000000)))))));
}

// The annotated structs that constant buffers hold.
def CBufferStructs : Define<ListOf<Type>, (ins),
  (Closure (Map (ResourcesOfClass DX_ResourceClass_CBuffer):$record, (BelowArrays (ResourceTypeOf $record))):$outer,
           (Map (PlacedMembers $outer):$member, (BelowArrays (TypeAt $outer, $member))))>;

def : WholeForEach<"CBuffer", (ins (Exists (Metadata "dx.typeAnnotations")), (CBufferStructs):$struct,
                                   (StructAnnotationOf $struct):$self, (Exists $self))> {
  let gates = [
    DxvRule<"array-placed", "Sm.CBufferArrayOffsetAlignment",
            (Every (SizedMembers $struct):$member,
                   (Showing (Implies (IsIrArray (TypeAt $struct, $member)),
                                     (Exists (MemberOffsetTag (AnnotationAt $struct, $member)))),
                            "the struct", $struct, "the member", $member)),
            "the annotation of an array in a constant buffer must give its offset">,
    DxvRule<"array-offset", "Sm.CBufferArrayOffsetAlignment",
            (Every (PlacedMembers $struct):$member,
                   (Showing (Implies (IsIrArray (TypeAt $struct, $member)), (IsMultipleOf (CBufferOffset $struct, $member), 16)),
                            "the struct", $struct, "the member", $member, "its offset", (CBufferOffset $struct, $member))),
            "an array in a constant buffer must start at a multiple of 16 bytes">,
  ];
  let rules = [
    StrictRule<"member-end",
               (Every (PlacedMembers $struct):$member,
                      (All (AtLeast (CBufferOffset $struct, $member), 0),
                           (AtMost (CBufferMemberEnd $struct, $member), 0xFFFFFFFF))),
               "a member must end below 2^32 bytes">,
    // DXC's validator adds in 32 bits.
    DxvRule<"member-bounds", "Sm.CBufferElementOverflow",
            (Every (PlacedMembers $struct):$member,
                   (Showing (AtMost (BitAnd (CBufferMemberEnd $struct, $member), 0xFFFFFFFF), (AnnotatedSize $self)),
                            "the struct", $struct, "the member", $member,
                            "its offset", (CBufferOffset $struct, $member), "the struct's size", (AnnotatedSize $self))),
            "a member must end within the size of its struct">,
    DxvRule<"member-overlap", "Sm.CBufferOffsetOverlap",
            (Every (LateRuns (CBufferRuns $struct)):$late,
                   (Showing (Any), "the struct", $struct, "the offset", (RunStart $late))),
            "the members of a constant buffer must not overlap">,
  ];
}
