// Imported by opsmith-tblgen from a Khronos grammar. Do not edit: the next
// import overwrites it. Attach meaning with Spec and Amend.

def AmdGcn : ExtInstSet<"SPV_AMD_gcn_shader">;

def AmdGcn_CubeFaceIndexAMD : ExtInst<AmdGcn, 1, (ins IdRef:$P)> {
  let extensions = ["SPV_AMD_gcn_shader"];
}
def AmdGcn_CubeFaceCoordAMD : ExtInst<AmdGcn, 2, (ins IdRef:$P)> {
  let extensions = ["SPV_AMD_gcn_shader"];
}
def AmdGcn_TimeAMD : ExtInst<AmdGcn, 3> {
  let extensions = ["SPV_AMD_gcn_shader"];
}
