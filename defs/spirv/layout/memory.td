// Which memory must have an explicit layout, and which cannot.

//===- The instructions that give memory a type ---------------------------===//

// The variables, the PhysicalStorageBuffer pointer types that some value has, the
// instructions that give a type to what a pointer with none points to, and each OpAbortKHR,
// whose message goes to the host.
def MemoryViews : Cached<ListOf<Value>, (ins),
  (If (InVulkan),
      (Concat (Filter (AllVariables):$it, (IsNot (StorageOfValue $it), StorageClass_Function)),
              (Filter (InstructionsOf OpTypePointer):$type,
                      (All (Is (StorageOf $type), StorageClass_PhysicalStorageBuffer),
                           (Some (Users $type):$user, (Is (TypeOf $user), $type)))),
              (InstructionsOf OpBufferPointerEXT), (InstructionsOf OpUntypedArrayLengthKHR),
              (InstructionsOf OpAbortKHR), (UntypedAccesses),
              !dag(Concat, !foreach(op, UntypedChains, (InstructionsOf op)), ?)),
      (Items)), "the instruction">;

// The type of the pointer of one of those.
def ViewedPointer : Define<Type, (ins Value:$view),
  (If (IsTypedPointer (Type $view)), (Type $view),
  (If (Is (OpcodeOf $view), OpLoad, OpStore), (TypeOf (AccessedPointer $view)),
  (If (Is (OpcodeOf $view), OpUntypedArrayLengthKHR), (TypeOf (MeasuredPointer $view)), (TypeOf $view))))>;

// The type that it gives to the memory.
def ViewedType : Define<Type, (ins Value:$view),
  (If (IsVariable $view), (DataTypeOf $view),
  (If (IsUntypedChain $view), (ChainBaseType $view),
  (If (Is (OpcodeOf $view), OpLoad, OpStore), (AccessedType $view),
  (If (Is (OpcodeOf $view), OpAbortKHR), (Type (OperandOf $view, OpAbortKHR, "Message Type")),
  (If (Is (OpcodeOf $view), OpUntypedArrayLengthKHR),
      (Type (OperandOf $view, OpUntypedArrayLengthKHR, "Structure")), (Pointee (ViewedPointer $view))))))),
  "the type">;

// Whether that type is an array of descriptors, which is not itself in memory.
def ViewsDescriptors : Define<Bool, (ins Value:$view),
  (If (Is (OpcodeOf $view), OpVariable),
      (All (IsAnyArray (DataTypeOf $view)),
           (Is (StorageOfValue $view), StorageClass_StorageBuffer, StorageClass_Uniform,
                                       StorageClass_UniformConstant)),
      (All (IsUntypedPointer (ViewedPointer $view)), (IsArrayOfBlocks (ViewedType $view))))>;

// The type without such an array.
def ViewedData : Cached<Type, (ins Value:$view),
  (If (ViewsDescriptors $view), (ElementTypeOf (ViewedType $view)), (ViewedType $view)), "the type">;

// Whether the memory must have an explicit layout.
def ViewsLaidOutMemory : Define<Bool, (ins Value:$view),
  (Any (IsNot (OpcodeOf $view), OpVariable),
       (Is (StorageOfValue $view), StorageClass_StorageBuffer, StorageClass_Uniform, StorageClass_PushConstant),
       (All (Is (StorageOfValue $view), StorageClass_Workgroup),
            (HasDecoration (DataTypeOf $view), Decoration_Block)))>;

// The views of memory that must.
def LaidOutViews : Cached<ListOf<Value>, (ins),
  (Filter (MemoryViews):$view, (All (ViewsLaidOutMemory $view), (Exists (ViewedData $view)))),
  "the instruction">;

//===- The layout in force ------------------------------------------------===//

// Whether a view is of a uniform buffer.
def ViewsUniformBuffer : Define<Bool, (ins Value:$view),
  (All (Is (StorageOf (ViewedPointer $view)), StorageClass_Uniform),
       (Not (HasDecoration (ViewedData $view), Decoration_BufferBlock)))>;
// Whether a view is of Workgroup memory.
def ViewsWorkgroup : Define<Bool, (ins Value:$view),
  (Is (StorageOf (ViewedPointer $view)), StorageClass_Workgroup)>;

