//===- Index.h - Where a module's instructions and ids are ----------------===//

#ifndef OPSMITH_SPIRV_DETAIL_INDEX_H
#define OPSMITH_SPIRV_DETAIL_INDEX_H

#include "opsmith/spirv/Dialect.h"
#include "opsmith/spirv/detail/Context.h"

namespace opsmith::spirv::detail {

/// An instruction's number, from 1. Number 0 is an empty stand-in for none.
using Ref = uint32_t;

/// For `Entry::PlainIds`: only the decoder can tell what the operands are.
inline constexpr uint8_t NotPlain = UINT8_MAX;

struct Entry {
  uint32_t Offset = 0;
  int32_t Row = -1;
  uint16_t Opcode = 0;
  uint16_t Size = 0;   ///< In words, all told.
  uint8_t Leading = 0; ///< The words before the operands; at most `Size`.
  uint8_t Flags = 0;   ///< The first eight of its row.
  Hook Role = Hook::None;
  /// If its size fits its row, and it has ids and then integers: how many ids.
  uint8_t PlainIds = NotPlain;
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
  unsigned operandCount(Ref Inst) const {
    return Entries[Inst].Size - Entries[Inst].Leading;
  }

  /// One of those words; 0 past the end.
  uint32_t operand(Ref Inst, uint64_t At) const {
    const Entry &E = Entries[Inst];
    return At < operandCount(Inst) ? All[E.Offset + E.Leading + At] : 0;
  }

  /// The instruction that such a word names; 0 if there is none.
  Ref definition(Ref Inst, uint64_t At) const {
    return Definitions.get(operand(Inst, At));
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
