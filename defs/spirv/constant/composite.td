// Constants that are made of others.

// Whether its value may be set when the module is specialized.
def IsSpecializable : Trait<!listremove(OtherConstants, [OpGraphConstantARM])>;

// What a composite constant may be.
def ConstantComposite : Slot<"a composite",
  (Any (Composite $type), (Is (OpcodeOf $type), OpTypeRuntimeArray), (IsShapedTensor $type))>;

// The size of a shaped tensor along an axis; -1 where the module does not fix it.
def TensorExtent : Define<Int, (ins Type:$tensor, Int:$axis),
  (IntValue (ValueAt (OperandOf $tensor, OpTypeTensorARM, "Shape"), $axis))>;
// A tensor's rank; -1 where the module does not fix it.
def KnownTensorRank : Define<Int, (ins Type:$tensor),
  (IntValue (OperandOf $tensor, OpTypeTensorARM, "Rank"))>;

// Whether a type is that of a tensor without its outermost axis.
def IsTensorSlice : Define<Bool, (ins Type:$slice, Type:$tensor),
  (If (Is (KnownTensorRank $tensor), 1), (Is $slice, (TypeAt $tensor, 0)),
      (All (IsShapedTensor $slice), (Is (TypeAt $slice, 0), (TypeAt $tensor, 0)),
           (Is (KnownTensorRank $slice), -1, (Difference (KnownTensorRank $tensor), 1)),
           (Every (Range 0, (OperandCount (OperandOf $slice, OpTypeTensorARM, "Shape"))):$axis,
                  (Let (TensorExtent $slice, $axis):$own,
                       (TensorExtent $tensor, (Sum $axis, 1)):$whole,
                       (Any (Is $own, -1, $whole), (Is $whole, -1))))))>;

// How many constituents a constant of this type has; -1 where the module does not fix it.
def ConstituentsWanted : Define<Int, (ins Type:$type),
  (If (IsShapedTensor $type), (TensorExtent $type, 0),
  // spirv-val counts an array's only against a 32-bit Length.
  (If (All (IsArray $type), (IsNot (Width (TypeOf (ArrayLength $type))), 32)), -1,
      (PartsWanted $type))),
  "the number of parts of {0}">;

// Whether a value of the first type may be that constituent of a constant of the second.
def FitsConstituent : Define<Bool, (ins Type:$given, Type:$whole, Int:$index),
  (If (IsShapedTensor $whole),
      (Any (Is (KnownTensorRank $whole), -1), (IsTensorSlice $given, $whole)),
      (Any (Is $given, (TypeAt $whole, (If (IsStruct $whole), $index, 0))),
           (Is (OpcodeOf $whole), OpTypeRuntimeArray)))>;

defvar ConstituentKindRule =
  Rule<"constant",
       (IsEmpty (Filter (IdOperands $self):$part, (Not (IsConstantOrUndef $part)))),
       "each constituent must be a constant or an undefined value">;
defvar NoSpecializationRule =
  Rule<"specializable", (IsEmpty (Filter (IdOperands $self):$part, (IsSpecializable $part))),
       "only a specialization constant can have one as a constituent">;

class CompositeConstant<Inst op, list<Rule> more = []>
    : ModuleSpec<(op $constituents), ConstantComposite> {
  let derived = (ins (TypeOf $result):$type);
  let gates = [
    ConstituentKindRule,
    Rule<"count",
         (Any (Is (ConstituentsWanted $type), -1),
              (Is (Called "the number of Constituents", (OperandCount $self)),
                  (ConstituentsWanted $type))),
         "there must be one of Constituents for each part of the result">,
  ];
  let rules = [
    Rule<"constituents",
         (Every (Range 0, (OperandCount $self)):$i,
                (FitsConstituent (TypeOf (ValueAt $self, $i)), $type, $i)),
         "each of Constituents must have the type of the part that it fills">,
  ] # more;
}
def : CompositeConstant<OpConstantComposite, [NoSpecializationRule]>;
def : CompositeConstant<OpSpecConstantComposite>;

class ReplicatedConstant<Inst op, list<Rule> more = []>
    : ModuleSpec<(op $value), ConstantComposite> {
  let derived = (ins (TypeOf $result):$type);
  let gates = [ConstituentKindRule];
  let rules = [ReplicatedValueRule] # more;
}
def : ReplicatedConstant<OpConstantCompositeReplicateEXT, [NoSpecializationRule]>;
def : ReplicatedConstant<OpSpecConstantCompositeReplicateEXT>;
