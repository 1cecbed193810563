// What a MeshEXT shader may do before it sets its counts, and with ViewIndex.
// spirv-val checks none of this. A rule here fires only where the fault is certain.

// The OpAccessChain and OpInBoundsAccessChain instructions whose Base is a pointer.
def ChainsFrom : Define<ListOf<Value>, (ins Value:$pointer),
  (Filter (Users $pointer):$user, (Is (OpcodeOf $user), OpAccessChain, OpInBoundsAccessChain))>;

// The OpSetMeshOutputsEXT instructions that an entry point runs.
def MeshCountsRunBy : Cached<ListOf<Value>, (ins Value:$entry),
  (Filter (InstructionsOf OpSetMeshOutputsEXT):$set,
          (Contains (FunctionsRunBy $entry), (EnclosingFunction $set)))>;

defvar HasMeshEXT = (IsNot (BitAnd (ModelsOfModule), ModelSet<[ExecutionModel_MeshEXT]>.mask), 0);
defvar InMeshEXT = (Some (EntryPoints $self):$entry, (Is (ModelOf $entry), ExecutionModel_MeshEXT));

//===- Outputs before the counts ------------------------------------------===//

// What may set the counts: each OpSetMeshOutputsEXT, and each call that leads to one.
def CountSetters : Cached<ListOf<Value>, (ins),
  (Closure (InstructionsOf OpSetMeshOutputsEXT):$setter, (CallsOf (EnclosingFunction $setter)))>;
// The blocks that control may reach after one of those.
def BlocksAfterCounts : Cached<ListOf<Value>, (ins),
  (Closure (FlatMap (CountSetters):$setter, (Successors (BlockOf $setter))):$block,
           (Successors $block))>;

// Whether a block is one of those.
def IsAfterCounts : Cached<Bool, (ins Value:$block), (Contains (BlocksAfterCounts), $block)>;
// The instructions of a block that may set the counts.
def CountSettersIn : Cached<ListOf<Value>, (ins Value:$block),
  (Filter (CountSetters):$setter, (Is (BlockOf $setter), $block))>;

// Whether some run of a shader has set the counts when it comes to an instruction.
def MayFollowCounts : Cached<Bool, (ins Value:$instruction)> {
  let body = (Any (IsAfterCounts (BlockOf $instruction)),
                  (Some (CountSettersIn (BlockOf $instruction)):$setter,
                        (Precedes $setter, $instruction)),
                  (Some (CallsOf (EnclosingFunction $instruction)):$call, (MayFollowCounts $call)));
}

// The stores to outputs that no run makes after it sets the counts.
def StoresBeforeCounts : Define<ListOf<Value>, (ins),
  (Filter (InstructionsOf OpStore):$store,
          (All (Is (StorageOfValue (OperandOf $store, OpStore, "Pointer")), StorageClass_Output),
               (Not (MayFollowCounts $store))))>;

def : VulkanForEach<"OpStore", (ins HasMeshEXT, (StoresBeforeCounts):$self)> {
  let strict = true;
  let rules = [
    StandaloneRule<"mesh-counts", (Not InMeshEXT),
                   "a MeshEXT shader must run OpSetMeshOutputsEXT before it writes an output",
                   "MeshEXT-07106">,
  ];
}

//===- ViewIndex ----------------------------------------------------------===//

// Whether a variable is written by exactly one store, so that its loads give that value.
def IsStoredOnce : Cached<Bool, (ins Value:$variable),
  (All (IsVariable $variable),
       (Is (Length (Filter (Users $variable):$user,
                           (All (Exists (EnclosingFunction $user)), (Not (IsNonSemantic $user)),
                                (IsNot (OpcodeOf $user), OpLoad)))), 1))>;

// Whether a value is computed from ViewIndex, within its function or through a variable
// that is written once.
def DependsOnView : Cached<Bool, (ins Value:$value)> {
  let body =
    (If (IsVariable $value),
        (Any (All (HasDecoration $value, Decoration_BuiltIn),
                  (Is (BuiltInNamedBy (DecorationOn $value, Decoration_BuiltIn)), BuiltIn_ViewIndex)),
             (All (IsStoredOnce $value),
                  (Some (Users $value):$store,
                        (All (Is (OpcodeOf $store), OpStore),
                             (DependsOnView (OperandOf $store, OpStore, "Object")))))),
        (All (Exists (BlockOf $value)), (IsNot (OpcodeOf $value), OpFunctionCall, OpLabel),
             (Some (IdOperands $value):$operand, (DependsOnView $operand))));
}

// Whether an index of an access chain depends on ViewIndex.
def HasViewDependentIndex : Define<Bool, (ins Value:$chain),
  (Some (ChainIndexes $chain):$index, (DependsOnView $index))>;

def : VulkanForEach<"OpSetMeshOutputsEXT", (ins (InstructionsOf OpSetMeshOutputsEXT):$self)> {
  let strict = true;
  let rules = [
    StandaloneRule<"view-index", (Every (IdOperands $self):$count, (Not (DependsOnView $count))),
                   "Vertex Count and Primitive Count cannot depend on ViewIndex", "MeshEXT-07108">,
  ];
}

def : VulkanForEach<"OpAccessChain",
                    (ins HasMeshEXT,
                         (Concat (InstructionsOf OpAccessChain),
                                 (InstructionsOf OpInBoundsAccessChain)):$self,
                         (Is (StorageOfValue $self), StorageClass_Workgroup, StorageClass_Private),
                         InMeshEXT)> {
  let strict = true;
  let rules = [
    StandaloneRule<"view-index", (Not (HasViewDependentIndex $self)),
                   "in a MeshEXT shader, an index into Workgroup or Private memory cannot depend " #
                   "on ViewIndex", "MeshEXT-07111">,
  ];
}
