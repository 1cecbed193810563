// Limits on interfaces, transform feedback and resources.

//===- Locations ----------------------------------------------------------===//

// A row: the locations of a stage's inputs or outputs, in a limit that counts `unit` for each.
class LocationLimit<Case model, Case class_, string name, int least, int unit = 4> {
  dag holds = (Implies (All (Is (ModelOf $entry), model), (Is $storage, class_)),
                       (IsWithinLimit (Product $end, unit), name, least));
}

def : LimitRules<(ins (AllEntryPoints):$entry, InputThenOutput:$storage,
                      (PiecesWith $entry, $storage, Decoration_Location):$piece,
                      (PieceVariable $entry, $storage, $piece):$self,
                      (PieceEnd $entry, $storage, $piece):$end)> {
  defvar In = StorageClass_Input;
  defvar Out = StorageClass_Output;
  defvar Control = ExecutionModel_TessellationControl;
  defvar Evaluation = ExecutionModel_TessellationEvaluation;
  defvar rows = [
    LocationLimit<ExecutionModel_Vertex, In, "maxVertexInputAttributes", 16, 1>,
    LocationLimit<ExecutionModel_Vertex, Out, "maxVertexOutputComponents", 64>,
    LocationLimit<Control, In, "maxTessellationControlPerVertexInputComponents", 64>,
    LocationLimit<Control, Out, "maxTessellationControlPerVertexOutputComponents", 64>,
    LocationLimit<Evaluation, In, "maxTessellationEvaluationInputComponents", 64>,
    LocationLimit<Evaluation, Out, "maxTessellationEvaluationOutputComponents", 64>,
    LocationLimit<ExecutionModel_Geometry, In, "maxGeometryInputComponents", 64>,
    LocationLimit<ExecutionModel_Geometry, Out, "maxGeometryOutputComponents", 64>,
    LocationLimit<ExecutionModel_Fragment, In, "maxFragmentInputComponents", 64>,
    LocationLimit<ExecutionModel_Fragment, Out, "maxFragmentOutputAttachments", 4, 1>,
    LocationLimit<ExecutionModel_MeshEXT, Out, "maxMeshOutputComponents", 128>,
    LocationLimit<ExecutionModel_MeshNV, Out, "maxFragmentInputComponents", 64>,
  ];
  let rules = [
    Rule<"locations", !dag(All, !foreach(row, rows, row.holds), ?),
         "an input or output must end within the locations that the device gives its stage",
         "VUID-RuntimeSpirv-Location-06272">,
  ];
}

//===- Stages -------------------------------------------------------------===//

// The longest array of a built-in that an entry point reads or writes.
def BuiltInLength : Cached<Int, (ins Value:$entry, BuiltIn:$builtIn),
  (Fold (Filter (CarriersOf $builtIn):$carrier,
                (All (Contains (BuiltInsUsedBy $entry), $carrier),
                     (Not (IsEmpty (PointersInto $carrier, $builtIn))))):$carrier, 0:$sofar,
        (Let (TypeOfBuiltIn $carrier, $builtIn):$type,
             (Max $sofar, (DefaultLengthOf (If (IsArray (ElementTypeOf $type)),
                                               (ElementTypeOf $type), $type)))))>;

defvar StageVuid = "VUID-VkPipelineShaderStageCreateInfo-";

