// What each decoration may be on. BuiltIn's targets are with the built-ins.

// A row: these decorations may be only on a $target that passes `test`.
class TargetRow<list<Case> kinds, dag test, string text> {
  dag holds = (Implies Among<(Decoration $kind), kinds>.test,
                       (Showing test, "the decoration", $kind, "its proper target", text,
                                "its target here", (OpcodeOf $target)));
}
class TargetTable<list<TargetRow> rows>
    : Define<Bool, (ins Decoration:$kind, Id:$target),
             !dag(All, !foreach(row, rows, row.holds), ?)>;

// Whether it declares a memory object: a variable, or a pointer that stands for one.
def DeclaresMemoryObject : Define<Bool, (ins Id:$id),
  (All (Is (OpcodeOf $id), OpVariable, OpUntypedVariableKHR, OpFunctionParameter,
                           OpRawAccessChainNV, OpBufferPointerEXT),
       (IsPointer (TypeOf (Value $id))))>;

// Whether it converts one cooperative matrix to another.
def ConvertsCooperativeMatrix : Define<Bool, (ins Value:$value),
  (All (Is (OpcodeOf $value), OpConvertFToU, OpConvertFToS, OpConvertSToF, OpConvertUToF,
           OpUConvert, OpSConvert, OpFConvert, OpCooperativeMatrixConvertUseEXT),
       (IsCooperativeKHR (TypeOf $value)),
       (Every (IdOperands $value):$operand, (IsCooperativeKHR (TypeOf (Value $operand)))))>;

// Whether a decoration suits a target, by the rows that spirv-val checks wherever
// the decoration comes from.
def SuitsTarget : TargetTable<[
  TargetRow<[Decoration_RelaxedPrecision], (Not (IsType $target)), "anything but a type">,
  TargetRow<[Decoration_Block, Decoration_BufferBlock], (IsStruct $target), "a struct type">,
  TargetRow<[Decoration_Location], (Is (OpcodeOf $target), OpVariable), "an OpVariable or a member">,
  TargetRow<[Decoration_Component], (Is (OpcodeOf $target), OpVariable, OpFunctionParameter),
            "an OpVariable, a parameter or a member">,
  TargetRow<[Decoration_NonWritable, Decoration_NonReadable], (DeclaresMemoryObject $target),
            "a variable, a pointer parameter or a member">,
  TargetRow<[Decoration_Uniform, Decoration_UniformId],
            (All (Exists (TypeOf $target)), (Not (IsVoid (TypeOf $target)))),
            "a value whose type is not void">,
  TargetRow<[Decoration_NoSignedWrap, Decoration_NoUnsignedWrap],
            (Is (OpcodeOf $target), OpIAdd, OpISub, OpIMul, OpShiftLeftLogical, OpSNegate,
                                    OpExtInst, OpExtInstWithForwardRefsKHR),
            "OpIAdd, OpISub, OpIMul, OpShiftLeftLogical, OpSNegate or an extended instruction">,
  TargetRow<[Decoration_ArrayStrideIdEXT], (IsAnyArray $target), "an array type">,
]>;

// The same, by the rows that spirv-val checks only where no group comes between.
def SuitsDirectTarget : TargetTable<[
  TargetRow<[Decoration_SpecId],
            (Is (OpcodeOf $target), OpSpecConstant, OpSpecConstantTrue, OpSpecConstantFalse,
                                    OpSpecConstantDataKHR),
            "OpSpecConstant, OpSpecConstantTrue, OpSpecConstantFalse or OpSpecConstantDataKHR">,
  TargetRow<[Decoration_GLSLShared, Decoration_GLSLPacked, Decoration_CPacked],
            (IsStruct $target), "a struct type">,
  TargetRow<[Decoration_ArrayStride], (Any (IsAnyArray $target), (IsPointer $target)),
            "an array type or a pointer type">,
  TargetRow<[Decoration_NoPerspective, Decoration_Flat, Decoration_Centroid, Decoration_Sample,
             Decoration_Patch, Decoration_PerPrimitiveEXT, Decoration_Component,
             Decoration_Stream, Decoration_XfbBuffer, Decoration_XfbStride,
             Decoration_Restrict, Decoration_Volatile, Decoration_Coherent],
            (DeclaresMemoryObject $target), "a variable, a pointer parameter or a member">,
  TargetRow<[Decoration_Aliased, Decoration_RestrictPointer, Decoration_AliasedPointer],
            (DeclaresMemoryObject $target), "a variable or a pointer parameter">,
  TargetRow<[Decoration_Invariant], (IsVariable $target), "a variable or a member">,
  TargetRow<[Decoration_Constant, Decoration_Index, Decoration_Binding, Decoration_DescriptorSet,
             Decoration_InputAttachmentIndex], (IsVariable $target), "a variable">,
  TargetRow<[Decoration_InitModeALTERA], (All (IsVariable $target), (Not (Exists (EnclosingFunction $target)))),
            "a variable outside functions">,
  TargetRow<[Decoration_UTFEncodedKHR],
            (All (IsAnyArray $target), (IsInt (ElementTypeOf $target)), (Is (Width (ElementTypeOf $target)), 8)),
            "an array type of 8-bit integers">,
  TargetRow<[Decoration_CooperativeMatrixTransposeEXT], (ConvertsCooperativeMatrix $target),
            "a conversion of a cooperative matrix">,
]>;

