//===- VocabularyPage.cpp - reference/vocabulary.md -----------------------===//

#include "emit/Markdown.h"
#include "emit/Pages.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::tblgen {

/// Folders, each with its files, each with its functions by line and name.
using FunctionsOfFile =
    std::map<std::pair<unsigned, StringRef>, const Function *>;
using Folders = std::map<StringRef, std::map<StringRef, FunctionsOfFile>>;

static constexpr StringRef VocabularyOpening = R"(# The vocabulary of rules

This page lists every function that a rule may call, by the file that defines it.
Start with `base`, which serves all rules, and then the files directly in `spirv` or
in `dxil`. The deeper folders hold what one chapter's rules needed, and any rule may
call those too. Where a record has no comment, its definition stands in its place.

| Kind | Is |
|---|---|
| builtin | A part of the language |
| fact | A question that C++ answers about the module |
| optional fact | A fact that only some queries know, such as that of a whole module |
| function | An expression with a name |
| cached | A function that is worked out once for its arguments, and may call itself |
| table | A value for each case of an enum |
| field | An operand of one instruction |
| trait | A test for a set of instructions |
| slot | A test of a type, which may also stand before an operand in a signature |

| Folder | Files |
|---|---|
)";

static StringRef kindName(const Function &F) {
  switch (F.Is) {
  case Function::Native:
    return "builtin";
  case Function::Fact:
    return F.IsOptional ? "optional fact" : "fact";
  case Function::Table:
    return "table";
  case Function::Field:
    return "field";
  case Function::Trait:
    return "trait";
  case Function::Define:
    break;
  }
  if (F.IsSlot)
    return "slot";
  return F.IsCached ? "cached" : "function";
}

static std::string dagText(StringRef Head, ArrayRef<std::string> Args) {
  return "(" + Head.str() + (Args.empty() ? "" : " ") + join(Args, ", ") + ")";
}

static std::string callShape(const Function &F) {
  std::vector<std::string> Params;
  Params.reserve(F.Params.size());
  for (const Parameter &P : F.Params)
    Params.push_back(nameOf(P.Takes) + (P.Name.empty() ? "" : ":$" + P.Name));
  if (F.Variadic)
    Params.back() += "...";
  return dagText(F.Name, Params);
}

/// \p E as a record would write it.
static std::string sourceText(const Expr &E) {
  switch (E.Is) {
  case Expr::Number:
    return itostr(E.Value);
  case Expr::String:
    return literal(E.Name);
  case Expr::CaseName:
    return E.Enumerant->Of->Name + "_" + E.Enumerant->Name;
  case Expr::OpcodeName:
    return E.Inst ? fullName(*E.Inst) : E.Name;
  case Expr::Variable:
    return "$" + E.Name;
  case Expr::Call:
  case Expr::Convert:
    break;
  }
  std::vector<std::string> Args(E.Args.size());
  transform(E.Args, Args.begin(), sourceText);
  if (!E.Name.empty() && !Args.empty())
    Args[0] += ":$" + E.Name;
  if (!E.SoFar.empty())
    Args[1] += ":$" + E.SoFar;
  return dagText(E.Is == Expr::Call ? E.Callee->Name : nameOf(E.Result), Args);
}

/// "the type of {0}" as "the type of $value".
static std::string phraseWithNames(const Function &F) {
  std::string Text = F.Phrase;
  for (const auto [Index, P] : enumerate(F.Params))
    if (const size_t At = Text.find("{" + utostr(Index) + "}");
        At != std::string::npos)
      Text.replace(At, Text.find('}', At) + 1 - At,
                   P.Name.empty() ? "the " + nameOf(P.Takes) : "$" + P.Name);
  return Text;
}

static std::string descriptionOf(const Function &F) {
  if (!F.Comment.empty())
    return markdown::escaped(F.Comment);
  if (F.Is == Function::Trait && !F.Members.empty()) {
    std::vector<StringRef> Names(F.Members.size());
    transform(F.Members, Names.begin(),
              [](const Instruction *Inst) { return StringRef(Inst->Name); });
    return "Whether it is one of " + markdown::someOf(Names, 4);
  }
  std::string Phrase = markdown::escaped(phraseWithNames(F));
  if (F.Is != Function::Define)
    return Phrase;
  // A long definition explains less than a look at its file does.
  constexpr size_t Longest = 200;
  const std::string Body = sourceText(F.Body);
  if (Body.size() > Longest)
    return Phrase;
  return Phrase + (Phrase.empty() ? "" : ": ") + markdown::code(Body);
}

static Folders sortFunctions(const Model &M) {
  Folders All;
  for (const Function &F : M.Functions) {
    if (StringRef(F.Name).starts_with("Anonymous"))
      continue;
    const auto [File, LineText] = StringRef(F.Source).rsplit(':');
    unsigned Line = 0;
    to_integer(LineText, Line);
    const StringRef Folder = File.contains('/') ? File.rsplit('/').first : ".";
    All[Folder][File][{Line, F.Name}] = &F;
  }
  return All;
}

/// The anchor that GitHub gives a heading.
static std::string anchorOf(StringRef Heading) {
  std::string Anchor = Heading.lower();
  replace(Anchor, ' ', '-');
  erase_if(Anchor, [](char C) { return !isAlnum(C) && C != '-' && C != '_'; });
  return Anchor;
}

std::string vocabularyPage(const Model &M) {
  std::string Contents;
  std::string Sections;
  for (const auto &[Folder, InFolder] : sortFunctions(M)) {
    std::vector<std::string> Links;
    for (const auto &[File, Functions] : InFolder) {
      Links.push_back(formatv(
          "[{0}](#{1})", markdown::escaped(File.substr(File.rfind('/') + 1)),
          anchorOf(File)));
      Sections += "\n## " + markdown::escaped(File) +
                  "\n\n| Call | Gives | Kind | Description |\n"
                  "|---|---|---|---|\n";
      for (const Function *F : make_second_range(Functions))
        Sections += formatv(
            "| {0} | {1} | {2} | {3} |\n", markdown::code(callShape(*F)),
            markdown::code(nameOf(F->Result)), kindName(*F), descriptionOf(*F));
    }
    Contents += formatv("| {0} | {1} |\n", markdown::escaped(Folder),
                        join(Links, ", "));
  }
  return VocabularyOpening.str() + Contents + Sections;
}

} // namespace opsmith::tblgen
