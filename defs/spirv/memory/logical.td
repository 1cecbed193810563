// The limits on logical pointers, and on those of them that are variable pointers.

//===- Which instructions take and give them ------------------------------===//

// The instructions of the imported grammar. One that a user adds is free to take
// and give pointers, as far as its own rules allow.
defvar GrammarInstructions = !filter(op, !instances<Inst>(), !not(!isa<ExtInst>(op)));

// Their own rules refuse a pointer, as an operand and as a result.
defvar NumericInstructions = !filter(op, GrammarInstructions,
  !or(!and(!ge(op.opcode, OpSampledImage.opcode), !le(op.opcode, OpGenericCastToPtrExplicit.opcode),
           !not(!and(!ge(op.opcode, OpConvertPtrToU.opcode), !ne(op.opcode, OpSatConvertSToU.opcode),
                     !ne(op.opcode, OpSatConvertUToS.opcode)))),
      !and(!ge(op.opcode, OpSNegate.opcode), !le(op.opcode, OpFwidthCoarse.opcode)))) #
  [OpLabel, OpBranch, OpBranchConditional, OpSelectionMerge, OpLoopMerge];

defvar PointerTakers = [
  OpLoad, OpStore, OpCopyMemory, OpCopyMemorySized, OpCopyObject, OpFunctionCall, OpExtInst,
  OpAccessChain, OpInBoundsAccessChain, OpUntypedAccessChainKHR, OpUntypedInBoundsAccessChainKHR,
  OpRawAccessChainNV, OpArrayLength, OpUntypedArrayLengthKHR, OpBufferPointerEXT,
  OpImageTexelPointer, OpUntypedImageTexelPointerEXT, OpPredicatedLoadINTEL, OpPredicatedStoreINTEL,
  OpName, OpEntryPoint, OpGraphEntryPointARM, OpDecorate, OpDecorateId, OpDecorateString,
  OpGroupDecorate, OpTraceRayKHR, OpTraceMotionNV, OpTraceRayMotionNV, OpExecuteCallableKHR,
  OpEmitMeshTasksEXT, OpEnqueueNodePayloadsAMDX, OpNodePayloadArrayLengthAMDX,
  OpIsNodePayloadValidAMDX, OpFinishWritingNodePayloadAMDX,
  // These take variable pointers, and other rules say which.
  OpSelect, OpPhi, OpReturnValue, OpVariable, OpPtrAccessChain, OpUntypedPtrAccessChainKHR,
  OpPtrEqual, OpPtrNotEqual, OpPtrDiff,
  // These have a rule of their own against logical pointers.
  OpConvertPtrToU, OpAbortKHR,
] # !instances<Inst>("^Op(Atomic|RayQuery|HitObject|ReorderThread|CooperativeVector|CooperativeMatrix(Load|Store))");

defvar PointerGivers = LogicalPointerMakers # VariablePointerMakers #
                       [OpUndef, OpFunction, OpConstantFunctionPointerINTEL, OpConvertUToPtr];

