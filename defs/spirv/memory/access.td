// Loads, stores and copies. The plain checks of copies are in value/memory.td.

//===- Loads --------------------------------------------------------------===//

def : Spec<(OpLoad Pointer:$pointer, $access)> {
  let resultType = (Pointee (TypeOf $pointer));
  let gates = [
    Rule<"pointee", (PointsTo $pointer, (TypeOf $result)),
         "Result Type must be the type that Pointer points to">,
  ];
  let rules = [SameBlockRule];
}

def : ModuleSpec<(OpLoad $pointer, (MemoryOperands (Value), $pointer, (TypeOf $result)):$access)> {
  let derived = (ins (TypeOf $result):$type, (MovesWhenNarrow $type):$isPlain);
  let rules = LogicalPointerRules # [
    Rule<"runtime-array", (Any $isPlain, (Not (IncludesRuntimeArray $type)), (BeforeHlslLegalization)),
         "a runtime array cannot be loaded, nor can a struct that has one">,
    Rule<"mesh-output",
         (Implies (Is (StorageOfValue $pointer), StorageClass_Output),
                  (Every (EntryPoints $self):$entry, (IsNot (ModelOf $entry), ExecutionModel_MeshEXT))),
         "a MeshEXT shader cannot read its outputs", "VUID-StandaloneSpirv-MeshEXT-07107">,
  ];
  let needs = LogicalPointerNeeds #
              NarrowMoveNeeds<(Not $isPlain), (Type $type), "loading a whole composite of">.needs;
}

//===- Stores -------------------------------------------------------------===//

// The number in a member's Offset; -1 if it has none.
def StatedOffset : Define<Int, (ins Type:$struct, Int:$member),
  (ParameterOr (MemberDecorationOn $struct, $member, Decoration_Offset), -1),
  "the Offset of member {1}">;

// Whether two structs have like members at offsets that do not differ. spirv-val
// compares the types of all but the last, which is what an `unseen` of 1 does.
def AreLaidOutAlike : Cached<Bool, (ins Type:$a, Type:$b, Int:$unseen)> {
  let body = (All (IsStruct $a), (IsStruct $b), (Is (OperandCount $a), (OperandCount $b)),
    (Every (MemberIndexes $a):$i,
           (All (Any (Is (MemberType $a, $i), (MemberType $b, $i)),
                     (AtLeast (Sum $i, $unseen), (OperandCount $a)),
                     (AreLaidOutAlike (MemberType $a, $i), (MemberType $b, $i), $unseen)),
                (Any (Is -1, (StatedOffset $a, $i), (StatedOffset $b, $i)),
                     (Is (StatedOffset $a, $i), (StatedOffset $b, $i))))));
}

// Whether a type is or names an image, a sampler or an acceleration structure.
def HoldsHandle : TypeSearch<
  (Is (OpcodeOf $type), OpTypeImage, OpTypeSampler, OpTypeSampledImage, OpTypeAccelerationStructureKHR),
  TypesNamedBy>;

// Whether a Storage Class cannot be written.
def IsReadOnlyStorage : Define<Bool, (ins StorageClass:$storage),
  (Is $storage, StorageClass_UniformConstant, StorageClass_Input, StorageClass_PushConstant,
                StorageClass_ShaderRecordBufferKHR)>;

// Whether a pointer leads into a uniform buffer.
def PointsIntoUniformBlock : Define<Bool, (ins Value:$pointer),
  (All (Is (StorageOfValue $pointer), StorageClass_Uniform),
       (Is (OpcodeOf (BehindChains $pointer)), OpVariable),
       (HasDecoration (WithoutArray (DataTypeOf (BehindChains $pointer))), Decoration_Block))>;

