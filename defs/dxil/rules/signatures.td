// Reading and writing an entry point's signatures. These rules need its
// metadata, so the builder leaves most of them to the verifier.

class WholeRule<string id, dag holds, string text, bit judged = true, string alias = "">
    : JudgedRule<judged, id, (Implies (IsWhole), holds), text, alias>;
class WholeDxvRule<string id, string alias, dag holds, string text> : WholeRule<id, holds, text, true, alias>;

def : DxilSpec<[DX_LoadInput, DX_StoreOutput, DX_StoreVertexOutput, DX_StorePrimitiveOutput,
                DX_DomainLocation, DX_OutputControlPointID, DX_LoadOutputControlPoint,
                DX_StorePatchConstant, DX_Coverage, DX_InnerCoverage, DX_ViewID,
                DX_EvalCentroid, DX_EvalSampleIndex, DX_EvalSnapped, DX_AttributeAtVertex,
                DX_EmitStream, DX_EmitThenCutStream, DX_CutStream]> {
  let gates = [
    WholeDxvRule<"in-entry", "Instr.SignatureOperationNotInEntry", (Exists (EntryRecord $self)),
              "it must be in an entry point or a patch constant function">,
  ];
}

def InEntryItself : Define<Bool, (ins Value:$call),
                           (Is (ShaderFunction (EntryRecord $call)), (FunctionOf $call))>;
def : DxilSpec<[DX_OutputControlPointID]> {
  let gates = [WholeDxvRule<"function", "Sm.OpcodeInInvalidFunction",
                         (InEntryItself $self),
                         "it is for the hull shader itself, not its patch constant function">];
}
def : DxilSpec<[DX_StorePatchConstant]> {
  let gates = [WholeDxvRule<"function", "Sm.OpcodeInInvalidFunction",
                         (Not (InEntryItself $self)),
                         "it is only for a patch constant function">];
}
def : DxilSpec<[DX_LoadOutputControlPoint]> {
  let gates = [WholeDxvRule<"function", "Sm.OpcodeInInvalidFunction",
                         (Not (InEntryItself $self)),
                         "it is only for a patch constant function">];
  // DXC's validator takes all that a library exports for code of a hull shader itself.
  let rules = [WholeDxvRule<"exported", "Sm.OpcodeInInvalidFunction",
                            (Implies (IsLibrary), (HasLocalLinkage (FunctionOf $self))),
                            "in a library, the patch constant function that has it must be internal">];
}

// `signature` is the number of a DX_SignatureRole.
def SignatureElement : Define<Value, (ins Value:$call, Int:$signature, Value:$id),
  (ValueAt (SignatureOf (EntryRecord $call), (DX_SignatureRole $signature)), (Immediate $id)),
  "element {2} of the signature">;

class ElementSpec<list<DxilOp> ops, int signature, list<Rule> more = [], bit judged = true>
    : DxilSpec<ops, (ins $id, $row, $column)> {
  let derived = (ins (SignatureElement $self, signature, $id):$element);
  let gates = [
    JudgedRule<judged, "constants", (All (IsImmediate $id), (IsImmediate $column)),
               "the element's id and the column must be constants", "Instr.OpConst">,
    WholeRule<"element", (Any (Exists $element), (Not (Exists (EntryRecord $self)))),
              "the id must be that of an element of the signature", judged, "Instr.OpConstRange">,
  ];
  let rules = [
    WholeRule<"row", (Implies (Exists $element),
                              (IsWithin $row, 0, (Sum (ElementRows $element), -1))),
              "a constant row must be one of the element's", judged, "Instr.OperandRange">,
    // DXC's validator lets the column just past the last through.
    WholeRule<"column", (Implies (Exists $element),
                                 (AtMost (Immediate $column), (ElementColumns $element))),
              "the column must be one of the element's", judged, "Instr.OperandRange">,
    WholeRule<"last-column", (Implies (Exists $element),
                                      (IsNot (Immediate $column), (ElementColumns $element))),
              "the column must be one of the element's", false>,
  ] # more;
}

def InputVertices : Define<Int, (ins Value:$call),
  (Let (ShaderProperties (EntryRecord $call)):$properties,
       (If (Is (StageOf $call), Stage_Geometry),
           (PrimitiveVertices (Int (InputPrimitiveOf (GeometryTag $properties)))),
       (If (Is (StageOf $call), Stage_Domain), (DomainInputPoints (DomainTag $properties)),
           (HullInputPoints (HullTag $properties))))),
  "the count of input vertices">;

