// Comparisons, Boolean logic and selection.

def BooleanVector : Slot<"a Boolean vector", (All (IsVector $type), (Booleans $type))>;
foreach op = [OpAny, OpAll] in
  def : Spec<(op BooleanVector:$vector), Boolean> {
    let resultType = (ScalarOf (TypeOf $vector));
  }

foreach op = [OpLogicalEqual, OpLogicalNotEqual, OpLogicalOr, OpLogicalAnd,
              OpLogicalNot] in
  def : Uniform<op, Booleans>;

class Test<dag signature, list<Rule> more = []> : Spec<signature, Booleans> {
  let rules = [SizeRule<"size", (ins $a), "each operand">] # more;
}

foreach op = [OpIsNan, OpIsInf, OpIsFinite, OpIsNormal, OpSignBitSet] in
  def : Test<(op Reals:$a)>;

foreach op = [OpFOrdEqual, OpFUnordEqual, OpFOrdNotEqual, OpFUnordNotEqual,
              OpFOrdLessThan, OpFUnordLessThan, OpFOrdGreaterThan,
              OpFUnordGreaterThan, OpFOrdLessThanEqual, OpFUnordLessThanEqual,
              OpFOrdGreaterThanEqual, OpFUnordGreaterThanEqual, OpLessOrGreater,
              OpOrdered, OpUnordered] in
  def : Test<(op Reals:$a, $b), [
    Rule<"same-type", (Is (TypeOf $b), (TypeOf $a)), "both operands must have one type">,
  ]>;

foreach op = [OpIEqual, OpINotEqual, OpUGreaterThan, OpSGreaterThan,
              OpUGreaterThanEqual, OpSGreaterThanEqual, OpULessThan, OpSLessThan,
              OpULessThanEqual, OpSLessThanEqual] in
  def : Test<(op Integers:$a, $b), [
    Rule<"same-type",
         (Any (SameButForSign (TypeOf $b), (TypeOf $a)),
              // Only the first is out of step, and the rule on its size says so.
              (All (Not (SameCount (TypeOf $a), (TypeOf $result))),
                   (SameCount (TypeOf $b), (TypeOf $result)))),
         "both operands must be integers of one component count and width">,
  ]>;

def IsAggregate : IsTypeOf<(Is OpTypeArray, OpTypeMatrix, OpTypeStruct)>;
def Selectable : Slot<"a scalar, a composite, a pointer, an image or a sampler",
  (Any (IsNumber $type), (IsBool $type), (IsVector $type), (IsAggregate $type),
       (IsPointer $type), (IsImageObject $type))>;

def : Spec<(OpSelect Booleans:$condition, $a, $b), Selectable> {
  let resultType = (TypeOf $a);
  let derived = (ins (TypeOf $result):$type);
  let rules = [
    Rule<"object-type", (All (Is (TypeOf $a), $type), (Is (TypeOf $b), $type)),
         "both objects must have the type of the result">,
    Rule<"condition-size",
         (Implies (IsVector (TypeOf $condition)),
                  (Is (Components $condition), (Size $type))),
         "a vector Condition must have as many components as the result">,
  ];
  let needs = [
    NeedsVersion<"whole", "1.4",
                 (Any (IsAggregate $type),
                      (All (IsVector $type), (IsBool (TypeOf $condition)))),
                 "choosing a whole composite">,
    Needs<"pointer", [Capability_VariablePointersStorageBuffer],
          (All (IsPointer $type),
               (Is (AddressingOf (ModuleModel)), AddressingModel_Logical)),
          "choosing a logical pointer">,
    Needs<"image", [Capability_BindlessTextureNV], (IsImageObject $type),
          "choosing an image or a sampler">,
  ];
}
