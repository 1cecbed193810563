// The order of calls in mesh and amplification shaders.

def : DxilSpec<[DX_SetMeshOutputCounts, DX_GetMeshPayload, DX_DispatchMesh]> {
  let rules = [
    Rule<"once", (Every (CallsTo (Operation $self)):$other,
                        (Any (Is $other, $self), (Not (InSameFunction $other, $self)))),
         "a function may have only one such call">,
  ];
}

def : DxilSpec<[DX_StoreVertexOutput, DX_StorePrimitiveOutput, DX_EmitIndices]> {
  let rules = [
    WholeRule<"counts-first",
              (Implies (InEntryItself $self),
                       (Some (CallsTo DX_SetMeshOutputCounts):$counts, (Dominates $counts, $self))),
              "every path to it must pass SetMeshOutputCounts">,
  ];
}

def : DxilSpec<[DX_DispatchMesh]> {
  let rules = [
    WholeRule<"always", (Implies (InEntryItself $self), (AlwaysRuns $self)),
              "every path through the shader must pass it">,
  ];
}
