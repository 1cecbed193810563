// Imported by opsmith-tblgen from a Khronos grammar. Do not edit: the next
// import overwrites it. Attach meaning with Spec and Amend.

def AmdTrinary : ExtInstSet<"SPV_AMD_shader_trinary_minmax">;

def AmdTrinary_FMin3AMD : ExtInst<AmdTrinary, 1, (ins IdRef:$x, IdRef:$y, IdRef:$z)> {
  let extensions = ["SPV_AMD_shader_trinary_minmax"];
}
def AmdTrinary_UMin3AMD : ExtInst<AmdTrinary, 2, (ins IdRef:$x, IdRef:$y, IdRef:$z)> {
  let extensions = ["SPV_AMD_shader_trinary_minmax"];
}
def AmdTrinary_SMin3AMD : ExtInst<AmdTrinary, 3, (ins IdRef:$x, IdRef:$y, IdRef:$z)> {
  let extensions = ["SPV_AMD_shader_trinary_minmax"];
}
def AmdTrinary_FMax3AMD : ExtInst<AmdTrinary, 4, (ins IdRef:$x, IdRef:$y, IdRef:$z)> {
  let extensions = ["SPV_AMD_shader_trinary_minmax"];
}
def AmdTrinary_UMax3AMD : ExtInst<AmdTrinary, 5, (ins IdRef:$x, IdRef:$y, IdRef:$z)> {
  let extensions = ["SPV_AMD_shader_trinary_minmax"];
}
def AmdTrinary_SMax3AMD : ExtInst<AmdTrinary, 6, (ins IdRef:$x, IdRef:$y, IdRef:$z)> {
  let extensions = ["SPV_AMD_shader_trinary_minmax"];
}
def AmdTrinary_FMid3AMD : ExtInst<AmdTrinary, 7, (ins IdRef:$x, IdRef:$y, IdRef:$z)> {
  let extensions = ["SPV_AMD_shader_trinary_minmax"];
}
def AmdTrinary_UMid3AMD : ExtInst<AmdTrinary, 8, (ins IdRef:$x, IdRef:$y, IdRef:$z)> {
  let extensions = ["SPV_AMD_shader_trinary_minmax"];
}
def AmdTrinary_SMid3AMD : ExtInst<AmdTrinary, 9, (ins IdRef:$x, IdRef:$y, IdRef:$z)> {
  let extensions = ["SPV_AMD_shader_trinary_minmax"];
}
