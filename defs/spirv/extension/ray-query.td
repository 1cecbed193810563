// SPV_KHR_ray_query, and what later extensions ask of a query.

// A pointer to a ray query.
def RayQueryPointer : PointerToDeclared<OpTypeRayQueryKHR>;

class RayQuerySpec<Inst op, list<dag> operands, Operand result = IdResultType,
                   list<Rule> more = []>
    : Spec<Joined<op, [(ins RayQueryPointer:$query)] # operands>.signature, result> {
  let rules = [
    Rule<"query-source",
         (Is (OpcodeOf $query), OpVariable, OpFunctionParameter, OpAccessChain,
             OpInBoundsAccessChain),
         "Ray Query must be a variable, a parameter or an access chain">,
  ] # more;
}

def : RayQuerySpec<OpRayQueryInitializeKHR,
                   [(ins AccelerationStructure:$structure, Int32:$flags, Int32:$cullMask),
                    RayOperands]> {
  let needs = [OpacityMicromapNeed];
}
def : RayQuerySpec<OpRayQueryTerminateKHR, []>;
def : RayQuerySpec<OpRayQueryConfirmIntersectionKHR, []>;
def : RayQuerySpec<OpRayQueryGenerateIntersectionKHR, [(ins Float32:$hit)]>;

// Each of `ops` gives a `result`. Those with a second operand ask about the candidate
// intersection or the committed one.
multiclass RayQueryGetters<Slot result, list<Inst> ops> {
  foreach op = ops in
    if !eq(!size(op.operands), 1) then
      def : RayQuerySpec<op, [], result>;
    else
      def : RayQuerySpec<op, [(ins Int32:$intersection)], result, [
        ConstantOperandRule<"intersection-constant", (ins $intersection), "Intersection">,
      ]>;
}

defm : RayQueryGetters<Boolean, [
  OpRayQueryProceedKHR, OpRayQueryGetIntersectionFrontFaceKHR,
  OpRayQueryGetIntersectionCandidateAABBOpaqueKHR, OpRayQueryIsSphereHitNV,
  OpRayQueryIsLSSHitNV]>;
defm : RayQueryGetters<Int32, [
  OpRayQueryGetRayFlagsKHR, OpRayQueryGetIntersectionTypeKHR,
  OpRayQueryGetIntersectionInstanceCustomIndexKHR, OpRayQueryGetIntersectionInstanceIdKHR,
  OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR,
  OpRayQueryGetIntersectionGeometryIndexKHR, OpRayQueryGetIntersectionPrimitiveIndexKHR,
  OpRayQueryGetIntersectionClusterIdNV]>;
defm : RayQueryGetters<Float32, [
  OpRayQueryGetRayTMinKHR, OpRayQueryGetIntersectionTKHR,
  OpRayQueryGetIntersectionSphereRadiusNV, OpRayQueryGetIntersectionLSSHitValueNV]>;
defm : RayQueryGetters<RayVector, [
  OpRayQueryGetWorldRayOriginKHR, OpRayQueryGetWorldRayDirectionKHR,
  OpRayQueryGetIntersectionObjectRayOriginKHR, OpRayQueryGetIntersectionObjectRayDirectionKHR,
  OpRayQueryGetIntersectionSpherePositionNV]>;
defm : RayQueryGetters<RayTransform, [
  OpRayQueryGetIntersectionObjectToWorldKHR, OpRayQueryGetIntersectionWorldToObjectKHR]>;
defm : RayQueryGetters<Float32Pair, [OpRayQueryGetIntersectionBarycentricsKHR]>;
defm : RayQueryGetters<RayTriangle, [OpRayQueryGetIntersectionTriangleVertexPositionsKHR]>;
defm : RayQueryGetters<SweptSpherePositions, [OpRayQueryGetIntersectionLSSPositionsNV]>;
defm : RayQueryGetters<SweptSphereRadii, [OpRayQueryGetIntersectionLSSRadiiNV]>;
