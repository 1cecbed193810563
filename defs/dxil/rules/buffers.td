// Buffers, their counters, and atomics.

class ConstantBufferSpec<DxilOp op, int unit> : DxilSpec<[op], (ins $resource, $index)> {
  let derived = (ins (Is (KindOf $resource), DX_ResourceKind_CBuffer):$fits);
  let rules = [
    // DXC's validator looks at the resource only for a constant index.
    DxvRule<"kind", "Instr.CBufferClassForCBufferHandle", (Any $fits, (Not (IsImmediate $index))), "the resource must be a CBuffer">,
    StrictRule<"dynamic-kind", (Any $fits, (IsImmediate $index)),
               "the resource must be a CBuffer">,
    DxvRule<"bounds", "Instr.CBufferOutOfBound",
         (Any (Not $fits), (Is (CBufferSize $resource), 0),
              (AtMost (Sum (Product (SignedImmediate $index), unit), 1), (CBufferSize $resource))),
         "a constant index must be within the buffer">,
  ];
}
def : ConstantBufferSpec<DX_CBufferLoad, 1>;
def : ConstantBufferSpec<DX_CBufferLoadLegacy, 16>;

class BufferSpec<list<DxilOp> ops, list<Case> kinds, list<Rule> more = []>
    : DxilSpec<ops, (ins $resource, $index, $offset)> {
  let gates = [KindRule<kinds, true, "Instr.ResourceKindForBufferLoadStore">];
  let rules = [
    DxvRule<"element-offset", "Instr.CoordinateCountForRawTypedBuf Instr.CoordinateCountForStructBuf",
         (Is (IsDefined $offset), (Is (KindOf $resource), DX_ResourceKind_StructuredBuffer)),
         "the offset in the element must be defined for a StructuredBuffer, and otherwise undef">,
    StrictRule<"index-defined", (IsDefined $index), "the index must not be undef">,
  ] # more;
}
def : BufferSpec<[DX_BufferLoad], TypedBuffers # RawBuffers>;
def : BufferSpec<[DX_BufferStore], TypedBuffers # RawBuffers, [UAVRule<>]>;
def : BufferSpec<[DX_RawBufferLoad, DX_RawBufferVectorLoad], RawBuffers>;
def : BufferSpec<[DX_RawBufferStore, DX_RawBufferVectorStore], RawBuffers, [UAVRule<>]>;
def : StoreSpec<[DX_BufferStore, DX_RawBufferStore]>;
def : DxilSpec<[DX_RawBufferVectorStore]> {
  let rules = DefinedRules<["value0"], true, "Instr.UndefinedValueForUAVStore">.rules;
}

def CounterHandle : CallOperand<DX_BufferUpdateCounter, "uav">;
def CounterStep : CallOperand<DX_BufferUpdateCounter, "inc">;
// The records of the counters that are stepped up, or else down.
def CountersStepped : Define<ListOf<Value>, (ins Bool:$up),
  (Map (Filter (CallsTo DX_BufferUpdateCounter):$call, (Is (Is (Immediate (CounterStep $call)), 1), $up)):$step,
       (RecordOf (CounterHandle $step)))>;
def TwoWayCounters : Cached<ListOf<Value>, (ins),
  (Let (Distinct (CountersStepped (All))):$raised,
       (Without $raised, (Without $raised, (CountersStepped (Any)))))>;
def IsSteppedBothWays : Cached<Bool, (ins Value:$record), (Contains (TwoWayCounters), $record)>;

def : DxilSpec<[DX_BufferUpdateCounter], (ins $resource)> {
  let gates = [
    KindRule<[DX_ResourceKind_StructuredBuffer], true, "Sm.CounterOnlyOnStructBuf">,
    UAVRule<true, "Instr.BufferUpdateCounterOnUAV">,
    ImmediateRule<"inc">,
  ];
  let rules = [
    DxvRule<"counter", "Instr.BufferUpdateCounterOnResHasCounter", (HasCounter $resource), "the resource must have a counter">,
    StrictRule<"inc-value", (Is (SignedImmediate $inc), 1, -1), "inc must be 1 or -1">,
    DxvRule<"direction", "Instr.OnlyOneAllocConsume",
         (Implies (Is (Operation $resource), DX_CreateHandle),
                  (Not (IsSteppedBothWays (RecordOf $resource)))),
         "a shader may step a counter up or down, but not both">,
  ];
}

def : DxilSpec<[DX_AtomicBinOp, DX_AtomicCompareExchange], (ins $resource)> {
  let gates = [
    UAVRule<true, "Instr.AtomicIntrinNonUAV">,
    KindRule<Flat1D # Flat2D # Solid # RawBuffers # [DX_ResourceKind_TypedBuffer], false>,
  ];
  let rules = AxisRules<"offset", 3, (CoordinateCount (KindOf $resource)), false>.rules #
              DefinedRules<["newValue"], false>.rules;
}
