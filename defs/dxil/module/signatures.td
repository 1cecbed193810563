// The elements of signatures, alone and together.

def HasNoSignatures : Define<Bool, (ins Stage:$stage), (Any (Is $stage, Stage_Compute), (IsRayStage $stage))>;

def : ForEachShader<"Entry", [], (ins (HasNoSignatures $stage))> {
  let rules = [
    DxvRule<"no-signatures", "Sm.CSNoSignatures Sm.RayShaderSignatures",
            (Every (SignatureRoles):$role, (IsEmpty (ElementsOf $self, $role))),
            "a compute or ray tracing shader has no signatures">,
  ];
}

// Checks on each signature of each entry point.
class ForEachSignature<string subject, dag more> : WholeForEach<subject,
  !con((ins (ShaderEntries):$entry, (ShaderStageOf $entry):$stage, (Not (HasNoSignatures $stage)),
            (SignatureRoles):$role, (SignatureOf $entry, $role):$signature, (Exists $signature),
            (SignaturePointOf $stage, $role):$point), more)>;

def IsInterpolated : Define<Bool, (ins DX_InterpolationMode:$mode),
  (IsNot $mode, DX_InterpolationMode_Undefined, DX_InterpolationMode_Constant)>;
def IsClipOrCull : Define<Bool, (ins DX_SemanticKind:$semantic),
                          (Is $semantic, DX_SemanticKind_ClipDistance, DX_SemanticKind_CullDistance)>;
def IsDepthSemantic : Define<Bool, (ins DX_SemanticKind:$semantic),
                             !con((Is $semantic), !dag(Is, DepthSemantics, ?))>;
def FirstSemanticIndex : Define<Int, (ins Value:$element), (NumberAt (SemanticIndices $element), 0),
                                "the first semantic index">;
// Whether an element lies within the 32 rows of 4 columns.
def IsInRegisters : Define<Bool, (ins Value:$element),
                           (All (AtMost (EndRow $element), 32), (AtMost (EndColumn $element), 4))>;

// How many semantic indices an element has. A system value with none has the index 0.
def IndexCountOf : Define<Int, (ins Value:$element, DX_SignaturePoint:$point),
  (Max (OperandCount (SemanticIndices $element)),
       (Count (IsNot (SemanticAt $element, $point), DX_SemanticKind_Arbitrary)))>;
// Whether an element has as many semantic indices as rows.
def HasIndexForEachRow : Define<Bool, (ins Value:$element, DX_SignaturePoint:$point),
  (Is (ElementRows $element), (Called "the count of semantic indices", (IndexCountOf $element, $point)))>;

// Whether each element has a system value, an interpolation and a place that a
// container's parts can state. If not, comparing those would repeat the fault.
def ElementsFit : Cached<Bool, (ins),
  (Every (ShaderEntries):$entry,
         (Every (SignatureRoles):$role,
                (Let (SignaturePointOf (ShaderStageOf $entry), $role):$point,
                     (Every (ElementsOf $entry, $role):$element,
                            (All (IsNot (TreatmentOf $element, $point), DX_Treatment_Refused),
                                 (IsCase (InterpolationOf $element)),
                                 (Any (IsLibrary), (Not (ValidatorAtLeast 1)), (HasIndexForEachRow $element, $point)),
                                 (Implies (IsPlaced $element), (IsInRegisters $element)))))))>;

