// Tracing rays, and calling shaders: SPV_KHR_ray_tracing and its NV forerunners.

// An acceleration structure.
def AccelerationStructure : DeclaredBy<OpTypeAccelerationStructureKHR>;
// A point or a direction in space.
def RayVector : VectorSlot<3, Float32, "32-bit floats">;
// A transform between world space and object space.
def RayTransform : Slot<"a matrix of 4 columns, each of 3 32-bit floats",
  (All (IsMatrix $type), (Is (ColumnCount $type), 4), (RayVector (ColumnOf $type)))>;
// The corners of a triangle.
def RayTriangle : FixedArraySlot<3, RayVector, "vectors of 3 32-bit floats">;
// The centre of one end of a linear swept sphere.
def SweptSphereEnd : VectorSlot<3, IsFloat, "floats">;
// The centres of both ends, and their radii.
def SweptSpherePositions : FixedArraySlot<2, SweptSphereEnd, "vectors of 3 floats">;
def SweptSphereRadii : FixedArraySlot<2, IsFloat, "floats">;

defvar RayOperands = (ins RayVector:$origin, Float32:$tmin, RayVector:$direction, Float32:$tmax);
defvar RayTime = (ins Float32:$time);

// What says which shaders a ray meets, with integers of the shape `index`.
class RayDispatch<Slot index> {
  dag operands = (ins AccelerationStructure:$structure, Int32:$flags, index:$cullMask,
                      index:$sbtOffset, index:$sbtStride, index:$missIndex);
}

defvar TracingModelsRule =
  ModelsRule<[ExecutionModel_RayGenerationKHR, ExecutionModel_ClosestHitKHR,
              ExecutionModel_MissKHR], "RayGenerationKHR, ClosestHitKHR and MissKHR">;
defvar CallingModelsRule =
  ModelsRule<[ExecutionModel_RayGenerationKHR, ExecutionModel_ClosestHitKHR,
              ExecutionModel_MissKHR, ExecutionModel_CallableKHR],
             "RayGenerationKHR, ClosestHitKHR, MissKHR and CallableKHR">;
defvar RayPayloadRule =
  VariableOperandRule<"payload", (ins $payload), "Payload",
                      [StorageClass_RayPayloadKHR, StorageClass_IncomingRayPayloadKHR]>;
defvar OpacityMicromapNeed =
  CitedNeeds<"opacity-micromap", [Capability_RayTracingOpacityMicromapKHR],
             (All (IsKnownInt $flags),
                  (Has (RayFlags (IntValue $flags)), RayFlags_ForceOpacityMicromap2StateKHR)),
             "the ray flag ForceOpacityMicromap2StateKHR",
             "VUID-RuntimeSpirv-RayTracingOpacityMicromapKHR-11542">;

class TraceSpec<Inst op, list<dag> last, Rule payload>
    : Spec<Joined<op, [RayDispatch<Int32>.operands, RayOperands] # last>.signature> {
  let rules = [TracingModelsRule, payload];
}

def : TraceSpec<OpTraceRayKHR, [(ins $payload)], RayPayloadRule> {
  let needs = [OpacityMicromapNeed];
}

def : Spec<(OpExecuteCallableKHR UnsignedInt32:$index, $data)> {
  let rules = [
    CallingModelsRule,
    VariableOperandRule<"data", (ins $data), "Callable Data",
                        [StorageClass_CallableDataKHR, StorageClass_IncomingCallableDataKHR]>,
  ];
}

def : Spec<(OpReportIntersectionKHR Float32:$hit, UnsignedInt32:$kind), Boolean> {
  let rules = [ModelsRule<[ExecutionModel_IntersectionKHR], "IntersectionKHR">];
}

class AnyHitSpec<Inst op> : Spec<(op)> {
  let rules = [ModelsRule<[ExecutionModel_AnyHitKHR], "AnyHitKHR">];
}
def : AnyHitSpec<OpIgnoreIntersectionKHR>;
def : AnyHitSpec<OpTerminateRayKHR>;

def : Spec<(OpConvertUToAccelerationStructureKHR Unsigned64Bits:$address), AccelerationStructure>;

// spirv-val does not look at NVIDIA's instructions.
let strict = true in {
  defvar payloadId = ConstantOperandRule<"payload-constant", (ins $payload), "PayloadId">;
  def : TraceSpec<OpTraceNV, [(ins Int32:$payload)], payloadId>;
  def : TraceSpec<OpTraceMotionNV, [RayTime, (ins Int32:$payload)], payloadId>;
  def : TraceSpec<OpTraceRayMotionNV, [RayTime, (ins $payload)], RayPayloadRule>;
  def : Spec<(OpExecuteCallableNV Int32:$index, Int32:$data)> {
    let rules = [CallingModelsRule];
  }
  def : AnyHitSpec<OpIgnoreIntersectionNV>;
  def : AnyHitSpec<OpTerminateRayNV>;

  defvar microVertex = (ins AccelerationStructure:$structure, Int32:$instance, Int32:$geometry,
                            Int32:$primitive, Int32Pair:$barycentric);
  def : Spec<!setdagop(microVertex, OpFetchMicroTriangleVertexPositionNV), RayVector>;
  def : Spec<!setdagop(microVertex, OpFetchMicroTriangleVertexBarycentricNV), Float32Pair>;
}
