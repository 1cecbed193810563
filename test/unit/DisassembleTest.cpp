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
      {"OpTypeFloat 32", "0.100000001"},
      {"OpTypeFloat 32", "-0"},
      {"OpTypeFloat 32", "0x1p-149"},
      {"OpTypeFloat 32", "-0x1.000002p+128"},
      {"OpTypeFloat 64", "1.0000000000000001e+300"},
      {"OpTypeFloat 64", "0x1.8p-1030"},
      {"OpTypeFloat 16", "0x1.ffcp+15"},
      {"OpTypeFloat 16", "-0x0p+0"},
      {"OpTypeFloat 32", "1e+09"},
      {"OpTypeFloat 16 BFloat16KHR", "0x1.82p+0"},
      {"OpTypeFloat 8 Float8E4M3EXT", "-0x1.ep+8"},
      {"OpTypeFloat 8 Float8UnsignedE8M0EXT", "0x1p-127"},
      {"OpTypeFloat 8 MXInt8EXT", "-0x1.fcp+0"},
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

TEST(Disassemble, EveryValueOfASmallFloatComesBack) {
  for (const std::string Type :
       {"8 Float8E4M3EXT", "8 Float8E5M2EXT", "6 Float6E2M3EXT",
        "6 Float6E3M2EXT", "4 Float4E2M1EXT", "8 Float8UnsignedE8M0EXT",
        "8 MXInt8EXT"}) {
    WordList Words = wordsOf("%1 = OpTypeFloat " + Type);
    for (uint32_t Bits = 0; Bits < 1U << (Type[0] - '0'); ++Bits)
      Words.insert(Words.end(), {4 << 16 | 43, 1, Bits + 2, Bits});
    const std::string Text = textOf(Words);
    EXPECT_EQ(Text.find('!'), std::string::npos) << Text;
    EXPECT_EQ(instructionsOf(wordsOf(Text)), instructionsOf(Words)) << Type;
  }
}

TEST(Disassemble, NestsTheBlocksOfABrokenFunction) {
  DisassembleOptions Options{true, false, false};
  Options.NestedIndent = Options.ReorderBlocks = true;
  const WordList Words = wordsOf("%1 = OpLabel OpBranchConditional %9 %3 %8 "
                                 "%2 = OpLabel %3 = OpLabel OpBranch %1");
  EXPECT_EQ(*disassemble(*read(Words), Options),
            "\n%1 = OpLabel\n  OpBranchConditional %9 %3 %8\n"
            "\n%3 =     OpLabel\n      OpBranch %1\n\n%2 = OpLabel\n");
}

TEST(Disassemble, KeepsEscapesFromATerminal) {
  DisassembleOptions Options{true, false, false};
  Options.ForTerminal = true;
  const WordList Words =
      wordsOf("OpSourceExtension \"\x1b[2J\r\n\xC2\x9B\xC3\xA9\r\xFF\"\n");
  EXPECT_EQ(*disassemble(*read(Words), Options),
            "OpSourceExtension \"\\x1B[2J\r\n\\xC2\\x9B\xC3\xA9\\x0D\\xFF\"\n");
}

TEST(Disassemble, NamesNeverCollide) {
  const WordList Words =
      wordsOf(R"(OpName %1 "a" OpName %2 "a_0" OpName %3 "a" OpName %4 "5"
    %1 = OpLabel %2 = OpLabel %3 = OpLabel %4 = OpLabel %5 = OpLabel)");
  // As in spirv-dis, %5 is then a name and not a number to preserve.
  EXPECT_EQ(assemble(*disassemble(*read(Words)))->Words, Words);
}

TEST(Disassemble, RefusesAMalformedInstruction) {
  WordList Words = wordsOf("");
  Words.push_back(1 << 16 | 17);
  EXPECT_EQ(disassemble(*read(Words)).error().Rule, "operand.missing");
}

} // namespace
} // namespace opsmith::spirv::test
