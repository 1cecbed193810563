// NonSemantic.Graph.DebugInfo.

// An OpGraphARM.
def GraphOperand : Role<"an OpGraphARM", (Is (OpcodeOf $it), OpGraphARM)>;
// A DebugGraph.
def DebugGraphOperand : Role<"a DebugGraph", (Is (OperationOf $it), GraphDebug_DebugGraph)>;

// Whether a type is an array or a struct of tensors.
def IsTensorComposite : Cached<Bool, (ins Type:$type),
  (Any (IsTensorArray $type),
       (All (IsStruct $type), (Every (InnerTypes $type):$member, (Tensor $member))))>;
// A tensor, or several.
def TensorsOperand : Role<"a tensor, or an array or a struct of tensors",
  (Any (Tensor (TypeOf $it)), (IsTensorComposite (TypeOf $it)))>;

def : RoleSpec<GraphDebug_DebugGraph, (ins GraphOperand:$Graph, StringOperand:$Name)>;

def : RoleSpec<GraphDebug_DebugOperation, (ins DebugGraphOperand:$DebugGraph, StringOperand:$Name), [
  Rule<"instruction-count", (AtLeast (Length $Instructions), 1),
       "there must be at least one of Instructions">,
  Rule<"instructions",
       (Every (Each $Instructions):$instruction,
              (Is (EnclosingGraph $instruction), (OperandOf $DebugGraph, GraphDebug_DebugGraph, "Graph"))),
       "each of Instructions must be in the graph that DebugGraph describes">,
]>;

def : RoleSpec<GraphDebug_DebugTensor,
               (ins TensorsOperand:$Tensor, StringOperand:$Name, NumberOperand:$Index), [
  Rule<"index-given", (Is (Present $Index), (IsTensorComposite (TypeOf $Tensor))),
       "there must be an Index if Tensor is an array or a struct, and otherwise none">,
]>;
