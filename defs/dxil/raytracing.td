// The ray tracing pipeline.

def DX_InstanceID : DxilOp<141,
  "The application's number for the instance that was hit",
  OpClass<"instanceID", T0, (ins), [ReadNone]>, [Types<[I32]>]> {
  let since = DXIL1_3;
  let onlyIn = WithHit;
}

def DX_InstanceIndex : DxilOp<142,
  "The hit instance's place in the top-level structure",
  OpClass<"instanceIndex", T0, (ins), [ReadNone]>, [Types<[I32]>]> {
  let since = DXIL1_3;
  let onlyIn = WithHit;
}

def DX_GeometryIndex : DxilOp<213,
  "The hit geometry's place in its bottom-level structure",
  OpClass<"geometryIndex", T0, (ins), [ReadNone]>, [Types<[I32]>]> {
  let since = DXIL1_5;
  let onlyIn = WithHit;
}

def DX_PrimitiveIndex : DxilOp<161, "The hit primitive's place in its geometry",
  OpClass<"primitiveIndex", T0, (ins), [ReadNone]>, [Types<[I32]>]> {
  let since = DXIL1_3;
  let onlyIn = WithHit;
}

def DX_ClusterID : DxilOp<!add(Experimental, 3),
  "The cluster that the hit primitive belongs to",
  OpClass<"clusterID", I32, (ins), [ReadNone]>> {
  let since = DXIL1_10;
  let onlyIn = WithTriangleHit;
}

def DX_HitKind : DxilOp<143,
  "Which face was hit, or the kind that ReportHit gave",
  OpClass<"hitKind", T0, (ins), [ReadNone]>, [Types<[I32]>]> {
  let since = DXIL1_3;
  let onlyIn = WithHit;
}

def DX_RayFlags : DxilOp<144, "The flags that the ray was traced with",
  OpClass<"rayFlags", T0, (ins), [ReadNone]>, [Types<[I32]>]> {
  let since = DXIL1_3;
  let onlyIn = WithRay;
}

def DX_DispatchRaysIndex : DxilOp<145,
  "One axis of this ray's place in the dispatch",
  OpClass<"dispatchRaysIndex", T0, (ins I8:$col), [ReadNone]>, [Types<[I32]>]> {
  let since = DXIL1_3;
  let onlyIn = RayStages;
}

def DX_DispatchRaysDimensions : DxilOp<146,
  "One axis of the size of the dispatch",
  OpClass<"dispatchRaysDimensions", T0, (ins I8:$col), [ReadNone]>,
  [Types<[I32]>]> {
  let since = DXIL1_3;
  let onlyIn = RayStages;
}

def DX_WorldRayOrigin : DxilOp<147,
  "One axis of the ray's start, in world space",
  OpClass<"worldRayOrigin", T0, (ins I8:$col), [ReadNone]>, [Types<[F32]>]> {
  let since = DXIL1_3;
  let onlyIn = WithRay;
}

def DX_WorldRayDirection : DxilOp<148,
  "One axis of the ray's direction, in world space",
  OpClass<"worldRayDirection", T0, (ins I8:$col), [ReadNone]>, [Types<[F32]>]> {
  let since = DXIL1_3;
  let onlyIn = WithRay;
}

def DX_ObjectRayOrigin : DxilOp<149,
  "One axis of the ray's start, in the instance's space",
  OpClass<"objectRayOrigin", T0, (ins I8:$col), [ReadNone]>, [Types<[F32]>]> {
  let since = DXIL1_3;
  let onlyIn = WithHit;
}

def DX_ObjectRayDirection : DxilOp<150,
  "One axis of the ray's direction, in the instance's space",
  OpClass<"objectRayDirection", T0, (ins I8:$col), [ReadNone]>,
  [Types<[F32]>]> {
  let since = DXIL1_3;
  let onlyIn = WithHit;
}

def DX_ObjectToWorld : DxilOp<151, "An element of the instance's transform",
  OpClass<"objectToWorld", T0, (ins I32:$row, I8:$col), [ReadNone]>,
  [Types<[F32]>]> {
  let since = DXIL1_3;
  let onlyIn = WithHit;
}

def DX_WorldToObject : DxilOp<152,
  "An element of the inverse of the instance's transform",
  OpClass<"worldToObject", T0, (ins I32:$row, I8:$col), [ReadNone]>,
  [Types<[F32]>]> {
  let since = DXIL1_3;
  let onlyIn = WithHit;
}

def DX_RayTMin : DxilOp<153, "Where along the ray hits start to count",
  OpClass<"rayTMin", T0, (ins), [ReadNone]>, [Types<[F32]>]> {
  let since = DXIL1_3;
  let onlyIn = WithRay;
}

def DX_RayTCurrent : DxilOp<154, "Where along the ray hits now stop counting",
  OpClass<"rayTCurrent", T0, (ins), [ReadOnly]>, [Types<[F32]>]> {
  let since = DXIL1_3;
  let onlyIn = WithRay;
}

def DX_TriangleObjectPosition : DxilOp<!add(Experimental, 7),
  "The hit triangle's three corners, in the instance's space",
  OpClass<"triangleObjectPosition", VectorOf<9, T0>, (ins), [ReadNone]>,
  [Types<[F32]>]> {
  let since = DXIL1_10;
  let onlyIn = WithTriangleHit;
}

def DX_IgnoreHit : DxilOp<155, "Turns the hit down and leaves the shader",
  OpClass<"ignoreHit", Void, (ins), [NoReturn]>> {
  let since = DXIL1_3;
  let onlyIn = [Stage_AnyHit];
}

def DX_AcceptHitAndEndSearch : DxilOp<156,
  "Takes the hit and stops the traversal",
  OpClass<"acceptHitAndEndSearch", Void, (ins), [NoReturn]>> {
  let since = DXIL1_3;
  let onlyIn = [Stage_AnyHit];
}

def DX_TraceRay : DxilOp<157, "Sends a ray into an acceleration structure",
  OpClass<"traceRay", Void,
    (ins Handle:$accelerationStructure, OneOf<I32, DX_RayFlag>:$rayFlags,
         I32:$instanceInclusionMask, I32:$rayContributionToHitGroupIndex,
         I32:$multiplierForGeometryContributionToShaderIndex,
         I32:$missShaderIndex, F32:$originX, F32:$originY, F32:$originZ,
         F32:$tMin, F32:$directionX, F32:$directionY, F32:$directionZ,
         F32:$tMax, T0:$payload)>, [UserStruct]> {
  let since = DXIL1_3;
  let onlyIn = TracingStages;
}

def DX_ReportHit : DxilOp<158,
  "Offers a procedural hit, and tells whether it was taken",
  OpClass<"reportHit", I1, (ins F32:$tHit, I32:$hitKind, T0:$attributes)>,
  [UserStruct]> {
  let since = DXIL1_3;
  let onlyIn = [Stage_Library, Stage_Intersection];
}

def DX_CallShader : DxilOp<159, "Runs a callable shader from the shader table",
  OpClass<"callShader", Void, (ins I32:$shaderIndex, T0:$parameter)>,
  [UserStruct]> {
  let since = DXIL1_3;
  let onlyIn = [Stage_Library, Stage_RayGeneration, Stage_ClosestHit, Stage_Miss,
                Stage_Callable];
}