def : ForEachSignature<"Element", (ins (IrOperands $signature):$self)> {
  let derived = (ins (TreatmentOf $self, $point):$treatment, (SemanticAt $self, $point):$semantic,
                     (ComponentHeld $self):$component, (InterpolationOf $self):$mode,
                     (Is $semantic, DX_SemanticKind_Arbitrary):$isData,
                     (Is $semantic, DX_SemanticKind_Target):$isTarget);
  let gates = [
    DxvRule<"semantic", "Sm.Semantic Meta.SemaKindValid Sm.PSOutputSemantic",
            (Showing (IsNot $treatment, DX_Treatment_Refused),
                     "the system value", (DeclaredSemantic $self), "the signature", $point),
            "the signature must be one that may hold the element's system value">,
    DxvRule<"component-type", "Meta.SignatureCompType",
            (Showing (IsNot (ComponentBits $component), 0), "the component type", $component),
            "the components must be booleans, or integers or floats of 16, 32 or 64 bits">,
    DxvRule<"interpolation", "Meta.InterpModeValid", (IsCase $mode),
            "the interpolation must be one that DXIL defines">,
    DxvRule<"placed", "Meta.SemanticShouldBeAllocated",
            (Any (IsPlaced $self), (Is $treatment, DX_Treatment_Unpacked)),
            "the element must have a first row and column">,
    DxvRule<"unplaced", "Meta.SemanticShouldNotBeAllocated",
            (Implies (Is $treatment, DX_Treatment_Unpacked), (Not (IsPlaced $self))),
            "this system value takes no register, so its first row and column must be -1">,
    DxvRule<"bounds", "Meta.SignatureOutOfRange",
            (If (IsPlaced $self), (IsInRegisters $self), (AtMost (ElementColumns $self), 4)),
            "an element must lie within 32 rows of 4 columns">,
  ];
  let rules = [
    DxvRule<"name-length", "Meta.SemanticLen",
            (Implies $isData, (IsFromTo (Length (Characters (SemanticName $self))), 1, 64)),
            "a semantic name must have from 1 to 64 characters">,
    // DXC's validator compares the system value's own name with itself.
    StrictDxvRule<"name", "Meta.SemaKindMatchesName",
                  (Any $isData, (Is (InCapitals (SemanticName $self)), (SystemValueName $semantic))),
                  "the semantic name must be that of the system value">,
    StrictRule<"reserved-name",
               (Showing (Implies (Is (DeclaredSemantic $self), DX_SemanticKind_Arbitrary),
                                 (Not (StartsWith (InCapitals (SemanticName $self)), "SV_"))),
                        "the name", (SemanticName $self)),
               "only the name of a system value may start with SV_">,
    DxvRule<"integer-interpolation", "Meta.IntegerInterpMode",
            (Implies (IsIntegerComponent $component), (Not (IsInterpolated $mode))),
            "integers cannot be interpolated">,
    DxvRule<"no-interpolation", "Sm.NoInterpMode",
            (Implies (Is $point, DX_SignaturePoint_VSIn, DX_SignaturePoint_PSOut, DX_SignaturePoint_PCOut,
                         DX_SignaturePoint_DSIn),
                     (Is $mode, DX_InterpolationMode_Undefined)),
            "the interpolation of a vertex input, a pixel output or a patch constant must be Undefined">,
    DxvRule<"primitive-interpolation", "Sm.ConstantInterpMode",
            (Implies (Is $point, DX_SignaturePoint_MSPOut), (Is $mode, DX_InterpolationMode_Constant)),
            "the interpolation of a primitive's output must be Constant">,
    DxvRule<"barycentric-interpolation", "Meta.BarycentricsInterpolation",
            (Implies (Is $semantic, DX_SemanticKind_Barycentrics), (IsInterpolated $mode)),
            "SV_Barycentrics must be interpolated">,
    DxvRule<"system-value-type", "Meta.SemanticCompType",
            (IsAmongComponents $component, (SemanticComponents $semantic)),
            "the component type must be one that the system value takes">,
    DxvRule<"system-value-columns", "Meta.SemanticCompType Meta.BarycentricsFloat3",
            (Is (SemanticColumns $semantic), 0, (ElementColumns $self)),
            "the element must have as many columns as the system value">,
    DxvRule<"system-value-rows", "Meta.SystemValueRows Sm.NoPSOutputIdx",
            (Any (AtMost (ElementRows $self), 1), $isData,
                 (Is $treatment, DX_Treatment_ClipCull, DX_Treatment_TessFactor)),
            "of the system values, only distances and tessellation factors may have several rows">,
    DxvRule<"semantic-index", "Meta.SemanticIndexMax",
            (Any $isData, (IsClipOrCull $semantic),
                 (If $isTarget, (AtMost (EndRow $self), 8),
                     (AtMost (FirstSemanticIndex $self), (If (Is $semantic, DX_SemanticKind_Barycentrics), 1, 0)))),
            "the semantic index of SV_Target is at most 7, of SV_Barycentrics at most 1, "
                # "and of other system values but distances 0">,
    // PSV0, which a library and validator 1.0 do without, has an index for each row.
    DxvRule<"index-count", "Container.ContentMatches",
            (Any (IsLibrary), (Not (ValidatorAtLeast 1)), (HasIndexForEachRow $self, $point)),
            "an element must have one semantic index for each of its rows">,
    DxvRule<"target-row", "Sm.PSTargetIndexMatchesRow",
            (Implies $isTarget,
                     (Every (Range 0, (Max (OperandCount (SemanticIndices $self)), 1)):$i,
                            (Is (Called "the semantic index", (NumberAt (SemanticIndices $self), $i)),
                                (Called "the row", (Sum (StartRow $self), $i))))),
            "the row of SV_Target must be its semantic index">,
    DxvRule<"target-column", "Sm.PSTargetCol0", (Implies $isTarget, (Is (StartColumn $self), 0)),
            "SV_Target must start at column 0">,
    DxvRule<"stream", "Sm.StreamIndexRange",
            (AtMost (ElementStream $self), (If (All (Is $point, DX_SignaturePoint_GSOut), (Not (IsLibrary))), 3, 0)),
            "the stream must be 0, or up to 3 for the outputs of a geometry shader that is not in a library">,
    DxvRule<"stream-topology", "Sm.MultiStreamMustBePoint",
            (Implies (All (IsNot (ElementStream $self), 0), (Is $point, DX_SignaturePoint_GSOut)),
                     (Is (StreamTopologyOf (GeometryTag (ShaderProperties $entry))), DX_PrimitiveTopology_PointList)),
            "a shader with streams other than 0 must make a PointList">,
  ];
}

