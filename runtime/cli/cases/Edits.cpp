//===- Edits.cpp - Changing the text of a case's module -------------------===//

#include "Edits.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace opsmith::cli {
namespace {

using TextLines = ArrayRef<std::string>;

/// Where an added line of SPIR-V belongs, in the order of a module.
enum class Section {
  Header,
  Capabilities,
  Extensions,
  Imports,
  MemoryModel,
  AddressingMode,
  EntryPoints,
  Modes,
  Strings,
  Names,
  Processes,
  Decorations,
  Globals,
  Functions,
  Locals,
  Code
};

} // namespace

static StringRef opcodeIn(StringRef Line) {
  if (Line.starts_with("%"))
    Line = Line.split('=').second.ltrim();
  return Line.split(' ').first;
}

static Section sectionOf(StringRef Line) {
  const StringRef Op = opcodeIn(Line);
  if (Line.starts_with("; Version:"))
    return Section::Header;
  if (Op == "OpVariable" || Op == "OpUntypedVariableKHR")
    return is_contained(split(Line, ' '), "Function") ? Section::Locals
                                                      : Section::Globals;
  if (Op.starts_with("Op") && Op.contains("Decorat"))
    return Section::Decorations;
  return StringSwitch<Section>(Op)
      .Case("OpCapability", Section::Capabilities)
      .Case("OpConditionalCapabilityINTEL", Section::Capabilities)
      .Case("OpExtension", Section::Extensions)
      .Case("OpConditionalExtensionINTEL", Section::Extensions)
      .Case("OpExtInstImport", Section::Imports)
      .Case("OpMemoryModel", Section::MemoryModel)
      .Case("OpSamplerImageAddressingModeNV", Section::AddressingMode)
      .Case("OpEntryPoint", Section::EntryPoints)
      .Case("OpConditionalEntryPointINTEL", Section::EntryPoints)
      .StartsWith("OpExecutionMode", Section::Modes)
      .Case("OpString", Section::Strings)
      .StartsWith("OpSource", Section::Strings)
      .Case("OpName", Section::Names)
      .Case("OpMemberName", Section::Names)
      .Case("OpModuleProcessed", Section::Processes)
      .StartsWith("OpType", Section::Globals)
      .StartsWith("OpConstant", Section::Globals)
      .StartsWith("OpSpecConstant", Section::Globals)
      .Case("OpGraphConstantARM", Section::Globals)
      .Case("OpUndef", Section::Globals)
      .Case("OpFunction", Section::Functions)
      .Case("OpGraphEntryPointARM", Section::Functions)
      .Case("OpGraphARM", Section::Functions)
      .Default(Section::Code);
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

static size_t lastOpcode(TextLines Lines, StringRef Op) {
  return lastLine(Lines, [&](StringRef L) { return opcodeIn(L) == Op; });
}

static size_t placeOfLocal(TextLines Lines) {
  size_t At = lastOpcode(Lines, "OpFunction");
  At += firstLine(Lines.drop_front(At),
                  [](StringRef L) { return opcodeIn(L) == "OpLabel"; });
  At = std::min(At + 1, Lines.size());
  return At + firstLine(Lines.drop_front(At), [](StringRef L) {
           return sectionOf(L) != Section::Locals;
         });
}

static size_t placeInSpirv(TextLines Lines, StringRef Line) {
  auto IsCode = [](StringRef L) { return !L.starts_with(";"); };
  const Section Wanted = sectionOf(Line);
  if (Wanted == Section::Header)
    return 0;
  if (Wanted == Section::Locals)
    return placeOfLocal(Lines);
  if (Wanted == Section::Code) {
    const size_t End = lastOpcode(Lines, "OpFunctionEnd");
    return End == Lines.size() ? End : lastLine(Lines.take_front(End), IsCode);
  }
  return firstLine(Lines, [&](StringRef L) {
    if (Wanted >= Section::Globals)
      return sectionOf(L) == Section::Functions;
    return IsCode(L) && sectionOf(L) > Wanted;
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
  const StringRef Op = opcodeIn(Line);
  InNewFunction |= Op == (IsDxil ? "define" : "OpFunction");
  if (InNewFunction) {
    Lines.push_back(Line.str());
    ++Appended;
    InNewFunction = IsDxil ? !Line.ends_with("}") : Op != "OpFunctionEnd";
    return;
  }
  const TextLines Before = TextLines(Lines).drop_back(Appended);
  insert((IsDxil ? placeInDxil : placeInSpirv)(Before, Line), Line);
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
