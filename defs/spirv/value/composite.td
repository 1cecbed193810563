// Building composites, and taking them apart.

def IsScalar : IsTypeOf<(Is OpTypeInt, OpTypeFloat, OpTypeBool)>;
def Scalar : Slot<"a scalar", (IsScalar $type)>;
def Composite : Slot<"a composite of a fixed size",
  (Any (IsVector $type), (IsAggregate $type), (IsCooperative $type))>;

// -1 where the module does not fix it.
def PartCount : Define<Int, (ins Type:$type),
  (If (IsStruct $type), (OperandCount $type),
  (If (Is (OpcodeOf $type), OpTypeVector, OpTypeMatrix), (WordAt $type, 1),
  (If (IsArray $type), (IntValue (ArrayLength $type)), -1))),
  "the number of parts of {0}">;

def NoType : Define<Type, (ins Type:$any), (TypeAt $any, -1)>;

def PartType : Define<Type, (ins Type:$type, Int:$index),
  (If (All (AtLeast (PartCount $type), 0), (AtLeast $index, (PartCount $type))),
      (NoType $type),
  (If (IsStruct $type), (MemberType $type, $index),
  (If (IsUniformComposite $type), (TypeAt $type, 0), (NoType $type)))),
  "part {1} of {0}">;

// Follows the literals of $inst, from operand $first on, into $composite.
def IndexedType : Define<Type, (ins Value:$composite, Value:$inst, Int:$first),
  (Fold (Range $first, (OperandCount $inst)):$i, (TypeOf $composite):$type,
        (PartType $type, (WordAt $inst, $i))),
  "the part of {0} that Indexes choose">;

// In these, the literals start at operand `first`, and $part is what they choose.
class IndexingRules<int first, dag part, string what, list<Rule> more = []> {
  defvar counted = (All (AtLeast (OperandCount $self), !add(first, 1)),
                        (AtMost (OperandCount $self), !add(first, 255)));
  list<Rule> rules = [
    Rule<"index-count", counted, "there must be from 1 to 255 Indexes">,
    Rule<"indexes", (Any (Exists $part), (Not counted)),
         "each of Indexes must choose a part that is there">,
    Rule<"part-type", (Any (Is part, $part), (Not (Exists $part)), (Not counted)),
         what # " must have the type of the part that Indexes choose">,
  ] # more;
}
class ExtractRules<int first> : IndexingRules<first, (TypeOf $result), "the result">;
class InsertRules<int first> : IndexingRules<first, (TypeOf $object), "Object", [
  Rule<"composite", (Is (TypeOf $composite), (TypeOf $result)),
       "Composite must have the type of the result">,
]>;

class ShuffleRules<int first> {
  list<Rule> rules = [
    Rule<"component", (All (Is (ScalarOf (TypeOf $a)), $scalar),
                           (Is (ScalarOf (TypeOf $b)), $scalar)),
         "both vectors must have the component type of the result">,
    Rule<"size", (Is (Components $result), -1, (Difference (OperandCount $self), first)),
         "Components must choose one for each component of the result">,
    Rule<"range",
         (Any (Is -1, (Components $a), (Components $b)),
              (Every (Range first, (OperandCount $self)):$i,
                     (Any (Is (WordAt $self, $i), 0xFFFFFFFF),
                          (Below (WordAt $self, $i), (Sum (Components $a), (Components $b)))))),
         "each of Components must be a component of the two vectors, or 0xFFFFFFFF">,
  ];
}

