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

#include <utility>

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
    if constexpr (Count == 0) {
      const Constant &Known = Constants[Call.Function % Constants.size()];
      return Known.Function == Call.Function ? &Known.Value : nullptr;
    }
    const Slot &Last =
        Slots.begin()[Chains.begin()[hashOf<Count>(Call) >> Shift]];
    return Last.Is == Slot::Done && matches<Count>(Last, Call) ? &Last.Value
                                                               : nullptr;
  }

  /// The result of \p Call, which \p Work gives if it is not known.
  [[gnu::noinline]] Cell recall(const Key &Call, void *Context, Worker Work) {
    const uint32_t Own = find(Call);
    const Cell Value = Slots[Own].Is == Slot::Done
                           ? Slots[Own].Value
                           : compute({Own, Work}, Context);
    if (!Call.Args[0] && Slots[Own].Is == Slot::Done)
      Constants[Call.Function % Constants.size()] = {Call.Function, Value};
    return Value;
  }

private:
  struct Slot {
    enum State : uint8_t { Wanted, Running, Done };
    Key Call;
    Cell Value;
    uint32_t Next; ///< An earlier slot of the same chain, or 0.
    State Is;
  };
  struct Constant {
    uint32_t Function;
    Cell Value;
  };
  struct Job {
    uint32_t At;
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
      if (Here.Call.Args[I] != Call.Args[I])
        return false;
    return Here.Call.Function == Call.Function;
  }
  /// @}

  /// The slot of \p Call, which is added if there is none.
  uint32_t find(const Key &Call) {
    uint32_t &Chain = Chains[hashOf<MostKeys>(Call) >> Shift];
    for (uint32_t At = Chain; At; At = Slots[At].Next)
      if (matches<MostKeys>(Slots[At], Call))
        return At;
    const auto Added = uint32_t(Slots.size());
    Slots.push_back({Call, 0, std::exchange(Chain, Added), Slot::Wanted});
    if (Added * size_t{2} > Chains.size())
      grow();
    return Added;
  }

  [[gnu::noinline]] void grow() {
    Shift -= 2;
    Chains.clear();
    Chains.resize(size_t{1} << (64 - Shift));
    for (uint32_t At = 1; At < Slots.size(); ++At)
      Slots[At].Next =
          std::exchange(Chains[hashOf<MostKeys>(Slots[At].Call) >> Shift], At);
  }

  Cell attempt(Job Now, void *Context) {
    const size_t Mark = mark();
    const Key Call = Slots[Now.At].Call;
    Slots[Now.At].Is = Slot::Running;
    ++Depth;
    Cell Value = Now.Work(Context, Call, false);
    --Depth;
    if (Call.GivesList)
      Value = IsGivingUp ? 0 : Cell(keep(List(Value)));
    release(Mark);
    Slots[Now.At].Is = IsGivingUp ? Slot::Wanted : Slot::Done;
    return Slots[Now.At].Value = Value;
  }

  Cell compute(Job Now, void *Context) {
    constexpr unsigned Deepest = 48;
    if (IsGivingUp)
      return 0;
    if (Slots[Now.At].Is == Slot::Running)
      return Now.Work(Context, Key(Slots[Now.At].Call), true);
    if (Depth >= Deepest) {
      Waiting.push_back(Now);
      IsGivingUp = true;
      return 0;
    }
    const Cell Value = attempt(Now, Context);
    return Depth > 0 || !IsGivingUp ? Value : resume(Now, Context);
  }

  /// Finishes \p Top, which was given up, after the calls that it waits for.
  [[gnu::noinline]] Cell resume(Job Top, void *Context) {
    Waiting.insert(Waiting.begin(), Top);
    Slots[Top.At].Is = Slot::Running;
    while (!Waiting.empty()) {
      const Job Next = Waiting.back();
      IsGivingUp = false;
      attempt(Next, Context);
      if (IsGivingUp)
        Slots[Next.At].Is = Slot::Running;
      else
        Waiting.pop_back();
    }
    return Slots[Top.At].Value;
  }

  static constexpr unsigned FirstBits = 10;
  /// In the order of the calls. The first is no call's.
  SmallVector<Slot, 256> Slots{1};
  /// By a call's hash, the last slot with that hash.
  SmallVector<uint32_t, 1 << FirstBits> Chains{size_t{1} << FirstBits};
  /// Results once more, where compiled code finds those of functions with no
  /// arguments at a fixed place.
  std::array<Constant, 127> Constants{};
  unsigned Shift = 64 - FirstBits;
  unsigned Depth = 0;
  bool IsGivingUp = false;
  std::vector<Job> Waiting;
};

} // namespace opsmith::detail::rule

#endif
