// What a module must have, what it cannot have, and the universal limits on it.

// Whether the module cannot be understood without knowing what an instruction means.
def MustBeKnown : Define<Bool, (ins Id:$it),
  (Not (Any (IsNonSemantic $it), (StartsWith (ImportedName $it), "NonSemantic.")))>;
// Whether the records describe all such instructions. Where they do not, the places of
// instructions are guesses.
def IsAllKnown : Cached<Bool, (ins),
  (Every (UnknownInstructions):$it, (Not (MustBeKnown $it)))>;

def : ForEach<"module", (ins (UnknownInstructions):$self, (MustBeKnown $self))> {
  let rules = [
    Rule<"unknown-opcode",
         (Showing (Any (IsExtendedInstruction $self), (Is (OpcodeOf $self), OpExtInstImport)),
                  "the opcode", (Int (OpcodeOf $self))),
         "an opcode must be one that the records describe">,
    Rule<"unknown-set",
         (Showing (IsNot (OpcodeOf $self), OpExtInstImport), "the set", (ImportedName $self)),
         "an imported set must be one that the records describe, or be non-semantic">,
    Rule<"unknown-instruction",
         (Showing (Not (IsExtendedInstruction $self)),
                  "the set", (ImportedName (ValueAt $self, 0)), "the number", (WordAt $self, 1)),
         "an extended instruction must be one that its set has">,
  ];
}

// How many variables have the Storage Class Function, or how many have another.
def VariableCount : Define<Int, (ins Bool:$local),
  (Length (Filter (InstructionsOf OpVariable):$variable,
                  (Is (Is (OperandOf $variable, OpVariable, "StorageClass"),
                          StorageClass_Function), $local))), "the count">;

def : ModuleRules {
  let rules = [
    Rule<"id-bound", (All (Above (IdBound), 0), (AtMost (IdBound), (MaxIdBound))),
         "the header's id bound must be from 1 to the limit">,
    Rule<"memory-model", (Showing (Not (IsEmpty (InstructionsOf OpMemoryModel)))),
         "a module must have an OpMemoryModel">,
    Rule<"addressing-mode",
         (Showing (Implies (Some (InstructionsOf OpCapability):$declared,
                                 (Is (OperandOf $declared, OpCapability, "Capability"),
                                     Capability_BindlessTextureNV)),
                           (Not (IsEmpty (InstructionsOf OpSamplerImageAddressingModeNV))))),
         "a module with the capability BindlessTextureNV must have an OpSamplerImageAddressingModeNV">,
    Rule<"local-variables", (AtMost (VariableCount (All)), (MaxLocalVariables)),
         "a module must not have more Function variables than the limit">,
    Rule<"global-variables", (AtMost (VariableCount (Any)), (MaxGlobalVariables)),
         "a module must not have more global variables than the limit">,
  ];
}

// The first instruction of an opcode, if the module has one.
def FirstInstructionOf : Define<Value, (ins Opcode:$opcode),
  (Find (InstructionsOf $opcode):$it, (Exists $it)), "the first">;

class OnlyOnce<Inst op>
    : Rule<"once", (Showing (Is $self, (FirstInstructionOf op)),
                            "the first", (FirstInstructionOf op)),
           "a module must have only one">;

def : ModuleSpec<(OpMemoryModel $addressing, $memory), NoResult> {
  let rules = [OnlyOnce<OpMemoryModel>];
}

def : ModuleSpec<(OpSamplerImageAddressingModeNV $width), NoResult> {
  let rules = [
    OnlyOnce<OpSamplerImageAddressingModeNV>,
    Rule<"width", (Is $width, 32, 64), "Bit Width must be 32 or 64">,
  ];
}
