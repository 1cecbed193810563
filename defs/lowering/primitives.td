// The type sets, and the plain instructions that bodies are made of.

defvar IntsTo32 = [I8, I16, I32];
defvar IntsTo64 = [I8, I16, I32, I64];
defvar NumbersTo64 = [I8, I16, I32, I64, F16, F32, F64];

// A name that ends in 2 is a second choice from the same types.
foreach again = ["", "2"] in {
  def TInt#again : TypeSet<IntsTo64>;
  def TNarrow#again : TypeSet<IntsTo32>;
  def TFloat#again : TypeSet<[F32, F64]>;
  def TNumber#again : TypeSet<NumbersTo64>;
  def TBits#again : TypeSet<[I1, I8, I16, I32, I64]>;
}
def TAny : TypeSet<[I1, I8, I16, I32, I64, F16, F32, F64, Address]>;
def TSingle : Promoting<[F32]>;
def TReal : Promoting<[F32, F64]>;

//===- Lane by lane. A single lane stands for as many as are needed. ------===//

foreach name = ["Add", "Sub", "Mul", "SDiv", "UDiv", "SRem", "URem", "Shl", "LShr", "AShr"] in
  def IR_#name : Primitive<"Binary", !tolower(name), TInt, [TInt, TInt]>;
foreach name = ["And", "Or", "Xor"] in
  def IR_#name : Primitive<"Binary", !tolower(name), TBits, [TBits, TBits]>;
foreach name = ["FAdd", "FSub", "FMul", "FDiv"] in
  def IR_#name : Primitive<"Binary", !tolower(name), TFloat, [TFloat, TFloat]>;
def IR_FRem : Primitive<"Binary", "frem", F32, [F32, F32]>;

foreach name = ["EQ", "NE", "SLT", "SLE", "SGT", "SGE", "ULT", "ULE", "UGT", "UGE"] in
  def IR_#name : Primitive<"Compare", !tolower(name), I1, [TBits, TBits]>;
foreach name = ["OEQ", "ONE", "OLT", "OLE", "OGT", "OGE", "ORD",
                "UEQ", "UNE", "ULT", "ULE", "UGT", "UGE", "UNO"] in
  def IR_F#name : Primitive<"Compare", !tolower(name), I1, [TFloat, TFloat]>;

def IR_Select : Primitive<"Select", "", TAny, [I1, TAny, TAny]>;

// The first three also narrow, or do nothing.
def IR_SExt : Primitive<"Cast", "sext", TBits2, [TBits]>;
def IR_ZExt : Primitive<"Cast", "zext", TBits2, [TBits]>;
def IR_FPExt : Primitive<"Cast", "fpext", TFloat2, [TFloat]>;
def IR_FPToSI : Primitive<"Cast", "fptosi", TInt, [TFloat]>;
def IR_FPToUI : Primitive<"Cast", "fptoui", TInt, [TFloat]>;
def IR_SIToFP : Primitive<"Cast", "sitofp", TFloat, [TInt]>;
def IR_UIToFP : Primitive<"Cast", "uitofp", TFloat, [TInt]>;
def IR_PtrToInt : Primitive<"Cast", "ptrtoint", TInt, [Address]>;
def IR_Bitcast : Primitive<"Cast", "bitcast", TNumber2, [TNumber]>;

// The I32 counts elements from the address.
def IR_Load : Primitive<"Load", "", TNumber, [Address, I32]>;
def IR_Store : Primitive<"Store", "", Void, [Address, I32, TNumber]>;
// An update of a word, which gives the old one. It is LLVM's atomicrmw `operation` until
// its pointer is traced, and becomes AtomicBinOp `onBuffer` if that leads to a buffer.
class AtomicUpdate<string operation, Case onBuffer>
    : Primitive<"Atomic", operation # " " # onBuffer.value, I32, [Address, I32]>;
