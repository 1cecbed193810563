// SPV_KHR_shader_clock.

def : Spec<(OpReadClockKHR Int32:$scope), Unsigned64Bits> {
  let gates = [
    Rule<"scope-value", (Implies (IsKnownInt $scope), (IsCase (ScopeOf $scope))),
         "Scope must be one of the Scope enumerants">,
  ];
  let rules = [
    VulkanRule<"scope-vulkan",
               (Implies (IsKnownInt $scope), (Is (ScopeOf $scope), Scope_Subgroup, Scope_Device)),
               "Scope must be Subgroup or Device", "StandaloneSpirv-OpReadClockKHR-04652">,
    OpenCLRule<"scope-opencl",
               (Implies (IsKnownInt $scope),
                        (Is (ScopeOf $scope), Scope_Subgroup, Scope_Workgroup, Scope_Device)),
               "Scope must be Subgroup, Workgroup or Device">,
  ];
  let needs = [
    Needs<"scope-specialized", [Capability_CooperativeMatrixNV],
          (All (Declares Capability_Shader), (IsConstant $scope), (Not (IsKnownInt $scope))),
          "in a shader, a Scope that is not an OpConstant">,
  ];
}
def : ModuleSpec<(OpReadClockKHR $scope)> {
  let rules = [
    Rule<"scope-constant", (Implies (IsShader), (IsConstant $scope)),
         "in a shader, Scope must come from a constant instruction">,
  ];
}
