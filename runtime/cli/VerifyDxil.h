//===- VerifyDxil.h - The faults of a file of DXIL ------------------------===//

#ifndef OPSMITH_RUNTIME_CLI_VERIFYDXIL_H
#define OPSMITH_RUNTIME_CLI_VERIFYDXIL_H

#include "DxilInput.h"
#include "opsmith/dxil/Verify.h"

namespace opsmith::cli {

/// Uses those of the command's \p Options that DXIL has too. A file that cannot
/// be read has that for its one fault. Several threads may call it at once.
dxil::Report verifyDxil(const Input &Source,
                        const spirv::VerifyOptions &Options,
                        const dxil::Checker &Code);

} // namespace opsmith::cli

#endif
