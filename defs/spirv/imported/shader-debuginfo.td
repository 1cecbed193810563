// Imported by opsmith-tblgen from a Khronos grammar. Do not edit: the next
// import overwrites it. Attach meaning with Spec and Amend.
//
// Copyright: 2018-2026 The Khronos Group Inc.
// License: MIT
//
// MODIFICATIONS TO THIS FILE MAY MEAN IT NO LONGER ACCURATELY REFLECTS KHRONOS
// STANDARDS. THE UNMODIFIED, NORMATIVE VERSIONS OF KHRONOS SPECIFICATIONS AND
// HEADER INFORMATION ARE LOCATED AT https://www.khronos.org/registry/
//

def ShaderDebug : ExtInstSet<"NonSemantic.Shader.DebugInfo.100">;
def ShaderDebugDebugInfoFlags : MaskKind;
def ShaderDebugBuildIdentifierFlags : MaskKind;
def ShaderDebugDebugBaseTypeAttributeEncoding : ValueKind;
def ShaderDebugDebugCompositeType : ValueKind;
def ShaderDebugDebugTypeQualifier : ValueKind;
def ShaderDebugDebugOperation : ValueKind;
def ShaderDebugDebugImportedEntity : ValueKind;

def ShaderDebugDebugInfoFlags_None : Enumerant<ShaderDebugDebugInfoFlags, 0x0>;
def ShaderDebugDebugInfoFlags_FlagIsProtected : Enumerant<ShaderDebugDebugInfoFlags, 0x1>;
def ShaderDebugDebugInfoFlags_FlagIsPrivate : Enumerant<ShaderDebugDebugInfoFlags, 0x2>;
def ShaderDebugDebugInfoFlags_FlagIsPublic : Enumerant<ShaderDebugDebugInfoFlags, 0x3>;
def ShaderDebugDebugInfoFlags_FlagIsLocal : Enumerant<ShaderDebugDebugInfoFlags, 0x4>;
def ShaderDebugDebugInfoFlags_FlagIsDefinition : Enumerant<ShaderDebugDebugInfoFlags, 0x8>;
def ShaderDebugDebugInfoFlags_FlagFwdDecl : Enumerant<ShaderDebugDebugInfoFlags, 0x10>;
def ShaderDebugDebugInfoFlags_FlagArtificial : Enumerant<ShaderDebugDebugInfoFlags, 0x20>;
def ShaderDebugDebugInfoFlags_FlagExplicit : Enumerant<ShaderDebugDebugInfoFlags, 0x40>;
def ShaderDebugDebugInfoFlags_FlagPrototyped : Enumerant<ShaderDebugDebugInfoFlags, 0x80>;
def ShaderDebugDebugInfoFlags_FlagObjectPointer : Enumerant<ShaderDebugDebugInfoFlags, 0x100>;
def ShaderDebugDebugInfoFlags_FlagStaticMember : Enumerant<ShaderDebugDebugInfoFlags, 0x200>;
def ShaderDebugDebugInfoFlags_FlagIndirectVariable : Enumerant<ShaderDebugDebugInfoFlags, 0x400>;
def ShaderDebugDebugInfoFlags_FlagLValueReference : Enumerant<ShaderDebugDebugInfoFlags, 0x800>;
def ShaderDebugDebugInfoFlags_FlagRValueReference : Enumerant<ShaderDebugDebugInfoFlags, 0x1000>;
def ShaderDebugDebugInfoFlags_FlagIsOptimized : Enumerant<ShaderDebugDebugInfoFlags, 0x2000>;
def ShaderDebugDebugInfoFlags_FlagIsEnumClass : Enumerant<ShaderDebugDebugInfoFlags, 0x4000>;
def ShaderDebugDebugInfoFlags_FlagTypePassByValue : Enumerant<ShaderDebugDebugInfoFlags, 0x8000>;
def ShaderDebugDebugInfoFlags_FlagTypePassByReference : Enumerant<ShaderDebugDebugInfoFlags, 0x10000>;
def ShaderDebugDebugInfoFlags_FlagUnknownPhysicalLayout : Enumerant<ShaderDebugDebugInfoFlags, 0x20000>;

def ShaderDebugBuildIdentifierFlags_IdentifierPossibleDuplicates : Enumerant<ShaderDebugBuildIdentifierFlags, 0x1>;

