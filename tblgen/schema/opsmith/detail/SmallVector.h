//===- SmallVector.h - A vector that starts within itself -----------------===//
//
// A small shader needs some hundred short arrays, and allocating them would be
// an eighth of its time. The runtime cannot use LLVM's class of this name.
//
//===----------------------------------------------------------------------===//

#ifndef OPSMITH_DETAIL_SMALLVECTOR_H
#define OPSMITH_DETAIL_SMALLVECTOR_H

#include "opsmith/Span.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <type_traits>

namespace opsmith::detail {

/// Holds up to \p Inline elements without allocating. They are moved as bytes.
template <typename T, size_t Inline = 32> class SmallVector {
  static_assert(std::is_trivially_copy_constructible_v<T> &&
                std::is_trivially_destructible_v<T>);

public:
  // NOLINTNEXTLINE(modernize-use-equals-default): that would zero the room.
  SmallVector() {}
  explicit SmallVector(size_t Count) { resize(Count); }
  SmallVector(size_t Count, T Value) {
    std::uninitialized_fill_n(extend(Count), Count, Value);
  }
  SmallVector(const SmallVector &Other) { append(Other); }
  SmallVector(SmallVector &&Other) noexcept { take(Other); }
  SmallVector &operator=(SmallVector Other) noexcept {
    release();
    take(Other);
    return *this;
  }
  ~SmallVector() { release(); }

  size_t size() const { return Last - First; }
  bool empty() const { return First == Last; }
  T *begin() { return First; }
  T *end() { return Last; }
  const T *begin() const { return First; }
  const T *end() const { return Last; }
  T &operator[](size_t Index) { return First[checked(Index)]; }
  const T &operator[](size_t Index) const { return First[checked(Index)]; }
  T &back() { return (*this)[size() - 1]; }
  const T &back() const { return (*this)[size() - 1]; }
  operator Span<T>() const { return {First, size()}; }

  void reserve(size_t Count) {
    if (Count > size_t(Limit - First))
      grow(Count);
  }
  void push_back(T Value) {
    if (Last == Limit)
      grow(0);
    new (Last++) T(Value);
  }
  /// \p More must not be its own elements.
  void append(Span<T> More) {
    std::uninitialized_copy(More.begin(), More.end(), extend(More.size()));
  }
  /// Adds \p Count elements, which the caller must construct.
  T *extend(size_t Count) {
    reserve(size() + Count);
    return (Last += Count) - Count;
  }
  /// New elements have all bytes 0.
  void resize(size_t Count) {
    reserve(Count);
    if (Count > size())
      std::memset(static_cast<void *>(Last), 0, (Count - size()) * sizeof(T));
    Last = First + Count;
  }
  /// Drops the elements from \p From on.
  void truncate(T *From) { Last = From; }
  void pop_back() { --Last; }
  void clear() { Last = First; }

private:
  size_t checked(size_t Index) const {
#ifdef _GLIBCXX_ASSERTIONS
    if (Index >= size())
      std::abort();
#endif
    return Index;
  }

  T *room() { return reinterpret_cast<T *>(Room); }
  void release() {
    if (First != room())
      ::operator delete(First);
  }
  void moveTo(T *To, size_t Capacity, Span<T> From) {
    std::memcpy(static_cast<void *>(To), From.begin(), From.size() * sizeof(T));
    First = To;
    Last = To + From.size();
    Limit = To + Capacity;
  }
  void take(SmallVector &Other) {
    if (Other.First == Other.room()) {
      moveTo(room(), Inline, Other);
      return;
    }
    First = Other.First;
    Last = Other.Last;
    Limit = Other.Limit;
    Other.Last = Other.First = Other.room();
    Other.Limit = Other.First + Inline;
  }
  [[gnu::noinline]] void grow(size_t Least) {
    const size_t Capacity = std::max<size_t>(Least, 2 * (Limit - First));
    T *Old = First;
    moveTo(static_cast<T *>(::operator new(Capacity * sizeof(T))), Capacity,
           *this);
    if (Old != room())
      ::operator delete(Old);
  }

  T *First = room();
  T *Last = First;
  T *Limit = First + Inline;
  alignas(T) unsigned char Room[Inline * sizeof(T)];
};

} // namespace opsmith::detail

#endif
