// The instructions that describe functions, scopes and variables.

//===- Functions and scopes -----------------------------------------------===//

// A DebugTypeFunction.
def DebugSignatureOperand : DebugRole<["DebugTypeFunction"]>;
// A DebugFunctionDeclaration.
def DebugDeclarationOperand : DebugRole<["DebugFunctionDeclaration"]>;
// A function that may have been optimised away.
def FunctionOrNone : RoleOrNone<FunctionOperand>;
// A DebugCompilationUnit.
def DebugUnitOperand : DebugRole<["DebugCompilationUnit"]>;
// A DebugInlinedAt.
def DebugInlinedOperand : DebugRole<["DebugInlinedAt"]>;

defm : DebugSpecs<"DebugFunctionDeclaration", (ins DebugSignatureOperand:$Type)>;
defm : DebugSpecs<"DebugFunction", (ins DebugSignatureOperand:$Type, NumberOperand:$Scope_Line,
                                        FunctionOrNone:$Function,
                                        DebugDeclarationOperand:$Declaration)>;

def : DebugSpec<ShaderDebug_DebugFunctionDefinition,
                (ins DebugFunctionOperand:$Function, FunctionOperand:$Definition), [
  Rule<"own-function", (Is $Definition, (EnclosingFunction $self)),
       "Definition must be the function that this instruction is in">,
  Rule<"first-block", (Is (BlockOf $self), (FirstBlockOf (EnclosingFunction $self))),
       "this instruction must be in the first block of its function">,
]>;

def : DebugSpec<ShaderDebug_DebugEntryPoint,
                (ins DebugFunctionOperand:$Entry_Point, DebugUnitOperand:$Compilation_Unit,
                     StringOperand:$Compiler_Signature, StringOperand:$Command_line_Arguments)>;

defm : DebugSpecs<"DebugLexicalBlock">;
defm : DebugSpecs<"DebugScope", (ins DebugScopeOperand:$Scope, DebugInlinedOperand:$Inlined_At)>;
defm : DebugSpecs<"DebugInlinedAt", (ins DebugScopeOperand:$Scope, DebugInlinedOperand:$Inlined)>;

//===- Variables ----------------------------------------------------------===//

// What holds the value of a global variable.
def DebugGlobalStorage : Role<"an OpVariable, a constant, or DebugInfoNone",
  (Any (Is (OpcodeOf $it), OpVariable, OpConstantTrue, OpConstantFalse, OpConstant,
           OpConstantComposite, OpConstantSampler, OpConstantNull, OpSpecConstantTrue,
           OpSpecConstantFalse, OpSpecConstant, OpSpecConstantComposite, OpSpecConstantOp),
       DebugTest<["DebugInfoNone"]>.test)>;
// A DebugTypeMember.
def DebugStaticMember : DebugRole<["DebugTypeMember"]>;
// spirv-val does not look at these Flags.
defm : DebugSpecs<"DebugGlobalVariable", (ins DebugTypeOperand:$Type, DebugGlobalStorage:$Variable,
                                              DebugStaticMember:$Static_Member_Declaration,
                                              NoRole:$Flags)>;
defm : DebugSpecs<"DebugLocalVariable", (ins DebugTypeOrParameter:$Type, NumberOperand:$Arg_Number)>;

// A DebugLocalVariable.
def DebugLocalOperand : DebugRole<["DebugLocalVariable"]>;
// A DebugExpression.
def DebugExpressionOperand : DebugRole<["DebugExpression"]>;
// A DebugOperation.
def DebugOperationOperand : DebugRole<["DebugOperation"]>;
// What holds the value of a local variable.
def DebugLocalStorage : Role<"an OpVariable or an OpFunctionParameter",
  (Is (OpcodeOf $it), OpVariable, OpFunctionParameter)>;
// An index of a DebugDeclare.
def DebugDeclareIndex : Role<"an integer scalar", (IsInt (TypeOf $it))>;
// An index of a DebugValue.
def DebugValueIndex : Role<"an integer OpConstant, or a debug variable of an integer type",
  (If (ConstantOperand $it), (IsInt (TypeOf $it)),
      (Is (DebugEncoding (DebugVariableType $it)), DebugSigned, DebugUnsigned))>;

defm : DebugSpecs<"DebugDeclare", (ins DebugLocalOperand:$Local_Variable, DebugLocalStorage:$Variable,
                                       DebugExpressionOperand:$Expression,
                                       DebugDeclareIndex:$Indexes)>;
defm : DebugSpecs<"DebugValue", (ins DebugLocalOperand:$Local_Variable,
                                     DebugExpressionOperand:$Expression, DebugValueIndex:$Indexes)>;
defm : DebugSpecs<"DebugExpression", (ins DebugOperationOperand:$Operands)>;
def : DebugSpec<ShaderDebug_DebugOperation, (ins NumberOperand:$OpCode, NumberOperand:$Operands)>;

// spirv-val does not look at these.
let strict = true in {
  defm : DebugSpecs<"DebugLexicalBlockDiscriminator", (ins NumberOperand:$Discriminator)>;
  defm : DebugSpecs<"DebugInlinedVariable", (ins DebugLocalOperand:$Variable,
                                                 DebugInlinedOperand:$Inlined)>;
}

// These have no id operand.
def : Covered<[ShaderDebug_DebugInfoNone, ShaderDebug_DebugNoScope, ShaderDebug_DebugNoLine,
               OpenCLDebug_DebugInfoNone, OpenCLDebug_DebugNoScope, OpenCLDebug_DebugOperation]>;
