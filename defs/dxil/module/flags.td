// The shader flags that types, signatures and resources set, and the rules that
// a module declares just those that it uses. rules/flags.td has those of calls.

// Calls of other functions do not count, nor do the lanes of vectors.
def : ForEachInvolving<"Flags",
    [DX_Involves_Half, DX_Involves_Double, DX_Involves_I16, DX_Involves_I64, DX_Involves_GroupShared],
    (All (IsNot (LlvmOpcodeOf $self), DX_Llvm_ExtractElement, DX_Llvm_InsertElement),
         (Implies (Is (LlvmOpcodeOf $self), DX_Llvm_Call), (IsOperationFunction (CalledFunction $self))))> {
  let derived = (ins (InvolvedIn $self):$types, (LlvmOpcodeOf $self):$opcode);
  let flags = [
    Sets<DX_ShaderFlag_Doubles, (Has $types, DX_Involves_Double), (Value $function)>,
    Sets<DX_ShaderFlag_DoubleExtensions,
         (All (Has $types, DX_Involves_Double),
              (Is $opcode, DX_Llvm_FDiv, DX_Llvm_UIToFP, DX_Llvm_SIToFP, DX_Llvm_FPToUI, DX_Llvm_FPToSI)),
         (Value $function)>,
    Sets<DX_ShaderFlag_LowPrecision, (Has $types, DX_Involves_Half, DX_Involves_I16), (Value $function)>,
    Sets<DX_ShaderFlag_Int64, (Has $types, DX_Involves_I64), (Value $function)>,
    Sets<DX_ShaderFlag_AtomicInt64OnGroupShared,
         (All (Has $types, DX_Involves_I64), (Is $opcode, DX_Llvm_AtomicRMW, DX_Llvm_AtomicCmpXchg)), (Value $function)>,
    Sets<DX_ShaderFlag_RequiresGroup, (All (Has $types, DX_Involves_GroupShared), (ValidatorAtLeast 8)),
         (Value $function)>,
  ];
}

def : DxilForEach<"DXIL.Flags", (ins (ShaderEntries):$entry, (ShaderStageOf $entry):$stage,
    (ShaderFunction $entry):$function, (Items DX_SignatureRole_Input, DX_SignatureRole_Output):$role,
    (ElementsOf $entry, $role):$self, (SemanticAt $self, (SignaturePointOf $stage, $role)):$semantic)> {
  let flags = [
    Sets<DX_ShaderFlag_ViewportAndRTArrayIndex,
         (All (Is $semantic, DX_SemanticKind_ViewportArrayIndex, DX_SemanticKind_RenderTargetArrayIndex),
              (If (Is $role, DX_SignatureRole_Output), (Is $stage, Stage_Vertex, Stage_Hull, Stage_Domain),
                  (Any (Is $stage, Stage_Geometry),
                       (All (Is $stage, Stage_Hull, Stage_Domain), (ValidatorAtLeast 4))))), (Value $function)>,
    Sets<DX_ShaderFlag_StencilRef, (Is $semantic, DX_SemanticKind_StencilRef), (Value $function)>,
    Sets<DX_ShaderFlag_ShadingRate, (Is $semantic, DX_SemanticKind_ShadingRate), (Value $function)>,
    Sets<DX_ShaderFlag_Barycentrics, (All (Is $semantic, DX_SemanticKind_Barycentrics), (ValidatorAtLeast 6)),
         (Value $function)>,
  ];
}

def AllUavs : Define<ListOf<Value>, (ins), (ResourcesOfClass DX_ResourceClass_UAV)>;
def UavRegisters : Cached<Int, (ins), (Fold (AllUavs):$uav, 0:$sofar, (Sum $sofar, (ResourceCount $uav)))>;
def HasMultisampledUav : Cached<Bool, (ins), (Some (AllUavs):$uav, (IsMultisampledKind (ViewKind $uav)))>;

def : DxilForEach<"DXIL.Flags"> {
  let flags = [
    Sets<DX_ShaderFlag_RawBuffers,
         (Some (Concat (AllUavs), (ResourcesOfClass DX_ResourceClass_SRV)):$view, (IsRawKind (ViewKind $view)))>,
    Sets<DX_ShaderFlag_RasterizerOrdered, (Some (AllUavs):$uav, (IsRasterizerOrdered $uav))>,
    Sets<DX_ShaderFlag_ManyUAVs, (Above (If (ValidatorAtLeast 6), (UavRegisters), (Length (AllUavs))), 8)>,
    Sets<DX_ShaderFlag_UAVsAtEveryStage,
         (All (Above (UavRegisters), 0),
              (If (ValidatorAtLeast 8), (Is (ProfileStage), Stage_Vertex, Stage_Hull, Stage_Domain, Stage_Geometry),
                  (IsNot (ProfileStage), Stage_Compute, Stage_Pixel)))>,
  ];
}

// Validators before 1.8 count a UAV for every function, used or not.
def : DxilForEach<"DXIL.Flags", (ins (Not (ValidatorAtLeast 8)), (IrFunctions):$self, (Not (IsDeclaration $self)))> {
  let flags = [
    Sets<DX_ShaderFlag_ResourcesMayNotAlias,
         (All (ModelAtLeast 7), (Above (OperandCount (RecordsOf DX_ResourceClass_UAV.value)), 0)), (Value $self)>,
    Sets<DX_ShaderFlag_WriteableMSAATextures, (HasMultisampledUav), (Value $self)>,
  ];
}

// The flags that follow from the module. The rest are its author's choice.
def DerivedFlags : Define<ListOf<DX_ShaderFlag>, (ins),
  (Filter (Map (Range 0, !add(DX_ShaderFlag_RequiresGroup.value, 1)):$bit, (DX_ShaderFlag $bit)):$flag,
          (All (IsCase $flag),
               (IsNot $flag, DX_ShaderFlag_DisableOptimizations, DX_ShaderFlag_DisableMathRefactoring,
                      DX_ShaderFlag_EarlyDepthStencil, DX_ShaderFlag_AllResourcesBound,
                      DX_ShaderFlag_Level9ComparisonFiltering, DX_ShaderFlag_RasterizerOrdered,
                      DX_ShaderFlag_Native16)))>;

def : WholeForEach<"Flags", (ins (FirstEntry):$self, (DerivedFlags):$flag)> {
  let rules = [
    // A module that declares any flag, but not this one, lets its resources alias.
    DxvRule<"missing", "Meta.FlagsUsage",
            (Showing (Any (Not (HasFlag (FlagsUsed), $flag)), (HasFlag (DeclaredFlags), $flag),
                          (All (Is $flag, DX_ShaderFlag_ResourcesMayNotAlias), (IsNot (DeclaredFlags), 0))),
                     "the flag", $flag, "its bit", (Int $flag)),
            "the shader flags must have each feature that the module uses">,
    // Under those validators a subobject, which is not in the module, may have set it.
    DxvRule<"unused", "Meta.FlagsUsage",
            (Showing (Any (Not (HasFlag (DeclaredFlags), $flag)), (HasFlag (FlagsUsed), $flag),
                          (All (Is $flag, DX_ShaderFlag_RaytracingTier1_1), (ValidatorAtLeast 5),
                               (Not (ValidatorAtLeast 8)))),
                     "the flag", $flag, "its bit", (Int $flag)),
            "the shader flags must not have a feature that the module does not use">,
  ];
}
