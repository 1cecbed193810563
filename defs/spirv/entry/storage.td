// Storage classes by stage.

// The instructions in functions that name a variable or a pointer type of a Storage Class.
def CodeUsingStorage : Cached<ListOf<Value>, (ins StorageClass:$storage),
  (Filter (FlatMap (Concat (Filter (InstructionsOf OpVariable):$variable,
                                   (Is (StorageOfValue $variable), $storage)),
                           (Filter (InstructionsOf OpTypePointer):$pointer,
                                   (Is (StorageOf (Type $pointer)), $storage))):$id,
                   (Users $id)):$user,
          (All (Exists (EnclosingFunction $user)), (IsNot (OpcodeOf $user), OpFunction)))>;

// The first of these instructions in each function.
def FirstInEachFunction : Define<ListOf<Value>, (ins ListOf<Value>:$users),
  (Without $users, (Repeats (Each $users):$user, (EnclosingFunction $user)))>;

// A row: only these models may use the Storage Class. With `vulkan`, only Vulkan says so.
// An instruction $user that passes `excused` does not count.
class StorageOfModels<Case storage, list<Case> models, string vuid = "", bit vulkan = false,
                      dag excused = (Any)>
    : ForEach<"StorageClass." # CaseNames<[storage]>.text,
              !con(!if(vulkan, (ins (InVulkan)), (ins)),
                   (ins (IsNot (BitAnd (ModelsOfModule), ModelSet<models>.mask), (ModelsOfModule)),
                        (FirstInEachFunction (Filter (Distinct (CodeUsingStorage storage)):$user,
                                                     (Not excused))):$self))> {
  let rules = [
    Rule<"stage", (Every (EntryPoints $self):$entry, (HasModelIn $entry, ModelSet<models>.mask)),
         !if(vulkan, "in Vulkan, ", "") # "only a " # ModelSet<models>.text #
         " entry point may use the Storage Class " # CaseNames<[storage]>.text,
         !if(!empty(vuid), "", "VUID-StandaloneSpirv-" # vuid)>,
  ];
}

defvar TracingModels = [ExecutionModel_RayGenerationKHR, ExecutionModel_ClosestHitKHR,
                        ExecutionModel_MissKHR];

// The row of Output is in builtin/uses.td.
def : StorageOfModels<StorageClass_Workgroup, WorkgroupModels, "None-04645", true>;
def : StorageOfModels<StorageClass_TileImageEXT, [ExecutionModel_Fragment], "None-08720", true>;
def : StorageOfModels<StorageClass_RayPayloadKHR, TracingModels, "RayPayloadKHR-04698">;
def : StorageOfModels<StorageClass_IncomingRayPayloadKHR,
                      [ExecutionModel_AnyHitKHR, ExecutionModel_ClosestHitKHR, ExecutionModel_MissKHR],
                      "IncomingRayPayloadKHR-04699">;
def : StorageOfModels<StorageClass_HitAttributeKHR,
                      [ExecutionModel_IntersectionKHR, ExecutionModel_AnyHitKHR,
                       ExecutionModel_ClosestHitKHR], "HitAttributeKHR-04701">;
def : StorageOfModels<StorageClass_CallableDataKHR, TracingModels # [ExecutionModel_CallableKHR],
                      "CallableDataKHR-04704">;
def : StorageOfModels<StorageClass_IncomingCallableDataKHR, [ExecutionModel_CallableKHR],
                      "IncomingCallableDataKHR-04705">;
def : StorageOfModels<StorageClass_ShaderRecordBufferKHR, RayPipelineModels,
                      "ShaderRecordBufferKHR-07119">;
def : StorageOfModels<StorageClass_HitObjectAttributeNV, TracingModels>;
def : StorageOfModels<StorageClass_HitObjectAttributeEXT, TracingModels>;
def : StorageOfModels<StorageClass_TaskPayloadWorkgroupEXT,
                      [ExecutionModel_TaskEXT, ExecutionModel_MeshEXT]>;
