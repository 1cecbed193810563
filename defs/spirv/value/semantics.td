// Checks on memory semantics, for any signature that binds them as
// Int32:$semantics beside a memory $scope.

// Empty unless the module fixes the value.
def SemanticsOf : Define<MemorySemantics, (ins Value:$value),
  (MemorySemantics (If (IsKnownInt $value), (IntValue $value), 0)),
  "the value of {0}">;

class HasBits<list<Case> wanted>
    : Define<Bool, (ins MemorySemantics:$mask), !con((Has $mask), !dag(Has, wanted, ?))>;
def Acquires : HasBits<[MemorySemantics_Acquire, MemorySemantics_AcquireRelease]>;
def Releases : HasBits<[MemorySemantics_Release, MemorySemantics_AcquireRelease]>;
def IsSequential : HasBits<[MemorySemantics_SequentiallyConsistent]>;
def IsVolatile : HasBits<[MemorySemantics_Volatile]>;
defvar VulkanStorageBits = [MemorySemantics_UniformMemory, MemorySemantics_WorkgroupMemory,
                            MemorySemantics_ImageMemory, MemorySemantics_OutputMemory];
def NamesStorage : HasBits<VulkanStorageBits>;

def OrderCount : Define<Int, (ins MemorySemantics:$mask),
  (Count (Has $mask, MemorySemantics_Acquire), (Has $mask, MemorySemantics_Release),
         (Has $mask, MemorySemantics_AcquireRelease), (IsSequential $mask)),
  "the number of memory orders in {0}">;

def InVulkanModel : Define<Bool, (ins),
  (Any (InVulkan), (Is (MemoryModelOf (ModuleModel)), MemoryModel_Vulkan))>;

defvar SemanticsVuid = "VUID-StandaloneSpirv-MemorySemantics-";

class SemanticsChecks<string name> {
  defvar value = !dag(ins, ?, [name]);
  defvar mask = !setdagop(value, SemanticsOf);
  defvar open = !con(!setdagop(value, IsLeftOpen), (IsLeftOpen $self));
  defvar vuid = SemanticsVuid;
  list<Rule> rules = [
    Rule<name # "-order", (AtMost (OrderCount mask), 1),
         "memory semantics have one memory order at most", vuid # "10865">,
    Rule<name # "-constant", (Any !setdagop(value, IsConstant), (IsKernelCode $self)),
         "in a shader, memory semantics must come from a constant instruction">,
    Rule<name # "-sequential", (Implies (InVulkanModel), (Not (IsSequential mask))),
         "Vulkan's memory model has no SequentiallyConsistent", vuid # "10866">,
    Rule<name # "-storage",
         (Implies (All (InVulkanModel), (AtLeast (OrderCount mask), 1)), (NamesStorage mask)),
         "in Vulkan's memory model, a memory order must come with UniformMemory, WorkgroupMemory, ImageMemory or OutputMemory",
         vuid # "10870">,
    Rule<name # "-relaxed",
         (Implies (All (InVulkanModel), (NamesStorage mask)), (AtLeast (OrderCount mask), 1)),
         "in Vulkan's memory model, a storage class bit must come with Acquire, Release or AcquireRelease",
         vuid # "10871">,
    Rule<name # "-availability",
         (Implies (Has mask, MemorySemantics_MakeAvailable), (Releases mask)),
         "MakeAvailable must come with Release or AcquireRelease", vuid # "10872">,
    Rule<name # "-visibility",
         (Implies (Has mask, MemorySemantics_MakeVisible), (Acquires mask)),
         "MakeVisible must come with Acquire or AcquireRelease", vuid # "10873">,
    Rule<name # "-invocation",
         (Implies (All (InVulkanModel), (Is (ScopeOf $scope), Scope_Invocation)),
                  (Is (OrderCount mask), 0)),
         "in Vulkan's memory model, an Invocation scope takes no memory order",
         "VUID-StandaloneSpirv-None-04641">,
  ];
  list<Needs> needs = [
    Needs<name # "-specialized", [Capability_CooperativeMatrixNV],
          (All (Declares Capability_Shader), open),
          "in a shader, giving memory semantics other than by OpConstant">,
    Needs<name # "-uniform", [Capability_Shader],
          (Has mask, MemorySemantics_UniformMemory), "UniformMemory">,
    Needs<name # "-vulkan", [Capability_VulkanMemoryModel],
          (Has mask, MemorySemantics_OutputMemory, MemorySemantics_MakeAvailable,
                     MemorySemantics_MakeVisible, MemorySemantics_Volatile),
          "OutputMemory, MakeAvailable, MakeVisible or Volatile">,
  ];
}

defvar OrderingRules = PlainScopeRules # SemanticsChecks<"semantics">.rules;
defvar OrderingNeeds = PlainScopeNeeds # SemanticsChecks<"semantics">.needs;