//===- Semantics that repeat ----------------------------------------------===//

// The name by which an element's semantic is told from others.
def ComparedName : Define<Text, (ins Value:$element, DX_SignaturePoint:$point),
  (If (Is (SemanticAt $element, $point), DX_SemanticKind_Arbitrary), (InCapitals (SemanticName $element)),
      (SystemValueName (DeclaredSemantic $element)))>;

// A number for each semantic index of a signature, made of the element's
// position and the index's.
def IndexSlots : Define<ListOf<Int>, (ins Value:$signature, DX_SignaturePoint:$point),
  (FlatMap (Range 0, (OperandCount $signature)):$at,
           (Let (ValueAt $signature, $at):$element,
                (Map (Range 0, (IndexCountOf $element, $point)):$i,
                     (Sum (ShiftLeft $at, 32), $i))))>;
def SlotElement : Define<Value, (ins Value:$signature, Int:$slot), (ValueAt $signature, (ShiftRight $slot, 32))>;
def SlotIndex : Define<Int, (ins Value:$signature, Int:$slot),
  (NumberAt (SemanticIndices (SlotElement $signature, $slot)), (BitAnd $slot, 0xFFFFFFFF))>;

def : ForEachSignature<"Element", (ins
    (Repeats (IndexSlots $signature, $point):$each, (SlotIndex $signature, $each),
             (ElementStream (SlotElement $signature, $each)),
             (ComparedName (SlotElement $signature, $each), $point)):$slot,
    (SlotElement $signature, $slot):$self)> {
  let rules = [
    DxvRule<"repeated-semantic", "Meta.NoSemanticOverlap Meta.DuplicateSysValue",
            (Showing (Any), "the name", (SemanticName $self), "the index", (SlotIndex $signature, $slot)),
            "a semantic name and index may occur once in a signature, or in each of its streams">,
  ];
}