def : Spec<(OpStore Pointer:$pointer, $object, $access)> {
  let derived = (ins (TypeOf $object):$type);
  let gates = [
    VulkanRule<"uniform-block",
               (Showing (Not (PointsIntoUniformBlock $pointer)), "the variable", (BehindChains $pointer)),
               "a Uniform variable whose struct has Block cannot be written",
               "StandaloneSpirv-Uniform-06925">,
    Rule<"pointee",
         (Any (PointsTo $pointer, $type),
              (All (IsStruct $type), (IsStruct (Pointee (TypeOf $pointer))), (RelaxStructStore))),
         "Object must have the type that Pointer points to">,
    VulkanRule<"image",
               (Showing (Any (IsNumber $type), (IsVector $type), (Not (HoldsHandle $type)),
                             (BeforeHlslLegalization)), "the type of Object", $type),
               "images, samplers and acceleration structures cannot be stored",
               "StandaloneSpirv-OpTypeImage-06924">,
  ];
}

def : ModuleSpec<(OpStore $pointer, $object, (MemoryOperands $pointer, (Value), (TypeOf $object)):$access)> {
  let derived = (ins (TypeOf $object):$type, (Pointee (TypeOf $pointer)):$pointee,
                     (StorageOfValue $pointer):$storage, (PointsTo $pointer, $type):$matches);
  let gates = [
    Rule<"object", (All (Exists $type), (Not (IsVoid $type))), "Object must be a value whose type is not void">,
    Rule<"layout", (Showing (Any $matches, (AreLaidOutAlike $pointee, $type, 1)),
                            "the type of Object", $type, "the type behind Pointer", $pointee),
         "a struct stored as another must have members of the same types at the same offsets">,
    StrictRule<"last-member", (Showing (Any $matches, (AreLaidOutAlike $pointee, $type, 0)),
                                       "the type of Object", $type, "the type behind Pointer", $pointee),
               "a struct stored as another must match it in its last member too">,
    Rule<"read-only", (Not (IsReadOnlyStorage $storage)),
         "UniformConstant, Input, PushConstant and ShaderRecordBufferKHR memory cannot be written">,
  ];
  let rules = LogicalPointerRules # [
    Rule<"hit-attribute",
         (Implies (Is $storage, StorageClass_HitAttributeKHR),
                  (Every (EntryPoints $self):$entry,
                         (IsNot (ModelOf $entry), ExecutionModel_AnyHitKHR, ExecutionModel_ClosestHitKHR))),
         "an any-hit or closest-hit shader cannot write HitAttributeKHR memory",
         "VUID-StandaloneSpirv-HitAttributeKHR-04703">,
  ];
  let needs = LogicalPointerNeeds #
              NarrowMoveNeeds<(Not (MovesWhenNarrow $type)), (Type $type),
                              "storing a whole composite of", true>.needs;
}

//===- Copies -------------------------------------------------------------===//

// spirv-val holds each mask to the rules of both pointers.
class CopyModuleSpec<dag operands, list<Rule> more, list<Needs> moreNeeds = []>
    : ModuleSpec<!con(operands, !setdagop(
        (ins (MemoryOperands $target, $source, (Type)):$access,
             (MemoryOperands (If (Present $second), $target, (Value)),
                             (If (Present $second), $source, (Value)), (Type)):$second),
        !getdagop(operands)))> {
  let rules = more # [
    Rule<"target-mask", (Implies (Present $second), (Not (Has $access, MemoryAccess_MakePointerVisible))),
         "of two masks the first is for Target, and so cannot have MakePointerVisible">,
    Rule<"source-mask", (Not (Has $second, MemoryAccess_MakePointerAvailable)),
         "of two masks the second is for Source, and so cannot have MakePointerAvailable">,
    StrictRule<"read-only", (Not (Any (IsReadOnlyStorage (StorageOfValue $target)),
                                      (All (InVulkan), (PointsIntoUniformBlock $target)))),
               "Target must point to memory that can be written">,
  ];
  let needs = moreNeeds # NarrowMoveNeeds<(All), (Pointee (InnermostPointer (TypeOf $target))),
                                          "copying memory that holds">.needs;
}

def : CopyModuleSpec<(OpCopyMemory $target, $source), [
  Rule<"void", (Not (Any (IsVoid (Pointee (TypeOf $target))), (IsVoid (Pointee (TypeOf $source))))),
       "Target and Source cannot point to void">,
]>;

