// Atomic instructions.

def AtomicPointer : PointerInto<
  [StorageClass_Uniform, StorageClass_StorageBuffer, StorageClass_Workgroup,
   StorageClass_CrossWorkgroup, StorageClass_Generic, StorageClass_AtomicCounter,
   StorageClass_Image, StorageClass_Function, StorageClass_PhysicalStorageBuffer,
   StorageClass_TaskPayloadWorkgroupEXT],
  "a storage class that has atomics">;

defvar AtomicStorageRules = [
  VulkanRule<"vulkan-storage",
             (IsNot $storage, StorageClass_CrossWorkgroup, StorageClass_Generic,
                    StorageClass_AtomicCounter, StorageClass_Function),
             "Pointer cannot be into CrossWorkgroup, Generic, AtomicCounter or Function",
             "StandaloneSpirv-None-04686">,
  OpenCLRule<"opencl-storage",
             (Any (Is $storage, StorageClass_Function, StorageClass_Workgroup,
                      StorageClass_CrossWorkgroup),
                  (All (Is $storage, StorageClass_Generic), (TargetAtLeast 2, 0))),
             "Pointer must be into Function, Workgroup, CrossWorkgroup or, from 2.0, Generic">,
  Rule<"function-storage",
       (Implies (Is $storage, StorageClass_Function), (Any (InVulkan), (IsKernelCode $self))),
       "only a kernel has atomics on Function storage">,
];

// `data` is the type that is accessed, and `values` the operands that have it.
class Atomic<Inst op, Operand result, dag values = (ins), list<Rule> more = [],
             list<Needs> moreNeeds = [], dag data = (TypeOf $result)>
    : Spec<!con((op AtomicPointer:$pointer, Int32:$scope, Int32:$semantics),
                !setdagop(values, op)), result> {
  let traits = [UsesAtomically];
  let derived = (ins data:$data, (StorageOf (TypeOf $pointer)):$storage);
  let rules = AtomicStorageRules # OrderingRules # more;
  let needs = OrderingNeeds # moreNeeds;
}

defvar PointeeRule = Rule<"pointee", (PointsTo $pointer, $data),
                          "Pointer must point to the type that is accessed">;
defvar ValueRule = Rule<"value-type", (Is (TypeOf $value), $data),
                        "Value must have the type of the result">;
defvar Int64Need = Needs<"int64", [Capability_Int64Atomics],
                         (All (IsInt $data), (Is (Width $data), 64)),
                         "an atomic on 64-bit integers">;
defvar HalfVectorNeed = Needs<"half-vector", [Capability_AtomicFloat16VectorNV],
                              (IsVector $data), "an atomic on a vector">;
defvar NoAcquireRule = Rule<"acquire", (Not (Acquires (SemanticsOf $semantics))),
                            "a store cannot acquire", SemanticsVuid # "10867">;

def AtomicData : Slot<"an integer or IEEE 754 float scalar",
                      (Any (IsInt $type), (IsReal $type))>;
def AtomicReals : Slot<"an IEEE 754 float scalar, or 2 or 4 halves",
                       (All (Reals $type), (Any (IsFloat $type), (IsHalfVector $type)))>;
def Exchangeable : Slot<"an integer or IEEE 754 float scalar, or 2 or 4 halves",
                        (Any (IsInt $type), (AtomicReals $type))>;

defvar UnequalChecks = SemanticsChecks<"unequal">;
defvar UnequalVuid = "VUID-StandaloneSpirv-UnequalMemorySemantics-";

// In Vulkan's memory model, Equal has each of these bits that Unequal has.
class SharedBitsRule<string id, list<Case> bitsToShare, string what, string vuid>
    : Rule<id, (Implies (InVulkanModel),
                        !dag(All, !foreach(one, bitsToShare,
                                           (Implies (Has (SemanticsOf $unequal), one),
                                                    (Has (SemanticsOf $semantics), one))), ?)),
           "in Vulkan's memory model, Equal must have " # what, UnequalVuid # vuid>;

