// Execution modes: which models have each, and which of them go together.

// Every OpExecutionMode and OpExecutionModeId.
def AllModes : Define<ListOf<Value>, (ins),
  (Concat (InstructionsOf OpExecutionMode), (InstructionsOf OpExecutionModeId)), "the mode">;
// The function that a mode is on. Both instructions have it first.
def ModeFunction : Define<Value, (ins Value:$mode), (ValueAt $mode, 0), "Entry Point">;

//===- The instruction ----------------------------------------------------===//

defvar ModesOfConstants = [
  ExecutionMode_SubgroupsPerWorkgroupId, ExecutionMode_LocalSizeId,
  ExecutionMode_LocalSizeHintId, ExecutionMode_IsApiEntryAMDX,
  ExecutionMode_MaxNodeRecursionAMDX, ExecutionMode_MaxNumWorkgroupsAMDX,
  ExecutionMode_ShaderIndexAMDX, ExecutionMode_SharesInputWithAMDX,
  ExecutionMode_StaticNumWorkgroupsAMDX];
defvar ModesOfIds = ModesOfConstants # [ExecutionMode_FPFastMathDefault];
// spirv-val lets either instruction state these.
defvar LaterModesOfIds = [ExecutionMode_OpacityMicromapIdKHR, ExecutionMode_MaximumRegistersIdINTEL];

