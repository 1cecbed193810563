// An IR whose query lacks a member gets the other rules, and hears which were skipped.
//
// RUN: %tblgen %s --namespace toy -o %t
// RUN: %cxx -I %t %S/Inputs/small-ir.cpp -o %t/run
// RUN: %t/run | FileCheck %s --match-full-lines
//
// CHECK:      without the member:
// CHECK-NEXT: skips OpJoin.last
// CHECK-NEXT: breaks OpJoin.types
// CHECK-NEXT: skips OpJoin.last
// CHECK-NEXT: with it:
// CHECK-NEXT: breaks OpJoin.last
// CHECK-NEXT: breaks OpJoin.types
// CHECK-NOT:  {{.}}

include "Inputs/toy.td"

def : Spec<(OpJoin $left, $right)> {
  let rules = [
    Rule<"types", (Is (TypeOf $left), (TypeOf $right)), "the types must be the same">,
    Rule<"last", (Not (Exists (Next $self))), "nothing may follow it">,
  ];
}
