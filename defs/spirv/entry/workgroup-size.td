// The size of a workgroup, which a mode or the WorkgroupSize built-in gives.

// What the BuiltIn WorkgroupSize decorates. It overrides every mode.
def WorkgroupSizeObjects : Cached<ListOf<Value>, (ins),
  (FlatMap (Filter (DecorationsOfKind Decoration_BuiltIn):$decoration,
                   (Is (BuiltInNamedBy $decoration), BuiltIn_WorkgroupSize)):$decoration,
           (TargetsOf $decoration)), "the WorkgroupSize">;

// Rules on the sizes $x, $y and $z of $entry's workgroups. A size that may be
// specialized is -1.
defvar SizesAreKnown = (AtLeast (Min $x, $y, $z), 0);
defvar WorkgroupSizeIsPositive =
  Rule<"zero", (Implies SizesAreKnown, (All (IsNot $x, 0), (IsNot $y, 0), (IsNot $z, 0))),
       "no size of a workgroup may be 0">;
defvar DerivativeGroupSizeRules = [
  Rule<"quads", (Implies (All SizesAreKnown, (HasMode $entry, ExecutionMode_DerivativeGroupQuadsKHR)),
                         (All (IsMultipleOf $x, 2), (IsMultipleOf $y, 2))),
       "with DerivativeGroupQuadsKHR, the x and y sizes of a workgroup must be even",
       "VUID-StandaloneSpirv-DerivativeGroupQuadsKHR-10151">,
  Rule<"linear",
       (Implies (All SizesAreKnown, (HasMode $entry, ExecutionMode_DerivativeGroupLinearKHR)),
                (Showing (Is (BitAnd (Product $x, $y, $z), 3), 0),
                         "the number of invocations", (Product $x, $y, $z))),
       "with DerivativeGroupLinearKHR, a workgroup's invocations must be a multiple of 4",
       "VUID-StandaloneSpirv-DerivativeGroupLinearKHR-10152">,
];

// The size that a LocalSize or LocalSizeId mode gives an axis; -1 if it is not fixed.
def SizeInMode : Define<Int, (ins Value:$mode, Int:$axis),
  (Let (Sum (ParametersAt $mode), $axis):$position,
       (If (Is (ModeKind $mode), ExecutionMode_LocalSize), (WordAt $mode, $position),
           (IntValue (ValueAt $mode, $position)))), "size {1}">;

def : ForEach<"ExecutionMode.LocalSize",
              (ins (IsEmpty (WorkgroupSizeObjects)),
                   (Concat (ModesOfKind ExecutionMode_LocalSize),
                           (ModesOfKind ExecutionMode_LocalSizeId)):$self,
                   (EntryPointsAt (ModeFunction $self)):$entry)> {
  let derived = (ins (Called "x size", (SizeInMode $self, 0)):$x,
                     (Called "y size", (SizeInMode $self, 1)):$y,
                     (Called "z size", (SizeInMode $self, 2)):$z);
  let rules = [WorkgroupSizeIsPositive] # DerivativeGroupSizeRules;
}

// The size that an OpConstantComposite gives an axis; -1 unless an OpConstant gives it.
def SizeInConstant : Define<Int, (ins Value:$constant, Int:$axis),
  (Let (At (OperandOf $constant, OpConstantComposite, "Constituents"), $axis):$size,
       (If (Is (OpcodeOf $size), OpConstant), (IntValue $size), -1)), "size {1}">;

class WorkgroupSizeRules<dag more>
    : ForEach<"BuiltIn.WorkgroupSize", !con((ins (WorkgroupSizeObjects):$self), more)> {
  let derived = (ins (Called "x size", (SizeInConstant $self, 0)):$x,
                     (Called "y size", (SizeInConstant $self, 1)):$y,
                     (Called "z size", (SizeInConstant $self, 2)):$z);
}
def : WorkgroupSizeRules<(ins)> { let rules = [WorkgroupSizeIsPositive]; }
def : WorkgroupSizeRules<(ins (AllEntryPoints):$entry)> { let rules = DerivativeGroupSizeRules; }

def : ModeSpec<(ExecutionMode_LocalSizeId $x, $y, $z)> {
  let rules = [
    VulkanRule<"target", (Any (TargetAtLeast 1, 3), (AllowLocalSizeId)),
               "LocalSizeId needs version 1.3, or the maintenance4 feature (--allow-localsizeid)",
               "RuntimeSpirv-LocalSizeId-06434">,
  ];
}

def : EntryRules<WorkgroupModels> {
  let derived = (ins (Any (HasMode $self, ExecutionMode_LocalSize),
                          (HasMode $self, ExecutionMode_TileShadingRateQCOM),
                          (Not (IsEmpty (WorkgroupSizeObjects)))):$sized);
  defvar text = "a compute, mesh or task entry point must have the mode LocalSize, LocalSizeId " #
                "or TileShadingRateQCOM, or the module a WorkgroupSize";
  let gates = [
    // spirv-val takes any entry point's LocalSizeId for this one's.
    VulkanRule<"workgroup-size",
               (Showing (Any $sized, (Some (ModesOfKind ExecutionMode_LocalSizeId):$mode,
                                           (Is (OpcodeOf $mode), OpExecutionModeId))), "the model", (ModelOf $self)),
               text, "StandaloneSpirv-None-10685">,
  ];
  let rules = [
    StrictVulkanRule<"own-workgroup-size", (Any $sized, (HasMode $self, ExecutionMode_LocalSizeId)),
                     text, "StandaloneSpirv-None-10685">,
  ];
}
