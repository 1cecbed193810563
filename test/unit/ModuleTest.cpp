//===- ModuleTest.cpp - Reading a binary, and writing it back -------------===//

#include "Support.h"
#include "opsmith/spirv/Enums.h"

#include <random>

namespace opsmith::spirv::test {
namespace {

using testing::ElementsAre;

std::vector<Operand> operandsOf(const Module &M, Op Wanted) {
  for (size_t I = 0; I < M.size(); ++I)
    if (auto Inst = M.decode(I); Inst && Op(Inst->Opcode) == Wanted)
      return Inst->Operands;
  return {};
}

WordList encodedAgain(const WordList &Words) {
  auto Again = read(Words)->encode();
  return Again ? *Again : WordList();
}

TEST(Module, DecodesOperandsByTheirTypes) {
  const WordList Words = wordsOf(EveryShape);
  auto M = read(Words);
  ASSERT_TRUE(M);
  auto Id = Operand::id;
  auto Literal = Operand::literal<int64_t>;
  EXPECT_THAT(
      operandsOf(*M, Op::OpEntryPoint),
      ElementsAre(Literal(4), Id(20), Operand::string("four"), Id(10), Id(10)));
  EXPECT_THAT(operandsOf(*M, Op::OpConstant), ElementsAre(Literal(-2)));
  EXPECT_THAT(operandsOf(*M, Op::OpSwitch),
              ElementsAre(Id(10), Id(21), Literal(0x100000002), Id(21),
                          Literal(-1), Id(21)));
  EXPECT_THAT(operandsOf(*M, Op::OpSpecConstantOp),
              ElementsAre(Literal(81), Id(10), Literal(1), Literal(2)));
  EXPECT_THAT(operandsOf(*M, Op::OpImageSampleExplicitLod),
              ElementsAre(Id(22), Id(15), Literal(4), Id(15), Id(15)));
  EXPECT_THAT(operandsOf(*M, Op::OpCopyMemory),
              ElementsAre(Id(17), Id(17), Literal(3), Literal(4), Literal(2),
                          Literal(8)));
  // vloadn's last operand is a literal, though OpExtInst's are said to be ids.
  EXPECT_EQ(M->decode(M->size() - 5)->Operands.back(), Literal(4));
  EXPECT_EQ(M->decode(M->size() - 4)->Operands.back(), Id(25));
}

TEST(Module, WritesBackWordForWordInEitherByteOrder) {
  WordList Words = wordsOf(EveryShape);
  EXPECT_EQ(encodedAgain(Words), Words);
  for (uint32_t &Word : Words)
    Word = __builtin_bswap32(Word);
  EXPECT_EQ(encodedAgain(Words), Words);
  EXPECT_THAT(faultsOfFragment(Words), ElementsAre());
  EXPECT_EQ(operandsOf(*read(Words), Op::OpEntryPoint).at(2).Text, "four");
}

TEST(Module, ReadsUnalignedBytesInPlace) {
  const WordList Words = wordsOf("OpCapability Shader");
  std::vector<char> Bytes(Words.size() * 4 + 1);
  std::memcpy(&Bytes[1], Words.data(), Words.size() * 4);
  auto M = Module::read(&Bytes[1], Words.size() * 4);
  ASSERT_TRUE(M);
  std::fill(Bytes.end() - 4, Bytes.end(), 0);
  EXPECT_THAT(M->decode(0)->Operands,
              ElementsAre(Operand::literal(Capability::Matrix)));
}

TEST(Module, KeepsWhatItCannotRead) {
  WordList Words =
      wordsOf(R"(%1 = OpExtInstImport "Vendor.set" %2 = OpTypeInt 96 0
    %3 = OpConstant %2 !1 !2 !3   %4 = OpExtInst %2 %1 9 77 %3   OpSourceExtension "a")");
  Words.back() |= 0x7F000000; // A stray byte in the string's padding.
  Words.insert(Words.end(), {3 << 16 | 65000, 0xDEADBEEF, 0});
  EXPECT_EQ(encodedAgain(Words), Words);
  EXPECT_THAT(verify(*read(Words), forFragment()).Unchecked,
              testing::IsSupersetOf({"opcode 65000", "Vendor.set 9"}));
  VerifyOptions Options;
  Options.Rules = Options.Availability = false; // 96 bits need a capability.
  EXPECT_THAT(faultsOfFragment(Words, Options), ElementsAre());
}

TEST(Module, ReadsASwitchThatComesBeforeItsSelector) {
  WordList Words =
      wordsOf("%1 = OpTypeInt 64 0 %2 = OpUndef %1 OpSwitch %2 %2 5 %2");
  std::rotate(Words.begin() + 9, Words.begin() + 12, Words.end());
  EXPECT_EQ(encodedAgain(Words), Words);
}

TEST(Module, NamesTheWordAtWhichItIsUnreadable) {
  const WordList Good =
      wordsOf("OpCapability Shader OpMemoryModel Logical GLSL450");
  EXPECT_THAT(faultsOfFragment({}), ElementsAre("module.truncated@0"));
  EXPECT_THAT(faultsOfFragment({Good.begin(), Good.begin() + 3}),
              ElementsAre("module.truncated@3"));
  EXPECT_THAT(faultsOfFragment({Good.begin(), Good.end() - 1}),
              ElementsAre("module.truncated@7"));
  EXPECT_EQ(Module::read(Good.data(), 22).error().Rule, "module.truncated");
  EXPECT_EQ(Module::read(Good.data(), size_t{1} << 35).error().Rule,
            "module.size");
  WordList Bad = Good;
  Bad[7] &= 0xFFFF;
  EXPECT_THAT(faultsOfFragment(Bad), ElementsAre("module.word-count@7"));
  Bad[0] = 0x43425844;
  EXPECT_THAT(faultsOfFragment(Bad), ElementsAre("module.magic@0"));
}

TEST(Module, AnyDamageThatDecodesIsWrittenBackAsItIs) {
  const WordList Good = wordsOf(EveryShape);
  std::mt19937 Random(1); // NOLINT(bugprone-random-generator-seed): repeatable.
  int Refused = 0;
  int Rewritten = 0;
  for (int Round = 0; Round < 2500; ++Round) {
    WordList Words = Good;
    uint32_t &Word = Words[Random() % Words.size()];
    Word = Round % 2 ? Word ^ 1U << Random() % 32 : Random() % 32;
    if (!faultsOfFragment(Words).empty()) {
      ++Refused;
      continue;
    }
    ++Rewritten;
    ASSERT_EQ(encodedAgain(Words), Words) << "round " << Round;
  }
  EXPECT_GT(Refused, 500);
  EXPECT_GT(Rewritten, 500);
}

} // namespace
} // namespace opsmith::spirv::test
