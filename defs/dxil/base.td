// The classes that describe DXIL.

#ifndef OPSMITH_DXIL_BASE_TD
#define OPSMITH_DXIL_BASE_TD

include "base/expr.td"
include "dxil/targets.td"
include "dxil/queries.td"

//===- Checks -------------------------------------------------------------===//

// The bits of a shader's flags. See `Sets`.
def DX_ShaderFlag : DxilEnum;
class ShaderFlag<int bit_> : Case<DX_ShaderFlag, bit_>;
def DX_ShaderFlag_WaveOps : ShaderFlag<19>;
def DX_ShaderFlag_SamplerFeedback : ShaderFlag<26>;

// Sets `flag` if `when` holds. The `subject` is the function that has the flag,
// which for a call is by default its own; or the record of the resource that has it.
class Sets<ShaderFlag flag_, dag when_ = (All), dag subject_ = (NoValue)> {
  ShaderFlag flag = flag_;
  dag when = when_;
  dag subject = subject_;
}

// Checks on a call. They see it as $self, and its operands by their names.
class DxilChecks : RuleSet {
  list<Sets> flags = [];
}

// Checks on anything else in a DXIL module.
class DxilForEach<string subject, dag over = (ins)>
    : SubjectRules<subject, over>, DxilChecks;

// A rule that DXC's validator applies too, with its names there between blanks.
class DxvRule<string id, string names, dag holds, string text>
    : Rule<id, holds, text> {
  let alias = names;
}
// A rule that DXC lists, and that its validator never reports.
class StrictDxvRule<string id, string names, dag holds, string text>
    : DxvRule<id, names, holds, text> {
  let strict = true;
}
// A rule that is strict unless DXC's validator applies it too.
class JudgedRule<bit judged, string id, dag holds, string text, string names = "">
    : DxvRule<id, !if(judged, names, ""), holds, text> {
  let strict = !not(judged);
}

//===- Attributes ---------------------------------------------------------===//

// A function attribute, with its LLVM spelling.
class Attribute<string name_> {
  string name = name_;
  bit always = false;
}
def ArgMemOnly : Attribute<"argmemonly">;
def NoDuplicate : Attribute<"noduplicate">;
def NoReturn : Attribute<"noreturn">;
def NoUnwind : Attribute<"nounwind"> { let always = true; }
def ReadNone : Attribute<"readnone">;
def ReadOnly : Attribute<"readonly">;

// A fact about an operation that its attributes cannot carry. Its checks apply
// to each operation that has it.
class Property : DxilChecks;
def IsBarrier : Property;
def IsConvergent : Property;
def IsDerivative : Property;
def IsFeedback : Property {
  let flags = [Sets<DX_ShaderFlag_SamplerFeedback, (ValidatorAtLeast 9)>];
}
def IsGradient : Property; // Reads neighbouring lanes for a derivative.
def IsWave : Property { let flags = [Sets<DX_ShaderFlag_WaveOps>]; }

//===- Types --------------------------------------------------------------===//

class DxilOperand;

// `label` names the type in the ParamType enum, with "Ty" after it. The labels
// follow LLVM's DirectX back end where it has the type.
class DxilType<string label_> : DxilOperand { string label = label_; }

def Void : DxilType<"Void">;

class ScalarType<string label, string name_, string suffix_> : DxilType<label> {
  string name = name_;
  string suffix = suffix_; // In function and struct names.
}
def F16 : ScalarType<"Half", "half", "f16">;
def F32 : ScalarType<"Float", "float", "f32">;
def F64 : ScalarType<"Double", "double", "f64">;
def I1 : ScalarType<"Int1", "i1", "i1">;
def I8 : ScalarType<"Int8", "i8", "i8">;
def I16 : ScalarType<"Int16", "i16", "i16">;
def I32 : ScalarType<"Int32", "i32", "i32">;
def I64 : ScalarType<"Int64", "i64", "i64">;

class OverloadVar<int index_>
    : DxilType<"Overload" # !if(index_, !cast<string>(index_), "")> {
  int index = index_;
}
foreach index = 0...3 in
  def T#index : OverloadVar<index>;

class PointerTo<DxilType inner_, int addressSpace_ = 0>
    : DxilType<inner_.label # "Ptr" #
               !if(addressSpace_, !cast<string>(addressSpace_), "")> {
  DxilType inner = inner_;
  int addressSpace = addressSpace_;
}
class VectorOf<int size_, DxilType inner_>
    : DxilType<inner_.label # "Vec" # size_> {
  DxilType inner = inner_;
  int size = size_;
}
class ElementOf<OverloadVar inner_> : DxilType<inner_.label # "Element"> {
  DxilType inner = inner_;
}
// `scalar`, or a vector of it as long as `inner` if that is a vector.
class SameShape<OverloadVar inner_, ScalarType scalar_>
    : DxilType<inner_.label # "As" # scalar_.label> {
  DxilType inner = inner_;
  ScalarType scalar = scalar_;
}

// One body of a dx.types struct. In `name`, {} is the suffix of the argument;
// in `members`, T0 is the argument.
class StructForm<string name_, list<DxilType> members_> {
  string name = name_;
  list<DxilType> members = members_;
  list<ScalarType> scalars = []; // The arguments that it suits; empty for all.
  bit forVectors = false;
  bit forNative16 = false;       // Only where 16-bit types are native.
}
// The first form that suits the argument is the one taken.
class StructFamily<string label_, list<StructForm> forms_> {
  string label = label_;
  list<StructForm> forms = forms_;
}
class StructOf<StructFamily family_, DxilType inner_>
    : DxilType<family_.label # !if(!eq(inner_, Void), "", inner_.label)> {
  StructFamily family = family_;
  DxilType inner = inner_;
}
class Struct<string label, string name, list<DxilType> members>
    : StructOf<StructFamily<label, [StructForm<name, members>]>, Void>;