// Whether no operand of the instruction may be a logical pointer.
def TakesNoLogicalPointer : Trait<!listremove(GrammarInstructions, PointerTakers # NumericInstructions)>;
// Whether the instruction's result cannot be a logical pointer.
def GivesNoLogicalPointer : Trait<!filter(op, !listremove(GrammarInstructions, PointerGivers # NumericInstructions),
                                          !eq(op.result, IdResultType))>;

// Whether a composite type has a logical pointer as a part.
def HasCompositeOfPointers : Cached<Bool, (ins),
  (Some (Concat (InstructionsOf OpTypeStruct), (InstructionsOf OpTypeArray),
                (InstructionsOf OpTypeRuntimeArray), (InstructionsOf OpTypeVector),
                (InstructionsOf OpTypeVectorIdEXT)):$type,
        (Some (IdOperands $type):$part, (IsLogicalPointerType (Type $part))))>;
// Whether its own rules hold its operands and its result to a composite and its parts.
def WorksOnComposites : Trait<[OpCompositeConstruct, OpCompositeExtract, OpCompositeInsert,
                               OpVectorShuffle]>;

def : ForEach<"logical-pointer",
              (ins (LimitsLogicalPointers), (FirstOfEachOpcode):$first,
                   (TakesNoLogicalPointer $first):$takesNone, (GivesNoLogicalPointer $first):$givesNone,
                   (Any $takesNone, $givesNone),
                   (Implies (WorksOnComposites $first), (HasCompositeOfPointers)),
                   (InstructionsOf (OpcodeOf $first)):$self)> {
  let gates = [
    Rule<"operand",
         (Implies $takesNone,
                  (Every (IdOperands $self):$operand,
                         (Showing (Not (IsLogicalPointerType (TypeOf $operand))), "the operand", $operand))),
         "a logical pointer has no address, and this instruction cannot take one">,
    Rule<"result",
         (Showing (Not (All $givesNone, (IsLogicalPointerType (TypeOf $self)))),
                  "the result type", (TypeOf $self)),
         "a logical pointer has no address, and this instruction cannot give one">,
  ];
}

//===- Variable pointers --------------------------------------------------===//

// The instructions that start a variable pointer.
def VariablePointerStarts : Cached<ListOf<Value>, (ins),
  !dag(Concat, !foreach(op, VariablePointerMakers,
                        (Filter (InstructionsOf op):$it, (IsLogicalPointerType (TypeOf $it)))), ?),
  "the variable pointer">;

// A function that returns a pointer stands for its calls and its returns. In Vulkan,
// OpPtrAccessChain has rules of its own.
def : ForEach<"variable-pointer",
              (ins (LimitsLogicalPointers),
                   (Concat (VariablePointerStarts),
                           (Filter (InstructionsOf OpFunction):$it, (IsLogicalPointerType (TypeOf $it)))):$self,
                   (IsNot (OpcodeOf $self), OpFunctionCall),
                   (Not (All (InVulkan), (Is (OpcodeOf $self), OpPtrAccessChain))),
                   (StorageOfValue $self):$storage)> {
  let rules = [
    Rule<"storage", (Is $storage, StorageClass_StorageBuffer, StorageClass_Workgroup),
         "this instruction may give a logical pointer only into StorageBuffer or Workgroup">,
  ];
  let needs = [
    // Under Logical addressing, OpSelect and OpPhi ask for this themselves.
    Needs<"buffer", [Capability_VariablePointersStorageBuffer],
          (All (Is $storage, StorageClass_StorageBuffer),
               (Not (All (HasOnlyLogicalPointers), (Is (OpcodeOf $self), OpSelect, OpPhi)))),
          "a variable pointer into StorageBuffer">,
    Needs<"workgroup", [Capability_VariablePointers], (Is $storage, StorageClass_Workgroup),
          "a variable pointer into Workgroup">,
  ];
}

// How many parameters come before one.
def ParametersBefore : Cached<Int, (ins Value:$instruction)> {
  let body = (Let (Previous $instruction):$before,
                  (If (Any (Not (Exists $before)), (Is (OpcodeOf $before), OpFunction)), 0,
                      (Sum (ParametersBefore $before), (Count (Is (OpcodeOf $before), OpFunctionParameter)))));
}

// What the calls of a function pass for one of its parameters.
def ArgumentsFor : Define<ListOf<Value>, (ins Value:$parameter),
  (Map (Filter (Users (EnclosingFunction $parameter)):$user, (Is (OpcodeOf $user), OpFunctionCall)):$call,
       (Value (At (OperandOf $call, OpFunctionCall, "Argument 0"), (ParametersBefore $parameter))))>;

// The values that a function returns.
def ValuesReturnedBy : Cached<ListOf<Value>, (ins Value:$function),
  (Map (Filter (Closure (Items $function):$it,
                        (If (Is (OpcodeOf $it), OpFunctionEnd), (Items), (Items (Value (Next $it))))):$it,
               (Is (OpcodeOf $it), OpReturnValue)):$return,
       (Value (OperandOf $return, OpReturnValue, "Value")))>;

// Whether it gives a pointer into the object that its operand points into.
def KeepsObject : Define<Bool, (ins Value:$value),
  (Any (IsTypedChain $value), (IsUntypedChain $value), (Is (OpcodeOf $value), OpCopyObject))>;

// What a variable is initialized with, and what is stored into it or a part of it.
def ValuesPutIn : Define<ListOf<Value>, (ins Value:$variable),
  (Concat (Items (InitializerOf $variable)),
          (FlatMap (Closure (Items $variable):$part, (Filter (Users $part):$user, (KeepsObject $user))):$part,
                   (Map (Filter (Users $part):$user, (Is (StoredPointer $user), $part)):$store,
                        (StoredObject $store))))>;

// The values that a pointer may directly come from. A loaded one comes from the
// variable that held it, and that from what was put in it.
def PointerSources : Cached<ListOf<Value>, (ins Value:$pointer),
  (Let (OpcodeOf $pointer):$op,
  (If (Any (IsTypedChain $pointer), (IsUntypedChain $pointer)), (Items (ChainBase $pointer)),
  (If (Is $op, OpCopyObject), (Items (CopiedObject $pointer)),
  (If (Is $op, OpLoad), (Items (LoadedPointer $pointer)),
  (If (Is $op, OpSelect), (Items (Value (OperandOf $pointer, OpSelect, "Object 1")),
                                 (Value (OperandOf $pointer, OpSelect, "Object 2"))),
  (If (Is $op, OpPhi), (Map (OperandOf $pointer, OpPhi, "Variable.0"):$value, (Value $value)),
  (If (Is $op, OpFunctionParameter), (ArgumentsFor $pointer),
  (If (Is $op, OpFunctionCall), (ValuesReturnedBy (OperandOf $pointer, OpFunctionCall, "Function")),
  (If (All (IsVariable $pointer),
           (Is (StorageOfValue $pointer), StorageClass_Function, StorageClass_Private)),
      (ValuesPutIn $pointer), (Items))))))))))>;

// Whether a logical pointer is a variable pointer: one that is chosen at run time.
def IsVariablePointer : Cached<Bool, (ins Value:$pointer)> {
  let body = (All (IsLogicalPointerType (TypeOf $pointer)), (Not (IsVariable $pointer)),
                  (Any (MakesVariablePointer $pointer),
                       (Some (If (Is (OpcodeOf $pointer), OpFunctionParameter), (ArgumentsFor $pointer),
                                 (Map (IdOperands $pointer):$operand, (Value $operand))):$source,
                             (IsVariablePointer $source))));
}

// Whether an access chain starts at a matrix, or reaches one.
def MeetsMatrix : Define<Bool, (ins Value:$chain),
  (IsMatrix (Fold (ChainIndexes $chain):$index, (Id (ChainStart $chain)):$whole,
                  (If (IsMatrix $whole), $whole, (SelectedPart $whole, $index))))>;

// Whether a pointer may come from such an access chain.
def MayPointIntoMatrix : Cached<Bool, (ins Value:$pointer)> {
  let body = (Any (All (Any (IsTypedChain $pointer), (IsUntypedChain $pointer)), (MeetsMatrix $pointer)),
                  (Some (PointerSources $pointer):$source, (MayPointIntoMatrix $source)));
}

// Whether a pointer may be a whole variable that is an array of blocks.
def MayBeArrayOfBlocks : Cached<Bool, (ins Value:$pointer)> {
  let body = (All (Not (IsTypedChain $pointer)), (Not (IsUntypedChain $pointer)),
                  (Any (All (IsVariable $pointer), (IsArrayOfBlocks (DataTypeOf $pointer))),
                       (Some (PointerSources $pointer):$source, (MayBeArrayOfBlocks $source))));
}

// The one StorageBuffer or Workgroup variable that a pointer may point into. If there
// are several, a value that is no variable; if there is none, no id.
class BufferSearch : Cached<Value, (ins Value:$pointer)> {
  let body = (If (All (IsVariable $pointer),
                      (Is (StorageOfValue $pointer), StorageClass_StorageBuffer, StorageClass_Workgroup)),
                 $pointer,
                 (Fold (PointerSources $pointer):$source, (Value):$sofar,
                       (Let (!cast<Fn>(NAME) $source):$next,
                            (If (Any (Not (Exists $next)), (Is $next, $sofar)), $sofar,
                                (If (Exists $sofar), (Value (ModuleModel)), $next)))));
}
// That search. It learns nothing from a value that a loop brings back.
def BufferBeforeLoops : BufferSearch;
// The same again, with what the first search found for such a value.
def BufferBehind : BufferSearch { let onCycle = (BufferBeforeLoops $pointer); }

// Whether the module has variable pointers, and their limits are in force.
def LimitsVariablePointers : Cached<Bool, (ins),
  (All (LimitsLogicalPointers), (Not (IsEmpty (VariablePointerStarts))))>;

// A typed pointer that is only narrowed or copied is at fault only if its origin is.
def : ForEach<"variable-pointer",
              (ins (LimitsVariablePointers), (AllInstructions):$self,
                   (Any (MakesVariablePointer $self), (IsUntypedChain $self),
                        (Is (OpcodeOf $self), OpFunctionParameter)),
                   (IsVariablePointer $self), (Pointee (TypeOf $self)):$pointee,
                   (IsUntypedPointer (TypeOf $self)):$untyped)> {
  let gates = [
    Rule<"block-array", (Not (If $untyped, (MayBeArrayOfBlocks $self), (IsArrayOfBlocks $pointee))),
         "a variable pointer cannot point to an array of blocks">,
    Rule<"matrix", (Showing (Not (IncludesMatrix $pointee)), "the type behind it", $pointee),
         "a variable pointer cannot point to a matrix, or to anything that has one">,
    Rule<"matrix-part", (Implies (Any $untyped, (Floats $pointee)), (Not (MayPointIntoMatrix $self))),
         "a variable pointer cannot point into a matrix">,
  ];
  let needs = [
    Needs<"several-buffers", [Capability_VariablePointers],
          (All (Is (OpcodeOf $self), OpSelect, OpPhi), (Is (StorageOfValue $self), StorageClass_StorageBuffer),
               (Exists (BufferBeforeLoops $self)),
               (Not (IsVariable (BufferBehind $self)))),
          "a choice between pointers into different buffers">,
  ];
}

// The pointer of an OpArrayLength or an OpUntypedArrayLengthKHR.
def MeasuredPointer : Define<Value, (ins Value:$length),
  (If (Is (OpcodeOf $length), OpArrayLength), (OperandOf $length, OpArrayLength, "Structure"),
      (OperandOf $length, OpUntypedArrayLengthKHR, "Pointer")), "the pointer">;

def : ForEach<"variable-pointer",
              (ins (LimitsVariablePointers),
                   (Concat (InstructionsOf OpArrayLength), (InstructionsOf OpUntypedArrayLengthKHR)):$self)> {
  let rules = [
    Rule<"array-length", (Not (IsVariablePointer (MeasuredPointer $self))),
         "the length of an array cannot be asked through a variable pointer">,
  ];
}

// The pointer of an OpLoad or an OpStore.
def AccessedPointer : OperandOfAny<Value, [OpLoad, OpStore], "Pointer">;
// The type that an OpLoad or an OpStore moves.
def AccessedType : Define<Type, (ins Value:$access),
  (TypeOf (If (Is (OpcodeOf $access), OpStore), (StoredObject $access), $access)), "the type that is moved">;
// The loads and stores through untyped pointers.
def UntypedAccesses : Cached<ListOf<Value>, (ins),
  (If (IsEmpty (InstructionsOf OpTypeUntypedPointerKHR)), (Items),
      (Filter (Concat (InstructionsOf OpLoad), (InstructionsOf OpStore)):$it,
              (IsUntypedPointer (TypeOf (AccessedPointer $it))))), "the access">;

def : ForEach<"variable-pointer", (ins (LimitsVariablePointers), (UntypedAccesses):$self,
                                       (IsVariablePointer (AccessedPointer $self)))> {
  let rules = [
    Rule<"matrix-access", (Not (IncludesMatrix (AccessedType $self))),
         "a matrix cannot be loaded or stored through a variable pointer">,
  ];
}
