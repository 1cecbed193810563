//===- CaseFile.cpp - Reading the cases of a .cases file ------------------===//

#include "CaseFile.h"
#include "Edits.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace opsmith::cli {
namespace {

struct CaseLine {
  std::string Text;
  int64_t Number;
};

/// An unindented line, and the indented ones below it.
struct Paragraph {
  CaseLine Head;
  std::vector<CaseLine> Body;
};

struct CaseModule {
  std::vector<std::string> Lines;
  std::vector<std::string> Flags;
  std::string File;
  /// Its mistake has been reported, so what edits it is passed over.
  bool IsBroken = false;
};

using Bindings = std::vector<std::pair<std::string, std::string>>;
using RefuseFn = function_ref<void(StringRef, StringRef)>;

class CaseReader {
public:
  /// \p Run is null for a file that \p Includer includes.
  CaseReader(StringRef Path, const spirv::Dialect &Code,
             function_ref<void(const Case &)> Run, RefuseFn Refuse,
             const CaseReader *Includer)
      : Path(Path), Code(Code), Run(Run), Refuse(Refuse), Includer(Includer) {}

  Error read();

private:
  void readParagraph(const Paragraph &P);
  void include(const Paragraph &P);
  void declare(const Paragraph &P);
  void expand(const Paragraph &P, size_t Line, const Bindings &Bound);
  void instantiate(const Paragraph &P, size_t FirstEdit, const Bindings &Bound);
  CaseModule edit(StringRef Name, const CaseLine &Head,
                  ArrayRef<CaseLine> Edits, const Bindings &Bound);
  std::string beside(StringRef Name) const;
  void addFlags(CaseModule &To, ArrayRef<std::string> Words) const;
  std::string placeOf(const CaseLine &L) const {
    return Path + ":" + itostr(L.Number);
  }
  void refuse(const CaseLine &L, const Twine &Why) const {
    Refuse(placeOf(L), Why.str());
  }

  std::string Path;
  const spirv::Dialect &Code;
  function_ref<void(const Case &)> Run;
  RefuseFn Refuse;
  const CaseReader *Includer;
  StringMap<CaseModule> Modules;
  std::string Last;
};

} // namespace

/// \p Line without its comment, and with single blanks outside quotes.
static std::string tidied(StringRef Line) {
  std::string Text;
  bool Quoted = false;
  for (size_t I = 0; I < Line.size(); ++I) {
    const char C = Line[I];
    const bool AfterBlank = Text.empty() || Text.back() == ' ';
    // LLVM's `#0` is no comment.
    if (!Quoted && C == '#' && AfterBlank &&
        (Text.empty() || I + 1 == Line.size() || isSpace(Line[I + 1])))
      break;
    if (Quoted || !isSpace(C))
      Text += C;
    else if (!AfterBlank)
      Text += ' ';
    if (Quoted && C == '\\' && I + 1 < Line.size())
      Text += Line[++I];
    Quoted ^= C == '"';
  }
  return StringRef(Text).rtrim().str();
}

/// The parts of \p Text between \p Separator, where that is not in quotes.
static std::vector<std::string> partsOf(StringRef Text, char Separator) {
  std::vector<std::string> Parts(!Text.empty());
  bool Quoted = false;
  for (char C : Text) {
    Quoted ^= C == '"';
    if (C == Separator && !Quoted)
      Parts.emplace_back();
    else
      Parts.back() += C;
  }
  return Parts;
}

static std::string unquoted(StringRef Word) {
  if (Word.size() > 1 && Word.front() == '"' && Word.back() == '"')
    return Word.drop_front().drop_back().str();
  return Word.str();
}

static std::string substituted(std::string Text, const Bindings &Bound) {
  // Backwards, so that a later `each` may use the names of an earlier one.
  for (const auto &[Name, Value] : reverse(Bound)) {
    const std::string Key = "{" + Name + "}";
    for (size_t At = Text.find(Key); At != std::string::npos;
         At = Text.find(Key, At + Value.size()))
      Text.replace(At, Key.size(), Value);
  }
  return tidied(Text);
}

