//===- Survey.cpp - What any device must offer a module -------------------===//
//
// The device rules are the one statement of this. Checked against a device
// that has nothing, each fails and shows its requirement.
//
//===----------------------------------------------------------------------===//

#include "opsmith/spirv/Device.h"

#include <algorithm>
#include <charconv>
#include <limits>

namespace opsmith::spirv {

/// The value that a diagnostic shows under \p Label; empty if it shows none.
static std::string shownAs(const Diagnostic &Fault, std::string Label) {
  Label += " is ";
  const size_t Start = Fault.Found.find(Label);
  if (Start == std::string::npos)
    return "";
  std::string Value = Fault.Found.substr(Start + Label.size());
  Value = Value.substr(0, Value.find(';'));
  Value.erase(std::remove(Value.begin(), Value.end(), '"'), Value.end());
  return Value;
}

static bool isUnder(const Diagnostic &Fault, std::string_view Prefix) {
  return Fault.Rule.rfind(Prefix, 0) == 0;
}

static void addEnables(std::vector<DeviceNeed> &All, const Report &Survey,
                       const std::vector<Need> &Needed,
                       const std::string &Kind) {
  for (const Need &Declared : Needed)
    for (const Diagnostic &Fault : Survey.Diagnostics)
      if (Fault.Rule == "Device." + Kind &&
          shownAs(Fault, "the " + Kind) == Declared.Name)
        All.push_back({DeviceNeed::Enable, shownAs(Fault, "the requirement"),
                       Declared.Name, Declared.Op, Declared.Word});
}

/// The limit in "maxClipDistances >= 4", and how far from 0 its value is.
static std::pair<std::string_view, uint64_t>
splitLimit(std::string_view Requirement) {
  const std::string_view Digits =
      Requirement.substr(Requirement.find_last_of(" -") + 1);
  uint64_t Size = 0;
  std::from_chars(Digits.data(), Digits.data() + Digits.size(), Size);
  return {Requirement.substr(0, Requirement.find(' ')), Size};
}

/// Whether \p Feature, such as "a or b", is met by the one way to an enable.
static bool isSettled(const DeviceNeed &Feature,
                      const std::vector<DeviceNeed> &All) {
  const std::string Choices = " " + Feature.Requirement + " ";
  return std::any_of(All.begin(), All.end(), [&](const DeviceNeed &Other) {
    const std::string &Ways = Other.Requirement;
    if (Other.Is != DeviceNeed::Enable ||
        Ways.find(" or ") != std::string::npos)
      return false;
    const std::string Name = Ways.substr(0, Ways.find(' '));
    return Choices.find(" " + Name + " ") != std::string::npos ||
           Choices.find(" " + Name + ",") != std::string::npos;
  });
}

/// Adds each feature once, and each limit at its greatest use.
static void addRequirements(std::vector<DeviceNeed> &All, const Report &Survey,
                            DeviceNeed::Kind Is, std::string_view Prefix) {
  std::map<std::string, size_t, std::less<>> IndexOf;
  for (const Diagnostic &Fault : Survey.Diagnostics) {
    if (!isUnder(Fault, Prefix))
      continue;
    DeviceNeed Next{Is, shownAs(Fault, "the requirement"), Fault.Rule, Fault.Op,
                    Fault.Word};
    if (Is == DeviceNeed::Feature && isSettled(Next, All))
      continue;
    const auto [Limit, Size] = splitLimit(Next.Requirement);
    const auto [Entry, IsNew] = IndexOf.emplace(
        Is == DeviceNeed::Limit ? Limit : Next.Requirement, All.size());
    if (IsNew)
      All.push_back(std::move(Next));
    else if (Size > splitLimit(All[Entry->second].Requirement).second)
      All[Entry->second] = std::move(Next);
  }
}

/// Checks \p M with the options that \p Flags name.
static Report verifyWith(const Module &M, VerifyOptions Options,
                         const std::vector<OptionFlag> &Flags) {
  for (const OptionFlag &Flag : Flags)
    setOption(Options, Flag.Name);
  return verify(M, Options);
}

/// Adds the fewest features that stand for options, such as those of block
/// layout, without which more rules are broken.
static void addOptionFeatures(std::vector<DeviceNeed> &All, const Module &M,
                              const VerifyOptions &Plain) {
  std::vector<OptionFlag> Flags;
  for (const OptionFlag &Flag : optionFlags())
    if (*Flag.Feature)
      Flags.push_back(Flag);
  const Report Best = verifyWith(M, Plain, Flags);
  if (verify(M, Plain).Diagnostics.size() <= Best.Diagnostics.size())
    return;
  // Of two that allow the same, the later allows more, and fewer devices have
  // it.
  for (size_t Index = Flags.size(); Index-- > 0;) {
    std::vector<OptionFlag> Fewer = Flags;
    Fewer.erase(Fewer.begin() + static_cast<ptrdiff_t>(Index));
    const Report Without = verifyWith(M, Plain, Fewer);
    if (Without.Diagnostics.size() <= Best.Diagnostics.size()) {
      Flags = std::move(Fewer);
      continue;
    }
    const Diagnostic &Cause =
        *std::mismatch(Best.Diagnostics.begin(), Best.Diagnostics.end(),
                       Without.Diagnostics.begin(),
                       [](const Diagnostic &A, const Diagnostic &B) {
                         return A.Word == B.Word && A.Rule == B.Rule;
                       })
             .second;
    All.push_back({DeviceNeed::Feature, Flags[Index].Feature, Cause.Rule,
                   Cause.Op, Cause.Word});
  }
}

std::vector<DeviceNeed> deviceNeedsOf(const Module &M, const Needs &Needed,
                                      const Target &Env) {
  VerifyOptions Options;
  Options.Env = Env;
  Options.Availability = false;
  Options.MaxDiagnostics = std::numeric_limits<size_t>::max();
  VerifyOptions Empty = Options;
  Empty.Device["apiVersion"] = 0;
  const Report Survey = verify(M, Empty);
  // The device rules apply only to Vulkan, where some capability is enabled.
  if (std::none_of(
          Survey.Diagnostics.begin(), Survey.Diagnostics.end(),
          [](const Diagnostic &Fault) { return isUnder(Fault, "Device."); }))
    return {};

  std::vector<DeviceNeed> All;
  addEnables(All, Survey, Needed.Capabilities, "capability");
  addEnables(All, Survey, Needed.Extensions, "extension");
  addRequirements(All, Survey, DeviceNeed::Feature, "Device.feature.");
  addOptionFeatures(All, M, Options);
  addRequirements(All, Survey, DeviceNeed::Limit, "Device.limit.");
  return All;
}

} // namespace opsmith::spirv
