// The reference has a page for the rules on every kind of subject, one for the vocabulary
// and one for dxv's rules, and `explain` finds the same rules.

// RUN: rm -rf %t && mkdir %t && cp %s %t/vocabulary.td && cd %t
// RUN: %tblgen vocabulary.td -o out && cd out/opsmith/reference
// RUN: FileCheck %s --check-prefix INDEX < README.md
// RUN: FileCheck %s --check-prefix FAMILY < vocabulary-records.md
// RUN: FileCheck %s --check-prefix WORDS < vocabulary.md
// RUN: FileCheck %s --check-prefix DXV < dxv.md
// RUN: FileCheck %s --check-prefix VUIDS < vuids.md
// RUN: opsmith explain Decoration.Lane --records ../operations.json | FileCheck %s --check-prefix EXPLAIN

include "spirv/base.td"
include "dxil/base.td"

foreach i = 1...5 in
  def OpPlain#i : Inst<i, NoResult>;
def : Covered<[OpPlain5]>;
def Decoration_Lane : Enumerant<Decoration, 1, (ins LiteralInteger:$lane)>;
def ExecutionMode_Lanes : Enumerant<ExecutionMode, 1, (ins LiteralInteger:$count)>;

// Whether a | b is <small>.
def IsSmall : Define<Bool, (ins Int:$number), (Below $number, 8)>;
def HasEmptyUser : Define<Bool, (ins Id:$id), (Some (Users $id):$user, (Is (OperandCount $user), 0))>;
def Sized : Slot<"a type with a size", (Above (OperandCount $type), 0)>;
def IsPlain : Trait<[OpPlain1, OpPlain2]>;
def Cost : Table<Int, Api, "the cost in {0}", [(Row 1, Api_Vulkan), (Row 0)]>;

// WORDS: | base | [builtins.td](#basebuiltinstd) |
// WORDS: ## vocabulary.td
// WORDS: | `(IsSmall Int:$number)` | `Bool` | function | Whether a \| b is \<small\>. |
// WORDS-NEXT: | function | `(Some (Users $id):$user, (Is (OperandCount $user), 0))` |
// WORDS-NEXT: | `(Sized Type:$type)` | `Bool` | slot | a type with a size |
// WORDS-NEXT: | trait | Whether it is one of `OpPlain1`, `OpPlain2` |
// WORDS-NEXT: | `(Cost Api:$key)` | `Int` | table | the cost in \$key |
// WORDS: ## base/builtins.td
// WORDS: | `(All Bool...)` | `Bool` | builtin | Whether all are true.
// WORDS: | `(TypeOf Value)` | `Type` | fact | A value's type. |
// WORDS: | `(IsShader)` | `Bool` | optional fact |

def : ModuleRules { let rules = [Rule<"bound", (IsSmall (IdBound)), "few ids">]; }
def : DecorationSpec<(Decoration_Lane $lane)> {
  let rules = [Rule<"small", (IsSmall $lane), "a small lane", "VUID-Lane-Lane-00001">];
}
def : ModeSpec<(ExecutionMode_Lanes $count)> {
  let rules = [StrictRule<"small", (IsSmall $count), "few lanes">];
}
def : ModuleRules { let rules = [Rule<"shader", (IsShader), "a shader">]; }
def : DxilForEach<"DXIL.Toy"> {
  let rules = [DxvRule<"new", "Sm.Old Sm.Older", (ValidatorAtLeast 4), "a new validator">,
               StrictDxvRule<"newer", "Sm.Older Sm.Oldest", (ValidatorAtLeast 5), "a newer one">];
}

class VuidsCheckedBy<string rule_, list<string> vuids_> {
  string rule = rule_;
  list<string> vuids = vuids_;
}
def : VuidsCheckedBy<"availability.capability", ["Lane-Lane-00002"]>;

// VUIDS: | VUID-Lane-Lane-00001 | By default | `Decoration.Lane.small` |
// VUIDS-NEXT: | VUID-Lane-Lane-00002 | By default | `availability.capability` |

// INDEX: (vocabulary.md)
// INDEX: (vuids.md)
// INDEX: (dxv.md)
// INDEX: (vocabulary-records.md) | `OpPlain1`, `OpPlain2`, `OpPlain3` and 6 more | 6 | 4 |

// FAMILY: ## module
// FAMILY: | `module.bound` | few ids |
// FAMILY-NEXT: | `module.shader` | a shader |
// FAMILY: | `Decoration.Lane.small` | a small lane \[VUID-Lane-Lane-00001\] |
// FAMILY: | `ExecutionMode.Lanes.small` | few lanes (with --strict) |
// FAMILY: | `DXIL.Toy.new` | a new validator |

// DXV: | Sm.Old | By default | `DXIL.Toy.new` |
// DXV-NEXT: | Sm.Older | By default | `DXIL.Toy.new`, `DXIL.Toy.newer` |
// DXV-NEXT: | Sm.Oldest | With `--strict` | `DXIL.Toy.newer` |

// EXPLAIN: Decoration.Lane.small (vocabulary.td:{{[0-9]+}})
// EXPLAIN-NEXT: a small lane
