//===- Test.cpp - opsmith test --------------------------------------------===//

#include "Records.h"
#include "VerifyDxil.h"
#include "cases/CaseFile.h"
#include "driver/Flags.h"
#include "driver/Render.h"
#include "spirv/text/Printable.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace opsmith::cli {
namespace {

using IdSet = std::set<std::string>;

/// One verification of a case's module.
struct Trial {
  IdSet Ids;
  std::string Shown;
  json::Array Diagnostics;
};

class TestCommand : public Command {
public:
  explicit TestCommand(cl::OptionCategory &Category)
      : Command("test", "Check that the cases of a file break their rules",
                Category) {}
  ExitStatus run() override;

private:
  void runCase(const Case &C);
  bool readFlags(const Case &C, spirv::VerifyOptions &Options,
                 spirv::AssembleOptions &Assembling);
  Trial attempt(const Input &File, const spirv::VerifyOptions &Options) const;
  bool expect(const Case &C, const IdSet &Wanted, const Trial &Found,
              StringRef How) const;
  void keep(const Case &C, const Input &File, const IdSet &Lax, Trial Found);
  void refuse(StringRef Place, StringRef Why);
  bool listUnfired() const;

  cl::list<std::string> Files{cl::Positional, cl::OneOrMore,
                              cl::desc("FILE.cases..."), In, Under};
  cl::opt<std::string> Keep{
      "keep", cl::value_desc("DIR"), In, Under,
      cl::desc("Write each case's module, and index.jsonl, into DIR")};
  cl::list<std::string> Uncovered{
      "uncovered", cl::value_desc("PREFIX"), In, Under,
      cl::desc("List every rule that starts so and that no case fires")};
  cl::opt<bool> RequireCoverage{
      "require-coverage", In, Under,
      cl::desc("Fail if there is a rule that no case fires")};
  Records Defs{In, Under};

  /// Each rule's id, and whether it applies only with --strict.
  std::map<std::string, bool> IsStrict;
  IdSet Fired;
  std::string Index;
  size_t Passed = 0;
  size_t Failed = 0;
  ExitStatus Status = Success;
};

} // namespace

void TestCommand::refuse(StringRef Place, StringRef Why) {
  outs().flush();
  errs() << spirv::detail::printable((Place + ": error: " + Why).str()) << '\n';
  ++Failed;
  Status = Misused;
}

bool TestCommand::readFlags(const Case &C, spirv::VerifyOptions &Options,
                            spirv::AssembleOptions &Assembling) {
  constexpr const char *Preserve = "preserve-numeric-ids";
  std::vector<spirv::OptionFlag> Known = driver::verifyFlags();
  Known.push_back({Preserve, "", "", ""});
  const driver::Complaint Refusal = driver::readFlags(
      C.Flags, Known,
      [&](std::string_view Name, std::string_view Value) -> driver::Complaint {
        if (Name.empty())
          return "expected a flag, but found '" + std::string(Value) + "'";
        if (Name != Preserve)
          return driver::setFlag(Options, Name, Value, Defs.spirv());
        Assembling.PreserveNumericIds = true;
        return std::nullopt;
      });
  if (Refusal)
    refuse(C.Place, *Refusal);
  if (!StringRef(C.Text).starts_with("; Version:"))
    Assembling.Env = Options.Env;
  return !Refusal;
}

Trial TestCommand::attempt(const Input &File,
                           const spirv::VerifyOptions &Options) const {
  Trial Found;
  if (File.isDxil()) {
    for (const dxil::Diagnostic &D :
         verifyDxil(File, Options, Defs.dxil()).Diagnostics) {
      Found.Ids.insert(D.Rule);
      Found.Diagnostics.push_back(toJson(D));
      for (const std::string &Line :
           {"error: " + driver::headlineOf({D.Rule, D.Op, D.Message, "", ""}),
            D.Instruction, D.Found.empty() ? "" : "note: " + D.Found})
        Found.Shown += spirv::detail::printable(Line) + '\n';
    }
    return Found;
  }
  const spirv::Report Report = File.source().verify(Options);
  Found.Shown = driver::render(File.path(), File.source(), Report);
  for (const spirv::Diagnostic &D : Report.Diagnostics) {
    Found.Ids.insert(D.Rule);
    if (!Keep.empty())
      Found.Diagnostics.push_back(toJson(File.source(), File.locate(D)));
  }
  return Found;
}

bool TestCommand::expect(const Case &C, const IdSet &Wanted, const Trial &Found,
                         StringRef How) const {
  if (Wanted == Found.Ids)
    return true;
  auto Spell = [](const IdSet &Ids) {
    return Ids.empty() ? "valid" : spirv::detail::printable(join(Ids, " "));
  };
  outs() << spirv::detail::printable(
                C.Place + ": failed" + How.str() +
                (C.Bindings.empty() ? "" : " (" + C.Bindings + ")"))
         << "\n  expected: " << Spell(Wanted)
         << "\n  found:    " << Spell(Found.Ids) << '\n';
  for (StringRef Line : split(Found.Shown, '\n'))
    if (!Line.empty())
      outs() << "    " << Line << '\n';
  return false;
}

