// What declaring an extension, or importing a set, needs.

class ExtensionsSince<string version, list<string> names>
    : NeedsVersion<"version-" # !subst(".", "-", version), version,
                   !con((Is $name), !dag(Is, names, ?)), "this extension">;

def : ModuleSpec<(OpExtension $name)> {
  let needs = [
    ExtensionsSince<"1.3", ["SPV_KHR_vulkan_memory_model",
                            "SPV_QCOM_cooperative_matrix_conversion"]>,
    ExtensionsSince<"1.4", ["SPV_KHR_workgroup_memory_explicit_layout",
                            "SPV_KHR_opacity_micromap", "SPV_EXT_mesh_shader",
                            "SPV_EXT_shader_invocation_reorder",
                            "SPV_NV_shader_invocation_reorder",
                            "SPV_NV_cluster_acceleration_structure",
                            "SPV_NV_linear_swept_spheres", "SPV_QCOM_image_processing",
                            "SPV_QCOM_image_processing2"]>,
  ];
}

// A set that is named after the extension that brings it.
class OwnExtensionNeed<string set>
    : NeedsExtension<!subst("_", "-", !tolower(set)), "SPV_" # set, (Is $name, "SPV_" # set),
                     "this set"> {
  let strict = true;
}

def : ModuleSpec<(OpExtInstImport $name)> {
  let needs = [
    NeedsVersion<"non-semantic", "1.6", (StartsWith $name, "NonSemantic."),
                 "a NonSemantic set", "SPV_KHR_non_semantic_info">,
    OwnExtensionNeed<"AMD_gcn_shader">,
    OwnExtensionNeed<"AMD_shader_ballot">,
    OwnExtensionNeed<"AMD_shader_explicit_vertex_parameter">,
    OwnExtensionNeed<"AMD_shader_trinary_minmax">,
  ];
}
