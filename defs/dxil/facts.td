// What rules can ask about a whole module. queries.td has what they ask of calls.

//===- Any value ----------------------------------------------------------===//

// What it is: an instruction, a constant, a metadata node and so on.
def IrKindOf : Fact<DX_IrKind, (ins Value), "the kind of {0}">;
// The name of a global, a struct or named metadata; the text of a metadata string.
def IrName : Fact<Text, (ins Id), "the name">;
// The operands of an instruction, a constant expression or a metadata node.
def IrOperands : Fact<ListOf<Value>, (ins Value), "an operand of {0}">;
// The address space of a pointer; -1 for any other value.
def AddressSpaceOf : Fact<Int, (ins Value), "the address space of {0}">;
// The type that a pointer points to, where the module shows it.
def IrPointee : Fact<Type, (ins Value), "the type behind {0}">;

// The text, with its ASCII letters as capitals.
def InCapitals : Fact<Text, (ins Text), "the name">;
// The first text, without the second if it starts with that.
def AfterPrefix : Fact<Text, (ins Text, Text), "the name">;
// Whether the first text ends with the second.
def HasSuffix : Fact<Bool, (ins Text, Text)>;

//===- Types --------------------------------------------------------------===//

// The bits of an integer or a float; 0 for any other type.
def IrWidth : Fact<Int, (ins Type), "the width of {0}">;
// The bytes from one element to the next in an array of the type.
def AllocSizeOf : Fact<Int, (ins Type), "the size of {0}">;
// The bytes that a store of the type writes.
def StoreSizeOf : Fact<Int, (ins Type), "the size of {0}">;

//===- The module ---------------------------------------------------------===//

// The stage that dx.shaderModel names.
def ProfileStage : Fact<Stage, (ins), "the stage of the profile">;
// The N of the newest shader model, 6.N.
def NewestModel : Fact<Int, (ins), "the newest minor version">;
// The module's target triple.
def TargetTriple : Fact<Text, (ins), "the triple">;
// Whether the module came in a container, and not as text or bare bitcode.
def IsInContainer : Fact<Bool, (ins)>;
// What LLVM's verifier says of the module; empty if it finds nothing.
def LlvmComplaint : Fact<Text, (ins), "LLVM's complaint">;
// The module's functions, with those that it only declares.
def IrFunctions : Fact<ListOf<Value>, (ins), "a function">;
// The module's global variables.
def IrVariables : Fact<ListOf<Value>, (ins), "a variable">;
// The shader flags that the module's contents set, a bit for each.
def FlagsUsed : Fact<Int, (ins), "the flags that the module uses">;

//===- Metadata -----------------------------------------------------------===//

// The module's named metadata.
def NamedNodes : Fact<ListOf<Value>, (ins), "named metadata">;
// The nodes of a list whose operand at that position is the key, or has it as its type.
def NodesWith : Fact<ListOf<Value>, (ins Value, Int, Id), "a node of {0}">;
// The node that follows the key, or a constant of that type, among the operands of a node.
def OperandAfter : Fact<Value, (ins Value, Id), "the node for {1}">;
// The type behind the pointer that a node has at that position.
def PointeeInNode : Fact<Type, (ins Value, Int), "the type of the resource">;
// The node of that kind that is attached to an instruction.
def AttachmentOf : Fact<Value, (ins Value, Text), "the attached node">;
// The kind of the attachment of an instruction or a function at that position.
def AttachmentKind : Fact<Text, (ins Value, Int), "the kind of the attachment">;
// How many nodes are attached to it, apart from debug locations.
def AttachmentCount : Fact<Int, (ins Value), "the count of attachments">;

//===- Functions and variables --------------------------------------------===//

// Whether a function has no body.
def IsDeclaration : Fact<Bool, (ins Value)>;
// Whether a global has internal linkage.
def IsInternal : Fact<Bool, (ins Value)>;
// Whether a global has internal or private linkage.
def HasLocalLinkage : Fact<Bool, (ins Value)>;
// Whether it is a variable that is declared constant.
def IsConstantVariable : Fact<Bool, (ins Value)>;
// A function's parameters.
def IrParameters : Fact<ListOf<Value>, (ins Value), "a parameter">;
// The type that a function returns, or that it points to; no type for void.
def ReturnedData : Fact<Type, (ins Value), "the type that {0} returns">;
// Whether a function returns void.
def ReturnsVoid : Fact<Bool, (ins Value)>;
// Whether a function has the attribute noreturn.
def NeverReturns : Fact<Bool, (ins Value)>;
// How many string attributes a function has.
def AttributeCount : Fact<Int, (ins Value), "the count of attributes">;
// The name of a function's string attribute at that position.
def AttributeName : Fact<Text, (ins Value, Int), "the attribute">;
// The value of a function's string attribute at that position.
def AttributeValue : Fact<Text, (ins Value, Int), "its value">;

// A function's instructions, in order.
def CodeOf : Fact<ListOf<Value>, (ins Value), "an instruction">;
// Those of a function's instructions that involve any of these.
def CodeInvolving : Fact<ListOf<Value>, (ins Value, DX_Involves), "an instruction">;
// A function's calls of an operation, in order.
def CallsIn : Fact<ListOf<Value>, (ins Value, Opcode), "another call">;
// The functions with a body that a function calls.
def DirectCallees : Fact<ListOf<Value>, (ins Value), "a function that {0} calls">;
// The global variables that a function's instructions name.
def VariablesNamedIn : Fact<ListOf<Value>, (ins Value), "a variable that {0} uses">;
// Whether a chain of calls leads from a function back to it.
def CallsItself : Fact<Bool, (ins Value)>;
// Whether each cycle of a function's blocks has one way in.
def IsReducible : Fact<Bool, (ins Value)>;
// A branch from each cycle of a function's blocks that no branch leaves.
def EndlessLoopsIn : Fact<ListOf<Value>, (ins Value), "a branch of the loop">;
// The shader flags that a function's own code and signatures set, a bit for each.
def FlagsSetIn : Fact<Int, (ins Value), "the flags that {0} uses">;

