// The values that only metadata takes.

// The system value that a signature element holds.
def DX_SemanticKind : DxilEnum;
def DX_SemanticKind_Arbitrary : Case<DX_SemanticKind, 0>;
def DX_SemanticKind_VertexID : Case<DX_SemanticKind, 1>;
def DX_SemanticKind_InstanceID : Case<DX_SemanticKind, 2>;
def DX_SemanticKind_Position : Case<DX_SemanticKind, 3>;
def DX_SemanticKind_RenderTargetArrayIndex : Case<DX_SemanticKind, 4>;
def DX_SemanticKind_ViewportArrayIndex : Case<DX_SemanticKind, 5>;
def DX_SemanticKind_ClipDistance : Case<DX_SemanticKind, 6>;
def DX_SemanticKind_CullDistance : Case<DX_SemanticKind, 7>;
def DX_SemanticKind_OutputControlPointID : Case<DX_SemanticKind, 8>;
def DX_SemanticKind_DomainLocation : Case<DX_SemanticKind, 9>;
def DX_SemanticKind_PrimitiveID : Case<DX_SemanticKind, 10>;
def DX_SemanticKind_GSInstanceID : Case<DX_SemanticKind, 11>;
def DX_SemanticKind_SampleIndex : Case<DX_SemanticKind, 12>;
def DX_SemanticKind_IsFrontFace : Case<DX_SemanticKind, 13>;
def DX_SemanticKind_Coverage : Case<DX_SemanticKind, 14>;
def DX_SemanticKind_InnerCoverage : Case<DX_SemanticKind, 15>;
def DX_SemanticKind_Target : Case<DX_SemanticKind, 16>;
def DX_SemanticKind_Depth : Case<DX_SemanticKind, 17>;
def DX_SemanticKind_DepthLessEqual : Case<DX_SemanticKind, 18>;
def DX_SemanticKind_DepthGreaterEqual : Case<DX_SemanticKind, 19>;
def DX_SemanticKind_StencilRef : Case<DX_SemanticKind, 20>;
def DX_SemanticKind_DispatchThreadID : Case<DX_SemanticKind, 21>;
def DX_SemanticKind_GroupID : Case<DX_SemanticKind, 22>;
def DX_SemanticKind_GroupIndex : Case<DX_SemanticKind, 23>;
def DX_SemanticKind_GroupThreadID : Case<DX_SemanticKind, 24>;
def DX_SemanticKind_TessFactor : Case<DX_SemanticKind, 25>;
def DX_SemanticKind_InsideTessFactor : Case<DX_SemanticKind, 26>;
def DX_SemanticKind_ViewID : Case<DX_SemanticKind, 27>;
def DX_SemanticKind_Barycentrics : Case<DX_SemanticKind, 28>;
def DX_SemanticKind_ShadingRate : Case<DX_SemanticKind, 29>;
def DX_SemanticKind_CullPrimitive : Case<DX_SemanticKind, 30>;
def DX_SemanticKind_StartVertexLocation : Case<DX_SemanticKind, 31>;
def DX_SemanticKind_StartInstanceLocation : Case<DX_SemanticKind, 32>;

// The patches that a tessellator takes.
def DX_TessellatorDomain : DxilEnum;
def DX_TessellatorDomain_Undefined : Case<DX_TessellatorDomain, 0>;
def DX_TessellatorDomain_IsoLine : Case<DX_TessellatorDomain, 1>;
def DX_TessellatorDomain_Tri : Case<DX_TessellatorDomain, 2>;
def DX_TessellatorDomain_Quad : Case<DX_TessellatorDomain, 3>;

// How a tessellator divides an edge.
def DX_TessellatorPartitioning : DxilEnum;
def DX_TessellatorPartitioning_Undefined : Case<DX_TessellatorPartitioning, 0>;
def DX_TessellatorPartitioning_Integer : Case<DX_TessellatorPartitioning, 1>;
def DX_TessellatorPartitioning_Pow2 : Case<DX_TessellatorPartitioning, 2>;
def DX_TessellatorPartitioning_FractionalOdd : Case<DX_TessellatorPartitioning, 3>;
def DX_TessellatorPartitioning_FractionalEven : Case<DX_TessellatorPartitioning, 4>;

