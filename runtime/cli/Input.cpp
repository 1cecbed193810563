//===- Input.cpp - A SPIR-V module from a file, binary or text ------------===//

#include "Input.h"
#include "opsmith/dxil/Container.h"

using namespace llvm;

namespace opsmith::cli {

Input::Input(StringRef Path, const spirv::AssembleOptions &Options,
             bool OnlyAssembles)
    : Path(Path), File(MemoryBuffer::getFileOrSTDIN(Path, false, false)),
      Printer(Path, File ? (*File)->getBuffer() : "") {
  if (!File) {
    Failure.What = {"file.unreadable", "", File.getError().message(), "", ""};
    return;
  }
  StringRef Bytes = (*File)->getBuffer();
  if (OnlyAssembles || Path.ends_with_insensitive(".spvasm")) {
    auto Assembled = spirv::assemble(Bytes, Options);
    if (!Assembled) {
      Failure = Fault::of(Assembled.error());
      return;
    }
    Text = std::move(*Assembled);
    if (OnlyAssembles)
      return;
    Bytes = bytesOf(Text.Words);
  }
  auto Module = spirv::Module::read(Bytes.begin(), Bytes.size());
  if (Module) {
    Read = std::move(*Module);
    return;
  }
  Failure.What = Module.error();
  if (Failure.What.Rule == "module.magic")
    Failure.What.Found =
        isDxil() ? "the file holds DXIL"
                 : "a file is read as text if its name ends in .spvasm or .ll";
}

bool Input::isDxil() const {
  return File && (dxil::isDxil(bytes()) || Path.ends_with_insensitive(".ll"));
}

Fault Input::locate(spirv::Diagnostic D) const {
  std::optional<spirv::TextRange> Where;
  if (D.OperandWord < Text.Sources.size())
    Where = Text.Sources[D.OperandWord];
  return {std::move(D), Where};
}

ExitStatus Input::refuse() const {
  if (!File)
    return fail(Misused, Path + ": " + Failure.What.Message);
  Printer.print(Failure);
  return Refused;
}

ExitStatus Input::refuse(const spirv::Diagnostic &D) const {
  Printer.print(locate(D));
  return Refused;
}

ExitStatus write(ArrayRef<OutputFile> Files) {
  Error Unwritten = writeFiles(Files);
  return Unwritten ? fail(Misused, toString(std::move(Unwritten))) : Success;
}

} // namespace opsmith::cli
