//===- Numbers.cpp - Numeric literals in the text form --------------------===//

#include "Numbers.h"

#include <charconv>
#include <cmath>
#include <optional>

namespace opsmith::spirv::detail {
namespace {

/// The layout of an IEEE 754 binary format.
struct FloatFormat {
  int FractionBits;
  int Bias;
};

} // namespace

/// Reads all of \p Text as \p Value.
template <typename T, typename... Style>
static bool readAll(std::string_view Text, T &Value, Style... How) {
  const char *End = Text.data() + Text.size();
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): End bounds it.
  auto [Stop, Fault] = std::from_chars(Text.data(), End, Value, How...);
  return Fault == std::errc() && Stop == End;
}

static bool takePrefix(std::string_view &Text, std::string_view Prefix) {
  bool Found = Text.substr(0, Prefix.size()) == Prefix;
  Text.remove_prefix(Found ? Prefix.size() : 0);
  return Found;
}

static std::optional<uint64_t> parseInteger(std::string_view Digits, bool IsHex,
                                            bool IsNegative, IdFact Type) {
  uint64_t Value = 0;
  const int PlainBase = Digits.size() > 1 && Digits[0] == '0' ? 8 : 10;
  if (!readAll(Digits, Value, IsHex ? 16 : PlainBase))
    return std::nullopt;
  const uint64_t SignBit = uint64_t{1} << (Type.Number - 1);
  const uint64_t AllBits = SignBit | (SignBit - 1);
  if (Type.Is == IdFact::Unsigned)
    return IsNegative || Value > AllBits ? std::nullopt : std::optional(Value);
  if (IsNegative)
    return Value > SignBit ? std::nullopt : std::optional(~Value + 1);
  // Hexadecimal gives the bits, so it may set the sign.
  if (Value > (IsHex ? AllBits : SignBit - 1))
    return std::nullopt;
  return Value & SignBit ? Value | ~AllBits : Value;
}

/// Mantissa * 2^Exponent in \p Format, rounded toward zero. An exponent one
/// past the largest gives an infinity, or a NaN with that payload.
static std::optional<uint64_t> pack(uint64_t Mantissa, int64_t Exponent,
                                    FloatFormat Format) {
  if (Mantissa == 0)
    return 0;
  for (; !(Mantissa >> 63); Mantissa <<= 1)
    --Exponent;
  const int64_t Biased = Exponent + 63 + Format.Bias;
  if (Biased > 2 * Format.Bias + 1)
    return std::nullopt;
  const int64_t Shift =
      63 - Format.FractionBits + std::max<int64_t>(1 - Biased, 0);
  const uint64_t Significand = Shift < 64 ? Mantissa >> Shift : 0;
  // A normal number's leading one adds one to the exponent's field.
  return Significand +
         (uint64_t(std::max<int64_t>(Biased - 1, 0)) << Format.FractionBits);
}

static std::optional<uint64_t> parseHexFloat(std::string_view Text,
                                             FloatFormat Format) {
  const size_t Mark = Text.find_first_of("pP");
  if (Mark == std::string_view::npos || Mark == 0)
    return std::nullopt;
  std::string_view Power = Text.substr(Mark + 1);
  takePrefix(Power, "+");
  int32_t Written = 0;
  if (!readAll(Power, Written))
    return std::nullopt;
  uint64_t Mantissa = 0;
  int64_t Exponent = Written;
  bool InFraction = false;
  for (const char &C : Text.substr(0, Mark)) {
    unsigned Digit = 0;
    if (C == '.' && !InFraction) {
      InFraction = true;
    } else if (!readAll({&C, 1}, Digit, 16)) {
      return std::nullopt;
    } else if (Mantissa >> 60) {
      Exponent += InFraction ? 0 : 4;
    } else {
      Mantissa = Mantissa << 4 | Digit;
      Exponent -= InFraction ? 4 : 0;
    }
  }
  return pack(Mantissa, Exponent, Format);
}

template <typename Native>
static std::optional<uint64_t> parseDecimalFloat(std::string_view Text,
                                                 FloatFormat Format) {
  Native Value = 0;
  if (!readAll(Text, Value)) {
    // Too small for a float is zero; too large is a mistake.
    long double Wide = 0;
    return readAll(Text, Wide) && Wide < 1 ? std::optional<uint64_t>(0)
                                           : std::nullopt;
  }
  int Exponent = 0;
  const double Fraction = std::frexp(static_cast<double>(Value), &Exponent);
  if (!std::isfinite(Value) || Exponent > Format.Bias + 1)
    return std::nullopt;
  return pack(static_cast<uint64_t>(std::ldexp(Fraction, 53)), Exponent - 53,
              Format);
}

static std::optional<uint64_t> parseFloat(std::string_view Text, bool IsHex,
                                          uint32_t Width) {
  FloatFormat Format{23, 127};
  if (Width != 32)
    Format = Width == 16 ? FloatFormat{10, 15} : FloatFormat{52, 1023};
  if (IsHex)
    return parseHexFloat(Text, Format);
  return Width == 64 ? parseDecimalFloat<double>(Text, Format)
                     : parseDecimalFloat<float>(Text, Format);
}

Result<uint64_t, std::string> parseNumber(std::string_view Text, IdFact Type) {
  const bool IsFloat = Type.Is >= IdFact::Float;
  const uint32_t Width = Type.Number;
  if (Width > 64 || Type.Is == IdFact::EncodedFloat ||
      (IsFloat && Width != 16 && Width != 32 && Width != 64))
    return std::string("is of a type that has no text form here; give each of "
                       "its words as !number");
  const bool IsNegative = takePrefix(Text, "-");
  if (!IsNegative)
    takePrefix(Text, "+");
  const bool IsHex = takePrefix(Text, "0x") || takePrefix(Text, "0X");
  std::optional<uint64_t> Bits;
  if (!Text.empty() && Text[0] != '-')
    Bits = IsFloat ? parseFloat(Text, IsHex, Width)
                   : parseInteger(Text, IsHex, IsNegative, Type);
  if (Bits)
    return *Bits | uint64_t{IsFloat && IsNegative} << (Width - 1);
  static constexpr const char *Names[] = {"an unsigned integer",
                                          "a signed integer", "a float"};
  return std::string("is not ") + Names[Type.Is - IdFact::Unsigned] + " of " +
         std::to_string(Width) + " bits";
}

} // namespace opsmith::spirv::detail
