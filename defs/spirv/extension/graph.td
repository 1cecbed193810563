// Graphs of tensor operations: SPV_ARM_graph.

//===- Types, constants and entry points ----------------------------------===//

// Whether a type is an array of tensors.
def IsTensorArray : Define<Bool, (ins Type:$type),
  (All (IsAnyArray $type), (Tensor (ElementTypeOf $type)))>;
// The type of what a graph takes or gives.
def GraphInterfaceType : TypeSlot<"a tensor type, or an array of one",
                                  (Any (Tensor $type), (IsTensorArray $type))>;

def : Spec<(OpTypeGraphARM $inputs, GraphInterfaceType:$types)> {
  let rules = [
    Rule<"count", (Above (Length $types), $inputs),
         "there must be a type for each input, and for at least one output">,
  ];
}

// How many inputs a graph has.
def GraphInputCount : Define<Int, (ins Value:$graph),
  (OperandOf (TypeOf $graph), OpTypeGraphARM, "NumInputs"), "the number of inputs of {0}">;
// The types of its inputs, and then those of its outputs.
def GraphTypes : Cached<ListOf<Type>, (ins Value:$graph),
  (Map (OperandOf (TypeOf $graph), OpTypeGraphARM, "InOutTypes"):$type, (Type $type)),
  "the inputs and outputs of {0}">;

// A graph.
def GraphValue : DeclaredBy<OpTypeGraphARM>;
def : Spec<(OpGraphARM), GraphValue>;
def : Spec<(OpGraphConstantARM $number), Tensor>;

def : ForEach<"OpGraphConstantARM",
              (ins (Repeats (InstructionsOf OpGraphConstantARM):$constant,
                            (OperandOf $constant, OpGraphConstantARM, "GraphConstantID")):$self)> {
  let rules = [Rule<"unique", (Any), "no two graph constants may have the same GraphConstantID">];
}

def : ModuleSpec<(OpGraphEntryPointARM $graph, $name, $interface)> {
  let derived = (ins (GraphValue (TypeOf $graph)):$typed);
  let gates = [
    Rule<"graph", (Is (OpcodeOf $graph), OpGraphARM), "Graph must be an OpGraphARM">,
    Rule<"interface-count", (Implies $typed, (Is (Length $interface), (Length (GraphTypes $graph)))),
         "Interface must have a variable for each input and output of the graph">,
    Rule<"interface",
         (Every (Each $interface):$variable,
                (All (Is (OpcodeOf $variable), OpVariable),
                     (Is (StorageOfValue $variable), StorageClass_UniformConstant))),
         "each of Interface must be an OpVariable in UniformConstant">,
  ];
  let rules = [
    Rule<"interface-type",
         (Implies $typed, (Every (Range 0, (Length $interface)):$i,
                                 (Is (DataTypeOf (At $interface, $i)), (At (GraphTypes $graph), $i)))),
         "each of Interface must hold the type of the graph's input or output at its position">,
  ];
}

def : ForEach<"OpGraphEntryPointARM",
              (ins (Repeats (InstructionsOf OpGraphEntryPointARM):$entry,
                            (OperandOf $entry, OpGraphEntryPointARM, "Name")):$self)> {
  let rules = [Rule<"unique", (Any), "no two graph entry points may have the same Name">];
}

def : ForEachOf<"graph", OpCapability,
                (ins (Is (OperandOf $self, OpCapability, "Capability"), Capability_GraphARM))> {
  let rules = [
    Rule<"entry-point", (Not (IsEmpty (InstructionsOf OpGraphEntryPointARM))),
         "a module with the capability GraphARM must have an OpGraphEntryPointARM">,
  ];
}

//===- The order within a graph -------------------------------------------===//

// The OpGraphARM that an instruction is in. A graph is in itself, and its end is not.
def EnclosingGraph : Cached<Value, (ins Value:$it), (ins), "the graph of {0}"> {
  let body = (If (Is (OpcodeOf $it), OpGraphARM), $it,
             (If (Any (Not (Exists $it)), (Is (OpcodeOf $it), OpGraphEndARM, OpFunctionEnd)), (Value),
                 (EnclosingGraph (Previous $it))));
}
// A graph's instructions, up to its end, the next graph, or the end of the module.
def GraphBody : Cached<ListOf<Value>, (ins Value:$graph),
  (Closure (Items $graph):$member,
           (Filter (Items (Next $member)):$next, (Is (EnclosingGraph $next), $graph))),
  "an instruction of {0}">;
// The next instruction that has a meaning.
def NextSemantic : Cached<Value, (ins Value:$it), (ins), "the instruction after {0}"> {
  let body = (If (IsNonSemantic (Next $it)), (NextSemantic (Next $it)), (Next $it));
}
// The one before.
def PreviousSemantic : Cached<Value, (ins Value:$it), (ins), "the instruction before {0}"> {
  let body = (If (IsNonSemantic (Previous $it)), (PreviousSemantic (Previous $it)), (Previous $it));
}
// Whether it is an instruction that computes something in a graph.
def IsGraphOperation : Trait<[OpExtInst, OpExtInstWithForwardRefsKHR, OpCompositeExtract]>;

