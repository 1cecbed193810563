//===- VerifyDxil.cpp - The faults of a file of DXIL ----------------------===//

#include "VerifyDxil.h"

using namespace llvm;

namespace opsmith::cli {

dxil::Report verifyDxil(const Input &Source,
                        const spirv::VerifyOptions &Options,
                        const dxil::Checker &Code) {
  const dxil::VerifyOptions Own{Options.Rules,       Options.Availability,
                                Options.Strict,      Options.MaxDiagnostics,
                                Options.WholeModule, Options.Disabled};
  dxil::Report Report;
  auto VerifyBinary = [&](const DxilInput &Read) {
    Report = Read.Parts ? dxil::verify(*Read.Parts, Read.M, Own, Code)
                        : dxil::verify(Read.M, Own, Code);
    if (Options.Strict && Read.Parts &&
        Read.Parts->Signed == dxil::Container::Digest::Wrong)
      Report.Diagnostics.push_back(
          {"container.digest", "",
           "the digest is not that of the container's bytes"});
  };
  auto VerifyText = [&] {
    Report = dxil::verifyText(Source.bytes(), Own, Code);
    return Error::success();
  };
  if (Error Failed = dxil::isDxil(Source.bytes())
                         ? withDxil(Source, VerifyBinary)
                         : survivingCrashes(VerifyText))
    Report.Diagnostics = {diagnosticOf(std::move(Failed))};
  return Report;
}

} // namespace opsmith::cli
