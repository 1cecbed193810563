// The classes that describe a lowering.

//===- Types --------------------------------------------------------------===//

// A pattern sees each value as a list of lanes of one type: one of DXIL's
// scalars, or one of these. An F16 is carried as its bits, in an I16.
def Address : DxilOperand;
def Opaque : DxilOperand; // An image, a sampler or both, carried in I32s.

// Any one of `members`, and the same one wherever a pattern names this record.
class TypeSet<list<DxilOperand> members_> : DxilOperand {
  list<DxilOperand> members = members_;
  bit promotesHalf = false;
}
// Takes F16 too, which the pattern's body then sees as F32.
class Promoting<list<DxilOperand> members> : TypeSet<members> {
  let promotesHalf = true;
}

//===- Bodies -------------------------------------------------------------===//

// A step that the runtime implements. `action` says which, and `spelling` is
// LLVM's name for the instruction. If `result` is a TypeSet that no parameter
// has, a call names the type first: (IR_ZExt I32, $x).
class Primitive<string action_, string spelling_, DxilOperand result_,
                list<DxilOperand> params_> {
  string action = action_;
  string spelling = spelling_;
  DxilOperand result = result_;
  list<DxilOperand> params = params_;
  bit variadic = false; // The last parameter repeats.
}

// Runs its arguments in order, and gives the last.
def IR_Seq;

class Body<dag body_> {
  dag derived = (ins); // Named steps, which run first.
  dag body = body_;
}

// A body with parameters, for other bodies to call. It is checked at each call.
class Recipe<dag params_, dag body> : Body<body> { dag params = params_; }

//===- Patterns -----------------------------------------------------------===//

// `source` is (OpFoo I32:$a, $b), with every operand; `result` is Void for none.
class Pattern<dag source_, DxilOperand result_, dag body> : Body<body> {
  dag source = source_;
  DxilOperand result = result_;
  // Named expressions of the rule language. The body sees a Bool as an I1
  // constant, and an Int or an enumerant as an I32 constant.
  dag facts = (ins);
  // Tests of the rule language, all of which must hold.
  list<dag> when = [];
  DxilVersion since = DXIL1_0;
  // Patterns may overlap only if this differs. The higher is tried first.
  int priority = 0;
}

// The I32 lanes of a built-in variable.
class BuiltInValue<Case builtIn_, dag body> : Body<body> { Case builtIn = builtIn_; }

// How a Promoting set turns a half's bits into an F32, and back.
class HalfConversions<Recipe widen_, Recipe narrow_> {
  Recipe widen = widen_;
  Recipe narrow = narrow_;
}

// Instructions that the runtime itself translates, in the role `name`.
class Structural<string name_, list<Inst> members_> {
  string name = name_;
  list<Inst> members = members_;
  list<ExtInstSet> sets = []; // Every instruction of these.
}
