// Sampling, gathering, derivatives and sampler feedback.

def DX_Sample : DxilOp<60, "Samples at the level that derivatives choose",
  OpClass<"sample", ResRet<T0>,
    (ins Handle:$srv, Handle:$sampler, F32:$coord0, F32:$coord1, F32:$coord2,
         F32:$coord3, I32:$offset0, I32:$offset1, I32:$offset2,
         F32:$clamp), [ReadOnly]>> {
  let overloads = SampleOverloads;
  let stages = DerivativeStages;
  let properties = [IsGradient];
}

def DX_SampleBias : DxilOp<61,
  "Samples with a bias on the level that derivatives choose",
  OpClass<"sampleBias", ResRet<T0>,
    (ins Handle:$srv, Handle:$sampler, F32:$coord0, F32:$coord1, F32:$coord2,
         F32:$coord3, I32:$offset0, I32:$offset1, I32:$offset2, F32:$bias,
         F32:$clamp), [ReadOnly]>> {
  let overloads = SampleOverloads;
  let stages = DerivativeStages;
  let properties = [IsGradient];
}

def DX_SampleLevel : DxilOp<62, "Samples at a given level",
  OpClass<"sampleLevel", ResRet<T0>,
    (ins Handle:$srv, Handle:$sampler, F32:$coord0, F32:$coord1, F32:$coord2,
         F32:$coord3, I32:$offset0, I32:$offset1, I32:$offset2,
         F32:$lod), [ReadOnly]>> {
  let overloads = SampleOverloads;
}

def DX_SampleGrad : DxilOp<63,
  "Samples at the level that given gradients choose",
  OpClass<"sampleGrad", ResRet<T0>,
    (ins Handle:$srv, Handle:$sampler, F32:$coord0, F32:$coord1, F32:$coord2,
         F32:$coord3, I32:$offset0, I32:$offset1, I32:$offset2, F32:$ddx0,
         F32:$ddx1, F32:$ddx2, F32:$ddy0, F32:$ddy1, F32:$ddy2,
         F32:$clamp), [ReadOnly]>> {
  let overloads = SampleOverloads;
}

def DX_SampleCmp : DxilOp<64,
  "Compares texels with a reference and filters the outcomes",
  OpClass<"sampleCmp", ResRet<T0>,
    (ins Handle:$srv, Handle:$sampler, F32:$coord0, F32:$coord1, F32:$coord2,
         F32:$coord3, I32:$offset0, I32:$offset1, I32:$offset2,
         F32:$compareValue, F32:$clamp), [ReadOnly]>, [Types<HalfOrFloat>]> {
  let stages = DerivativeStages;
  let properties = [IsGradient];
}

def DX_SampleCmpLevelZero : DxilOp<65,
  "Comparison sample of the most detailed level",
  OpClass<"sampleCmpLevelZero", ResRet<T0>,
    (ins Handle:$srv, Handle:$sampler, F32:$coord0, F32:$coord1, F32:$coord2,
         F32:$coord3, I32:$offset0, I32:$offset1, I32:$offset2,
         F32:$compareValue), [ReadOnly]>, [Types<HalfOrFloat>]>;

def DX_SampleCmpLevel : DxilOp<224, "Comparison sample of a given level",
  OpClass<"sampleCmpLevel", ResRet<T0>,
    (ins Handle:$srv, Handle:$sampler, F32:$coord0, F32:$coord1, F32:$coord2,
         F32:$coord3, I32:$offset0, I32:$offset1, I32:$offset2,
         F32:$compareValue, F32:$lod), [ReadOnly]>, [Types<HalfOrFloat>]> {
  let since = DXIL1_7;
}

def DX_SampleCmpGrad : DxilOp<254,
  "Comparison sample at the level that given gradients choose",
  OpClass<"sampleCmpGrad", ResRet<T0>,
    (ins Handle:$srv, Handle:$sampler, F32:$coord0, F32:$coord1, F32:$coord2,
         F32:$coord3, I32:$offset0, I32:$offset1, I32:$offset2,
         F32:$compareValue, F32:$ddx0, F32:$ddx1, F32:$ddx2, F32:$ddy0,
         F32:$ddy1, F32:$ddy2, F32:$clamp), [ReadOnly]>, [Types<HalfOrFloat>]> {
  let since = DXIL1_8;
}

def DX_SampleCmpBias : DxilOp<255, "Comparison sample with a bias on the level",
  OpClass<"sampleCmpBias", ResRet<T0>,
    (ins Handle:$srv, Handle:$sampler, F32:$coord0, F32:$coord1, F32:$coord2,
         F32:$coord3, I32:$offset0, I32:$offset1, I32:$offset2,
         F32:$compareValue, F32:$bias, F32:$clamp), [ReadOnly]>,
  [Types<HalfOrFloat>]> {
  let since = DXIL1_8;
  let onlyIn = WithQuads;
  let properties = [IsGradient];
}

