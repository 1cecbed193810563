// Structured control flow: the branches into and out of constructs.

// Whether a construct is a continue construct.
def IsContinueConstruct : Define<Bool, (ins Value:$construct), (Is (OpcodeOf $construct), OpLabel)>;
// Whether it is a selection, by OpBranchConditional or by OpSwitch.
def IsSelectionConstruct : Define<Bool, (ins Value:$construct),
  (Is (OpcodeOf $construct), OpSelectionMerge)>;
// Whether it is a switch.
def IsSwitchConstruct : Define<Bool, (ins Value:$construct),
  (All (IsSelectionConstruct $construct), (Is (OpcodeOf (Next $construct)), OpSwitch))>;

// The OpLoopMerge of the innermost loop that a construct is, or is in.
def LoopAround : Cached<Value, (ins Value:$construct)> {
  let body = (If (IsSelectionConstruct $construct), (LoopAround (OuterConstruct $construct)),
                 (MergeOf (BlockOf $construct)));
}
// The innermost switch that a construct is or is in, unless a loop lies between them.
def SwitchAround : Cached<Value, (ins Value:$construct)> {
  let body = (If (IsSwitchConstruct $construct), $construct,
             (If (IsSelectionConstruct $construct), (SwitchAround (OuterConstruct $construct)),
                 (Value)));
}

// Whether a selection may be left for a block.
def IsSelectionExit : Define<Bool, (ins Value:$construct, Value:$target),
  (Any (Is $target, (MergeBlockOf $construct)),
       (Is $target, (MergeBlockOf (LoopAround $construct)), (ContinueTargetOf (LoopAround $construct)),
                    (MergeBlockOf (SwitchAround $construct))))>;

// The innermost construct around a block that the block does not head.
def ConstructAround : Define<Value, (ins Value:$block),
  (Let (ConstructOf $block):$own, (If (Is (BlockOf $own), $block), (OuterConstruct $own), $own))>;

// Every branch and switch.
def AllBranches : Define<ListOf<Value>, (ins),
  (Concat (InstructionsOf OpBranch), (InstructionsOf OpBranchConditional), (InstructionsOf OpSwitch)),
  "the branch">;

class EdgeRule<string id, dag test, dag construct, string text>
    : GraphRule<id, HasSoundHeaders, test,
                (ins "the block", (NameOf $from), "its target", (NameOf $target),
                     "the construct's header", !setdagop(construct, HeaderName)), text>;

def : ForEach<"cfg", (ins (IsShader), (AllBranches):$self, (BlockOf $self):$from,
                          (IsStructurallyReachable $from), (ConstructOf $from):$left,
                          (Successors $from):$target, (ConstructAround $target):$entered,
                          (All (Exists $left), (Not (ConstructContains $left, $target))):$leaves,
                          (All (IsContinueConstruct $entered),
                               (Is $target, (ContinueTargetOf (MergeOf $entered)))):$continues)> {
  let gates = [
    EdgeRule<"selection-exit",
             (Implies (All $leaves, (IsSelectionConstruct $left)), (IsSelectionExit $left, $target)),
             (ins $left),
             "a branch out of a selection or a switch must lead to its merge block, to the merge " #
             "block or the continue target of the innermost loop, or from a selection to the " #
             "merge block of the innermost switch within that loop">,
    EdgeRule<"loop-exit",
             (Implies (All $leaves, (Is (OpcodeOf $left), OpLoopMerge)),
                      (Is $target, (MergeBlockOf $left), (ContinueTargetOf $left))),
             (ins $left),
             "a branch out of a loop must lead to its merge block or its continue target">,
    EdgeRule<"continue-exit",
             (Implies (All $leaves, (IsContinueConstruct $left)),
                      (Is $target, $left, (MergeBlockOf (MergeOf $left)))),
             (ins $left),
             "a branch out of a continue construct must lead to the loop's header or its merge block">,
    EdgeRule<"continue-entry",
             (Implies $continues,
                      (Any (ConstructContains (MergeOf $entered), $from),
                           (AtMost (StructuralOrder $target), (StructuralOrder $from)))),
             (ins $entered),
             "a branch to a continue target must come from within its loop">,
    EdgeRule<"entry",
             (Any (Not (Exists $entered)), $continues, (ConstructContains $entered, $from)),
             (ins $entered),
             "a branch into a construct must lead to its header">,
  ];
}

//===- Selections that need a merge instruction ---------------------------===//

// The position of the first block that chooses between a block and others.
def FirstChoiceOf : Cached<Int, (ins Value:$block),
  (Fold (Filter (Predecessors $block):$from,
                (All (IsStructurallyReachable $from),
                     (IsNot (OpcodeOf (BranchOf $from)), OpBranch))):$chooser,
        0x7FFFFFFF:$first, (Min $first, (StructuralOrder $chooser)))>;

// Whether a branch from a block to a target opens no new path: a header up to that block has
// named the target, it is a back edge, or an earlier block has chosen it.
def IsExpectedTarget : Define<Bool, (ins Value:$from, Value:$target),
  (Any (Some (HeadersNaming $target):$header,
             (All (IsStructurallyReachable $header),
                  (AtMost (StructuralOrder $header), (StructuralOrder $from)))),
       (AtMost (StructuralOrder $target), (StructuralOrder $from)),
       (Below (FirstChoiceOf $target), (StructuralOrder $from)))>;

def : ForEachOf<"cfg", OpBranchConditional,
                (ins (IsShader), (IsNot (OpcodeOf (Previous $self)), OpSelectionMerge),
                     (BlockOf $self):$from, (IsStructurallyReachable $from))> {
  let rules = [
    GraphRule<"selection-merge", HasSoundHeaders,
              (Any (Below (Length (Successors $from)), 2),
                   (Some (Successors $from):$target, (IsExpectedTarget $from, $target))),
              (ins "the block", (NameOf $from)),
              "a conditional branch must have an OpSelectionMerge, unless one of its targets is " #
              "a merge block or a continue target">,
  ];
}

def : ForEachOf<"cfg", OpSwitch, (ins (IsShader), (IsStructurallyReachable (BlockOf $self)))> {
  let rules = [
    GraphRule<"switch-merge", HasSoundGraph, (Exists (MergeOf (BlockOf $self))),
              (ins "the block", (HeaderName $self)), "a switch must have an OpSelectionMerge">,
  ];
}
