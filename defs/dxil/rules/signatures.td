// Reading and writing an entry point's signatures. These rules need its
// metadata, so the builder leaves most of them to the verifier.

class WholeRule<string id, dag holds, string text, bit judged = true>
    : JudgedRule<judged, id, (Implies (IsWhole), holds), text>;

def : DxilSpec<[DX_LoadInput, DX_StoreOutput, DX_StoreVertexOutput, DX_StorePrimitiveOutput,
                DX_DomainLocation, DX_OutputControlPointID, DX_LoadOutputControlPoint,
                DX_StorePatchConstant, DX_Coverage, DX_InnerCoverage, DX_ViewID,
                DX_EvalCentroid, DX_EvalSampleIndex, DX_EvalSnapped, DX_AttributeAtVertex,
                DX_EmitStream, DX_EmitThenCutStream, DX_CutStream]> {
  let gates = [
    WholeRule<"in-entry", (Exists (EntryRecord $self)),
              "it must be in an entry point or a patch constant function">,
  ];
}

def InEntryItself : Define<Bool, (ins Value:$call),
                           (Is (ValueAt (EntryRecord $call), 0), (FunctionOf $call))>;
def : DxilSpec<[DX_OutputControlPointID]> {
  let gates = [WholeRule<"function", (InEntryItself $self),
                         "it is for the hull shader itself, not its patch constant function">];
}
def : DxilSpec<[DX_StorePatchConstant]> {
  let gates = [WholeRule<"function", (Not (InEntryItself $self)),
                         "it is only for a patch constant function">];
}
def : DxilSpec<[DX_LoadOutputControlPoint]> {
  let gates = [WholeRule<"function", (Any (IsLibrary), (Not (InEntryItself $self))),
                         "it is only for a patch constant function">];
}

// `signature` is 0 for inputs, 1 for outputs, and 2 for patch constants or
// primitives.
def SignatureElement : Define<Value, (ins Value:$call, Int:$signature, Value:$id),
  (ValueAt (ValueAt (ValueAt (EntryRecord $call), 2), $signature), (Immediate $id)),
  "element {2} of the signature">;
class ElementField<int position, string phrase>
    : Define<Int, (ins Value:$element), (NumberAt $element, position), phrase>;
def ElementRows : ElementField<6, "the element's row count">;
def ElementColumns : ElementField<7, "the element's column count">;
def InterpolationOf : Define<DX_InterpolationMode, (ins Value:$element),
  (DX_InterpolationMode (NumberAt $element, 5)), "the element's interpolation">;

class ElementSpec<list<DxilOp> ops, int signature, list<Rule> more = [], bit judged = true>
    : DxilSpec<ops, (ins $id, $row, $column)> {
  let derived = (ins (SignatureElement $self, signature, $id):$element);
  let gates = [
    JudgedRule<judged, "constants", (All (IsImmediate $id), (IsImmediate $column)),
               "the element's id and the column must be constants">,
    WholeRule<"element", (Any (Exists $element), (Not (Exists (EntryRecord $self)))),
              "the id must be that of an element of the signature", judged>,
  ];
  let rules = [
    WholeRule<"row", (Implies (Exists $element),
                              (IsWithin $row, 0, (Sum (ElementRows $element), -1))),
              "a constant row must be one of the element's", judged>,
    // DXC's validator lets the column just past the last through.
    WholeRule<"column", (Implies (Exists $element),
                                 (AtMost (Immediate $column), (ElementColumns $element))),
              "the column must be one of the element's", judged>,
    WholeRule<"last-column", (Implies (Exists $element),
                                      (IsNot (Immediate $column), (ElementColumns $element))),
              "the column must be one of the element's", false>,
  ] # more;
}

// A geometry shader's property is (primitive, vertices, streams, topology,
// instances). Those of domain and hull shaders have the control points second.
def PrimitiveVertices : Define<Int, (ins Int:$primitive),
  (If (AtMost $primitive, 3), $primitive,
  (If (Is $primitive, 6), 4, (If (Is $primitive, 7), 6, (Sum $primitive, -7))))>;
