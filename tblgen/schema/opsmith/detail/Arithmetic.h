//===- Arithmetic.h - The rule language's numbers and tests ---------------===//
//
// Arithmetic wraps and is total, so that no module can overflow it.
//
//===----------------------------------------------------------------------===//

#ifndef OPSMITH_DETAIL_ARITHMETIC_H
#define OPSMITH_DETAIL_ARITHMETIC_H

#include <array>
#include <cstdint>

namespace opsmith::detail::rule {

template <typename... Ts> constexpr int64_t sum(Ts... Terms) {
  return static_cast<int64_t>((uint64_t{0} + ... + uint64_t(Terms)));
}
template <typename... Ts> constexpr int64_t product(Ts... Factors) {
  return static_cast<int64_t>((uint64_t{1} * ... * uint64_t(Factors)));
}
constexpr int64_t least(int64_t A, int64_t B) { return A < B ? A : B; }
constexpr int64_t greatest(int64_t A, int64_t B) { return A < B ? B : A; }
constexpr int64_t difference(int64_t A, int64_t B) {
  return static_cast<int64_t>(uint64_t(A) - uint64_t(B));
}
constexpr int64_t quotient(int64_t A, int64_t B) { return B > 0 ? A / B : 0; }
constexpr int64_t remainderOf(int64_t A, int64_t B) {
  return B > 0 ? A % B : 0;
}
constexpr int64_t bitAnd(int64_t A, int64_t B) { return A & B; }
constexpr int64_t bitOr(int64_t A, int64_t B) { return A | B; }
constexpr int64_t shiftLeft(int64_t A, int64_t B) {
  return uint64_t(B) < 64 ? static_cast<int64_t>(uint64_t(A) << B) : 0;
}
constexpr int64_t shiftRight(int64_t A, int64_t B) {
  return uint64_t(B) < 64 ? static_cast<int64_t>(uint64_t(A) >> B) : 0;
}
constexpr bool atMost(int64_t A, int64_t B) { return A <= B; }
constexpr bool below(int64_t A, int64_t B) { return A < B; }

template <typename T, typename... Ts>
constexpr bool isAmong(T Value, Ts... Choices) {
  return ((Value == Choices) || ...);
}

/// The low \p Members, as bits. An extension's opcodes and enumerants are high.
inline constexpr uint32_t LowValues = 448;
template <auto... Members>
inline constexpr auto LowBits = [] {
  std::array<uint64_t, LowValues / 64> Bits{};
  for (const uint32_t One : {uint32_t(Members)...})
    if (One < LowValues)
      Bits[One / 64] |= uint64_t{1} << One % 64;
  return Bits;
}();
/// `isAmong`, with no branch that is hard to predict.
template <auto... Members, typename T> constexpr bool isIn(T Value) {
  const auto Own = uint32_t(Value);
  if (Own < LowValues)
    return LowBits<Members...>[Own / 64] >> Own % 64 & 1;
  return ((uint32_t(Members) >= LowValues && Own == uint32_t(Members)) || ...);
}

template <typename T, typename... Ts> constexpr bool has(T Mask, Ts... Bits) {
  return (uint32_t(Mask) & (uint32_t(Bits) | ...)) != 0;
}
/// An extended instruction, as an opcode.
template <typename Op, typename T>
constexpr Op extended(uint32_t Set, T Number) {
  return Op(Set << 20 | uint32_t(Number));
}
template <typename Test>
constexpr bool everyNumber(int64_t From, int64_t To, Test Holds) {
  for (; From < To; ++From)
    if (!Holds(From))
      return false;
  return true;
}

} // namespace opsmith::detail::rule

#endif
