// Access chains.

// What every access chain asks of $base and $indexes, which select from `start`.
class ChainSpec<dag signature, Slot result, dag start, list<Rule> first, list<Rule> more,
                list<Needs> chainNeeds = []> : ModuleSpec<signature, result> {
  let derived = (ins (StorageOfValue $base):$storage, start:$start,
                     (Fold (Each $indexes):$index, (Id $start):$whole, (SelectedPart $whole, $index)):$reached);
  let gates = first # [
    Rule<"storage", (Is (StorageOfValue $result), $storage),
         "the result must point into the Storage Class of Base">,
    Rule<"index-count", (AtMost (Length $indexes), (MaxAccessChainIndexes)),
         "an access chain cannot have more indexes than the limit">,
    Rule<"index-type", (Every (Each $indexes):$index, (IsInt (TypeOf $index))),
         "each index must be an integer scalar">,
    Rule<"depth", (Showing (Exists $reached), "the type that the indexes select from", $start,
                           "the count of Indexes", (Length $indexes)),
         "no index may remain once a type that is not a composite is reached">,
    Rule<"member-constant",
         (Showing (Any (IsType $reached), (IsKnownInt $reached)), "the index", $reached),
         "an index into a struct must be an OpConstant">,
    Rule<"member", (Showing (IsType $reached), "the index", (IntValue $reached),
                            "the type that the indexes select from", $start),
         "an index into a struct must be that of one of its members">,
  ];
  let rules = [
    Rule<"negative",
         (Every (Each $indexes):$index,
                (Showing (Any (Not (IsNegativeConstant $index)), (Not (LimitsLogicalPointers)),
                              (Is $storage, StorageClass_PhysicalStorageBuffer)), "the index", $index)),
         "an index through a logical pointer cannot be a negative constant">,
  ] # more;
  let needs = chainNeeds;
}

class TypedChainSpec<dag signature, list<Rule> more = [], list<Needs> chainNeeds = []>
    : ChainSpec<signature, TypedPointer, (Pointee (TypeOf $base)), [], [
  Rule<"type", (Showing (Is (Pointee (TypeOf $result)), $reached),
                        "the type behind the result", (Pointee (TypeOf $result)),
                        "the type that the indexes select", (Type $reached)),
       "the result must point to the type that the indexes select">,
] # more, chainNeeds>;

// Whether it is an array with a length that has blocks in it.
def IsSizedArrayOfBlocks : Define<Bool, (ins Type:$type), (All (IsArray $type), (IncludesAnyBlock $type))>;

class UntypedChainSpec<dag signature, list<Rule> more = []>
    : ChainSpec<signature, UntypedPointer, (Type $baseType), [
  Rule<"base-type", (All (IsType $start), (Not (IsPointer $start))),
       "Base Type must be a type, and not a pointer type">,
], [
  Rule<"block-array",
       (Let (BehindCopies $base):$origin, (DataTypeOf $origin):$held,
            (Implies (All (IsVariable $origin), (Exists $held),
                          (Any (IsSizedArrayOfBlocks $start), (IsSizedArrayOfBlocks $held))),
                     (Showing (Is $start, $held), "Base Type", $start, "the type that Base holds", $held))),
       "an array of blocks cannot be read as another type, nor another type as one">,
] # more>;

foreach op = [OpAccessChain, OpInBoundsAccessChain] in
  def : TypedChainSpec<(op TypedPointer:$base, $indexes)>;
foreach op = [OpUntypedAccessChainKHR, OpUntypedInBoundsAccessChainKHR] in
  def : UntypedChainSpec<(op $baseType, Pointer:$base, $indexes)>;

//===- Chains that first step from one element to another -----------------===//

// Whether a type has ArrayStride or ArrayStrideIdEXT.
def HasArrayStride : Define<Bool, (ins Type:$type),
  (Any (HasDecoration $type, Decoration_ArrayStride), (HasDecoration $type, Decoration_ArrayStrideIdEXT))>;

// Whether the module asks for an explicit layout of Workgroup memory. This is a
// capability that forbids something, which no Needs can say.
def LaysOutWorkgroupMemory : Cached<Bool, (ins),
  (Some (InstructionsOf OpCapability):$it,
        (Is (OperandOf $it, OpCapability, "Capability"), Capability_WorkgroupMemoryExplicitLayoutKHR,
            Capability_WorkgroupMemoryExplicitLayout8BitAccessKHR,
            Capability_WorkgroupMemoryExplicitLayout16BitAccessKHR))>;

defvar ElementRules = [
  Rule<"block-element", (Implies (IsAnyBlockStruct $start), (Is (FixedValue $element), 0, -1)),
       "a constant Element must be 0 where Base points to a block">,
  Rule<"stride",
       (Showing (Implies (All (IsShader), (Is $storage, StorageClass_Uniform, StorageClass_StorageBuffer,
                                              StorageClass_PhysicalStorageBuffer, StorageClass_PushConstant)),
                         (HasArrayStride (TypeOf $base))), "the type of Base", (TypeOf $base)),
       "in a shader, the type of a Base that points into a buffer must have ArrayStride">,
  Rule<"workgroup-stride",
       (Showing (Implies (All (Is $storage, StorageClass_Workgroup), (LaysOutWorkgroupMemory)),
                         (HasArrayStride (TypeOf $base))), "the type of Base", (TypeOf $base)),
       "where Workgroup memory has an explicit layout, the type of a Base that points into it must have ArrayStride">,
];

