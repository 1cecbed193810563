// Vendors' image instructions. spirv-val checks little more than their
// decorations, so the rest of what their extensions ask is strict.

//===- SPV_QCOM_image_processing and SPV_QCOM_image_processing2 -----------===//

class SingleSampledOperand<string id, dag operand>
    : Rule<id # "-multisampled", (Is (Multisampled !setdagop(operand, ImageOf)), 0),
           "the " # id # " image's MS must be 0">;

class DecoratedRule<string id, dag variable, Case decoration, string name>
    : Rule<id, (HasDecoration variable, decoration),
           "the " # !subst("-", " ", id) #
               " must be loaded from a variable decorated " # name>;

def : Spec<(OpImageSampleWeightedQCOM $texture, $coordinate, $weights)> {
  let traits = [TakesSampledImage];
  let rules = [
    DecoratedRule<"weight-texture", (TextureVariable $weights),
                  Decoration_WeightTextureQCOM, "WeightTextureQCOM">,
  ];
}

let strict = true in {
  def : Spec<(OpImageSampleWeightedQCOM SampledImage:$texture,
                                        FloatPair:$coordinate,
                                        SampledImage:$weights)> {
    let rules = [SingleSampledOperand<"texture", (ins $texture)>,
                 SingleSampledOperand<"weight", (ins $weights)>];
  }

  def : Spec<(OpImageBoxFilterQCOM SampledImage:$texture, FloatPair:$coordinate,
                                   FloatPair:$boxSize)> {
    let traits = [TakesSampledImage];
    let rules = [SingleSampledOperand<"texture", (ins $texture)>];
  }
}

class MatchTextureRule<string side, dag variable>
    : DecoratedRule<side # "-texture", variable,
                    Decoration_BlockMatchTextureQCOM, "BlockMatchTextureQCOM">;
class MatchSamplerRule<string side, dag variable>
    : DecoratedRule<side # "-sampler", variable,
                    Decoration_BlockMatchSamplerQCOM, "BlockMatchSamplerQCOM">;

multiclass BlockMatch<Inst op, list<Rule> more = []> {
  def : Spec<(op $target, $targetCoordinate, $reference, $referenceCoordinate,
                 $blockSize)> {
    let traits = [TakesSampledImage];
    let rules = [
      MatchTextureRule<"target", (TextureVariable $target)>,
      MatchTextureRule<"reference", (TextureVariable $reference)>,
    ] # more;
  }
  def : Spec<(op SampledImage:$target, UnsignedPair:$targetCoordinate,
                 SampledImage:$reference, UnsignedPair:$referenceCoordinate,
                 UnsignedPair:$blockSize)> {
    let strict = true;
    let rules = [SingleSampledOperand<"target", (ins $target)>,
                 SingleSampledOperand<"reference", (ins $reference)>];
  }
}

foreach op = [OpImageBlockMatchSSDQCOM, OpImageBlockMatchSADQCOM,
              OpImageBlockMatchGatherSSDQCOM, OpImageBlockMatchGatherSADQCOM] in
  defm : BlockMatch<op>;

foreach op = [OpImageBlockMatchWindowSSDQCOM, OpImageBlockMatchWindowSADQCOM] in
  defm : BlockMatch<op, [
    MatchSamplerRule<"target", (SamplerVariable $target)>,
    MatchSamplerRule<"reference", (SamplerVariable $reference)>,
  ]>;

//===- SPV_NV_shader_image_footprint --------------------------------------===//

def IsUnsignedMember : Define<Bool, (ins Type:$struct, Int:$index, Int:$size),
  (All (IsUnsigned (ScalarOf (MemberType $struct, $index))),
       (Is (Size (MemberType $struct, $index)), $size))>;

def Footprint : Slot<"a struct of 6 members",
  (All (IsStruct $type), (Is (OperandCount $type), 6))>;

def : Spec<(OpImageSampleFootprintNV SampledImage:$image, Floats:$coordinate,
                                     Integer:$granularity, Boolean:$coarse,
                                     (ImageAccess $type, $struct):$operands),
           Footprint> {
  let strict = true;
  let traits = [TakesSampledImage];
  let derived = (ins (ImageOf $image):$type, (TypeOf $result):$struct,
                     (Components $coordinate):$axes);
  let rules = [
    Rule<"members",
         (All (IsBool (MemberType $struct, 0)),
              (IsUnsignedMember $struct, 1, $axes),
              (IsUnsignedMember $struct, 2, $axes),
              (IsUnsignedMember $struct, 3, 2),
              (IsUnsignedMember $struct, 4, 1),
              (IsUnsignedMember $struct, 5, 1)),
         "the result's members must be a Boolean, two unsigned vectors the size of Coordinate, an unsigned pair, and two unsigned scalars">,
    Rule<"dim", (Is (DimOf $type), Dim_2D, Dim_3D),
         "the image's Dim must be 2D or 3D">,
    Rule<"arrayed", (Is (Arrayed $type), 0), "the image's Arrayed must be 0">,
    SingleSampledRule,
    CoordinateRule<(PlaneAxes (DimOf $type))>,
    Rule<"coarse-constant", (IsConstant $coarse),
         "Coarse must come from a constant instruction">,
    Rule<"operand-choice",
         (All (Not (Has $operands, ImageOperands_ConstOffset, ImageOperands_Offset)),
              (Implies (Has $operands, ImageOperands_Lod),
                       (Not (Has $operands, ImageOperands_Bias, ImageOperands_MinLod))),
              (Implies (Has $operands, ImageOperands_Grad),
                       (All (Is (DimOf $type), Dim_2D),
                            (Not (Has $operands, ImageOperands_Bias))))),
         "a footprint takes Lod alone, or MinLod with either Bias or, in 2D, Grad">,
  ];
}

//===- SPV_INTEL_bindless_images ------------------------------------------===//

def BindlessHandle : Slot<"a 32-bit or 64-bit integer scalar",
  (All (IsInt $type), (Is (Width $type), 32, 64))>;

let strict = true in {
  def : Spec<(OpConvertHandleToImageINTEL BindlessHandle:$operand), Image>;
  def : Spec<(OpConvertHandleToSamplerINTEL BindlessHandle:$operand), Sampler>;
  def : Spec<(OpConvertHandleToSampledImageINTEL BindlessHandle:$operand),
             SampledImage>;
}
