//===- Context.h - What one instruction's layout takes from others --------===//

#ifndef OPSMITH_SPIRV_DETAIL_CONTEXT_H
#define OPSMITH_SPIRV_DETAIL_CONTEXT_H

#include "opsmith/spirv/Schema.h"
#include "opsmith/spirv/detail/IdMap.h"
#include "opsmith/spirv/detail/Words.h"

namespace opsmith::spirv::detail {

/// What an id means for the words that depend on it.
struct IdFact {
  enum Tag : uint8_t {
    Nothing,
    Unsigned,
    Signed,
    Float,
    EncodedFloat, ///< Not in an IEEE 754 format.
    KnownSet,

    UnknownSet
  };
  constexpr IdFact(Tag Is = Nothing, uint32_t Number = 0,
                   bool IsNonSemantic = false)
      : Number(Number), Is(Is), IsNonSemantic(IsNonSemantic) {}

  uint32_t Number; ///< A number's width in bits, or a known set's index.
  Tag Is;
  bool IsNonSemantic;

  bool isNumber() const {
    return Is >= Unsigned && Is <= EncodedFloat && Number;
  }
  uint32_t words() const { return Number / 32 + (Number % 32 != 0); }
};

/// The widths of numeric types and values, and the extended sets imported.
class Context {
public:
  /// Ids below \p DenseLimit are the quickest.
  explicit Context(size_t DenseLimit = size_t{1} << 22) : Facts(DenseLimit) {}

  /// Only a switch asks about a value. Whoever can tell this of those values
  /// may have it ignore the rest.
  /// @{
  void ignoreValues() { LearnsValues = false; }
  void noteValue(uint32_t Id, uint32_t Type) {
    if (const IdFact Fact = Facts.get(Type); Fact.isNumber())
      Facts.set(Id, Fact);
  }
  /// @}

  /// Learns from \p Inst, whose row is \p Row, or null if it is unknown.
  void note(const Tables &T, const InstructionRow *Row, Words Inst) {
    SawUnknown |= !Row;
    if (!Row || Inst.Size < 3)
      return;
    if (Row->Flags & HasType) {
      if (LearnsValues)
        noteValue(Inst[2], Inst[1]);
    } else if (Row->Role != Hook::None) {
      noteUntyped(T, Row->Role, Inst);
    }
  }

  IdFact operator[](uint32_t Id) const { return Facts.get(Id); }

  /// Whether an id may have come from an instruction that we cannot read.
  bool sawUnknown() const { return SawUnknown; }

private:
  void noteUntyped(const Tables &T, Hook Role, Words Inst);

  IdMap<IdFact> Facts;
  bool SawUnknown = false;
  bool LearnsValues = true;
};

} // namespace opsmith::spirv::detail

#endif
