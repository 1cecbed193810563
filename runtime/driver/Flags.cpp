//===- Flags.cpp - The flags that say what to verify or print -------------===//

#include "driver/Flags.h"

#include "driver/ReadFile.h"
#include "driver/RuntimeRules.h"
#include "opsmith/spirv/Device.h"
#include "opsmith/spirv/Grammar.h"

#include <algorithm>
#include <set>

namespace opsmith::driver {

std::string versionText(std::string_view Program) {
  return std::string(Program) + " " OPSMITH_VERSION "\nSPIR-V grammar " +
         std::string(spirv::GrammarRevision) + "\n";
}

std::vector<spirv::OptionFlag> verifyFlags() {
  std::vector<spirv::OptionFlag> Flags = {
      {"target-env", "ENV", "Such as vulkan1.3, opencl2.0 or spv1.6", ""},
      {"strict", "", "Also apply rules that spirv-val does not", ""},
      {"only", "PASS", "Check only the 'rules', or only 'availability'", ""},
      {"instructions-only", "", "Check each instruction by itself", ""},
      {"disable", "RULE,...", "Switch off rules, by id, glob or VUID", ""},
      {"device", "FILE[:PROFILE]",
       "Also check against a device (vulkaninfo --json) or a Vulkan profile",
       ""}};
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

static Complaint readDevice(spirv::VerifyOptions &Options,
                            std::string_view Value,
                            const spirv::Dialect &Code) {
  std::string Path(Value);
  std::string_view Profile;
  auto Text = readFile(Path);
  if (const size_t Colon = Value.rfind(':');
      !Text && Colon != std::string_view::npos) {
    Path.resize(Colon);
    Profile = Value.substr(Colon + 1);
    Text = readFile(Path);
  }
  const Complaint Refusal =
      Text ? spirv::setDevice(Options, *Text, Profile, Code)
           : Text.error().message();
  return Refusal ? Path + ": " + *Refusal : Refusal;
}

Complaint setFlag(spirv::VerifyOptions &Options, std::string_view Name,
                  std::string_view Value, const spirv::Dialect &Code) {
  if (Name == "target-env")
    return setTarget(Options, Value, Code);
  if (Name == "device")
    return readDevice(Options, Value, Code);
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

Result<size_t, std::string> countDisabled(const std::vector<std::string> &Names,
                                          const std::vector<NamedRule> &Rules) {
  std::set<std::string_view> Off;
  for (const std::string &Name : Names) {
    bool Matches = false;
    bool Switches = false;
    for (const NamedRule &Rule : Rules) {
      if (!spirv::namesRule(Name, Rule.Id, Rule.OtherName))
        continue;
      Matches = true;
      Switches |= Rule.MayBeOff;
      if (Rule.MayBeOff)
        Off.insert(Rule.Id);
    }
    if (!Matches)
      return "--disable: no rule has the id or VUID '" + Name + "'";
    if (!Switches)
      return "--disable: '" + Name +
             "' cannot be switched off, since the other rules rely on it";
  }
  return Off.size();
}

Complaint checkDisabled(const spirv::VerifyOptions &Options,
                        const spirv::Dialect &Code) {
  if (Options.Disabled.empty())
    return std::nullopt;
  std::vector<NamedRule> Rules;
  for (const RuleInfo &Rule : spirv::rulesOf(Code))
    Rules.push_back({Rule.Id, Rule.Vuid});
  for (const RuntimeRule &Rule : SpirvRuntimeRules)
    Rules.push_back({Rule.Id, "", Rule.MayBeOff});
  const auto Count = countDisabled(Options.Disabled, Rules);
  return Count ? Complaint() : Count.error();
}

namespace {

struct ListingSwitch {
  const char *Name;
  bool spirv::DisassembleOptions::*Member;
  bool Value;
  const char *Help; ///< Null if `listingFlags` leaves it out.
};

} // namespace

using spirv::DisassembleOptions;
static constexpr ListingSwitch ListingSwitches[] = {
    {"raw-id", &DisassembleOptions::RawIds, true, "Show ids as numbers"},
    {"no-header", &DisassembleOptions::Header, false,
     "Leave the opening comment out"},
    {"no-indent", &DisassembleOptions::Indent, false, "Do not line opcodes up"},
    {"offsets", &DisassembleOptions::Offsets, true,
     "Show each instruction's byte offset"},
    {"comment", &DisassembleOptions::Comments, true,
     "Add headings, and show each id's decorations"},
    {"nested-indent", &DisassembleOptions::NestedIndent, true,
     "Indent blocks by the constructs that hold them"},
    {"reorder-blocks", &DisassembleOptions::ReorderBlocks, true,
     "Print blocks in the order of those constructs"},
    {"handle-unknown-opcodes", &DisassembleOptions::RawUnknowns, true,
     "Print an instruction with an unknown enumerant as its words"},
    {"no-color", &DisassembleOptions::Color, false,
     "Use no colour, even on a terminal"},
    {"color", &DisassembleOptions::Color, true, nullptr}};

std::vector<spirv::OptionFlag> listingFlags() {
  std::vector<spirv::OptionFlag> Flags;
  for (const ListingSwitch &Row : ListingSwitches)
    if (Row.Help)
      Flags.push_back({Row.Name, "", Row.Help, ""});
  return Flags;
}

bool setListingFlag(DisassembleOptions &Options, std::string_view Name) {
  for (const ListingSwitch &Row : ListingSwitches) {
    if (Name != Row.Name)
      continue;
    Options.*Row.Member = Row.Value;
    return true;
  }
  return false;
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
