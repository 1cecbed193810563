//===- SwitchesTest.cpp - The X-macros, as a back end would use them ------===//

#include "opsmith/dxil/Signatures.h"

#include "gmock/gmock.h"

namespace {

/// What a consumer defines from the macros alone.
namespace dxil {

enum class OpCode : uint32_t {
#define DXIL_OPCODE(Number, Name) Name = (Number),
#include "opsmith/dxil/DXILOperation.inc"
};

enum class OpParamType : uint16_t {
#define DXIL_OP_PARAM_TYPE(Name) Name,
#include "opsmith/dxil/DXILOperation.inc"
};

struct Attributes {
#define DXIL_ATTRIBUTE(Name) bool Name;
#include "opsmith/dxil/DXILOperation.inc"
};

} // namespace dxil

namespace ours = opsmith::dxil;

void expectSignature(dxil::OpCode Op, std::vector<dxil::OpParamType> Types) {
  const ours::FunctionType Type =
      ours::functionType(ours::OpCode(Op)).value_or(ours::FunctionType());
  ASSERT_EQ(Type.NumParams + 1, Types.size()) << uint32_t(Op);
  for (size_t I = 0; I < Types.size(); ++I)
    EXPECT_EQ(ours::ParamType(Types[I]), I ? Type.Params[I - 1] : Type.Result);
}

void expectAttributes(dxil::OpCode Op, unsigned Minor, dxil::Attributes Given) {
  ours::Attribute Mask = ours::Attribute::NoUnwind;
#define DXIL_ATTRIBUTE(Name)                                                   \
  Mask = Given.Name ? Mask | ours::Attribute::Name : Mask;
#include "opsmith/dxil/DXILOperation.inc"
  EXPECT_EQ(ours::attributes(ours::OpCode(Op), Minor), Mask) << uint32_t(Op);
}

TEST(Switches, MacrosAgreeWithTheFunctions) {
  const std::vector<std::pair<dxil::OpCode, std::vector<dxil::OpParamType>>>
      Signatures = {
#define DXIL_OP_FUNCTION_TYPE(Op, Result, ...) {Op, {Result, __VA_ARGS__}},
#include "opsmith/dxil/DXILOperation.inc"
      };
  EXPECT_EQ(Signatures.size(), 314U);
  for (const auto &[Op, Types] : Signatures)
    expectSignature(Op, Types);
#define DXIL_OP_ATTRIBUTES(Op, Major, Minor, ...)                              \
  expectAttributes(Op, Minor, {__VA_ARGS__});
#include "opsmith/dxil/DXILOperation.inc"
}

TEST(Switches, ListVersionsInOrder) {
  const std::vector<int> Minors = {
#define DXIL_VERSION(Major, Minor) Minor,
#include "opsmith/dxil/DXILOperation.inc"
  };
  EXPECT_THAT(Minors, testing::ElementsAre(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10));
}

TEST(Switches, KnowNoReservedOpcode) {
  for (uint32_t Reserved : {226U, 259U, 308U, 0x80000020U})
    EXPECT_FALSE(ours::functionType(ours::OpCode(Reserved))) << Reserved;
}

} // namespace
