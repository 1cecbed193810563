//===- EncoderTest.cpp - Instructions to words ----------------------------===//

#include "opsmith/spirv/Encoder.h"
#include "Support.h"
#include "opsmith/spirv/Enums.h"

namespace opsmith::spirv::test {
namespace {

Instruction make(Op Opcode, std::vector<Operand> Operands, uint32_t Result = 0,
                 uint32_t Type = 0) {
  return {static_cast<uint32_t>(Opcode), Type, Result, std::move(Operands)};
}

TEST(Encoder, WritesTheSpecificationsLayout) {
  Encoder E;
  for (const Instruction &Inst :
       {make(Op::OpName, {Operand::id(7), Operand::string("main")}),
        make(Op::OpTypeInt, {Operand::literal(64), Operand::literal(0)}, 1),
        make(Op::OpTypeInt, {Operand::literal(32), Operand::literal(1)}, 2),
        make(Op::OpConstant, {Operand::literal(0x1122334455667788)}, 3, 1),
        make(Op::OpConstant, {Operand::literal(-1)}, 7, 2)})
    EXPECT_FALSE(E.add(Inst));
  EXPECT_EQ(
      E.words(),
      (WordList{0x07230203, 0x10000, 0,          8,          0,          //
                0x40005,    7,       0x6E69616D, 0,                      //
                0x40015,    1,       64,         0,                      //
                0x40015,    2,       32,         1,                      //
                0x5002B,    1,       3,          0x55667788, 0x11223344, //
                0x4002B,    2,       7,          0xFFFFFFFF}));
}

TEST(Encoder, RefusesWhatDoesNotFitAndAppendsNothing) {
  const Operand One = Operand::id(1);
  const std::pair<Instruction, const char *> Cases[] = {
      {make(Op::OpImageWrite, {One, One}), "operand.missing"},
      {make(Op::OpImageWrite,
            {One, One, One, Operand::literal(ImageOperands::Grad), One}),
       "operand.missing"},
      {make(Op::OpReturn, {One}), "operand.extra"},
      {make(Op::OpTypeStruct, std::vector(70000, One), 2), "operand.extra"},
      {make(Op::OpCapability, {One}), "operand.form"},
      {make(Op::OpCapability, {Operand::literal(-1)}), "operand.form"},
      {make(Op::OpTypeVoid, {}), "operand.form"},
      {make(Op(70000), {}), "operand.form"},
      {make(Op::OpCapability, {Operand::literal(999)}), "operand.enumerant"},
      {make(Op::OpExtension, {Operand::string({"a\0bcdef", 7})}),
       "operand.string"},
      {make(Op::OpConstant, {Operand::literal(1)}, 2, 1),
       "operand.literal-type"},
  };
  Encoder E;
  for (const auto &[Inst, Rule] : Cases) {
    EXPECT_EQ(E.add(Inst).value_or(Diagnostic()).Rule, Rule) << Inst.Opcode;
    EXPECT_EQ(E.words(), Encoder().words());
  }
}

} // namespace
} // namespace opsmith::spirv::test
