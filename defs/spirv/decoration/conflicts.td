// Decorations that are stated twice, and those that exclude each other.

// For a decoration that excludes another, the first of the two; else itself. A target
// has one decoration of each such family at most.
class DecorationFamilies<list<list<Case>> pairs>
    : Define<Decoration, (ins Decoration:$kind),
             !foldl((Decoration $kind), pairs, others, pair,
                    (If (Is $kind, pair[1]), pair[0], others))>;

// The families of decorations on an id.
def FamilyOnId : DecorationFamilies<[[Decoration_Block, Decoration_BufferBlock],
                                     [Decoration_Restrict, Decoration_Aliased],
                                     [Decoration_RestrictPointer, Decoration_AliasedPointer],
                                     [Decoration_FPFastMathMode, Decoration_NoContraction]]>;
// The families of decorations on a member.
def FamilyOnMember : DecorationFamilies<[[Decoration_RowMajor, Decoration_ColMajor],
                                         [Decoration_Offset, Decoration_OffsetIdEXT]]>;

// Whether a target may have a decoration several times.
def MayRecur : Define<Bool, (ins Decoration:$kind),
  (Is $kind, Decoration_UserSemantic, Decoration_FuncParamAttr)>;

// The struct that an OpMemberDecorate or OpMemberDecorateIdEXT names.
def NamedStruct : Define<Type, (ins Value:$decoration),
  (If (Is (OpcodeOf $decoration), OpMemberDecorate),
      (Type (OperandOf $decoration, OpMemberDecorate, "Structure Type")),
      (Type (OperandOf $decoration, OpMemberDecorateIdEXT, "Structure Type"))), "the struct">;
// The member that it names.
def NamedMember : Define<Int, (ins Value:$decoration),
  (If (Is (OpcodeOf $decoration), OpMemberDecorate),
      (OperandOf $decoration, OpMemberDecorate, "Member"),
      (OperandOf $decoration, OpMemberDecorateIdEXT, "Member")), "the member">;

// Rules on a $self that follows $first, of its family, on one target.
class RepeatRules<string subject, dag over, string pairs> : ForEach<subject, over> {
  let gates = [
    Rule<"repeated", (Showing (IsNot (DecorationKind $first), $kind), "the first", $first),
         "a target may have this decoration only once">,
    Rule<"conflict", (Showing (Any), "the decoration", $kind,
                              "the other decoration", (DecorationKind $first), "its instruction", $first),
         "a target may have only one of " # pairs>,
  ];
}

def : RepeatRules<"decoration",
  (ins (Repeats (InstructionsOf OpDecorate):$it, (NamedTarget $it),
                (FamilyOnId (DecorationKind $it))):$self,
       (DecorationKind $self):$kind, (Not (MayRecur $kind)),
       (Let (Find (DecorationsOn (NamedTarget $self)):$it,
                  (Is (FamilyOnId (DecorationKind $it)), (FamilyOnId $kind))):$found,
            (If (Exists $found), $found, $self)):$first),
  "Block and BufferBlock, of Restrict and Aliased, of RestrictPointer and AliasedPointer, and of FPFastMathMode and NoContraction">;

def : RepeatRules<"member-decoration",
  (ins (Repeats (Concat (InstructionsOf OpMemberDecorate), (InstructionsOf OpMemberDecorateIdEXT)):$it,
                (NamedStruct $it), (NamedMember $it), (FamilyOnMember (DecorationKind $it))):$self,
       (DecorationKind $self):$kind, (IsNot $kind, Decoration_UserSemantic),
       (Find (MemberDecorationsOn (NamedStruct $self), (NamedMember $self)):$it,
             (Is (FamilyOnMember (DecorationKind $it)), (FamilyOnMember $kind))):$first),
  "RowMajor and ColMajor, and of Offset and OffsetIdEXT">;

// spirv-val does not look for repeats that a group brings.
let strict = true in
def : ForEach<"group-decoration",
              (ins (Distinct (FlatMap (InstructionsOf OpGroupDecorate):$it,
                                      (OperandOf $it, OpGroupDecorate, "Targets"))):$self)> {
  let rules = [
    Rule<"repeated",
         (Every (Repeats (DecorationsOn $self):$it, (FamilyOnId (DecorationKind $it))):$again,
                (MayRecur (DecorationKind $again))),
         "a group cannot bring a decoration that the target has, or that excludes one that it has">,
  ];
}
