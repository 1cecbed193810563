// Imported by opsmith-tblgen from a Khronos grammar. Do not edit: the next
// import overwrites it. Attach meaning with Spec and Amend.
//
// Copyright: 2018-2024 The Khronos Group Inc.
// License: MIT
//
// MODIFICATIONS TO THIS FILE MAY MEAN IT NO LONGER ACCURATELY REFLECTS KHRONOS
// STANDARDS. THE UNMODIFIED, NORMATIVE VERSIONS OF KHRONOS SPECIFICATIONS AND
// HEADER INFORMATION ARE LOCATED AT https://www.khronos.org/registry/
//

def OpenCLDebug : ExtInstSet<"OpenCL.DebugInfo.100">;
def OpenCLDebugDebugInfoFlags : MaskKind;
def OpenCLDebugDebugBaseTypeAttributeEncoding : ValueKind;
def OpenCLDebugDebugCompositeType : ValueKind;
def OpenCLDebugDebugTypeQualifier : ValueKind;
def OpenCLDebugDebugOperation : ValueKind;
def OpenCLDebugDebugImportedEntity : ValueKind;

def OpenCLDebugDebugInfoFlags_None : Enumerant<OpenCLDebugDebugInfoFlags, 0x0>;
def OpenCLDebugDebugInfoFlags_FlagIsProtected : Enumerant<OpenCLDebugDebugInfoFlags, 0x1>;
def OpenCLDebugDebugInfoFlags_FlagIsPrivate : Enumerant<OpenCLDebugDebugInfoFlags, 0x2>;
def OpenCLDebugDebugInfoFlags_FlagIsPublic : Enumerant<OpenCLDebugDebugInfoFlags, 0x3>;
def OpenCLDebugDebugInfoFlags_FlagIsLocal : Enumerant<OpenCLDebugDebugInfoFlags, 0x4>;
def OpenCLDebugDebugInfoFlags_FlagIsDefinition : Enumerant<OpenCLDebugDebugInfoFlags, 0x8>;
def OpenCLDebugDebugInfoFlags_FlagFwdDecl : Enumerant<OpenCLDebugDebugInfoFlags, 0x10>;
def OpenCLDebugDebugInfoFlags_FlagArtificial : Enumerant<OpenCLDebugDebugInfoFlags, 0x20>;
def OpenCLDebugDebugInfoFlags_FlagExplicit : Enumerant<OpenCLDebugDebugInfoFlags, 0x40>;
def OpenCLDebugDebugInfoFlags_FlagPrototyped : Enumerant<OpenCLDebugDebugInfoFlags, 0x80>;
def OpenCLDebugDebugInfoFlags_FlagObjectPointer : Enumerant<OpenCLDebugDebugInfoFlags, 0x100>;
def OpenCLDebugDebugInfoFlags_FlagStaticMember : Enumerant<OpenCLDebugDebugInfoFlags, 0x200>;
def OpenCLDebugDebugInfoFlags_FlagIndirectVariable : Enumerant<OpenCLDebugDebugInfoFlags, 0x400>;
def OpenCLDebugDebugInfoFlags_FlagLValueReference : Enumerant<OpenCLDebugDebugInfoFlags, 0x800>;
def OpenCLDebugDebugInfoFlags_FlagRValueReference : Enumerant<OpenCLDebugDebugInfoFlags, 0x1000>;
def OpenCLDebugDebugInfoFlags_FlagIsOptimized : Enumerant<OpenCLDebugDebugInfoFlags, 0x2000>;
def OpenCLDebugDebugInfoFlags_FlagIsEnumClass : Enumerant<OpenCLDebugDebugInfoFlags, 0x4000>;
def OpenCLDebugDebugInfoFlags_FlagTypePassByValue : Enumerant<OpenCLDebugDebugInfoFlags, 0x8000>;
def OpenCLDebugDebugInfoFlags_FlagTypePassByReference : Enumerant<OpenCLDebugDebugInfoFlags, 0x10000>;

