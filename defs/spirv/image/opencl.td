// The OpenCL environment's tables of coordinates and texels. spirv-val checks none of
// this but the size of a texel that OpImageRead gives.

// Three coordinates come as four.
def OpenCLAxes : Define<Int, (ins Type:$type),
  (If (Is (LayeredAxes $type), 3), 4, (LayeredAxes $type)),
  "the number of coordinates that {0} takes">;

class OpenCLAccess<dag signature, dag texel, Case refused, string verb, list<Rule> more>
    : Spec<signature> {
  let strict = true;
  let derived = (ins (ImageOf $image):$type, texel:$texelType);
  let rules = [
    // Too few is a fault in any environment.
    OpenCLRule<"opencl-coordinate",
               (Any (Below (Components $coordinate), (LayeredAxes $type)),
                    (Is (Components $coordinate), (OpenCLAxes $type))),
               "Coordinate must have 1 or 2 components if the image takes that many, and otherwise 4">,
    OpenCLRule<"opencl-texel",
               (Any (Is (Width $texelType), 32),
                    (All (Floats $texelType), (Is (Width $texelType), 16))),
               "a texel must be made of 32-bit integers, or of 16-bit or 32-bit floats">,
    OpenCLRule<"opencl-access", (IsNot (AccessOf $type), refused),
               "the image's Access Qualifier must allow " # verb>,
  ] # more;
}

def : OpenCLAccess<(OpImageRead $image, $coordinate, $operands), (TypeOf $result),
                   AccessQualifier_WriteOnly, "reading", []>;

def : OpenCLAccess<(OpImageSampleExplicitLod $image, $coordinate, $operands), (TypeOf $result),
                   AccessQualifier_WriteOnly, "reading", []>;

def : OpenCLAccess<(OpImageWrite $image, $coordinate, $texel, $operands), (TypeOf $texel),
                   AccessQualifier_ReadOnly, "writing", [
  OpenCLRule<"opencl-integers", (Integers (TypeOf $coordinate)),
             "Coordinate must be integers">,
  OpenCLTexelSizeRule,
]>;