let resultType = (Pointee (TypeOf $pointer)) in {
  def : Atomic<OpAtomicLoad, AtomicData, (ins), [
    PointeeRule,
    Rule<"release", (Not (Releases (SemanticsOf $semantics))), "a load cannot release",
         SemanticsVuid # "10868">,
  ], [Int64Need]>;

  def : Atomic<OpAtomicExchange, Exchangeable, (ins $value), [PointeeRule, ValueRule],
               [Int64Need, HalfVectorNeed]>;

  foreach op = [OpAtomicIIncrement, OpAtomicIDecrement] in
    def : Atomic<op, Integer, (ins), [PointeeRule], [Int64Need]>;

  foreach op = [OpAtomicIAdd, OpAtomicISub, OpAtomicSMin, OpAtomicUMin, OpAtomicSMax,
                OpAtomicUMax, OpAtomicAnd, OpAtomicOr, OpAtomicXor] in
    def : Atomic<op, Integer, (ins $value), [PointeeRule, ValueRule], [Int64Need]>;

  foreach op = [OpAtomicCompareExchange, OpAtomicCompareExchangeWeak] in
    def : Atomic<op, Integer, (ins Int32:$unequal, $value, $comparator), [
      PointeeRule,
      ValueRule,
      Rule<"comparator-type", (Is (TypeOf $comparator), $data),
           "Comparator must have the type of the result">,
      Rule<"unequal-release", (Not (Releases (SemanticsOf $unequal))),
           "Unequal cannot release", UnequalVuid # "10875">,
      Rule<"unequal-stronger",
           (Implies (IsKnownInt $unequal),
             (All (Implies (IsSequential (SemanticsOf $unequal)),
                           (IsSequential (SemanticsOf $semantics))),
                  (Implies (Has (SemanticsOf $unequal), MemorySemantics_Acquire),
                           (AtLeast (OrderCount (SemanticsOf $semantics)), 1)))),
           "Unequal cannot have a stronger memory order than Equal", UnequalVuid # "10876">,
      SharedBitsRule<"unequal-bits", VulkanStorageBits,
                     "each storage class bit that Unequal has", "10877">,
      SharedBitsRule<"unequal-make-visible", [MemorySemantics_MakeVisible],
                     "MakeVisible if Unequal has it", "10878">,
      Rule<"unequal-volatile",
           (Implies (All (InVulkanModel), (IsKnownInt $unequal)),
                    (Is (IsVolatile (SemanticsOf $unequal)),
                        (IsVolatile (SemanticsOf $semantics)))),
           "in Vulkan's memory model, Equal and Unequal must agree on Volatile",
           UnequalVuid # "10879">,
    ] # UnequalChecks.rules, [Int64Need] # UnequalChecks.needs>;
}

class FloatAtomic<Inst op, string name>
    : Atomic<op, AtomicReals, (ins $value), [PointeeRule, ValueRule],
             [HalfVectorNeed] # !foreach(width, [16, 32, 64],
               Needs<"float" # width,
                     [!cast<Case>("Capability_AtomicFloat" # width # name # "EXT")],
                     (All (Declares Capability_Shader), (IsFloat $data),
                          (Is (Width $data), width)),
                     "this atomic on " # width # "-bit floats">)> {
  let resultType = (Pointee (TypeOf $pointer));
}
def : FloatAtomic<OpAtomicFAddEXT, "Add">;
def : FloatAtomic<OpAtomicFMinEXT, "MinMax">;
def : FloatAtomic<OpAtomicFMaxEXT, "MinMax">;

def : Atomic<OpAtomicStore, NoResult, (ins Number:$value), [
  PointeeRule,
  NoAcquireRule,
  Rule<"microscaling", (Not (IsMicroscaling $data)), "Value cannot be of a microscaling type">,
], [Int64Need], (TypeOf $value)>;

defvar FlagRule = Rule<"flag", (Int32 $data), "Pointer must point to a 32-bit integer">;
def : Atomic<OpAtomicFlagTestAndSet, Boolean, (ins), [FlagRule], [],
             (Pointee (TypeOf $pointer))>;
def : Atomic<OpAtomicFlagClear, NoResult, (ins), [FlagRule, NoAcquireRule], [],
             (Pointee (TypeOf $pointer))>;
