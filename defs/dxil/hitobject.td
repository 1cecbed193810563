// Hit objects, and shader execution reordering.

def DX_HitObject_TraceRay : DxilOp<262,
  "Traces a ray and keeps the outcome, running no closest-hit or miss shader",
  OpClass<"hitObject_TraceRay", HitObject,
    (ins Handle:$accelerationStructure, OneOf<I32, DX_RayFlag>:$rayFlags,
         I32:$instanceInclusionMask, I32:$rayContributionToHitGroupIndex,
         I32:$multiplierForGeometryContributionToHitGroupIndex,
         I32:$missShaderIndex, F32:$originX, F32:$originY, F32:$originZ,
         F32:$tMin, F32:$directionX, F32:$directionY, F32:$directionZ,
         F32:$tMax, T0:$payload)>, [UserStruct]> {
  let since = DXIL1_9;
  let onlyIn = TracingStages;
}

def DX_HitObject_FromRayQuery : DxilOp<263,
  "A hit object for a query's committed hit",
  OpClass<"hitObject_FromRayQuery", HitObject,
    (ins I32:$rayQueryHandle), [ReadOnly]>> {
  let since = DXIL1_9;
  let onlyIn = TracingStages;
}

def DX_HitObject_FromRayQueryWithAttrs : DxilOp<264,
  "A hit object for a query's committed hit, with given attributes",
  OpClass<"hitObject_FromRayQueryWithAttrs", HitObject,
    (ins I32:$rayQueryHandle, I32:$hitKind, T0:$committedAttribs), [ReadOnly]>,
  [UserStruct]> {
  let since = DXIL1_9;
  let onlyIn = TracingStages;
}

def DX_HitObject_MakeMiss : DxilOp<265, "A hit object that stands for a miss",
  OpClass<"hitObject_MakeMiss", HitObject,
    (ins OneOf<I32, DX_RayFlag>:$rayFlags, I32:$missShaderIndex, F32:$originX,
         F32:$originY, F32:$originZ, F32:$tMin, F32:$directionX,
         F32:$directionY, F32:$directionZ, F32:$tMax), [ReadNone]>> {
  let since = DXIL1_9;
  let onlyIn = TracingStages;
}

def DX_HitObject_MakeNop : DxilOp<266, "A hit object that stands for nothing",
  OpClass<"hitObject_MakeNop", HitObject, (ins), [ReadNone]>> {
  let since = DXIL1_9;
  let onlyIn = TracingStages;
}

def DX_HitObject_Invoke : DxilOp<267,
  "Runs the closest-hit or miss shader of a hit object",
  OpClass<"hitObject_Invoke", Void, (ins HitObject:$hitObject, T0:$payload)>,
  [UserStruct]> {
  let since = DXIL1_9;
  let onlyIn = TracingStages;
}

def DX_MaybeReorderThread : DxilOp<268,
  "Lets the device regroup threads by hit object and hint",
  OpClass<"maybeReorderThread", Void,
    (ins HitObject:$hitObject, I32:$coherenceHint,
         I32:$numCoherenceHintBitsFromLSB)>> {
  let since = DXIL1_9;
  let onlyIn = [Stage_Library, Stage_RayGeneration];
}

def HitObjectStateScalarClass : OpClass<"hitObject_StateScalar", T0,
    (ins HitObject:$hitObject), [ReadNone]>;

def DX_HitObject_IsMiss : DxilOp<269, "Whether the object stands for a miss",
  HitObjectStateScalarClass, [Types<[I1]>]> {
  let since = DXIL1_9;
  let onlyIn = TracingStages;
}

def DX_HitObject_IsHit : DxilOp<270, "Whether the object stands for a hit",
  HitObjectStateScalarClass, [Types<[I1]>]> {
  let since = DXIL1_9;
  let onlyIn = TracingStages;
}

def DX_HitObject_IsNop : DxilOp<271, "Whether the object stands for nothing",
  HitObjectStateScalarClass, [Types<[I1]>]> {
  let since = DXIL1_9;
  let onlyIn = TracingStages;
}

def DX_HitObject_RayFlags : DxilOp<272, "The flags of the object's ray",
  HitObjectStateScalarClass, [Types<[I32]>]> {
  let since = DXIL1_9;
  let onlyIn = TracingStages;
}

def DX_HitObject_RayTMin : DxilOp<273,
  "Where the object's ray starts to count hits",
  HitObjectStateScalarClass, [Types<[F32]>]> {
  let since = DXIL1_9;
  let onlyIn = TracingStages;
}

def DX_HitObject_RayTCurrent : DxilOp<274, "Where the object's ray ended",
  HitObjectStateScalarClass, [Types<[F32]>]> {
  let since = DXIL1_9;
  let onlyIn = TracingStages;
}

def HitObjectStateVectorClass : OpClass<"hitObject_StateVector", T0,
    (ins HitObject:$hitObject, Const<I32, judged=true>:$component), [ReadNone]>;