def : ForEachOf<"OpGraphARM", OpGraphARM> {
  let derived = (ins (Next (At (GraphBody $self), (Difference (Length (GraphBody $self)), 1))):$end);
  let rules = [
    Rule<"end", (Is (OpcodeOf $end), OpGraphEndARM),
         "a graph must end with OpGraphEndARM, before any other begins">,
  ];
}

def : ForEachOf<"OpGraphEntryPointARM", OpGraphEntryPointARM> {
  let rules = [
    Rule<"position", (Not (Exists (EnclosingGraph $self))),
         "a graph entry point must be outside every graph">,
  ];
}
def : ForEachOf<"OpGraphInputARM", OpGraphInputARM> {
  let rules = [
    Rule<"position", (Is (OpcodeOf (PreviousSemantic $self)), OpGraphARM, OpGraphInputARM),
         "a graph's inputs must come directly after its OpGraphARM">,
  ];
}
def : ForEachOf<"OpGraphSetOutputARM", OpGraphSetOutputARM> {
  let gates = [Rule<"position", (Exists (EnclosingGraph $self)), "an output must be set within a graph">];
  let rules = [
    Rule<"operation-after", (Not (IsGraphOperation (NextSemantic $self))),
         "a graph's operations must come before its first OpGraphSetOutputARM">,
  ];
}
def : ForEachOf<"OpGraphEndARM", OpGraphEndARM> {
  let rules = [
    Rule<"position",
         (Some (GraphBody (EnclosingGraph (Previous $self))):$member,
               (Is (OpcodeOf $member), OpGraphSetOutputARM)),
         "OpGraphEndARM must end a graph that sets at least one output">,
  ];
}

//===- Inputs and outputs -------------------------------------------------===//

// `op` reads or sets the `side` that $index chooses, or one element of it. The types of
// that side are those of the graph's from `first` up to `last`.
multiclass GraphPort<Inst op, dag value, string side, dag first, dag last, string vuid> {
  defvar label = !if(!empty(value), "InputIndex", "OutputIndex");

  def : ModuleSpec<Joined<op, [value, (ins Int32:$index, Int32:$elements)]>.signature> {
    let derived = (ins
      (EnclosingGraph $self):$graph,
      (At $elements, 0):$element,
      (All (IsKnownInt $index), (GraphValue (TypeOf $graph))):$known,
      (If $known, (At (GraphTypes $graph), (Sum first, (IntValue $index))), (Type)):$whole);
    let gates = [
      VulkanRule<"constant",
                 (All (IsConstant $index), (Implies (Exists $element), (IsConstant $element))),
                 label # " and ElementIndex must come from constant instructions", vuid>,
      Rule<"index-range", (Implies $known, (Below (IntValue $index), (Difference last, first))),
           label # " must be below the graph's number of " # side # "s">,
      Rule<"element-array", (Implies (All $known, (Exists $element)), (IsTensorArray $whole)),
           "ElementIndex goes only with an " # side # " that is an array">,
    ];
    let rules = [
      Rule<"element-range",
           (Any (Is (KnownLength $whole), -1), (Below (IntValue $element), (KnownLength $whole))),
           "ElementIndex must be below the length of the array">,
      Rule<"type",
           (Implies $known, (Is !if(!empty(value), (TypeOf $result), (TypeOf $value)),
                                (If (Exists $element), (ElementTypeOf $whole), $whole))),
           !if(!empty(value), "the result", "Value") # " must have the type of the " # side #
               ", or with ElementIndex that of its elements">,
    ];
  }

  // Each port takes a range of numbers: one for an element, and all for the whole.
  defvar index = (IntValue (OperandOf $port, op, label));
  defvar element = (At (OperandOf $port, op, "ElementIndex"), 0);
  defvar start = (Sum (ShiftLeft index, 32), (Max (IntValue element), 0));
  def : ForEach<!cast<string>(op), (ins
    (InstructionsOf OpGraphARM):$graph,
    (Overlapping (Filter (GraphBody $graph):$port,
                         (All (Is (OpcodeOf $port), op), (AtLeast index, 0), (Below index, 0x10000),
                              (Implies (Exists element), (IsKnownInt element)))):$port,
                 start, (Sum start, (If (Exists element), 1, 0x100000000))):$self)> {
    let rules = [
      Rule<"unique", (Any),
           "a graph can name an " # side # " only once, or once for each ElementIndex">,
    ];
  }
}
defm : GraphPort<OpGraphInputARM, (ins), "input", (Sum 0), (GraphInputCount $graph),
                 "StandaloneSpirv-OpGraphInputARM-09931">;
defm : GraphPort<OpGraphSetOutputARM, (ins $value), "output", (GraphInputCount $graph),
                 (Length (GraphTypes $graph)), "StandaloneSpirv-OpGraphSetOutputARM-09932">;
