// What the BuiltIn decoration may be on, and how an interface may hold built-ins.

def : DecorationSpec<(Decoration_BuiltIn $builtIn)> {
  let derived = (ins (All (Is $builtIn, BuiltIn_WorkgroupSize), (IsShader)):$isConstant);
  let rules = [
    Rule<"variable", (Showing (Any (AtLeast $member, 0), $isConstant, (IsVariable $target)), "the target", $target),
         "BuiltIn is only for a variable or a struct's member">,
    Rule<"constant",
         (Showing (Implies (All $isConstant, (Any (Below $member, 0), (InVulkan))), (IsConstant $target)),
                  "the target", $target),
         "in a shader, WorkgroupSize must be a constant or a specialization constant",
         "VUID-WorkgroupSize-WorkgroupSize-04426">,
    VulkanRule<"member",
               (Implies (AtLeast $member, 0),
                        (IsNot $builtIn, BuiltIn_SubgroupId, BuiltIn_NumSubgroups,
                               BuiltIn_SubgroupSize, BuiltIn_SubgroupLocalInvocationId,
                               BuiltIn_SubgroupEqMask, BuiltIn_SubgroupGeMask,
                               BuiltIn_SubgroupGtMask, BuiltIn_SubgroupLeMask,
                               BuiltIn_SubgroupLtMask, BuiltIn_SamplerHeapEXT,
                               BuiltIn_ResourceHeapEXT)),
               "a subgroup built-in or a descriptor heap must be a variable of its own, not a member">,
    VulkanRule<"vulkan", (IsNot $builtIn, BuiltIn_VertexId),
               "there is no VertexId; use VertexIndex", "StandaloneSpirv-BuiltIn-04668">,
  ];
}

// Whether a member is a built-in. A descriptor heap may stand beside other members.
def IsBuiltInMember : Define<Bool, (ins Type:$struct, Int:$member),
  (Let (MemberDecorationOn $struct, $member, Decoration_BuiltIn):$decoration,
       (All (Exists $decoration),
            (IsNot (BuiltInNamedBy $decoration), BuiltIn_SamplerHeapEXT, BuiltIn_ResourceHeapEXT)))>;
// Whether a type is a struct with such a member.
def HasBuiltInMember : Cached<Bool, (ins Type:$struct),
  (Some (MemberIndexes $struct):$member, (IsBuiltInMember $struct, $member))>;

def : ForEachOf<"OpTypeStruct", OpTypeStruct, (ins (Type $self):$struct)> {
  let rules = [
    Rule<"built-in-members",
         (Implies (HasBuiltInMember $struct),
                  (Every (MemberIndexes $struct):$member,
                         (Showing (IsBuiltInMember $struct, $member),
                                  "the other member", (MemberNameOf $struct, $member)))),
         "if one member of a struct is a built-in, all must be">,
    Rule<"nested-built-ins", (Every (InnerTypes $struct):$inner, (Not (HasBuiltInMember $inner))),
         "a struct of built-ins cannot be a member of another struct">,
  ];
}

// Whether a variable is a struct of built-ins. An array of them does not count.
def IsBuiltInStruct : Define<Bool, (ins Value:$variable),
  (SomeMemberHas (DataTypeOf $variable), Decoration_BuiltIn)>;

// The BuiltIn decorations on a variable, or if it is a struct, on its members.
def BuiltInDecorationsOf : Cached<ListOf<Value>, (ins Value:$variable),
  (Let (DataTypeOf $variable):$type,
       (Filter (If (IsBuiltInStruct $variable),
                   (FlatMap (MemberIndexes $type):$member, (MemberDecorationsOn $type, $member)),
                   (If (IsStruct $type), (Items), (DecorationsOn $variable))):$decoration,
               (Is (DecorationKind $decoration), Decoration_BuiltIn)))>;

def : ForEach<"BuiltIn", (ins (Distinct (FlatMap (AllEntryPoints):$entry,
                                                 (InterfaceOf $entry))):$self,
                              (IsVariable $self), (Not (IsEmpty (BuiltInDecorationsOf $self))))> {
  let rules = [
    VulkanRule<"location", (Not (Any (HasDecoration $self, Decoration_Location),
                                     (HasDecoration $self, Decoration_Component))),
               "a built-in cannot have a Location or a Component", "StandaloneSpirv-Location-04915">,
    Rule<"block",
         (Showing (Implies (IsBuiltInStruct $self), (HasDecoration (DataTypeOf $self), Decoration_Block)),
                  "the struct", (DataTypeOf $self)),
         "a struct of built-ins in an Interface must be a Block",
         "VUID-StandaloneSpirv-Location-04919">,
  ];
}

// An interface's variables of one Storage Class. Before SPIR-V 1.4 one may be listed
// twice, and then counts twice.
def ListedIn : Define<ListOf<Value>, (ins Value:$entry, StorageClass:$storage),
  (If (VersionAtLeast 1, 4), (InterfaceIn $entry, $storage),
      (Filter (InterfaceOf $entry):$variable,
              (All (IsVariable $variable), (Is (StorageOfValue $variable), $storage))))>;

class BuiltInInterface<string id, Case storage, string vuid>
    : ForEachOf<"OpEntryPoint", OpEntryPoint> {
  let gates = [
    VulkanRule<"repeated-built-in-" # id,
               (IsEmpty (Repeats (Map (FlatMap (ListedIn $self, storage):$variable,
                                               (BuiltInDecorationsOf $variable)):$decoration,
                                      (BuiltInNamedBy $decoration)):$builtIn, $builtIn)),
               "an entry point's " # id # "s may have each built-in only once",
               "StandaloneSpirv-OpEntryPoint-" # vuid>,
  ];
  let rules = [
    Rule<"built-in-" # id # "-blocks",
         (IsEmpty (Repeats (Filter (ListedIn $self, storage):$variable,
                                   (IsBuiltInStruct $variable)):$variable, 0)),
         "only one of an entry point's " # id # "s may be a struct of built-ins">,
  ];
}
def : BuiltInInterface<"input", StorageClass_Input, "09658">;
def : BuiltInInterface<"output", StorageClass_Output, "09659">;
