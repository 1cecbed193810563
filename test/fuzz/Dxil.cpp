//===- Dxil.cpp - Containers, and the DXIL verifier and writer ------------===//
//
// LLVM's bitcode reader is not safe on any input, so a container's bitcode is
// spoilt first, and modules come in as text.
//
//===----------------------------------------------------------------------===//

#include "Fuzz.h"
#include "opsmith/dxil/Container.h"
#include "opsmith/dxil/Verify.h"

#include "llvm/IR/Module.h"

using namespace opsmith::dxil;

void tryInput(std::string_view Bytes) {
  llvm::LLVMContext Context;
  Context.setDiagnosticHandlerCallBack(
      [](const llvm::DiagnosticInfo *, void *) {});
  if (isDxil(Bytes)) {
    std::string Spoilt(Bytes);
    std::replace(Spoilt.begin(), Spoilt.end(), '\xDE', '\0');
    require(llvm::errorToBool(readModule(Spoilt, Context).takeError()));
    return;
  }
  auto Read = llvm::expectedToOptional(parseModule(Bytes, Context));
  if (!Read)
    return;
  verify(**Read, {true, true, /*Strict=*/true});
  disassemble(**Read);
  if (const llvm::Function *Main = (*Read)->getFunction("main"))
    llvm::consumeError(
        writeContainer(*Main, {unsigned(Bytes.size() % 11)}).takeError());
}
