//===- Disassemble.cpp - opsmith dis --------------------------------------===//

#include "opsmith/spirv/Disassemble.h"
#include "DxilInput.h"
#include "Records.h"
#include "driver/Flags.h"
#include "spirv/text/Printable.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/WithColor.h"

#include <deque>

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
                Category) {
    for (const spirv::OptionFlag &Flag : driver::listingFlags())
      Switches.emplace_back(StringRef(Flag.Name), cl::desc(Flag.Help), In,
                            Under);
  }

  ExitStatus run() override {
    if (!Defs.load())
      return Misused;
    const Input Source(Path, {}, Defs.spirv());
    if (Source.isDxil())
      return runOnDxil(Source);
    if (!Source.module())
      return Source.refuse();
    spirv::DisassembleOptions Options;
    Options.ForTerminal = Output == "-" && outs().is_displayed();
    Options.Color =
        Output == "-" && WithColor::defaultAutoDetectFunction()(outs());
    for (const cl::opt<bool> &Switch : Switches)
      if (Switch)
        driver::setListingFlag(Options, Switch.ArgStr);
    auto Text = spirv::disassemble(*Source.module(), Options);
    return Text ? write(Output, *Text, Source.path())
                : Source.refuse(Text.error());
  }

private:
  ExitStatus runOnDxil(const Input &Source) const {
    std::string Text;
    if (Error Failed = withDxil(Source, [&](const DxilInput &Read) {
          Text = (Read.Parts ? describe(*Read.Parts) : "") +
                 dxil::disassemble(Read.M, Defs.dxil());
        }))
      return refuse(Path, std::move(Failed));
    if (Output == "-" && outs().is_displayed())
      Text = spirv::detail::printable(Text, /*KeepsLines=*/true);
    return write(Output, Text, Source.path());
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
  std::deque<cl::opt<bool>> Switches;
  Records Defs{In, Under};
};

} // namespace

std::unique_ptr<Command> makeDisassemble(cl::OptionCategory &Category) {
  return std::make_unique<DisassembleCommand>(Category);
}

} // namespace opsmith::cli
