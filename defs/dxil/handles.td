// Making handles to resources.

def DX_CreateHandle : DxilOp<57,
  "Handle to a resource in a range that the metadata declares",
  OpClass<"createHandle", Handle,
    (ins ConstOneOf<I8, DX_ResourceClass, judged=true, valueJudged=true>:$resourceClass,
         Const<I32, judged=true>:$rangeId, I32:$index,
         Const<I1>:$nonUniformIndex), [ReadOnly]>>;

def DX_CreateHandleForLib : DxilOp<160,
  "Handle to a library's resource variable, bound at link time",
  OpClass<"createHandleForLib", Handle, (ins T0:$resource), [ReadOnly]>,
  [Object]> {
  let since = DXIL1_3;
}

def DX_AnnotateHandle : DxilOp<216,
  "Attaches a resource's kind and format to its handle",
  OpClass<"annotateHandle", Handle,
    (ins Handle:$res, Const<ResourceProperties, judged=true>:$props), [ReadNone]>> {
  let since = DXIL1_6;
}

def DX_CreateHandleFromBinding : DxilOp<217,
  "Handle to a resource given by register range and space",
  OpClass<"createHandleFromBinding", Handle,
    (ins Const<ResBind, judged=true>:$bind, I32:$index,
         Const<I1>:$nonUniformIndex), [ReadNone]>> {
  let since = DXIL1_6;
}

def DX_CreateHandleFromHeap : DxilOp<218,
  "Handle to an entry of a descriptor heap",
  OpClass<"createHandleFromHeap", Handle,
    (ins I32:$index, Const<I1>:$samplerHeap,
         Const<I1>:$nonUniformIndex), [ReadNone]>> {
  let since = DXIL1_6;
}