// A row: in Vulkan, these decorations are only on a $target in these storage classes.
class StorageRow<string id, list<Case> kinds, list<Case> classes, string text, string vuid = "",
                 dag when = (All)>
    : VulkanRule<id, (Showing (Implies (All Among<(Decoration $kind), kinds>.test, when),
                                       Among<(StorageOfValue $target), classes>.test),
                              "the decoration", $kind, "the target's Storage Class", (StorageOfValue $target),
                              "the target", $target), text, vuid>;

// spirv-val takes each untyped variable for a Uniform one, so that half of this row is strict.
class BindingStorageRow<string id, bit untyped>
    : StorageRow<id, [Decoration_Binding, Decoration_DescriptorSet],
                 [StorageClass_Uniform, StorageClass_UniformConstant, StorageClass_StorageBuffer,
                  StorageClass_TileAttachmentQCOM],
                 "DescriptorSet and Binding are only for Uniform, UniformConstant, StorageBuffer and TileAttachmentQCOM variables",
                 "StandaloneSpirv-DescriptorSet-06491",
                 (Is (OpcodeOf $target), !if(untyped, OpUntypedVariableKHR, OpVariable))> {
  let strict = untyped;
}

defvar InOrOut = [StorageClass_Input, StorageClass_Output];
// The Storage Classes in which Vulkan lets a variable have a Location.
defvar LocatedStorage = InOrOut # [
  StorageClass_RayPayloadKHR, StorageClass_IncomingRayPayloadKHR, StorageClass_HitAttributeKHR,
  StorageClass_CallableDataKHR, StorageClass_IncomingCallableDataKHR, StorageClass_ShaderRecordBufferKHR,
  StorageClass_HitObjectAttributeNV, StorageClass_HitObjectAttributeEXT, StorageClass_TileImageEXT];

// What an OpDecorate or OpDecorateId names, which may be a group.
def NamedTarget : Define<Id, (ins Value:$decoration),
  (If (Is (OpcodeOf $decoration), OpDecorate), (OperandOf $decoration, OpDecorate, "Target"),
      (OperandOf $decoration, OpDecorateId, "Target")), "the target">;

def : ForEach<"decoration",
              (ins (Concat (InstructionsOf OpDecorate), (InstructionsOf OpDecorateId)):$self,
                   (DecorationKind $self):$kind, (NamedTarget $self):$target,
                   (Not (IsDecorationGroup $target)))> {
  let gates = [
    StorageRow<"location-storage", [Decoration_Location, Decoration_Component], LocatedStorage,
               "Location and Component are only for inputs, outputs, tile images and ray tracing data",
               "StandaloneSpirv-Location-06672", (DeclaresMemoryObject $target)>,
    Rule<"target", (All (SuitsTarget $kind, $target), (SuitsDirectTarget $kind, $target)),
         "a decoration must be on the kind of target that it is for">,
  ];
  let rules = [
    StorageRow<"index-storage", [Decoration_Index], [StorageClass_Output],
               "Index is only for an Output variable">,
    BindingStorageRow<"binding-storage", false>,
    BindingStorageRow<"untyped-binding-storage", true>,
    StorageRow<"attachment-storage", [Decoration_InputAttachmentIndex],
               [StorageClass_UniformConstant],
               "InputAttachmentIndex is only for a UniformConstant variable",
               "StandaloneSpirv-InputAttachmentIndex-06678">,
    StorageRow<"interpolation-storage",
               [Decoration_Flat, Decoration_NoPerspective, Decoration_Centroid, Decoration_Sample],
               InOrOut, "Flat, NoPerspective, Centroid and Sample are only for Input and Output variables",
               "StandaloneSpirv-Flat-04670">,
    StorageRow<"per-vertex-storage", [Decoration_PerVertexKHR], [StorageClass_Input],
               "PerVertexKHR is only for an Input variable", "StandaloneSpirv-PerVertexKHR-06777">,
  ];
}

// A decoration on a group, for each thing that the group is applied to.
def : ForEach<"group-decoration",
              (ins (Not (IsEmpty (InstructionsOf OpDecorationGroup))),
                   (InstructionsOf OpDecorate):$self, (IsDecorationGroup (NamedTarget $self)),
                   (DecorationKind $self):$kind, (TargetsOf $self):$target,
                   (MembersOf $self, $target):$member)> {
  let gates = [
    // A member is no value, so Uniform and the like suit none.
    Rule<"target",
         (Any (SuitsTarget $kind, $target),
              (Showing (All (AtLeast $member, 0), (Not (IsNeverForMembers $kind))), "the target", $target)),
         "a group must be applied only to the kind of target that its decorations are for">,
    StrictRule<"kind",
               (Showing (If (Below $member, 0),
                            (All (Not (IsOnlyForMembers $kind)), (SuitsDirectTarget $kind, $target)),
                            (Not (IsNeverForMembers $kind))), "the decoration", $kind, "the target", $target),
               "a group may bring only decorations that could be stated on the target itself">,
  ];
}

def : ForEach<"decoration",
              (ins (InVulkan), (Concat (DecorationsOfKind Decoration_GLSLShared),
                                       (DecorationsOfKind Decoration_GLSLPacked)):$self)> {
  let rules = [
    VulkanRule<"glsl-layout", (IsNot (OpcodeOf $self), OpDecorate),
               "GLSLShared and GLSLPacked do not exist; give each member an Offset",
               "StandaloneSpirv-GLSLShared-04669">,
  ];
}
