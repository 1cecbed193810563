//===- Markdown.cpp - Spelling things in Markdown -------------------------===//

#include "emit/Markdown.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace opsmith::tblgen::markdown {

static std::string oneLine(StringRef Text) {
  SmallVector<StringRef> Words;
  SplitString(Text, Words);
  return join(Words, " ");
}

std::string escaped(StringRef Text) {
  std::string Line;
  bool IsAtStart = true;
  for (const char C : oneLine(Text)) {
    // What opens a block does so only at the start, after any digits.
    if (StringRef("\\`*_[]<>|&~#$").contains(C) || (IsAtStart && isPunct(C)))
      Line += '\\';
    Line += C;
    IsAtStart &= isDigit(C);
  }
  return Line;
}

std::string code(StringRef Text) {
  // A backquote would end the code, and a bar the cell.
  if (Text.find_first_of("`|") != StringRef::npos)
    return escaped(Text);
  return "`" + oneLine(Text) + "`";
}

std::string someOf(ArrayRef<StringRef> Names, size_t Most) {
  std::string Text = join(map_range(Names.take_front(Most), code), ", ");
  if (Names.size() > Most)
    Text += " and " + utostr(Names.size() - Most) + " more";
  return Text;
}

} // namespace opsmith::tblgen::markdown
