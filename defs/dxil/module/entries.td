// The properties of entry points, stage by stage.

defvar RayShaders = [Stage_RayGeneration, Stage_Intersection, Stage_AnyHit, Stage_ClosestHit,
                     Stage_Miss, Stage_Callable];
// Whether a stage is one of ray tracing.
def IsRayStage : Define<Bool, (ins Stage:$stage), !con((Is $stage), !dag(Is, RayShaders, ?))>;
// Whether a stage runs in groups of threads.
def HasGroups : Define<Bool, (ins Stage:$stage), !con((Is $stage), !dag(Is, ComputeLike, ?))>;

// Whether an entry point is a node. A launch makes one of an entry point of any stage.
def IsNodeEntry : Define<Bool, (ins Value:$entry),
  (Any (Is (ShaderStageOf $entry), Stage_Node), (IsNot (LaunchTag (ShaderProperties $entry)), DX_NodeLaunch_Invalid))>;

// Checks on each entry point of these stages, or of any. They see its node as $self.
class ForEachShader<string subject, list<Case> stages = [], dag more = (ins)> : WholeForEach<subject,
  !con((ins (ShaderEntries):$self, (ShaderStageOf $self):$stage, (ShaderProperties $self):$properties),
       !if(!empty(stages), (ins), (ins !con((Is $stage), !dag(Is, stages, ?)))), more)>;

// The same, for the state of those stages. DXC's validator ignores it in a node.
class ForEachState<string subject, list<Case> stages, dag more>
    : ForEachShader<subject, stages, !con((ins (Not (IsNodeEntry $self))), more)>;

// `value` must be from `least` to `most`.
class BoundsRule<string id, string alias, dag value, int least, int most, string what>
    : DxvRule<id, alias, (All (AtLeast value, least), (AtMost value, most)),
              what # " must be from " # least # " to " # most>;

def FirstModelOf : Table<Int, Stage, "the N of its first shader model 6.N", [
  !con((Row 3), !dag(Row, RayShaders, ?)),
  (Row 5, Stage_Mesh, Stage_Amplification), (Row 8, Stage_Node), (Row 0)]>;

def : ForEachShader<"Entry"> {
  let gates = [
    DxvRule<"function", "Meta.EntryFunction",
            (All (Exists (ShaderFunction $self)),
                 (Any (Not (IsDeclaration (ShaderFunction $self))), (Is $stage, Stage_Hull))),
            "an entry point must name a function with a body">,
    DxvRule<"stage", "Sm.IncompatibleStage",
            (All (IsCase $stage), (Any (Exists $properties), (Not (IsLibrary)))),
            "an entry point's properties must give it one of DXIL's stages">,
  ];
  let rules = [
    DxvRule<"stage-model", "Sm.IncompatibleShaderModel",
            (Implies (ValidatorAtLeast 8), (AtLeast (ShaderModel), (FirstModelOf $stage))),
            "the shader model must have the entry point's stage">,
    DxvRule<"compute-launch", "Meta.ComputeWithNode",
            (Implies (Is $stage, Stage_Compute), (Is (LaunchTag $properties), DX_NodeLaunch_Invalid)),
            "a compute shader must not have the launch of a node">,
    StrictRule<"launch-stage", (Implies (IsNodeEntry $self), (Is $stage, Stage_Node, Stage_Compute)),
               "only a node shader may have a launch">,
    DxvRule<"shared-limit-model", "Meta.WellFormed",
            (Implies (Exists (GroupSharedLimitTag $properties)), (ModelAtLeast 10)),
            "a limit on group-shared memory needs shader model 6.10">,
  ];
}

//===- Groups and waves ---------------------------------------------------===//

def : ForEachShader<"Entry", [], (ins (Any (HasGroups $stage), (IsNodeEntry $self)), (GroupExtentOf $self):$group)> {
  let derived = (ins (If (Any (Is $stage, Stage_Compute), (IsNodeEntry $self)), 1024, 128):$most);
  let gates = [
    DxvRule<"group-extent", "Sm.ThreadGroupChannelRange",
            (All (IsFromTo (ExtentX $group), 1, $most), (IsFromTo (ExtentY $group), 1, $most),
                 (IsFromTo (ExtentZ $group), 1, (If (Is $most, 128), 128, 64))),
            "a group must be from 1 to 1024 threads in X and Y and to 64 in Z, "
                # "or to 128 in each for a mesh or amplification shader">,
  ];
  let rules = [
    DxvRule<"group-threads", "Sm.MaxTheadGroup",
            (AtMost (Called "the count of threads",
                            (Product (ExtentX $group), (ExtentY $group), (ExtentZ $group))), $most),
            "a group has at most 1024 threads, or 128 in a mesh or amplification shader">,
  ];
}

