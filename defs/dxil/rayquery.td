// Inline ray tracing.

def DX_AllocateRayQuery : DxilOp<178, "Makes a ray query",
  OpClass<"allocateRayQuery", I32,
    (ins ConstOneOf<I32, DX_RayFlag, judged=true,
                    alias="Decl.AllocateRayQueryFlagsAreConst">:$constRayFlags)>> {
  let since = DXIL1_5;
}

def DX_AllocateRayQuery2 : DxilOp<258,
  "Makes a ray query that has flags of its own",
  OpClass<"allocateRayQuery2", I32,
    (ins ConstOneOf<I32, DX_RayFlag, judged=true,
                    alias="Decl.AllocateRayQuery2FlagsAreConst">:$constRayFlags,
         ConstOneOf<I32, DX_RayQueryFlag, judged=true,
                    alias="Decl.AllocateRayQuery2FlagsAreConst">:$constRayQueryFlags)>> {
  let since = DXIL1_9;
}

def DX_RayQuery_TraceRayInline : DxilOp<179, "Sets a query up for a new ray",
  OpClass<"rayQuery_TraceRayInline", Void,
    (ins I32:$rayQueryHandle, Handle:$accelerationStructure,
         OneOf<I32, DX_RayFlag>:$rayFlags, I32:$instanceInclusionMask,
         F32:$originX, F32:$originY, F32:$originZ, F32:$tMin, F32:$directionX,
         F32:$directionY, F32:$directionZ, F32:$tMax)>> {
  let since = DXIL1_5;
}

def DX_RayQuery_Proceed : DxilOp<180,
  "Traverses until the shader must judge a candidate, or to the end",
  OpClass<"rayQuery_Proceed", T0, (ins I32:$rayQueryHandle)>, [Types<[I1]>]> {
  let since = DXIL1_5;
}

def DX_RayQuery_Abort : DxilOp<181, "Ends a query's traversal early",
  OpClass<"rayQuery_Abort", Void, (ins I32:$rayQueryHandle)>> {
  let since = DXIL1_5;
}

def DX_RayQuery_CommitNonOpaqueTriangleHit : DxilOp<182,
  "Takes the candidate triangle as the hit",
  OpClass<"rayQuery_CommitNonOpaqueTriangleHit", Void,
    (ins I32:$rayQueryHandle)>> {
  let since = DXIL1_5;
}

def DX_RayQuery_CommitProceduralPrimitiveHit : DxilOp<183,
  "Takes the candidate box as a hit at t",
  OpClass<"rayQuery_CommitProceduralPrimitiveHit", Void,
    (ins I32:$rayQueryHandle, F32:$t)>> {
  let since = DXIL1_5;
}

def RayQueryStateScalarClass : OpClass<"rayQuery_StateScalar", T0,
    (ins I32:$rayQueryHandle), [ReadOnly]>;

def DX_RayQuery_CommittedStatus : DxilOp<184,
  "What kind of hit the query holds, if any",
  RayQueryStateScalarClass, [Types<[I32]>]> {
  let since = DXIL1_5;
}

def DX_RayQuery_CandidateType : DxilOp<185,
  "Whether the candidate is a triangle or procedural",
  RayQueryStateScalarClass, [Types<[I32]>]> {
  let since = DXIL1_5;
}

def DX_RayQuery_CandidateProceduralPrimitiveNonOpaque : DxilOp<190,
  "Whether the procedural candidate is non-opaque",
  RayQueryStateScalarClass, [Types<[I1]>]> {
  let since = DXIL1_5;
}

def DX_RayQuery_RayFlags : DxilOp<195, "The flags in force for the query's ray",
  RayQueryStateScalarClass, [Types<[I32]>]> {
  let since = DXIL1_5;
}

def RayQueryStateVectorClass : OpClass<"rayQuery_StateVector", T0,
    (ins I32:$rayQueryHandle, Const<I8>:$component), [ReadOnly]>;

