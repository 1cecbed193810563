//===- Edits.cpp - Changing the text of a case's module -------------------===//

#include "Edits.h"
#include "spirv/binary/Lookup.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::cli {
namespace {

using TextLines = ArrayRef<std::string>;

using spirv::detail::Hook;
using spirv::detail::Section;
using spirv::detail::Tables;

/// The part of a module that a line of SPIR-V belongs to.
struct Belonging {
  enum : uint8_t { Header, Global, Function, Local, Code } Is;
  Section Home = Section::Anywhere;
};

} // namespace

static StringRef opcodeIn(StringRef Line) {
  if (Line.starts_with("%"))
    Line = Line.split('=').second.ltrim();
  return Line.split(' ').first;
}

static const spirv::detail::InstructionRow *rowOf(const Tables &T,
                                                  StringRef Line) {
  const std::optional<uint32_t> Opcode = findSpelling(T, 0, opcodeIn(Line));
  return Opcode ? findInstruction(T, 0, *Opcode) : nullptr;
}

static Hook roleOf(const Tables &T, StringRef Line) {
  const auto *Row = rowOf(T, Line);
  return Row ? Row->Role : Hook::None;
}

static Belonging belongingOf(const Tables &T, StringRef Line) {
  if (Line.starts_with("; Version:"))
    return {Belonging::Header};
  const auto *Row = rowOf(T, Line);
  if (!Row)
    return {Belonging::Code};
  if (Row->Role == Hook::Variable && is_contained(split(Line, ' '), "Function"))
    return {Belonging::Local};
  // The records let these stand anywhere, but a case wants them outside code.
  if (Row->Role == Hook::Variable || Row->Role == Hook::Undef)
    return {Belonging::Global, Section::Globals};
  if (Row->Role == Hook::Function || Row->Role == Hook::GraphStart)
    return {Belonging::Function};
  return {Row->Home == Section::Anywhere ? Belonging::Code : Belonging::Global,
          Row->Home};
}

/// The number of the first line that passes \p Test, or else of the end.
static size_t firstLine(TextLines Lines, function_ref<bool(StringRef)> Test) {
  return find_if(Lines, Test) - Lines.begin();
}

/// The same for the last.
static size_t lastLine(TextLines Lines, function_ref<bool(StringRef)> Test) {
  const auto Found = find_if(reverse(Lines), Test);
  return Found == Lines.rend() ? Lines.size() : Lines.rend() - Found - 1;
}

static size_t lastWith(const Tables &T, TextLines Lines, Hook Role) {
  return lastLine(Lines, [&](StringRef L) { return roleOf(T, L) == Role; });
}

static size_t placeOfLocal(const Tables &T, TextLines Lines) {
  size_t At = lastWith(T, Lines, Hook::Function);
  At += firstLine(Lines.drop_front(At),
                  [&](StringRef L) { return roleOf(T, L) == Hook::Label; });
  At = std::min(At + 1, Lines.size());
  return At + firstLine(Lines.drop_front(At), [&](StringRef L) {
           return belongingOf(T, L).Is != Belonging::Local;
         });
}

static size_t placeInSpirv(const Tables &T, TextLines Lines, StringRef Line) {
  auto IsCode = [](StringRef L) { return !L.starts_with(";"); };
  const Belonging Wanted = belongingOf(T, Line);
  if (Wanted.Is == Belonging::Header)
    return 0;
  if (Wanted.Is == Belonging::Local)
    return placeOfLocal(T, Lines);
  if (Wanted.Is == Belonging::Code) {
    const size_t End = lastWith(T, Lines, Hook::FunctionEnd);
    return End == Lines.size() ? End : lastLine(Lines.take_front(End), IsCode);
  }
  return firstLine(Lines, [&](StringRef L) {
    if (Wanted.Home >= Section::Globals)
      return belongingOf(T, L).Is == Belonging::Function;
    return IsCode(L) && belongingOf(T, L).Home > Wanted.Home;
  });
}