def IsWaveSize : Define<Bool, (ins Int:$lanes), (Is $lanes, 4, 8, 16, 32, 64, 128)>;

def : WholeForEach<"WaveSize", (ins (EntryNodes):$entry, (ShaderProperties $entry):$properties,
                                    (WaveRangeTag $properties):$range,
                                    (If (Exists $range), $range, (WaveSizeTag $properties)):$self,
                                    (Exists $self))> {
  let derived = (ins (LeastWaveSize $self):$least, (GreatestWaveSize $self):$most,
                     (PreferredWaveSize $self):$preferred);
  let gates = [
    DxvRule<"once", "Sm.WaveSizeTagDuplicate",
            (Is (Called "the count of wave sizes", (Sum (TagCount $properties, WaveSizeTag.place),
                                                        (TagCount $properties, WaveRangeTag.place))), 1),
            "an entry point may give one wave size, or one range of them">,
    DxvRule<"model", "Sm.WaveSizeNeedsSM66or67 Sm.WaveSizeRangeNeedsSM68Plus",
            (If (Exists $range), (ModelAtLeast 8), (Is (ShaderModel), 6, 7)),
            "a single wave size (tag 11) is for shader models 6.6 and 6.7, and a range (tag 23) for later ones">,
    DxvRule<"form",
            "Sm.WaveSizeExpectsOneParam Sm.WaveSizeRangeExpectsThreeParams Sm.WaveSizeNeedsConstantOperands",
            (If (Exists $range), (WaveRangeForm $self), (WaveSizeForm $self)),
            "a single wave size must be one integer, and a range three">,
    DxvRule<"unset", "Sm.WaveSizeAllZeroWhenUndefined",
            (Implies (Is $least, 0), (All (Is $most, 0), (Is $preferred, 0))),
            "a range with no least size must have no greatest or preferred size">,
    DxvRule<"value", "Sm.WaveSizeValue",
            (All (Any (Is $least, 0), (IsWaveSize $least)), (Any (Is $most, 0), (IsWaveSize $most)),
                 (Any (Is $preferred, 0), (Is $most, 0, $least), (IsWaveSize $preferred))),
            "a wave size must be a power of two from 4 to 128">,
    DxvRule<"order", "Sm.WaveSizeMaxGreaterThanMin", (Any (Is $most, 0), (AtLeast $most, $least)),
            "the greatest wave size must not be below the least">,
  ];
  let rules = [
    DxvRule<"preferred", "Sm.WaveSizePreferredInRange Sm.WaveSizeMaxAndPreferredZeroWhenNoRange",
            (Any (Is $preferred, 0), (Is $most, $least), (IsFromTo $preferred, $least, $most)),
            "a preferred wave size needs a range, and must be within it">,
    DxvRule<"stage", "Sm.WaveSizeOnComputeOrNode",
            (Any (Is $least, 0), (Is (ShaderStageOf $entry), Stage_Compute), (IsNodeEntry $entry),
                 (All (IsLibrary), (Is $entry, (FirstEntry)))),
            "only a compute or node shader may have a wave size">,
  ];
}

//===- Geometry shaders ---------------------------------------------------===//

def : ForEachState<"Geometry", [Stage_Geometry], (ins (GeometryTag $properties):$state)> {
  let gates = [
    BoundsRule<"vertices", "Sm.GSOutputVertexCountRange", (MaxEmittedVertices $state), 0, 1024,
               "the count of output vertices">,
  ];
  let rules = [
    BoundsRule<"instances", "Sm.GSInstanceCountRange", (InstanceCountOf $state), 1, 32,
               "the count of instances">,
    DxvRule<"topology", "Sm.GSValidOutputPrimitiveTopology",
            (All (Is (StreamTopologyOf $state), DX_PrimitiveTopology_PointList,
                     DX_PrimitiveTopology_LineStrip, DX_PrimitiveTopology_TriangleStrip),
                 (IsNot (StreamsOf $state), 0)),
            "the shader must have a stream of a PointList, a LineStrip or a TriangleStrip">,
    DxvRule<"primitive", "Sm.GSValidInputPrimitive",
            (Any (IsCase (InputPrimitiveOf $state)), (IsNot (PrimitiveVertices (Int (InputPrimitiveOf $state))), 0)),
            "the input must be a point, a line, a triangle, either with adjacency, or a patch of up to 32 points">,
    DxvRule<"output-size", "Sm.GSTotalOutputVertexDataRange",
            (AtMost (Called "the count of scalars in all vertices",
                            (Product (MaxEmittedVertices $state),
                                     (ScalarsIn (SignatureOf $self, DX_SignatureRole_Output)))), 1024),
            "the output vertices hold at most 1024 scalars together">,
  ];
}

