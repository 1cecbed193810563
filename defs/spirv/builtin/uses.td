// What using a built-in asks of the rest of the module.

//===- Modes, decorations and capabilities --------------------------------===//

def : BuiltInRules<BuiltIn_FragDepth, (ins (EntriesUsing $self):$entry,
                                           (Is (ModelOf $entry), ExecutionModel_Fragment))> {
  let rules = [
    BuiltInRule<BuiltIn_FragDepth, "depth-replacing",
                (Showing (HasMode $entry, ExecutionMode_DepthReplacing),
                         "the entry point", (EntryName $entry)),
                "may be used only by an entry point with the mode DepthReplacing", 4216>,
  ];
}

foreach builtIn = [BuiltIn_TessLevelOuter, BuiltIn_TessLevelInner] in
  def : BuiltInRules<builtIn> {
    let rules = [
      StandaloneRule<"patch", (CarrierHas $self, Decoration_Patch),
                     "a tessellation level must have the decoration Patch", "TessLevelInner-10880">,
    ];
  }

class RoutingNeeds<Case builtIn, Case own, int number> : BuiltInRules<builtIn> {
  let needs = [
    CitedNeeds<"capability", [Capability_ShaderViewportIndexLayerEXT, own],
               (IsUsedIn $self, ModelSet<[ExecutionModel_Vertex,
                                          ExecutionModel_TessellationEvaluation]>.mask),
               "in Vulkan, " # CaseNames<[builtIn]>.text # " in a Vertex or TessellationEvaluation shader",
               BuiltInVuid<builtIn, number>.vuid>,
  ];
}
def : RoutingNeeds<BuiltIn_Layer, Capability_ShaderLayer, 4273>;
def : RoutingNeeds<BuiltIn_ViewportIndex, Capability_ShaderViewportIndex, 4405>;

def : BuiltInRules<BuiltIn_PrimitiveId> {
  let needs = [
    CitedNeeds<"capability", [Capability_Geometry, Capability_Tessellation,
               Capability_MeshShadingEXT, Capability_MeshShadingNV],
(IsUsedIn $self, ModelSet<[ExecutionModel_Fragment]>.mask),
"in Vulkan, PrimitiveId in a Fragment shader", "VUID-PrimitiveId-Fragment-04333">,
  ];
}

def : BuiltInRules<BuiltIn_WorkgroupSize, (ins (Not (IsEmpty (ModesOfKind ExecutionMode_TileShadingRateQCOM))))> {
  // The one use that spirv-val finds.
  let gates = [
    BuiltInRule<BuiltIn_WorkgroupSize, "tile-initializer",
                (Every (Filter (Users $self):$user, (All (IsVariable $user), (Exists (BlockOf $user)))):$variable,
                       (Showing (Every (EntryPoints $variable):$entry,
                                       (Not (HasMode $entry, ExecutionMode_TileShadingRateQCOM))),
                                "the variable", $variable)),
                "cannot initialize a variable of an entry point with TileShadingRateQCOM, whose tiles " #
                "give the size", 10635, false, "TileShadingRateQCOM">,
  ];
  let rules = [
    BuiltInRule<BuiltIn_WorkgroupSize, "tile-shading",
                (Every (EntriesUsing $self):$entry,
                       (Not (HasMode $entry, ExecutionMode_TileShadingRateQCOM))),
                "cannot be a constant for an entry point with TileShadingRateQCOM, whose tiles " #
                "give the size", 10635, true, "TileShadingRateQCOM">,
  ];
}

// Whether a variable is a built-in whose Storage Class and stages the default rules check.
def IsCheckedBuiltIn : Cached<Bool, (ins Value:$variable),
  (All (HasDecoration $variable, Decoration_BuiltIn),
       Among<(BuiltInNamedBy (DecorationOn $variable, Decoration_BuiltIn)),
             !foreach(row, !filter(row, !instances<BuiltInRow>(), !not(row.strict)), row.described)>.test)>;

