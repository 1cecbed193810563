// Questions about types, constants and stages, for any rule to ask.

//===- Types --------------------------------------------------------------===//

class IsTypeOf<dag opcodes>
    : Define<Bool, (ins Type:$type), !con((Is (OpcodeOf $type)), opcodes)>;
def IsVoid : IsTypeOf<(Is OpTypeVoid)>;
def IsBool : IsTypeOf<(Is OpTypeBool)>;
def IsInt : IsTypeOf<(Is OpTypeInt)>;
def IsFloat : IsTypeOf<(Is OpTypeFloat)>;
def IsNumber : IsTypeOf<(Is OpTypeInt, OpTypeFloat)>;
def IsVector : IsTypeOf<(Is OpTypeVector, OpTypeVectorIdEXT)>;
def IsArray : IsTypeOf<(Is OpTypeArray)>;
def IsStruct : IsTypeOf<(Is OpTypeStruct)>;
def IsTypedPointer : IsTypeOf<(Is OpTypePointer)>;
def IsUntypedPointer : IsTypeOf<(Is OpTypeUntypedPointerKHR)>;
def IsPointer : IsTypeOf<(Is OpTypePointer, OpTypeUntypedPointerKHR)>;
def IsMatrix : IsTypeOf<(Is OpTypeMatrix)>;
def IsImage : IsTypeOf<(Is OpTypeImage)>;
def IsSampler : IsTypeOf<(Is OpTypeSampler)>;
def IsSampledImage : IsTypeOf<(Is OpTypeSampledImage)>;

// Whether it is a tensor type that has a Shape, and so is a composite.
def IsShapedTensor : Define<Bool, (ins Type:$type),
  (All (Is (OpcodeOf $type), OpTypeTensorARM), (Is (OperandCount $type), 3))>;

def Signedness : Field<Int, OpTypeInt, 1, "the Signedness of {0}">;
def Pointee : Field<Type, OpTypePointer, 1, "the type behind {0}">;
def ArrayElement : Field<Type, OpTypeArray, 0, "the element type of {0}">;
def ArrayLength : Field<Value, OpTypeArray, 1, "the length of {0}">;

def StorageOf : Define<StorageClass, (ins Type:$pointer),
  (StorageClass (WordAt $pointer, 0)), "the Storage Class of {0}">;

def MemberType : Define<Type, (ins Type:$struct, Int:$index),
  (TypeAt $struct, $index), "member {1} of {0}">;

// Whether a pointer points to that type. An untyped pointer points to anything.
def PointsTo : Define<Bool, (ins Value:$pointer, Type:$type),
  (Any (IsUntypedPointer (TypeOf $pointer)), (Is (Pointee (TypeOf $pointer)), $type))>;

// Made of any number of one type, which is its first operand.
def IsUniformComposite : IsTypeOf<(Is OpTypeVector, OpTypeVectorIdEXT, OpTypeMatrix,
                                      OpTypeArray, OpTypeRuntimeArray,
                                      OpTypeNodePayloadArrayAMDX,
                                      OpTypeCooperativeMatrixKHR,
                                      OpTypeCooperativeMatrixNV)>;

// How many of a type's first operands are types that it is made of.
def InnerTypeCount : Define<Int, (ins Type:$type),
  (If (IsStruct $type), (OperandCount $type), (Count (IsUniformComposite $type))),
  "the member count of {0}">;

// A vector's component type. Any other type is its own.
def ScalarOf : Define<Type, (ins Type:$type),
  (If (IsVector $type), (TypeAt $type, 0), $type), "the component type of {0}">;

def Width : Define<Int, (ins Type:$type),
  (If (IsNumber (ScalarOf $type)), (WordAt (ScalarOf $type), 0), 0),
  "the bit width of {0}">;

def IsUnsigned : Define<Bool, (ins Type:$type),
  (All (IsInt $type), (Is (Signedness $type), 0))>;

//===- Constants ----------------------------------------------------------===//

// The specification's "constant instruction": specializable ones count.
def IsConstant : Trait<PlainConstants # OtherConstants>;
// Whether it is a constant instruction, or gives an undefined value.
def IsConstantOrUndef : Trait<PlainConstants # OtherConstants # [OpUndef, OpPoisonKHR]>;

// An integer scalar whose value the module fixes.
def IsKnownInt : Define<Bool, (ins Value:$value),
  (All (IsInt (TypeOf $value)),
       (Is (OpcodeOf $value), OpConstant, OpConstantNull))>;

// The bits of an integer scalar that the module fixes, zero-extended; -1 for any other value.
def IntValue : Define<Int, (ins Value:$value),
  (If (IsKnownInt $value),
      (Sum (WordAt $value, 0), (Product (WordAt $value, 1), 0x100000000)), -1),
  "the value of {0}">;

// 1 for a scalar, and 0 for what is neither scalar nor vector.
def Size : Define<Int, (ins Type:$type),
  (If (Is (OpcodeOf $type), OpTypeVector), (WordAt $type, 1),
  (If (IsVector $type), (IntValue (ValueAt $type, 1)),
  (Count (IsNumber $type), (IsBool $type)))), "the component count of {0}">;

def Components : Define<Int, (ins Value:$value), (Size (TypeOf $value)),
  "the component count of {0}">;

//===- Stages -------------------------------------------------------------===//

def AddressingOf : Field<AddressingModel, OpMemoryModel, 0,
                         "the Addressing Model of {0}">;
def MemoryModelOf : Field<MemoryModel, OpMemoryModel, 1, "the Memory Model of {0}">;
def ModelOf : Field<ExecutionModel, OpEntryPoint, 0, "the model of {0}">;

// Holds if every entry point that reaches $self has one of these models.
class OnlyIn<list<Case> models> {
  dag holds = (Every (EntryPoints $self):$entry,
                     !con((Is (ModelOf $entry)), !dag(Is, models, ?)));
}
defvar InFragmentOnly = OnlyIn<[ExecutionModel_Fragment]>.holds;

defvar InKernelOnly = OnlyIn<[ExecutionModel_Kernel]>.holds;

// Whether an instruction is in no shader. In a library, which has no entry point to
// tell by, the memory model tells.
def IsKernelCode : Define<Bool, (ins Value:$self),
  (All InKernelOnly,
       (IsNot (MemoryModelOf (ModuleModel)), MemoryModel_Simple, MemoryModel_GLSL450),
       (Implies (Is (MemoryModelOf (ModuleModel)), MemoryModel_Vulkan),
                (Some (EntryPoints $self):$entry, (Exists $entry))))>;

def HasWorkgroupDerivatives : Define<Bool, (ins Value:$entry),
  (Is (ModelOf $entry), ExecutionModel_GLCompute, ExecutionModel_MeshEXT,
                        ExecutionModel_TaskEXT)>;

// For every instruction that takes an implicit derivative.
defvar DerivativeRules = [
  Rule<"execution-model",
       (Every (EntryPoints $self):$entry,
              (Any (Is (ModelOf $entry), ExecutionModel_Fragment),
                   (HasWorkgroupDerivatives $entry))),
       "implicit derivatives exist only in Fragment, GLCompute, MeshEXT and TaskEXT">,
  Rule<"derivative-group",
       (Every (EntryPoints $self):$entry,
              (Implies (HasWorkgroupDerivatives $entry),
                       (Any (HasMode $entry, ExecutionMode_DerivativeGroupQuadsKHR),
                            (HasMode $entry, ExecutionMode_DerivativeGroupLinearKHR)))),
       "outside Fragment, the entry point must have the mode DerivativeGroupQuadsKHR or DerivativeGroupLinearKHR">,
];
