//===- Disassemble.cpp - opsmith dis --------------------------------------===//

#include "opsmith/spirv/Disassemble.h"
#include "DxilInput.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::cli {

static std::string describe(const dxil::Container &Read) {
  static constexpr std::array<const char *, 5> States = {
      "absent", "the bypass digest", "the preview digest", "right", "wrong"};
  std::string Text;
  raw_string_ostream OS(Text);
  OS << "; Digest: " << States[size_t(Read.Signed)] << "\n; Parts:\n";
  for (const dxil::Container::Part &Part : Read.Parts) {
    printEscapedString(Part.Name, OS << ";   ");
    OS << ' ' << Part.Data.size() << " bytes\n";
  }
  return Text;
}

namespace {

class DisassembleCommand : public Command {
public:
  explicit DisassembleCommand(cl::OptionCategory &Category)
      : Command("dis", "Print a SPIR-V binary or a DXIL container as text",
                Category) {}

  ExitStatus run() override {
    const Input Source(Path, {});
    if (Source.isDxil())
      return runOnDxil(Source);
    if (!Source.module())
      return Source.refuse();
    auto Text = spirv::disassemble(*Source.module(),
                                   {RawIds, !NoHeader, !NoIndent, Offsets});
    return Text ? write(Output, *Text) : Source.refuse(Text.error());
  }

private:
  ExitStatus runOnDxil(const Input &Source) const {
    std::string Text;
    if (Error Failed = withDxil(Source, [&](const DxilInput &Read) {
          Text = (Read.Parts ? describe(*Read.Parts) : "") +
                 dxil::disassemble(Read.M);
        }))
      return refuse(Path, std::move(Failed));
    return write(Output, Text);
  }

  cl::opt<std::string> Path{cl::Positional, cl::init("-"), cl::desc("FILE"), In,
                            Under};
  cl::opt<std::string> Output{
      "o",
      cl::init("-"),
      cl::value_desc("OUT"),
      In,
      Under,
      cl::desc("The text to write; by default standard output")};
  cl::opt<bool> RawIds{"raw-id", In, Under, cl::desc("Show ids as numbers")};
  cl::opt<bool> NoHeader{"no-header", In, Under,
                         cl::desc("Leave the opening comment out")};
  cl::opt<bool> NoIndent{"no-indent", In, Under,
                         cl::desc("Do not line opcodes up")};
  cl::opt<bool> Offsets{"offsets", In, Under,
                        cl::desc("Show each instruction's byte offset")};
  cl::opt<bool> NoColor{"no-color", In, Under,
                        cl::desc("For scripts: the text never has colour")};
};

} // namespace

std::unique_ptr<Command> makeDisassemble(cl::OptionCategory &Category) {
  return std::make_unique<DisassembleCommand>(Category);
}

} // namespace opsmith::cli
