//===- Shadowing.cpp - Users' names that the shipped records use too ------===//

#include "Shadowing.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/TableGen/Record.h"

#include <set>

using namespace llvm;

namespace opsmith::tblgen {

static constexpr StringRef ShippedSuffix = "Shipped";
static constexpr StringRef UsersSuffix = "OfUser";

static bool isWordPart(char C) { return isAlnum(C) || C == '_'; }

/// The length of the token, the comment or the blank that \p Text starts with.
static size_t tokenLength(StringRef Text) {
  auto Past = [&](StringRef End) {
    const size_t At = Text.find(End, 2);
    return At == StringRef::npos ? Text.size() : At + End.size();
  };
  if (isWordPart(Text[0]) || Text[0] == '$' || Text[0] == '!')
    return 1 + Text.drop_front().take_while(isWordPart).size();
  if (Text[0] == '"') {
    size_t At = 1;
    while (At < Text.size() && Text[At] != '"' && Text[At] != '\n')
      At += Text[At] == '\\' ? 2 : 1;
    return std::min(At + 1, Text.size());
  }
  if (Text.starts_with("//"))
    return Past("\n");
  if (Text.starts_with("/*"))
    return Past("*/");
  if (Text.starts_with("[{"))
    return Past("}]");
  return std::max<size_t>(1, Text.take_while(isSpace).size());
}

static void forEachToken(StringRef Text, function_ref<void(StringRef)> Visit) {
  while (!Text.empty()) {
    const size_t Length = tokenLength(Text);
    Visit(Text.take_front(Length));
    Text = Text.drop_front(Length);
  }
}

namespace {

enum class Origin {
  User,
  Outdated, ///< Declares the rule language as release 0.1 had it.
  Language, ///< Shipped, and known to the generator by its names.
  Core,     ///< The core grammar, whose names are Khronos's.
  Shipped,
};

/// What the files of one origin define.
struct Definitions {
  StringSet<> Values, Classes;
  StringSet<> Stems;  ///< What comes before the underscore in a record's name.
  StringSet<> Pasted; ///< The strings from which a !cast starts to make a name.
  std::vector<std::string> Sets; ///< Their import names, with the quotes.
};

/// Finds definitions in a file, and in those that it includes.
class DefinitionScanner {
public:
  DefinitionScanner(const std::vector<std::string> &Dirs, StringRef Installed)
      : Dirs(Dirs), Installed(Installed) {}
  void scan(const MemoryBuffer &Root);
  Definitions &of(Origin From) { return Found[static_cast<int>(From)]; }

private:
  void scanFile(const MemoryBuffer &File);
  void include(StringRef Name);

