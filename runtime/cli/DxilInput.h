//===- DxilInput.h - A DXIL module from a file, and its faults ------------===//

#ifndef OPSMITH_RUNTIME_CLI_DXILINPUT_H
#define OPSMITH_RUNTIME_CLI_DXILINPUT_H

#include "Input.h"
#include "opsmith/dxil/Container.h"

namespace opsmith::cli {

struct DxilInput {
  const llvm::Module &M;
  /// None for bare bitcode and for text.
  std::optional<dxil::Container> Parts;
};

/// LLVM trusts its input, so a crash in \p Work comes back as an error.
llvm::Error survivingCrashes(llvm::function_ref<llvm::Error()> Work);

/// Reads \p Source and gives it to \p Use, and survives a crash in either.
llvm::Error withDxil(const Input &Source,
                     llvm::function_ref<void(const DxilInput &)> Use);

/// \p Failed must be a `DiagnosticError`.
dxil::Diagnostic diagnosticOf(llvm::Error Failed);

/// Prints to standard error.
/// @{
void print(llvm::StringRef Path, const dxil::Diagnostic &D);
ExitStatus refuse(llvm::StringRef Path, llvm::Error Failed);
/// @}

llvm::json::Value toJson(const dxil::Diagnostic &D);

} // namespace opsmith::cli

#endif
