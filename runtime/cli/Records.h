//===- Records.h - The records that a command works with ------------------===//

#ifndef OPSMITH_RUNTIME_CLI_RECORDS_H
#define OPSMITH_RUNTIME_CLI_RECORDS_H

#include "opsmith/Records.h"
#include "opsmith/dxil/Checker.h"

#include "llvm/Support/CommandLine.h"

namespace opsmith::cli {

/// What `explain` says of an operation or a rule.
struct Explanation {
  llvm::StringRef Name;
  llvm::StringRef Text;
  llvm::StringRef Source;
  /// For an operation: the kinds whose rules apply too, between spaces.
  llvm::StringRef Masks;
  /// For a rule: its VUID and DXC's name for it, which may be empty.
  llvm::StringRef Vuid;
  llvm::StringRef Alias;
  bool IsStrict = false;
};

struct Explanations {
  std::vector<Explanation> Operations;
  std::vector<Explanation> Rules;
};

/// The options --records and -I, and the records that they name. Without them,
/// those are the compiled ones.
class Records {
public:
  Records(const llvm::cl::sub &In, const llvm::cl::cat &Under);

  /// Call it once, before the rest. Prints why it fails.
  bool load();

  const spirv::Dialect &spirv() const;
  const dxil::Checker &dxil() const;
  Explanations explanations() const;

private:
  llvm::cl::opt<std::string> File;
  llvm::cl::list<std::string> IncludeDirs;
  std::optional<opsmith::Records> Loaded;
  std::optional<dxil::Checker> LoadedChecker;
};

} // namespace opsmith::cli

#endif
