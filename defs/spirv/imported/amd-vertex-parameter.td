// Imported by opsmith-tblgen from a Khronos grammar. Do not edit: the next
// import overwrites it. Attach meaning with Spec and Amend.

def AmdVertex : ExtInstSet<"SPV_AMD_shader_explicit_vertex_parameter">;

def AmdVertex_InterpolateAtVertexAMD : ExtInst<AmdVertex, 1, (ins IdRef:$interpolant, IdRef:$vertexIdx)> {
  let extensions = ["SPV_AMD_shader_explicit_vertex_parameter"];
}
