//===- ContainerTest.cpp - Containers, written and read -------------------===//

#include "opsmith/dxil/Container.h"
#include "DxilSupport.h"
#include "opsmith/dxil/Verify.h"

#include "llvm/IR/Module.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Program.h"

namespace opsmith::dxil::test {
namespace {

using llvm::cantFail;
using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

/// The container of a shader that has %id, and stores the i32 %out that \p Body
/// makes.
llvm::Expected<std::string> written(const std::string &Body,
                                    const ComputeShader &Shader = {2},
                                    const std::string &Globals = "") {
  llvm::LLVMContext Context;
  const std::string Text = "%dx.types.Handle = type { ptr }\n" + Globals + R"(
    @sink = external addrspace(3) global [64 x i32]
    declare i32 @dx.op.threadId.i32(i32, i32) nounwind memory(none)
    define void @main() {
    entry:
      %id = call i32 @dx.op.threadId.i32(i32 93, i32 0)
    )" + Body + R"(
      %to = getelementptr i32, ptr addrspace(3) @sink, i32 %id
      store i32 %out, ptr addrspace(3) %to
      ret void
    })";
  return writeContainer(
      *cantFail(parseModule(Text, Context))->getFunction("main"), Shader);
}

struct Sample {
  std::string Body;
  std::string Expected;
  unsigned Minor = 2;
  std::string Globals = {};
};

std::vector<Sample> encodable() {
  return {
      {"%f = uitofp i32 %id to float\n %n = fneg fast float %f\n %z = freeze "
       "float %n\n %out = bitcast float %z to i32",
       "fsub fast float -0.000000e+00"},
      {"%h = uitofp i32 %id to half\n %d = fpext half %h to double\n %q = fdiv "
       "double %d, 3.0\n %out = fptosi double %q to i32",
       "fpext half"},
      {"%w = zext i32 %id to i64\n %m = mul nuw i64 %w, -81985529216486896\n "
       "%s = lshr exact i64 %m, 9\n %out = trunc i64 %s to i32",
       "-81985529216486896"},
      {"switch i32 %id, label %a [i32 7, label %b]\n b:\n %out = phi i32 [1, "
       "%entry], [%x, %a]\n br label %c\n"
       "a:\n %x = add i32 %id, 1\n br label %b\n c:",
       "switch i32"},
      {"%p = getelementptr [2 x [2 x float]], ptr @t, i32 0, i32 %id, i32 1\n "
       "%out = load i32, ptr %p",
       "[4 x i32] [i32 1065353216, i32 0,", 0,
       "@t = constant [2 x [2 x float]] [[2 x float] [float 1.0, float 0.0], "
       "[2 x float] zeroinitializer]"},
      {"%a = alloca {i32, [3 x i32]}\n %p = getelementptr {i32, [3 x i32]}, "
       "ptr %a, i32 0, i32 1, i32 %id\n"
       "store i32 %id, ptr %p\n %out = load i32, ptr %a",
       "alloca [4 x i32]"},
      {"%x = atomicrmw umax ptr addrspace(3) @sink, i32 %id seq_cst\n"
       "%y = cmpxchg ptr addrspace(3) @sink, i32 %x, i32 1 seq_cst seq_cst\n "
       "%out = extractvalue {i32, i1} %y, 0",
       "cmpxchg"},
      {"%v = insertelement <2 x i32> <i32 1, i32 2>, i32 %id, i32 0\n %w = mul "
       "<2 x i32> %v, %v\n"
       "%out = extractelement <2 x i32> %w, i32 1",
       "mul <2 x i32>", 9},
  };
}

TEST(Container, ReadsBackWhatWasWritten) {
  for (const Sample &S : encodable()) {
    const std::string Bytes = cantFail(written(S.Body, {S.Minor}, S.Globals));
    const Container Parts = cantFail(Container::read(Bytes));
    EXPECT_EQ(Parts.Signed, Container::Digest::Right);
    EXPECT_EQ(Parts.Parts.back().Name, "DXIL");
    llvm::LLVMContext Context;
    const auto Read = cantFail(readModule(Bytes, Context));
    EXPECT_THAT(disassemble(*Read), HasSubstr(S.Expected));
    EXPECT_TRUE(verify(*Read).Diagnostics.empty());
    // The program's header is six words.
    EXPECT_EQ(faultOf(readModule(Parts.Parts.back().Data.substr(24), Context)),
              "");
  }
}

TEST(Container, PassesDxv) {
  const auto Judge = llvm::sys::findProgramByName("dxv");
  if (!Judge)
    GTEST_SKIP() << "dxv is not on PATH";
  llvm::SmallString<128> Path;
  ASSERT_FALSE(llvm::sys::fs::createTemporaryFile("opsmith", "dxil", Path));
  const llvm::FileRemover Remover(Path);
  for (const Sample &S : encodable()) {
    std::error_code Fault;
    llvm::raw_fd_ostream(Path, Fault)
        << cantFail(written(S.Body, {S.Minor}, S.Globals));
    EXPECT_EQ(llvm::sys::ExecuteAndWait(*Judge, {"dxv", Path}), 0) << S.Body;
  }
}

TEST(Container, RefusesByNameWhatItCannotEncode) {
  const std::vector<Sample> Refused = {
      {"%b = trunc i32 %id to i8\n %out = sext i8 %b to i32",
       "no values of type i8"},
      {"%v = insertelement <2 x i32> zeroinitializer, i32 %id, i32 0\n %out = "
       "extractelement <2 x i32> %v, i32 0",
       "scalarizer"},
      {"%out = call i32 @llvm.ctpop.i32(i32 %id)",
       "calls only dx.op functions"},
      {"%p = inttoptr i32 %id to ptr\n %out = load i32, ptr %p",
       "lead back to one alloca"},
      {"%s = load i16, ptr addrspace(3) @sink\n %out = zext i16 %s to i32",
       "one size of element"},
      {"%out = udiv i32 %id, 0", "divides by zero"},
      {"%c = icmp eq i32 %id, 0\n br i1 %c, label %a, label %b\n a:\n br label "
       "%b\n"
       "b:\n br i1 %c, label %a, label %d\n d:\n %out = add i32 %id, 1",
       "two ways in"},
  };
  for (const Sample &S : Refused)
    EXPECT_THAT(faultOf(written(S.Body)),
                AllOf(StartsWith("write.unsupported"), HasSubstr(S.Expected)));
  EXPECT_THAT(faultOf(written("%out = add i32 %id, 1", {0, {64, 64, 1}})),
              StartsWith("write.limit"));
  EXPECT_THAT(faultOf(written("%out = add i32 %out, 1")),
              StartsWith("write.entry"));
  EXPECT_THAT(
      faultOf(written("%out = call i32 @dx.op.threadId.i32(i32 13, i32 0)")),
      StartsWith("dxil.overload"));
}

TEST(Container, SaysHowItIsCorrupt) {
  const std::string Whole = cantFail(written("%out = add i32 %id, 1"));
  llvm::LLVMContext Context;
  auto Changed = [&](size_t At, const std::string &Bytes) {
    return faultOf(readModule(
        std::string(Whole).replace(At, Bytes.size(), Bytes), Context));
  };
  for (size_t Size = 4; Size < Whole.size(); ++Size)
    ASSERT_THAT(faultOf(Container::read(Whole.substr(0, Size))),
                StartsWith("container.truncated"));
  EXPECT_THAT(Changed(0, "DXBD"), StartsWith("container.magic"));
  EXPECT_THAT(Changed(28, "\xFF\xFF"), StartsWith("container.part"));
  EXPECT_THAT(Changed(32, "\x01"), HasSubstr("overlaps"));
  EXPECT_THAT(Changed(Whole.find("DXIL"), "SHEX"),
              StartsWith("container.program"));
  EXPECT_THAT(Changed(Whole.find("BC\xC0\xDE") + 4, "\xFF\xFF\xFF\xFF"),
              StartsWith("container.bitcode"));
}

} // namespace
} // namespace opsmith::dxil::test
