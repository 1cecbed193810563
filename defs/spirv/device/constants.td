// Vulkan's run-time rules that need no device where the operands are constants, or at
// all. spirv-val checks none of them, so they are strict.

class RuntimeRules<string subject, dag over> : VulkanForEach<subject, over> { let strict = true; }
class RuntimeRule<string id, dag holds, string text, string vuid>
    : Rule<id, holds, "in Vulkan, " # text, RuntimeVuid<vuid>.vuid>;

//===- Rays ---------------------------------------------------------------===//

// The bits of the 32-bit floats that the module fixes within a value.
def FixedFloatsIn : Cached<ListOf<Int>, (ins Value:$value),
  (Map (Filter (Concat (Items $value), (OperandOf $value, OpConstantComposite, "Constituents")):$scalar,
               (All (Is (OpcodeOf $scalar), OpConstant, OpConstantNull),
                    (Float32 (TypeOf $scalar)))):$scalar, (WordAt $scalar, 0))>;

defvar InfinityBits = 0x7F800000;
// Whether a constant has a NaN.
def HasNaN : Define<Bool, (ins Value:$value),
  (Some (FixedFloatsIn $value):$bits, (Above (BitAnd $bits, 0x7FFFFFFF), InfinityBits))>;
// Whether a constant has an infinity.
def HasInfinity : Define<Bool, (ins Value:$value),
  (Some (FixedFloatsIn $value):$bits, (Is (BitAnd $bits, 0x7FFFFFFF), InfinityBits))>;
// Whether a constant has a float below zero.
def HasNegative : Define<Bool, (ins Value:$value),
  (Some (FixedFloatsIn $value):$bits, (All (Above $bits, 0x80000000), (AtMost $bits, 0xFF800000)))>;

// How many bits of `group` some constant flags have.
def FlagsAmong : Define<Int, (ins Value:$flags, Int:$group),
  (Length (Filter (Range 0, 10):$bit,
                  (IsNot (BitAnd (BitAnd (Max (IntValue $flags), 0), $group), (ShiftLeft 1, $bit)), 0))),
  "the number of those flags">;

