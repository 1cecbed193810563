//===- Index.h - Where a module's instructions and ids are ----------------===//

#ifndef OPSMITH_SPIRV_DETAIL_INDEX_H
#define OPSMITH_SPIRV_DETAIL_INDEX_H

#include "opsmith/spirv/Dialect.h"
#include "opsmith/spirv/detail/Context.h"

#include <memory>

namespace opsmith::spirv::detail {

/// An instruction's number, from 1. Number 0 is an empty stand-in for none.
using Ref = uint32_t;

/// Where an instruction's ids are, for those that fit their rows and whose
/// operands have a common form. A key is an enumerant, a mask or an extended
/// instruction's number.
class OperandForm {
public:
  /// What follows the ids with which the operands start.
  enum Rest : uint8_t { Unknown, Integers, KeyAndIntegers, KeyAndIds };
  static constexpr unsigned MostLeadingIds = 63;

  constexpr OperandForm(Rest Then = Unknown, unsigned LeadingIds = 0)
      : Bits(static_cast<uint8_t>(LeadingIds << 2 | Then)) {}
  Rest rest() const { return static_cast<Rest>(Bits & 3); }
  unsigned leadingIds() const { return Bits >> 2; }

private:
  uint8_t Bits;
};

struct Entry {
  uint32_t Offset = 0;
  int32_t Row = -1;
  uint16_t Opcode = 0;
  uint16_t Size = 0;   ///< In words, all told.
  uint8_t Leading = 0; ///< The words before the operands; at most `Size`.
  uint8_t Flags = 0;   ///< The first eight of its row.
  Hook Role = Hook::None;
  OperandForm Form;
  Ref Type = 0; ///< Its result type, if that comes before it.
  Ref Block = 0;
  Ref Function = 0;
};

/// What one pass over a module's word counts finds.
struct Index {
  const Dialect *Code;
  Words All;
  std::vector<Entry> Entries;
  IdMap<Ref> Definitions; ///< The first, if there are several.
  Context Facts;
  /// Every instruction of an unknown form. Each of the rest differs from one of
  /// these only in its ids and integers.
  std::vector<Ref> Samples{};
  /// Whether each result id is new and below the bound, and each result type
  /// is a type that comes earlier.
  bool HasUsualResults = false;
  /// For a module of the other byte order: the words of `All`.
  std::shared_ptr<const std::vector<uint32_t>> Swapped{};

  const Tables &tables() const { return Code->detail().Encodings; }

  /// Null for an unknown opcode.
  const InstructionRow *row(Ref Inst) const {
    int32_t Row = Entries[Inst].Row;
    return Row < 0 ? nullptr : &tables().Instructions[Row];
  }

  Words words(Ref Inst) const {
    return All.slice(Entries[Inst].Offset, Entries[Inst].Size);
  }

  /// How many words follow its result.
  [[gnu::always_inline]] unsigned operandCount(Ref Inst) const {
    return Entries[Inst].Size - Entries[Inst].Leading;
  }

  /// One of those words; 0 past the end.
  [[gnu::always_inline]] uint32_t operand(Ref Inst, uint64_t At) const {
    const Entry &E = Entries[Inst];
    return At < operandCount(Inst) ? All[E.Offset + E.Leading + At] : 0;
  }

  /// The instruction that such a word names; 0 if there is none.
  [[gnu::always_inline]] Ref definition(Ref Inst, uint64_t At) const {
    return Definitions.get(operand(Inst, At));
  }

  /// Whether \p Holds is true of the place of each id operand of \p E, whose
  /// form must be known.
  template <typename Test> static bool everyIdAt(const Entry &E, Test Holds) {
    size_t At = E.Offset + E.Leading;
    for (const size_t Key = At + E.Form.leadingIds(); At < Key; ++At)
      if (!Holds(At))
        return false;
    if (E.Form.rest() == OperandForm::KeyAndIds)
      for (const size_t End = E.Offset + E.Size; ++At < End;)
        if (!Holds(At))
          return false;
    return true;
  }

  /// Whether it is an instruction of a NonSemantic set.
  bool isNonSemantic(Ref Inst) const {
    return Entries[Inst].Role == Hook::Extended &&
           Facts[operand(Inst, 0)].IsNonSemantic;
  }

  /// 0 if it has none.
  uint32_t resultId(Ref Inst) const {
    const Entry &E = Entries[Inst];
    return E.Leading > 1 ? All[E.Offset + E.Leading - 1] : 0;
  }

  /// 0 if it has none.
  uint32_t typeId(Ref Inst) const {
    const Entry &E = Entries[Inst];
    return E.Leading > 2 ? All[E.Offset + 1] : 0;
  }
};

} // namespace opsmith::spirv::detail

#endif