// The layout of a view's memory, under the target and the options.
def LayoutInForce : Cached<BlockLayout, (ins Value:$view),
  (Let (Any (RelaxBlockLayout), (TargetAtLeast 1, 1)):$relaxed,
  (If (Any (Is (OpcodeOf $view), OpAbortKHR),
           (If (ViewsWorkgroup $view), (WorkgroupScalarBlockLayout), (ScalarBlockLayout))),
      BlockLayout_Scalar,
  (If (All (ViewsUniformBuffer $view), (Not (UniformBufferStandardLayout))),
      (If $relaxed, BlockLayout_RelaxedExtended, BlockLayout_Extended),
      (If $relaxed, BlockLayout_RelaxedBase, BlockLayout_Base)))), "the layout">;

//===- Where a layout is forbidden ----------------------------------------===//

// Whether memory of a Storage Class, other than Workgroup, never has a layout.
def ForbidsLayout : Define<Bool, (ins StorageClass:$storage),
  (Any (Is $storage, StorageClass_UniformConstant),
       (All (Is $storage, StorageClass_Function, StorageClass_Private), (VersionAtLeast 1, 5)))>;

// Whether a decoration is part of an explicit layout.
def StatesLayout : Define<Bool, (ins Value:$decoration),
  (Is (DecorationKind $decoration), Decoration_Block, Decoration_BufferBlock, Decoration_Offset,
      Decoration_OffsetIdEXT, Decoration_ArrayStride, Decoration_ArrayStrideIdEXT,
      Decoration_MatrixStride, Decoration_RowMajor, Decoration_ColMajor)>;

// The first such decoration on a type or within it. A pointer into memory that may
// have a layout can be kept anywhere.
def LayoutDecorationIn : Cached<Value, (ins Type:$type), (ins), "the layout decoration"> {
  let body = (If (All (IsTypedPointer $type), (Not (ForbidsLayout (StorageOf $type)))), (Value),
    (Fold (If (IsTypedPointer $type), (Items (Pointee $type)), (InnerTypes $type)):$part,
          (Find (Concat (DecorationsOn $type),
                        (FlatMap (MemberIndexes $type):$member, (MemberDecorationsOn $type, $member))):$it,
                (StatesLayout $it)):$found,
          (If (Exists $found), $found, (LayoutDecorationIn $part))));
}

defvar ExplicitLayoutVuid = "StandaloneSpirv-None-10684";

def : ForEach<"layout",
              (ins (InVulkan), (InstructionsOf OpVariable):$self, (StorageOfValue $self):$storage,
                   (Any (ForbidsLayout $storage),
                        (All (Is $storage, StorageClass_Workgroup), (Not (ViewsLaidOutMemory $self)))),
                   (LayoutDecorationIn (If (ViewsDescriptors $self), (ViewedData $self),
                                           (DataTypeOf $self))):$decoration)> {
  let rules = [
    VulkanRule<"forbidden",
               (Showing (Not (Exists $decoration)), "the Storage Class", $storage,
                        "the decoration", (DecorationKind $decoration), "its instruction", $decoration),
               "a type with an explicit layout cannot be in UniformConstant, in Workgroup unless it is a block, or from SPIR-V 1.5 in Function or Private",
               ExplicitLayoutVuid>,
  ];
}

def : ForEach<"layout", (ins (MemoryViews):$self, (ViewedType $self):$type)> {
  let rules = [
    // The array type has a rule of its own against ArrayStride around blocks.
    VulkanRule<"descriptor-stride",
               (Showing (Not (All (ViewsDescriptors $self), (HasArrayStride $type),
                                  (Not (All (IsArrayOfBlocks $type),
                                            (HasDecoration $type, Decoration_ArrayStride))))),
                        "the array", $type),
               "an array of descriptors is not in memory, and so cannot have a stride", ExplicitLayoutVuid>,
    VulkanRule<"untyped-workgroup",
               (Showing (Implies (All (Is (OpcodeOf $self), OpUntypedVariableKHR), (ViewsWorkgroup $self),
                                      (Exists $type)),
                                 (HasDecoration (ViewedData $self), Decoration_Block)), "Data Type", $type),
               "an untyped Workgroup variable must hold a struct with Block", ExplicitLayoutVuid>,
  ];
}
