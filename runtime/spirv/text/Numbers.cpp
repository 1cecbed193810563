//===- Numbers.cpp - Numeric literals in the text form --------------------===//

#include "spirv/text/Numbers.h"

#include <cmath>
#include <optional>

namespace opsmith::spirv::detail {
static bool hasTextForm(IdFact Type, uint32_t Encoding) {
  if (Type.Is == IdFact::Float || Type.Is == IdFact::EncodedFloat)
    return (Type.Is == IdFact::Float) == (Encoding == IeeeEncoding) &&
           FloatFormat::find(Type.Number, Encoding);
  return Type.isNumber() && Type.Number <= 64;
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

Result<uint64_t, std::string> parseNumber(std::string_view Text, IdFact Type,
                                          uint32_t Encoding) {
  const bool IsFloat = Type.Is >= IdFact::Float;
  const uint32_t Width = Type.Number;
  if (!hasTextForm(Type, Encoding))
    return std::string("is of a type that has no text form here; give each of "
                       "its words as !number");
  const bool IsNegative = takePrefix(Text, "-");
  if (!IsNegative)
    takePrefix(Text, "+");
  const bool IsHex = takePrefix(Text, "0x") || takePrefix(Text, "0X");
  std::optional<uint64_t> Bits;
  if (!Text.empty() && Text[0] != '-')
    Bits =
        IsFloat
            ? FloatFormat::find(Width, Encoding)->parse(Text, IsHex, IsNegative)
            : parseInteger(Text, IsHex, IsNegative, Type);
  if (Bits)
    return *Bits;
  static constexpr const char *Names[] = {"an unsigned integer",
                                          "a signed integer", "a float",
                                          "a value of this float format"};
  return std::string("is not ") + Names[Type.Is - IdFact::Unsigned] + " of " +
         std::to_string(Width) + " bits";
}

static std::string spellBits(IdFact Type, uint32_t Encoding, uint64_t Bits) {
  if (Type.Is == IdFact::Unsigned)
    return charsOf(Bits);
  if (Type.Is == IdFact::Signed)
    return charsOf(Type.Number > 32 ? static_cast<int64_t>(Bits)
                                    : static_cast<int32_t>(Bits));
  return FloatFormat::find(Type.Number, Encoding)->spell(Bits);
}

std::string spellNumber(IdFact Type, Words Value, uint32_t Encoding) {
  std::string Text;
  if (hasTextForm(Type, Encoding)) {
    const uint64_t Bits = Value[0] | uint64_t{Value.Size > 1 ? Value[1] : 0}
                                         << 32;
    Text = spellBits(Type, Encoding, Bits);
    // A narrow number's spare bits may not be as its text would make them.
    const Result<uint64_t, std::string> Back =
        Type.Number % 32 ? parseNumber(Text, Type, Encoding) : Bits;
    if (Back && (Value.Size > 1 ? *Back : static_cast<uint32_t>(*Back)) == Bits)
      return Text;
    Text.clear();
  }
  for (size_t At = 0; At < Value.Size; ++At)
    Text += (At ? " !" : "!") + charsOf(Value[At]);
  return Text;
}

Result<uint64_t, std::string> bitsOf(const Number &Value, IdFact Type) {
  if (!hasTextForm(Type, IeeeEncoding))
    return std::string(
        "needs an integer or IEEE 754 float type of up to 64 bits");
  const double *Real = std::get_if<double>(&Value.Value);
  if (!Real || std::isfinite(*Real))
    return parseNumber(
        std::visit([](auto Given) { return charsOf(Given); }, Value.Value),
        Type);
  const FloatFormat *Format = FloatFormat::find(Type.Number, IeeeEncoding);
  const std::string Special = std::isnan(*Real) ? "0x1.8p+" : "0x1p+";
  return parseNumber((std::signbit(*Real) ? "-" : "") + Special +
                         charsOf(Format ? Format->Bias + 1 : 0),
                     Type);
}

} // namespace opsmith::spirv::detail
