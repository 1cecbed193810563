//===- Verifier.h - Verifying a module, with what it was read from --------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_VERIFIER_H
#define OPSMITH_RUNTIME_DXIL_IR_VERIFIER_H

#include "opsmith/dxil/Container.h"
#include "opsmith/dxil/Verify.h"

namespace opsmith::dxil::detail {

class SourceLines;

/// As `verify`, for a module of the container \p File or the text \p Lines.
/// Either may be null.
Report verifyWith(const llvm::Module &M, const VerifyOptions &Options,
                  const Checker &Code, const Container *File,
                  SourceLines *Lines = nullptr);

/// The report whose one fault is \p Refused, a `DiagnosticError`.
Report reportOf(llvm::Error Refused);

} // namespace opsmith::dxil::detail

#endif
