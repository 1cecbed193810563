//===- Enables.cpp - What enables SPIR-V in Vulkan, as records ------------===//

#include "import/Enables.h"
#include "import/Grammar.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <map>

using namespace llvm;

namespace opsmith::tblgen {
namespace {

/// An `enable` element.
using EnableAttributes = std::map<std::string, std::string>;
using EnableTable = std::map<std::string, std::vector<EnableAttributes>>;

} // namespace

/// Only these go between quotes, so that no input can write records of its own.
static bool isVulkanName(StringRef Name) {
  return !Name.empty() && all_of(Name, [](char C) {
    return isAlnum(C) || C == '_' || C == '.';
  });
}

/// The name under which a device description has what \p Way asks for.
static std::string deviceNameOf(const EnableAttributes &Way) {
  for (const char *Attribute : {"version", "extension", "feature"})
    if (const auto Found = Way.find(Attribute); Found != Way.end())
      return Found->second;
  const auto Member = Way.find("member");
  const auto Value = Way.find("value");
  if (Member == Way.end() || Value == Way.end())
    return "";
  return Member->second +
         (Value->second == "VK_TRUE" ? "" : "." + Value->second);
}

static Expected<std::string> enablesRow(StringRef Name,
                                        ArrayRef<EnableAttributes> Ways) {
  // One feature may be in a core struct and in an extension's.
  std::vector<std::pair<std::string, SmallVector<StringRef>>> Merged;
  for (const EnableAttributes &Way : Ways) {
    const std::string Asked = deviceNameOf(Way);
    auto Same = find_if(Merged, [&](auto &Row) { return Row.first == Asked; });
    if (Same == Merged.end())
      Same = Merged.insert(Same, {Asked, {}});
    if (const auto Requires = Way.find("requires"); Requires != Way.end())
      SplitString(Requires->second, Same->second, ",");
    if (!isVulkanName(Name) || !isVulkanName(Asked) ||
        !all_of(Same->second, isVulkanName))
      return createStringError("'" + Name +
                               "' or one of its enables is not a Vulkan name");
  }
  std::vector<std::string> Records;
  for (const auto &[Asked, DefinedBy] : Merged)
    Records.push_back(
        "Enable<\"" + Asked + "\"" +
        (DefinedBy.empty() ? "" : ", [\"" + join(DefinedBy, "\", \"") + "\"]") +
        ">");
  if (Records.empty())
    return createStringError("nothing enables '" + Name + "'");
  return formatv("  Enables<\"{0}\", [{1}]>,\n", Name, join(Records, ", "))
      .str();
}

bool holdsEnables(StringRef Text) {
  Expected<json::Value> Root = grammar::parseJson(Text);
  if (!Root) {
    consumeError(Root.takeError());
    return false;
  }
  const json::Object *Tables = Root->getAsObject();
  return Tables && Tables->getObject("capabilities") &&
         Tables->getObject("extensions");
}

Expected<std::string> enablesToRecords(StringRef Text) {
  Expected<json::Value> Root = grammar::parseJson(Text);
  if (!Root)
    return Root.takeError();
  json::Path::Root Where;
  json::ObjectMapper Tables(*Root, Where);
  EnableTable Capabilities;
  EnableTable Extensions;
  if (!Tables || !Tables.map("capabilities", Capabilities) ||
      !Tables.map("extensions", Extensions))
    return Where.getError();

  std::string Records =
      "// Imported by opsmith-tblgen from the tables of Khronos's vk.xml. Do "
      "not edit.\n// Copyright The Khronos Group Inc. "
      "SPDX-License-Identifier: Apache-2.0 OR MIT\n";
  for (const auto &[List, Table] : {std::pair("Capability", &Capabilities),
                                    std::pair("Extension", &Extensions)}) {
    Records += formatv("\ndefvar {0}Enables = [\n", List);
    for (const auto &[Name, Ways] : *Table) {
      Expected<std::string> Row = enablesRow(Name, Ways);
      if (!Row)
        return Row.takeError();
      Records += *Row;
    }
    Records += "];\n";
  }
  return Records;
}

} // namespace opsmith::tblgen
