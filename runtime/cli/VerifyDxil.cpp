//===- VerifyDxil.cpp - The faults of a file of DXIL ----------------------===//

#include "VerifyDxil.h"

#include <mutex>

using namespace llvm;

namespace opsmith::cli {

dxil::Report verifyDxil(const Input &Source,
                        const spirv::VerifyOptions &Options,
                        const dxil::Checker &Code) {
  // `withDxil` sets handlers for the whole process.
  static std::mutex Handlers;
  const std::lock_guard<std::mutex> Held(Handlers);
  dxil::Report Report;
  if (Error Failed = withDxil(Source, [&](const DxilInput &Read) {
        Report = dxil::verify(
            Read.M, {Options.Rules, Options.Availability, Options.Strict},
            Code);
        if (Options.Strict && Read.Parts &&
            Read.Parts->Signed == dxil::Container::Digest::Wrong)
          Report.Diagnostics.push_back(
              {"container.digest", "",
               "the digest is not that of the container's bytes"});
      }))
    Report.Diagnostics = {diagnosticOf(std::move(Failed))};
  return Report;
}

} // namespace opsmith::cli
