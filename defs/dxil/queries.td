// What rules can ask about a DXIL call.
//
// A Value is an LLVM value or a metadata node. ValueAt and OperandCount reach a
// call's operands after its opcode, a constant's members, a node's operands and
// any other instruction's. TypeAt and OperandCount reach a type's members.

def DX_ValueForm : DxilEnum;
def DX_ValueForm_Other : Case<DX_ValueForm, 0>;
def DX_ValueForm_Undef : Case<DX_ValueForm, 1>;
def DX_ValueForm_Integer : Case<DX_ValueForm, 2>;
def DX_ValueForm_Float : Case<DX_ValueForm, 3>;
def DX_ValueForm_Constant : Case<DX_ValueForm, 4>;
def DX_ValueForm_Phi : Case<DX_ValueForm, 5>;

def DX_TypeShape : DxilEnum;
def DX_TypeShape_Other : Case<DX_TypeShape, 0>;
def DX_TypeShape_Integer : Case<DX_TypeShape, 1>;
def DX_TypeShape_Float : Case<DX_TypeShape, 2>;
def DX_TypeShape_Pointer : Case<DX_TypeShape, 3>;
def DX_TypeShape_Vector : Case<DX_TypeShape, 4>;
def DX_TypeShape_Array : Case<DX_TypeShape, 5>;
def DX_TypeShape_Struct : Case<DX_TypeShape, 6>;

// Whether a value is undef, a constant of some kind, a phi or anything else.
def FormOf : Fact<DX_ValueForm, (ins Value), "the form of {0}">;
// Whether a type is an integer, a float, a pointer, a vector, an array or a struct.
def ShapeOf : Fact<DX_TypeShape, (ins Type), "the shape of {0}">;
// Whether it is a struct whose name starts with the text.
def IsNamed : Fact<Bool, (ins Type, Text)>;

// An integer constant's value; 0 for any other value.
def Immediate : Fact<Int, (ins Value), "{0}">;
// An integer constant's value, with its sign.
def SignedImmediate : Fact<Int, (ins Value), "{0}">;
// A float constant's bits as a 32-bit float; 0 for any other value.
def SingleBits : Fact<Int, (ins Value), "the bits of {0}">;

// The operation that a value is a call of.
def Operation : Fact<Opcode, (ins Value), "the operation that gives {0}">;
// Which member an extractvalue takes; -1 for any other value.
def ExtractIndex : Fact<Int, (ins Value), "the member that {0} extracts">;
// The global variable that a value was loaded from.
def RootOf : Fact<Value, (ins Value), "the variable behind {0}">;
// The named metadata with that name.
def Metadata : Fact<Value, (ins Text), "the metadata">;

// The function that holds an instruction.
def FunctionOf : Fact<Value, (ins Value), "the function">;
// The node of dx.entryPoints for the function that holds a call. For a patch
// constant function, it is the hull shader's.
def EntryRecord : Fact<Value, (ins Value), "the entry point">;
// The stage of the function that holds an instruction; Library if it is no entry point.
def StageOf : Fact<Stage, (ins Value), "the stage">;
// The N of the module's shader model, 6.N.
def ShaderModel : Fact<Int, (ins), "the N of shader model 6.N">;
// The N of the validator version, 1.N, whose ways the module keeps.
def ValidatorMinor : Fact<Int, (ins), "the N of validator 1.N">;
// Whether the module is a library.
def IsLibrary : Fact<Bool, (ins)>;

// False in the builder, where the entry point and later calls are yet to come.
def IsWhole : Fact<Bool, (ins)>;
// Whether every path to the second instruction passes the first.
def Dominates : Fact<Bool, (ins Value, Value)>;
// Whether every path through its function passes it.
def AlwaysRuns : Fact<Bool, (ins Value)>;
// The module's calls of an operation.
def CallsTo : Fact<ListOf<Value>, (ins Opcode), "another call", "everyCall">;

class FormTest<dag forms> : Define<Bool, (ins Value:$value),
                                   !con((Is (FormOf $value)), forms)>;
// Whether a value is undef.
def IsUndef : FormTest<(Is DX_ValueForm_Undef)>;
// Whether a value is an integer constant.
def IsImmediate : FormTest<(Is DX_ValueForm_Integer)>;
// Whether a value is a constant other than undef.
def IsFixed : FormTest<(Is DX_ValueForm_Integer, DX_ValueForm_Float,
                           DX_ValueForm_Constant)>;
// Whether a value is not undef.
def IsDefined : Define<Bool, (ins Value:$value), (Not (IsUndef $value))>;
// The lack of a value.
def NoValue : Define<Value, (ins), (Metadata "")>;

// The integer that a node has at that position.
def NumberAt : Define<Int, (ins Value:$node, Int:$position),
                      (Immediate (ValueAt $node, $position))>;
// What follows `tag` in a node that lists tags and values in turn.
def Tagged : Define<Value, (ins Value:$list, Int:$tag),
  (Fold (Range 0, (Quotient (OperandCount $list), 2)):$i, (NoValue):$found,
        (If (Is (NumberAt $list, (Product $i, 2)), $tag),
            (ValueAt $list, (Sum (Product $i, 2), 1)), $found))>;
// Whether dx.valver is at least 1.N.
def ValidatorAtLeast : Define<Bool, (ins Int:$minor), (AtLeast (ValidatorMinor), $minor)>;
// Whether the shader model is at least 6.N.
def ModelAtLeast : Define<Bool, (ins Int:$minor), (AtLeast (ShaderModel), $minor)>;

// (On<IsUndef, "coord0">.test) is (IsUndef $coord0).
class On<Fn function, string operand> { dag test = !dag(function, ?, [operand]); }
