//===- Output.h - Writing what was generated ------------------------------===//

#ifndef OPSMITH_TBLGEN_OUTPUT_H
#define OPSMITH_TBLGEN_OUTPUT_H

#include "llvm/Support/Error.h"

#include <set>
#include <string>
#include <vector>

namespace opsmith::tblgen {

/// Puts \p Text at \p Path, whole or not at all, making its folder if need be.
/// A file that already holds it is left alone, so that nothing is rebuilt.
llvm::Error writeIfChanged(llvm::StringRef Path, llvm::StringRef Text);

/// A Makefile rule which says that \p Outputs depend on \p Inputs.
std::string depfileText(const std::vector<std::string> &Outputs,
                        const std::set<std::string> &Inputs);

} // namespace opsmith::tblgen

#endif
