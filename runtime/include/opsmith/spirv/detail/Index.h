//===- Index.h - Where a module's instructions and ids are ----------------===//

#ifndef OPSMITH_SPIRV_DETAIL_INDEX_H
#define OPSMITH_SPIRV_DETAIL_INDEX_H

#include "opsmith/spirv/Dialect.h"
#include "opsmith/spirv/detail/Context.h"

#include <memory>

namespace opsmith::spirv::detail {

/// An instruction's number, from 1. Number 0 is an empty stand-in for none.
using Ref = uint32_t;

/// Holds a list that no analysis has.
using ScratchList = SmallVector<Ref>;

/// What follows the ids with which an instruction's operands start, if they fit
/// its row. A key is an enumerant, a mask or an extended instruction's number.
enum class OperandForm : uint8_t {
  Unknown, ///< Only the decoder can tell.
  Integers,
  KeyAndIntegers,
  KeyAndIds,
  LongLiteral, ///< Integers, and then a string or a number of any width.
};

struct Entry {
  uint32_t First = 0; ///< The word of its first operand.
  int16_t Row = -1;
  uint16_t Opcode = 0;
  uint16_t Count = 0;      ///< Of the words from `First` on.
  uint16_t LeadingIds = 0; ///< How many of those start it as ids.
  uint8_t Leading = 0;     ///< The words before the operands.
  uint8_t Flags = 0;       ///< The first eight of its row.
  Hook Role = Hook::None;
  OperandForm Form = OperandForm::Unknown;
  Ref Type = 0; ///< Its result type, if that comes before it.
  Ref Block = 0;
  Ref Function = 0;

  /// Its first word, and how many it has.
  /// @{
  uint32_t offset() const { return First - Leading; }
  uint32_t size() const { return Leading + Count; }
  /// @}
};

/// What one pass over a module's word counts finds.
struct Index {
  /// Of no instructions. Ids below the two limits are the quickest.
  Index(const Dialect &Code, size_t DenseIds, size_t DenseFacts)
      : Code(&Code), Definitions(DenseIds), Facts(DenseFacts) {
    Entries.push_back({});
  }

  const Dialect *Code;
  Words All;
  SmallVector<Entry, 1> Entries;
  IdMap<Ref> Definitions; ///< The first, if there are several.
  Context Facts;
  /// Every instruction of an unknown form. Each of the rest differs from one of
  /// these only in its ids and literals.
  SmallVector<Ref, 128> Samples;
  /// Whether each result id is new and below the bound, and each result type
  /// is a type that comes earlier.
  bool HasUsualResults = false;
  /// For a module of the other byte order: the words of `All`.
  std::shared_ptr<const std::vector<uint32_t>> Swapped;

  const Tables &tables() const { return Code->detail().Encodings; }

  /// Null for an unknown opcode.
  const InstructionRow *row(Ref Inst) const {
    int32_t Row = Entries[Inst].Row;
    return Row < 0 ? nullptr : &tables().Instructions[Row];
  }

  Words words(Ref Inst) const {
    return All.slice(Entries[Inst].offset(), Entries[Inst].size());
  }

  /// The instruction that starts at \p Word, or else 0.
  Ref startingAt(size_t Word) const {
    const Entry *At =
        std::partition_point(Entries.begin(), Entries.end(),
                             [&](const Entry &E) { return E.offset() < Word; });
    return At != Entries.end() && At->offset() == Word
               ? static_cast<Ref>(At - Entries.begin())
               : 0;
  }

  /// How many words follow its result.
  [[gnu::always_inline]] unsigned operandCount(Ref Inst) const {
    return Entries[Inst].Count;
  }

  /// One of those words; 0 past the end.
  [[gnu::always_inline]] uint32_t operand(Ref Inst, uint64_t At) const {
    const Entry &E = Entries[Inst];
    return At < E.Count ? All[E.First + At] : 0;
  }

  /// The instruction that such a word names; 0 if there is none.
  [[gnu::always_inline]] Ref definition(Ref Inst, uint64_t At) const {
    return Definitions.get(operand(Inst, At));
  }

  /// Whether \p Holds is true of the place of each id operand of \p E, whose
  /// form must be known.
  template <typename Test> static bool everyIdAt(const Entry &E, Test Holds) {
    size_t At = E.First;
    for (const size_t Key = At + E.LeadingIds; At < Key; ++At)
      if (!Holds(At))
        return false;
    if (E.Form == OperandForm::KeyAndIds)
      for (const size_t End = E.First + E.Count; ++At < End;)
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
    return E.Leading > 1 ? All[E.First - 1] : 0;
  }

  /// 0 if it has none.
  uint32_t typeId(Ref Inst) const {
    const Entry &E = Entries[Inst];
    return E.Leading > 2 ? All[E.offset() + 1] : 0;
  }
};

} // namespace opsmith::spirv::detail

#endif
