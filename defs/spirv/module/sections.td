// The logical layout of a module: its sections, then functions, then graphs.

// The earlier of two instructions, of which either may be missing.
def EarlierOf : Define<Value, (ins Value:$a, Value:$b),
  (If (All (Exists $a), (Any (Not (Exists $b)), (Precedes $a, $b))), $a, $b)>;
// The first instruction that defines graphs.
def StartOfGraphs : Cached<Value, (ins),
  (Fold (Filter (FirstOfEachOpcode):$first, (DefinesGraphs $first)):$it, (Value):$sofar,
        (EarlierOf $it, $sofar)), "the start of the graphs">;
// The first function, or else that instruction.
def StartOfCode : Cached<Value, (ins),
  (EarlierOf (FirstInstructionOf OpFunction), (StartOfGraphs)), "the first function">;
// Whether it comes at or after an instruction that the module has.
def IsFrom : Define<Bool, (ins Id:$it, Value:$start),
  (All (Exists $start), (Not (Precedes $it, $start)))>;

// Whether it may stand among the global declarations as well as in a block.
def MayBeGlobal : Trait<[OpVariable, OpUntypedVariableKHR, OpUndef, OpPoisonKHR, OpLine,
                         OpNoLine]>;

// Whether an instruction that is in no function or graph may be so.
def MayBeOutsideFunctions : Define<Bool, (ins Id:$it),
  (Any (IsNot (SectionOf $it), ModuleSection_Anywhere), (IsNonSemantic $it),
       (IsOfDebugSet $it), (Is (OpcodeOf $it), OpLine, OpNoLine),
       (All (MayBeGlobal $it), (Not (IsFrom $it, (StartOfCode)))))>;

// The section that an instruction puts the module in. Anywhere is that of the functions.
def SectionAt : Define<ModuleSection, (ins Id:$it),
  (If (IsNot (SectionOf $it), ModuleSection_Anywhere), (SectionOf $it),
      (If (IsFrom $it, (StartOfCode)), ModuleSection_Anywhere, ModuleSection_Globals)),
  "the section of {0}">;

// Whether it is outside functions, and is reported for that.
def IsStray : Define<Bool, (ins Id:$it),
  (All (Exists $it), (Not (IsInFunction $it)), (Not (MayBeOutsideFunctions $it)))>;

def : ForEach<"module", (ins (InstructionsOutsideFunctions):$self,
                             (Not (IsFrom $self, (StartOfGraphs))), (Previous $self):$before)> {
  let gates = [
    // Of several in a row, only the first is reported.
    Rule<"outside-function",
         (Showing (Any (MayBeOutsideFunctions $self), (IsStray $before), (Not (IsAllKnown)))),
         "this instruction must be within a function">,
    Rule<"order",
         (Showing (Any (AtMost (Int (SectionAt $before)), (Int (SectionAt $self))),
                       (Not (Exists $before)), (IsStray $before)),
                  "its section", (SectionAt $self), "the instruction before it", $before),
         "the order must be: capabilities, extensions, imports, the memory model, entry points, " #
         "modes, sources, names, processes, annotations, types and other globals, functions">,
  ];
}

// Whether a function may hold it, by its section. The reference validator takes a pipe's
// storage for an instruction of a block.
def MayBeInFunction : Define<Bool, (ins Id:$it),
  (Any (Is (SectionOf $it), ModuleSection_Anywhere), (Is (OpcodeOf $it), OpConstantPipeStorage))>;

def : ForEach<"module", (ins (FirstOfEachOpcode):$first,
                             (Any (Not (MayBeInFunction $first)), (DefinesGraphs $first)),
                             (InstructionsOf (OpcodeOf $first)):$self)> {
  let rules = [
    Rule<"inside-function",
         (Showing (Not (IsInFunction $self)), "the function", (NameOf (EnclosingFunction $self))),
         "this instruction must not be within a function">,
  ];
}

def : ForEachOf<"OpConstantPipeStorage", OpConstantPipeStorage> {
  let rules = [
    StrictRule<"place", (Showing (Not (IsInFunction $self))), "it must not be within a function">,
  ];
}

def : ForEach<"module", (ins (Some (InstructionsOf OpExtInstImport):$set, (ImportsDebugSet $set)),
                             (ExtendedInstructions):$self, (IsOfDebugSet $self),
                             (Not (IsFrom $self, (StartOfGraphs))))> {
  let rules = [
    Rule<"local-debug-info",
         (Showing (Implies (IsLocalDebugInfo $self), (IsInFunction $self))),
         "debug information on a scope, a line or a value must be within a function">,
    Rule<"global-debug-info",
         (Showing (Any (IsLocalDebugInfo $self), (Not (IsFrom $self, (StartOfCode))))),
         "this debug information must be among the global declarations, before any function">,
  ];
}

//===- Graphs -------------------------------------------------------------===//

// Whether it lies between an OpGraphARM and its OpGraphEndARM.
def LiesInGraph : Cached<Bool, (ins Value:$it)> {
  let body = (Any (Is (OpcodeOf $it), OpGraphARM),
                  (All (IsNot (OpcodeOf $it), OpGraphEndARM), (IsFrom $it, (StartOfGraphs)),
                       (LiesInGraph (Previous $it))));
}

def : ForEach<"module", (ins (Exists (StartOfGraphs)), (Not (IsInFunction (StartOfGraphs))),
                             (Concat (InstructionsOutsideFunctions),
                                     (InstructionsOf OpFunction)):$self,
                             (IsFrom $self, (StartOfGraphs)), (Not (DefinesGraphs $self)))> {
  let gates = [
    Rule<"after-graph",
         (Showing (Any (IsExtendedInstruction $self), (Is (OpcodeOf $self), OpCompositeExtract)),
                  "the start of the graphs", (StartOfGraphs)),
         "once the graphs have started, only their own instructions, extended instructions and OpCompositeExtract may follow">,
    Rule<"outside-graph", (Showing (Any (IsNonSemantic $self), (LiesInGraph $self))),
         "once the graphs have started, this instruction must be within one">,
  ];
}
