// Imported by opsmith-tblgen from a Khronos grammar. Do not edit: the next
// import overwrites it. Attach meaning with Spec and Amend.
//
// Copyright: 2017-2024 The Khronos Group Inc.
// License: MIT
//
// MODIFICATIONS TO THIS FILE MAY MEAN IT NO LONGER ACCURATELY REFLECTS KHRONOS
// STANDARDS. THE UNMODIFIED, NORMATIVE VERSIONS OF KHRONOS SPECIFICATIONS AND
// HEADER INFORMATION ARE LOCATED AT https://www.khronos.org/registry/
//

def DebugInfo : ExtInstSet<"DebugInfo">;
def DebugInfoDebugInfoFlags : MaskKind;
def DebugInfoDebugBaseTypeAttributeEncoding : ValueKind;
def DebugInfoDebugCompositeType : ValueKind;
def DebugInfoDebugTypeQualifier : ValueKind;
def DebugInfoDebugOperation : ValueKind;

def DebugInfoDebugInfoFlags_None : Enumerant<DebugInfoDebugInfoFlags, 0x0>;
def DebugInfoDebugInfoFlags_FlagIsProtected : Enumerant<DebugInfoDebugInfoFlags, 0x1>;
def DebugInfoDebugInfoFlags_FlagIsPrivate : Enumerant<DebugInfoDebugInfoFlags, 0x2>;
def DebugInfoDebugInfoFlags_FlagIsPublic : Enumerant<DebugInfoDebugInfoFlags, 0x3>;
def DebugInfoDebugInfoFlags_FlagIsLocal : Enumerant<DebugInfoDebugInfoFlags, 0x4>;
def DebugInfoDebugInfoFlags_FlagIsDefinition : Enumerant<DebugInfoDebugInfoFlags, 0x8>;
def DebugInfoDebugInfoFlags_FlagFwdDecl : Enumerant<DebugInfoDebugInfoFlags, 0x10>;
def DebugInfoDebugInfoFlags_FlagArtificial : Enumerant<DebugInfoDebugInfoFlags, 0x20>;
def DebugInfoDebugInfoFlags_FlagExplicit : Enumerant<DebugInfoDebugInfoFlags, 0x40>;
def DebugInfoDebugInfoFlags_FlagPrototyped : Enumerant<DebugInfoDebugInfoFlags, 0x80>;
def DebugInfoDebugInfoFlags_FlagObjectPointer : Enumerant<DebugInfoDebugInfoFlags, 0x100>;
def DebugInfoDebugInfoFlags_FlagStaticMember : Enumerant<DebugInfoDebugInfoFlags, 0x200>;
def DebugInfoDebugInfoFlags_FlagIndirectVariable : Enumerant<DebugInfoDebugInfoFlags, 0x400>;
def DebugInfoDebugInfoFlags_FlagLValueReference : Enumerant<DebugInfoDebugInfoFlags, 0x800>;
def DebugInfoDebugInfoFlags_FlagRValueReference : Enumerant<DebugInfoDebugInfoFlags, 0x1000>;
def DebugInfoDebugInfoFlags_FlagIsOptimized : Enumerant<DebugInfoDebugInfoFlags, 0x2000>;

def DebugInfoDebugBaseTypeAttributeEncoding_Unspecified : Enumerant<DebugInfoDebugBaseTypeAttributeEncoding, 0>;
def DebugInfoDebugBaseTypeAttributeEncoding_Address : Enumerant<DebugInfoDebugBaseTypeAttributeEncoding, 1>;
def DebugInfoDebugBaseTypeAttributeEncoding_Boolean : Enumerant<DebugInfoDebugBaseTypeAttributeEncoding, 2>;
def DebugInfoDebugBaseTypeAttributeEncoding_Float : Enumerant<DebugInfoDebugBaseTypeAttributeEncoding, 4>;
def DebugInfoDebugBaseTypeAttributeEncoding_Signed : Enumerant<DebugInfoDebugBaseTypeAttributeEncoding, 5>;
def DebugInfoDebugBaseTypeAttributeEncoding_SignedChar : Enumerant<DebugInfoDebugBaseTypeAttributeEncoding, 6>;
def DebugInfoDebugBaseTypeAttributeEncoding_Unsigned : Enumerant<DebugInfoDebugBaseTypeAttributeEncoding, 7>;
def DebugInfoDebugBaseTypeAttributeEncoding_UnsignedChar : Enumerant<DebugInfoDebugBaseTypeAttributeEncoding, 8>;

def DebugInfoDebugCompositeType_Class : Enumerant<DebugInfoDebugCompositeType, 0>;
def DebugInfoDebugCompositeType_Structure : Enumerant<DebugInfoDebugCompositeType, 1>;
def DebugInfoDebugCompositeType_Union : Enumerant<DebugInfoDebugCompositeType, 2>;

