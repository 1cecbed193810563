//===- Result.h - A value, or why there is none ---------------------------===//

#ifndef OPSMITH_RESULT_H
#define OPSMITH_RESULT_H

#include <utility>
#include <variant>

namespace opsmith {

/// Holds a \p T, or else an \p E that says what went wrong.
template <typename T, typename E> class [[nodiscard]] Result {
public:
  Result(T Value) : State(std::in_place_index<0>, std::move(Value)) {}
  Result(E Error) : State(std::in_place_index<1>, std::move(Error)) {}

  /// Whether there is a value.
  explicit operator bool() const { return State.index() == 0; }

  /// The value, which must be there.
  /// @{
  T &operator*() & { return std::get<0>(State); }
  T &&operator*() && { return std::get<0>(std::move(State)); }
  const T &operator*() const & { return std::get<0>(State); }
  T *operator->() { return &**this; }
  const T *operator->() const { return &**this; }
  /// @}

  /// The error, which must be there.
  const E &error() const { return std::get<1>(State); }

private:
  std::variant<T, E> State;
};

} // namespace opsmith

#endif
