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

  /// The entry of the instruction \p Self at word \p At, which the module has
  /// whole, without its place or its type. It lasts until the next call.
  const Entry &shapeAt(size_t At, Ref Self) {
    const uint32_t First = M.All[At];
    const uint32_t Home = First * Scatter >> 23;
    Slot &Own = ByFirstWord[Home ^ isOthers(ByFirstWord[Home].First, First)];
    if (Own.First == First && Own.Shape.Form.rest() == OperandForm::Integers)
      return Own.Shape;
    return find(Own, At, Self);
  }

private:
  static constexpr uint32_t Scatter = 0x9E3779B1;

  /// What finds its slot taken goes to the one beside it.
  static uint32_t isOthers(uint32_t Held, uint32_t Wanted) {
    return Held && Held != Wanted ? 1 : 0;
  }

  struct Slot {
    uint32_t First = 0;
    /// How many words come before its key; 0 if it has none.
    uint32_t KeyAt = 0;
    Entry Shape;
  };
  struct KeyedSlot {
    uint32_t First = 0;
    uint32_t Key = 0;
    uint32_t Set = 0;
    uint32_t Hash = 0;
    OperandForm Form;
  };

  const Entry &find(Slot &Own, size_t At, Ref Self);

  Index &M;
  std::array<Slot, 512> ByFirstWord;
  std::array<KeyedSlot, 256> ByKey;
};

} // namespace opsmith::spirv::detail

#endif