// Such a built-in is never an output of these stages, and its own row says so.
def : StorageOfModels<StorageClass_Output,
                      !listremove(KnownModels, [ExecutionModel_GLCompute] # RayPipelineModels),
                      "None-04644", true,
                      (IsCheckedBuiltIn (BehindChains (If (IsTypedChain $user), $user, (AccessedPointer $user))))>;

// spirv-val asks the group itself for the type of such a built-in.
def : VulkanForEach<"Decoration.BuiltIn",
                    (ins (InstructionsOf OpDecorationGroup):$group, (Users $group):$self,
                         (Is (OpcodeOf $self), OpDecorate), (Is (DecorationKind $self), Decoration_BuiltIn))> {
  defvar rows = !filter(row, !instances<BuiltInRow>(), !and(row.hasOneType, !not(row.strict)));
  let rules = [
    StandaloneRule<"group",
                   (Not Among<(BuiltInNamedBy $self),
                              !listconcat(!foreach(row, rows, row.described),
                                          [BuiltIn_WorkgroupSize, BuiltIn_VertexId])>.test),
                   "this built-in must be stated on its variable, member or constant, not on a decoration group">,
  ];
}

//===- Accesses -----------------------------------------------------------===//

// The access chains that lead to a built-in or into it. One that stops short of the
// member is left out, and so is all that follows it.
def ChainsInto : Cached<ListOf<Value>, (ins Value:$carrier, BuiltIn:$builtIn),
  (Let (MemberCarrying $carrier, $builtIn):$member,
       (Filter (ChainsFrom $carrier):$chain,
               (Any (Below $member, 0),
                    (Is (IntValue (At (ChainIndexes $chain),
                                      (Count (IsAnyArray (CarriedType $carrier))))), $member))))>;

// The indexes of such a chain that go into the built-in itself.
def IndexesWithin : Define<ListOf<Value>, (ins Value:$chain, Value:$carrier, BuiltIn:$builtIn),
  (Map (Range (If (Below (MemberCarrying $carrier, $builtIn), 0), 0,
                  (Sum 1, (Count (IsAnyArray (CarriedType $carrier))))),
              (Length (ChainIndexes $chain))):$i, (At (ChainIndexes $chain), $i)), "the index">;

// The pointers to a built-in or into it.
def PointersInto : Define<ListOf<Value>, (ins Value:$carrier, BuiltIn:$builtIn),
  (Concat (If (Below (MemberCarrying $carrier, $builtIn), 0), (Items $carrier), (Items)),
          (ChainsInto $carrier, $builtIn))>;

// The loads or the stores through those.
def AccessesOf : Cached<ListOf<Value>, (ins Value:$carrier, BuiltIn:$builtIn, Opcode:$opcode),
  (FlatMap (PointersInto $carrier, $builtIn):$pointer,
           (Filter (Users $pointer):$user, (Is (OpcodeOf $user), $opcode)))>;

// A row: front ends declare this built-in whether or not they use it, so only a use, in one of
// these models, needs the capability. spirv-val asks for none.
class UseNeeds<Case builtIn, string id, Case capability, list<Case> models, string remark = "">
    : BuiltInRules<builtIn> {
  let strict = true;
  let needs = [
    Needs<id, [capability],
          (All (IsUsedIn $self, ModelSet<models>.mask), (Not (IsEmpty (PointersInto $self, builtIn)))),
          "a use of " # CaseNames<[builtIn]>.text # remark>,
  ];
}
def : UseNeeds<BuiltIn_ClipDistance, "capability", Capability_ClipDistance, KnownModels, " (Slang omits this)">;
def : UseNeeds<BuiltIn_CullDistance, "capability", Capability_CullDistance, KnownModels>;
def : UseNeeds<BuiltIn_PointSize, "geometry", Capability_GeometryPointSize, [ExecutionModel_Geometry],
               " in a Geometry shader">;
def : UseNeeds<BuiltIn_PointSize, "tessellation", Capability_TessellationPointSize, TessellationModels,
               " in a tessellation shader">;

// Strict rules on each load or store $self of a built-in's $carrier.
class BuiltInAccesses<Case builtIn, Inst access, dag more = (ins)>
    : VulkanForEach<"BuiltIn." # CaseNames<[builtIn]>.text,
                    !con((ins (Contains (NamedBuiltIns), builtIn), (CarriersOf builtIn):$carrier,
                              (AccessesOf $carrier, builtIn, access):$self), more)> {
  let strict = true;
}

defvar Stored = (Called "Object", (StoredObject $self));

def : BuiltInAccesses<BuiltIn_PrimitiveShadingRateKHR, OpStore,
                      (ins (IsKnownInt Stored), (IntValue Stored):$rate)> {
  let rules = [
    BuiltInRule<BuiltIn_PrimitiveShadingRateKHR, "vertical", (IsNot (BitAnd $rate, 3), 3),
                "cannot have both Vertical2Pixels and Vertical4Pixels", 4487>,
    BuiltInRule<BuiltIn_PrimitiveShadingRateKHR, "horizontal", (IsNot (BitAnd $rate, 12), 12),
                "cannot have both Horizontal2Pixels and Horizontal4Pixels", 4488>,
    BuiltInRule<BuiltIn_PrimitiveShadingRateKHR, "flags", (AtMost $rate, 15),
                "must be made of Fragment Shading Rate flags", 4489>,
  ];
}

class ViewIndexing<Case builtIn, int number> : BuiltInRules<builtIn> {
  let strict = true;
  let rules = [
    BuiltInRule<builtIn, "constant-index",
                (Any (IsUsedIn $self, ModelSet<MeshModels>.mask),
                     (Every (ChainsInto $self, builtIn):$chain,
                            (Let (IndexesWithin $chain, $self, builtIn):$indexes,
                                 (Any (IsEmpty $indexes), (IsConstant (At $indexes, 0)))))),
                "must be indexed by a constant, except as mesh shaders index it, by MeshViewIndicesNV",
                number>,
  ];
}
def : ViewIndexing<BuiltIn_PositionPerViewNV, 4326>;
def : ViewIndexing<BuiltIn_ViewportMaskPerViewNV, 4417>;

def : BuiltInRules<BuiltIn_ViewportMaskPerViewNV> {
  let rules = [
    BuiltInRule<BuiltIn_ViewportMaskPerViewNV, "length", (AtMost (FixedLengthOf $type), 32),
                "may have at most 32 elements", 4415, true>,
  ];
}

//===- The indices of a mesh ----------------------------------------------===//

// The greatest value that a count of an entry point's OpSetMeshOutputsEXT can have.
class MeshCountBound<string operand, Case mode>
    : Cached<Int, (ins Value:$entry),
        (Let (Map (MeshCountsRunBy $entry):$set,
                  (IntValue (OperandOf $set, OpSetMeshOutputsEXT, operand))):$counts,
             (If (Any (IsEmpty $counts), (Contains $counts, -1)), (ModeParameter $entry, mode),
                 (Fold (Each $counts):$count, 0:$sofar, (Max $sofar, $count)))),
        "the " # operand>;
// The most vertices that an entry point may output.
def VertexCountBound : MeshCountBound<"Vertex Count", ExecutionMode_OutputVertices>;
// The most primitives that it may output.
def PrimitiveCountBound : MeshCountBound<"Primitive Count", ExecutionMode_OutputPrimitivesEXT>;

// The integers that the module fixes within a value.
def FixedIntegersIn : Cached<ListOf<Int>, (ins Value:$value),
  (Map (Filter (Closure (Items $value):$whole,
                        (OperandOf $whole, OpConstantComposite, "Constituents")):$scalar,
               (IsKnownInt $scalar)):$scalar, (IntValue $scalar)), "the index">;

class VertexIndexRule<Case builtIn, int number>
    : BuiltInRule<builtIn, "vertex",
                  (Any (Below (VertexCountBound $entry), 0),
                       (Every (FixedIntegersIn Stored):$index,
                              (Below $index, (VertexCountBound $entry)))),
                  "must hold indices below the number of vertices", number>;

// A row, with the VUIDs for the index into the array and for the values in it.
class MeshIndexStores<Case builtIn, int element, int value>
    : BuiltInAccesses<builtIn, OpStore, (ins (EntriesUsing $carrier):$entry,
                                             (Called "Pointer", (StoredPointer $self)):$pointer)> {
  let rules = [
    BuiltInRule<builtIn, "primitive",
                (Any (Below (PrimitiveCountBound $entry), 0),
                     (Below (IntValue (Called "the index", (At (ChainIndexes $pointer), 0))),
                            (PrimitiveCountBound $entry))),
                "must be indexed below the number of primitives", element>,
    VertexIndexRule<builtIn, value>,
    StandaloneRule<"view-index", (Not (HasViewDependentIndex $pointer)),
                   "an index into a mesh's indices cannot depend on ViewIndex", "MeshEXT-07109">,
    StandaloneRule<"view-value", (Not (DependsOnView Stored)),
                   "a mesh's indices cannot depend on ViewIndex", "MeshEXT-07110">,
  ];
}
def : MeshIndexStores<BuiltIn_PrimitivePointIndicesEXT, 7045, 12335>;
def : MeshIndexStores<BuiltIn_PrimitiveLineIndicesEXT, 7051, 12336>;
def : MeshIndexStores<BuiltIn_PrimitiveTriangleIndicesEXT, 7057, 12337>;

def : BuiltInAccesses<BuiltIn_PrimitiveIndicesNV, OpStore, (ins (EntriesUsing $carrier):$entry)> {
  let rules = [VertexIndexRule<BuiltIn_PrimitiveIndicesNV, 4341>];
}

//===- Viewports ----------------------------------------------------------===//

// Whether an entry point loads, stores or indexes a built-in.
def UsesBuiltIn : Define<Bool, (ins Value:$entry, BuiltIn:$builtIn),
  (Some (CarriersOf $builtIn):$carrier,
        (All (Contains (BuiltInsUsedBy $entry), $carrier),
             (Not (IsEmpty (PointersInto $carrier, $builtIn)))))>;

def : DecorationSpec<(Decoration_ViewportRelativeNV)> {
  let strict = true;
  let derived = (ins (If (Below $member, 0), (DecorationOn $target, Decoration_BuiltIn),
                         (MemberDecorationOn (Type $target), $member, Decoration_BuiltIn)):$builtIn,
                     (If (Below $member, 0), (Items (Value $target)),
                         (HoldersOfStruct $target)):$carriers);
  let gates = [
    VulkanRule<"layer",
               (All (Exists $builtIn), (Is (BuiltInNamedBy $builtIn), BuiltIn_Layer),
                    (Every (Each $carriers):$carrier,
                           (IsListedOnlyIn $carrier,
                                           ModelSet<[ExecutionModel_Vertex, ExecutionModel_Geometry,
                                                     ExecutionModel_TessellationEvaluation]>.mask))),
               "ViewportRelativeNV is only for the Layer of a Vertex, TessellationEvaluation or " #
               "Geometry shader", "StandaloneSpirv-ViewportRelativeNV-04672">,
  ];
  let rules = [
    VulkanRule<"viewport",
               (Every (FlatMap (Each $carriers):$carrier, (EntriesUsing $carrier)):$entry,
                      (Any (UsesBuiltIn $entry, BuiltIn_ViewportIndex),
                           (UsesBuiltIn $entry, BuiltIn_ViewportMaskNV))),
               "an entry point whose Layer is ViewportRelativeNV must use ViewportIndex or " #
               "ViewportMaskNV", "StandaloneSpirv-ViewportRelativeNV-04673">,
  ];
}

def : BuiltInRules<BuiltIn_ViewportMaskNV, (ins (EntriesUsing $self):$entry)> {
  let strict = true;
  let rules = [
    StandaloneRule<"viewport-index",
                   (Not (All (UsesBuiltIn $entry, BuiltIn_ViewportMaskNV),
                             (UsesBuiltIn $entry, BuiltIn_ViewportIndex))),
                   "an entry point cannot use both ViewportMaskNV and ViewportIndex",
                   "ViewportMaskNV-04674">,
  ];
}

//===- Built-ins that change while a shader runs --------------------------===//

defvar RepackedModels = !listremove(RayPipelineModels, [ExecutionModel_AnyHitKHR]);

// Each $builtIn that changes, with each $carrier of it in a stage where it does.
defvar EachVolatileBuiltIn = (ins
  (IsNot (BitAnd (ModelsOfModule), ModelSet<RepackedModels>.mask), 0),
  (Items BuiltIn_SMIDNV, BuiltIn_WarpIDNV, BuiltIn_SubgroupSize, BuiltIn_SubgroupLocalInvocationId,
         BuiltIn_SubgroupEqMask, BuiltIn_SubgroupGeMask, BuiltIn_SubgroupGtMask,
         BuiltIn_SubgroupLeMask, BuiltIn_SubgroupLtMask, BuiltIn_RayTmaxKHR):$builtIn,
  (CarriersOf $builtIn):$carrier,
  (IsUsedIn $carrier, (If (Is $builtIn, BuiltIn_RayTmaxKHR),
                          ModelSet<[ExecutionModel_IntersectionKHR]>.mask,
                          ModelSet<RepackedModels>.mask)));
defvar HasVulkanModel = (Is (MemoryModelOf (ModuleModel)), MemoryModel_Vulkan);

def : VulkanForEach<"BuiltIn", !con(EachVolatileBuiltIn,
                                    (ins (Not HasVulkanModel), (Value $carrier):$self))> {
  let strict = true;
  let rules = [
    StandaloneRule<"volatile", (CarrierHas $self, Decoration_Volatile),
                   "a built-in that may change as a ray tracing shader runs must be Volatile",
                   "VulkanMemoryModel-04678">,
  ];
}

def : VulkanForEach<"BuiltIn", !con(EachVolatileBuiltIn,
                                    (ins HasVulkanModel,
                                         (AccessesOf $carrier, $builtIn, OpLoad):$self))> {
  let strict = true;
  let rules = [
    StandaloneRule<"volatile-load",
                   (Has (Called "the mask", (OperandOf $self, OpLoad, "MemoryAccess")), MemoryAccess_Volatile),
                   "a load of a built-in that may change as a ray tracing shader runs must be Volatile",
                   "VulkanMemoryModel-04679">,
  ];
}