//===- Instructions -------------------------------------------------------===//

// Which of LLVM's instructions it is, or computes as a constant expression.
def LlvmOpcodeOf : Fact<DX_Llvm, (ins Value), "the instruction">;
// The module's instructions of that kind.
def LlvmInstructions : Fact<ListOf<Value>, (ins DX_Llvm), "an instruction">;
// The scalars, pointers and constants among its result and operands.
def InvolvedIn : Fact<DX_Involves, (ins Value), "what it involves">;
// The block that holds an instruction.
def BlockHolding : Fact<Value, (ins Value), "the block">;
// The instruction before it in its block.
def InstructionBefore : Fact<Value, (ins Value), "the instruction before it">;
// The function that a call names.
def CalledFunction : Fact<Value, (ins Value), "the function that it calls">;
// The type that the indices of a getelementptr start from.
def IndexedFrom : Fact<Type, (ins Value), "the type of the object">;
// The bytes that a getelementptr adds to its pointer, if its indices are constants.
def ByteOffsetOf : Fact<Int, (ins Value), "the offset">;
// A bit for the stage of the function that holds an instruction, and for the
// stage of each entry point whose calls reach it.
def StageMaskOf : Fact<Int, (ins Value), "the stages">;

//===- Compositions -------------------------------------------------------===//

// Whether it is a metadata node.
def IsMetadataNode : Define<Bool, (ins Value:$value), (Is (IrKindOf $value), DX_IrKind_Node)>;
// Whether it is a global variable.
def IsIrVariable : Define<Bool, (ins Value:$value), (Is (IrKindOf $value), DX_IrKind_Variable)>;
// Whether a number has the bit at that position.
def HasBitAt : Define<Bool, (ins Int:$bits, Int:$position),
                      (Is (BitAnd (ShiftRight $bits, $position), 1), 1)>;
// Whether a number is from the first bound to the second.
def IsFromTo : Define<Bool, (ins Int:$number, Int:$least, Int:$most),
                      (All (AtLeast $number, $least), (AtMost $number, $most))>;

// The stages in which an instruction may run.
def StagesRunning : Define<ListOf<Stage>, (ins Value:$instruction),
  (Let (StageMaskOf $instruction):$mask,
       (Map (Filter (Range 0, 16):$bit, (HasBitAt $mask, $bit)):$stage, (Stage $stage))),
  "a stage that runs it">;
// The functions that a function's calls reach, itself included.
def FunctionsReached : Define<ListOf<Value>, (ins Value:$function),
  (Closure (Items $function):$caller, (DirectCallees $caller))>;

// The type behind a pointer, or the type of any other value.
def DataOf : Define<Type, (ins Value:$value),
  (If (Below (AddressSpaceOf $value), 0), (TypeOf $value), (IrPointee $value)),
  "the type of {0}">;
// Whether it is an array type.
def IsIrArray : Define<Bool, (ins Type:$type), (Is (ShapeOf $type), DX_TypeShape_Array)>;
// Whether it is a struct type.
def IsIrStruct : Define<Bool, (ins Type:$type), (Is (ShapeOf $type), DX_TypeShape_Struct)>;
// The type of the elements of an array or a vector, even an empty one.
def IrElement : Fact<Type, (ins Type), "the element type of {0}">;
// The type itself, or what its arrays hold in the end.
def BelowArrays : Cached<Type, (ins Type:$type)> {
  let body = (If (IsIrArray $type), (BelowArrays (IrElement $type)), $type);
}
// The types of a struct's members.
def IrMembers : Define<ListOf<Type>, (ins Type:$type),
  (Map (Range 0, (If (IsIrStruct $type), (OperandCount $type), 0)):$i, (TypeAt $type, $i))>;

// An operand of a call, by the name that the operation gives it.
class CallOperand<DxilOp op, string name> : Define<Value, (ins Value:$call),
  (ValueAt $call, !head(!filter(i, !range(!size(op.opClass.operands)),
                                !eq(!getdagname(op.opClass.operands, i), name)))), name>;

// The operands of LLVM's instructions.
class LlvmOperand<int position, string phrase>
    : Define<Value, (ins Value:$instruction), (ValueAt $instruction, position), phrase>;
// The pointer of a load, an atomic instruction or a getelementptr.
def PointerOperand : LlvmOperand<0, "the pointer">;
// What a cast converts, or extractvalue takes apart.
def SourceOperand : LlvmOperand<0, "the source">;
// What a store writes.
def StoredOperand : LlvmOperand<0, "the stored value">;
// Where a store writes.
def StoreDestination : LlvmOperand<1, "the pointer">;
// The vector that insertelement changes.
def ChangedVector : LlvmOperand<0, "the vector">;
// The second vector of a shufflevector.
def SecondVector : LlvmOperand<1, "the second vector">;
// What a division divides by.
def DivisorOperand : LlvmOperand<1, "the divisor">;

// What a pointer comes from through getelementptr and bitcast.
def BaseObjectOf : Cached<Value, (ins Value:$pointer), (ins), "the object behind {0}"> {
  let body = (If (Is (LlvmOpcodeOf $pointer), DX_Llvm_GetElementPtr, DX_Llvm_BitCast),
                 (BaseObjectOf (PointerOperand $pointer)), $pointer);
}

defvar GroupSharedSpace = 3;
defvar GenericSpace = 4;
defvar NodeRecordSpace = 6;