def : ElementSpec<[DX_LoadInput], InputsField.place, [
  DxvRule<"one-vertex", "Sm.Operand",
       (Implies (IsDefined $gsVertexAxis), (IsNot (StageOf $self), Stage_Vertex, Stage_Pixel)),
       "in a vertex or pixel shader, gsVertexAxis must be undef">,
  WholeDxvRule<"vertex", "Instr.OperandRange",
                      (Any (IsWithin $gsVertexAxis, 0, (Sum (InputVertices $self), -1)),
                           (Is (StageOf $self), Stage_Vertex, Stage_Pixel)),
            "a constant gsVertexAxis must be one of the input's vertices">,
]>;
def : ElementSpec<[DX_StoreOutput, DX_StoreVertexOutput, DX_LoadOutputControlPoint], OutputsField.place>;
def : ElementSpec<[DX_StorePrimitiveOutput, DX_StorePatchConstant], PatchField.place>;
def : ElementSpec<[DX_LoadPatchConstant], PatchField.place, [], false>;
def : ElementSpec<[DX_EvalCentroid, DX_EvalSampleIndex, DX_EvalSnapped], InputsField.place, [
  WholeDxvRule<"interpolation", "Instr.EvalInterpolationMode",
            (IsNot (InterpolationOf $element), DX_InterpolationMode_Undefined,
                   DX_InterpolationMode_Constant),
            "the element must be interpolated">,
  WholeDxvRule<"position", "Instr.CannotPullPosition",
            (IsNot (DeclaredSemantic $element), DX_SemanticKind_Position), "the element must not be SV_Position">,
]>;
def : ElementSpec<[DX_AttributeAtVertex], InputsField.place, [
  WholeDxvRule<"interpolation", "Instr.AttributeAtVertexNoInterpolation",
            (Is (InterpolationOf $element), DX_InterpolationMode_Constant),
            "the element must not be interpolated">,
]>;

// DXC's validator gives isolines a third axis.
def DomainAxes : Define<Int, (ins Value:$call),
  (If (Is (TessDomainOf (EntryRecord $call)), DX_TessellatorDomain_Quad), 2, 3), "the axis count of the domain">;
def : DxilSpec<[DX_DomainLocation]> {
  let gates = [
    WholeDxvRule<"component", "Sm.DomainLocationIdxOOB", (Below (Immediate $component), (DomainAxes $self)),
                 "component must be an axis of the tessellator's domain">,
  ];
  let rules = [
    WholeRule<"isoline-axis",
              (Implies (Is (TessDomainOf (EntryRecord $self)), DX_TessellatorDomain_IsoLine),
                       (Below (Immediate $component), 2)),
              "an isoline has two axes, so component must be 0 or 1", false>,
  ];
}

def StreamMask : Define<Int, (ins Value:$call), (StreamsOf (GeometryTag (ShaderProperties (EntryRecord $call)))),
                        "the mask of the shader's streams">;
def HasStream : Define<Bool, (ins Int:$stream, Int:$mask), (HasBitAt $mask, $stream)>;
def : DxilSpec<[DX_EmitStream, DX_CutStream, DX_EmitThenCutStream]> {
  let gates = [
    DxvRule<"stream", "Instr.OperandRange", (All (IsImmediate $streamId), (AtMost (Immediate $streamId), 3)),
         "streamId must be a constant from 0 to 3">,
  ];
  let rules = [
    WholeDxvRule<"active", "Instr.OperandRange", (HasStream (Immediate $streamId), (StreamMask $self)),
              "streamId must be one of the shader's streams">,
  ];
}

def InSameFunction : Define<Bool, (ins Value:$a, Value:$b), (Is (FunctionOf $a), (FunctionOf $b))>;
def : DxilSpec<[DX_InnerCoverage]> {
  let rules = [
    WholeDxvRule<"alone", "Sm.PSCoverageAndInnerCoverage", (IsEmpty (CallsIn (FunctionOf $self), DX_Coverage)),
              "a shader cannot read both Coverage and InnerCoverage">,
  ];
}
