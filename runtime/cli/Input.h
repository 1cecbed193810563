//===- Input.h - A SPIR-V module from a file, binary or text --------------===//

#ifndef OPSMITH_RUNTIME_CLI_INPUT_H
#define OPSMITH_RUNTIME_CLI_INPUT_H

#include "Command.h"
#include "Faults.h"
#include "opsmith/spirv/Module.h"
#include "support/WriteFiles.h"

namespace opsmith::cli {

/// A file, and the module in it or the reason that there is none.
class Input {
public:
  /// \p Path is read as text if its name says so. With \p OnlyAssembles it
  /// always is, and there is an `assembly` but no `module`.
  Input(llvm::StringRef Path, const spirv::AssembleOptions &Options,
        bool OnlyAssembles = false);

  /// Null if the file holds none; see `fault`.
  const spirv::Module *module() const { return Read ? &*Read : nullptr; }
  const Fault &fault() const { return Failure; }
  ExitStatus status() const { return File ? Refused : Misused; }

  /// Whether the file is for a `DxilInput`. It then holds no module here.
  bool isDxil() const;
  llvm::StringRef path() const { return Path; }
  llvm::StringRef bytes() const { return File ? (*File)->getBuffer() : ""; }

  /// Empty unless the file is text.
  const spirv::Assembly &assembly() const { return Text; }

  /// \p D, with its place in the text if there is one.
  Fault locate(spirv::Diagnostic D) const;
  const FaultPrinter &printer() const { return Printer; }

  /// Prints why there is no module, or \p D.
  /// @{
  ExitStatus refuse() const;
  ExitStatus refuse(const spirv::Diagnostic &D) const;
  /// @}

private:
  llvm::StringRef Path;
  llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>> File;
  FaultPrinter Printer;
  spirv::Assembly Text;
  std::optional<spirv::Module> Read;
  Fault Failure;
};

/// Writes every file whole, or none.
/// @{
ExitStatus write(llvm::ArrayRef<OutputFile> Files);
inline ExitStatus write(llvm::StringRef Path, llvm::StringRef Bytes) {
  return write(OutputFile(Path, Bytes));
}
/// @}

} // namespace opsmith::cli

#endif
