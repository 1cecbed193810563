//===- Program.h - How both programs start --------------------------------===//

#ifndef OPSMITH_SUPPORT_PROGRAM_H
#define OPSMITH_SUPPORT_PROGRAM_H

#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/Signals.h"

namespace opsmith {

/// Keep the result until `main` returns.
inline llvm::InitLLVM startProgram(int &Argc, char **&Argv) {
  // Set any later, it would not remove temporary files when a pipe closes.
  llvm::sys::SetOneShotPipeSignalFunction(
      llvm::sys::DefaultOneShotPipeSignalHandler);
  llvm::setBugReportMsg(
      "This is a bug in opsmith. Please report it, with the input.\n");
  return {Argc, Argv};
}

} // namespace opsmith

#endif
