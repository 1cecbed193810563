// The instructions that need no rules of their own. Any other without a rule is listed
// as unchecked.

// These types have no operand that could be wrong.
def : Covered<[
  OpTypeVoid, OpTypeBool, OpTypeSampler, OpTypeOpaque, OpTypeEvent, OpTypeDeviceEvent,
  OpTypeReserveId, OpTypeQueue, OpTypePipe, OpTypePipeStorage, OpTypeNamedBarrier,
  OpTypeRayQueryKHR, OpTypeAccelerationStructureKHR, OpTypeHitObjectNV, OpTypeHitObjectEXT,
  OpTypeBufferSurfaceINTEL, OpTypeTaskSequenceALTERA]>;

// These hold only a string.
def : Covered<[OpExtension, OpExtInstImport, OpConstantStringAMDX, OpSpecConstantStringAMDX,
               OpAsmTargetINTEL]>;

// The rules on these belong to entry points, modes, decorations, operations and graphs.
def : Covered<[OpEntryPoint, OpExecutionMode, OpExecutionModeId, OpDecorateString,
               OpMemberDecorateString, OpSpecConstantOp, OpGraphEndARM]>;

// Only its File could be wrong, and a strict rule checks that.
def : Covered<[OpSource]>;
