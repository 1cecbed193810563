// Entry points and their properties.

defset list<NodePart> ExtentFields = {
  def ExtentX : NumberField<0, "size in X">;
  def ExtentY : NumberField<1, "size in Y">;
  def ExtentZ : NumberField<2, "size in Z">;
}
def ExtentForm : FieldsForm<ExtentFields, isOpen=true>;

//===- The state of each stage --------------------------------------------===//

defset list<NodePart> GeometryFields = {
  def InputPrimitiveOf : CaseField<0, "input primitive", DX_InputPrimitive>;
  def MaxEmittedVertices : NumberField<1, "vertex count">;
  def ActiveStreams : NumberField<2, "mask of streams">;
  def StreamTopologyOf : CaseField<3, "topology", DX_PrimitiveTopology>;
  def InstanceCountOf : NumberField<4, "instance count">;
}
def GeometryForm : FieldsForm<GeometryFields>;

defset list<NodePart> DomainFields = {
  def DomainShaderDomain : CaseField<0, "domain", DX_TessellatorDomain>;
  def DomainInputPoints : NumberField<1, "count of input control points">;
}
def DomainForm : FieldsForm<DomainFields>;

defset list<NodePart> HullFields = {
  def PatchFunctionField : ValueField<0, "patch constant function", FunctionForm>;
  def HullInputPoints : NumberField<1, "count of input control points">;
  def HullOutputPoints : NumberField<2, "count of output control points">;
  def HullShaderDomain : CaseField<3, "domain", DX_TessellatorDomain>;
  def PartitioningOf : CaseField<4, "partitioning", DX_TessellatorPartitioning>;
  def TessOutputOf : CaseField<5, "output primitive", DX_TessellatorOutput>;
  def MaxTessFactorOf : ValueField<6, "greatest factor", FloatForm>;
}
def HullForm : FieldsForm<HullFields>;

defset list<NodePart> MeshFields = {
  def MeshGroup : ValueField<0, "group size", ExtentForm>;
  def MeshVertices : NumberField<1, "vertex count">;
  def MeshPrimitives : NumberField<2, "primitive count">;
  def MeshTopologyOf : CaseField<3, "topology", DX_MeshTopology>;
  def MeshPayloadBytes : NumberField<4, "declared payload size">;
}
def MeshForm : FieldsForm<MeshFields>;

defset list<NodePart> AmplificationFields = {
  def AmplificationGroup : ValueField<0, "group size", ExtentForm>;
  def AmplificationPayloadBytes : NumberField<1, "declared payload size">;
}
def AmplificationForm : FieldsForm<AmplificationFields>;

// A single wave size has only the first.
defset list<NodePart> WaveSizeFields = {
  def LeastWaveSize : NumberField<0, "least wave size">;
  def GreatestWaveSize : NumberField<1, "greatest wave size">;
  def PreferredWaveSize : NumberField<2, "preferred wave size">;
}
def WaveSizeForm : FieldsForm<[LeastWaveSize]>;
def WaveRangeForm : FieldsForm<WaveSizeFields>;

//===- Work graphs --------------------------------------------------------===//

defset list<NodePart> NodeIdFields = {
  def NodeIdName : TextField<0, "node's name">;
  def NodeIdIndex : NumberField<1, "node's index">;
}
def NodeIdForm : FieldsForm<NodeIdFields, isOpen=true>;

defset list<NodePart> GridFields = {
  def GridOffset : NumberField<0, "offset">;
  def GridComponent : CaseField<1, "component type", DX_ComponentType>;
  def GridComponents : NumberField<2, "component count">;
}
def GridForm : FieldsForm<GridFields>;
defset list<NodePart> NodeRecordTags = {
  def RecordSizeTag : NumberTag<0, "size">;
  def RecordGridTag : ValueTag<1, "SV_DispatchGrid", GridForm>;
  def RecordAlignmentTag : NumberTag<2, "alignment">;
}
def NodeRecordForm : TagsForm<NodeRecordTags>;

