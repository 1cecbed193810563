// The Interface of an entry point: what it may list, and what it must.

// Whether an interface has a place for a variable: before SPIR-V 1.4, only for
// inputs and outputs.
def BelongsInInterface : Define<Bool, (ins Value:$variable),
  (If (VersionAtLeast 1, 4), (IsNot (StorageOfValue $variable), StorageClass_Function),
      (Is (StorageOfValue $variable), StorageClass_Input, StorageClass_Output))>;

// The non-semantic instructions outside functions.
def NonSemanticGlobals : Define<ListOf<Value>, (ins),
  (Filter (InstructionsOutsideFunctions):$it, (IsNonSemantic $it))>;

// The variables that are initializers, or operands of constants or of those.
def VariablesInConstants : Cached<ListOf<Value>, (ins),
  (Distinct (Filter (FlatMap (Concat (AllVariables), (InstructionsOf OpSpecConstantOp),
                                     (InstructionsOf OpConstantComposite),
                                     (InstructionsOf OpSpecConstantComposite), (NonSemanticGlobals)):$holder,
                             (IdOperands $holder)):$operand, (IsVariable $operand)))>;

// The variables outside functions that an entry point uses, in any way.
def StaticallyUsedBy : Cached<ListOf<Value>, (ins Value:$entry),
  (Distinct (Concat (GlobalsUsedBy (EntryFunction $entry)),
                    (Filter (VariablesInConstants):$variable, (EntryUses $entry, $variable)))),
  "a variable that {0} uses">;

// The rules on what an entry point $self of one opcode lists, given what it `uses`.
multiclass InterfaceRules<Inst op, dag uses> {
  defvar subject = !cast<string>(op);
  defvar interface = (OperandOf $self, op, "Interface");
  def : ForEachOf<subject, op, (ins interface:$listed)> {
    let gates = [
      Rule<"interface-variable", (IsVariable (Called "the id", $listed)),
           "Interface must list only variables">,
    ];
    let rules = [
      Rule<"interface-storage",
           (Showing (BelongsInInterface $listed), "the variable", $listed,
                    "its Storage Class", (StorageOfValue $listed)),
           "Interface may list only Input and Output variables, and from SPIR-V 1.4 all but Function ones">,
    ];
  }
  def : ForEachOf<subject, op, (ins (Without uses, interface):$missing)> {
    let rules = [
      Rule<"interface-complete",
           (Showing (Not (BelongsInInterface $missing)), "the variable that is missing", $missing),
           "Interface must list each Input and Output variable that the entry point uses, and from " #
           "SPIR-V 1.4 each variable outside a function">,
    ];
  }
}
defm : InterfaceRules<OpEntryPoint, (StaticallyUsedBy $self)>;
defm : InterfaceRules<OpConditionalEntryPointINTEL,
                      (GlobalsUsedBy (OperandOf $self, OpConditionalEntryPointINTEL, "Entry Point"))>;

// The interface of $self lists at most one variable of the Storage Class.
class AtMostOneVariable<Case storage> {
  dag holds = (Showing (AtMost (Length (InterfaceIn $self, storage)), 1),
                       "the first", (At (InterfaceIn $self, storage), 0),
                       "the second", (At (InterfaceIn $self, storage), 1));
  string text = "Interface may list only one " # CaseNames<[storage]>.text # " variable";
}
class OneInVulkan<string id, Case storage, string vuid>
    : VulkanRule<id, AtMostOneVariable<storage>.holds, AtMostOneVariable<storage>.text,
                 "StandaloneSpirv-" # vuid>;

def : ForEachOf<"OpEntryPoint", OpEntryPoint> {
  let rules = [
    Rule<"interface-repeats",
         (Implies (VersionAtLeast 1, 4), (IsEmpty (Repeats (InterfaceOf $self):$listed, $listed))),
         "from SPIR-V 1.4, Interface may list each variable only once">,
    Rule<"one-task-payload", AtMostOneVariable<StorageClass_TaskPayloadWorkgroupEXT>.holds,
         AtMostOneVariable<StorageClass_TaskPayloadWorkgroupEXT>.text>,
    OneInVulkan<"one-ray-payload", StorageClass_IncomingRayPayloadKHR, "IncomingRayPayloadKHR-04700">,
    OneInVulkan<"one-hit-attribute", StorageClass_HitAttributeKHR, "HitAttributeKHR-04702">,
    OneInVulkan<"one-callable-data", StorageClass_IncomingCallableDataKHR,
                "IncomingCallableDataKHR-04706">,
  ];
  let needs = [
    // Using several has a rule of its own.
    CitedNeeds<"one-push-constant", [Capability_PushConstantBanksNV],
               (All (InVulkan), (Not AtMostOneVariable<StorageClass_PushConstant>.holds),
                    (Not (UsesSeveralPushConstants $self))),
               "in Vulkan, more than one PushConstant variable in an Interface",
               "VUID-StandaloneSpirv-OpVariable-06673">,
  ];
}

//===- Workgroup blocks ---------------------------------------------------===//

// The Workgroup variables of an interface that are laid out explicitly.
def WorkgroupBlocksOf : Cached<ListOf<Value>, (ins Value:$entry),
  (Filter (InterfaceIn $entry, StorageClass_Workgroup):$variable,
          (IsOrHoldsStructWith (DataTypeOf $variable), Decoration_Block)), "a Workgroup block of {0}">;

