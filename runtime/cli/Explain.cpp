//===- Explain.cpp - opsmith explain --------------------------------------===//

#include "Command.h"
#include "Records.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::cli {
namespace {

class ExplainCommand : public Command {
public:
  explicit ExplainCommand(cl::OptionCategory &Category)
      : Command("explain", "Describe an operation, a rule or an enumerant",
                Category) {}
  ExitStatus run() override;

private:
  bool printOperations() const;
  /// Prints the rules that pass \p Test. Returns whether there were any.
  bool printRules(function_ref<bool(const Explanation &)> Test) const;
  /// The same for the rule \p Start, and those below it.
  bool printRules(StringRef Start) const;
  StringRef nearestName() const;

  cl::opt<std::string> Name{cl::Positional, cl::Required, cl::desc("NAME"), In,
                            Under};
  Records Defs{In, Under};
  Explanations All;
};

} // namespace

bool ExplainCommand::printRules(
    function_ref<bool(const Explanation &)> Test) const {
  bool Found = false;
  for (const Explanation &Rule : make_filter_range(All.Rules, Test)) {
    outs() << "  " << Rule.Name << " (" << Rule.Source << ")\n      "
           << Rule.Text << '\n';
    Found = true;
  }
  return Found;
}

bool ExplainCommand::printRules(StringRef Start) const {
  return !Start.empty() && printRules([&](const Explanation &Rule) {
    StringRef Rest = Rule.Name;
    return Rest.consume_front(Start) && (Rest.empty() || Rest[0] == '.');
  });
}

bool ExplainCommand::printOperations() const {
  bool Found = false;
  for (const Explanation &Op : All.Operations) {
    if (Name != Op.Name && Name != Op.Name.split('.').second)
      continue;
    outs() << (Found ? "\n" : "") << Op.Name << " (" << Op.Source << ")\n"
           << Op.Text;
    printRules(Op.Name);
    for (StringRef Mask : split(Op.Masks, ' '))
      printRules(Mask);
    Found = true;
  }
  return Found;
}

StringRef ExplainCommand::nearestName() const {
  StringRef Nearest;
  unsigned Limit = Name.size() / 3 + 1;
  for (const Explanation &Other :
       concat<const Explanation>(All.Operations, All.Rules)) {
    for (StringRef Spelled : {Other.Name, Other.Name.split('.').second}) {
      if (unsigned Distance =
              Spelled.edit_distance_insensitive(Name, true, Limit);
          Distance < Limit) {
        Limit = Distance;
        Nearest = Other.Name;
      }
    }
  }
  return Nearest;
}

ExitStatus ExplainCommand::run() {
  if (!Defs.load())
    return Misused;
  All = Defs.explanations();
  if (printOperations() || printRules(StringRef(Name)))
    return Success;
  const StringRef Nearest = nearestName();
  return fail(
      Refused,
      "no operation or rule of the records is named '" + Name + "'" +
          (Nearest.empty() ? "" : "; did you mean '" + Nearest.str() + "'?"));
}

std::unique_ptr<Command> makeExplain(cl::OptionCategory &Category) {
  return std::make_unique<ExplainCommand>(Category);
}

} // namespace opsmith::cli
