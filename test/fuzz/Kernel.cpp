//===- Kernel.cpp - The lowering ------------------------------------------===//

#include "Fuzz.h"
#include "opsmith/dxil/Container.h"
#include "opsmith/lower/Lower.h"

#include "llvm/IR/Module.h"

using namespace opsmith;

void tryInput(std::string_view Bytes) {
  const auto Read = spirv::Module::read(Bytes.data(), Bytes.size());
  if (!Read)
    return;
  lower::Options With;
  With.Minor = Read->header().Generator % 10;
  llvm::LLVMContext Context;
  if (const auto Made = llvm::expectedToOptional(lower::lower(*Read, With)))
    require(!llvm::errorToBool(
        dxil::readModule(Made->Container, Context).takeError()));
}
