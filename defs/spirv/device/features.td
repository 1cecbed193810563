// Features that variables, types and modes need, beyond those of their capabilities.

//===- Narrow types in memory ---------------------------------------------===//

// A row: numbers of `width` bits behind $self, a pointer type, where `where` holds.
class NarrowStorage<string id, int width, dag where, string place, list<string> anyOf, string vuid>
    : FeatureTest<id # "-" # width, anyOf, (All where, (HoldsWidth $type, width)),
                  !if(!eq(width, 8), "an 8", "a 16") # "-bit number in " # place, vuid>;

// Each variable, and each pointer type for memory that has no variable.
def : FeatureRules<(ins (Concat (InstructionsOf OpVariable),
                                (Filter (InstructionsOf OpTypePointer):$pointer,
                                        (All (Is (StorageOf (Type $pointer)),
                                                 StorageClass_PhysicalStorageBuffer),
                                             (IsStruct (Pointee (Type $pointer)))))):$self,
                        (CarriedType $self):$type,
                        (StorageOf (If (IsVariable $self), (TypeOf $self), (Type $self))):$storage)> {
  defvar isBlock = (HasDecoration (WithoutArrays $type), Decoration_Block);
  defvar buffer = (Is $storage, StorageClass_StorageBuffer, StorageClass_ShaderRecordBufferKHR,
                      StorageClass_PhysicalStorageBuffer);
  defvar uniform = (All (Is $storage, StorageClass_Uniform), isBlock);
  defvar push = (Is $storage, StorageClass_PushConstant);
  defvar shared = (All (Is $storage, StorageClass_Workgroup), isBlock);
  let rules = [
    NarrowStorage<"storage-buffer", 8, buffer, "a storage buffer", ["storageBuffer8BitAccess"],
                  "storageBuffer8BitAccess-06328">,
    NarrowStorage<"storage-buffer", 16, buffer, "a storage buffer",
                  ["storageBuffer16BitAccess", "storageBuffer8BitAccess"],
                  "storageBuffer16BitAccess-11161">,
    NarrowStorage<"uniform-buffer", 8, uniform, "a uniform buffer",
                  ["uniformAndStorageBuffer8BitAccess"], "uniformAndStorageBuffer8BitAccess-06329">,
    NarrowStorage<"uniform-buffer", 16, uniform, "a uniform buffer",
                  ["uniformAndStorageBuffer16BitAccess", "uniformAndStorageBuffer8BitAccess"],
                  "uniformAndStorageBuffer16BitAccess-06332">,
    NarrowStorage<"push-constant", 8, push, "push constants", ["storagePushConstant8"],
                  "storagePushConstant8-06330">,
    NarrowStorage<"push-constant", 16, push, "push constants",
                  ["storagePushConstant16", "storagePushConstant8"], "storagePushConstant16-06333">,
    NarrowStorage<"workgroup", 8, shared, "a Workgroup block",
                  ["workgroupMemoryExplicitLayout8BitAccess"],
                  "workgroupMemoryExplicitLayout8BitAccess-10756">,
    NarrowStorage<"workgroup", 16, shared, "a Workgroup block",
                  ["workgroupMemoryExplicitLayout16BitAccess", "workgroupMemoryExplicitLayout8BitAccess"],
                  "workgroupMemoryExplicitLayout16BitAccess-10757">,
    NarrowStorage<"input-output", 16, (Is $storage, StorageClass_Input, StorageClass_Output),
                  "an input or an output", ["storageInputOutput16"], "storageInputOutput16-11162">,
    FeatureTest<"zero-initialize", ["shaderZeroInitializeWorkgroupMemory"],
                (All (Is $storage, StorageClass_Workgroup),
                     (Exists (OperandOf $self, OpVariable, "Initializer"))),
                "a Workgroup variable with an Initializer",
                "shaderZeroInitializeWorkgroupMemory-06372">,
  ];
}

//===- Images and buffers -------------------------------------------------===//

// Whether a variable is a storage image or a storage texel buffer.
def IsStorageImageVariable : Define<Bool, (ins Value:$variable),
  (Let (WithoutArrays (DataTypeOf $variable)):$type,
       (All (Is (StorageOfValue $variable), StorageClass_UniformConstant), (Is (Sampled $type), 2),
            (IsNot (DimOf $type), Dim_SubpassData)))>;
// Whether a variable is a storage buffer.
def IsStorageBufferVariable : Define<Bool, (ins Value:$variable),
  (Any (Is (StorageOfValue $variable), StorageClass_StorageBuffer),
       (HasDecoration (WithoutArrays (DataTypeOf $variable)), Decoration_BufferBlock))>;

