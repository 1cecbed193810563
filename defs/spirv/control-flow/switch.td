// Structured control flow: the cases of a switch.

// Whether a block is the first of a case of the switch that a header has.
def IsCaseOf : Define<Bool, (ins Value:$block, Value:$header),
  (All (BranchesTo $header, $block), (IsNot $block, (MergeBlockOf (MergeOf $header))))>;
// The case that a case falls through to, if it does.
def FallsThroughTo : Define<Value, (ins Value:$case, Value:$header),
  (If (IsCaseOf $case, $header), (Find (CaseExits $case):$next, (IsCaseOf $next, $header)), (Value))>;
// Whether an OpSwitch also has its Default among its Targets.
def ListsDefault : Cached<Bool, (ins Value:$switch),
  (Contains (OperandOf $switch, OpSwitch, "Target.1"), (OperandOf $switch, OpSwitch, "Default"))>;

// Every block of a list passes `test`, or else the diagnostic shows these things.
class CaseRule<string id, dag cases, dag test, dag shown, string text>
    : Rule<id, (Any (Every cases:$case, !con((Showing test), !setdagop(shown, Showing))),
                    (Not (HasSoundHeaders (EnclosingFunction $self)))), text>;

defvar SwitchCases = (Filter (Successors $header):$target, (IsNot $target, $merge));

def : ForEachOf<"cfg", OpSwitch,
                (ins (IsShader), (BlockOf $self):$header, (IsStructurallyReachable $header),
                     (IsSwitchConstruct (MergeOf $header)), (MergeBlockOf (MergeOf $header)):$merge)> {
  let derived = (ins (OperandOf $self, OpSwitch, "Default"):$default,
                     (OperandOf $self, OpSwitch, "Target.1"):$targets);
  let gates = [
    CaseRule<"case-dominance", SwitchCases, (StructurallyDominates $header, $case),
             (ins "the header", (NameOf $header), "the case", (NameOf $case)),
             "a switch must structurally dominate each of its cases">,
    Rule<"case-exit",
         (Any (Every SwitchCases:$case,
                     (Every (CaseExits $case):$next,
                            (Showing (Any (Is $next, $merge), (BranchesTo $header, $next)),
                                     "the case", (NameOf $case), "its target", (NameOf $next)))),
              (Not (HasSoundHeaders (EnclosingFunction $self)))),
         "a branch from one case to another must lead to that case's first block">,
    CaseRule<"fall-through-count", SwitchCases,
             (AtMost (Length (Filter (CaseExits $case):$next, (IsNot $next, $merge))), 1),
             (ins "the case", (NameOf $case)),
             "a case must fall through to one other case at most">,
    CaseRule<"fall-through-shared",
             (Repeats (Filter (Map SwitchCases:$each, (FallsThroughTo $each, $header)):$next,
                              (Exists $next)):$repeat, $repeat),
             (Any), (ins "the case that is fallen into", (NameOf $case)),
             "one case at most may fall through to a case">,
    // Cases that are listed in a row with one block count as one, and a Default that is not
    // listed passes on to the case that it falls through to.
    Rule<"fall-through-order",
         (Any (Every (Range 0, (Length $targets)):$i,
                (Let (At $targets, $i):$case, (FallsThroughTo $case, $header):$first,
                     (If (All (Is $first, $default), (Not (ListsDefault $self))),
                         (FallsThroughTo $default, $header), $first):$next,
                     (Showing (Any (Not (Exists $next)), (Is (At $targets, (Sum $i, 1)), $case, $next)),
                              "the case", (NameOf $case), "the case that it falls into", (NameOf $next)))),
              (Not (HasSoundHeaders (EnclosingFunction $self)))),
         "a case that falls through to another must be listed directly before it">,
  ];
}
