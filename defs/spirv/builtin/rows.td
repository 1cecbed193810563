// What a row of Vulkan's table of built-ins means.
//
// spirv-val checks a built-in's Storage Class where it is declared, but its stage only
// where code uses it, and so too its type if that depends on the stage. Those are the
// default rules. The strict ones, whose ids start with "declared", check the rest.

//===- Where a built-in is ------------------------------------------------===//

// Whether a type is a struct with built-in members, or an array of them.
def HoldsBuiltInStruct : Define<Bool, (ins Type:$type),
  (SomeMemberHas (WithoutArrays $type), Decoration_BuiltIn)>;

// The type that a carrier holds.
def CarriedType : Cached<Type, (ins Value:$carrier),
  (If (IsVariable $carrier), (DataTypeOf $carrier),
  (If (IsPointer (Type $carrier)), (Pointee (Type $carrier)),
  (If (IsType $carrier), (Type $carrier), (TypeOf $carrier)))), "the type that {0} holds">;

// The variables of a pointer type; or if it has none, the type, which stands for one.
def VariablesOfType : Define<ListOf<Value>, (ins Value:$pointer),
  (Let (Filter (Users $pointer):$user, (IsVariable $user)):$variables,
       (If (IsEmpty $variables), (Items $pointer), $variables))>;

// Those that hold a struct or arrays of it; or if there are none, the struct itself.
def HoldersOfStruct : Cached<ListOf<Value>, (ins Value:$struct),
  (Let (Closure (Items $struct):$type, (Filter (Users $type):$user, (IsAnyArray (Type $user)))):$types,
       (FlatMap (FlatMap (Each $types):$type, (Users $type)):$user,
                (If (IsTypedPointer (Type $user)), (VariablesOfType $user),
                (If (Is (OpcodeOf $user), OpUntypedVariableKHR), (Items $user), (Items)))):$holders,
       (If (IsEmpty $holders), (Items $struct), $holders))>;

// The built-ins that the module names. Most rows are for none of them.
def NamedBuiltIns : Cached<ListOf<BuiltIn>, (ins),
  (Distinct (Map (DecorationsOfKind Decoration_BuiltIn):$decoration, (BuiltInNamedBy $decoration)))>;

// What carries a built-in: the variables that are it, or that hold it as a member.
def CarriersOf : Cached<ListOf<Value>, (ins BuiltIn:$builtIn),
  (Distinct (FlatMap (FlatMap (Filter (DecorationsOfKind Decoration_BuiltIn):$decoration,
                                      (Is (BuiltInNamedBy $decoration), $builtIn)):$decoration,
                              (TargetsOf $decoration)):$target,
                     (If (IsStruct (Type $target)), (HoldersOfStruct $target),
                     (If (Any (IsVariable $target),
                              (All (IsConstant $target), (Is $builtIn, BuiltIn_WorkgroupSize))),
                         (Items $target), (Items))))), "a variable that carries {0}">;

// The member of its struct in which a carrier has a built-in; -1 if it is the built-in.
def MemberCarrying : Cached<Int, (ins Value:$carrier, BuiltIn:$builtIn),
  (Let (If (IsBuiltInVariable $carrier, $builtIn), (Type), (WithoutArrays (CarriedType $carrier))):$struct,
       (Find (MemberIndexes $struct):$member,
             (Some (MemberDecorationsOn $struct, $member):$decoration,
                   (All (Is (DecorationKind $decoration), Decoration_BuiltIn),
                        (Is (BuiltInNamedBy $decoration), $builtIn))))), "the member">;

// The type of the variable or the member that is decorated.
def TypeOfBuiltIn : Cached<Type, (ins Value:$carrier, BuiltIn:$builtIn),
  (Let (MemberCarrying $carrier, $builtIn):$member,
       (If (Below $member, 0), (CarriedType $carrier),
           (MemberType (WithoutArrays (CarriedType $carrier)), $member))), "the type of {1}">;

// Whether a carrier is in one of two Storage Classes. One that is in none passes.
def IsCarriedIn : Define<Bool, (ins Value:$carrier, StorageClass:$one, StorageClass:$other),
  (Let (If (IsVariable $carrier), (TypeOf $carrier), (Type $carrier)):$pointer,
       (Showing (Any (Not (IsPointer $pointer)), (Is (StorageOf $pointer), $one, $other)),
                "its Storage Class", (StorageOf $pointer)))>;

// Whether a carrier, or any member of its struct, has a decoration.
def CarrierHas : Cached<Bool, (ins Value:$carrier, Decoration:$kind),
  (Any (All (HasDecoration $carrier, $kind), (HasDecoration $carrier, Decoration_BuiltIn)),
       (SomeMemberHas (WithoutArrays (CarriedType $carrier)), $kind))>;

