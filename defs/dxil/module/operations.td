// The rules that follow from the operations' own records: their opcodes,
// versions, stages, overloads and classes.

// The verifier applies such a rule from the table of operations, as `declare`
// and the builder do, and words the diagnostic for the call. The record gives it
// DXC's names, and its place in `explain` and the reference.
class TableRule<string id, string names, string text> : DxvRule<id, names, (All), text>;

def : DxilForEach<"dxil"> {
  let rules = [
    TableRule<"opcode", "Instr.IllegalDXILOpCode Instr.OpCodeReserved Instr.OpConst",
              "the first argument of a dx.op function must be the constant opcode of an operation">,
    TableRule<"shader-model", "Sm.Opcode Instr.ExpDXILOpCodeRequiresExpSM",
              "the shader model must have the operation">,
    TableRule<"stage", "Sm.Opcode Sm.IncompatibleStage Sm.IncompatibleDerivInComputeShaderModel",
              "each stage that reaches a call must have the operation in that shader model">,
    TableRule<"overload", "Instr.Oload Sm.64bitRawBufferLoadStore Sm.IsSpecialFloat",
              "the overload must be one that the operation has in that shader model">,
    TableRule<"callee", "Instr.CallOload", "the function must have the type of the operation's class">,
    TableRule<"name", "Instr.IllegalDXILOpFunction",
              "the function must have the name of the operation's class and overload">,
    TableRule<"metadata", "Sm.Name", "dx.shaderModel must name a stage and a shader model from 6.0 on">,
  ];
}