def DebugInfoDebugTypeQualifier_ConstType : Enumerant<DebugInfoDebugTypeQualifier, 0>;
def DebugInfoDebugTypeQualifier_VolatileType : Enumerant<DebugInfoDebugTypeQualifier, 1>;
def DebugInfoDebugTypeQualifier_RestrictType : Enumerant<DebugInfoDebugTypeQualifier, 2>;

def DebugInfoDebugOperation_Deref : Enumerant<DebugInfoDebugOperation, 0>;
def DebugInfoDebugOperation_Plus : Enumerant<DebugInfoDebugOperation, 1>;
def DebugInfoDebugOperation_Minus : Enumerant<DebugInfoDebugOperation, 2>;
def DebugInfoDebugOperation_PlusUconst : Enumerant<DebugInfoDebugOperation, 3, (ins LiteralInteger)>;
def DebugInfoDebugOperation_BitPiece : Enumerant<DebugInfoDebugOperation, 4, (ins LiteralInteger, LiteralInteger)>;
def DebugInfoDebugOperation_Swap : Enumerant<DebugInfoDebugOperation, 5>;
def DebugInfoDebugOperation_Xderef : Enumerant<DebugInfoDebugOperation, 6>;
def DebugInfoDebugOperation_StackValue : Enumerant<DebugInfoDebugOperation, 7>;
def DebugInfoDebugOperation_Constu : Enumerant<DebugInfoDebugOperation, 8, (ins LiteralInteger)>;

