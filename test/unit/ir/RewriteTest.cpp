//===- RewriteTest.cpp - Listings and containers, read and written again --===//

#include "ShaderSupport.h"

namespace opsmith::dxil::test {
namespace {

using llvm::cantFail;
using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

/// A library as DXC prints one, with typed pointers and old debug information.
const char *const Library = R"(
%dx.types.Handle = type { i8* }
%dx.types.ResourceProperties = type { i32, i32 }
%"class.RWBuffer<vector<float, 2> >" = type { <2 x float> }
%struct.Pair = type { float, float }

@"a;buffer" = external constant %dx.types.Handle, align 4 ; A comment.
@table = internal global [2 x float] [float 1.0, float 2.0], align 4
@llvm.global_ctors = appending global [1 x { i32, void ()*, i8* }] [{ i32, void ()*, i8* } { i32 65535, void ()* @start, i8* null }]

define internal void @start() {
  store float 3.0, float* getelementptr inbounds ([2 x float], [2 x float]* @table, i32 0, i32 0)
  ret void
}
define void @both(%struct.Pair* noalias nocapture sret %out, float %v) #0 {
  call void @llvm.dbg.value(metadata float %v, i64 0, metadata !21, metadata !22), !dbg !23
  %first = getelementptr %struct.Pair, %struct.Pair* %out, i32 0, i32 0, !dbg !23
  %bits = bitcast float* %first to i32*, !dbg !23
  store i32 1, i32* %bits
  call void @other(%struct.Pair* sret %out)
  ret void
}
define float @read(i32 %at) {
  %g = load %dx.types.Handle, %dx.types.Handle* @"a;buffer"
  %h = call %dx.types.Handle @dx.op.createHandleForLib.dx.types.Handle(i32 160, %dx.types.Handle %g)
  %a = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %h, %dx.types.ResourceProperties { i32 4106, i32 521 })
  %p = getelementptr [2 x float], [2 x float]* @table, i32 0, i32 %at
  %f = load float, float* %p
  call void @dx.op.bufferStore.f32(i32 69, %dx.types.Handle %a, i32 %at, i32 undef, float %f, float %f, float %f, float %f, i8 15)
  ret float %f
}
declare void @other(%struct.Pair* sret)
declare void @llvm.dbg.value(metadata, i64, metadata, metadata)
declare %dx.types.Handle @dx.op.createHandleForLib.dx.types.Handle(i32, %dx.types.Handle) nounwind readonly
declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties) nounwind readnone
declare void @dx.op.bufferStore.f32(i32, %dx.types.Handle, i32, i32, float, float, float, float, i8) nounwind
attributes #0 = { nounwind "fp32-denorm-mode"="ftz" }

!llvm.dbg.cu = !{!20}
!llvm.module.flags = !{!24}
!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.resources = !{!3}
!dx.entryPoints = !{!6}
!dx.subobjects = !{!7, !8, !9, !10}
!0 = !{i32 1, i32 6}
!1 = !{i32 1, i32 VALIDATOR}
!2 = !{!"lib", i32 6, i32 6}
!3 = !{null, !4, null, null}
!4 = !{!5}
!5 = !{i32 0, %"class.RWBuffer<vector<float, 2> >"* bitcast (%dx.types.Handle* @"a;buffer" to %"class.RWBuffer<vector<float, 2> >"*), !"buffer", i32 0, i32 0, i32 1, i32 10, i1 false, i1 false, i1 false, !{i32 0, i32 9}}
!6 = !{null, !"", null, !3, null}
!7 = !{!"group", i32 11, i32 0, !"", !"any", !"closest"}
!8 = !{!"root", i32 1, !{[24 x i8] c"\02\00\00\00\00\00\00\00\18\00\00\00\00\00\00\00\18\00\00\00\00\00\00\00"}, !""}
!9 = !{!"link", i32 8, !"root", !{!"group", !"read"}}
!10 = !{!"sizes", i32 9, i32 16, i32 8}
!20 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, emissionKind: 1, subprograms: !4)
!21 = !DILocalVariable(tag: DW_TAG_arg_variable, name: "v", arg: 1, scope: !20)
!22 = !DIExpression()
!23 = !DILocation(line: 3, column: 1, scope: !20)
!24 = !{i32 2, !"Debug Info Version", i32 3}
)";