//===- Which entry points have it -----------------------------------------===//

// The carriers of built-ins that an entry point's code uses.
def BuiltInsUsedBy : Cached<ListOf<Value>, (ins Value:$entry),
  (Filter (StaticallyUsedBy $entry):$variable,
          (Any (HasDecoration $variable, Decoration_BuiltIn),
               (HoldsBuiltInStruct (DataTypeOf $variable))))>;

// The entry points whose code uses a carrier.
def EntriesUsing : Cached<ListOf<Value>, (ins Value:$carrier),
  (If (Any (IsConstant $carrier), (IsType $carrier)), (EntriesReaching $carrier),
      (Filter (EntriesListing $carrier):$entry, (Contains (BuiltInsUsedBy $entry), $carrier))),
  "an entry point that uses {0}">;

// The ModelSet of the entry points that use a carrier.
def ModelsUsing : Cached<Int, (ins Value:$carrier),
  (Fold (EntriesUsing $carrier):$entry, 0:$sofar, (BitOr $sofar, (ModelBit (ModelOf $entry))))>;
// The ModelSet of the entry points that list it.
def ModelsListing : Cached<Int, (ins Value:$carrier),
  (Fold (EntriesListing $carrier):$entry, 0:$sofar, (BitOr $sofar, (ModelBit (ModelOf $entry))))>;

// Whether an entry point of one of the models uses a carrier.
def IsUsedIn : Define<Bool, (ins Value:$carrier, Int:$models),
  (IsNot (BitAnd (ModelsUsing $carrier), $models), 0)>;
// Whether a function that no entry point runs uses a carrier.
def IsUsedInDeadCode : Define<Bool, (ins Value:$carrier),
  (Some (FunctionsUsing $carrier):$function, (IsEmpty (EntryPoints $function)))>;
// Whether only entry points of these models use a carrier.
def IsUsedOnlyIn : Define<Bool, (ins Value:$carrier, Int:$models),
  (Every (EntriesUsing $carrier):$entry, (HasModelIn $entry, $models))>;
// Whether only entry points of these models list it.
def IsListedOnlyIn : Define<Bool, (ins Value:$carrier, Int:$models),
  (Every (EntriesListing $carrier):$entry, (HasModelIn $entry, $models))>;

//===- Rows ---------------------------------------------------------------===//

