// Barriers.

class Barrier<dag signature, list<Rule> more = [], list<Needs> moreNeeds = []>
    : Spec<signature> {
  let rules = OrderingRules # [
    Rule<"volatile", (Not (IsVolatile (SemanticsOf $semantics))),
         "only an atomic can be Volatile">,
  ] # more;
  let needs = OrderingNeeds # moreNeeds;
}

class ControlBarrier<Inst op, list<Rule> more, list<Needs> moreNeeds = []>
    : Barrier<(op Int32:$execution, Int32:$scope, Int32:$semantics),
              ExecutionScopeRules # [
  VulkanRule<"execution-scope",
             (Implies (IsKnownInt $execution),
                      (Is (ScopeOf $execution), Scope_Workgroup, Scope_Subgroup)),
             "Execution must be Workgroup or Subgroup", "StandaloneSpirv-None-04636">,
] # more, ExecutionScopeNeeds # moreNeeds>;

def : ControlBarrier<OpControlBarrier, [
  VulkanRule<"execution-workgroup",
             (Implies (Is (ScopeOf $execution), Scope_Workgroup), WithWorkgroups),
             "only compute, task, mesh and tessellation control shaders wait for a Workgroup",
             "StandaloneSpirv-None-04637">,
], [
  NeedsVersion<"any-stage", "1.3",
               (Not OnlyIn<[ExecutionModel_TessellationControl, ExecutionModel_GLCompute,
                            ExecutionModel_Kernel, ExecutionModel_TaskNV,
                            ExecutionModel_MeshNV]>.holds),
               "a control barrier in this execution model">,
]>;

class SplitBarrier<Inst op, Fn wrong, string text> : ControlBarrier<op, [
  Rule<"execution-model",
       OnlyIn<[ExecutionModel_GLCompute, ExecutionModel_Kernel]>.holds,
       "a split barrier is for GLCompute and Kernel alone">,
  Rule<"direction", (Implies (InVulkanModel), (Not (wrong (SemanticsOf $semantics)))),
       "in Vulkan's memory model, " # text>,
]>;
def : SplitBarrier<OpControlBarrierArriveEXT, Acquires, "arriving cannot acquire">;
def : SplitBarrier<OpControlBarrierWaitEXT, Releases, "waiting cannot release">;

def : Barrier<(OpMemoryBarrier Int32:$scope, Int32:$semantics), [
  Rule<"order",
       (Implies (All (InVulkanModel), (IsKnownInt $semantics)),
                (AtLeast (OrderCount (SemanticsOf $semantics)), 1)),
       "in Vulkan's memory model, a memory barrier must have a memory order",
       "VUID-StandaloneSpirv-MemorySemantics-10869">,
]>;

def NamedBarrier : Slot<"a named barrier", (Is (OpcodeOf $type), OpTypeNamedBarrier)>;
def : Spec<(OpNamedBarrierInitialize Int32:$count), NamedBarrier>;
def : Barrier<(OpMemoryNamedBarrier NamedBarrier:$barrier, Int32:$scope, Int32:$semantics)>;
