// Declaring numbers, and vectors and matrices of them.

//===- Integers -----------------------------------------------------------===//

defvar Storage16 = [Capability_StorageBuffer16BitAccess,
                    Capability_StoragePushConstant16,
                    Capability_StorageInputOutput16,
                    Capability_WorkgroupMemoryExplicitLayout16BitAccessKHR];

def : Spec<(OpTypeInt $width, $signedness)> {
  let needs = [
    Needs<"int4", [Capability_Int4TypeINTEL, Capability_ArbitraryPrecisionIntegersALTERA],
          (Is $width, 4), "a 4-bit integer">,
    Needs<"int8", [Capability_Int8, Capability_StorageBuffer8BitAccess,
                   Capability_StoragePushConstant8,
                   Capability_WorkgroupMemoryExplicitLayout8BitAccessKHR],
          (Is $width, 8), "an 8-bit integer">,
    Needs<"int16", !listconcat([Capability_Int16], Storage16), (Is $width, 16),
          "a 16-bit integer">,
    Needs<"int64", [Capability_Int64], (Is $width, 64), "a 64-bit integer">,
    Needs<"any-width", [Capability_ArbitraryPrecisionIntegersALTERA],
          (IsNot $width, 0, 4, 8, 16, 32, 64), "a Width other than 4, 8, 16, 32 or 64">,
  ];
}

// spirv-val reads the Signedness of 32-bit integers alone.
def : ModuleSpec<(OpTypeInt $width, $signedness)> {
  let derived = (ins (Is $signedness, 0, (Count (Not (IsKernel)))):$allowed);
  let rules = [
    Rule<"width", (IsNot $width, 0), "Width cannot be 0">,
    Rule<"signedness",
         (Implies (Is $width, 32), (Showing $allowed, "Signedness", $signedness)),
         "Signedness must be 0 or 1, and with the Kernel capability 0">,
    StrictRule<"other-signedness",
               (Implies (IsNot $width, 32), (Showing $allowed, "Signedness", $signedness)),
               "at any Width, Signedness must be 0 or 1, and with the Kernel capability 0">,
  ];
}

//===- Floats -------------------------------------------------------------===//

// The Width that goes with a Floating Point Encoding.
def EncodingWidth : Table<Int, FPEncoding, "the width of {0}", [
  (Row 16, FPEncoding_BFloat16KHR),
  (Row 8, FPEncoding_Float8E4M3EXT, FPEncoding_Float8E5M2EXT,
          FPEncoding_Float8UnsignedE8M0EXT, FPEncoding_MXInt8EXT),
  (Row 6, FPEncoding_Float6E2M3EXT, FPEncoding_Float6E3M2EXT),
  (Row 4, FPEncoding_Float4E2M1EXT),
  (Row 0),
]>;

def : Spec<(OpTypeFloat $width, $encoding)> {
  let needs = [
    Needs<"float16",
          !listconcat([Capability_Float16Buffer, Capability_Float16], Storage16),
          (All (Is $width, 16), (Not (Present $encoding)),
               (Not (HasExtension "SPV_AMD_gpu_shader_half_float")),
               (Not (HasExtension "SPV_AMD_gpu_shader_half_float_fetch"))),
          "a 16-bit float">,
    Needs<"float64", [Capability_Float64], (Is $width, 64), "a 64-bit float">,
  ];
}

def : ModuleSpec<(OpTypeFloat $width, $encoding)> {
  let rules = [
    Rule<"width", (Any (Present $encoding), (Is $width, 16, 32, 64)),
         "without a Floating Point Encoding, Width must be 16, 32 or 64">,
    Rule<"encoding", (Implies (Present $encoding), (Is $width, (EncodingWidth $encoding))),
         "Width must be that of the Floating Point Encoding">,
  ];
}

//===- Vectors and matrices -----------------------------------------------===//

defvar VectorLengthVuid = "VUID-StandaloneSpirv-None-12295";

def : Spec<(OpTypeVector $component, $count)> {
  let needs = [
    CitedNeeds<"long", [Capability_Vector16, Capability_LongVectorEXT],
               (Is $count, 8, 16), "a vector of 8 or 16 components", VectorLengthVuid>,
    CitedNeeds<"any-length", [Capability_LongVectorEXT], (IsNot $count, 0, 2, 3, 4, 8, 16),
               "a Component Count other than 2, 3, 4, 8 or 16", VectorLengthVuid>,
  ];
}

// What a vector may be made of.
def ScalarType : TypeSlot<"a scalar type", (IsScalar $type)>;
def ScalarOrPointerType : TypeSlot<"a scalar type",
                                   (Any (IsScalar $type), (IsTypedPointer $type))>;

def : ModuleSpec<(OpTypeVector ScalarOrPointerType:$component, $count)> {
  let rules = [
    Rule<"count", (IsNot $count, 0), "Component Count cannot be 0", VectorLengthVuid>,
  ];
  let needs = [
    Needs<"pointers", [Capability_MaskedGatherScatterINTEL], (IsTypedPointer $component),
          "a vector of pointers">,
  ];
}

def : ModuleSpec<(OpTypeVectorIdEXT ScalarType:$component, Int32:$count)> {
  let rules = [
    Rule<"count-constant", (IsConstant $count),
         "Component Count must come from a constant instruction">,
    Rule<"count-zero", (IsNot (IntValue $count), 0), "Component Count cannot be 0">,
  ];
  let needs = [
    Needs<"booleans", [Capability_LongVectorEXT], (IsBool $component), "a vector of Booleans">,
  ];
}

// What a matrix may be made of.
def ColumnType : TypeSlot<"an OpTypeVector of floats",
                          (All (Is (OpcodeOf $type), OpTypeVector), (Floats $type))>;

def : ModuleSpec<(OpTypeMatrix ColumnType:$column, $count)> {
  let rules = [Rule<"count", (Is $count, 2, 3, 4), "Column Count must be 2, 3 or 4">];
}
