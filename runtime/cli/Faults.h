//===- Faults.h - A diagnostic, as a program reads it ---------------------===//

#ifndef OPSMITH_RUNTIME_CLI_FAULTS_H
#define OPSMITH_RUNTIME_CLI_FAULTS_H

#include "driver/Source.h"

#include "llvm/Support/JSON.h"

namespace opsmith::cli {

using driver::Fault;

/// \p F is a fault of \p From.
llvm::json::Value toJson(const driver::Source &From, const Fault &F);

/// \p Text as JSON, which holds only valid UTF-8.
llvm::json::Value jsonText(llvm::StringRef Text);

} // namespace opsmith::cli

#endif
