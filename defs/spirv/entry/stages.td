// Sets of execution models, and which entry points use what.

//===- Sets of models -----------------------------------------------------===//

defvar PreRasterModels = [ExecutionModel_Vertex, ExecutionModel_TessellationControl,
                          ExecutionModel_TessellationEvaluation, ExecutionModel_Geometry];
defvar TessellationModels = [ExecutionModel_TessellationControl,
                             ExecutionModel_TessellationEvaluation];
defvar MeshModels = [ExecutionModel_MeshEXT, ExecutionModel_MeshNV];
defvar TaskModels = [ExecutionModel_TaskEXT, ExecutionModel_TaskNV];
defvar WorkgroupModels = [ExecutionModel_GLCompute] # MeshModels # TaskModels;
defvar RayPipelineModels = [ExecutionModel_RayGenerationKHR, ExecutionModel_IntersectionKHR,
                            ExecutionModel_AnyHitKHR, ExecutionModel_ClosestHitKHR,
                            ExecutionModel_MissKHR, ExecutionModel_CallableKHR];
defvar KnownModels = PreRasterModels # [ExecutionModel_Fragment, ExecutionModel_Kernel] #
                     WorkgroupModels # RayPipelineModels;

// Words in a sentence: "A", "A or B", "A, B or C".
class Alternatives<list<string> words, string last = "or"> {
  string text = !foldl("", !range(words), sofar, i,
                       sofar # !cond(!eq(i, 0) : "",
                                     !eq(!add(i, 1), !size(words)) : " " # last # " ",
                                     true : ", ") # words[i]);
}
// The same for cases, without the name of their enum.
class CaseNames<list<Case> cases, string last = "or">
    : Alternatives<!foreach(case, cases,
                            !subst(!cast<string>(case.kind) # "_", "", !cast<string>(case))),
                   last>;

// Models as one number, with a bit for each, so that a row of a table is data.
class ModelSet<list<Case> models> : CaseNames<models> {
  int mask = !foldl(0, !range(KnownModels), sofar, i,
                    !or(sofar, !if(!empty(!filter(model, models, !eq(model, KnownModels[i]))),
                                   0, !shl(1, i))));
}

// A model's bit in a ModelSet. All those that these records do not know share one.
def ModelBit : Table<Int, ExecutionModel, "the bit of {0}",
  !listconcat(!foreach(i, !range(KnownModels), (Row !shl(1, i), KnownModels[i])),
              [(Row !shl(1, !size(KnownModels)))])>;

// Whether an entry point's model is in a ModelSet.
def HasModelIn : Define<Bool, (ins Value:$entry, Int:$models),
  (Showing (IsNot (BitAnd (ModelBit (ModelOf $entry)), $models), 0),
           "the entry point", (EntryName $entry), "its model", (ModelOf $entry))>;

// The ModelSet of all the module's entry points.
def ModelsOfModule : Cached<Int, (ins),
  (Fold (AllEntryPoints):$entry, 0:$sofar, (BitOr $sofar, (ModelBit (ModelOf $entry))))>;

//===- What an entry point uses -------------------------------------------===//

// The functions that an entry point runs, its own among them.
def FunctionsRunBy : Cached<ListOf<Value>, (ins Value:$entry),
  (Closure (Items (EntryFunction $entry)):$function, (Callees $function)),
  "a function that {0} runs">;

// The functions that use an id, directly or through what is declared outside them.
def FunctionsUsing : Cached<ListOf<Value>, (ins Value:$id),
  (Distinct (Filter (Map (Closure (Items $id):$user,
                                  (If (Exists (EnclosingFunction $user)), (Items),
                                      (Users $user))):$user,
                         (EnclosingFunction $user)):$function, (Exists $function))),
  "a function that uses {0}">;

// The calls of a function.
def CallsOf : Cached<ListOf<Value>, (ins Value:$function),
  (Filter (Users $function):$user, (Is (OpcodeOf $user), OpFunctionCall))>;

// The entry points that run a function which uses an id.
def EntriesReaching : Cached<ListOf<Value>, (ins Value:$id),
  (FlatMap (Closure (FunctionsUsing $id):$function,
                    (Map (CallsOf $function):$call, (EnclosingFunction $call))):$function,
           (EntryPointsAt $function)), "an entry point that uses {0}">;
// Whether an entry point is one of those.
def EntryUses : Define<Bool, (ins Value:$entry, Value:$id), (Contains (EntriesReaching $id), $entry)>;

// The entry points whose interfaces list a variable.
def EntriesListing : Cached<ListOf<Value>, (ins Value:$variable),
  (Distinct (Filter (Users $variable):$user, (Is (OpcodeOf $user), OpEntryPoint))),
  "an entry point that lists {0}">;

// The variables in an entry point's interface that have one Storage Class, each once.
def InterfaceIn : Cached<ListOf<Value>, (ins Value:$entry, StorageClass:$storage),
  (Distinct (Filter (InterfaceOf $entry):$variable,
                    (All (IsVariable $variable), (Is (StorageOfValue $variable), $storage)))),
  "a {1} variable of {0}">;

// An entry point's inputs, then its outputs.
def InputsAndOutputs : Define<ListOf<Value>, (ins Value:$entry),
  (Concat (InterfaceIn $entry, StorageClass_Input), (InterfaceIn $entry, StorageClass_Output)),
  "an input or output of {0}">;

// The first parameter of an entry point's mode; -1 if it lacks the mode.
def ModeParameter : Define<Int, (ins Value:$entry, ExecutionMode:$kind),
  (Let (ModeOf $entry, $kind):$mode,
       (If (Exists $mode), (WordAt $mode, (ParametersAt $mode)), -1)), "the {1} of {0}">;

// A type's length, if it is an array whose length the module fixes; else -1.
def FixedLengthOf : Define<Int, (ins Type:$type),
  (If (IsArray $type), (IntValue (ArrayLength $type)), -1), "the length of {0}">;

// Rules that hold for Vulkan targets alone.
class VulkanForEach<string subject, dag over> : ForEach<subject, !con((ins (InVulkan)), over)>;

// A rule within one of those. `vuid` is what follows "VUID-StandaloneSpirv-".
class StandaloneRule<string id, dag holds, string text, string vuid = "">
    : Rule<id, holds, "in Vulkan, " # text,
           !if(!empty(vuid), "", "VUID-StandaloneSpirv-" # vuid)>;
class StrictStandaloneRule<string id, dag holds, string text, string vuid = "">
    : StandaloneRule<id, holds, text, vuid> {
  let strict = true;
}
