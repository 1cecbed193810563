// Inputs, outputs and system values of the rasterisation stages.

def DX_LoadInput : DxilOp<4, "Reads a component of the input signature",
  OpClass<"loadInput", T0,
    (ins I32:$inputSigId, I32:$rowIndex, I8:$colIndex,
         I32:$gsVertexAxis), [ReadNone]>, [Types<UpTo32Bits>]>;

def DX_StoreOutput : DxilOp<5, "Writes a component of the output signature",
  OpClass<"storeOutput", Void,
    (ins I32:$outputSigId, I32:$rowIndex, I8:$colIndex, T0:$value)>,
  [Types<UpTo32Bits>]>;

def DX_ViewID : DxilOp<138, "Which view of an instanced pass is being drawn",
  OpClass<"viewID", T0, (ins), [ReadNone]>, [Types<[I32]>]> {
  let since = DXIL1_1;
  let onlyIn = [Stage_Pixel, Stage_Vertex, Stage_Geometry, Stage_Hull,
                Stage_Domain, Stage_Mesh];
}

def DX_StartVertexLocation : DxilOp<256, "The draw's first or base vertex",
  OpClass<"startVertexLocation", T0, (ins), [ReadNone]>, [Types<[I32]>]> {
  let since = DXIL1_8;
  let onlyIn = [Stage_Vertex];
}

def DX_StartInstanceLocation : DxilOp<257, "The draw's first instance",
  OpClass<"startInstanceLocation", T0, (ins), [ReadNone]>, [Types<[I32]>]> {
  let since = DXIL1_8;
  let onlyIn = [Stage_Vertex];
}

def DX_PrimitiveID : DxilOp<108, "The index of the primitive in its draw",
  OpClass<"primitiveID", T0, (ins), [ReadNone]>, [Types<[I32]>]> {
  let onlyIn = [Stage_Geometry, Stage_Hull, Stage_Domain];
}

def DX_LoadOutputControlPoint : DxilOp<103,
  "Reads a control point that the hull shader made",
  OpClass<"loadOutputControlPoint", T0,
    (ins I32:$inputSigId, I32:$row, I8:$col, I32:$index), [ReadNone]>,
  [Types<UpTo32Bits>]> {
  let onlyIn = [Stage_Hull, Stage_Domain];
}

def DX_LoadPatchConstant : DxilOp<104, "Reads a per-patch value",
  OpClass<"loadPatchConstant", T0,
    (ins I32:$inputSigId, I32:$row, I8:$col), [ReadNone]>,
  [Types<UpTo32Bits>]> {
  let onlyIn = [Stage_Hull, Stage_Domain];
}

def DX_StorePatchConstant : DxilOp<106, "Writes a per-patch value",
  OpClass<"storePatchConstant", Void,
    (ins I32:$outputSigID, I32:$row, I8:$col, T0:$value)>,
  [Types<UpTo32Bits>]> {
  let onlyIn = [Stage_Hull];
}

def DX_OutputControlPointID : DxilOp<107,
  "Which control point this invocation makes",
  OpClass<"outputControlPointID", T0, (ins), [ReadNone]>, [Types<[I32]>]> {
  let onlyIn = [Stage_Hull];
}

def DX_DomainLocation : DxilOp<105,
  "One axis of the point's place in the tessellated patch",
  OpClass<"domainLocation", T0, (ins Const<I8, judged=true>:$component), [ReadNone]>,
  [Types<[F32]>]> {
  let onlyIn = [Stage_Domain];
}

def DX_EmitStream : DxilOp<97,
  "Appends the current outputs to a stream as a vertex",
  OpClass<"emitStream", Void, (ins I8:$streamId)>> {
  let onlyIn = [Stage_Geometry];
}

def DX_CutStream : DxilOp<98, "Ends a stream's current strip",
  OpClass<"cutStream", Void, (ins I8:$streamId)>> {
  let onlyIn = [Stage_Geometry];
}

def DX_EmitThenCutStream : DxilOp<99, "Appends a vertex, then ends the strip",
  OpClass<"emitThenCutStream", Void, (ins I8:$streamId)>> {
  let onlyIn = [Stage_Geometry];
}

def DX_GSInstanceID : DxilOp<100,
  "Which instance of the geometry shader this is",
  OpClass<"gsInstanceID", T0, (ins), [ReadNone]>, [Types<[I32]>]> {
  let onlyIn = [Stage_Geometry];
}

def DX_Discard : DxilOp<82, "Throws the pixel away if the condition holds",
  OpClass<"discard", Void, (ins I1:$condition)>> {
  let onlyIn = [Stage_Pixel];
}

def DX_EvalSnapped : DxilOp<87,
  "Interpolates an input at an offset on a 16 by 16 grid",
  OpClass<"evalSnapped", T0,
    (ins I32:$inputSigId, I32:$inputRowIndex, I8:$inputColIndex, I32:$offsetX,
         I32:$offsetY), [ReadNone]>, [Types<HalfOrFloat>]> {
  let onlyIn = [Stage_Pixel];
}

def DX_EvalSampleIndex : DxilOp<88, "Interpolates an input at one sample",
  OpClass<"evalSampleIndex", T0,
    (ins I32:$inputSigId, I32:$inputRowIndex, I8:$inputColIndex,
         I32:$sampleIndex), [ReadNone]>, [Types<HalfOrFloat>]> {
  let onlyIn = [Stage_Pixel];
}

def DX_EvalCentroid : DxilOp<89, "Interpolates an input at the centroid",
  OpClass<"evalCentroid", T0,
    (ins I32:$inputSigId, I32:$inputRowIndex, I8:$inputColIndex), [ReadNone]>,
  [Types<HalfOrFloat>]> {
  let onlyIn = [Stage_Pixel];
}

def DX_SampleIndex : DxilOp<90, "Which sample this invocation shades",
  OpClass<"sampleIndex", T0, (ins), [ReadNone]>, [Types<[I32]>]> {
  let onlyIn = [Stage_Pixel];
}

def DX_Coverage : DxilOp<91, "A mask of the samples that the primitive covers",
  OpClass<"coverage", T0, (ins), [ReadNone]>, [Types<[I32]>]> {
  let onlyIn = [Stage_Pixel];
}

def DX_InnerCoverage : DxilOp<92,
  "Whether conservative rasterisation found the pixel wholly covered",
  OpClass<"innerCoverage", T0, (ins), [ReadNone]>, [Types<[I32]>]> {
  let onlyIn = [Stage_Pixel];
}

def DX_AttributeAtVertex : DxilOp<137,
  "An input's value at one vertex, not interpolated",
  OpClass<"attributeAtVertex", T0,
    (ins I32:$inputSigId, I32:$inputRowIndex, I8:$inputColIndex,
         I8:$vertexID), [ReadNone]>, [Types<UpTo32Bits>]> {
  let since = DXIL1_1;
  let onlyIn = [Stage_Pixel];
}