def DX_TextureGather : DxilOp<73,
  "One channel of each texel of a bilinear footprint",
  OpClass<"textureGather", ResRet<T0>,
    (ins Handle:$srv, Handle:$sampler, F32:$coord0, F32:$coord1, F32:$coord2,
         F32:$coord3, I32:$offset0, I32:$offset1, I32:$channel), [ReadOnly]>,
  [Types<UpTo32Bits>]>;

def DX_TextureGatherCmp : DxilOp<74,
  "Compares each texel of a bilinear footprint with a reference",
  OpClass<"textureGatherCmp", ResRet<T0>,
    (ins Handle:$srv, Handle:$sampler, F32:$coord0, F32:$coord1, F32:$coord2,
         F32:$coord3, I32:$offset0, I32:$offset1, I32:$channel,
         F32:$compareValue), [ReadOnly]>, [Types<UpTo32Bits>]>;

def DX_TextureGatherRaw : DxilOp<223,
  "The unconverted bits of each texel of a bilinear footprint",
  OpClass<"textureGatherRaw", ResRet<T0>,
    (ins Handle:$srv, Handle:$sampler, F32:$coord0, F32:$coord1, F32:$coord2,
         F32:$coord3, I32:$offset0, I32:$offset1), [ReadOnly]>,
  [Types<AnyInt>]> {
  let since = DXIL1_7;
}

def DX_CalculateLOD : DxilOp<81, "The level that sampling here would use",
  OpClass<"calculateLOD", F32,
    (ins Handle:$handle, Handle:$sampler, T0:$coord0, T0:$coord1, T0:$coord2,
         I1:$clamped), [ReadOnly]>, [Types<[F32]>]> {
  let stages = DerivativeStages;
  let properties = [IsGradient];
}

def DX_DerivCoarseX : ElementwiseOp<83,
  "Horizontal derivative, one for the whole quad",
  UnaryClass, HalfOrFloat> {
  let stages = DerivativeStages;
  let properties = [IsDerivative, IsGradient, IsConvergent];
}

def DX_DerivCoarseY : ElementwiseOp<84,
  "Vertical derivative, one for the whole quad",
  UnaryClass, HalfOrFloat> {
  let stages = DerivativeStages;
  let properties = [IsDerivative, IsGradient, IsConvergent];
}

def DX_DerivFineX : ElementwiseOp<85,
  "Horizontal derivative within the lane's own row",
  UnaryClass, HalfOrFloat> {
  let stages = DerivativeStages;
  let properties = [IsDerivative, IsGradient, IsConvergent];
}

def DX_DerivFineY : ElementwiseOp<86,
  "Vertical derivative within the lane's own column",
  UnaryClass, HalfOrFloat> {
  let stages = DerivativeStages;
  let properties = [IsDerivative, IsGradient, IsConvergent];
}

def DX_WriteSamplerFeedback : DxilOp<174,
  "Records which texels Sample would touch",
  OpClass<"writeSamplerFeedback", Void,
    (ins Handle:$feedbackTex, Handle:$sampledTex, Handle:$sampler, F32:$c0,
         F32:$c1, F32:$c2, F32:$c3, F32:$clamp)>> {
  let since = DXIL1_5;
  let onlyIn = [Stage_Pixel, Stage_Library];
  let properties = [IsGradient, IsFeedback];
}

def DX_WriteSamplerFeedbackBias : DxilOp<175,
  "Records which texels SampleBias would touch",
  OpClass<"writeSamplerFeedbackBias", Void,
    (ins Handle:$feedbackTex, Handle:$sampledTex, Handle:$sampler, F32:$c0,
         F32:$c1, F32:$c2, F32:$c3, F32:$bias, F32:$clamp)>> {
  let since = DXIL1_5;
  let onlyIn = [Stage_Pixel, Stage_Library];
  let properties = [IsGradient, IsFeedback];
}

def DX_WriteSamplerFeedbackLevel : DxilOp<176,
  "Records which texels SampleLevel would touch",
  OpClass<"writeSamplerFeedbackLevel", Void,
    (ins Handle:$feedbackTex, Handle:$sampledTex, Handle:$sampler, F32:$c0,
         F32:$c1, F32:$c2, F32:$c3, F32:$lod)>> {
  let since = DXIL1_5;
  let properties = [IsFeedback];
}

def DX_WriteSamplerFeedbackGrad : DxilOp<177,
  "Records which texels SampleGrad would touch",
  OpClass<"writeSamplerFeedbackGrad", Void,
    (ins Handle:$feedbackTex, Handle:$sampledTex, Handle:$sampler, F32:$c0,
         F32:$c1, F32:$c2, F32:$c3, F32:$ddx0, F32:$ddx1, F32:$ddx2, F32:$ddy0,
         F32:$ddy1, F32:$ddy2, F32:$clamp)>> {
  let since = DXIL1_5;
  let properties = [IsFeedback];
}
