// The VUIDs on SPIR-V that no rule cites: which rule checks the same thing, or else why
// there is none. The reference's page of VUIDs lists them beside those that rules cite.
// Each is written without its leading "VUID-".

// VUIDs that say what this rule says, under another name or for another version of Vulkan.
class VuidsCheckedBy<string rule_, list<string> vuids_> {
  string rule = rule_;
  list<string> vuids = vuids_;
}

// VUIDs that have no rule.
class UncheckedVuids<string reason_, list<string> vuids_> {
  string reason = reason_;
  list<string> vuids = vuids_;
}

def : VuidsCheckedBy<"BuiltIn.FragSizeEXT.stage", ["FragmentSizeNV-FragmentSizeNV-04226"]>;
def : VuidsCheckedBy<"BuiltIn.FragSizeEXT.storage", ["FragmentSizeNV-FragmentSizeNV-04227"]>;
def : VuidsCheckedBy<"BuiltIn.FragSizeEXT.type", ["FragmentSizeNV-FragmentSizeNV-04228"]>;
def : VuidsCheckedBy<"BuiltIn.FragInvocationCountEXT.stage", [
  "InvocationsPerPixelNV-InvocationsPerPixelNV-04260"]>;
def : VuidsCheckedBy<"BuiltIn.FragInvocationCountEXT.storage", [
  "InvocationsPerPixelNV-InvocationsPerPixelNV-04261"]>;
def : VuidsCheckedBy<"BuiltIn.FragInvocationCountEXT.type", [
  "InvocationsPerPixelNV-InvocationsPerPixelNV-04262"]>;
def : VuidsCheckedBy<"ExecutionMode.LocalSize.quads", [
  "StandaloneSpirv-DerivativeGroupQuadsNV-04684"]>;
def : VuidsCheckedBy<"ExecutionMode.LocalSize.linear", [
  "StandaloneSpirv-DerivativeGroupLinearNV-04778"]>;
def : VuidsCheckedBy<"ExecutionMode.LocalSizeId.target", ["RuntimeSpirv-LocalSizeId-06433"]>;
def : VuidsCheckedBy<"Location.input-overlap", ["StandaloneSpirv-Input-10588"]>;
def : VuidsCheckedBy<"Location.output-overlap", [
  "StandaloneSpirv-Output-10586", "StandaloneSpirv-Output-10587"]>;
def : VuidsCheckedBy<"Capability.ShaderEnqueueAMDX.stage", ["RuntimeSpirv-NodePayloadAMDX-09192"]>;
def : VuidsCheckedBy<"OpSetMeshOutputsEXT.vertex-limit", ["RuntimeSpirv-MeshEXT-07332"]>;
def : VuidsCheckedBy<"OpSetMeshOutputsEXT.primitive-limit", ["RuntimeSpirv-MeshEXT-07333"]>;
def : VuidsCheckedBy<"OpTraceRayKHR.opacity-micromap", ["RuntimeSpirv-RayTracingOpacityMicromapKHR-11542"]>;
def : VuidsCheckedBy<"OpImageSampleWeightedQCOM.weight-texture", [
  "RuntimeSpirv-OpImageSampleWeightedQCOM-06981"]>;
def : VuidsCheckedBy<"OpImageBlockMatchSSDQCOM.target-texture", ["RuntimeSpirv-OpImageBlockMatchSSDQCOM-06984"]>;
def : VuidsCheckedBy<"OpImageBlockMatchWindowSSDQCOM.target-texture", [
  "RuntimeSpirv-OpImageBlockMatchWindow-09221"]>;
def : VuidsCheckedBy<"availability.capability", [
  "StandaloneSpirv-TileAttachmentQCOM-10689", "StandaloneSpirv-NonCoherentTileAttachmentReadQCOM-10690",
  "StandaloneSpirv-TileShadingRateQCOM-10691"]>;
def : VuidsCheckedBy<"Device.capability", [
  "RuntimeSpirv-vulkanMemoryModel-06265", "RuntimeSpirv-vulkanMemoryModel-06266",
  "RuntimeSpirv-shaderFloat16VectorAtomics-09581"]>;
def : VuidsCheckedBy<"Device.feature.buffer-float-atomics", [
  "RuntimeSpirv-None-06335", "RuntimeSpirv-None-06336", "RuntimeSpirv-None-06337",
  "RuntimeSpirv-None-06338", "RuntimeSpirv-None-06339"]>;
