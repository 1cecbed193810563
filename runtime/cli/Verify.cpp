//===- Verify.cpp - opsmith verify ----------------------------------------===//

#include "Records.h"
#include "VerifyDxil.h"
#include "driver/Batch.h"
#include "driver/Flags.h"
#include "driver/Render.h"
#include "driver/RuntimeRules.h"
#include "spirv/text/Printable.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/WithColor.h"

#include <deque>

using namespace llvm;

namespace opsmith::cli {
namespace {

/// What was found in one file, ready to print.
struct Outcome {
  ExitStatus Status = Success;
  std::vector<std::string> Unchecked;
  size_t Omitted = 0;
  /// With --json, the faults are the first of these; else one of the others.
  json::Array Diagnostics;
  std::string SpirvFaults;
  std::vector<dxil::Diagnostic> DxilFaults;
};

class VerifyCommand : public Command {
public:
  explicit VerifyCommand(cl::OptionCategory &Category);
  ExitStatus run() override;

private:
  bool readOptions();
  bool countDisabled();
  ExitStatus listFiles(std::vector<std::string> &Paths);
  Outcome verify(StringRef Path, bool Color) const;
  void showJson(StringRef Path, Outcome &Found) const;
  void show(StringRef Path, const Outcome &Found) const;

  cl::list<std::string> Files{cl::Positional, cl::OneOrMore,
                              cl::desc("FILE-OR-FOLDER..."), In, Under};
  cl::opt<bool> Json{"json", In, Under,
                     cl::desc("Print a line of JSON for each file")};
  cl::opt<bool> Quiet{"quiet", In, Under,
                      cl::desc("Print nothing for a file with no faults")};
  cl::opt<unsigned> Jobs{
      "j",
      cl::Prefix,
      cl::init(1),
      cl::value_desc("N"),
      In,
      Under,
      cl::desc("Check N files at a time; 0 is one for each core")};
  std::deque<cl::opt<bool>> Switches;
  std::deque<cl::list<std::string>> Settings;
  Records Defs{In, Under};

