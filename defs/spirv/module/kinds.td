// The kinds of instruction that the rules on layout, ids and blocks tell apart.

// Whether it ends a block.
def IsTerminator : Trait<[
  OpBranch, OpBranchConditional, OpSwitch, OpReturn, OpReturnValue, OpKill, OpUnreachable,
  OpTerminateInvocation, OpIgnoreIntersectionKHR, OpTerminateRayKHR, OpEmitMeshTasksEXT,
  OpAbortKHR]>;
// Whether its operands include blocks.
def NamesBlocks : Trait<[OpBranch, OpBranchConditional, OpSwitch, OpSelectionMerge,
                         OpLoopMerge, OpPhi]>;
// Whether it is one of the core's debug instructions.
def IsCoreDebug : Trait<[OpSource, OpSourceContinued, OpSourceExtension, OpName, OpMemberName,
                         OpString, OpLine, OpNoLine, OpModuleProcessed]>;
// Whether it applies a decoration.
def Decorates : Trait<[
  OpDecorate, OpDecorateId, OpDecorateString, OpMemberDecorate, OpMemberDecorateIdEXT,
  OpMemberDecorateString, OpGroupDecorate, OpGroupMemberDecorate]>;
// Whether it is one of the instructions that define graphs.
def DefinesGraphs : Trait<[OpGraphEntryPointARM, OpGraphARM, OpGraphInputARM,
                           OpGraphSetOutputARM, OpGraphEndARM]>;

// Whether it is an instruction of an extended set.
def IsExtendedInstruction : Define<Bool, (ins Id:$it),
  (Is (OpcodeOf $it), OpExtInst, OpExtInstWithForwardRefsKHR)>;
// Every instruction of an extended set.
def ExtendedInstructions : Define<ListOf<Value>, (ins),
  (Concat (InstructionsOf OpExtInst), (InstructionsOf OpExtInstWithForwardRefsKHR)),
  "the instruction">;
// The name of the set that an OpExtInstImport imports.
def ImportedName : Named<Text, OpExtInstImport, "Name">;
// Whether an OpExtInstImport imports a set of debug information.
def ImportsDebugSet : Cached<Bool, (ins Value:$import),
  (Any (Is (ImportedName $import), "DebugInfo", "OpenCL.DebugInfo.100"),
       (StartsWith (ImportedName $import), "NonSemantic.Shader.DebugInfo."))>;
// Whether it is an instruction of such a set.
def IsOfDebugSet : Define<Bool, (ins Id:$it),
  (All (IsExtendedInstruction $it), (ImportsDebugSet (ValueAt $it, 0)))>;
// Whether it is debug information on a place in a function.
def IsLocalDebugInfo : Trait<[
  DebugInfo_DebugScope, DebugInfo_DebugNoScope, DebugInfo_DebugDeclare, DebugInfo_DebugValue,
  OpenCLDebug_DebugScope, OpenCLDebug_DebugNoScope, OpenCLDebug_DebugDeclare,
  OpenCLDebug_DebugValue, ShaderDebug_DebugScope, ShaderDebug_DebugNoScope,
  ShaderDebug_DebugDeclare, ShaderDebug_DebugValue, ShaderDebug_DebugLine,
  ShaderDebug_DebugNoLine, ShaderDebug_DebugFunctionDefinition]>;
// Whether it only describes other instructions, and so may name any of them.
def IsDescriptive : Define<Bool, (ins Id:$it),
  (Any (IsCoreDebug $it), (Decorates $it), (IsNonSemantic $it), (IsOfDebugSet $it))>;

// The instructions of each opcode that has a trait, by opcode.
class InstructionsWith<Trait trait> {
  dag all = (FlatMap (Filter (FirstOfEachOpcode):$first, (trait $first)):$sample,
                     (InstructionsOf (OpcodeOf $sample)));
}
// Whether it is within a function.
def IsInFunction : Define<Bool, (ins Id:$it), (Exists (EnclosingFunction $it))>;