// A row: instructions that start a ray. `flags` and `origin` are indexes among their ids,
// and Tmin, the direction and Tmax follow the origin. `numbers` are the VUIDs of the rules
// below, in order, and 0 leaves one without.
class RayConstants<list<Inst> ops, int flags, int origin, list<int> numbers>
    : RuntimeRules<!cast<string>(ops[0]), EachOfOpcodes<ops>.over> {
  defvar vuids = !foreach(n, numbers,
                          !if(n, !cast<string>(ops[0]) # !if(!lt(n, 10000), "-0", "-") # n, ""));
  let derived = (ins (Called "the flags", (At (IdOperands $self), flags)):$flags,
                     (Called "the origin", (At (IdOperands $self), origin)):$origin,
                     (Called "Tmin", (At (IdOperands $self), !add(origin, 1))):$near,
                     (Called "the direction", (At (IdOperands $self), !add(origin, 2))):$direction,
                     (Called "Tmax", (At (IdOperands $self), !add(origin, 3))):$far);
  let gates = [
    RuntimeRule<"ray-nan",
                (Not (Any (HasNaN $origin), (HasNaN $direction), (HasNaN $near), (HasNaN $far))),
                "a ray's origin, direction, Tmin and Tmax cannot be NaN", vuids[0]>,
    RuntimeRule<"ray-negative", (Not (Any (HasNegative $near), (HasNegative $far))),
                "a ray's Tmin and Tmax cannot be negative", vuids[1]>,
  ];
  let rules = [
    RuntimeRule<"ray-infinite", (Not (Any (HasInfinity $origin), (HasInfinity $direction))),
                "a ray's origin and direction must be finite", vuids[2]>,
    // Floats that are not negative are ordered as their bits are.
    RuntimeRule<"ray-interval",
                (Showing (Every (FixedFloatsIn $near):$low,
                                (Every (FixedFloatsIn $far):$high,
                                       (AtMost (BitAnd $low, 0x7FFFFFFF), (BitAnd $high, 0x7FFFFFFF)))),
                         "Tmin", $near, "Tmax", $far),
                "a ray's Tmin must be at most its Tmax", vuids[3]>,
    RuntimeRule<"ray-skip", (AtMost (FlagsAmong $flags, 0x300), 1),
                "a ray cannot have both SkipTrianglesKHR and SkipAABBsKHR", vuids[4]>,
    RuntimeRule<"ray-cull", (AtMost (FlagsAmong $flags, 0x130), 1),
                "a ray may have only one of SkipTrianglesKHR, CullBackFacingTrianglesKHR and " #
                "CullFrontFacingTrianglesKHR", vuids[5]>,
    RuntimeRule<"ray-opacity", (AtMost (FlagsAmong $flags, 0xC3), 1),
                "a ray may have only one of OpaqueKHR, NoOpaqueKHR, CullOpaqueKHR and CullNoOpaqueKHR",
                vuids[6]>,
  ];
}

def : RayConstants<[OpRayQueryInitializeKHR], 2, 4, [6351, 6349, 6348, 6350, 6889, 6890, 6891]>;
def : RayConstants<[OpTraceRayKHR], 1, 6, [6358, 6356, 6355, 6357, 6552, 6892, 6893]>;
def : RayConstants<[OpTraceRayMotionNV], 1, 6, [6364, 6362, 6361, 6363, 0, 0, 0]>;
def : RayConstants<[OpHitObjectTraceRayNV, OpHitObjectTraceRayMotionNV], 2, 7,
                   [7708, 7706, 7705, 7707, 7712, 7713, 7714]>;
def : RayConstants<[OpHitObjectTraceRayEXT, OpHitObjectTraceRayMotionEXT,
                    OpHitObjectTraceReorderExecuteEXT, OpHitObjectTraceMotionReorderExecuteEXT], 2, 7,
                   [11881, 11879, 11878, 11880, 11883, 11884, 11885]>;

// A row: an instruction with the time of a moving ray, and that operand's name.
class RayTimeRange<Inst op, string operand, string vuid>
    : RuntimeRules<!cast<string>(op), (ins (InstructionsOf op):$self)> {
  let rules = [
    RuntimeRule<"ray-time",
                (Showing (Every (FixedFloatsIn (OperandOf $self, op, operand)):$bits,
                                (Any (AtMost $bits, 0x3F800000), (Is $bits, 0x80000000))),
                         operand, (OperandOf $self, op, operand)),
                "a ray's time must be from 0 to 1", vuid>,
  ];
}
def : RayTimeRange<OpTraceRayMotionNV, "Time", "OpTraceRayMotionNV-06366">;
def : RayTimeRange<OpHitObjectTraceRayMotionNV, "Time", "OpHitObjectTraceRayNV-07710">;
foreach op = [OpHitObjectTraceRayMotionEXT, OpHitObjectTraceMotionReorderExecuteEXT] in
  def : RayTimeRange<op, "Current Time", "OpHitObjectTraceRayEXT-11882">;

def : RuntimeRules<"OpReportIntersectionKHR", (ins (InstructionsOf OpReportIntersectionKHR):$self)> {
  let rules = [
    RuntimeRule<"hit-kind-range",
                (AtMost (IntValue (OperandOf $self, OpReportIntersectionKHR, "HitKind")), 127),
                "HitKind must be from 0 to 127", "OpReportIntersectionKHR-06998">,
  ];
}

//===- Variables ----------------------------------------------------------===//

def : RuntimeRules<"Interface", (ins (InstructionsOf OpVariable):$self, (DataTypeOf $self):$type)> {
  let rules = [
    RuntimeRule<"8-bit",
                (Implies (Is (StorageOfValue $self), StorageClass_Input, StorageClass_Output),
                         (Not (HoldsScalar $type, OpTypeInt, 8))),
                "an input or output cannot hold an 8-bit integer", "None-10980">,
    RuntimeRule<"attachment-array",
                (Implies (All (IsArray $type), (Is (DimOf (ElementTypeOf $type)), Dim_SubpassData),
                              (Is (StorageOfValue $self), StorageClass_UniformConstant)),
                         (HasDecoration $self, Decoration_InputAttachmentIndex)),
                "an array of SubpassData images must have an InputAttachmentIndex",
                "OpTypeImage-09644">,
  ];
}
