// The group instructions of kernels, and the subgroup instructions that came before
// the non-uniform ones.

// A scalar or a vector of numbers or Booleans.
def GroupData : Slot<"a scalar or vector of integers, floats or Booleans",
                     (IsScalar (ScalarOf $type))>;

// A bit for each invocation of a subgroup.
def SubgroupMask : VectorSlot<4, Int32, "32-bit integers">;

class GroupReduction<Inst op, Slot result> : ModuleSpec<(op $execution, $operation, $x), result> {
  let resultType = (TypeOf $x);
  let rules = [ResultTypeRule<"x-type", (ins $x), "X">];
}
class GroupExchange<dag signature> : ModuleSpec<signature, GroupData> {
  let resultType = (TypeOf $value);
  let rules = [ResultTypeRule<"value-type", (ins $value), "Value">];
}

foreach op = [OpGroupAll, OpGroupAny] in
  def : ModuleSpec<(op $execution, Boolean:$predicate), Boolean>;
def : GroupExchange<(OpGroupBroadcast $execution, $value, $localId)>;
foreach op = [OpGroupIAdd, OpGroupUMin, OpGroupSMin, OpGroupUMax, OpGroupSMax] in
  def : GroupReduction<op, Integers>;
foreach op = [OpGroupFAdd, OpGroupFMin, OpGroupFMax] in
  def : GroupReduction<op, Floats>;

// spirv-val does not look at these.
let strict = true in {
  foreach op = [OpGroupIMulKHR, OpGroupBitwiseAndKHR, OpGroupBitwiseOrKHR, OpGroupBitwiseXorKHR,
                OpGroupIAddNonUniformAMD, OpGroupUMinNonUniformAMD, OpGroupSMinNonUniformAMD,
                OpGroupUMaxNonUniformAMD, OpGroupSMaxNonUniformAMD] in
    def : GroupReduction<op, Integers>;
  foreach op = [OpGroupFMulKHR, OpGroupFAddNonUniformAMD, OpGroupFMinNonUniformAMD,
                OpGroupFMaxNonUniformAMD] in
    def : GroupReduction<op, Floats>;
  foreach op = [OpGroupLogicalAndKHR, OpGroupLogicalOrKHR, OpGroupLogicalXorKHR] in
    def : GroupReduction<op, Booleans>;

  foreach op = [OpSubgroupAllKHR, OpSubgroupAnyKHR] in
    def : Spec<(op Boolean:$predicate), Boolean>;
  def : Spec<(OpSubgroupAllEqualKHR GroupData:$predicate), Boolean>;
  def : Spec<(OpSubgroupBallotKHR Boolean:$predicate), SubgroupMask>;
  def : Spec<(OpGroupNonUniformPartitionEXT GroupData:$value), SubgroupMask>;
  def : GroupExchange<(OpSubgroupFirstInvocationKHR $value)>;
  def : GroupExchange<(OpSubgroupReadInvocationKHR $value, Integer:$index)>;
}

//===- Copies that a group makes ------------------------------------------===//

// An event of a copy, and a pointer to such events.
def CopyEvent : DeclaredBy<OpTypeEvent>;
def CopyEventPointer : PointerToDeclared<OpTypeEvent>;
// One end of a copy.
def GroupCopyPointer : Slot<"a pointer to numbers in Workgroup or CrossWorkgroup",
  (All (Numbers (Pointee $type)),
       (Is (StorageOf $type), StorageClass_Workgroup, StorageClass_CrossWorkgroup))>;
// An integer that counts what is in memory.
def GroupCopyCount : Slot<"an integer scalar: of 64 bits in the Physical64 addressing model, and else of 32",
  (All (IsInt $type),
       (Is (Width $type),
           (If (Is (AddressingOf (ModuleModel)), AddressingModel_Physical64), 64, 32)))>;

defvar CopyStorageRule =
  Rule<"storage", (IsNot (StorageOfValue $destination), (StorageOfValue $source)),
       "one of Destination and Source must be in Workgroup, and the other in CrossWorkgroup">;

def : ModuleSpec<(OpGroupAsyncCopy $execution, GroupCopyPointer:$destination,
                                   GroupCopyPointer:$source, GroupCopyCount:$count,
                                   GroupCopyCount:$stride, CopyEvent:$event), CopyEvent> {
  let resultType = (TypeOf $event);
  let rules = [
    Rule<"pointee", (Is (Pointee (TypeOf $destination)), (Pointee (TypeOf $source))),
         "Destination and Source must point to one type">,
    CopyStorageRule,
  ];
}

def : ModuleSpec<(OpGroupWaitEvents $execution, Int32:$count, CopyEventPointer:$events)>;