  spirv::VerifyOptions Options;
  size_t DisabledRules = 0;
  bool SawFolder = false;
};

} // namespace

VerifyCommand::VerifyCommand(cl::OptionCategory &Category)
    : Command("verify", "Check SPIR-V or DXIL, binary or text", Category) {
  for (const spirv::OptionFlag &Flag : driver::verifyFlags()) {
    if (*Flag.Value)
      Settings.emplace_back(StringRef(Flag.Name), cl::value_desc(Flag.Value),
                            cl::desc(Flag.Help), In, Under);
    else
      Switches.emplace_back(StringRef(Flag.Name), cl::desc(Flag.Help), In,
                            Under);
  }
}

bool VerifyCommand::readOptions() {
  auto Set = [&](StringRef Name, StringRef Value) {
    const driver::Complaint Refusal =
        driver::setFlag(Options, Name, Value, Defs.spirv());
    if (Refusal)
      fail(Misused, *Refusal);
    return !Refusal;
  };
  for (const cl::opt<bool> &Switch : Switches)
    if (Switch && !Set(Switch.ArgStr, ""))
      return false;
  for (const cl::list<std::string> &Setting : Settings)
    for (const std::string &Value : Setting)
      // A script's unset variable asks for no target.
      if ((!Value.empty() || Setting.ArgStr != "target-env") &&
          !Set(Setting.ArgStr, Value))
        return false;
  return Options.Disabled.empty() || countDisabled();
}

bool VerifyCommand::countDisabled() {
  std::vector<driver::NamedRule> Rules;
  for (const Explanation &Rule : Defs.explanations().Rules) {
    Rules.push_back({Rule.Name, Rule.Vuid});
    for (StringRef Alias : split(Rule.Alias, ' '))
      Rules.push_back({Rule.Name, Alias});
  }
  for (const driver::RuntimeRule &Rule : concat<const driver::RuntimeRule>(
           driver::SpirvRuntimeRules, driver::DxilRuntimeRules))
    Rules.push_back({Rule.Id, "", Rule.MayBeOff});
  const auto Count = driver::countDisabled(Options.Disabled, Rules);
  if (!Count) {
    fail(Misused, Count.error());
    return false;
  }
  DisabledRules = *Count;
  return true;
}

ExitStatus VerifyCommand::listFiles(std::vector<std::string> &Paths) {
  ExitStatus Status = Success;
  for (const std::string &Path : Files) {
    if (Path == "-" || !sys::fs::is_directory(Path)) {
      Paths.push_back(Path);
      continue;
    }
    SawFolder = true;
    auto Below = driver::filesBelow(Path, {".spv", ".spvasm", ".dxil", ".cso"});
    if (!Below)
      Status = fail(Misused, Below.error());
    else if (Below->empty())
      Status = fail(Misused, Path + " holds no .spv, .spvasm, .dxil or .cso");
    else
      append_range(Paths, *Below);
  }
  return Status;
}

Outcome VerifyCommand::verify(StringRef Path, bool Color) const {
  const Input File(Path, {Options.Env}, Defs.spirv());
  Outcome Found;
  auto Note = [&](auto &Report) {
    Found.Status = Report.Diagnostics.empty() ? Success : File.status();
    Found.Unchecked = std::move(Report.Unchecked);
    Found.Omitted = Report.Omitted;
  };
  if (File.isDxil()) {
    dxil::Report Report = verifyDxil(File, Options, Defs.dxil());
    Note(Report);
    Found.DxilFaults = std::move(Report.Diagnostics);
    return Found;
  }
  spirv::Report Report = File.source().verify(Options);
  Note(Report);
  if (Json)
    for (const spirv::Diagnostic &D : Report.Diagnostics)
      Found.Diagnostics.push_back(toJson(File.source(), File.locate(D)));
  else if (Found.Status == Misused)
    Found.SpirvFaults = Report.Diagnostics[0].Message;
  else
    Found.SpirvFaults = driver::render(Path, File.source(), Report, Color);
  return Found;
}

void VerifyCommand::showJson(StringRef Path, Outcome &Found) const {
  for (const dxil::Diagnostic &D : Found.DxilFaults)
    Found.Diagnostics.push_back(toJson(D));
  json::OStream Line(outs());
  Line.object([&] {
    Line.attribute("file", jsonText(Path));
    Line.attribute("valid", Found.Status == Success);
    Line.attribute("diagnostics", std::move(Found.Diagnostics));
    if (Found.Omitted)
      Line.attribute("omitted", Found.Omitted);
    Line.attribute("unchecked",
                   json::Array(map_range(Found.Unchecked, jsonText)));
    if (DisabledRules)
      Line.attribute("disabled",
                     json::Array(map_range(Options.Disabled, jsonText)));
  });
  outs() << '\n';
}

void VerifyCommand::show(StringRef Path, const Outcome &Found) const {
  using spirv::detail::printable;
  if (Found.Status == Success) {
    outs() << printable(Path) << ": no faults\n";
    if (!Found.Unchecked.empty())
      outs() << "  no rules ran for: " << printable(join(Found.Unchecked, ", "))
             << '\n';
    return;
  }
  // The two streams may be one.
  outs().flush();
  if (Found.Status == Misused)
    fail(Misused, Path + ": " + Found.SpirvFaults);
  else
    errs() << Found.SpirvFaults;
  for (const dxil::Diagnostic &D : Found.DxilFaults)
    print(Path, D);
  if (Found.Omitted && !Found.DxilFaults.empty())
    WithColor::note(errs(), printable(Path))
        << Found.Omitted << " more faults are not shown\n";
}

ExitStatus VerifyCommand::run() {
  if (!Defs.load() || !readOptions())
    return Misused;
  std::vector<std::string> Paths;
  ExitStatus Worst = listFiles(Paths);
  const bool Color = errorsHaveColor();
  size_t Faulty = 0;
  driver::runInOrder(
      Paths.size(), Jobs, [&](size_t N) { return verify(Paths[N], Color); },
      [&](size_t N, Outcome &Found) {
        Worst = std::max(Worst, Found.Status);
        Faulty += Found.Status != Success;
        if (Quiet && Found.Status == Success)
          return;
        if (Json)
          showJson(Paths[N], Found);
        else
          show(Paths[N], Found);
      });
  if (Json || Quiet)
    return Worst;
  if (SawFolder && !Paths.empty())
    outs() << Paths.size() - Faulty << " valid, " << Faulty << " with faults\n";
  if (DisabledRules)
    outs() << DisabledRules
           << (DisabledRules == 1 ? " rule was" : " rules were")
           << " switched off: " << join(Options.Disabled, ", ") << '\n';
  return Worst;
}

std::unique_ptr<Command> makeVerify(cl::OptionCategory &Category) {
  return std::make_unique<VerifyCommand>(Category);
}

} // namespace opsmith::cli
