// What the instructions that compute values share.

//===- Cooperative matrices, which arithmetic takes as it does vectors ----===//

def IsCooperativeKHR : IsTypeOf<(Is OpTypeCooperativeMatrixKHR)>;
def IsCooperative : IsTypeOf<(Is OpTypeCooperativeMatrixKHR, OpTypeCooperativeMatrixNV)>;
def IsSizedById : IsTypeOf<(Is OpTypeVectorIdEXT)>;

def CellOf : Define<Type, (ins Type:$type),
  (If (IsCooperative $type), (TypeAt $type, 0), (ScalarOf $type)),
  "the component type of {0}">;
def CellWidth : Define<Int, (ins Value:$value), (Width (CellOf (TypeOf $value))),
  "the bit width of {0}">;

// Whether operand $i of one type may equal operand $j of another.
def MayAgree : Define<Bool, (ins Type:$a, Int:$i, Type:$b, Int:$j),
  (Implies (All (IsKnownInt (ValueAt $a, $i)), (IsKnownInt (ValueAt $b, $j))),
           (Is (IntValue (ValueAt $a, $i)), (IntValue (ValueAt $b, $j))))>;

// Whether two types may have as many components, or the same cooperative matrix shape.
def SameExtent : Define<Bool, (ins Type:$a, Type:$b),
  (If (Any (IsCooperative $a), (IsCooperative $b)),
      (All (Is (OpcodeOf $a), (OpcodeOf $b)),
           (Every (Range 1, (OperandCount $a)):$i, (MayAgree $a, $i, $b, $i))),
  (If (All (IsSizedById $a), (IsSizedById $b)), (MayAgree $a, 1, $b, 1),
      (Is (Size $a), (Size $b))))>;

// The same, where a specialized number of components goes only with another such.
def SameCount : Define<Bool, (ins Type:$a, Type:$b),
  (All (Is (Size $a), (Size $b)), (SameExtent $a, $b))>;

//===- Slots --------------------------------------------------------------===//

// A float in an IEEE 754 format. The others are for storage and conversion.
def IsReal : Define<Bool, (ins Type:$type),
  (All (IsFloat $type), (Is (OperandCount $type), 1))>;

// A float's Floating Point Encoding, if it has one.
def EncodingOf : Field<FPEncoding, OpTypeFloat, 1, "the encoding of {0}">;
// Whether it is one of the Open Compute Project's microscaling floats.
def IsMicroscaling : Define<Bool, (ins Type:$type),
  (Is (EncodingOf $type), FPEncoding_Float4E2M1EXT, FPEncoding_Float6E2M3EXT,
      FPEncoding_Float6E3M2EXT, FPEncoding_Float8UnsignedE8M0EXT, FPEncoding_MXInt8EXT)>;

def Real : Slot<"an IEEE 754 float scalar", (IsReal $type)>;
def Reals : Slot<"an IEEE 754 float scalar or vector", (IsReal (ScalarOf $type))>;
def RealVector : Slot<"an IEEE 754 float vector", (All (IsVector $type), (Reals $type))>;
def RealMatrix : Slot<"a matrix of IEEE 754 floats",
                      (All (IsMatrix $type), (Reals (TypeAt $type, 0)))>;
def Booleans : Slot<"a Boolean scalar or vector", (IsBool (ScalarOf $type))>;
def Unsigned : Slot<"an unsigned integer scalar", (IsUnsigned $type)>;
def Unsigneds : Slot<"an unsigned integer scalar or vector",
                     (IsUnsigned (ScalarOf $type))>;
def Vector : Slot<"a vector", (IsVector $type)>;
def Nothing : Slot<"void", (IsVoid $type)>;

class CellSlot<Fn cell, string text>
    : Slot<text # " scalar, vector or cooperative matrix", (cell (CellOf $type))>;
def RealCells : CellSlot<IsReal, "an IEEE 754 float">;
def FloatCells : CellSlot<IsFloat, "a float">;
def IntegerCells : CellSlot<IsInt, "an integer">;
def UnsignedCells : CellSlot<IsUnsigned, "an unsigned integer">;

//===- Operands that follow the result ------------------------------------===//