// Whether a variable is one of those, and neither it nor each of its members is NonWritable.
def IsWritableResource : Define<Bool, (ins Value:$variable),
  (Let (WithoutArrays (DataTypeOf $variable)):$type,
       (All (Not (HasDecoration $variable, Decoration_NonWritable)),
            (Any (IsStorageImageVariable $variable),
                 (All (IsStorageBufferVariable $variable),
                      (Some (MemberIndexes $type):$member,
                            (Not (MemberHasDecoration $type, $member, Decoration_NonWritable)))))))>;

def : FeatureRules<(ins (AllEntryPoints):$entry, (StaticallyUsedBy $entry):$self,
                        (IsWritableResource $self))> {
  let rules = [
    FeatureTest<"fragment-stores", ["fragmentStoresAndAtomics"],
                (Is (ModelOf $entry), ExecutionModel_Fragment),
                "in a Fragment shader, a storage buffer or image that is not NonWritable",
                "NonWritable-06340">,
    FeatureTest<"vertex-stores", ["vertexPipelineStoresAndAtomics"],
                (HasModelIn $entry, ModelSet<PreRasterModels>.mask),
                "in a vertex, tessellation or geometry shader, a storage buffer or image that is " #
                "not NonWritable", "NonWritable-06341">,
  ];
}