def DX_HitObject_WorldRayOrigin : DxilOp<275,
  "One axis of the object's ray start, in world space",
  HitObjectStateVectorClass, [Types<[F32]>]> {
  let since = DXIL1_9;
  let onlyIn = TracingStages;
}

def DX_HitObject_WorldRayDirection : DxilOp<276,
  "One axis of the object's ray direction, in world space",
  HitObjectStateVectorClass, [Types<[F32]>]> {
  let since = DXIL1_9;
  let onlyIn = TracingStages;
}

def DX_HitObject_ObjectRayOrigin : DxilOp<277,
  "One axis of the object's ray start, in the instance's space",
  HitObjectStateVectorClass, [Types<[F32]>]> {
  let since = DXIL1_9;
  let onlyIn = TracingStages;
}

def DX_HitObject_ObjectRayDirection : DxilOp<278,
  "One axis of the object's ray direction, in the instance's space",
  HitObjectStateVectorClass, [Types<[F32]>]> {
  let since = DXIL1_9;
  let onlyIn = TracingStages;
}

def HitObjectStateMatrixClass : OpClass<"hitObject_StateMatrix", T0,
    (ins HitObject:$hitObject, Const<I32, judged=true>:$row,
         Const<I32, judged=true>:$col), [ReadNone]>;

def DX_HitObject_ObjectToWorld3x4 : DxilOp<279,
  "An element of the hit instance's transform",
  HitObjectStateMatrixClass, [Types<[F32]>]> {
  let since = DXIL1_9;
  let onlyIn = TracingStages;
}

def DX_HitObject_WorldToObject3x4 : DxilOp<280,
  "An element of the hit instance's inverse transform",
  HitObjectStateMatrixClass, [Types<[F32]>]> {
  let since = DXIL1_9;
  let onlyIn = TracingStages;
}

def DX_HitObject_GeometryIndex : DxilOp<281,
  "The place of the object's geometry in its structure",
  HitObjectStateScalarClass, [Types<[I32]>]> {
  let since = DXIL1_9;
  let onlyIn = TracingStages;
}

def DX_HitObject_InstanceIndex : DxilOp<282,
  "The place of the object's instance in the top-level structure",
  HitObjectStateScalarClass, [Types<[I32]>]> {
  let since = DXIL1_9;
  let onlyIn = TracingStages;
}

def DX_HitObject_InstanceID : DxilOp<283,
  "The application's number for the object's instance",
  HitObjectStateScalarClass, [Types<[I32]>]> {
  let since = DXIL1_9;
  let onlyIn = TracingStages;
}

def DX_HitObject_PrimitiveIndex : DxilOp<284,
  "The place of the object's primitive in its geometry",
  HitObjectStateScalarClass, [Types<[I32]>]> {
  let since = DXIL1_9;
  let onlyIn = TracingStages;
}

def DX_HitObject_ClusterID : DxilOp<!add(Experimental, 6),
  "The cluster of the object's primitive",
  HitObjectStateScalarClass, [Types<[I32]>]> {
  let since = DXIL1_10;
  let onlyIn = TracingStages;
}

def DX_HitObject_HitKind : DxilOp<285, "The kind of the object's hit",
  HitObjectStateScalarClass, [Types<[I32]>]> {
  let since = DXIL1_9;
  let onlyIn = TracingStages;
}

def DX_HitObject_ShaderTableIndex : DxilOp<286,
  "The shader record that the object would run",
  HitObjectStateScalarClass, [Types<[I32]>]> {
  let since = DXIL1_9;
  let onlyIn = TracingStages;
}

def DX_HitObject_SetShaderTableIndex : DxilOp<287,
  "A copy of the object that runs another shader record",
  OpClass<"hitObject_SetShaderTableIndex", HitObject,
    (ins HitObject:$hitObject, I32:$shaderTableIndex), [ReadNone]>> {
  let since = DXIL1_9;
  let onlyIn = TracingStages;
}

def DX_HitObject_LoadLocalRootTableConstant : DxilOp<288,
  "Reads a root constant from the object's shader record",
  OpClass<"hitObject_LoadLocalRootTableConstant", I32,
    (ins HitObject:$hitObject, I32:$offset), [ReadOnly]>> {
  let since = DXIL1_9;
  let onlyIn = TracingStages;
}

def DX_HitObject_Attributes : DxilOp<289, "Copies the hit's attributes out",
  OpClass<"hitObject_Attributes", Void,
    (ins HitObject:$hitObject, T0:$attributes), [ArgMemOnly]>, [UserStruct]> {
  let since = DXIL1_9;
  let onlyIn = TracingStages;
}

def DX_HitObject_TriangleObjectPosition : DxilOp<!add(Experimental, 10),
  "The three corners of the object's triangle",
  OpClass<"hitObject_TriangleObjectPosition", VectorOf<9, T0>,
    (ins HitObject:$hitObject), [ReadNone]>, [Types<[F32]>]> {
  let since = DXIL1_10;
  let onlyIn = TracingStages;
}
