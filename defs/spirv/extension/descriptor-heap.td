// SPV_EXT_descriptor_heap.

def : Spec<(OpTypeBufferEXT $storage)> {
  let rules = [
    Rule<"storage", (Is $storage, StorageClass_Uniform, StorageClass_StorageBuffer),
         "Storage Class must be Uniform or StorageBuffer">,
  ];
}
