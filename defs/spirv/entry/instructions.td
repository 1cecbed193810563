// Instructions that belong to one stage, and hints.

defvar FragmentOnlyRule =
  Rule<"execution-model", InFragmentOnly, "only a Fragment entry point may run this instruction">;
defvar GeometryOnlyRule =
  Rule<"execution-model", OnlyIn<[ExecutionModel_Geometry]>.holds,
       "only a Geometry entry point may run this instruction">;

foreach op = [OpKill, OpTerminateInvocation, OpDemoteToHelperInvocation] in
  def : ModuleSpec<(op), NoResult> { let rules = [FragmentOnlyRule]; }

def : Spec<(OpIsHelperInvocationEXT), Boolean> { let rules = [FragmentOnlyRule]; }

foreach op = [OpBeginInvocationInterlockEXT, OpEndInvocationInterlockEXT] in
  def : Spec<(op), NoResult> {
    let gates = [FragmentOnlyRule];
    let rules = [
      Rule<"mode", (Every (EntryPoints $self):$entry,
                          !dag(Any, !foreach(mode, InterlockModes, (HasMode $entry, mode)), ?)),
           "the entry point must have an interlock mode, such as PixelInterlockOrderedEXT">,
    ];
  }

foreach op = [OpEmitVertex, OpEndPrimitive] in
  def : Spec<(op), NoResult> { let rules = [GeometryOnlyRule]; }

foreach op = [OpEmitStreamVertex, OpEndStreamPrimitive] in
  def : Spec<(op Integer:$stream), NoResult> {
    let rules = [
      GeometryOnlyRule,
      Rule<"stream-constant", (IsConstant $stream), "Stream must come from a constant instruction">,
    ];
  }

def : ModuleSpec<(OpAssumeTrueKHR Boolean:$condition), NoResult>;

def IntegersOrBooleans : Slot<"an integer or Boolean scalar or vector",
                              (Any (IsInt (ScalarOf $type)), (IsBool (ScalarOf $type)))>;

def : ModuleSpec<(OpExpectKHR $value, $expected), IntegersOrBooleans> {
  let rules = [
    Rule<"value", (Is (TypeOf $value), (TypeOf $result)), "Value must have the type of the result">,
    Rule<"expected-value", (Is (TypeOf $expected), (TypeOf $result)),
         "ExpectedValue must have the type of the result">,
  ];
}

// Whether a type is made of numbers and of pointers that have addresses.
def IsConcrete : Cached<Bool, (ins Type:$type)> {
  let body = (If (IsTypedPointer $type), (Not (All (HasLogicalPointers), (IsLogicalPointerType $type))),
                 (Any (IsNumber $type),
                      (All (Any (IsStruct $type), (IsAnyArray $type), (IsMatrix $type), (IsVector $type)),
                           (Every (InnerTypes $type):$inner, (IsConcrete $inner)))));
}

def : ModuleSpec<(OpAbortKHR $type, $message), NoResult> {
  let gates = [
    Rule<"concrete", (Showing (IsConcrete (Type $type)), "Message Type", (Type $type)),
         "Message Type must be a type that is made of numbers and of pointers with addresses">,
    Rule<"message", (Any (Is (TypeOf $message), $type),
                         (LogicallyMatch (TypeOf $message), (Type $type))),
         "Message's type must be Message Type, or match it logically">,
  ];
}
