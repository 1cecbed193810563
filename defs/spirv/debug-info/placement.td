// Where the builder puts the instructions of these sets.

// What describes the module, and not a place in its code, stays out of the open block.
def : Section<"Globals",
              !listremove(!instances<ExtInst>("^(DebugInfo|OpenCLDebug|ShaderDebug|Clspv)_"),
                          !filter(op, !instances<ExtInst>("Debug"),
                                  !not(!empty(!filter(local, IsLocalDebugInfo.members,
                                                      !eq(local, op))))))>;
