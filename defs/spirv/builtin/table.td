// Vulkan's table of built-ins: the stages, Storage Classes and type of each, with the
// numbers of the VUIDs for those three.

// A scope, so that these short names stay here.
if true then {

defvar Vertex = [ExecutionModel_Vertex];
defvar Control = [ExecutionModel_TessellationControl];
defvar Evaluation = [ExecutionModel_TessellationEvaluation];
defvar Geometry = [ExecutionModel_Geometry];
defvar Fragment = [ExecutionModel_Fragment];
defvar Compute = [ExecutionModel_GLCompute];
defvar MeshEXT = [ExecutionModel_MeshEXT];
defvar MeshNV = [ExecutionModel_MeshNV];
defvar TaskNV = [ExecutionModel_TaskNV];
defvar Hit = [ExecutionModel_AnyHitKHR, ExecutionModel_ClosestHitKHR];
defvar Instance = [ExecutionModel_IntersectionKHR] # Hit;
defvar Ray = Instance # [ExecutionModel_MissKHR];
defvar AnyStage = []<Case>;
defvar PerVertex = TessellationModels # Geometry # MeshModels;
defvar Layered = Vertex # Evaluation # Geometry;

defvar In = [StorageClass_Input];
defvar Out = [StorageClass_Output];
defvar InOut = In # Out;

defvar Float2 = VectorSlot<2, Float32, "32-bit floats">;
defvar Float3 = VectorSlot<3, Float32, "32-bit floats">;
defvar Float4 = VectorSlot<4, Float32, "32-bit floats">;
defvar Int3 = VectorSlot<3, Int32, "32-bit integers">;
defvar Int4 = VectorSlot<4, Int32, "32-bit integers">;
defvar Unsigned2 = VectorSlot<2, IsUnsigned32, "32-bit unsigned integers">;
defvar Unsigned3 = VectorSlot<3, IsUnsigned32, "32-bit unsigned integers">;
defvar FloatArray = ArraySlot<Float32, "32-bit floats">;
defvar IntArray = ArraySlot<Int32, "32-bit integers">;
defvar Transform = Slot<"a matrix of 4 columns, each a vector of 3 32-bit floats",
                        (All (Is (OperandOf $type, OpTypeMatrix, "Column Count"), 4),
                             (Float3 (ElementTypeOf $type)))>;

//===- From stage to stage ------------------------------------------------===//

def : VaryingBuiltInSpec<BuiltIn_Position, PreRasterModels # MeshModels, InOut, Float4,
                         [4318, 4320, 4321], PerVertex>;
def : BuiltInDirection<BuiltIn_Position, Vertex # MeshModels, StorageClass_Output, 4319>;
def : VaryingBuiltInSpec<BuiltIn_PointSize, PreRasterModels # MeshModels, InOut, Float32,
                         [4314, 4316, 4317], PerVertex>;
def : BuiltInDirection<BuiltIn_PointSize, Vertex, StorageClass_Output, 4315>;
def : VaryingBuiltInSpec<BuiltIn_ClipDistance, PreRasterModels # MeshModels # Fragment, InOut,
                         FloatArray, [4187, 4190, 4191], PerVertex>;
def : BuiltInDirection<BuiltIn_ClipDistance, Vertex # MeshModels, StorageClass_Output, 4188>;
def : BuiltInDirection<BuiltIn_ClipDistance, Fragment, StorageClass_Input, 4189>;
def : VaryingBuiltInSpec<BuiltIn_CullDistance, PreRasterModels # MeshModels # Fragment, InOut,
                         FloatArray, [4196, 4199, 4200], PerVertex>;
def : BuiltInDirection<BuiltIn_CullDistance, Vertex # MeshModels, StorageClass_Output, 4197>;
def : BuiltInDirection<BuiltIn_CullDistance, Fragment, StorageClass_Input, 4198>;

defvar OutsideMeshEXT = !listremove(KnownModels, MeshEXT);
defvar WithPrimitives = TessellationModels # Geometry # Fragment # MeshNV # Instance;
def : VaryingBuiltInSpec<BuiltIn_PrimitiveId, WithPrimitives # MeshEXT, InOut, Int32, [4330, 4335, 4337],
                         OutsideMeshEXT, OutsideMeshEXT>;
def : BuiltInDirection<BuiltIn_PrimitiveId, TessellationModels # Fragment # Instance,
                       StorageClass_Input, 4334>;
def : BuiltInDirection<BuiltIn_PrimitiveId, MeshModels, StorageClass_Output, 4336, false>;
defvar Routed = Layered # MeshNV # Fragment;
def : VaryingBuiltInSpec<BuiltIn_Layer, Routed # MeshEXT, InOut, Int32, [4272, 0, 4276],
                         OutsideMeshEXT, OutsideMeshEXT>;
def : BuiltInDirection<BuiltIn_Layer, Layered # MeshModels, StorageClass_Output, 4274>;
def : BuiltInDirection<BuiltIn_Layer, Fragment, StorageClass_Input, 4275>;
def : VaryingBuiltInSpec<BuiltIn_ViewportIndex, Routed # MeshEXT, InOut, Int32, [4404, 0, 4408],
                         OutsideMeshEXT, OutsideMeshEXT>;
def : BuiltInDirection<BuiltIn_ViewportIndex, Layered # MeshModels, StorageClass_Output, 4406>;
def : BuiltInDirection<BuiltIn_ViewportIndex, Fragment, StorageClass_Input, 4407>;
def : VaryingBuiltInSpec<BuiltIn_PrimitiveShadingRateKHR, Vertex # Geometry # MeshModels, Out,
                         Int32, [4484, 4485, 4486], [], OutsideMeshEXT>;

//===- Vertices and patches -----------------------------------------------===//

def : BuiltInSpec<BuiltIn_VertexIndex, Vertex, In, Int32, [4398, 4399, 4400]>;
def : BuiltInSpec<BuiltIn_InstanceIndex, Vertex, In, Int32, [4263, 4264, 4265]>;
def : BuiltInSpec<BuiltIn_BaseVertex, Vertex, In, Int32, [4184, 4185, 4186]>;
def : BuiltInSpec<BuiltIn_BaseInstance, Vertex, In, Int32, [4181, 4182, 4183]>;
def : BuiltInSpec<BuiltIn_DrawIndex, Vertex # MeshModels # TaskModels, In, Int32,
                  [4207, 4208, 4209]>;
def : BuiltInSpec<BuiltIn_ViewIndex, PreRasterModels # Fragment # MeshEXT, In, Int32,
                  [4401, 4402, 4403], !listremove(KnownModels, Compute)>;
def : BuiltInSpec<BuiltIn_InvocationId, Control # Geometry, In, Int32, [4257, 4258, 4259]>;
def : BuiltInSpec<BuiltIn_PatchVertices, TessellationModels, In, Int32, [4308, 4309, 4310]>;
def : BuiltInSpec<BuiltIn_TessCoord, Evaluation, In, Float3, [4387, 4388, 4389]>;
def : BuiltInSpec<BuiltIn_TessLevelOuter, TessellationModels, InOut,
                  ArraySlot<Float32, "32-bit floats", 4>, [4390, 0, 4393]>;
def : BuiltInDirection<BuiltIn_TessLevelOuter, Control, StorageClass_Output, 4391>;
def : BuiltInDirection<BuiltIn_TessLevelOuter, Evaluation, StorageClass_Input, 4392>;
def : BuiltInSpec<BuiltIn_TessLevelInner, TessellationModels, InOut,
                  ArraySlot<Float32, "32-bit floats", 2>, [4394, 0, 4397]>;
def : BuiltInDirection<BuiltIn_TessLevelInner, Control, StorageClass_Output, 4395>;
def : BuiltInDirection<BuiltIn_TessLevelInner, Evaluation, StorageClass_Input, 4396>;

//===- Fragments ----------------------------------------------------------===//

def : BuiltInSpec<BuiltIn_FragCoord, Fragment, In, Float4, [4210, 4211, 4212]>;
def : BuiltInSpec<BuiltIn_FragDepth, Fragment, Out, Float32, [4213, 4214, 4215]>;
def : BuiltInSpec<BuiltIn_FragStencilRefEXT, Fragment, Out, Integer, [4223, 4224, 4225]>;
def : BuiltInSpec<BuiltIn_FrontFacing, Fragment, In, Boolean, [4229, 4230, 4231]>;
def : BuiltInSpec<BuiltIn_HelperInvocation, Fragment, In, Boolean, [4239, 4240, 4241]>;
def : BuiltInSpec<BuiltIn_FullyCoveredEXT, Fragment, In, Boolean, [4232, 4233, 4234]>;
def : BuiltInSpec<BuiltIn_PointCoord, Fragment, In, Float2, [4311, 4312, 4313]>;
def : BuiltInSpec<BuiltIn_SampleId, Fragment, In, Int32, [4354, 4355, 4356]>;
def : BuiltInSpec<BuiltIn_SampleMask, Fragment, InOut, IntArray, [4357, 4358, 4359]>;
def : BuiltInSpec<BuiltIn_SamplePosition, Fragment, In, Float2, [4360, 4361, 4362]>;
def : BuiltInSpec<BuiltIn_ShadingRateKHR, Fragment, In, Int32, [4490, 4491, 4492]>;
def : BuiltInSpec<BuiltIn_FragSizeEXT, Fragment, In, Int32Pair, [4220, 4221, 4222]>;
def : BuiltInSpec<BuiltIn_FragInvocationCountEXT, Fragment, In, Int32, [4217, 4218, 4219]>;
def : BuiltInSpec<BuiltIn_BaryCoordKHR, Fragment, In, Float3, [4154, 4155, 4156]>;
def : BuiltInSpec<BuiltIn_BaryCoordNoPerspKHR, Fragment, In, Float3, [4160, 4161, 4162]>;
def : StrictBuiltInSpec<BuiltIn_BaryCoordNoPerspAMD, Fragment, In, Float2, [4157, 4158, 4159]>;
def : StrictBuiltInSpec<BuiltIn_BaryCoordNoPerspSampleAMD, Fragment, In, Float2,
                        [4166, 4167, 4168]>;
def : StrictBuiltInSpec<BuiltIn_BaryCoordSmoothAMD, Fragment, In, Float2, [4172, 4173, 4174]>;
def : StrictBuiltInSpec<BuiltIn_BaryCoordSmoothCentroidAMD, Fragment, In, Float2,
                        [4175, 4176, 4177]>;
def : StrictBuiltInSpec<BuiltIn_BaryCoordSmoothSampleAMD, Fragment, In, Float2, [4178, 4179, 4180]>;
def : StrictBuiltInSpec<BuiltIn_BaryCoordPullModelAMD, Fragment, In, Float3, [4169, 4170, 4171]>;
defvar Float2Or3 = Slot<"a vector of 3 32-bit floats, or of 2 as its extension says and compilers emit",
                        (Any (Float2 $type), (Float3 $type))>;
def : StrictBuiltInSpec<BuiltIn_BaryCoordNoPerspCentroidAMD, Fragment, In, Float2Or3,
                        [4163, 4164, 4165]>;

//===- Workgroups and tiles -----------------------------------------------===//

def : BuiltInSpec<BuiltIn_GlobalInvocationId, WorkgroupModels, In, Int3, [4236, 4237, 4238]>;
def : BuiltInSpec<BuiltIn_LocalInvocationId, WorkgroupModels, In, Int3, [4281, 4282, 4283]>;
def : BuiltInSpec<BuiltIn_WorkgroupId, WorkgroupModels, In, Int3, [4422, 4423, 4424]>;
def : BuiltInSpec<BuiltIn_NumWorkgroups, Compute # MeshEXT # [ExecutionModel_TaskEXT], In, Int3,
                  [4296, 4297, 4298], MeshNV # TaskNV>;
def : BuiltInSpec<BuiltIn_LocalInvocationIndex, WorkgroupModels, In, Int32, [4284, 4285, 4286]>;
def : BuiltInSpec<BuiltIn_NumSubgroups, WorkgroupModels, In, Int32, [4293, 4294, 4295]>;
def : BuiltInSpec<BuiltIn_SubgroupId, WorkgroupModels, In, Int32, [4367, 4368, 4369]>;
// No interface lists a constant, so only its uses give it a stage.
def : BuiltInRules<BuiltIn_WorkgroupSize> {
  let rules = [
    StageColumn<BuiltIn_WorkgroupSize, WorkgroupModels, 4425>.rules[0],
    BuiltInRule<BuiltIn_WorkgroupSize, "type", (Int3 $type), "must be " # Int3.text, 4427>,
  ];
}
def : BuiltInSpec<BuiltIn_TileOffsetQCOM, Fragment # Compute, In, Unsigned2, [10626, 10627, 10628]>;
def : BuiltInSpec<BuiltIn_TileDimensionQCOM, Fragment # Compute, In, Unsigned3,
                  [10629, 10630, 10631]>;
def : BuiltInSpec<BuiltIn_TileApronSizeQCOM, Fragment # Compute, In, Unsigned2,
                  [10632, 10633, 10634]>;

//===- Every stage --------------------------------------------------------===//

def : BuiltInSpec<BuiltIn_DeviceIndex, AnyStage, In, Int32, [0, 4205, 4206]>;
def : BuiltInSpec<BuiltIn_SubgroupSize, AnyStage, In, Int32, [0, 4382, 4383]>;
def : BuiltInSpec<BuiltIn_SubgroupLocalInvocationId, AnyStage, In, Int32, [0, 4380, 4381]>;
def : BuiltInSpec<BuiltIn_SubgroupEqMask, AnyStage, In, Int4, [0, 4370, 4371]>;
def : BuiltInSpec<BuiltIn_SubgroupGeMask, AnyStage, In, Int4, [0, 4372, 4373]>;
def : BuiltInSpec<BuiltIn_SubgroupGtMask, AnyStage, In, Int4, [0, 4374, 4375]>;
def : BuiltInSpec<BuiltIn_SubgroupLeMask, AnyStage, In, Int4, [0, 4376, 4377]>;
def : BuiltInSpec<BuiltIn_SubgroupLtMask, AnyStage, In, Int4, [0, 4378, 4379]>;
def : BuiltInSpec<BuiltIn_SMCountNV, AnyStage, In, Int32, [0, 4363, 4364]>;
def : BuiltInSpec<BuiltIn_SMIDNV, AnyStage, In, Int32, [0, 4365, 4366]>;
def : BuiltInSpec<BuiltIn_WarpsPerSMNV, AnyStage, In, Int32, [0, 4418, 4419]>;
def : BuiltInSpec<BuiltIn_WarpIDNV, AnyStage, In, Int32, [0, 4420, 4421]>;
def : BuiltInSpec<BuiltIn_CoreCountARM, AnyStage, In, Int32, [0, 7595, 7596]>;
def : BuiltInSpec<BuiltIn_CoreMaxIDARM, AnyStage, In, Int32, [0, 7597, 7598]>;
def : BuiltInSpec<BuiltIn_CoreIDARM, AnyStage, In, Int32, [0, 7599, 7600]>;
def : BuiltInSpec<BuiltIn_WarpMaxIDARM, AnyStage, In, Int32, [0, 7601, 7602]>;
def : BuiltInSpec<BuiltIn_WarpIDARM, AnyStage, In, Int32, [0, 7603, 7604]>;
def : StrictBuiltInSpec<BuiltIn_ShaderIndexAMDX, AnyStage, In, Int32, [0, 9175, 9176]>;

//===- Meshes and views ---------------------------------------------------===//

def : BuiltInSpec<BuiltIn_PrimitivePointIndicesEXT, MeshEXT, Out, IntArray, [7041, 7043, 7044]>;
def : BuiltInSpec<BuiltIn_PrimitiveLineIndicesEXT, MeshEXT, Out,
                  ArraySlot<Int32Pair, "vectors of 2 32-bit integers">, [7047, 7049, 7050]>;
def : BuiltInSpec<BuiltIn_PrimitiveTriangleIndicesEXT, MeshEXT, Out,
                  ArraySlot<Int3, "vectors of 3 32-bit integers">, [7053, 7055, 7056]>;
def : BuiltInRules<BuiltIn_CullPrimitiveEXT> {
  let rules = StageColumn<BuiltIn_CullPrimitiveEXT, MeshEXT, 7034>.rules #
              StorageColumn<BuiltIn_CullPrimitiveEXT, Out, 7035>.rules;
}

def : StrictBuiltInSpec<BuiltIn_TaskCountNV, TaskNV, Out, Int32, [4384, 4385, 4386]>;
def : StrictBuiltInSpec<BuiltIn_PrimitiveCountNV, MeshNV, Out, Int32, [4327, 4328, 4329]>;
def : StrictBuiltInSpec<BuiltIn_PrimitiveIndicesNV, MeshNV, Out, IntArray, [4338, 4339, 4340]>;
def : StrictBuiltInSpec<BuiltIn_MeshViewCountNV, MeshNV # TaskNV, In, Int32, [4287, 4288, 4289]>;
def : StrictBuiltInSpec<BuiltIn_MeshViewIndicesNV, MeshNV # TaskNV, In, IntArray,
                        [4290, 4291, 4292]>;
def : StrictBuiltInSpec<BuiltIn_ViewportMaskNV, Layered # MeshNV, Out, IntArray,
                        [4409, 4410, 4411]>;
defvar Masks = Slot<IntArray.text # ", or of such arrays as glslang emits for mesh shaders",
                    (Any (IntArray $type), (All (IsArray $type), (IntArray (ElementTypeOf $type))))>;
def : StrictBuiltInSpec<BuiltIn_ViewportMaskPerViewNV, PreRasterModels # MeshNV, Out, Masks,
                        [4412, 4413, 4414]>;
def : StrictBuiltInSpec<BuiltIn_LayerPerViewNV, MeshNV, Out, IntArray, [4277, 4278, 4280]>;
defvar ViewDistances = ArraySlot<FloatArray, "arrays of 32-bit floats">;
def : StrictBuiltInSpec<BuiltIn_ClipDistancePerViewNV, MeshNV, Out, ViewDistances, [4192, 4193, 4195]>;
def : StrictBuiltInSpec<BuiltIn_CullDistancePerViewNV, MeshNV, Out, ViewDistances, [4201, 4202, 4204]>;
def : StrictBuiltInSpec<BuiltIn_PositionPerViewNV, PreRasterModels # MeshNV, InOut,
                        ArraySlot<Float4, "vectors of 4 32-bit floats">, [4322, 4324, 4325]>;
def : BuiltInDirection<BuiltIn_PositionPerViewNV, Vertex # MeshNV, StorageClass_Output, 4323,
                       false>;

//===- Rays ---------------------------------------------------------------===//

def : BuiltInSpec<BuiltIn_LaunchIdKHR, RayPipelineModels, In, Int3, [4266, 4267, 4268]>;
def : BuiltInSpec<BuiltIn_LaunchSizeKHR, RayPipelineModels, In, Int3, [4269, 4270, 4271]>;
def : BuiltInSpec<BuiltIn_WorldRayOriginKHR, Ray, In, Float3, [4431, 4432, 4433]>;
def : BuiltInSpec<BuiltIn_WorldRayDirectionKHR, Ray, In, Float3, [4428, 4429, 4430]>;
def : BuiltInSpec<BuiltIn_RayTminKHR, Ray, In, Float32, [4351, 4352, 4353]>;
def : BuiltInSpec<BuiltIn_RayTmaxKHR, Ray, In, Float32, [4348, 4349, 4350]>;
def : BuiltInSpec<BuiltIn_IncomingRayFlagsKHR, Ray, In, Int32, [4248, 4249, 4250]>;
def : BuiltInSpec<BuiltIn_CullMaskKHR, Ray, In, Int32, [6735, 6736, 6737]>;
def : BuiltInSpec<BuiltIn_InstanceId, Instance, In, Int32, [4254, 4255, 4256]>;
def : BuiltInSpec<BuiltIn_InstanceCustomIndexKHR, Instance, In, Int32, [4251, 4252, 4253]>;
def : BuiltInSpec<BuiltIn_RayGeometryIndexKHR, Instance, In, Int32, [4345, 4346, 4347]>;
def : BuiltInSpec<BuiltIn_ObjectRayOriginKHR, Instance, In, Float3, [4302, 4303, 4304]>;
def : BuiltInSpec<BuiltIn_ObjectRayDirectionKHR, Instance, In, Float3, [4299, 4300, 4301]>;
def : BuiltInSpec<BuiltIn_ObjectToWorldKHR, Instance, In, Transform, [4305, 4306, 4307]>;
def : BuiltInSpec<BuiltIn_WorldToObjectKHR, Instance, In, Transform, [4434, 4435, 4436]>;
def : BuiltInSpec<BuiltIn_HitKindKHR, Hit, In, Int32, [4242, 4243, 4244]>;
def : BuiltInSpec<BuiltIn_HitTNV, Hit, In, Float32, [4245, 4246, 4247]>;
def : BuiltInSpec<BuiltIn_HitTriangleVertexPositionsKHR, Hit, In,
                  ArraySlot<Float3, "vectors of 3 32-bit floats", 3>, [8747, 8748, 8749]>;
def : StrictBuiltInSpec<BuiltIn_CurrentRayTimeNV, Ray, In, Float32, [4942, 4943, 4944]>;
def : StrictBuiltInSpec<BuiltIn_ClusterIDNV, Hit, In, Int32, [10531, 10532, 10533]>;
def : StrictBuiltInSpec<BuiltIn_HitIsSphereNV, Hit, In, Boolean, [10513, 10514, 10515]>;
def : StrictBuiltInSpec<BuiltIn_HitIsLSSNV, Hit, In, Boolean, [10516, 10517, 10518]>;
def : StrictBuiltInSpec<BuiltIn_HitSpherePositionNV, Hit, In, Float3, [10519, 10520, 10521]>;
def : StrictBuiltInSpec<BuiltIn_HitSphereRadiusNV, Hit, In, Float32, [10522, 10523, 10524]>;
def : StrictBuiltInSpec<BuiltIn_HitLSSPositionsNV, Hit, In,
                        ArraySlot<Float3, "vectors of 3 32-bit floats", 2>, [10525, 10526, 10527]>;
def : StrictBuiltInSpec<BuiltIn_HitLSSRadiiNV, Hit, In, ArraySlot<Float32, "32-bit floats", 2>,
                        [10528, 10529, 10530]>;

}
