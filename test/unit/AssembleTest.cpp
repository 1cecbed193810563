//===- AssembleTest.cpp - Text to words -----------------------------------===//

#include "Support.h"

namespace opsmith::spirv::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The words of a constant of type \p Type, or none if it is refused.
WordList constant(const std::string &Type, const std::string &Literal) {
  auto Built = assemble("%t = " + Type + " %c = OpConstant %t " + Literal);
  if (!Built)
    return {};
  return {Built->Words.begin() + 5 + (Built->Words[5] >> 16) + 3,
          Built->Words.end()};
}

TEST(Assemble, Integers) {
  EXPECT_THAT(constant("OpTypeInt 32 0", "4294967295"),
              ElementsAre(0xFFFFFFFF));
  EXPECT_THAT(constant("OpTypeInt 32 0", "010"), ElementsAre(8));
  EXPECT_THAT(constant("OpTypeInt 16 1", "-2"), ElementsAre(0xFFFFFFFE));
  EXPECT_THAT(constant("OpTypeInt 16 1", "0x8000"), ElementsAre(0xFFFF8000));
  EXPECT_THAT(constant("OpTypeInt 16 0", "0x8000"), ElementsAre(0x8000));
  EXPECT_THAT(constant("OpTypeInt 64 1", "-9223372036854775808"),
              ElementsAre(0, 0x80000000));
  for (const char *Bad : {"32768", "-32769", "1.0", "0x", "--1", "x"})
    EXPECT_THAT(constant("OpTypeInt 16 1", Bad), ElementsAre()) << Bad;
  EXPECT_THAT(constant("OpTypeInt 32 0", "-1"), ElementsAre());
}

TEST(Assemble, Floats) {
  EXPECT_THAT(constant("OpTypeFloat 32", "0.1"), ElementsAre(0x3DCCCCCD));
  EXPECT_THAT(constant("OpTypeFloat 32", "-0"), ElementsAre(0x80000000));
  EXPECT_THAT(constant("OpTypeFloat 32", "1e-60"), ElementsAre(0));
  EXPECT_THAT(constant("OpTypeFloat 32", "0x1p-149"), ElementsAre(1));
  EXPECT_THAT(constant("OpTypeFloat 32", "-0x1p+128"), ElementsAre(0xFF800000));
  EXPECT_THAT(constant("OpTypeFloat 32", "0x1.000002p+128"),
              ElementsAre(0x7F800001));
  EXPECT_THAT(constant("OpTypeFloat 16", "65504"), ElementsAre(0x7BFF));
  EXPECT_THAT(constant("OpTypeFloat 16", "-0x1.8p+16"), ElementsAre(0xFE00));
  EXPECT_THAT(constant("OpTypeFloat 64", "0.1"),
              ElementsAre(0x9999999A, 0x3FB99999));
  for (const char *Bad : {"1e39", "inf", "nan", "0x1p+129", "1,5", "1f"})
    EXPECT_THAT(constant("OpTypeFloat 32", Bad), ElementsAre()) << Bad;
  EXPECT_THAT(constant("OpTypeFloat 16", "65536"), ElementsAre());
}

TEST(Assemble, NumbersIdsAsTheyAppearUnlessPreserved) {
  const char *Text = "%b = OpTypeVoid %1 = OpTypeFunction %b";
  EXPECT_THAT(assemble(Text)->Words, ElementsAre(0x07230203, 0x10600, 0, 3, 0,
                                                 0x20013, 1, 0x30021, 2, 1));
  EXPECT_THAT(
      wordsOf(Text, "vulkan1.1"),
      ElementsAre(0x07230203, 0x10300, 0, 3, 0, 0x20013, 2, 0x30021, 1, 2));
}

