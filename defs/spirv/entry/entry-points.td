// OpMemoryModel, OpEntryPoint, and the functions that entry points name.

def : ModuleSpec<(OpMemoryModel $addressing, $memory), NoResult> {
  let rules = [
    VulkanRule<"vulkan-addressing",
               (Is $addressing, AddressingModel_Logical,
                                AddressingModel_PhysicalStorageBuffer64),
               "the Addressing Model must be Logical or PhysicalStorageBuffer64",
               "StandaloneSpirv-None-04635">,
    OpenCLRule<"opencl-addressing",
               (Is $addressing, AddressingModel_Physical32, AddressingModel_Physical64),
               "the Addressing Model must be Physical32 or Physical64">,
    OpenCLRule<"opencl-memory", (Is $memory, MemoryModel_OpenCL),
               "the Memory Model must be OpenCL">,
  ];
}

def : ForEach<"Capability.VulkanMemoryModel",
              (ins (Exists (ModuleModel)), (DeclarationsOf Capability_VulkanMemoryModel):$self)> {
  let rules = [
    Rule<"memory-model", (Is (MemoryModelOf (ModuleModel)), MemoryModel_Vulkan),
         "only a module whose Memory Model is Vulkan may declare VulkanMemoryModel">,
  ];
}

def : VulkanForEach<"Capability.TileShadingQCOM",
                    (ins (DeclarationsOf Capability_TileShadingQCOM):$self)> {
  let rules = [
    StandaloneRule<"stage",
                   (Every (AllEntryPoints):$entry,
                          (HasModelIn $entry, ModelSet<[ExecutionModel_GLCompute,
                                                        ExecutionModel_Fragment]>.mask)),
                   "only GLCompute and Fragment shaders may declare TileShadingQCOM",
                   "TileShadingQCOM-10686">,
  ];
}

def : ForEach<"Capability.CooperativeMatrixKHR",
              (ins (IsShader), (DeclarationsOf Capability_CooperativeMatrixKHR):$self)> {
  let needs = [
    Needs<"memory-model", [Capability_VulkanMemoryModel], (All),
          "in a shader, CooperativeMatrixKHR">,
  ];
}

def : ModuleRules {
  let rules = [
    Rule<"mesh-extensions",
         (Any (Is (BitAnd (ModelsOfModule),
                          ModelSet<[ExecutionModel_MeshEXT, ExecutionModel_TaskEXT]>.mask), 0),
              (Every (AllEntryPoints):$entry,
                     (IsNot (ModelOf $entry), ExecutionModel_MeshNV, ExecutionModel_TaskNV))),
         "a module with MeshEXT or TaskEXT entry points cannot have MeshNV or TaskNV ones",
         "VUID-StandaloneSpirv-MeshEXT-07102">,
  ];
  let needs = [
    Needs<"entry-point", [Capability_Linkage, Capability_GraphARM],
          (All (IsEmpty (AllEntryPoints)), (IsEmpty (InstructionsOf OpConditionalEntryPointINTEL))),
          "a module without an OpEntryPoint">,
  ];
}

def : ForEachOf<"OpEntryPoint", OpEntryPoint, (ins (Called "Entry Point", (EntryFunction $self)):$function)> {
  let gates = [
    Rule<"function", (Is (OpcodeOf $function), OpFunction), "Entry Point must be an OpFunction">,
  ];
  let rules = [
    Rule<"return-type", (IsVoid (TypeOf $function)), "an entry point's function must return void",
         "VUID-StandaloneSpirv-None-04633">,
    Rule<"parameters",
         (Let (OperandOf $function, OpFunction, "Function Type"):$signature,
              (Showing (Any (Is (ModelOf $self), ExecutionModel_Kernel), (Is (OperandCount $signature), 1)),
                       "the model", (ModelOf $self), "the function's type", $signature)),
         "except in a Kernel, the function's type must be one with no parameters", "VUID-StandaloneSpirv-None-04633">,
    Rule<"linkage", (Not (HasDecoration $function, Decoration_LinkageAttributes)),
         "an entry point's function cannot have LinkageAttributes">,
    VulkanRule<"recursion",
               (IsEmpty (Filter (FunctionsRunBy $self):$callee, (IsRecursive $callee))),
               "no function that an entry point runs may call itself, directly or through others",
               "StandaloneSpirv-None-04634">,
  ];
}

def : ForEach<"OpFunctionCall", (ins (InstructionsOf OpFunctionCall):$self)> {
  let rules = [
    Rule<"entry-point", (IsEmpty (EntryPointsAt (OperandOf $self, OpFunctionCall, "Function"))),
         "a function that is an entry point cannot be called">,
  ];
}

def : ForEach<"OpEntryPoint",
              (ins (Repeats (AllEntryPoints):$entry, (ModelOf $entry), (EntryName $entry)):$self)> {
  let rules = [
    Rule<"unique", (Showing (Any), "Name", (EntryName $self), "the model", (ModelOf $self)),
         "two entry points of one model must have different names">,
  ];
}