def IsNoPerspective : Define<Bool, (ins Value:$element),
  (Is (InterpolationOf $element), DX_InterpolationMode_LinearNoperspective,
      DX_InterpolationMode_LinearNoperspectiveCentroid, DX_InterpolationMode_LinearNoperspectiveSample)>;

def : ForEachSignature<"Signature", (ins (Range 0, (If (Is $point, DX_SignaturePoint_GSOut), 4, 1)):$stream,
                                         (Value $signature):$self)> {
  let derived = (ins
    (Filter (IrOperands $self):$element,
            (All (IsNot (SemanticAt $element, $point), DX_SemanticKind_Arbitrary),
                 (Is (ElementStream $element), $stream))):$values,
    (Filter (Each $values):$element,
            (All (IsClipOrCull (DeclaredSemantic $element)), (IsInRegisters $element))):$distances);
  let rules = [
    DxvRule<"distance-rows", "Meta.ClipCullMaxRows Meta.ClipCullMaxComponents",
            (AtMost (Called "the count of their rows",
                            (Length (Distinct (FlatMap (Each $distances):$element,
                                                       (Range (StartRow $element), (EndRow $element)))))), 2),
            "clip and cull distances take at most 2 rows together">,
    DxvRule<"one-depth", "Sm.PSMultipleDepthSemantic",
            (AtMost (Called "the count of depths",
                            (Length (Filter (Each $values):$element, (IsDepthSemantic (DeclaredSemantic $element))))), 1),
            "a pixel shader writes at most one depth">,
    DxvRule<"barycentrics", "Meta.BarycentricsTwoPerspectives",
            (IsEmpty (Repeats (Filter (Each $values):$value, (Is (DeclaredSemantic $value), DX_SemanticKind_Barycentrics)):$element,
                              (Count (IsNoPerspective $element)))),
            "there may be one SV_Barycentrics with perspective, and one without">,
  ];
}

//===- Pixel shaders ------------------------------------------------------===//

def : ForEachShader<"Pixel", [Stage_Pixel]> {
  let derived = (ins (ElementsOf $self, DX_SignatureRole_Input):$inputs);
  let rules = [
    DxvRule<"position-interpolation", "Sm.PSConsistentInterp",
            (Implies (All (Some (ElementsOf $self, DX_SignatureRole_Output):$output,
                                (Is (DeclaredSemantic $output), DX_SemanticKind_DepthLessEqual,
                                    DX_SemanticKind_DepthGreaterEqual)),
                          (Every (Each $inputs):$input,
                                 (All (IsNot (DeclaredSemantic $input), DX_SemanticKind_SampleIndex),
                                      (IsNot (InterpolationOf $input), DX_InterpolationMode_LinearSample,
                                             DX_InterpolationMode_LinearNoperspectiveSample)))),
                     (Every (Each $inputs):$input,
                            (Implies (Is (DeclaredSemantic $input), DX_SemanticKind_Position),
                                     (Is (InterpolationOf $input), DX_InterpolationMode_Undefined,
                                         DX_InterpolationMode_LinearNoperspectiveCentroid)))),
            "a shader that writes a bounded depth, and does not run for each sample, "
                # "must interpolate SV_Position as LinearNoperspectiveCentroid">,
    DxvRule<"view-id-row", "Sm.ViewIDNeedsSlot",
            (Any (IsLibrary), (Is (Length (CallsIn (ShaderFunction $self), DX_ViewID)), 0),
                 (Some (Range 0, 32):$row,
                       (Every (Each $inputs):$input,
                              (Not (IsFromTo $row, (StartRow $input), (Sum (EndRow $input), -1)))))),
            "a shader that reads ViewID must leave a row of its inputs free">,
  ];
}

//===- Outputs that must be written ---------------------------------------===//

