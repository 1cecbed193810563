// Vulkan's run-time rules on vendors' extensions. Those that need no device are strict.

//===- Image processing and tiles -----------------------------------------===//

defvar BlockMatches = [OpImageBlockMatchSSDQCOM, OpImageBlockMatchSADQCOM];
defvar LaterBlockMatches = [OpImageBlockMatchWindowSSDQCOM, OpImageBlockMatchWindowSADQCOM,
                            OpImageBlockMatchGatherSSDQCOM, OpImageBlockMatchGatherSADQCOM];

// A row: the sampled images at these `places` among the ids of `ops` have one kind of image.
class FilterImages<string id, list<Inst> ops, dag places, int arrayed, string what, string vuid>
    : RuntimeRules<"image-processing", !con(EachOfOpcodes<ops>.over,
        (ins places:$place, (ImageOf (At (IdOperands $self), $place)):$image, (IsImage $image)))> {
  let rules = [
    RuntimeRule<id, (Showing (All (Is (DimOf $image), Dim_2D), (Is (Depth $image), 0),
                                  (Is (Arrayed $image), arrayed)), "the image", $image),
                what # " must be 2D, with a Depth of 0 and an Arrayed of " # arrayed, vuid>,
  ];
}
def : FilterImages<"weights", [OpImageSampleWeightedQCOM], (Items 2), 1, "the image of Weights",
                   "OpImageSampleWeightedQCOM-06980">;
def : FilterImages<"block", BlockMatches, (Items 0, 2), 0, "the images of a block match",
                   "OpImageBlockMatchSSDQCOM-06983">;
def : FilterImages<"window", LaterBlockMatches, (Items 0, 2), 0, "the images of a block match",
                   "OpImageBlockMatchWindow-09220">;

def : FeatureRules<EachOfOpcodes<[OpImageSampleWeightedQCOM, OpImageBoxFilterQCOM] # BlockMatches #
                                 LaterBlockMatches>.over> {
  let rules = [
    FeatureTest<"tile-processing", ["tileShadingImageProcessing"],
                (Some (IdOperands $self):$operand,
                      (Is (StorageOfValue (TextureVariable $operand)), StorageClass_TileAttachmentQCOM)),
                "filtering or matching a TileAttachmentQCOM image", "tileShadingImageProcessing-10712">,
  ];
}

def : FeatureRules<(ins (InstructionsOf OpImageTexelPointer):$self)> {
  let rules = [
    FeatureTest<"tile-atomics", ["tileShadingAtomicOps"],
                (Is (StorageOfValue (OperandOf $self, OpImageTexelPointer, "Image")),
                    StorageClass_TileAttachmentQCOM),
                "a pointer to a texel of a TileAttachmentQCOM image", "OpImage-10706">,
  ];
}

def : LimitRules<(ins (InstructionsOf OpLoopMerge):$self,
                      (Has (OperandOf $self, OpLoopMerge, "LoopControl"), LoopControl_MultipleWaitQueuesQCOM))> {
  let rules = [
    // No higher bit of the mask has an operand.
    LimitRule<"wait-queues", "maxShaderWaitQueues", 2, (WordAt $self, (Difference (OperandCount $self), 1)),
              "the operand of MultipleWaitQueuesQCOM", "maxShaderWaitQueues-12426">,
  ];
}

//===- Tensors ------------------------------------------------------------===//

def : RuntimeRules<"OpTypeTensorARM", (ins (InstructionsOf OpTypeTensorARM):$self,
                                           (Not (IsEmpty (FunctionsUsing $self))))> {
  let rules = [
    RuntimeRule<"shader-shape", (Showing (Not (IsShapedTensor (Type $self))), "the type", (Type $self)),
                "only a graph may use a tensor type that has a Shape", "OpTypeTensorARM-09902">,
    RuntimeRule<"shader-rank", (Showing (Above (OperandCount $self), 1), "the type", (Type $self)),
                "only a graph may use a tensor type that has no Rank", "OpTypeTensorARM-09907">,
  ];
}

//===- Cooperative vectors and matrices -----------------------------------===//

defvar VectorProducts = [OpCooperativeVectorMatrixMulNV, OpCooperativeVectorMatrixMulAddNV];
defvar VectorAccumulations = [OpCooperativeVectorOuterProductAccumulateNV];
// The MatrixInterpretation of an instruction on cooperative vectors.
def MatrixInterpretationOf : OperandOfAny<Value, VectorProducts # VectorAccumulations, "MatrixInterpretation">;
// Its MemoryLayout.
def MatrixLayoutOf : OperandOfAny<Value, VectorProducts # VectorAccumulations, "MemoryLayout">;

// Whether the value of $self's operand is one of `cases`, or may be specialized.
class MayBeAmong<Fn operand, Enum kind, list<Case> cases> {
  dag test = (Any (Not (IsKnownInt (operand $self))), Among<(kind (IntValue (operand $self))), cases>.test);
}

def : RuntimeRules<"cooperative-vector", EachOfOpcodes<VectorProducts>.over> {
  let rules = [
    RuntimeRule<"8-bit-layout",
                (Implies (Is (ComponentType (IntValue (MatrixInterpretationOf $self))),
                             ComponentType_FloatE4M3NV, ComponentType_FloatE5M2NV),
                         MayBeAmong<MatrixLayoutOf, CooperativeVectorMatrixLayout,
                                    [CooperativeVectorMatrixLayout_InferencingOptimalNV,
                                     CooperativeVectorMatrixLayout_TrainingOptimalNV]>.test),
                "a matrix of 8-bit floats must have the layout InferencingOptimalNV or TrainingOptimalNV",
                "OpCooperativeVectorMatrixMulNV-10090">,
  ];
}

