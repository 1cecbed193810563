// Where handles come from.

def : OperandSpec<[Handle]> {
  let except = [DX_AnnotateHandle];
  let gates = [
    Rule<"origin", (IsNot (KindOf $it), DX_ResourceKind_Invalid),
         "must come straight from AnnotateHandle, or from a CreateHandle or "
         # "CreateHandleForLib of a resource in dx.resources">,
  ];
  let rules = [
    Rule<"coherence", (Implies (IsReorderCoherent $it), (ModelAtLeast 9)),
         "can be reordercoherent only from shader model 6.9">,
  ];
}

def : OperandSpec<[NodeHandle, NodeRecordHandle]> {
  let except = [DX_AnnotateNodeHandle, DX_AnnotateNodeRecordHandle];
  let rules = [
    Rule<"origin", (IsNot (FormOf $it), DX_ValueForm_Undef, DX_ValueForm_Constant),
         "must not be undef or zero">,
  ];
}

def IsWithin : Define<Bool, (ins Value:$index, Int:$first, Int:$last),
  (Implies (IsImmediate $index),
           (All (AtLeast (Immediate $index), $first), (AtMost (Immediate $index), $last)))>;
class RecordField<int position, string phrase>
    : Define<Int, (ins Value:$handle), (NumberAt (RecordOf $handle), position), phrase>;
def FirstRegister : RecordField<4, "the first register">;
def RegisterCount : RecordField<5, "the register count">;

def : DxilSpec<[DX_CreateHandle]> {
  let gates = [
    Rule<"target", (Not (Any (IsLibrary), (ModelAtLeast 6))),
         "it is not for libraries, and CreateHandleFromBinding replaces it in shader model 6.6">,
    Rule<"range", (Any (Not (IsCase (DX_ResourceClass (Immediate $resourceClass)))),
                       (AtMost (Sum (Immediate $rangeId), 1),
                               (OperandCount (RecordsOf (Immediate $resourceClass))))),
         "rangeId must be that of a resource of its class in dx.resources">,
  ];
  let rules = [
    Rule<"index",
         (Implies (Exists (RecordOf $self)),
                  (IsWithin $index, (FirstRegister $self),
                            (Sum (FirstRegister $self), (RegisterCount $self), -1))),
         "a constant index must be one of the resource's registers">,
    // Text keeps no type behind a pointer, so there the count must tell.
    Rule<"array",
         (Any (IsImmediate $index),
              (Is (ShapeOf (SymbolType $self)), DX_TypeShape_Array),
              (All (IsNot (ShapeOf (SymbolType $self)), DX_TypeShape_Struct),
                   (IsNot (RegisterCount $self), 1))),
         "index must be a constant unless the resource is an array">,
  ];
}

def : DxilSpec<[DX_CreateHandleForLib]> {
  let rules = [Rule<"target", (IsLibrary), "it is only for libraries">];
}

def : DxilSpec<[DX_CreateHandleFromBinding]> {
  let rules = [
    Rule<"class", (IsCase (DX_ResourceClass (NumberAt $bind, 3))),
         "the last member of bind must be a resource class">,
    Rule<"index", (IsWithin $index, (NumberAt $bind, 0), (NumberAt $bind, 1)),
         "a constant index must be within the registers of bind">,
  ];
}

def : DxilSpec<[DX_AnnotateHandle]> {
  let rules = [
    Rule<"kind", (IsNot (KindOf $self), DX_ResourceKind_Invalid),
         "props must give the resource a kind">,
    StrictRule<"res-defined", (IsDefined $res), "res must not be undef">,
  ];
}

def : DxilSpec<[DX_OutputComplete]> {
  let rules = [
    Rule<"last-use",
         (Implies (All (IsWhole), (Is (FormOf $output), DX_ValueForm_Other)),
                  (Every (Users $output):$user, (Not (Dominates $self, $user)))),
         "the record's handle must not be used afterwards">,
  ];
}
