//===- Older.cpp - A grammar that is older than the records ---------------===//
//
// TableGen stops at the first name that it does not know, so hand-written
// records can be read only if all that they name is defined. What an older
// grammar lacks is therefore copied from the last import and marked absent, and
// the generator leaves it out.
//
//===----------------------------------------------------------------------===//

#include "import/Grammar.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

#include <map>

using namespace llvm;

namespace opsmith::tblgen::grammar {

static StringRef between(StringRef Text, StringRef Open, StringRef Close) {
  return Text.split(Open).second.rsplit(Close).first;
}

namespace {

/// Reads what `toRecords` wrote, a line at a time.
class ImportReader {
public:
  explicit ImportReader(const SetName &Set) : Set(Set) {}
  void readLine(StringRef Line);

  Grammar G;
  bool IsOfSet = false;

private:
  std::string kindName(StringRef Record) const;
  void readKind(StringRef Name, StringRef Class);
  void readEntry(std::vector<Entry> &To, StringRef Name, StringRef Value,
                 StringRef Class);

  const SetName &Set;
  StringMap<size_t> Kinds; ///< By the names of their records.
  Entry *Last = nullptr;
};

} // namespace

std::string ImportReader::kindName(StringRef Record) const {
  return Kinds.contains(Record) ? G.Kinds[Kinds.lookup(Record)].Name
                                : Record.str();
}

void ImportReader::readKind(StringRef Name, StringRef Class) {
  Kind K;
  K.Name = Name.substr(Set.Prefix.size()).str();
  K.Category = Class.starts_with("IdKind")     ? "Id"
               : Class.starts_with("MaskKind") ? "BitEnum"
               : Class.starts_with("PairKind") ? "Composite"
                                               : "ValueEnum";
  if (K.Category == "Composite")
    for (StringRef Base : split(between(Class, "<", ">"), ", "))
      K.Bases.push_back(kindName(Base));
  Kinds[Name] = G.Kinds.size();
  G.Kinds.push_back(std::move(K));
}

void ImportReader::readEntry(std::vector<Entry> &To, StringRef Name,
                             StringRef Value, StringRef Class) {
  Last = &To.emplace_back();
  Last->Name = Name.str();
  Value.consumeInteger(0, Last->Value);
  if (Class.starts_with("Inst<")) {
    if (Value.starts_with(", IdResultType"))
      Last->Operands.push_back({"IdResultType", "", ""});
    if (Value.starts_with(", IdResult"))
      Last->Operands.push_back({"IdResult", "", ""});
  }
  for (StringRef Written : split(between(Class, "(ins ", ")"), ", ")) {
    auto [Kind, Variable] = Written.split(":$");
    const char *Quantifier = Kind.consume_front("Optional<")   ? "?"
                             : Kind.consume_front("Repeated<") ? "*"
                                                               : "";
    if (!Kind.empty())
      Last->Operands.push_back(
          {kindName(Kind.rtrim('>')), Variable.str(), Quantifier});
  }
}

void ImportReader::readLine(StringRef Line) {
  if (Line.starts_with("defvar GrammarRevision"))
    std::ignore = G.Revision.tryParse(between(Line, "\"", "\""));
  if (Last && Line.starts_with("  let aliases"))
    for (StringRef Alias : split(between(Line, "[", "]"), ", "))
      Last->Aliases.push_back(Alias.trim('"').str());
  if (!Line.consume_front("def "))
    return;

  Last = nullptr;
  auto [Name, Class] = Line.split(" : ");
  auto [First, Rest] = Class.split('<').second.split(", ");
  if (Class.starts_with("ExtInstSet<")) {
    IsOfSet = Name == Set.Prefix;
  } else if (Class.starts_with("Inst<")) {
    IsOfSet = G.IsCore = Set.Prefix.empty();
    readEntry(G.Instructions, Name, Class.split('<').second, Class);
  } else if (Class.starts_with("ExtInst<")) {
    readEntry(G.Instructions, Name.substr(First.size() + 1), Rest, Class);
  } else if (Class.starts_with("Enumerant<")) {
    // A few kinds are defined by hand, and only their enumerants are imported.
    if (!Kinds.contains(First))
      readKind(First, "ValueKind");
    readEntry(G.Kinds[Kinds[First]].Enumerants, Name.substr(First.size() + 1),
              Rest, Class);
  } else {
    readKind(Name, Class);
  }
}

std::optional<Grammar> fromRecords(StringRef Text, const SetName &Set) {
  if (!Text.starts_with("// Imported by opsmith-tblgen"))
    return std::nullopt;
  ImportReader Reader(Set);
  for (StringRef Line : split(Text, '\n'))
    Reader.readLine(Line);
  if (!Reader.IsOfSet)
    return std::nullopt;
  return std::move(Reader.G);
}

/// For each of \p Known, the index of the same entry in \p Own, if it is there.
/// An entry may have been renamed, or while it was provisional renumbered.
static std::vector<std::optional<size_t>> match(ArrayRef<Entry> Own,
                                                ArrayRef<Entry> Known) {
  StringMap<size_t> ByName;
  std::map<uint32_t, size_t> ByValue;
  for (auto [Index, E] : enumerate(Own)) {
    ByName[E.Name] = ByValue[E.Value] = Index;
    for (const std::string &Alias : E.Aliases)
      ByName[Alias] = Index;
  }
  std::vector<std::optional<size_t>> Matches(Known.size());
  DenseSet<size_t> Taken;
  for (auto [E, Match] : zip(Known, Matches))
    if (auto At = ByName.find(E.Name);
        At != ByName.end() && Taken.insert(At->second).second)
      Match = At->second;
  for (auto [E, Match] : zip(Known, Matches))
    if (auto At = ByValue.find(E.Value);
        !Match && At != ByValue.end() && Taken.insert(At->second).second)
      Match = At->second;
  return Matches;
}

/// Gives \p E the name and the operands of \p Known. It keeps its own names as
/// aliases.
static void conform(Entry &E, const Entry &Known) {
  std::vector<std::string> Aliases = Known.Aliases;
  E.Aliases.push_back(E.Name);
  for (const std::string &Name : E.Aliases)
    if (Name != Known.Name && !is_contained(Aliases, Name))
      Aliases.push_back(Name);
  E.Name = Known.Name;
  E.Aliases = std::move(Aliases);
  E.Operands = Known.Operands;
}

static size_t completeEntries(std::vector<Entry> &Own, ArrayRef<Entry> Known,
                              bool IsOlder) {
  const std::vector<std::optional<size_t>> Matches = match(Own, Known);
  for (auto [E, Match] : zip(Known, Matches))
    if (!Match)
      Own.emplace_back(E).IsAbsent = true;
    else if (IsOlder)
      conform(Own[*Match], E);
  return count(Matches, std::nullopt);
}

size_t complete(Grammar &G, const Grammar &Known) {
  // With few instructions in common, it is some other grammar.
  const size_t Lacking =
      count(match(G.Instructions, Known.Instructions), std::nullopt);
  if (2 * Lacking > Known.Instructions.size())
    return 0;

  Grammar Completed = G;
  const bool IsOlder = G.Revision <= Known.Revision;
  size_t Absent =
      completeEntries(Completed.Instructions, Known.Instructions, IsOlder);
  for (const Kind &K : Known.Kinds) {
    auto Own = find_if(Completed.Kinds,
                       [&](const Kind &Each) { return Each.Name == K.Name; });
    if (Own == Completed.Kinds.end())
      Own = Completed.Kinds.insert(Own, {K.Name, K.Category, K.Bases, {}});
    Absent += completeEntries(Own->Enumerants, K.Enumerants, IsOlder);
  }
  // A grammar that lacks nothing is as new as the records, and stands as it is.
  if (Absent)
    G = std::move(Completed);
  return Absent;
}

} // namespace opsmith::tblgen::grammar
