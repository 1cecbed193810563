// Each builtin gives the same answers when it is compiled and when it is interpreted.
//
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %tblgen %s --namespace toy -o out
// RUN: %cxx -I out -I %root/generated %S/Inputs/both-ways.cpp %libs -o run
// RUN: %tblgen %s --emit rule-ids | grep '^OpTry\.' | sort > claims
// RUN: %python %S/Inputs/module.py claims > all.spvasm
// RUN: ./run < all.spvasm > compiled
// RUN: ./run out/toy/operations.json < all.spvasm | diff compiled -
// RUN: grep -o '^OpTry\.[^:]*' compiled | sort | diff claims -
// RUN: FileCheck %s --match-full-lines < compiled
//
// No builtin is without a claim.
// RUN: sed -n 's/^ *def \([A-Za-z]*\) : .*/\1/p' %root/defs/base/builtins.td > names
// RUN: grep -x Overlapping names
// RUN: for name in $(cat names); do grep -q "($name[ )]" %s || { echo $name; exit 1; }; done

include "Inputs/toy.td"

// A claim is reported if it is true and is the one that the instruction asks for. So a
// wrong answer, from either evaluator, loses a diagnostic.
class Claim<string id, dag test>
    : Rule<id, (Not (All (Is $claim, id), test)), "the claim holds">;

class Equal<dag found, dag items> {
  dag test = (All (Is (Length found), (Length items)),
                  (Every (Range 0, (Length items)):$place,
                         (Is (At found, $place), (At items, $place))));
}

def Triangle : Cached<Int, (ins Int:$n)> {
  let body = (If (Is $n, 0), 0, (Sum $n, (Triangle (Difference $n, 1))));
}
def Ways : Cached<Int, (ins Int:$n)> {
  let body = (If (Below $n, 2), 1, (Sum (Ways (Difference $n, 1)), (Ways (Difference $n, 2))));
}
def Around : Cached<Int, (ins Int:$at, Int:$size)> {
  let body = (Sum 1, (Around (Remainder (Sum $at, 1), $size), $size));
  let onCycle = (Int 100);
}
def AroundFromNothing : Cached<Int, (ins Int:$at)> {
  let body = (Sum 1, (AroundFromNothing (Remainder (Sum $at, 1), 3)));
}
def Endless : Recursive<(ins Int:$n), true> { let body = (Endless $n); }
def Groundless : Recursive<(ins Int:$n), false> { let body = (Groundless $n); }
def Countdown : Cached<ListOf<Int>, (ins Int:$n)> {
  let body = (If (Is $n, 0), (Range 0, 0), (Concat (Items $n), (Countdown (Difference $n, 1))));
}
def Innermost : Cached<Type, (ins Type:$box)> {
  let body = (If (Is (OperandCount $box), 0), $box, (Innermost (TypeAt $box, 0)));
}
def Digits : Cached<Int, (ins Int:$a, Int:$b, Int:$c, Int:$d),
                    (Sum (Product $a, 1000), (Product $b, 100), (Product $c, 10), $d)>;

