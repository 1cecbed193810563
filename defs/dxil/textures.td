// Textures without a sampler, and questions about them.

def DX_TextureLoad : DxilOp<66, "Reads one texel at integer coordinates",
  OpClass<"textureLoad", ResRet<T0>,
    (ins Handle:$srv, I32:$mipLevelOrSampleCount, I32:$coord0, I32:$coord1,
         I32:$coord2, I32:$offset0, I32:$offset1, I32:$offset2), [ReadOnly]>,
  [Types<UpTo32Bits>]>;

def DX_TextureStore : DxilOp<67, "Writes one texel",
  OpClass<"textureStore", Void,
    (ins Handle:$srv, I32:$coord0, I32:$coord1, I32:$coord2, T0:$value0,
         T0:$value1, T0:$value2, T0:$value3, I8:$mask)>, [Types<UpTo32Bits>]>;

def DX_TextureStoreSample : DxilOp<225,
  "Writes one sample of a multisampled texel",
  OpClass<"textureStoreSample", Void,
    (ins Handle:$srv, I32:$coord0, I32:$coord1, I32:$coord2, T0:$value0,
         T0:$value1, T0:$value2, T0:$value3, Const<I8>:$mask, I32:$sampleIdx)>,
  [Types<UpTo32Bits>]> {
  let since = DXIL1_7;
}

def DX_CheckAccessFullyMapped : DxilOp<71,
  "Tells from an access's status whether all its tiles were resident",
  OpClass<"checkAccessFullyMapped", I1, (ins T0:$status), [ReadOnly]>,
  [Types<[I32]>]>;

def DX_GetDimensions : DxilOp<72,
  "A resource's sizes, and its level or sample count",
  OpClass<"getDimensions", Dimensions,
    (ins Handle:$handle, I32:$mipLevel), [ReadOnly]>>;

def DX_Texture2DMSGetSamplePosition : DxilOp<75,
  "Where in a texel one sample of a texture lies",
  OpClass<"texture2DMSGetSamplePosition", SamplePos,
    (ins Handle:$srv, I32:$index), [ReadOnly]>>;

def DX_RenderTargetGetSamplePosition : DxilOp<76,
  "Where in a pixel one sample of the render target lies",
  OpClass<"renderTargetGetSamplePosition", SamplePos,
    (ins I32:$index), [ReadOnly]>> {
  let onlyIn = [Stage_Pixel];
}

def DX_RenderTargetGetSampleCount : DxilOp<77,
  "How many samples the render target has",
  OpClass<"renderTargetGetSampleCount", I32, (ins), [ReadOnly]>> {
  let onlyIn = [Stage_Pixel];
}
