//===- ThreadsTest.cpp - Every library, from several threads at once ------===//

#include "Support.h"
#include "opsmith/dxil/Container.h"
#include "opsmith/dxil/Declare.h"
#include "opsmith/dxil/Verify.h"
#include "opsmith/lower/Lower.h"
#include "opsmith/spirv/BuilderCore.h"

#include "llvm/IR/Module.h"

#include <future>

namespace opsmith::spirv::test {
namespace {

constexpr std::string_view SineKernel = R"(
  OpMemoryModel Physical32 OpenCL
  %cl = OpExtInstImport "OpenCL.std"
  OpEntryPoint Kernel %main "main"
  %void = OpTypeVoid
  %float = OpTypeFloat 32
  %pointer = OpTypePointer CrossWorkgroup %float
  %signature = OpTypeFunction %void %pointer
  %main = OpFunction %void None %signature
  %data = OpFunctionParameter %pointer
  %start = OpLabel
  %x = OpLoad %float %data
  %y = OpExtInst %float %cl sin %x
  OpStore %data %y
  OpReturn
  OpFunctionEnd)";

std::string useEverything() {
  const WordList Words = wordsOf(SineKernel);
  BuilderCore Loaded;
  EXPECT_FALSE(Loaded.reset(*read(Words)));
  const WordList Whole = *Loaded.finish();
  const lower::Kernel Made = llvm::cantFail(lower::lower(*read(Whole)));
  llvm::LLVMContext Context;
  const auto Back = llvm::cantFail(dxil::readModule(Made.Container, Context));
  EXPECT_TRUE(dxil::verify(*Back).Diagnostics.empty());
  return faultsOf(Words).at(0) + textOf(Whole) + Made.Metadata +
         dxil::disassemble(*Back) + dxil::declare("Cos", {"half"})->str();
}

TEST(Threads, GiveWhatOneThreadGives) {
  // They go first, so that they race for anything that is made on first use.
  std::array<std::future<std::string>, 8> Results;
  for (std::future<std::string> &Result : Results)
    Result = std::async(std::launch::async, useEverything);
  for (const std::future<std::string> &Result : Results)
    Result.wait();
  const std::string Alone = useEverything();
  EXPECT_THAT(Alone, testing::HasSubstr("dx.op.unary.f32(i32 13"));
  for (std::future<std::string> &Result : Results)
    EXPECT_EQ(Result.get(), Alone);
}

} // namespace
} // namespace opsmith::spirv::test
