// Where handles come from.

def : OperandSpec<[Handle]> {
  let except = [DX_AnnotateHandle];
  let gates = [
    DxvRule<"origin", "Instr.HandleNotFromCreateHandle Instr.ResourceClassForLoad",
         (IsNot (KindOf $it), DX_ResourceKind_Invalid),
         "must come straight from AnnotateHandle, or from a CreateHandle or "
         # "CreateHandleForLib of a resource in dx.resources">,
  ];
  let rules = [
    DxvRule<"coherence", "Instr.ReorderCoherentRequiresSM69", (Implies (IsReorderCoherent $it), (ModelAtLeast 9)),
         "can be reordercoherent only from shader model 6.9">,
  ];
}

def : OperandSpec<[NodeHandle, NodeRecordHandle]> {
  let except = [DX_AnnotateNodeHandle, DX_AnnotateNodeRecordHandle];
  let rules = [
    DxvRule<"origin", "Instr.NoReadingUninitialized",
         (IsNot (FormOf $it), DX_ValueForm_Undef, DX_ValueForm_Constant),
         "must not be undef or zero">,
  ];
}

def IsWithin : Define<Bool, (ins Value:$index, Int:$first, Int:$last),
  (Implies (IsImmediate $index),
           (All (AtLeast (Immediate $index), $first), (AtMost (Immediate $index), $last)))>;
def FirstRegister : Define<Int, (ins Value:$handle), (ResourceRegister (RecordOf $handle)), "the first register">;
def RegisterCount : Define<Int, (ins Value:$handle), (ResourceCount (RecordOf $handle)), "the register count">;

def : DxilSpec<[DX_CreateHandle]> {
  let gates = [
    DxvRule<"target", "Sm.OpcodeInInvalidFunction", (Not (Any (IsLibrary), (ModelAtLeast 6))),
         "it is not for libraries, and CreateHandleFromBinding replaces it in shader model 6.6">,
    DxvRule<"range", "Instr.OpConstRange Instr.CreateHandleImmRangeID", (Any (Not (IsCase (DX_ResourceClass (Immediate $resourceClass)))),
                       (AtMost (Sum (Immediate $rangeId), 1),
                               (OperandCount (RecordsOf (Immediate $resourceClass))))),
         "rangeId must be that of a resource of its class in dx.resources">,
  ];
  let rules = [
    DxvRule<"index", "Instr.OpConstRange",
         (Implies (Exists (RecordOf $self)),
                  (IsWithin $index, (FirstRegister $self), (LastRegisterOf (RecordOf $self)))),
         "a constant index must be one of the resource's registers">,
    // Where the symbol has no type behind its pointer, the count must tell.
    DxvRule<"array", "Instr.OpConstRange",
         (Any (IsImmediate $index),
              (Is (ShapeOf (SymbolType $self)), DX_TypeShape_Array),
              (All (IsNot (ShapeOf (SymbolType $self)), DX_TypeShape_Struct),
                   (IsNot (RegisterCount $self), 1))),
         "index must be a constant unless the resource is an array">,
  ];
}

def : DxilSpec<[DX_CreateHandleForLib]> {
  let rules = [DxvRule<"target", "Sm.OpcodeInInvalidFunction", (IsLibrary), "it is only for libraries">];
}

def : DxilSpec<[DX_CreateHandleFromBinding]> {
  let rules = [
    DxvRule<"bind-defined", "Instr.OpConstRange",
            (Every (Range BindingFirst.place, !add(BindingClass.place, 1)):$member,
                   (IsDefined (ValueAt $bind, $member))),
            "no member of bind may be undef">,
    DxvRule<"class", "Instr.OpConstRange", (IsCase (BindingClass $bind)),
         "the last member of bind must be a resource class">,
    DxvRule<"index", "Instr.OpConstRange", (IsWithin $index, (BindingFirst $bind), (BindingLast $bind)),
         "a constant index must be within the registers of bind">,
  ];
}

def : DxilSpec<[DX_AnnotateHandle]> {
  let rules = [
    DxvRule<"kind", "Instr.OpConstRange", (IsNot (KindOf $self), DX_ResourceKind_Invalid),
         "props must give the resource a kind">,
    DxvRule<"props-defined", "Instr.OpConstRange",
            (Any (Is (KindOf $self), DX_ResourceKind_Invalid), (IsDefined (ValueAt $props, KindProperties.place))),
            "neither member of props may be undef">,
    StrictRule<"res-defined", (IsDefined $res), "res must not be undef">,
  ];
}

def : DxilSpec<[DX_OutputComplete]> {
  let rules = [
    DxvRule<"last-use", "Instr.NodeRecordHandleUseAfterComplete",
         (Implies (All (IsWhole), (Is (FormOf $output), DX_ValueForm_Other, DX_ValueForm_Phi)),
                  (Every (Users $output):$user, (Not (Dominates $self, $user)))),
         "the record's handle must not be used afterwards">,
  ];
}
