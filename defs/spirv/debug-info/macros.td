// The instructions that describe macros and imported names. spirv-val does not look at them.

// A DebugMacroDef.
def DebugMacroOperand : DebugRole<["DebugMacroDef"]>;

let strict = true in {
  // Their Source is the name of a file in the specifications, and a DebugSource from glslang.
  defm : DebugSpecs<"DebugMacroDef", (ins NoRole:$Source, StringOperand:$Value)>;
  defm : DebugSpecs<"DebugMacroUndef", (ins NoRole:$Source, DebugMacroOperand:$Macro)>;
  defm : DebugSpecs<"DebugImportedEntity", (ins NumberOperand:$Tag)>;
}
