// Buffers, their counters, and atomics.

class ConstantBufferSpec<DxilOp op, int unit> : DxilSpec<[op], (ins $resource, $index)> {
  let derived = (ins (Is (KindOf $resource), DX_ResourceKind_CBuffer):$fits);
  let rules = [
    // DXC's validator looks at the resource only for a constant index.
    Rule<"kind", (Any $fits, (Not (IsImmediate $index))), "the resource must be a CBuffer">,
    StrictRule<"dynamic-kind", (Any $fits, (IsImmediate $index)),
               "the resource must be a CBuffer">,
    Rule<"bounds",
         (Any (Not $fits), (Is (CBufferSize $resource), 0),
              (AtMost (Sum (Product (SignedImmediate $index), unit), 1), (CBufferSize $resource))),
         "a constant index must be within the buffer">,
  ];
}
def : ConstantBufferSpec<DX_CBufferLoad, 1>;
def : ConstantBufferSpec<DX_CBufferLoadLegacy, 16>;

class BufferSpec<list<DxilOp> ops, list<Case> kinds, list<Rule> more = []>
    : DxilSpec<ops, (ins $resource, $index, $offset)> {
  let gates = [KindRule<kinds>];
  let rules = [
    Rule<"element-offset",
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
  let rules = DefinedRules<["value0"], true>.rules;
}

def : DxilSpec<[DX_BufferUpdateCounter], (ins $resource)> {
  let gates = [
    KindRule<[DX_ResourceKind_StructuredBuffer]>, UAVRule<>,
    ImmediateRule<"inc">,
  ];
  let rules = [
    Rule<"counter", (HasCounter $resource), "the resource must have a counter">,
    StrictRule<"inc-value", (Is (SignedImmediate $inc), 1, -1), "inc must be 1 or -1">,
    Rule<"direction",
         (Implies (Is (Operation $resource), DX_CreateHandle),
                  (Every (CallsTo DX_BufferUpdateCounter):$other,
                         (Any (IsNot (RecordOf (ValueAt $other, 0)), (RecordOf $resource)),
                              (Is (Is (NumberAt $other, 1), 1), (Is (Immediate $inc), 1))))),
         "a shader may step a counter up or down, but not both">,
  ];
}

def : DxilSpec<[DX_AtomicBinOp, DX_AtomicCompareExchange], (ins $resource)> {
  let gates = [
    UAVRule<>,
    KindRule<Flat1D # Flat2D # Solid # RawBuffers # [DX_ResourceKind_TypedBuffer], false>,
  ];
  let rules = AxisRules<"offset", 3, (CoordinateCount (KindOf $resource)), false>.rules #
              DefinedRules<["newValue"], false>.rules;
}
