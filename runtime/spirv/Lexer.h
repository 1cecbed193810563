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
  bool atResult() const { return AfterNext == "="; }

  /// Whether an instruction, or the end, comes next. Lines mean nothing.
  bool atBoundary() const {
    return Next.empty() || atResult() ||
           (Next.size() > 2 && Next[0] == 'O' && Next[1] == 'p' &&
            Next[2] >= 'A' && Next[2] <= 'Z');
  }

private:
  static bool isSpace(char C) { return C == ' ' || (C >= '\t' && C <= '\r'); }

  std::string_view scan() {
    while (At < Text.size() && (isSpace(Text[At]) || Text[At] == ';'))
      At =
          Text[At] == ';' ? std::min(Text.find('\n', At), Text.size()) : At + 1;
    const size_t Start = At;
    for (bool InString = false; At < Text.size(); ++At) {
      const char C = Text[At];
      if (!InString && (isSpace(C) || C == ';'))
        break;
      if (C == '"')
        InString = !InString;
      else if (C == '\\' && At + 1 < Text.size())
        ++At;
    }
    return Text.substr(Start, At - Start);
  }

  std::string_view Text;
  size_t At = 0;
  std::string_view Next, AfterNext;
};

} // namespace opsmith::spirv::detail

#endif
