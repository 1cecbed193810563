// The faults of lists, local names, labels, subjects and cached functions.
// RUN: %expect-errors %s

include "spirv/base.td"

def Both : PairKind<LiteralInteger, IdRef>;
def OpBox : Inst<1, IdResultType, (ins IdRef:$Inner_Value)>;
def OpMany : Inst<2, NoResult, (ins LiteralString:$text, Repeated<LiteralInteger>:$list)> {
  let rules = [
    // error: argument 2 of Items must be of type Int, not Text
    Rule<"items", (IsEmpty (Items 1, $text)), "">,
    // error: argument 2 of Concat must be of type ListOf<Int>, not ListOf<Value>
    Rule<"concat", (IsEmpty (Concat $list, (Users $self))), "">,
    // error: argument 2 of Contains must be of type Int, not Text
    Rule<"contains", (Contains $list, $text), "">,
    // error: argument 2 of At must be of type Int, not Bool
    Rule<"at", (Is (At $list, (All)), 0), "">,
    // error: argument 1 of Length must be of type List, not Text
    Rule<"length", (Is (Length $text), 0), "">,
    // error: argument 1 of Sum must be of type Int, not ListOf<Int>
    // hint: it is a list
    Rule<"sum", (Is (Sum $list), 0), "">,
    // error: argument 2 of Map cannot be a list
    // hint: use FlatMap
    Rule<"map", (IsEmpty (Map (Each $list):$x, $list)), "">,
    // error: argument 2 of FlatMap must be of type List, not Int
    Rule<"flat-map", (Is (FlatMap (Each $list):$x, $x), 0), "">,
    // error: argument 2 of Closure must be of type ListOf<Int>, not ListOf<Value>
    Rule<"closure", (IsEmpty (Closure (Each $list):$x, (Users $self))), "">,
    // error: argument 2 of Filter must be of type Bool, not Int
    Rule<"filter", (IsEmpty (Filter (Each $list):$x, $x)), "">,
    // error: argument 2 of SortBy must be of type Int, not Text
    Rule<"sort-by", (IsEmpty (SortBy (Each $list):$x, $text)), "">,
    // error: Repeats takes up to four keys
    Rule<"repeats", (IsEmpty (Repeats (Each $list):$x, $x, $x, $x, $x, $x)), "">,
    // error: argument 1 of Some must be of type List, not Int
    Rule<"some", (Some (Sum 1):$x, (All)), "">,
    // error: unknown operand $x
    Rule<"scope", (All (Some (Each $list):$x, (All)), (Is $x, 1)), "">,
    // error: argument 1 of Let needs a name
    Rule<"let", (Let (Sum 1), (All)), "">,
    // error: $text is already taken
    Rule<"taken", (Let (Sum 1):$text, (All)), "">,
    // error: argument 1 of Called must be a label
    Rule<"called", (Is (Called $text, 1), 1), "">,
    // error: the last label of Showing has no value
    Rule<"showing", (Showing (All), "it"), "">,
    // error: argument 1 of Showing must be of type Bool, not Int
    Rule<"shown", (Showing 1, "it", 1), "">,
    // error: argument 2 of Join must be of type Text, not Bool
    Rule<"join", (Is (Join $text, (All)), ""), "">,
    // error: argument 2 of StartsWith must be of type Text, not Int
    Rule<"starts-with", (StartsWith $text, 1), "">,
    // error: OperandOf takes an id, its instruction and a name
    Rule<"owner", (Exists (OperandOf $self, 1, "Inner Value")), "">,
    // error: OpBox has no operand 'Inner Valve'
    // hint: did you mean 'Inner Value'?
    Rule<"operand", (Exists (OperandOf $self, OpBox, "Inner Valve")), "">,
  ];
}

// error: Wide cannot be cached
def Wide : Cached<Int, (ins Int:$a, Int:$b, Int:$c, Int:$d, Int:$e), (Sum $a)>;
// error: OfList cannot be cached
def OfList : Cached<Int, (ins ListOf<Int>:$list), (Length $list)>;
def Circular : Cached<Int, (ins Int:$n)> {
  let body = (Circular $n);
  // error: the value on a cycle must be of type Int, not Bool
  let onCycle = (All);
}
// error: AboutList cannot take these arguments
def AboutList : Fact<Int, (ins ListOf<Int>)>;
// error: 'not a name' cannot name anything in generated code
def Spaced : Fact<Int, (ins), "", "not a name">;

// error: 'two words' cannot start a rule id
def : ModuleRules<"two words">;
// error: entry 2 of 'over', which has no name, must be of type Bool, not Int
def : ForEach<"box", (ins (InstructionsOf OpBox):$self, (OperandCount $self))>;
// error: these checks belong to no decoration or mode
def : CaseSpec<"case", (OpBox $inner), (ins (InstructionsOf OpBox):$self)>;

foreach number = 0...32 in
  def Capability_C#number : Enumerant<Capability, number>;
def : Spec<(OpBox $inner)> {
  let needs = [
    // error: the need 'many' names more than 32 capabilities
    Needs<"many", !foreach(n, !range(33), !cast<Case>("Capability_C" # n)), (All), "">,
  ];
}
