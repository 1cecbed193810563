//===- Source.cpp - A SPIR-V module, in the form that it came in ----------===//

#include "driver/Source.h"

#include "spirv/text/Excerpts.h"
#include "spirv/text/HexDump.h"
#include "spirv/text/Printable.h"

namespace opsmith::driver {

using spirv::detail::printable;

Source::Source(spirv::Diagnostic Why) : Failure{std::move(Why), {}} {}

Source::~Source() = default;

void Source::refuse(const spirv::TextError &Error) {
  Failure = {{"text.syntax", Error.Op, Error.Message, "", ""}, Error.Where};
}

void Source::readWords(std::string_view Words, const spirv::Dialect &Code) {
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): with its size.
  auto Module = spirv::Module::read(Words.data(), Words.size(), Code);
  if (Module)
    Read = std::move(*Module);
  else
    Failure = locate(Module.error());
}

Source::Source(std::string_view Bytes, Form Is,
               const spirv::AssembleOptions &Options,
               const spirv::Dialect &Code)
    : Bytes(Bytes) {
  if (Is == Form::Text || Is == Form::TextAlone) {
    auto Assembled = spirv::assemble(Bytes, Options, Code);
    if (!Assembled) {
      refuse(Assembled.error());
      return;
    }
    // The listing of a bare header has only comments, and `as` must take that.
    if (Assembled->Words.size() == spirv::detail::HeaderWords &&
        (Is == Form::Text || Bytes.find(';') == std::string_view::npos)) {
      refuse({"", "the text has no instruction, so it is no module", {}});
      return;
    }
    Text = std::move(*Assembled);
  } else if (Is == Form::BinaryOrHexDump && spirv::detail::isHexDump(Bytes)) {
    auto Words = spirv::detail::readHexDump(Bytes);
    if (!Words) {
      refuse(Words.error());
      return;
    }
    Text.Words = std::move(*Words);
  } else {
    readWords(Bytes, Code);
    return;
  }
  if (Is != Form::TextAlone)
    readWords({reinterpret_cast<const char *>(Text.Words.data()),
               Text.Words.size() * sizeof(uint32_t)},
              Code);
}

spirv::detail::Excerpts &Source::excerpts() const {
  if (!Shown)
    Shown = std::make_unique<spirv::detail::Excerpts>(module()->detail());
  return *Shown;
}

spirv::Report Source::verify(spirv::VerifyOptions Options) const {
  if (!Read)
    return {{Failure.What}, {}};
  Options.DetectFragment = false;
  if (Text.Sources.empty()) {
    // Naming a binary's ids costs more than verifying it, so only faults do.
    spirv::Report Found = spirv::verify(*Read, Options);
    if (std::none_of(Found.Diagnostics.begin(), Found.Diagnostics.end(),
                     [](const spirv::Diagnostic &D) {
                       return (D.Message + D.Found).find('%') !=
                              std::string::npos;
                     }))
      return Found;
  }
  Options.IdNames = Text.Sources.empty() ? excerpts().idNames() : Text.IdNames;
  return spirv::verify(*Read, Options);
}

Fault Source::locate(spirv::Diagnostic D) const {
  std::optional<spirv::TextRange> Where = Failure.Where;
  if (D.OperandWord < Text.Sources.size())
    Where = Text.Sources[D.OperandWord];
  return {std::move(D), Where};
}

Place Source::findInText(spirv::TextRange Where) const {
  if (LineStarts.empty())
    for (size_t At = 0; At || LineStarts.empty(); At = Bytes.find('\n', At) + 1)
      LineStarts.push_back(At);
  const auto Next =
      std::upper_bound(LineStarts.begin(), LineStarts.end(), Where.Offset);
  const size_t Column = Where.Offset - Next[-1];
  // Only so much of a long line, or each fault on it would print it whole.
  constexpr size_t Room = 120;
  const size_t Lead = std::min(Column, Room);
  std::string_view Rest = Bytes.substr(Where.Offset, Room);
  Rest = Rest.substr(0, Rest.find_first_of("\r\n"));
  Place Found{0,
              static_cast<size_t>(Next - LineStarts.begin()),
              Column + 1,
              Lead < Column ? "..." : "",
              {}};
  Found.Text += printable(Bytes.substr(Where.Offset - Lead, Lead));
  Found.Marked = {Found.Text.size(),
                  printable(Rest.substr(0, Where.Size)).size()};
  Found.Text += printable(Rest) + (Rest.size() == Room ? "..." : "");
  return Found;
}

Place Source::find(const Fault &F) const {
  const size_t Word = F.What.OperandWord;
  Place Found;
  if (F.Where) {
    Found = findInText(*F.Where);
    // A fault of the header is not one of the first line.
    if (Read && Word < spirv::detail::HeaderWords)
      Found.Text.clear();
  } else if (Read) {
    spirv::detail::Excerpt Line = excerpts().instructionAt(Word);
    Found.Text = std::move(Line.Text);
    Found.Marked = Line.Operand;
  }
  Found.Word = Word;
  return Found;
}

Place Source::find(size_t Word) const {
  return find(locate({"", "", "", "", "", Word, Word}));
}

std::string Source::placeOf(const Fault &F) const {
  return F.Where ? "line " + std::to_string(findInText(*F.Where).Line)
                 : "word " + std::to_string(F.What.OperandWord);
}

std::optional<SourcePlace> Source::originOf(const Fault &F) const {
  return Read ? excerpts().sourceOf(F.What.Word) : std::nullopt;
}

} // namespace opsmith::driver
