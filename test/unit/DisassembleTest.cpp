//===- DisassembleTest.cpp - Words to text, and back ----------------------===//

#include "Support.h"

#include <random>

namespace opsmith::spirv::test {
namespace {

TEST(Disassemble, EveryShapeComesBack) {
  const WordList Words = wordsOf(EveryShape);
  EXPECT_EQ(wordsOf(textOf(Words)), Words);
  // Names take other numbers, so compare those by their text.
  const std::string Named = *disassemble(*read(Words));
  EXPECT_THAT(Named, testing::HasSubstr("%long_n2 = OpConstant %long -2"));
  EXPECT_EQ(*disassemble(*read(wordsOf(Named))), Named);
}

TEST(Disassemble, SpellsNumbersExactly) {
  const std::pair<std::string, std::string> Cases[] = {
      {"OpTypeFloat 32", "0.1"},
      {"OpTypeFloat 32", "-0"},
      {"OpTypeFloat 32", "0x1p-149"},
      {"OpTypeFloat 32", "-0x1.000002p+128"},
      {"OpTypeFloat 64", "1e+300"},
      {"OpTypeFloat 64", "0x1.8p-1030"},
      {"OpTypeFloat 16", "0x1.ffcp+15"},
      {"OpTypeFloat 16", "-0x0p+0"},
      {"OpTypeInt 8 1", "-128"},
      {"OpTypeInt 64 0", "18446744073709551615"},
      {"OpTypeInt 8 0", "!256"},
      {"OpTypeInt 96 0", "!1 !2 !3"}};
  for (const auto &[Type, Literal] : Cases) {
    std::string Text = "%1 = " + Type;
    Text.append("\n%2 = OpConstant %1 ").append(Literal).append("\n");
    EXPECT_EQ(textOf(wordsOf(Text)), Text);
  }
}

TEST(Disassemble, AnyBitsOfAnyNumberComeBack) {
  std::mt19937 Random(2); // NOLINT(bugprone-random-generator-seed): repeatable.
  WordList Words = wordsOf("%1 = OpTypeFloat 16 %2 = OpTypeFloat 32 %3 = "
                           "OpTypeFloat 64 %4 = OpTypeInt 16 1");
  for (uint32_t Id = 5; Id < 20000; ++Id) {
    const uint32_t Type = 1 + Id % 4;
    const auto Bits = static_cast<uint32_t>(Random() >> Random() % 3 * 8);
    Words.insert(Words.end(),
                 {(Type == 3 ? 5U : 4U) << 16 | 43, Type, Id, Bits});
    if (Type == 3)
      Words.push_back(Random());
  }
  EXPECT_EQ(instructionsOf(wordsOf(textOf(Words))), instructionsOf(Words));
}

TEST(Disassemble, NamesNeverCollide) {
  const WordList Words =
      wordsOf(R"(OpName %1 "a" OpName %2 "a_0" OpName %3 "a" OpName %4 "5"
    %1 = OpLabel %2 = OpLabel %3 = OpLabel %4 = OpLabel %5 = OpLabel)");
  EXPECT_EQ(wordsOf(*disassemble(*read(Words))), Words);
}

TEST(Disassemble, RefusesAMalformedInstruction) {
  WordList Words = wordsOf("");
  Words.push_back(1 << 16 | 17);
  EXPECT_EQ(disassemble(*read(Words)).error().Rule, "operand.missing");
}

} // namespace
} // namespace opsmith::spirv::test
