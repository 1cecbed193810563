// Imported by opsmith-tblgen from a Khronos grammar. Do not edit: the next
// import overwrites it. Attach meaning with Spec and Amend.

def Breakpoint : ExtInstSet<"NonSemantic.DebugBreak">;

def Breakpoint_DebugBreak : ExtInst<Breakpoint, 1>;
