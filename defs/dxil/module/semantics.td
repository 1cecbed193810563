// The table of system values: where each may stand, and what it must be.

// A signature, by its stage and its role. HSCP and DSCP have control points, PC
// has patch constants, and MSP has a mesh's primitives.
def DX_SignaturePoint : DxilEnum;
def DX_SignaturePoint_None : Case<DX_SignaturePoint, 0>;
def DX_SignaturePoint_VSIn : Case<DX_SignaturePoint, 1>;
def DX_SignaturePoint_VSOut : Case<DX_SignaturePoint, 2>;
def DX_SignaturePoint_HSCPIn : Case<DX_SignaturePoint, 3>;
def DX_SignaturePoint_HSCPOut : Case<DX_SignaturePoint, 4>;
def DX_SignaturePoint_PCOut : Case<DX_SignaturePoint, 5>;
def DX_SignaturePoint_DSIn : Case<DX_SignaturePoint, 6>;
def DX_SignaturePoint_DSCPIn : Case<DX_SignaturePoint, 7>;
def DX_SignaturePoint_DSOut : Case<DX_SignaturePoint, 8>;
def DX_SignaturePoint_GSVIn : Case<DX_SignaturePoint, 9>;
def DX_SignaturePoint_GSOut : Case<DX_SignaturePoint, 10>;
def DX_SignaturePoint_PSIn : Case<DX_SignaturePoint, 11>;
def DX_SignaturePoint_PSOut : Case<DX_SignaturePoint, 12>;
def DX_SignaturePoint_MSOut : Case<DX_SignaturePoint, 13>;
def DX_SignaturePoint_MSPOut : Case<DX_SignaturePoint, 14>;

class PointRow<Case stage_, Case role_, Case point_> {
  Case stage = stage_;
  Case role = role_;
  Case point = point_;
}
class InputPoint<Case stage, Case point> : PointRow<stage, DX_SignatureRole_Input, point>;
class OutputPoint<Case stage, Case point> : PointRow<stage, DX_SignatureRole_Output, point>;
class PatchPoint<Case stage, Case point> : PointRow<stage, DX_SignatureRole_Patch, point>;

defvar PointRows = [
  InputPoint<Stage_Vertex, DX_SignaturePoint_VSIn>, OutputPoint<Stage_Vertex, DX_SignaturePoint_VSOut>,
  InputPoint<Stage_Hull, DX_SignaturePoint_HSCPIn>, OutputPoint<Stage_Hull, DX_SignaturePoint_HSCPOut>,
  PatchPoint<Stage_Hull, DX_SignaturePoint_PCOut>, PatchPoint<Stage_Domain, DX_SignaturePoint_DSIn>,
  InputPoint<Stage_Domain, DX_SignaturePoint_DSCPIn>, OutputPoint<Stage_Domain, DX_SignaturePoint_DSOut>,
  InputPoint<Stage_Geometry, DX_SignaturePoint_GSVIn>, OutputPoint<Stage_Geometry, DX_SignaturePoint_GSOut>,
  InputPoint<Stage_Pixel, DX_SignaturePoint_PSIn>, OutputPoint<Stage_Pixel, DX_SignaturePoint_PSOut>,
  OutputPoint<Stage_Mesh, DX_SignaturePoint_MSOut>, PatchPoint<Stage_Mesh, DX_SignaturePoint_MSPOut>];
def DX_SignaturePoints : DxilTable<(ins Stage:$In, DX_SignatureRole:$Role, DX_SignaturePoint:$Point),
                                   !foreach(row, PointRows, (Row row.stage, row.role, row.point))>;

class PointTable<Case role> : Table<DX_SignaturePoint, Stage, "the signature",
  !foreach(row, !filter(each, PointRows, !eq(each.role, role)), (Row row.point, row.stage))
      # [(Row DX_SignaturePoint_None)]>;
def InputPointOf : PointTable<DX_SignatureRole_Input>;
def OutputPointOf : PointTable<DX_SignatureRole_Output>;
def PatchPointOf : PointTable<DX_SignatureRole_Patch>;
// The signature point of one of a stage's signatures.
def SignaturePointOf : Define<DX_SignaturePoint, (ins Stage:$stage, DX_SignatureRole:$role),
  (If (Is $role, DX_SignatureRole_Input), (InputPointOf $stage),
      (If (Is $role, DX_SignatureRole_Output), (OutputPointOf $stage), (PatchPointOf $stage))),
  "the signature">;