def : ForEachOf<"OpEntryPoint", OpEntryPoint,
                (ins (Called "the number of Blocks", (Length (WorkgroupBlocksOf $self))):$blocks)> {
  let rules = [
    // Vulkan has a rule of its own on the layout of these.
    Rule<"untyped-workgroup",
         (Implies (All (IsShader), (Not (InVulkan))),
                  (Every (InterfaceIn $self, StorageClass_Workgroup):$variable,
                         (Showing (Any (Is (OpcodeOf $variable), OpVariable),
                                       (IsOrHoldsStructWith (DataTypeOf $variable), Decoration_Block)),
                                  "the variable", $variable, "its Data Type", (DataTypeOf $variable)))),
         "in a shader, an untyped Workgroup variable's Data Type must be a Block">,
  ];
  let needs = [
    Needs<"workgroup-block", [Capability_WorkgroupMemoryExplicitLayoutKHR], (Above $blocks, 0),
          "a Workgroup variable that is a Block">,
    Needs<"workgroup-mixed", [Capability_UntypedPointersKHR],
          (All (Above $blocks, 0),
               (Below $blocks, (Length (InterfaceIn $self, StorageClass_Workgroup)))),
          "an Interface with Workgroup variables of which only some are Blocks">,
    Needs<"workgroup-aliased", [Capability_UntypedPointersKHR],
          (All (Above $blocks, 1), (Some (WorkgroupBlocksOf $self):$block,
                                         (Not (HasDecoration $block, Decoration_Aliased)))),
          "an Interface with several Workgroup Blocks that are not all Aliased">,
  ];
}

//===- The types of inputs and outputs ------------------------------------===//

// Whether the module may have the per-task blocks of SPV_NV_mesh_shader, which have offsets.
def MayHaveTaskBlocks : Cached<Bool, (ins),
  (Any (IsNot (BitAnd (ModelsOfModule), ModelSet<[ExecutionModel_MeshNV, ExecutionModel_TaskNV]>.mask), 0),
       (Not (IsEmpty (DeclarationsOf Capability_MeshShadingNV))))>;

// Whether an input or an output is a struct with an Offset that only transform feedback can explain.
def HoldsOffsets : Define<Bool, (ins Value:$variable),
  (Let (DataTypeOf $variable):$struct,
       (All (IsStruct $struct),
            (Any (SomeMemberHas $struct, Decoration_Offset), (HasDecoration $struct, Decoration_Offset)),
            (Not (MayHaveTaskBlocks))))>;

def : ForEach<"Interface",
              (ins (Distinct (FlatMap (AllEntryPoints):$entry, (InputsAndOutputs $entry))):$self,
                   (HoldsOffsets $self), (Is (StorageOfValue $self), StorageClass_Input):$input)> {
  let rules = [
    Rule<"input-offset", (Showing (Not $input), "the struct", (DataTypeOf $self)),
         "the members of an input cannot have an Offset", "VUID-StandaloneSpirv-Offset-12509">,
  ];
  let needs = [
    CitedNeeds<"output-offset", [Capability_TransformFeedback], (Not $input),
               "an Offset on a member of an output", "VUID-StandaloneSpirv-Offset-04716">,
  ];
}

// Whether a type is, or is made of, a PhysicalStorageBuffer pointer.
def HoldsBufferPointer : Cached<Bool, (ins Type:$type)> {
  let body = (If (IsTypedPointer $type),
                 (Any (Is (StorageOf $type), StorageClass_PhysicalStorageBuffer),
                      (HoldsBufferPointer (Pointee $type))),
                 (Some (InnerTypes $type):$inner, (HoldsBufferPointer $inner)));
}
// Whether a type is made of a float that is not IEEE 754's: bfloat16, or any other.
def HoldsEncodedFloat : Cached<Bool, (ins Type:$type, Bool:$bfloat)> {
  let body = (If (IsFloat $type),
                 (All (Above (OperandCount $type), 1),
                      (If (Is (OperandOf $type, OpTypeFloat, "Floating Point Encoding"),
                              FPEncoding_BFloat16KHR), $bfloat, (Not $bfloat))),
                 (Some (InnerTypes $type):$inner, (HoldsEncodedFloat $inner, $bfloat)));
}

def : VulkanForEach<"Interface",
                    (ins (AllVariables):$self,
                         (Is (StorageOfValue $self), StorageClass_Input, StorageClass_Output),
                         (DataTypeOf $self):$type)> {
  let rules = [
    StandaloneRule<"buffer-pointer", (Not (HoldsBufferPointer $type)),
                   "an input or output cannot hold a PhysicalStorageBuffer pointer; pass the " #
                   "address as integers", "Input-09557">,
    StandaloneRule<"bfloat16",
                   (Implies (HoldsEncodedFloat $type, (All)), (IsEmpty (EntriesListing $self))),
                   "an input or output cannot hold a bfloat16", "OpTypeFloat-10370">,
    StandaloneRule<"small-float",
                   (Implies (HoldsEncodedFloat $type, (Any)), (IsEmpty (EntriesListing $self))),
                   "an input or output cannot hold a float of 8 bits or fewer", "OpTypeFloat-10823">,
  ];
}
