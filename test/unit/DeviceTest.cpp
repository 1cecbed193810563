//===- DeviceTest.cpp - Device descriptions, and what modules need --------===//

#include "opsmith/spirv/Device.h"
#include "Support.h"

namespace opsmith::spirv::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Key;
using testing::Not;
using testing::Optional;
using testing::Pair;

constexpr std::string_view DeviceProfiles = R"({
  "capabilities": {
    "base": {
      "extensions": {"VK_KHR_spirv_1_4": 1},
      "features": {"VkPhysicalDeviceVulkan12Features":
                   {"scalarBlockLayout": true, "shaderInt8": false}},
      "properties": {
        "VkPhysicalDeviceProperties": {"limits": {
          "maxComputeWorkGroupSize": [256, 128, 64], "minTexelOffset": -8}},
        "VkPhysicalDeviceDescriptorHeapPropertiesEXT":
          {"imageDescriptorSize": "32", "imageDescriptorAlignment": 16,
           "samplerDescriptorSize": 8, "samplerDescriptorAlignment": 4},
        "VkPhysicalDeviceDescriptorBufferPropertiesEXT":
          {"samplerDescriptorSize": 64},
        "VkPhysicalDeviceSubgroupProperties":
          {"supportedStages": ["VK_SHADER_STAGE_COMPUTE_BIT"]},
        "VkPhysicalDeviceMeshShaderPropertiesNV": {"maxMeshOutputVertices": 7}},
      "formats": {"VK_FORMAT_R8_UNORM": {"VkFormatProperties3":
        {"optimalTilingFeatures": ["VK_FORMAT_FEATURE_2_STORAGE_IMAGE_BIT"]}}}},
    "one": {
      "extensions": {"VK_KHR_one": 1, "VK_KHR_both": 1},
      "properties": {"VkPhysicalDeviceProperties": {"limits":
        {"maxClipDistances": 16, "minTexelOffset": -64}}}},
    "other": {
      "extensions": {"VK_KHR_both": 1},
      "properties": {"VkPhysicalDeviceProperties": {"limits":
        {"maxClipDistances": 12, "minTexelOffset": -32}}}}},
  "profiles": {
    "old": {"api-version": "1.1.0", "capabilities": ["base"]},
    "new": {"api-version": "1.3.2", "profiles": ["old", "new"],
            "capabilities": [["one", "other"]]},
    "torn": {"api-version": "1.3.2", "capabilities": ["lost"]},
    "orphan": {"api-version": "1.3.2", "capabilities": [], "profiles": ["lost"]},
    "undated": {"capabilities": []}}})";

VerifyOptions optionsOfProfile(std::string_view Name) {
  VerifyOptions Options;
  EXPECT_EQ(setDevice(Options, DeviceProfiles, Name), std::nullopt);
  return Options;
}

TEST(Device, NamesEachKindOfMember) {
  EXPECT_THAT(
      optionsOfProfile("old").Device,
      testing::IsSupersetOf({
          Pair("VK_KHR_spirv_1_4", 1),
          Pair("VK_VERSION_1_1", 1),
          Pair("shaderInt8", 0),
          Pair("maxComputeWorkGroupSize[1]", 128),
          Pair("minTexelOffset", -8),
          Pair("maxMeshOutputVerticesNV", 7),
          Pair("subgroupSupportedStages.VK_SHADER_STAGE_COMPUTE_BIT", 1),
          Pair("VK_FORMAT_R8_UNORM.VK_FORMAT_FEATURE_STORAGE_IMAGE_BIT", 1),
      }));
}

TEST(Device, KeepsWhatEveryAlternativeAndRequiredProfilePromises) {
  const auto Values = optionsOfProfile("new").Device;
  EXPECT_THAT(Values,
              testing::IsSupersetOf(
                  {Pair("VK_KHR_both", 1), Pair("VK_KHR_spirv_1_4", 1),
                   Pair("VK_VERSION_1_3", 1), Pair("maxClipDistances", 12),
                   Pair("minTexelOffset", -32)}));
  EXPECT_THAT(Values, Not(Contains(Key("VK_KHR_one"))));
}

TEST(Device, SetsTheTargetAndTheOptionsOfItsFeatures) {
  VerifyOptions Options = optionsOfProfile("old");
  EXPECT_TRUE(Options.ScalarBlockLayout);
  EXPECT_FALSE(Options.AllowLocalSizeId);
  EXPECT_EQ(Options.Env.value_or(Target()).detail().SpirvVersion, 0x10400U);

  Options.Env = Target::named("vulkan1.0");
  EXPECT_EQ(setDevice(Options, DeviceProfiles, "new"), std::nullopt);
  EXPECT_EQ(Options.Env.value_or(Target()).detail().SpirvVersion, 0x10000U);
}

TEST(Device, GivesTheLayoutOfDescriptorsThatHaveNone) {
  const VerifyOptions Plain = optionsOfProfile("old");
  const DescriptorLayout None;
  EXPECT_EQ(Plain.ImageDescriptorLayout.value_or(None).Size, 32U);
  EXPECT_EQ(Plain.ImageDescriptorLayout.value_or(None).Alignment, 16U);
  EXPECT_EQ(Plain.SamplerDescriptorLayout.value_or(None).Size, 8U);
  EXPECT_FALSE(Plain.BufferDescriptorLayout);

  VerifyOptions Given;
  Given.ImageDescriptorLayout = {64, 64};
  EXPECT_EQ(setDevice(Given, DeviceProfiles, "old"), std::nullopt);
  EXPECT_EQ(Given.ImageDescriptorLayout.value_or(None).Size, 64U);
}

