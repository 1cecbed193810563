// Barriers.

class Barrier<dag signature, list<Rule> more = [], list<Needs> moreNeeds = []>
    : Spec<signature> {
  let rules = OrderingRules # [
    Rule<"volatile", (Not (IsVolatile (SemanticsOf $semantics))),
         "only an atomic can be Volatile", SemanticsVuid # "13551">,
  ] # more;
  let needs = OrderingNeeds # moreNeeds;
}

class ControlBarrier<Inst op, string vuid, list<Rule> more, list<Needs> moreNeeds = []>
    : Barrier<(op Int32:$execution, Int32:$scope, Int32:$semantics),
              ExecutionScopeRules # [
  VulkanRule<"execution-scope",
             (Implies (IsKnownInt $execution),
                      (Is (ScopeOf $execution), Scope_Workgroup, Scope_Subgroup)),
             "Execution must be Workgroup or Subgroup", vuid>,
] # more, ExecutionScopeNeeds # moreNeeds>;

// Vulkan forbids waiting for a Workgroup twice: in these stages, and in all that have none.
def WaitsOnlyForSubgroup : Define<Bool, (ins Value:$entry),
  (Is (ModelOf $entry), ExecutionModel_Vertex, ExecutionModel_TessellationEvaluation,
      ExecutionModel_Geometry, ExecutionModel_Fragment, ExecutionModel_RayGenerationKHR,
      ExecutionModel_IntersectionKHR, ExecutionModel_AnyHitKHR,
      ExecutionModel_ClosestHitKHR, ExecutionModel_MissKHR)>;
defvar OutsideSubgroupStages =
  (Every (EntryPoints $self):$entry, (Not (WaitsOnlyForSubgroup $entry)));
defvar WorkgroupWaitText =
  "only compute, task, mesh and tessellation control shaders wait for a Workgroup";

def : ControlBarrier<OpControlBarrier, "StandaloneSpirv-None-04636", [
  VulkanRule<"execution-workgroup",
             (Implies (Is (ScopeOf $execution), Scope_Workgroup), OutsideSubgroupStages),
             WorkgroupWaitText, "StandaloneSpirv-OpControlBarrier-04682">,
  VulkanRule<"execution-stage",
             (Implies (All (Is (ScopeOf $execution), Scope_Workgroup), OutsideSubgroupStages),
                      WithWorkgroups),
             WorkgroupWaitText, "StandaloneSpirv-None-04637">,
], [
  NeedsVersion<"any-stage", "1.3",
               (Not OnlyIn<[ExecutionModel_TessellationControl, ExecutionModel_GLCompute,
                            ExecutionModel_Kernel, ExecutionModel_TaskNV,
                            ExecutionModel_MeshNV]>.holds),
               "a control barrier in this execution model">,
]>;

class SplitBarrier<Inst op, Fn wrong, string text, string vuid>
    : ControlBarrier<op, "StandaloneSpirv-OpControlBarrierArriveEXT-13553", [
  Rule<"execution-model",
       OnlyIn<[ExecutionModel_GLCompute, ExecutionModel_Kernel]>.holds,
       "a split barrier is for GLCompute and Kernel alone",
       "VUID-StandaloneSpirv-SplitBarrierEXT-13552">,
  Rule<"direction", (Implies (InVulkanModel), (Not (wrong (SemanticsOf $semantics)))),
       "in Vulkan's memory model, " # text, SemanticsVuid # vuid>,
]>;
def : SplitBarrier<OpControlBarrierArriveEXT, Acquires, "arriving cannot acquire", "13556">;
def : SplitBarrier<OpControlBarrierWaitEXT, Releases, "waiting cannot release", "13557">;

def : Barrier<(OpMemoryBarrier Int32:$scope, Int32:$semantics), [
  Rule<"order",
       (Implies (All (InVulkanModel), (IsKnownInt $semantics)),
                (AtLeast (OrderCount (SemanticsOf $semantics)), 1)),
       "in Vulkan's memory model, a memory barrier must have a memory order",
       SemanticsVuid # "10869">,
]>;

def NamedBarrier : Slot<"a named barrier", (Is (OpcodeOf $type), OpTypeNamedBarrier)>;
def : Spec<(OpNamedBarrierInitialize Int32:$count), NamedBarrier>;
def : Barrier<(OpMemoryNamedBarrier NamedBarrier:$barrier, Int32:$scope, Int32:$semantics)>;
