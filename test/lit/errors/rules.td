// Every fault in a rule is reported in one run, each at its own line.
// RUN: %expect-errors %s

include "spirv/spirv.td"

def : Spec<(OpFAdd Floats:$a, Floats:$b)> {
  let rules = [
    Rule<"same", (Is (TypeOf $a), (TypeOf $b)), "">,
    // error: duplicate rule id 'OpFAdd.same'
    Rule<"same", (Is (TypeOf $a), (TypeOf $result)), "">,
    // error: duplicate rule id 'OpFAdd.a'
    // hint: a slot's is its operand's name
    Rule<"a", (All), "">,
    // error: 'Bad Id' is not a rule id
    Rule<"Bad Id", (All), "">,
    // error: unknown operand $reslt
    // hint: did you mean '$result'?
    Rule<"typo", (Exists $reslt), "">,
    // error: argument 2 of Is must be of type Type, not Int
    Rule<"number-for-type", (Is (TypeOf $a), 4), "">,
    // error: argument 1 of IsFloat must be of type Type, not Value
    // hint: (TypeOf $value)
    Rule<"value", (IsFloat $a), "">,
    // error: argument 2 of Is must be of type Dim, not ImageFormat
    Rule<"enums", (Is (DimOf (TypeOf $a)), ImageFormat_R32f), "">,
    // error: the condition of 'number' must be of type Bool, not Int
    Rule<"number", (Components $a), "">,
    // error: Not takes 1 argument, not 2
    // hint: write (Not Bool)
    Rule<"arity", (Not (All), (All)), "">,
    // error: Is takes at least 2 arguments, not 1
    Rule<"variadic", (Is $a), "">,
    // error: the rule 'capability' reads a capability
    // hint: write a Needs
    Rule<"capability", (Declares Capability_Shader), "">,
    // error: 'Dim_2D' is not a function
    Rule<"call", (Dim_2D $a), "">,
    // error: 'InVulkan' is not an expression
    // hint: call it
    Rule<"uncalled", (Not InVulkan), "">,
    // error: ? is not an expression
    Rule<"blank", (Not ?), "">,
    // error: only 'resultType' can declare a type
    Rule<"declare", (Exists (Declared OpTypeSampledImage, (TypeOf $a))), "">,
    // error: argument 3 of Fold must be of type Int, not Bool
    Rule<"fold", (Is (Fold (Range 0, 2):$i, 0:$sum, (All)), 1), "">,
    // error: $t cannot be bound here
    Rule<"bound", (IsFloat (TypeOf $a):$t), "">,
    // error: Has takes a mask, not Dim
    Rule<"mask", (Has Dim_1D, Dim_2D), "">,
    // error: a conversion to Dim takes 1 argument
    Rule<"convert", (Is (Dim 1, 2), Dim_2D), "">,
    // error: Every must name the elements of a list
    Rule<"every", (Every (Users $a), (All)), "">,
    // error: Is cannot take a list
    Rule<"list", (Is (Users $a), (Users $b)), "">,
    // error: Present takes the name of an optional operand
    Rule<"present", (Present $a), "">,
    // error: argument 1 of Each must be of type List, not Value
    Rule<"each", (Every (Each $a):$x, (All)), "">,
    // error: field 'holds' has no value
    Rule<"unset", ?, "">,
  ];
  let needs = [
    // error: 'Dim_2D' is not a capability
    Needs<"dim", [Dim_2D], (All), "">,
    // error: the need 'never' names no capability
    Needs<"never", [], (All), "">,
  ];
}

// TableGen merges these two rules. The fault is the second one's alone.
def : Spec<(OpFSub $a, $b)> {
  let rules = [Rule<"twin", (Exists $b), "">];
}
def : Spec<(OpFNegate $a)> {
  // error: unknown operand $b
  let rules = [Rule<"twin", (Exists $b), "">];
}

// A capability is no less read through a function or a derived value.
def IsShader : Define<Bool, (ins), (Declares Capability_Shader)>;
def ShaderOnly : Slot<"", (IsShader)>;
// error: the slot ShaderOnly reads a capability
def : Spec<(OpFMul ShaderOnly:$a, $b)> {
  let derived = (ins (IsShader):$shader);
  let rules = [
    // error: the rule 'function' reads a capability
    Rule<"function", (IsShader), "">,
    // error: the rule 'derived' reads a capability
    Rule<"derived", (All $shader), "">,
  ];
}

def : Spec<(OpFDiv $a, $b)> {
  // error: unknown field 'rule'
  // hint: did you mean 'rules'?
  list<Rule> rule = [];
  // error: $a is already taken
  let derived = (ins (TypeOf $b):$a);
  // error: an element of 'needs' has no value
  let needs = [?];
}
