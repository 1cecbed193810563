// NonSemantic.DebugPrintf and NonSemantic.DebugBreak.

def : ModuleSpec<(Printf_DebugPrintf $format, $arguments), Nothing> {
  let rules = [Rule<"format", (StringOperand $format), "Format must be an OpString">];
}

// spirv-val does not look at this one.
def : ModuleSpec<(Breakpoint_DebugBreak), Nothing> { let strict = true; }
