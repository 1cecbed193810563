// Each control-flow instruction by itself.

// Whether an id is a block of the function that an instruction is in.
def IsBlockFor : Define<Bool, (ins Value:$label, Value:$user),
  (Showing (All (Is (OpcodeOf $label), OpLabel),
                (Is (EnclosingFunction $label), (EnclosingFunction $user))),
           "the operand", $label)>;

class BlockRule<string id, dag operand, string name>
    : Rule<id, !con(!setdagop(operand, IsBlockFor), (IsBlockFor $self)),
           name # " must be a block of the same function">;

//===- Branches -----------------------------------------------------------===//

def : ModuleSpec<(OpBranch $target), NoResult> {
  let rules = [BlockRule<"target", (ins $target), "Target Label">];
}

def : ModuleSpec<(OpBranchConditional Boolean:$condition, $true, $false, $weights), NoResult> {
  let gates = [BlockRule<"true-label", (ins $true), "True Label">,
               BlockRule<"false-label", (ins $false), "False Label">];
  let rules = [
    Rule<"weights", (Is (Length $weights), 0, 2), "there must be two branch weights, or none">,
    Rule<"same-labels", (Showing (Implies (Is $true, $false), (Not (VersionAtLeast 1, 6)))),
         "from SPIR-V 1.6, True Label and False Label must differ">,
    StrictRule<"zero-weights",
               (Any (IsEmpty $weights), (Some (Each $weights):$weight, (IsNot $weight, 0))),
               "at least one branch weight must not be 0">,
  ];
}

def : ModuleSpec<(OpSwitch Integer:$selector, $default, (Pairs $literal, $label):$cases), NoResult> {
  let rules = [
    BlockRule<"default", (ins $default), "Default">,
    Rule<"target", (Every $cases, (IsBlockFor $label, $self)),
         "each Target must be a block of the same function">,
    Rule<"literal",
         (Any (AtLeast (Width (TypeOf $selector)), 32),
              (Every $cases, (Showing (IsFilledOut (BitAnd $literal, 0xFFFFFFFF), (TypeOf $selector)),
                                      "the literal", $literal))),
         "a literal's bits above the width of Selector must be its sign if that is signed, and else 0">,
    Rule<"limit", (AtMost (Length (Map $cases, $label)), (MaxSwitchBranches)),
         "a switch must not have more cases than the limit">,
    StrictRule<"repeated-literal", (IsEmpty (Repeats (Map $cases, $literal):$value, $value)),
               "no two cases may have the same literal">,
  ];
}

//===- Merge instructions -------------------------------------------------===//

// The merge block of either merge instruction.
def MergeBlockOf : Define<Value, (ins Value:$merge), (ValueAt $merge, 0), "the Merge Block of {0}">;
// The continue target of an OpLoopMerge.
def ContinueTargetOf : Named<Value, OpLoopMerge, "Continue Target">;

// Whether a merge instruction directly precedes a branch of a kind that suits it.
def PrecedesItsBranch : Define<Bool, (ins Value:$merge),
  (Showing (Any (Is (OpcodeOf (Next $merge)), OpBranchConditional),
                (Is (OpcodeOf (Next $merge)),
                    (If (Is (OpcodeOf $merge), OpLoopMerge), OpBranch, OpSwitch))),
           "the instruction after it", (Next $merge))>;

// The first header that has a block as its merge block.
def FirstHeaderOf : Define<Value, (ins Value:$block),
  (Find (HeadersNaming $block):$header, (Is (MergeBlockOf (MergeOf $header)), $block)),
  "the header of {0}">;

def OwnMergeBlock : Rule<"shared-merge",
  (Showing (Any (Is (FirstHeaderOf $merge), (BlockOf $self)), (Not (IsInFunction $self))),
           "Merge Block", (NameOf $merge), "the other header", (NameOf (FirstHeaderOf $merge))),
  "a block must be the merge block of only one header">;

def : ModuleSpec<(OpSelectionMerge $merge, $control), NoResult> {
  let gates = [
    BlockRule<"merge-block", (ins $merge), "Merge Block">,
    Rule<"place", (PrecedesItsBranch $self),
         "it must directly precede an OpBranchConditional or an OpSwitch">,
  ];
  let rules = [
    OwnMergeBlock,
    StrictRule<"flatten", (Not (All (Has $control, SelectionControl_Flatten),
                                    (Has $control, SelectionControl_DontFlatten))),
               "Flatten and DontFlatten must not both be set">,
  ];
}

