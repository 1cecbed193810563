// Joining an image to a sampler, and taking it out again.

// Whether two image types differ in nothing but their Depth.
def AlikeButForDepth : Define<Bool, (ins Type:$a, Type:$b),
  !dag(All, !foreach(property, [SampledType, DimOf, Arrayed, Multisampled,
                                Sampled, FormatOf, AccessOf],
                     (Is (property $a), (property $b))), ?)>;

// Names and decorations come before the instruction, and are no consumers.
class EveryConsumer<dag condition> {
  dag holds = (Every (Users $result):$user,
                     (Implies (Precedes $result, $user), condition));
}

def : Spec<(OpSampledImage Image:$image, Sampler:$sampler), SampledImage> {
  let resultType = (Declared OpTypeSampledImage, (TypeOf $image));
  let derived = (ins (ImageOf $image):$type);
  let rules = [
    Rule<"image-type", (AlikeButForDepth $type, (ImageTypeOf (TypeOf $result))),
         "Image must have the image type of Result Type, Depth aside">,
    Rule<"sampled", (Is (Sampled $type), 0, 1),
         "the image's Sampled must be 0 or 1",
         "VUID-StandaloneSpirv-OpTypeSampledImage-06671">,
    Rule<"same-block",
         EveryConsumer<(Is (BlockOf $user), (BlockOf $result))>.holds,
         "the result must be consumed in the block that makes it">,
    Rule<"consumer",
         EveryConsumer<(Any (TakesSampledImage $user),
                            (Is (OpcodeOf $user), OpStore))>.holds,
         "the result may be consumed only by instructions that take a sampled image">,
  ];
  let needs = [
    Needs<"stored", [Capability_BindlessTextureNV],
          (Some (Users $result):$user, (Is (OpcodeOf $user), OpStore)),
          "storing a sampled image">,
  ];
}

def : Spec<(OpImage SampledImage:$image), Image> {
  let resultType = (ImageTypeOf (TypeOf $image));
  let traits = [TakesSampledImage];
  let rules = [
    Rule<"image-type", (Is (TypeOf $result), (ImageTypeOf (TypeOf $image))),
         "Result Type must be the image type of Sampled Image">,
    NotReservedRule,
  ];
}
