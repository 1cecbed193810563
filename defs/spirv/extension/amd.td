// AMD's extended sets and fragment masks. spirv-val does not look at these instructions.

// A 64-bit unsigned integer scalar.
def UnsignedInt64 : Slot<"a 64-bit unsigned integer scalar",
                         (All (IsUnsigned $type), (Is (Width $type), 64))>;
// The masks that pick one invocation of 32.
def SwizzleMasks : VectorSlot<3, IsUnsigned, "unsigned integers">;
// An image that has a fragment mask.
def FragmentMaskImage : Slot<"an image whose MS is 1, and whose Dim is 2D or SubpassData",
  (All (Is (Multisampled $type), 1), (Is (DimOf $type), Dim_2D, Dim_SubpassData))>;

class SwizzleSpec<Inst op, Slot pattern, string label> : Spec<(op $data, pattern:$pattern), GroupData> {
  let resultType = (TypeOf $data);
  let rules = [ResultTypeRule<"data-type", (ins $data), "data">,
               ConstantOperandRule<"pattern-constant", (ins $pattern), label>];
}

let strict = true in {
  foreach kind = ["Min", "Max", "Mid"] in {
    def : Uniform<!cast<Inst>("AmdTrinary_F" # kind # "3AMD"), Floats>;
    def : Uniform<!cast<Inst>("AmdTrinary_U" # kind # "3AMD"), Unsigneds>;
    def : Uniform<!cast<Inst>("AmdTrinary_S" # kind # "3AMD"), Integers>;
  }

  def : Spec<(AmdGcn_CubeFaceIndexAMD RayVector:$direction), Float32>;
  // The extension's text has a pointer here, and every producer passes the vector.
  def : Spec<(AmdGcn_CubeFaceCoordAMD $direction), Float32Pair>;
  def : Spec<(AmdGcn_TimeAMD), UnsignedInt64>;

  def : SwizzleSpec<AmdBallot_SwizzleInvocationsAMD, Ballot, "offset">;
  def : SwizzleSpec<AmdBallot_SwizzleInvocationsMaskedAMD, SwizzleMasks, "mask">;
  def : Spec<(AmdBallot_WriteInvocationAMD $input, $write, UnsignedInt32:$index), GroupData> {
    let resultType = (TypeOf $input);
    let rules = [ResultTypeRule<"input-type", (ins $input), "inputValue">,
                 ResultTypeRule<"write-type", (ins $write), "writeValue">];
  }
  def : Spec<(AmdBallot_MbcntAMD Unsigned:$mask), UnsignedInt32>;

  def : Spec<(AmdVertex_InterpolateAtVertexAMD InputPointer:$interpolant, Integer:$vertex), Numbers> {
    let rules = [
      Rule<"pointee", (PointsTo $interpolant, (TypeOf $result)),
           "interpolant must point to the type of the result">,
      Rule<"vertex-value", (All (IsConstant $vertex), (MayBeWithin $vertex, 0, 2)),
           "vertexIdx must be a constant: 0, 1 or 2">,
    ];
  }

  def : Spec<(OpFragmentMaskFetchAMD FragmentMaskImage:$image, Integers:$coordinate), UnsignedInt32>;
  def : Spec<(OpFragmentFetchAMD FragmentMaskImage:$image, Integers:$coordinate, Integer:$index),
             NumberQuad>;
}
