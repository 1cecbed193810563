//===- Explain.cpp - opsmith explain --------------------------------------===//

#include "Command.h"
#include "Records.h"
#include "driver/RuntimeRules.h"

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

/// Whether \p Id is \p Start, or has more parts after that.
static bool isBelow(StringRef Id, StringRef Start) {
  return Id.consume_front(Start) && (Id.empty() || Id[0] == '.');
}

/// Whether \p Name is \p Vuid, its number, or it without `VUID-`.
static bool isVuid(StringRef Name, StringRef Vuid) {
  Name.consume_front("VUID-");
  return Vuid.consume_front("VUID-") &&
         (Name == Vuid ||
          Name.ltrim('0') == Vuid.rsplit('-').second.ltrim('0'));
}

/// DXC writes one rule as InstrNoUDivByZero and as INSTR.NOUDIVBYZERO.
static bool isDxcName(StringRef Name, StringRef Aliases) {
  auto Letters = [](StringRef Text) {
    std::string Kept = Text.lower();
    erase_if(Kept, [](char C) { return !isAlnum(C); });
    return Kept;
  };
  return any_of(split(Aliases, ' '), [&](StringRef Alias) {
    return !Alias.empty() && Letters(Name) == Letters(Alias);
  });
}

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
  return printRules(
      [&](const Explanation &Rule) { return isBelow(Rule.Name, Start); });
}

bool ExplainCommand::printOperations() const {
  bool Found = false;
  for (const Explanation &Op : All.Operations) {
    if (Name != Op.Name && Name != Op.Name.split('.').second)
      continue;
    outs() << (Found ? "\n" : "") << Op.Name;
    if (!Op.Source.empty())
      outs() << " (" << Op.Source << ')';
    outs() << '\n' << Op.Text;
    printRules(Op.Name);
    printRules([&](const Explanation &Rule) {
      return !isBelow(Rule.Name, Op.Name) &&
             any_of(split(Op.Masks, ' '),
                    [&](StringRef Start) { return isBelow(Rule.Name, Start); });
    });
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
  for (const driver::RuntimeRule &Rule : concat<const driver::RuntimeRule>(
           driver::SpirvRuntimeRules, driver::DxilRuntimeRules))
    All.Rules.push_back({Rule.Id, Rule.Text, "built in", "", "", ""});
  if (printOperations() || printRules(StringRef(Name)) ||
      printRules([&](const Explanation &Rule) {
        return isVuid(Name, Rule.Vuid) || isDxcName(Name, Rule.Alias);
      }))
    return Success;
  if (StringRef(Name).starts_with("VUID-"))
    return fail(Refused, "no rule of the records cites " + Name);
  const StringRef Nearest = nearestName();
  return fail(
      Refused,
      "no operation, enumerant or rule is named '" + Name + "'" +
          (Nearest.empty() ? "" : "; did you mean '" + Nearest.str() + "'?"));
}

std::unique_ptr<Command> makeExplain(cl::OptionCategory &Category) {
  return std::make_unique<ExplainCommand>(Category);
}

} // namespace opsmith::cli