static std::string describe(const Bindings &Bound) {
  return join(
      map_range(Bound, [](auto &B) { return B.first + "=" + B.second; }), ", ");
}

Error CaseReader::read() {
  auto File = MemoryBuffer::getFileOrSTDIN(Path);
  if (!File)
    return errorCodeToError(File.getError());
  StringRef Text = (*File)->getBuffer();
  if (hasUTF16ByteOrderMark({Text.data(), Text.size()}))
    return createStringError("the text is UTF-16; save it as UTF-8");
  Text.consume_front("\xEF\xBB\xBF");
  std::vector<Paragraph> Paragraphs;
  int64_t Number = 0;
  for (StringRef Raw : split(Text, '\n')) {
    CaseLine Line{tidied(Raw), ++Number};
    if (Line.Text.empty())
      continue;
    if (!isSpace(Raw.front()))
      Paragraphs.push_back({std::move(Line), {}});
    else if (Paragraphs.empty())
      refuse(Line, "an indented line must follow a 'module' or a 'case'");
    else
      Paragraphs.back().Body.push_back(std::move(Line));
  }
  for (const Paragraph &P : Paragraphs)
    readParagraph(P);
  return Error::success();
}

void CaseReader::readParagraph(const Paragraph &P) {
  const StringRef Keyword = StringRef(P.Head.Text).split(' ').first;
  if (Keyword == "include")
    include(P);
  else if (Keyword == "module")
    declare(P);
  else if (Keyword != "case")
    refuse(P.Head, "a line that is not indented starts with 'include', "
                   "'module' or 'case', not '" +
                       Keyword + "'");
  else if (Run)
    expand(P, 0, {});
}

/// \p Name, if it is relative, is so to this file.
std::string CaseReader::beside(StringRef Name) const {
  SmallString<128> Other(
      sys::path::is_absolute(Name) ? "" : sys::path::parent_path(Path));
  sys::path::append(Other, Name);
  return std::string(Other);
}

void CaseReader::addFlags(CaseModule &To, ArrayRef<std::string> Words) const {
  for (StringRef Word : Words) {
    if (Word.consume_front("--device="))
      To.Flags.emplace_back("--device");
    const bool IsPath = !To.Flags.empty() && To.Flags.back() == "--device";
    To.Flags.push_back(IsPath ? beside(unquoted(Word)) : unquoted(Word));
  }
}

void CaseReader::include(const Paragraph &P) {
  if (!P.Body.empty())
    refuse(P.Body[0], "an indented line must follow a 'module' or a 'case'");
  const std::string Other =
      beside(unquoted(StringRef(P.Head.Text).split(' ').second));
  for (const CaseReader *Open = this; Open; Open = Open->Includer)
    if (sys::fs::equivalent(Open->Path, Other))
      return refuse(P.Head, Other + " includes itself");
  CaseReader Reader(Other, Code, nullptr, Refuse, this);
  if (Error Unread = Reader.read())
    return refuse(P.Head, Other + ": " + toString(std::move(Unread)));
  for (auto &[Key, Module] : Reader.Modules)
    Modules[Key] = std::move(Module);
}

CaseModule CaseReader::edit(StringRef Name, const CaseLine &Head,
                            ArrayRef<CaseLine> Edits, const Bindings &Bound) {
  const auto Found = Modules.find(Name);
  if (Found == Modules.end()) {
    refuse(Head, Name.empty() ? "this file has declared no module yet; name "
                                "one with 'in MODULE'"
                              : "no module is named '" + Name.str() + "'");
    return {{}, {}, Path, true};
  }
  CaseModule Module = Found->second;
  Editor Edited(std::move(Module.Lines), is_contained(Module.Flags, "--dxil"),
                Code);
  for (const CaseLine &Edit : Edits) {
    if (Module.IsBroken)
      break;
    if (Error Failed = Edited.apply(substituted(Edit.Text, Bound))) {
      refuse(Edit, toString(std::move(Failed)) +
                       (Bound.empty() ? "" : " (" + describe(Bound) + ")"));
      Module.IsBroken = true;
    }
  }
  Module.Lines = std::move(Edited).finish();
  return Module;
}

