// LLVM's own instructions, and the metadata that is attached to them.

// Checks on each instruction of these kinds.
class ForEachLlvm<list<Case> kinds, dag more = (ins)> : DxilForEach<"DXIL.Instruction",
  !con((ins !con((Items), !dag(Items, kinds, ?)):$opcode, (LlvmInstructions $opcode):$self), more)>;
// Checks on each instruction that involves any of these, and passes a test.
class ForEachInvolving<string subject, list<Case> things, dag test = (All)> : DxilForEach<"DXIL." # subject,
  (ins (IrFunctions):$function,
       (CodeInvolving $function, (DX_Involves !foldl(0, things, mask, thing, !or(mask, thing.value)))):$self, test)>;

//===- Which there are ----------------------------------------------------===//

defvar ForbiddenInstructions = [
  DX_Llvm_Other, DX_Llvm_IndirectBr, DX_Llvm_Invoke, DX_Llvm_Resume, DX_Llvm_LandingPad, DX_Llvm_Fence,
  DX_Llvm_PtrToInt, DX_Llvm_IntToPtr, DX_Llvm_VAArg, DX_Llvm_InsertValue];
def : ForEachLlvm<ForbiddenInstructions> {
  let rules = [DxvRule<"allowed", "Instr.Allowed", (Any), "DXIL does not have this instruction">];
}

// Whether the profile has instructions on vectors before shader model 6.9.
def KeepsVectors : Define<Bool, (ins), (Is (ProfileStage), Stage_Library, Stage_Mesh, Stage_Amplification)>;
def : ForEachLlvm<[DX_Llvm_ExtractElement, DX_Llvm_InsertElement, DX_Llvm_ShuffleVector]> {
  let rules = [
    DxvRule<"vector", "Instr.Allowed", (Any (ModelAtLeast 9), (KeepsVectors)),
            "before shader model 6.9, only libraries and mesh and amplification shaders have instructions on vectors">,
  ];
}
def : ForEachLlvm<[DX_Llvm_Unreachable], (ins (CalledFunction (InstructionBefore $self)):$callee)> {
  let rules = [
    DxvRule<"unreachable", "Instr.Allowed", (All (KeepsVectors), (NeverReturns $callee), (IsOperationFunction $callee)),
            "unreachable may only follow an operation that does not return">,
  ];
}
def : ForEachLlvm<[DX_Llvm_Call]> {
  let rules = [
    DxvRule<"direct-call", "Instr.Allowed", (Exists (CalledFunction $self)), "a call must name its function">,
  ];
}

//===- Operands -----------------------------------------------------------===//

// Whether an instruction may have this operand as undef.
def TakesUndef : Define<Bool, (ins Value:$instruction, Value:$operand),
  (Let (LlvmOpcodeOf $instruction):$opcode,
       (Any (Is $opcode, DX_Llvm_PHI),
            (All (Is $opcode, DX_Llvm_Store), (Is $operand, (StoredOperand $instruction))),
            (All (Is $opcode, DX_Llvm_InsertElement), (Is $operand, (ChangedVector $instruction))),
            (All (Is $opcode, DX_Llvm_ShuffleVector), (Is $operand, (SecondVector $instruction)))))>;

def : ForEachInvolving<"Instruction",
    [DX_Involves_Undef, DX_Involves_Expression, DX_Involves_I8, DX_Involves_OddInteger, DX_Involves_GroupShared],
    !con((IsNot (LlvmOpcodeOf $self), DX_Llvm_Call), !dag(IsNot, ForbiddenInstructions, ?))> {
  let rules = [
    DxvRule<"undef", "Instr.NoReadingUninitialized",
            (Every (IrOperands $self):$operand,
                   (If (Is (IrKindOf $operand), DX_IrKind_Expression),
                       (Every (IrOperands $operand):$inner, (IsDefined $inner)),
                       (Any (IsDefined $operand), (TakesUndef $self, $operand)))),
            "only a call, a phi, a stored value or the vector that is filled in may be undef">,
    DxvRule<"i8", "Types.I8", (Not (Has (InvolvedIn $self), DX_Involves_I8)),
            "an i8 may only be the operand of a call">,
    DxvRule<"integer-width", "Types.IntWidth", (Not (Has (InvolvedIn $self), DX_Involves_OddInteger)),
            "an integer must have 1, 8, 16, 32 or 64 bits">,
    DxvRule<"shared-pointer", "Instr.FailToResloveTGSMPointer",
            (Implies (IsGroupShared $self), (IsIrVariable (BaseObjectOf $self))),
            "a pointer to group-shared memory must come from one variable, by getelementptr and bitcast alone">,
  ];
}

