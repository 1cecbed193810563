//===- CaseFile.h - Reading the cases of a .cases file --------------------===//

#ifndef OPSMITH_RUNTIME_CLI_CASES_CASEFILE_H
#define OPSMITH_RUNTIME_CLI_CASES_CASEFILE_H

#include "opsmith/spirv/Dialect.h"

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"

#include <set>
#include <string>
#include <vector>

namespace opsmith::cli {

/// A module, and the rules that it must break.
struct Case {
  std::string Place;    ///< Such as `phi.cases:12`.
  std::string Bindings; ///< Such as `OP=OpIAdd`; empty without `each`.
  std::set<std::string> Ids;
  /// The words that follow the name of the module, but for those below.
  std::vector<std::string> Flags;
  bool IsDxil = false;
  bool Unjudged = false;
  std::string Text;
};

/// Gives each case of the file \p Path to \p Run. Each mistake in the file goes
/// to \p Refuse with its place, and what does not depend on it is still read.
void readCases(
    llvm::StringRef Path, const spirv::Dialect &Code,
    llvm::function_ref<void(const Case &)> Run,
    llvm::function_ref<void(llvm::StringRef, llvm::StringRef)> Refuse);

} // namespace opsmith::cli

#endif
