//===- Needs.cpp - opsmith needs ------------------------------------------===//

#include "opsmith/spirv/Needs.h"
#include "Input.h"

using namespace llvm;

namespace opsmith::cli {
namespace {

class NeedsCommand : public Command {
public:
  explicit NeedsCommand(cl::OptionCategory &Category)
      : Command("needs", "Print what a SPIR-V module must declare", Category) {}

  ExitStatus run() override {
    std::optional<spirv::Target> For;
    if (!readTarget(Env, For))
      return Misused;
    const Input Source(Path, {For});
    if (!Source.module())
      return Source.refuse();
    auto Found = spirv::needsOf(*Source.module(), For);
    if (!Found)
      return Source.refuse(Found.error());
    print(Source, "version", Found->Version);
    for (const spirv::Need &Capability : Found->Capabilities)
      print(Source, "capability", Capability);
    for (const spirv::Need &Extension : Found->Extensions)
      print(Source, "extension", Extension);
    return Success;
  }

private:
  static void print(const Input &Source, StringRef Kind, const spirv::Need &N) {
    outs() << Kind << ' ' << N.Name;
    if (!N.Op.empty())
      outs() << ": " << N.Op << " at "
             << Source.printer().placeOf(
                    Source.locate({"", "", "", "", "", N.Word, N.Word}))
             << (N.Reason.empty() ? "" : ", for " + N.Reason);
    outs() << '\n';
  }

  cl::opt<std::string> Path{cl::Positional, cl::init("-"), cl::desc("FILE"), In,
                            Under};
  cl::opt<std::string> Env{
      "target-env", cl::value_desc("ENV"), In, Under,
      cl::desc("Such as vulkan1.3; some needs depend on it")};
};

} // namespace

std::unique_ptr<Command> makeNeeds(cl::OptionCategory &Category) {
  return std::make_unique<NeedsCommand>(Category);
}

} // namespace opsmith::cli
