// The functions that every rule may call, whatever kind of module it is about.

//===- Logic --------------------------------------------------------------===//

let variadic = true in {
  // Whether all are true. (All) is true.
  def All : Builtin<Bool, (ins Bool)>;
  // Whether one is true. (Any) is false.
  def Any : Builtin<Bool, (ins Bool)>;
  // How many are true.
  def Count : Builtin<Int, (ins Bool)>;
  // Whether the first is among the rest.
  def Is : Builtin<Bool, (ins Same, Same)>;
  // Whether the first is none of the rest.
  def IsNot : Builtin<Bool, (ins Same, Same)>;
  // Whether a mask has one of these bits.
  def Has : Builtin<Bool, (ins Same, Same)>;
  // (Let value:$a, value:$b, body) is the body, which may use the names.
  def Let : Builtin<Same, (ins Same, Same)>;
}
// The opposite.
def Not : Builtin<Bool, (ins Bool)>;
// True unless the first is true and the second is false.
def Implies : Builtin<Bool, (ins Bool, Bool)>;
// The second if the first is true, and else the third.
def If : Builtin<Same, (ins Bool, Same, Same)>;
// Whether it is a case of its enum; for a mask, whether each of its bits is.
def IsCase : Builtin<Bool, (ins Same)>;

//===- Numbers, which wrap at 64 bits -------------------------------------===//

let variadic = true in {
  // The numbers added.
  def Sum : Builtin<Int, (ins Int)>;
  // The numbers multiplied.
  def Product : Builtin<Int, (ins Int)>;
  // The least of the numbers.
  def Min : Builtin<Int, (ins Int, Int)>;
  // The greatest of the numbers.
  def Max : Builtin<Int, (ins Int, Int)>;
}
// The first minus the second.
def Difference : Builtin<Int, (ins Int, Int)>;
// The first divided by the second; 0 unless the second is positive.
def Quotient : Builtin<Int, (ins Int, Int)>;
// What that division leaves; 0 unless the second is positive.
def Remainder : Builtin<Int, (ins Int, Int)>;
// The bits that both have.
def BitAnd : Builtin<Int, (ins Int, Int)>;
// The bits that either has.
def BitOr : Builtin<Int, (ins Int, Int)>;
// The first shifted left; 0 unless the second is from 0 to 63.
def ShiftLeft : Builtin<Int, (ins Int, Int)>;
// The first shifted right, with zeros; 0 unless the second is from 0 to 63.
def ShiftRight : Builtin<Int, (ins Int, Int)>;
// The first >= the second.
def AtLeast : Builtin<Bool, (ins Int, Int)>;
// The first <= the second.
def AtMost : Builtin<Bool, (ins Int, Int)>;
// The first < the second.
def Below : Builtin<Bool, (ins Int, Int)>;
// The first > the second.
def Above : Builtin<Bool, (ins Int, Int)>;

//===- Lists --------------------------------------------------------------===//

// The list itself. TableGen cannot write $list:$x, so write (Each $list):$x.
def Each : Builtin<List, (ins List)>;
// The numbers from the first up to, but not including, the second.
def Range : Builtin<ListOf<Int>, (ins Int, Int), "the position at fault">;
let variadic = true in {
  // The list of its arguments. (Items) is an empty list of any type.
  def Items : Builtin<List, (ins Same)>;
  // The lists, one after another.
  def Concat : Builtin<List, (ins List, List)>;
}
// How many elements it has.
def Length : Builtin<Int, (ins List), "the count of {0}">;
// Whether the list has that element.
def Contains : Builtin<Bool, (ins List, Same)>;
// The element at that index, from 0; past the end, 0 or no id.
def At : Builtin<Same, (ins List, Int)>;
// The first of each set of equal elements.
def Distinct : Builtin<List, (ins List)>;
// The elements of the first list that the second lacks.
def Without : Builtin<List, (ins List, List)>;