def InputVertices : Define<Int, (ins Value:$call),
  (If (Is (StageOf $call), Stage_Geometry), (PrimitiveVertices (NumberAt (EntryProperty $call, 1), 0)),
      (NumberAt (EntryProperty $call, (If (Is (StageOf $call), Stage_Domain), 2, 3)), 1)),
  "the count of input vertices">;

def : ElementSpec<[DX_LoadInput], 0, [
  Rule<"one-vertex",
       (Implies (IsDefined $gsVertexAxis), (IsNot (StageOf $self), Stage_Vertex, Stage_Pixel)),
       "in a vertex or pixel shader, gsVertexAxis must be undef">,
  WholeRule<"vertex", (Any (IsWithin $gsVertexAxis, 0, (Sum (InputVertices $self), -1)),
                           (Is (StageOf $self), Stage_Vertex, Stage_Pixel)),
            "a constant gsVertexAxis must be one of the input's vertices">,
]>;
def : ElementSpec<[DX_StoreOutput, DX_StoreVertexOutput, DX_LoadOutputControlPoint], 1>;
def : ElementSpec<[DX_StorePrimitiveOutput, DX_StorePatchConstant], 2>;
def : ElementSpec<[DX_LoadPatchConstant], 2, [], false>;
def : ElementSpec<[DX_EvalCentroid, DX_EvalSampleIndex, DX_EvalSnapped], 0, [
  WholeRule<"interpolation",
            (IsNot (InterpolationOf $element), DX_InterpolationMode_Undefined,
                   DX_InterpolationMode_Constant),
            "the element must be interpolated">,
  // Field 3 is the system value.
  WholeRule<"position", (IsNot (NumberAt $element, 3), 3), "the element must not be SV_Position">,
]>;
def : ElementSpec<[DX_AttributeAtVertex], 0, [
  WholeRule<"interpolation", (Is (InterpolationOf $element), DX_InterpolationMode_Constant),
            "the element must not be interpolated">,
]>;

def DomainAxes : Define<Int, (ins Value:$call),
  (If (Is (NumberAt (EntryProperty $call, 2), 0), 2), 3, 2), "the axis count of the domain">;
def : DxilSpec<[DX_DomainLocation]> {
  let rules = [
    WholeRule<"component", (Not (AtLeast (Immediate $component), (DomainAxes $self))),
              "component must be an axis of the tessellator's domain">,
  ];
}

def StreamMask : Define<Int, (ins Value:$call),
  (If (Is (NumberAt (EntryProperty $call, 1), 3), 0), 0, (NumberAt (EntryProperty $call, 1), 2)),
  "the mask of the shader's streams">;
def StreamBit : Define<Int, (ins Int:$stream),
                       (Fold (Range 0, $stream):$i, 1:$bit, (Product $bit, 2))>;
def HasStream : Define<Bool, (ins Int:$stream, Int:$mask),
                       (IsNot (BitAnd $mask, (StreamBit $stream)), 0)>;
def : DxilSpec<[DX_EmitStream, DX_CutStream, DX_EmitThenCutStream]> {
  let gates = [
    Rule<"stream", (All (IsImmediate $streamId), (AtMost (Immediate $streamId), 3)),
         "streamId must be a constant from 0 to 3">,
  ];
  let rules = [
    WholeRule<"active", (HasStream (Immediate $streamId), (StreamMask $self)),
              "streamId must be one of the shader's streams">,
  ];
}

def InSameFunction : Define<Bool, (ins Value:$a, Value:$b), (Is (FunctionOf $a), (FunctionOf $b))>;
def : DxilSpec<[DX_InnerCoverage]> {
  let rules = [
    WholeRule<"alone", (Every (CallsTo DX_Coverage):$other, (Not (InSameFunction $other, $self))),
              "a shader cannot read both Coverage and InnerCoverage">,
  ];
}
