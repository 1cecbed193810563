//===- Lower.cpp - Lowers a kernel with the installed libraries -----------===//

#include "opsmith/lower/Lower.h"
#include "opsmith/dxil/Declare.h"
#include "opsmith/spirv/Assemble.h"

#include <iostream>

using namespace opsmith;

int main() {
  const auto Built = spirv::assemble(R"(
    OpMemoryModel Physical32 OpenCL
    OpEntryPoint Kernel %main "nothing"
    %void = OpTypeVoid
    %signature = OpTypeFunction %void
    %main = OpFunction %void None %signature
    %start = OpLabel
    OpReturn
    OpFunctionEnd)");
  const auto Read =
      spirv::Module::read(Built->Words.data(), Built->Words.size() * 4);
  const lower::Kernel Made = llvm::ExitOnError()(lower::lower(*Read));
  std::cout << Made.Container.substr(0, 4) << '\n'
            << dxil::declare("Sin", {"float"})->str() << '\n';
}
