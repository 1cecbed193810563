//===- Twins.h - Instructions that the rules cannot tell apart ------------===//
//
// Two instructions are twins if they differ only in their results, and in which
// local values they take, so long as those have the same opcodes and types. A
// large module is mostly twins. Once a kind has come often, the interpreter
// runs the rules on one under watch. If they report nothing, and ask nothing in
// which twins can differ, every later twin has the same verdict.
//
//===----------------------------------------------------------------------===//

#ifndef OPSMITH_RUNTIME_SPIRV_TWINS_H
#define OPSMITH_RUNTIME_SPIRV_TWINS_H

#include "opsmith/spirv/detail/Reporter.h"

namespace opsmith::spirv::detail {

/// For a module that could be decoded whole.
class Twins {
public:
  /// Below this many instructions, watching costs more than it saves.
  static constexpr size_t SmallestModule = 4096;

  Twins(const ModuleQuery &Q, Reporter &Out) : Q(Q), M(Q.index()), Out(Out) {}

  /// Adds the instructions that are not known to pass, in their order.
  void listUnproven(ScratchList &Found) const;

private:
  static constexpr unsigned MostOperands = 6;
  static constexpr unsigned SlotBits = 12;

  /// The first word, the result type, and a word for each operand.
  using Likeness = std::array<uint32_t, 2 + MostOperands>;
  struct Slot {
    Likeness Of{};
    uint32_t Count = 0;
    bool IsProven = false;
  };

  /// Counts \p Inst, whose likeness is \p Own, in a slot that is not proven.
  /// Returns whether it has now proved the slot.
  [[gnu::noinline]] bool isProven(Slot &Known, const Likeness &Own,
                                  Ref Inst) const;
  bool prove(Ref Inst) const;

  const ModuleQuery &Q;
  const Index &M;
  Reporter &Out;
};

} // namespace opsmith::spirv::detail

#endif
