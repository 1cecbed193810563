// Imported by opsmith-tblgen from a Khronos grammar. Do not edit: the next
// import overwrites it. Attach meaning with Spec and Amend.

def Printf : ExtInstSet<"NonSemantic.DebugPrintf">;

def Printf_DebugPrintf : ExtInst<Printf, 1, (ins IdRef:$Format, Repeated<IdRef>)>;
