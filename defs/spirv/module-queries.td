// Questions about variables, entry points and decorations that several chapters ask.

//===- Variables and their types ------------------------------------------===//

// Whether it is a variable, typed or untyped.
def IsVariable : Trait<[OpVariable, OpUntypedVariableKHR]>;
// Every variable of the module.
def AllVariables : Define<ListOf<Value>, (ins),
  (Concat (InstructionsOf OpVariable), (InstructionsOf OpUntypedVariableKHR)),
  "the variable">;
// The Storage Class of a pointer value, or of a variable.
def StorageOfValue : Define<StorageClass, (ins Value:$pointer),
  (StorageOf (TypeOf $pointer)), "the Storage Class of {0}">;
// The type of what a variable holds; none for an untyped one with no Data Type.
def DataTypeOf : Define<Type, (ins Value:$variable),
  (If (Is (OpcodeOf $variable), OpUntypedVariableKHR),
      (Type (OperandOf $variable, OpUntypedVariableKHR, "Data Type")),
      (Pointee (TypeOf $variable))), "the type that {0} holds">;

// Whether it is an array, with a length or without.
def IsAnyArray : IsTypeOf<(Is OpTypeArray, OpTypeRuntimeArray)>;
// The type of the elements, components or columns of a composite that has only one.
def ElementTypeOf : Define<Type, (ins Type:$type),
  (If (IsUniformComposite $type), (TypeAt $type, 0), (Type)), "the element type of {0}">;
// A type without its outermost array, if it has one.
def WithoutArray : Define<Type, (ins Type:$type),
  (If (IsAnyArray $type), (ElementTypeOf $type), $type), "the element type of {0}">;
// A type without any of the arrays around it.
def WithoutArrays : Cached<Type, (ins Type:$type), (ins), "the innermost element type of {0}"> {
  let body = (If (IsAnyArray $type), (WithoutArrays (ElementTypeOf $type)), $type);
}
// The indexes of a struct's members; none for any other type.
def MemberIndexes : Define<ListOf<Int>, (ins Type:$type),
  (Range 0, (If (IsStruct $type), (OperandCount $type), 0)), "the member">;
// The types that a composite is made of. A pointer is made of none.
def InnerTypes : Define<ListOf<Type>, (ins Type:$type),
  (Map (Range 0, (InnerTypeCount $type)):$i, (TypeAt $type, $i)), "a type within {0}">;

//===- Entry points -------------------------------------------------------===//

// Every entry point of the module.
def AllEntryPoints : Define<ListOf<Value>, (ins), (InstructionsOf OpEntryPoint),
  "the entry point">;
// An entry point's function, name and interface.
def EntryFunction : Named<Value, OpEntryPoint, "Entry Point">;
def EntryName : Named<Text, OpEntryPoint, "Name">;
def InterfaceOf : Named<ListOf<Value>, OpEntryPoint, "Interface">;

//===- Decorations --------------------------------------------------------===//

// Whether a struct's member has a decoration.
def MemberHasDecoration : Define<Bool, (ins Type:$struct, Int:$member, Decoration:$kind),
  (Exists (MemberDecorationOn $struct, $member, $kind))>;
// The built-in that a BuiltIn decoration names.
def BuiltInNamedBy : Named<BuiltIn, Decoration_BuiltIn, "BuiltIn">;
