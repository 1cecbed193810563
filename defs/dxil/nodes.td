// Work graphs.

def DX_AllocateNodeOutputRecords : DxilOp<238,
  "Reserves records to send to a node",
  OpClass<"allocateNodeOutputRecords", NodeRecordHandle,
    (ins NodeHandle:$output, I32:$numRecords, Const<I1>:$perThread)>> {
  let since = DXIL1_8;
  let onlyIn = [Stage_Node];
}

def DX_GetNodeRecordPtr : DxilOp<239, "Points to one record behind a handle",
  OpClass<"getNodeRecordPtr", T0,
    (ins NodeRecordHandle:$recordhandle, I32:$arrayIndex), [ReadNone]>,
  [UserStructIn<6>]> {
  let since = DXIL1_8;
  let onlyIn = [Stage_Node];
}

def DX_IncrementOutputCount : DxilOp<240, "Sends a number of empty records",
  OpClass<"incrementOutputCount", Void,
    (ins NodeHandle:$output, I32:$count, Const<I1>:$perThread)>> {
  let since = DXIL1_8;
  let onlyIn = [Stage_Node];
}

def DX_OutputComplete : DxilOp<241,
  "Releases finished records to their consumer",
  OpClass<"outputComplete", Void, (ins NodeRecordHandle:$output)>> {
  let since = DXIL1_8;
  let onlyIn = [Stage_Node];
}

def DX_GetInputRecordCount : DxilOp<242,
  "How many records this launch received",
  OpClass<"getInputRecordCount", I32,
    (ins NodeRecordHandle:$input), [ReadOnly]>> {
  let since = DXIL1_8;
  let onlyIn = [Stage_Node];
}

def DX_FinishedCrossGroupSharing : DxilOp<243,
  "Whether this group is the last to finish with a shared record",
  OpClass<"finishedCrossGroupSharing", I1, (ins NodeRecordHandle:$input)>> {
  let since = DXIL1_8;
  let onlyIn = [Stage_Node];
}

def DX_CreateNodeOutputHandle : DxilOp<247,
  "Handle to an output that the metadata declares",
  OpClass<"createNodeOutputHandle", NodeHandle,
    (ins Const<I32>:$metadataIdx), [ReadNone]>> {
  let since = DXIL1_8;
  let onlyIn = [Stage_Node];
}

def DX_IndexNodeHandle : DxilOp<248, "Handle to one node of an output array",
  OpClass<"indexNodeHandle", NodeHandle,
    (ins NodeHandle:$nodeOutputHandle, I32:$arrayIndex), [ReadNone]>> {
  let since = DXIL1_8;
  let onlyIn = [Stage_Node];
}

def DX_AnnotateNodeHandle : DxilOp<249,
  "Attaches an output's flags and record size to its handle",
  OpClass<"annotateNodeHandle", NodeHandle,
    (ins NodeHandle:$node, Const<NodeInfo>:$props), [ReadNone]>> {
  let since = DXIL1_8;
  let onlyIn = [Stage_Node];
}

def DX_CreateNodeInputRecordHandle : DxilOp<250,
  "Handle to the input that the metadata declares",
  OpClass<"createNodeInputRecordHandle", NodeRecordHandle,
    (ins Const<I32>:$metadataIdx), [ReadNone]>> {
  let since = DXIL1_8;
  let onlyIn = [Stage_Node];
}

def DX_AnnotateNodeRecordHandle : DxilOp<251,
  "Attaches a record's flags and size to its handle",
  OpClass<"annotateNodeRecordHandle", NodeRecordHandle,
    (ins NodeRecordHandle:$noderecord,
         Const<NodeRecordInfo>:$props), [ReadNone]>> {
  let since = DXIL1_8;
  let onlyIn = [Stage_Node];
}

def DX_NodeOutputIsValid : DxilOp<252,
  "Whether the graph has a node behind an output",
  OpClass<"nodeOutputIsValid", I1, (ins NodeHandle:$output), [ReadOnly]>> {
  let since = DXIL1_8;
  let onlyIn = [Stage_Node];
}

def DX_GetRemainingRecursionLevels : DxilOp<253,
  "How many more times the node may send to itself",
  OpClass<"getRemainingRecursionLevels", I32, (ins), [ReadOnly]>> {
  let since = DXIL1_8;
  let onlyIn = [Stage_Node];
}