def ShaderDebugDebugBaseTypeAttributeEncoding_Unspecified : Enumerant<ShaderDebugDebugBaseTypeAttributeEncoding, 0>;
def ShaderDebugDebugBaseTypeAttributeEncoding_Address : Enumerant<ShaderDebugDebugBaseTypeAttributeEncoding, 1>;
def ShaderDebugDebugBaseTypeAttributeEncoding_Boolean : Enumerant<ShaderDebugDebugBaseTypeAttributeEncoding, 2>;
def ShaderDebugDebugBaseTypeAttributeEncoding_Float : Enumerant<ShaderDebugDebugBaseTypeAttributeEncoding, 3>;
def ShaderDebugDebugBaseTypeAttributeEncoding_Signed : Enumerant<ShaderDebugDebugBaseTypeAttributeEncoding, 4>;
def ShaderDebugDebugBaseTypeAttributeEncoding_SignedChar : Enumerant<ShaderDebugDebugBaseTypeAttributeEncoding, 5>;
def ShaderDebugDebugBaseTypeAttributeEncoding_Unsigned : Enumerant<ShaderDebugDebugBaseTypeAttributeEncoding, 6>;
def ShaderDebugDebugBaseTypeAttributeEncoding_UnsignedChar : Enumerant<ShaderDebugDebugBaseTypeAttributeEncoding, 7>;

def ShaderDebugDebugCompositeType_Class : Enumerant<ShaderDebugDebugCompositeType, 0>;
def ShaderDebugDebugCompositeType_Structure : Enumerant<ShaderDebugDebugCompositeType, 1>;
def ShaderDebugDebugCompositeType_Union : Enumerant<ShaderDebugDebugCompositeType, 2>;

def ShaderDebugDebugTypeQualifier_ConstType : Enumerant<ShaderDebugDebugTypeQualifier, 0>;
def ShaderDebugDebugTypeQualifier_VolatileType : Enumerant<ShaderDebugDebugTypeQualifier, 1>;
def ShaderDebugDebugTypeQualifier_RestrictType : Enumerant<ShaderDebugDebugTypeQualifier, 2>;
def ShaderDebugDebugTypeQualifier_AtomicType : Enumerant<ShaderDebugDebugTypeQualifier, 3>;

def ShaderDebugDebugOperation_Deref : Enumerant<ShaderDebugDebugOperation, 0>;
def ShaderDebugDebugOperation_Plus : Enumerant<ShaderDebugDebugOperation, 1>;
def ShaderDebugDebugOperation_Minus : Enumerant<ShaderDebugDebugOperation, 2>;
def ShaderDebugDebugOperation_PlusUconst : Enumerant<ShaderDebugDebugOperation, 3, (ins IdRef)>;
def ShaderDebugDebugOperation_BitPiece : Enumerant<ShaderDebugDebugOperation, 4, (ins IdRef, IdRef)>;
def ShaderDebugDebugOperation_Swap : Enumerant<ShaderDebugDebugOperation, 5>;
def ShaderDebugDebugOperation_Xderef : Enumerant<ShaderDebugDebugOperation, 6>;
def ShaderDebugDebugOperation_StackValue : Enumerant<ShaderDebugDebugOperation, 7>;
def ShaderDebugDebugOperation_Constu : Enumerant<ShaderDebugDebugOperation, 8, (ins IdRef)>;
def ShaderDebugDebugOperation_Fragment : Enumerant<ShaderDebugDebugOperation, 9, (ins IdRef, IdRef)>;

def ShaderDebugDebugImportedEntity_ImportedModule : Enumerant<ShaderDebugDebugImportedEntity, 0>;
def ShaderDebugDebugImportedEntity_ImportedDeclaration : Enumerant<ShaderDebugDebugImportedEntity, 1>;

