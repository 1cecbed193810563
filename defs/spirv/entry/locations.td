// Vulkan's assignment of locations and components to inputs and outputs.

//===- What a type takes --------------------------------------------------===//

// How many locations a type takes. An array that may be specialized counts as one element.
def LocationCount : Cached<Int, (ins Type:$type), (ins), "the number of locations of {0}"> {
  let body = (Min 0x10000000,
    (If (IsStruct $type),
        (Fold (InnerTypes $type):$inner, 0:$sofar, (Sum $sofar, (LocationCount $inner))),
    (If (IsArray $type),
        (Product (Min (Max (FixedLengthOf $type), 1), 0x10000000),
                 (LocationCount (ElementTypeOf $type))),
    (If (IsMatrix $type),
        (Product (OperandOf $type, OpTypeMatrix, "Column Count"),
                 (LocationCount (ElementTypeOf $type))),
        (If (All (Is (Width $type), 64), (Above (Size $type), 2)), 2, 1)))));
}

// How many 32-bit components each scalar or vector of a type takes. A struct or a
// matrix takes its locations whole.
def ComponentSpan : Define<Int, (ins Type:$type),
  (Let (WithoutArrays $type):$element,
       (If (IsNumber (ScalarOf $element)),
           (Product (Size $element), (If (Is (Width $element), 64), 2, 1)), 4)),
  "the number of components that {0} takes">;

// Whether a type can be given locations. Booleans and buffer pointers have rules of their own.
def TakesLocations : Cached<Bool, (ins Type:$type)> {
  let body = (If (IsStruct $type), (Every (InnerTypes $type):$inner, (TakesLocations $inner)),
                 (Any (IsNumber $type), (IsBool $type), (IsVector $type), (IsMatrix $type),
                      (IsArray $type), (HoldsBufferPointer $type)));
}

// Whether a member of a type, at any depth, has a Location.
def HasLocatedMember : Cached<Bool, (ins Type:$type)> {
  let body = (Any (SomeMemberHas $type, Decoration_Location),
                  (Some (InnerTypes $type):$inner, (HasLocatedMember $inner)));
}

//===- What a variable takes ----------------------------------------------===//

// Whether a variable has an element for each vertex or primitive, in this entry point.
def IsPerVertexArray : Define<Bool, (ins Value:$entry, Value:$variable),
  (Let (ModelOf $entry):$model, (Is (StorageOfValue $variable), StorageClass_Input):$input,
       (Any (All (Any (Is $model, ExecutionModel_TessellationControl),
                      (All $input, (Is $model, ExecutionModel_TessellationEvaluation))),
                 (Not (HasDecoration $variable, Decoration_Patch))),
            (All $input, (Is $model, ExecutionModel_Geometry)),
            (All $input, (Is $model, ExecutionModel_Fragment),
                 (HasDecoration $variable, Decoration_PerVertexKHR)),
            (All (Not $input), (Is $model, ExecutionModel_MeshEXT, ExecutionModel_MeshNV),
                 (Not (HasDecoration $variable, Decoration_PerTaskNV)))))>;

// The type of an input or output for one vertex.
def InterfaceTypeOf : Cached<Type, (ins Value:$entry, Value:$variable),
  (If (IsPerVertexArray $entry, $variable), (WithoutArray (DataTypeOf $variable)),
      (DataTypeOf $variable)), "the type of {1}">;

// An entry point's inputs or outputs that are not built-ins.
def UserVariablesOf : Cached<ListOf<Value>, (ins Value:$entry, StorageClass:$storage),
  (Filter (InterfaceIn $entry, $storage):$variable,
          (Not (Any (HasDecoration $variable, Decoration_BuiltIn),
                    (SomeMemberHas (InterfaceTypeOf $entry, $variable), Decoration_BuiltIn)))),
  "a user-defined variable of {0}">;