def : TypedChainSpec<(OpPtrAccessChain TypedPointer:$base, Integer:$element, $indexes), ElementRules # [
  VulkanRule<"vulkan-storage",
             (Is $storage, StorageClass_Workgroup, StorageClass_StorageBuffer,
                           StorageClass_PhysicalStorageBuffer),
             "Base must point into Workgroup, StorageBuffer or PhysicalStorageBuffer",
             "StandaloneSpirv-Base-07650">,
], [
  CitedNeeds<"workgroup", [Capability_VariablePointers],
             (All (InVulkan), (Is $storage, StorageClass_Workgroup)),
             "in Vulkan, a Base that points into Workgroup", "VUID-StandaloneSpirv-Base-07651">,
  CitedNeeds<"buffer", [Capability_VariablePointersStorageBuffer],
             (All (InVulkan), (Is $storage, StorageClass_StorageBuffer)),
             "in Vulkan, a Base that points into StorageBuffer", "VUID-StandaloneSpirv-Base-07652">,
]>;

def : TypedChainSpec<(OpInBoundsPtrAccessChain TypedPointer:$base, $element, $indexes), [
  StrictRule<"element", (IsInt (TypeOf $element)), "Element must be an integer scalar">,
]>;

foreach op = [OpUntypedPtrAccessChainKHR, OpUntypedInBoundsPtrAccessChainKHR] in
  def : UntypedChainSpec<(op $baseType, Pointer:$base, Integer:$element, $indexes),
                         ElementRules>;

//===- Chains that count bytes --------------------------------------------===//

def : ModuleSpec<(OpRawAccessChainNV $base, Integer:$stride, Int32:$index, Int32:$offset, $robustness),
                 TypedPointer> {
  let derived = (ins (StorageOfValue $result):$storage,
                     (Has $robustness, RawAccessChainOperands_RobustnessPerElementNV):$perElement,
                     (Has $robustness, RawAccessChainOperands_RobustnessPerComponentNV):$perComponent);
  let rules = [
    Rule<"storage", (Is $storage, StorageClass_StorageBuffer, StorageClass_PhysicalStorageBuffer,
                                  StorageClass_Uniform),
         "the result must point into StorageBuffer, PhysicalStorageBuffer or Uniform">,
    Rule<"type", (IsNot (OpcodeOf (Pointee (TypeOf $result))), OpTypeArray, OpTypeMatrix, OpTypeStruct),
         "the result cannot point to an array, a matrix or a struct">,
    Rule<"stride-constant", (Is (OpcodeOf $stride), OpConstant), "Byte stride must be an OpConstant">,
    Rule<"stride-zero", (Implies $perElement, (IsNot (IntValue $stride), 0)),
         "with RobustnessPerElementNV, Byte stride cannot be 0">,
    Rule<"robust-address",
         (Implies (Any $perElement, $perComponent), (IsNot $storage, StorageClass_PhysicalStorageBuffer)),
         "a PhysicalStorageBuffer pointer has no bounds, and so no robustness">,
    Rule<"one-robustness", (Showing (Not (All $perElement, $perComponent)), "the mask", $robustness),
         "RobustnessPerComponentNV and RobustnessPerElementNV cannot both be set">,
    StrictRule<"base", (All (IsPointer (TypeOf $base)), (Is (StorageOfValue $base), $storage)),
               "Base must be a pointer into the Storage Class of the result">,
  ];
}

//===- Row-major matrices behind addresses --------------------------------===//

// Whether an access chain selects part of a matrix that has RowMajor.
def EntersRowMajorMatrix : Define<Bool, (ins Value:$chain),
  (All (Floats (Pointee (TypeOf $chain))),
       (Not (Exists (Fold (ChainIndexes $chain):$index, (Id (ChainStart $chain)):$whole,
                          (If (MemberHasDecoration $whole, (IntValue $index), Decoration_RowMajor),
                              (Id), (SelectedPart $whole, $index))))))>;

let strict = true in
def : ForEach<"access-chain",
              (ins (InVulkan), (Is (AddressingOf (ModuleModel)), AddressingModel_PhysicalStorageBuffer64),
                   (Concat (InstructionsOf OpAccessChain), (InstructionsOf OpInBoundsAccessChain),
                           (InstructionsOf OpPtrAccessChain)):$self,
                   (IsBufferAddress $self), (EntersRowMajorMatrix $self))> {
  let rules = [
    VulkanRule<"row-major",
               (Every (Users $self):$user,
                      (Showing (Any (OnlyDescribes $user), (Is $self, (LoadedPointer $user), (StoredPointer $user))),
                               "its user", $user)),
               "an address within a RowMajor matrix may only be loaded from and stored to",
               "StandaloneSpirv-PhysicalStorageBuffer64-04709">,
  ];
}
