// Limits on workgroups, on their memory, and on meshes.

// An integer constant's value, or a specialization constant's default; else 0.
def DefaultValueOf : Define<Int, (ins Value:$constant),
  (If (Is (OpcodeOf $constant), OpSpecConstant), (WordAt $constant, 0),
      (Max (IntValue $constant), 0))>;

// A product that stays far from wrapping.
def BoundedProduct : Define<Int, (ins Int:$a, Int:$b),
  (If (Above $a, (Quotient 0x10000000000, (Max $b, 1))), 0x10000000000, (Product $a, $b))>;

//===- Sizes --------------------------------------------------------------===//

// One size of an entry point's workgroups.
def WorkgroupExtent : Cached<Int, (ins Value:$entry, Int:$axis),
  (Let (At (WorkgroupSizeObjects), 0):$object, (ModeOf $entry, ExecutionMode_LocalSizeId):$byId,
       (If (Exists $object), (DefaultValueOf (At (IdOperands $object), $axis)),
       (If (Exists $byId), (DefaultValueOf (ValueAt $byId, (Sum (ParametersAt $byId), $axis))),
           (Max (SizeInMode (ModeOf $entry, ExecutionMode_LocalSize), $axis), 0))))>;

// A row: the limits of one stage are named after it. `vuids` are for x, y, z and the product.
class WorkgroupLimits<Case model, string stage, list<int> least, list<string> vuids>
    : LimitRules<EachEntryOf<[model]>.over> {
  defvar id = !tolower(stage);
  let rules = !foreach(axis, [0, 1, 2],
    LimitRule<id # "-size-" # !substr("xyz", axis, 1), "max" # stage # "WorkGroupSize[" # axis # "]",
              least[axis], (WorkgroupExtent $self, axis),
              "the " # !substr("xyz", axis, 1) # " size of a workgroup", vuids[axis]>) # [
    LimitRule<id # "-invocations", "max" # stage # "WorkGroupInvocations", 128,
              (BoundedProduct (BoundedProduct (WorkgroupExtent $self, 0), (WorkgroupExtent $self, 1)),
                              (WorkgroupExtent $self, 2)),
              "the number of invocations in a workgroup", vuids[3]>,
  ];
}
def : WorkgroupLimits<ExecutionModel_GLCompute, "Compute", [128, 128, 64],
                      ["x-06429", "y-06430", "z-06431", "x-06432"]>;
