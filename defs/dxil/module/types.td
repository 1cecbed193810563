// The types that memory may have.

// The dx.types that may be kept in memory.
def IsStorableObject : Define<Bool, (ins Type:$type),
  (Any (IsNamed $type, "dx.types.Handle"), (IsNamed $type, "dx.types.HitObject"),
       (IsNamed $type, "dx.types.LinAlgMatrix"))>;
// The structs, vectors and scalars that a type is made of, itself included.
def TypeParts : Define<ListOf<Type>, (ins Type:$type),
  (Filter (Closure (Items (BelowArrays $type)):$outer,
                   (Map (IrMembers (If (IsNamed $outer, "dx."), (Type), $outer)):$member, (BelowArrays $member))):$part,
          (Not (IsStorableObject $part)))>;

// A test of each part of a type, and the search for one that fails it.
class PartTest<dag test> : Cached<Type, (ins Type:$type),
                                  (Find (TypeParts $type):$part, (Not test)), "the type at fault">;
def ReservedPart : PartTest<(Not (IsNamed $part, "dx."))>;
def PointerHolder : PartTest<(Any (IsNamed $part, "dx."),
                                  (Every (IrMembers $part):$member, (IsNot (ShapeOf $member), DX_TypeShape_Pointer)))>;
def OddIntegerPart : PartTest<(Implies (Is (ShapeOf $part), DX_TypeShape_Integer),
                                       (Is (IrWidth $part), 1, 8, 16, 32, 64))>;
def VectorPart : PartTest<(Implies (Is (ShapeOf $part), DX_TypeShape_Vector),
                                   (All (ModelAtLeast 9), (Above (OperandCount $part), 1)))>;
def ForeignPart : PartTest<(If (Is (ShapeOf $part), DX_TypeShape_Float), (Is (IrWidth $part), 16, 32, 64),
                               (IsNot (ShapeOf $part), DX_TypeShape_Other, DX_TypeShape_Pointer))>;

class PartRule<string id, string alias, Fn search, string text, dag unless = (Any)> : DxvRule<id, alias,
  (Any unless, (Showing (Not (Exists (search $type))), "the type at fault", (search $type))), text>;

// The value whose type, or whose pointee, is the type in memory.
def MemoryValueOf : Define<Value, (ins Value:$user),
  (If (Is (LlvmOpcodeOf $user), DX_Llvm_Store), (StoredOperand $user), $user)>;

def : DxilForEach<"DXIL.Type", (ins
    (Concat (Filter (IrVariables):$variable, (IsOwnVariable $variable)), (LlvmInstructions DX_Llvm_Alloca),
            (LlvmInstructions DX_Llvm_GetElementPtr), (LlvmInstructions DX_Llvm_Load),
            (LlvmInstructions DX_Llvm_Store)):$self,
    (DataOf (MemoryValueOf $self)):$type, (Exists $type),
    // A scalar that is loaded or stored is left to the rules on instructions.
    (Not (All (Is (LlvmOpcodeOf $self), DX_Llvm_Load, DX_Llvm_Store),
              (Is (ShapeOf (TypeOf (MemoryValueOf $self))), DX_TypeShape_Integer))))> {
  let derived = (ins (Is (ShapeOf $type), DX_TypeShape_Pointer):$isPointer);
  let gates = [
    DxvRule<"dimensions", "Types.NoMultiDim", (Not (All (IsIrArray $type), (IsIrArray (IrElement $type)))),
            "an array of arrays must be flattened, unless it is within a struct">,
    DxvRule<"pointer", "Types.NoPtrToPtr",
            (Showing (All (Not (All $isPointer, (Is (LlvmOpcodeOf $self), DX_Llvm_Load, DX_Llvm_Store))),
                          (Not (Exists (PointerHolder $type)))), "the type", $type),
            "a pointer must not be a member of a struct, or point to a pointer">,
  ];
  let rules = [
    PartRule<"reserved", "Decl.DxilNsReserved Instr.DxilStructUser", ReservedPart,
             "of the structs whose names start with dx., memory may hold only handles, hit objects and matrices">,
    PartRule<"integer-width", "Types.IntWidth", OddIntegerPart, "an integer must have 1, 8, 16, 32 or 64 bits">,
    PartRule<"vector", "Types.NoVector", VectorPart,
             "outside a library, a vector in memory needs shader model 6.9 and two or more components", (IsLibrary)>,
    PartRule<"kind", "Types.Defined", ForeignPart,
             "outside a library, memory holds integers, half, float and double, and vectors, arrays and structs of them",
             (Any (IsLibrary), $isPointer, (Exists (PointerHolder $type)))>,
  ];
}
