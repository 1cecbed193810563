//===- Sign.cpp - Verifying a whole container, and giving it its digest ---===//

#include "Digest.h"
#include "PartWriter.h"
#include "Read.h"
#include "dxil-ir/Errors.h"
#include "dxil-ir/Verifier.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace opsmith::dxil {

using namespace detail;

Report verifyContainer(StringRef Bytes, const VerifyOptions &Options,
                       const Checker &Code) {
  Expected<Container> File = Container::read(Bytes);
  if (!File)
    return reportOf(File.takeError());
  LLVMContext Context;
  // LLVM warns of debug information in the old form, which it drops.
  Context.setDiagnosticHandlerCallBack([](const DiagnosticInfo *, void *) {});
  Expected<std::unique_ptr<Module>> Read = readModule(Bytes, Context);
  return Read ? verify(*File, **Read, Options, Code)
              : reportOf(Read.takeError());
}

Expected<std::string> signContainer(StringRef Bytes, const Checker &Code) {
  if (Report Found = verifyContainer(Bytes, {}, Code);
      !Found.Diagnostics.empty())
    return errorOf(std::move(Found.Diagnostics[0]));
  const Container File = cantFail(Container::read(Bytes));
  const Tables &T = Code.detail().dialect().Ops;
  const unsigned Minor = wordAt(findPart(File, "DXIL")->Data, 0) & 0xF;
  // D3D12 loads a shader model in preview only with the preview digest.
  return Bytes.str().replace(DigestOffset, DigestSize,
                             Minor > T.NewestReleased &&
                                     Minor <= T.NewestVersion
                                 ? std::string(DigestSize, PreviewByte)
                                 : digestOf(File.Bytes));
}

} // namespace opsmith::dxil