// The primitives that a tessellator makes.
def DX_TessellatorOutput : DxilEnum;
def DX_TessellatorOutput_Undefined : Case<DX_TessellatorOutput, 0>;
def DX_TessellatorOutput_Point : Case<DX_TessellatorOutput, 1>;
def DX_TessellatorOutput_Line : Case<DX_TessellatorOutput, 2>;
def DX_TessellatorOutput_TriangleCW : Case<DX_TessellatorOutput, 3>;
def DX_TessellatorOutput_TriangleCCW : Case<DX_TessellatorOutput, 4>;

// The primitives that a geometry shader makes.
def DX_PrimitiveTopology : DxilEnum;
def DX_PrimitiveTopology_Undefined : Case<DX_PrimitiveTopology, 0>;
def DX_PrimitiveTopology_PointList : Case<DX_PrimitiveTopology, 1>;
def DX_PrimitiveTopology_LineList : Case<DX_PrimitiveTopology, 2>;
def DX_PrimitiveTopology_LineStrip : Case<DX_PrimitiveTopology, 3>;
def DX_PrimitiveTopology_TriangleList : Case<DX_PrimitiveTopology, 4>;
def DX_PrimitiveTopology_TriangleStrip : Case<DX_PrimitiveTopology, 5>;

// How many threads share a node's input record.
def DX_RecordScope : DxilEnum;
def DX_RecordScope_None : Case<DX_RecordScope, 0>;
def DX_RecordScope_Thread : Case<DX_RecordScope, 1>;
def DX_RecordScope_Group : Case<DX_RecordScope, 2>;
def DX_RecordScope_Dispatch : Case<DX_RecordScope, 3>;

// Each launch of a node, with the scope of its records.
class LaunchScope<Case launch_, Case scope_> {
  Case launch = launch_;
  Case scope = scope_;
}
defvar LaunchRows = [LaunchScope<DX_NodeLaunch_Broadcasting, DX_RecordScope_Dispatch>,
                     LaunchScope<DX_NodeLaunch_Coalescing, DX_RecordScope_Group>,
                     LaunchScope<DX_NodeLaunch_Thread, DX_RecordScope_Thread>];
def DX_LaunchScopes : DxilTable<(ins DX_NodeLaunch:$Launch, DX_RecordScope:$Scope),
                                !foreach(row, LaunchRows, (Row row.launch, row.scope))>;

// The flags of a node's input or output. The last two together hold a DX_RecordScope.
def DX_PortFlags : DxilFlags;
def DX_PortFlags_Input : Case<DX_PortFlags, 0x1>;
def DX_PortFlags_Output : Case<DX_PortFlags, 0x2>;
def DX_PortFlags_Writable : Case<DX_PortFlags, 0x4>;
def DX_PortFlags_Empty : Case<DX_PortFlags, 0x8>;
def DX_PortFlags_Array : Case<DX_PortFlags, 0x10>;
def DX_PortFlags_ThreadScope : Case<DX_PortFlags, 0x20>;
def DX_PortFlags_GroupScope : Case<DX_PortFlags, 0x40>;

// The hints of dx.controlflow.hints.
def DX_FlowHint : DxilEnum;
def DX_FlowHint_Branch : Case<DX_FlowHint, 1>;
def DX_FlowHint_Flatten : Case<DX_FlowHint, 2>;
def DX_FlowHint_FastOpt : Case<DX_FlowHint, 3>;
def DX_FlowHint_AllowUavCondition : Case<DX_FlowHint, 4>;
def DX_FlowHint_ForceCase : Case<DX_FlowHint, 5>;
def DX_FlowHint_Call : Case<DX_FlowHint, 6>;

// The primitives that a geometry shader takes. Patches of 1 to 32 points follow.
def DX_InputPrimitive : DxilEnum;
def DX_InputPrimitive_Undefined : Case<DX_InputPrimitive, 0>;
def DX_InputPrimitive_Point : Case<DX_InputPrimitive, 1>;
def DX_InputPrimitive_Line : Case<DX_InputPrimitive, 2>;
def DX_InputPrimitive_Triangle : Case<DX_InputPrimitive, 3>;
def DX_InputPrimitive_LineWithAdjacency : Case<DX_InputPrimitive, 6>;
def DX_InputPrimitive_TriangleWithAdjacency : Case<DX_InputPrimitive, 7>;

// The primitives that a mesh shader makes.
def DX_MeshTopology : DxilEnum;
def DX_MeshTopology_Undefined : Case<DX_MeshTopology, 0>;
def DX_MeshTopology_Line : Case<DX_MeshTopology, 1>;
def DX_MeshTopology_Triangle : Case<DX_MeshTopology, 2>;