static size_t placeInDxil(TextLines Lines, StringRef Line) {
  auto StartsWith = [](StringRef L, std::initializer_list<StringRef> Starts) {
    return any_of(Starts, [&](StringRef S) { return L.starts_with(S); });
  };
  if (Line.starts_with("target "))
    return 0;
  // A type must have its body before anything takes its size.
  if (Line.starts_with("%") && opcodeIn(Line) == "type")
    return firstLine(Lines, [&](StringRef L) {
      return StartsWith(L, {"@", "define ", "declare "});
    });
  if (Line.starts_with("@"))
    return firstLine(Lines,
                     [](StringRef L) { return L.starts_with("define "); });
  if (StartsWith(Line, {"declare ", "!", "attributes "}))
    return Lines.size();
  return lastLine(Lines, [](StringRef L) { return L.starts_with("ret "); });
}

void Editor::insert(size_t At, StringRef Line) {
  Appended += At > Lines.size() - Appended;
  Lines.insert(Lines.begin() + At, Line.str());
}

void Editor::add(StringRef Line) {
  if (Cursor)
    return insert((*Cursor)++, Line);
  const Tables &T = Code.detail().Encodings;
  InNewFunction |=
      IsDxil ? opcodeIn(Line) == "define" : roleOf(T, Line) == Hook::Function;
  if (InNewFunction) {
    Lines.push_back(Line.str());
    ++Appended;
    InNewFunction =
        IsDxil ? !Line.ends_with("}") : roleOf(T, Line) != Hook::FunctionEnd;
    return;
  }
  const TextLines Before = TextLines(Lines).drop_back(Appended);
  insert(IsDxil ? placeInDxil(Before, Line) : placeInSpirv(T, Before, Line),
         Line);
}

Expected<size_t> Editor::find(StringRef Text) const {
  if (Text.empty())
    return createStringError("this edit needs a text to look for");
  const size_t At =
      firstLine(Lines, [&](StringRef L) { return L.contains(Text); });
  if (At == Lines.size())
    return createStringError("no line of the module has '" + Text + "'");
  return At;
}

Error Editor::replaceDefinition(StringRef Line) {
  auto Defined = [](StringRef L) { return L.split('=').first.rtrim(); };
  if (!Line.contains('='))
    return createStringError("'=' takes a definition, such as %x = ...");
  const size_t At = firstLine(Lines, [&](StringRef L) {
    return L.contains('=') && Defined(L) == Defined(Line);
  });
  if (At == Lines.size())
    return createStringError("no line of the module defines " + Defined(Line));
  Lines[At] = Line;
  Cursor = At + 1;
  return Error::success();
}

Error Editor::replaceText(StringRef Change) {
  if (!Change.contains("=>"))
    return createStringError("'~' takes OLD => NEW");
  const StringRef Old = Change.split("=>").first.rtrim();
  Expected<size_t> At = find(Old);
  if (!At)
    return At.takeError();
  auto [Before, After] = StringRef(Lines[*At]).split(Old);
  const StringRef New = Change.split("=>").second.ltrim();
  if (New.empty() && Before.ends_with(" "))
    After = After.ltrim();
  Lines[*At] = StringRef((Before + New + After).str()).trim().str();
  Cursor = *At + 1;
  return Error::success();
}

Error Editor::apply(StringRef Edit) {
  auto [Mark, Text] = Edit.split(' ');
  if (Mark == "+") {
    if (!Text.empty())
      add(Text);
    return Error::success();
  }
  if (Mark == "=")
    return replaceDefinition(Text);
  if (Mark == "~")
    return replaceText(Text);
  if (Edit == "@") {
    Cursor.reset();
    return Error::success();
  }
  if (Mark != "-" && Mark != "@")
    return createStringError(
        "an edit starts with +, -, @, = or ~ and a blank, not '" + Mark + "'");
  Expected<size_t> At = find(Text);
  if (!At)
    return At.takeError();
  if (Mark == "-") {
    Appended -= *At >= Lines.size() - Appended;
    Lines.erase(Lines.begin() + *At);
  }
  Cursor = *At + (Mark == "@");
  return Error::success();
}

} // namespace opsmith::cli