let needs = NarrowResult in {
  def : Spec<(OpCompositeExtract $composite, $indexes)> {
    let resultType = (IndexedType $composite, $self, 1);
    let derived = (ins (IndexedType $composite, $self, 1):$part);
    let rules = ExtractRules<1>.rules;
  }

  def : Spec<(OpCompositeInsert $object, $composite, $indexes)> {
    let resultType = (TypeOf $composite);
    let derived = (ins (IndexedType $composite, $self, 2):$part);
    let rules = InsertRules<2>.rules;
  }

  def : Spec<(OpVectorExtractDynamic Vector:$vector, Integer:$index), Scalar> {
    let resultType = (ScalarOf (TypeOf $vector));
    let rules = [
      Rule<"component", (Is (ScalarOf (TypeOf $vector)), (TypeOf $result)),
           "the result must have the component type of Vector">,
    ];
  }

  def : Spec<(OpVectorInsertDynamic $a, $component, Integer:$index), Vector> {
    let resultType = (TypeOf $a);
    let rules = [
      TypeRule<Nth<OpVectorInsertDynamic, 0>>,
      Rule<"component", (Is (TypeOf $component), (ScalarOf (TypeOf $result))),
           "Component must have the component type of the result">,
    ];
  }

  def : Spec<(OpVectorShuffle Vector:$a, Vector:$b, $components), Vector> {
    let derived = (ins (ScalarOf (TypeOf $result)):$scalar);
    let rules = ShuffleRules<2>.rules;
  }
}

// A vector is built from scalars and vectors, and all else part by part.
def Constitutes : Define<Bool, (ins Type:$given, Type:$whole, Int:$index),
  (If (IsVector $whole),
      (All (Is (ScalarOf $given), (ScalarOf $whole)), (Not (IsSizedById $given))),
      (Is $given, (TypeAt $whole, (If (IsStruct $whole), $index, 0))))>;

def PartsGiven : Define<Int, (ins Value:$inst),
  (If (IsVector (TypeOf $inst)),
      (Fold (Range 0, (OperandCount $inst)):$i, 0:$parts,
            (Sum $parts, (If (IsVector (TypeOf (ValueAt $inst, $i))),
                             (Components (ValueAt $inst, $i)), 1))),
      (OperandCount $inst)),
  "the number of parts given">;

def PartsWanted : Define<Int, (ins Type:$type),
  (If (IsCooperative $type), 1, (If (IsVector $type), (Size $type), (PartCount $type))),
  "the number of parts of {0}">;

def : Spec<(OpCompositeConstruct $constituents), Composite> {
  let derived = (ins (TypeOf $result):$type);
  let rules = [
    Rule<"count", (Is (PartsWanted $type), -1, (PartsGiven $self)),
         "Constituents must fill the result exactly">,
    Rule<"constituents",
         (Any (All (IsArray $type), (Is (PartCount $type), -1)),
              (Every (Range 0, (OperandCount $self)):$i,
                     (Constitutes (TypeOf (ValueAt $self, $i)), $type, $i))),
         "each of Constituents must have the type of the part that it fills">,
  ];
  let needs = NarrowResult # [
    Needs<"single", [Capability_LongVectorEXT],
          (All (Is (OpcodeOf $type), OpTypeVector), (Is (OperandCount $self), 1)),
          "building a vector from one constituent">,
  ];
}

def Replicable : Slot<"a composite of a fixed size",
  (Any (Composite $type), (IsShapedTensor $type))>;

defvar ReplicatedValueRule =
  Rule<"value",
       (Every (Range 0, (If (IsStruct $type), (OperandCount $type), 1)):$i,
              (Is (TypeAt $type, $i), (TypeOf $value))),
       "Value must have the type of every part of the result">;

def : Spec<(OpCompositeConstructReplicateEXT $value), Replicable> {
  let derived = (ins (TypeOf $result):$type);
  let rules = [ReplicatedValueRule];
  let needs = NarrowResult;
}

// Whether two types are one, or are arrays or structs whose parts match in turn.
def LogicallyMatch : Recursive<(ins Type:$a, Type:$b), true> {
  let body = (Any (Is $a, $b),
                  (All (Any (IsArray $a), (IsStruct $a)),
                       (Is (OpcodeOf $a), (OpcodeOf $b)),
                       (Is (OperandCount $a), (OperandCount $b)),
                       (Is (ArrayLength $a), (ArrayLength $b)),
                       (Every (Range 0, (InnerTypeCount $a)):$i,
                              (LogicallyMatch (TypeAt $a, $i), (TypeAt $b, $i)))));
}

def : Spec<(OpCopyLogical $operand)> {
  let rules = [
    Rule<"type", (All (IsNot (TypeOf $operand), (TypeOf $result)),
                      (LogicallyMatch (TypeOf $operand), (TypeOf $result))),
         "Operand must have another type than the result, made of the same parts">,
  ];
  let needs = NarrowResult;
}
