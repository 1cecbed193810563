// What the disassembler calls results that the module does not name. Integer
// and float types have names of their own.

def : FriendlyName<OpTypeVoid, "void">;
def : FriendlyName<OpTypeBool, "bool">;
def : FriendlyName<OpTypeVector, "v{1}{0}">;
def : FriendlyName<OpTypeMatrix, "mat{1}{0}">;
def : FriendlyName<OpTypeArray, "_arr_{0}_{1}">;
def : FriendlyName<OpTypeRuntimeArray, "_runtimearr_{0}">;
def : FriendlyName<OpTypePointer, "_ptr_{0}_{1}">;
def : FriendlyName<OpTypeUntypedPointerKHR, "_ptr_{0}">;
def : FriendlyName<OpTypeStruct, "_struct_{r}">;
def : FriendlyName<OpTypeOpaque, "Opaque_{0}">;
def : FriendlyName<OpTypePipe, "Pipe{0}">;
def : FriendlyName<OpTypeEvent, "Event">;
def : FriendlyName<OpTypeQueue, "Queue">;
def : FriendlyName<OpConstant, "{t}_{0}">;
def : FriendlyName<OpConstantTrue, "true">;
def : FriendlyName<OpConstantFalse, "false">;
