// The order of calls in mesh and amplification shaders.

class OnceSpec<DxilOp op, string alias> : DxilSpec<[op]> {
  let rules = [
    DxvRule<"once", alias, (Every (CallsIn (FunctionOf $self), op):$other, (Is $other, $self)),
            "a function may have only one such call">,
  ];
}
def : OnceSpec<DX_SetMeshOutputCounts, "Instr.MultipleSetMeshOutputCounts">;
def : OnceSpec<DX_GetMeshPayload, "Instr.MultipleGetMeshPayload">;
def : OnceSpec<DX_DispatchMesh, "Instr.NotOnceDispatchMesh">;

def : DxilSpec<[DX_StoreVertexOutput, DX_StorePrimitiveOutput, DX_EmitIndices]> {
  let derived = (ins (At (CallsIn (FunctionOf $self), DX_SetMeshOutputCounts), 0):$counts);
  let gates = [
    // DXC's validator compares blocks, and not the order within one.
    WholeDxvRule<"counts-first", "Instr.MissingSetMeshOutputCounts Instr.NonDominatingSetMeshOutputCounts",
                 (Implies (InEntryItself $self),
                          (Any (Dominates $counts, $self), (Is (BlockHolding $counts), (BlockHolding $self)))),
                 "every path to it must pass SetMeshOutputCounts">,
  ];
  let rules = [
    WholeRule<"counts-before", (Implies (InEntryItself $self), (Dominates $counts, $self)),
              "it must come after SetMeshOutputCounts", false>,
  ];
}

def : DxilSpec<[DX_DispatchMesh]> {
  let rules = [
    WholeDxvRule<"always", "Instr.NonDominatingDispatchMesh", (Implies (InEntryItself $self), (AlwaysRuns $self)),
                 "every path through the shader must pass it">,
  ];
}
