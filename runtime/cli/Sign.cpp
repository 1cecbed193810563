//===- Sign.cpp - opsmith sign --------------------------------------------===//

#include "DxilInput.h"

using namespace llvm;

namespace opsmith::cli {
namespace {

class SignCommand : public Command {
public:
  explicit SignCommand(cl::OptionCategory &Category)
      : Command("sign", "Verify a DXIL container and give it its digest",
                Category) {}

  ExitStatus run() override {
    const Input Source(Path, {});
    if (Source.status() == Misused)
      return Source.refuse();
    std::optional<std::string> Signed;
    auto Sign = [&] {
      Signed = expectedToStdOptional(dxil::signContainer(Source.bytes()));
      // The library's refusal has only the first fault.
      if (!Signed)
        for (const dxil::Diagnostic &D :
             dxil::verifyContainer(Source.bytes()).Diagnostics)
          print(Path, D);
      return Error::success();
    };
    if (Error Failed = survivingCrashes(Sign))
      return refuse(Path, std::move(Failed));
    return Signed ? write(Output, *Signed) : Refused;
  }

private:
  cl::opt<std::string> Path{cl::Positional, cl::init("-"), cl::desc("FILE"), In,
                            Under};
  cl::opt<std::string> Output{
      "o", cl::Required, cl::value_desc("OUT"),
      In,  Under,        cl::desc("The container to write, which may be FILE")};
};

} // namespace

std::unique_ptr<Command> makeSign(cl::OptionCategory &Category) {
  return std::make_unique<SignCommand>(Category);
}

} // namespace opsmith::cli
