// How inputs and outputs are interpolated, in Vulkan.

defvar InterpolationDecorations = [Decoration_Flat, Decoration_NoPerspective, Decoration_Sample,
                                   Decoration_Centroid];

// Whether a variable says how it is interpolated.
def HasInterpolation : Define<Bool, (ins Value:$variable),
  !dag(Any, !foreach(kind, InterpolationDecorations, (HasDecoration $variable, kind)), ?)>;

// Whether a type has an integer or a 64-bit float that no member's Flat covers.
def MustBeFlat : Cached<Bool, (ins Type:$type)> {
  let body = (Any (IsInt $type), (Is (Width $type), 64),
                  (Some (Range 0, (InnerTypeCount $type)):$i,
                        (All (Not (MemberHasDecoration $type, $i, Decoration_Flat)),
                             (MustBeFlat (TypeAt $type, $i)))));
}

def : VulkanForEach<"Interpolation",
                    (ins (AllEntryPoints):$entry, (InputsAndOutputs $entry):$self)> {
  let derived = (ins (Is (Called "its Storage Class", (StorageOfValue $self)), StorageClass_Input):$input,
                     (Is (ModelOf $entry), ExecutionModel_Fragment):$fragment,
                     (HasDecoration $self, Decoration_PerVertexKHR):$perVertex,
                     (DataTypeOf $self):$type,
                     (Any (IsInt (ScalarOf $type)),
                          (All (IsFloat $type), (Is (Width $type), 64))):$plainlyFlat);
  defvar names = CaseNames<InterpolationDecorations>.text;
  let rules = [
    StandaloneRule<"vertex-input",
                   (Implies (All $input, (Is (ModelOf $entry), ExecutionModel_Vertex)),
                            (Not (HasInterpolation $self))),
                   "a Vertex entry point's input cannot be " # names, "Flat-06202">,
    StandaloneRule<"fragment-output",
                   (Implies (All $fragment, (Not $input)), (Not (HasInterpolation $self))),
                   "a Fragment entry point's output cannot be " # names, "Flat-06201">,
    StandaloneRule<"flat",
                   (Showing (Implies (All $fragment, $input, $plainlyFlat), (HasDecoration $self, Decoration_Flat)),
                            "its type", $type),
                   "a Fragment entry point's input of integers or a 64-bit float must be Flat, " #
                   "even if it is a built-in", "Flat-04744">,
    StrictStandaloneRule<"flat-composite",
                         (Showing (Implies (All $fragment, $input, (Not $plainlyFlat), (Not $perVertex),
                                                (Not (HasDecoration $self, Decoration_BuiltIn)),
                                                (Not (HasDecoration $self, Decoration_ExplicitInterpAMD)),
                                                (MustBeFlat $type)),
                                           (HasDecoration $self, Decoration_Flat)), "its type", $type),
                         "a Fragment entry point's input, or its member, must be Flat if it holds " #
                         "integers or 64-bit floats", "Flat-04744">,
  ];
}

def : VulkanForEach<"Decoration.PerVertexKHR", !con(EachGraphicsEntry,
    (ins (InterfaceIn $entry, StorageClass_Input):$self, (HasDecoration $self, Decoration_PerVertexKHR),
         (Not (HasDecoration $self, Decoration_BuiltIn))))> {
  let gates = [
    StandaloneRule<"stage", (Is (ModelOf $entry), ExecutionModel_Fragment),
                   "only a Fragment entry point's inputs may be PerVertexKHR", "PerVertexKHR-06777">,
  ];
  let rules = [
    StandaloneRule<"array", (IsAnyArray (Called "its type", (DataTypeOf $self))),
                   "a PerVertexKHR input must be an array, with an element for each vertex",
                   "Input-06778">,
  ];
}

// A piece's interpolation decorations, as a number that is equal for equal sets.
def InterpolationOfPiece : Cached<Int, (ins Value:$entry, StorageClass:$storage, Int:$piece),
  (Fold !dag(Items, InterpolationDecorations # [Decoration_PerVertexKHR], ?):$kind, 0:$sofar,
        (Sum $sofar, $sofar, (Count (Exists (PieceDecoration $entry, $storage, $piece, $kind)))))>;

// The pieces that take a location.
def PiecesAtLocation : Cached<ListOf<Int>, (ins Value:$entry, StorageClass:$storage, Int:$location),
  (Filter (PiecesWith $entry, $storage, Decoration_Location):$piece,
          (All (AtMost PieceValue<Decoration_Location>.of, $location),
               (Above (PieceEnd $entry, $storage, $piece), $location)))>;

def : VulkanForEach<"Interpolation",
                    (ins (AllEntryPoints):$entry, (Is (ModelOf $entry), ExecutionModel_Fragment),
                         (Items StorageClass_Input):$storage,
                         (IsEmpty (ClashingRuns $entry, $storage)),
                         (PiecesSharingLocations $entry, $storage):$piece,
                         (Below PieceValue<Decoration_Location>.of, LocationBound),
                         (PieceVariable $entry, $storage, $piece):$self)> {
  let strict = true;
  let rules = [
    StandaloneRule<"shared-location",
                   (Every (PiecesAtLocation $entry, $storage, PieceValue<Decoration_Location>.of):$other,
                          (Showing (Is (InterpolationOfPiece $entry, $storage, $piece),
                                       (InterpolationOfPiece $entry, $storage, $other)),
                                   "the input", (PieceName $entry, $storage, $piece),
                                   "the other input", (PieceName $entry, $storage, $other))),
                   "Fragment inputs that share a location must agree in Flat, NoPerspective, " #
                   "Sample, Centroid and PerVertexKHR", "Input-10604">,
  ];
}
