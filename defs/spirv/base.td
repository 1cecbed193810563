// The classes that describe SPIR-V: encodings first, then what attaches to them.

#ifndef OPSMITH_SPIRV_BASE_TD
#define OPSMITH_SPIRV_BASE_TD

include "base/expr.td"

//===- Availability -------------------------------------------------------===//

// What makes an instruction or an enumerant usable, in the grammar's terms.
class Available {
  list<string> aliases = [];
  list<Case> capabilities = []; // Any one. For a capability: those it implies.
  list<string> extensions = []; // Any one stands in for the version.
  string version = "1.0";       // "None": in no version of the core.
  string lastVersion = "";
  bit absent = false; // The imported grammar is older than it is.
}

// Corrects the imported availability of `targets`, and survives an import.
class Amend<list<Available> targets_> {
  list<Available> targets = targets_;
  bit needsNoCapability = false;
  string capabilityWaivedBy = ""; // An extension.
  // An instruction's capability normally vouches for its version.
  bit checksVersion = false;
}

// What an instruction needs only `when` it is used in some way: one of the
// capabilities, or the extension, or the version. `text` names that way, as the
// subject of "... needs the capability X".
class Needs<string id_, list<Case> anyOf_, dag when_, string text_> {
  string id = id_;
  list<Case> anyOf = anyOf_;
  dag when = when_;
  string text = text_;
  string extension = "";
  string version = "";
  string vuid = "";
  bit strict = false;
}
class NeedsExtension<string id, string name, dag when, string text>
    : Needs<id, [], when, text> {
  let extension = name;
}
class NeedsVersion<string id, string since, dag when, string text, string or = "">
    : NeedsExtension<id, or, when, text> {
  let version = since;
}
class StrictNeeds<string id, list<Case> anyOf, dag when, string text>
    : Needs<id, anyOf, when, text> {
  let strict = true;
}

//===- Operands -----------------------------------------------------------===//

// Anything that may stand for an operand or a result in a signature.
class Operand;
class Optional<Operand inner_> : Operand { Operand inner = inner_; }
class Repeated<Operand inner_> : Operand { Operand inner = inner_; }

// How an operand's words are read.
class OperandKind<string category_> : Operand { string category = category_; }
class IdKind : OperandKind<"Id">;
class ValueKind : OperandKind<"ValueEnum">, Enum;
class MaskKind : OperandKind<"BitEnum">, Enum { let isMask = true; }
class PairKind<OperandKind first, OperandKind second> : OperandKind<"Pair"> {
  list<OperandKind> bases = [first, second];
}

class Enumerant<Enum kind, int value, dag params_ = (ins)>
    : Case<kind, value>, Available {
  dag params = params_; // The operands that follow it.
}

def IdRef : IdKind;
def LiteralInteger : OperandKind<"Integer">;
def LiteralFloat : OperandKind<"Float">;
def LiteralString : OperandKind<"String">;
def LiteralContextDependentNumber : OperandKind<"TypedNumber">;
def LiteralExtInstInteger : OperandKind<"ExtInstNumber">;
def LiteralSpecConstantOpInteger : OperandKind<"OpcodeNumber">;

def NoResult : Operand;
def IdResult : OperandKind<"Result">;         // A result without a type.
def IdResultType : OperandKind<"ResultType">; // A type, then a result.

// The kinds that builtins speak of. The grammar gives their enumerants.
def Capability : ValueKind;
def Decoration : ValueKind;
def ExecutionMode : ValueKind;

// An id whose $type is of some shape. `text` completes "X must be ...". A slot
// is a function too: (Floats (TypeOf $x)).
class Slot<string text_, dag body> : Operand, Define<Bool, (ins Type:$type), body> {
  string text = text_;
  bit isType = false;
}
// A slot for an operand that is itself a type.
class TypeSlot<string text, dag body> : Slot<text, body> { let isType = true; }

//===- Instructions -------------------------------------------------------===//

// A set of instructions, core or extended, and the function that tests for it:
// (Sparse $self).
// An instruction joins by being listed here, or through its `traits`.
class Trait<list<Available> members_ = []> : Fn<Bool, (ins Id:$it), ""> {
  list<Available> members = members_;
}

class Checks : RuleSet {
  list<Needs> needs = [];
}

class InstChecks : Checks {
  list<Trait> traits = [];
  // The result type, where it follows from the operands. For the builder.
  dag resultType = ?;
  bit strict = false; // Makes every slot, rule and need here strict.
  // Checked only in a whole module: not in a fragment, in the builder as it adds
  // an instruction, or before a kernel is lowered.
  bit wholeModule = false;
}

// An encoding. The importer writes these. So may you, with slots and rules in
// the same record.
class Inst<int opcode_, Operand result_, dag operands_ = (ins)>
    : Available, InstChecks {
  int opcode = opcode_;
  Operand result = result_;
  dag operands = operands_;
  bit declaresType = false;
}

class ExtInstSet<string importName_> { string importName = importName_; }

// A record named <Set>_<Name> is spelled <Name>.
class ExtInst<ExtInstSet set_, int opcode, dag operands = (ins),
              Operand result = IdResultType> : Inst<opcode, result, operands> {
  ExtInstSet set = set_;
}

// Meaning for an encoding: (OpFoo Slot:$a, $b). Operands bind by position, so
// a rename in the grammar breaks nothing, and a change of arity is an error.
class Spec<dag signature_, Operand result_ = IdResultType> : InstChecks {
  dag signature = signature_;
  Operand result = result_;
}

