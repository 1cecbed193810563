//===- Grammar.cpp - A Khronos grammar file, in either schema -------------===//

#include "import/Grammar.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

#include <map>

using namespace llvm;

namespace opsmith::tblgen::grammar {

/// Whether \p Name can be part of a record's name.
static bool checkName(StringRef Name, json::Path P) {
  if (!Name.empty() &&
      all_of(Name, [](char C) { return isAlnum(C) || C == '_'; }))
    return true;
  P.report("expected a name of letters, digits and underscores");
  return false;
}

/// Masks are written as hexadecimal strings, and all else as numbers.
static bool readNumber(const json::Value *V, uint32_t &Out, json::Path P) {
  if (std::optional<StringRef> Text = V ? V->getAsString() : std::nullopt;
      Text && !Text->getAsInteger(0, Out))
    return true;
  if (std::optional<uint64_t> Number = V ? V->getAsUINT64() : std::nullopt;
      Number && *Number <= UINT32_MAX) {
    Out = *Number;
    return true;
  }
  P.report("expected a number of 32 bits");
  return false;
}

/// Khronos's headers end each enum with this value, and the verifier takes it
/// for the lack of an enumerant.
static bool checkEnumerant(uint32_t Value, json::Path P) {
  if (Value == 0x7FFFFFFF)
    P.report("expected another value than 0x7FFFFFFF, which is reserved,");
  return Value != 0x7FFFFFFF;
}

// These three are found by llvm::json through argument-dependent lookup.
// NOLINTBEGIN(misc-use-internal-linkage)

bool fromJSON(const json::Value &V, Operand &Out, json::Path P) {
  json::ObjectMapper O(V, P);
  if (!O || !O.map("kind", Out.Kind) || !O.mapOptional("name", Out.Name) ||
      !O.mapOptional("quantifier", Out.Quantifier))
    return false;
  if (!is_contained({"", "?", "*"}, Out.Quantifier)) {
    P.field("quantifier").report("expected ? or *");
    return false;
  }
  return checkName(Out.Kind, P.field("kind"));
}

bool fromJSON(const json::Value &V, Entry &Out, json::Path P) {
  json::ObjectMapper O(V, P);
  if (!O)
    return false;
  const json::Object &Object = *V.getAsObject();
  bool IsEnumerant = Object.get("enumerant");
  StringLiteral NameKey =
      IsEnumerant ? StringLiteral("enumerant") : StringLiteral("opname");
  StringLiteral ValueKey =
      IsEnumerant ? StringLiteral("value") : StringLiteral("opcode");
  return O.map(NameKey, Out.Name) && checkName(Out.Name, P.field(NameKey)) &&
         readNumber(Object.get(ValueKey), Out.Value, P.field(ValueKey)) &&
         (!IsEnumerant || checkEnumerant(Out.Value, P.field(ValueKey))) &&
         O.mapOptional("operands", Out.Operands) &&
         O.mapOptional("parameters", Out.Operands) &&
         O.mapOptional("aliases", Out.Aliases) &&
         O.mapOptional("capabilities", Out.Capabilities) &&
         O.mapOptional("extensions", Out.Extensions) &&
         O.mapOptional("version", Out.Version) &&
         O.mapOptional("lastVersion", Out.LastVersion) &&
         all_of(concat<std::string>(Out.Aliases, Out.Capabilities),
                [&](StringRef Name) { return checkName(Name, P); });
}

bool fromJSON(const json::Value &V, Kind &Out, json::Path P) {
  json::ObjectMapper O(V, P);
  return O && O.map("kind", Out.Name) && checkName(Out.Name, P.field("kind")) &&
         O.map("category", Out.Category) && O.mapOptional("bases", Out.Bases) &&
         O.mapOptional("enumerants", Out.Enumerants) &&
         all_of(Out.Bases, [&](StringRef Name) { return checkName(Name, P); });
}

// NOLINTEND(misc-use-internal-linkage)

/// Lower for the more official of one entry's names.
static int rank(StringRef Name) {
  if (Name.ends_with("KHR"))
    return 1;
  if (Name.ends_with("EXT"))
    return 2;
  return Name.size() > 1 && all_of(Name.take_back(2), isUpper) ? 3 : 0;
}

static void appendNew(std::vector<std::string> &To,
                      ArrayRef<std::string> From) {
  for (const std::string &Item : From)
    if (!is_contained(To, Item))
      To.push_back(Item);
}

static void mergeRepeats(std::vector<Entry> &Entries) {
  std::map<uint32_t, Entry> ByValue;
  for (Entry &E : Entries) {
    auto [Found, Fresh] = ByValue.try_emplace(E.Value, E);
    if (Fresh)
      continue;
    Entry &Kept = Found->second;
    if (rank(E.Name) < rank(Kept.Name))
      std::swap(E, Kept);
    appendNew(Kept.Aliases, E.Name);
    appendNew(Kept.Aliases, E.Aliases);
    appendNew(Kept.Capabilities, E.Capabilities);
    appendNew(Kept.Extensions, E.Extensions);
  }
  Entries.clear();
  append_range(Entries, make_second_range(ByValue));
}

Expected<json::Value> parseJson(StringRef Text) {
  constexpr int MaxNesting = 256;
  int Depth = 0;
  bool InString = false;
  for (size_t At = 0; At < Text.size(); At += 1 + (Text[At] == '\\')) {
    InString ^= Text[At] == '"';
    Depth += InString ? 0
                      : StringRef("[{").contains(Text[At]) -
                            StringRef("]}").contains(Text[At]);
    if (Depth > MaxNesting)
      return createStringError("it nests more than " + Twine(MaxNesting) +
                               " deep");
  }
  return json::parse(Text);
}

Expected<Grammar> parse(StringRef Text) {
  Expected<json::Value> Root = parseJson(Text);
  if (!Root)
    return Root.takeError();
  Grammar G;
  json::Path::Root Path("grammar");
  json::ObjectMapper O(*Root, Path);
  if (!O || !O.map("instructions", G.Instructions) ||
      !O.mapOptional("operand_kinds", G.Kinds) ||
      !O.mapOptional("copyright", G.Copyright))
    return Path.getError();
  const json::Object &Top = *Root->getAsObject();
  G.IsCore = Top.get("magic_number");
  if (std::optional<int64_t> Revision = Top.getInteger("revision");
      Revision && G.IsCore)
    G.Revision =
        VersionTuple(Top.getInteger("major_version").value_or(0) & 0xFFFF,
                     Top.getInteger("minor_version").value_or(0) & 0xFFFF,
                     *Revision & 0xFFFF);
  mergeRepeats(G.Instructions);
  for (Kind &K : G.Kinds)
    mergeRepeats(K.Enumerants);
  return G;
}

} // namespace opsmith::tblgen::grammar
