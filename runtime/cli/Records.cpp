//===- Records.cpp - The records that a command works with ----------------===//

#include "Records.h"
#include "Command.h"
#include "opsmith/cli/Explanations.h"

#include <set>

using namespace llvm;

namespace opsmith::cli {

Records::Records(const cl::sub &In, const cl::cat &Under)
    : File("records", cl::value_desc("FILE"), In, Under,
           cl::desc("Use these records: a .td file, or an operations.json")),
      IncludeDirs("I", cl::Prefix, cl::value_desc("DIR"), In, Under,
                  cl::desc("With --records: look for included files here")) {}

bool Records::load() {
  if (!File.empty())
    fail(Misused, "this build cannot load records");
  return File.empty();
}

const spirv::Dialect &Records::spirv() const {
  return spirv::Dialect::standard();
}

const dxil::Checker &Records::dxil() const { return dxil::Checker::standard(); }

Explanations Records::explanations() const {
  auto Read = [](const detail::Entry &Row) {
    const char *Text = detail::Strings;
    return Explanation{Text + Row.Name,
                       Text + Row.Text,
                       Text + Row.Source,
                       Text + Row.Masks,
                       "",
                       "",
                       StringRef(Text + Row.Text).ends_with("--strict)")};
  };
  Explanations All;
  transform(detail::Operations, std::back_inserter(All.Operations), Read);
  transform(detail::Rules, std::back_inserter(All.Rules), Read);
  return All;
}

std::vector<std::string> Records::ruleIds() const {
  std::set<std::string> Ids;
  for (const Explanation &Rule : explanations().Rules)
    Ids.insert(Rule.Name.str());
  return {Ids.begin(), Ids.end()};
}

} // namespace opsmith::cli
