// Ray tracing, ray queries and hit objects.

class SceneRule<bit judged>
    : KindRule<[DX_ResourceKind_RTAccelerationStructure], judged, "Instr.ResourceKindForTraceRay">;
def : DxilSpec<[DX_TraceRay], (ins $resource)> { let rules = [SceneRule<false>]; }
def : DxilSpec<[DX_HitObject_TraceRay], (ins $resource)> { let rules = [SceneRule<true>]; }
def : DxilSpec<[DX_RayQuery_TraceRayInline], (ins $query, $resource)> {
  let rules = [SceneRule<false>];
}

def : DxilSpec<[DX_AllocateRayQuery2]> {
  let rules = [
    DxvRule<"micromaps", "Decl.AllowOpacityMicromapsExpectedGivenForceOMM2State",
         (Implies (Has (DX_RayFlag (Immediate $constRayFlags)), DX_RayFlag_ForceOMM2State),
                  (Has (DX_RayQueryFlag (Immediate $constRayQueryFlags)),
                       DX_RayQueryFlag_AllowOpacityMicromaps)),
         "ForceOMM2State needs AllowOpacityMicromaps">,
  ];
}

def : OperandSpec<[HitObject]> {
  let except = [DX_HitObject_Attributes];
  let rules = [DxvRule<"defined", "Instr.UndefHitObject", (IsDefined $it), "must not be undef">];
}

// A handle that is undef has failed a gate by now.
def AllDefinedRule : DxvRule<"defined", "Instr.NoReadingUninitialized",
  (Every (Range 0, (OperandCount $self)):$i, (IsDefined (ValueAt $self, $i))),
  "no operand may be undef">;
def : DxilSpec<[DX_HitObject_TraceRay, DX_HitObject_FromRayQuery,
                DX_HitObject_FromRayQueryWithAttrs, DX_RayQuery_CandidateClusterID,
                DX_RayQuery_CommittedClusterID, DX_RayQuery_CandidateTriangleObjectPosition,
                DX_RayQuery_CommittedTriangleObjectPosition]> {
  let rules = [AllDefinedRule];
}

class DefinedSpec<DxilOp op, list<string> operands, bit judged = true> : DxilSpec<[op]> {
  let rules = DefinedRules<operands, judged>.rules;
}
def : DefinedSpec<DX_HitObject_Attributes, ["hitObject"], false>;
def : DefinedSpec<DX_HitObject_MakeMiss, ["rayFlags", "missShaderIndex"]>;
def : DefinedSpec<DX_HitObject_Invoke, ["payload"]>;
def : DefinedSpec<DX_HitObject_SetShaderTableIndex, ["shaderTableIndex"]>;
def : DefinedSpec<DX_HitObject_LoadLocalRootTableConstant, ["offset"]>;
def : DxilSpec<[DX_HitObject_LoadLocalRootTableConstant]> {
  let rules = [DxvRule<"alignment", "Instr.ParamMultiple", (IsMultipleOf (Immediate $offset), 4),
                    "a constant offset must be a multiple of 4">];
}

def : DxilSpec<[DX_MaybeReorderThread], (ins $hitObject, $hint, $bits)> {
  let rules = [
    DxvRule<"hint", "Instr.MayReorderThreadUndefCoherenceHintParam", (All (IsDefined $bits), (Any (IsDefined $hint), (Is (Immediate $bits), 0))),
         "the count of the hint's bits must be defined, and so must the hint if it has any">,
  ];
}

class IndexRule<string operand, int max> : DxvRule<operand, "Instr.OperandRange",
  (AtMost On<Immediate, operand>.test, max), operand # " must be from 0 to " # max>;
def : DxilSpec<[DX_HitObject_WorldRayOrigin, DX_HitObject_WorldRayDirection,
                DX_HitObject_ObjectRayOrigin, DX_HitObject_ObjectRayDirection]> {
  let rules = [IndexRule<"component", 2>];
}
def : DxilSpec<[DX_HitObject_ObjectToWorld3x4, DX_HitObject_WorldToObject3x4]> {
  let rules = [IndexRule<"row", 2>, IndexRule<"col", 3>];
}
