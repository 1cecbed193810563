// RUN: %expect-errors %s

include "spirv/spirv.td"

// error: duplicate opcode 99
// hint: attach rules to the first with a Spec
def OpClash : Inst<99, NoResult>;
// error: duplicate opcode 13
def GLSL_Sine : ExtInst<GLSL, 13>;
// error: duplicate name 'OpNop'
def OpAliased : Inst<65000, NoResult> { let aliases = ["OpNop"]; }
// error: 'a b' cannot name anything in generated code
def OpSpaced : Inst<65001, NoResult> { let aliases = ["a b"]; }
// error: this record needs a name
def : Inst<65002, NoResult>;
// error: opcode 70000 is out of range
def OpHuge : Inst<70000, NoResult>;
// error: 'IdRef' cannot be the result of OpResult
def OpResult : Inst<65003, IdRef>;
// error: 'Dim_2D' cannot be an operand
def OpOperand : Inst<65004, NoResult, (ins Dim_2D)>;
// error: operand 2 could not be told from the one before it
def OpOrder : Inst<65005, NoResult, (ins Optional<IdRef>, IdRef)>;
def Once : ExtInstSet<"Acme.std">;
// error: duplicate instruction set 'Acme.std'
def Again : ExtInstSet<"Acme.std">;

def OpVersions : Inst<65006, NoResult> {
  let version = "1.4";
  // error: versions out of order
  let lastVersion = "1.2";
}
def OpVersion : Inst<65007, NoResult> {
  // error: 'new' is not a version
  let version = "new";
}

// error: duplicate value 1 in Dim
def Dim_Flat : Enumerant<Dim, 1>;
// error: duplicate name '2D' in Dim
def Dim_Plane : Enumerant<Dim, 99> { let aliases = ["2D"]; }
// error: the value 0x7FFFFFFF is reserved
def Dim_Max : Enumerant<Dim, 0x7FFFFFFF>;
// error: a case of ImageOperands that has operands must be one bit
def ImageOperands_Both : Enumerant<ImageOperands, 3, (ins IdRef)>;
// error: unknown category 'Strings'
// hint: did you mean 'String'?
def Odd : OperandKind<"Strings">;
// error: a pair must be two operands, neither a pair
def Nested : PairKind<IdRef, PairIdRefIdRef>;

// error: the runtime has no hook 'Lable'
def : Hook<"Lable", [OpNop]>;
// error: duplicate hook for OpLabel
def : Hook<"Call", [OpLabel]>;
// error: duplicate target 'vulkan1.0'
def : TargetEnv<"vulkan1.0", Api_OpenCL, "1.0", "1.0">;
// error: '2D' is not an API
def : TargetEnv<"flat", Dim_2D, "1.0", "1.0">;
