//===- Forms.h - The forms of instructions, each worked out once ----------===//
//
// A module has few different first words, and few different keys after them.
// The walker runs once for each, and so remains the one statement of an
// encoding.
//
//===----------------------------------------------------------------------===//

#ifndef OPSMITH_RUNTIME_SPIRV_FORMS_H
#define OPSMITH_RUNTIME_SPIRV_FORMS_H

#include "opsmith/spirv/detail/Index.h"

#include <array>

namespace opsmith::spirv::detail {

/// Finds the forms of a module that is being read, and lists its samples.
class FormFinder {
public:
  explicit FormFinder(Index &M) : M(M) {}

  /// The entry of the instruction \p Self at word \p At of \p All, which has
  /// it whole. Its `First` is yet to be set, and so are its place and its type.
  /// It lasts until the next call.
  const Entry &shapeAt(Words All, size_t At, Ref Self) {
    const uint32_t First = All[At];
    const uint32_t Home = First * Scatter >> 23;
    const uint32_t Place = Home ^ isOthers(FirstWords[Home], First);
    Slot &Own = Slots[Place].Held;
    if (FirstWords[Place] == First && Own.IsSettled &&
        All[At + Own.KeyAt] == Own.LastKey)
      return Own.Shape;
    return find(Place, At, Self);
  }

  /// What a first word says of an instruction.
  struct Slot {
    Entry Shape;
    /// How many words come before its key, or its string; 0 if it has none.
    /// @{
    uint16_t KeyAt = 0;
    uint16_t StringAt = 0;
    /// @}
    /// Whether each instruction with `LastKey` at `KeyAt` has the form that
    /// `Shape` now has.
    bool IsSettled = false;
    uint32_t LastKey = 0;
  };

private:
  static constexpr uint32_t Scatter = 0x9E3779B1;

  /// What finds its slot taken goes to the one beside it.
  static uint32_t isOthers(uint32_t Held, uint32_t Wanted) {
    return Held && Held != Wanted ? 1 : 0;
  }

  /// Most slots are never used, so none is filled before its time.
  union Unfilled {
    Unfilled() {}
    Slot Held;
  };
  struct KeyedSlot {
    uint32_t First;
    uint32_t Key;
    uint32_t Set;
    uint16_t LeadingIds;
    OperandForm Form;
  };

  const Entry &find(uint32_t Place, size_t At, Ref Self);
  /// Sets the form of \p Own by the key. Returns whether that is a new one.
  bool applyKey(Slot &Own, size_t At);

  Index &M;
  /// 0 for a slot that is not filled.
  /// @{
  std::array<uint32_t, 512> FirstWords{};
  std::array<uint32_t, 256> KeyHashes{};
  /// @}
  std::array<Unfilled, 512> Slots;
  std::array<KeyedSlot, 256> ByKey;
};

} // namespace opsmith::spirv::detail

#endif
