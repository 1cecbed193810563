// The annotation instructions, and which decorations each may state.

// Whether a decoration's parameters are ids.
def TakesIds : Define<Bool, (ins Decoration:$kind),
  (Is $kind, Decoration_UniformId, Decoration_AlignmentId, Decoration_MaxByteOffsetId,
      Decoration_CounterBuffer, Decoration_ArrayStrideIdEXT, Decoration_OffsetIdEXT,
      Decoration_NodeMaxPayloadsAMDX, Decoration_NodeSharesPayloadLimitsWithAMDX,
      Decoration_PayloadNodeArraySizeAMDX, Decoration_PayloadNodeNameAMDX,
      Decoration_PayloadNodeBaseIndexAMDX, Decoration_AliasScopeINTEL, Decoration_NoAliasINTEL)>;

// Whether a decoration's parameters are strings.
def TakesStrings : Define<Bool, (ins Decoration:$kind),
  (Is $kind, Decoration_UserSemantic, Decoration_UserTypeGOOGLE, Decoration_ClobberINTEL,
      Decoration_MemoryALTERA, Decoration_MergeALTERA)>;

// Whether a decoration is for members alone.
def IsOnlyForMembers : Define<Bool, (ins Decoration:$kind),
  (Is $kind, Decoration_RowMajor, Decoration_ColMajor, Decoration_MatrixStride,
      Decoration_OffsetIdEXT)>;

// Whether a decoration is never on a member. Restrict is not listed, since glslang
// puts it on members.
def IsNeverForMembers : Define<Bool, (ins Decoration:$kind),
  (Is $kind, Decoration_SpecId, Decoration_Block, Decoration_BufferBlock, Decoration_CPacked,
      Decoration_GLSLShared, Decoration_GLSLPacked, Decoration_ArrayStride,
      Decoration_ArrayStrideIdEXT, Decoration_Aliased, Decoration_AliasedPointer,
      Decoration_RestrictPointer, Decoration_Constant, Decoration_Uniform, Decoration_UniformId,
      Decoration_NonUniform, Decoration_Index, Decoration_Binding, Decoration_DescriptorSet,
      Decoration_InputAttachmentIndex, Decoration_CounterBuffer, Decoration_FuncParamAttr,
      Decoration_LinkageAttributes, Decoration_Alignment, Decoration_AlignmentId,
      Decoration_MaxByteOffset, Decoration_MaxByteOffsetId, Decoration_SaturatedConversion,
      Decoration_FPRoundingMode, Decoration_FPFastMathMode, Decoration_NoContraction,
      Decoration_NoSignedWrap, Decoration_NoUnsignedWrap)>;

// Whether it is an OpDecorationGroup.
def IsDecorationGroup : Define<Bool, (ins Id:$id), (Is (OpcodeOf $id), OpDecorationGroup)>;

// Whether the ids among a decoration's parameters all come before `target`.
def ParametersPrecede : Define<Bool, (ins Value:$decoration, Id:$target),
  (Every (Range (ParametersAt $decoration), (OperandCount $decoration)):$i,
         (Let (ValueAt $decoration, $i):$parameter,
              (Showing (Precedes $parameter, $target), "the parameter", $parameter)))>;

//===- On an id -----------------------------------------------------------===//

defvar NotForMembersRule =
  Rule<"member-only", (Any (Not (IsOnlyForMembers $kind)), (IsDecorationGroup $target)),
       "RowMajor, ColMajor, MatrixStride and OffsetIdEXT apply only to a member of a struct">;
defvar StringFormRule =
  StrictRule<"form", (TakesStrings $kind), "the decoration must be one whose parameters are strings">;

def : ModuleSpec<(OpDecorate $target, $kind)> {
  let gates = [
    Rule<"form", (Not (TakesIds $kind)),
         "a decoration whose parameters are ids must be stated by OpDecorateId">,
    NotForMembersRule,
  ];
}

def : ModuleSpec<(OpDecorateId $target, $kind)> {
  let gates = [
    Rule<"group", (Not (IsDecorationGroup $target)), "Target cannot be a decoration group">,
    Rule<"form", (TakesIds $kind),
         "a decoration with no id among its parameters must be stated by OpDecorate">,
    NotForMembersRule,
    Rule<"order", (ParametersPrecede $self, $target),
         "the decoration's parameters must be defined before Target">,
  ];
}

def : ModuleSpec<(OpDecorateString $target, $kind)> { let rules = [StringFormRule]; }

//===- On a member --------------------------------------------------------===//

def DecoratedStruct : TypeSlot<"an OpTypeStruct", (IsStruct $type)>;

class MemberDecorationSpec<Inst op, list<Rule> more>
    : ModuleSpec<(op DecoratedStruct:$structure, $member, $kind)> {
  let gates = [
    Rule<"member", (Below $member, (Called "the member count", (OperandCount $structure))),
         "Member must be the index of one of the struct's members">,
  ] # more;
}

def : MemberDecorationSpec<OpMemberDecorate, [
  Rule<"decoration", (Not (IsNeverForMembers $kind)), "this decoration cannot be on a member">,
  StrictRule<"form", (Not (TakesIds $kind)),
             "a decoration whose parameters are ids must be stated by OpMemberDecorateIdEXT">,
]>;

def : MemberDecorationSpec<OpMemberDecorateIdEXT, [
  Rule<"decoration", (Is $kind, Decoration_OffsetIdEXT), "the decoration must be OffsetIdEXT">,
  Rule<"order", (ParametersPrecede $self, $structure),
       "the decoration's parameters must be defined before Structure Type">,
]>;

let strict = true in
def : MemberDecorationSpec<OpMemberDecorateString, [StringFormRule]>;

//===- Groups -------------------------------------------------------------===//

def : ModuleSpec<(OpDecorationGroup), IdResult> {
  let rules = [
    // OpDecorateId has a rule of its own.
    Rule<"users",
         (Every (Users $self):$user,
                (Any (Is (OpcodeOf $user), OpDecorate, OpDecorateId, OpGroupDecorate,
                                           OpGroupMemberDecorate, OpName),
                     (IsNonSemantic $user))),
         "only OpDecorate, OpGroupDecorate, OpGroupMemberDecorate, OpName and non-semantic instructions may use a decoration group">,
  ];
}

defvar IsGroupRule =
  Rule<"group", (IsDecorationGroup $group), "Decoration Group must be an OpDecorationGroup">;

def : ModuleSpec<(OpGroupDecorate $group, $targets)> {
  let rules = [
    IsGroupRule,
    Rule<"target", (Every (Each $targets):$target, (Not (IsDecorationGroup $target))),
         "a target cannot be a decoration group">,
    Rule<"distinct", (IsEmpty (Repeats (Each $targets):$target, $target)),
         "Targets may list an id only once">,
  ];
}

def : ModuleSpec<(OpGroupMemberDecorate $group, (Pairs $structure, $member):$targets)> {
  let gates = [
    IsGroupRule,
    Rule<"structure", (Every $targets, (IsStruct (Type $structure))),
         "each target must be an OpTypeStruct">,
    Rule<"member",
         (Every $targets, (Below $member, (Called "the member count", (OperandCount $structure)))),
         "each member must be the index of one of its struct's members">,
  ];
}
