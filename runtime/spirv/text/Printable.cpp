//===- Printable.cpp - Text that a terminal only shows --------------------===//

#include "spirv/text/Printable.h"

#include <cstdint>

namespace opsmith::spirv::detail {

/// The bytes of the character that \p Text starts with, if that is one to show.
static size_t shownBytes(std::string_view Text) {
  const auto Lead = static_cast<uint8_t>(Text[0]);
  if (Lead < 0x80)
    return Lead == '\t' || (Lead >= ' ' && Lead != 0x7F);
  const size_t Size = 2 + (Lead >= 0xE0) + (Lead >= 0xF0);
  if (Lead < 0xC2 || Lead > 0xF4 || Size > Text.size())
    return 0;
  uint32_t Point = Lead & 0x7F >> Size;
  for (char C : Text.substr(1, Size - 1)) {
    if ((C & 0xC0) != 0x80)
      return 0;
    Point = Point << 6 | (C & 0x3F);
  }
  // The first rules out the C1 controls, and the others the overlong forms.
  constexpr uint32_t Least[] = {0xA0, 0x800, 0x10000};
  return Point < Least[Size - 2] ? 0 : Size;
}

std::string printable(std::string_view Text, bool KeepsLines) {
  std::string Out;
  while (!Text.empty()) {
    const bool EndsLine = Text[0] == '\n' || Text.substr(0, 2) == "\r\n";
    const size_t Size = KeepsLines && EndsLine ? 1 : shownBytes(Text);
    constexpr const char *Digits = "0123456789ABCDEF";
    if (Size)
      Out += Text.substr(0, Size);
    else
      Out += {'\\', 'x', Digits[Text[0] >> 4 & 15], Digits[Text[0] & 15]};
    Text.remove_prefix(Size ? Size : 1);
  }
  return Out;
}

} // namespace opsmith::spirv::detail