def : ForEach<"ExecutionMode", (ins (AllModes):$self, (ModeKind $self):$kind,
                                    (Is (OpcodeOf $self), OpExecutionModeId):$byId)> {
  let gates = [
    Rule<"entry-point",
         (Showing (Any (Not (IsEmpty (EntryPointsAt (ModeFunction $self)))),
                       (Some (InstructionsOf OpConditionalEntryPointINTEL):$entry,
                             (Is (OperandOf $entry, OpConditionalEntryPointINTEL, "Entry Point"),
                                 (ModeFunction $self)))), "Entry Point", (ModeFunction $self)),
         "Entry Point must be a function that an OpEntryPoint names">,
    Rule<"id-form", (Implies $byId, Among<(ModeKind $self), ModesOfIds # LaterModesOfIds>.test),
         "OpExecutionModeId is only for a mode whose operands are ids; use OpExecutionMode">,
    Rule<"literal-form", (Implies Among<(ModeKind $self), ModesOfIds>.test, $byId),
         "a mode whose operands are ids must be stated by OpExecutionModeId">,
  ];
  let rules = [
    StrictRule<"later-literal-form", (Implies Among<(ModeKind $self), LaterModesOfIds>.test, $byId),
               "a mode whose operand is an id must be stated by OpExecutionModeId">,
    Rule<"constant",
         (Implies Among<(ModeKind $self), ModesOfConstants>.test,
                  (Every (Range (ParametersAt $self), (OperandCount $self)):$i,
                         (Let (ValueAt $self, $i):$operand,
                              (Showing (Any (IsConstant $operand),
                                            (Is (OpcodeOf $operand), OpConstantStringAMDX, OpSpecConstantStringAMDX)),
                                       "the operand", $operand)))),
         "the mode's operands must come from constant instructions">,
  ];
}

// These are stated once for each width or type, which is their first operand.
defvar ModesPerType = [
  ExecutionMode_DenormPreserve, ExecutionMode_DenormFlushToZero,
  ExecutionMode_SignedZeroInfNanPreserve, ExecutionMode_RoundingModeRTE,
  ExecutionMode_RoundingModeRTZ, ExecutionMode_FPFastMathDefault,
  ExecutionMode_RoundingModeRTPINTEL, ExecutionMode_RoundingModeRTNINTEL,
  ExecutionMode_FloatingPointModeALTINTEL, ExecutionMode_FloatingPointModeIEEEINTEL];

def : ForEach<"ExecutionMode",
              (ins (Repeats (AllModes):$mode, (ModeFunction $mode), (ModeKind $mode),
                            (If Among<(ModeKind $mode), ModesPerType>.test,
                                (WordAt $mode, (ParametersAt $mode)), 0)):$self)> {
  let rules = [
    Rule<"repeated", (Showing (Any), "the repeated mode", (ModeKind $self)),
         "an entry point may have each mode once, and a float control once for each width or type">,
  ];
}

//===- Modes by model -----------------------------------------------------===//

// A row: only entry points of these models may have these modes.
class ModesOfModels<string id, list<Case> models, list<Case> modes, string vuid = "">
    : Rule<id, (Implies Among<(ModeKind $self), modes>.test,
                        (HasModelIn $entry, ModelSet<models>.mask)),
           "only a " # ModelSet<models>.text # " entry point may have this mode", vuid>;
class StrictModesOfModels<string id, list<Case> models, list<Case> modes>
    : ModesOfModels<id, models, modes> {
  let strict = true;
}

defvar DepthModes = [ExecutionMode_DepthGreater, ExecutionMode_DepthLess,
                     ExecutionMode_DepthUnchanged];
defvar InterlockModes = [
  ExecutionMode_PixelInterlockOrderedEXT, ExecutionMode_PixelInterlockUnorderedEXT,
  ExecutionMode_SampleInterlockOrderedEXT, ExecutionMode_SampleInterlockUnorderedEXT,
  ExecutionMode_ShadingRateInterlockOrderedEXT, ExecutionMode_ShadingRateInterlockUnorderedEXT];
defvar FrontStencilModes = [ExecutionMode_StencilRefUnchangedFrontAMD,
                            ExecutionMode_StencilRefGreaterFrontAMD,
                            ExecutionMode_StencilRefLessFrontAMD];
defvar BackStencilModes = [ExecutionMode_StencilRefUnchangedBackAMD,
                           ExecutionMode_StencilRefGreaterBackAMD,
                           ExecutionMode_StencilRefLessBackAMD];
defvar OriginModes = [ExecutionMode_OriginUpperLeft, ExecutionMode_OriginLowerLeft];
defvar SpacingModes = [ExecutionMode_SpacingEqual, ExecutionMode_SpacingFractionalEven,
                       ExecutionMode_SpacingFractionalOdd];
defvar WindingModes = [ExecutionMode_VertexOrderCw, ExecutionMode_VertexOrderCcw];
defvar GeometryInputModes = [ExecutionMode_InputPoints, ExecutionMode_InputLines,
                             ExecutionMode_InputLinesAdjacency,
                             ExecutionMode_InputTrianglesAdjacency];
defvar StripModes = [ExecutionMode_OutputLineStrip, ExecutionMode_OutputTriangleStrip];
defvar DerivativeGroupModes = [ExecutionMode_DerivativeGroupQuadsKHR,
                               ExecutionMode_DerivativeGroupLinearKHR];

def : ForEach<"ExecutionMode", (ins (AllModes):$self, (EntryPointsAt (ModeFunction $self)):$entry)> {
  defvar Geometry = [ExecutionModel_Geometry];
  defvar Fragment = [ExecutionModel_Fragment];
  let rules = [
    ModesOfModels<"geometry", Geometry,
                  [ExecutionMode_Invocations] # GeometryInputModes # StripModes>,
    ModesOfModels<"tessellation", TessellationModels,
                  SpacingModes # WindingModes #
                  [ExecutionMode_PointMode, ExecutionMode_Quads, ExecutionMode_Isolines]>,
    ModesOfModels<"triangles", Geometry # TessellationModels, [ExecutionMode_Triangles]>,
    ModesOfModels<"output-points", Geometry # MeshModels, [ExecutionMode_OutputPoints]>,
    ModesOfModels<"output-vertices", Geometry # TessellationModels # MeshModels,
                  [ExecutionMode_OutputVertices]>,
    ModesOfModels<"mesh", MeshModels,
                  [ExecutionMode_OutputLinesEXT, ExecutionMode_OutputTrianglesEXT,
                   ExecutionMode_OutputPrimitivesEXT]>,
    ModesOfModels<"quad-derivatives", Fragment # [ExecutionModel_GLCompute],
                  [ExecutionMode_QuadDerivativesKHR]>,
    ModesOfModels<"fragment", Fragment,
                  OriginModes # DepthModes # InterlockModes # FrontStencilModes # BackStencilModes #
                  [ExecutionMode_PixelCenterInteger, ExecutionMode_EarlyFragmentTests,
                   ExecutionMode_DepthReplacing, ExecutionMode_StencilRefReplacingEXT,
                   ExecutionMode_NonCoherentColorAttachmentReadEXT,
                   ExecutionMode_NonCoherentDepthAttachmentReadEXT,
                   ExecutionMode_NonCoherentStencilAttachmentReadEXT,
                   ExecutionMode_PostDepthCoverage, ExecutionMode_EarlyAndLateFragmentTestsAMD,
                   ExecutionMode_RequireFullQuadsKHR]>,
    ModesOfModels<"kernel", [ExecutionModel_Kernel],
                  [ExecutionMode_LocalSizeHint, ExecutionMode_LocalSizeHintId,
                   ExecutionMode_VecTypeHint, ExecutionMode_ContractionOff]>,
    ModesOfModels<"local-size", [ExecutionModel_Kernel] # WorkgroupModels,
                  [ExecutionMode_LocalSize, ExecutionMode_LocalSizeId]>,
    StrictModesOfModels<"derivative-group", WorkgroupModels, DerivativeGroupModes>,
  ];
}

//===- Modes that a model requires, and that exclude each other -----------===//

// How many of these modes the entry point $self has.
class ModeCount<list<Case> modes> {
  dag count = (Called "the number that it has",
                      !dag(Count, !foreach(mode, modes, (HasMode $self, mode)), ?));
}
class AtMostOneMode<string id, list<Case> modes>
    : Rule<id, (AtMost ModeCount<modes>.count, 1),
           "the entry point may have only one of the modes " # CaseNames<modes, "and">.text>;
class ExactlyOneMode<string id, list<Case> modes>
    : Rule<id, (Is ModeCount<modes>.count, 1),
           "the entry point must have exactly one of the modes " # CaseNames<modes, "and">.text>;

// Rules on each entry point of a shader that has one of these models.
class EntryRules<list<Case> models>
    : ForEachOf<"OpEntryPoint", OpEntryPoint, (ins (IsShader), Among<(ModelOf $self), models>.test)>;

def : EntryRules<[ExecutionModel_Fragment]> {
  let rules = [
    ExactlyOneMode<"origin", OriginModes>,
    AtMostOneMode<"depth", DepthModes>,
    AtMostOneMode<"interlock", InterlockModes>,
    AtMostOneMode<"front-stencil", FrontStencilModes>,
    AtMostOneMode<"back-stencil", BackStencilModes>,
  ];
}

def : EntryRules<TessellationModels> {
  let rules = [
    AtMostOneMode<"spacing", SpacingModes>,
    AtMostOneMode<"domain", [ExecutionMode_Triangles, ExecutionMode_Quads, ExecutionMode_Isolines]>,
    AtMostOneMode<"winding", WindingModes>,
    StrictVulkanRule<"patch-size", (IsNot (ModeParameter $self, ExecutionMode_OutputVertices), 0),
                     "a patch must have at least one vertex",
                     "VkPipelineShaderStageCreateInfo-stage-00713">,
  ];
}

def : EntryRules<[ExecutionModel_Geometry]> {
  let rules = [
    ExactlyOneMode<"geometry-input", GeometryInputModes # [ExecutionMode_Triangles]>,
    ExactlyOneMode<"geometry-output", [ExecutionMode_OutputPoints] # StripModes>,
    StrictVulkanRule<"geometry-vertices",
                     (Showing (Above (ModeParameter $self, ExecutionMode_OutputVertices), 0),
                              "the entry point", (EntryName $self)),
                     "a Geometry entry point must have the mode OutputVertices, with 1 or more",
                     "VkPipelineShaderStageCreateInfo-stage-00714">,
    StrictVulkanRule<"geometry-invocations",
                     (Showing (Above (ModeParameter $self, ExecutionMode_Invocations), 0),
                              "the entry point", (EntryName $self)),
                     "a Geometry entry point must have the mode Invocations, with 1 or more",
                     "VkPipelineShaderStageCreateInfo-stage-00715">,
  ];
}

def : EntryRules<[ExecutionModel_MeshEXT]> {
  let rules = [
    ExactlyOneMode<"mesh-output", [ExecutionMode_OutputPoints, ExecutionMode_OutputLinesEXT,
                                   ExecutionMode_OutputTrianglesEXT]>,
    Rule<"mesh-counts", (All (HasMode $self, ExecutionMode_OutputVertices),
                             (HasMode $self, ExecutionMode_OutputPrimitivesEXT)),
         "a MeshEXT entry point must have the modes OutputVertices and OutputPrimitivesEXT">,
    VulkanRule<"mesh-vertices", (IsNot (ModeParameter $self, ExecutionMode_OutputVertices), 0),
               "a MeshEXT entry point's OutputVertices must be 1 or more",
               "StandaloneSpirv-MeshEXT-07330">,
    VulkanRule<"mesh-primitives",
               (IsNot (ModeParameter $self, ExecutionMode_OutputPrimitivesEXT), 0),
               "a MeshEXT entry point's OutputPrimitivesEXT must be 1 or more",
               "StandaloneSpirv-MeshEXT-07331">,
  ];
}

//===- Single modes -------------------------------------------------------===//

def : ModeSpec<(ExecutionMode_OriginLowerLeft)> {
  let rules = [
    VulkanRule<"vulkan", (Any), "the origin must be OriginUpperLeft",
               "StandaloneSpirv-OriginLowerLeft-04653">,
  ];
}

def : ModeSpec<(ExecutionMode_PixelCenterInteger)> {
  let rules = [
    VulkanRule<"vulkan", (Any), "pixels are centred at half-integers, so remove PixelCenterInteger",
               "StandaloneSpirv-PixelCenterInteger-04654">,
  ];
}

def : ModeSpec<(ExecutionMode_OpacityMicromapIdKHR $enable)> {
  let rules = [
    Rule<"enable", (Implies (Is (OpcodeOf $self), OpExecutionModeId),
                            (All (IsConstant $enable), (IsBool (TypeOf $enable)))),
         "Enable must be a Boolean scalar from a constant instruction">,
  ];
}

def : ModeSpec<(ExecutionMode_NonCoherentTileAttachmentReadQCOM)> {
  let rules = [
    VulkanRule<"stage", (Is (ModelOf $entry), ExecutionModel_Fragment),
               "only a Fragment entry point may have this mode", "StandaloneSpirv-Execution-10687">,
  ];
}

def : ModeSpec<(ExecutionMode_TileShadingRateQCOM $x, $y, $z)> {
  let rules = [
    VulkanRule<"stage", (Is (ModelOf $entry), ExecutionModel_GLCompute),
               "only a GLCompute entry point may have this mode", "StandaloneSpirv-Execution-10688">,
    VulkanRule<"local-size", (Not (Any (HasMode $entry, ExecutionMode_LocalSize),
                                       (HasMode $entry, ExecutionMode_LocalSizeId))),
               "an entry point with this mode cannot have LocalSize or LocalSizeId",
               "StandaloneSpirv-TileShadingRateQCOM-10692">,
    VulkanRule<"rate", (All (Any (Is $x, 0), (IsPowerOfTwo $x)), (Any (Is $y, 0), (IsPowerOfTwo $y))),
               "the x and y rates must be powers of two">,
  ];
}

// The instructions after which an invocation may go on in another subgroup.
defvar RepackInstructions = [
  OpTraceRayKHR, OpTraceRayMotionNV, OpReportIntersectionKHR, OpExecuteCallableKHR,
  OpReorderThreadWithHintNV, OpReorderThreadWithHitObjectNV, OpReorderThreadWithHintEXT,
  OpReorderThreadWithHitObjectEXT, OpHitObjectTraceRayEXT, OpHitObjectTraceRayMotionEXT,
  OpHitObjectReorderExecuteShaderEXT, OpHitObjectTraceReorderExecuteEXT,
  OpHitObjectTraceMotionReorderExecuteEXT];

// The invocation repack instructions that an entry point runs.
def RepacksRunBy : Cached<ListOf<Value>, (ins Value:$entry),
  (Filter !dag(Concat, !foreach(op, RepackInstructions, (InstructionsOf op)), ?):$repack,
          (Contains (FunctionsRunBy $entry), (EnclosingFunction $repack))),
  "an invocation repack instruction that {0} runs">;

def : ModeSpec<(ExecutionMode_MaximallyReconvergesKHR)> {
  let rules = [
    Rule<"repack", (IsEmpty (RepacksRunBy $entry)),
         "an entry point with this mode cannot trace, report, call or reorder rays",
         "VUID-StandaloneSpirv-MaximallyReconvergesKHR-09565">,
  ];
}

//===- Fast math ----------------------------------------------------------===//

def : ModeSpec<(ExecutionMode_FPFastMathDefault $type, $flags)> {
  let derived = (ins (FPFastMathMode (IntValue $flags)):$mask);
  let gates = [
    Rule<"constant", (All (IsKnownInt $flags), (Is (Width (TypeOf $flags)), 32)),
         "Fast-Math Mode must be a 32-bit integer constant that cannot be specialized">,
  ];
  let rules = [
    Rule<"type", (IsFloat (Type $type)), "Target Type must be a float scalar type">,
    Rule<"bits", (Below (IntValue $flags), 0x80000),
         "Fast-Math Mode must be made of FP Fast Math Mode flags">,
    Rule<"fast", (Not (Has $mask, FPFastMathMode_Fast)), "Fast-Math Mode cannot have Fast">,
    Rule<"transform", (Implies (Has $mask, FPFastMathMode_AllowTransform),
                               (All (Has $mask, FPFastMathMode_AllowContract),
                                    (Has $mask, FPFastMathMode_AllowReassoc))),
         "with AllowTransform, Fast-Math Mode must have AllowContract and AllowReassoc">,
    Rule<"older-modes", (Not (Any (HasMode $entry, ExecutionMode_ContractionOff),
                                  (HasMode $entry, ExecutionMode_SignedZeroInfNanPreserve))),
         "an entry point with this mode cannot have ContractionOff or SignedZeroInfNanPreserve">,
  ];
}

// Whether an entry point with FPFastMathDefault computes or uses a value.
def UnderFastMathDefault : Define<Bool, (ins Value:$value),
  (All (Not (IsEmpty (ModesOfKind ExecutionMode_FPFastMathDefault))),
       (Some (FunctionsUsing $value):$function,
             (Some (EntryPoints $function):$entry,
                   (HasMode $entry, ExecutionMode_FPFastMathDefault))))>;

def : DecorationSpec<(Decoration_NoContraction)> {
  let rules = [
    Rule<"fast-math-default", (Not (UnderFastMathDefault $target)),
         "an entry point with FPFastMathDefault cannot use NoContraction; use FPFastMathMode">,
  ];
}

def : DecorationSpec<(Decoration_FPFastMathMode $mode)> {
  let rules = [
    Rule<"fast-math-default",
         (Implies (Has $mode, FPFastMathMode_Fast), (Not (UnderFastMathDefault $target))),
         "an entry point with FPFastMathDefault cannot use Fast; name each flag">,
  ];
}