def : VuidsCheckedBy<"Device.feature.write-without-format", [
  "RuntimeSpirv-OpTypeImage-06269", "RuntimeSpirv-apiVersion-07952",
  "RuntimeSpirv-shaderStorageImageWriteWithoutFormat-07956"]>;
def : VuidsCheckedBy<"Device.feature.read-without-format", [
  "RuntimeSpirv-OpTypeImage-06270", "RuntimeSpirv-apiVersion-07953",
  "RuntimeSpirv-shaderStorageImageReadWithoutFormat-07957"]>;
def : VuidsCheckedBy<"Device.feature.zero-initialize", ["RuntimeSpirv-OpVariable-06373"]>;

def : UncheckedVuids<
  "It depends on the values that a shader computes, or on which invocations run together.", [
  "RuntimeSpirv-None-04745", "RuntimeSpirv-PhysicalStorageBuffer64-06315",
  "RuntimeSpirv-OpCooperativeMatrixLoadNV-06324", "RuntimeSpirv-Offset-06344",
  "RuntimeSpirv-Offset-06345", "RuntimeSpirv-Offset-06346", "RuntimeSpirv-Offset-06347",
  "RuntimeSpirv-OpRayQueryGenerateIntersectionKHR-06353",
  "RuntimeSpirv-OpImageSampleWeightedQCOM-06979", "RuntimeSpirv-OpImageBlockMatchSADQCOM-06982",
  "RuntimeSpirv-OpImageBlockMatchSSDQCOM-06988", "RuntimeSpirv-OpImageBoxFilterQCOM-06989",
  "RuntimeSpirv-OpImageBoxFilterQCOM-06990", "RuntimeSpirv-TaskEXT-07117",
  "RuntimeSpirv-MeshEXT-07118", "RuntimeSpirv-minSampleShading-08731",
  "HitTriangleVertexPositionsKHR-HitTriangleVertexPositionsKHR-08750",
  "RuntimeSpirv-OpCooperativeMatrixLoadKHR-08986", "RuntimeSpirv-OpImageBlockMatchWindow-09219",
  "RuntimeSpirv-maxBlockMatchRegion-09225", "RuntimeSpirv-OpCooperativeVectorMatrixMulNV-10096",
  "RuntimeSpirv-OpCooperativeVectorMatrixMulNV-10097",
  "RuntimeSpirv-OpCooperativeVectorMatrixMulAddNV-10098",
  "RuntimeSpirv-OpCooperativeVectorLoadNV-10099",
  "RuntimeSpirv-OpCooperativeVectorReduceSumAccumulateNV-10100",
  "RuntimeSpirv-OpCooperativeVectorOuterProductAccumulateNV-10101",
  "RuntimeSpirv-subgroupSize-10141",
  "RuntimeSpirv-subgroupSize-10142", "RuntimeSpirv-subgroupSize-10143",
  "RuntimeSpirv-subgroupSize-10144", "RuntimeSpirv-subgroupSize-10145",
  "RuntimeSpirv-subgroupSize-10146", "RuntimeSpirv-subgroupSize-10147", "RuntimeSpirv-None-10148",
  "RuntimeSpirv-subgroupSize-10149", "RuntimeSpirv-Coordinate-10713",
  "RuntimeSpirv-Coordinate-10714", "RuntimeSpirv-None-10834",
  "RuntimeSpirv-OpTypeUntypedPointerKHR-11166", "RuntimeSpirv-samplerDescriptorAlignment-11348",
  "RuntimeSpirv-imageDescriptorAlignment-11349", "RuntimeSpirv-Result-11350",
  "RuntimeSpirv-imageDescriptorAlignment-11383", "RuntimeSpirv-bufferDescriptorAlignment-11384",
  "RuntimeSpirv-tensorDescriptorAlignment-11481",
  "RuntimeSpirv-maxShaderBindingTableRecordIndex-11888", "RuntimeSpirv-MeshEXT-12333",
  "RuntimeSpirv-OpExtractSubArrayQCOM-12354", "RuntimeSpirv-OpControlBarrierArriveEXT-13558",
  "RuntimeSpirv-OpControlBarrierWaitEXT-13559", "RuntimeSpirv-OpControlBarrierWaitEXT-13560",
  "RuntimeSpirv-OpControlBarrierArriveEXT-13561", "RuntimeSpirv-maintenance5-09190",
  "RuntimeSpirv-MeshEXT-09218", "RuntimeSpirv-maintenance5-10934",
  "RuntimeSpirv-OpCooperativeMatrixLoadTensorNV-12429"]>;