// A number for a column of the element at a position in its signature.
def ColumnKey : Define<Int, (ins Int:$position, Int:$column), (Sum (ShiftLeft $position, 8), $column)>;
// Every store to a signature has these in the same places.
def StoredElement : CallOperand<DX_StoreOutput, "outputSigId">;
def StoredColumn : CallOperand<DX_StoreOutput, "colIndex">;
def StoredRow : CallOperand<DX_StoreOutput, "rowIndex">;

// Hull shaders may share a patch constant function. The rules on its calls see only the first.
def : WholeForEach<"Hull", (ins (IsLibrary), (ShaderEntries):$entry,
                                (CallsIn (PatchFunctionOf $entry), DX_StorePatchConstant):$self,
                                (IsNot (EntryRecord $self), $entry))> {
  let derived = (ins (ValueAt (SignatureOf $entry, DX_SignatureRole_Patch),
                              (Immediate (StoredElement $self))):$element);
  let rules = [
    DxvRule<"shared-patch", "Instr.OpConstRange Instr.OperandRange",
            (Showing (All (Exists $element), (IsWithin (StoredRow $self), 0, (Sum (ElementRows $element), -1)),
                          (IsWithin (StoredColumn $self), 0, (ElementColumns $element))),
                     "the shader", (ShaderName $entry)),
            "a patch constant that is stored must be one of each hull shader that shares the function">,
  ];
}

def ColumnsStored : Define<ListOf<Int>, (ins Value:$function, Opcode:$store),
  (Map (Filter (CallsIn $function, $store):$call, (IsImmediate (StoredColumn $call))):$write,
       (ColumnKey (Immediate (StoredElement $write)), (Immediate (StoredColumn $write))))>;
// The keys of the columns that an entry point stores: for a hull shader, of its patch constants.
def ColumnsWritten : Cached<ListOf<Int>, (ins Value:$entry),
  (If (Is (ShaderStageOf $entry), Stage_Hull), (ColumnsStored (PatchFunctionOf $entry), DX_StorePatchConstant),
      (Concat (ColumnsStored (ShaderFunction $entry), DX_StoreOutput),
              (ColumnsStored (ShaderFunction $entry), DX_StoreVertexOutput)))>;

// The positions of the elements whose columns must all be written.
def RequiredOutputs : Define<ListOf<Int>, (ins Value:$signature, DX_SignaturePoint:$point),
  (Filter (Range 0, (OperandCount $signature)):$at,
          (Let (ValueAt $signature, $at):$element,
               (All (IsNot (SemanticAt $element, $point), DX_SemanticKind_Arbitrary, DX_SemanticKind_Target),
                    (AtMost (ElementColumns $element), 4))))>;
// The columns of those that are not written, and any just past their last that is.
def ColumnsAmiss : Define<ListOf<Int>, (ins Value:$entry, Value:$signature, DX_SignaturePoint:$point),
  (Let (RequiredOutputs $signature, $point):$required,
       (Map (Each $required):$at, (ColumnKey $at, (ElementColumns (ValueAt $signature, $at)))):$past,
       (Concat (Without (FlatMap (Each $required):$at,
                                 (Map (Range 0, (ElementColumns (ValueAt $signature, $at))):$column,
                                      (ColumnKey $at, $column))),
                        (ColumnsWritten $entry)),
               (Without $past, (Without $past, (ColumnsWritten $entry)))))>;

def : ForEachSignature<"Element", (ins
    (Is $role, (If (Is $stage, Stage_Hull), DX_SignatureRole_Patch, DX_SignatureRole_Output)),
    (Distinct (Map (ColumnsAmiss $entry, $signature, $point):$key, (ShiftRight $key, 8))):$position,
    (ValueAt $signature, $position):$self)> {
  let rules = [
    DxvRule<"written", "Sm.UndefinedOutput Sm.CompletePosition",
            (Showing (Any), "the system value", (DeclaredSemantic $self)),
            "the shader must write each column of a system value other than SV_Target, and no more">,
  ];
}
