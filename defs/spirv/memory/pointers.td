// What kind of pointer a value is, and where it comes from.

def TypedPointer : Slot<"a typed pointer (OpTypePointer)", (IsTypedPointer $type)>;

//===- Logical addressing -------------------------------------------------===//

// Whether only PhysicalStorageBuffer pointers, if any, have addresses.
def HasLogicalPointers : Cached<Bool, (ins),
  (Is (AddressingOf (ModuleModel)), AddressingModel_Logical, AddressingModel_PhysicalStorageBuffer64)>;
// Whether the limits on logical pointers are in force.
def LimitsLogicalPointers : Cached<Bool, (ins), (All (HasLogicalPointers), (Not (RelaxLogicalPointer)))>;

// In a module that has logical pointers, whether a type is that of one.
def IsLogicalPointerType : Define<Bool, (ins Type:$type),
  (All (IsPointer $type), (IsNot (StorageOf $type), StorageClass_PhysicalStorageBuffer))>;

defvar LogicalPointerMakers = [
  OpVariable, OpUntypedVariableKHR, OpAccessChain, OpInBoundsAccessChain, OpUntypedAccessChainKHR,
  OpUntypedInBoundsAccessChainKHR, OpRawAccessChainNV, OpBufferPointerEXT, OpFunctionParameter,
  OpImageTexelPointer, OpUntypedImageTexelPointerEXT, OpCopyObject, OpAllocateNodePayloadsAMDX];
defvar VariablePointerMakers = [
  OpSelect, OpPhi, OpFunctionCall, OpPtrAccessChain, OpUntypedPtrAccessChainKHR, OpLoad,
  OpConstantNull];

// Whether the instruction may give a logical pointer, with no capability.
def MakesLogicalPointer : Trait<LogicalPointerMakers>;
// Whether a logical pointer that the instruction gives is a variable pointer.
def MakesVariablePointer : Trait<VariablePointerMakers>;

// For an instruction that reads or writes through `pointer`. Where the instruction
// that gives the pointer is itself at fault, these keep quiet.
class LogicalPointerUse<string prefix, dag pointer> {
  dag unchecked = (Any (RelaxLogicalPointer), (Not (IsLogicalPointerType (TypeOf pointer))),
                       (Is (OpcodeOf pointer), OpUndef, OpConstantFunctionPointerINTEL));
  list<Rule> rules = [
    Rule<prefix # "logical-pointer",
         (Showing (Any (MakesLogicalPointer pointer), (MakesVariablePointer pointer),
                       (Not (HasOnlyLogicalPointers)), (Not unchecked)),
                  "the source of the pointer", (OpcodeOf pointer)),
         "under Logical addressing, the pointer must come from a variable, a parameter or an access chain, or be a variable pointer">,
  ];
  list<Needs> needs = [
    Needs<prefix # "variable-pointer", [Capability_VariablePointersStorageBuffer],
          (All (MakesVariablePointer pointer), (HasOnlyLogicalPointers), unchecked),
          "an access through a variable pointer">,
  ];
}
defvar LogicalPointerRules = LogicalPointerUse<"", (Value $pointer)>.rules;
defvar LogicalPointerNeeds = LogicalPointerUse<"", (Value $pointer)>.needs;

//===- Access chains ------------------------------------------------------===//

defvar TypedChains = [OpAccessChain, OpInBoundsAccessChain, OpPtrAccessChain, OpInBoundsPtrAccessChain];
defvar UntypedChains = [OpUntypedAccessChainKHR, OpUntypedInBoundsAccessChainKHR,
                        OpUntypedPtrAccessChainKHR, OpUntypedInBoundsPtrAccessChainKHR];

// Whether it is an access chain that gives a typed pointer.
def IsTypedChain : Trait<TypedChains>;
// Whether it is an access chain that gives an untyped pointer.
def IsUntypedChain : Trait<UntypedChains>;

// The operand `name` of whichever of `ops` $it is.
class OperandOfAny<Sort result, list<Inst> ops, string name>
    : Define<result, (ins Id:$it),
             !foldl((OperandOf $it, !head(ops), name), !tail(ops), others, op,
                    (If (Is (OpcodeOf $it), op), (OperandOf $it, op, name), others)),
             "the " # name # " of {0}">;

// An access chain's Base.
def ChainBase : OperandOfAny<Value, TypedChains # UntypedChains, "Base">;
// An access chain's Indexes.
def ChainIndexes : OperandOfAny<ListOf<Value>, TypedChains # UntypedChains, "Indexes">;
// An untyped access chain's Base Type.
def ChainBaseType : OperandOfAny<Type, UntypedChains, "Base Type">;
// The type that an access chain's first index selects from.
def ChainStart : Define<Type, (ins Value:$chain),
  (If (IsUntypedChain $chain), (ChainBaseType $chain), (Pointee (TypeOf (ChainBase $chain)))),
  "the type that {0} starts from">;

// One step of an access chain: the part of a type that an index selects. Once a step
// fails, all later ones give what it gave: the index, if it names no member of a
// struct, and no id if the type has no parts.
def SelectedPart : Define<Id, (ins Id:$whole, Value:$index),
  (If (IsStruct $whole),
      (Let (FixedValue $index):$member,
           (If (All (AtLeast $member, 0), (Below $member, (OperandCount $whole))),
               (Id (MemberType $whole, $member)), (Id $index))),
  (If (IsUniformComposite $whole), (Id (TypeAt $whole, 0)), (If (IsType $whole), (Id), $whole)))>;

//===- Origins ------------------------------------------------------------===//

// What an OpCopyObject copies.
def CopiedObject : Named<Value, OpCopyObject, "Operand">;
// The pointer of an OpLoad.
def LoadedPointer : Named<Value, OpLoad, "Pointer">;
// The pointer of an OpStore.
def StoredPointer : Named<Value, OpStore, "Pointer">;
// The value that an OpStore writes.
def StoredObject : Named<Value, OpStore, "Object">;

// A value, followed back through copies.
def BehindCopies : Cached<Value, (ins Value:$value), (ins), "what {0} is a copy of"> {
  let body = (If (Is (OpcodeOf $value), OpCopyObject), (BehindCopies (CopiedObject $value)), $value);
}
// A pointer, followed back through copies and typed access chains.
def BehindChains : Cached<Value, (ins Value:$pointer), (ins), "what {0} points into"> {
  let body = (If (IsTypedChain $pointer), (BehindChains (ChainBase $pointer)),
             (If (Is (OpcodeOf $pointer), OpCopyObject), (BehindChains (CopiedObject $pointer)),
                 $pointer));
}
// A pointer, followed back through untyped access chains and loads.
def BehindUntypedChains : Cached<Value, (ins Value:$pointer), (ins), "what {0} points into"> {
  let body = (If (IsUntypedChain $pointer), (BehindUntypedChains (ChainBase $pointer)),
             (If (IsUntypedPointer (TypeOf (LoadedPointer $pointer))),
                 (BehindUntypedChains (LoadedPointer $pointer)), $pointer));
}
