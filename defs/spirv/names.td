// What the disassembler calls an id. The names are those of spirv-dis, since
// people keep its text as golden files.
//
// A pattern may be several between semicolons, of which the first that applies
// is used. `A B=name` applies if the operands start with A and B; `*` is any.
// An instruction with no result names its first operand. An id's first name stays.

class NameChoices<Inst inst, list<string> choices> : FriendlyName<inst, !interleave(choices, ";")>;

// An extended instruction that spirv-as knows only by its number.
class PrintedAsNumber<Inst inst> : FriendlyName<inst, "#">;

def : PrintedAsNumber<Breakpoint_DebugBreak>;

def : FriendlyName<OpName, "{1}">;

def : NameChoices<OpDecorate, !listconcat(
  !foreach(name, [
    "Position", "PointSize", "ClipDistance", "CullDistance", "Layer", "ViewportIndex",
    "TessLevelOuter", "TessLevelInner", "TessCoord", "PatchVertices", "FragCoord",
    "PointCoord", "FrontFacing", "SamplePosition", "SampleMask", "FragDepth",
    "HelperInvocation", "LocalInvocationIndex", "VertexIndex", "InstanceIndex",
    "BaseInstance"], "* BuiltIn " # name # "=gl_{2}"),
  !foreach(name, [
    "Vertex", "Instance", "Primitive", "Invocation", "Sample", "LocalInvocation",
    "GlobalInvocation"], "* BuiltIn " # name # "Id=gl_" # name # "ID"),
  ["* BuiltIn NumWorkgroups=gl_NumWorkGroups",
   "* BuiltIn WorkgroupSize=gl_WorkGroupSize",
   "* BuiltIn WorkgroupId=gl_WorkGroupID"],
  !foreach(name, [
    "WorkDim", "GlobalSize", "EnqueuedWorkgroupSize", "GlobalOffset", "GlobalLinearId",
    "SubgroupSize", "SubgroupMaxSize", "NumSubgroups", "NumEnqueuedSubgroups",
    "SubgroupId", "SubgroupLocalInvocationId"], "* BuiltIn " # name # "={2}"),
  !foreach(name, ["Eq", "Ge", "Gt", "Le", "Lt"], "* BuiltIn Subgroup" # name # "Mask={2}KHR"))>;

def : NameChoices<OpTypeInt, [
  "8 0=uchar", "16 0=ushort", "32 0=uint", "64 0=ulong", "* 0=u{0}",
  "8=char", "16=short", "32=int", "64=long", "i{0}"]>;
def : NameChoices<OpTypeFloat, [
  "* BFloat16KHR=bfloat16", "* Float8E4M3EXT=fp8e4m3", "* Float8E5M2EXT=fp8e5m2",
  "* Float6E2M3EXT=fp6e2m3", "* Float6E3M2EXT=fp6e3m2", "* Float4E2M1EXT=fp4e2m1",
  "* Float8UnsignedE8M0EXT=fp8e8m0", "* MXInt8EXT=mxint8",
  "16=half", "32=float", "64=double", "fp{0}"]>;

def : FriendlyName<OpTypeVoid, "void">;
def : FriendlyName<OpTypeBool, "bool">;
def : FriendlyName<OpTypeVector, "v{1}{0}">;
def : FriendlyName<OpTypeMatrix, "mat{1}{0}">;
def : FriendlyName<OpTypeArray, "_arr_{0}_{1}">;
def : FriendlyName<OpTypeRuntimeArray, "_runtimearr_{0}">;
def : FriendlyName<OpTypeNodePayloadArrayAMDX, "_payloadarr_{0}">;
def : FriendlyName<OpTypePointer, "_ptr_{0}_{1}">;
def : FriendlyName<OpTypeUntypedPointerKHR, "_ptr_{0}">;
def : FriendlyName<OpTypeStruct, "_struct_{r}">;
def : FriendlyName<OpTypeOpaque, "Opaque_{0}">;
def : FriendlyName<OpTypePipe, "Pipe{0}">;
def : FriendlyName<OpTypePipeStorage, "PipeStorage">;
def : FriendlyName<OpTypeEvent, "Event">;
def : FriendlyName<OpTypeDeviceEvent, "DeviceEvent">;
def : FriendlyName<OpTypeReserveId, "ReserveId">;
def : FriendlyName<OpTypeQueue, "Queue">;
def : FriendlyName<OpTypeNamedBarrier, "NamedBarrier">;
def : FriendlyName<OpConstant, "{t}_{0}">;
def : FriendlyName<OpConstantTrue, "true">;
def : FriendlyName<OpConstantFalse, "false">;
