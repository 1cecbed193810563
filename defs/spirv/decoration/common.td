// Questions that the rules on decorations, memory, layout and interfaces share.

//===- Declarations and decorations ---------------------------------------===//

// The OpCapability instructions that name one capability.
def DeclarationsOf : Define<ListOf<Value>, (ins Capability:$capability),
  (Filter (InstructionsOf OpCapability):$declaration,
          (Is (OperandOf $declaration, OpCapability, "Capability"), $capability)),
  "the declaration">;

// The first parameter of a decoration; `otherwise` if there is no decoration.
def ParameterOr : Define<Int, (ins Value:$decoration, Int:$otherwise),
  (If (Exists $decoration), (WordAt $decoration, (ParametersAt $decoration)), $otherwise),
  "the value of {0}">;

// Whether some member of a struct has the decoration.
def SomeMemberHas : Cached<Bool, (ins Type:$struct, Decoration:$kind),
  (Some (MemberIndexes $struct):$member, (MemberHasDecoration $struct, $member, $kind))>;

//===- What a type is made of ---------------------------------------------===//

// Whether an OpTypeForwardPointer names a pointer type.
def IsDeclaredForward : Cached<Bool, (ins Type:$pointer),
  (Some (Users $pointer):$user, (Is (OpcodeOf $user), OpTypeForwardPointer))>;

// The types that a type names: its parts, an image's Sampled Type, and what a
// pointer points to, unless that may lead back to the pointer.
def TypesNamedBy : Define<ListOf<Type>, (ins Type:$type),
  (If (Any (IsImage $type), (IsSampledImage $type)), (Items (TypeAt $type, 0)),
  (If (All (IsTypedPointer $type), (Not (IsDeclaredForward $type))), (Items (Pointee $type)),
      (InnerTypes $type))), "a type within {0}">;

// A test of whether $type, or a type that `within` leads to from it, passes `test`.
class TypeSearch<dag test, Fn within = InnerTypes> : Cached<Bool, (ins Type:$type)> {
  let body = (Any test, (Some (within $type):$part, (!cast<Fn>(NAME) $part)));
}

// Whether a type is or has a matrix.
def IncludesMatrix : TypeSearch<(IsMatrix $type)>;
// Whether a type is or has a runtime array.
def IncludesRuntimeArray : TypeSearch<(Is (OpcodeOf $type), OpTypeRuntimeArray)>;
// Whether a struct has a runtime array among its own members.
def HasRuntimeMember : Cached<Bool, (ins Type:$type),
  (All (IsStruct $type), (Some (InnerTypes $type):$part, (Is (OpcodeOf $part), OpTypeRuntimeArray)))>;
// Whether a type is or names one that a descriptor heap can hold.
def NamesDescriptor : TypeSearch<
  (Is (OpcodeOf $type), OpTypeBufferEXT, OpTypeImage, OpTypeSampler, OpTypeTensorARM,
                        OpTypeAccelerationStructureKHR), TypesNamedBy>;

//===- Blocks -------------------------------------------------------------===//

// Whether a type is or has a struct with Block or BufferBlock.
def IncludesAnyBlock : TypeSearch<(IsAnyBlockStruct $type)>;
// Whether it is an array of such structs, each element of which is a buffer.
def IsArrayOfBlocks : Define<Bool, (ins Type:$type),
  (All (IsAnyArray $type), (IsAnyBlockStruct (ElementTypeOf $type)))>;

//===- Numbers that the module or the options fix -------------------------===//

// The size of a descriptor, as the options give it; 0 if they do not.
def DescriptorBytes : Define<Int, (ins Type:$type),
  (If (IsImage $type), (ImageDescriptorSize),
  (If (IsSampler $type), (SamplerDescriptorSize),
  (If (Is (OpcodeOf $type), OpTypeBufferEXT, OpTypeAccelerationStructureKHR), (BufferDescriptorSize),
  (If (Is (OpcodeOf $type), OpTypeTensorARM), (TensorDescriptorSize), 0)))),
  "the size of {0}">;

// IntValue, which here also knows an OpConstantSizeOfEXT whose size the options give.
def FixedValue : Define<Int, (ins Value:$value),
  (If (Is (OpcodeOf $value), OpConstantSizeOfEXT),
      (Let (DescriptorBytes (Type (OperandOf $value, OpConstantSizeOfEXT, "Type"))):$bytes,
           (If (Above $bytes, 0), $bytes, -1)),
      (IntValue $value)), "the value of {0}">;
