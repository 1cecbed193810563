//===- Verify.cpp - opsmith verify ----------------------------------------===//

#include "opsmith/spirv/Verify.h"
#include "Input.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::cli {
namespace {

enum class Pass { Both, Rules, Availability };

struct Outcome {
  std::vector<Fault> Faults;
  std::vector<std::string> Unchecked;
};

class VerifyCommand : public Command {
public:
  explicit VerifyCommand(cl::OptionCategory &Category)
      : Command("verify", "Check SPIR-V binaries and .spvasm text", Category) {}
  ExitStatus run() override;

private:
  ExitStatus verifyFile(StringRef Path, spirv::VerifyOptions Options);
  void show(StringRef Path, const FaultPrinter &Printer,
            const Outcome &Found) const;

  cl::list<std::string> Files{cl::Positional, cl::OneOrMore,
                              cl::desc("FILE..."), In, Under};
  cl::opt<std::string> Env{"target-env", cl::value_desc("ENV"), In, Under,
                           cl::desc("Such as vulkan1.3, opencl2.0 or spv1.6")};
  cl::opt<bool> Strict{"strict", In, Under,
                       cl::desc("Also apply rules that spirv-val does not")};
  cl::opt<Pass> Only{
      "only",
      cl::init(Pass::Both),
      In,
      Under,
      cl::desc("Run one pass"),
      cl::values(
          clEnumValN(Pass::Rules, "rules", "Is each instruction well formed?"),
          clEnumValN(Pass::Availability, "availability",
                     "Does the module declare what it uses?"))};
  cl::opt<bool> Json{"json", In, Under,
                     cl::desc("Print a line of JSON for each file")};
};

} // namespace

void VerifyCommand::show(StringRef Path, const FaultPrinter &Printer,
                         const Outcome &Found) const {
  if (Json) {
    json::OStream Line(outs());
    Line.object([&] {
      Line.attribute("file", jsonText(Path));
      Line.attribute("valid", Found.Faults.empty());
      Line.attributeArray("diagnostics", [&] {
        for (const Fault &F : Found.Faults)
          Line.value(Printer.toJson(F));
      });
      Line.attribute("unchecked",
                     json::Array(map_range(Found.Unchecked, jsonText)));
    });
    outs() << '\n';
    return;
  }
  for (const Fault &F : Found.Faults)
    Printer.print(F);
  if (!Found.Faults.empty())
    return;
  outs() << Path << ": no faults\n";
  if (!Found.Unchecked.empty())
    outs() << "  no rules ran for: " << join(Found.Unchecked, ", ") << '\n';
  outs().flush();
}

ExitStatus VerifyCommand::verifyFile(StringRef Path,
                                     spirv::VerifyOptions Options) {
  const Input Source(Path, {Options.Env});
  if (!Source.module()) {
    if (Json)
      show(Path, Source.printer(), {{Source.fault()}, {}});
    return Json ? Source.status() : Source.refuse();
  }
  Options.IdNames = Source.assembly().IdNames;
  spirv::Report Report = spirv::verify(*Source.module(), Options);
  Outcome Found{{}, std::move(Report.Unchecked)};
  for (spirv::Diagnostic &D : Report.Diagnostics)
    Found.Faults.push_back(Source.locate(std::move(D)));
  show(Path, Source.printer(), Found);
  return Found.Faults.empty() ? Success : Refused;
}

ExitStatus VerifyCommand::run() {
  spirv::VerifyOptions Options;
  if (!readTarget(Env, Options.Env))
    return Misused;
  Options.Rules = Only != Pass::Availability;
  Options.Availability = Only != Pass::Rules;
  Options.Strict = Strict;
  ExitStatus Worst = Success;
  for (const std::string &Path : Files)
    Worst = std::max(Worst, verifyFile(Path, Options));
  return Worst;
}

std::unique_ptr<Command> makeVerify(cl::OptionCategory &Category) {
  return std::make_unique<VerifyCommand>(Category);
}

} // namespace opsmith::cli
