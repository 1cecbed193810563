// Mesh and amplification shaders.

def DX_SetMeshOutputCounts : DxilOp<168,
  "Says how many vertices and primitives the group will make",
  OpClass<"setMeshOutputCounts", Void,
    (ins I32:$numVertices, I32:$numPrimitives)>> {
  let since = DXIL1_5;
  let onlyIn = [Stage_Mesh];
}

def DX_EmitIndices : DxilOp<169, "Names the vertices of one primitive",
  OpClass<"emitIndices", Void,
    (ins I32:$primitiveIndex, I32:$vertexIndex0, I32:$vertexIndex1,
         I32:$vertexIndex2)>> {
  let since = DXIL1_5;
  let onlyIn = [Stage_Mesh];
}

def DX_GetMeshPayload : DxilOp<170,
  "Points to what the amplification shader passed on",
  OpClass<"getMeshPayload", T0, (ins), [ReadOnly]>, [UserStruct]> {
  let since = DXIL1_5;
  let onlyIn = [Stage_Mesh];
}

def DX_StoreVertexOutput : DxilOp<171,
  "Writes a component of one vertex's outputs",
  OpClass<"storeVertexOutput", Void,
    (ins I32:$outputSigId, I32:$rowIndex, I8:$colIndex, T0:$value,
         I32:$vertexIndex)>, [Types<UpTo32Bits>]> {
  let since = DXIL1_5;
  let onlyIn = [Stage_Mesh];
}

def DX_StorePrimitiveOutput : DxilOp<172,
  "Writes a component of one primitive's outputs",
  OpClass<"storePrimitiveOutput", Void,
    (ins I32:$outputSigId, I32:$rowIndex, I8:$colIndex, T0:$value,
         I32:$primitiveIndex)>, [Types<UpTo32Bits>]> {
  let since = DXIL1_5;
  let onlyIn = [Stage_Mesh];
}

def DX_DispatchMesh : DxilOp<173, "Launches mesh shader groups, with a payload",
  OpClass<"dispatchMesh", Void,
    (ins I32:$threadGroupCountX, I32:$threadGroupCountY, I32:$threadGroupCountZ,
         T0:$payload)>, [UserStruct]> {
  let since = DXIL1_5;
  let onlyIn = [Stage_Amplification];
}
