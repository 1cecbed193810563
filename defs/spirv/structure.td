// The instructions that the runtime must recognise to read a module.

def : Hook<"Capability", [OpCapability, OpConditionalCapabilityINTEL]>;
def : Hook<"Extension", [OpExtension, OpConditionalExtensionINTEL]>;
def : Hook<"ExtInstImport", [OpExtInstImport]>;
def : Hook<"Extended", [OpExtInst, OpExtInstWithForwardRefsKHR]>;
def : Hook<"MemoryModel", [OpMemoryModel]>;
def : Hook<"Name", [OpName]>;
def : Hook<"EntryPoint", [OpEntryPoint]>;
def : Hook<"ExecutionMode", [OpExecutionMode, OpExecutionModeId]>;
def : Hook<"Decorate", [OpDecorate, OpDecorateId]>;
// They state only the decorations whose first parameter is a string.
def : Hook<"DecorateString", [OpDecorateString, OpMemberDecorateString]>;
def : Hook<"GroupDecorate", [OpGroupDecorate]>;
def : Hook<"IntType", [OpTypeInt]>;
def : Hook<"FloatType", [OpTypeFloat]>;
def : Hook<"Function", [OpFunction]>;
def : Hook<"FunctionEnd", [OpFunctionEnd]>;
def : Hook<"Call", [OpFunctionCall]>;
def : Hook<"Label", [OpLabel]>;
// Its literals are as wide as its first operand.
def : Hook<"Switch", [OpSwitch]>;
def : Hook<"Branch", [OpBranch, OpBranchConditional]>;
// Names the merge block, then any continue target.
def : Hook<"Merge", [OpSelectionMerge, OpLoopMerge]>;
def : Hook<"Parameter", [OpFunctionParameter]>;
// Its first operand is a Storage Class.
def : Hook<"Variable", [OpVariable, OpUntypedVariableKHR]>;
def : Hook<"Undef", [OpUndef]>;
// What stands outside graphs, as a function does, and what stands within one.
def : Hook<"GraphStart", [OpGraphEntryPointARM, OpGraphARM]>;
def : Hook<"Graph", [OpGraphInputARM, OpGraphSetOutputARM, OpGraphEndARM]>;
// They say which line of a shader an instruction was compiled from.
def : Hook<"Line", [OpLine, ShaderDebug_DebugLine]>;
def : Hook<"NoLine", [OpNoLine, ShaderDebug_DebugNoLine]>;
def : Hook<"Source", [OpSource, ShaderDebug_DebugSource]>;
def : Hook<"SourceContinued", [OpSourceContinued, ShaderDebug_DebugSourceContinued]>;
// They test the lanes of a vector.
def : Hook<"AnyLane", [OpAny]>;
def : Hook<"AllLanes", [OpAll]>;

// The logical layout of a module. Types are among the globals by themselves.
def : Section<"Capabilities", [OpCapability, OpConditionalCapabilityINTEL]>;
def : Section<"Extensions", [OpExtension, OpConditionalExtensionINTEL]>;
def : Section<"Imports", [OpExtInstImport]>;
def : Section<"MemoryModel", [OpMemoryModel]>;
def : Section<"Addressing", [OpSamplerImageAddressingModeNV]>;
def : Section<"EntryPoints", [OpEntryPoint, OpConditionalEntryPointINTEL]>;
def : Section<"Modes", [OpExecutionMode, OpExecutionModeId]>;
def : Section<"Sources", [OpString, OpSource, OpSourceContinued, OpSourceExtension]>;
def : Section<"Names", [OpName, OpMemberName]>;
def : Section<"Processes", [OpModuleProcessed]>;
def : Section<"Annotations", [
  OpDecorate, OpDecorateId, OpDecorateString, OpMemberDecorate,
  OpMemberDecorateIdEXT, OpMemberDecorateString, OpDecorationGroup,
  OpGroupDecorate, OpGroupMemberDecorate, OpAliasDomainDeclINTEL,
  OpAliasScopeDeclINTEL, OpAliasScopeListDeclINTEL]>;

defvar PlainConstants = [
  OpConstantTrue, OpConstantFalse, OpConstant, OpConstantComposite,
  OpConstantCompositeReplicateEXT, OpConstantSampler, OpConstantNull,
  OpConstantSizeOfEXT, OpConstantDataKHR, OpConstantFunctionPointerINTEL];
defvar OtherConstants = [
  OpGraphConstantARM, OpSpecConstantTrue, OpSpecConstantFalse, OpSpecConstant,
  OpSpecConstantComposite, OpSpecConstantCompositeReplicateEXT,
  OpSpecConstantOp, OpSpecConstantDataKHR, OpSpecConstantTargetINTEL,
  OpSpecConstantArchitectureINTEL, OpSpecConstantCapabilitiesINTEL];

def : Section<"Globals", PlainConstants # OtherConstants # [
  OpTypeForwardPointer, OpTypeStructContinuedINTEL,
  OpConstantCompositeContinuedINTEL, OpSpecConstantCompositeContinuedINTEL,
  OpConstantPipeStorage, OpConstantStringAMDX, OpSpecConstantStringAMDX,
  OpAsmTargetINTEL, OpAsmINTEL]>;

def : Interned<true, PlainConstants # [OpCapability, OpExtension, OpExtInstImport,
                                       OpString]>;
// Two structs with the same members may be laid out differently.
def : Interned<false, [OpTypeStruct, OpTypeOpaque]>;
