//===- Disassemble.cpp - opsmith dis --------------------------------------===//

#include "opsmith/spirv/Disassemble.h"
#include "Input.h"

using namespace llvm;

namespace opsmith::cli {
namespace {

class DisassembleCommand : public Command {
public:
  explicit DisassembleCommand(cl::OptionCategory &Category)
      : Command("dis", "Turn a SPIR-V binary into .spvasm text", Category) {}

  ExitStatus run() override {
    const Input Source(Path, {});
    if (!Source.module())
      return Source.refuse();
    auto Text = spirv::disassemble(*Source.module(),
                                   {RawIds, !NoHeader, !NoIndent, Offsets});
    return Text ? write(Output, *Text) : Source.refuse(Text.error());
  }

private:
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
