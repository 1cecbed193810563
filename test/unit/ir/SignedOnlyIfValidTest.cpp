//===- SignedOnlyIfValidTest.cpp - The writer signs nothing invalid -------===//

#include "ShaderSupport.h"

namespace opsmith::dxil::test {
namespace {

using llvm::cantFail;
using testing::StartsWith;

llvm::Expected<std::string> withResource(const Resource &R,
                                         unsigned Minor = 6) {
  Shader S({Minor, "compute"});
  if (llvm::Error Refused = S.DX.addResource(R))
    return Refused;
  return writeContainer(*S.Entry.Function, {Minor});
}

TEST(WrittenResources, HaveTheTagsThatTheirKindsNeed) {
  for (const ResourceKind Kind :
       {ResourceKind::RTAccelerationStructure, ResourceKind::TBuffer})
    EXPECT_EQ(faultIn(withResource({ResourceClass::SRV, Kind})), "");
  EXPECT_EQ(faultIn(withResource(
                {ResourceClass::UAV, ResourceKind::FeedbackTexture2D})),
            "");
}

TEST(WrittenResources, AreRefusedIfDxilHasNoSuch) {
  using C = ComponentType;
  for (const C Component : {C::SNormF16, C::UNormF16, C::SNormF64, C::UNormF64})
    EXPECT_THAT(
        faultOf(withResource({ResourceClass::UAV, ResourceKind::Texture2D, "",
                              0, 0, 1, Component, 1})),
        StartsWith("dxil.resource"));
  Resource Plain{ResourceClass::SRV, ResourceKind::Texture2D};
  Plain.Samples = 4;
  EXPECT_THAT(faultOf(withResource(Plain)), StartsWith("dxil.resource"));
  Resource Buffer{ResourceClass::UAV, ResourceKind::StructuredBuffer};
  Buffer.Size = 6;
  EXPECT_EQ(faultIn(withResource(Buffer, 2)), "");
  EXPECT_THAT(faultOf(withResource(Buffer, 0)), StartsWith("dxil.resource"));
  Buffer.IsCoherent = Buffer.HasCounter = true;
  EXPECT_THAT(faultOf(withResource(Buffer)), StartsWith("dxil.resource"));
}

/// A compute shader that has the i32 %id, the float %f and the shared @sink.
llvm::Expected<std::string> computing(const std::string &Body,
                                      const ComputeShader &For) {
  llvm::LLVMContext Context;
  const std::string Text = R"(
    @sink = external addrspace(3) global [4 x i64]
    declare i32 @dx.op.threadId.i32(i32, i32) nounwind memory(none)
    declare float @dx.op.unary.f32(i32, float) nounwind memory(none)
    define void @main() {
      %id = call i32 @dx.op.threadId.i32(i32 93, i32 0)
      %f = uitofp i32 %id to float
    )" + Body + "\n ret void\n }";
  return writeContainer(
      *cantFail(parseModule(Text, Context))->getFunction("main"), For);
}

TEST(WrittenCode, DerivativesNeedQuads) {
  const std::string Body =
      "%d = call float @dx.op.unary.f32(i32 83, float %f)\n"
      "store float %d, ptr addrspace(3) @sink";
  EXPECT_EQ(faultIn(computing(Body, {6, {4, 1, 1}})), "");
  EXPECT_NE(faultOf(computing(Body, {6, {3, 1, 1}})), "");
}

TEST(WrittenCode, WideSharedAtomicsNeedTheirShaderModel) {
  const std::string Body =
      "atomicrmw add ptr addrspace(3) @sink, i64 1 seq_cst";
  EXPECT_EQ(faultIn(computing(Body, {6})), "");
  EXPECT_NE(faultOf(computing(Body, {0})), "");
}

TEST(WrittenCode, AnUndefLaneBecomesZero) {
  EXPECT_EQ(
      faultIn(computing("%v = insertelement <2 x float> poison, float "
                        "undef, i32 0\n"
                        "%w = insertelement <2 x float> %v, float %f, i32 1\n"
                        "%s = shufflevector <2 x float> undef, <2 x float> "
                        "%w, <2 x i32> <i32 3, i32 2>\n"
                        "store <2 x float> %s, ptr addrspace(3) @sink",
                        {9})),
      "");
}

TEST(WrittenCode, ComparingWithGradientsSetsItsFeature) {
  Shader S({8, "compute"});
  auto Bind = [&](const Resource &R) {
    cantFail(S.DX.addResource(R));
    return cantFail(S.DX.handle(R));
  };
  Resource Comparing{ResourceClass::Sampler, ResourceKind::Sampler};
  Comparing.IsComparison = true;
  llvm::Value *Depths = Bind({ResourceClass::SRV, ResourceKind::Texture1D});
  llvm::Value *Sampler = Bind(Comparing);
  llvm::Value *Out = Bind({ResourceClass::UAV, ResourceKind::RawBuffer});
  llvm::Value *Lit = S.IR.CreateExtractValue(
      cantFail(S.DX.callReturning(
          S.IR.getFloatTy(), OpCode::SampleCmpGrad,
          {Depths, Sampler, 0.5, nullptr, nullptr, nullptr, 0, nullptr, nullptr,
           0.5, 1, nullptr, nullptr, 1, nullptr, nullptr, nullptr})),
      0);
  cantFail(
      S.DX.bufferStore(Out, 0, nullptr, Lit, nullptr, nullptr, nullptr, 1));
  const std::string Bytes = cantFail(writeContainer(*S.Entry.Function, {8}));
  EXPECT_EQ(faultIn(Bytes), "");
  EXPECT_EQ(Parts(Bytes)["SFI0"], wordOf(0x80000000) + wordOf(0));
}

} // namespace
} // namespace opsmith::dxil::test
