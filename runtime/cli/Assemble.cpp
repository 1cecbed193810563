//===- Assemble.cpp - opsmith as ------------------------------------------===//

#include "Command.h"
#include "Faults.h"

using namespace llvm;

namespace opsmith::cli {
namespace {

class AssembleCommand : public Command {
public:
  explicit AssembleCommand(cl::OptionCategory &Category)
      : Command("as", "Turn .spvasm text into a SPIR-V binary", Category) {}

  ExitStatus run() override {
    spirv::AssembleOptions Options{targetNamed(Env), PreserveIds};
    if (!Options.Env)
      return Misused;
    auto File = MemoryBuffer::getFileOrSTDIN(Input);
    if (!File)
      return fail(Misused, Input + ": " + File.getError().message());
    auto Assembled = spirv::assemble((*File)->getBuffer(), Options);
    if (!Assembled) {
      FaultPrinter(Input, (*File)->getBuffer())
          .print(Fault::of(Assembled.error()));
      return Refused;
    }
    Error Unwritten = writeToOutput(Output, [&](raw_ostream &OS) {
      OS << bytesOf(Assembled->Words);
      return Error::success();
    });
    return Unwritten ? fail(Misused, toString(std::move(Unwritten))) : Success;
  }

private:
  cl::opt<std::string> Input{cl::Positional, cl::Required, cl::desc("FILE"), In,
                             Under};
  cl::opt<std::string> Output{
      "o", cl::Required, cl::value_desc("OUT"),
      In,  Under,        cl::desc("The binary to write")};
  cl::opt<std::string> Env{"target-env", cl::value_desc("ENV"), In, Under,
                           cl::desc("Gives the module's version")};
  cl::opt<bool> PreserveIds{"preserve-numeric-ids", In, Under,
                            cl::desc("Make %7 the id 7")};
};

} // namespace

std::unique_ptr<Command> makeAssemble(cl::OptionCategory &Category) {
  return std::make_unique<AssembleCommand>(Category);
}

} // namespace opsmith::cli
