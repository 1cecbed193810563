// Functions that several OpEntryPoint instructions name. spirv-val takes the function for
// the entry point, and so adds up what their interfaces list.

// What the entry points of a function list in one Storage Class, once for each entry point.
def ListedForFunction : Cached<ListOf<Value>, (ins Value:$function, StorageClass:$storage),
  (FlatMap (EntryPointsAt $function):$entry, (InterfaceIn $entry, $storage))>;

// The variables of $function that pass `test`, and whether they are too `many` only when added up.
class ListedTogether<Case storage, dag test> {
  dag variables = (Filter (ListedForFunction $function, storage):$variable, test);
  dag many = (Showing (All (Above (Length variables), 1),
                           (Every (EntryPointsAt $function):$entry,
                                  (AtMost (Length (Filter (InterfaceIn $entry, storage):$variable, test)), 1))),
                      "the first", (At variables, 0), "the second", (At variables, 1));
}

class ListedOnce<string id, Case storage, dag test, string what>
    : Rule<id, (Not ListedTogether<storage, test>.many),
           "only one of the entry points of a function may list " # what # "; give each its own function">;

class InterpolatedOnce<string id, Case storage, Case ownRule, string vuid>
    : VulkanRule<"shared-interpolated-" # id,
                 (Any $oneModel, (Some (EntryPointsAt $function):$entry,
                                       (All (Is (ModelOf $entry), ownRule),
                                            (Some (InterfaceIn $entry, storage):$variable,
                                                  (HasInterpolation $variable)))),
                      (Every (ListedForFunction $function, storage):$variable,
                             (Showing (Not (HasInterpolation $variable)), "the variable", $variable))),
                 "an " # id # " of a function that has entry points of several models cannot be " #
                     CaseNames<InterpolationDecorations>.text, "StandaloneSpirv-" # vuid>;

// Each such function is checked at its second entry point.
def : ForEachOf<"OpEntryPoint", OpEntryPoint,
                (ins (EntryFunction $self):$function, (Is (At (EntryPointsAt $function), 1), $self))> {
  defvar builtIns = (SomeMemberHas (DataTypeOf $variable), Decoration_BuiltIn);
  defvar blocks = ListedTogether<StorageClass_Workgroup,
                                 (IsOrHoldsStructWith (DataTypeOf $variable), Decoration_Block)>;
  let derived = (ins (Every (EntryPointsAt $function):$entry, (Is (ModelOf $entry), (ModelOf $self))):$oneModel);
  let rules = [
    ListedOnce<"shared-input-blocks", StorageClass_Input, builtIns, "an input struct of built-ins">,
    ListedOnce<"shared-output-blocks", StorageClass_Output, builtIns, "an output struct of built-ins">,
    ListedOnce<"shared-task-payload", StorageClass_TaskPayloadWorkgroupEXT, (All), "a task payload">,
    InterpolatedOnce<"input", StorageClass_Input, ExecutionModel_Vertex, "Flat-06202">,
    InterpolatedOnce<"output", StorageClass_Output, ExecutionModel_Fragment, "Flat-06201">,
  ];
  let needs = [
    Needs<"shared-workgroup-aliased", [Capability_UntypedPointersKHR],
          (All blocks.many, (Some blocks.variables:$block, (Not (HasDecoration $block, Decoration_Aliased)))),
          "a Workgroup Block that is not Aliased, where several entry points of a function list one,">,
  ];
}