// How a signature treats a semantic. From Arbitrary on, they share rows, and
// stand in a row in this order, but that SystemValue, ClipCull and TessFactor mix.
def DX_Treatment : DxilEnum;
def DX_Treatment_Refused : Case<DX_Treatment, 0>;
def DX_Treatment_Unpacked : Case<DX_Treatment, 1>;
def DX_Treatment_Target : Case<DX_Treatment, 2>;
def DX_Treatment_Arbitrary : Case<DX_Treatment, 3>;
def DX_Treatment_SystemValue : Case<DX_Treatment, 4>;
def DX_Treatment_ClipCull : Case<DX_Treatment, 5>;
def DX_Treatment_TessFactor : Case<DX_Treatment, 6>;
def DX_Treatment_Generated : Case<DX_Treatment, 7>;

// At these points, these semantics are treated so. Anywhere else they are refused.
class SemanticRow<list<string> semantics, string treatment_, list<string> points> {
  dag test = (All !con((Is $semantic), !dag(Is, !foreach(name, semantics, !cast<Case>("DX_SemanticKind_" # name)), ?)),
                  !con((Is $point), !dag(Is, !foreach(name, points, !cast<Case>("DX_SignaturePoint_" # name)), ?)));
  Case treatment = !cast<Case>("DX_Treatment_" # treatment_);
  list<dag> cells = !listflatten(!foreach(semantic, semantics, !foreach(point, points,
    (Row !cast<Case>("DX_SemanticKind_" # semantic), !cast<Case>("DX_SignaturePoint_" # point), treatment))));
}

// The points between the vertex shader and the rasteriser, and the pixel shader's inputs.
defvar VertexPoints = ["VSOut", "HSCPIn", "HSCPOut", "DSCPIn", "DSOut", "GSVIn", "GSOut", "PSIn"];
defvar PlainDataPoints = ["VSIn", "PCOut", "DSIn"];
defvar ViewIndices = ["RenderTargetArrayIndex", "ViewportArrayIndex"];
defvar Distances = ["ClipDistance", "CullDistance"];

defvar SemanticRows = [
  SemanticRow<["Arbitrary"], "Arbitrary", VertexPoints # PlainDataPoints # ["MSOut", "MSPOut"]>,
  SemanticRow<["VertexID", "InstanceID"], "SystemValue", ["VSIn"]>,
  SemanticRow<["InstanceID"], "Arbitrary", VertexPoints>,
  SemanticRow<["Position"] # ViewIndices # Distances, "Arbitrary", PlainDataPoints>,
  SemanticRow<["Position"], "SystemValue", VertexPoints # ["MSOut"]>,
  SemanticRow<ViewIndices # ["ShadingRate"], "SystemValue", VertexPoints # ["MSPOut"]>,
  SemanticRow<Distances, "ClipCull", VertexPoints # ["MSOut"]>,
  SemanticRow<["PrimitiveID"], "Unpacked", ["GSVIn"]>,
  SemanticRow<["PrimitiveID"], "SystemValue", ["MSPOut"]>,
  SemanticRow<["PrimitiveID", "IsFrontFace"], "Generated", ["GSOut", "PSIn"]>,
  SemanticRow<["SampleIndex", "Barycentrics"], "Unpacked", ["PSIn"]>,
  SemanticRow<["Target"], "Target", ["PSOut"]>,
  SemanticRow<["Coverage", "Depth", "DepthLessEqual", "DepthGreaterEqual", "StencilRef"], "Unpacked", ["PSOut"]>,
  SemanticRow<["TessFactor", "InsideTessFactor"], "TessFactor", ["PCOut", "DSIn"]>,
  SemanticRow<["CullPrimitive"], "Unpacked", ["MSPOut"]>,
];
def DX_Treatments : DxilTable<(ins DX_SemanticKind:$Kind, DX_SignaturePoint:$Point, DX_Treatment:$Is),
                              !listflatten(!foreach(row, SemanticRows, row.cells))>;
// How a signature point treats a system value, by the rows above.
def SemanticTreatment : Cached<DX_Treatment, (ins DX_SemanticKind:$semantic, DX_SignaturePoint:$point),
  !foldl((DX_Treatment 0), SemanticRows, rest, row, (If row.test, row.treatment, rest))>;

// How a signature treats an element.
def TreatmentOf : Define<DX_Treatment, (ins Value:$element, DX_SignaturePoint:$point),
                         (SemanticTreatment (DeclaredSemantic $element), $point), "its treatment">;
// The system value that an element is there: Arbitrary where it is plain data, or refused.
def SemanticAt : Define<DX_SemanticKind, (ins Value:$element, DX_SignaturePoint:$point),
  (If (Is (TreatmentOf $element, $point), DX_Treatment_Arbitrary, DX_Treatment_Refused),
      DX_SemanticKind_Arbitrary, (DeclaredSemantic $element)), "the system value">;
// The name of a system value, in capitals.
def SystemValueName : Define<Text, (ins DX_SemanticKind:$semantic),
  !foldl((Join ""), !instances<Case>("^DX_SemanticKind_.*"), rest, known,
         (If (Is $semantic, known), !toupper(!subst("DX_SemanticKind_", "SV_", !cast<string>(known))), rest)),
  "the name of the system value">;

// The system values that the parts ISG1, OSG1 and PSG1 can name, and their numbers there.
def DX_SystemValues : DxilTable<(ins DX_SemanticKind:$Kind, Text:$Name, Int:$Number), [
  (Row DX_SemanticKind_Position, "SV_Position", 1),
  (Row DX_SemanticKind_ClipDistance, "SV_ClipDistance", 2),
  (Row DX_SemanticKind_CullDistance, "SV_CullDistance", 3),
  (Row DX_SemanticKind_RenderTargetArrayIndex, "SV_RenderTargetArrayIndex", 4),
  (Row DX_SemanticKind_ViewportArrayIndex, "SV_ViewportArrayIndex", 5),
  (Row DX_SemanticKind_VertexID, "SV_VertexID", 6),
  (Row DX_SemanticKind_PrimitiveID, "SV_PrimitiveID", 7),
  (Row DX_SemanticKind_InstanceID, "SV_InstanceID", 8),
  (Row DX_SemanticKind_IsFrontFace, "SV_IsFrontFace", 9),
  (Row DX_SemanticKind_SampleIndex, "SV_SampleIndex", 10),
  (Row DX_SemanticKind_TessFactor, "SV_TessFactor", 0),
  (Row DX_SemanticKind_InsideTessFactor, "SV_InsideTessFactor", 0),
  (Row DX_SemanticKind_Barycentrics, "SV_Barycentrics", 23),
  (Row DX_SemanticKind_ShadingRate, "SV_ShadingRate", 24),
  (Row DX_SemanticKind_CullPrimitive, "SV_CullPrimitive", 25),
  (Row DX_SemanticKind_Target, "SV_Target", 64),
  (Row DX_SemanticKind_Depth, "SV_Depth", 65),
  (Row DX_SemanticKind_Coverage, "SV_Coverage", 66),
  (Row DX_SemanticKind_DepthGreaterEqual, "SV_DepthGreaterEqual", 67),
  (Row DX_SemanticKind_DepthLessEqual, "SV_DepthLessEqual", 68),
  (Row DX_SemanticKind_StencilRef, "SV_StencilRef", 69),
  (Row DX_SemanticKind_InnerCoverage, "SV_InnerCoverage", 70),
]>;
// A tessellation factor has a number for each domain. An isoline's first row is its density,
// and the later one is its detail.
def DX_TessFactorNumbers
    : DxilTable<(ins DX_SemanticKind:$Kind, DX_TessellatorDomain:$Domain, Int:$First, Int:$Later), [
  (Row DX_SemanticKind_TessFactor, DX_TessellatorDomain_Quad, 11, 11),
  (Row DX_SemanticKind_InsideTessFactor, DX_TessellatorDomain_Quad, 12, 12),
  (Row DX_SemanticKind_TessFactor, DX_TessellatorDomain_Tri, 13, 13),
  (Row DX_SemanticKind_InsideTessFactor, DX_TessellatorDomain_Tri, 14, 14),
  (Row DX_SemanticKind_TessFactor, DX_TessellatorDomain_IsoLine, 16, 15),
]>;

// The component types that a system value may have.
def DX_Components : DxilEnum;
def DX_Components_Any : Case<DX_Components, 0>;
def DX_Components_UpTo32Bits : Case<DX_Components, 1>;
def DX_Components_HalfOrFloat : Case<DX_Components, 2>;
def DX_Components_U16OrU32 : Case<DX_Components, 3>;
def DX_Components_I32OrU32 : Case<DX_Components, 4>;
def DX_Components_U32 : Case<DX_Components, 5>;
def DX_Components_I1 : Case<DX_Components, 6>;

defvar DepthSemantics = [DX_SemanticKind_Depth, DX_SemanticKind_DepthLessEqual, DX_SemanticKind_DepthGreaterEqual];
defvar IndexSemantics = [DX_SemanticKind_VertexID, DX_SemanticKind_InstanceID, DX_SemanticKind_PrimitiveID,
                         DX_SemanticKind_RenderTargetArrayIndex, DX_SemanticKind_ViewportArrayIndex,
                         DX_SemanticKind_SampleIndex, DX_SemanticKind_StencilRef, DX_SemanticKind_ShadingRate];
def SemanticComponents : Table<DX_Components, DX_SemanticKind, "what it takes", [
  !con((Row DX_Components_HalfOrFloat, DX_SemanticKind_Position, DX_SemanticKind_ClipDistance,
            DX_SemanticKind_CullDistance, DX_SemanticKind_TessFactor, DX_SemanticKind_InsideTessFactor,
            DX_SemanticKind_Barycentrics), !dag(Row, DepthSemantics, ?)),
  !con((Row DX_Components_U16OrU32), !dag(Row, IndexSemantics, ?)),
  (Row DX_Components_UpTo32Bits, DX_SemanticKind_Target),
  (Row DX_Components_I32OrU32, DX_SemanticKind_IsFrontFace),
  (Row DX_Components_U32, DX_SemanticKind_Coverage),
  (Row DX_Components_I1, DX_SemanticKind_CullPrimitive),
  (Row DX_Components_Any)]>;
// 0 for any count.
def SemanticColumns : Table<Int, DX_SemanticKind, "the column count that it takes", [
  !con((Row 1, DX_SemanticKind_Coverage, DX_SemanticKind_IsFrontFace, DX_SemanticKind_CullPrimitive),
       !dag(Row, DepthSemantics # IndexSemantics, ?)),
  (Row 3, DX_SemanticKind_Barycentrics), (Row 4, DX_SemanticKind_Position), (Row 0)]>;

// The bits of a component in a signature or a constant buffer; 0 for a type that neither has.
def ComponentBits : Table<Int, DX_ComponentType, "the width of the component", [
  (Row 1, DX_ComponentType_I1),
  (Row 16, DX_ComponentType_I16, DX_ComponentType_U16, DX_ComponentType_F16,
           DX_ComponentType_SNormF16, DX_ComponentType_UNormF16),
  (Row 32, DX_ComponentType_I32, DX_ComponentType_U32, DX_ComponentType_F32,
           DX_ComponentType_SNormF32, DX_ComponentType_UNormF32),
  (Row 64, DX_ComponentType_I64, DX_ComponentType_U64, DX_ComponentType_F64,
           DX_ComponentType_SNormF64, DX_ComponentType_UNormF64),
  (Row 0)]>;
def IsIntegerComponent : Define<Bool, (ins DX_ComponentType:$type),
  (IsFromTo (Int $type), DX_ComponentType_I1.value, DX_ComponentType_U64.value)>;
// The bytes that a component takes. A minimum-precision one takes four.
def ComponentBytes : Define<Int, (ins DX_ComponentType:$type),
  (If (Is (ComponentBits $type), 64), 8,
      (If (All (Is (ComponentBits $type), 16), (HasFlag (DeclaredFlags), DX_ShaderFlag_Native16)), 2, 4)),
  "the size of the component">;

// Whether a component type is one of those that a system value takes.
def IsAmongComponents : Define<Bool, (ins DX_ComponentType:$type, DX_Components:$allowed),
  (If (Is $allowed, DX_Components_UpTo32Bits), (AtMost (ComponentBits $type), 32),
  (If (Is $allowed, DX_Components_HalfOrFloat), (IsFilterable $type),
  (If (Is $allowed, DX_Components_U16OrU32), (Is $type, DX_ComponentType_U16, DX_ComponentType_U32),
  (If (Is $allowed, DX_Components_I32OrU32), (Is $type, DX_ComponentType_I32, DX_ComponentType_U32),
  (If (Is $allowed, DX_Components_U32), (Is $type, DX_ComponentType_U32),
      (Implies (Is $allowed, DX_Components_I1), (Is $type, DX_ComponentType_I1)))))))>;