//===- Tessellation -------------------------------------------------------===//

def EdgeFactors : Table<Int, DX_TessellatorDomain, "the domain's count of edge factors", [
  (Row 2, DX_TessellatorDomain_IsoLine), (Row 3, DX_TessellatorDomain_Tri), (Row 4, DX_TessellatorDomain_Quad),
  (Row 0)]>;
def InsideFactors : Table<Int, DX_TessellatorDomain, "the domain's count of inside factors", [
  (Row 1, DX_TessellatorDomain_Tri), (Row 2, DX_TessellatorDomain_Quad), (Row 0)]>;

// The patch constants that are a system value.
def PatchElements : Define<ListOf<Value>, (ins Value:$entry, DX_SemanticKind:$semantic),
  (Filter (ElementsOf $entry, DX_SignatureRole_Patch):$element, (Is (DeclaredSemantic $element), $semantic))>;
class FactorRule<string id, string alias, Case semantic, Fn count, string text> : DxvRule<id, alias,
  (Every (PatchElements $self, semantic):$element,
         (All (Is (ElementRows $element), (count $domain)), (AtMost (ElementColumns $element), 1))),
  text>;

def : ForEachState<"Tessellation", [Stage_Hull, Stage_Domain], (ins (TessDomainOf $self):$domain)> {
  let gates = [
    DxvRule<"domain", "Sm.ValidDomain",
            (Is $domain, DX_TessellatorDomain_IsoLine, DX_TessellatorDomain_Tri, DX_TessellatorDomain_Quad),
            "the domain must be IsoLine, Tri or Quad">,
  ];
  let rules = [
    FactorRule<"edge-factors", "Sm.TessFactorSizeMatchDomain", DX_SemanticKind_TessFactor, EdgeFactors,
               "SV_TessFactor must be one column of 2 rows for isolines, 3 for triangles and 4 for quads">,
    FactorRule<"inside-factors", "Sm.InsideTessFactorSizeMatchDomain", DX_SemanticKind_InsideTessFactor,
               InsideFactors,
               "SV_InsideTessFactor must be one column of 1 row for triangles and 2 for quads">,
    DxvRule<"factors-written", "Sm.TessFactorForDomain",
            (Any (Is $stage, Stage_Domain),
                 (All (Above (Length (PatchElements $self, DX_SemanticKind_TessFactor)), 0),
                      (Any (Is $domain, DX_TessellatorDomain_IsoLine),
                           (Above (Length (PatchElements $self, DX_SemanticKind_InsideTessFactor)), 0)))),
            "a hull shader's patch constants must have SV_TessFactor and, but for isolines, SV_InsideTessFactor">,
  ];
}

def : ForEachState<"Domain", [Stage_Domain], (ins (DomainTag $properties):$state)> {
  let rules = [
    BoundsRule<"input-points", "Sm.DSInputControlPointCountRange", (DomainInputPoints $state), 0, 32,
               "the count of input control points">,
  ];
}