def : LimitRules<(ins (AllEntryPoints):$self)> {
  defvar clip = (BuiltInLength $self, BuiltIn_ClipDistance);
  defvar cull = (BuiltInLength $self, BuiltIn_CullDistance);
  let rules = [
    LimitRule<"clip-distances", "maxClipDistances", 8, clip, "the length of ClipDistance",
              StageVuid # "maxClipDistances-00708">,
    LimitRule<"cull-distances", "maxCullDistances", 8, cull, "the length of CullDistance",
              StageVuid # "maxCullDistances-00709">,
    LimitRule<"distances", "maxCombinedClipAndCullDistances", 8,
              (If (Is (Min clip, cull), 0), 0, (Sum clip, cull)),
              "the lengths of ClipDistance and CullDistance together",
              StageVuid # "maxCombinedClipAndCullDistances-00710">,
    LimitRule<"sample-mask", "maxSampleMaskWords", 1, (BuiltInLength $self, BuiltIn_SampleMask),
              "the length of SampleMask", StageVuid # "maxSampleMaskWords-00711">,
    LimitRule<"push-constants", "maxPushConstantsSize", 128,
              (BytesUsedIn $self, StorageClass_PushConstant), "the bytes of push constants",
              "VUID-VkPushConstantRange-size-00298">,
    LimitRule<"descriptor-sets", "maxBoundDescriptorSets", 4,
              (Fold (StaticallyUsedBy $self):$variable, 0:$sofar,
                    (Max $sofar, (Sum (ParameterOr (DecorationOn $variable, Decoration_DescriptorSet),
                                                   -1), 1))),
              "the number of descriptor sets", "VUID-VkPipelineLayoutCreateInfo-setLayoutCount-00286">,
  ];
}

def : LimitRules<EachEntryOf<TessellationModels>.over> {
  let rules = [
    LimitRule<"patch-size", "maxTessellationPatchSize", 32,
              (ModeParameter $self, ExecutionMode_OutputVertices), "OutputVertices",
              StageVuid # "stage-00713">,
  ];
}

def : LimitRules<EachEntryOf<[ExecutionModel_Geometry]>.over> {
  let rules = [
    LimitRule<"geometry-vertices", "maxGeometryOutputVertices", 256,
              (ModeParameter $self, ExecutionMode_OutputVertices), "OutputVertices",
              StageVuid # "stage-00714">,
    LimitRule<"geometry-invocations", "maxGeometryShaderInvocations", 32,
              (ModeParameter $self, ExecutionMode_Invocations), "Invocations",
              StageVuid # "stage-00715">,
  ];
}

def : LimitRules<EachEntryOf<[ExecutionModel_Fragment]>.over> {
  let rules = [
    LimitRule<"fragment-resources", "maxFragmentCombinedOutputResources", 4,
              (Fold (StaticallyUsedBy $self):$variable, 0:$sofar,
                    (Sum $sofar,
                         (If (Any (IsWritableResource $variable),
                                  (All (Is (StorageOfValue $variable), StorageClass_Output),
                                       (HasDecoration $variable, Decoration_Location))),
                             (Max (DefaultLengthOf (DataTypeOf $variable)), 1), 0))),
              "the number of colour outputs and of writable storage buffers and images",
              "Location-06428">,
  ];
}

//===- Transform feedback -------------------------------------------------===//

// The stream that an OpEmitStreamVertex or an OpEndStreamPrimitive names.
def StreamOf : Define<Int, (ins Value:$instruction),
  (DefaultValueOf (At (IdOperands $instruction), 0))>;

def : LimitRules<EachOfOpcodes<[OpEmitStreamVertex, OpEndStreamPrimitive]>.over> {
  let rules = [
    LimitRule<"emitted-stream", "maxTransformFeedbackStreams", 1, (Sum (StreamOf $self), 1),
              "the number of vertex streams", "OpEmitStreamVertex-06310">,
  ];
}

def : FeatureRules<EachEntryOf<[ExecutionModel_Geometry]>.over> {
  let rules = [
    FeatureTest<"stream-primitives", ["transformFeedbackStreamsLinesTriangles"],
                (All (Not (HasMode $self, ExecutionMode_OutputPoints)),
                     (Above (Length (Distinct (Map (Filter EachOfOpcodes<[OpEmitStreamVertex,
                                                                          OpEmitVertex]>.all:$emit,
                                                           (Contains (FunctionsRunBy $self),
                                                                     (EnclosingFunction $emit))):$emit,
                                                   (StreamOf $emit)))), 1)),
                "emitting lines or triangles to several streams",
                "transformFeedbackStreamsLinesTriangles-06311">,
  ];
}

def : LimitRules<(ins (DecorationsOfKind Decoration_Stream):$self)> {
  let rules = [
    LimitRule<"stream", "maxTransformFeedbackStreams", 1, (Sum (ParameterOr $self, 0), 1),
              "the number of vertex streams", "Stream-06312">,
  ];
}

