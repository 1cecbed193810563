//===- VerifyTest.cpp - What the runtime checks by itself -----------------===//
//
// The records' rules have their cases in test/rules.
//
//===----------------------------------------------------------------------===//

#include "Support.h"
#include "opsmith/spirv/Enums.h"

namespace opsmith::spirv::test {
namespace {

using testing::ElementsAre;

std::vector<std::string> faultsIn(std::string_view Text,
                                  const char *Env = "spv1.6") {
  return faultsOfFragment(wordsOf(Text, Env));
}

TEST(Verify, ChecksIds) {
  EXPECT_THAT(faultsIn("OpName %9 \"\""), ElementsAre("id.undefined@6"));
  EXPECT_THAT(faultsIn("OpName !0 \"\""), ElementsAre("id.bound@6"));
  EXPECT_THAT(faultsIn("%1 = OpTypeVoid OpName !2 \"\""),
              ElementsAre("id.bound@8"));
  EXPECT_THAT(faultsIn("%1 = OpTypeVoid %1 = OpTypeBool"),
              ElementsAre("id.duplicate@8"));
  EXPECT_THAT(faultsIn("%1 = OpLabel %2 = OpUndef %1"),
              ElementsAre("id.kind@8"));
  WordList Words = wordsOf("%1 = OpTypeVoid");
  Words.insert(Words.end(),
               {5 << 16 | 12, 1, 2, 1, 1}); // OpExtInst, of set %1.
  EXPECT_THAT(faultsOfFragment(Words), ElementsAre("id.kind@10"));
  Words.resize(7);
  Words[3] = 1;
  EXPECT_THAT(faultsOfFragment(Words), ElementsAre("id.bound@6"));
}

TEST(Verify, TakesWordsThatDeclareNothingForAFragment) {
  const WordList Words = wordsOf("%1 = OpTypeVoid");
  const auto M = Module::read(Words.data(), Words.size() * 4);
  const Report Lenient = verify(*M);
  EXPECT_TRUE(Lenient.valid());
  EXPECT_THAT(Lenient.Unchecked, testing::Contains("the module as a whole"));
  VerifyOptions Whole;
  Whole.DetectFragment = false;
  EXPECT_FALSE(verify(*M, Whole).valid());

  const WordList Begun = wordsOf("OpCapability Shader %1 = OpTypeVoid");
  EXPECT_FALSE(verify(*Module::read(Begun.data(), Begun.size() * 4)).valid());
}

// Once an opcode has passed, its later instructions take a quicker path.
TEST(Verify, ChecksIdsOfAnOpcodeThatHasPassed) {
  auto Faults = [](const WordList &Operands) {
    WordList Words =
        wordsOf("%1 = OpTypeBool %2 = OpUndef %1 %4 = OpLogicalNot %1 %2");
    Words.push_back(4 << 16 | uint32_t(Op::OpLogicalNot));
    Words.insert(Words.end(), Operands.begin(), Operands.end());
    return faultsOfFragment(Words);
  };
  EXPECT_THAT(Faults({1, 3, 2}), ElementsAre());
  EXPECT_THAT(Faults({1, 3, 0}), ElementsAre("id.bound@17"));
  EXPECT_THAT(Faults({1, 3, 5}), ElementsAre("id.bound@17"));
  EXPECT_THAT(Faults({1, 5, 2}), ElementsAre("id.bound@16"));
  EXPECT_THAT(Faults({1, 4, 2}), ElementsAre("id.duplicate@16"));
  EXPECT_THAT(Faults({2, 3, 2}), ElementsAre("id.kind@15"));
  EXPECT_THAT(Faults({1, 3, 1}), testing::SizeIs(1));
}

TEST(Verify, TakesIdsFarApart) {
  EXPECT_THAT(
      faultsIn("%4000000000 = OpTypeInt 32 0 %1 = OpConstant %4000000000 1"),
      ElementsAre());
}

TEST(Verify, ChecksEncodings) {
  auto Faults = [](const WordList &Inst) {
    WordList Words = wordsOf("%1 = OpTypeInt 64 0 %9 = OpTypeVoid");
    Words.insert(Words.end(), Inst.begin(), Inst.end());
    VerifyOptions Options;
    Options.Availability = false;
    return faultsOfFragment(Words, Options);
  };
  EXPECT_THAT(Faults({1 << 16 | 17}), ElementsAre("operand.missing@11"));
  EXPECT_THAT(Faults({2 << 16 | 1, 1}), ElementsAre("operand.missing@12"));
  EXPECT_THAT(Faults({4 << 16 | 43, 1, 2, 0}),
              ElementsAre("operand.missing@14"));
  EXPECT_THAT(Faults({3 << 16 | 17, 1, 1}), ElementsAre("operand.extra@13"));
  EXPECT_THAT(Faults({2 << 16 | 17, 999}), ElementsAre("operand.enumerant@12"));
  EXPECT_THAT(Faults({4 << 16 | 62, 1, 1, 0x1000}),
              ElementsAre("operand.enumerant@14"));
  EXPECT_THAT(Faults({4 << 16 | 52, 1, 2, 52}),
              ElementsAre("operand.enumerant@14"));
  EXPECT_THAT(Faults({2 << 16 | 10, 0x61616161}),
              ElementsAre("operand.string@12"));
  EXPECT_THAT(Faults({4 << 16 | 43, 9, 2, 0}),
              ElementsAre("operand.literal-type@14"));
}

TEST(Verify, HoldsTheVersionToTheTarget) {
  VerifyOptions Options;
  Options.Env = Target::named("vulkan1.1");
  EXPECT_THAT(faultsOfFragment(wordsOf("", "spv1.3"), Options), ElementsAre());
  WordList Words = wordsOf("", "spv1.4");
  EXPECT_THAT(faultsOfFragment(Words, Options),
              ElementsAre("module.version@1"));
  Words[1] = 1;
  EXPECT_THAT(faultsOfFragment(Words), ElementsAre("module.version@1"));
}

TEST(Verify, ChecksAvailability) {
  EXPECT_THAT(faultsIn("OpKill"), ElementsAre("availability.capability@5"));
  // Geometry implies Shader.
  EXPECT_THAT(faultsIn("OpCapability Geometry OpKill"), ElementsAre());
  const std::string Terminate = "OpCapability Shader OpTerminateInvocation ";
  EXPECT_THAT(faultsIn(Terminate), ElementsAre());
  EXPECT_THAT(faultsIn(Terminate, "spv1.5"),
              ElementsAre("availability.version@7"));
  EXPECT_THAT(
      faultsIn(Terminate + "OpExtension \"SPV_KHR_terminate_invocation\"",
               "spv1.5"),
      ElementsAre());
  const std::string Struct =
      "OpCapability Shader %1 = OpTypeStruct OpDecorate %1 ";
  EXPECT_THAT(faultsIn(Struct + "BufferBlock", "spv1.3"), ElementsAre());
  EXPECT_THAT(faultsIn(Struct + "BufferBlock"),
              ElementsAre("availability.version@11"));
  EXPECT_THAT(faultsIn(Struct + "BuiltIn ClipDistance"), ElementsAre());
  EXPECT_THAT(faultsIn(Struct + "BuiltIn SampleId"),
              ElementsAre("availability.capability@12"));
  const std::string Reduce = "%1 = OpTypeInt 32 0 %2 = OpUndef %1 %3 = "
                             "OpGroupIAddNonUniformAMD %1 %2 Reduce %2 ";
  EXPECT_THAT(faultsIn(Reduce), testing::SizeIs(2));
  EXPECT_THAT(faultsIn(Reduce + "OpExtension \"SPV_AMD_shader_ballot\""),
              ElementsAre());
}

/// %12 samples with an implicit level, and %11 calls it and itself.
std::string withEntryPoints(const std::string &EntryPoints) {
  return "OpCapability Shader " + EntryPoints + R"(
    %1 = OpTypeFloat 32  %2 = OpTypeVector %1 4  %3 = OpConstantNull %2
    %4 = OpTypeImage %1 2D 0 0 0 1 Unknown  %5 = OpTypeSampledImage %4  %6 = OpUndef %5
    %10 = OpFunction %1 None %1  %20 = OpLabel  OpFunctionEnd
    %11 = OpFunction %1 None %1  %21 = OpLabel
      %30 = OpFunctionCall %1 %12  %31 = OpFunctionCall %1 %11  OpFunctionEnd
    %12 = OpFunction %1 None %1  %22 = OpLabel
      %32 = OpImageSampleImplicitLod %2 %6 %3  OpFunctionEnd)";
}

TEST(Verify, FollowsCallsFromEachEntryPoint) {
  const std::string Fine =
      R"(OpEntryPoint Fragment %11 "f" OpEntryPoint Vertex %10 "v" )";
  EXPECT_THAT(faultsIn(withEntryPoints(Fine)), ElementsAre());
  const WordList Words =
      wordsOf(withEntryPoints(Fine + R"(OpEntryPoint Vertex %11 "bad")"));
  const Report Outcome = verify(*read(Words), forFragment());
  ASSERT_EQ(Outcome.Diagnostics.size(), 1U);
  EXPECT_EQ(Outcome.Diagnostics[0].Rule,
            "OpImageSampleImplicitLod.execution-model");
  EXPECT_THAT(Outcome.Diagnostics[0].Found,
              testing::HasSubstr("\"bad\" (Vertex)"));
}

TEST(Verify, RunsNoRuleOnWhatAnUnknownInstructionGives) {
  WordList Words = wordsOf("%1 = OpTypeSampledImage %2");
  EXPECT_THAT(faultsOfFragment(Words), ElementsAre("id.undefined@7"));
  Words.insert(Words.begin() + 5, {2 << 16 | 65000, 2});
  EXPECT_THAT(faultsOfFragment(Words), ElementsAre());
  EXPECT_THAT(verify(*read(Words), forFragment()).Unchecked,
              ElementsAre("OpTypeSampledImage", "opcode 65000",
                          "the module as a whole"));
}

TEST(Verify, DescribesATypeThatContainsItself) {
  const WordList Words =
      wordsOf("%1 = OpTypeStruct %1 %2 = OpTypeSampledImage %1");
  EXPECT_THAT(verify(*read(Words), forFragment()).Diagnostics.at(0).Found,
              testing::HasSubstr("(OpTypeStruct %1)"));
}

} // namespace
} // namespace opsmith::spirv::test
