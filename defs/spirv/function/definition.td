// A function's type, parameters, linkage and returns.

// A function's type, and the type that such a type returns.
def FunctionTypeOf : Named<Type, OpFunction, "Function Type">;
def ReturnTypeOf : Named<Type, OpTypeFunction, "Return Type">;
// How many parameters a function's type has, and the type of one.
def ParameterCountOf : Define<Int, (ins Value:$function),
  (Difference (OperandCount (FunctionTypeOf $function)), 1), "the parameter count of {0}">;
def ParameterTypeOf : Define<Type, (ins Value:$function, Int:$index),
  (TypeAt (FunctionTypeOf $function), (Sum $index, 1)), "the type of the parameter">;
// Whether it is a function whose Function Type is one.
def HasFunctionType : Define<Bool, (ins Value:$function),
  (Is (OpcodeOf (FunctionTypeOf $function)), OpTypeFunction)>;

// How many parameters there are in a row, back from an instruction or on from it.
def ParametersUpTo : Cached<Int, (ins Value:$it)> {
  let body = (If (Is (OpcodeOf $it), OpFunctionParameter),
                 (Sum (ParametersUpTo (CodeBefore $it)), 1), 0);
}
def ParametersFrom : Cached<Int, (ins Value:$it), (ins), "the count of OpFunctionParameter"> {
  let body = (If (Is (OpcodeOf $it), OpFunctionParameter),
                 (Sum (ParametersFrom (CodeAfter $it)), 1), 0);
}

// Whether a function has the Linkage Type Import.
def IsImportedFunction : Define<Bool, (ins Value:$function),
  (Some (DecorationsOn $function):$decoration,
        (Is (OperandOf $decoration, Decoration_LinkageAttributes, "Linkage Type"),
            LinkageType_Import))>;
// The first function that has a body.
def FirstDefinition : Cached<Value, (ins),
  (EnclosingFunction (FirstInstructionOf OpLabel)), "the first definition">;

def : ModuleSpec<(OpFunction $control, $type)> {
  let derived = (ins (Exists (FirstBlockOf $self)):$hasBody);
  let gates = [
    Rule<"function-type", (Is (OpcodeOf $type), OpTypeFunction),
         "Function Type must be an OpTypeFunction">,
  ];
  let rules = [
    Rule<"result", (Is (TypeOf $result), (ReturnTypeOf $type)),
         "Result Type must be the Return Type of Function Type">,
    Rule<"import", (Showing (Any $hasBody, (IsImportedFunction $self))),
         "a function without blocks must have LinkageAttributes with the Linkage Type Import">,
    Rule<"imported-body", (Showing (Implies $hasBody, (Not (IsImportedFunction $self)))),
         "a function with the Linkage Type Import must have no blocks">,
    Rule<"declaration-order",
         (Showing (Any $hasBody, (Not (IsImportedFunction $self)),
                       (Not (IsFrom $self, (FirstDefinition)))),
                  "the first definition", (NameOf (FirstDefinition))),
         "a function's declaration must come before all definitions of functions">,
    StrictRule<"parameters",
               (AtLeast (ParametersFrom (CodeAfter $self)), (ParameterCountOf $self)),
               "an OpFunctionParameter must follow for each parameter of Function Type">,
    StrictRule<"inline", (Not (All (Has $control, FunctionControl_Inline),
                                   (Has $control, FunctionControl_DontInline))),
               "Inline and DontInline must not both be set">,
  ];
}

def : ForEachOf<"OpFunctionParameter", OpFunctionParameter,
                (ins (EnclosingFunction $self):$function, (HasFunctionType $function),
                     (Difference (ParametersUpTo $self), 1):$index)> {
  let gates = [
    Rule<"place", (Showing (Not (Exists (BlockOf $self)))),
         "a parameter must come before its function's first block">,
    Rule<"count", (Showing (Below $index, (ParameterCountOf $function)),
                           "the parameter count of the type", (ParameterCountOf $function)),
         "a function must not have more parameters than its Function Type has">,
    Rule<"type", (Is (TypeOf $self), (ParameterTypeOf $function, $index)),
         "Result Type must be that of the same parameter of the Function Type">,
  ];
}

def : ModuleSpec<(OpReturn), NoResult> {
  let rules = [
    Rule<"void", (Implies (IsInFunction $self), (IsVoid (TypeOf (EnclosingFunction $self)))),
         "the function must return void; otherwise use OpReturnValue">,
  ];
}

// A slot for a value of any type that has values.
def ValueNotVoid : Slot<"a value whose type is not void",
                        (All (Exists $type), (Not (IsVoid $type)))>;

// Whether the Addressing Model is Logical itself, without physical pointers of any kind.
def HasOnlyLogicalPointers : Define<Bool, (ins),
  (Is (AddressingOf (ModuleModel)), AddressingModel_Logical)>;
defvar AnyVariablePointers = [Capability_VariablePointersStorageBuffer,
                              Capability_VariablePointers];

def : ModuleSpec<(OpReturnValue ValueNotVoid:$value), NoResult> {
  let rules = [
    Rule<"type", (Implies (IsInFunction $self),
                          (Is (TypeOf $value), (TypeOf (EnclosingFunction $self)))),
         "Value must have the type that the function returns">,
  ];
  // A function that returns any other pointer falls under the limits on variable pointers.
  let needs = [
    Needs<"pointer", AnyVariablePointers,
          (All (IsPointer (TypeOf $value)),
               (Is (StorageOfValue $value), StorageClass_PhysicalStorageBuffer),
               (HasOnlyLogicalPointers), (Not (RelaxLogicalPointer))),
          "with Logical addressing, returning a pointer">,
  ];
}