// A row: an instruction that adds to floats in a buffer, which have `width` bits.
multiclass Accumulation<string id, Inst op, dag width, dag holds, string text, string number> {
  defvar vuid = !cast<string>(op) # "-" # number;
  def : RuntimeRules<"cooperative-vector", (ins (InstructionsOf op):$self)> {
    let rules = [
      RuntimeRule<id, (All holds, (IsNot (StorageOfValue (OperandOf $self, op, "Pointer")), StorageClass_Workgroup)),
                  text # ", and Pointer must point into a buffer", vuid>,
    ];
  }
  def : FeatureRules<(ins (InstructionsOf op):$self, width:$bits, (Is $bits, 16, 32))> {
    let rules = [
      Rule<id, (HasFeature (Join "cooperativeVectorTrainingFloat", $bits, "Accumulation")),
           "accumulating cooperative vectors needs the feature for the width of the sums",
           RuntimeVuid<vuid>.vuid>,
    ];
  }
}

defvar Summed = (ScalarOf (TypeOf (OperandOf $self, OpCooperativeVectorReduceSumAccumulateNV, "V")));
defm : Accumulation<"reduce-sum", OpCooperativeVectorReduceSumAccumulateNV, (Width Summed),
                    (All (IsFloat Summed), (Is (Width Summed), 16, 32)),
                    "V must be made of 16-bit or 32-bit floats", "10092">;

defvar Factor = (ScalarOf (TypeOf (OperandOf $self, OpCooperativeVectorOuterProductAccumulateNV, "A")));
defvar SumType = (ComponentType (IntValue (MatrixInterpretationOf $self)));
defm : Accumulation<"outer-product", OpCooperativeVectorOuterProductAccumulateNV,
                    (If (Is SumType, ComponentType_Float16NV), 16, (If (Is SumType, ComponentType_Float32NV), 32, 0)),
                    (All (IsFloat Factor), (Is (Width Factor), 16),
                         MayBeAmong<MatrixInterpretationOf, ComponentType,
                                    [ComponentType_Float16NV, ComponentType_Float32NV]>.test,
                         MayBeAmong<MatrixLayoutOf, CooperativeVectorMatrixLayout,
                                    [CooperativeVectorMatrixLayout_TrainingOptimalNV]>.test),
                    "A and B must be made of 16-bit floats, the matrix must be a TrainingOptimalNV one of " #
                    "16-bit or 32-bit floats", "10093">;

def : LimitRules<(ins (DeviceHas "cooperativeMatrixFlexibleDimensions"),
                      (InstructionsOf OpTypeCooperativeMatrixKHR):$self)> {
  let rules = [
    LimitRule<"matrix-dimension", "cooperativeMatrixFlexibleDimensionsMaxDimensionNV", 256,
              (Max (DefaultValueOf (OperandOf $self, OpTypeCooperativeMatrixKHR, "Rows")),
                   (DefaultValueOf (OperandOf $self, OpTypeCooperativeMatrixKHR, "Columns"))),
              "a cooperative matrix's Rows and Columns",
              "cooperativeMatrixFlexibleDimensionsMaxDimension-10167">,
  ];
}

//===- Workgroup memory that the device keeps for itself ------------------===//

// A row: when `used` holds, the property `reserved` counts against a shader's Workgroup memory.
class ReservedMemory<string id, dag used, string reserved, string vuid>
    : LimitRules<!con((ins (DeviceHas reserved), used), EachEntryOf<[ExecutionModel_GLCompute]>.over,
                      (ins (AtMost SharedBytes, (DeviceLimit "maxComputeSharedMemorySize", 16384))))> {
  let rules = [
    LimitRule<id, "maxComputeSharedMemorySize", 16384, (Sum SharedBytes, (OptionValue reserved)),
              "the bytes of Workgroup memory, with " # reserved # " added,", vuid>,
  ];
}
def : ReservedMemory<"matrix-memory",
                     (Some (InstructionsOf OpTypeCooperativeMatrixKHR):$matrix,
                           (Is (ScopeOf (OperandOf $matrix, OpTypeCooperativeMatrixKHR, "Scope")), Scope_Workgroup)),
                     "cooperativeMatrixWorkgroupScopeReservedSharedMemoryNV", "maxComputeSharedMemorySize-10168">;
def : ReservedMemory<"barrier-memory",
                     (Not (IsEmpty EachOfOpcodes<[OpControlBarrierArriveEXT, OpControlBarrierWaitEXT]>.all)),
                     "splitBarrierReservedSharedMemory", "OpControlBarrierArriveEXT-13562">;

//===- Execution graphs ---------------------------------------------------===//

def : RuntimeRules<"Capability.ShaderEnqueueAMDX", (ins (DeclarationsOf Capability_ShaderEnqueueAMDX):$self)> {
  let rules = [
    RuntimeRule<"stage",
                (Every (AllEntryPoints):$entry,
                       (HasModelIn $entry, ModelSet<[ExecutionModel_GLCompute, ExecutionModel_MeshEXT]>.mask)),
                "only GLCompute and MeshEXT shaders may declare ShaderEnqueueAMDX", "ShaderEnqueueAMDX-09191">,
  ];
}

def : LimitRules<(ins (InstructionsOf OpVariable):$self, (Is (StorageOfValue $self), StorageClass_NodePayloadAMDX))> {
  let rules = [
    LimitRule<"node-payload", "maxExecutionGraphShaderPayloadSize", 32768,
              (ImpliedSize (ElementTypeOf (DataTypeOf $self))), "the bytes of a payload",
              "maxExecutionGraphShaderPayloadSize-09193">,
  ];
}