// The numbers come from the module, so that the generator cannot work a claim out:
//   OpTry "CLAIM" 7 2 Blue Round|Sharp %joined "word" 3 1 4 1 5
def OpTry : Inst<10, NoResult,
                 (ins LiteralString:$claim, LiteralInteger:$seven, LiteralInteger:$two,
                      Colour:$colour, Marks:$marks, IdRef:$joined, LiteralString:$word,
                      Repeated<LiteralInteger>:$list)> {
  let derived = (ins (Is $seven, 7):$yes, (Is $seven, 8):$no, (Difference $two, 2):$zero,
                     (Difference $zero, $seven):$negative, (Range 0, $zero):$empty,
                     (ShiftLeft (Difference $two, 1), 63):$least);
  let rules = [
    Claim<"all", (All (All), (All $yes, $yes), (Not (All $yes, $no)))>,
    Claim<"any", (All (Not (Any)), (Any $no, $yes), (Not (Any $no, $no)))>,
    Claim<"count", (All (Is (Count $yes, $no, $yes), 2), (Is (Count), 0))>,
    Claim<"is", (All (Is $seven, 1, 7), (Not (Is $seven, 1, 2)), (Is $colour, Colour_Blue),
                     (Is $word, "word"), (Not (Is $word, "wor")))>,
    Claim<"is-not", (All (IsNot $seven, 1, 2), (Not (IsNot $seven, 1, 7)))>,
    Claim<"has", (All (Has $marks, Marks_Flat, Marks_Sharp), (Not (Has $marks, Marks_Flat)))>,
    Claim<"let", (Let (Sum $seven, 1):$eight, (Product $eight, $two):$twice, (Is $twice, 16))>,
    Claim<"implies", (All (Implies $no, (Is $two, 3)), (Implies $yes, (Is $two, 2)),
                          (Not (Implies $yes, $no)))>,
    Claim<"if", (All (Is (If $yes, $two, $seven), 2), (Is (If $no, $two, $seven), 7))>,
    Claim<"is-case", (All (IsCase $colour), (Not (IsCase (Colour $two))),
                          (IsCase $marks), (Not (IsCase (Marks $seven))))>,
    Claim<"among", (All Among<(Colour (Int $colour)), [Colour_Red, Colour_Blue]>.test,
                        (Not Among<(Colour (Int $colour)), [Colour_Red]>.test))>,

    Claim<"sum", (All (Is (Sum $seven, $two, -1), 8), (Is (Sum $least, $least), 0))>,
    Claim<"product", (All (Is (Product $negative, $two), -14), (Is (Product $least, $two), 0))>,
    Claim<"min-max", (All (Is (Min $seven, $negative, $two), -7),
                          (Is (Max $two, $seven, $negative), 7))>,
    Claim<"difference", (All (Is $negative, -7), (Above (Difference $least, 1), 0))>,
    Claim<"quotient", (All (Is (Quotient $seven, $two), 3), (Is (Quotient $seven, $zero), 0),
                           (Is (Quotient $least, (Difference $zero, 1)), 0))>,
    Claim<"remainder", (All (Is (Remainder $seven, $two), 1), (Is (Remainder $seven, $zero), 0),
                            (Is (Remainder $least, (Difference $zero, 1)), 0))>,
    Claim<"bits", (All (Is (BitAnd $seven, 10), 2), (Is (BitOr $seven, 10), 15))>,
    Claim<"shift-left", (All (Is (ShiftLeft $seven, $two), 28), (Is (ShiftLeft $seven, $negative), 0),
                             (Is (ShiftLeft $seven, (Product $two, 32)), 0))>,
    Claim<"shift-right", (All (Is (ShiftRight $seven, $two), 1), (Is (ShiftRight $least, 63), 1),
                              (Is (ShiftRight $negative, (Product $two, 32)), 0))>,
    Claim<"at-least", (All (AtLeast $seven, 7), (Not (AtLeast $negative, $two)))>,
    Claim<"at-most", (All (AtMost $seven, 7), (Not (AtMost $two, $negative)))>,
    Claim<"below", (All (Below $negative, $two), (Not (Below $seven, 7)))>,
    Claim<"above", (All (Above $two, $negative), (Not (Above $seven, 7)))>,
    Claim<"wide", (Is (Product $seven, 0x100000000), 0x700000000)>,
    Claim<"multiple", (All (IsMultipleOf 14, $seven), (Not (IsMultipleOf $seven, $two)),
                           (Is (RoundUp $seven, 4), 8), (Is (RoundUp $seven, 7), 7))>,
    Claim<"power", (All (IsPowerOfTwo $two), (Not (Any (IsPowerOfTwo $seven), (IsPowerOfTwo $zero))))>,

    Claim<"each", Equal<(Each $list), (Items 3, 1, 4, 1, 5)>.test>,
    Claim<"range", (All Equal<(Range $two, 5), (Items 2, 3, 4)>.test, (IsEmpty (Range $seven, $two)))>,
    Claim<"concat", Equal<(Concat (Items $two), $empty, (Range 5, $seven)), (Items 2, 5, 6)>.test>,
    Claim<"length", (All (Is (Length $list), 5), (Is (Length $empty), 0))>,
    Claim<"contains", (All (Contains $list, 5), (Not (Contains $list, $two)))>,
    Claim<"at", (All (Is (At $list, $two), 4), (Is (At $list, $seven), 0), (Is (At $list, $negative), 0))>,
    Claim<"distinct", Equal<(Distinct $list), (Items 3, 1, 4, 5)>.test>,
    Claim<"without", Equal<(Without $list, (Items 4, $two, 3)), (Items 1, 1, 5)>.test>,
    Claim<"every", (All (Every (Each $list):$x, (Below $x, 6)), (Every (Each $empty):$x, $no),
                        (Not (Every (Each $list):$x, (Below $x, 5))))>,
    Claim<"some", (All (Some (Each $list):$x, (Is $x, 5)), (Not (Some (Each $list):$x, (Is $x, 2))),
                       (Not (Some (Each $empty):$x, $yes)))>,
    Claim<"find", (All (Is (Find (Each $list):$x, (Above $x, 3)), 4),
                       (Is (Find (Each $list):$x, (Above $x, 5)), -1))>,
    Claim<"filter", Equal<(Filter (Each $list):$x, (Above $x, $two)), (Items 3, 4, 5)>.test>,
    Claim<"map", Equal<(Map (Each $list):$x, (Product $x, $two)), (Items 6, 2, 8, 2, 10)>.test>,
    Claim<"flat-map", Equal<(FlatMap (Each $list):$x, (Range 3, $x)), (Items 3, 3, 4)>.test>,
    Claim<"closure", Equal<(SortBy (Closure (Items $two):$x,
                                            (Items (Remainder (Product $x, 2), $seven))):$y, $y),
                           (Items 1, 2, 4)>.test>,
    Claim<"sort-by", Equal<(SortBy (Each $list):$x, (Difference 0, (Quotient $x, $two))),
                           (Items 4, 5, 3, 1, 1)>.test>,
    Claim<"overlapping",
          (All Equal<(Overlapping (Each $list):$x, $x, (Sum $x, 1)), (Items 1)>.test,
               Equal<(SortBy (Overlapping (Distinct $list):$x, $x, (Sum $x, $two)):$y, $y),
                     (Items 4, 5)>.test)>,
    Claim<"fold", (All (Is (Fold (Each $list):$x, 0:$n, (Sum (Product $n, 10), $x)), 31415),
                       (Is (Fold (Each $empty):$x, 9:$n, $x), 9))>,
    Claim<"repeats", (All Equal<(Repeats (Each $list):$x, (Remainder $x, $two)), (Items 1, 1, 5)>.test,
                          Equal<(Repeats (Each $list):$x, (Remainder $x, $two), (Above $x, $two)),
                                (Items 1, 5)>.test)>,
    Claim<"is-empty", (All (IsEmpty $empty), (Not (IsEmpty $list)))>,
    Claim<"long-lists", (Let (Range 0, (Product $seven, 1000)):$many,
                          (All (Is (Length (Distinct (Concat $many, $many))), 7000),
                               (Is (Length (Without $many, (Range 1, 7000))), 1)))>,

    Claim<"starts-with", (All (StartsWith $word, "wo"), (StartsWith $word, ""),
                              (Not (StartsWith $word, "words")))>,
    Claim<"characters", Equal<(Characters $word), (Items 119, 111, 114, 100)>.test>,
    Claim<"join", (Is (Join $word, " ", $negative), "word -7")>,
    Claim<"called", (Is (Called "it", $seven), 7)>,
    Claim<"showing", (All (Showing $yes, "it", $two), (Not (Showing $no, "it", $two)))>,

    Claim<"exists", (All (Exists $joined), (Not (Exists (Value))),
                         (Not (Exists (ValueAt $joined, $seven))))>,
    Claim<"type-of", (Is (OpcodeOf (TypeOf $joined)), OpTypeBox)>,
    Claim<"users", Equal<(Users (ValueAt $joined, 0)), (Items $joined, $joined)>.test>,
    Claim<"operands", (All (Is (OperandCount $joined), 2),
                           (Is (OpcodeOf (TypeAt (TypeOf $joined), 0)), OpTypeBox),
                           (Is (OperandOf $joined, OpJoin, "Right"), (ValueAt $joined, 1)),
                           (Not (Exists (OperandOf $joined, OpTypeBox, "Inner"))))>,

    Claim<"deep", (Is (Triangle (Product $two, 50000)), 5000050000)>,
    Claim<"deep-types", (Is (OperandCount (Innermost (TypeOf $joined))), 0)>,
    Claim<"deep-list", (All (Is (Length (Countdown (Product $two, 200))), 400),
                            (Is (At (Countdown (Product $two, 200)), 399), 1))>,
    Claim<"once-each", (Is (Ways (Product $two, 40)), 37889062373143906)>,
    Claim<"four-keys", (All (Is (Digits $seven, $two, 0, 1), 7201),
                            (Is (Digits $seven, $two, 0, 2), 7202))>,
    Claim<"cycle", (Is (Around $zero, $seven), 107)>,
    Claim<"long-cycle", (Is (Around $zero, (Product $seven, 1000)), 7100)>,
    Claim<"cycle-default", (Is (AroundFromNothing $zero), 3)>,
    Claim<"cycle-tests", (All (Endless $two), (Not (Groundless $two)))>,
  ];
}