// A built-in's name, and its VUID of a number. 0 stands for none.
class BuiltInVuid<Case builtIn, int number, string first = ""> {
  string name = CaseNames<[builtIn]>.text;
  string vuid = !if(number, "VUID-" # name # "-" # !if(!empty(first), name, first) # "-" #
                            !if(!lt(number, 10000), "0", "") # number, "");
}

// A rule of a row. `text` follows the built-in's name.
class BuiltInRule<Case builtIn, string id, dag holds, string text, int number, bit strict_ = false,
                  string first = "">
    : Rule<id, holds, "in Vulkan, " # CaseNames<[builtIn]>.text # " " # text,
           BuiltInVuid<builtIn, number, first>.vuid> {
  let strict = strict_;
}

// Rules on each carrier $self of a built-in, whose type is $type.
class BuiltInRules<Case builtIn, dag more = (ins)>
    : VulkanForEach<"BuiltIn." # CaseNames<[builtIn]>.text,
                    !con((ins (Contains (NamedBuiltIns), builtIn), (CarriersOf builtIn):$self,
                              (TypeOfBuiltIn $self, builtIn):$type), more)>;

// The columns of a row. Each gives a list of rules.

// Only `models` have the built-in; none stands for all. spirv-val lets `tolerated` use it too.
class StageColumn<Case builtIn, list<Case> models, int number, bit checked = true,
                  list<Case> tolerated = []> {
  string text = "is only for a " # ModelSet<models>.text # " entry point";
  dag used = (IsUsedOnlyIn $self, ModelSet<models # tolerated>.mask);
  dag listed = (IsListedOnlyIn $self, ModelSet<models>.mask);
  list<Rule> rules = !cond(
    !empty(models) : []<Rule>,
    !not(checked) : [BuiltInRule<builtIn, "stage", listed, text, number>],
    true : [BuiltInRule<builtIn, "stage", used, text, number>,
            BuiltInRule<builtIn, "declared-stage", (Implies used, listed), text, number, true>]);
}

class StorageColumn<Case builtIn, list<Case> classes, int number> {
  list<Rule> rules = !if(!empty(classes), []<Rule>, [
    BuiltInRule<builtIn, "storage",
                !con((IsCarriedIn $self), !dag(IsCarriedIn, !if(!empty(classes), classes,
                                               [classes[0], classes[!sub(!size(classes), 1)]]), ?)),
                "must be in the Storage Class " # CaseNames<classes>.text, number>]);
}

// A row of the table, with the built-in that it is for.
class BuiltInRow<Case builtIn> : BuiltInRules<builtIn> {
  Case described = builtIn;
  bit hasOneType = false; // In all stages.
}

// A row with one type for all stages. `vuids` are those for stage, Storage Class and type.
class BuiltInSpec<Case builtIn, list<Case> models, list<Case> classes, Slot shape, list<int> vuids,
                  list<Case> tolerated = [], bit checked = true> : BuiltInRow<builtIn> {
  let strict = !not(checked);
  let hasOneType = true;
  let rules = StageColumn<builtIn, models, vuids[0], checked, tolerated>.rules #
              StorageColumn<builtIn, classes, vuids[1]>.rules #
              [BuiltInRule<builtIn, "type", (shape $type), "must be " # shape.text, vuids[2]>];
}

// A row that spirv-val lacks.
class StrictBuiltInSpec<Case builtIn, list<Case> models, list<Case> classes, Slot shape,
                        list<int> vuids>
    : BuiltInSpec<builtIn, models, classes, shape, vuids, [], false>;

// A row for what one stage hands to the next. In the models `arrayed`, a variable that is
// the built-in may be an array of it. MeshEXT is left out of `typed` where mesh.td has the type.
class VaryingBuiltInSpec<Case builtIn, list<Case> models, list<Case> classes, Slot shape,
                         list<int> vuids, list<Case> arrayed, list<Case> typed = models>
    : BuiltInRow<builtIn> {
  defvar text = "must be " # shape.text #
                !if(!empty(arrayed), "", ", or an array of them with one for each vertex or primitive");
  defvar each = (All (Below (MemberCarrying $self, builtIn), 0), (IsArray $type),
                     (shape (ElementTypeOf $type)));
  // Where only MeshEXT has another type, code that no stage runs is held to the usual one.
  defvar dead = !if(!eq(ModelSet<typed>.mask, ModelSet<models>.mask), (Any), (IsUsedInDeadCode $self));
  defvar used = (Any (IsUsedIn $self, ModelSet<typed>.mask), dead);
  defvar single = ModelSet<!listremove(typed, arrayed)>.mask;
  let rules = StageColumn<builtIn, models, vuids[0]>.rules #
              StorageColumn<builtIn, classes, vuids[1]>.rules # [
    BuiltInRule<builtIn, "type",
                (Showing (Any (shape $type), (Not used), (All each, (Not (IsUsedIn $self, single)),
                                   !if(!empty(arrayed), (Not dead), (All)))),
                         "its type", $type), text, vuids[2]>,
    BuiltInRule<builtIn, "declared-type",
                (Showing (Any (shape $type), (IsNot (ModelsUsing $self), 0), dead,
                              (All each, (Is (BitAnd (ModelsListing $self), single), 0))),
                         "its type", $type), text, vuids[2], true>,
  ];
}

// In these models, a built-in that is an input in some and an output in others must be in `storage`.
class BuiltInDirection<Case builtIn, list<Case> models, Case storage, int number, bit checked = true>
    : BuiltInRules<builtIn,
                   (ins (IsVariable $self),
                        (Is (StorageOfValue $self), !if(!eq(storage, StorageClass_Input),
                                                        StorageClass_Output, StorageClass_Input)))> {
  defvar id = !tolower(CaseNames<[storage]>.text);
  defvar text = "must be an " # id # " in a " # ModelSet<models>.text # " entry point";
  defvar others = !xor(ModelSet<models>.mask, -1);
  let rules = !if(checked,
    [BuiltInRule<builtIn, id, (IsUsedOnlyIn $self, others), text, number>,
     BuiltInRule<builtIn, "declared-" # id,
                 (Implies (IsUsedOnlyIn $self, others), (IsListedOnlyIn $self, others)),
                 text, number, true>],
    [BuiltInRule<builtIn, "declared-" # id, (IsListedOnlyIn $self, others), text, number, true>]);
}

//===- Types --------------------------------------------------------------===//

// An array of `element`, of any length if `length` is 0.
class ArraySlot<Slot element, string elements, int length = 0>
    : Slot<"an array of " # !if(length, length # " ", "") # elements,
           !con((All (IsArray $type), (element (ElementTypeOf $type))),
                !if(length, (All (Is (FixedLengthOf $type), length)), (All)))>;

// Whether it is an unsigned 32-bit integer type.
def IsUnsigned32 : Define<Bool, (ins Type:$type), (All (IsUnsigned $type), (Is (Width $type), 32))>;