// An input or an output of a node.
defset list<NodePart> NodePortTags = {
  def PortIdTag : ValueTag<0, "id", NodeIdForm>;
  def PortFlagsTag : NumberTag<1, "flags">;
  def PortRecordTag : ValueTag<2, "record", NodeRecordForm>;
  def MaxRecordsTag : NumberTag<3, "record count">;
  def SharedRecordsTag : NumberTag<4, "output that shares the count">;
  def PortArraySizeTag : NumberTag<5, "array size">;
  def SparseNodesTag : FlagTag<6, "sparse nodes">;
}
def NodePortForm : TagsForm<NodePortTags>;
def NodePortsForm : ListForm<"a list of inputs or outputs", NodePortForm>;
// How many threads share the records of a node's input.
def RecordScopeOf : Define<DX_RecordScope, (ins Value:$port),
  (DX_RecordScope (BitAnd (Quotient (PortFlagsTag $port), DX_PortFlags_ThreadScope.value), 3)),
  "the scope of the record">;
// Whether a node's input has records with no contents.
def IsEmptyInput : Define<Bool, (ins Value:$port),
  (Let (DX_PortFlags (PortFlagsTag $port)):$flags,
       (All (Has $flags, DX_PortFlags_Input), (Has $flags, DX_PortFlags_Empty)))>;

//===- Entry points -------------------------------------------------------===//

def SpaceForm : FieldsForm<[NumberField<0, "space">], isOpen=true>;
defset list<NodePart> PropertyTags = {
  def ShaderFlagsTag : NumberTag<0, "shader flags", 0x7FFFFFFFFFFFFFFF>;
  def GeometryTag : ValueTag<1, "geometry shader's state", GeometryForm>;
  def DomainTag : ValueTag<2, "domain shader's state", DomainForm>;
  def HullTag : ValueTag<3, "hull shader's state", HullForm>;
  def GroupSizeTag : ValueTag<4, "group size", ExtentForm>;
  def BindingSpaceTag : ValueTag<5, "automatic binding space", SpaceForm>;
  def RayPayloadTag : NumberTag<6, "declared payload size">;
  def RayAttributesTag : NumberTag<7, "declared attribute size">;
  def StageTag : ValueTag<8, "stage", IntegerForm>;
  def MeshTag : ValueTag<9, "mesh shader's state", MeshForm>;
  def AmplificationTag : ValueTag<10, "amplification shader's state", AmplificationForm>;
  // The rules on wave sizes say more of the form of these two.
  def WaveSizeTag : ValueTag<11, "wave size", AnyNodeForm>;
  def WaveRangeTag : ValueTag<23, "range of wave sizes", AnyNodeForm>;
  def RootSignatureTag : ValueTag<12, "root signature", RootSignatureForm>;
  def LaunchTag : CaseTag<13, "node's launch", DX_NodeLaunch>;
  def ProgramEntryTag : FlagTag<14, "program entry">;
  def NodeIdTag : ValueTag<15, "node's id", NodeIdForm>;
  def RootArgumentsTag : NumberTag<16, "index of the local root arguments">;
  def SharedInputTag : ValueTag<17, "node whose input it shares", NodeIdForm>;
  def DispatchGridTag : ValueTag<18, "dispatch grid", ExtentForm>;
  def RecursionDepthTag : NumberTag<19, "recursion depth">;
  def NodeInputsTag : ValueTag<20, "node's inputs", NodePortsForm>;
  def NodeOutputsTag : ValueTag<21, "node's outputs", NodePortsForm>;
  def MaxDispatchGridTag : ValueTag<22, "greatest dispatch grid", ExtentForm>;
  def GroupSharedLimitTag : ValueTag<24, "limit on group-shared memory", IntegerForm>;
}
def PropertiesForm : TagsForm<PropertyTags>;

defset list<NodePart> EntryFields = {
  def ShaderFunction : ValueField<0, "function", OptionalFunctionForm>;
  def ShaderName : TextField<1, "name">;
  // Only a shader's signatures are read, and only the first entry point's resources.
  def ShaderSignatures : ValueField<2, "signatures", AnyForm>;
  def ShaderResources : ValueField<3, "resources", AnyForm>;
  def ShaderProperties : ValueField<4, "properties", OptionalNodeForm>;
}
def EntryForm : FieldsForm<EntryFields>;