std::string replaced(std::string Text, const std::string &Old,
                     const std::string &New) {
  return Text.replace(Text.find(Old), Old.size(), New);
}

llvm::Expected<std::string> writtenFrom(const std::string &Text) {
  llvm::LLVMContext Context;
  auto Read = parseModule(Text, Context);
  return Read ? writeContainer(**Read) : Read.takeError();
}

std::string listingOf(const std::string &Bytes) {
  llvm::LLVMContext Context;
  return disassemble(*cantFail(readModule(Bytes, Context)));
}

TEST(Rewriting, KeepsAllOfALibrary) {
  for (const char *Validator : {"6", "7", "8"}) {
    const std::string Bytes =
        cantFail(writtenFrom(replaced(Library, "VALIDATOR", Validator)));
    EXPECT_EQ(faultIn(Bytes), "");
    EXPECT_THAT(
        listingOf(Bytes),
        AllOf(HasSubstr("sret(%struct.Pair)"), HasSubstr("\"ftz\""),
              HasSubstr("class.RWBuffer<vector<float, 2> >"),
              HasSubstr("@llvm.global_ctors"),
              HasSubstr("!{!\"group\", i32 11, i32 0, !\"\", !\"any\"")));
    llvm::LLVMContext Context;
    EXPECT_EQ(cantFail(writeContainer(*cantFail(readModule(Bytes, Context)))),
              Bytes);
    EXPECT_EQ(cantFail(writtenFrom(listingOf(Bytes))), Bytes);
  }
}

TEST(Rewriting, TheFlagsOfAStoredSubobjectAreStrict) {
  auto WithFlags = [](const std::string &Flags) {
    return Parts(cantFail(
        writtenFrom(replaced(replaced(Library, "VALIDATOR", "8"),
                             "i32 9, i32 16, i32 8", "i32 0, i32 " + Flags))));
  };
  Parts Changed = WithFlags("1");
  *llvm::mismatch(Changed["RDAT"], WithFlags("2")["RDAT"]).first = 64;
  EXPECT_EQ(faultIn(Changed.join()), "");
  VerifyOptions Strict;
  Strict.Strict = true;
  EXPECT_THAT(rulesBrokenBy(Changed.join(), Strict),
              HasSubstr("container.subobject-flags"));
}

TEST(Rewriting, RefusesWhatItCannotKeep) {
  const std::string Text = replaced(Library, "VALIDATOR", "8");
  for (const auto &[Old, New] :
       std::vector<std::pair<const char *, const char *>>{
           {"define float", "define weak float"},
           {"store i32 1, i32*", "store i64 1, i64*"},
           {"ret float %f", "fence seq_cst\n ret float %f"},
           {"@table = ", "@alias = alias float, float* @table\n@table = "}})
    EXPECT_THAT(faultOf(writtenFrom(replaced(Text, Old, New))),
                StartsWith("write.unsupported"))
        << New;
}

TEST(Rewriting, FlattensWhatIsAddressedByBytes) {
  const std::string Bytes = cantFail(writtenFrom(replaced(
      replaced(Library, "VALIDATOR", "8"), "%f = load float, float* %p",
      "%local = alloca [2 x [2 x float]]\n"
      "%byte = getelementptr i8, ptr %local, i32 %at\n"
      "store float 1.0, ptr %local\n %f = load float, ptr %byte")));
  EXPECT_EQ(faultIn(Bytes), "");
  EXPECT_THAT(listingOf(Bytes), HasSubstr("alloca [4 x float]"));
}