def LoopControls : MaskSpec<LoopControl, (ins)> {
  let rules = [
    Rule<"unroll",
         (Not (All (Has $mask, LoopControl_DontUnroll),
                   (Has $mask, LoopControl_Unroll, LoopControl_PeelCount, LoopControl_PartialCount))),
         "DontUnroll must not be set with Unroll, PeelCount or PartialCount">,
    StrictRule<"dependency", (Not (All (Has $mask, LoopControl_DependencyInfinite),
                                       (Has $mask, LoopControl_DependencyLength))),
               "DependencyInfinite and DependencyLength must not both be set">,
  ];
}

def : BitSpec<LoopControls, (LoopControl_IterationMultiple $multiple)> {
  let rules = [Rule<"zero", (IsNot $multiple, 0), "IterationMultiple must be above 0">];
}

def : ModuleSpec<(OpLoopMerge $merge, $continue, (LoopControls):$control), NoResult> {
  let gates = [
    BlockRule<"merge-block", (ins $merge), "Merge Block">,
    BlockRule<"continue-target", (ins $continue), "Continue Target">,
    Rule<"place", (PrecedesItsBranch $self),
         "it must directly precede an OpBranch or an OpBranchConditional">,
    Rule<"distinct", (Showing (IsNot $merge, $continue, (BlockOf $self)), "Merge Block", (NameOf $merge)),
         "Merge Block must be neither Continue Target nor the loop's header">,
  ];
  let rules = [OwnMergeBlock];
}

//===- OpPhi --------------------------------------------------------------===//

def : ModuleSpec<(OpPhi (Pairs $value, $parent):$incoming), ValueNotVoid> {
  let derived = (ins (BlockOf $self):$block, (TypeOf $result):$type);
  let gates = [
    Rule<"place",
         (Let (LeaderBefore $self):$before,
              (Showing (Any (Is (OpcodeOf $before), OpPhi),
                            (All (Is (OpcodeOf $before), OpLabel), (Not (IsFirstBlock $before)))),
                       "the instruction before it", $before)),
         "it must be at the start of a block that is not its function's first">,
    Rule<"parent",
         (Every $incoming, (Showing (BranchesTo $parent, $block),
                                    "Parent", (NameOf $parent), "the block", (NameOf $block))),
         "each Parent must be a block that branches to this one">,
    Rule<"repeated-parent", (IsEmpty (Repeats (Map $incoming, $parent):$from, $from)),
         "no block may be a Parent twice">,
    Rule<"missing-parent",
         (Any (Is (Length (Map $incoming, $parent)), (Length (Predecessors $block))),
              (Every (Without (Predecessors $block), (Map $incoming, $parent)):$from,
                     (Showing (Any), "the missing block", (NameOf $from)))),
         "each block that branches to this one must be a Parent">,
    Rule<"type", (Every $incoming, (Is (TypeOf $value), $type)),
         "each Variable must have the type of the result">,
  ];
  let rules = [
    Rule<"dominance",
         (Every $incoming,
                (Showing (Any (Not (IsDefinedInBlock $value)),
                              (BlockDominates (BlockOf $value), $parent),
                              (Not (IsReachable $parent))),
                         "Variable", (NameOf $value),
                         "the block that defines it", (NameOf (BlockOf $value)),
                         "Parent", (NameOf $parent))),
         "the block that defines a Variable must dominate its Parent">,
  ];
  let needs = [
    // The limits on variable pointers speak for the other storage classes, unless they are relaxed.
    Needs<"pointer", AnyVariablePointers,
          (All (IsPointer $type), (HasOnlyLogicalPointers),
               (Any (Is (StorageOf $type), StorageClass_StorageBuffer,
                        StorageClass_PhysicalStorageBuffer), (RelaxLogicalPointer))),
          "with Logical addressing, choosing a pointer">,
    Needs<"opaque", [Capability_BindlessTextureNV],
          (All (Any (IsSampledImage $type),
                    (All (Any (IsImage $type), (IsSampler $type)), (IsShader))),
               (Not (BeforeHlslLegalization))),
          "choosing an image, a sampler or a sampled image">,
  ];
}

//===- Lifetimes ----------------------------------------------------------===//

def FunctionPointer : Slot<"an OpTypePointer into the Storage Class Function",
                           (All (IsTypedPointer $type), (Is (StorageOf $type), StorageClass_Function))>;

foreach op = [OpLifetimeStart, OpLifetimeStop] in
  def : ModuleSpec<(op FunctionPointer:$pointer, $size), NoResult> {
    let needs = [Needs<"size", [Capability_Addresses], (IsNot $size, 0), "a Size other than 0">];
  }