def ShaderDebug_DebugInfoNone : ExtInst<ShaderDebug, 0>;
def ShaderDebug_DebugCompilationUnit : ExtInst<ShaderDebug, 1, (ins IdRef:$Version, IdRef:$DWARF_Version, IdRef:$Source, IdRef:$Language)>;
def ShaderDebug_DebugTypeBasic : ExtInst<ShaderDebug, 2, (ins IdRef:$Name, IdRef:$Size, IdRef:$Encoding, IdRef:$Flags, Optional<IdRef>:$FPEncoding)>;
def ShaderDebug_DebugTypePointer : ExtInst<ShaderDebug, 3, (ins IdRef:$Base_Type, IdRef:$Storage_Class, IdRef:$Flags)>;
def ShaderDebug_DebugTypeQualifier : ExtInst<ShaderDebug, 4, (ins IdRef:$Base_Type, IdRef:$Type_Qualifier)>;
def ShaderDebug_DebugTypeArray : ExtInst<ShaderDebug, 5, (ins IdRef:$Base_Type, Repeated<IdRef>:$Component_Counts)>;
def ShaderDebug_DebugTypeVector : ExtInst<ShaderDebug, 6, (ins IdRef:$Base_Type, IdRef:$Component_Count)>;
def ShaderDebug_DebugTypedef : ExtInst<ShaderDebug, 7, (ins IdRef:$Name, IdRef:$Base_Type, IdRef:$Source, IdRef:$Line, IdRef:$Column, IdRef:$Parent)>;
def ShaderDebug_DebugTypeFunction : ExtInst<ShaderDebug, 8, (ins IdRef:$Flags, IdRef:$Return_Type, Repeated<IdRef>:$Parameter_Types)>;
def ShaderDebug_DebugTypeEnum : ExtInst<ShaderDebug, 9, (ins IdRef:$Name, IdRef:$Underlying_Type, IdRef:$Source, IdRef:$Line, IdRef:$Column, IdRef:$Parent, IdRef:$Size, IdRef:$Flags, Repeated<PairIdRefIdRef>:$Value)>;
def ShaderDebug_DebugTypeComposite : ExtInst<ShaderDebug, 10, (ins IdRef:$Name, IdRef:$Tag, IdRef:$Source, IdRef:$Line, IdRef:$Column, IdRef:$Parent, IdRef:$Linkage_Name, IdRef:$Size, IdRef:$Flags, Repeated<IdRef>:$Members)>;
def ShaderDebug_DebugTypeMember : ExtInst<ShaderDebug, 11, (ins IdRef:$Name, IdRef:$Type, IdRef:$Source, IdRef:$Line, IdRef:$Column, IdRef:$Offset, IdRef:$Size, IdRef:$Flags, Optional<IdRef>:$Value)>;
def ShaderDebug_DebugTypeInheritance : ExtInst<ShaderDebug, 12, (ins IdRef:$Parent, IdRef:$Offset, IdRef:$Size, IdRef:$Flags)>;
def ShaderDebug_DebugTypePtrToMember : ExtInst<ShaderDebug, 13, (ins IdRef:$Member_Type, IdRef:$Parent)>;
def ShaderDebug_DebugTypeTemplate : ExtInst<ShaderDebug, 14, (ins IdRef:$Target, Repeated<IdRef>:$Parameters)>;
def ShaderDebug_DebugTypeTemplateParameter : ExtInst<ShaderDebug, 15, (ins IdRef:$Name, IdRef:$Actual_Type, IdRef:$Value, IdRef:$Source, IdRef:$Line, IdRef:$Column)>;
def ShaderDebug_DebugTypeTemplateTemplateParameter : ExtInst<ShaderDebug, 16, (ins IdRef:$Name, IdRef:$Template_Name, IdRef:$Source, IdRef:$Line, IdRef:$Column)>;
def ShaderDebug_DebugTypeTemplateParameterPack : ExtInst<ShaderDebug, 17, (ins IdRef:$Name, IdRef:$Source, IdRef:$Line, IdRef:$Column, Repeated<IdRef>:$Template_Parameters)>;
def ShaderDebug_DebugGlobalVariable : ExtInst<ShaderDebug, 18, (ins IdRef:$Name, IdRef:$Type, IdRef:$Source, IdRef:$Line, IdRef:$Column, IdRef:$Parent, IdRef:$Linkage_Name, IdRef:$Variable, IdRef:$Flags, Optional<IdRef>:$Static_Member_Declaration)>;
def ShaderDebug_DebugFunctionDeclaration : ExtInst<ShaderDebug, 19, (ins IdRef:$Name, IdRef:$Type, IdRef:$Source, IdRef:$Line, IdRef:$Column, IdRef:$Parent, IdRef:$Linkage_Name, IdRef:$Flags)>;
def ShaderDebug_DebugFunction : ExtInst<ShaderDebug, 20, (ins IdRef:$Name, IdRef:$Type, IdRef:$Source, IdRef:$Line, IdRef:$Column, IdRef:$Parent, IdRef:$Linkage_Name, IdRef:$Flags, IdRef:$Scope_Line, Optional<IdRef>:$Declaration)>;
def ShaderDebug_DebugLexicalBlock : ExtInst<ShaderDebug, 21, (ins IdRef:$Source, IdRef:$Line, IdRef:$Column, IdRef:$Parent, Optional<IdRef>:$Name)>;
def ShaderDebug_DebugLexicalBlockDiscriminator : ExtInst<ShaderDebug, 22, (ins IdRef:$Source, IdRef:$Discriminator, IdRef:$Parent)>;
def ShaderDebug_DebugScope : ExtInst<ShaderDebug, 23, (ins IdRef:$Scope, Optional<IdRef>:$Inlined_At)>;
def ShaderDebug_DebugNoScope : ExtInst<ShaderDebug, 24>;
def ShaderDebug_DebugInlinedAt : ExtInst<ShaderDebug, 25, (ins IdRef:$Line, IdRef:$Scope, Optional<IdRef>:$Inlined)>;
def ShaderDebug_DebugLocalVariable : ExtInst<ShaderDebug, 26, (ins IdRef:$Name, IdRef:$Type, IdRef:$Source, IdRef:$Line, IdRef:$Column, IdRef:$Parent, IdRef:$Flags, Optional<IdRef>:$Arg_Number)>;
def ShaderDebug_DebugInlinedVariable : ExtInst<ShaderDebug, 27, (ins IdRef:$Variable, IdRef:$Inlined)>;
def ShaderDebug_DebugDeclare : ExtInst<ShaderDebug, 28, (ins IdRef:$Local_Variable, IdRef:$Variable, IdRef:$Expression, Repeated<IdRef>:$Indexes)>;
def ShaderDebug_DebugValue : ExtInst<ShaderDebug, 29, (ins IdRef:$Local_Variable, IdRef:$Value, IdRef:$Expression, Repeated<IdRef>:$Indexes)>;
def ShaderDebug_DebugOperation : ExtInst<ShaderDebug, 30, (ins IdRef:$OpCode, Repeated<IdRef>:$Operands)>;
def ShaderDebug_DebugExpression : ExtInst<ShaderDebug, 31, (ins Repeated<IdRef>:$Operands)>;
def ShaderDebug_DebugMacroDef : ExtInst<ShaderDebug, 32, (ins IdRef:$Source, IdRef:$Line, IdRef:$Name, Optional<IdRef>:$Value)>;
def ShaderDebug_DebugMacroUndef : ExtInst<ShaderDebug, 33, (ins IdRef:$Source, IdRef:$Line, IdRef:$Macro)>;
def ShaderDebug_DebugImportedEntity : ExtInst<ShaderDebug, 34, (ins IdRef:$Name, IdRef:$Tag, IdRef:$Source, IdRef:$Entity, IdRef:$Line, IdRef:$Column, IdRef:$Parent)>;
def ShaderDebug_DebugSource : ExtInst<ShaderDebug, 35, (ins IdRef:$File, Optional<IdRef>:$Text)>;
def ShaderDebug_DebugFunctionDefinition : ExtInst<ShaderDebug, 101, (ins IdRef:$Function, IdRef:$Definition)>;
def ShaderDebug_DebugSourceContinued : ExtInst<ShaderDebug, 102, (ins IdRef:$Text)>;
def ShaderDebug_DebugLine : ExtInst<ShaderDebug, 103, (ins IdRef:$Source, IdRef:$Line_Start, IdRef:$Line_End, IdRef:$Column_Start, IdRef:$Column_End)>;
def ShaderDebug_DebugNoLine : ExtInst<ShaderDebug, 104>;
def ShaderDebug_DebugBuildIdentifier : ExtInst<ShaderDebug, 105, (ins IdRef:$Identifier, IdRef:$Flags)>;
def ShaderDebug_DebugStoragePath : ExtInst<ShaderDebug, 106, (ins IdRef:$Path)>;
def ShaderDebug_DebugEntryPoint : ExtInst<ShaderDebug, 107, (ins IdRef:$Entry_Point, IdRef:$Compilation_Unit, IdRef:$Compiler_Signature, IdRef:$Command_line_Arguments)>;
def ShaderDebug_DebugTypeMatrix : ExtInst<ShaderDebug, 108, (ins IdRef:$Vector_Type, IdRef:$Vector_Count, IdRef:$Column_Major)>;
def ShaderDebug_DebugTypeVectorIdEXT : ExtInst<ShaderDebug, 109, (ins IdRef:$Component_Type, IdRef:$Component_Count)>;
def ShaderDebug_DebugTypeCooperativeMatrixKHR : ExtInst<ShaderDebug, 110, (ins IdRef:$Component_Type, IdRef:$Scope, IdRef:$Rows, IdRef:$Columns, IdRef:$Use)>;
