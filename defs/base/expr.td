// The rule language: sorts, functions and rules. docs/rule-language.md is its
// reference. TableGen checks no dag, so opsmith-tblgen type-checks each one.

#ifndef OPSMITH_BASE_EXPR_TD
#define OPSMITH_BASE_EXPR_TD

// Heads a list of named things: (ins Int:$a, Int:$b).
def ins;

//===- Sorts --------------------------------------------------------------===//

class Sort;
def Bool : Sort;
def Int : Sort;    // Signed, 64 bits.
def Value : Sort;  // An instruction, or the value that it gives.
def Type : Sort;
def Id : Sort;     // A Value or a Type.
def Opcode : Sort;
def List : Sort;   // For Every, Some and Fold to run over.
def Text : Sort;   // A string, written out.
def Same : Sort;   // In a builtin's signature: any sort, the same at each use.

// Named numbers. Each Enum is a sort, and (MyEnum int) converts to it.
class Enum : Sort {
  bit isMask = false; // Cases are bits, and combine.
}

// A record named <Enum>_<Case> is spelled <Case>.
class Case<Enum kind_, int value_> {
  Enum kind = kind_;
  int value = value_;
}

//===- Functions ----------------------------------------------------------===//

class Fn<Sort result_, dag params_, string phrase_> {
  Sort result = result_;
  dag params = params_;
  // How a diagnostic names a call. {0} stands for the first argument.
  string phrase = phrase_;
}

// Implemented by name in the generator: the only way into C++.
class Builtin<Sort result, dag params, string phrase = "">
    : Fn<result, params, phrase> {
  bit variadic = false; // The last parameter repeats.
}

// Written in terms of other functions.
class Define<Sort result, dag params, dag body_, string phrase = "">
    : Fn<result, params, phrase> {
  dag body = body_;
}

// A test that may call itself, from a `let body` of its own. The calls for one
// instruction are bounded, and past the bound it gives `giveUp`.
class Recursive<dag params, bit giveUp_> : Define<Bool, params, (ins)> {
  bit giveUp = giveUp_;
}

// A property of each case of an Enum. A row is (Row value, cases...), and the
// one row without cases gives the value for all the rest.
def Row;
class Table<Sort result, Enum key, string phrase, list<dag> rows_>
    : Fn<result, (ins key:$key), phrase> {
  list<dag> rows = rows_;
}

let variadic = true in {
  def All : Builtin<Bool, (ins Bool)>;
  def Any : Builtin<Bool, (ins Bool)>;
  def Count : Builtin<Int, (ins Bool)>;          // How many are true.
  def Is : Builtin<Bool, (ins Same, Same)>;      // The first is among the rest.
  def IsNot : Builtin<Bool, (ins Same, Same)>;
  def Has : Builtin<Bool, (ins Same, Same)>;     // A mask has one of these bits.
  def Sum : Builtin<Int, (ins Int)>;
  def Product : Builtin<Int, (ins Int)>;
}
def Not : Builtin<Bool, (ins Bool)>;
def Implies : Builtin<Bool, (ins Bool, Bool)>;
def If : Builtin<Same, (ins Bool, Same, Same)>;
def AtLeast : Builtin<Bool, (ins Int, Int)>;
def AtMost : Builtin<Bool, (ins Int, Int)>;

// (Every (Users $result):$user, ...) binds $user in its second argument.
def Every : Builtin<Bool, (ins List, Bool)>;
def Some : Builtin<Bool, (ins List, Bool)>;

// (Fold list:$x, start:$sofar, step) is the last step, or start for no steps.
def Fold : Builtin<Same, (ins List, Same, Same)>;
// The numbers from the first up to, but not including, the second.
def Range : Builtin<List, (ins Int, Int), "the position at fault">;
def BitAnd : Builtin<Int, (ins Int, Int)>;
def Quotient : Builtin<Int, (ins Int, Int)>; // 0 unless the divisor is positive.
// Whether it is a case of its enum; for a mask, whether each of its bits is.
def IsCase : Builtin<Bool, (ins Same)>;

// These take an operand's name: an optional one, and a repeated one.
def Present : Builtin<Bool, (ins Same)>;
def Each : Builtin<List, (ins Value), "one of {0}">;

def TypeOf : Builtin<Type, (ins Value), "the type of {0}">;
def Exists : Builtin<Bool, (ins Id)>;
def Users : Builtin<List, (ins Id), "a user of {0}">;
def OperandCount : Builtin<Int, (ins Id), "the operand count of {0}">;
def TypeAt : Builtin<Type, (ins Id, Int), "operand {1} of {0}">;
def ValueAt : Builtin<Value, (ins Id, Int), "operand {1} of {0}">;

//===- Rules --------------------------------------------------------------===//

// The id is stable: diagnostics, tests and users' scripts cite it. The text
// says what is allowed; the generator adds what was found.
class Rule<string id_, dag holds_, string text_, string vuid_ = ""> {
  string id = id_;
  dag holds = holds_;
  string text = text_;
  string vuid = vuid_;
  bit strict = false;
}

// A rule of the specification that the reference validator does not apply.
class StrictRule<string id, dag holds, string text, string vuid = "">
    : Rule<id, holds, text, vuid> {
  let strict = true;
}

#endif