TEST(Rewriting, AComputeShaderKeepsItsModesAndTypes) {
  llvm::LLVMContext Context;
  const auto M = cantFail(parseModule(R"(
    %dx.types.LinAlgMatrixC9M8N8U2S1 = type { i8* }
    @sink = external addrspace(3) global i32
    define void @main() "fp32-denorm-mode"="preserve" "target-cpu"="any" {
      %ones = call %dx.types.LinAlgMatrixC9M8N8U2S1 @dx.op.linAlgFillMatrix.mC9M8N8U2S1.f32(i32 -2147483636, float 1.0)
      %length = call i32 @dx.op.linAlgMatrixLength.mC9M8N8U2S1(i32 -2147483632, %dx.types.LinAlgMatrixC9M8N8U2S1 %ones)
      store i32 %length, i32 addrspace(3)* @sink
      ret void
    }
    declare %dx.types.LinAlgMatrixC9M8N8U2S1 @dx.op.linAlgFillMatrix.mC9M8N8U2S1.f32(i32, float) nounwind
    declare i32 @dx.op.linAlgMatrixLength.mC9M8N8U2S1(i32, %dx.types.LinAlgMatrixC9M8N8U2S1) nounwind
    !dx.shaderModel = !{!0}
    !dx.entryPoints = !{!1}
    !dx.targetTypes = !{!2}
    !0 = !{!"cs", i32 6, i32 10}
    !1 = !{void ()* @main, !"main", null, null, !{i32 0, i64 256, i32 23, !{i32 16, i32 64, i32 32}}}
    !2 = !{%dx.types.LinAlgMatrixC9M8N8U2S1 undef, i32 9, i32 8, i32 8, i32 2, i32 1}
  )",
                                      Context));
  const std::string Bytes =
      cantFail(writeContainer(*M->getFunction("main"), {10}));
  EXPECT_EQ(faultIn(Bytes), "");
  EXPECT_THAT(listingOf(Bytes),
              AllOf(HasSubstr("{ \"fp32-denorm-mode\"=\"preserve\" }"),
                    HasSubstr("!dx.targetTypes"), HasSubstr("i64 8388864"),
                    HasSubstr("!{i32 16, i32 64, i32 32}")));
}

TEST(Listings, KeepTheirLineNumbers) {
  llvm::LLVMContext Context;
  EXPECT_THAT(faultOf(parseModule(Library, Context)),
              StartsWith("text.syntax: line 48:"));
}

TEST(Listings, OfTheFirstReleasesOfDxcParse) {
  llvm::LLVMContext Context;
  EXPECT_EQ(
      faultOf(parseModule("target datalayout = \"e-i8:32-f:64:64\"", Context)),
      "");
}

TEST(Listings, InUtf16AreRefusedAsSuch) {
  llvm::LLVMContext Context;
  EXPECT_THAT(faultOf(parseModule({"\xFF\xFE;\0", 4}, Context)),
              HasSubstr("UTF-16"));
}

TEST(Listings, NestOnlySoDeep) {
  auto Texts = [](unsigned Depth) {
    std::string Brackets = "!0 = ";
    std::string Nodes;
    std::string Types = "%t0 = type {}\n";
    for (unsigned I = 0; I < Depth; ++I) {
      const std::string Own = std::to_string(I);
      const std::string Next = std::to_string(I + 1);
      Brackets += "!{";
      Nodes.append("!" + Own + " = !{!").append(Next + "}\n");
      Types.append("%t" + Next + " = type {%t").append(Own + "}\n");
    }
    return std::array{Brackets + std::string(Depth, '}'),
                      Nodes + "!" + std::to_string(Depth) + " = !{}", Types};
  };
  llvm::LLVMContext Context;
  for (const std::string &Text : Texts(250))
    EXPECT_EQ(faultOf(parseModule(Text, Context)), "");
  for (const std::string &Text : Texts(50000))
    EXPECT_THAT(faultOf(parseModule(Text, Context)),
                StartsWith("text.nesting"));
}

} // namespace
} // namespace opsmith::dxil::test
