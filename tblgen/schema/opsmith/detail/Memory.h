//===- Memory.h - The results of cached functions -------------------------===//
//
// A cached function may recurse as deep as a module nests. Past a small depth,
// the calls in progress are given up, the deepest is made again from the top,
// and then those that waited for it. So the stack stays small for any module.
//
//===----------------------------------------------------------------------===//

#ifndef OPSMITH_DETAIL_MEMORY_H
#define OPSMITH_DETAIL_MEMORY_H

#include "opsmith/detail/Store.h"

namespace opsmith::detail::rule {

/// A call of a cached function.
struct Key {
  uint32_t Function; ///< Its row, plus 1.
  bool GivesList;
  Cell Args[MostKeys];
};

/// Works a call out, or with \p IsCycle gives what it is on a cycle.
using Worker = Cell (*)(void *Context, const Key &, bool IsCycle);

/// All that rules remember while one module is checked.
class Memory : public Store {
public:
  /// The result of \p Call, which has \p Count arguments, if it is at hand.
  template <unsigned Count>
  [[gnu::always_inline]] const Cell *peek(const Key &Call) const {
    const Slot &First = Table[hashOf<Count>(Call) >> Shift];
    return First.Is == Slot::Done && matches<Count>(First, Call) ? &First.Value
                                                                 : nullptr;
  }

  /// The result of \p Call, which \p Work gives if it is not known.
  [[gnu::noinline]] Cell recall(const Key &Call, void *Context, Worker Work) {
    if (Used * 2 >= Slots.size())
      grow();
    Slot &Own = find(Call);
    if (Own.Is == Slot::Done)
      return Own.Value;
    if (const Cell *A = Call.Args; !Own.Function) {
      Own = {Call.Function, Slot::Wanted, 0, {A[0], A[1], A[2], A[3]}};
      ++Used;
    }
    return compute(Own, Call, Context, Work);
  }

  Memory() = default;
  Memory(Memory &&) = default;
  Memory &operator=(Memory &&) = default;

private:
  struct Slot {
    enum State : uint8_t { Wanted, Running, Done };
    uint32_t Function;
    State Is;
    Cell Value;
    Cell Args[MostKeys];
  };
  struct Job {
    Key Call;
    Worker Work;
  };

  /// Arguments past \p Count are 0, and so change neither of these.
  /// @{
  template <unsigned Count>
  [[gnu::always_inline]] static uint64_t hashOf(const Key &Call) {
    constexpr uint64_t Factors[MostKeys] = {
        0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F, 0x165667B19E3779F9,
        0xD6E8FEB86659FD93};
    uint64_t Hash = uint64_t{Call.Function} * 0x6A09E667F3BCC909;
    for (unsigned I = 0; I != Count; ++I)
      Hash += uint64_t(Call.Args[I]) * Factors[I];
    return Hash;
  }
  template <unsigned Count>
  [[gnu::always_inline]] static bool matches(const Slot &Here,
                                             const Key &Call) {
    for (unsigned I = 0; I != Count; ++I)
      if (Here.Args[I] != Call.Args[I])
        return false;
    return Here.Function == Call.Function;
  }
  /// @}

  /// The slot of \p Call, or the empty one where it would be.
  Slot &find(const Key &Call) {
    for (size_t At = hashOf<MostKeys>(Call) >> Shift;; At = (At + 1) & Last)
      if (!Slots[At].Function || matches<MostKeys>(Slots[At], Call))
        return Slots[At];
  }

  void grow() {
    const std::vector<Slot> Old = std::move(Slots);
    Shift = Old.empty() ? 64 - 9 : Shift - 1;
    Last = (size_t{1} << (64 - Shift)) - 1;
    Slots.assign(Last + 1, Slot());
    Table = Slots.data();
    for (const Slot &One : Old)
      if (const Cell *A = One.Args; One.Function)
        find({One.Function, false, {A[0], A[1], A[2], A[3]}}) = One;
  }

  Cell attempt(const Key &Call, void *Context, Worker Work) {
    const size_t Mark = mark();
    ++Depth;
    Cell Value = Work(Context, Call, false);
    --Depth;
    if (Call.GivesList)
      Value = IsGivingUp ? 0 : Cell(keep(List(Value)));
    release(Mark);
    Slot &Own = find(Call);
    Own.Is = IsGivingUp ? Slot::Wanted : Slot::Done;
    return Own.Value = Value;
  }

  Cell compute(Slot &Own, const Key &Call, void *Context, Worker Work) {
    constexpr unsigned Deepest = 48;
    if (IsGivingUp)
      return 0;
    if (Own.Is == Slot::Running)
      return Work(Context, Call, true);
    if (Depth >= Deepest) {
      Waiting.push_back({Call, Work});
      IsGivingUp = true;
      return 0;
    }
    Own.Is = Slot::Running;
    Cell Value = attempt(Call, Context, Work);
    if (Depth > 0 || !IsGivingUp)
      return Value;
    Waiting.insert(Waiting.begin(), {Call, Work});
    find(Call).Is = Slot::Running;
    while (!Waiting.empty()) {
      const Job Next = Waiting.back();
      IsGivingUp = false;
      find(Next.Call).Is = Slot::Running;
      Value = attempt(Next.Call, Context, Next.Work);
      if (IsGivingUp)
        find(Next.Call).Is = Slot::Running;
      else
        Waiting.pop_back();
    }
    return Value;
  }

  static constexpr Slot NoSlots[2] = {};
  std::vector<Slot> Slots;
  /// Those, or until there are some, two that stay empty.
  const Slot *Table = NoSlots;
  size_t Last = 0;
  unsigned Shift = 63;
  size_t Used = 0;
  unsigned Depth = 0;
  bool IsGivingUp = false;
  std::vector<Job> Waiting;
};

} // namespace opsmith::detail::rule

#endif
