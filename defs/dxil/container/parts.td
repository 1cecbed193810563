// Which parts a container has, and how they lie in it.

// Whether the program is a library.
def HoldsLibrary : Define<Bool, (ins), (Is (ProgramStage), Stage_Library)>;

// A part that a container may have if `allowed`, and must have if `required`.
class PartKind<string name_, dag allowed_, dag required_ = (Any)> {
  string name = name_;
  dag allowed = allowed_;
  dag required = required_;
}

defvar InShaders = (Not (HoldsLibrary));
defvar InPatchOrMeshShaders = (Is (ProgramStage), Stage_Hull, Stage_Domain, Stage_Mesh);
defvar PartKinds = [
  PartKind<"DXIL", (All)>, // Without it there is no module to verify.
  PartKind<"SFI0", (All), InShaders>,
  PartKind<"ISG1", InShaders, InShaders>,
  PartKind<"OSG1", InShaders, InShaders>,
  PartKind<"PSG1", InPatchOrMeshShaders, (All InPatchOrMeshShaders, (HasThirdSignature))>,
  PartKind<"PSV0", InShaders, InShaders>,
  PartKind<"RTS0", InShaders>,
  PartKind<"RDAT", (HoldsLibrary), (HoldsLibrary)>,
  PartKind<"VERS", (HoldsLibrary)>,
  PartKind<"HASH", (All)>,
  PartKind<"ILDB", (All)>,
  PartKind<"ILDN", (All)>,
  PartKind<"STAT", (All)>,
  PartKind<"RDEF", (All)>,
  PartKind<"PRIV", (All)>,
];

// Whether a program's container can have a part of that name.
def IsKnownPart : Define<Bool, (ins Text:$name),
  !foldl((Is $name), PartKinds, test, kind, !con(test, (Is kind.name)))>;
// Whether the container of this program may have a part of that name.
def IsAllowedPart : Define<Bool, (ins Text:$name),
  !foldl((Any), PartKinds, test, kind,
         !con(test, (Any (All (Is $name, kind.name), kind.allowed))))>;
// Whether the container of this program must have a part of that name.
def IsRequiredPart : Define<Bool, (ins Text:$name),
  !foldl((Any), PartKinds, test, kind,
         !con(test, (Any (All (Is $name, kind.name), kind.required))))>;

def : DxilForEach<"container", (ins (Above (ContainerPartCount), 0))> {
  let rules = [
    Rule<"version", (Is (ContainerVersion), 1), "a container's major version must be 1">,
    Rule<"packed", (Every (Range -1, (ContainerPartCount)):$part,
                          (Showing (Is (GapAfter $part), 0),
                                   "the gap in bytes", (GapAfter $part),
                                   "the count of parts before it", (Sum $part, 1))),
         "the parts must follow the header and each other without a gap, up to the "
         "container's end">,
    DxvRule<"stray-metadata", "Meta.Known",
            (Showing (Is (StrayMetadata), ""), "the metadata", (StrayMetadata)),
            "a container holds a root signature in RTS0 and subobjects in RDAT, and not in "
            "its bitcode">,
  ];
}

def : DxilForEach<"container",
    (ins (Above (ContainerPartCount), 0), !dag(Items, !foreach(kind, PartKinds, kind.name), ?):$name,
         (IsRequiredPart $name))> {
  let rules = [
    DxvRule<"missing-part", "Container.PartMissing",
            (Showing (HasPart $name), "the missing part", $name),
            "a shader needs the parts SFI0, ISG1, OSG1 and PSV0, and PSG1 for any patch "
            "constants or primitive attributes; a library needs RDAT">,
  ];
}

def : DxilForEach<"container", (ins (Repeats (ContainerParts):$each, (PartName $each)):$part)> {
  let rules = [
    DxvRule<"repeated-part", "Container.PartRepeated",
            (Showing (Any), "the repeated part", (PartName $part)),
            "no two parts may have one name">,
  ];
}

def : DxilForEach<"container", (ins (ContainerParts):$part)> {
  let derived = (ins (PartName $part):$name);
  let gates = [
    DxvRule<"unknown-part", "Container.PartInvalid",
            (Showing (IsKnownPart $name), "the part", $name),
            "each part must be one of " # !interleave(!foreach(kind, PartKinds, kind.name), ", ")>,
    DxvRule<"misplaced-part", "Container.PartInvalid",
            (Showing (IsAllowedPart $name), "the part", $name, "the stage", (ProgramStage)),
            "RDAT and VERS are for libraries; ISG1, OSG1, PSV0 and RTS0 are for shaders; "
            "and PSG1 is for hull, domain and mesh shaders">,
    DxvRule<"malformed-part", "Container.ContentInvalid Container.PartInvalid",
            (Showing (Is (PartFlaw $part), ""), "the part", $name, "the reason", (PartFlaw $part)),
            "each part must be whole and well formed">,
  ];
  // A program starts with a word that holds its stage and its shader model.
  defvar IsProgram = (Is $name, "DXIL", "ILDB");
  defvar Major = (BitAnd (ShiftRight (PartWord $part, 0), 4), 0xF);
  defvar Minor = (BitAnd (PartWord $part, 0), 0xF);
  defvar StatedStage = (Stage (ShiftRight (PartWord $part, 0), 16));
  let rules = [
    DxvRule<"hash-size", "Container.PartInvalid",
            (Showing (Implies (Is $name, "HASH"), (Is (PartSize $part), 20)),
                     "its size", (PartSize $part)),
            "the part HASH must have 20 bytes">,
    DxvRule<"program-model", "Sm.ProgramVersion",
            (Showing (Implies IsProgram, (All (Is Major, 6), (Is Minor, (ProgramModel)))),
                     "the part", $name, "its model", (Join Major, ".", Minor),
                     "the module's", (Join "6.", (ProgramModel))),
            "the header of a program must state the shader model of dx.shaderModel">,
    StrictRule<"program-stage",
               (Showing (Implies IsProgram, (Is StatedStage, (ProgramStage))),
                        "the part", $name, "its stage", StatedStage,
                        "the module's", (ProgramStage)),
               "the header of a program must state the stage of dx.shaderModel">,
  ];
}
