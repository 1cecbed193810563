// Altera's instructions for FPGAs. spirv-val does not look at them.

// A pointer to memory that only the device or only the host holds.
def OneSidedPointer : Slot<"a pointer to DeviceOnlyALTERA or HostOnlyALTERA",
  (All (IsPointer $type),
       (Is (StorageOf $type), StorageClass_DeviceOnlyALTERA, StorageClass_HostOnlyALTERA))>;

class OneSidedCastSpec<Inst op, Slot from, Slot to> : Spec<(op from:$pointer), to> {
  let rules = [
    Rule<"pointee", (Is (Pointee (TypeOf $pointer)), (Pointee (TypeOf $result))),
         "Pointer and the result must point to one type">,
  ];
}

let strict = true in {
  def : OneSidedCastSpec<OpPtrCastToCrossWorkgroupALTERA, OneSidedPointer, CrossWorkgroupPointer>;
  def : OneSidedCastSpec<OpCrossWorkgroupCastToPtrALTERA, CrossWorkgroupPointer, OneSidedPointer>;

  def : PacketSpec<OpReadPipeBlockingALTERA, (ins ReadPipe:$pipe, PacketPointer:$pointer)>;
  def : PacketSpec<OpWritePipeBlockingALTERA, (ins WritePipe:$pipe, PacketPointer:$pointer)>;

  def : Spec<(OpFPGARegALTERA $input)> {
    let resultType = (TypeOf $input);
    let rules = [ResultTypeRule<"input-type", (ins $input), "Input">];
  }
}