TEST(Device, ReadsAFileFromWindows) {
  std::string Text = "\xEF\xBB\xBF";
  for (const char Byte : DeviceProfiles)
    Text += Byte == '\n' ? "\r\n" : std::string(1, Byte);
  VerifyOptions Options;
  EXPECT_EQ(setDevice(Options, Text, "old"), std::nullopt);
  EXPECT_EQ(Options.Device, optionsOfProfile("old").Device);
}

TEST(Device, SaysWhatIsWrongWithAFile) {
  VerifyOptions Options;
  for (const char *Text : {"", "{", "[]", "3", R"({"profiles": {}})"})
    EXPECT_THAT(setDevice(Options, Text),
                Optional(HasSubstr("no device description")));
  for (const auto &[Profile, Complaint] :
       {std::pair("", "several profiles, so name one; they are old, new"),
        std::pair("odd", "no profile 'odd'"),
        std::pair("torn", "capabilities 'lost'"),
        std::pair("orphan", "profile 'lost'"),
        std::pair("undated", "no api-version")})
    EXPECT_THAT(setDevice(Options, DeviceProfiles, Profile),
                Optional(HasSubstr(Complaint)));
  EXPECT_THAT(Options.Device, IsEmpty());
}

/// The requirements of a shader whose uniform block has an array with \p
/// Stride.
std::vector<std::string> requirementsAtStride(int Stride, const char *Env) {
  const WordList Words = wordsOf(R"(
    OpCapability Shader OpCapability Int64 OpMemoryModel Logical GLSL450
    OpEntryPoint GLCompute %main "main"
    OpEntryPoint GLCompute %other "other"
    OpExecutionMode %main LocalSize 8 4 1
    OpExecutionMode %other LocalSize 2 8 1
    OpDecorate %block Block OpMemberDecorate %block 0 Offset 0
    OpDecorate %var DescriptorSet 0 OpDecorate %var Binding 0
    OpDecorate %array ArrayStride )" +
                                     std::to_string(Stride) + R"(
    %void = OpTypeVoid %long = OpTypeInt 64 0 %uint = OpTypeInt 32 0
    %pair = OpTypeVector %uint 2 %two = OpConstant %uint 2
    %array = OpTypeArray %pair %two %block = OpTypeStruct %array
    %pointer = OpTypePointer Uniform %block %var = OpVariable %pointer Uniform
    %type = OpTypeFunction %void
    %main = OpFunction %void None %type %a = OpLabel OpReturn OpFunctionEnd
    %other = OpFunction %void None %type %b = OpLabel OpReturn OpFunctionEnd)",
                                 Env);
  const auto M = read(Words);
  const Target For = Target::named(Env).value_or(Target());
  std::vector<std::string> All;
  for (const DeviceNeed &Need : deviceNeedsOf(*M, *needsOf(*M, For), For))
    All.push_back(Need.Requirement);
  return All;
}

TEST(Device, NeedsEnablesAndTheGreatestUseOfEachLimit) {
  EXPECT_THAT(
      requirementsAtStride(16, "vulkan1.1"),
      testing::UnorderedElementsAre(
          "VK_VERSION_1_0", "shaderInt64", "maxComputeWorkGroupSize[0] >= 8",
          "maxComputeWorkGroupSize[1] >= 8", "maxComputeWorkGroupSize[2] >= 1",
          "maxComputeWorkGroupInvocations >= 32"));
  EXPECT_THAT(requirementsAtStride(16, "spv1.3"), IsEmpty());
}

TEST(Device, NeedsNoFeatureThatAnEnableNames) {
  const WordList Words = wordsOf(R"(
    OpCapability Shader OpCapability StoragePushConstant16
    OpMemoryModel Logical GLSL450 OpEntryPoint Vertex %main "main"
    OpDecorate %block Block OpMemberDecorate %block 0 Offset 0
    %void = OpTypeVoid %half = OpTypeFloat 16 %block = OpTypeStruct %half
    %pointer = OpTypePointer PushConstant %block
    %var = OpVariable %pointer PushConstant %type = OpTypeFunction %void
    %main = OpFunction %void None %type %a = OpLabel OpReturn OpFunctionEnd)",
                                 "vulkan1.1");
  const auto M = read(Words);
  const Target For = Target::named("vulkan1.1").value_or(Target());
  std::vector<DeviceNeed::Kind> Kinds;
  for (const DeviceNeed &Need : deviceNeedsOf(*M, *needsOf(*M, For), For))
    if (Need.Requirement.find("storagePushConstant16") != std::string::npos)
      Kinds.push_back(Need.Is);
  EXPECT_THAT(Kinds, ElementsAre(DeviceNeed::Enable));
}

TEST(Device, NeedsTheLeastLayoutFeature) {
  const auto LayoutFeatures = [](int Stride) {
    std::vector<std::string> Features;
    for (const std::string &Name : requirementsAtStride(Stride, "vulkan1.1"))
      if (Name.find("Layout") != std::string::npos)
        Features.push_back(Name);
    return Features;
  };
  EXPECT_THAT(LayoutFeatures(8), ElementsAre("uniformBufferStandardLayout"));
  EXPECT_THAT(LayoutFeatures(12), ElementsAre("scalarBlockLayout"));
}

} // namespace
} // namespace opsmith::spirv::test
