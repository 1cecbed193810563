//===- VuidPage.cpp - reference/vuids.md ----------------------------------===//

#include "emit/Markdown.h"
#include "emit/Pages.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

#include <array>

using namespace llvm;

namespace opsmith::tblgen {
namespace {

/// When a rule runs, the most often first.
enum VuidCheck : uint8_t { ByDefault, IfStrict, OnDevice, Never, CheckCount };

struct VuidEntry {
  VuidCheck When = Never;
  SetVector<StringRef> Rules;
  StringRef Reason;
};

} // namespace

static constexpr std::array<StringRef, CheckCount> VuidCheckNames = {
    "By default", "With `--strict`", "With `--device`", "Not checked"};
static constexpr std::array<const char *, 4> VuidGroups = {
    "Standalone", "Built-in", "Run time", "Other"};

/// The index in `VuidGroups`, by what follows "VUID-".
static size_t groupOfVuid(StringRef Vuid) {
  const StringRef Page = Vuid.split('-').second.split('-').first;
  if (Page == "StandaloneSpirv")
    return 0;
  if (Page == "RuntimeSpirv")
    return 2;
  return Page.starts_with("Vk") || Page.starts_with("vk") ? 3 : 1;
}

static std::map<StringRef, VuidEntry> collectVuids(const Model &M) {
  std::map<StringRef, VuidEntry> Entries;
  // This rule comes from the encodings, and has no record.
  StringMap<VuidCheck> CheckOf = {{"availability.capability", ByDefault}};
  const auto Add = [&](StringRef Vuid, StringRef Id) {
    VuidEntry &Entry = Entries[Vuid];
    Entry.Rules.insert(Id);
    Entry.When = std::min(Entry.When, CheckOf.at(Id));
  };
  forEachRule(M, [&](const Rule &R, bool IsStrict) {
    const VuidCheck Plain = IsStrict ? IfStrict : ByDefault;
    CheckOf[R.Id] = StringRef(R.Id).starts_with("Device.") ? OnDevice : Plain;
    if (!R.Vuid.empty())
      Add(R.Vuid, R.Id);
  });
  for (const UncitedVuid &Row : M.UncitedVuids) {
    if (CheckOf.contains(Row.Rule))
      Add(Row.Vuid, Row.Rule);
    else
      Entries[Row.Vuid].Reason = Row.Reason;
  }
  return Entries;
}

std::string vuidPage(const Model &M) {
  std::array<std::string, VuidGroups.size()> Rows;
  std::array<std::array<unsigned, CheckCount>, VuidGroups.size()> Counts{};
  for (const auto &[Vuid, Entry] : collectVuids(M)) {
    const size_t Group = groupOfVuid(Vuid);
    ++Counts[Group][Entry.When];
    Rows[Group] += formatv(
        "| {0} | {1} | {2} |\n", markdown::escaped(Vuid),
        VuidCheckNames[Entry.When],
        Entry.Rules.empty() ? markdown::escaped(Entry.Reason)
                            : markdown::someOf(Entry.Rules.getArrayRef(), 4));
  }

  std::string Page = "# VUIDs\n\nEach of Vulkan's valid usage statements on "
                     "SPIR-V, with the rules that check it or the reason why "
                     "none does.\n\n| Group | " +
                     join(VuidCheckNames, " | ") +
                     " |\n|---|---|---|---|---|\n";
  for (const auto &[Name, Count] : zip(VuidGroups, Counts))
    Page += formatv("| {0} | {1:$[ | ]} |\n", Name,
                    make_range(Count.begin(), Count.end()));
  for (const auto &[Name, Table] : zip(VuidGroups, Rows))
    Page += formatv("\n## {0}\n\n| VUID | Checked | Rules, or the reason |\n"
                    "|---|---|---|\n{1}",
                    Name, Table);
  return Page;
}

} // namespace opsmith::tblgen
