// OpFunctionCall, and the pointers that may pass through it.

// Whether two decorations say the same of their targets.
def SayTheSame : Define<Bool, (ins Value:$a, Value:$b),
  (All (Is (OperandCount $a), (OperandCount $b)),
       (Every (Range 1, (OperandCount $a)):$i, (Is (WordAt $a, $i), (WordAt $b, $i))))>;
// Whether one type and its members have all the decorations that another has.
def HasDecorationsOf : Define<Bool, (ins Type:$given, Type:$wanted),
  (All (Every (DecorationsOn $wanted):$d, (Some (DecorationsOn $given):$e, (SayTheSame $d, $e))),
       (Every (MemberIndexes $wanted):$i,
              (Every (MemberDecorationsOn $wanted, $i):$d,
                     (Some (MemberDecorationsOn $given, $i):$e, (SayTheSame $d, $e)))))>;
// Whether one type is another, or logically matches it and has all its decorations.
def StandsInFor : Recursive<(ins Type:$given, Type:$wanted), true> {
  let body = (Any (Is $given, $wanted),
                  (All (Is (OpcodeOf $given), (OpcodeOf $wanted)),
                       (If (IsArray $given), (Is (ArrayLength $given), (ArrayLength $wanted)),
                           (All (IsStruct $given),
                                (Is (OperandCount $given), (OperandCount $wanted)))),
                       (HasDecorationsOf $given, $wanted),
                       (Every (Range 0, (InnerTypeCount $given)):$i,
                              (StandsInFor (TypeAt $given, $i), (TypeAt $wanted, $i)))));
}
// Whether an argument of one type may be passed for a parameter of another.
def MayBePassedAs : Define<Bool, (ins Type:$given, Type:$wanted),
  (Any (Is $given, $wanted),
       (All (BeforeHlslLegalization), (IsTypedPointer $given), (IsTypedPointer $wanted),
            (HasDecorationsOf $given, $wanted),
            (StandsInFor (Pointee $given), (Pointee $wanted))))>;

// Whether the limits on logical pointers apply to a call's use of a type.
def IsLimitedInCalls : Define<Bool, (ins Type:$type),
  (All (IsPointer $type), (IsNot (StorageOf $type), StorageClass_PhysicalStorageBuffer),
       (Is (AddressingOf (ModuleModel)), AddressingModel_Logical,
           AddressingModel_PhysicalStorageBuffer64),
       (Not (RelaxLogicalPointer)))>;
// Whether it is such a pointer type, into one Storage Class.
def IsLimitedPointerTo : Define<Bool, (ins Type:$type, StorageClass:$storage),
  (All (IsLimitedInCalls $type), (Is (StorageOf $type), $storage))>;
// Whether it is a variable or a parameter.
def DeclaresObject : Define<Bool, (ins Value:$it),
  (Any (IsVariable $it), (Is (OpcodeOf $it), OpFunctionParameter))>;

def : ModuleSpec<(OpFunctionCall $function, $arguments)> {
  let gates = [
    Rule<"function", (Is (OpcodeOf $function), OpFunction), "Function must be an OpFunction">,
    Rule<"result", (Is (TypeOf $result), (TypeOf $function)),
         "Result Type must be the type that Function returns">,
    Rule<"argument-count",
         (Implies (HasFunctionType $function),
                  (Is (Length $arguments), (ParameterCountOf $function))),
         "there must be one argument for each parameter of Function">,
    Rule<"argument-type",
         (Implies (HasFunctionType $function),
                  (Every (Range 0, (Length $arguments)):$i,
                         (Let (ValueAt $self, (Sum $i, 1)):$argument,
                              (Showing (MayBePassedAs (TypeOf $argument),
                                                      (ParameterTypeOf $function, $i)),
                                       "the argument", $argument,
                                       "the parameter's type", (ParameterTypeOf $function, $i))))),
         "each argument must have the type of its parameter">,
    Rule<"argument-storage",
         (Every (Each $arguments):$argument,
                (Implies (IsLimitedInCalls (TypeOf $argument)),
                         (Is (StorageOfValue $argument), StorageClass_Function,
                             StorageClass_Private, StorageClass_Workgroup,
                             StorageClass_UniformConstant, StorageClass_StorageBuffer,
                             StorageClass_AtomicCounter, StorageClass_TileImageEXT,
                             StorageClass_ShaderRecordBufferKHR))),
         "a logical pointer that is an argument must point into Function, Private, Workgroup, " #
         "UniformConstant, StorageBuffer, AtomicCounter, TileImageEXT or ShaderRecordBufferKHR">,
  ];
  let rules = [
    Rule<"argument-object",
         (Every (Each $arguments):$argument,
                (Showing (Any (Not (IsLimitedInCalls (TypeOf $argument))),
                              (DeclaresObject $argument),
                              (Is (StorageOfValue $argument), StorageClass_UniformConstant,
                                  StorageClass_StorageBuffer, StorageClass_Workgroup)),
                         "the argument", $argument)),
         "a logical pointer that is an argument must be a variable or a parameter, unless it " #
         "points into UniformConstant, StorageBuffer or Workgroup">,
  ];
  // The limits on variable pointers cover a pointer that Function returns.
  let needs = [
    Needs<"buffer-pointer", AnyVariablePointers,
          (Some (Each $arguments):$argument,
                (IsLimitedPointerTo (TypeOf $argument), StorageClass_StorageBuffer)),
          "passing a StorageBuffer pointer">,
    Needs<"workgroup-pointer", [Capability_VariablePointers],
          (Some (Each $arguments):$argument,
                (All (IsLimitedPointerTo (TypeOf $argument), StorageClass_Workgroup),
                     (Not (DeclaresObject $argument)))),
          "passing a Workgroup pointer that is no variable or parameter">,
  ];
}
