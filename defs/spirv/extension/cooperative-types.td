// The types of cooperative matrices: SPV_KHR_ and SPV_NV_cooperative_matrix.

// A cooperative matrix of each extension.
def CooperativeMatrix : DeclaredBy<OpTypeCooperativeMatrixKHR>;
def CooperativeMatrixNV : DeclaredBy<OpTypeCooperativeMatrixNV>;

class CooperativeParameter<string name, string nameInNV = name>
    : Define<Int, (ins Value:$matrix),
             (IntValue (If (IsCooperativeKHR (TypeOf $matrix)),
                           (OperandOf (TypeOf $matrix), OpTypeCooperativeMatrixKHR, name),
                           (OperandOf (TypeOf $matrix), OpTypeCooperativeMatrixNV, nameInNV))),
             "the " # name # " of {0}">;
// The scope, rows and columns of a cooperative matrix; -1 for one that is specialized.
def CooperativeScope : CooperativeParameter<"Scope", "Execution">;
def CooperativeRows : CooperativeParameter<"Rows">;
def CooperativeColumns : CooperativeParameter<"Columns">;
// The constant that gives a KHR cooperative matrix its Use.
def CooperativeUseId : Define<Value, (ins Value:$matrix),
  (OperandOf (TypeOf $matrix), OpTypeCooperativeMatrixKHR, "Use"), "the Use of {0}">;
// That Use.
def CooperativeUse : Define<CooperativeMatrixUse, (ins Value:$matrix),
  (CooperativeMatrixUse (IntValue (CooperativeUseId $matrix))), "the Use of {0}">;
// Whether it is, or may be specialized to be, an accumulator.
def MayBeAccumulator : Define<Bool, (ins Value:$matrix),
  (Implies (IsKnownInt (CooperativeUseId $matrix)),
           (Is (CooperativeUse $matrix), CooperativeMatrixUse_MatrixAccumulatorKHR))>;
// Whether it is, or may be specialized to be, a factor: A or B.
def MayBeFactor : Define<Bool, (ins Value:$matrix),
  (Implies (IsKnownInt (CooperativeUseId $matrix)),
           (Is (CooperativeUse $matrix), CooperativeMatrixUse_MatrixAKHR,
               CooperativeMatrixUse_MatrixBKHR))>;
// The type of its components.
def CooperativeComponent : Define<Type, (ins Value:$matrix), (ElementTypeOf (TypeOf $matrix)),
  "the component type of {0}">;

// Whether a type is a float of that encoding.
def HasFloatEncoding : Define<Bool, (ins Type:$type, FPEncoding:$encoding),
  (All (IsFloat $type), (Not (IsReal $type)),
       (Is (OperandOf $type, OpTypeFloat, "Floating Point Encoding"), $encoding))>;

// The type of a number.
def CooperativeComponentType : TypeSlot<"an integer or float scalar type", (IsNumber $type)>;

class CooperativeTypeSpec<Inst op, dag use = (ins), list<Rule> more = []>
    : Spec<Joined<op, [(ins CooperativeComponentType:$component, Integer:$scope, Integer:$rows,
                            Integer:$columns), use]>.signature> {
  let rules = [
    ConstantOperandRule<"scope-constant", (ins $scope), "Scope">,
    ConstantOperandRule<"rows-constant", (ins $rows), "Rows">,
    ConstantOperandRule<"columns-constant", (ins $columns), "Columns">,
    Rule<"scope-value",
         (Implies (IsKnownInt $scope), (Is (ScopeOf $scope), Scope_Workgroup, Scope_Subgroup)),
         "Scope must be Workgroup or Subgroup", "VUID-StandaloneSpirv-Scope-12243">,
  ] # more;
  let needs = [
    Needs<"bfloat16", [Capability_BFloat16CooperativeMatrixKHR],
          (HasFloatEncoding $component, FPEncoding_BFloat16KHR), "a cooperative matrix of bfloat16">,
    Needs<"float8", [Capability_Float8CooperativeMatrixEXT],
          (Any (HasFloatEncoding $component, FPEncoding_Float8E4M3EXT),
               (HasFloatEncoding $component, FPEncoding_Float8E5M2EXT)),
          "a cooperative matrix of 8-bit floats">,
  ];
}
def : CooperativeTypeSpec<OpTypeCooperativeMatrixNV>;
def : CooperativeTypeSpec<OpTypeCooperativeMatrixKHR, (ins Integer:$use),
                          [ConstantOperandRule<"use-constant", (ins $use), "Use">]>;

//===- A matrix that a whole workgroup holds ------------------------------===//

// The first entry point that has neither LocalSize nor LocalSizeId.
def EntryWithoutLocalSize : Cached<Value, (ins),
  (Find (AllEntryPoints):$entry,
        (Not (Any (HasMode $entry, ExecutionMode_LocalSize),
                  (HasMode $entry, ExecutionMode_LocalSizeId)))),
  "an entry point without one">;
// Of the constants that any LocalSizeId names, the last in the module.
def LastLocalSizeConstant : Cached<Value, (ins),
  (Fold (FlatMap (ModesOfKind ExecutionMode_LocalSizeId):$mode,
                 (Items (OperandOf $mode, ExecutionMode_LocalSizeId, "x size"),
                        (OperandOf $mode, ExecutionMode_LocalSizeId, "y size"),
                        (OperandOf $mode, ExecutionMode_LocalSizeId, "z size"))):$size,
        (Value):$last, (If (All (Exists $last), (Precedes $size, $last)), $last, $size)),
  "the last such constant">;

foreach signature = [(OpTypeCooperativeMatrixKHR $component, $scope, $rows, $columns, $use),
                     (OpTypeCooperativeMatrixNV $component, $scope, $rows, $columns)] in
  def : ModuleSpec<signature> {
    let derived = (ins (Is (ScopeOf $scope), Scope_Workgroup):$wide);
    let rules = [
      Rule<"local-size", (Implies $wide, (Not (Exists (EntryWithoutLocalSize)))),
           "with a Workgroup scope, every entry point must have LocalSize or LocalSizeId">,
      Rule<"local-size-first",
           (Implies (All $wide, (Exists (LastLocalSizeConstant))),
                    (Precedes (LastLocalSizeConstant), $self)),
           "with a Workgroup scope, the constants of every LocalSizeId must come before the type">,
    ];
  }

//===- Questions about a matrix -------------------------------------------===//

// The type of a cooperative matrix of each extension.
def CooperativeMatrixType : TypeSlot<"an OpTypeCooperativeMatrixKHR", (CooperativeMatrix $type)>;
def CooperativeMatrixTypeNV : TypeSlot<"an OpTypeCooperativeMatrixNV", (CooperativeMatrixNV $type)>;

def : Spec<(OpCooperativeMatrixLengthKHR CooperativeMatrixType:$type), UnsignedInt32>;
def : Spec<(OpCooperativeMatrixLengthNV CooperativeMatrixTypeNV:$type), UnsignedInt32>;
def : Spec<(OpCooperativeMatrixGetCoordinateEXT CooperativeMatrix:$matrix, Int32:$index), Int32Pair>;