// spirv-val assigns locations in the stages from Vertex to Fragment.
defvar InputThenOutput = (Items StorageClass_Input, StorageClass_Output);
defvar EachGraphicsEntry =
  (ins (AllEntryPoints):$entry,
       (HasModelIn $entry, ModelSet<PreRasterModels # [ExecutionModel_Fragment]>.mask));

def : VulkanForEach<"Location",
                    !con(EachGraphicsEntry, (ins InputThenOutput:$storage,
                                                 (UserVariablesOf $entry, $storage):$self))> {
  let derived = (ins (Called "its type", (InterfaceTypeOf $entry, $self)):$type,
                     (HasDecoration $self, Decoration_Location):$located,
                     (HasDecoration $type, Decoration_Block):$block);
  let gates = [
    StandaloneRule<"missing", (Any $located, (IsStruct $type)),
                   "an input or output that is not a built-in must have a Location", "Location-04916">,
    StandaloneRule<"missing-on-struct", (Any $located, $block),
                   "an input or output whose struct is not a Block must have a Location",
                   "Location-04917">,
    StandaloneRule<"missing-on-member",
                   (Any $located, (Every (MemberIndexes $type):$member,
                                         (MemberHasDecoration $type, $member, Decoration_Location))),
                   "if a Block's variable has no Location, each member must have one",
                   "Location-04919">,
  ];
  let rules = [
    StandaloneRule<"nested",
                   (If $located, (Not (HasLocatedMember $type)),
                       (Every (InnerTypes $type):$inner, (Not (HasLocatedMember $inner)))),
                   "nothing within a variable or a member that has a Location may have one",
                   "Location-04918">,
    StandaloneRule<"type", (Showing (TakesLocations (If (IsArray $type), (ElementTypeOf $type), $type)),
                                    "its type", $type),
                   "an input or output must be made of numbers, vectors, matrices, sized arrays " #
                   "and structs">,
  ];
}

def : VulkanForEach<"Location", !con(EachGraphicsEntry,
    (ins (InterfaceIn $entry, StorageClass_Output):$self, (HasDecoration $self, Decoration_Index),
         (Not (HasDecoration $self, Decoration_BuiltIn))))> {
  let rules = [
    StandaloneRule<"index-stage", (HasModelIn $entry, ModelSet<[ExecutionModel_Fragment]>.mask),
                   "only a Fragment entry point's outputs may have an Index">,
  ];
}

//===- Pieces -------------------------------------------------------------===//

// A piece of an interface is one of its variables, or a member of one. Lists hold no
// pairs, so it is a number, made of the variable's index and the member's.
def PieceNumber : Define<Int, (ins Int:$index, Int:$member),
  (Sum (Product $index, 0x10000), $member, 1)>;
// A piece's variable, among the inputs or the outputs of an entry point.
def PieceVariable : Define<Value, (ins Value:$entry, StorageClass:$storage, Int:$piece),
  (At (InterfaceIn $entry, $storage), (Quotient $piece, 0x10000)), "the variable">;
// A piece's member; -1 for a whole variable.
def PieceMember : Define<Int, (ins Int:$piece), (Difference (Remainder $piece, 0x10000), 1),
  "the member">;
// A piece's type.
def PieceType : Cached<Type, (ins Value:$entry, StorageClass:$storage, Int:$piece),
  (Let (InterfaceTypeOf $entry, (PieceVariable $entry, $storage, $piece)):$type,
       (If (Below (PieceMember $piece), 0), $type,
           (MemberType (WithoutArrays $type), (PieceMember $piece)))), "its type">;
// A piece's decoration of one kind. A member that has none inherits its variable's.
def PieceDecoration : Cached<Value, (ins Value:$entry, StorageClass:$storage, Int:$piece,
                                        Decoration:$kind),
  (Let (PieceVariable $entry, $storage, $piece):$variable,
       (MemberDecorationOn (WithoutArrays (DataTypeOf $variable)), (PieceMember $piece), $kind):$own,
       (If (All (AtLeast (PieceMember $piece), 0), (Exists $own)), $own,
           (DecorationOn $variable, $kind))), "its {3}">;
// A piece's name for a message.
def PieceName : Cached<Text, (ins Value:$entry, StorageClass:$storage, Int:$piece),
  (Let (PieceVariable $entry, $storage, $piece):$variable,
       (If (Below (PieceMember $piece), 0), (NameOf $variable),
           (Join (NameOf $variable), ".",
                 (MemberNameOf (WithoutArrays (DataTypeOf $variable)), (PieceMember $piece)))))>;

// The pieces that have a decoration: a variable that has it, or else its members that do.
def PiecesWith : Cached<ListOf<Int>, (ins Value:$entry, StorageClass:$storage, Decoration:$kind),
  (FlatMap (Range 0, (Length (InterfaceIn $entry, $storage))):$index,
           (Let (At (InterfaceIn $entry, $storage), $index):$variable,
                (WithoutArrays (DataTypeOf $variable)):$type,
                (If (HasDecoration $variable, $kind), (Items (PieceNumber $index, -1)),
                    (Map (Filter (MemberIndexes $type):$member,
                                 (MemberHasDecoration $type, $member, $kind)):$member,
                         (PieceNumber $index, $member)))))>;

// The value of $piece's decoration.
class PieceValue<Case kind, int otherwise = 0> {
  dag of = (ParameterOr (PieceDecoration $entry, $storage, $piece, kind), otherwise);
}
// The location after a piece's last.
def PieceEnd : Define<Int, (ins Value:$entry, StorageClass:$storage, Int:$piece),
  (Sum PieceValue<Decoration_Location>.of, (LocationCount (PieceType $entry, $storage, $piece)))>;

//===- Overlap ------------------------------------------------------------===//

// The pieces that start within another's locations. Only where there are some do components matter.
def PiecesSharingLocations : Define<ListOf<Int>, (ins Value:$entry, StorageClass:$storage),
  (Overlapping (PiecesWith $entry, $storage, Decoration_Location):$piece,
               PieceValue<Decoration_Location>.of, (PieceEnd $entry, $storage, $piece))>;

// A vector of three 64-bit numbers takes all of one location and half of the next. So
// each component has two lanes, for even and for odd locations, and in each lane a piece
// takes one range, however long its array is. A run is 8 times a piece, plus a lane.

// Whether a piece takes anything in a lane.
def TakesLane : Define<Bool, (ins Value:$entry, StorageClass:$storage, Int:$piece, Int:$lane),
  (Let (ComponentSpan (PieceType $entry, $storage, $piece)):$span,
       PieceValue<Decoration_Component>.of:$first, PieceValue<Decoration_Location>.of:$location,
       (Remainder (Sum $location, (Quotient $lane, 4)), 2):$later,
       (Sum (Remainder $lane, 4), (If (Above $span, 4), (Product $later, 4), 0)):$component,
       (All (AtLeast $component, $first), (Below $component, (Sum $first, $span)),
            (Below (Sum $location, $later), (PieceEnd $entry, $storage, $piece))))>;

// spirv-val ignores locations from here on, and no device has as many.
defvar LocationBound = 4096;

// The runs of an entry point's inputs or outputs.
def RunsOf : Cached<ListOf<Int>, (ins Value:$entry, StorageClass:$storage),
  (FlatMap (Filter (PiecesWith $entry, $storage, Decoration_Location):$piece,
                   (All (Below PieceValue<Decoration_Location>.of, LocationBound),
                        (Not (Exists (PieceDecoration $entry, $storage, $piece,
                                                     Decoration_BuiltIn))))):$piece,
           (Map (Filter (Range 0, 8):$lane, (TakesLane $entry, $storage, $piece, $lane)):$lane,
                (Sum (Product $piece, 8), $lane)))>;

// Patches, each vertex stream and the second source of blending have locations of their own.
def LocationSpaceOf : Cached<Int, (ins Value:$entry, Value:$variable),
  (If (HasDecoration $variable, Decoration_Patch), 2,
      (Sum (Count (Is (ParameterOr (DecorationOn $variable, Decoration_Index), 0), 1)),
           (If (All (Is (ModelOf $entry), ExecutionModel_Geometry),
                    (Is (StorageOfValue $variable), StorageClass_Output)),
               (Product (ParameterOr (DecorationOn $variable, Decoration_Stream), 0), 4), 0)))>;

// Where a location falls in a run's lane, on a line that holds all spaces and lanes in turn.
def LanePosition : Define<Int, (ins Value:$entry, StorageClass:$storage, Int:$run, Int:$location),
  (Sum (Product (Sum (Product (LocationSpaceOf $entry,
                                               (PieceVariable $entry, $storage, (Quotient $run, 8))), 8),
                     (Remainder $run, 8)), LocationBound),
       (Quotient (Difference (Sum (Min $location, LocationBound), 1),
                             (Quotient (Remainder $run, 8), 4)), 2))>;
// Where a run starts on that line.
def LaneStart : Cached<Int, (ins Value:$entry, StorageClass:$storage, Int:$run),
  (Let (Quotient $run, 8):$piece,
       (LanePosition $entry, $storage, $run, PieceValue<Decoration_Location>.of))>;
// Where it ends.
def LaneEnd : Cached<Int, (ins Value:$entry, StorageClass:$storage, Int:$run),
  (LanePosition $entry, $storage, $run, (PieceEnd $entry, $storage, (Quotient $run, 8)))>;

// One run of each piece that starts within another piece.
def ClashingRuns : Cached<ListOf<Int>, (ins Value:$entry, StorageClass:$storage),
  (If (IsEmpty (PiecesSharingLocations $entry, $storage)), (Items),
      (Let (Overlapping (RunsOf $entry, $storage):$run, (LaneStart $entry, $storage, $run),
                        (LaneEnd $entry, $storage, $run)):$runs,
           (Without $runs, (Repeats (Each $runs):$run, (Quotient $run, 8)))))>;

// The piece within which such a run starts.
def PieceAround : Define<Int, (ins Value:$entry, StorageClass:$storage, Int:$run),
  (Quotient (Find (RunsOf $entry, $storage):$other,
                  (All (IsNot $other, $run),
                       (AtMost (LaneStart $entry, $storage, $other), (LaneStart $entry, $storage, $run)),
                       (Above (LaneEnd $entry, $storage, $other), (LaneStart $entry, $storage, $run)))),
            8)>;

// Naming the other piece takes a search, so an interface gets at most this many diagnostics.
defvar MostClashesShown = 64;

class LocationOverlap<string id, Case class_, string vuid>
    : VulkanForEach<"Location", !con(EachGraphicsEntry,
        (ins (Items class_):$storage,
             (Range 0, (Min (Length (ClashingRuns $entry, $storage)), MostClashesShown)):$index,
             (At (ClashingRuns $entry, $storage), $index):$run, (Quotient $run, 8):$piece,
             (PieceVariable $entry, $storage, $piece):$self))> {
  let rules = [
    StandaloneRule<id # "-overlap",
                   (Showing (Any), "the " # id, (PieceName $entry, $storage, $piece),
                            "its Location", PieceValue<Decoration_Location>.of,
                            "the component", (Remainder $run, 4),
                            "the " # id # " that also takes it",
                            (PieceName $entry, $storage, (PieceAround $entry, $storage, $run))),
                   "two " # id # "s of an entry point cannot take one component of one location", vuid>,
  ];
}
def : LocationOverlap<"input", StorageClass_Input, "OpEntryPoint-08721">;
def : LocationOverlap<"output", StorageClass_Output, "OpEntryPoint-08722">;

//===- Patches ------------------------------------------------------------===//

// A stage has patches in one direction only, so spirv-val gives both directions one set of
// locations. Here a patch run is twice a run, plus 1 for an output.

// The Storage Class of a patch run.
def SideOfPatchRun : Define<StorageClass, (ins Int:$run),
  (If (IsMultipleOf $run, 2), StorageClass_Input, StorageClass_Output)>;
// Its variable.
def VariableOfPatchRun : Define<Value, (ins Value:$entry, Int:$run),
  (PieceVariable $entry, (SideOfPatchRun $run), (Quotient $run, 16))>;
// Where it starts.
def PatchRunStart : Define<Int, (ins Value:$entry, Int:$run),
  (LaneStart $entry, (SideOfPatchRun $run), (Quotient $run, 2))>;
// Where it ends.
def PatchRunEnd : Define<Int, (ins Value:$entry, Int:$run),
  (LaneEnd $entry, (SideOfPatchRun $run), (Quotient $run, 2))>;

// The patch runs of an entry point.
def PatchRunsOf : Cached<ListOf<Int>, (ins Value:$entry),
  (Filter (FlatMap (Range 0, 2):$side,
                   (Map (RunsOf $entry, (SideOfPatchRun $side)):$run, (Sum $run, $run, $side))):$run,
          (HasDecoration (VariableOfPatchRun $entry, $run), Decoration_Patch))>;

// Two Patch variables that take one component, in the order of the Interface; or none.
def ClashingPatches : Cached<ListOf<Value>, (ins Value:$entry),
  (Let (Overlapping (PatchRunsOf $entry):$run, (PatchRunStart $entry, $run), (PatchRunEnd $entry, $run)):$runs,
       (At $runs, 0):$run, (PatchRunStart $entry, $run):$start,
       (Find (PatchRunsOf $entry):$other,
             (All (IsNot $other, $run), (AtMost (PatchRunStart $entry, $other), $start),
                  (Above (PatchRunEnd $entry, $other), $start))):$around,
       (If (IsEmpty $runs), (Items),
           (Distinct (Filter (InterfaceOf $entry):$listed,
                             (Is $listed, (VariableOfPatchRun $entry, $run),
                                          (VariableOfPatchRun $entry, $around))))))>;

class PatchOverlap<string id, Case storage, string vuid>
    : StandaloneRule<"patch-" # id # "-overlap",
                     (Showing (IsNot (StorageOfValue $self), storage),
                              "the variable that also takes it", (At (ClashingPatches $entry), 0)),
                     "a Patch input and a Patch output cannot take one component of one location", vuid>;

def : VulkanForEach<"Location", !con(EachGraphicsEntry,
    (ins (Every InputThenOutput:$storage,
                (All (Some (UserVariablesOf $entry, $storage):$variable,
                           (HasDecoration $variable, Decoration_Patch)),
                     (IsEmpty (ClashingRuns $entry, $storage)))),
         (At (ClashingPatches $entry), 1):$self, (Exists $self)))> {
  let rules = [
    PatchOverlap<"input", StorageClass_Input, "OpEntryPoint-08721">,
    PatchOverlap<"output", StorageClass_Output, "OpEntryPoint-08722">,
  ];
}

//===- Tile images --------------------------------------------------------===//

def : VulkanForEach<"Location", (ins (InstructionsOf OpVariable):$self,
                                     (Is (StorageOfValue $self), StorageClass_TileImageEXT))> {
  let rules = [
    StandaloneRule<"missing-on-tile-image", (HasDecoration $self, Decoration_Location),
                   "a TileImageEXT variable must have a Location", "TileImageEXT-08723">,
  ];
}

def : VulkanForEach<"Location", !con(EachGraphicsEntry,
    (ins (Repeats (InterfaceIn $entry, StorageClass_TileImageEXT):$image,
                  (ParameterOr (DecorationOn $image, Decoration_Location), -1)):$self))> {
  let rules = [
    StandaloneRule<"tile-image-overlap", (Not (HasDecoration $self, Decoration_Location)),
                   "two TileImageEXT variables of an entry point cannot have one Location",
                   "TileImageEXT-08723">,
  ];
}

//===- Components ---------------------------------------------------------===//

def : DecorationSpec<(Decoration_Component $component)> {
  let derived = (ins (If (AtLeast $member, 0), (MemberType (Type $target), $member),
                         (If (IsTypedPointer (TypeOf $target)), (Pointee (TypeOf $target)),
                             (TypeOf $target))):$whole,
                     (Called "the decorated type", (WithoutArrays $whole)):$type,
                     (Any (AtLeast $member, 0), (Is (OpcodeOf $target), OpFunctionParameter),
                          Among<(StorageOfValue $target), InOrOut>.test):$placed,
                     (Is (Width $type), 64):$wide,
                     (Called "the last component",
                             (Sum $component, (ComponentSpan $type), -1)):$last);
  let gates = [
    Rule<"interface",
         (Showing (Any $placed, (IsNot (OpcodeOf $target), OpVariable),
                       // Other rules refuse these already.
                       (If (InVulkan), (Not (Any Among<(StorageOfValue $target), LocatedStorage>.test,
                                                 (IsDecorationGroup (NamedTarget $self)))),
                           (Is (StorageOfValue $target), StorageClass_TileAttachmentQCOM))),
                  "the target", $target, "its Storage Class", (StorageOfValue $target)),
         "Component is only for an Input or Output variable, a parameter or a member">,
    VulkanRule<"type",
               (Showing (Implies (All (Exists $type), $placed),
                                 (All (IsNumber (ScalarOf $type)), (Not (IncludesRuntimeArray $whole)))),
                        "the decorated type", $whole),
               "Component is only for scalars and vectors of numbers, and arrays of them",
               "StandaloneSpirv-Component-10583">,
    VulkanRule<"range", (AtMost $component, 3), "Component must be from 0 to 3",
               "StandaloneSpirv-Component-04920">,
    VulkanRule<"wide-vector", (Implies $wide, (AtMost (Size $type), 2)),
               "a vector of more than two 64-bit numbers cannot have a Component",
               "StandaloneSpirv-Component-07703">,
    VulkanRule<"wide-alignment", (Implies $wide, (Is $component, 0, 2)),
               "a 64-bit number's Component must be 0 or 2", "StandaloneSpirv-Component-04923">,
  ];
  let rules = [
    VulkanRule<"fit", (Implies (Is (Width $type), 16, 32), (AtMost $last, 3)),
               "a vector must end at component 3 or before", "StandaloneSpirv-Component-04921">,
    VulkanRule<"wide-fit", (Implies $wide, (AtMost $last, 3)),
               "a vector must end at component 3 or before, and a 64-bit number takes two",
               "StandaloneSpirv-Component-04922">,
  ];
}

def : VulkanForEach<"Decoration.Component",
                    (ins (AllEntryPoints):$entry, (InputsAndOutputs $entry):$self,
                         (HasDecoration $self, Decoration_Component),
                         (IsAnyArray (ElementTypeOf (DataTypeOf $self))))> {
  let strict = true;
  let rules = [
    StandaloneRule<"nested-input",
                   (Implies (Is (StorageOfValue $self), StorageClass_Input),
                            (Is (ModelOf $entry), ExecutionModel_TessellationControl,
                                                  ExecutionModel_Geometry)),
                   "only in TessellationControl and Geometry may an input with a Component be " #
                   "an array of arrays", "Execution-10584">,
    StandaloneRule<"nested-output",
                   (Implies (Is (StorageOfValue $self), StorageClass_Output),
                            (Is (ModelOf $entry), ExecutionModel_MeshNV)),
                   "only in MeshNV may an output with a Component be an array of arrays",
                   "Execution-10585">,
  ];
}
