// Work graphs: SPV_AMDX_shader_enqueue. spirv-val does not look at these instructions.

// The payloads that a node gets or sends.
def NodePayloads : Slot<"a pointer to an OpTypeNodePayloadArrayAMDX in NodePayloadAMDX",
  (All (Is (OpcodeOf (Pointee $type)), OpTypeNodePayloadArrayAMDX),
       (Is (StorageOf $type), StorageClass_NodePayloadAMDX))>;
// Their type.
def NodePayloadsType : TypeSlot<"an OpTypeNodePayloadArrayAMDX",
                                (Is (OpcodeOf $type), OpTypeNodePayloadArrayAMDX)>;

let strict = true in {
  def : Spec<(OpAllocateNodePayloadsAMDX Int32:$visibility, Integer:$count, Integer:$index),
             NodePayloads> {
    let rules = [
      Rule<"visibility-value",
           (Implies (IsKnownInt $visibility),
                    (Is (ScopeOf $visibility), Scope_Invocation, Scope_Workgroup)),
           "Visibility must be Invocation or Workgroup">,
    ];
  }
  def : Spec<(OpEnqueueNodePayloadsAMDX NodePayloads:$payloads)>;
  def : Spec<(OpNodePayloadArrayLengthAMDX NodePayloads:$payloads), UnsignedInt32>;
  def : Spec<(OpIsNodePayloadValidAMDX NodePayloadsType:$type, Integer:$index), Boolean>;
  def : Spec<(OpFinishWritingNodePayloadAMDX $payload), Boolean> {
    let rules = [
      VariableOperandRule<"payload", (ins $payload), "Payload", [StorageClass_NodePayloadAMDX]>,
    ];
  }
}