def : UncheckedVuids<
  "It depends on the resources that the application binds.", [
  "RuntimeSpirv-None-06287", "RuntimeSpirv-OpRayQueryInitializeKHR-06352",
  "RuntimeSpirv-OpRayQueryGenerateIntersectionKHR-06354", "RuntimeSpirv-OpTraceRayKHR-06359",
  "RuntimeSpirv-OpTraceRayMotionNV-06365", "RuntimeSpirv-OpImageBlockMatchSSDQCOM-06985",
  "RuntimeSpirv-OpImageBlockMatchSSDQCOM-06986", "RuntimeSpirv-OpHitObjectTraceRayMotionNV-07709",
  "RuntimeSpirv-samples-08725", "RuntimeSpirv-samples-08726",
  "HitTriangleVertexPositionsKHR-None-08751", "RuntimeSpirv-flags-08761",
  "RuntimeSpirv-OpImageBlockMatchWindow-09222", "RuntimeSpirv-OpImageBlockMatchWindow-09223",
  "RuntimeSpirv-pNext-09226", "RuntimeSpirv-protectedNoFault-09645",
  "RuntimeSpirv-OpTypeImage-10707", "RuntimeSpirv-OpTypeImage-10708",
  "RuntimeSpirv-OpTypeImage-10709", "RuntimeSpirv-OpTypeImage-10710",
  "RuntimeSpirv-OpTypeSampledImage-10711", "RuntimeSpirv-ConstOffset-10718",
  "RuntimeSpirv-Result-11340", "RuntimeSpirv-Result-11341", "RuntimeSpirv-Result-11342",
  "RuntimeSpirv-Result-11343", "RuntimeSpirv-Result-11345", "RuntimeSpirv-Image-11379",
  "RuntimeSpirv-Image-11380", "RuntimeSpirv-Image-11382", "RuntimeSpirv-DescriptorSet-11385",
  "RuntimeSpirv-source-11387", "RuntimeSpirv-DescriptorSet-11388",
  "RuntimeSpirv-PhysicalStorageBuffer64-11819", "RuntimeSpirv-flags-11876",
  "RuntimeSpirv-OpTypeSampler-12203", "RuntimeSpirv-OpTypeImage-12204", "RuntimeSpirv-None-12205",
  "RuntimeSpirv-OpTypeSampledImage-12206", "RuntimeSpirv-OpTypeImage-12207",
  "RuntimeSpirv-OpTypeSampledImage-12208", "RuntimeSpirv-OpCooperativeMatrix-12379",
  "RuntimeSpirv-OpEntryPoint-08727"]>;

def : UncheckedVuids<
  "It depends on how the pipeline is created, on its other stages, or on the render pass.", [
  "PrimitiveId-Fragment-04331", "PrimitiveId-Fragment-04332",
  "ViewportMaskPerViewNV-ViewportMaskPerViewNV-04416", "RuntimeSpirv-OpTraceRayKHR-06360",
  "RuntimeSpirv-OpTraceRayMotionNV-06367", "RuntimeSpirv-SampleRateShading-06378",
  "RuntimeSpirv-OpTraceRayKHR-06553", "RuntimeSpirv-OpTraceRayKHR-06554",
  "RuntimeSpirv-OpTypeVector-06816", "RuntimeSpirv-maintenance4-06817",
  "RuntimeSpirv-OpHitObjectTraceRayMotionNV-07704",
  "RuntimeSpirv-OpHitObjectTraceRayMotionNV-07711", "RuntimeSpirv-OpHitObjectTraceRayNV-07715",
  "RuntimeSpirv-OpHitObjectTraceRayNV-07716", "RuntimeSpirv-OpEntryPoint-07754",
  "RuntimeSpirv-minSampleShading-08732", "RuntimeSpirv-OpEntryPoint-08743",
  "RuntimeSpirv-OpVariable-08746", "RuntimeSpirv-pNext-09919", "RuntimeSpirv-pNext-09920",
  "RuntimeSpirv-pNext-09921", "RuntimeSpirv-GraphARM-09922", "RuntimeSpirv-pNext-09923",
  "RuntimeSpirv-TileShadingQCOM-10700", "RuntimeSpirv-TileShadingQCOM-10701",
  "RuntimeSpirv-z-10704", "RuntimeSpirv-tileSize-10705",
  "RuntimeSpirv-OpTypeCooperativeMatrixKHR-10770", "RuntimeSpirv-OpTypeCooperativeMatrixKHR-10771",
  "RuntimeSpirv-OpConstantSizeOfEXT-11475", "RuntimeSpirv-micromap-11630",
  "RuntimeSpirv-OpArrayLength-11807", "RuntimeSpirv-OpCooperativeVectorMatrixMulAddNV-11808",
  "RuntimeSpirv-OpCooperativeVectorLoadNV-11809", "RuntimeSpirv-OpTraceRayKHR-11855",
  "RuntimeSpirv-flags-11875", "RuntimeSpirv-OpHitObjectTraceRayMotionEXT-11877",
  "RuntimeSpirv-OpHitObjectTraceRayEXT-11886", "RuntimeSpirv-OpHitObjectTraceRayEXT-11887",
  "RuntimeSpirv-MeshEXT-12380", "RuntimeSpirv-maxPushDataSize-12455"]>;