// A property, by its tag, of the entry point that holds a call.
def EntryProperty : Define<Value, (ins Value:$call, Int:$tag),
                           (Tagged (ShaderProperties (EntryRecord $call)), $tag)>;
// The nodes of dx.entryPoints.
def EntryNodes : Define<ListOf<Value>, (ins), (IrOperands (Metadata "dx.entryPoints")), "an entry point">;
// The first of them. It has the module's flags and resources, and in a library nothing else.
def FirstEntry : Cached<Value, (ins), (NodeNamed "dx.entryPoints")>;
// The nodes of dx.entryPoints that stand for a shader.
def ShaderEntries : Cached<ListOf<Value>, (ins),
  (Map (Range (If (IsLibrary), 1, 0), (OperandCount (Metadata "dx.entryPoints"))):$i,
       (ValueAt (Metadata "dx.entryPoints"), $i)), "an entry point">;

// The shader flags that the module declares, a bit for each.
def DeclaredFlags : Cached<Int, (ins), (ShaderFlagsTag (ShaderProperties (FirstEntry))),
                           "the declared flags">;
// The list of the records of a class. A module that is being built has no entry point yet.
def RecordsOf : Cached<Value, (ins Int:$class),
  (ValueAt (If (Exists (FirstEntry)), (ShaderResources (FirstEntry)), (NodeNamed "dx.resources")),
           $class)>;
// The records of a class.
def ResourcesOfClass : Define<ListOf<Value>, (ins DX_ResourceClass:$class),
                              (IrOperands (RecordsOf (Int $class))), "a resource">;

// An entry point's stage.
def ShaderStageOf : Cached<Stage, (ins Value:$entry),
  (Let (StageTag (ShaderProperties $entry)):$stated,
       (If (Exists $stated), (Stage (Immediate $stated)), (ProfileStage))), "the stage">;
// One of an entry point's signatures.
def SignatureOf : Define<Value, (ins Value:$entry, DX_SignatureRole:$role),
                         (ValueAt (ShaderSignatures $entry), (Int $role)), "the signature">;
// The elements of one of an entry point's signatures.
def ElementsOf : Define<ListOf<Value>, (ins Value:$entry, DX_SignatureRole:$role),
                        (IrOperands (SignatureOf $entry, $role)), "an element">;
// A hull shader's patch constant function.
def PatchFunctionOf : Define<Value, (ins Value:$entry),
  (If (Is (ShaderStageOf $entry), Stage_Hull), (PatchFunctionField (HullTag (ShaderProperties $entry))),
      (Value)), "the patch constant function">;
// The domain of a hull or domain shader.
def TessDomainOf : Define<DX_TessellatorDomain, (ins Value:$entry),
  (If (Is (ShaderStageOf $entry), Stage_Hull), (HullShaderDomain (HullTag (ShaderProperties $entry))),
      (DomainShaderDomain (DomainTag (ShaderProperties $entry)))), "the domain">;
// The node that has the size of an entry point's group.
def GroupExtentOf : Cached<Value, (ins Value:$entry),
  (Let (ShaderProperties $entry):$properties,
       (If (Exists (MeshTag $properties)), (MeshGroup (MeshTag $properties)),
       (If (Exists (AmplificationTag $properties)), (AmplificationGroup (AmplificationTag $properties)),
           (GroupSizeTag $properties)))), "the group size">;
// A bit for each stream of a geometry shader.
def StreamsOf : Define<Int, (ins Value:$state),
  (If (Is (StreamTopologyOf $state), DX_PrimitiveTopology_Undefined), 0, (BitAnd (ActiveStreams $state), 15)),
  "the mask of the shader's streams">;
// How many vertices a geometry shader's input primitive has: a point, a line, a
// triangle, those two with their neighbours, and then patches. 0 if it is none.
def PrimitiveVertices : Define<Int, (ins Int:$primitive),
  (If (AtMost $primitive, 3), $primitive,
  (If (Is $primitive, 6), 4,
  (If (Is $primitive, 7), 6, (If (IsFromTo $primitive, 8, 39), (Difference $primitive, 7), 0))))>;
