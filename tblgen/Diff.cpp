//===- Diff.cpp - What differs between two JSON outputs -------------------===//

#include "Diff.h"
#include "emit/Emitters.h"
#include "import/Grammar.h"

#include "llvm/ADT/StringExtras.h"

#include <map>
#include <set>

using namespace llvm;

namespace opsmith::tblgen {
namespace {

using Members = std::map<std::string, const json::Value *>;

class Comparison {
public:
  explicit Comparison(bool IsPartial) : IsPartial(IsPartial) {}

  /// \p Binds says that users rely on what is at \p Path.
  void compareMembers(const std::string &Path, const Members &Old,
                      const Members &New, bool AreNames, bool Binds);

  std::vector<Difference> Found;

private:
  void compareValues(const std::string &Path, StringRef Key,
                     const json::Value &Old, const json::Value &New,
                     bool Binds);
  void compareSets(const std::string &Path, const json::Array &Old,
                   const json::Array &New, bool Binds);
  void compareLists(const std::string &Path, StringRef Key,
                    const json::Array &Old, const json::Array &New, bool Binds);
  void report(const char *Verb, const std::string &What, bool Breaks) {
    Found.push_back({Verb + (" " + What), Breaks});
  }

  bool IsPartial;
};

} // namespace

Expected<json::Object> parseOperations(StringRef Text) {
  Expected<json::Value> Read = grammar::parseJson(Text);
  if (!Read)
    return Read.takeError();
  json::Object *Whole = Read->getAsObject();
  if (!Whole || Whole->getInteger("version") != JsonVersion)
    return createStringError("it must be an object with \"version\": " +
                             Twine(JsonVersion));
  return std::move(*Whole);
}

static Members membersOf(const json::Object &Object) {
  Members All;
  for (const auto &[Key, Value] : Object)
    All[Key.str()] = &Value;
  return All;
}

/// The members of a whole file, but the one that repeats the rest as tables.
static Members sectionsOf(const json::Object &Whole) {
  Members All = membersOf(Whole);
  All.erase("compiled");
  return All;
}

static StringRef textAt(const json::Value &Value, StringRef Key) {
  return Value.getAsObject() ? Value.getAsObject()->getString(Key).value_or("")
                             : "";
}

/// Rules are known by their ids, wherever they stand.
static void collectRules(const json::Value &Value, Members &Rules) {
  if (const StringRef Id = textAt(Value, "id"); !Id.empty())
    Rules[Id.str()] = &Value;
  else if (const json::Object *Object = Value.getAsObject())
    for (const auto &Member : *Object)
      collectRules(Member.second, Rules);
  else if (const json::Array *List = Value.getAsArray())
    for (const json::Value &Item : *List)
      collectRules(Item, Rules);
}

static Members rulesOf(const Members &Within) {
  Members Rules;
  for (const json::Value *Value : make_second_range(Within))
    collectRules(*Value, Rules);
  return Rules;
}

/// The member of \p New that has \p Name among its aliases.
static const Members::value_type *renamedTo(StringRef Name,
                                            const Members &New) {
  const json::Value Alias = Name.substr(Name.find('.') + 1);
  const auto Found = find_if(New, [&](const auto &Member) {
    const json::Array *Aliases =
        Member.second->getAsObject()
            ? Member.second->getAsObject()->getArray("aliases")
            : nullptr;
    return Aliases && is_contained(*Aliases, Alias);
  });
  return Found == New.end() ? nullptr : &*Found;
}

/// Whether the field \p Key says something that no user's code or record
/// depends on.
static bool isAdvisory(StringRef Path, StringRef Key) {
  static constexpr StringLiteral Advisory[] = {
      "alias",         "attributes", "availability", "body",      "cached",
      "capabilities",  "checks",     "derived",      "extension", "form",
      "gives_up_with", "holds",      "max",          "on_cycle",  "opcodes",
      "operand",       "optional",   "properties",   "rows",      "source",
      "strict",        "summary",    "text",         "version",   "vuid",
      "when"};
  return is_contained(Advisory, Key) ||
         // It took a repeated operand's name, which is now one kind of list.
         (Path == "functions.Each.parameters[0]." && Key == "sort") ||
         // Records bind a SPIR-V operand, or a function's parameter, by its
         // place.
         (Key == "name" && !Path.starts_with("dxil"));
}

void Comparison::compareMembers(const std::string &Path, const Members &Old,
                                const Members &New, bool AreNames, bool Binds) {
  std::set<StringRef> Matched;
  for (const auto &[Key, Value] : Old) {
    const bool Holds =
        Binds && (AreNames || !isAdvisory(Path, Key)) &&
        !is_contained({"grammar_revision", "left_out", "subjects"}, Path + Key);
    const Members::value_type *Same = New.count(Key) ? &*New.find(Key)
                                      : AreNames     ? renamedTo(Key, New)
                                                     : nullptr;
    if (!Same) {
      report("removed", Path + Key, Holds);
      continue;
    }
    if (Same->first != Key)
      report("renamed", Path + Key + " to " + Same->first, false);
    Matched.insert(Same->first);
    compareValues(Path + Key, Path.empty() || !AreNames ? Key : "", *Value,
                  *Same->second, Holds);
  }
  for (const auto &[Key, Value] : New)
    if (!IsPartial && !Matched.count(Key))
      report("added", Path + Key, false);
}

void Comparison::compareSets(const std::string &Path, const json::Array &Old,
                             const json::Array &New, bool Binds) {
  for (const json::Value &Item : Old)
    if (!is_contained(New, Item))
      report("removed", formatv("{0} from {1}", Item, Path), Binds);
  for (const json::Value &Item : New)
    if (!is_contained(Old, Item))
      report("added", formatv("{0} to {1}", Item, Path), false);
}

void Comparison::compareLists(const std::string &Path, StringRef Key,
                              const json::Array &Old, const json::Array &New,
                              bool Binds) {
  if (is_contained({"overloads", "stages", "attributes"}, Key)) {
    Members Before, After;
    for (auto [List, Into] :
         {std::pair(&Old, &Before), std::pair(&New, &After)})
      for (const json::Value &Entry : *List)
        (*Into)[textAt(Entry, "since").str()] = &Entry;
    return compareMembers(Path + ".", Before, After, true, Binds);
  }
  for (size_t I = 0; I < std::max(Old.size(), New.size()); ++I) {
    const std::string Place = formatv("{0}[{1}]", Path, I);
    if (I >= New.size())
      report("removed", Place, Binds);
    // An operand that may be left out breaks no encoding.
    else if (I >= Old.size())
      report("added", Place, Binds && textAt(New[I], "count").empty());
    else
      compareValues(Place, "", Old[I], New[I], Binds);
  }
}

void Comparison::compareValues(const std::string &Path, StringRef Key,
                               const json::Value &Old, const json::Value &New,
                               bool Binds) {
  if (Old == New)
    return;
  if (is_contained({"checks", "whole", "bits"}, Key)) {
    // The rules themselves are compared apart.
    auto IsSame = [](const auto &L, const auto &R) {
      return L.first == R.first && *L.second == *R.second;
    };
    const Members Before = rulesOf({{"", &Old}}), After = rulesOf({{"", &New}});
    if (!IsPartial && std::equal(Before.begin(), Before.end(), After.begin(),
                                 After.end(), IsSame))
      report("changed", Path, false);
  } else if (is_contained({"holds", "when", "body", "rows", "on_cycle"}, Key)) {
    report("changed", Path, false);
  } else if (Old.getAsObject() && New.getAsObject()) {
    const bool AreNames = Key == "cases" || (Key == Path && !Key.empty());
    compareMembers(Path + ".", membersOf(*Old.getAsObject()),
                   membersOf(*New.getAsObject()), AreNames, Binds);
  } else if (!Old.getAsArray() || !New.getAsArray()) {
    report("changed", formatv("{0} from {1} to {2}", Path, Old, New), Binds);
  } else if (is_contained({"aliases", "capabilities", "extensions", "scalars",
                           "vectors", "names", "properties", "opcodes",
                           "left_out"},
                          Key)) {
    compareSets(Path, *Old.getAsArray(), *New.getAsArray(), Binds);
  } else {
    compareLists(Path, Key, *Old.getAsArray(), *New.getAsArray(), Binds);
  }
}

std::vector<Difference> compare(const json::Object &Old,
                                const json::Object &New, bool IsPartial) {
  Comparison Run(IsPartial);
  const Members Before = sectionsOf(Old), After = sectionsOf(New);
  Run.compareMembers("", Before, After, true, true);
  Run.compareMembers("rule ", rulesOf(Before), rulesOf(After), true, true);
  return std::move(Run.Found);
}

} // namespace opsmith::tblgen
