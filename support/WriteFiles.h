//===- WriteFiles.h - Writing files whole or not at all -------------------===//

#ifndef OPSMITH_SUPPORT_WRITEFILES_H
#define OPSMITH_SUPPORT_WRITEFILES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace opsmith {

/// A path, and the bytes for it.
using OutputFile = std::pair<llvm::StringRef, llvm::StringRef>;

/// No file takes its place until the last is written.
inline llvm::Error writeFiles(llvm::ArrayRef<OutputFile> Files) {
  if (Files.empty())
    return llvm::Error::success();
  if (Files[0].first == "/dev/null")
    return writeFiles(Files.drop_front());
  return llvm::writeToOutput(Files[0].first, [&](llvm::raw_ostream &OS) {
    // writeToOutput would put the file in place without asking this.
    auto &File = static_cast<llvm::raw_fd_ostream &>(OS << Files[0].second);
    File.flush();
    const std::error_code Fault = File.error();
    File.clear_error();
    return Fault ? llvm::createFileError(Files[0].first, Fault)
                 : writeFiles(Files.drop_front());
  });
}

} // namespace opsmith

#endif
