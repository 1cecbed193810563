// The order within a function: parameters, then blocks, each with a terminator.

// Whether it marks a place in the source, and so may stand anywhere in a function.
def MarksSource : Define<Bool, (ins Id:$it),
  (Any (Is (OpcodeOf $it), OpLine, OpNoLine), (IsLocalDebugInfo $it))>;
// Whether it is such a mark that may also stand among a block's OpPhi and variables.
def MayPrecedePhi : Define<Bool, (ins Id:$it),
  (All (MarksSource $it), (Not (IsNonSemantic $it)))>;

// The nearest instruction from $it, by `step`, that is not `skipped`.
multiclass Neighbour<Fn step, Fn skipped, string phrase> {
  def Past : Cached<Value, (ins Value:$it)> {
    let body = (If (skipped $it), (!cast<Fn>(NAME # "Past") (step $it)), $it);
  }
  def "" : Define<Value, (ins Id:$it),
    (If (skipped (step $it)), (!cast<Fn>(NAME # "Past") (step $it)), (step $it)), phrase>;
}
// An instruction's neighbours, without marks of the source.
defm CodeBefore : Neighbour<Previous, MarksSource, "the instruction before {0}">;
defm CodeAfter : Neighbour<Next, MarksSource, "the instruction after {0}">;
// The one before it, without what may precede an OpPhi.
defm LeaderBefore : Neighbour<Previous, MayPrecedePhi, "the instruction before {0}">;

// A function's first block; none for a declaration.
def FirstBlockOf : Define<Value, (ins Value:$function),
  (Find (BlocksOf $function):$block, (Exists $block)), "the first block of {0}">;
// Whether it is the label of the first block of its function.
def IsFirstBlock : Define<Bool, (ins Id:$it),
  (All (Is (OpcodeOf $it), OpLabel), (Not (Exists (BlockOf (Previous $it)))))>;

def : ForEach<"function", (ins (Without (InstructionsOf OpFunction),
                                        (Map (InstructionsOf OpFunctionEnd):$end,
                                             (EnclosingFunction $end))):$self)> {
  let rules = [
    Rule<"end", (Any), "a function must end with OpFunctionEnd, before any other starts">,
  ];
}

def : ForEach<"function", (ins (Concat (InstructionsOf OpFunction),
                                       (InstructionsOf OpFunctionParameter)):$head,
                               (IsInFunction $head), (Not (Exists (BlockOf $head))),
                               (CodeAfter $head):$self, (Exists $self),
                               (MayBeInFunction $self))> {
  let rules = [
    Rule<"first-label",
         (Showing (Any (Is (OpcodeOf $self), OpLabel, OpFunctionParameter, OpFunctionEnd, OpFunction),
                       (Not (IsAllKnown)))),
         "after a function's parameters, an OpLabel must start its first block">,
  ];
}

// Whether its block has a terminator at or before it.
def FollowsTerminator : Cached<Bool, (ins Value:$it)> {
  let body = (Any (IsTerminator $it),
                  (All (IsDefinedInBlock $it), (FollowsTerminator (Previous $it))));
}

def : ForEach<"block", (ins (Concat (InstructionsOf OpLabel), (InstructionsOf OpFunctionEnd)):$self,
                            (IsInFunction $self), (Previous $self):$last,
                            (Not (IsTerminator $last)), (Exists (BlockOf $last)))> {
  let rules = [
    Rule<"terminator",
         (Showing (Any (FollowsTerminator $last), (Not (IsAllKnown))),
                  "the block", (NameOf (BlockOf $last))),
         "the block before this must end with a branch, a return or another terminator">,
  ];
}

def : ForEach<"block", (ins InstructionsWith<IsTerminator>.all:$end, (IsInFunction $end),
                            (CodeAfter $end):$self,
                            (IsNot (OpcodeOf $self), OpLabel, OpFunctionEnd))> {
  let rules = [
    // Other rules report these.
    Rule<"after-terminator",
         (Showing (Any (Not (Exists $self)), (Is (OpcodeOf $self), OpFunction, OpFunctionParameter),
                       (Not (MayBeInFunction $self))),
                  "the terminator", $end),
         "a terminator must be the last instruction of its block">,
  ];
}

def : ForEach<"block", (ins (AllVariables):$self, (Exists (BlockOf $self)), (IsInFunction $self),
                            (LeaderBefore $self):$before)> {
  let rules = [
    Rule<"variable-place",
         (Showing (Any (IsVariable $before), (IsFirstBlock $before)),
                  "the instruction before it", $before),
         "a function's variables must be the first instructions of its first block">,
  ];
}

def : Covered<[OpLabel, OpUnreachable, OpFunctionParameter, OpFunctionEnd]>;
