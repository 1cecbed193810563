//===- Input.cpp - A SPIR-V module from a file, binary or text ------------===//

#include "Input.h"
#include "driver/Render.h"
#include "opsmith/dxil/Container.h"
#include "spirv/text/HexDump.h"
#include "spirv/text/Lexer.h"

#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace opsmith::cli {

/// Whether standard input, which has no name to go by, is text.
static bool isTextStream(StringRef Path, StringRef Bytes) {
  // Every binary's header has a zero byte.
  return Path == "-" && !Bytes.empty() && !dxil::isDxil(Bytes) &&
         !spirv::detail::isHexDump(Bytes) &&
         (!Bytes.take_front(20).contains('\0') ||
          hasUTF16ByteOrderMark({Bytes.data(), Bytes.size()}));
}

static bool startsAsLlvmText(StringRef Text) {
  spirv::detail::Lexer Tokens(Text);
  const StringRef First = Tokens.take();
  Tokens.take();
  return First.starts_with("@") || Tokens.peek() == "type" ||
         is_contained({"target", "source_filename", "define", "declare"},
                      First);
}

Input::Input(StringRef Path, const spirv::AssembleOptions &Options,
             const spirv::Dialect &Code, bool OnlyAssembles)
    : Input(Path, MemoryBuffer::getFileOrSTDIN(Path, false, false), Options,
            Code, OnlyAssembles) {}

Input::Input(StringRef Path, StringRef Bytes,
             const spirv::AssembleOptions &Options, const spirv::Dialect &Code)
    : Input(Path, MemoryBuffer::getMemBuffer(Bytes, Path, false), Options, Code,
            false) {}

Input::Input(StringRef Path, Buffer File, const spirv::AssembleOptions &Options,
             const spirv::Dialect &Code, bool OnlyAssembles)
    : Path(Path), File(std::move(File)),
      Contents(read(Options, Code, OnlyAssembles)) {
  if (Contents.fault().What.Rule == "module.magic")
    Contents.explainFault(
        isDxil() ? "the file holds DXIL"
                 : "a file is read as text if its name ends in .spvasm or .ll");
}

driver::Source Input::read(const spirv::AssembleOptions &Options,
                           const spirv::Dialect &Code,
                           bool OnlyAssembles) const {
  using Form = driver::Source::Form;
  if (!File)
    return driver::Source(
        {"file.unreadable", "", File.getError().message(), "", ""});
  if (OnlyAssembles)
    return {bytes(), Form::TextAlone, Options, Code};
  const bool IsText = Path.ends_with_insensitive(".spvasm") ||
                      (isTextStream(Path, bytes()) && !isDxil());
  return {bytes(), IsText ? Form::Text : Form::BinaryOrHexDump, Options, Code};
}

bool Input::isDxil() const {
  return File && (dxil::isDxil(bytes()) || Path.ends_with_insensitive(".ll") ||
                  (isTextStream(Path, bytes()) && startsAsLlvmText(bytes())));
}

bool errorsHaveColor() {
  return WithColor::defaultAutoDetectFunction()(errs());
}

ExitStatus Input::refuse() const {
  if (!File)
    return fail(Misused, Path + ": " + Contents.fault().What.Message);
  return refuse(Contents.fault().What);
}

ExitStatus Input::refuse(const spirv::Diagnostic &D) const {
  errs() << driver::render(Path, Contents, locate(D), errorsHaveColor());
  return Refused;
}

ExitStatus write(ArrayRef<OutputFile> Files, ArrayRef<StringRef> Inputs) {
  Error Unwritten = writeFiles(Files, Inputs);
  return Unwritten ? fail(Misused, toString(std::move(Unwritten))) : Success;
}

} // namespace opsmith::cli
