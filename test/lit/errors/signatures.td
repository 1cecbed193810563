// RUN: %expect-errors %s

include "spirv/spirv.td"

// error: OpFAdd has 2 operands, but the signature binds 1
// hint: Operand 1, Operand 2
def : Spec<(OpFAdd Floats:$a)>;
// error: these checks belong to no instruction
def : Spec<(Floats $a)>;
// error: OpStore has no result type
def : Spec<(OpStore $pointer, $object, $access), Floats>;
// error: 'Floats' does not suit an operand of kind LiteralInteger
def : Spec<(OpTypeInt Floats:$width, $signedness)>;
// error: 'Floats' cannot be checked here
def : Spec<(OpFNegate Floats)>;
// error: does not suit an operand of kind MemoryAccess
def : Spec<(OpLoad $pointer, (ImageAccess $pointer):$access)>;

def : Spec<(OpEntryPoint $model, $function, $name, $interface)> {
  // error: argument 1 of Exists must be of type Id, not Text
  let rules = [Rule<"name", (Exists $name), "">];
}
def : Spec<(OpTypeStruct $members)> {
  // error: argument 1 of Exists must be of type Id, not ListOf<Value>
  let rules = [Rule<"members", (Exists $members), "">];
  // error: 'derived' must be headed by 'ins'
  let derived = (All);
}

// error: 'Dim_2D' is not a bit of ImageOperands
def : BitSpec<ImageAccess, (Dim_2D)>;

def Wordy : MaskKind;
def Wordy_Text : Enumerant<Wordy, 1, (ins LiteralString)>;
def Wordy_Id : Enumerant<Wordy, 2, (ins IdRef)>;
def WordyRules : MaskSpec<Wordy, (ins Bool:$flag)>;
// error: rules cannot find the operands of Id
def : BitSpec<WordyRules, (Wordy_Id $id)>;
// error: an argument of WordyRules reads a capability
def OpWordy : Inst<65000, NoResult, (ins (WordyRules (Declares Capability_Shader)):$m)>;