class ModuleSpec<dag signature, Operand result = IdResultType> : Spec<signature, result> {
  let wholeModule = true;
}

// In a signature, (Pairs $value, $parent):$incoming binds a repeated pair. Each
// function that runs over $incoming then has both names: (Map $incoming, $parent).
def Pairs;

// Rules for a mask operand, shared by every instruction whose signature says
// (MyMaskSpec args...):$name. They see $self, $mask and `context`, and they
// run on an absent mask as on an empty one.
class MaskSpec<MaskKind kind_, dag context_> : Checks {
  MaskKind kind = kind_;
  dag context = context_;
}

// Rules for one bit, run when it is set: (ImageOperands_Grad $dx, $dy).
class BitSpec<MaskSpec mask_, dag signature_> : Checks {
  MaskSpec mask = mask_;
  dag signature = signature_;
  bit strict = false;
}

//===- Targets ------------------------------------------------------------===//

def Api : Enum;
def Api_Universal : Case<Api, 0>;
def Api_Vulkan : Case<Api, 1>;
def Api_OpenCL : Case<Api, 2>;
def Api_OpenGL : Case<Api, 3>;

// A value of --target-env, with the newest SPIR-V that it takes.
class TargetEnv<string name_, Case api_, string apiVersion_, string spirv_> {
  string name = name_;
  Case api = api_;
  string apiVersion = apiVersion_;
  string spirv = spirv_;
}

include "spirv/facts.td"
include "spirv/options.td"

//===- Other subjects -----------------------------------------------------===//

class ForEach<string subject, dag over> : SubjectRules<subject, over>, Checks;

// Rules on the module as a whole.
class ModuleRules<string subject = "module"> : ForEach<subject, (ins)>;

// Rules on each $self of one opcode, with the tests and names of `more`.
class ForEachOf<string subject, Inst inst, dag more = (ins)>
    : ForEach<subject, !con((ins (InstructionsOf inst):$self), more)>;

// A ForEach whose $self is a decoration or a mode. `signature` names the parameters.
class CaseSpec<string subject, dag signature_, dag over> : ForEach<subject, over> {
  dag signature = signature_;
}

// (Decoration_Location $location), on each $target. $member is -1, or the index of
// the member of $target that it is on. Ids start like "Decoration.Location".
class DecorationSpec<dag signature> : CaseSpec<
  !subst("Decoration_", "Decoration.", !cast<string>(!getdagop<Case>(signature))), signature,
  (ins (DecorationsOfKind !getdagop<Case>(signature)):$self, (TargetsOf $self):$target,
       (MembersOf $self, $target):$member)>;

// (ExecutionMode_LocalSize $x, $y, $z), on each $entry point that has it. Ids start
// like "ExecutionMode.LocalSize".
class ModeSpec<dag signature> : CaseSpec<
  !subst("ExecutionMode_", "ExecutionMode.", !cast<string>(!getdagop<Case>(signature))), signature,
  (ins (ModesOfKind !getdagop<Case>(signature)):$self,
       (EntryPointsAt (ValueAt $self, 0)):$entry)>;

// Instructions that need no rules of their own: their encoding, and the rules on
// other subjects, say all that there is to say. They are never listed as unchecked.
class Covered<list<Inst> members_> { list<Inst> members = members_; }

//===- Structure ----------------------------------------------------------===//

// Tells the runtime which instructions give a module its structure.
class Hook<string name_, list<Inst> members_> {
  string name = name_;
  list<Inst> members = members_;
}

// Where the builder puts instructions. Those in no section go into the current
// block, or if there is none, among the globals.
class Section<string name_, list<Inst> members_> {
  string name = name_;
  list<Inst> members = members_;
}

// Whether the builder makes one instruction of all that are alike. It does for
// types, and for nothing else, unless one of these says otherwise.
class Interned<bit interned_, list<Inst> members_> {
  bit interned = interned_;
  list<Inst> members = members_;
}

// How the disassembler names a result. In `pattern`, {0} is the first operand,
// {t} the result type and {r} the result's number.
class FriendlyName<Inst inst_, string pattern_> {
  Inst inst = inst_;
  string pattern = pattern_;
}

//===- Functions ----------------------------------------------------------===//

// Operand `position` of an `inst`, counted from after the result. On any other
// instruction it gives 0, no enumerant, or an id that does not exist.
class Field<Sort result, Inst inst_, int position_, string phrase>
    : Fn<result, !if(inst_.declaresType, (ins Type:$it), (ins Value:$it)),
         phrase> {
  Inst inst = inst_;
  int position = position_;
}

// (OperandOf $type, OpTypeMatrix, "Column Count") is the operand of that name, as
// the specification spells it; one without a name goes by its kind's. The owner may
// be an extended instruction, a decoration or a mode. A repeated operand is a list,
// and of repeated pairs "Variable.0" and "Variable.1" are the two halves. On anything
// but the owner it gives 0, no enumerant, no id or an empty list.
def OperandOf : Builtin<Same, (ins Id, Same, Text)>;

// That, as a function: def ColumnCount : Named<Int, OpTypeMatrix, "Column Count">.
class Named<Sort result, Available owner, string name>
    : Define<result, (ins Id:$it), (result (OperandOf $it, owner, name)),
             "the " # name # " of {0}">;

// For `resultType` alone: the type that this opcode makes of that operand.
def Declared : Builtin<Type, (ins Opcode, Type)>;

#endif