// An object type whose name starts with `prefix` has `suffix` in place of that
// in function names.
class ObjectSuffix<string prefix_, string suffix_> {
  string prefix = prefix_;
  string suffix = suffix_;
}

// The limits of the format that no one operation owns.
class DxilLimits {
  int maxVectorSize = 1024;
  DxilVersion native16 = DXIL1_2;
  DxilVersion newestReleased = DXIL1_9; // Later ones are previews.
}
def : DxilLimits;

//===- Operands -----------------------------------------------------------===//

// An operand with a meaning. Its checks see it as $it, and their ids and texts
// follow its name. `judged` says that DXC's validator makes the check too.
class Ranged<DxilType type_> : DxilOperand, DxilChecks {
  DxilType type = type_;
  DxilEnum values = ?;
  int max = -1;
  bit isConstant = false;
}
class ConstantRule<bit judged, string alias = "Instr.OpConst">
    : JudgedRule<judged, "constant", (IsFixed $it), "must be a constant", alias>;
class ValueRuleOf<DxilEnum values, bit judged, string alias = ""> : JudgedRule<judged, "value",
  (Implies (IsImmediate $it), (IsCase (values (Immediate $it)))),
  "must be " # !if(values.isMask, "made of the bits of ", "a value of ") #
      !subst("DX_", "", !cast<string>(values)), alias>;

class OneOf<DxilType type, DxilEnum values_> : Ranged<type> {
  let values = values_;
  let rules = [ValueRuleOf<values_, false>];
}
class UpTo<DxilType type, int max_> : Ranged<type> {
  let max = max_;
  let rules = [StrictRule<"value", (AtMost (Immediate $it), max_),
                          "must be from 0 to " # max_>];
}
class Const<DxilType type, bit judged = false, string alias = "Instr.OpConst">
    : Ranged<type> {
  let isConstant = true;
  let gates = [ConstantRule<judged, alias>];
}
class ConstOneOf<DxilType type, DxilEnum values_, bit judged = false,
                 bit valueJudged = false, string alias = "Instr.OpConst",
                 string valueAlias = "Instr.OpConstRange"> : Const<type, judged, alias> {
  let values = values_;
  let rules = [ValueRuleOf<values_, valueJudged, valueAlias>];
}

//===- What varies by version ---------------------------------------------===//

// The types that one overload variable may take.
class Types<list<ScalarType> scalars_, list<ScalarType> vectors_ = []> {
  list<ScalarType> scalars = scalars_;
  list<ScalarType> vectors = vectors_; // Vectors of these.
  bit object = false;                  // A named struct, by value.
  bit userStruct = false;              // A pointer to a named struct,
  int addressSpace = 0;                // here unless the caller says otherwise.
}
class ScalarsAndVectors<list<ScalarType> scalars> : Types<scalars, scalars>;
class Vectors<list<ScalarType> vectors> : Types<[], vectors>;
class UserStructIn<int space> : Types<[]> {
  let userStruct = true;
  let addressSpace = space;
}
def UserStruct : UserStructIn<0>;
def Object : Types<[]> { let object = true; }

// In each list the newest entry not after the target holds, alone.
class Since<DxilVersion since_> { DxilVersion since = since_; }
class Overloads<DxilVersion since, list<Types> types_> : Since<since> {
  list<Types> types = types_; // For T0, T1, ...
}
class Stages<DxilVersion since, list<Stage> stages_> : Since<since> {
  list<Stage> stages = stages_;
}
class Attributes<DxilVersion since, list<Attribute> attributes_> : Since<since> {
  list<Attribute> attributes = attributes_;
}

//===- Operations ---------------------------------------------------------===//

// Operations of one class share the function dx.op.<symbol>.<overload>, so the
// class owns the signature and the attributes. The i32 opcode is implicit.
class OpClass<string symbol_, DxilType result_, dag operands_,
              list<Attribute> always = []> {
  string symbol = symbol_;
  DxilType result = result_;
  dag operands = operands_;
  list<Attributes> attributes = [Attributes<DXIL1_0, always>];
}

// A record named DX_<Name> is spelled <Name>.
class DxilOp<int opcode_, string summary_, OpClass opClass_,
             list<Types> types = []> : DxilChecks {
  int opcode = opcode_;
  string summary = summary_;
  OpClass opClass = opClass_;
  DxilVersion since = DXIL1_0;
  list<Overloads> overloads = [Overloads<since, types>];
  list<Stage> onlyIn = [];
  // Empty for every stage.
  list<Stages> stages = !if(!empty(onlyIn), []<Stages>, [Stages<since, onlyIn>]);
  list<Property> properties = [];
}

// An operation whose scalar overloads gain vectors in DXIL 1.9.
class ElementwiseOp<int opcode, string summary, OpClass opClass,
                    list<ScalarType> scalars> : DxilOp<opcode, summary, opClass> {
  let overloads = [Overloads<since, [Types<scalars>]>,
                   Overloads<DXIL1_9, [ScalarsAndVectors<scalars>]>];
}

// Further checks for each of `ops`. `names` renames their first operands, so
// that one record can serve operations that call them differently.
class DxilSpec<list<DxilOp> ops_, dag names_ = (ins)> : DxilChecks {
  list<DxilOp> ops = ops_;
  dag names = names_;
}

// Checks for every operand that has one of `types`, like those of a Ranged.
class OperandSpec<list<DxilType> types_> : DxilChecks {
  list<DxilType> types = types_;
  list<DxilOp> except = [];
}

// Experimental operations are numbered apart.
defvar Experimental = 0x80000000;

#endif