def DebugInfo_DebugInfoNone : ExtInst<DebugInfo, 0>;
def DebugInfo_DebugCompilationUnit : ExtInst<DebugInfo, 1, (ins IdRef:$Source, LiteralInteger:$Version, LiteralInteger:$DWARF_Version)>;
def DebugInfo_DebugTypeBasic : ExtInst<DebugInfo, 2, (ins IdRef:$Name, IdRef:$Size, DebugInfoDebugBaseTypeAttributeEncoding:$Encoding)>;
def DebugInfo_DebugTypePointer : ExtInst<DebugInfo, 3, (ins IdRef:$Base_Type, StorageClass:$Storage_Class, DebugInfoDebugInfoFlags:$Literal_Flags)>;
def DebugInfo_DebugTypeQualifier : ExtInst<DebugInfo, 4, (ins IdRef:$Base_Type, DebugInfoDebugTypeQualifier:$Type_Qualifier)>;
def DebugInfo_DebugTypeArray : ExtInst<DebugInfo, 5, (ins IdRef:$Base_Type, Repeated<IdRef>:$Component_Counts)>;
def DebugInfo_DebugTypeVector : ExtInst<DebugInfo, 6, (ins IdRef:$Base_Type, LiteralInteger:$Component_Count)>;
def DebugInfo_DebugTypedef : ExtInst<DebugInfo, 7, (ins IdRef:$Name, IdRef:$Base_Type, IdRef:$Source, LiteralInteger:$Line, LiteralInteger:$Column, IdRef:$Parent)>;
def DebugInfo_DebugTypeFunction : ExtInst<DebugInfo, 8, (ins IdRef:$Return_Type, Repeated<IdRef>:$Paramter_Types)>;
def DebugInfo_DebugTypeEnum : ExtInst<DebugInfo, 9, (ins IdRef:$Name, IdRef:$Underlying_Type, IdRef:$Source, LiteralInteger:$Line, LiteralInteger:$Column, IdRef:$Parent, IdRef:$Size, DebugInfoDebugInfoFlags:$Flags, Repeated<PairIdRefIdRef>:$Value)>;
def DebugInfo_DebugTypeComposite : ExtInst<DebugInfo, 10, (ins IdRef:$Name, DebugInfoDebugCompositeType:$Tag, IdRef:$Source, LiteralInteger:$Line, LiteralInteger:$Column, IdRef:$Parent, IdRef:$Size, DebugInfoDebugInfoFlags:$Flags, Repeated<IdRef>:$Members)>;
def DebugInfo_DebugTypeMember : ExtInst<DebugInfo, 11, (ins IdRef:$Name, IdRef:$Type, IdRef:$Source, LiteralInteger:$Line, LiteralInteger:$Column, IdRef:$Parent, IdRef:$Offset, IdRef:$Size, DebugInfoDebugInfoFlags:$Flags, Optional<IdRef>:$Value)>;
def DebugInfo_DebugTypeInheritance : ExtInst<DebugInfo, 12, (ins IdRef:$Child, IdRef:$Parent, IdRef:$Offset, IdRef:$Size, DebugInfoDebugInfoFlags:$Flags)>;
def DebugInfo_DebugTypePtrToMember : ExtInst<DebugInfo, 13, (ins IdRef:$Member_Type, IdRef:$Parent)>;
def DebugInfo_DebugTypeTemplate : ExtInst<DebugInfo, 14, (ins IdRef:$Target, Repeated<IdRef>:$Parameters)>;
def DebugInfo_DebugTypeTemplateParameter : ExtInst<DebugInfo, 15, (ins IdRef:$Name, IdRef:$Actual_Type, IdRef:$Value, IdRef:$Source, LiteralInteger:$Line, LiteralInteger:$Column)>;
def DebugInfo_DebugTypeTemplateTemplateParameter : ExtInst<DebugInfo, 16, (ins IdRef:$Name, IdRef:$Template_Name, IdRef:$Source, LiteralInteger:$Line, LiteralInteger:$Column)>;
def DebugInfo_DebugTypeTemplateParameterPack : ExtInst<DebugInfo, 17, (ins IdRef:$Name, IdRef:$Source, LiteralInteger:$Line, LiteralInteger:$Column, Repeated<IdRef>:$Template_Parameters)>;
def DebugInfo_DebugGlobalVariable : ExtInst<DebugInfo, 18, (ins IdRef:$Name, IdRef:$Type, IdRef:$Source, LiteralInteger:$Line, LiteralInteger:$Column, IdRef:$Parent, IdRef:$Linkage_Name, IdRef:$Variable, DebugInfoDebugInfoFlags:$Flags, Optional<IdRef>:$Static_Member_Declaration)>;
def DebugInfo_DebugFunctionDeclaration : ExtInst<DebugInfo, 19, (ins IdRef:$Name, IdRef:$Type, IdRef:$Source, LiteralInteger:$Line, LiteralInteger:$Column, IdRef:$Parent, IdRef:$Linkage_Name, DebugInfoDebugInfoFlags:$Flags)>;
def DebugInfo_DebugFunction : ExtInst<DebugInfo, 20, (ins IdRef:$Name, IdRef:$Type, IdRef:$Source, LiteralInteger:$Line, LiteralInteger:$Column, IdRef:$Parent, IdRef:$Linkage_Name, DebugInfoDebugInfoFlags:$Flags, LiteralInteger:$Scope_Line, IdRef:$Function, Optional<IdRef>:$Declaration)>;
def DebugInfo_DebugLexicalBlock : ExtInst<DebugInfo, 21, (ins IdRef:$Source, LiteralInteger:$Line, LiteralInteger:$Column, IdRef:$Parent, Optional<IdRef>:$Name)>;
def DebugInfo_DebugLexicalBlockDiscriminator : ExtInst<DebugInfo, 22, (ins IdRef:$Scope, LiteralInteger:$Discriminator, IdRef:$Parent)>;
def DebugInfo_DebugScope : ExtInst<DebugInfo, 23, (ins IdRef:$Scope, Optional<IdRef>:$Inlined_At)>;
def DebugInfo_DebugNoScope : ExtInst<DebugInfo, 24>;
def DebugInfo_DebugInlinedAt : ExtInst<DebugInfo, 25, (ins LiteralInteger:$Line, IdRef:$Scope, Optional<IdRef>:$Inlined)>;
def DebugInfo_DebugLocalVariable : ExtInst<DebugInfo, 26, (ins IdRef:$Name, IdRef:$Type, IdRef:$Source, LiteralInteger:$Line, LiteralInteger:$Column, IdRef:$Parent, Optional<LiteralInteger>:$Arg_Number)>;
def DebugInfo_DebugInlinedVariable : ExtInst<DebugInfo, 27, (ins IdRef:$Variable, IdRef:$Inlined)>;
def DebugInfo_DebugDeclare : ExtInst<DebugInfo, 28, (ins IdRef:$Local_Variable, IdRef:$Variable, IdRef:$Expression)>;
def DebugInfo_DebugValue : ExtInst<DebugInfo, 29, (ins IdRef:$Value, IdRef:$Expression, Repeated<IdRef>:$Indexes)>;
def DebugInfo_DebugOperation : ExtInst<DebugInfo, 30, (ins DebugInfoDebugOperation:$OpCode, Repeated<LiteralInteger>:$Operands)>;
def DebugInfo_DebugExpression : ExtInst<DebugInfo, 31, (ins Repeated<IdRef>:$Operands)>;
def DebugInfo_DebugMacroDef : ExtInst<DebugInfo, 32, (ins IdRef:$Source, LiteralInteger:$Line, IdRef:$Name, Optional<IdRef>:$Value)>;
def DebugInfo_DebugMacroUndef : ExtInst<DebugInfo, 33, (ins IdRef:$Source, LiteralInteger:$Line, IdRef:$Macro)>;