// What a diagnostic shows.
def OpShow : Inst<11, NoResult, (ins LiteralInteger:$Size, Optional<LiteralInteger>:$Limit)> {
  let rules = [
    // CHECK:      OpShow.called: it is too large
    // CHECK-NEXT: note: the square is 81
    Rule<"called", (Below (Called "the square", (Product $Size, $Size)), 50), "it is too large">,
    // CHECK-NEXT: OpShow.showing: it must be even
    // CHECK-NEXT: note: the next is 10
    Rule<"showing", (Showing (IsMultipleOf $Size, 2), "the next", (Sum $Size, 1)), "it must be even">,
    // CHECK-NEXT: OpShow.first: it must be prime
    // CHECK-NEXT: note: {{.*}} is 3
    Rule<"first", (IsEmpty (Filter (Range 2, $Size):$factor, (IsMultipleOf $Size, $factor))),
         "it must be prime">,
    // CHECK-NEXT: OpShow.present: it must have a limit
    // CHECK-NOT:  OpShow.{{.*}}
    Rule<"present", (Present $Limit), "it must have a limit">,
  ];
}

// Pairs, after a string.
def OpTable : Inst<12, NoResult, (ins LiteralString, Repeated<NumberAndId>)>;
def : Spec<(OpTable $name, (Pairs $key, $value):$rows)> {
  let rules = [
    // CHECK:      OpTable.keys: the keys must differ
    // CHECK-NEXT: note: {{.*}} is 6
    // CHECK-NOT:  OpTable.{{.*}}
    Rule<"keys", (IsEmpty (Repeats (Map $rows, $key):$one, $one)), "the keys must differ">,
    Rule<"values", (Every $rows, (Is (OpcodeOf $value), OpThing)), "the values must be things">,
  ];
}

// A subject other than an instruction.
def : ForEachOf<"thing", OpThing> {
  // CHECK:     thing.used: a thing must be used
  // CHECK-NOT: thing.{{.*}}
  let rules = [Rule<"used", (Not (IsEmpty (Users $self))), "a thing must be used">];
}