def : LimitRules<(ins (DecorationsOfKind Decoration_XfbStride):$self)> {
  let rules = [
    LimitRule<"feedback-stride", "maxTransformFeedbackBufferDataStride", 512, (ParameterOr $self, 0),
              "XfbStride", "XfbStride-06313">,
  ];
}

// The bytes of each vertex that go to a buffer.
def BytesInBuffer : Cached<Int, (ins Value:$entry, StorageClass:$storage, Int:$buffer),
  (Fold (Filter (CapturedPieces $entry):$piece,
                (Is PieceValue<Decoration_XfbBuffer>.of, $buffer)):$piece, 0:$sofar,
        (Max $sofar, (CapturedEnd $entry, $storage, $piece)))>;
// The bytes of each vertex that go to a stream's buffers.
def BytesInStream : Cached<Int, (ins Value:$entry, StorageClass:$storage, Int:$stream),
  (Fold (Distinct (Map (Filter (CapturedPieces $entry):$piece,
                               (Is PieceValue<Decoration_Stream>.of, $stream)):$piece,
                       PieceValue<Decoration_XfbBuffer>.of)):$buffer, 0:$sofar,
        (Sum $sofar, (BytesInBuffer $entry, $storage, $buffer)))>;

def : LimitRules<(ins (AllEntryPoints):$entry, (Items StorageClass_Output):$storage,
                      (CapturedPieces $entry):$piece,
                      (PieceVariable $entry, $storage, $piece):$self)> {
  let rules = [
    LimitRule<"feedback-buffer", "maxTransformFeedbackBufferDataSize", 512,
              (CapturedEnd $entry, $storage, $piece), "the end of a captured output", "Offset-06308">,
  ];
}

def : LimitRules<(ins (AllEntryPoints):$self, (Value $self):$entry,
                      (Items StorageClass_Output):$storage,
                      (Distinct (Map (CapturedPieces $entry):$piece,
                                     PieceValue<Decoration_Stream>.of)):$stream)> {
  let rules = [
    LimitRule<"feedback-stream", "maxTransformFeedbackStreamDataSize", 512,
              (BytesInStream $entry, $storage, $stream),
              "the bytes that a stream captures of each vertex", "XfbBuffer-06309">,
  ];
}

//===- Vectors and tensors ------------------------------------------------===//

def : LimitRules<!con(EachOfOpcodes<[OpTypeVector, OpTypeVectorIdEXT]>.over,
                      (ins (If (Is (OpcodeOf $self), OpTypeVector), (Size (Type $self)),
                               (DefaultValueOf (OperandOf $self, OpTypeVectorIdEXT,
                                                          "Component Count"))):$count,
                           (Above $count, 4)))> {
  defvar cooperative = (Not (IsEmpty (DeclarationsOf Capability_CooperativeVectorNV)));
  let rules = [
    LimitRule<"vector", "maxVectorComponents", 1024, (If cooperative, 0, $count),
              "a vector's Component Count", "longVector-12296">,
    LimitRule<"cooperative-vector", "maxCooperativeVectorComponentsNV", 128,
              (If cooperative, $count, 0), "a cooperative vector's Component Count",
              "maxCooperativeVectorComponents-10094">,
  ];
}

def : LimitRules<EachOfOpcodes<[OpTensorReadARM, OpTensorWriteARM]>.over> {
  let derived = (ins (TypeOf (If (Is (OpcodeOf $self), OpTensorReadARM), (Value $self),
                                 (Value (OperandOf $self, OpTensorWriteARM, "Object")))):$type);
  let rules = [
    LimitRule<"tensor-elements", "maxTensorShaderAccessArrayLength", 4, (DefaultLengthOf $type),
              "the elements of one access to a tensor", "maxTensorShaderAccessArrayLength-09903">,
    LimitRule<"tensor-bytes", "maxTensorShaderAccessSize", 4, (ImpliedSize $type),
              "the bytes of one access to a tensor", "maxTensorShaderAccessSize-09904">,
  ];
}
