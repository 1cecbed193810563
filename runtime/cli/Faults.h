//===- Faults.h - Showing a file's diagnostics ----------------------------===//

#ifndef OPSMITH_RUNTIME_CLI_FAULTS_H
#define OPSMITH_RUNTIME_CLI_FAULTS_H

#include "opsmith/spirv/Assemble.h"
#include "opsmith/spirv/Diagnostic.h"

#include "llvm/Support/JSON.h"
#include "llvm/Support/SourceMgr.h"

namespace opsmith::cli {

/// A diagnostic, with its place if the module came from text.
struct Fault {
  spirv::Diagnostic What;
  std::optional<spirv::TextRange> Where;

  static Fault of(const spirv::TextError &Error);
};

/// Shows the faults of one file, to people or to programs.
class FaultPrinter {
public:
  /// \p Contents are the file's, and must outlive this.
  FaultPrinter(llvm::StringRef Path, llvm::StringRef Contents);

  /// Prints \p F to standard error.
  void print(const Fault &F) const;
  /// "line 3" or "word 70".
  std::string placeOf(const Fault &F) const;
  llvm::json::Value toJson(const Fault &F) const;

private:
  llvm::SMRange rangeOf(spirv::TextRange Where) const;

  llvm::StringRef Path;
  llvm::StringRef Contents;
  llvm::SourceMgr Sources;
};

/// \p Text as JSON, which holds only valid UTF-8.
llvm::json::Value jsonText(llvm::StringRef Text);

} // namespace opsmith::cli

#endif
