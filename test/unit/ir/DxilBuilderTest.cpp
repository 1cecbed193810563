//===- DxilBuilderTest.cpp - Checked dx.op calls --------------------------===//

#include "DxilSupport.h"
#include "opsmith/dxil/Builder.h"
#include "opsmith/dxil/Verify.h"

#include "llvm/IR/Module.h"

namespace opsmith::dxil::test {
namespace {

using llvm::cantFail;
using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

class DxilBuilder : public testing::Test {
public:
  DxilBuilder() {
    auto *Main =
        llvm::Function::Create(llvm::FunctionType::get(IR.getVoidTy(), false),
                               llvm::GlobalValue::ExternalLinkage, "main", M);
    IR.SetInsertPoint(llvm::BasicBlock::Create(Context, "", Main));
  }

  Builder at(unsigned Minor, std::string Stage = "compute",
             bool MinPrecision = false) {
    return {M, IR, {Minor, std::move(Stage), MinPrecision}};
  }
  llvm::Value *bind(const Resource &R) {
    cantFail(at(6).addResource(R));
    return cantFail(at(6).handle(R));
  }
  static llvm::Value *zero(llvm::Type *Of) {
    return llvm::Constant::getNullValue(Of);
  }
  static std::string callee(llvm::Expected<llvm::CallInst *> Made) {
    return Made ? (*Made)->getCalledFunction()->getName().str()
                : faultOf(std::move(Made));
  }

