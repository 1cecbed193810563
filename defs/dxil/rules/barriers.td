// Barriers, and the ids of a thread.

// A library's own function may yet be called from any stage.
def MayHaveGroup : Define<Bool, (ins Stage:$stage),
                          !con((Is $stage, Stage_Library), !dag(Is, ComputeLike, ?))>;
def MayReorder : Define<Bool, (ins Stage:$stage), (Is $stage, Stage_Library, Stage_RayGeneration)>;
def MayBeNode : Define<Bool, (ins Stage:$stage), (Is $stage, Stage_Library, Stage_Node)>;

// A test of each stage that may run the call.
class InEachStage<Fn allows> { dag test = (Every (StagesRunning $self):$stage, (allows $stage)); }

def : DxilSpec<[DX_Barrier]> {
  let derived = (ins (DX_BarrierMode (Immediate $barrierMode)):$mode);
  let gates = [
    DxvRule<"stage", "Instr.BarrierModeForNonCS", (Any (Is $mode, DX_BarrierMode_UAVFenceGlobal), InEachStage<MayHaveGroup>.test),
         "in a stage without groups, the mode must be UAVFenceGlobal alone">,
  ];
  let rules = [
    DxvRule<"two-uav-fences", "Instr.BarrierModeUselessUGroup",
         (Not (All (Has $mode, DX_BarrierMode_UAVFenceGlobal),
                   (Has $mode, DX_BarrierMode_UAVFenceThreadGroup))),
         "UAVFenceGlobal includes UAVFenceThreadGroup, so the mode must not have both">,
    DxvRule<"no-fence", "Instr.BarrierModeNoMemory", (Has $mode, DX_BarrierMode_UAVFenceGlobal,
                          DX_BarrierMode_UAVFenceThreadGroup, DX_BarrierMode_TGSMFence),
         "the mode must fence some memory">,
  ];
}

def ReorderScopeRule : DxvRule<"reorder-scope", "Instr.BarrierFlagInvalid",
  (Implies (Has (DX_BarrierSemantics (Immediate $semanticFlags)), DX_BarrierSemantics_ReorderScope),
           (ModelAtLeast 9)),
  "ReorderScope needs shader model 6.9">;
def : DxilSpec<[DX_BarrierByNodeRecordHandle]> { let rules = [ReorderScopeRule]; }
def : DxilSpec<[DX_BarrierByMemoryType, DX_BarrierByMemoryHandle]> {
  let rules = [
    ReorderScopeRule,
    DxvRule<"reorder-stage", "Sm.IncompatibleStage",
         (Implies (All (Has (DX_BarrierSemantics (Immediate $semanticFlags)), DX_BarrierSemantics_ReorderScope),
                       (ModelAtLeast 9), (ValidatorAtLeast 5)),
                  InEachStage<MayReorder>.test),
         "ReorderScope is only for a ray generation shader">,
    DxvRule<"group-semantics", "Instr.BarrierModeForNonCS",
         (Implies (Has (DX_BarrierSemantics (Immediate $semanticFlags)),
                       DX_BarrierSemantics_GroupSync, DX_BarrierSemantics_GroupScope),
                  InEachStage<MayHaveGroup>.test),
         "GroupSync and GroupScope need a stage with groups">,
  ];
}

// All four bits together stand for whatever memory the stage has.
class MemoryRule<string id, list<Case> types, Fn stages, string text, string alias = "">
    : DxvRule<id, alias,
  (Any (Is (Immediate $memoryTypeFlags), 15), InEachStage<stages>.test,
       (Not !con((Has (DX_MemoryTypes (Immediate $memoryTypeFlags))), !dag(Has, types, ?)))),
  text>;
def : DxilSpec<[DX_BarrierByMemoryType]> {
  let rules = [
    MemoryRule<"group-memory", [DX_MemoryTypes_GroupShared], MayHaveGroup,
               "only a stage with groups has group-shared memory", "Instr.BarrierModeForNonCS">,
    MemoryRule<"node-memory", [DX_MemoryTypes_NodeInput, DX_MemoryTypes_NodeOutput], MayBeNode,
               "only a node shader has the memory of node records", "Instr.BarrierRequiresNode">,
  ];
}

def LaunchOf : Define<DX_NodeLaunch, (ins Value:$call),
                      (LaunchTag (ShaderProperties (EntryRecord $call))), "the node's launch">;
class LaunchSpec<list<DxilOp> ops, list<Case> launches, string text> : DxilSpec<ops> {
  let rules = [
    DxvRule<"launch", "Instr.SVConflictingLaunchMode", (Implies (All (IsWhole), (Is (StageOf $self), Stage_Node)),
                            Among<(LaunchOf $self), launches>.test),
         "in a node shader, the launch must be " # text>,
  ];
}
def : LaunchSpec<[DX_ThreadId, DX_GroupId], [DX_NodeLaunch_Broadcasting], "Broadcasting">;
def : LaunchSpec<[DX_ThreadIdInGroup, DX_FlattenedThreadIdInGroup],
                 [DX_NodeLaunch_Broadcasting, DX_NodeLaunch_Coalescing],
                 "Broadcasting or Coalescing">;

def : DxilSpec<[DX_ThreadId, DX_GroupId, DX_ThreadIdInGroup]> {
  let rules = [
    StrictRule<"component", (All (IsImmediate $component), (AtMost (Immediate $component), 2)),
               "component must be a constant from 0 to 2">,
  ];
}
