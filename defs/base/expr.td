// The rule language: types, functions and rules. docs/rule-language.md explains
// it. TableGen checks no dag, so opsmith-tblgen type-checks each one.

#ifndef OPSMITH_BASE_EXPR_TD
#define OPSMITH_BASE_EXPR_TD

// Heads a list of named things: (ins Int:$a, Int:$b).
def ins;

//===- The types of expressions -------------------------------------------===//

// At the head of a call, each of these converts: (Type $id), (Int $scope),
// (Scope 3). With no argument it gives nothing of that type: (Value).
class Sort;
def Bool : Sort;
def Int : Sort;    // Signed, 64 bits.
def Value : Sort;  // An instruction, or the value that it gives.
def Type : Sort;
def Id : Sort;     // A Value or a Type.
def Opcode : Sort;
def Text : Sort;   // A string.
// A list of anything but lists.
class ListOf<Sort element_> : Sort { Sort element = element_; }

// In a builtin's signature: any list; and any type, the same at each use.
def List : Sort;
def Same : Sort;

// Named numbers. Each Enum is a type.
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

// Implemented by name in the generator.
class Builtin<Sort result, dag params, string phrase = "">
    : Fn<result, params, phrase> {
  bit variadic = false; // The last parameter repeats.
}

// A question that the query answers, with up to four arguments. It calls the
// query's `member`, which is by default the record's name with a small first
// letter. A list's member has a last parameter, a test, and returns whether the
// test is true of every element.
class Fact<Sort result, dag params, string phrase = "", string member_ = "">
    : Fn<result, params, phrase> {
  string member = member_;
  // A query may lack the member. Rules that ask are then skipped.
  bit optional = false;
  // With this, they are not: it is the answer of a query that lacks the member.
  int fallback = ?;
}

// Written in terms of other functions.
class Define<Sort result, dag params, dag body_, string phrase = "">
    : Fn<result, params, phrase> {
  dag body = body_;
}

// Worked out once for each choice of arguments, of which it has up to four, and
// none a list. It may call itself, from a `let body` of its own, to any depth.
// A call that would need its own result gives `onCycle`; by default that is
// false, 0, no id or an empty list.
class Cached<Sort result, dag params, dag body = (ins), string phrase = "">
    : Define<result, params, body, phrase> {
  dag onCycle = ?;
}

// A property of each case of an Enum. A row is (Row value, cases...), and the
// one row without cases gives the value for all the rest.
def Row;
class Table<Sort result, Enum key, string phrase, list<dag> rows_>
    : Fn<result, (ins key:$key), phrase> {
  list<dag> rows = rows_;
}

include "base/builtins.td"

// A cached test, with its value on a cycle.
class Recursive<dag params, bit giveUp_> : Cached<Bool, params> {
  bit giveUp = giveUp_;
  let onCycle = !if(giveUp, (All), (Any));
}

//===- Rules --------------------------------------------------------------===//

// The id is stable: diagnostics, tests and users' scripts cite it. The text
// says what is allowed; the generator adds what was found.
class Rule<string id_, dag holds_, string text_, string vuid_ = ""> {
  string id = id_;
  dag holds = holds_;
  string text = text_;
  string vuid = vuid_;
  // The reference validator's name for the rule, if it names its rules.
  string alias = "";
  // A specification asks for it, and the reference validator does not.
  bit strict = false;
}

class StrictRule<string id, dag holds, string text, string vuid = "">
    : Rule<id, holds, text, vuid> {
  let strict = true;
}

// Rules that share their names.
class RuleSet {
  dag derived = (ins); // Named values for the rules: (ins (TypeOf $x):$type).
  // Checked first, in order. After one that fails, no more of the set is checked.
  list<Rule> gates = [];
  list<Rule> rules = []; // Every broken one is reported.
}

// Rules on something other than one operation. Their ids start with `subject`.
// They are checked for each choice of the names in `over`, whose entries are:
//   list:$name   each element of the list, in turn
//   value:$name  that value
//   test         only the choices that pass it
// A fault is reported at $self, or if there is no such name, on the module.
class SubjectRules<string subject_, dag over_> {
  string subject = subject_;
  dag over = over_;
  bit strict = false; // Makes every rule here strict.
}

// The rules of files whose paths start so are not printed as C++, and are always
// interpreted. That suits what few modules use: builds are quicker and smaller.
class Interpreted<list<string> paths_> { list<string> paths = paths_; }

#endif
