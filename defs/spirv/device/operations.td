// Features that instructions need, beyond those of their capabilities.

//===- Atomics ------------------------------------------------------------===//

defvar FloatMinMaxAtomics = [OpAtomicFMinEXT, OpAtomicFMaxEXT];
defvar ScalarAtomics = FloatMinMaxAtomics # [
  OpAtomicLoad, OpAtomicStore, OpAtomicExchange, OpAtomicCompareExchange, OpAtomicIIncrement,
  OpAtomicIDecrement, OpAtomicIAdd, OpAtomicISub, OpAtomicSMin, OpAtomicUMin, OpAtomicSMax,
  OpAtomicUMax, OpAtomicAnd, OpAtomicOr, OpAtomicXor, OpAtomicFAddEXT];

// A row: the features for atomics on one kind of memory are named after `memory`.
class AtomicFeatures<string memory, list<Case> classes, string integers, string floats> {
  defvar there = Among<(StorageOfValue $pointer), classes>.test;
  defvar place = !tolower(memory);
  list<Rule> rules = [
    FeatureTest<place # "-int64-atomics", ["shader" # memory # "Int64Atomics"],
                (All there, (IsInt $data), (Is (Width $data), 64)),
                "a 64-bit integer atomic on " # place # " memory", integers>,
    Rule<place # "-float-atomics",
         (Implies (All there, (IsFloat $data)),
                  (HasFeature (Join "shader" # memory # "Float", (Width $data), $operation))),
         "a float atomic on " # place # " memory needs the feature for its width and its operation",
         RuntimeVuid<floats>.vuid>,
  ];
}

def : FeatureRules<EachOfOpcodes<ScalarAtomics>.over> {
  let derived = (ins
    (At (IdOperands $self), 0):$pointer,
    (TypeOf (If (Is (OpcodeOf $self), OpAtomicStore),
                (Value (OperandOf $self, OpAtomicStore, "Value")), (Value $self))):$data,
    (If (Is (OpcodeOf $self), OpAtomicFAddEXT), "AtomicAdd",
    (If (Is (OpcodeOf $self), OpAtomicFMinEXT, OpAtomicFMaxEXT), "AtomicMinMax",
        "Atomics")):$operation);
  let rules =
    AtomicFeatures<"Buffer", [StorageClass_StorageBuffer, StorageClass_Uniform,
                              StorageClass_PhysicalStorageBuffer], "None-06278", "None-06284">.rules #
    AtomicFeatures<"Shared", [StorageClass_Workgroup], "None-06279", "None-06285">.rules #
    AtomicFeatures<"Image", [StorageClass_Image], "None-06288", "None-06286">.rules;
}

//===- Subgroups ----------------------------------------------------------===//

defvar SubgroupOperations = !instances<Inst>("^OpGroupNonUniform");

def : FeatureRules<EachOfOpcodes<SubgroupOperations>.over> {
  let derived = (ins
    (ScalarOf (TypeOf (If (Is (OpcodeOf $self), OpGroupNonUniformAllEqual),
                          (Value (OperandOf $self, OpGroupNonUniformAllEqual, "Value")),
                          (Value $self)))):$data);
  defvar lane = (OperandOf $self, OpGroupNonUniformBroadcast, "Invocation Id");
  defvar index = (OperandOf $self, OpGroupNonUniformQuadBroadcast, "Index");
  let rules = [
    Rule<"subgroup-stage",
         (Every (EntryPoints $self):$entry, (SupportsStage "subgroupSupportedStages", $entry)),
         "a stage with subgroup operations must be among the device's subgroupSupportedStages",
         "VUID-RuntimeSpirv-None-06343">,
    FeatureTest<"subgroup-types", ["shaderSubgroupExtendedTypes"],
                (Any (Is (Width $data), 8, 16), (All (IsInt $data), (Is (Width $data), 64))),
                "a subgroup operation on 8-bit or 16-bit numbers, or on 64-bit integers",
                "None-06275">,
    FeatureTest<"dynamic-broadcast", ["subgroupBroadcastDynamicId"],
                (All (Exists lane), (Not (IsConstant lane))),
                "a broadcast from an invocation that is not constant",
                "subgroupBroadcastDynamicId-06277">,
    FeatureTest<"dynamic-quad-broadcast", ["subgroupBroadcastDynamicId"],
                (All (Exists index), (Not (IsConstant index))),
                "a quad broadcast whose Index is not constant", "subgroupBroadcastDynamicId-06276">,
    FeatureTest<"quad-stage", ["subgroupQuadOperationsInAllStages"],
                (All (Is (OpcodeOf $self), OpGroupNonUniformQuadBroadcast, OpGroupNonUniformQuadSwap),
                     (Not OnlyIn<[ExecutionModel_Fragment, ExecutionModel_GLCompute]>.holds)),
                "a quad operation outside Fragment and GLCompute", "None-06342">,
    FeatureTest<"clustered-rotate", ["shaderSubgroupRotateClustered"],
                (Exists (OperandOf $self, OpGroupNonUniformRotateKHR, "ClusterSize")),
                "a rotation with a ClusterSize", "shaderSubgroupRotateClustered-09566">,
  ];
}

//===- Single instructions ------------------------------------------------===//

def : FeatureRules<(ins (InstructionsOf OpReadClockKHR):$self,
                        (Scope (IntValue (OperandOf $self, OpReadClockKHR, "Scope"))):$scope)> {
  let rules = [
    FeatureTest<"subgroup-clock", ["shaderSubgroupClock"], (Is $scope, Scope_Subgroup),
                "reading the Subgroup clock", "shaderSubgroupClock-06267">,
    FeatureTest<"device-clock", ["shaderDeviceClock"], (Is $scope, Scope_Device),
                "reading the Device clock", "shaderDeviceClock-06268">,
  ];
}

class FmaFeature<int width, int number>
    : FeatureTest<"fma-" # width, ["shaderFmaFloat" # width], (Is (Width (TypeOf $self)), width),
                  "OpFmaKHR on " # width # "-bit floats", "shaderFmaFloat" # width # "-" # number>;

def : FeatureRules<(ins (InstructionsOf OpFmaKHR):$self)> {
  let rules = [FmaFeature<16, 10977>, FmaFeature<32, 10978>, FmaFeature<64, 10979>];
}

def : FeatureRules<(ins (InstructionsOf OpExtInstWithForwardRefsKHR):$self)> {
  let rules = [
    FeatureTest<"forward-references", ["shaderRelaxedExtendedInstruction"], (All),
                "OpExtInstWithForwardRefsKHR", "shaderRelaxedExtendedInstruction-10773">,
  ];
}

def : FeatureRules<(ins (InstructionsOf OpTypeCooperativeMatrixKHR):$self)> {
  let rules = [
    FeatureTest<"workgroup-matrix", ["cooperativeMatrixWorkgroupScope"],
                (Is (Scope (IntValue (OperandOf $self, OpTypeCooperativeMatrixKHR, "Scope"))),
                    Scope_Workgroup),
                "a cooperative matrix of Workgroup scope", "cooperativeMatrixWorkgroupScope-10164">,
  ];
}

//===- Texel offsets ------------------------------------------------------===//

// The image instructions that take offsets.
defvar TexelInstructions = !instances<Inst>("^OpImage(Sparse)?(Sample(Proj)?(Dref)?..plicitLod|Fetch)$");
defvar GatherInstructions = !instances<Inst>("^OpImage(Sparse)?(Dref)?Gather$");
// The Image Operands of $self, which is one of `ops`, and how many ids come before them.
class MaskedImageInstruction<list<Inst> ops> {
  dag mask = !foldl((ImageOperands 0), ops, rest, op,
                    (If (Is (OpcodeOf $self), op), (OperandOf $self, op, "ImageOperands"), rest));
  dag ids = !foldl((Sum 0), ops, rest, op,
                   (If (Is (OpcodeOf $self), op), !sub(!size(op.operands), 1), rest));
}

// The components of a constant, as signed numbers; of a specialization constant, its default.
def SignedComponentsOf : Cached<ListOf<Int>, (ins Value:$constant),
  (Map (Filter (Closure (Items $constant):$whole,
                        (Concat (OperandOf $whole, OpConstantComposite, "Constituents"),
                                (OperandOf $whole, OpSpecConstantComposite, "Constituents"))):$scalar,
               (Is (OpcodeOf $scalar), OpConstant, OpSpecConstant)):$scalar,
       (Let (WordAt $scalar, 0):$bits,
            (If (AtLeast $bits, 0x80000000), (Difference $bits, 0x100000000), $bits)))>;

// A row: the limits are min<name> and max<name>.
class OffsetLimits<list<Inst> ops, string id, string name, string least, string most>
    : LimitRules<!con(EachOfOpcodes<ops>.over,
        (ins MaskedImageInstruction<ops>.mask:$mask,
             (Has $mask, ImageOperands_ConstOffset, ImageOperands_Offset, ImageOperands_ConstOffsets),
             (At (IdOperands $self),
                 (Sum MaskedImageInstruction<ops>.ids,
                      (Count (Has $mask, ImageOperands_Bias), (Has $mask, ImageOperands_Lod),
                             (Has $mask, ImageOperands_Grad), (Has $mask, ImageOperands_Grad))))
               :$offset))> {
  let derived = (ins (Fold (SignedComponentsOf $offset):$c, 0:$sofar, (Min $sofar, $c)):$lowest,
                     (Fold (SignedComponentsOf $offset):$c, 0:$sofar, (Max $sofar, $c)):$highest);
  let rules = [
    Rule<"least-" # id,
         (Showing (AtLeast $lowest, (DeviceLimit "min" # name, -8)),
                  "the requirement", (Join "min" # name # " <= ", $lowest),
                  "the device's value", (DeviceLimit "min" # name, -8)),
         "an offset must be at least the device's min" # name, RuntimeVuid<least>.vuid>,
    LimitRule<"greatest-" # id, "max" # name, 7, (Int $highest), "an offset", most>,
  ];
}
def : OffsetLimits<TexelInstructions, "offset", "TexelOffset", "OpImageSample-06435",
                   "OpImageSample-06436">;
def : OffsetLimits<GatherInstructions, "gather-offset", "TexelGatherOffset", "OpImage-06376",
                   "OpImage-06377">;
