// What an entry point may do, in its own code or in the functions that it calls.
// The runtime checks the stages of each operation, from the operations' table.

// The shader flags that a function sets, or any that its calls reach.
def FlagsReachedFrom : Cached<Int, (ins Value:$function)> {
  let body = (Fold (DirectCallees $function):$callee, (FlagsSetIn $function):$sofar,
                   (BitOr $sofar, (FlagsReachedFrom $callee)));
}

// Whether threads make quads: four in a row, or else two by two.
def MakesQuads : Define<Bool, (ins Value:$group),
  (If (All (Is (ExtentY $group), 1), (Is (ExtentZ $group), 1)), (IsMultipleOf (ExtentX $group), 4),
      (All (IsMultipleOf (ExtentX $group), 2), (IsMultipleOf (ExtentY $group), 2)))>;

class FeatureRule<string id, ShaderFlag flag, int minor, string what, dag when = (All)>
    : DxvRule<id, "Sm.IncompatibleShaderModel",
              (Implies (All (HasFlag $flags, flag), when), (ModelAtLeast minor)),
              what # " needs shader model 6." # minor>;

// Whether a function calls an operation that validators before 1.8 knew as a derivative.
def CallsEarlyDerivative : Define<Bool, (ins Value:$function),
  (Some !dag(Items, Derivatives # [DX_Sample, DX_SampleBias, DX_SampleCmp, DX_CalculateLOD], ?):$operation,
        (Not (IsEmpty (CallsIn $function, $operation))))>;

def : ForEachShader<"Entry"> {
  // Validators before 1.8 do not follow calls.
  let derived = (ins
    (If (ValidatorAtLeast 8), (FlagsReachedFrom (ShaderFunction $self)),
        (FlagsSetIn (ShaderFunction $self))):$flags,
    (HasFlag $flags, DX_ShaderFlag_UsesDerivatives):$derives,
    (All (Is $stage, Stage_Node), (Is (LaunchTag $properties), DX_NodeLaunch_Thread)):$isAlone);
  let rules = [
    DxvRule<"thread-group", "Sm.IncompatibleRequiresGroup Sm.IncompatibleCallInEntry",
            (Not (All $isAlone, (HasFlag $flags, DX_ShaderFlag_RequiresGroup))),
            "a thread node has no group, so it must not reach a group's barrier, memory or waves">,
    // In the other stages that have no group, each operation's own stages say so.
    DxvRule<"stageless-group", "Sm.IncompatibleRequiresGroup",
            (Not (All (Is $stage, Stage_Library), (HasFlag $flags, DX_ShaderFlag_RequiresGroup))),
            "an entry point with no stage has no group, so it must not reach a group's barrier, memory or waves">,
    DxvRule<"thread-derivatives", "Sm.IncompatibleDerivLaunch Sm.IncompatibleOperation",
            (Not (All $isAlone, $derives)), "a thread node has no quads, so it must not reach a derivative">,
    DxvRule<"quads", "Sm.IncompatibleThreadGroupDim",
            (Showing (Any (Not $derives), (Not (HasGroups $stage)), $isAlone,
                          (MakesQuads (GroupExtentOf $self))),
                     "the group size", (GroupExtentOf $self)),
            "for derivatives, a group must be a row of a multiple of 4 threads, or else even in X and Y">,
    DxvRule<"derivative-validator", "Sm.IncompatibleStage",
            (Showing (Implies (All (Is $stage, Stage_Compute, Stage_Mesh, Stage_Amplification), (ModelAtLeast 6),
                                   (CallsEarlyDerivative (ShaderFunction $self))),
                              (ValidatorAtLeast 8)),
                     "the N of validator 1.N", (ValidatorMinor)),
            "derivatives in a compute, mesh or amplification shader need validator 1.8 in dx.valver">,
    DxvRule<"wave-validator", "Sm.IncompatibleStage",
            (Implies (All (Is $stage, Stage_Mesh, Stage_Amplification, Stage_Node),
                          (HasFlag $flags, DX_ShaderFlag_WaveOps)),
                     (ValidatorAtLeast 5)),
            "wave operations in a mesh, amplification or node shader need validator 1.5 in dx.valver">,
    FeatureRule<"barycentrics-model", DX_ShaderFlag_Barycentrics, 1, "SV_Barycentrics">,
    FeatureRule<"native-16-model", DX_ShaderFlag_LowPrecision, 2, "a native 16-bit type",
                (HasFlag (DeclaredFlags), DX_ShaderFlag_Native16)>,
    FeatureRule<"shading-rate-model", DX_ShaderFlag_ShadingRate, 4, "SV_ShadingRate", (ValidatorAtLeast 8)>,
    FeatureRule<"msaa-model", DX_ShaderFlag_WriteableMSAATextures, 7, "a multisampled UAV",
                (ValidatorAtLeast 8)>,
  ];
}

//===- Group-shared memory ------------------------------------------------===//

// Whether a pointer is to group-shared memory.
def IsGroupShared : Define<Bool, (ins Value:$pointer), (Is (AddressSpaceOf $pointer), GroupSharedSpace)>;
def SharedIn : Define<ListOf<Value>, (ins Value:$function),
                      (Filter (VariablesNamedIn $function):$variable, (IsGroupShared $variable))>;
// The bytes of all the module's group-shared variables.
def AllSharedBytes : Cached<Int, (ins),
  (Fold (Filter (IrVariables):$variable, (IsGroupShared $variable)):$shared, 0:$sofar,
        (Sum $sofar, (AllocSizeOf (TypeOf $shared))))>;
// The bytes of the group-shared variables that a function's calls reach.
def SharedBytesFrom : Define<Int, (ins Value:$function),
  (Fold (Distinct (FlatMap (FunctionsReached $function):$reached, (SharedIn $reached))):$shared, 0:$sofar,
        (Sum $sofar, (AllocSizeOf (TypeOf $shared)))), "the size of its group-shared memory">;
// No less than that, and cheap to find for many entry points over one call graph.
def SharedBytesAtMost : Cached<Int, (ins Value:$function)> {
  let body = (Min (AllSharedBytes),
                  (Fold (DirectCallees $function):$callee,
                        (Fold (SharedIn $function):$shared, 0:$own, (Sum $own, (AllocSizeOf (TypeOf $shared)))):$sofar,
                        (Sum $sofar, (SharedBytesAtMost $callee))));
}

def : ForEachShader<"Entry", [], (ins (Above (AllSharedBytes), 0), (ShaderFunction $self):$function)> {
  let derived = (ins (GroupSharedLimitTag $properties):$stated,
                     (Called "the limit",
                             (If (All (Exists $stated), (Not (HasBitAt (Immediate $stated), 31))),
                (BitAnd (Immediate $stated), 0xFFFFFFFF),
                                 (If (Is $stage, Stage_Mesh), 28672, 32768))):$limit);
  let rules = [
    DxvRule<"shared-stage", "Sm.TGSMUnsupported",
            (Any (HasGroups $stage),
                 (Showing (All (Is (SharedBytesAtMost $function), 0),
                               (Is (SharedBytesAtMost (PatchFunctionOf $self)), 0)), "the stage", $stage)),
            "only a compute, mesh, amplification or node shader may use group-shared memory">,
    DxvRule<"shared-size", "Sm.MaxTGSMSizeOnEntry Sm.ExplicitTGSMSizeOnEntry",
            (Implies (All (HasGroups $stage), (Above (SharedBytesAtMost $function), $limit)),
                     (AtMost (SharedBytesFrom $function), $limit)),
            "group-shared memory takes at most the limit that the shader states, "
                # "or else 32768 bytes, and 28672 in a mesh shader">,
  ];
}

def ThreadAxis : CallOperand<DX_ThreadId, "component">;
// Whether a value is a thread's id, along an axis on which its group has several threads.
def DiffersByThread : Define<Bool, (ins Value:$id),
  (Let (GroupExtentOf (EntryRecord $id)):$group,
       (If (Is (Operation $id), DX_FlattenedThreadIdInGroup),
           (Above (Product (ExtentX $group), (ExtentY $group), (ExtentZ $group)), 1),
           (All (Is (Operation $id), DX_ThreadId, DX_ThreadIdInGroup),
                (Above (NumberAt $group, (Immediate (ThreadAxis $id))), 1))))>;

def : WholeForEach<"Instruction", (ins (Above (AllSharedBytes), 0), (LlvmInstructions DX_Llvm_Store):$self,
                                       (StoreDestination $self):$pointer, (IsGroupShared $pointer))> {
  let rules = [
    StrictDxvRule<"shared-race", "Instr.TGSMRaceCond",
                  (Showing (Not (All (IsFixed $pointer), (DiffersByThread (StoredOperand $self)), (AlwaysRuns $self))),
                           "the stored value", (StoredOperand $self)),
                  "the threads of a group must not all store their own ids at one address">,
  ];
}

//===- Control flow -------------------------------------------------------===//

// Whether a function may be called from outside its library: it has no local linkage, or its address is taken.
def IsExposed : Define<Bool, (ins Value:$function),
  (Any (Not (HasLocalLinkage $function)), (Some (Users $function):$user, (IsNot (CalledFunction $user), $function)))>;
// The functions that may run.
def CalledFunctions : Define<ListOf<Value>, (ins),
  (Closure (If (IsLibrary), (Filter (IrFunctions):$exported, (IsExposed $exported)),
               (Items (ShaderFunction (FirstEntry)), (PatchFunctionOf (FirstEntry)))):$caller,
           (DirectCallees $caller))>;

def : WholeForEach<"Function", (ins (CalledFunctions):$self)> {
  let rules = [
    DxvRule<"recursion", "Flow.NoRecursion", (Not (CallsItself $self)),
            "a function must not call itself, even through others">,
  ];
}

def : DxilForEach<"DXIL.Function", (ins (IrFunctions):$self, (Not (IsDeclaration $self)))> {
  let gates = [
    DxvRule<"reducible", "Flow.Reducible", (IsReducible $self), "each loop must have only one way in">,
  ];
  let rules = [
    DxvRule<"endless-loop", "Flow.DeadLoop", (IsEmpty (EndlessLoopsIn $self)), "each loop must have a way out">,
  ];
}
