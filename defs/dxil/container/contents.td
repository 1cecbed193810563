// The parts that repeat what the module says, so that D3D12 need not read its
// bitcode. Each must hold what the writer would put there.

class PartMatches<string topic, string id, string alias, string text, dag when = (All)>
    : DxilForEach<"container", (ins (Range 0, (MismatchCount)):$mismatch,
                                    (All (Is (MismatchTopic $mismatch), topic), when,
                                         (MetadataFits), (ElementsFit)))> {
  let rules = [
    DxvRule<id, alias,
            (Showing (Is (StatedValue $mismatch), (ImpliedValue $mismatch)),
                     "the field", (MismatchField $mismatch),
                     "its value in the part", (StatedValue $mismatch),
                     "its value by the module", (ImpliedValue $mismatch)),
            text>,
  ];
}

defvar WholePart = "Container.PartMatches";
def : PartMatches<"SFI0", "features", WholePart,
                  "SFI0 must list the features that the shader flags imply">;
def : PartMatches<"ISG1", "input-signature", WholePart,
                  "ISG1 must describe the entry point's input signature">;
def : PartMatches<"OSG1", "output-signature", WholePart,
                  "OSG1 must describe the entry point's output signature">;
def : PartMatches<"PSG1", "patch-signature", WholePart,
                  "PSG1 must describe the entry point's patch constants or primitive attributes",
                  (IsAllowedPart "PSG1")>;
def : PartMatches<"RDAT", "runtime-data", WholePart,
                  "RDAT must describe the library's resources, functions and subobjects">;

defvar PartSection = "Container.ContentMatches Container.PartMatches";
def : PartMatches<"PSV0.properties", "pipeline-properties", PartSection,
                  "PSV0 must state the entry point's properties, in the layout of the "
                  "validator version in dx.valver">;
def : PartMatches<"PSV0.bindings", "pipeline-bindings", PartSection,
                  "PSV0 must list the module's constant buffers, samplers, SRVs and UAVs, "
                  "in that order">;
def : PartMatches<"PSV0.elements", "pipeline-elements", PartSection,
                  "PSV0 must list the elements of the entry point's signatures">;
def : PartMatches<"PSV0.dependences", "pipeline-dependences", PartSection,
                  "PSV0 must end with the dependences that dx.viewIdState gives">;
def : PartMatches<"PSV0.unused", "pipeline-unused", "Container.UnusedItemInTable",
                  "PSV0's tables must hold only the strings and semantic indices that it uses">;

// DXC's validator looks at these flags in metadata, and not in RDAT.
def : DxilForEach<"container", (ins (IsInContainer), (IrOperands (Metadata "dx.subobjects")):$self)> {
  let rules = [StrictRule<"subobject-flags", (HasKnownFlags $self), KnownFlagsText>];
}
