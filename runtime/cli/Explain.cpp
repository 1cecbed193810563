//===- Explain.cpp - opsmith explain --------------------------------------===//

#include "Command.h"
#include "opsmith/cli/Explanations.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::cli {
namespace {

class ExplainCommand : public Command {
public:
  explicit ExplainCommand(cl::OptionCategory &Category)
      : Command("explain", "Describe an operation or a rule", Category) {}

  ExitStatus run() override {
    bool IsKnown = false;
    for (const detail::Entry &Op : detail::Operations) {
      if (Name != text(Op.Name) && Name != text(Op.Name).split('.').second)
        continue;
      outs() << (IsKnown ? "\n" : "") << text(Op.Name) << " ("
             << text(Op.Source) << ")\n"
             << text(Op.Text);
      printRules(text(Op.Name));
      for (StringRef Mask : split(text(Op.Masks), ' '))
        printRules(Mask);
      IsKnown = true;
    }
    if (IsKnown || printRules(Name))
      return Success;
    StringRef Nearest;
    unsigned Limit = Name.size() / 3 + 1;
    for (const detail::Entry &Other :
         concat<const detail::Entry>(detail::Operations, detail::Rules)) {
      for (StringRef Spelled :
           {text(Other.Name), text(Other.Name).split('.').second}) {
        if (unsigned Distance = Spelled.edit_distance_insensitive(Name);
            Distance < Limit) {
          Limit = Distance;
          Nearest = text(Other.Name);
        }
      }
    }
    return fail(
        Refused,
        "no operation or rule of the records is named '" + Name + "'" +
            (Nearest.empty() ? "" : "; did you mean '" + Nearest.str() + "'?"));
  }

private:
  static StringRef text(uint32_t Offset) { return detail::Strings + Offset; }

  /// Prints the rule \p Start, or those below it. Returns whether there were
  /// any.
  static bool printRules(StringRef Start) {
    bool Found = false;
    for (const detail::Entry &Rule : detail::Rules) {
      StringRef Rest = text(Rule.Name);
      if (Start.empty() || !Rest.consume_front(Start) ||
          (!Rest.empty() && Rest[0] != '.'))
        continue;
      outs() << "  " << text(Rule.Name) << " (" << text(Rule.Source)
             << ")\n      " << text(Rule.Text) << '\n';
      Found = true;
    }
    return Found;
  }

  cl::opt<std::string> Name{cl::Positional, cl::Required,
                            cl::desc("OP-OR-RULE"), In, Under};
};

} // namespace

std::unique_ptr<Command> makeExplain(cl::OptionCategory &Category) {
  return std::make_unique<ExplainCommand>(Category);
}

} // namespace opsmith::cli
