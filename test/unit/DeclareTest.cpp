//===- DeclareTest.cpp - Declaring DXIL operations ------------------------===//

#include "opsmith/dxil/Declare.h"

#include "gmock/gmock.h"

namespace opsmith::dxil {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

/// The declaration, or the rule and the message of its refusal.
std::string declared(const char *Op, const std::vector<std::string> &Overloads,
                     std::optional<unsigned> Minor = {},
                     const char *Stage = "") {
  auto Made = declare(Op, Overloads, {Minor, Stage});
  return Made ? Made->str() : Made.error().Rule + " " + Made.error().Message;
}

TEST(Declare, ScalarsAndVectors) {
  EXPECT_EQ(declared("Sin", {"f16"}),
            "declare half @dx.op.unary.f16(i32, half) nounwind readnone");
  EXPECT_EQ(declared("IsNaN", {"<3 x float>"}),
            "declare <3 x i1> @dx.op.isSpecialFloat.v3f32(i32, <3 x float>) "
            "nounwind readnone");
  EXPECT_EQ(declared("FDot", {"v5f16"}),
            "declare half @dx.op.dot.v5f16(i32, <5 x half>, <5 x half>) "
            "nounwind readnone");
  EXPECT_EQ(declared("Barrier", {"void"}),
            "declare void @dx.op.barrier(i32, i32) noduplicate nounwind");
  EXPECT_EQ(declare("ExperimentalNop", {})->Opcode, 0x80000000);
}

TEST(Declare, OneClassWithTwoSignatures) {
  EXPECT_EQ(declared("WavePrefixBitCount", {}),
            "declare i32 @dx.op.wavePrefixOp(i32, i1) nounwind");
  EXPECT_EQ(declared("WavePrefixOp", {"i32"}),
            "declare i32 @dx.op.wavePrefixOp.i32(i32, i32, i8, i8) nounwind");
}

TEST(Declare, StructsObjectsAndSeveralOverloads) {
  const char *Call =
      "declare void @dx.op.callShader.struct.P(i32, i32, %struct.P*) nounwind";
  EXPECT_EQ(declared("CallShader", {"%struct.P"}), Call);
  EXPECT_EQ(declared("CallShader", {"%struct.P*"}), Call);
  EXPECT_THAT(
      declared("GetNodeRecordPtr", {"%struct.R"}),
      StartsWith(
          "declare %struct.R addrspace(6)* @dx.op.getNodeRecordPtr.struct.R("));
  EXPECT_THAT(
      declared("DispatchMesh", {"%struct.P addrspace(3)*"}),
      HasSubstr(".struct.P(i32, i32, i32, i32, %struct.P addrspace(3)*)"));
  EXPECT_THAT(
      declared("CreateHandleForLib", {R"(%"class.Buffer<vector<float, 4> >")"}),
      HasSubstr(
          R"(@"dx.op.createHandleForLib.class.Buffer<vector<float, 4> >"(i32, )"
          R"(%"class.Buffer<vector<float, 4> >"))"));
  EXPECT_EQ(declared("LinAlgMatrixGetElement",
                     {"float", "%dx.types.LinAlgMatrixC9M4N4U0S1"}),
            "declare float @dx.op.linAlgMatrixGetElement.f32.mC9M4N4U0S1(i32, "
            "%dx.types.LinAlgMatrixC9M4N4U0S1, i32) nounwind");
}

TEST(Declare, StructBodiesFollowTheOverloadAndTheTarget) {
  auto First = [](const char *Op, const char *Overload,
                  const Target &For = {}) {
    return declare(Op, {Overload}, For)->Structs.at(0).str();
  };
  EXPECT_EQ(First("RawBufferVectorLoad", "v3i16"),
            "%dx.types.ResRet.v3i16 = type { <3 x i16>, i32 }");
  EXPECT_EQ(First("TextureLoad", "i32"),
            "%dx.types.ResRet.i32 = type { i32, i32, i32, i32, i32 }");
  EXPECT_EQ(First("CBufferLoadLegacy", "i64"),
            "%dx.types.CBufRet.i64 = type { i64, i64 }");
  EXPECT_THAT(First("CBufferLoadLegacy", "i16", {2, ""}),
              StartsWith("%dx.types.CBufRet.i16.8 "));
  EXPECT_EQ(First("CBufferLoadLegacy", "i16", {1, ""}),
            "%dx.types.CBufRet.i16 = type { i16, i16, i16, i16 }");
}

TEST(Declare, OverloadsAndStagesArriveByVersion) {
  const std::tuple<const char *, const char *, const char *, unsigned>
      Arrivals[] = {
          {"Sin", "v4f32", "", 9},
          {"FDot", "v4f32", "", 9},
          {"IsInf", "half", "", 9},
          {"SampleLevel", "i32", "", 7},
          {"AtomicBinOp", "i64", "", 6},
          {"DerivFineX", "float", "compute", 6},
          {"RawBufferLoad", "i64", "", 3},
          {"RawBufferLoad", "i32", "", 2},
          {"ThreadId", "i32", "node", 8},
      };
  for (const auto &[Op, Overload, Stage, Minor] : Arrivals) {
    EXPECT_THAT(declared(Op, {Overload}, Minor, Stage), StartsWith("declare "));
    EXPECT_THAT(declared(Op, {Overload}, Minor - 1, Stage),
                HasSubstr("needs shader model 6." + std::to_string(Minor)));
  }
}

TEST(Declare, RefusalsNameTheOperationAndTheReason) {
  EXPECT_EQ(
      declared("sin", {}),
      "dxil.operation no DXIL operation is named 'sin'; did you mean 'Sin'?");
  EXPECT_EQ(
      declared("Sin", {"double"}, 0),
      "dxil.overload Sin: its overload cannot be double; it takes half, float");
  EXPECT_THAT(declared("Sin", {}),
              StartsWith("dxil.overload Sin: it takes 1 overload, not 0"));
  EXPECT_THAT(declared("Sin", {"float"}, 11),
              StartsWith("dxil.shader-model Sin: there is no"));
  EXPECT_EQ(declared("Discard", {}, {}, "hull"),
            "dxil.stage Discard: it is not for the hull stage, only for pixel");
  EXPECT_THAT(declared("Discard", {}, {}, "fragment"),
              HasSubstr("no stage is named 'fragment'"));
  for (const char *Bad :
       {"", "flot", "<0 x float>", "<4 x float", "%", "v4", "float x"})
    EXPECT_THAT(declared("Sin", {Bad}), HasSubstr("is not a type")) << Bad;
  for (const char *Bad : {"<1025 x float>", "float*", "%struct.P"})
    EXPECT_THAT(declared("Sin", {Bad}), HasSubstr("cannot be")) << Bad;
  EXPECT_THAT(declared("Sin", {"<1 x float>"}), HasSubstr("unary.v1f32"));
}

} // namespace
} // namespace opsmith::dxil
