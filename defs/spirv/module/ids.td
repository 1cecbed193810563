// Where an id may be used: after its definition, where that dominates, and as what it is.

//===- Forward references -------------------------------------------------===//

// Whether any of its operands may be defined later.
def RefersForward : Trait<[
  OpBranch, OpSelectionMerge, OpLoopMerge, OpPhi, OpName, OpMemberName, OpDecorate,
  OpDecorateId, OpDecorateString, OpMemberDecorate, OpMemberDecorateIdEXT,
  OpMemberDecorateString, OpEntryPoint, OpExecutionMode, OpExecutionModeId,
  OpTypeForwardPointer, OpConditionalEntryPointINTEL, OpConditionalCapabilityINTEL,
  OpConditionalExtensionINTEL]>;
// Whether all of its operands but the first may be.
def RefersForwardAfterFirst : Trait<[OpBranchConditional, OpSwitch, OpGroupDecorate,
                                     OpGroupMemberDecorate]>;
// Whether it has a function as an operand, which may be defined later.
def TakesFunction : Trait<[
  OpFunctionCall, OpEnqueueKernel, OpGetKernelNDrangeSubGroupCount,
  OpGetKernelNDrangeMaxSubGroupSize, OpGetKernelWorkGroupSize,
  OpGetKernelPreferredWorkGroupSizeMultiple, OpGetKernelLocalSizeForSubgroupCount,
  OpGetKernelMaxNumSubgroups, OpCooperativeMatrixPerElementOpEXT, OpCooperativeMatrixReduceEXT,
  OpCooperativeMatrixLoadTensorNV, OpConstantFunctionPointerINTEL, OpTaskSequenceCreateINTEL]>;

// The OpTypeForwardPointer that declares a type.
def ForwardDeclarationOf : Cached<Value, (ins Value:$type),
  (Find (Users $type):$user, (Is (OpcodeOf $user), OpTypeForwardPointer))>;

// Holds if $user describes a composite, and has $used as none of the operands `others`.
class OnlyAsMember<Inst composite, list<string> others> {
  dag holds = (All (Is (OperationOf $user), composite),
                   !con((IsNot $used), !dag(IsNot, !foreach(name, others,
                                                            (OperandOf $user, composite, name)), ?)));
}
// Whether debug information names a composite's member or a function, which may come later.
def DescribesAhead : Define<Bool, (ins Value:$user, Value:$used),
  (Any OnlyAsMember<DebugInfo_DebugTypeComposite, ["Name", "Source", "Parent", "Size"]>.holds,
       OnlyAsMember<OpenCLDebug_DebugTypeComposite,
                    ["Name", "Source", "Parent", "Linkage Name", "Size"]>.holds,
       (Is $used, (OperandOf $user, DebugInfo_DebugFunction, "Function"),
                  (OperandOf $user, OpenCLDebug_DebugFunction, "Function")))>;

// Whether an instruction may have an operand that is defined later.
def MayComeLater : Define<Bool, (ins Value:$user, Value:$used),
  (Any (RefersForward $user),
       (All (RefersForwardAfterFirst $user), (IsNot $used, (ValueAt $user, 0))),
       (All (TakesFunction $user), (Is (OpcodeOf $used), OpFunction)),
       (Is (OpcodeOf $user), OpExtInstWithForwardRefsKHR),
       (All (IsType $user), (IsFrom $user, (ForwardDeclarationOf $used))),
       (Is $used, (OperandOf $user, OpGraphEntryPointARM, "Graph")),
       (DescribesAhead $user, $used))>;

def : ForEach<"id", (ins (ForwardReferrers):$self)> {
  let gates = [
    Rule<"forward-type",
         (Showing (Precedes (TypeOf $self), $self), "the later id", (NameOf (TypeOf $self))),
         "Result Type must be declared before it is used">,
    Rule<"forward",
         (Any (RefersForward $self),
              (Every (IdOperands $self):$used,
                     (Showing (Any (Precedes $used, $self), (MayComeLater $self, $used)),
                              "the later id", (NameOf $used)))),
         "this operand must be defined before it is used">,
  ];
}

def : ForEachOf<"OpExtInstWithForwardRefsKHR", OpExtInstWithForwardRefsKHR> {
  let gates = [
    Rule<"set", (Showing (IsNonSemantic $self), "the set", (ImportedName (ValueAt $self, 0))),
         "Set must be non-semantic">,
    Rule<"forward", (Showing (Some (IdOperands $self):$used, (Not (Precedes $used, $self)))),
         "an operand must be defined later; otherwise use OpExtInst">,
  ];
}

//===- Operands that are no values ----------------------------------------===//

