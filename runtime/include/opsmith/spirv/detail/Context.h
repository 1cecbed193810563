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
  Tag Is = Nothing;
  uint32_t Number = 0; ///< A number's width in bits, or a known set's index.
  bool IsNonSemantic = false;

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

  /// Learns from \p Inst, whose row is \p Row, or null if it is unknown.
  void note(const Tables &T, const InstructionRow *Row, Words Inst);

  IdFact operator[](uint32_t Id) const { return Facts.get(Id); }

  /// Whether an id may have come from an instruction that we cannot read.
  bool sawUnknown() const { return SawUnknown; }

private:
  IdMap<IdFact> Facts;
  bool SawUnknown = false;
};

} // namespace opsmith::spirv::detail

#endif
