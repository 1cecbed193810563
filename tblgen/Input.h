//===- Input.h - Reading .td files ----------------------------------------===//

#ifndef OPSMITH_TBLGEN_INPUT_H
#define OPSMITH_TBLGEN_INPUT_H

#include "llvm/Support/MemoryBuffer.h"

#include <set>
#include <string>
#include <vector>

namespace llvm {
class RecordKeeper;
} // namespace llvm

namespace opsmith::tblgen {

/// \p File without the byte-order mark and the carriage returns that some
/// editors save. TableGen refuses the one and keeps the other in strings.
std::unique_ptr<llvm::MemoryBuffer>
withPlainLines(const llvm::MemoryBuffer &File);

/// Whether \p File is in UTF-16, as PowerShell's `>` writes.
bool isUtf16(const llvm::MemoryBuffer &File);
/// What to say of such a file.
inline constexpr llvm::StringLiteral Utf16Fault =
    "this text is UTF-16; save it as UTF-8";

/// Parses \p Root into \p Records, and adds each file that it included to
/// \p Included. \p Installed is the folder of this release's records. Prints
/// any fault, and returns whether there was none.
bool parseRecords(const llvm::MemoryBuffer &Root,
                  const std::vector<std::string> &IncludeDirs,
                  llvm::StringRef Installed, llvm::RecordKeeper &Records,
                  std::set<std::string> &Included);

} // namespace opsmith::tblgen

#endif
