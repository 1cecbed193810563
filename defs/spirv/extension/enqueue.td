// Enqueueing kernels from a kernel. spirv-val does not look at these instructions.

// A queue, and an event of one.
def DeviceQueue : DeclaredBy<OpTypeQueue>;
def DeviceEvent : DeclaredBy<OpTypeDeviceEvent>;
// A pointer to such events.
def DeviceEventPointer : Slot<"a pointer to an OpTypeDeviceEvent",
  (Any (IsUntypedPointer $type), (DeviceEvent (Pointee $type)))>;

// How many work items there are in each dimension.
def WorkSize : Slot<"a 32-bit or 64-bit integer scalar, or an array of 2 or 3 of them",
  (If (IsArray $type), (All (Int32Or64 (ArrayElement $type)), (Is (KnownLength $type), -1, 2, 3)),
      (Int32Or64 $type))>;
// The sizes and the offset of a launch.
def NDRange : DeclaredBy<OpTypeStruct>;

defvar EnqueueEvents = (ins Int32:$eventCount, DeviceEventPointer:$waitEvents,
                            DeviceEventPointer:$returnEvent);

// `operands` come before the kernel and its parameter, and `last` after them.
class InvokeSpec<Inst op, list<dag> operands, list<dag> last = [], Operand result = Int32>
    : ModuleSpec<Joined<op, operands # [(ins $invoke, Pointer:$parameter, Integer:$size,
                                             Integer:$alignment)] # last>.signature, result> {
  let rules = [FunctionOperandRule<"invoke", (ins $invoke), "Invoke">];
}

let strict = true in {
  def : ModuleSpec<Joined<OpEnqueueMarker, [(ins DeviceQueue:$queue), EnqueueEvents]>.signature, Int32>;
  def : InvokeSpec<OpEnqueueKernel, [(ins DeviceQueue:$queue, Int32:$flags, $range), EnqueueEvents],
                   [(ins $localSizes)]>;
  foreach op = [OpGetKernelNDrangeSubGroupCount, OpGetKernelNDrangeMaxSubGroupSize] in
    def : InvokeSpec<op, [(ins $range)]>;
  foreach op = [OpGetKernelWorkGroupSize, OpGetKernelPreferredWorkGroupSizeMultiple,
                OpGetKernelMaxNumSubgroups] in
    def : InvokeSpec<op, []>;
  def : InvokeSpec<OpGetKernelLocalSizeForSubgroupCount, [(ins Int32:$subgroups)]>;

  def : ModuleSpec<(OpBuildNDRange WorkSize:$global, $local, $offset), NDRange> {
    let rules = [
      Rule<"types", (Every (Items $local, $offset):$other, (Is (TypeOf $other), (TypeOf $global))),
           "LocalWorkSize and GlobalWorkOffset must have the type of GlobalWorkSize">,
    ];
  }

  def : ModuleSpec<(OpGetDefaultQueue), DeviceQueue>;
  def : ModuleSpec<(OpCreateUserEvent), DeviceEvent>;
  def : ModuleSpec<(OpRetainEvent DeviceEvent:$event)>;
  def : ModuleSpec<(OpReleaseEvent DeviceEvent:$event)>;
  def : ModuleSpec<(OpIsValidEvent DeviceEvent:$event), Boolean>;
  def : ModuleSpec<(OpSetUserEventStatus DeviceEvent:$event, Int32:$status)>;
  def : ModuleSpec<(OpCaptureEventProfilingInfo DeviceEvent:$event, Int32:$info, Pointer:$value)>;
}
