//===- Main.cpp - The opsmith command -------------------------------------===//

#include "Command.h"
#include "driver/Flags.h"
#include "driver/Heap.h"
#include "spirv/text/Printable.h"
#include "support/Program.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace opsmith::cli {

ExitStatus fail(ExitStatus Status, const Twine &Message) {
  WithColor::error(errs(), "opsmith")
      << spirv::detail::printable(Message.str(), /*KeepsLines=*/true) << '\n';
  return Status;
}

bool readTarget(StringRef Name, std::optional<spirv::Target> &Env,
                const spirv::Dialect &Code) {
  spirv::VerifyOptions Options;
  const driver::Complaint Refusal =
      Name.empty() ? std::nullopt
                   : driver::setFlag(Options, "target-env", Name, Code);
  if (Refusal)
    fail(Misused, *Refusal);
  Env = Options.Env;
  return !Refusal;
}

bool readShaderModel(StringRef Text, unsigned &Minor) {
  if (StringRef Rest = Text;
      Rest.consume_front("6.") && to_integer(Rest, Minor, 10))
    return true;
  fail(Misused, "--shader-model takes 6.N, not '" + Text + "'");
  return false;
}

} // namespace opsmith::cli

static constexpr StringRef Overview =
    R"(Checks, prints and writes SPIR-V and DXIL.

  opsmith verify --target-env vulkan1.3 shader.spv
  opsmith verify --strict shader.dxil
  opsmith as shader.spvasm -o shader.spv
  opsmith lower blur.spv -o blur.dxil --metadata blur.json
  opsmith test mine.cases --records mine.td
  opsmith explain OpImageWrite
  opsmith declare --shader-model 6.6 TextureLoad float
)";

int main(int Argc, char **Argv) {
  using namespace opsmith::cli;
  opsmith::driver::preferLargePages();
  const InitLLVM Init = opsmith::startProgram(Argc, Argv);
  cl::OptionCategory Category("opsmith options");
  const std::unique_ptr<Command> Commands[] = {
      makeVerify(Category),  makeAssemble(Category), makeDisassemble(Category),
      makeNeeds(Category),   makeReorder(Category),  makeExplain(Category),
      makeDeclare(Category), makeLower(Category),    makeSign(Category),
      makeTest(Category)};
  cl::HideUnrelatedOptions(Category);
  cl::SetVersionPrinter(
      [](raw_ostream &OS) { OS << opsmith::driver::versionText("opsmith"); });
  if (!cl::ParseCommandLineOptions(Argc, Argv, Overview, &errs()))
    return Misused;
  for (const std::unique_ptr<Command> &Chosen : Commands) {
    if (!Chosen->isChosen())
      continue;
    ExitStatus Status = Chosen->run();
    outs().flush();
    if (std::error_code Fault = outs().error()) {
      outs().clear_error();
      return fail(Misused, "standard output: " + Fault.message());
    }
    return Status;
  }
  return fail(Misused, "name a subcommand; opsmith --help lists them");
}
