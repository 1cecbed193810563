// The control flow of entry points with the mode MaximallyReconvergesKHR.

// The blocks of the functions that such entry points reach.
def ReconvergingBlocks : Define<ListOf<Value>, (ins),
  (FlatMap (Closure (Map (ModesOfKind ExecutionMode_MaximallyReconvergesKHR):$mode,
                         (ValueAt $mode, 0)):$caller, (Callees $caller)):$function,
           (BlocksOf $function)), "the block">;

def : ForEach<"reconvergence", (ins (ReconvergingBlocks):$self)> {
  let rules = [
    Rule<"predecessors",
         (Showing (Any (Below (Length (Predecessors $self)), 2), (IsLoopHeader $self),
                       (Not (IsEmpty (HeadersNaming $self))),
                       (Some (Predecessors $self):$from, (Is (OpcodeOf (BranchOf $from)), OpSwitch))),
                  "the block", (NameOf $self)),
         "with MaximallyReconvergesKHR, only a loop's header, a merge block, a continue target " #
         "or a case may have several predecessors">,
  ];
}

// From SPIR-V 1.6, OpBranchConditional's own rule asks this.
def : ForEach<"reconvergence", (ins (Not (VersionAtLeast 1, 6)), (ReconvergingBlocks):$block,
                                    (BranchOf $block):$self,
                                    (Is (OpcodeOf $self), OpBranchConditional))> {
  let rules = [
    Rule<"same-labels",
         (Showing (IsNot (OperandOf $self, OpBranchConditional, "True Label"),
                         (OperandOf $self, OpBranchConditional, "False Label"))),
         "with MaximallyReconvergesKHR, True Label and False Label must differ">,
  ];
}
