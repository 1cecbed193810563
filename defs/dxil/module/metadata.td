// Whether the metadata is well formed, and what it says of the module as a whole.

// Each of `nodes` must have `form`.
class NodeCheck<string id, dag nodes, NodeForm form, string what,
                string alias = "Meta.WellFormed">
    : DxilForEach<"DXIL.Metadata", !con((ins), !dag(ins, [nodes], ["self"]))> {
  dag holds = (Every nodes:$node, (form $node));
  let rules = [DxvRule<id, alias, (form $self), what # " must be " # form.noun>];
}
class NamedNodeCheck<string id, string name, NodeForm form>
    : NodeCheck<id, (IrOperands (Metadata name)), form, "the node of " # name>;
class RecordCheck<string id, Case class_, NodeForm form, string what>
    : NodeCheck<id, (Filter (ResourcesOfClass class_):$record, (Exists $record)), form,
                "the record of " # what>;

// The rest of the rules read these.
defset list<NodeCheck> EssentialNodes = {
  def : NamedNodeCheck<"version", "dx.version", VersionForm>;
  def : NamedNodeCheck<"validator-version", "dx.valver", VersionForm>;
  def : NamedNodeCheck<"profile", "dx.shaderModel", ProfileForm>;
  def : NodeCheck<"entry", (EntryNodes), EntryForm, "an entry point", "Meta.WellFormed Meta.NoEntryPropsForEntry">;
  def : NodeCheck<"properties",
                  (Filter (Map (EntryNodes):$entry, (ShaderProperties $entry)):$properties,
                          (IsMetadataNode $properties)),
                  PropertiesForm, "the properties of an entry point">;
  def : NodeCheck<"signatures",
                  (Filter (Map (ShaderEntries):$entry, (ShaderSignatures $entry)):$signatures, (Exists $signatures)),
                  SignaturesForm, "the signatures of an entry point">;
  def : NodeCheck<"resources", (Filter (Items (ShaderResources (FirstEntry))):$lists, (Exists $lists)),
                  ResourceListsForm, "the resources of the module">;
  def : NodeCheck<"element",
                  (Filter (FlatMap (ShaderEntries):$entry,
                                   (FlatMap (SignatureRoles):$role, (ElementsOf $entry, $role))):$element,
                          (Exists $element)),
                  ElementForm, "a signature element">;
  def : RecordCheck<"srv", DX_ResourceClass_SRV, SrvForm, "an SRV">;
  def : RecordCheck<"uav", DX_ResourceClass_UAV, UavForm, "a UAV">;
  def : RecordCheck<"cbuffer", DX_ResourceClass_CBuffer, CBufferForm, "a constant buffer">;
  def : RecordCheck<"sampler", DX_ResourceClass_Sampler, SamplerForm, "a sampler">;
}
def : NamedNodeCheck<"root-signature", "dx.rootSignature", RootSignatureForm>;
def : NamedNodeCheck<"view-id-state", "dx.viewIdState", ViewIdStateForm>;

def HasKnownFlags : Define<Bool, (ins Value:$subobject),
  (If (Is (SubobjectKindOf $subobject), DX_SubobjectKind_StateObjectConfig),
      (Is (BitOr (StateObjectFlags $subobject), 0x7), 0x7),
      (Implies (Is (SubobjectKindOf $subobject), DX_SubobjectKind_RaytracingPipelineConfig1),
               (Is (BitOr (PipelineFlags $subobject), 0x700), 0x700)))>;
defvar KnownFlagsText = "the flags of a state object must be within 0x7, and those of a pipeline within 0x700";

def : DxilForEach<"DXIL.Metadata", (ins (IrOperands (Metadata "dx.subobjects")):$self)> {
  let gates = [
    DxvRule<"subobject", "Meta.WellFormed", (SubobjectForm $self),
            "a subobject must have a name, one of the kinds of subobject, and the fields of that kind">,
  ];
  let rules = [
    DxvRule<"subobject-flags", "Meta.WellFormed",
            (Any (IsInContainer), (HasKnownFlags $self)), KnownFlagsText>,
    DxvRule<"subobject-size", "Meta.WellFormed",
            (Implies (Is (SubobjectKindOf $self), DX_SubobjectKind_GlobalRootSignature,
                         DX_SubobjectKind_LocalRootSignature),
                     (IsMultipleOf (Called "the count of bytes",
                                           (OperandCount (TypeOf (RootSignatureBytes (SubobjectRoot $self))))), 4)),
            "the size of a root signature must be a multiple of 4">,
  ];
}

def WellFormedSubobjects : Define<ListOf<Value>, (ins),
  (Filter (IrOperands (Metadata "dx.subobjects")):$subobject, (SubobjectForm $subobject))>;
def : DxilForEach<"DXIL.Metadata", (ins
    (Concat (Filter (WellFormedSubobjects):$nameless, (Is (SubobjectName $nameless), "")),
            (Repeats (Filter (WellFormedSubobjects):$named, (IsNot (SubobjectName $named), "")):$each,
                     (SubobjectName $each))):$self)> {
  let rules = [
    DxvRule<"subobject-name", "Meta.WellFormed", (Showing (Any), "the name", (SubobjectName $self)),
            "a subobject's name must not be empty, or that of another">,
  ];
}

// Whether the module has dx.version and an entry point.
def HasRequiredNodes : Define<Bool, (ins),
  (All (Exists (NodeNamed "dx.version")), (Exists (FirstEntry)))>;
// Whether there are several nodes under a name that takes one.
def HasSpareNodes : Define<Bool, (ins Value:$named),
  (All (IsNot (OperandCount $named), 1),
       (Any (Is (IrName $named), "dx.version", "dx.valver", "dx.shaderModel", "dx.rootSignature",
                "dx.viewIdState"),
            (All (Is (IrName $named), "dx.entryPoints"), (Not (IsLibrary)),
                 (Above (OperandCount $named), 1))))>;

// Whether the metadata that rules read is all there, and well formed.
def MetadataFits : Cached<Bool, (ins),
  !foldl((All (HasRequiredNodes), (Every (NamedNodes):$named, (Not (HasSpareNodes $named)))),
         EssentialNodes, all, check, !con(all, (All check.holds)))>;

// Checks that rely on the metadata. Its faults have their own diagnostics.
class WholeForEach<string subject, dag over = (ins)>
    : DxilForEach<"DXIL." # subject, !con((ins (MetadataFits)), over)>;

// What LLVM's verifier says, asked once.
def LlvmVerdict : Cached<Text, (ins), (LlvmComplaint), "LLVM's complaint">;
// Whether an instruction other than a phi has an operand that may not be computed yet.
def UsesTooEarly : Define<Bool, (ins Value:$user),
  (All (IsNot (LlvmOpcodeOf $user), DX_Llvm_PHI),
       (Some (IrOperands $user):$operand,
             (All (Is (IrKindOf $operand), DX_IrKind_Instruction), (Not (Dominates $operand, $user)))))>;
// Those instructions. LLVM finds them too, but does not say where they are.
def EarlyUsers : Cached<ListOf<Value>, (ins),
  (If (Is (LlvmVerdict), ""), (Items),
      (FlatMap (IrFunctions):$function, (Filter (CodeOf $function):$user, (UsesTooEarly $user))))>;

def : DxilForEach<"DXIL.Instruction", (ins (EarlyUsers):$self)> {
  let rules = [
    DxvRule<"dominance", "Bitcode.Valid", (Any),
            "every path to an instruction must pass the definitions of its operands">,
  ];
}

def : DxilForEach<"DXIL.Module"> {
  let rules = [
    DxvRule<"required-metadata", "Meta.Required", (HasRequiredNodes),
            "a module must have a node in dx.version and in dx.entryPoints">,
    DxvRule<"triple", "Meta.Target", (Is (TargetTriple), "dxil-ms-dx"),
            "the target triple must be dxil-ms-dx">,
    DxvRule<"llvm", "Bitcode.Valid",
            (Showing (Any (Is (LlvmVerdict), ""), (Not (IsEmpty (EarlyUsers)))), "LLVM's complaint", (LlvmVerdict)),
            "the module must be valid LLVM IR">,
  ];
}

// Whether the module's flags say that it was compiled with debug information.
def StatesDebugVersion : Cached<Bool, (ins),
  (Some (IrOperands (Metadata "llvm.module.flags")):$flag,
        (Is (IrName (ModuleFlagName $flag)), "Debug Info Version"))>;
// Debug information, and the record of the sources that goes with it, leave the
// program as text is assembled.
def IsMovedOut : Define<Bool, (ins Text:$name),
  (Any (StartsWith $name, "llvm.dbg."),
       (All (Is $name, "dx.source.contents", "dx.source.defines", "dx.source.mainFileName",
                "dx.source.args", "dx.binding.table"),
            (StatesDebugVersion)))>;

def : DxilForEach<"DXIL.Metadata", (ins (NamedNodes):$self)> {
  let derived = (ins (IrName $self):$name);
  let rules = [
    DxvRule<"name", "Meta.Known",
            (Showing (Any (Is $name, "dx.version", "dx.valver", "dx.shaderModel", "dx.entryPoints",
                              "dx.resources", "dx.typeAnnotations", "dx.viewIdState",
                              "dx.dxrPayloadAnnotations", "dx.targetTypes", "llvm.ident",
                              "llvm.module.flags"),
                          // A container's own rules place the parts that these two come from.
                          (All (Is $name, "dx.subobjects"), (Any (IsInContainer), (IsLibrary))),
                          (All (Is $name, "dx.rootSignature"), (Any (IsInContainer), (Not (IsLibrary)))),
                          (All (Not (IsInContainer)), (IsMovedOut $name))), "the name", $name),
            "named metadata must be one of those that DXIL defines; "
              # "dx.subobjects is only for a library, and dx.rootSignature only for a shader">,
    DxvRule<"one-node", "Meta.WellFormed",
            (Showing (Not (HasSpareNodes $self)), "the count of nodes", (OperandCount $self)),
            "this named metadata must have exactly one node">,
  ];
}

def : WholeForEach<"Module", (ins (NodeNamed "dx.version"):$self)> {
  let gates = [
    DxvRule<"dxil-version", "Meta.VersionSupported Sm.DxilVersion",
            (All (Is (MajorVersionOf $self), 1),
                 (Is (MinorVersionOf $self), (ShaderModel))),
            "the DXIL version of shader model 6.N must be 1.N">,
  ];
}
def : WholeForEach<"Module", (ins (IrOperands (Metadata "dx.valver")):$self)> {
  let rules = [
    DxvRule<"validator-version", "Meta.VersionSupported",
            (All (Is (MajorVersionOf $self), 1), (AtMost (MinorVersionOf $self), (NewestModel))),
            "the validator version must be from 1.0 to that of the newest shader model">,
  ];
}
def : WholeForEach<"Module", (ins (NodeNamed "dx.shaderModel"):$self)> {
  let rules = [
    DxvRule<"profile", "Sm.Name",
            (ModelAtLeast (If (Is (ProfileStage), Stage_Mesh, Stage_Amplification), 5,
                              (If (Is (ProfileStage), Stage_Library), 1, 0))),
            "libraries start at shader model 6.1, and mesh and amplification shaders at 6.5">,
  ];
}

// The state starts with two counts of scalars, and has a mask of the outputs for each input.
def ViewIdInputs : NumberField<0, "count of input scalars">;
def ViewIdOutputs : NumberField<1, "count of output scalars">;
def : WholeForEach<"Module", (ins (Not (IsLibrary)), (IrOperands (Metadata "dx.viewIdState")):$self,
                                  (ViewIdStateForm $self), (ViewIdWords $self):$words)> {
  let rules = [
    // DXC's validator reads on past the end, so its verdict is a matter of chance.
    StrictRule<"view-id-size",
               (AtLeast (Called "the count of words", (OperandCount $words)),
                        (Called "the count that it needs",
                                (Sum 2, (Product (ViewIdInputs $words), (Quotient (Sum (ViewIdOutputs $words), 31), 32))))),
               "dx.viewIdState must have a mask of the outputs for each of the inputs that it counts">,
  ];
}

//===- Annotations --------------------------------------------------------===//

// Whether a node is a well-formed annotation of that struct type.
def FitsStructAnnotation : Define<Bool, (ins Type:$type, Value:$annotation),
  (Let (OperandCount $type):$members, (Difference (OperandCount $annotation), 1):$nodes,
       (All (IsIrStruct $type), (IsMetadataNode $annotation),
            (IsImmediate (ValueAt $annotation, AnnotatedSize.place)),
            (Any (Is $nodes, 0),
                 (All (Showing (Is $nodes, $members, (Sum $members, 1)),
                               "the count of members", $members, "the count of nodes", $nodes),
                      (Every (Range 0, $members):$i,
                             (MemberAnnotationForm (MemberAnnotation $annotation, $i))),
                      (Implies (IsMetadataNode (MemberAnnotation $annotation, $members)),
                               (TemplateForm (MemberAnnotation $annotation, $members)))))))>;

def : DxilForEach<"DXIL.Metadata", (ins (IrOperands (Metadata "dx.typeAnnotations")):$self)> {
  let derived = (ins (Is (AnnotationKind $self), StructAnnotations):$ofStructs);
  let gates = [
    DxvRule<"annotations", "Meta.WellFormed",
            (All (AtMost (OperandCount (Metadata "dx.typeAnnotations")), 2),
                 (IsImmediate (ValueAt $self, AnnotationKind.place)),
                 (Not (IsMultipleOf (OperandCount $self), 2)),
                 (Implies (ModelAtLeast 2),
                          (All (AtLeast (OperandCount $self), 3),
                               (Is (AnnotationKind $self), StructAnnotations, FunctionAnnotations)))),
            "dx.typeAnnotations has up to two nodes, each with 0 for structs or 1 for functions, "
                # "and then subjects and their annotations in turn">,
  ];
  let rules = [
    DxvRule<"struct-annotation", "Meta.WellFormed",
            (Implies $ofStructs,
                     (Every (SubjectPositions $self):$at,
                            (FitsStructAnnotation (TypeOf (ValueAt $self, $at)),
                                                  (ValueAt $self, (Sum $at, 1))))),
            "a struct's annotation must have its size, and a list of known tags for each member">,
    DxvRule<"function-annotation", "Meta.WellFormed",
            (Any $ofStructs,
                 (Every (SubjectPositions $self):$at,
                        (Let (ValueAt $self, $at):$function, (ValueAt $self, (Sum $at, 1)):$annotation,
                             (All (FunctionForm $function),
                                  (Is (OperandCount $annotation), (Sum (Length (IrParameters $function)), 1)),
                                  (Every (IrOperands $annotation):$part, (ParameterAnnotationForm $part)))))),
            "a function's annotation must have a node for its result and for each parameter">,
  ];
}

def : DxilForEach<"DXIL.Metadata", (ins (IrOperands (Metadata "dx.dxrPayloadAnnotations")):$self)> {
  let derived = (ins (TypeOf (PayloadSpecimen $self)):$type);
  let rules = [
    DxvRule<"payload-model", "Meta.WellFormed", (ModelAtLeast 6),
            "the access qualifiers of payloads need shader model 6.6">,
    // Each of four stages has a bit to read and a bit to write.
    DxvRule<"payload-annotation", "Meta.WellFormed",
            (All (PayloadAnnotationForm $self), (Not (IsMultipleOf (OperandCount $self), 2)),
                 (Is (AnnotationKind $self), StructAnnotations),
                 (IsIrStruct $type), (Is (OperandCount (PayloadMembers $self)), (OperandCount $type)),
                 (Every (IrOperands (PayloadMembers $self)):$member,
                        (All (PayloadMemberForm $member),
                             (Is (BitOr (PayloadAccessTag $member), 0x3333), 0x3333)))),
            "a payload's annotation must have 0, a value of its struct, and the access qualifiers of each member">,
  ];
}
