//===- NeedsTest.cpp - What a module that declares nothing needs ----------===//

#include "opsmith/spirv/Needs.h"
#include "Support.h"

namespace opsmith::spirv::test {
namespace {

/// The version, the capabilities and the extensions, between spaces. The module
/// has the one function %main, whose block holds \p Code.
std::string answerFor(const char *Env, const std::string &Head,
                      const std::string &Globals, const std::string &Code) {
  const WordList Words = wordsOf(Head + R"(
      %void = OpTypeVoid %fn = OpTypeFunction %void %u32 = OpTypeInt 32 0
      %zero = OpConstant %u32 0 )" + Globals +
                                     R"(
      %main = OpFunction %void None %fn %entry = OpLabel )" +
                                     Code + " OpReturn OpFunctionEnd",
                                 Env);
  const auto Found = needsOf(*read(Words), Target::named(Env));
  if (!Found)
    return Found.error().Message;
  std::string Text = Found->Version.Name;
  for (const auto *List : {&Found->Capabilities, &Found->Extensions})
    for (const Need &Own : *List)
      Text += " " + Own.Name;
  return Text;
}

std::string computeHead(const std::string &Interface = "") {
  return "OpMemoryModel Logical GLSL450 OpEntryPoint GLCompute %main \"m\" " +
         Interface + " OpExecutionMode %main LocalSize 1 1 1 ";
}

TEST(Needs, TellsStoringAHalfFromComputingWithIt) {
  auto For = [](const std::string &Code) {
    return answerFor(
        "vulkan1.1",
        computeHead() +
            R"(OpDecorate %block Block OpMemberDecorate %block 0 Offset 0
          OpDecorate %b DescriptorSet 0 OpDecorate %b Binding 0)",
        R"(%half = OpTypeFloat 16 %block = OpTypeStruct %half
          %pb = OpTypePointer StorageBuffer %block %b = OpVariable %pb StorageBuffer
          %ph = OpTypePointer StorageBuffer %half)",
        "%at = OpAccessChain %ph %b %zero %x = OpLoad %half %at " + Code);
  };
  EXPECT_EQ(For("OpStore %at %x"),
            "1.0 Shader StorageBuffer16BitAccess "
            "SPV_KHR_storage_buffer_storage_class SPV_KHR_16bit_storage");
  EXPECT_THAT(For("%y = OpFAdd %half %x %x"), testing::HasSubstr(" Float16"));
  EXPECT_EQ(answerFor("vulkan1.1", computeHead(), "%half = OpTypeFloat 16", ""),
            "1.0 Shader Float16");
}

TEST(Needs, GivesAVertexShaderALayerAsItsTargetAllows) {
  auto For = [](const char *Env) {
    return answerFor(
        Env,
        R"(OpMemoryModel Logical GLSL450
        OpEntryPoint Vertex %main "m" %layer OpDecorate %layer BuiltIn Layer)",
        "%p = OpTypePointer Output %u32 %layer = OpVariable %p Output",
        "OpStore %layer %zero");
  };
  EXPECT_EQ(For("vulkan1.2"), "1.5 Shader ShaderLayer");
  EXPECT_EQ(For("vulkan1.1"), "1.0 ShaderViewportIndexLayerEXT "
                              "SPV_EXT_shader_viewport_index_layer");
}

TEST(Needs, GivesNoShaderTheCapabilitiesOfAKernel) {
  const std::string Long = "%long = OpTypeVector %u32 8";
  EXPECT_EQ(answerFor("vulkan1.3", computeHead(), Long, ""),
            "1.0 Shader LongVectorEXT SPV_EXT_long_vector");
  EXPECT_EQ(answerFor("opencl2.0",
                      "OpMemoryModel Physical64 OpenCL "
                      "OpEntryPoint Kernel %main \"k\"",
                      Long, ""),
            "1.0 Addresses Vector16");
}

TEST(Needs, PutsACapabilityBeforeOneThatDependsOnIt) {
  EXPECT_EQ(
      answerFor("opencl2.0",
                "OpMemoryModel Physical64 OpenCL "
                "OpEntryPoint Kernel %main \"k\"",
                "%s = OpTypeSampler %c = OpConstantSampler %s None 0 Nearest",
                ""),
      "1.0 ImageBasic Addresses LiteralSampler");
  EXPECT_EQ(answerFor("opencl2.0",
                      "OpMemoryModel Physical64 OpenCL "
                      "OpEntryPoint Kernel %main \"k\"",
                      "%i = OpTypeImage %void 2D 0 0 0 0 Unknown ReadWrite",
                      ""),
            "1.0 ImageBasic Addresses ImageReadWrite");
}

TEST(Needs, FollowsAnExtensionToItsVersion) {
  std::string Head = computeHead();
  Head.replace(Head.find("GLSL450"), 7, "Vulkan");
  EXPECT_EQ(answerFor("vulkan1.2", Head, "", ""),
            "1.3 VulkanMemoryModel Shader SPV_KHR_vulkan_memory_model");
  EXPECT_EQ(
      answerFor("vulkan1.2",
                "%set = OpExtInstImport \"NonSemantic.Notes\" " + computeHead(),
                "", ""),
      "1.0 Shader SPV_KHR_non_semantic_info");
}

TEST(Needs, KeepsTheVersionThatAnInterfaceWasWrittenFor) {
  EXPECT_EQ(
      answerFor("vulkan1.3", computeHead("%v"),
                "%p = OpTypePointer Private %u32 %v = OpVariable %p Private",
                "OpStore %v %zero"),
      "1.4 Shader");
}

TEST(Needs, DropsWhatIsDeclaredAndNotNeeded) {
  EXPECT_EQ(answerFor("vulkan1.3",
                      "OpCapability Geometry OpCapability Int64 "
                      "OpExtension \"SPV_EXT_mesh_shader\" " +
                          computeHead(),
                      "", ""),
            "1.0 Shader");
}

} // namespace
} // namespace opsmith::spirv::test
