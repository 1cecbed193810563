//===- Assemble.cpp - opsmith as ------------------------------------------===//

#include "Input.h"
#include "Records.h"

using namespace llvm;

namespace opsmith::cli {
namespace {

class AssembleCommand : public Command {
public:
  explicit AssembleCommand(cl::OptionCategory &Category)
      : Command("as", "Turn .spvasm text into a SPIR-V binary", Category) {}

  ExitStatus run() override {
    spirv::AssembleOptions Options{std::nullopt, PreserveIds,
                                   /*MapsToText=*/false};
    if (!Defs.load() || !readTarget(Env, Options.Env, Defs.spirv()))
      return Misused;
    const Input Source(Path, Options, Defs.spirv(), /*OnlyAssembles=*/true);
    return Source.assembly().Words.empty()
               ? Source.refuse()
               : write(Output, bytesOf(Source.assembly().Words), Source.path());
  }

private:
  cl::opt<std::string> Path{cl::Positional, cl::init("-"), cl::desc("FILE"), In,
                            Under};
  cl::opt<std::string> Output{
      "o",
      cl::init("out.spv"),
      cl::value_desc("OUT"),
      In,
      Under,
      cl::desc("The binary to write; by default out.spv")};
  cl::opt<std::string> Env{"target-env", cl::value_desc("ENV"), In, Under,
                           cl::desc("Gives the module's version")};
  cl::opt<bool> PreserveIds{"preserve-numeric-ids", In, Under,
                            cl::desc("Make %7 the id 7")};
  Records Defs{In, Under};
};

} // namespace

std::unique_ptr<Command> makeAssemble(cl::OptionCategory &Category) {
  return std::make_unique<AssembleCommand>(Category);
}

} // namespace opsmith::cli
