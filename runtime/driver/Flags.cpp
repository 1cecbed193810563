//===- Flags.cpp - The flags that say what to verify ----------------------===//

#include "driver/Flags.h"

#include <algorithm>

namespace opsmith::driver {

std::vector<spirv::OptionFlag> verifyFlags() {
  std::vector<spirv::OptionFlag> Flags = {
      {"target-env", "ENV", "Such as vulkan1.3, opencl2.0 or spv1.6", ""},
      {"strict", "", "Also apply rules that spirv-val does not", ""},
      {"only", "PASS", "Check only the 'rules', or only 'availability'", ""},
      {"instructions-only", "", "Check each instruction by itself", ""},
      {"disable", "RULE,...", "Switch off rules, by id, glob or VUID", ""}};
  for (const spirv::OptionFlag &Flag : spirv::optionFlags())
    Flags.push_back(Flag);
  return Flags;
}

static Complaint setTarget(spirv::VerifyOptions &Options, std::string_view Name,
                           const spirv::Dialect &Code) {
  if (const auto Env = spirv::Target::named(Name, Code)) {
    Options.Env = Env;
    return std::nullopt;
  }
  std::string Names;
  for (const std::string &Other : spirv::Target::names(Code))
    Names += (Names.empty() ? "" : ", ") + Other;
  return "no target is named '" + std::string(Name) + "'; they are " + Names;
}

Complaint setFlag(spirv::VerifyOptions &Options, std::string_view Name,
                  std::string_view Value, const spirv::Dialect &Code) {
  if (Name == "target-env")
    return setTarget(Options, Value, Code);
  if ((Name == "strict" || Name == "instructions-only") && !Value.empty())
    return "--" + std::string(Name) + " takes no value";
  if (Name == "strict") {
    Options.Strict = true;
  } else if (Name == "instructions-only") {
    Options.WholeModule = false;
  } else if (Name == "only") {
    if (Value != "rules" && Value != "availability")
      return "--only takes rules or availability, not '" + std::string(Value) +
             "'";
    Options.Rules = Value == "rules";
    Options.Availability = !Options.Rules;
  } else if (Name == "disable") {
    for (size_t At = 0; At <= Value.size();
         At += Options.Disabled.back().size() + 1)
      Options.Disabled.emplace_back(Value.substr(At, Value.find(',', At) - At));
  } else {
    return spirv::setOption(Options, Name, Value);
  }
  return std::nullopt;
}

Complaint readFlags(
    const std::vector<std::string> &Words,
    const std::vector<spirv::OptionFlag> &Known,
    const std::function<Complaint(std::string_view, std::string_view)> &Take) {
  for (size_t At = 0; At < Words.size(); ++At) {
    const std::string_view Word = Words[At];
    if (Word.size() < 2 || Word[0] != '-') {
      if (Complaint Refused = Take("", Word))
        return Refused;
      continue;
    }
    const bool IsLong = Word[1] == '-';
    const std::string_view Spelled =
        Word.substr(0, IsLong ? Word.find('=') : 2);
    const auto Flag =
        std::find_if(Known.begin(), Known.end(), [&](const auto &Row) {
          return Row.Name == Spelled.substr(1 + IsLong);
        });
    std::string_view Value = Word.substr(Spelled.size());
    if (Flag == Known.end() || (!*Flag->Value && !Value.empty()))
      return "no flag is named " + std::string(Word);
    if (*Flag->Value && Value.empty() && At + 1 == Words.size())
      return std::string(Word) + " must be followed by " + Flag->Value;
    if (*Flag->Value)
      Value = Value.empty() ? Words[++At] : Value.substr(IsLong);
    if (Complaint Refused = Take(Flag->Name, Value))
      return Refused;
  }
  return std::nullopt;
}

} // namespace opsmith::driver
