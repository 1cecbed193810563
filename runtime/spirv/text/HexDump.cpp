//===- HexDump.cpp - A module written out in hexadecimal ------------------===//

#include "spirv/text/HexDump.h"

#include "opsmith/spirv/detail/Words.h"
#include "spirv/text/Floats.h"

#include <algorithm>

namespace opsmith::spirv::detail {

static constexpr std::string_view HexSeparators(" \t\n\v\f\r,\0", 8);

static size_t firstHexToken(std::string_view Text) {
  return Text.find_first_not_of(HexSeparators,
                                Text.substr(0, 3) == "\xEF\xBB\xBF" ? 3 : 0);
}

bool isHexDump(std::string_view Text) {
  const size_t At = firstHexToken(Text);
  return At < Text.size() && (Text[At] == '0' || (Text[At] | 0x20) == 'x');
}

/// The length of the 0x or x that \p Text starts with.
static size_t hexPrefixOf(std::string_view Text) {
  const size_t Mark = Text.substr(0, 1) == "0";
  return Mark < Text.size() && (Text[Mark] | 0x20) == 'x' ? Mark + 1 : 0;
}

Result<std::vector<uint32_t>, TextError> readHexDump(std::string_view Text) {
  std::vector<uint32_t> Words;
  size_t At = std::min(firstHexToken(Text), Text.size());
  const bool HasPrefixes = hexPrefixOf(Text.substr(At));
  size_t Count = 0;
  bool AreWords = false;
  for (; At < Text.size(); ++Count) {
    const std::string_view Token = Text.substr(
        At, HasPrefixes ? Text.find_first_of(HexSeparators, At) - At : 2);
    const std::string_view Digits = Token.substr(hexPrefixOf(Token));
    AreWords |= !Count && Digits.size() > 2;
    uint32_t Value = 0;
    if (!readAll(Digits, Value, 16) || Digits.size() > (AreWords ? 8 : 2) ||
        (HasPrefixes ? Digits == Token : Digits.size() != 2))
      return TextError{"",
                       std::string("this hex dump needs a ") +
                           (AreWords ? "word" : "byte") + " here, " +
                           (HasPrefixes ? "after 0x" : "as two digits"),
                       {At, Token.size()}};
    if (AreWords || Count % 4 == 0)
      Words.push_back(Value);
    else
      Words.back() |= Value << Count % 4 * 8;
    At = Text.find_first_not_of(HexSeparators, At + Token.size());
  }
  if (!AreWords && Count % 4)
    return TextError{"", "this hex dump ends within a word", {Text.size(), 0}};
  return Words;
}

} // namespace opsmith::spirv::detail
