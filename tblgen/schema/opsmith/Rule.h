//===- Rule.h - What the generated verifiers of both worlds use -----------===//

#ifndef OPSMITH_RULE_H
#define OPSMITH_RULE_H

#include <cstdint>

namespace opsmith {

/// A rule, as a generated verifier hands it to its sink.
struct RuleInfo {
  const char *Id;
  const char *Text;
  const char *Vuid; ///< Empty if Vulkan has no name for the rule.
  /// The position of the operand that the rule is most about, or -1.
  int Operand;
};

namespace detail::rule {

/// Bounds the work and the stack that recursive functions take.
inline constexpr unsigned MostCalls = 1024;

// The rule language's arithmetic wraps, so that no module can overflow it.
template <typename... Ts> constexpr int64_t sum(Ts... Terms) {
  return static_cast<int64_t>((uint64_t{0} + ... + uint64_t(Terms)));
}
template <typename... Ts> constexpr int64_t product(Ts... Factors) {
  return static_cast<int64_t>((uint64_t{1} * ... * uint64_t(Factors)));
}
constexpr int64_t quotient(int64_t Dividend, int64_t Divisor) {
  return Divisor > 0 ? Dividend / Divisor : 0;
}
template <typename T, typename... Ts>
constexpr bool isAmong(T Value, Ts... Choices) {
  return ((Value == Choices) || ...);
}
template <typename T, typename... Ts> constexpr bool has(T Mask, Ts... Bits) {
  return (uint32_t(Mask) & (uint32_t(Bits) | ...)) != 0;
}
constexpr int64_t version(int64_t Major, int64_t Minor) {
  return sum(product(Major, 0x10000), product(Minor, 0x100));
}
template <typename Test>
constexpr bool everyNumber(int64_t From, int64_t To, Test Holds) {
  for (; From < To; ++From)
    if (!Holds(From))
      return false;
  return true;
}

} // namespace detail::rule
} // namespace opsmith

#endif
