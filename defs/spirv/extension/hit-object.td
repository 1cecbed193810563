// Hit objects and reordering: SPV_NV_ and SPV_EXT_shader_invocation_reorder.

// A pointer to a hit object of each extension.
def HitObjectPointerNV : PointerToDeclared<OpTypeHitObjectNV>;
def HitObjectPointerEXT : PointerToDeclared<OpTypeHitObjectEXT>;

// An instruction takes the hit object of the extension that it is named for.
class HitObjectSpec<Inst op, list<dag> operands = [], list<Rule> more = [],
                    Operand result = IdResultType, Rule models = TracingModelsRule>
    : Spec<Joined<op, [!if(!match(!cast<string>(op), "NV$"), (ins HitObjectPointerNV:$object),
                           (ins HitObjectPointerEXT:$object))] # operands>.signature, result> {
  let rules = [models] # more;
}

class HitAttributesRule<list<Case> classes>
    : VariableOperandRule<"attributes", (ins $attributes), "Hit Object Attributes", classes>;

//===- Reading a hit object -----------------------------------------------===//

multiclass HitObjectGetters<Slot result, list<Inst> ops> {
  foreach op = ops in
    def : HitObjectSpec<op, [], [], result>;
}

foreach suffix = ["NV", "EXT"] in {
  foreach row = [(Boolean "IsEmpty", "IsHit", "IsMiss"),
                 (Int32 "GetHitKind", "GetPrimitiveIndex", "GetGeometryIndex", "GetInstanceId",
                        "GetInstanceCustomIndex", "GetShaderBindingTableRecordIndex"),
                 (Int32Pair "GetShaderRecordBufferHandle"),
                 (Float32 "GetCurrentTime", "GetRayTMin", "GetRayTMax"),
                 (RayVector "GetObjectRayOrigin", "GetObjectRayDirection", "GetWorldRayOrigin",
                            "GetWorldRayDirection"),
                 (RayTransform "GetObjectToWorld", "GetWorldToObject")] in
    foreach i = !range(!size(row)) in
      def : HitObjectSpec<!cast<Inst>("OpHitObject" # !getdagarg<string>(row, i) # suffix),
                          [], [], !getdagop<Slot>(row)>;

  def : HitObjectSpec<!cast<Inst>("OpHitObjectGetAttributes" # suffix), [(ins $attributes)],
                      [HitAttributesRule<[!cast<Case>("StorageClass_HitObjectAttribute" # suffix)]>]>;
}

defm : HitObjectGetters<Boolean, [OpHitObjectIsSphereHitNV, OpHitObjectIsLSSHitNV]>;
defm : HitObjectGetters<Int32, [OpHitObjectGetClusterIdNV, OpHitObjectGetRayFlagsEXT]>;
defm : HitObjectGetters<Float32, [OpHitObjectGetSphereRadiusNV]>;
defm : HitObjectGetters<RayVector, [OpHitObjectGetSpherePositionNV]>;
defm : HitObjectGetters<SweptSpherePositions, [OpHitObjectGetLSSPositionsNV]>;
defm : HitObjectGetters<SweptSphereRadii, [OpHitObjectGetLSSRadiiNV]>;
defm : HitObjectGetters<RayTriangle, [OpHitObjectGetIntersectionTriangleVertexPositionsEXT]>;

//===- Filling one --------------------------------------------------------===//

def : HitObjectSpec<OpHitObjectRecordEmptyNV>;
def : HitObjectSpec<OpHitObjectRecordEmptyEXT>;

defvar HitObjectTrace = [RayDispatch<UnsignedInt32>.operands, RayOperands];
foreach op = [OpHitObjectTraceRayNV, OpHitObjectTraceRayEXT] in
  def : HitObjectSpec<op, HitObjectTrace # [(ins $payload)], [RayPayloadRule]>;
foreach op = [OpHitObjectTraceRayMotionNV, OpHitObjectTraceRayMotionEXT] in
  def : HitObjectSpec<op, HitObjectTrace # [RayTime, (ins $payload)], [RayPayloadRule]>;

class RecordHitSpec<Inst op, dag record, list<dag> time = []>
    : HitObjectSpec<op, [(ins AccelerationStructure:$structure, Int32:$instance, Int32:$primitive,
                              Int32:$geometry, UnsignedInt32:$kind),
                         record, RayOperands] # time # [(ins $attributes)],
                    [HitAttributesRule<[StorageClass_HitObjectAttributeNV,
                                        StorageClass_HitObjectAttributeEXT]>]>;
defvar SbtRecordRange = (ins UnsignedInt32:$sbtOffset, UnsignedInt32:$sbtStride);
defvar SbtRecordIndex = (ins UnsignedInt32:$index);

def : RecordHitSpec<OpHitObjectRecordHitNV, SbtRecordRange>;
def : RecordHitSpec<OpHitObjectRecordHitWithIndexNV, SbtRecordIndex>;
def : HitObjectSpec<OpHitObjectRecordMissNV, [SbtRecordIndex, RayOperands]>;
def : HitObjectSpec<OpHitObjectRecordMissEXT, [(ins Int32:$flags), SbtRecordIndex, RayOperands]>;
def : HitObjectSpec<OpHitObjectRecordMissMotionEXT,
                    [(ins Int32:$flags), SbtRecordIndex, RayOperands, RayTime]>;

// spirv-val does not look at these.
let strict = true in {
  def : RecordHitSpec<OpHitObjectRecordHitMotionNV, SbtRecordRange, [RayTime]>;
  def : RecordHitSpec<OpHitObjectRecordHitWithIndexMotionNV, SbtRecordIndex, [RayTime]>;
  def : HitObjectSpec<OpHitObjectRecordMissMotionNV, [SbtRecordIndex, RayOperands, RayTime]>;
}

def : HitObjectSpec<OpHitObjectRecordFromQueryEXT,
                    [(ins RayQueryPointer:$query, Int32:$index, $attributes, UnsignedInt32:$kind)],
                    [HitAttributesRule<[StorageClass_HitObjectAttributeEXT]>]>;
def : HitObjectSpec<OpHitObjectSetShaderBindingTableRecordIndexEXT, [(ins Int32:$index)]>;

//===- Running its shader, and reordering ---------------------------------===//

def : HitObjectSpec<OpHitObjectExecuteShaderNV, [(ins $payload)],
                    [VariableOperandRule<"payload", (ins $payload), "Payload",
                                         [StorageClass_RayPayloadKHR]>]>;
def : HitObjectSpec<OpHitObjectExecuteShaderEXT, [(ins $payload)], [RayPayloadRule]>;

defvar ReorderHint = (ins Int32:$hint, Int32:$bits);
defvar ReorderModelsRule = ModelsRule<[ExecutionModel_RayGenerationKHR], "RayGenerationKHR">;

foreach op = [OpReorderThreadWithHintNV, OpReorderThreadWithHintEXT] in
  def : Spec<!setdagop(ReorderHint, op)> { let rules = [ReorderModelsRule]; }

class ReorderSpec<Inst op, list<dag> operands = [], list<Rule> more = []>
    : HitObjectSpec<op, operands # [ReorderHint], more # [
  Rule<"hint-and-bits", (Implies (Present $hint), (Present $bits)),
       "Hint and Bits must both be there, or neither">,
], IdResultType, ReorderModelsRule>;

def : ReorderSpec<OpReorderThreadWithHitObjectNV>;
def : ReorderSpec<OpReorderThreadWithHitObjectEXT>;
def : ReorderSpec<OpHitObjectReorderExecuteShaderEXT, [(ins $payload)], [RayPayloadRule]>;
def : ReorderSpec<OpHitObjectTraceReorderExecuteEXT, HitObjectTrace # [(ins $payload)],
                  [RayPayloadRule]>;
def : ReorderSpec<OpHitObjectTraceMotionReorderExecuteEXT,
                  HitObjectTrace # [RayTime, (ins $payload)], [RayPayloadRule]>;
