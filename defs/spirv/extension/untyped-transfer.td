// What SPV_KHR_untyped_pointers gives kernels to move memory with. spirv-val does not look
// at these instructions.

// One end of a copy.
def UntypedCopyPointer : Slot<"an untyped pointer to Workgroup or CrossWorkgroup",
  (All (IsUntypedPointer $type),
       (Is (StorageOf $type), StorageClass_Workgroup, StorageClass_CrossWorkgroup))>;

class PrefetchHintRule<string name, string label, int most>
    : Rule<name # "-value",
           (Implies !dag(Present, ?, [name]),
                    (All !dag(IsConstant, ?, [name]),
                         (MayBeWithin !dag(Value, ?, [name]), 0, most))),
           label # " must be a constant from 0 to " # most>;

let strict = true in {
  def : ModuleSpec<(OpUntypedGroupAsyncCopyKHR $execution, UntypedCopyPointer:$destination,
                        UntypedCopyPointer:$source, Integer:$bytes, GroupCopyCount:$count,
                        GroupCopyCount:$stride, CopyEvent:$event, $writing, $reading), CopyEvent> {
    let resultType = (TypeOf $event);
    let rules = [CopyStorageRule];
  }

  def : Spec<(OpUntypedPrefetchKHR CrossWorkgroupPointer:$pointer, Integer:$bytes, Integer:$rw,
                                   Integer:$locality, Integer:$cache)> {
    let rules = [
      PrefetchHintRule<"rw", "RW", 1>,
      PrefetchHintRule<"locality", "Locality", 3>,
      PrefetchHintRule<"cache", "Cache Type", 1>,
    ];
  }
}
