//===- Disassemble.cpp - opsmith dis --------------------------------------===//

#include "opsmith/spirv/Disassemble.h"
#include "DxilInput.h"
#include "Records.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/WithColor.h"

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
    if (!Defs.load())
      return Misused;
    const Input Source(Path, {}, Defs.spirv());
    if (Source.isDxil())
      return runOnDxil(Source);
    if (!Source.module())
      return Source.refuse();
    const bool ToTerminal = Output == "-" && outs().is_displayed();
    const bool HasColor = Output == "-" && !NoColor &&
                          WithColor::defaultAutoDetectFunction()(outs());
    auto Text = spirv::disassemble(
        *Source.module(), {RawIds, !NoHeader, !NoIndent, Offsets, Comments,
                           Nested, Reorder, RawUnknowns, HasColor, ToTerminal});
    return Text ? write(Output, *Text) : Source.refuse(Text.error());
  }

private:
  ExitStatus runOnDxil(const Input &Source) const {
    std::string Text;
    if (Error Failed = withDxil(Source, [&](const DxilInput &Read) {
          Text = (Read.Parts ? describe(*Read.Parts) : "") +
                 dxil::disassemble(Read.M, Defs.dxil());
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
                        cl::desc("No colour, even on a terminal")};
  cl::opt<bool> Comments{
      "comment", In, Under,
      cl::desc("Add headings, and show each id's decorations")};
  cl::opt<bool> Nested{
      "nested-indent", In, Under,
      cl::desc("Indent blocks by the constructs that hold them")};
  cl::opt<bool> Reorder{
      "reorder-blocks", In, Under,
      cl::desc("Print blocks in the order of those constructs")};
  cl::opt<bool> RawUnknowns{
      "handle-unknown-opcodes", In, Under,
      cl::desc("Print what has an unknown enumerant as words")};
  Records Defs{In, Under};
};

} // namespace

std::unique_ptr<Command> makeDisassemble(cl::OptionCategory &Category) {
  return std::make_unique<DisassembleCommand>(Category);
}

} // namespace opsmith::cli
