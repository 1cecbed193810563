// Checks on scopes, for any signature that binds a memory scope as Int32:$scope,
// or an execution scope as Int32:$execution.

def ScopeOf : Define<Scope, (ins Value:$scope), (Scope (IntValue $scope)),
  "the value of {0}">;

defvar WithWorkgroups =
  OnlyIn<[ExecutionModel_GLCompute, ExecutionModel_TessellationControl,
          ExecutionModel_TaskNV, ExecutionModel_MeshNV, ExecutionModel_TaskEXT,
          ExecutionModel_MeshEXT]>.holds;

// Whether a scope or memory semantics are left open in a way that a capability may allow.
// In a shader, none allows a value that is no constant at all.
def IsLeftOpen : Define<Bool, (ins Value:$value, Value:$user),
  (All (Not (IsKnownInt $value)), (Any (IsConstant $value), (IsKernelCode $user)))>;

defvar MemoryScopeRules = [
  Rule<"scope-value",
       (Implies (IsKnownInt $scope),
                (Is (ScopeOf $scope), Scope_CrossDevice, Scope_Device,
                    Scope_Workgroup, Scope_Subgroup, Scope_Invocation,
                    Scope_QueueFamily, Scope_ShaderCallKHR)),
       "the scope must be one of the Scope enumerants">,
  Rule<"scope-constant", (Any (IsConstant $scope), (IsKernelCode $self)),
       "in a shader, the scope must come from a constant instruction">,
  VulkanRule<"scope-cross-device", (IsNot (ScopeOf $scope), Scope_CrossDevice),
             "a memory scope cannot be CrossDevice",
             "StandaloneSpirv-None-04638">,
  VulkanRule<"scope-workgroup",
             (Implies (Is (ScopeOf $scope), Scope_Workgroup),
                      WithWorkgroups),
             "only compute, task, mesh and tessellation control shaders have a Workgroup scope",
             "StandaloneSpirv-None-07321">,
  VulkanRule<"scope-shader-call",
             (Implies (Is (ScopeOf $scope), Scope_ShaderCallKHR),
                      OnlyIn<[ExecutionModel_RayGenerationKHR,
                              ExecutionModel_IntersectionKHR,
                              ExecutionModel_AnyHitKHR,
                              ExecutionModel_ClosestHitKHR,
                              ExecutionModel_MissKHR,
                              ExecutionModel_CallableKHR]>.holds),
             "only ray tracing shaders have a ShaderCallKHR scope",
             "StandaloneSpirv-None-04640">,
];

defvar MemoryScopeNeeds = [
  Needs<"scope-specialized", [Capability_CooperativeMatrixNV],
        (All (Declares Capability_Shader), (IsLeftOpen $scope, $self)),
        "in a shader, a scope that is not an OpConstant">,
  Needs<"scope-device", [Capability_VulkanMemoryModelDeviceScope],
        (All (Declares Capability_VulkanMemoryModel),
             (Is (ScopeOf $scope), Scope_Device)),
        "a Device scope in the Vulkan memory model">,
  CitedNeeds<"scope-subgroup",
             [Capability_SubgroupBallotKHR, Capability_SubgroupVoteKHR],
             (All (InVulkan), (Not (TargetAtLeast 1, 1)),
                  (Is (ScopeOf $scope), Scope_Subgroup)),
             "a Subgroup scope in Vulkan 1.0",
             "VUID-StandaloneSpirv-SubgroupVoteKHR-07951">,
];

defvar ExecutionScopeRules = [
  Rule<"execution-value",
       (Implies (IsKnownInt $execution), (AtMost (IntValue $execution), 6)),
       "Execution must be one of the Scope enumerants">,
  Rule<"execution-constant", (Any (IsConstant $execution), (IsKernelCode $self)),
       "in a shader, Execution must come from a constant instruction">,
];

defvar ExecutionScopeNeeds = [
  Needs<"execution-specialized", [Capability_CooperativeMatrixNV],
        (All (Declares Capability_Shader), (IsLeftOpen $execution, $self)),
        "in a shader, an Execution that is not an OpConstant">,
];

// For instructions that are there without the Vulkan memory model too.
defvar PlainScopeRules = MemoryScopeRules # [
  VulkanRule<"scope-tessellation",
             (Implies (All (Is (ScopeOf $scope), Scope_Workgroup),
                           (Is (MemoryModelOf (ModuleModel)), MemoryModel_GLSL450)),
                      (Every (EntryPoints $self):$entry,
                             (IsNot (ModelOf $entry), ExecutionModel_TessellationControl))),
             "tessellation control has no Workgroup scope in the GLSL450 memory model",
             "StandaloneSpirv-ExecutionModel-07320">,
];
defvar PlainScopeNeeds = MemoryScopeNeeds # [
  Needs<"scope-queue-family", [Capability_VulkanMemoryModel],
        (Is (ScopeOf $scope), Scope_QueueFamily), "a QueueFamily scope">,
];
