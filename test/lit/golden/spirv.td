// RUN: %tblgen %s --emit spirv-enums | %golden %S/Inputs/spirv-enums.txt
// RUN: %tblgen %s --emit spirv-tables | %golden %S/Inputs/spirv-tables.txt
// RUN: %tblgen %s --emit spirv-grammar | %golden %S/Inputs/spirv-grammar.txt
// RUN: %tblgen %s --emit spirv-program | %golden %S/Inputs/spirv-program.txt
// RUN: %tblgen %s --emit spirv-rules | %golden %S/Inputs/spirv-rules.txt
// RUN: %tblgen %s --emit spirv-instructions | %golden %S/Inputs/spirv-instructions.txt
// RUN: %tblgen %s --emit explanations | %golden %S/Inputs/explanations.txt
// RUN: %tblgen %s --emit rule-ids | %golden %S/Inputs/rule-ids.txt
// RUN: %tblgen %s --emit c-spirv | %golden %S/Inputs/c-spirv.txt
// RUN: %tblgen %s --emit json | sed '/^"compiled"/,$d' | %golden %S/Inputs/spirv-json.txt
// RUN: %tblgen %s --skeleton OpDraw | %golden %S/Inputs/skeleton.txt
//
// What is pinned must also compile and run, whatever text the records hold.
// RUN: %tblgen %s --namespace toy -o %t
// RUN: cat %t/toy/reference/README.md %t/toy/reference/spirv*.md | %golden %S/Inputs/spirv-reference.txt
// RUN: %python %root/test/lit/conforms.py %root/schemas/operations.schema.json %t/toy/operations.json
// RUN: %cc -fsyntax-only -include %t/toy/c/spirv.h -include %t/toy/c/dxil.h -x c /dev/null
// RUN: %cxx -I %t -I %root/generated %S/Inputs/toy.cpp %libs -o %t/run && %t/run | FileCheck %s

// CHECK:      OpDraw.known: say "why?" */ ??/ \
// CHECK-NEXT: Options.Pad.size: the padding must fit the shape
// CHECK-NEXT: OpDraw.cube: drawing a cube needs the capability Solid
// CHECK-NEXT: OpJoin.parts: Parts must be a number
// CHECK-NEXT: OpJoin.unused: nothing may use a part before the join
// CHECK-NEXT: Math.and.bits: x must have 16 bits
// CHECK-NEXT: built: Options.Pad.size
// CHECK-NEXT: built: builder.dialect
// CHECK-NOT:  {{.}}

include "spirv/base.td"

def : TargetEnv<"spv1.6", Api_Universal, "1.6", "1.6">;
def Capability_Solid : Enumerant<Capability, 1>;

def Form : ValueKind;
def Form_2D : Enumerant<Form, 0> { let aliases = ["Flat"]; }
def Form_Cube : Enumerant<Form, 7>;
def Form_Other : Enumerant<Form, 8> {
  let capabilities = [Capability_Solid];
  let extensions = ["SPV_TOY_other"];
  let version = "1.4";
}
def Options : MaskKind;
def Options_Range : Enumerant<Options, 1, (ins LiteralInteger, LiteralInteger)>;
def Options_Pad : Enumerant<Options, 4, (ins LiteralInteger)>;

def OpTypeNumber : Inst<1, IdResult, (ins LiteralInteger:$Width)> {
  let declaresType = true;
}
def OpAny : Inst<2, IdResultType>;
def OpImport : Inst<3, IdResult, (ins LiteralString)>;
def OpExtended : Inst<4, IdResultType, (ins IdRef, LiteralExtInstInteger)>;
def : Hook<"ExtInstImport", [OpImport]>;
def : Hook<"Extended", [OpExtended]>;
def OpDraw : Inst<5, NoResult, (ins IdRef:$Paint_Colour, Form, Optional<Options>)>;

def Width : Field<Int, OpTypeNumber, 0, "the width of {0}">;
def Number : Slot<"a number", (Is (OpcodeOf $type), OpTypeNumber)>;
def Axes : Table<Int, Form, "the axes of {0}", [(Row 3, Form_Cube), (Row 2)]>;
def Draws : Trait;

def OptionRules : MaskSpec<Options, (ins Form:$form)>;
def : BitSpec<OptionRules, (Options_Pad $pad)> {
  let rules = [
    Rule<"size", (AtMost $pad, (Axes $form)), "the padding must fit the shape">,
  ];
}

def : Spec<(OpDraw Number:$paint, $form, (OptionRules $form):$options)> {
  let traits = [Draws];
  let derived = (ins (Width (TypeOf $paint)):$int);
  let rules = [
    Rule<"known", (Is $int, 8, 16), "say \"why?\" */ ??/ \\">,
    StrictRule<"options", (Present $options), "it must have options", "VUID-1">,
  ];
  let needs = [
    Needs<"cube", [Capability_Solid], (Is $form, Form_Cube), "drawing a cube">,
  ];
}

def OpJoin : Inst<6, NoResult, (ins Repeated<Number>:$Parts)> {
  let rules = [
    Rule<"unused",
         (Every (Each $Parts):$part,
                (Not (Some (Users $part):$user, (Draws $user)))),
         "nothing may use a part before the join">,
  ];
}

def Math : ExtInstSet<"Toy.math">;
def Math_and : ExtInst<Math, 1, (ins Number:$x), Number> {
  let resultType = (TypeOf $x);
  let rules = [Rule<"bits", (Is (Width (TypeOf $x)), 16), "x must have 16 bits">];
}
