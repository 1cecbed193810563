//===- Numbers.cpp - Numeric literals in the text form --------------------===//

#include "spirv/text/Numbers.h"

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

static FloatFormat formatOf(uint32_t Width) {
  if (Width == 32)
    return {23, 127};
  return Width == 16 ? FloatFormat{10, 15} : FloatFormat{52, 1023};
}

static bool hasTextForm(IdFact Type) {
  if (Type.Is == IdFact::Float)
    return Type.Number == 16 || Type.Number == 32 || Type.Number == 64;
  return Type.isNumber() && Type.Is != IdFact::EncodedFloat &&
         Type.Number <= 64;
}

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
  const FloatFormat Format = formatOf(Width);
  if (IsHex)
    return parseHexFloat(Text, Format);
  return Width == 64 ? parseDecimalFloat<double>(Text, Format)
                     : parseDecimalFloat<float>(Text, Format);
}

Result<uint64_t, std::string> parseNumber(std::string_view Text, IdFact Type) {
  const bool IsFloat = Type.Is >= IdFact::Float;
  const uint32_t Width = Type.Number;
  if (!hasTextForm(Type))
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

/// The shortest text that reads back as \p Value.
template <typename T, typename... Style>
static std::string textOf(T Value, Style... How) {
  char Text[40];
  return {Text, std::to_chars(Text, std::end(Text), Value, How...).ptr};
}

/// \p Bits in hexadecimal, which is exact for every value.
static std::string hexFloat(uint64_t Bits, uint32_t Width) {
  const auto [FractionBits, Bias] = formatOf(Width);
  const uint64_t One = uint64_t{1} << FractionBits;
  const std::string Sign = Bits >> (Width - 1) ? "-" : "";
  uint64_t Fraction = Bits & (One - 1);
  int Exponent = static_cast<int>(Bits >> FractionBits & (2 * Bias + 1)) - Bias;
  if (Exponent == -Bias) {
    if (!Fraction)
      return Sign + "0x0p+0";
    for (++Exponent; Fraction < One; Fraction <<= 1)
      --Exponent;
  }
  // With its leading one, and padded to whole digits.
  std::string Digits =
      textOf((Fraction | One) << (4 - FractionBits % 4) % 4, 16);
  Digits.erase(Digits.find_last_not_of('0') + 1);
  if (Digits.size() > 1)
    Digits.insert(1, ".");
  return Sign + "0x" + Digits + (Exponent < 0 ? "p" : "p+") +
         std::to_string(Exponent);
}

template <typename Native, typename Word>
static std::string spellFloat(Word Bits) {
  Native Value = 0;
  std::memcpy(&Value, &Bits, sizeof Value);
  return std::isnormal(Value) || Value == 0 ? textOf(Value)
                                            : hexFloat(Bits, sizeof Bits * 8);
}

static std::string spellBits(IdFact Type, uint64_t Bits) {
  if (Type.Is == IdFact::Unsigned)
    return textOf(Bits);
  if (Type.Is == IdFact::Signed)
    return textOf(Type.Number > 32 ? static_cast<int64_t>(Bits)
                                   : static_cast<int32_t>(Bits));
  if (Type.Number == 16)
    return hexFloat(Bits & 0xFFFF, 16);
  return Type.Number == 32 ? spellFloat<float>(static_cast<uint32_t>(Bits))
                           : spellFloat<double>(Bits);
}

std::string spellNumber(IdFact Type, Words Value) {
  std::string Text;
  if (hasTextForm(Type)) {
    const uint64_t Bits = Value[0] | uint64_t{Value.Size > 1 ? Value[1] : 0}
                                         << 32;
    Text = spellBits(Type, Bits);
    // A narrow number's spare bits may not be as its text would make them.
    const Result<uint64_t, std::string> Back =
        Type.Number % 32 ? parseNumber(Text, Type) : Bits;
    if (Back && (Value.Size > 1 ? *Back : static_cast<uint32_t>(*Back)) == Bits)
      return Text;
    Text.clear();
  }
  for (size_t At = 0; At < Value.Size; ++At)
    Text += (At ? " !" : "!") + textOf(Value[At]);
  return Text;
}

Result<uint64_t, std::string> bitsOf(const Number &Value, IdFact Type) {
  if (!hasTextForm(Type))
    return std::string(
        "needs an integer or IEEE 754 float type of up to 64 bits");
  const double *Real = std::get_if<double>(&Value.Value);
  if (!Real || std::isfinite(*Real))
    return parseNumber(
        std::visit([](auto Given) { return textOf(Given); }, Value.Value),
        Type);
  const std::string Special = std::isnan(*Real) ? "0x1.8p+" : "0x1p+";
  return parseNumber((std::signbit(*Real) ? "-" : "") + Special +
                         textOf(formatOf(Type.Number).Bias + 1),
                     Type);
}

} // namespace opsmith::spirv::detail