def OpenCLDebugDebugBaseTypeAttributeEncoding_Unspecified : Enumerant<OpenCLDebugDebugBaseTypeAttributeEncoding, 0>;
def OpenCLDebugDebugBaseTypeAttributeEncoding_Address : Enumerant<OpenCLDebugDebugBaseTypeAttributeEncoding, 1>;
def OpenCLDebugDebugBaseTypeAttributeEncoding_Boolean : Enumerant<OpenCLDebugDebugBaseTypeAttributeEncoding, 2>;
def OpenCLDebugDebugBaseTypeAttributeEncoding_Float : Enumerant<OpenCLDebugDebugBaseTypeAttributeEncoding, 3>;
def OpenCLDebugDebugBaseTypeAttributeEncoding_Signed : Enumerant<OpenCLDebugDebugBaseTypeAttributeEncoding, 4>;
def OpenCLDebugDebugBaseTypeAttributeEncoding_SignedChar : Enumerant<OpenCLDebugDebugBaseTypeAttributeEncoding, 5>;
def OpenCLDebugDebugBaseTypeAttributeEncoding_Unsigned : Enumerant<OpenCLDebugDebugBaseTypeAttributeEncoding, 6>;
def OpenCLDebugDebugBaseTypeAttributeEncoding_UnsignedChar : Enumerant<OpenCLDebugDebugBaseTypeAttributeEncoding, 7>;

def OpenCLDebugDebugCompositeType_Class : Enumerant<OpenCLDebugDebugCompositeType, 0>;
def OpenCLDebugDebugCompositeType_Structure : Enumerant<OpenCLDebugDebugCompositeType, 1>;
def OpenCLDebugDebugCompositeType_Union : Enumerant<OpenCLDebugDebugCompositeType, 2>;

def OpenCLDebugDebugTypeQualifier_ConstType : Enumerant<OpenCLDebugDebugTypeQualifier, 0>;
def OpenCLDebugDebugTypeQualifier_VolatileType : Enumerant<OpenCLDebugDebugTypeQualifier, 1>;
def OpenCLDebugDebugTypeQualifier_RestrictType : Enumerant<OpenCLDebugDebugTypeQualifier, 2>;
def OpenCLDebugDebugTypeQualifier_AtomicType : Enumerant<OpenCLDebugDebugTypeQualifier, 3>;

def OpenCLDebugDebugOperation_Deref : Enumerant<OpenCLDebugDebugOperation, 0>;
def OpenCLDebugDebugOperation_Plus : Enumerant<OpenCLDebugDebugOperation, 1>;
def OpenCLDebugDebugOperation_Minus : Enumerant<OpenCLDebugDebugOperation, 2>;
def OpenCLDebugDebugOperation_PlusUconst : Enumerant<OpenCLDebugDebugOperation, 3, (ins LiteralInteger)>;
def OpenCLDebugDebugOperation_BitPiece : Enumerant<OpenCLDebugDebugOperation, 4, (ins LiteralInteger, LiteralInteger)>;
def OpenCLDebugDebugOperation_Swap : Enumerant<OpenCLDebugDebugOperation, 5>;
def OpenCLDebugDebugOperation_Xderef : Enumerant<OpenCLDebugDebugOperation, 6>;
def OpenCLDebugDebugOperation_StackValue : Enumerant<OpenCLDebugDebugOperation, 7>;
def OpenCLDebugDebugOperation_Constu : Enumerant<OpenCLDebugDebugOperation, 8, (ins LiteralInteger)>;
def OpenCLDebugDebugOperation_Fragment : Enumerant<OpenCLDebugDebugOperation, 9, (ins LiteralInteger, LiteralInteger)>;

def OpenCLDebugDebugImportedEntity_ImportedModule : Enumerant<OpenCLDebugDebugImportedEntity, 0>;
def OpenCLDebugDebugImportedEntity_ImportedDeclaration : Enumerant<OpenCLDebugDebugImportedEntity, 1>;