void TestCommand::keep(const Case &C, const Input &File, const IdSet &Lax,
                       Trial Found) {
  // These are written in place: with thousands of files, LLVM's list of the
  // temporary ones costs more than the cases. The index is written last.
  auto Write = [&](StringRef Name, StringRef Bytes) {
    const std::string Path = Keep + "/" + Name.str();
    std::error_code Fault;
    raw_fd_ostream Out(Path, Fault);
    if (!Fault) {
      (Out << Bytes).flush();
      Fault = Out.error();
      Out.clear_error();
    }
    if (Fault)
      Status = fail(Misused, Path + ": " + Fault.message());
    return Name.str();
  };
  auto Texts = [](auto &List) {
    return json::Array(map_range(List, jsonText));
  };
  json::Object Entry{{"file", Write(File.path(), C.Text)},
                     {"place", jsonText(C.Place)},
                     {"each", jsonText(C.Bindings)},
                     {"flags", Texts(C.Flags)},
                     {"ids", Texts(C.Ids)},
                     {"default_ids", Texts(Lax)},
                     {"unjudged", C.Unjudged},
                     {"diagnostics", std::move(Found.Diagnostics)}};
  if (!File.assembly().Words.empty())
    Entry["binary"] = Write((sys::path::stem(File.path()) + ".spv").str(),
                            bytesOf(File.assembly().Words));
  raw_string_ostream(Index) << json::Value(std::move(Entry)) << '\n';
}

void TestCommand::runCase(const Case &C) {
  spirv::VerifyOptions Options;
  spirv::AssembleOptions Assembling;
  if (!readFlags(C, Options, Assembling))
    return;
  const std::string Name =
      utostr(Passed + Failed + 1) + (C.IsDxil ? ".ll" : ".spvasm");
  const Input File(Name, C.Text, Assembling, Defs.spirv());
  Trial Found = attempt(File, Options);
  Fired.insert(Found.Ids.begin(), Found.Ids.end());
  IdSet Lax;
  for (const std::string &Id : C.Ids)
    if (auto Rule = IsStrict.find(Id); Rule == IsStrict.end() || !Rule->second)
      Lax.insert(Id);
  bool Passes = expect(C, C.Ids, Found, "");
  if (Passes && std::exchange(Options.Strict, false))
    Passes = expect(C, Lax, attempt(File, Options), " without --strict");
  ++(Passes ? Passed : Failed);
  if (!Keep.empty())
    keep(C, File, Lax, std::move(Found));
}

/// Returns whether there are any.
bool TestCommand::listUnfired() const {
  std::vector<StringRef> Unfired;
  for (StringRef Id : make_first_range(IsStrict))
    if (!Fired.count(Id.str()) &&
        (Uncovered.empty() ||
         any_of(Uncovered, [&](StringRef S) { return Id.starts_with(S); })))
      Unfired.push_back(Id);
  if (Unfired.empty())
    return false;
  constexpr size_t Room = 10;
  const bool ShowsAll =
      RequireCoverage || !Uncovered.empty() || Unfired.size() <= Room;
  outs() << "no case fires " << Unfired.size()
         << (Unfired.size() == 1 ? " rule:\n" : " rules:\n");
  for (StringRef Id :
       ArrayRef(Unfired).take_front(ShowsAll ? Unfired.size() : Room))
    outs() << "  " << Id << '\n';
  if (!ShowsAll)
    outs() << "  ...; --uncovered PREFIX lists all that start with PREFIX\n";
  return true;
}

ExitStatus TestCommand::run() {
  if (!Defs.load())
    return Misused;
  for (const Explanation &Rule : Defs.explanations().Rules)
    IsStrict.try_emplace(Rule.Name.str(), true).first->second &= Rule.IsStrict;
  for (const std::string &Start : Uncovered)
    if (auto Rule = IsStrict.lower_bound(Start);
        Rule == IsStrict.end() || !StringRef(Rule->first).starts_with(Start))
      return fail(Misused, "--uncovered: no rule starts with '" + Start + "'");
  if (!Keep.empty())
    if (const std::error_code Fault = sys::fs::create_directories(Keep))
      return fail(Misused, Keep + ": " + Fault.message());
  for (const std::string &Path : Files)
    readCases(
        Path, Defs.spirv(), [&](const Case &C) { runCase(C); },
        [&](StringRef Place, StringRef Why) { refuse(Place, Why); });
  if (!Keep.empty())
    Status = std::max(Status, write(Keep + "/index.jsonl", Index));
  const bool HasGaps = listUnfired();
  outs() << Passed << " passed, " << Failed << " failed\n";
  if (!Passed && !Failed)
    return fail(Misused, "the files hold no case");
  return std::max(Status,
                  Failed || (HasGaps && RequireCoverage) ? Refused : Success);
}

std::unique_ptr<Command> makeTest(cl::OptionCategory &Category) {
  return std::make_unique<TestCommand>(Category);
}

} // namespace opsmith::cli
