// Loading, copying and storing images and samplers.

def IsImageObject : IsTypeOf<(Is OpTypeImage, OpTypeSampler, OpTypeSampledImage)>;

def HoldsHandle : Recursive<(ins Type:$type), false> {
  let body = (Any (IsImageObject $type),
                  (Is (OpcodeOf $type), OpTypeAccelerationStructureKHR),
                  (Some (Range 0, (InnerTypeCount $type)):$i,
                        (HoldsHandle (TypeAt $type, $i))));
}

defvar SameBlockRule =
  StrictRule<"image-block",
             (Implies (IsImageObject (TypeOf $result)),
                      EveryConsumer<(Is (BlockOf $user), (BlockOf $result))>.holds),
             "an image or a sampler must be consumed in the block that gives it">;

def : Spec<(OpLoad Pointer:$pointer, $access)> {
  let resultType = (Pointee (TypeOf $pointer));
  let rules = [
    Rule<"pointee", (PointsTo $pointer, (TypeOf $result)),
         "Result Type must be the type that Pointer points to">,
    SameBlockRule,
  ];
}

def : Spec<(OpStore Pointer:$pointer, $object, $access)> {
  let rules = [
    Rule<"pointee", (PointsTo $pointer, (TypeOf $object)),
         "Object must have the type that Pointer points to">,
    VulkanRule<"image", (Not (HoldsHandle (TypeOf $object))),
               "images, samplers and acceleration structures cannot be stored",
               "StandaloneSpirv-OpTypeImage-06924">,
  ];
}

def : Spec<(OpCopyObject $operand)> {
  let resultType = (TypeOf $operand);
  let rules = [
    Rule<"type", (Is (TypeOf $operand), (TypeOf $result)),
         "Operand must have the type of the result">,
    Rule<"void", (Not (IsVoid (TypeOf $result))), "the result cannot be void">,
    SameBlockRule,
  ];
}
