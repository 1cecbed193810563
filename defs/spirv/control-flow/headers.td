// Structured control flow: back edges, and the blocks that a header names.

// Whether a block has an OpLoopMerge.
def IsLoopHeader : Define<Bool, (ins Value:$block), (Is (OpcodeOf (MergeOf $block)), OpLoopMerge)>;
// The back-edge block of a loop's header.
def BackEdgeBlockOf : Define<Value, (ins Value:$header),
  (Find (BackEdgeBlocks $header):$block, (Exists $block)), "the back-edge block of {0}">;

// Whether each of a function's back edges leads to a loop's header.
def HasSoundBackEdges : Cached<Bool, (ins Value:$function),
  (All (HasSoundGraph $function),
       (Every (BlocksOf $function):$block,
              (Any (IsLoopHeader $block), (IsEmpty (BackEdgeBlocks $block)))))>;

def : ForEach<"cfg", (ins (IsShader), (InstructionsOf OpLabel):$target,
                          (BackEdgeBlocks $target):$from, (BranchOf $from):$self)> {
  let rules = [
    GraphRule<"back-edge", HasSoundGraph, (IsLoopHeader $target),
              (ins "the block", (NameOf $from), "its target", (NameOf $target)),
              "a back edge must lead to a block that has an OpLoopMerge">,
  ];
}

// A block that leads to one that a header names, and that the header does not dominate.
def BypassOf : Define<Value, (ins Value:$header, Value:$named),
  (Find (Concat (Predecessors $named), (HeadersNaming $named)):$from,
        (All (IsStructurallyReachable $from), (Not (StructurallyDominates $header, $from))))>;

// Each entry is (ins id, test, what to show, text), on the merge instruction $self of a $header
// that is structurally reachable.
defvar HeaderChecks = [
  (ins "merge-is-header", (IsNot (MergeBlockOf $self), $header), (ins "the header", (NameOf $header)),
       "a header must not be its own merge block"),
  (ins "merge-dominance", (StructurallyDominates $header, (MergeBlockOf $self)),
       (ins "the header", (NameOf $header), "the merge block", (NameOf (MergeBlockOf $self)),
            "a block that leads there without the header",
            (NameOf (BypassOf $header, (MergeBlockOf $self)))),
       "a header must structurally dominate its merge block")];
defvar LoopChecks = [
  (ins "loop-back-edges", (Is (Length (BackEdgeBlocks $header)), 1),
       (ins "the header", (NameOf $header), "the count of back edges", (Length (BackEdgeBlocks $header))),
       "exactly one back edge must lead to a loop's header"),
  (ins "continue-dominance", (StructurallyDominates $header, (ContinueTargetOf $self)),
       (ins "the header", (NameOf $header), "the continue target", (NameOf (ContinueTargetOf $self)),
            "a block that leads there without the header",
            (NameOf (BypassOf $header, (ContinueTargetOf $self)))),
       "a loop's header must structurally dominate its continue target"),
  (ins "back-edge-dominance",
       (StructurallyDominates (ContinueTargetOf $self), (BackEdgeBlockOf $header)),
       (ins "the continue target", (NameOf (ContinueTargetOf $self)),
            "the back-edge block", (NameOf (BackEdgeBlockOf $header))),
       "a loop's continue target must structurally dominate its back-edge block"),
  (ins "back-edge-post-dominance",
       (StructurallyPostDominates (BackEdgeBlockOf $header), (ContinueTargetOf $self)),
       (ins "the continue target", (NameOf (ContinueTargetOf $self)),
            "the back-edge block", (NameOf (BackEdgeBlockOf $header))),
       "each path from a loop's continue target must reach its back-edge block, so the " #
       "continue construct must not break, return or end in any other way")];

// Those checks as one test each, and as rules.
defvar HeaderTests = !foreach(check, HeaderChecks, !getdagarg<dag>(check, 1)) #
  !foreach(check, LoopChecks, (Implies (Is (OpcodeOf $self), OpLoopMerge), !getdagarg<dag>(check, 1)));
defvar AllHeaderChecks = HeaderChecks # LoopChecks;

def : ForEach<"cfg", (ins (IsShader), (AllMerges):$self, (BlockOf $self):$header,
                          (IsStructurallyReachable $header))> {
  let gates = !foreach(i, !range(AllHeaderChecks),
    GraphRule<!getdagarg<string>(AllHeaderChecks[i], 0), HasSoundBackEdges, HeaderTests[i],
              !getdagarg<dag>(AllHeaderChecks[i], 2), !getdagarg<string>(AllHeaderChecks[i], 3)>);
}

def : ForEachOf<"cfg", OpLoopMerge,
                (ins (IsShader), (Not (IsStructurallyReachable (BlockOf $self))))> {
  let rules = [
    GraphRule<"unreachable-loop", HasSoundBackEdges,
              (Not (IsStructurallyReachable (ContinueTargetOf $self))),
              (ins "the header", (HeaderName $self), "the continue target", (NameOf (ContinueTargetOf $self))),
              "the continue target of a loop that is not structurally reachable must not be so either">,
  ];
}

// Whether a function passes all that, so that its constructs nest.
def HasSoundHeaders : Cached<Bool, (ins Value:$function),
  (All (HasSoundBackEdges $function),
       (Every (BlocksOf $function):$header,
              (Let (MergeOf $header):$self,
                   (Implies (All (Exists $self), (IsStructurallyReachable $header)),
                            !dag(All, HeaderTests, ?)))))>;
