// What declaring a type of some size needs.

defvar Storage16 = [Capability_StorageBuffer16BitAccess,
                    Capability_StoragePushConstant16,
                    Capability_StorageInputOutput16,
                    Capability_WorkgroupMemoryExplicitLayout16BitAccessKHR];

def : Spec<(OpTypeInt $width, $signedness)> {
  let needs = [
    Needs<"int8", [Capability_Int8, Capability_StorageBuffer8BitAccess,
                   Capability_StoragePushConstant8,
                   Capability_WorkgroupMemoryExplicitLayout8BitAccessKHR],
          (Is $width, 8), "an 8-bit integer">,
    Needs<"int16", !listconcat([Capability_Int16], Storage16), (Is $width, 16),
          "a 16-bit integer">,
    Needs<"int64", [Capability_Int64], (Is $width, 64), "a 64-bit integer">,
  ];
}

def : Spec<(OpTypeFloat $width, $encoding)> {
  let needs = [
    Needs<"float16",
          !listconcat([Capability_Float16, Capability_Float16Buffer], Storage16),
          (All (Is $width, 16), (Not (Present $encoding)),
               (Not (HasExtension "SPV_AMD_gpu_shader_half_float")),
               (Not (HasExtension "SPV_AMD_gpu_shader_half_float_fetch"))),
          "a 16-bit float">,
    Needs<"float64", [Capability_Float64], (Is $width, 64), "a 64-bit float">,
  ];
}

def : Spec<(OpTypeVector $component, $count)> {
  let needs = [
    Needs<"long", [Capability_Vector16, Capability_LongVectorEXT],
          (Is $count, 8, 16), "a vector of 8 or 16 components">,
  ];
}
