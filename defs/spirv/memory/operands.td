// The Memory Operands mask, and the operands that its bits bring.

// The size in bytes of the largest scalar in a type. An address is one of 8.
def LargestScalarBytes : Cached<Int, (ins Type:$type), (ins), "the size of the largest scalar in {0}"> {
  let body = (If (IsPointer $type), 8,
             (If (IsNumber $type), (Quotient (Width $type), 8),
                 (Fold (InnerTypes $type):$part, (Int 0):$most, (Max $most, (LargestScalarBytes $part)))));
}

// Whether a value is a PhysicalStorageBuffer pointer.
def IsBufferAddress : Define<Bool, (ins Value:$pointer),
  (All (Exists $pointer), (Is (StorageOfValue $pointer), StorageClass_PhysicalStorageBuffer))>;

// Whether spirv-val asks for Aligned only where the instruction has a mask.
def MayLackMemoryOperands : Trait<[OpCooperativeMatrixLoadKHR, OpCooperativeMatrixStoreKHR,
                                   OpCooperativeMatrixLoadNV, OpCooperativeMatrixStoreNV,
                                   OpCooperativeVectorLoadNV, OpCooperativeVectorStoreNV]>;

// The context is the pointer that is written, the one that is read, and the type that
// is moved. Each may be missing.
def MemoryOperands : MaskSpec<MemoryAccess, (ins Value:$written, Value:$read, Type:$moved)> {
  let rules = [
    Rule<"aligned-required",
         (Showing (Any (Not (Any (IsBufferAddress $written), (IsBufferAddress $read))),
                       (Has $mask, MemoryAccess_Aligned),
                       (All (Is (Int $mask), 0), (MayLackMemoryOperands $self))),
                  "the mask", $mask),
         "an access through a PhysicalStorageBuffer pointer must have the memory operand Aligned",
         "VUID-StandaloneSpirv-PhysicalStorageBuffer64-04708">,
  ];
}

// The least alignment that an access through a pointer may state, where `untyped`
// is what an untyped one is taken to point to.
def LeastAlignment : Define<Int, (ins Value:$pointer, Type:$untyped),
  (If (IsBufferAddress $pointer),
      (LargestScalarBytes (If (IsTypedPointer (TypeOf $pointer)), (Pointee (TypeOf $pointer)), $untyped)),
      0), "the size of the largest scalar">;

def : BitSpec<MemoryOperands, (MemoryAccess_Aligned $alignment)> {
  let gates = [
    Rule<"power-of-two", (IsPowerOfTwo $alignment), "the alignment must be a power of two">,
    Rule<"scalar",
         (All (AtLeast $alignment, (LeastAlignment $read, $moved)),
              (AtLeast $alignment, (LeastAlignment $written, (Type)))),
         "through a PhysicalStorageBuffer pointer, the alignment must be at least the size of the largest scalar",
         "VUID-StandaloneSpirv-PhysicalStorageBuffer64-06314">,
    StrictRule<"untyped-scalar", (AtLeast $alignment, (LeastAlignment $written, $moved)),
               "through an untyped PhysicalStorageBuffer pointer too, the alignment must be at least the size of the largest scalar that is written",
               "VUID-StandaloneSpirv-PhysicalStorageBuffer64-06314">,
  ];
}

class PointerVisibilitySpec<Enumerant which, dag pointer, string text>
    : BitSpec<MemoryOperands, (which Int32:$scope)> {
  let rules = [
    Rule<"opcode", (Showing (Exists pointer), "the instruction", (OpcodeOf $self)), text>,
    Rule<"non-private", (Has $mask, MemoryAccess_NonPrivatePointer),
         "NonPrivatePointer must be set too">,
  ] # MemoryScopeRules;
  let needs = MemoryScopeNeeds;
}
def : PointerVisibilitySpec<MemoryAccess_MakePointerAvailable, (Value $written),
                            "MakePointerAvailable goes only with writes">;
def : PointerVisibilitySpec<MemoryAccess_MakePointerVisible, (Value $read),
                            "MakePointerVisible goes only with reads">;

// Whether other invocations can reach the memory behind a pointer, if there is one.
def IsSharedOrMissing : Define<Bool, (ins Value:$pointer),
  (Implies (Exists $pointer),
           (Is (StorageOfValue $pointer), StorageClass_Uniform, StorageClass_Workgroup,
               StorageClass_CrossWorkgroup, StorageClass_Generic, StorageClass_Image,
               StorageClass_StorageBuffer, StorageClass_PhysicalStorageBuffer))>;

def : BitSpec<MemoryOperands, (MemoryAccess_NonPrivatePointer)> {
  let rules = [
    Rule<"storage", (All (IsSharedOrMissing (Called "the pointer", $written)),
                         (IsSharedOrMissing (Called "the pointer", $read))),
         "NonPrivatePointer is only for pointers into Uniform, StorageBuffer, PhysicalStorageBuffer, Workgroup, CrossWorkgroup, Generic and Image">,
  ];
}