def : ForEachState<"Hull", [Stage_Hull], (ins (HullTag $properties):$state, (Exists $state))> {
  let derived = (ins (SingleBits (MaxTessFactorOf $state)):$factor,
                     (IsDeclaration (ShaderFunction $self)):$passesThrough);
  let rules = [
    BoundsRule<"input-points", "Sm.HSInputControlPointCountRange", (HullInputPoints $state), 0, 32,
               "the count of input control points">,
    BoundsRule<"output-points", "Sm.OutputControlPointCountRange", (HullOutputPoints $state), 1, 32,
               "the count of output control points">,
    DxvRule<"no-points", "Sm.ZeroHSInputControlPointWithInput",
            (Implies (Is (HullInputPoints $state), 0), (IsEmpty (ElementsOf $self, DX_SignatureRole_Input))),
            "a shader with no input control points must have no inputs">,
    DxvRule<"partitioning", "Meta.TessellatorPartition",
            (IsNot (PartitioningOf $state), DX_TessellatorPartitioning_Undefined),
            "the partitioning must be Integer, Pow2, FractionalOdd or FractionalEven">,
    // DXC's validator refuses only the first number past the enum.
    DxvRule<"primitive", "Meta.TessellatorOutputPrimitive", (IsNot (Int (TessOutputOf $state)), 0, 5),
            "the output primitive must be Point, Line, TriangleCW or TriangleCCW">,
    StrictRule<"known-values", (All (IsCase (PartitioningOf $state)), (IsCase (TessOutputOf $state))),
               "the partitioning and the output primitive must be values that DXIL defines">,
    DxvRule<"primitive-domain", "Sm.IsoLineOutputPrimitiveMismatch Sm.TriOutputPrimitiveMismatch",
            (If (Is (HullShaderDomain $state), DX_TessellatorDomain_IsoLine),
                (IsNot (TessOutputOf $state), DX_TessellatorOutput_TriangleCW, DX_TessellatorOutput_TriangleCCW),
                (Any (IsNot (TessOutputOf $state), DX_TessellatorOutput_Line),
                     (IsNot (HullShaderDomain $state), DX_TessellatorDomain_Tri, DX_TessellatorDomain_Quad))),
            "isolines give points or lines, and triangles and quads give points or triangles">,
    // The bounds are the bits of 1 and of 64. A NaN is outside neither.
    DxvRule<"max-factor", "Meta.MaxTessFactor",
            (Showing (Any (IsFromTo $factor, 0x3F800000, 0x42800000),
                          (Above (BitAnd $factor, 0x7FFFFFFF), 0x7F800000)),
                     "the factor", (MaxTessFactorOf $state)),
            "the greatest tessellation factor must be from 1 to 64">,
    DxvRule<"passed-points", "Sm.HullPassThruControlPointCountMatch",
            (Implies $passesThrough, (AtLeast (HullInputPoints $state), (HullOutputPoints $state))),
            "a shader with no body must not give more control points than it takes">,
    DxvRule<"passed-size", "Sm.OutputControlPointsTotalScalars",
            (Implies $passesThrough,
                     (AtMost (Called "the count of scalars in all points",
                                     (Product (HullOutputPoints $state),
                                              (ScalarsIn (SignatureOf $self, DX_SignatureRole_Output)))), 3968)),
            "the output control points hold at most 3968 scalars together">,
  ];
}

//===- Mesh and amplification shaders -------------------------------------===//

// How many rows a signature takes.
def RowsTaken : Define<Int, (ins Value:$signature),
  (Fold (IrOperands $signature):$element, 0:$sofar, (Max $sofar, (BitAnd (EndRow $element), 0xFFFFFFFF))),
  "the count of rows">;
defvar MaxPayloadBytes = 16384;

def : ForEachShader<"Mesh", [Stage_Mesh], (ins (MeshTag $properties):$state)> {
  let derived = (ins
    (SignatureOf $self, DX_SignatureRole_Output):$vertex,
    (SignatureOf $self, DX_SignatureRole_Patch):$primitive,
    (Called "the size of the outputs",
            (Product 4, (Sum (Product (ScalarsIn $vertex), (RoundUp (MeshVertices $state), 32)),
                             (Product (ScalarsIn $primitive), (RoundUp (MeshPrimitives $state), 32))))):$bytes,
    (CallsIn (ShaderFunction $self), DX_GetMeshPayload):$reads);
  let gates = [
    BoundsRule<"vertices", "Sm.MeshShaderMaxVertexCount", (MeshVertices $state), 0, 256,
               "the count of vertices">,
    BoundsRule<"primitives", "Sm.MeshShaderMaxPrimitiveCount", (MeshPrimitives $state), 0, 256,
               "the count of primitives">,
    DxvRule<"output-size", "Sm.MeshShaderOutputSize", (AtMost $bytes, 32768),
            "the outputs take at most 32768 bytes, with each count rounded up to 32">,
    DxvRule<"payload-limit", "Sm.MeshShaderPayloadSize",
            (Any (AtMost (MeshPayloadBytes $state), MaxPayloadBytes), (Is (Length $reads), 0)),
            "a payload has at most " # MaxPayloadBytes # " bytes">,
  ];
  let rules = [
    DxvRule<"rows", "Sm.MeshVSigRowCount Sm.MeshPSigRowCount Sm.MeshTotalSigRowCount",
            (AtMost (Called "the count of rows", (Sum (RowsTaken $vertex), (RowsTaken $primitive))), 32),
            "the vertex and primitive outputs take at most 32 rows together">,
    StrictRule<"unread-payload", (AtMost (MeshPayloadBytes $state), MaxPayloadBytes),
               "a payload has at most " # MaxPayloadBytes # " bytes, even if nothing reads it">,
    // DXC's validator adds in 32 bits.
    DxvRule<"total-size", "Sm.MeshShaderInOutSize",
            (AtMost (Called "their size", (BitAnd (Sum $bytes, (MeshPayloadBytes $state)), 0xFFFFFFFF)), 48128),
            "the outputs and the payload take at most 48128 bytes together">,
    DxvRule<"payload-size", "Sm.MeshShaderPayloadSizeDeclared",
            (Every (Each $reads):$read, (AtLeast (MeshPayloadBytes $state), (AllocSizeOf (IrPointee $read)))),
            "the declared payload size must cover the payload's struct">,
  ];
}

