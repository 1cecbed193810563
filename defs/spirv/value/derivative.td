// Derivatives across neighbouring invocations.

def ShortReals : Slot<"a 16-bit or 32-bit IEEE 754 float scalar or vector",
  (All (Reals $type), (Is (Width $type), 16, 32))>;

class HalfNeed<dag when, string text>
    : NeedsExtension<"half", "SPV_AMD_gpu_shader_half_float", when, text>;

defvar GroupRule = DerivativeRules[1];

foreach op = [OpDPdx, OpDPdy, OpFwidth, OpDPdxFine, OpDPdyFine, OpFwidthFine,
              OpDPdxCoarse, OpDPdyCoarse, OpFwidthCoarse] in
  def : Uniform<op, ShortReals, [
    DerivativeRules[0],
    Rule<GroupRule.id,
         (Implies (HasExtension "SPV_KHR_compute_shader_derivatives"), GroupRule.holds),
         GroupRule.text>,
    StrictRule<"no-derivative-group",
               (Any (HasExtension "SPV_KHR_compute_shader_derivatives"), GroupRule.holds),
               GroupRule.text>,
  ]> {
    let needs = [HalfNeed<(Is (CellWidth $result), 16), "a derivative of 16-bit floats">];
  }
