// A small dialect, for the tests of the rule language.

include "spirv/base.td"

def : TargetEnv<"spv1.6", Api_Universal, "1.6", "1.6">;

def Colour : ValueKind;
def Colour_Red : Enumerant<Colour, 1>;
def Colour_Blue : Enumerant<Colour, 4>;
def Marks : MaskKind;
def Marks_Round : Enumerant<Marks, 1>;
def Marks_Sharp : Enumerant<Marks, 2>;
def Marks_Flat : Enumerant<Marks, 8>;
def NumberAndId : PairKind<LiteralInteger, IdRef>;

def OpTypeBox : Inst<1, IdResult, (ins Optional<IdRef>:$Inner)> { let declaresType = true; }
def OpThing : Inst<2, IdResultType>;
def OpJoin : Inst<3, IdResultType, (ins IdRef:$Left, IdRef:$Right)>;