def : WorkgroupLimits<ExecutionModel_TaskEXT, "Task", [128, 128, 128],
                      !foreach(n, [1, 2, 3, 4], "TaskEXT-0729" # n)>;
def : WorkgroupLimits<ExecutionModel_MeshEXT, "Mesh", [128, 128, 128],
                      !foreach(n, [5, 6, 7, 8], "MeshEXT-0729" # n)>;

def : LimitRules<(ins (ModesOfKind ExecutionMode_TileShadingRateQCOM):$self)> {
  let rules = [
    LimitRule<"tile-rate-x", "maxTileShadingRate.width", 1,
              (OperandOf $self, ExecutionMode_TileShadingRateQCOM, "x rate"), "the x rate", "x-10702">,
    LimitRule<"tile-rate-y", "maxTileShadingRate.height", 1,
              (OperandOf $self, ExecutionMode_TileShadingRateQCOM, "y rate"), "the y rate", "y-10703">,
  ];
}

//===- Memory -------------------------------------------------------------===//

// The number of elements of an array, or of columns of a matrix.
def DefaultLengthOf : Define<Int, (ins Type:$type),
  (If (IsArray $type), (Max (DefaultValueOf (ArrayLength $type)), 1),
      (OperandOf $type, OpTypeMatrix, "Column Count"))>;
// The bytes of a scalar. A Boolean counts as 32 bits, and a pointer as 64.
def ScalarBytes : Define<Int, (ins Type:$type),
  (If (IsPointer $type), 8, (If (IsBool (ScalarOf $type)), 4, (Quotient (Width $type), 8)))>;

// The alignment that the standard storage buffer layout would give a type.
def ImpliedAlignment : Cached<Int, (ins Type:$type)> {
  let body = (If (Any (IsStruct $type), (IsArray $type), (IsMatrix $type)),
                 (Fold (InnerTypes $type):$inner, 1:$sofar, (Max $sofar, (ImpliedAlignment $inner))),
                 (Max 1, (Product (ScalarBytes $type),
                                  (If (Above (Size $type), 2), 4, (Max (Size $type), 1)))));
}
// The size that it would give. That bounds what a device takes for Workgroup memory with no layout.
def ImpliedSize : Cached<Int, (ins Type:$type)> {
  let body =
    (If (IsStruct $type),
        (RoundUp (Fold (InnerTypes $type):$inner, 0:$sofar,
                       (Sum (RoundUp $sofar, (ImpliedAlignment $inner)), (ImpliedSize $inner))),
                 (ImpliedAlignment $type)),
    (If (Any (IsArray $type), (IsMatrix $type)),
        (BoundedProduct (RoundUp (ImpliedSize (ElementTypeOf $type)), (ImpliedAlignment $type)),
                        (DefaultLengthOf $type)),
        (Product (ScalarBytes $type), (Max (Size $type), 1))));
}

// The end of the last byte of a type that is laid out explicitly. `stride` is the
// MatrixStride of the member that it is in.
def LaidOutEnd : Cached<Int, (ins Type:$type, Int:$stride, Bool:$rowMajor)> {
  let body =
    (If (IsStruct $type),
        (Fold (MemberIndexes $type):$member, 0:$sofar,
              (Max $sofar,
                   (Sum (ParameterOr (MemberDecorationOn $type, $member, Decoration_Offset), 0),
                        (LaidOutEnd (MemberType $type, $member),
                                    (ParameterOr (MemberDecorationOn $type, $member,
                                                                     Decoration_MatrixStride), 0),
                                    (MemberHasDecoration $type, $member, Decoration_RowMajor))))),
    (If (IsArray $type),
        (Sum (BoundedProduct (ParameterOr (DecorationOn $type, Decoration_ArrayStride), 0),
                             (Difference (DefaultLengthOf $type), 1)),
             (LaidOutEnd (ElementTypeOf $type), $stride, $rowMajor)),
    (If (IsMatrix $type),
        (Let (DefaultLengthOf $type):$columns, (Size (ElementTypeOf $type)):$rows,
             (Sum (Product $stride, (Difference (If $rowMajor, $rows, $columns), 1)),
                  (Product (ScalarBytes (ElementTypeOf $type)), (If $rowMajor, $columns, $rows)))),
        (Product (ScalarBytes $type), (Max (Size $type), 1)))));
}

// The bytes that an entry point uses in a Storage Class. Blocks lie over each other.
def BytesUsedIn : Cached<Int, (ins Value:$entry, StorageClass:$storage),
  (Fold (SortBy (Filter (StaticallyUsedBy $entry):$variable,
                        (Is (StorageOfValue $variable), $storage)):$variable,
                (Difference 0, (ImpliedAlignment (DataTypeOf $variable)))):$variable, 0:$sofar,
        (Let (DataTypeOf $variable):$type,
             (If (HasDecoration $type, Decoration_Block), (Max $sofar, (LaidOutEnd $type, 0, (Any))),
                 (Sum (RoundUp $sofar, (ImpliedAlignment $type)), (ImpliedSize $type)))))>;

defvar SharedBytes = (BytesUsedIn $self, StorageClass_Workgroup);
defvar PayloadBytes = (BytesUsedIn $self, StorageClass_TaskPayloadWorkgroupEXT);

def : LimitRules<EachEntryOf<[ExecutionModel_GLCompute]>.over> {
  let rules = [
    LimitRule<"compute-memory", "maxComputeSharedMemorySize", 16384, SharedBytes,
              "the bytes of Workgroup memory", "Workgroup-06530">,
  ];
}

def : LimitRules<EachEntryOf<[ExecutionModel_TaskEXT]>.over> {
  let rules = [
    LimitRule<"task-memory", "maxTaskSharedMemorySize", 32768, SharedBytes,
              "the bytes of Workgroup memory", "maxTaskSharedMemorySize-08759">,
    LimitRule<"task-payload", "maxTaskPayloadSize", 16384, PayloadBytes,
              "the bytes of the payload", "maxTaskPayloadSize-08758">,
    LimitRule<"task-payload-and-memory", "maxTaskPayloadAndSharedMemorySize", 32768,
              (Sum SharedBytes, PayloadBytes), "the bytes of the payload and of Workgroup memory",
              "maxTaskPayloadAndSharedMemorySize-08760">,
  ];
}

//===- Meshes -------------------------------------------------------------===//

// The locations that a mesh shader's user-defined outputs take for each primitive, or
// else for each vertex.
def MeshAttributes : Cached<Int, (ins Value:$entry, StorageClass:$storage, Bool:$perPrimitive),
  (Length (Distinct (FlatMap
    (Filter (PiecesWith $entry, $storage, Decoration_Location):$piece,
            (Is (Count (Any (Exists (PieceDecoration $entry, $storage, $piece, Decoration_PerPrimitiveEXT)),
                            (SomeMemberHas (PieceType $entry, $storage, $piece),
                                           Decoration_PerPrimitiveEXT))), (Count $perPrimitive))):$piece,
    (Range PieceValue<Decoration_Location>.of,
           (Min (PieceEnd $entry, $storage, $piece), LocationBound)))))>;

// The bytes of a mesh's outputs, by Vulkan's formula for one view. Built-ins are left
// out, so that the figure is never too high.
class MeshOutputBytes<dag perPrimitive, Case mode, string granularity> {
  dag bytes = (Product 16, (MeshAttributes $self, StorageClass_Output, perPrimitive),
                       (RoundUp (Max (ModeParameter $self, mode), 0),
                                (Max (OptionValue granularity), 1)));
}

def : LimitRules<EachEntryOf<[ExecutionModel_MeshEXT]>.over> {
  let derived = (ins
    (Sum MeshOutputBytes<(Any), ExecutionMode_OutputVertices, "meshOutputPerVertexGranularity">.bytes,
         MeshOutputBytes<(All), ExecutionMode_OutputPrimitivesEXT,
                         "meshOutputPerPrimitiveGranularity">.bytes):$outputs);
  let rules = [
    LimitRule<"mesh-vertices", "maxMeshOutputVertices", 256,
              (ModeParameter $self, ExecutionMode_OutputVertices), "OutputVertices", "MeshEXT-07115">,
    LimitRule<"mesh-primitives", "maxMeshOutputPrimitives", 256,
              (ModeParameter $self, ExecutionMode_OutputPrimitivesEXT), "OutputPrimitivesEXT",
              "MeshEXT-07116">,
    LimitRule<"mesh-memory", "maxMeshSharedMemorySize", 28672, SharedBytes,
              "the bytes of Workgroup memory", "maxMeshSharedMemorySize-08754">,
    LimitRule<"mesh-payload-and-memory", "maxMeshPayloadAndSharedMemorySize", 28672,
              (Sum SharedBytes, PayloadBytes), "the bytes of the payload and of Workgroup memory",
              "maxMeshPayloadAndSharedMemorySize-08755">,
    LimitRule<"mesh-outputs", "maxMeshOutputMemorySize", 32768, (Int $outputs),
              "the bytes of outputs", "maxMeshOutputMemorySize-08756">,
    LimitRule<"mesh-payload-and-outputs", "maxMeshPayloadAndOutputMemorySize", 48128,
              (Sum $outputs, PayloadBytes), "the bytes of the payload and of outputs",
              "maxMeshPayloadAndOutputMemorySize-08757">,
  ];
}

def : LimitRules<EachEntryOf<[ExecutionModel_MeshNV]>.over> {
  let rules = [
    LimitRule<"nv-mesh-vertices", "maxMeshOutputVerticesNV", 256,
              (ModeParameter $self, ExecutionMode_OutputVertices), "OutputVertices", "MeshNV-07113">,
    LimitRule<"nv-mesh-primitives", "maxMeshOutputPrimitivesNV", 256,
              (ModeParameter $self, ExecutionMode_OutputPrimitivesEXT), "OutputPrimitivesNV",
              "MeshNV-07114">,
  ];
}

// One count of OpEmitMeshTasksEXT; 0 if it is computed.
class GroupCount<string axis> {
  dag value = (DefaultValueOf (OperandOf $self, OpEmitMeshTasksEXT, "Group Count " # axis));
}
class GroupCountRule<string axis, int index, string vuid>
    : LimitRule<"mesh-groups-" # !tolower(axis), "maxMeshWorkGroupCount[" # index # "]", 65535,
                GroupCount<axis>.value, "Group Count " # axis, vuid>;

def : LimitRules<(ins (InstructionsOf OpEmitMeshTasksEXT):$self)> {
  let rules = [
    GroupCountRule<"X", 0, "TaskEXT-07299">,
    GroupCountRule<"Y", 1, "TaskEXT-07300">,
    GroupCountRule<"Z", 2, "TaskEXT-07301">,
    LimitRule<"mesh-groups", "maxMeshWorkGroupTotalCount", 0x400000,
              (BoundedProduct (BoundedProduct GroupCount<"X">.value, GroupCount<"Y">.value),
                              GroupCount<"Z">.value),
              "the product of the Group Counts", "TaskEXT-07302">,
  ];
}
