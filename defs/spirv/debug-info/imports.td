// The versions in the names of sets, and what holds for every instruction of a set.

// The number that follows the first `skip` characters of an import's name; -1 if
// anything else does.
def VersionAfter : Cached<Int, (ins Value:$import, Int:$skip),
  (Let (Characters (ImportedName $import)):$name,
       (Fold (Range $skip, (Length $name)):$i, (If (Above (Length $name), $skip), 0, -1):$number,
             (Let (Difference (At $name, $i), 48):$digit,
                  (If (Any (Below $number, 0), (Below $digit, 0), (Above $digit, 9)), -1,
                      (Min (Sum (Product $number, 10), $digit), 0xFFFFFFFF))))),
  "the version of {0}">;

// The version of the set that an instruction belongs to.
class SetVersion<string prefix> : Define<Int, (ins Value:$instruction),
  (VersionAfter (ImportOf $instruction), !size(prefix)), "the version of the set">;
defvar ShaderDebugPrefix = "NonSemantic.Shader.DebugInfo.";
defvar GraphDebugPrefix = "NonSemantic.Graph.DebugInfo.";
defvar ClspvPrefix = "NonSemantic.ClspvReflection.";
// That of the shader debug set, and that of clspv's reflection.
def ShaderDebugVersion : SetVersion<ShaderDebugPrefix>;
def ClspvVersion : SetVersion<ClspvPrefix>;

// A version that is not one at all is reported at the import.
class SetVersionRule<Fn version, int least, int first>
    : Rule<"set-version", (Any (AtLeast (version $self), least), (Below (version $self), first)),
           "this instruction needs version " # least # " of its set">;

// Each $self that imports a set of that prefix, and passes `test`.
class VersionedImport<string subject, string prefix, int least, int most, dag test = (All)>
    : ForEachOf<subject, OpExtInstImport, (ins (StartsWith (ImportedName $self), prefix), test)> {
  let derived = (ins (VersionAfter $self, !size(prefix)):$version);
  let rules = [
    Rule<"version", (All (AtLeast $version, least), (AtMost $version, most)),
         "the name must end in a version: " #
             !cond(!eq(least, most) : !cast<string>(least), !eq(most, 0xFFFFFFFF) : least # " or later",
                   true : "from " # least # " to " # most)>,
  ];
}

// Whether an import has an instruction.
def IsImportUsed : Define<Bool, (ins Value:$import),
  (Some (Users $import):$user, (Is (OpcodeOf $user), OpExtInst, OpExtInstWithForwardRefsKHR))>;

// Later versions only add to the shader debug set.
def : VersionedImport<"ShaderDebug", ShaderDebugPrefix, 100, 0xFFFFFFFF>;
def : VersionedImport<"Clspv", ClspvPrefix, 1, 7, (IsImportUsed $self)>;
def : VersionedImport<"ArmMl", "Arm.ExperimentalMLOperations.", 1, 1>;
def : VersionedImport<"GraphDebug", GraphDebugPrefix, 1, 1> {
  let needs = [NeedsExtension<"extension", "SPV_ARM_graph", (All), "this set">];
}

// Each $self of the sets of that prefix, whether or not the grammar knows it.
class VoidSet<string subject, string prefix> : ForEach<subject,
  (ins (InstructionsOf OpExtInstImport):$import, (StartsWith (ImportedName $import), prefix),
       (Users $import):$self, (Is (OpcodeOf $self), OpExtInst, OpExtInstWithForwardRefsKHR),
       (Is (ImportOf $self), $import))> {
  let rules = [Rule<"result", (IsVoid (TypeOf $self)), "the result type must be void">];
}
def : VoidSet<"ShaderDebug", ShaderDebugPrefix>;
def : VoidSet<"OpenCLDebug", OpenCLDebug.importName>;
def : VoidSet<"GraphDebug", GraphDebugPrefix>;
def : VoidSet<"Clspv", ClspvPrefix>;