// Operand `index` of `op`: the name that these families bind it to, the name
// that the specification gives it, and its type.
class Nth<Inst op, int index> {
  string name = !substr("abcd", index, 1);
  string id = "operand-" # !add(index, 1);
  string label = !subst("_", " ", !getdagname(op.operands, index));
  dag type = !dag(TypeOf, ?, [name]);
}

class Unconstrained<Inst op> {
  list<int> indices = !range(!size(op.operands));
  dag signature = !dag(op, ?, !foreach(i, indices, Nth<op, i>.name));
}

class TypeRule<Nth operand>
    : Rule<operand.id, (Is operand.type, (TypeOf $result)),
           operand.label # " must have the type of the result">;

// Every operand passes `test` beside the result type, which is the first's.
class FollowsResult<Inst op, Slot result, Fn test, string text, list<Rule> more = []>
    : Spec<Unconstrained<op>.signature, result> {
  let resultType = (TypeOf $a);
  let rules = !foreach(i, Unconstrained<op>.indices,
                       Rule<Nth<op, i>.id, (test Nth<op, i>.type, (TypeOf $result)),
                            Nth<op, i>.label # " must " # text>) # more;
}

def SameType : Define<Bool, (ins Type:$a, Type:$b), (Is $a, $b)>;
class Uniform<Inst op, Slot result, list<Rule> more = []>
    : FollowsResult<op, result, SameType, "have the type of the result", more>;

def SameButForSign : Define<Bool, (ins Type:$a, Type:$b),
  (All (IsInt (CellOf $a)), (SameCount $a, $b),
       (Is (Width (CellOf $a)), (Width (CellOf $b))))>;
class Signless<Inst op, Slot result, Fn test = SameButForSign>
    : FollowsResult<op, result, test,
                    "be integers with the component count and the width of the result">;

class SizeRule<string id, dag operand, string label>
    : Rule<id, (SameCount !setdagop(operand, TypeOf), (TypeOf $result)),
           label # " must have as many components as the result">;

//===- Narrow types in shaders --------------------------------------------===//

// Whether an OpTypeForwardPointer announces it.
def IsForwardPointer : Define<Bool, (ins Type:$type),
  (Some (Users $type):$user, (Is (OpcodeOf $user), OpTypeForwardPointer))>;

// Whether a type has an integer or an IEEE 754 float of that width in it. Like spirv-val,
// it looks into images, and behind pointers that are not declared forward.
def HoldsScalar : Recursive<(ins Type:$type, Opcode:$kind, Int:$width), false> {
  let body =
    (If (IsNumber $type),
        (All (Is (OpcodeOf $type), $kind), (Is (Width $type), $width),
             (Any (IsInt $type), (IsReal $type))),
    (If (IsTypedPointer $type),
        (All (Not (IsForwardPointer $type)), (HoldsScalar (Pointee $type), $kind, $width)),
        (Some (Range 0, (Sum (InnerTypeCount $type),
                             (Count (IsImage $type), (IsSampledImage $type)))):$i,
              (HoldsScalar (TypeAt $type, $i), $kind, $width))));
}

class NarrowNeed<string id, Case capability, dag when, string text>
    : Needs<id, [capability], when, text>;

// The 8-bit and 16-bit storage capabilities allow loads, stores and changes of
// width, and no other use.
class NarrowNeeds<list<dag> types> {
  list<Needs> needs = !foreach(narrow, [(ins "int8", Capability_Int8, OpTypeInt, 8),
                                        (ins "int16", Capability_Int16, OpTypeInt, 16),
                                        (ins "float16", Capability_Float16, OpTypeFloat, 16)],
    NarrowNeed<!getdagarg<string>(narrow, 0), !getdagarg<Case>(narrow, 1),
          (All !dag(Any, !foreach(type, types,
                                  (All (AtMost (Width type), 16),
                                       (HoldsScalar type, !getdagarg<Inst>(narrow, 2),
                                                    !getdagarg<int>(narrow, 3)))), ?),
               (Declares Capability_Shader)),
          "in a shader, this use of " # !getdagarg<string>(narrow, 0)>);
}
defvar NarrowResult = NarrowNeeds<[(TypeOf $result)]>.needs;