  const std::vector<std::string> &Dirs;
  StringRef Installed;
  std::set<sys::fs::UniqueID> Seen;
  std::vector<std::unique_ptr<MemoryBuffer>> Waiting;
  Definitions Found[5];
};

} // namespace

/// A shipped file is one in the folders beside base/expr.td. \p Below is set to
/// its path from there.
static Origin originOf(StringRef Path, std::string &Below) {
  SmallString<256> Full(Path);
  std::ignore = sys::fs::make_absolute(Full);
  sys::path::remove_dots(Full, /*remove_dot_dot=*/true);
  for (StringRef Folder = sys::path::parent_path(Full); !Folder.empty();
       Folder = sys::path::parent_path(Folder)) {
    if (!sys::fs::exists(Folder + "/base/expr.td"))
      continue;
    Below = sys::path::convert_to_slash(Full.substr(Folder.size() + 1));
    auto [Top, Rest] = StringRef(Below).split('/');
    if (!is_contained(
            {"base", "spirv", "dxil", "lowering", "opsmith.td", "released.td"},
            Top))
      return Origin::User;
    const bool IsLanguage =
        Top == "base" || Rest == "base.td" || Below == "dxil/queries.td";
    if (!sys::fs::exists(Folder + "/base/builtins.td"))
      return IsLanguage ? Origin::Outdated : Origin::User;
    // A query's members are named after the facts, and base.td includes the
    // rest.
    if (IsLanguage || sys::path::filename(Rest) == "facts.td" ||
        is_contained({"dxil/targets.td", "spirv/options.td"}, Below))
      return Origin::Language;
    return Rest == "imported/core.td" ? Origin::Core : Origin::Shipped;
  }
  return Origin::User;
}

/// The text of \p File, or if it is outdated, an include of the one in
/// \p Installed that takes its place.
static std::pair<std::string, Origin> textOf(const MemoryBuffer &File,
                                             StringRef Installed) {
  std::string Below;
  const Origin From = originOf(File.getBufferIdentifier(), Below);
  if (From != Origin::Outdated)
    return {File.getBuffer().str(), From};
  std::string Text = "include \"" + sys::path::convert_to_slash(Installed) +
                     "/" + Below + "\"\n";
  // This has moved to a file that release 0.1 does not include.
  if (Below == "dxil/queries.td")
    Text += "def EntryProperty : Define<Value, (ins Value:$call, Int:$tag), "
            "(Tagged (ValueAt (EntryRecord $call), 4), $tag)>;\n";
  return {Text, Origin::Language};
}

void DefinitionScanner::include(StringRef Name) {
  // As TableGen does, look from the working folder first.
  for (size_t I = 0; I <= Dirs.size(); ++I) {
    SmallString<256> Path(I ? Dirs[I - 1] : "");
    sys::path::append(Path, Name);
    sys::fs::file_status Status;
    if (sys::fs::status(Path, Status))
      continue;
    if (sys::fs::is_regular_file(Status) &&
        Seen.insert(Status.getUniqueID()).second)
      if (auto File = MemoryBuffer::getFile(Path))
        Waiting.push_back(std::move(*File));
    return;
  }
}

void DefinitionScanner::scanFile(const MemoryBuffer &File) {
  const auto [Text, From] = textOf(File, Installed);
  Definitions &To = of(From);
  StringRef Keyword, Name;
  int Depth = 0;
  bool IsInMulticlass = false; // Where a def names only the end of a record.
  forEachToken(Text, [&](StringRef Token) {
    if (isSpace(Token[0]) || Token[0] == '/')
      return;
    if (Name == "include" && Token[0] == '"')
      include(Token.trim('"'));
    else if (Keyword == "ExtInstSet" && Token[0] == '"')
      To.Sets.push_back(Token.str());
    else if (Keyword == "class" || Keyword == "multiclass")
      To.Classes.insert(Name);
    else if ((Keyword == "def" && Token != "#" && isWordPart(Name[0]) &&
              !IsInMulticlass) ||
             (Keyword == "defm" && Token == ":" && isWordPart(Name[0]) &&
              Depth == 0) ||
             (Keyword == "defvar" && Depth == 0))
      To.Values.insert(Name);
    if (Keyword == "def" && Name.contains('_'))
      To.Stems.insert(Name.split('_').first);
    if (Keyword == ">" && Name == "(" && Token.size() > 2 && Token[0] == '"')
      To.Pasted.insert(Token.trim('"'));
    Depth += (Token == "{") - (Token == "}");
    if (Token == "multiclass" || (Token == "}" && Depth == 0))
      IsInMulticlass = Token == "multiclass";
    Keyword = std::exchange(Name, Token);
  });
}

void DefinitionScanner::scan(const MemoryBuffer &Root) {
  scanFile(Root);
  while (!Waiting.empty()) {
    const std::unique_ptr<MemoryBuffer> File = std::move(Waiting.back());
    Waiting.pop_back();
    scanFile(*File);
  }
}

/// An import name without its version, if any version would be read as it.
static StringRef withoutVersion(StringRef Quoted) {
  const StringRef Name = Quoted.trim('"');
  auto [Family, Version] = Name.rsplit('.');
  const bool IsVersioned =
      Name.starts_with("NonSemantic.") || Name.starts_with("Arm.Experimental");
  return IsVersioned && all_of(Version, isDigit) ? Family : Name;
}

Shadowing::Shadowing(const MemoryBuffer &Root,
                     const std::vector<std::string> &IncludeDirs,
                     StringRef Installed)
    : Installed(Installed) {
  if (textOf(Root, Installed).second != Origin::User)
    return;
  DefinitionScanner Scanner(IncludeDirs, Installed);
  Scanner.scan(Root);
  const Definitions &Users = Scanner.of(Origin::User);
  const Definitions &Ours = Scanner.of(Origin::Shipped);
  Stems = Ours.Stems;
  const Definitions &Language = Scanner.of(Origin::Language);
  // A class and a value may share a name, and a token does not say which it is.
  auto MustStay = [&](StringRef Name) {
    // The model looks for these by name, though chapters define them.
    return is_contained(
               {"Handle", "TakesTypes", "UncheckedVuids", "VuidsCheckedBy"},
               Name) ||
           Language.Values.contains(Name) || Language.Classes.contains(Name) ||
           (!Stems.contains(Name) &&
            any_of(Ours.Pasted.keys(),
                   [&](StringRef Start) { return Name.starts_with(Start); }));
  };
  for (auto Names : {&Definitions::Values, &Definitions::Classes})
    for (StringRef Name : (Users.*Names).keys())
      if ((Language.*Names).contains(Name))
        InUsers.insert(Name);
      // Enum_Case goes with its enum. Alone, it is a second record for a case.
      else if ((Ours.*Names).contains(Name) && !Name.contains('_'))
        (MustStay(Name) ? InUsers : InShipped).insert(Name);
  for (const std::string &Shipped : Ours.Sets)
    for (const std::string &Own : Users.Sets)
      if (withoutVersion(Own) == withoutVersion(Shipped))
        Sets.insert(Shipped);
}

std::string Shadowing::rewriteShipped(StringRef Token) const {
  // No module can then import the shipped set, and the user's takes its place.
  if (Sets.contains(Token))
    return ("\"replaced " + Token.drop_front()).str();
  // A string may be the start of a record's name, for !cast.
  const bool IsString = Token[0] == '"';
  const StringRef Head = Token.drop_front(IsString).split('_').first;
  if (!InShipped.contains(Head) ||
      (Token.contains('_') && !Stems.contains(Head)))
    return Token.str();
  const size_t End = IsString + Head.size();
  return (Token.take_front(End) + ShippedSuffix + Token.drop_front(End)).str();
}

std::string Shadowing::rewrite(const MemoryBuffer &File) const {
  const std::pair<std::string, Origin> Read = textOf(File, Installed);
  if (InShipped.empty() && InUsers.empty() && Sets.empty())
    return Read.first;
  const Origin From = Read.second;
  std::string Text;
  forEachToken(Read.first, [&](StringRef Token) {
    if (From == Origin::Shipped)
      Text += rewriteShipped(Token);
    else if (From == Origin::User && InUsers.contains(Token))
      Text += (Token + UsersSuffix).str();
    else
      Text += Token;
  });
  return Text;
}

void Shadowing::restoreNames(RecordKeeper &Records) const {
  for (StringRef Name : InUsers.keys()) {
    // The keeper goes on finding the shipped record by the name. Two functions
    // must differ in name, since each may be printed as one of C++.
    auto Found = Records.getDefs().find((Name + UsersSuffix).str());
    if (Found != Records.getDefs().end() && !Found->second->isSubClassOf("Fn"))
      Found->second->setName(StringInit::get(Records, Name));
  }
}

} // namespace opsmith::tblgen