def : UncheckedVuids<
  "It depends on a query whose answer no device description holds.", [
  "RuntimeSpirv-OpTypeCooperativeMatrixNV-06316",
  "RuntimeSpirv-OpTypeCooperativeMatrixMulAddNV-10059",
  "RuntimeSpirv-OpCooperativeMatrixMulAddKHR-10060",
  "RuntimeSpirv-OpCooperativeVectorMatrixMulNV-10089", "RuntimeSpirv-OpTypeCooperativeVector-10095",
  "RuntimeSpirv-OpTypeCooperativeMatrixKHR-10163",
  "RuntimeSpirv-cooperativeMatrixFlexibleDimensions-10165",
  "RuntimeSpirv-cooperativeMatrixFlexibleDimensions-10166", "RuntimeSpirv-NSize-12352",
  "RuntimeSpirv-KSize-12353", "RuntimeSpirv-cooperativeMatrixProperties2-13382",
  "RuntimeSpirv-cooperativeMatrixProperties2-13383"]>;

def : UncheckedVuids<
  "It is for Vulkan SC, which is no target.", [
  "RuntimeSpirv-OpAtomic-05091"]>;

def : UncheckedVuids<
  "The SPIR-V grammar has no such built-in, so a module that has one is refused.", [
  "ClusterIDHUAWEI-ClusterIDHUAWEI-07797", "ClusterIDHUAWEI-ClusterIDHUAWEI-07798",
  "FirstIndexHUAWEI-FirstIndexHUAWEI-07799", "FirstIndexHUAWEI-FirstIndexHUAWEI-07800",
  "FirstInstanceHUAWEI-FirstInstanceHUAWEI-07801", "FirstInstanceHUAWEI-FirstInstanceHUAWEI-07802",
  "FirstVertexHUAWEI-FirstVertexHUAWEI-07803", "FirstVertexHUAWEI-FirstVertexHUAWEI-07804",
  "IndexCountHUAWEI-IndexCountHUAWEI-07805", "IndexCountHUAWEI-IndexCountHUAWEI-07806",
  "InstanceCountHUAWEI-InstanceCountHUAWEI-07807", "InstanceCountHUAWEI-InstanceCountHUAWEI-07808",
  "VertexCountHUAWEI-VertexCountHUAWEI-07809", "VertexCountHUAWEI-VertexCountHUAWEI-07810",
  "VertexOffsetHUAWEI-VertexOffsetHUAWEI-07811", "VertexOffsetHUAWEI-VertexOffsetHUAWEI-07812",
  "CoalescedInputCountAMDX-CoalescedInputCountAMDX-09172",
  "CoalescedInputCountAMDX-CoalescedInputCountAMDX-09173",
  "CoalescedInputCountAMDX-CoalescedInputCountAMDX-09174",
  "ClusterShadingRateHUAWEI-ClusterShadingRateHUAWEI-09448",
  "ClusterShadingRateHUAWEI-ClusterShadingRateHUAWEI-09449"]>;

def : UncheckedVuids<
  "It names a Storage Class or an instruction that the SPIR-V grammar no longer has.", [
  "RuntimeSpirv-maxExecutionGraphShaderPayloadSize-09194",
  "RuntimeSpirv-maxExecutionGraphShaderPayloadSize-09195",
  "RuntimeSpirv-maxExecutionGraphShaderPayloadCount-09196",
  "RuntimeSpirv-maxExecutionGraphShaderOutputNodes-09197"]>;