def : CopyModuleSpec<(OpCopyMemorySized $target, $source, $size), [
  Rule<"size-positive", (Showing (All (IsNot (IntValue $size), 0), (Not (IsNegativeConstant $size))),
                                 "Size", $size),
       "a constant Size must be above zero">,
], NarrowCopyNeeds> {
  let derived = (ins (If (All (IsShader), (Int32 (TypeOf $size))), (Max (IntValue $size), 0), 0):$bytes);
}

//===- Questions about pointers -------------------------------------------===//

def ArrayLengthResult : Slot<"an unsigned integer of 32 or 64 bits",
                             (All (IsUnsigned $type), (Is (Width $type), 32, 64))>;

class ArrayLengthSpec<dag signature, dag struct> : ModuleSpec<signature, ArrayLengthResult> {
  let derived = (ins struct:$struct, (Difference (OperandCount $struct), 1):$last);
  let gates = [
    Rule<"struct", (IsStruct $struct), "the pointer must point to a struct">,
    Rule<"runtime-array", (Showing (Is (OpcodeOf (MemberType $struct, $last)), OpTypeRuntimeArray),
                                   "the struct", $struct),
         "the struct's last member must be a runtime array">,
    Rule<"member", (Is $member, (Called "the index of the last member", $last)),
         "Array member must be the index of the struct's last member">,
    VulkanRule<"uniform-block",
               (Not (All (Is (StorageOfValue $pointer), StorageClass_Uniform),
                         (HasDecoration $struct, Decoration_Block))),
               "a runtime array in a uniform buffer has no length to ask for",
               "StandaloneSpirv-OpArrayLength-11805">,
  ];
}
def : ArrayLengthSpec<(OpArrayLength TypedPointer:$pointer, $member), (Pointee (TypeOf $pointer))>;
def : ArrayLengthSpec<(OpUntypedArrayLengthKHR $structure, UntypedPointer:$pointer, $member),
                      (Type $structure)>;

class PointerComparison<Inst op, Slot result, dag alike, string alikeText>
    : ModuleSpec<(op Pointer:$left, Pointer:$right), result> {
  let derived = (ins (StorageOfValue $left):$storage,
                     (Any (HasOnlyLogicalPointers), (LimitsLogicalPointers)):$limited);
  let gates = [
    Rule<"types", (Any (Is (TypeOf $left), (TypeOf $right)), alike), alikeText>,
    Rule<"address", (IsNot $storage, StorageClass_PhysicalStorageBuffer),
         "PhysicalStorageBuffer pointers cannot be compared; convert them to integers">,
    Rule<"storage", (Implies $limited, (Is $storage, StorageClass_StorageBuffer, StorageClass_Workgroup)),
         "logical pointers can be compared only if they point into StorageBuffer or Workgroup">,
  ];
  let needs = [
    Needs<"logical", [Capability_VariablePointersStorageBuffer],
          (All (HasLogicalPointers),
               (If $limited, (Is $storage, StorageClass_StorageBuffer),
                   (IsNot $storage, StorageClass_PhysicalStorageBuffer))),
          "comparing logical pointers">,
    Needs<"workgroup", [Capability_VariablePointers], (All $limited, (Is $storage, StorageClass_Workgroup)),
          "comparing logical Workgroup pointers">,
  ];
}
foreach op = [OpPtrEqual, OpPtrNotEqual] in
  def : PointerComparison<op, Boolean,
    (All (Any (IsUntypedPointer (TypeOf $left)), (IsUntypedPointer (TypeOf $right))),
         (Is $storage, (StorageOfValue $right))),
    "the operands must have one type, or if either is untyped, one Storage Class">;
def : PointerComparison<OpPtrDiff, Integer, (Any), "the operands must have one type">;

// spirv-val checks none of these.
let strict = true in {
  def : ModuleSpec<(OpGenericPtrMemSemantics GenericPointer:$pointer), Int32>;
  def : ModuleSpec<(OpSizeOf Pointer:$pointer), Int32>;
}
