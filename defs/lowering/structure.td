// What the runtime translates itself: types, composites, pointers and control
// flow.

def : Structural<"Ignored", [OpNop, OpLine, OpNoLine, OpLifetimeStart, OpLifetimeStop,
                             OpSelectionMerge, OpLoopMerge, OpAssumeTrueKHR,
                             OpenCL_prefetch]> {
  let sets = [DebugInfo, OpenCLDebug, ShaderDebug];
}

def : Structural<"VoidType", [OpTypeVoid]>;
def : Structural<"BoolType", [OpTypeBool]>;
def : Structural<"IntType", [OpTypeInt]>;
def : Structural<"FloatType", [OpTypeFloat]>;
def : Structural<"VectorType", [OpTypeVector]>;
def : Structural<"ArrayType", [OpTypeArray]>;
def : Structural<"StructType", [OpTypeStruct]>;
def : Structural<"PointerType", [OpTypePointer]>;
def : Structural<"ImageType", [OpTypeImage]>;
def : Structural<"SamplerType", [OpTypeSampler]>;
def : Structural<"SampledImageType", [OpTypeSampledImage]>;

// A specialization constant keeps its default.
def : Structural<"Constant", [OpConstant, OpSpecConstant]>;
def : Structural<"True", [OpConstantTrue, OpSpecConstantTrue]>;
def : Structural<"Zero", [OpConstantFalse, OpSpecConstantFalse, OpConstantNull, OpUndef]>;
def : Structural<"ConstantOp", [OpSpecConstantOp]>;

def : Structural<"Construct", [OpCompositeConstruct, OpConstantComposite,
                               OpSpecConstantComposite]>;
def : Structural<"Extract", [OpCompositeExtract]>;
def : Structural<"Insert", [OpCompositeInsert]>;
def : Structural<"Shuffle", [OpVectorShuffle]>;
def : Structural<"Select", [OpSelect]>;
def : Structural<"Copy", [OpCopyObject, OpPtrCastToGeneric, OpGenericCastToPtr, OpExpectKHR]>;
def : Structural<"Bitcast", [OpBitcast]>;

def : Structural<"Variable", [OpVariable]>;
def : Structural<"Load", [OpLoad]>;
def : Structural<"Store", [OpStore]>;
def : Structural<"CopyMemory", [OpCopyMemory]>;
def : Structural<"CopySized", [OpCopyMemorySized]>;
def : Structural<"Chain", [OpAccessChain, OpInBoundsAccessChain]>;
def : Structural<"ElementChain", [OpPtrAccessChain, OpInBoundsPtrAccessChain]>;

def : Structural<"Call", [OpFunctionCall]>;
def : Structural<"Phi", [OpPhi]>;
def : Structural<"Branch", [OpBranch]>;
def : Structural<"BranchIf", [OpBranchConditional]>;
def : Structural<"Switch", [OpSwitch]>;
def : Structural<"Return", [OpReturn]>;
def : Structural<"ReturnValue", [OpReturnValue]>;
def : Structural<"Unreachable", [OpUnreachable]>;
