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

/// For a module that could be decoded whole, and defines each id once.
class Twins {
public:
  /// Whether \p M is large enough to gain, and has ids that an array can hold.
  static bool suit(const Index &M);

  Twins(const ModuleQuery &Q, Reporter &Out);

  /// Adds the instructions that are not known to pass, in their order.
  void listUnproven(ScratchList &Found);

private:
  static constexpr unsigned MostOperands = 6;
  static constexpr unsigned SlotBits = 12;

  /// The opcode and the count of operands, the result type, and a word for each
  /// operand.
  using Likeness = std::array<uint32_t, 2 + MostOperands>;
  struct Slot {
    Likeness Of{};
    uint32_t Count = 0;
    bool IsProven = false;
  };

  /// Whether a twin of \p Inst was proved to pass.
  /// @{
  bool hasTwin(const Entry &E, Ref Inst);
  template <size_t... At>
  bool hasTwin(const Entry &E, Ref Inst, std::index_sequence<At...> Operands);
  /// @}
  /// Counts \p Inst, whose likeness is \p Own, in a slot that is not proven.
  /// Returns whether it has now proved the slot.
  [[gnu::noinline]] bool isProven(Slot &Known, const Likeness &Own,
                                  Ref Inst) const;
  bool prove(Ref Inst) const;

  const ModuleQuery &Q;
  const Index &M;
  Reporter &Out;
  SmallVector<Slot, 1> Slots;
  /// By id, what twins share of it: for a local value that came earlier its row
  /// and its type, and for anything else itself.
  SmallVector<uint32_t, 1> Shared;
};

} // namespace opsmith::spirv::detail

#endif