def : ForEachLlvm<[DX_Llvm_SDiv, DX_Llvm_UDiv], (ins (DivisorOperand $self):$divisor)> {
  let rules = [
    DxvRule<"divisor", "Instr.NoIDivByZero Instr.NoUDivByZero",
            (Implies (IsImmediate $divisor), (IsNot (Immediate $divisor), 0)),
            "an integer must not be divided by the constant 0">,
  ];
}

defvar ResultStructs = ["ResRet.", "CBufRet.", "Dimensions", "SamplePos", "splitdouble", "i32c", "twoi32",
                        "fouri32", "fouri16"];
def : ForEachLlvm<[DX_Llvm_ExtractValue], (ins (TypeOf (SourceOperand $self)):$type)> {
  let rules = [
    DxvRule<"extract", "Instr.ExtractValue Instr.DxilStructUserOutOfBound",
            (Showing !foldl((Any (Is (LlvmOpcodeOf (SourceOperand $self)), DX_Llvm_AtomicCmpXchg)), ResultStructs, any, name,
                            !con(any, (Any (IsNamed $type, "dx.types." # name)))), "the type", $type),
            "extractvalue takes apart only the structs that operations and cmpxchg give">,
  ];
}

//===- Pointers -----------------------------------------------------------===//

def IsByte : Define<Bool, (ins Type:$type), (Is (IrWidth $type), 8)>;
// Whether it casts to the i8* that lifetime markers take.
def IsMarkerCast : Define<Bool, (ins Value:$cast),
  (All (Is (LlvmOpcodeOf $cast), DX_Llvm_BitCast), (ModelAtLeast 6), (Is (AddressSpaceOf $cast), 0),
       (IsByte (IrPointee $cast)))>;

def : ForEachLlvm<[DX_Llvm_Alloca, DX_Llvm_GetElementPtr, DX_Llvm_BitCast, DX_Llvm_AddrSpaceCast],
                  (ins (IsByte (BelowArrays (IrPointee $self))))> {
  let rules = [
    DxvRule<"i8-pointer", "Types.I8",
            (All (IsMarkerCast $self), (Every (Users $self):$user, (IsLifetimeMarker (CalledFunction $user)))),
            "a pointer to i8 may only be cast for lifetime markers, from shader model 6.6">,
  ];
}

def : ForEachLlvm<[DX_Llvm_GetElementPtr],
                  (ins (Every (Range 1, (OperandCount $self)):$i, (IsImmediate (ValueAt $self, $i))))> {
  let rules = [
    // DXC's validator adds in 32 bits.
    DxvRule<"bounds", "Instr.InBoundsAccess",
            (AtMost (Called "the end of the access",
                            (BitAnd (Sum (ByteOffsetOf $self), (AllocSizeOf (IrPointee $self))), 0xFFFFFFFF)),
                    (AllocSizeOf (IndexedFrom $self))),
            "constant indices must stay within the object">,
  ];
}

def : ForEachLlvm<[DX_Llvm_BitCast], (ins (Not (IsMarkerCast $self)), (DataOf (SourceOperand $self)):$from,
                                          (DataOf $self):$to, (Exists $from), (Exists $to))> {
  let gates = [
    DxvRule<"cast-size", "Instr.PtrBitCast",
            (Any (Below (AddressSpaceOf $self), 0), (Is (AllocSizeOf $from), (AllocSizeOf $to))),
            "a cast of a pointer must keep the size of what it points to">,
    DxvRule<"cast-struct", "Instr.StructBitCast",
            (Any (IsLibrary), (Not (Any (IsIrStruct (BelowArrays $from)), (IsIrStruct (BelowArrays $to))))),
            "outside a library, a pointer to a struct must not be cast">,
  ];
  let rules = [
    DxvRule<"cast-precision", "Instr.MinPrecisonBitCast",
            (Any (HasFlag (DeclaredFlags), DX_ShaderFlag_Native16),
                 (All (AtLeast (StoreSizeOf (BelowArrays $from)), 4), (AtLeast (StoreSizeOf (BelowArrays $to)), 4))),
            "a minimum-precision type has no fixed bits, so it must not be cast">,
  ];
}

def : ForEachLlvm<[DX_Llvm_AddrSpaceCast]> {
  let rules = [
    DxvRule<"cast-space", "Instr.NoGenericPtrAddrSpaceCast",
            (Is GenericSpace, (AddressSpaceOf $self), (AddressSpaceOf (SourceOperand $self))),
            "a cast between address spaces must be to or from the generic one, 4">,
  ];
}

def : ForEachLlvm<[DX_Llvm_AtomicRMW, DX_Llvm_AtomicCmpXchg], (ins (PointerOperand $self):$pointer)> {
  let rules = [
    DxvRule<"atomic-space", "Instr.AtomicOpNonGroupsharedOrRecord",
            (Is (AddressSpaceOf $pointer), GroupSharedSpace, NodeRecordSpace),
            "an atomic instruction works on group-shared memory or a node's record, in address space 3 or 6">,
    DxvRule<"atomic-constant", "Instr.AtomicConst", (Not (IsConstantVariable (BaseObjectOf $pointer))),
            "an atomic instruction must not change a constant">,
    DxvRule<"atomic-width", "Sm.OpcodeInInvalidFunction",
            (Implies (Has (InvolvedIn $self), DX_Involves_I64), (ModelAtLeast 6)),
            "a 64-bit atomic instruction needs shader model 6.6">,
  ];
}

//===- Attached metadata --------------------------------------------------===//

// A node of type-based alias analysis: a name; a name and a parent; or those and 0 or 1.
def AliasParent : ValueField<1, "parent", AnyNodeForm>;
def AliasFlag : ValueField<2, "flag", IntegerForm>;
// Whether a node of type-based alias analysis and its parents are well formed.
def FitsAliasTree : Cached<Bool, (ins Value:$node)> {
  let body = (If (Is (OperandCount $node), 1), (StringForm (ValueAt $node, 0)),
                 (All (Is (OperandCount $node), 2, 3), (IsMetadataNode (AliasParent $node)),
                      (Any (Is (OperandCount $node), 2),
                           (All (IsImmediate (AliasFlag $node)), (AtMost (Immediate (AliasFlag $node)), 1))),
                      (FitsAliasTree (AliasParent $node))));
}

// A loop's node has itself, and perhaps a hint: another such node, or a name and a count.
def LoopHead : ValueField<0, "node itself, or the hint's name", AnyForm>;
def LoopTail : ValueField<1, "hint, or its count", AnyForm>;
// Whether a loop's node and its hint are well formed.
def FitsLoopNode : Cached<Bool, (ins Value:$node)> {
  let body = (Let (LoopTail $node):$hint, (IrName (LoopHead $hint)):$name,
    (All (Is (OperandCount $node), 1, 2), (Is (LoopHead $node), $node),
         (Any (Is (OperandCount $node), 1),
              (All (IsMetadataNode $hint), (Is (OperandCount $hint), 1, 2),
                   (Any (Is $name, "llvm.loop.unroll.full", "llvm.loop.unroll.disable"),
                        (All (Is $name, "llvm.loop.unroll.count"), (IsImmediate (LoopTail $hint))),
                        (FitsLoopNode $hint))))));
}

// The one integer of dx.precise and dx.nonuniform.
def MarkOf : NumberField<0, "mark">;
def MarkForm : FieldsForm<[MarkOf]>;
// The hints follow the node itself and its name.
def FlowHintsIn : Define<ListOf<Value>, (ins Value:$node),
                         (Map (Range 2, (OperandCount $node)):$i, (ValueAt $node, $i))>;
def HasFlowHint : Define<Bool, (ins Value:$node, DX_FlowHint:$hint),
                         (Some (FlowHintsIn $node):$given, (Is (Immediate $given), (Int $hint)))>;
def IsMinPrecision : Define<Bool, (ins Value:$value),
                            (All (Below (AddressSpaceOf $value), 0), (Is (IrWidth (TypeOf $value)), 16))>;

def : ForEachInvolving<"Attachment", [DX_Involves_Attachment]> {
  let derived = (ins
    (AttachmentOf $self, "dx.controlflow.hints"):$hints, (AttachmentOf $self, "dx.precise"):$precise,
    (AttachmentOf $self, "dx.nonuniform"):$nonUniform, (AttachmentOf $self, "llvm.loop"):$loop,
    (AttachmentOf $self, "tbaa"):$aliasing,
    (All (Exists $precise), (HasFlag (DeclaredFlags), DX_ShaderFlag_LowPrecision),
         (Not (HasFlag (DeclaredFlags), DX_ShaderFlag_Native16))):$checksPrecision);
  let rules = [
    DxvRule<"kind", "Meta.Used",
            (Every (Range 0, (AttachmentCount $self)):$i,
                   (Is (AttachmentKind $self, $i), "dx.controlflow.hints", "dx.precise", "dx.nonuniform", "llvm.loop",
                       "tbaa", "range", "noalias", "alias.scope")),
            "an instruction may have dx.controlflow.hints, dx.precise, dx.nonuniform, llvm.loop, tbaa, range, "
                # "noalias and alias.scope">,
    DxvRule<"tbaa", "Meta.WellFormed", (Implies (Exists $aliasing), (FitsAliasTree $aliasing)),
            "each node of tbaa must be a name, or have a parent second and perhaps 0 or 1 third">,
    // Today's LLVM allows it, and checks the rest of a range.
    DxvRule<"range", "Bitcode.Valid",
            (Implies (Exists (AttachmentOf $self, "range")), (IsNot (ShapeOf (TypeOf $self)), DX_TypeShape_Vector)),
            "a vector must not have a range">,
    DxvRule<"loop", "Meta.WellFormed", (Implies (Exists $loop), (FitsLoopNode $loop)),
            "llvm.loop must have itself and at most one hint: llvm.loop.unroll.full, .disable or .count">,
    DxvRule<"non-uniform", "Meta.Used Meta.ValueRange",
            (Implies (Exists $nonUniform),
                     (All (IsLibrary), (Is (LlvmOpcodeOf $self), DX_Llvm_GetElementPtr), (MarkForm $nonUniform),
                          (Is (MarkOf $nonUniform), 1))),
            "dx.nonuniform must be the integer 1, on a getelementptr in a library">,
    DxvRule<"precise", "Meta.ValueRange",
            (Implies $checksPrecision, (All (MarkForm $precise), (AtMost (MarkOf $precise), 1))),
            "dx.precise must be the integer 0 or 1">,
    DxvRule<"precise-operand", "Instr.MinPrecisionNotPrecise",
            (Implies (All $checksPrecision, (Is (MarkOf $precise), 1)),
                     (Every (IrOperands $self):$operand, (Not (IsMinPrecision $operand)))),
            "a precise instruction must not have a minimum-precision operand">,
    DxvRule<"hint-place", "Meta.ControlFlowHintNotOnControlFlow",
            (Implies (Exists $hints),
                     (Is (LlvmOpcodeOf $self), DX_Llvm_Br, DX_Llvm_Switch, DX_Llvm_Ret, DX_Llvm_Unreachable)),
            "only a block's last instruction may have dx.controlflow.hints">,
    DxvRule<"hint-value", "Meta.InvalidControlFlowHint",
            (Every (FlowHintsIn $hints):$hint,
                   (Is (DX_FlowHint (Immediate $hint)), DX_FlowHint_Branch, DX_FlowHint_Flatten, DX_FlowHint_ForceCase)),
            "a hint must be Branch, Flatten or ForceCase">,
    DxvRule<"hint-conflict", "Meta.BranchFlatten",
            (Not (All (HasFlowHint $hints, DX_FlowHint_Branch), (HasFlowHint $hints, DX_FlowHint_Flatten))),
            "the hints must not have both Branch and Flatten">,
    DxvRule<"hint-switch", "Meta.ForceCaseOnSwitch",
            (Implies (HasFlowHint $hints, DX_FlowHint_ForceCase), (Is (LlvmOpcodeOf $self), DX_Llvm_Switch)),
            "only a switch may have the hint ForceCase">,
  ];
}
