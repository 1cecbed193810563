//===- Floats.h - Floating-point literals in the text form ----------------===//

#ifndef OPSMITH_RUNTIME_SPIRV_FLOATS_H
#define OPSMITH_RUNTIME_SPIRV_FLOATS_H

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace opsmith::spirv::detail {

/// In place of an FPEncoding: IEEE 754's binary format of the type's width.
inline constexpr uint32_t IeeeEncoding = UINT32_MAX;

/// How the bits of a float stand for its value.
struct FloatFormat {
  enum Scheme : uint8_t {
    SignExponentFraction,
    PowerOfTwo, ///< An exponent alone.
    FixedPoint  ///< A signed integer, of which `FractionBits` are a fraction.
  };
  uint32_t Encoding;
  uint32_t Width;
  Scheme Is;
  int FractionBits;
  int Bias;
  uint64_t Largest; ///< The bits of its largest finite value.

  /// Null for a format that has no text form.
  static const FloatFormat *find(uint32_t Width, uint32_t Encoding);

  /// The bits of \p Digits, which have no sign and no 0x, rounded toward zero.
  std::optional<uint64_t> parse(std::string_view Digits, bool IsHex,
                                bool IsNegative) const;
  /// The text that spirv-dis gives \p Bits.
  std::string spell(uint64_t Bits) const;
};

/// Reads all of \p Text as \p Value.
template <typename T, typename... Style>
bool readAll(std::string_view Text, T &Value, Style... How) {
  const char *End = Text.data() + Text.size();
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): End bounds it.
  auto [Stop, Fault] = std::from_chars(Text.data(), End, Value, How...);
  return Fault == std::errc() && Stop == End;
}

/// With no style, the shortest text that reads back as \p Value.
template <typename T, typename... Style>
std::string charsOf(T Value, Style... How) {
  char Text[40];
  return {Text, std::to_chars(Text, std::end(Text), Value, How...).ptr};
}

} // namespace opsmith::spirv::detail

#endif
