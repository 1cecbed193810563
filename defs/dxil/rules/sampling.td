// Sampling, gathering and sampler feedback.

defvar PlainSamples = [DX_Sample, DX_SampleBias, DX_SampleLevel, DX_SampleGrad];
defvar CompareSamples = [DX_SampleCmp, DX_SampleCmpLevelZero, DX_SampleCmpLevel,
                         DX_SampleCmpGrad, DX_SampleCmpBias];

class SamplerRule<dag modes, string text, bit judged = true, string alias = "">
    : JudgedRule<judged, "sampler-mode",
                 (All (Is (ClassOf $sampler), DX_ResourceClass_Sampler), modes),
                 "sampler must be " # text, alias>;
class PlainSamplerRule<bit judged = true>
    : SamplerRule<(Is (SamplerModeOf $sampler), DX_SamplerMode_Default),
                  "a sampler in the default mode", judged, "Instr.SamplerModeForSample">;
def CompareSamplerRule
    : SamplerRule<(Is (SamplerModeOf $sampler), DX_SamplerMode_Comparison),
                  "a comparison sampler", true, "Instr.SamplerModeForSampleC">;

def IsFilterable : Define<Bool, (ins DX_ComponentType:$type),
  (Is $type, DX_ComponentType_F16, DX_ComponentType_F32, DX_ComponentType_SNormF16,
             DX_ComponentType_UNormF16, DX_ComponentType_SNormF32, DX_ComponentType_UNormF32)>;

class SamplingSpec<list<DxilOp> ops, list<Case> kinds, list<Rule> more,
                   string alias = "Instr.ResourceKindForSample">
    : DxilSpec<ops, (ins $resource)> {
  let gates = [KindRule<kinds, true, alias>];
  let rules = [SRVRule<>, CubeOffsetRule<false>, OffsetRangeRule<SampleComputesOffset>] # more #
              AxisRules<"coord", 4, (CoordinateCount (KindOf $resource)), true>.rules #
              OffsetRules<3, true>.rules;
}
def : SamplingSpec<PlainSamples, Flat1D # Flat2D # Solid # Cubes, [
  PlainSamplerRule<>,
  DxvRule<"component-type", "Instr.SampleCompType",
       (Any (IsFilterable (ComponentTypeOf $resource)),
            (All (ModelAtLeast 7),
                 (Is (ComponentTypeOf $resource), DX_ComponentType_I16, DX_ComponentType_U16,
                     DX_ComponentType_I32, DX_ComponentType_U32))),
       "the resource must hold floats of up to 32 bits or, from shader model 6.7, integers">,
]>;
def : SamplingSpec<CompareSamples, Flat1D # Flat2D # Cubes, [
  CompareSamplerRule,
  DxvRule<"component-type", "Instr.SampleCompType", (IsFilterable (ComponentTypeOf $resource)),
       "the resource must hold floats of up to 32 bits">,
], "Instr.ResourceKindForSampleC">;

// The bounds are the bits of 15.99 and of 16. A NaN is outside neither.
def FitsBias : Define<Bool, (ins Value:$bias),
  (Any (AtMost (SingleBits $bias), 0x417FD70A),
       (AtLeast (BitAnd (SingleBits $bias), 0x7FFFFFFF), 0x7F800001),
       (All (AtLeast (SingleBits $bias), 0x80000000), (AtMost (SingleBits $bias), 0xC1800000)))>;
def : DxilSpec<[DX_SampleBias, DX_SampleCmpBias]> {
  let rules = [
    DxvRule<"bias-range", "Instr.ImmBiasForSampleB", (FitsBias $bias), "a constant bias must be from -16 to 15.99">,
  ] # DefinedRules<["bias"], false>.rules;
}
def : DxilSpec<[DX_SampleLevel, DX_SampleCmpLevel]> {
  let rules = DefinedRules<["lod"], false>.rules;
}
def : DxilSpec<CompareSamples # [DX_TextureGatherCmp]> {
  let rules = DefinedRules<["compareValue"], false>.rules;
}
def : DxilSpec<[DX_SampleGrad, DX_SampleCmpGrad], (ins $resource)> {
  let rules = AxisRules<"ddx", 3, (AxisCount (KindOf $resource)), false>.rules #
              AxisRules<"ddy", 3, (AxisCount (KindOf $resource)), false>.rules;
}

class GatheringSpec<DxilOp op, Rule sampler, list<Case> kinds, bit judged>
    : DxilSpec<[op], (ins $resource)> {
  let gates = [KindRule<kinds, judged, "Instr.ResourceKindForGather">];
  let rules = [SRVRule<judged>, sampler] #
              AxisRules<"coord", 4, (CoordinateCount (KindOf $resource)), judged>.rules #
              OffsetRules<2, judged>.rules;
}
def : GatheringSpec<DX_TextureGather, PlainSamplerRule<>, Flat2D # Cubes, true>;
def : GatheringSpec<DX_TextureGatherCmp, CompareSamplerRule, Flat2D # Cubes, true>;
def : GatheringSpec<DX_TextureGatherRaw, PlainSamplerRule<false>, Flat2D, false>;
def : DxilSpec<[DX_TextureGather, DX_TextureGatherCmp], (ins $resource)> {
  let rules = [
    CubeOffsetRule<true>,
    StrictRule<"channel", (All (IsImmediate $channel), (AtMost (Immediate $channel), 3)),
               "channel must be a constant from 0 to 3">,
  ];
}

def : DxilSpec<[DX_CalculateLOD], (ins $resource)> {
  let gates = [KindRule<Flat1D # Flat2D # Solid # Cubes, true, "Instr.ResourceKindForCalcLOD">];
  let rules = [
    SRVRule<>,
    SamplerRule<(Any (ModelAtLeast 8), (Is (SamplerModeOf $sampler), DX_SamplerMode_Default)),
                "a sampler and, before shader model 6.8, in the default mode", true,
                "Instr.SamplerModeForLOD">,
  ] # AxisRules<"coord", 3, (AxisCount (KindOf $resource)), true>.rules;
}

def : DxilSpec<[DX_WriteSamplerFeedback, DX_WriteSamplerFeedbackBias,
                DX_WriteSamplerFeedbackLevel, DX_WriteSamplerFeedbackGrad],
               (ins $feedback, $resource)> {
  let gates = [KindRule<Flat2D, false>];
  let rules = [
    PlainSamplerRule<false>,
    StrictRule<"feedback-kind",
               (Is (KindOf $feedback),
                   (If (Is (KindOf $resource), DX_ResourceKind_Texture2D),
                       DX_ResourceKind_FeedbackTexture2D, DX_ResourceKind_FeedbackTexture2DArray)),
               "feedbackTex must be a feedback texture, and an array just if sampledTex is">,
  ];
}
