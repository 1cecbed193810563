//===- PropertyTest.cpp - What holds of seeded random modules -------------===//

#include "BuilderSupport.h"

#include <random>
#include <set>

namespace opsmith::spirv::test {
namespace {

/// What the builder accepts of many calls, each of which it is likely to
/// refuse.
WordList randomModule(unsigned Seed, int &Accepted) {
  std::mt19937 Random(Seed);
  auto Pick = [&](const auto &From) { return From[Random() % From.size()]; };
  Builder B;
  std::vector<TypeId> Types = {B.typeBool(),     B.typeInt(32, 0),
                               B.typeInt(64, 1), B.typeInt(16, 0),
                               B.typeFloat(32),  B.typeFloat(64)};
  for (size_t I = 0; I < 6; ++I)
    Types.push_back(B.typeVector(Types[I], 2 + Random() % 3));
  std::vector<Id> Values;
  for (const TypeId Type : Types)
    Values.push_back(B.constantNull(Type));
  Values.push_back(B.constant(Types[2], -int64_t(Random())));
  Values.push_back(B.constant(Types[4], 1.0 / Random()));
  const TypeId Void = B.typeVoid();
  B.memoryModel(AddressingModel::Logical, MemoryModel::GLSL450);
  B.function(Void, FunctionControl::None, B.typeFunction(Void));
  B.label();
  // The conversion, arithmetic, relational and bit instructions.
  constexpr auto First = uint32_t(Op::OpConvertFToU);
  constexpr auto Last = uint32_t(Op::OpBitCount);
  const std::set<uint32_t> Unassigned = {125, 153, 192, 193};
  for (int Call = 0; Call < 10000; ++Call) {
    Instruction Inst{uint32_t(First + Random() % (Last + 1 - First)),
                     Pick(Types).Number,
                     0,
                     {}};
    if (Unassigned.count(Inst.Opcode))
      continue;
    for (unsigned Count = 1 + Random() % 3; Count; --Count)
      Inst.Operands.push_back(Operand::id(Pick(Values).Number));
    if (const auto Made = B.add(Inst); Made && Made.Number) {
      Values.push_back(Made);
      ++Accepted;
    }
  }
  B.return_();
  B.functionEnd();
  B.dismissFaults();
  const auto Words = B.finish();
  EXPECT_TRUE(Words) << Words.error()[0].Message;
  return Words ? *Words : WordList();
}

TEST(Property, WhatTheBuilderAcceptsVerifiesAndComesBack) {
  int Accepted = 0;
  for (unsigned Seed = 0; Seed < 12; ++Seed) {
    SCOPED_TRACE(Seed);
    const WordList Words = randomModule(Seed, Accepted);
    ASSERT_THAT(faultsOf(Words), testing::IsEmpty());
    EXPECT_EQ(*read(Words)->encode(), Words);
    EXPECT_EQ(instructionsOf(wordsOf(textOf(Words))), instructionsOf(Words));
  }
  EXPECT_GT(Accepted, 300);
}

TEST(Property, ViewsCoverEveryOperandWordOnce) {
  const WordList Words = wordsOf(EveryShape);
  const auto M = read(Words);
  size_t Number = 0;
  uint32_t At = 5;
  EXPECT_FALSE(M->forEach([&](const InstructionView &View) {
    const Instruction Whole = *M->decode(Number++);
    EXPECT_EQ(std::tie(View.Opcode, View.Type, View.Result),
              std::tie(Whole.Opcode, Whole.Type, Whole.Result));
    ASSERT_EQ(View.OperandCount, Whole.Operands.size());
    At += 1 + (View.Type != 0) + (View.Result != 0);
    for (size_t I = 0; I < View.OperandCount; ++I) {
      const OperandView &Seen = View.Operands[I];
      EXPECT_EQ(std::tie(Seen.Is, Seen.Offset, Seen.Value),
                std::tie(Whole.Operands[I].Is, At, Words[At]));
      At += Seen.Size;
    }
  }));
  EXPECT_EQ(At, Words.size());
}

} // namespace
} // namespace opsmith::spirv::test
