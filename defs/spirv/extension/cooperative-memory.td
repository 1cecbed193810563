// Loading and storing cooperative matrices.

// Whether a pointer is to memory that several invocations can reach.
def IsSharedPointer : Define<Bool, (ins Type:$pointer),
  (Is (StorageOf $pointer), StorageClass_Workgroup, StorageClass_StorageBuffer,
      StorageClass_PhysicalStorageBuffer)>;
defvar SharedStorage = "Workgroup, StorageBuffer or PhysicalStorageBuffer";
defvar SharedPointerText = !strconcat("Pointer must be in ", SharedStorage);

// Where a matrix starts in memory, in the NV extension and in the KHR one.
def MatrixPointerNV : Slot<!strconcat("a pointer to numbers in ", SharedStorage),
                           (All (Numbers (Pointee $type)), (IsSharedPointer $type))>;
def MatrixPointer : Slot<"a pointer to numbers, or an untyped pointer",
                         (Any (IsUntypedPointer $type), (Numbers (Pointee $type)))>;

//===- SPV_NV_cooperative_matrix ------------------------------------------===//

class MatrixAccessSpecNV<Inst op, dag object, dag access, Operand result = IdResultType>
    : Spec<Joined<op, [(ins MatrixPointerNV:$pointer), object,
                       (ins Integer:$stride, Boolean:$columnMajor), access]>.signature, result> {
  let rules = [ConstantOperandRule<"column-major-constant", (ins $columnMajor), "Column Major">];
}
def : MatrixAccessSpecNV<OpCooperativeMatrixLoadNV, (ins), LoadAccess, CooperativeMatrixNV>;
def : MatrixAccessSpecNV<OpCooperativeMatrixStoreNV, (ins CooperativeMatrixNV:$object), StoreAccess>;

//===- SPV_KHR_cooperative_matrix, and ARM's layouts ----------------------===//

class MatrixAccessSpec<Inst op, dag object, dag access, Operand result = IdResultType>
    : Spec<Joined<op, [(ins MatrixPointer:$pointer), object, (ins Integer:$layout, Integer:$stride),
                       access]>.signature, result> {
  defvar matrix = !if(!empty(object), (ins $result), (ins $object));
  let derived = (ins
    (CooperativeMatrixLayout (IntValue $layout)):$order,
    (Is $order, CooperativeMatrixLayout_RowBlockedInterleavedARM):$byRows,
    (Is $order, CooperativeMatrixLayout_ColumnBlockedInterleavedARM):$byColumns,
    (Any $byRows, $byColumns):$blocked,
    (All $blocked, (IsKnownInt $stride)):$known);
  let gates = [
    ConstantOperandRule<"layout-constant", (ins $layout), "MemoryLayout">,
    Rule<"stride-given", (Implies (IsCase $order), (Present $stride)), "this layout needs a Stride">,
    Rule<"blocked-stride",
         (Implies $blocked, (All (IsConstant $stride), (Is (IntValue $stride), -1, 1, 2, 4))),
         "in a blocked and interleaved layout, Stride must be a constant: 1, 2 or 4">,
  ];
  // A block has 4 rows of 16 bytes, and Stride of them are interleaved.
  let rules = [
    VulkanRule<"storage", (IsSharedPointer (TypeOf $pointer)), SharedPointerText,
               "StandaloneSpirv-Pointer-08973">,
    Rule<"blocked-rows",
         (Implies $known, (IsMultipleOf (Max !setdagop(matrix, CooperativeRows), 0),
                                        (Product 4, (If $byColumns, (IntValue $stride), 1)))),
         "in a blocked layout, the rows must be a multiple of 4, times Stride if it goes by columns">,
    Rule<"blocked-columns",
         (Implies $known,
                  (IsMultipleOf (Max !setdagop(matrix, CooperativeColumns), 0),
                                (Product (Quotient 128, (Width !setdagop(matrix, CooperativeComponent))),
                                         (If $byRows, (IntValue $stride), 1)))),
         "in a blocked layout, a row must be a multiple of 16 bytes, times Stride if it goes by rows">,
  ];
  let needs = [
    Needs<"blocked", [Capability_CooperativeMatrixLayoutsARM], (All $blocked),
          "a blocked and interleaved layout">,
  ];
}
def : MatrixAccessSpec<OpCooperativeMatrixLoadKHR, (ins), LoadAccess, CooperativeMatrix>;
def : MatrixAccessSpec<OpCooperativeMatrixStoreKHR, (ins CooperativeMatrix:$object), StoreAccess>;

//===- Through a tensor layout: SPV_NV_cooperative_matrix2 ----------------===//

class MatrixTensorSpec<Inst op, dag access, Operand result = IdResultType, list<Rule> more = []>
    : Spec<Joined<op, [(ins TypedPointer:$pointer, CooperativeMatrix:$object, TensorLayout:$layout),
                       access, (ins (TensorAddressing $object, $layout):$addressing)]>.signature,
           result> {
  let rules = [
    Rule<"storage", (IsSharedPointer (TypeOf $pointer)), SharedPointerText,
         "VUID-StandaloneSpirv-Pointer-08973">,
  ] # more;
}
def : MatrixTensorSpec<OpCooperativeMatrixLoadTensorNV, LoadAccess, CooperativeMatrix,
                       [ResultTypeRule<"object-type", (ins $object), "Object">]>;
def : MatrixTensorSpec<OpCooperativeMatrixStoreTensorNV, StoreAccess>;

defm : AccessThrough<[OpCooperativeMatrixLoadNV, OpCooperativeMatrixStoreNV,
                      OpCooperativeMatrixLoadKHR, OpCooperativeMatrixStoreKHR,
                      OpCooperativeMatrixLoadTensorNV, OpCooperativeMatrixStoreTensorNV]>;
