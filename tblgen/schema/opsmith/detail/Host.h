//===- Host.h - A query, as compiled rules use it -------------------------===//

#ifndef OPSMITH_DETAIL_HOST_H
#define OPSMITH_DETAIL_HOST_H

#include "opsmith/detail/Arithmetic.h"
#include "opsmith/detail/Memory.h"

#include <cstring>
#include <type_traits>

namespace opsmith::detail::rule {

/// Whether `Call<T>` is well formed.
template <template <typename> class Call, typename T, typename = void>
inline constexpr bool Detects = false;
template <template <typename> class Call, typename T>
inline constexpr bool Detects<Call, T, std::void_t<Call<T>>> = true;

/// Stands for a test, where a list's member is looked for.
struct AnyTest {
  template <typename T> bool operator()(T) const { return true; }
};

/// Turns a query's handles into cells and back. This one numbers them as they
/// come, and so takes any that can be copied and compared.
template <typename Ref, typename = void> class Codec {
public:
  Cell pack(const Ref &Handle) const {
    if (Handle == Ref())
      return 0;
    const auto Index =
        std::find(Seen.begin(), Seen.end(), Handle) - Seen.begin();
    if (size_t(Index) == Seen.size())
      Seen.push_back(Handle);
    return Index + 1;
  }
  Ref unpack(Cell Packed) const { return Packed ? Seen[Packed - 1] : Ref(); }

private:
  mutable std::vector<Ref> Seen;
};

/// A number or a pointer is its own cell.
template <typename Ref>
class Codec<Ref,
            std::enable_if_t<std::is_integral_v<Ref> || std::is_enum_v<Ref> ||
                             std::is_pointer_v<Ref>>> {
public:
  static Cell pack(Ref Handle) {
    if constexpr (std::is_pointer_v<Ref>)
      return reinterpret_cast<intptr_t>(Handle);
    else
      return Cell(Handle);
  }
  static Ref unpack(Cell Packed) {
    if constexpr (std::is_pointer_v<Ref>)
      return reinterpret_cast<Ref>(intptr_t(Packed)); // NOLINT(*-int-to-ptr)
    else
      return Ref(Packed);
  }
};

/// The base of a generated `QueryFacts`, and so of the compiled rules.
template <typename Query> class Host {
public:
  using Ref = typename Query::Ref;

  Host(const Query &Q, Memory &Mem) : Q(Q), Mem(Mem) {}

  template <typename T> Cell pack(const T &Value) const {
    if constexpr (std::is_same_v<T, Ref>)
      return Handles.pack(Value);
    else
      return Cell(Value);
  }
  template <typename T> T unpack(Cell Packed) const {
    if constexpr (std::is_same_v<T, Ref>)
      return Handles.unpack(Packed);
    else
      return T(Packed);
  }

  /// Whether \p Holds is true of each element of a stored list.
  template <typename T, typename Test>
  bool everyStored(List Of, Test Holds) const {
    for (Cell I = 0; I < Store::length(Of); ++I)
      if (!Holds(unpack<T>(Mem.at(Of, I))))
        return false;
    return true;
  }

  /// A test that adds each element to the list being made.
  struct Adder {
    const Host &To;
    template <typename T> bool operator()(const T &Element) const {
      return To.Mem.add(To.pack(Element));
    }
  };
  Adder adder() const { return {*this}; }

  /// Braces make the list open before it is filled.
  struct Filled {
    size_t Opened;
    bool IsDone;
  };
  List stored(Filled Made) const { return Mem.close(Made.Opened); }

  bool isStrict() const { return Q.strict(); }

  /// Whether the facts of a whole module may be asked for.
  bool isWhole() const {
    if constexpr (Detects<WholeCall, Query>)
      return Q.isWholeModule();
    else
      return true;
  }

  const Query &Q;
  Memory &Mem;

private:
  template <typename T>
  using WholeCall = decltype(std::declval<const T &>().isWholeModule());

  Codec<Ref> Handles;
};

} // namespace opsmith::detail::rule

#endif