  llvm::LLVMContext Context;
  llvm::Module M{"", Context};
  llvm::IRBuilder<> IR{Context};
  llvm::Value *Float = zero(IR.getFloatTy());
};

TEST_F(DxilBuilder, DeclaresEachFunctionOnceWithItsAttributes) {
  const llvm::CallInst *Sine = cantFail(at(0).sin(Float));
  const llvm::CallInst *Cosine = cantFail(at(0).call(12, {Float}));
  EXPECT_EQ(printed(*Sine),
            "  %1 = call float @dx.op.unary.f32(i32 13, float 0.000000e+00)");
  EXPECT_EQ(Sine->getCalledFunction(), Cosine->getCalledFunction());
  EXPECT_TRUE(Sine->doesNotAccessMemory() && Sine->doesNotThrow());
  EXPECT_TRUE(cantFail(at(0).barrier(9))->cannotDuplicate());
}

TEST_F(DxilBuilder, InfersOverloadsFromArgumentsOrTheResult) {
  llvm::Value *Raw = bind({ResourceClass::SRV, ResourceKind::RawBuffer});
  llvm::Type *Vector = llvm::FixedVectorType::get(IR.getHalfTy(), 7);
  EXPECT_EQ(callee(at(9).sin(zero(Vector))), "dx.op.unary.v7f16");
  EXPECT_EQ(callee(at(0).fMax(1.5, Float)), "dx.op.binary.f32");
  EXPECT_EQ(callee(at(6).callReturning(IR.getInt64Ty(), OpCode::RawBufferLoad,
                                       {Raw, 0, nullptr, 1, 8})),
            "dx.op.rawBufferLoad.i64");
  EXPECT_EQ(callee(at(9).rawBufferVectorLoad(Vector, Raw, 0, nullptr, 2)),
            "dx.op.rawBufferVectorLoad.v7f16");
}

TEST_F(DxilBuilder, NamesStructObjectAndMultipleOverloadsAsDxcDoes) {
  llvm::Value *Payload = IR.CreateAlloca(
      llvm::StructType::create({IR.getFloatTy()}, "struct.Payload"));
  EXPECT_EQ(callee(at(3, "raygeneration").callShader(0, Payload)),
            "dx.op.callShader.struct.Payload");
  llvm::Type *Matrix = llvm::StructType::create(
      {IR.getPtrTy()}, "dx.types.LinAlgMatrixC9M4N4U0S1");
  llvm::SmallVector<llvm::Metadata *> Fields = {
      llvm::ConstantAsMetadata::get(llvm::UndefValue::get(Matrix))};
  for (uint32_t Field : {9, 4, 4, 0, 1})
    Fields.push_back(llvm::ConstantAsMetadata::get(IR.getInt32(Field)));
  M.getOrInsertNamedMetadata("dx.targetTypes")
      ->addOperand(llvm::MDNode::get(Context, Fields));
  EXPECT_EQ(callee(at(10).linAlgFillMatrix(Matrix, Float)),
            "dx.op.linAlgFillMatrix.mC9M4N4U0S1.f32");
}

TEST_F(DxilBuilder, ARowOfHalvesFollowsThe16BitMode) {
  Resource Constants{ResourceClass::CBuffer, ResourceKind::CBuffer};
  Constants.Size = 16;
  llvm::Value *Handle = bind(Constants);
  const llvm::Type *Native =
      cantFail(at(6).cBufferLoadLegacy(IR.getHalfTy(), Handle, 0))->getType();
  const llvm::Type *Least =
      cantFail(
          at(6, "compute", true).cBufferLoadLegacy(IR.getInt16Ty(), Handle, 0))
          ->getType();
  EXPECT_EQ(Native->getStructName(), "dx.types.CBufRet.f16.8");
  EXPECT_EQ(Least->getStructNumElements(), 4U);
}

TEST_F(DxilBuilder, ARefusalNamesItsCauseAndChangesNothing) {
  llvm::Value *Texture = bind({ResourceClass::SRV, ResourceKind::Texture2D});
  M.getOrInsertFunction("dx.op.binary.f32", IR.getVoidTy());
  const std::string Before = printed(M);
  EXPECT_THAT(callee(at(0).sin(IR.getInt32(0))),
              AllOf(StartsWith("dxil.overload"), HasSubstr("i32")));
  EXPECT_THAT(callee(at(0, "vertex").threadId(0)),
              AllOf(StartsWith("dxil.stage"), HasSubstr("vertex")));
  EXPECT_THAT(callee(at(5).isHelperLane()), StartsWith("dxil.shader-model"));
  EXPECT_THAT(callee(at(0).call(OpCode::Sin, {Float, Float})),
              StartsWith("dxil.argument"));
  EXPECT_THAT(callee(at(0).threadId(Float)),
              HasSubstr("component must be i32, not float"));
  EXPECT_THAT(callee(at(0).call(5000, {})), StartsWith("dxil.opcode"));
  EXPECT_THAT(callee(at(0).fMin(Float, Float)), StartsWith("dxil.clash"));
  EXPECT_THAT(callee(at(6).textureLoad(IR.getFloatTy(), Texture, 0, 0, nullptr,
                                       nullptr, nullptr, nullptr, nullptr)),
              StartsWith("DXIL.TextureLoad.coord1"));
  EXPECT_THAT(
      faultOf(at(6).addResource({ResourceClass::SRV, ResourceKind::Texture3D})),
      AllOf(StartsWith("dxil.resource"), HasSubstr("overlap")));
  EXPECT_THAT(faultOf(at(6).addResource(
                  {ResourceClass::UAV, ResourceKind::TextureCube})),
              HasSubstr("no such kind"));
  EXPECT_THAT(
      callee(at(6).handle({ResourceClass::SRV, ResourceKind::Texture2D}, 1)),
      HasSubstr("within the registers"));
  IR.ClearInsertionPoint();
  EXPECT_THAT(callee(at(0).sin(Float)), StartsWith("dxil.position"));
  EXPECT_EQ(printed(M), Before);
}

TEST_F(DxilBuilder, GivesConstantsForBindingsAndProperties) {
  Resource Counted{
      ResourceClass::UAV, ResourceKind::StructuredBuffer, "", 2, 5, 3};
  Counted.Size = 12;
  Counted.HasCounter = true;
  EXPECT_EQ(printed(*at(6).binding(Counted)),
            "%dx.types.ResBind { i32 2, i32 4, i32 5, i8 1 }");
  EXPECT_EQ(printed(*at(6).properties(Counted)),
            "%dx.types.ResourceProperties { i32 36876, i32 12 }");
}

TEST_F(DxilBuilder, AModuleWithoutItsMetadataIsNotDxil) {
  EXPECT_EQ(verify(M).Diagnostics.at(0).Rule, "dxil.metadata");
}

} // namespace
} // namespace opsmith::dxil::test
