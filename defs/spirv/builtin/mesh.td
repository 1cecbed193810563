// Built-ins that a mesh shader gives each primitive.

defvar MeshEXTBit = ModelSet<[ExecutionModel_MeshEXT]>.mask;

// Each mesh $entry point that lists $self, once a MeshEXT entry point uses it.
defvar EachMeshEntryListing =
  (ins (IsUsedIn $self, MeshEXTBit), (EntriesListing $self):$entry,
       (HasModelIn $entry, ModelSet<MeshModels>.mask));
defvar MostPrimitives = (ModeParameter $entry, ExecutionMode_OutputPrimitivesEXT);

// A row. `vuids` are those for the type, the size of an array of scalars, the size of an
// array of blocks, and PerPrimitiveEXT.
class PerPrimitiveBuiltIn<Case builtIn, Slot shape, list<int> vuids>
    : BuiltInRules<builtIn, EachMeshEntryListing> {
  let derived = (ins (IsArray $type):$scalars,
                     (Any (Below MostPrimitives, 0),
                          (Is (FixedLengthOf (DataTypeOf $self)), MostPrimitives)):$sized);
  let gates = [
    BuiltInRule<builtIn, "mesh-type",
                (Showing (If $scalars,
                             (All (AtLeast (FixedLengthOf $type), 0), (shape (ElementTypeOf $type))),
                             (All (shape $type), (HasDecoration (WithoutArrays (DataTypeOf $self)),
                                                                Decoration_Block))),
                         "its type", $type),
                "in MeshEXT must be " # shape.text # " in a Block, or an array of them of fixed length",
                vuids[0]>,
  ];
  defvar sized = (Showing $sized, "the variable's type", (DataTypeOf $self),
                          "OutputPrimitivesEXT", MostPrimitives);
  let rules = [
    BuiltInRule<builtIn, "array-size", (Implies $scalars, sized),
                "must have as many elements as OutputPrimitivesEXT says", vuids[1]>,
    BuiltInRule<builtIn, "block-array-size", (Any $scalars, sized),
                "must be in an array of as many blocks as OutputPrimitivesEXT says", vuids[2]>,
    BuiltInRule<builtIn, "per-primitive", (CarrierHas $self, Decoration_PerPrimitiveEXT),
                "in MeshEXT must be PerPrimitiveEXT", vuids[3]>,
  ];
}

def : PerPrimitiveBuiltIn<BuiltIn_CullPrimitiveEXT, Boolean, [7036, 10589, 10590, 7038]>;
def : PerPrimitiveBuiltIn<BuiltIn_Layer, Integer, [10592, 10593, 10594, 7039]>;
def : PerPrimitiveBuiltIn<BuiltIn_PrimitiveId, Integer, [10595, 10596, 10597, 7040]>;
def : PerPrimitiveBuiltIn<BuiltIn_PrimitiveShadingRateKHR, Integer, [10598, 10599, 10600, 7059]>;
def : PerPrimitiveBuiltIn<BuiltIn_ViewportIndex, Integer, [10601, 10602, 10603, 7060]>;

// Whether an entry point lists a variable that a decoration is on, or on a member of.
def ListsDecorated : Define<Bool, (ins Value:$entry, Value:$decoration),
  (Some (InterfaceOf $entry):$listed,
        (Some (TargetsOf $decoration):$target,
              (Is $target, (Id $listed), (Id (WithoutArrays (DataTypeOf $listed))))))>;

def : VulkanForEach<"BuiltIn.CullPrimitiveEXT",
                    (ins (Contains (NamedBuiltIns), BuiltIn_CullPrimitiveEXT),
                         (AllEntryPoints):$self, (HasModelIn $self, ModelSet<MeshModels>.mask))> {
  let rules = [
    BuiltInRule<BuiltIn_CullPrimitiveEXT, "once",
                (IsEmpty (Repeats (Filter (DecorationsOfKind Decoration_BuiltIn):$decoration,
                                          (All (Is (BuiltInNamedBy $decoration), BuiltIn_CullPrimitiveEXT),
                                               (ListsDecorated $self, $decoration))):$decoration, 0)),
                "may be in an entry point's Interface only once", 10591>,
  ];
}

// A row: the indices of one kind of primitive, with the VUIDs for the mode and the size.
class PrimitiveIndices<Case builtIn, Case mode, list<int> vuids>
    : BuiltInRules<builtIn, EachMeshEntryListing> {
  let rules = [
    BuiltInRule<builtIn, "mode", (HasMode $entry, mode),
                "is only for an entry point with the mode " # CaseNames<[mode]>.text, vuids[0]>,
    BuiltInRule<builtIn, "array-size",
                (Any (Below (FixedLengthOf $type), 1), (Below MostPrimitives, 0),
                     (Is (FixedLengthOf $type), MostPrimitives)),
                "must have as many elements as OutputPrimitivesEXT says", vuids[1]>,
  ];
}

def : PrimitiveIndices<BuiltIn_PrimitivePointIndicesEXT, ExecutionMode_OutputPoints, [7042, 7046]>;
def : PrimitiveIndices<BuiltIn_PrimitiveLineIndicesEXT, ExecutionMode_OutputLinesEXT, [7048, 7052]>;
def : PrimitiveIndices<BuiltIn_PrimitiveTriangleIndicesEXT, ExecutionMode_OutputTrianglesEXT,
                       [7054, 7058]>;

//===- MeshNV -------------------------------------------------------------===//

class IndexCountNV<string id, Case mode, int corners, int number, string first>
    : BuiltInRule<BuiltIn_PrimitiveIndicesNV, id,
                  (Implies (HasMode $entry, mode),
                           (Is (FixedLengthOf $type),
                               (Called "the length wanted", (Product MostPrimitives, corners)))),
                  "must have " # corners # " elements for each of the " # id #
                  " that OutputPrimitivesNV counts", number, true, first>;

def : BuiltInRules<BuiltIn_PrimitiveIndicesNV,
                   (ins (AtLeast (FixedLengthOf $type), 0), (EntriesListing $self):$entry,
                        (Is (ModelOf $entry), ExecutionModel_MeshNV), (AtLeast MostPrimitives, 0))> {
  let strict = true;
  let rules = [
    IndexCountNV<"points", ExecutionMode_OutputPoints, 1, 4342, "OutputPoints">,
    IndexCountNV<"lines", ExecutionMode_OutputLinesEXT, 2, 4343, "OutputLinesNV">,
    IndexCountNV<"triangles", ExecutionMode_OutputTrianglesEXT, 3, 4344, "OutputTrianglesNV">,
  ];
}

class PerViewBuiltIn<Case builtIn, int number> : BuiltInRules<builtIn> {
  let strict = true;
  let rules = [
    BuiltInRule<builtIn, "per-view", (CarrierHas $self, Decoration_PerViewNV), "must be PerViewNV",
                number>,
  ];
}
def : PerViewBuiltIn<BuiltIn_ClipDistancePerViewNV, 4194>;
def : PerViewBuiltIn<BuiltIn_CullDistancePerViewNV, 4203>;
def : PerViewBuiltIn<BuiltIn_LayerPerViewNV, 4279>;
