// Imported by opsmith-tblgen from a Khronos grammar. Do not edit: the next
// import overwrites it. Attach meaning with Spec and Amend.

def AmdBallot : ExtInstSet<"SPV_AMD_shader_ballot">;

def AmdBallot_SwizzleInvocationsAMD : ExtInst<AmdBallot, 1, (ins IdRef:$data, IdRef:$offset)> {
  let extensions = ["SPV_AMD_shader_ballot"];
}
def AmdBallot_SwizzleInvocationsMaskedAMD : ExtInst<AmdBallot, 2, (ins IdRef:$data, IdRef:$mask)> {
  let extensions = ["SPV_AMD_shader_ballot"];
}
def AmdBallot_WriteInvocationAMD : ExtInst<AmdBallot, 3, (ins IdRef:$inputValue, IdRef:$writeValue, IdRef:$invocationIndex)> {
  let extensions = ["SPV_AMD_shader_ballot"];
}
def AmdBallot_MbcntAMD : ExtInst<AmdBallot, 4, (ins IdRef:$mask)> {
  let extensions = ["SPV_AMD_shader_ballot"];
}
