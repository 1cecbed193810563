// The core's debug instructions.

def : ModuleSpec<(OpLine $file, $line, $column), NoResult> {
  let rules = [Rule<"file", (Is (OpcodeOf $file), OpString), "File must be an OpString">];
}

def : ModuleSpec<(OpSource $language, $version, $file, $source), NoResult> {
  let rules = [
    StrictRule<"file", (Implies (Present $file), (Is (OpcodeOf $file), OpString)),
               "File must be an OpString">,
  ];
}

def : ModuleSpec<(OpSourceContinued $source), NoResult> {
  let rules = [
    Rule<"place", (Is (OpcodeOf (Previous $self)), OpSource, OpSourceContinued),
         "it must directly follow an OpSource or an OpSourceContinued">,
  ];
}

def : ModuleSpec<(OpMemberName $struct, $member, $name), NoResult> {
  let gates = [
    Rule<"type", (Is (OpcodeOf $struct), OpTypeStruct), "Type must be a struct type">,
    Rule<"member", (Below $member, (Called "the member count", (OperandCount $struct))),
         "Member must be the index of one of the struct's members">,
  ];
}

def : Covered<[OpNop, OpSourceExtension, OpName, OpString, OpNoLine, OpModuleProcessed]>;