def : ForEachShader<"Amplification", [Stage_Amplification]> {
  let rules = [
    DxvRule<"dispatches", "Instr.NotOnceDispatchMesh",
            (Above (Called "the count of calls", (Length (CallsIn (ShaderFunction $self), DX_DispatchMesh))), 0),
            "an amplification shader must call DispatchMesh">,
  ];
}
def : DxilSpec<[DX_DispatchMesh]> {
  let derived = (ins (AmplificationPayloadBytes (AmplificationTag (ShaderProperties (EntryRecord $self)))):$declared,
                     (AllocSizeOf (IrPointee $payload)):$actual,
                     (All (IsWhole), (InEntryItself $self), (Is (StageOf $self), Stage_Amplification)):$applies);
  let gates = [
    DxvRule<"payload-limit", "Sm.AmplificationShaderPayloadSize",
            (Implies $applies, (All (AtMost $declared, MaxPayloadBytes), (AtMost $actual, MaxPayloadBytes))),
            "a payload has at most " # MaxPayloadBytes # " bytes">,
    // DXC's validator takes the size of the pointer for that of the payload.
    DxvRule<"payload-declared", "Sm.AmplificationShaderPayloadSizeDeclared",
            (Implies $applies, (AtLeast $declared, 4)), "the declared payload size must be at least 4">,
  ];
  let rules = [
    StrictRule<"payload-size", (Implies $applies, (AtLeast $declared, $actual)),
               "the declared payload size must cover the payload's struct">,
  ];
}

//===- Ray tracing and work graphs ----------------------------------------===//

// How many structs a stage's shader takes: a payload, and then attributes.
def StructParameters : Table<Int, Stage, "the stage's count of parameters", [
  (Row 2, Stage_AnyHit, Stage_ClosestHit), (Row 1, Stage_Miss, Stage_Callable), (Row 0)]>;

class RaySizeRule<string id, int parameter, Fn declared, string what> : DxvRule<id, "Sm.RayShaderPayloadSize",
  (Any (AtMost (StructParameters $stage), parameter),
       (AtLeast (declared $properties),
                (AllocSizeOf (DataOf (At (IrParameters (ShaderFunction $self)), parameter))))),
  "the declared size must cover the struct of the " # what>;
def : ForEachShader<"Ray", RayShaders> {
  let rules = [RaySizeRule<"payload-size", 0, RayPayloadTag, "payload">,
               RaySizeRule<"attribute-size", 1, RayAttributesTag, "attributes">];
}

def ScopeOfLaunch : Table<DX_RecordScope, DX_NodeLaunch, "the scope for the launch",
  !foreach(row, LaunchRows, (Row row.scope, row.launch)) # [(Row DX_RecordScope_None)]>;

// The inputs of a node. If their tag repeats, each list adds to them.
def InputsOfNode : Define<ListOf<Value>, (ins Value:$properties),
  (FlatMap (Filter (TagPositions $properties):$at, (Is (NumberAt $properties, $at), NodeInputsTag.place)):$tag,
           (IrOperands (ValueAt $properties, (Sum $tag, 1)))), "an input">;

def : ForEachShader<"Node", [], (ins (IsNodeEntry $self))> {
  let derived = (ins (ScopeOfLaunch (LaunchTag $properties)):$scope);
  let rules = [
    DxvRule<"one-input", "Decl.MultipleNodeInputs",
            (AtMost (Called "the count of inputs", (Length (InputsOfNode $properties))), 1),
            "a node has at most one input">,
    DxvRule<"input-scope", "Decl.NodeLaunchInputType",
            (Every (InputsOfNode $properties):$input,
                   (Any (All (Is (RecordScopeOf $input), $scope), (IsNot $scope, DX_RecordScope_None)),
                        (IsEmptyInput $input))),
            "a broadcasting node takes a dispatch record, a coalescing node group records, "
                # "and a thread node a thread record">,
    StrictRule<"one-thread",
               (Let (GroupExtentOf $self):$group,
                    (Any (IsNot $scope, DX_RecordScope_Thread),
                         (AtMost (Called "the count of threads",
                                         (Product (ExtentX $group), (ExtentY $group), (ExtentZ $group))), 1))),
               "the group of a thread node must have one thread">,
  ];
}
