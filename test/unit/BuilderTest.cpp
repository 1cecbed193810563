//===- BuilderTest.cpp - Adding instructions, and hearing of mistakes -----===//

#include "BuilderSupport.h"

#include <cmath>

namespace opsmith::spirv::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

struct Building : InFunction {
  TypeId Quad = B.typeVector(Float, 4);
  Id Xy = B.undef(B.typeVector(Float, 2));
  Id Half = B.constant(Float, 0.5);
  TypeId Image =
      B.typeImage(Float, Dim::Dim2D, 0, 0, 0, 1, ImageFormat::Unknown);

  Id sampled() {
    return B.sampledImage(B.undef(Image), B.undef(B.typeSampler()));
  }
  Instruction last() const { return B.at(B.places().back()); }
};

TEST_F(Building, InternsTypesAndConstants) {
  EXPECT_EQ(B.typeFloat(32).Number, Float.Number);
  EXPECT_EQ(B.constant(Float, 0.5F).Number, Half.Number);
  EXPECT_NE(B.constant(Float, -0.0).Number, B.constant(Float, 0).Number);
  EXPECT_NE(B.typeStruct({Int}).Number, B.typeStruct({Int}).Number);
  EXPECT_NE(B.specConstant(Int, 1).Number, B.specConstant(Int, 1).Number);
  const Id Own = B.reserve();
  const TypeId Shared = B.typeRuntimeArray(Int);
  EXPECT_EQ(B.define(Own).typeRuntimeArray(Int).Number, Own.Number);
  EXPECT_EQ(B.typeRuntimeArray(Int).Number, Shared.Number);
}

TEST_F(Building, GivesAConstantTheWidthOfItsType) {
  B.constant(B.typeInt(64, 1), -2);
  B.constant(B.typeFloat(16), 1.5);
  B.constant(Float, -HUGE_VAL);
  EXPECT_THAT(finished(),
              testing::AllOf(HasSubstr(" -2\n"), HasSubstr(" 0x1.8p+0\n"),
                             HasSubstr(" -0x1p+128\n")));
  EXPECT_EQ(ruleOf(B.constant(Int, -1)), "operand.literal-type");
  EXPECT_EQ(ruleOf(B.constant(Int, 0.5)), "operand.literal-type");
  EXPECT_EQ(ruleOf(B.constant(Quad, 0)), "operand.literal-type");
}

TEST_F(Building, RoundsAConstantToTheNearestEven) {
  auto BitsOf = [&](int Width, auto Value) {
    const Id Made = B.constant(B.typeFloat(Width), Value);
    for (Place Where : B.places())
      if (const Instruction Inst = B.at(Where); Inst.Result == Made.Number)
        return Inst.Operands.at(0);
    return Operand::id(0);
  };
  const double Ulp = std::ldexp(1, -10);
  const double Least = std::ldexp(1, -24);
  for (const auto &[Value, Bits] :
       std::vector<std::pair<double, uint32_t>>{{0.3, 0x34CD},
                                                {1 + Ulp / 2, 0x3C00},
                                                {1 + Ulp * 1.5, 0x3C02},
                                                {1 + Ulp * 0.5000001, 0x3C01},
                                                {-2 + Ulp / 4, 0xC000},
                                                {Least / 2, 0},
                                                {-Least / 4, 0x8000},
                                                {Least * 1.5, 2},
                                                {65519, 0x7BFF}})
    EXPECT_EQ(BitsOf(16, Value), Operand::literal(Bits)) << Value;
  EXPECT_EQ(BitsOf(16, 2051), Operand::literal(0x6802));
  EXPECT_EQ(BitsOf(32, 1 + std::ldexp(1, -24)), Operand::literal(0x3F800000));
  EXPECT_EQ(BitsOf(32, 1 + std::ldexp(3, -24)), Operand::literal(0x3F800002));
  EXPECT_EQ(ruleOf(B.constant(B.typeFloat(16), 65520)), "operand.literal-type");
}

TEST_F(Building, InfersResultTypes) {
  B.fAdd(Half, Half);
  EXPECT_EQ(last().Type, Float.Number);
  B.compositeExtract(B.undef(B.typeStruct({Int, Quad})), {1});
  EXPECT_EQ(last().Type, Quad.Number);
  B.glslLength(Xy);
  EXPECT_EQ(last().Type, Float.Number);
  const Id Both = sampled();
  EXPECT_EQ(last().Type, B.typeSampledImage(Image).Number);
  B.image(Both);
  EXPECT_EQ(last().Type, Image.Number);
  EXPECT_EQ(ruleOf(B.image(Half)), "builder.result-type");
  EXPECT_EQ(ruleOf(B.fNegate(B.reserve())), "builder.result-type");
}

