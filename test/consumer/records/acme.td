include "opsmith.td"

def : Spec<(OpIAdd Integers:$left, Integers:$right), Integers> {
  let rules = [Rule<"acme-narrow", (AtMost (Width (TypeOf $result)), 32),
                    "this device adds 32 bits at most">];
}
