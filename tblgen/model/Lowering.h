//===- Lowering.h - The checked model of the lowering patterns ------------===//

#ifndef OPSMITH_TBLGEN_MODEL_LOWERING_H
#define OPSMITH_TBLGEN_MODEL_LOWERING_H

#include "model/Dxil.h"
#include "model/Spirv.h"
#include "opsmith/lower/Schema.h"

#include <array>
#include <map>

namespace opsmith::tblgen {

using lower::detail::Lane;

/// The records that name each `Lane`, in its order.
inline constexpr std::array<const char *, 12> LaneNames = {
    "I1",  "I8",  "I16",     "I32",    "I64",    "F16",
    "F32", "F64", "Address", "Opaque", "Handle", "Void"};

constexpr uint32_t bitOf(Lane Type) {
  return 1U << static_cast<unsigned>(Type);
}

/// "I32", or "I8, I16 or I32".
std::string spellLanes(uint32_t Lanes);

/// The types that some operands of a pattern share one of.
struct TypeVariable {
  uint32_t Admits = 0; ///< A bit for each `Lane`.
  bool PromotesHalf = false;
};

/// An operand that has a type.
struct PatternInput {
  unsigned Position = 0;
  unsigned Variable = 0;
};

/// One step of a body, as the schema's `StepRow` describes it.
struct Step {
  std::string Action;
  unsigned Type = 0;
  std::vector<unsigned> Args = {};
  uint64_t Value = 0;
  std::string Spelling = {}; ///< Of a primitive, or of a DXIL operation.
};

/// A pattern, or with no `Inst`, a body that the runtime asks for.
struct Pattern {
  const Instruction *Inst = nullptr;
  std::string Source;
  int Priority = 0;
  unsigned Since = 0;
  std::vector<TypeVariable> Variables;
  std::vector<PatternInput> Inputs;
  unsigned ResultVariable = 0;
  Checks Scope; ///< The operands and the values that guards and facts read.
  std::vector<Expr> Guards;
  std::vector<Expr> Facts; ///< Those that the body uses.
  std::vector<Step> Steps;
  unsigned ResultStep = 0;
};

/// Everything that the records say of lowering.
struct LoweringModel {
  std::vector<Pattern> Patterns;
  /// Each instruction's patterns, in the order in which they are tried.
  std::map<const Instruction *, std::vector<unsigned>> PatternsOf;
  std::map<const Instruction *, std::string> Roles;
  std::vector<std::pair<const Case *, unsigned>> BuiltIns;
  int WidenHalf = -1;
  int NarrowHalf = -1;
};

} // namespace opsmith::tblgen

#endif