TEST_F(Building, OrdersImageOperandsByTheirBits) {
  const Id Offset = B.constantNull(B.typeVector(Int, 2));
  B.imageSampleExplicitLod(
      Quad, sampled(), Xy,
      args::ImageOperands().minLod(Half).constOffset(Offset).grad(Xy, Xy));
  EXPECT_THAT(finished(),
              HasSubstr(" Grad|ConstOffset|MinLod " + ref(Xy) + " " + ref(Xy) +
                        " " + ref(Offset) + " " + ref(Half) + "\n"));
  B.imageSampleImplicitLod(Quad, sampled(), Xy);
  EXPECT_EQ(last().Operands.size(), 2U);
}

TEST_F(Building, ReturnsTheDiagnosticAtTheCall) {
  const Id Both = sampled();
  const size_t Before = B.places().size();
  const Made<Id> Bad = B.imageSampleImplicitLod(Quad, Both, Half);
  EXPECT_EQ(ruleOf(Bad), "OpImageSampleImplicitLod.coordinate-size");
  EXPECT_EQ(B.places().size(), Before);
  EXPECT_EQ(ruleOf(B.fNegate(Quad, Bad)), "id.undefined");
  EXPECT_EQ(ruleOf(B.undef(TypeId{Half})), "id.kind");
  EXPECT_EQ(ruleOf(B.define(Half).undef(Int)), "id.duplicate");
  EXPECT_EQ(finished(), "OpImageSampleImplicitLod.coordinate-size");
  B.dismissFaults();
  EXPECT_THAT(finished(), StartsWith("%1 = OpTypeVoid"));
  B.functionEnd();
  EXPECT_EQ(ruleOf(B.label()), "builder.place");
  EXPECT_EQ(ruleOf(B.branch(Entry)), "builder.place");
}

TEST_F(Building, LeavesToTheEndWhatLaterCallsDecide) {
  const Id Variable = B.variable(
      B.typePointer(StorageClass::UniformConstant, B.typeSampledImage(Image)),
      StorageClass::UniformConstant);
  EXPECT_TRUE(B.imageSampleWeightedQCOM(Quad, sampled(), Xy, B.load(Variable)));
  EXPECT_EQ(finished(), "OpImageSampleWeightedQCOM.weight-texture");
  B.decorate(Variable, args::Decoration::weightTextureQCOM());

  const Id Pointer =
      B.undef(B.typePointer(StorageClass::CrossWorkgroup, Float));
  EXPECT_TRUE(B.openclVloadn(Quad, B.constant(Int, 0), Pointer, 4));
  EXPECT_EQ(finished(), "OpenCL.vloadn.offset");
  B.memoryModel(AddressingModel::Physical32, MemoryModel::OpenCL);
  EXPECT_THAT(finished(), StartsWith("OpCapability"));

  B.fNegate(Float, B.reserve());
  EXPECT_EQ(finished(), "id.undefined");
}

TEST_F(Building, DeclaresTheLeastThatIsNeeded) {
  B.memoryModel(AddressingModel::Logical, MemoryModel::GLSL450);
  B.imageQueryLevels(Int, B.undef(Image));
  EXPECT_THAT(finished(), StartsWith("OpCapability ImageQuery\nOpMemoryModel"));
  EXPECT_EQ(B.finish()->at(1), 0x10000U);
  B.terminateInvocation();
  B.groupNonUniformFAdd(B.constant(Int, 3), GroupOperation::Reduce, Half);
  EXPECT_THAT(
      finished(),
      StartsWith(
          "OpCapability ImageQuery\nOpCapability GroupNonUniformArithmetic\n"
          "OpExtension \"SPV_KHR_terminate_invocation\"\nOpMemoryModel"));
  EXPECT_EQ(B.finish()->at(1), 0x10300U);
}

TEST(Builder, ChecksACallWithItsOptions) {
  for (bool Allowed : {false, true}) {
    BuilderOptions Options = forFragments({Target::named("vulkan1.1")});
    if (Allowed) {
      ASSERT_FALSE(setOption(Options.Checks, "allow-vulkan-32-bit-bitwise"));
    }
    Builder B(Options);
    const TypeId Long = B.typeInt(64, 0);
    EXPECT_EQ(ruleOf(B.bitReverse(Long, B.constant(Long, 1))),
              Allowed ? "" : "OpBitReverse.vulkan-width");
  }
}

TEST(Builder, AVersionStandsInForAnExtensionAndATargetLimitsIt) {
  Builder Newest(forFragments({std::nullopt, false, 0x10600}));
  Newest.terminateInvocation();
  EXPECT_EQ(textOf(*Newest.finish()),
            "OpCapability Shader\nOpTerminateInvocation\n");
  Builder Old(forFragments({Target::named("vulkan1.0")}));
  Old.capability(Capability::GroupNonUniform);
  EXPECT_EQ(Old.finish().error().at(0).Rule, "module.version");
}

} // namespace
} // namespace opsmith::spirv::test