def DX_RayQuery_WorldRayOrigin : DxilOp<196,
  "One axis of the query ray's start, in world space",
  RayQueryStateVectorClass, [Types<[F32]>]> {
  let since = DXIL1_5;
}

def DX_RayQuery_WorldRayDirection : DxilOp<197,
  "One axis of the query ray's direction, in world space",
  RayQueryStateVectorClass, [Types<[F32]>]> {
  let since = DXIL1_5;
}

def DX_RayQuery_RayTMin : DxilOp<198,
  "Where along the query's ray hits start to count",
  RayQueryStateScalarClass, [Types<[F32]>]> {
  let since = DXIL1_5;
}

def DX_RayQuery_CandidateTriangleRayT : DxilOp<199,
  "How far along the ray the candidate triangle is",
  RayQueryStateScalarClass, [Types<[F32]>]> {
  let since = DXIL1_5;
}

def DX_RayQuery_CommittedRayT : DxilOp<200,
  "How far along the ray the committed hit is",
  RayQueryStateScalarClass, [Types<[F32]>]> {
  let since = DXIL1_5;
}

def RayQueryStateMatrixClass : OpClass<"rayQuery_StateMatrix", T0,
    (ins I32:$rayQueryHandle, I32:$row, I8:$col), [ReadOnly]>;

def DX_RayQuery_CandidateObjectToWorld3x4 : DxilOp<186,
  "An element of the candidate hit's instance transform",
  RayQueryStateMatrixClass, [Types<[F32]>]> {
  let since = DXIL1_5;
}

def DX_RayQuery_CommittedObjectToWorld3x4 : DxilOp<188,
  "An element of the committed hit's instance transform",
  RayQueryStateMatrixClass, [Types<[F32]>]> {
  let since = DXIL1_5;
}

def DX_RayQuery_CandidateWorldToObject3x4 : DxilOp<187,
  "An element of the candidate hit's inverse transform",
  RayQueryStateMatrixClass, [Types<[F32]>]> {
  let since = DXIL1_5;
}

def DX_RayQuery_CommittedWorldToObject3x4 : DxilOp<189,
  "An element of the committed hit's inverse transform",
  RayQueryStateMatrixClass, [Types<[F32]>]> {
  let since = DXIL1_5;
}

def DX_RayQuery_CandidateTriangleFrontFace : DxilOp<191,
  "Whether the candidate triangle faces the ray",
  RayQueryStateScalarClass, [Types<[I1]>]> {
  let since = DXIL1_5;
}

def DX_RayQuery_CommittedTriangleFrontFace : DxilOp<192,
  "Whether the committed triangle faces the ray",
  RayQueryStateScalarClass, [Types<[I1]>]> {
  let since = DXIL1_5;
}

def DX_RayQuery_CandidateTriangleBarycentrics : DxilOp<193,
  "One barycentric weight of the candidate hit",
  RayQueryStateVectorClass, [Types<[F32]>]> {
  let since = DXIL1_5;
}

def DX_RayQuery_CommittedTriangleBarycentrics : DxilOp<194,
  "One barycentric weight of the committed hit",
  RayQueryStateVectorClass, [Types<[F32]>]> {
  let since = DXIL1_5;
}

def DX_RayQuery_CandidateTriangleObjectPosition : DxilOp<!add(Experimental, 8),
  "The candidate triangle's three corners, in its instance's space",
  OpClass<"rayQuery_CandidateTriangleObjectPosition", VectorOf<9, T0>,
    (ins I32:$rayQueryHandle), [ReadOnly]>, [Types<[F32]>]> {
  let since = DXIL1_10;
}

def DX_RayQuery_CommittedTriangleObjectPosition : DxilOp<!add(Experimental, 9),
  "The committed triangle's three corners, in its instance's space",
  OpClass<"rayQuery_CommittedTriangleObjectPosition", VectorOf<9, T0>,
    (ins I32:$rayQueryHandle), [ReadOnly]>, [Types<[F32]>]> {
  let since = DXIL1_10;
}