// (Every list:$x, test): whether the test is true of each element.
def Every : Builtin<Bool, (ins List, Bool)>;
// (Some list:$x, test): whether it is true of one.
def Some : Builtin<Bool, (ins List, Bool)>;
// (Find list:$x, test): the first element that passes; else -1 or no id.
def Find : Builtin<Same, (ins List, Bool)>;
// (Filter list:$x, test): the elements that pass.
def Filter : Builtin<List, (ins List, Bool)>;
// (Map list:$x, value): the value for each element.
def Map : Builtin<List, (ins List, Same)>;
// (FlatMap list:$x, list): the list for each element, one after another.
def FlatMap : Builtin<List, (ins List, List)>;
// (Closure list:$x, list): the elements, those of their lists, and so on, each once.
def Closure : Builtin<List, (ins List, List)>;
// (SortBy list:$x, number): the elements by rising number; equals keep their order.
def SortBy : Builtin<List, (ins List, Int)>;
// (Overlapping list:$x, from, to): the elements whose range, without `to`, meets
// that of one which starts before it, or starts with it and is earlier in the list.
def Overlapping : Builtin<List, (ins List, Int, Int)>;
// (Fold list:$x, start:$sofar, step): the last step, or start for no steps.
def Fold : Builtin<Same, (ins List, Same, Same)>;
// (Repeats list:$x, key...): the elements whose keys, of which there are up to
// four, all equal those of an earlier element.
let variadic = true in
def Repeats : Builtin<List, (ins List, Same)>;

// Whether a list has no element. A diagnostic names the first that it has.
def IsEmpty : Builtin<Bool, (ins List)>;

//===- Text ---------------------------------------------------------------===//

// Whether the first text starts with the second.
def StartsWith : Builtin<Bool, (ins Text, Text)>;
// The bytes of a text.
def Characters : Builtin<ListOf<Int>, (ins Text), "a character of {0}">;
// Texts and numbers, written one after another.
let variadic = true in
def Join : Builtin<Text, (ins Same)>;

//===- What a diagnostic shows --------------------------------------------===//

// (Called "the stride", value): the value, under that name in a diagnostic.
def Called : Builtin<Same, (ins Text, Same)>;
// (Showing test, "label", value, ...): the test. If it decides a fault, the
// diagnostic shows these values, and not those that the test was given. That
// holds within a function too.
let variadic = true in
def Showing : Builtin<Bool, (ins Bool, Same)>;

//===- Ids ----------------------------------------------------------------===//

// Whether an optional operand is there.
def Present : Builtin<Bool, (ins Same)>;
// Whether it is an id, and not the lack of one.
def Exists : Builtin<Bool, (ins Id)>;
// A value's type.
def TypeOf : Fact<Type, (ins Value), "the type of {0}", "type">;
// The instructions that have it as an operand or as their result type, once
// for each such use.
def Users : Fact<ListOf<Value>, (ins Id), "a user of {0}", "everyUser">;
// How many operand words follow its result.
def OperandCount : Fact<Int, (ins Id), "the operand count of {0}", "size">;
// The type that its operand at that position names.
def TypeAt : Fact<Type, (ins Id, Int), "operand {1} of {0}", "ref">;
// The value that its operand at that position names.
def ValueAt : Fact<Value, (ins Id, Int), "operand {1} of {0}", "ref">;

//===- Compositions -------------------------------------------------------===//

// Whether a number is a multiple of a positive unit, or is 0.
def IsMultipleOf : Define<Bool, (ins Int:$number, Int:$unit),
                          (Is (Product (Quotient $number, $unit), $unit), $number)>;
// The least multiple of the unit that is not below the number.
def RoundUp : Define<Int, (ins Int:$number, Int:$unit),
  (Product (Quotient (Sum $number, $unit, -1), $unit), $unit)>;
// Whether a number has exactly one bit.
def IsPowerOfTwo : Define<Bool, (ins Int:$number),
  (All (IsNot $number, 0), (Is (BitAnd $number, (Difference $number, 1)), 0))>;

// (Among<(KindOf $srv), [a, b]>.test) is (Is (KindOf $srv), a, b).
class Among<dag subject, list<Case> cases> {
  dag test = !con((Is subject), !dag(Is, cases, ?));
}
