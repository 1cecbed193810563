// Imported by opsmith-tblgen from a Khronos grammar. Do not edit: the next
// import overwrites it. Attach meaning with Spec and Amend.
//
// SPDX-FileCopyrightText: 2022-2026 Arm Ltd.
// SPDX-License-Identifier: MIT

def GraphDebug : ExtInstSet<"NonSemantic.Graph.DebugInfo.1">;

def GraphDebug_DebugGraph : ExtInst<GraphDebug, 1, (ins IdRef:$Graph, IdRef:$Name)>;
def GraphDebug_DebugOperation : ExtInst<GraphDebug, 2, (ins IdRef:$DebugGraph, IdRef:$Name, Repeated<IdRef>:$Instructions)>;
def GraphDebug_DebugTensor : ExtInst<GraphDebug, 3, (ins IdRef:$Tensor, IdRef:$Name, Optional<IdRef>:$Index)>;
