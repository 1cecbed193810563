//===- Lexer.h - The tokens of the text form ------------------------------===//

#ifndef OPSMITH_RUNTIME_SPIRV_LEXER_H
#define OPSMITH_RUNTIME_SPIRV_LEXER_H

#include <algorithm>
#include <string_view>

namespace opsmith::spirv::detail {

/// Cuts a text into words and quoted strings, one token ahead. A token is
/// empty only at the end.
class Lexer {
public:
  explicit Lexer(std::string_view Text) : Text(Text) {
    constexpr std::string_view ByteOrderMark = "\xEF\xBB\xBF";
    At = Text.substr(0, 3) == ByteOrderMark ? 3 : 0;
    Next = scan();
    AfterNext = scan();
  }

  std::string_view peek() const { return Next; }

  std::string_view take() {
    std::string_view Taken = Next;
    Next = AfterNext;
    AfterNext = scan();
    return Taken;
  }

  /// Whether `%name =` comes next.
  bool atResult() const { return AfterNext.size() == 1 && AfterNext[0] == '='; }

  /// Whether an instruction, or the end, comes next. Lines mean nothing.
  bool atBoundary() const {
    return Next.empty() || atResult() ||
           (Next.size() > 2 && Next[0] == 'O' && Next[1] == 'p' &&
            Next[2] >= 'A' && Next[2] <= 'Z');
  }

private:
  static bool isSpace(char C) { return C == ' ' || (C >= '\t' && C <= '\r'); }

  static bool endsLine(char C) { return C == '\n' || C == '\r'; }

  /// Whether \p C can be in a word and means nothing more there.
  static bool isPlain(char C) { return C > '"' && C != ';' && C != '\\'; }

  std::string_view scan() {
    const char *const End = Text.data() + Text.size();
    const char *Here = Text.data() + At;
    while (Here != End && (isSpace(*Here) || *Here == ';'))
      Here = *Here == ';' ? std::find_if(Here, End, endsLine) : Here + 1;
    const char *const Start = Here;
    while (Here != End && isPlain(*Here))
      ++Here;
    for (bool InString = false;
         Here != End && (InString || !(isSpace(*Here) || *Here == ';'));
         ++Here) {
      if (*Here == '"')
        InString = !InString;
      else if (*Here == '\\' && Here + 1 != End)
        ++Here;
    }
    At = Here - Text.data();
    return {Start, static_cast<size_t>(Here - Start)};
  }

  std::string_view Text;
  size_t At = 0;
  std::string_view Next, AfterNext;
};

} // namespace opsmith::spirv::detail

#endif
