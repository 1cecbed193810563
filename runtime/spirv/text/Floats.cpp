//===- Floats.cpp - Floating-point literals in the text form --------------===//

#include "spirv/text/Floats.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace opsmith::spirv::detail {

static constexpr auto Usual = FloatFormat::SignExponentFraction;
static constexpr FloatFormat FloatFormats[] = {
    {IeeeEncoding, 64, Usual, 52, 1023, 0x7FEFFFFFFFFFFFFF},
    {IeeeEncoding, 32, Usual, 23, 127, 0x7F7FFFFF},
    {IeeeEncoding, 16, Usual, 10, 15, 0x7BFF},
    {0, 16, Usual, 7, 127, 0x7F7F},                   // bfloat16
    {4214, 8, Usual, 3, 7, 0x7E},                     // E4M3
    {4215, 8, Usual, 2, 15, 0x7B},                    // E5M2
    {4223, 6, Usual, 3, 1, 0x1F},                     // E2M3
    {4224, 6, Usual, 2, 3, 0x1F},                     // E3M2
    {4225, 4, Usual, 1, 1, 0x7},                      // E2M1
    {4226, 8, FloatFormat::PowerOfTwo, 0, 127, 0xFE}, // E8M0
    {4227, 8, FloatFormat::FixedPoint, 6, 0, 0x7F}};  // MXINT8
static constexpr const FloatFormat &Binary64 = FloatFormats[0];

const FloatFormat *FloatFormat::find(uint32_t Width, uint32_t Encoding) {
  for (const FloatFormat &Format : FloatFormats)
    if (Format.Width == Width && Format.Encoding == Encoding)
      return &Format;
  return nullptr;
}

template <typename To, typename From> static To sameBits(From Value) {
  static_assert(sizeof(To) == sizeof(From));
  To Copy = 0;
  std::memcpy(&Copy, &Value, sizeof Copy);
  return Copy;
}

/// Mantissa * 2^Exponent in \p Format, rounded toward zero. An exponent one
/// past the largest gives an infinity, or a NaN with that payload.
static std::optional<uint64_t> pack(uint64_t Mantissa, int64_t Exponent,
                                    const FloatFormat &Format) {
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
                                             const FloatFormat &Format) {
  const size_t Mark = Text.find_first_of("pP");
  if (Mark == std::string_view::npos || Mark == 0)
    return std::nullopt;
  std::string_view Power = Text.substr(Mark + 1);
  Power.remove_prefix(Power.substr(0, 1) == "+");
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
                                                 const FloatFormat &Format) {
  Native Value = 0;
  if (!readAll(Text, Value)) {
    // Too small for a float is zero; too large is a mistake.
    long double Wide = 0;
    return readAll(Text, Wide) && Wide < 1 ? std::optional<uint64_t>(0)
                                           : std::nullopt;
  }
  int Exponent = 0;
  const double Fraction = std::frexp(static_cast<double>(Value), &Exponent);
  if (!std::isfinite(Value))
    return std::nullopt;
  const std::optional<uint64_t> Bits = pack(
      static_cast<uint64_t>(std::ldexp(Fraction, 53)), Exponent - 53, Format);
  return Bits > Format.Largest ? std::nullopt : Bits;
}

/// For the two formats of 8 bits that have no fraction field or no exponent.
/// @{
static double valueOfByte(uint64_t Bits, const FloatFormat &Format) {
  if (Format.Is == FloatFormat::PowerOfTwo)
    return std::ldexp(1, static_cast<uint8_t>(Bits) - Format.Bias);
  return std::ldexp(static_cast<int8_t>(Bits), -Format.FractionBits);
}

static std::optional<uint64_t> byteOfValue(double Value,
                                           const FloatFormat &Format) {
  for (uint64_t Bits = 0; Bits <= UINT8_MAX; ++Bits)
    if (valueOfByte(Bits, Format) == Value)
      return Bits;
  return std::nullopt;
}
/// @}

std::optional<uint64_t> FloatFormat::parse(std::string_view Digits, bool IsHex,
                                           bool IsNegative) const {
  std::optional<uint64_t> Bits;
  if (Is != Usual) {
    Bits = Binary64.parse(Digits, IsHex, IsNegative);
    return Bits ? byteOfValue(sameBits<double>(*Bits), *this) : Bits;
  }
  if (IsHex)
    Bits = parseHexFloat(Digits, *this);
  else if (Width == 64)
    Bits = parseDecimalFloat<double>(Digits, *this);
  else
    Bits = parseDecimalFloat<float>(Digits, *this);
  return Bits ? *Bits | uint64_t{IsNegative} << (Width - 1) : Bits;
}

/// \p Bits in hexadecimal, which is exact for every value.
static std::string hexFloat(uint64_t Bits, const FloatFormat &Format) {
  const int FractionBits = Format.FractionBits;
  const int Bias = Format.Bias;
  const uint64_t One = uint64_t{1} << FractionBits;
  const std::string Sign = Bits >> (Format.Width - 1) & 1 ? "-" : "";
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
      charsOf((Fraction | One) << (4 - FractionBits % 4) % 4, 16);
  Digits.erase(Digits.find_last_not_of('0') + 1);
  if (Digits.size() > 1)
    Digits.insert(1, ".");
  return Sign + "0x" + Digits + (Exponent < 0 ? "p" : "p+") +
         std::to_string(Exponent);
}

std::string FloatFormat::spell(uint64_t Bits) const {
  if (Is != Usual)
    return hexFloat(sameBits<uint64_t>(valueOfByte(Bits, *this)), Binary64);
  auto Decimal = [&](auto Value, int Digits) {
    return std::isnormal(Value) || Value == 0
               ? charsOf(Value, std::chars_format::general, Digits)
               : hexFloat(Bits, *this);
  };
  if (Width == 32)
    return Decimal(sameBits<float>(static_cast<uint32_t>(Bits)), 9);
  return Width == 64 ? Decimal(sameBits<double>(Bits), 17)
                     : hexFloat(Bits, *this);
}

} // namespace opsmith::spirv::detail
