// What OpenCL.DebugInfo.100 and NonSemantic.Shader.DebugInfo share. They have the same
// instructions, but for a few; where the first has a literal, the second has a constant.

// Whether $it is an instruction of either set with one of these names, or one of `more`.
class DebugTest<list<string> names, list<Inst> more = []> {
  dag test = !con((Is (OperationOf $it)),
                  !dag(Is, !foreach(name, names, !cast<Inst>("ShaderDebug_" # name)) #
                           !foreach(name, names, !cast<Inst>("OpenCLDebug_" # name)) # more, ?));
}
class DebugRole<list<string> names>
    : Role<"a " # !interleave(names, " or a "), DebugTest<names>.test>;
class RoleOrNone<Role role>
    : Role<role.text # ", or DebugInfoNone", (Any (role $it), DebugTest<["DebugInfoNone"]>.test)>;

// A DebugSource.
def DebugSourceOperand : DebugRole<["DebugSource"]>;
// A DebugTypeBasic.
def DebugBasicOperand : DebugRole<["DebugTypeBasic"]>;
// A DebugTypeComposite.
def DebugCompositeOperand : DebugRole<["DebugTypeComposite"]>;
// A DebugFunction.
def DebugFunctionOperand : DebugRole<["DebugFunction"]>;
// A template's parameter.
def DebugParameterOperand
    : DebugRole<["DebugTypeTemplateParameter", "DebugTypeTemplateTemplateParameter"]>;
// What other things are declared in.
def DebugScopeOperand : DebugRole<["DebugCompilationUnit", "DebugFunction", "DebugLexicalBlock",
                                   "DebugTypeComposite"]>;
// A type, or the lack of one.
def DebugTypeOperand : Role<"a debug type, or DebugInfoNone", DebugTest<
  ["DebugInfoNone", "DebugTypeBasic", "DebugTypePointer", "DebugTypeQualifier", "DebugTypeArray",
   "DebugTypeVector", "DebugTypedef", "DebugTypeFunction", "DebugTypeEnum", "DebugTypeComposite",
   "DebugTypeMember", "DebugTypeInheritance", "DebugTypePtrToMember", "DebugTypeTemplate"],
  [ShaderDebug_DebugTypeMatrix, ShaderDebug_DebugTypeVectorIdEXT,
   ShaderDebug_DebugTypeCooperativeMatrixKHR]>.test>;
// The same, where a template's parameter may stand for a type.
def DebugTypeOrParameter : Role<"a debug type, a template parameter, or DebugInfoNone",
  (Any (DebugTypeOperand $it), (DebugParameterOperand $it))>;
// A constant that may be unknown.
def ConstantOrNone : RoleOrNone<ConstantOperand>;

// The roles that operands have unless their instruction gives them another.
defvar UsualDebugRoles = (ins
  StringOperand:$Name, StringOperand:$Linkage_Name, DebugSourceOperand:$Source,
  NumberOperand:$Line, NumberOperand:$Column, NumberOperand:$Flags, DebugScopeOperand:$Parent,
  ConstantOperand:$Offset, ConstantOperand:$Size);

// The number that an operand of `op` gives, in either form.
class DebugNumber<Inst op, string name> {
  dag value = !if(!eq(!getdagarg<Operand>(op.operands, name), IdRef), !dag(IntValue, ?, [name]),
                  !dag(Int, ?, [name]));
}

// The same for an instruction `name` of either set that is not $self.
class DebugNumberOf<string name, string operand> : Define<Int, (ins Value:$it),
  (If (Is (OperationOf $it), !cast<Inst>("OpenCLDebug_" # name)),
      (Int (OperandOf $it, !cast<Inst>("OpenCLDebug_" # name), operand)),
      (IntValue (OperandOf $it, !cast<Inst>("ShaderDebug_" # name), operand))),
  "the " # operand # " of {0}">;

// An id operand of such an instruction.
class DebugIdOf<string name, string operand> : Define<Value, (ins Value:$it),
  (If (Is (OperationOf $it), !cast<Inst>("OpenCLDebug_" # name)),
      (OperandOf $it, !cast<Inst>("OpenCLDebug_" # name), operand),
      (OperandOf $it, !cast<Inst>("ShaderDebug_" # name), operand)),
  "the " # operand # " of {0}">;