void CaseReader::declare(const Paragraph &P) {
  const std::vector<std::string> Words = partsOf(P.Head.Text, ' ');
  const bool IsDerived = Words.size() > 2 && Words[2] == "from";
  if (Words.size() < (IsDerived ? 4U : 2U) || Words[1][0] == '-')
    return refuse(P.Head, "expected 'module NAME [from MODULE] [FLAGS]'");
  if (Modules.lookup(Words[1]).File == Path)
    return refuse(P.Head, "this file already has a module '" + Words[1] + "'");
  CaseModule Module;
  if (IsDerived)
    Module = edit(Words[3], P.Head, P.Body, {});
  else
    for (const CaseLine &Line : P.Body)
      Module.Lines.push_back(Line.Text);
  addFlags(Module, ArrayRef(Words).drop_front(IsDerived ? 4 : 2));
  Module.File = Path;
  Last = Words[1];
  Modules[Last] = std::move(Module);
}

void CaseReader::expand(const Paragraph &P, size_t Line,
                        const Bindings &Bound) {
  if (Line == P.Body.size() ||
      !StringRef(P.Body[Line].Text).starts_with("each "))
    return instantiate(P, Line, Bound);
  const CaseLine &Each = P.Body[Line];
  const std::vector<std::string> Words = partsOf(Each.Text, ' ');
  if (Words.size() < 4 || Words[2] != "in")
    return refuse(Each, "expected 'each NAME in VALUE...'");
  const std::vector<std::string> Names = partsOf(Words[1], ',');
  for (const std::string &Word : drop_begin(Words, 3)) {
    std::vector<std::string> Values = {Word};
    if (Names.size() > 1)
      Values = partsOf(Word, ',');
    if (Names.size() > 1 && Values.size() == 1)
      Values = partsOf(unquoted(Word), ',');
    if (Values.size() != Names.size())
      return refuse(Each,
                    "'" + Word + "' must have a value for each of " + Words[1]);
    Bindings More = Bound;
    for (auto [Name, Value] : zip(Names, Values))
      More.emplace_back(Name, Value == "_" ? "" : unquoted(Value));
    expand(P, Line + 1, More);
  }
}

void CaseReader::instantiate(const Paragraph &P, size_t FirstEdit,
                             const Bindings &Bound) {
  const std::vector<std::string> Words =
      partsOf(substituted(P.Head.Text, Bound), ' ');
  Case Made{placeOf(P.Head), describe(Bound), {}, {}, false, false, ""};
  auto Word = Words.begin() + 1;
  for (; Word != Words.end() && *Word != "in" && *Word != "unjudged" &&
         Word->front() != '-';
       ++Word)
    Made.Ids.insert(*Word);
  const bool NamesModule = Word != Words.end() && *Word == "in";
  if (Made.Ids.empty() || (NamesModule && Word + 1 == Words.end()))
    return refuse(P.Head, "expected 'case IDS... [in MODULE] [FLAGS]', with "
                          "'valid' for no id");
  Made.Ids.erase("valid");
  CaseModule Module = edit(NamesModule ? Word[1] : Last, P.Head,
                           ArrayRef(P.Body).drop_front(FirstEdit), Bound);
  if (Module.IsBroken)
    return;
  addFlags(Module,
           ArrayRef(Words).drop_front(Word - Words.begin() + 2 * NamesModule));
  for (const std::string &Flag : Module.Flags) {
    if (Flag == "--dxil")
      Made.IsDxil = true;
    else if (Flag == "unjudged")
      Made.Unjudged = true;
    else
      Made.Flags.push_back(Flag);
  }
  Made.Text = join(Module.Lines, "\n") + "\n";
  Run(Made);
}

void readCases(StringRef Path, const spirv::Dialect &Code,
               function_ref<void(const Case &)> Run, RefuseFn Refuse) {
  if (Error Unread = CaseReader(Path, Code, Run, Refuse, nullptr).read())
    Refuse(Path, toString(std::move(Unread)));
}

} // namespace opsmith::cli
