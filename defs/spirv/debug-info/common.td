// The operands of these sets are strings, constants and one another. What matters is
// the instruction that gives each, so they have roles where other operands have slots.

// A test of $it. `text` completes "X must be ...".
class Role<string text_, dag body> : Define<Bool, (ins Value:$it), body> {
  string text = text_;
}

// Anything at all.
def NoRole : Role<"anything", (All)>;

// That the operand `name` of `op` has a role: if it is there, and each time that it recurs.
class RoleRule<Inst op, string name, Role role>
    : Rule<!tolower(!subst("_", "-", name)), (All), ""> {
  defvar kind = !getdagarg<Operand>(op.operands, name);
  let holds = !cond(!isa<Repeated>(kind) : (Every !dag(Each, ?, [name]):$each, (role $each)),
                    !isa<Optional>(kind) : (Implies !dag(Present, ?, [name]), !dag(role, ?, [name])),
                    true : !dag(role, ?, [name]));
  let text = !if(!isa<Repeated>(kind), "each of ", "") # !subst("_", " ", name) # " must be " #
             role.text;
}

// The ids among the operands of `op`.
class IdOperandNames<Inst op> {
  list<string> names =
      !filter(name, OperandNames<op>.names,
              !not(!empty(!filter(kind, [IdRef, Optional<IdRef>, Repeated<IdRef>],
                                  !eq(kind, !getdagarg<Operand>(op.operands, name))))));
}

// `roles` is like (ins StringOperand:$Name). It may name operands that `op` lacks, or has
// as literals, so that one list serves several instructions; of two roles for an
// operand, the first counts. The other rules see every operand under the grammar's name.
class RoleSpec<Inst op, dag roles, list<Rule> more = []>
    : ModuleSpec<OperandNames<op>.signature> {
  defvar ids = IdOperandNames<op>.names;
  defvar named = !foreach(i, !range(!size(roles)), !getdagname(roles, i));
  let gates = !foreach(name, !filter(id, !listremove(ids, !listremove(ids, named)),
                                     !ne(!getdagarg<Role>(roles, id), NoRole)),
                       RoleRule<op, name, !getdagarg<Role>(roles, name)>);
  let rules = more;
}

// An OpString.
def StringOperand : Role<"an OpString", (Is (OpcodeOf $it), OpString)>;
// An OpFunction.
def FunctionOperand : Role<"an OpFunction", (Is (OpcodeOf $it), OpFunction)>;
// An OpConstant of any type.
def ConstantOperand : Role<"an OpConstant", (Is (OpcodeOf $it), OpConstant)>;
// What stands for a literal in a NonSemantic set, which has none.
def NumberOperand : Role<"an OpConstant of a 32-bit unsigned integer type",
  (All (ConstantOperand $it), (UnsignedInt32 (TypeOf $it)))>;

// The text of an OpString.
def StringText : Named<Text, OpString, "String">;
// The OpExtInstImport of an extended instruction.
def ImportOf : Define<Value, (ins Value:$instruction), (ValueAt $instruction, 0),
  "the set of {0}">;
