//===- Input.h - A SPIR-V module from a file, binary or text --------------===//

#ifndef OPSMITH_RUNTIME_CLI_INPUT_H
#define OPSMITH_RUNTIME_CLI_INPUT_H

#include "Command.h"
#include "Faults.h"
#include "support/WriteFiles.h"

namespace opsmith::cli {

/// A file, and the module in it or the reason that there is none.
class Input {
public:
  /// \p Path is read as text if its name says so, or if it is standard input
  /// and looks it. With \p OnlyAssembles it always is, and there is an
  /// `assembly` but no `module`.
  Input(llvm::StringRef Path, const spirv::AssembleOptions &Options,
        const spirv::Dialect &Code = spirv::Dialect::standard(),
        bool OnlyAssembles = false);
  /// As if the file \p Path held \p Bytes, which must outlive this.
  Input(llvm::StringRef Path, llvm::StringRef Bytes,
        const spirv::AssembleOptions &Options, const spirv::Dialect &Code);

  /// Null if the file holds none.
  const spirv::Module *module() const { return Contents.module(); }
  ExitStatus status() const { return File ? Refused : Misused; }

  /// Whether the file is for a `DxilInput`. It then holds no module here.
  bool isDxil() const;
  llvm::StringRef path() const { return Path; }
  llvm::StringRef bytes() const { return File ? (*File)->getBuffer() : ""; }

  /// Empty unless the file is text.
  const spirv::Assembly &assembly() const { return Contents.assembly(); }

  /// \p D, with its place in the text if there is one.
  Fault locate(spirv::Diagnostic D) const {
    return Contents.locate(std::move(D));
  }
  const driver::Source &source() const { return Contents; }

  /// Prints why there is no module, or \p D.
  /// @{
  ExitStatus refuse() const;
  ExitStatus refuse(const spirv::Diagnostic &D) const;
  /// @}

private:
  using Buffer = llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>>;
  Input(llvm::StringRef Path, Buffer File,
        const spirv::AssembleOptions &Options, const spirv::Dialect &Code,
        bool OnlyAssembles);
  driver::Source read(const spirv::AssembleOptions &Options,
                      const spirv::Dialect &Code, bool OnlyAssembles) const;

  llvm::StringRef Path;
  Buffer File;
  driver::Source Contents;
};

/// Whether what goes to standard error may have colour.
bool errorsHaveColor();

/// Writes every file whole, or none. None may be one of \p Inputs.
/// @{
ExitStatus write(llvm::ArrayRef<OutputFile> Files,
                 llvm::ArrayRef<llvm::StringRef> Inputs = {});
inline ExitStatus write(llvm::StringRef Path, llvm::StringRef Bytes,
                        llvm::ArrayRef<llvm::StringRef> Inputs = {}) {
  return write(OutputFile(Path, Bytes), Inputs);
}
/// @}

} // namespace opsmith::cli

#endif
