// Where the grammar alone would give the wrong verdict on availability.

// Front ends declare gl_PerVertex whole. Only a use needs the capability.
def : Amend<[BuiltIn_PointSize, BuiltIn_ClipDistance, BuiltIn_CullDistance]> {
  let needsNoCapability = true;
}

// This extension is older than the practice of giving each a capability.
def : Amend<[OpGroupIAddNonUniformAMD, OpGroupFAddNonUniformAMD,
             OpGroupFMinNonUniformAMD, OpGroupUMinNonUniformAMD,
             OpGroupSMinNonUniformAMD, OpGroupFMaxNonUniformAMD,
             OpGroupUMaxNonUniformAMD, OpGroupSMaxNonUniformAMD,
             GroupOperation_Reduce, GroupOperation_InclusiveScan,
             GroupOperation_ExclusiveScan]> {
  let capabilityWaivedBy = "SPV_AMD_shader_ballot";
}

// Its capability, Shader, is older than it is.
def : Amend<[OpTerminateInvocation]> { let checksVersion = true; }
