//===- Output.h - Writing what was generated ------------------------------===//

#ifndef OPSMITH_TBLGEN_OUTPUT_H
#define OPSMITH_TBLGEN_OUTPUT_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <set>
#include <string>
#include <vector>

namespace opsmith::tblgen {

/// Puts each text at its path, all or none, making folders if need be. A file
/// that already holds its text is left alone, so that nothing is rebuilt. No
/// path may be one of \p Inputs.
llvm::Error
writeChanged(llvm::ArrayRef<std::pair<std::string, std::string>> All,
             const std::set<std::string> &Inputs);

/// Removes the generated pages in \p Folder that are not among \p All. A page
/// that someone wrote stays.
llvm::Error
removeStalePages(llvm::StringRef Folder,
                 llvm::ArrayRef<std::pair<std::string, std::string>> All);

/// A Makefile rule which says that \p Output depends on \p Inputs.
std::string depfileText(llvm::StringRef Output,
                        const std::set<std::string> &Inputs);

} // namespace opsmith::tblgen

#endif
