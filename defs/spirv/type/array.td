// Declaring arrays.

// Whether a value may have this type as a part, or a function take it.
def IsPartType : Define<Bool, (ins Type:$type), (All (IsType $type), (Not (IsVoid $type)))>;
// The same, for a signature.
def PartTypeSlot : TypeSlot<"a type other than void", (IsPartType $type)>;

// Whether it is a struct that is decorated Block or BufferBlock.
def IsAnyBlockStruct : Define<Bool, (ins Type:$type),
  (All (IsStruct $type), (Any (HasDecoration $type, Decoration_Block),
                              (HasDecoration $type, Decoration_BufferBlock)))>;

defvar RuntimeArrayVuid = "StandaloneSpirv-OpTypeRuntimeArray-04680";

defvar ArrayElementRules = [
  Rule<"block-stride",
       (Implies (All (IsAnyBlockStruct $element), (IsShader)),
                (Not (Any (HasDecoration $result, Decoration_ArrayStride),
                          (HasDecoration $result, Decoration_ArrayStrideIdEXT)))),
       "an array of Block or BufferBlock structs cannot have an ArrayStride">,
  VulkanRule<"runtime-element", (IsNot (OpcodeOf $element), OpTypeRuntimeArray),
             "Element Type cannot be a runtime array", RuntimeArrayVuid>,
];

// Whether it is an OpConstant of a signed integer type, and below 0.
def IsNegativeConstant : Define<Bool, (ins Value:$value),
  (All (Is (OpcodeOf $value), OpConstant), (Is (Signedness (TypeOf $value)), 1),
       (AtLeast (WordAt $value, (Difference (OperandCount $value), 1)), 0x80000000))>;

def : ModuleSpec<(OpTypeArray PartTypeSlot:$element, Integer:$length)> {
  let rules = ArrayElementRules # [
    Rule<"length-constant", (IsConstant $length),
         "Length must come from a constant instruction">,
    Rule<"length-positive",
         (Any (Above (Width (TypeOf $length)), 64),
              (Showing (All (IsNot (IntValue $length), 0), (Not (IsNegativeConstant $length))),
                       "Length", $length)),
         "Length must be at least 1">,
  ];
}

def : ModuleSpec<(OpTypeRuntimeArray PartTypeSlot:$element)> {
  let rules = ArrayElementRules;
}