// Vulkan's name for each format that a device need not support in storage images.
def OptionalStorageFormat : Define<Text, (ins ImageFormat:$format),
  !foldl((Join ""), [
    (Row ImageFormat_Rg16f, "R16G16_SFLOAT"), (Row ImageFormat_R16f, "R16_SFLOAT"),
    (Row ImageFormat_R11fG11fB10f, "B10G11R11_UFLOAT_PACK32"),
    (Row ImageFormat_Rgb10A2, "A2B10G10R10_UNORM_PACK32"),
    (Row ImageFormat_Rgb10a2ui, "A2B10G10R10_UINT_PACK32"),
    (Row ImageFormat_Rgba16, "R16G16B16A16_UNORM"), (Row ImageFormat_Rgba16Snorm, "R16G16B16A16_SNORM"),
    (Row ImageFormat_Rg16, "R16G16_UNORM"), (Row ImageFormat_Rg16Snorm, "R16G16_SNORM"),
    (Row ImageFormat_Rg16i, "R16G16_SINT"), (Row ImageFormat_Rg16ui, "R16G16_UINT"),
    (Row ImageFormat_Rg8, "R8G8_UNORM"), (Row ImageFormat_Rg8Snorm, "R8G8_SNORM"),
    (Row ImageFormat_Rg8i, "R8G8_SINT"), (Row ImageFormat_Rg8ui, "R8G8_UINT"),
    (Row ImageFormat_R16, "R16_UNORM"), (Row ImageFormat_R16Snorm, "R16_SNORM"),
    (Row ImageFormat_R16i, "R16_SINT"), (Row ImageFormat_R16ui, "R16_UINT"),
    (Row ImageFormat_R8, "R8_UNORM"), (Row ImageFormat_R8Snorm, "R8_SNORM"),
    (Row ImageFormat_R8i, "R8_SINT"), (Row ImageFormat_R8ui, "R8_UINT")], rest, row,
    (If (Is $format, !getdagarg<Case>(row, 0)), "VK_FORMAT_" # !getdagarg<string>(row, 1), rest))>;

def : FeatureRules<(ins (InstructionsOf OpVariable):$self, (IsStorageImageVariable $self),
                        (WithoutArrays (DataTypeOf $self)):$type,
                        (OptionalStorageFormat (FormatOf $type)):$format)> {
  defvar unknown = (Is (FormatOf $type), ImageFormat_Unknown);
  defvar perFormat = ["VK_VERSION_1_3", "VK_KHR_format_feature_flags2"];
  defvar flag = (Join $format, ".VK_FORMAT_FEATURE_STORAGE_IMAGE_BIT");
  let rules = [
    FeatureTest<"write-without-format", ["shaderStorageImageWriteWithoutFormat"] # perFormat,
                (All unknown, (Not (HasDecoration $self, Decoration_NonWritable))),
                "a storage image of Unknown format that is not NonWritable", "apiVersion-07954">,
    FeatureTest<"read-without-format", ["shaderStorageImageReadWithoutFormat"] # perFormat,
                (All unknown, (Not (HasDecoration $self, Decoration_NonReadable))),
                "a storage image of Unknown format that is not NonReadable", "apiVersion-07955">,
    Rule<"storage-format",
         (Showing (Any (Is $format, ""), (Is (DimOf $type), Dim_Buffer), (DeviceHas flag),
                       (DeviceHas "shaderStorageImageExtendedFormats")),
                  "the requirement", (Join "shaderStorageImageExtendedFormats or ", flag)),
         "the device must support a storage image's format">,
  ];
}

def : FeatureRules<(ins (InstructionsOf OpVariable):$self, (DataTypeOf $self):$type,
                        (Is (StorageOfValue $self), StorageClass_UniformConstant))> {
  let rules = [
    FeatureTest<"attachment-index", ["dynamicRenderingLocalRead"],
                (All (Is (DimOf $type), Dim_SubpassData),
                     (Not (HasDecoration $self, Decoration_InputAttachmentIndex))),
                "a SubpassData image without an InputAttachmentIndex", "None-09558">,
  ];
}

def : FeatureRules<(ins (InstructionsOf OpVariable):$self,
                        (Is (StorageOfValue $self), StorageClass_Uniform),
                        (WithoutArrays (DataTypeOf $self)):$type)> {
  let rules = [
    FeatureTest<"unsized-uniform", ["shaderUniformBufferUnsizedArray"],
                (All (HasDecoration $type, Decoration_Block),
                     (Some (InnerTypes $type):$member, (Is (OpcodeOf $member), OpTypeRuntimeArray))),
                "a runtime array in a uniform buffer", "shaderUniformBufferUnsizedArray-11806">,
  ];
}

//===- Stages -------------------------------------------------------------===//

// The VkShaderStageFlagBits of a model.
def StageFlagOf : Cached<Text, (ins ExecutionModel:$model),
  !foldl((Join "VK_SHADER_STAGE_COMPUTE_BIT"), [
    (Row ExecutionModel_Vertex, "VERTEX_BIT"), (Row ExecutionModel_Geometry, "GEOMETRY_BIT"),
    (Row ExecutionModel_TessellationControl, "TESSELLATION_CONTROL_BIT"),
    (Row ExecutionModel_TessellationEvaluation, "TESSELLATION_EVALUATION_BIT"),
    (Row ExecutionModel_Fragment, "FRAGMENT_BIT"),
    (Row ExecutionModel_TaskEXT, "TASK_BIT_EXT"), (Row ExecutionModel_TaskNV, "TASK_BIT_EXT"),
    (Row ExecutionModel_MeshEXT, "MESH_BIT_EXT"), (Row ExecutionModel_MeshNV, "MESH_BIT_EXT"),
    (Row ExecutionModel_RayGenerationKHR, "RAYGEN_BIT_KHR"),
    (Row ExecutionModel_IntersectionKHR, "INTERSECTION_BIT_KHR"),
    (Row ExecutionModel_AnyHitKHR, "ANY_HIT_BIT_KHR"),
    (Row ExecutionModel_ClosestHitKHR, "CLOSEST_HIT_BIT_KHR"),
    (Row ExecutionModel_MissKHR, "MISS_BIT_KHR"), (Row ExecutionModel_CallableKHR, "CALLABLE_BIT_KHR")],
    rest, row,
    (If (Is $model, !getdagarg<Case>(row, 0)), "VK_SHADER_STAGE_" # !getdagarg<string>(row, 1), rest))>;

// Whether one of the device's sets of stages has an entry point's.
def SupportsStage : Define<Bool, (ins Text:$stages, Value:$entry),
  (HasFeature (Join $stages, ".", (StageFlagOf (ModelOf $entry))))>;

// A row: the entry point $self uses a type of this opcode only in the stages of a property.
class TypeStages<string id, Inst type, string stages, string vuid, dag when = (All)>
    : Rule<id, (Implies (All when, (Some (InstructionsOf type):$type, (EntryUses $self, $type))),
                        (SupportsStage stages, $self)),
           "a stage that uses " # !cast<string>(type) # " must be among the device's " # stages,
           RuntimeVuid<vuid>.vuid>;

class ModeFeature<string id, Case mode, string feature, string vuid, dag when = (All)>
    : FeatureTest<id, [feature], (All (HasMode $self, mode), when),
                  "the mode " # CaseNames<[mode]>.text, vuid>;
class EarlyAndLate<string id, Case mode, int number>
    : ModeFeature<id, mode, "shaderEarlyAndLateFragmentTests",
                  "shaderEarlyAndLateFragmentTests-0" # number>;

defvar IsPortabilitySubset = (DeviceHas "VK_KHR_portability_subset");

def : FeatureRules<(ins (AllEntryPoints):$self)> {
  defvar tiles = (Not (IsEmpty (DeclarationsOf Capability_TileShadingQCOM)));
  defvar model = (ModelOf $self);
  let rules = [
    FeatureTest<"mesh-shader", ["meshShader"], (HasModelIn $self, ModelSet<MeshModels>.mask),
                "a mesh shader">,
    FeatureTest<"task-shader", ["taskShader"], (HasModelIn $self, ModelSet<TaskModels>.mask),
                "a task shader">,
    FeatureTest<"mesh-derivatives", ["meshAndTaskShaderDerivatives"],
                (All (HasModelIn $self, ModelSet<MeshModels # TaskModels>.mask),
                     !dag(Any, !foreach(mode, DerivativeGroupModes, (HasMode $self, mode)), ?)),
                "a derivative group in a mesh or task shader", "meshAndTaskShaderDerivatives-10153">,
    FeatureTest<"mesh-shading-rate", ["primitiveFragmentShadingRateMeshShader"],
                (All (Is model, ExecutionModel_MeshEXT),
                     (Some (CarriersOf BuiltIn_PrimitiveShadingRateKHR):$carrier,
                           (Contains (EntriesListing $carrier), $self))),
                "PrimitiveShadingRateKHR in a MeshEXT shader",
                BuiltInVuid<BuiltIn_PrimitiveShadingRateKHR, 12275>.vuid>,
    ModeFeature<"post-depth-coverage", ExecutionMode_PostDepthCoverage,
                "conservativeRasterizationPostDepthCoverage",
                "VUID-FullyCoveredEXT-conservativeRasterizationPostDepthCoverage-04235",
                (Some (CarriersOf BuiltIn_FullyCoveredEXT):$carrier,
                      (Contains (EntriesListing $carrier), $self))>,
    ModeFeature<"isolines", ExecutionMode_Isolines, "tessellationIsolines",
                "tessellationShader-06326", IsPortabilitySubset>,
    ModeFeature<"point-mode", ExecutionMode_PointMode, "tessellationPointMode",
                "tessellationShader-06327", IsPortabilitySubset>,
    FeatureTest<"interpolation-functions", ["shaderSampleRateInterpolationFunctions"],
                (All IsPortabilitySubset,
                     (Not (IsEmpty (DeclarationsOf Capability_InterpolationFunction)))),
                "in the portability subset, InterpolationFunction",
                "shaderSampleRateInterpolationFunctions-06325">,
    ModeFeature<"uniform-control-flow", ExecutionMode_SubgroupUniformControlFlowKHR,
                "shaderSubgroupUniformControlFlow", "SubgroupUniformControlFlowKHR-06379">,
    Rule<"uniform-control-flow-stage",
         (Implies (HasMode $self, ExecutionMode_SubgroupUniformControlFlowKHR),
                  (SupportsStage "subgroupSupportedStages", $self)),
         "a stage with SubgroupUniformControlFlowKHR must be among the device's subgroupSupportedStages",
         "VUID-RuntimeSpirv-SubgroupUniformControlFlowKHR-06379">,
    EarlyAndLate<"early-and-late", ExecutionMode_EarlyAndLateFragmentTestsAMD, 6767>,
    EarlyAndLate<"stencil-unchanged-front", ExecutionMode_StencilRefUnchangedFrontAMD, 6768>,
    EarlyAndLate<"stencil-unchanged-back", ExecutionMode_StencilRefUnchangedBackAMD, 6769>,
    EarlyAndLate<"stencil-greater-front", ExecutionMode_StencilRefGreaterFrontAMD, 6770>,
    EarlyAndLate<"stencil-greater-back", ExecutionMode_StencilRefGreaterBackAMD, 6771>,
    EarlyAndLate<"stencil-less-front", ExecutionMode_StencilRefLessFrontAMD, 6772>,
    EarlyAndLate<"stencil-less-back", ExecutionMode_StencilRefLessBackAMD, 6773>,
    FeatureTest<"tile-compute", ["tileShading"], (All tiles, (Is model, ExecutionModel_GLCompute)),
                "TileShadingQCOM in a compute shader", "TileShadingQCOM-10698">,
    FeatureTest<"tile-fragment", ["tileShadingFragmentStage"],
                (All tiles, (Is model, ExecutionModel_Fragment)),
                "TileShadingQCOM in a Fragment shader", "TileShadingQCOM-10699">,
    TypeStages<"matrix-stage", OpTypeCooperativeMatrixKHR, "cooperativeMatrixSupportedStages",
               "cooperativeMatrixSupportedStages-08985">,
    TypeStages<"nv-matrix-stage", OpTypeCooperativeMatrixNV, "cooperativeMatrixSupportedStagesNV",
               "OpTypeCooperativeMatrixNV-06322">,
    TypeStages<"vector-stage", OpTypeVectorIdEXT, "cooperativeVectorSupportedStagesNV",
               "cooperativeVectorSupportedStages-10091",
               (Not (IsEmpty (DeclarationsOf Capability_CooperativeVectorNV)))>,
    TypeStages<"tensor-stage", OpTypeTensorARM, "shaderTensorSupportedStages",
               "shaderTensorSupportedStages-09901">,
  ];
}
