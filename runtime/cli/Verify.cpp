//===- Verify.cpp - opsmith verify ----------------------------------------===//

#include "opsmith/spirv/Verify.h"
#include "DxilInput.h"
#include "opsmith/dxil/Verify.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace opsmith::cli {
namespace {

enum class Pass { Both, Rules, Availability };

/// What was found in one file. Without --json, each fault is already printed.
struct Outcome {
  size_t Faults = 0;
  json::Array Diagnostics;
  size_t Omitted = 0;
  std::vector<std::string> Unchecked;
};

class VerifyCommand : public Command {
public:
  explicit VerifyCommand(cl::OptionCategory &Category)
      : Command("verify", "Check SPIR-V or DXIL, binary or text", Category) {}
  ExitStatus run() override;

private:
  Outcome verifySpirv(const Input &Source, spirv::VerifyOptions Options) const;
  Outcome verifyDxil(const Input &Source) const;
  void show(StringRef Path, Outcome Found) const;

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

void VerifyCommand::show(StringRef Path, Outcome Found) const {
  if (Json) {
    json::OStream Line(outs());
    Line.object([&] {
      Line.attribute("file", jsonText(Path));
      Line.attribute("valid", Found.Faults == 0);
      Line.attribute("diagnostics", std::move(Found.Diagnostics));
      if (Found.Omitted)
        Line.attribute("omitted", Found.Omitted);
      Line.attribute("unchecked",
                     json::Array(map_range(Found.Unchecked, jsonText)));
    });
    outs() << '\n';
    return;
  }
  if (Found.Omitted)
    WithColor::note(errs(), Path)
        << Found.Omitted << " more faults are not shown\n";
  if (Found.Faults)
    return;
  outs() << Path << ": no faults\n";
  if (!Found.Unchecked.empty())
    outs() << "  no rules ran for: " << join(Found.Unchecked, ", ") << '\n';
  outs().flush();
}

Outcome VerifyCommand::verifySpirv(const Input &Source,
                                   spirv::VerifyOptions Options) const {
  Outcome Found;
  auto Add = [&](const Fault &F) {
    ++Found.Faults;
    if (Json)
      Found.Diagnostics.push_back(Source.printer().toJson(F));
    else
      Source.printer().print(F);
  };
  if (!Source.module()) {
    Add(Source.fault());
    return Found;
  }
  Options.IdNames = Source.assembly().IdNames;
  spirv::Report Report = spirv::verify(*Source.module(), Options);
  for (spirv::Diagnostic &D : Report.Diagnostics)
    Add(Source.locate(std::move(D)));
  Found.Unchecked = std::move(Report.Unchecked);
  Found.Omitted = Report.Omitted;
  return Found;
}

Outcome VerifyCommand::verifyDxil(const Input &Source) const {
  dxil::Report Report;
  if (Error Failed = withDxil(Source, [&](const DxilInput &Read) {
        Report = dxil::verify(
            Read.M, {Only != Pass::Availability, Only != Pass::Rules, Strict});
        if (Strict && Read.Parts &&
            Read.Parts->Signed == dxil::Container::Digest::Wrong)
          Report.Diagnostics.push_back(
              {"container.digest", "",
               "the digest is not that of the container's bytes"});
      }))
    Report.Diagnostics = {diagnosticOf(std::move(Failed))};
  Outcome Found{Report.Diagnostics.size(),
                {},
                Report.Omitted,
                std::move(Report.Unchecked)};
  for (const dxil::Diagnostic &D : Report.Diagnostics)
    if (Json)
      Found.Diagnostics.push_back(toJson(D));
    else
      print(Source.path(), D);
  return Found;
}

ExitStatus VerifyCommand::run() {
  spirv::VerifyOptions Options;
  if (!readTarget(Env, Options.Env))
    return Misused;
  Options.Rules = Only != Pass::Availability;
  Options.Availability = Only != Pass::Rules;
  Options.Strict = Strict;
  ExitStatus Worst = Success;
  for (const std::string &Path : Files) {
    const Input Source(Path, {Options.Env});
    if (!Json && Source.status() == Misused) {
      Worst = Source.refuse();
      continue;
    }
    Outcome Found =
        Source.isDxil() ? verifyDxil(Source) : verifySpirv(Source, Options);
    if (Found.Faults)
      Worst = std::max(Worst, Source.status());
    show(Path, std::move(Found));
  }
  return Worst;
}

std::unique_ptr<Command> makeVerify(cl::OptionCategory &Category) {
  return std::make_unique<VerifyCommand>(Category);
}

} // namespace opsmith::cli
