//===- Reorder.cpp - opsmith reorder --------------------------------------===//

#include "Input.h"
#include "opsmith/spirv/BuilderCore.h"

using namespace llvm;

namespace opsmith::cli {
namespace {

class ReorderCommand : public Command {
public:
  explicit ReorderCommand(cl::OptionCategory &Category)
      : Command("reorder", "Put a SPIR-V module's blocks in a valid order",
                Category) {}

  ExitStatus run() override {
    const Input Source(Path, {std::nullopt, true});
    if (!Source.module())
      return Source.refuse();
    spirv::BuilderCore Loaded;
    if (std::optional<spirv::Diagnostic> Fault = Loaded.reset(*Source.module()))
      return Source.refuse(*Fault);
    return write(Output, bytesOf(Loaded.serialize()));
  }

private:
  cl::opt<std::string> Path{cl::Positional, cl::init("-"), cl::desc("FILE"), In,
                            Under};
  cl::opt<std::string> Output{
      "o", cl::Required, cl::value_desc("OUT"),
      In,  Under,        cl::desc("The binary to write")};
};

} // namespace

std::unique_ptr<Command> makeReorder(cl::OptionCategory &Category) {
  return std::make_unique<ReorderCommand>(Category);
}

} // namespace opsmith::cli
