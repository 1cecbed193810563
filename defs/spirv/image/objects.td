// Copying images and samplers. Their loads and stores are in memory/access.td.

def IsImageObject : IsTypeOf<(Is OpTypeImage, OpTypeSampler, OpTypeSampledImage)>;

defvar SameBlockRule =
  StrictRule<"image-block",
             (Implies (IsImageObject (TypeOf $result)),
                      EveryConsumer<(Is (BlockOf $user), (BlockOf $result))>.holds),
             "an image or a sampler must be consumed in the block that gives it (DXC does not keep to this)">;

def : Spec<(OpCopyObject $operand)> {
  let resultType = (TypeOf $operand);
  let rules = [
    Rule<"type", (Is (TypeOf $operand), (TypeOf $result)),
         "Operand must have the type of the result">,
    Rule<"void", (Not (IsVoid (TypeOf $result))), "the result cannot be void">,
    SameBlockRule,
  ];
}
