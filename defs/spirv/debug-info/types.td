// The instructions that describe types.

defm : DebugSpecs<"DebugTypeBasic", (ins NumberOperand:$Encoding, NumberOperand:$FPEncoding)>;
defm : DebugSpecs<"DebugTypePointer", (ins DebugTypeOperand:$Base_Type, NumberOperand:$Storage_Class)>;
defm : DebugSpecs<"DebugTypeQualifier", (ins DebugTypeOperand:$Base_Type, NumberOperand:$Type_Qualifier)>;
defm : DebugSpecs<"DebugTypedef", (ins DebugBasicOperand:$Base_Type)>;

// What a function returns.
def DebugReturnOperand : Role<"a debug type, a template parameter, DebugInfoNone or OpTypeVoid",
  (Any (DebugTypeOrParameter $it), (Is (OpcodeOf $it), OpTypeVoid))>;
defm : DebugSpecs<"DebugTypeFunction", (ins DebugReturnOperand:$Return_Type,
                                            DebugTypeOrParameter:$Parameter_Types)>;

//===- Vectors, matrices and arrays ---------------------------------------===//

class DebugCountRule<Inst op, string name>
    : Rule<"count-range", (Is DebugNumber<op, name>.value, 1, 2, 3, 4),
           !subst("_", " ", name) # " must be from 1 to 4">;

foreach op = [ShaderDebug_DebugTypeVector, OpenCLDebug_DebugTypeVector] in
  def : DebugSpec<op, (ins DebugBasicOperand:$Base_Type, NumberOperand:$Component_Count),
                  [DebugCountRule<op, "Component_Count">]>;

// A DebugTypeVector.
def DebugVectorOperand : DebugRole<["DebugTypeVector"]>;
def : DebugSpec<ShaderDebug_DebugTypeMatrix,
                (ins DebugVectorOperand:$Vector_Type, NumberOperand:$Vector_Count),
                [DebugCountRule<ShaderDebug_DebugTypeMatrix, "Vector_Count">]>;

// Whether it is a constant that the module fixes with OpConstant, or that is specialized.
def IsNumericConstant : Trait<[OpConstant, OpSpecConstant, OpSpecConstantOp]>;
// A number that may be specialized.
def SpecializableOperand : Role<"a constant of a 32-bit unsigned integer type, specialized or not",
  (All (IsNumericConstant $it), (UnsignedInt32 (TypeOf $it)))>;

defvar LaterTypeUsersRule =
  Rule<"user-version",
       (Every (Users $self):$user,
              (Any (Not (IsOfDebugSet $user)), (Is (ImportOf $user), (ImportOf $self)),
                   (AtLeast (ShaderDebugVersion $user), 101))),
       "only debug information of version 101 or later may name this type">;

foreach op = [ShaderDebug_DebugTypeVectorIdEXT, ShaderDebug_DebugTypeCooperativeMatrixKHR] in
  def : DebugSpec<op, (ins DebugBasicOperand:$Component_Type, SpecializableOperand:$Component_Count,
                           SpecializableOperand:$Scope, SpecializableOperand:$Rows,
                           SpecializableOperand:$Columns, SpecializableOperand:$Use),
                  [SetVersionRule<ShaderDebugVersion, 101, 100>, LaterTypeUsersRule]>;

// The type of a DebugLocalVariable, and that of a DebugGlobalVariable.
def DebugLocalType : DebugIdOf<"DebugLocalVariable", "Type">;
def DebugGlobalType : DebugIdOf<"DebugGlobalVariable", "Type">;
// That of either.
def DebugVariableType : Define<Value, (ins Value:$it),
  (If (Exists (DebugLocalType $it)), (DebugLocalType $it), (DebugGlobalType $it)), "the Type of {0}">;
// The Encoding of a DebugTypeBasic, and the constant that gives its Size.
def DebugEncoding : DebugNumberOf<"DebugTypeBasic", "Encoding">;
def DebugBasicSize : DebugIdOf<"DebugTypeBasic", "Size">;
defvar DebugSigned = (Int ShaderDebugDebugBaseTypeAttributeEncoding_Signed);
defvar DebugUnsigned = (Int ShaderDebugDebugBaseTypeAttributeEncoding_Unsigned);