def OpenCLDebug_DebugInfoNone : ExtInst<OpenCLDebug, 0>;
def OpenCLDebug_DebugCompilationUnit : ExtInst<OpenCLDebug, 1, (ins LiteralInteger:$Version, LiteralInteger:$DWARF_Version, IdRef:$Source, SourceLanguage:$Language)>;
def OpenCLDebug_DebugTypeBasic : ExtInst<OpenCLDebug, 2, (ins IdRef:$Name, IdRef:$Size, OpenCLDebugDebugBaseTypeAttributeEncoding:$Encoding)>;
def OpenCLDebug_DebugTypePointer : ExtInst<OpenCLDebug, 3, (ins IdRef:$Base_Type, StorageClass:$Storage_Class, OpenCLDebugDebugInfoFlags:$Flags)>;
def OpenCLDebug_DebugTypeQualifier : ExtInst<OpenCLDebug, 4, (ins IdRef:$Base_Type, OpenCLDebugDebugTypeQualifier:$Type_Qualifier)>;
def OpenCLDebug_DebugTypeArray : ExtInst<OpenCLDebug, 5, (ins IdRef:$Base_Type, Repeated<IdRef>:$Component_Counts)>;
def OpenCLDebug_DebugTypeVector : ExtInst<OpenCLDebug, 6, (ins IdRef:$Base_Type, LiteralInteger:$Component_Count)>;
def OpenCLDebug_DebugTypedef : ExtInst<OpenCLDebug, 7, (ins IdRef:$Name, IdRef:$Base_Type, IdRef:$Source, LiteralInteger:$Line, LiteralInteger:$Column, IdRef:$Parent)>;
def OpenCLDebug_DebugTypeFunction : ExtInst<OpenCLDebug, 8, (ins OpenCLDebugDebugInfoFlags:$Flags, IdRef:$Return_Type, Repeated<IdRef>:$Parameter_Types)>;
def OpenCLDebug_DebugTypeEnum : ExtInst<OpenCLDebug, 9, (ins IdRef:$Name, IdRef:$Underlying_Type, IdRef:$Source, LiteralInteger:$Line, LiteralInteger:$Column, IdRef:$Parent, IdRef:$Size, OpenCLDebugDebugInfoFlags:$Flags, Repeated<PairIdRefIdRef>:$Value)>;
def OpenCLDebug_DebugTypeComposite : ExtInst<OpenCLDebug, 10, (ins IdRef:$Name, OpenCLDebugDebugCompositeType:$Tag, IdRef:$Source, LiteralInteger:$Line, LiteralInteger:$Column, IdRef:$Parent, IdRef:$Linkage_Name, IdRef:$Size, OpenCLDebugDebugInfoFlags:$Flags, Repeated<IdRef>:$Members)>;
def OpenCLDebug_DebugTypeMember : ExtInst<OpenCLDebug, 11, (ins IdRef:$Name, IdRef:$Type, IdRef:$Source, LiteralInteger:$Line, LiteralInteger:$Column, IdRef:$Parent, IdRef:$Offset, IdRef:$Size, OpenCLDebugDebugInfoFlags:$Flags, Optional<IdRef>:$Value)>;
def OpenCLDebug_DebugTypeInheritance : ExtInst<OpenCLDebug, 12, (ins IdRef:$Child, IdRef:$Parent, IdRef:$Offset, IdRef:$Size, OpenCLDebugDebugInfoFlags:$Flags)>;
def OpenCLDebug_DebugTypePtrToMember : ExtInst<OpenCLDebug, 13, (ins IdRef:$Member_Type, IdRef:$Parent)>;
def OpenCLDebug_DebugTypeTemplate : ExtInst<OpenCLDebug, 14, (ins IdRef:$Target, Repeated<IdRef>:$Parameters)>;
def OpenCLDebug_DebugTypeTemplateParameter : ExtInst<OpenCLDebug, 15, (ins IdRef:$Name, IdRef:$Actual_Type, IdRef:$Value, IdRef:$Source, LiteralInteger:$Line, LiteralInteger:$Column)>;
def OpenCLDebug_DebugTypeTemplateTemplateParameter : ExtInst<OpenCLDebug, 16, (ins IdRef:$Name, IdRef:$Template_Name, IdRef:$Source, LiteralInteger:$Line, LiteralInteger:$Column)>;
def OpenCLDebug_DebugTypeTemplateParameterPack : ExtInst<OpenCLDebug, 17, (ins IdRef:$Name, IdRef:$Source, LiteralInteger:$Line, LiteralInteger:$Column, Repeated<IdRef>:$Template_Parameters)>;
def OpenCLDebug_DebugGlobalVariable : ExtInst<OpenCLDebug, 18, (ins IdRef:$Name, IdRef:$Type, IdRef:$Source, LiteralInteger:$Line, LiteralInteger:$Column, IdRef:$Parent, IdRef:$Linkage_Name, IdRef:$Variable, OpenCLDebugDebugInfoFlags:$Flags, Optional<IdRef>:$Static_Member_Declaration)>;
def OpenCLDebug_DebugFunctionDeclaration : ExtInst<OpenCLDebug, 19, (ins IdRef:$Name, IdRef:$Type, IdRef:$Source, LiteralInteger:$Line, LiteralInteger:$Column, IdRef:$Parent, IdRef:$Linkage_Name, OpenCLDebugDebugInfoFlags:$Flags)>;
def OpenCLDebug_DebugFunction : ExtInst<OpenCLDebug, 20, (ins IdRef:$Name, IdRef:$Type, IdRef:$Source, LiteralInteger:$Line, LiteralInteger:$Column, IdRef:$Parent, IdRef:$Linkage_Name, OpenCLDebugDebugInfoFlags:$Flags, LiteralInteger:$Scope_Line, IdRef:$Function, Optional<IdRef>:$Declaration)>;
def OpenCLDebug_DebugLexicalBlock : ExtInst<OpenCLDebug, 21, (ins IdRef:$Source, LiteralInteger:$Line, LiteralInteger:$Column, IdRef:$Parent, Optional<IdRef>:$Name)>;
def OpenCLDebug_DebugLexicalBlockDiscriminator : ExtInst<OpenCLDebug, 22, (ins IdRef:$Source, LiteralInteger:$Discriminator, IdRef:$Parent)>;
def OpenCLDebug_DebugScope : ExtInst<OpenCLDebug, 23, (ins IdRef:$Scope, Optional<IdRef>:$Inlined_At)>;
def OpenCLDebug_DebugNoScope : ExtInst<OpenCLDebug, 24>;
def OpenCLDebug_DebugInlinedAt : ExtInst<OpenCLDebug, 25, (ins LiteralInteger:$Line, IdRef:$Scope, Optional<IdRef>:$Inlined)>;
def OpenCLDebug_DebugLocalVariable : ExtInst<OpenCLDebug, 26, (ins IdRef:$Name, IdRef:$Type, IdRef:$Source, LiteralInteger:$Line, LiteralInteger:$Column, IdRef:$Parent, OpenCLDebugDebugInfoFlags:$Flags, Optional<LiteralInteger>:$Arg_Number)>;
def OpenCLDebug_DebugInlinedVariable : ExtInst<OpenCLDebug, 27, (ins IdRef:$Variable, IdRef:$Inlined)>;
def OpenCLDebug_DebugDeclare : ExtInst<OpenCLDebug, 28, (ins IdRef:$Local_Variable, IdRef:$Variable, IdRef:$Expression)>;
def OpenCLDebug_DebugValue : ExtInst<OpenCLDebug, 29, (ins IdRef:$Local_Variable, IdRef:$Value, IdRef:$Expression, Repeated<IdRef>:$Indexes)>;
def OpenCLDebug_DebugOperation : ExtInst<OpenCLDebug, 30, (ins OpenCLDebugDebugOperation:$OpCode, Repeated<LiteralInteger>:$Operands)>;
def OpenCLDebug_DebugExpression : ExtInst<OpenCLDebug, 31, (ins Repeated<IdRef>:$Operands)>;
def OpenCLDebug_DebugMacroDef : ExtInst<OpenCLDebug, 32, (ins IdRef:$Source, LiteralInteger:$Line, IdRef:$Name, Optional<IdRef>:$Value)>;
def OpenCLDebug_DebugMacroUndef : ExtInst<OpenCLDebug, 33, (ins IdRef:$Source, LiteralInteger:$Line, IdRef:$Macro)>;
def OpenCLDebug_DebugImportedEntity : ExtInst<OpenCLDebug, 34, (ins IdRef:$Name, OpenCLDebugDebugImportedEntity:$Tag, IdRef:$Source, IdRef:$Entity, LiteralInteger:$Line, LiteralInteger:$Column, IdRef:$Parent)>;
def OpenCLDebug_DebugSource : ExtInst<OpenCLDebug, 35, (ins IdRef:$File, Optional<IdRef>:$Text)>;
def OpenCLDebug_DebugModuleINTEL : ExtInst<OpenCLDebug, 36, (ins IdRef:$Name, IdRef:$Source, IdRef:$Parent, LiteralInteger:$Line, IdRef:$ConfigurationMacros, IdRef:$IncludePath, IdRef:$APINotesFile, LiteralInteger:$IsDeclaration)>;
