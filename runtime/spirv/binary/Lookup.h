//===- Lookup.h - Finding rows in the generated tables --------------------===//

#ifndef OPSMITH_RUNTIME_SPIRV_LOOKUP_H
#define OPSMITH_RUNTIME_SPIRV_LOOKUP_H

#include "opsmith/spirv/Schema.h"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

namespace opsmith::spirv::detail {

/// Null if \p Set has no such instruction.
inline const InstructionRow *findInstruction(const Tables &T, uint32_t Set,
                                             uint32_t Opcode) {
  int Row = T.FindInstruction(Set, Opcode);
  return Row < 0 ? nullptr : &T.Instructions[Row];
}

/// The first instruction that plays \p Role; null if none does.
inline const InstructionRow *rowFor(const Tables &T, Hook Role) {
  for (const InstructionRow &Row : T.Instructions)
    if (Row.Role == Role)
      return &Row;
  return nullptr;
}

/// The words before an instruction's operands: opcode, result type and result.
inline uint16_t leadingWords(const InstructionRow &Row) {
  return 1 + !!(Row.Flags & HasType) + !!(Row.Flags & HasResult);
}

/// Null if \p Kind has no such enumerant.
inline const EnumerantRow *findEnumerant(const Tables &T, const KindRow &Kind,
                                         uint32_t Value) {
  Span<EnumerantRow> Rows = T.Enumerants[Kind.Enumerants];
  // Most kinds count up from 0.
  if (Value < Rows.size() && Rows[Value].Value == Value)
    return &Rows[Value];
  const EnumerantRow *Found = std::partition_point(
      Rows.begin(), Rows.end(),
      [&](const EnumerantRow &Row) { return Row.Value < Value; });
  return Found != Rows.end() && Found->Value == Value ? Found : nullptr;
}

/// The scope of \p Kind's enumerants among the spellings.
inline uint32_t scopeOf(const Tables &T, uint32_t Kind) {
  return static_cast<uint32_t>(T.Sets.size()) + Kind;
}

/// The number that \p Name stands for in \p Scope.
std::optional<uint32_t> findSpelling(const Tables &T, uint32_t Scope,
                                     std::string_view Name);

/// The name in \p Scope that \p Wrong may have meant; empty if none is near.
std::string_view nearestSpelling(const Tables &T, uint32_t Scope,
                                 std::string_view Wrong);

/// An enumerant's name, a mask's names joined with |, or else the number.
std::string spellEnum(const Tables &T, const KindRow &Kind, uint32_t Value);

/// What a message calls \p Operand.
std::string nameOf(const Tables &T, const OperandRow &Operand);

/// "1.3", for a version as a header holds it.
std::string spellVersion(uint32_t Version);

/// "A", "A or B", "A, B or C".
template <typename Items, typename Speller>
std::string spellChoice(const Items &Choices, Speller Spell) {
  std::string Text;
  for (size_t I = 0; I < Choices.size(); ++I) {
    if (I > 0)
      Text += I + 1 == Choices.size() ? " or " : ", ";
    Text += Spell(Choices[I]);
  }
  return Text;
}

} // namespace opsmith::spirv::detail

#endif
