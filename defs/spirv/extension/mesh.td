// Mesh and task shaders: SPV_EXT_mesh_shader and SPV_NV_mesh_shader.

def : Spec<(OpEmitMeshTasksEXT UnsignedInt32:$x, UnsignedInt32:$y, UnsignedInt32:$z, $payload)> {
  let rules = [
    ModelsRule<[ExecutionModel_TaskEXT], "TaskEXT">,
    VariableOperandRule<"payload", (ins $payload), "Payload",
                        [StorageClass_TaskPayloadWorkgroupEXT]>,
  ];
}

def : Spec<(OpSetMeshOutputsEXT UnsignedInt32:$vertices, UnsignedInt32:$primitives)> {
  let rules = [ModelsRule<[ExecutionModel_MeshEXT], "MeshEXT">];
}

// The least count that the mode gives any entry point which reaches a function.
class LeastMeshOutput<Case mode, string operand, string name>
    : Cached<Int, (ins Value:$function), (ins), "the entry point's " # name> {
  defvar most = 0xFFFFFFFF;
  let onCycle = (Sum most);
  dag own = (Fold (EntryPointsAt $function):$entry, most:$least,
                  (If (HasMode $entry, mode),
                      (Min $least, (OperandOf (ModeOf $entry, mode), mode, operand)), $least));
}
// The functions that call a function.
def CallingFunctions : Define<ListOf<Value>, (ins Value:$function),
  (Map (Filter (Users $function):$user, (Is (OpcodeOf $user), OpFunctionCall)):$call,
       (EnclosingFunction $call)), "a caller of {0}">;
// The most vertices, and the most primitives, that a function may output.
def MeshVertexLimit
    : LeastMeshOutput<ExecutionMode_OutputVertices, "Vertex count", "OutputVertices"> {
  let body = (Fold (CallingFunctions $function):$caller, own:$limit,
                   (Min $limit, (MeshVertexLimit $caller)));
}
def MeshPrimitiveLimit
    : LeastMeshOutput<ExecutionMode_OutputPrimitivesEXT, "Primitive count", "OutputPrimitivesEXT"> {
  let body = (Fold (CallingFunctions $function):$caller, own:$limit,
                   (Min $limit, (MeshPrimitiveLimit $caller)));
}

def : ModuleSpec<(OpSetMeshOutputsEXT $vertices, $primitives)> {
  let rules = [
    Rule<"vertex-limit", (AtMost (IntValue $vertices), (MeshVertexLimit (EnclosingFunction $self))),
         "Vertex Count must not exceed the entry point's OutputVertices",
         "VUID-RuntimeSpirv-MeshEXT-07332">,
    Rule<"primitive-limit",
         (AtMost (IntValue $primitives), (MeshPrimitiveLimit (EnclosingFunction $self))),
         "Primitive Count must not exceed the entry point's OutputPrimitivesEXT",
         "VUID-RuntimeSpirv-MeshEXT-07333">,
  ];
}

def : Spec<(OpWritePackedPrimitiveIndices4x8NV Int32:$offset, Int32:$indices)> {
  let strict = true;
  let rules = [ModelsRule<[ExecutionModel_MeshNV], "MeshNV">];
}

//===- The interface ------------------------------------------------------===//

// Each $self in the interfaces of one model. spirv-val looks at them only in a module
// whose every entry point has that model.
class SoleModelInterface<string subject, Case model> : ForEach<subject,
  (ins (HasExtension "SPV_EXT_mesh_shader"),
       (Every (AllEntryPoints):$other, (Is (ModelOf $other), model)),
       (Distinct (FlatMap (AllEntryPoints):$entry, (InterfaceOf $entry))):$self,
       (Is (OpcodeOf $self), OpVariable))>;

def : SoleModelInterface<"mesh-interface", ExecutionModel_MeshEXT> {
  let rules = [
    Rule<"per-primitive",
         (Implies (HasDecoration $self, Decoration_PerPrimitiveEXT),
                  (Is (StorageOfValue $self), StorageClass_Output)),
         "in a mesh shader, only an Output variable can be PerPrimitiveEXT",
         "VUID-PrimitiveId-PrimitiveId-04336">,
    Rule<"array",
         (Implies (All (Is (StorageOfValue $self), StorageClass_Output),
                       (Not (HasDecoration $self, Decoration_BuiltIn))),
                  (IsArray (DataTypeOf $self))),
         "a mesh shader's Output variable must be an array, with an element for each vertex or primitive">,
  ];
}

def : SoleModelInterface<"fragment-interface", ExecutionModel_Fragment> {
  let rules = [
    Rule<"per-primitive",
         (Implies (HasDecoration $self, Decoration_PerPrimitiveEXT),
                  (Is (StorageOfValue $self), StorageClass_Input)),
         "in a fragment shader, only an Input variable can be PerPrimitiveEXT">,
  ];
}
