//===- Verify.cpp - opsmith verify ----------------------------------------===//

#include "opsmith/spirv/Verify.h"
#include "Command.h"
#include "Faults.h"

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
  ExitStatus verifyFile(StringRef Path, const spirv::VerifyOptions &Options);
  void show(StringRef Path, StringRef Contents, const Outcome &Found) const;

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

/// \p Sources is empty unless the words came from text.
static Outcome verifyWords(StringRef Bytes, const spirv::VerifyOptions &Options,
                           ArrayRef<spirv::TextRange> Sources = {}) {
  auto Module = spirv::Module::read(Bytes.begin(), Bytes.size());
  if (!Module)
    return {{{Module.error(), std::nullopt}}, {}};
  spirv::Report Report = spirv::verify(*Module, Options);
  Outcome Found{{}, std::move(Report.Unchecked)};
  for (spirv::Diagnostic &D : Report.Diagnostics) {
    std::optional<spirv::TextRange> Where;
    if (!Sources.empty())
      Where = Sources[D.OperandWord];
    Found.Faults.push_back({std::move(D), Where});
  }
  return Found;
}

static Outcome verifyText(StringRef Text, spirv::VerifyOptions Options) {
  auto Assembled = spirv::assemble(Text, {Options.Env});
  if (!Assembled)
    return {{Fault::of(Assembled.error())}, {}};
  Options.IdNames = std::move(Assembled->IdNames);
  return verifyWords(bytesOf(Assembled->Words), Options, Assembled->Sources);
}

void VerifyCommand::show(StringRef Path, StringRef Contents,
                         const Outcome &Found) const {
  FaultPrinter Printer(Path, Contents);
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
                                     const spirv::VerifyOptions &Options) {
  auto File = MemoryBuffer::getFileOrSTDIN(Path, false, false);
  if (!File) {
    std::string Reason = File.getError().message();
    if (Json)
      show(Path, "",
           {{{{"file.unreadable", "", Reason, "", ""}, std::nullopt}}, {}});
    return fail(Misused, Path + ": " + Reason);
  }
  StringRef Contents = (*File)->getBuffer();
  const bool IsText = Path.ends_with_insensitive(".spvasm");
  Outcome Found =
      IsText ? verifyText(Contents, Options) : verifyWords(Contents, Options);
  if (!Found.Faults.empty() && Found.Faults[0].What.Rule == "module.magic")
    Found.Faults[0].What.Found =
        "a file is read as text if its name ends in .spvasm";
  show(Path, Contents, Found);
  return Found.Faults.empty() ? Success : Refused;
}

ExitStatus VerifyCommand::run() {
  spirv::VerifyOptions Options;
  Options.Env = targetNamed(Env);
  if (!Options.Env)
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
