//===- Span.h - A view of constant rows -----------------------------------===//

#ifndef OPSMITH_SPAN_H
#define OPSMITH_SPAN_H

#include <array>
#include <cstddef>
#include <cstdint>

namespace opsmith::detail {

/// Rows of another table. Indices, unlike pointers, need no relocation.
struct Range {
  uint32_t First;
  uint32_t Count;
};

/// Rows that someone else owns.
template <typename T> class Span {
public:
  constexpr Span() = default;
  constexpr Span(const T *Data, size_t Size) : Data(Data), Size(Size) {}
  template <size_t N>
  constexpr Span(const std::array<T, N> &Rows) : Span(Rows.data(), N) {}

  constexpr const T *begin() const { return Data; }
  constexpr const T *end() const { return Data + Size; }
  constexpr size_t size() const { return Size; }
  constexpr const T &operator[](size_t Index) const { return Data[Index]; }
  constexpr Span operator[](Range R) const { return {Data + R.First, R.Count}; }

private:
  const T *Data = nullptr;
  size_t Size = 0;
};

} // namespace opsmith::detail

#endif