class DebugLengthRole<string constant, dag test>
    : Role<constant # " of 32 or 64 bits, or a debug variable of an unsigned type of that size",
           (If (IsConstant $it), (All test, (Int32Or64 (TypeOf $it))),
               (All (Is (DebugEncoding (DebugVariableType $it)), DebugUnsigned),
                    (Is (IntValue (DebugBasicSize (DebugVariableType $it))), 32, 64)))>;
// The length of an array, in each set. A shader's runtime array has the length 0.
def ShaderDebugLength : DebugLengthRole<"an integer constant", (IsNumericConstant $it)>;
def OpenCLDebugLength : DebugLengthRole<"a positive integer OpConstant",
                                        (All (ConstantOperand $it), (IsNot (IntValue $it), 0))>;
def : DebugSpec<ShaderDebug_DebugTypeArray,
                (ins DebugTypeOperand:$Base_Type, ShaderDebugLength:$Component_Counts)>;
def : DebugSpec<OpenCLDebug_DebugTypeArray,
                (ins DebugTypeOperand:$Base_Type, OpenCLDebugLength:$Component_Counts)>;

//===- Enums, classes and templates ---------------------------------------===//

// The size of an enum.
def DebugEnumSize : Role<"a positive integer OpConstant",
  (All (ConstantOperand $it), (IsInt (TypeOf $it)), (IsNot (IntValue $it), 0))>;
foreach op = [ShaderDebug_DebugTypeEnum, OpenCLDebug_DebugTypeEnum] in
  def : DebugSpec<op, (ins DebugTypeOperand:$Underlying_Type, DebugEnumSize:$Size), [
    Rule<"enumerator-values", (Every (OperandOf $self, op, "Value.0"):$value, (ConstantOperand $value)),
         "each enumerator's Value must be an OpConstant">,
    Rule<"enumerator-names", (Every (OperandOf $self, op, "Value.1"):$name, (StringOperand $name)),
         "each enumerator's Name must be an OpString">,
  ]>;

// A member of a composite.
def DebugMemberOperand : DebugRole<["DebugTypeMember", "DebugFunction", "DebugTypeInheritance"]>;
defm : DebugSpecs<"DebugTypeComposite", (ins ConstantOrNone:$Size, DebugMemberOperand:$Members)>;
defm : DebugSpecs<"DebugTypeMember", (ins DebugTypeOrParameter:$Type, DebugCompositeOperand:$Parent,
                                          ConstantOperand:$Value)>;

// The Tag of a DebugTypeComposite.
def DebugTag : DebugNumberOf<"DebugTypeComposite", "Tag">;
// What can inherit, or be inherited from.
def DebugClassOperand : Role<"a DebugTypeComposite that is a Class or a Structure",
  (All (DebugCompositeOperand $it),
       (Is (DebugTag $it), (Int ShaderDebugDebugCompositeType_Class),
           (Int ShaderDebugDebugCompositeType_Structure)))>;
// spirv-val reads a shader's instruction as if it too had a Child, and so refuses them all.
defm : DebugSpecs<"DebugTypeInheritance", (ins DebugClassOperand:$Child, DebugClassOperand:$Parent)>;

// What can be a template.
def DebugTemplateTarget : DebugRole<["DebugTypeComposite", "DebugFunction"]>;
defm : DebugSpecs<"DebugTypeTemplate", (ins DebugTemplateTarget:$Target,
                                            DebugParameterOperand:$Parameters)>;
defm : DebugSpecs<"DebugTypeTemplateParameter", (ins DebugTypeOperand:$Actual_Type,
                                                     ConstantOrNone:$Value)>;

// spirv-val does not look at these.
let strict = true in {
  defm : DebugSpecs<"DebugTypePtrToMember", (ins DebugTypeOperand:$Member_Type,
                                                 DebugTypeOperand:$Parent)>;
  defm : DebugSpecs<"DebugTypeTemplateTemplateParameter", (ins StringOperand:$Template_Name)>;
  defm : DebugSpecs<"DebugTypeTemplateParameterPack", (ins DebugParameterOperand:$Template_Parameters)>;
}
