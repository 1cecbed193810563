//===- Diff.h - What differs between two JSON outputs ---------------------===//

#ifndef OPSMITH_TBLGEN_DIFF_H
#define OPSMITH_TBLGEN_DIFF_H

#include "llvm/Support/JSON.h"

namespace opsmith::tblgen {

/// One thing that was added, removed or changed.
struct Difference {
  std::string Text;
  bool Breaks = false; ///< Whether code or records that used the old may fail.
};

/// Reads an operations.json, or a part of one.
llvm::Expected<llvm::json::Object> parseOperations(llvm::StringRef Text);

/// With \p IsPartial, what \p Old leaves out is no difference.
std::vector<Difference> compare(const llvm::json::Object &Old,
                                const llvm::json::Object &New, bool IsPartial);

} // namespace opsmith::tblgen

#endif
