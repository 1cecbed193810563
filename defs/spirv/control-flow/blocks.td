// The blocks of any function, structured or not.

// The header of a merge instruction or a construct, by name.
def HeaderName : Define<Text, (ins Value:$merge), (NameOf (BlockOf $merge))>;

// Whether a block's branch and merge instruction are as their own rules want them.
def HasSoundEdges : Define<Bool, (ins Value:$block),
  (Let (BranchOf $block):$branch, (MergeOf $block):$merge,
    (All (Implies (Exists $branch),
                  (All (Is (OpcodeOf (CodeAfter $branch)), OpLabel, OpFunctionEnd),
                       (Every (IdOperands $branch):$to,
                              (If (Is (OpcodeOf $to), OpLabel),
                                  (All (IsBlockFor $to, $branch), (Not (IsFirstBlock $to))),
                                  (All (IsNot (OpcodeOf $branch), OpBranch),
                                       (Is $to, (ValueAt $branch, 0))))))),
         (Implies (Exists $merge),
                  (All (PrecedesItsBranch $merge),
                       (Every (IdOperands $merge):$to, (IsBlockFor $to, $merge)),
                       (Is (FirstHeaderOf (MergeBlockOf $merge)), $block),
                       (Implies (Is (OpcodeOf $merge), OpLoopMerge),
                                (IsNot (MergeBlockOf $merge), (ContinueTargetOf $merge), $block))))))>;
// Whether all of a function's blocks are so, and end with terminators. If not, a fault has been
// reported, and its graph is not the one that was meant.
def HasSoundGraph : Cached<Bool, (ins Value:$function),
  (Every (BlocksOf $function):$block,
         (All (HasSoundEdges $block),
              (Any (IsFirstBlock $block), (IsTerminator (CodeBefore $block)))))>;

// A rule on the graph of the function that $self is in. It is silent unless `premise` holds
// of that function, so that one mistake is reported once.
class GraphRule<string id, Fn premise, dag test, dag shown, string text>
    : Rule<id, !con((Showing (Any test, (Not (premise (EnclosingFunction $self))))),
                    !setdagop(shown, Showing)), text>;

def : ForEach<"block", (ins (InstructionsOf OpFunction):$function, (FirstBlockOf $function):$first,
                            (Predecessors $first):$from, (BranchOf $from):$self)> {
  let rules = [
    Rule<"first-is-target", (Showing (Any), "the first block", (NameOf $first)),
         "a function's first block must not be the target of a branch">,
  ];
}

def : ForEachOf<"block", OpLabel, (ins (ImmediateDominator $self):$dominator)> {
  let rules = [
    GraphRule<"order", HasSoundGraph, (Precedes $dominator, $self),
              (ins "the block", (NameOf $self), "its dominator", (NameOf $dominator)),
              "a block must come after the blocks that dominate it">,
  ];
}

// Every merge instruction.
def AllMerges : Define<ListOf<Value>, (ins),
  (Concat (InstructionsOf OpSelectionMerge), (InstructionsOf OpLoopMerge)), "the merge instruction">;

// A header adds two to the depth at most, and only the first block too deep is reported.
def : ForEach<"block", (ins (IsShader), (Above (Product (Length (AllMerges)), 2), (MaxNestingDepth)),
                            (Find (InstructionsOf OpLabel):$block,
                                  (Above (NestingDepth $block), (MaxNestingDepth))):$self,
                            (Exists $self))> {
  let rules = [
    Rule<"depth", (AtMost (NestingDepth $self), (MaxNestingDepth)),
         "control flow must not nest more deeply than the limit">,
  ];
}
