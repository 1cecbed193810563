// What the instructions of several extensions share.

// The signature of `op` whose operands are those of `parts`, one after another.
class Joined<Inst op, list<dag> parts> {
  dag signature = !foldl((op), parts, sofar, part, !con(sofar, !setdagop(part, op)));
}

// The grammar's names for the operands of `op`, and the signature that binds them.
class OperandNames<Inst op> {
  list<string> names = !foreach(i, !range(!size(op.operands)), !getdagname(op.operands, i));
  dag signature = !dag(op, ?, names);
}

//===- Slots --------------------------------------------------------------===//

// A value of the type that one instruction declares.
class DeclaredBy<Inst declaration>
    : Slot<"an " # !cast<string>(declaration), (Is (OpcodeOf $type), declaration)>;

// A typed pointer to such a value.
class PointerToDeclared<Inst declaration>
    : Slot<"a pointer to an " # !cast<string>(declaration),
           (Is (OpcodeOf (Pointee $type)), declaration)>;

// A pointer, typed or not, into one storage class.
class StoragePointerSlot<Case storage, string name>
    : Slot<"a pointer to " # name, (All (IsPointer $type), (Is (StorageOf $type), storage))>;
// A pointer to a kernel's global memory.
def CrossWorkgroupPointer : StoragePointerSlot<StorageClass_CrossWorkgroup, "CrossWorkgroup">;

// An array of a length that the module fixes.
class FixedArraySlot<int length, Fn element, string text>
    : Slot<"an array of " # length # " " # text,
           (All (Is (IntValue (ArrayLength $type)), length), (element (ArrayElement $type)))>;

// A 32-bit unsigned integer scalar.
def UnsignedInt32 : Bits32<Unsigned, "a 32-bit unsigned integer scalar">;
// A 32-bit or 64-bit integer scalar.
def Int32Or64 : Slot<"a 32-bit or 64-bit integer scalar",
                     (All (IsInt $type), (Is (Width $type), 32, 64))>;
// 64 unsigned bits, in one piece or in two.
def Unsigned64Bits : Slot<"a 64-bit unsigned integer, or a vector of 2 32-bit unsigned integers",
  (Any (All (IsUnsigned $type), (Is (Width $type), 64)),
       (All (UnsignedPair $type), (Is (Width $type), 32)))>;
// An array with a length.
def SizedArray : Slot<"an array (OpTypeArray)", (IsArray $type)>;

//===- Functions ----------------------------------------------------------===//

// Whether two numbers may be equal, where -1 stands for one that is not known.
def EqualIfKnown : Define<Bool, (ins Int:$a, Int:$b), (Any (Is $a, $b), (Is -1, $a, $b))>;
// Whether a value may be one of the integers from `least` to `most`.
def MayBeWithin : Define<Bool, (ins Value:$value, Int:$least, Int:$most),
  (Implies (IsKnownInt $value),
           (All (AtLeast (IntValue $value), $least), (AtMost (IntValue $value), $most)))>;
// The length of an array; -1 if the module does not fix it.
def KnownLength : Define<Int, (ins Type:$array), (IntValue (ArrayLength $array)),
  "the length of {0}">;

// The type that an OpFunction returns, and the types of its parameters.
def CalleeResult : Define<Type, (ins Value:$function), (TypeOf $function),
  "the return type of {0}">;
def CalleeParameters : Define<ListOf<Type>, (ins Value:$function),
  (Map (OperandOf (OperandOf $function, OpFunction, "Function Type"),
                  OpTypeFunction, "Parameter 0 Type"):$parameter, (Type $parameter)),
  "the parameters of {0}">;

//===- Rules --------------------------------------------------------------===//

class ModelsRule<list<Case> models, string text>
    : Rule<"execution-model", OnlyIn<models>.holds, "this instruction is for " # text # " alone">;

// In each of these, `operand` is like (ins $name).
class ConstantOperandRule<string id, dag operand, string label>
    : Rule<id, !setdagop(operand, IsConstant), label # " must come from a constant instruction">;
class FunctionOperandRule<string id, dag operand, string label>
    : Rule<id, (Is !setdagop(operand, OpcodeOf), OpFunction), label # " must be an OpFunction">;
class ResultTypeRule<string id, dag operand, string label>
    : Rule<id, (Is !setdagop(operand, TypeOf), (TypeOf $result)),
           label # " must have the type of the result">;
class VariableOperandRule<string id, dag operand, string label, list<Case> classes>
    : Rule<id, (Implies !setdagop(operand, Exists),
                        (All (Is !setdagop(operand, OpcodeOf), OpVariable),
                             Among<!setdagop(operand, StorageOfValue), classes>.test)),
           label # " must be an OpVariable in " #
               !interleave(!foreach(each, classes,
                                    !subst("StorageClass_", "", !cast<string>(each))), " or ")>;

//===- Accesses to memory -------------------------------------------------===//

// The Memory Operands of a load through $pointer, and of a store of $object.
defvar LoadAccess = (ins (MemoryOperands (Value), $pointer, (TypeOf $result)):$access);
defvar StoreAccess = (ins (MemoryOperands $pointer, (Value), (TypeOf $object)):$access);

// Each of `ops` reads or writes through its operand `name`.
multiclass AccessThrough<list<Inst> ops, string name = "Pointer"> {
  defvar use = LogicalPointerUse<!if(!eq(name, "Pointer"), "", !tolower(name) # "-"),
                                 !dag(Value, ?, [name])>;
  foreach op = ops in
    def : ModuleSpec<OperandNames<op>.signature> {
      let rules = use.rules;
      let needs = use.needs;
    }
}