def IR_AtomicXchg : AtomicUpdate<"xchg", DX_AtomicOp_Exchange>;
def IR_AtomicAdd : AtomicUpdate<"add", DX_AtomicOp_Add>;
def IR_AtomicAnd : AtomicUpdate<"and", DX_AtomicOp_And>;
def IR_AtomicOr : AtomicUpdate<"or", DX_AtomicOp_Or>;
def IR_AtomicXor : AtomicUpdate<"xor", DX_AtomicOp_Xor>;
def IR_AtomicMin : AtomicUpdate<"min", DX_AtomicOp_IMin>;
def IR_AtomicMax : AtomicUpdate<"max", DX_AtomicOp_IMax>;
def IR_AtomicUMin : AtomicUpdate<"umin", DX_AtomicOp_UMin>;
def IR_AtomicUMax : AtomicUpdate<"umax", DX_AtomicOp_UMax>;
// Takes the value to compare with, and then the new one. Gives the old one.
def IR_CmpXchg : Primitive<"CompareExchange", "", I32, [Address, I32, I32]>;

//===- Across lanes -------------------------------------------------------===//

def IR_Lanes : Primitive<"Lanes", "", TAny, [TAny]> { let variadic = true; }
// A lane for each index. An index past the end picks the last lane.
def IR_Pick : Primitive<"Pick", "", TAny, [TAny, I32]>;
// The lanes 0, 1, ... up to but not including a constant.
def IR_Iota : Primitive<"Iota", "", I32, [I32]>;
def IR_Count : Primitive<"Count", "", I32, [TAny]>;
// The bits of a lane.
def IR_Width : Primitive<"Width", "", TInt, [TInt]>;
def IR_SumLanes : Primitive<"Reduce", "fadd", TFloat, [TFloat]>;
def IR_AnyLane : Primitive<"Reduce", "or", I1, [I1]>;
def IR_AllLanes : Primitive<"Reduce", "and", I1, [I1]>;

//===- Bindings -----------------------------------------------------------===//

// What an image is accessed as. It has a binding for each.
defvar TexelFloat = 0;
defvar TexelSigned = 1;
defvar TexelUnsigned = 2;
defvar TexelInteger = 3; // Of a signedness that the module does not give.
defvar TexelAny = 4;

// Takes an image, its DX_ResourceClass and DX_ResourceKind, and a texel.
def IR_ImageHandle : Primitive<"ImageHandle", "", Handle, [I32, I32, I32, I32]>;
// A sampler has its addressing mode in bits 0 to 2. Bit 3 is set for normalised
// coordinates, and bit 4 for linear filtering. The rest are the runtime's.
def IR_SamplerHandle : Primitive<"SamplerHandle", "", Handle, [I32]>;
// An image's channel order and channel type, as OpenCL's API numbers them.
def IR_ImageData : Primitive<"ImageData", "", Address, [I32]>;
def IR_WorkData : Primitive<"WorkData", "", Address, []>;
def IR_GroupSize : Primitive<"GroupSize", "", I32, []>;
// Makes the kernel's UAVs globally coherent.
def IR_Coherent : Primitive<"Coherent", "", Void, []>;
// Gives the kernel a warning, if its argument is the constant true.
class IR_Warn<string id, string text> : Primitive<"Warn", id # " " # text, Void, [I1]>;

//===- Idioms -------------------------------------------------------------===//

// A number, as a value of a type or of another value's type.
def CL_Int : Recipe<(ins $type, $number), (IR_ZExt $type, (IR_Lanes $number))>;
def CL_Not : Recipe<(ins $x), (IR_Xor $x, -1)>;
def CL_Negate : Recipe<(ins $x), (IR_FSub "-0", $x)>;
def CL_IsSet : Recipe<(ins $x, $bits), (IR_NE (IR_And $x, $bits), 0)>;
def CL_Bits : Recipe<(ins $x), (IR_Bitcast I32, $x)>;
def CL_IsNegative : Recipe<(ins $x), (IR_SLT (CL_Bits $x), 0)>;
def CL_CopySign : Recipe<(ins $x, $sign),
  (IR_Bitcast F32, (IR_Or (IR_And (CL_Bits $x), 0x7FFFFFFF),
                          (IR_And (CL_Bits $sign), 0x80000000)))>;
def CL_FClamp : Recipe<(ins $x, $low, $high), (DX_FMin (DX_FMax $x, $low), $high)>;
