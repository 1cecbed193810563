// SPV_KHR_poison_freeze. spirv-val does not look at OpFreezeKHR.

def : Spec<(OpFreezeKHR $value)> {
  let strict = true;
  let resultType = (TypeOf $value);
  let rules = [ResultTypeRule<"value-type", (ins $value), "Value">];
}
