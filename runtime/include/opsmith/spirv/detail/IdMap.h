//===- IdMap.h - A value for each id --------------------------------------===//

#ifndef OPSMITH_SPIRV_DETAIL_IDMAP_H
#define OPSMITH_SPIRV_DETAIL_IDMAP_H

#include "opsmith/detail/SmallVector.h"

#include <map>

namespace opsmith::spirv::detail {

using opsmith::detail::SmallVector;

/// An array for the ids that real modules use, and a tree past it, so
/// that memory follows a module's size and not the ids that it claims.
template <typename T> class IdMap {
public:
  explicit IdMap(size_t DenseLimit) : DenseLimit(DenseLimit) {}

  /// `T()` for an id that was never set.
  [[gnu::always_inline]] T get(uint32_t Id) const {
    return Id < Size ? Dense.begin()[Id] : getSparse(Id);
  }

  /// `T()` too for an id past the limit.
  T getDense(uint32_t Id) const { return Id < Size ? Dense[Id] : T(); }

  /// Makes room for all the ids below the limit at once.
  void reserve() { Dense.resize(Size = DenseLimit); }

  void set(uint32_t Id, T Value) {
    (Id < Size ? Dense[Id] : makeRoom(Id)) = Value;
  }

private:
  // These stay out of line, so that compilers inline their callers.
  [[gnu::noinline]] T &makeRoom(uint32_t Id) {
    if (Id >= DenseLimit)
      return Sparse[Id];
    Dense.resize(Size = std::min(DenseLimit, size_t{Id} + Id / 2 + 64));
    return Dense[Id];
  }

  [[gnu::noinline, gnu::cold, gnu::pure]] T getSparse(uint32_t Id) const {
    auto Found = Sparse.find(Id);
    return Found == Sparse.end() ? T() : Found->second;
  }

  size_t DenseLimit;
  size_t Size = 0; ///< That of `Dense`, in one load.
  SmallVector<T, 128> Dense;
  std::map<uint32_t, T> Sparse;
};

} // namespace opsmith::spirv::detail

#endif