def DX_RayQuery_CandidateInstanceIndex : DxilOp<201,
  "The candidate instance's place in the top-level structure",
  RayQueryStateScalarClass, [Types<[I32]>]> {
  let since = DXIL1_5;
}

def DX_RayQuery_CommittedInstanceIndex : DxilOp<207,
  "The committed instance's place in the top-level structure",
  RayQueryStateScalarClass, [Types<[I32]>]> {
  let since = DXIL1_5;
}

def DX_RayQuery_CandidateInstanceID : DxilOp<202,
  "The application's number for the candidate instance",
  RayQueryStateScalarClass, [Types<[I32]>]> {
  let since = DXIL1_5;
}

def DX_RayQuery_CommittedInstanceID : DxilOp<208,
  "The application's number for the committed instance",
  RayQueryStateScalarClass, [Types<[I32]>]> {
  let since = DXIL1_5;
}

def DX_RayQuery_CandidateGeometryIndex : DxilOp<203,
  "The candidate geometry's place in its structure",
  RayQueryStateScalarClass, [Types<[I32]>]> {
  let since = DXIL1_5;
}

def DX_RayQuery_CommittedGeometryIndex : DxilOp<209,
  "The committed geometry's place in its structure",
  RayQueryStateScalarClass, [Types<[I32]>]> {
  let since = DXIL1_5;
}

def DX_RayQuery_CandidatePrimitiveIndex : DxilOp<204,
  "The candidate primitive's place in its geometry",
  RayQueryStateScalarClass, [Types<[I32]>]> {
  let since = DXIL1_5;
}

def DX_RayQuery_CommittedPrimitiveIndex : DxilOp<210,
  "The committed primitive's place in its geometry",
  RayQueryStateScalarClass, [Types<[I32]>]> {
  let since = DXIL1_5;
}

def DX_RayQuery_CandidateClusterID : DxilOp<!add(Experimental, 4),
  "The cluster of the candidate primitive",
  RayQueryStateScalarClass, [Types<[I32]>]> {
  let since = DXIL1_10;
}

def DX_RayQuery_CommittedClusterID : DxilOp<!add(Experimental, 5),
  "The cluster of the committed primitive",
  RayQueryStateScalarClass, [Types<[I32]>]> {
  let since = DXIL1_10;
}

def DX_RayQuery_CandidateObjectRayOrigin : DxilOp<205,
  "One axis of the ray's start, in the candidate instance's space",
  RayQueryStateVectorClass, [Types<[F32]>]> {
  let since = DXIL1_5;
}

def DX_RayQuery_CommittedObjectRayOrigin : DxilOp<211,
  "One axis of the ray's start, in the committed instance's space",
  RayQueryStateVectorClass, [Types<[F32]>]> {
  let since = DXIL1_5;
}

def DX_RayQuery_CandidateObjectRayDirection : DxilOp<206,
  "One axis of the ray's direction, in the candidate instance's space",
  RayQueryStateVectorClass, [Types<[F32]>]> {
  let since = DXIL1_5;
}

def DX_RayQuery_CommittedObjectRayDirection : DxilOp<212,
  "One axis of the ray's direction, in the committed instance's space",
  RayQueryStateVectorClass, [Types<[F32]>]> {
  let since = DXIL1_5;
}

def DX_RayQuery_CandidateInstanceContributionToHitGroupIndex : DxilOp<214,
  "The candidate instance's offset into the hit groups",
  RayQueryStateScalarClass, [Types<[I32]>]> {
  let since = DXIL1_5;
}

def DX_RayQuery_CommittedInstanceContributionToHitGroupIndex : DxilOp<215,
  "The committed instance's offset into the hit groups",
  RayQueryStateScalarClass, [Types<[I32]>]> {
  let since = DXIL1_5;
}
