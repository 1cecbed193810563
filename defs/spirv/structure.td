// The instructions that the runtime must recognise to read a module.

def : Hook<"Capability", [OpCapability, OpConditionalCapabilityINTEL]>;
def : Hook<"Extension", [OpExtension, OpConditionalExtensionINTEL]>;
def : Hook<"ExtInstImport", [OpExtInstImport]>;
def : Hook<"EntryPoint", [OpEntryPoint]>;
def : Hook<"ExecutionMode", [OpExecutionMode, OpExecutionModeId]>;
def : Hook<"Decorate", [OpDecorate, OpDecorateId, OpDecorateString]>;
def : Hook<"GroupDecorate", [OpGroupDecorate]>;
def : Hook<"IntType", [OpTypeInt]>;
def : Hook<"FloatType", [OpTypeFloat]>;
def : Hook<"Function", [OpFunction]>;
def : Hook<"FunctionEnd", [OpFunctionEnd]>;
def : Hook<"Call", [OpFunctionCall]>;
def : Hook<"Label", [OpLabel]>;
// Its literals are as wide as its first operand.
def : Hook<"Switch", [OpSwitch]>;