TEST(Assemble, IgnoresHowTheFileWasSaved) {
  EXPECT_EQ(wordsOf("; old Mac\rOpNop\r"), wordsOf("OpNop\n"));
  EXPECT_EQ(wordsOf("\xEF\xBB\xBF; \xC3\xA9\r\n%n\xC3\xA9\t=\tOpString "
                    "\"a;\r\n\\\"b\";c"),
            wordsOf("%1 = OpString \"a;\n\\\"b\"\n"));
  EXPECT_EQ(
      read(wordsOf(R"(OpExtension "a\"\\ b")"))->decode(0)->Operands[0].Text,
      "a\"\\ b");
}

TEST(Assemble, KeepsTheCarriageReturnsThatAreAStringsOwn) {
  auto StringIn = [](const char *Text) {
    return read(wordsOf(Text))->decode(0)->Operands[0].Text;
  };
  EXPECT_EQ(StringIn("OpSourceExtension \"a\r\nb\"\n"), "a\r\nb");
  EXPECT_EQ(StringIn("OpSourceExtension \"a\r\nb\""), "a\r\nb");
  EXPECT_EQ(StringIn("OpSourceExtension \"a\r\r\nb\"\r\n"), "a\r\nb");
}

TEST(Assemble, PreservesIdZero) {
  EXPECT_THAT(instructionsOf(wordsOf("%0 = OpTypeVoid %a = OpTypeFunction %0")),
              ElementsAre(0x20013, 0, 0x30021, 1, 0));
}

TEST(Assemble, RawWordsMayBreakTheEncoding) {
  EXPECT_THAT(instructionsOf(wordsOf("!0x20011 1 OpCapability !9999 6 \"a\"")),
              ElementsAre(0x20011, 1, 0x40011, 9999, 6, 'a'));
  EXPECT_EQ(wordsOf("%s = OpString !0x64636261 !0x65"),
            wordsOf("%s = OpString \"abcde\""));
}

TEST(Assemble, SmallFloatsRoundTowardZero) {
  EXPECT_THAT(constant("OpTypeFloat 16 BFloat16KHR", "-1.7"),
              ElementsAre(0xBFD9));
  EXPECT_THAT(constant("OpTypeFloat 8 Float8E4M3EXT", "448"),
              ElementsAre(0x7E));
  EXPECT_THAT(constant("OpTypeFloat 8 Float8E4M3EXT", "500"), ElementsAre());
  EXPECT_THAT(constant("OpTypeFloat 8 Float8E5M2EXT", "450"),
              ElementsAre(0x5F));
  EXPECT_THAT(constant("OpTypeFloat 8 Float8UnsignedE8M0EXT", "3"),
              ElementsAre());
  EXPECT_THAT(constant("OpTypeFloat 8", "1"), ElementsAre());
}

TEST(Assemble, PointsAtTheTokenAtFault) {
  const std::tuple<std::string, const char *, const char *> Cases[] = {
      {"%s = OpExtInstImport \"Theirs\"\n%r = OpExtInst %t %s CONV2D", "CONV2D",
       "no records describe its set"},
      {"OpCapability Shadr", "Shadr", "did you mean 'Shader'?"},
      {"OpStore %a %b Volatile|Alined 4", "Alined", "did you mean 'Aligned'?"},
      {"OpStore %a b", "b", "expected an id"},
      {"OpStore %a OpReturn", "%a", "ends before its operand Object"},
      {"OpReturn %a", "%a", "more operands than it takes"},
      {"%a = OpReturn", "%a", "no result to name"},
      {"OpLabel", "OpLabel", "write %name = before it"},
      {"%a =", "%a", "the text ends"},
      {"%a = OpUndef", "OpUndef", "ends before its result type"},
      {"OpExtension x", "x", "expected a quoted string"},
      {"OpExtension \"x\\", "\"", "no closing quote"},
      {"%a = OpExtInst %t %s Sin", "%s", "OpExtInstImport"},
      {"\xFF\xFEO", "", "UTF-16"},
  };
  for (const auto &[Text, Token, Message] : Cases) {
    auto Built = assemble(Text);
    ASSERT_FALSE(Built) << Text;
    EXPECT_EQ(Text.substr(Built.error().Where.Offset, Built.error().Where.Size),
              Token);
    EXPECT_THAT(Built.error().Message, HasSubstr(Message));
  }
}

} // namespace
} // namespace opsmith::spirv::test
