//===- Operand.h - SPIR-V operands, as values -----------------------------===//

#ifndef OPSMITH_SPIRV_OPERAND_H
#define OPSMITH_SPIRV_OPERAND_H

#include <cstdint>
#include <cstring>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

namespace opsmith::spirv {

/// One operand. A mask or an enumerant is a literal, and the operands that it
/// brings follow it.
struct Operand {
  enum Form { Id, Literal, String };
  Form Is = Literal;
  uint64_t Value = 0;
  std::string Text;

  static Operand id(uint32_t Number) { return {Id, Number, {}}; }
  /// An integer, an enumerant, or a float's bits. A number of more than 64
  /// bits is several literals, lowest first.
  template <typename T> static Operand literal(T Bits) {
    return {Literal, static_cast<uint64_t>(Bits), {}};
  }
  static Operand string(std::string Text) {
    return {String, 0, std::move(Text)};
  }

  bool operator==(const Operand &Other) const {
    return Is == Other.Is && Value == Other.Value && Text == Other.Text;
  }
};

/// The result of an instruction. Number 0 is none.
struct Id {
  uint32_t Number = 0;
};

/// The result of an instruction that declares a type.
struct TypeId : Id {};

/// What an instruction without a result gives.
struct NoId {};

/// A constant's value, which takes its width from the constant's type.
struct Number {
  template <typename T, std::enable_if_t<std::is_arithmetic_v<T>, int> = 0>
  Number(T Given) {
    if constexpr (std::is_floating_point_v<T>)
      Value = static_cast<double>(Given);
    else if constexpr (std::is_signed_v<T>)
      Value = static_cast<int64_t>(Given);
    else
      Value = static_cast<uint64_t>(Given);
  }
  std::variant<int64_t, uint64_t, double> Value;
};

namespace detail {

/// An enumerant or a mask, with the operands that each of its cases brings.
struct Choice {
  std::map<uint32_t, std::vector<Operand>> Cases;
};

/// A trailing mask, which is left out if it is empty.
struct IfAny {
  const Choice &Mask;
};

/// Flattens a generated function's arguments.
struct Arguments {
  std::vector<Operand> Operands;
  std::optional<Number> Typed;
  bool HasGap = false; ///< Whether one was given after one that was not.

  template <typename... Ts> explicit Arguments(const Ts &...Given) {
    (add(Given), ...);
  }

private:
  void add(const Operand &One) {
    HasGap |= Stopped;
    Operands.push_back(One);
  }
  void add(Id Value) { add(Operand::id(Value.Number)); }
  void add(std::string_view Text) { add(Operand::string(std::string(Text))); }
  void add(const Number &Value) { Typed = Value; }
  void add(const Choice &Chosen) {
    uint32_t Word = 0;
    for (const auto &Case : Chosen.Cases)
      Word |= Case.first;
    add(Word);
    for (const auto &Case : Chosen.Cases)
      add(Case.second);
  }
  void add(IfAny Trailing) {
    if (!Trailing.Mask.Cases.empty())
      add(Trailing.Mask);
  }
  void add(float Value) {
    uint32_t Bits = 0;
    std::memcpy(&Bits, &Value, sizeof Bits);
    add(Bits);
  }
  template <typename T>
  std::enable_if_t<std::is_integral_v<T> || std::is_enum_v<T>> add(T Value) {
    add(Operand::literal(Value));
  }
  template <typename T> void add(const std::optional<T> &Maybe) {
    if (Maybe)
      add(*Maybe);
    else
      Stopped = true;
  }
  template <typename T> void add(const std::vector<T> &List) {
    for (const T &Item : List)
      add(Item);
  }
  template <typename A, typename B> void add(const std::pair<A, B> &Pair) {
    add(Pair.first);
    add(Pair.second);
  }

  bool Stopped = false;
};

} // namespace detail
} // namespace opsmith::spirv

#endif