defvar UntypedPointerMakers = [
  OpUntypedVariableKHR, OpUntypedAccessChainKHR, OpUntypedInBoundsAccessChainKHR,
  OpUntypedPtrAccessChainKHR, OpUntypedInBoundsPtrAccessChainKHR];
defvar LengthOperations = [OpCooperativeMatrixLengthKHR, OpCooperativeMatrixLengthNV];

// Whether it has a type as an operand, though it declares none.
def TakesTypes : Trait<UntypedPointerMakers # LengthOperations # [
  OpFunction, OpSizeOf, OpConstantSizeOfEXT, OpUntypedArrayLengthKHR, OpBufferPointerEXT,
  OpUntypedImageTexelPointerEXT, OpAsmINTEL, OpAbortKHR]>;
// Whether it may have an operand that neither is a type nor has one.
def TakesUntyped : Trait<[OpAliasScopeDeclINTEL, OpAliasScopeListDeclINTEL, OpAsmINTEL]>;

// Whether it is an OpSpecConstantOp whose operation takes a type.
def SpecializesOnType : Define<Bool, (ins Value:$it),
  (All (Is (OpcodeOf $it), OpSpecConstantOp),
       !con((Is (Opcode (WordAt $it, 0))), !dag(Is, UntypedPointerMakers # LengthOperations, ?)))>;

// Holds unless an operand $used that is defined before $self passes `test`.
class NoEarlierOperand<dag test> {
  dag holds = (Every (IdOperands $self):$used,
                     (Showing (Not (All test, (Precedes $used, $self))), "the operand", $used));
}

// Whether the module imports a non-semantic set.
def HasNonSemanticSet : Cached<Bool, (ins),
  (Some (InstructionsOf OpExtInstImport):$set, (StartsWith (ImportedName $set), "NonSemantic."))>;

def : ForEach<"id", (ins (NonValueUsers):$self, (Not (IsNonSemantic $self)))> {
  let derived = (ins (IsDescriptive $self):$isDescriptive);
  let gates = [
    Rule<"operand-non-semantic",
         (Implies (HasNonSemanticSet), NoEarlierOperand<(IsNonSemantic $used)>.holds),
         "only a non-semantic instruction may use the result of one">,
    Rule<"operand-type",
         (Any (IsType $self), (TakesTypes $self), $isDescriptive, (SpecializesOnType $self),
              NoEarlierOperand<(IsType $used)>.holds),
         "this instruction's operands must not be types">,
    Rule<"operand-untyped",
         (Any (NamesBlocks $self), $isDescriptive, (TakesUntyped $self),
              (IsExtendedInstruction $self),
              NoEarlierOperand<(Is (OpcodeOf $used), OpLabel, OpDecorationGroup,
                                   OpAliasDomainDeclINTEL, OpAsmTargetINTEL)>.holds),
         "this instruction's operands must not be labels, groups or other ids that have no type">,
    Rule<"operand-function",
         (Any (TakesFunction $self), $isDescriptive,
              (Is (SectionOf $self), ModuleSection_EntryPoints, ModuleSection_Modes),
              (Every (IdOperands $self):$used,
                     (Showing (IsNot (OpcodeOf $used), OpFunction), "the operand", $used))),
         "this instruction's operands must not be functions">,
  ];
}

//===- Dominance ----------------------------------------------------------===//

// Whether it is a value that a block defines.
def IsDefinedInBlock : Define<Bool, (ins Id:$it),
  (All (Exists (BlockOf $it)), (IsNot (OpcodeOf $it), OpLabel))>;

def : ForEach<"id", (ins (UndominatedUsers):$self)> {
  let gates = [
    // The rules of an instruction that names blocks look at its labels.
    Rule<"other-function",
         (Every (IdOperands $self):$used,
                (Showing (Implies (Any (Is (OpcodeOf $used), OpFunctionParameter),
                                       (All (Is (OpcodeOf $used), OpLabel),
                                            (Not (NamesBlocks $self)))),
                                  (Is (EnclosingFunction $used), (EnclosingFunction $self))),
                         "the operand", (NameOf $used),
                         "its function", (NameOf (EnclosingFunction $used)))),
         "a parameter or a label must be used only within its own function">,
    Rule<"dominance",
         (Any (Is (OpcodeOf $self), OpPhi), (Not (IsReachable (BlockOf $self))),
              (Every (IdOperands $self):$used,
                     (Showing (Any (Not (IsDefinedInBlock $used)),
                                   (BlockDominates (BlockOf $used), (BlockOf $self)),
                                   (Not (Any (Precedes $used, $self), (MayComeLater $self, $used)))),
                              "the operand", (NameOf $used),
                              "the block that defines it", (NameOf (BlockOf $used)),
                              "the block that uses it", (NameOf (BlockOf $self))))),
         "the block that defines a value must dominate each reachable block that uses it">,
  ];
}
