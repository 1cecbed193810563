//===- Checks.h - The checked model of an operation's rules ---------------===//

#ifndef OPSMITH_TBLGEN_MODEL_CHECKS_H
#define OPSMITH_TBLGEN_MODEL_CHECKS_H

#include "model/Expr.h"

namespace opsmith::tblgen {

/// How often an operand occurs.
enum class Quantifier { One, Optional, Repeated };

/// One check, with its full id.
struct Rule {
  std::string Id;
  std::string Text;
  std::string Vuid;
  std::string Alias;
  bool Strict = false;
  bool IsNeed = false;
  /// What must hold; for a need, when it applies.
  Expr Condition;
  std::string Source; ///< The file and the line that define it.
  /// What meets a need.
  /// @{
  std::vector<const Case *> AnyOf;
  std::string Extension;
  uint32_t Version = UINT32_MAX;
  /// @}
};

/// An operand, bound to a name for rules.
struct Binding {
  std::string Name;
  ExprType Is; ///< Of one value, if it is repeated.
  /// Words from the first of the operands in question, if each takes one.
  unsigned Position = 0;
  Quantifier Count = Quantifier::One;
  Expr At{};    ///< Its first word, from after the result.
  Expr Value{}; ///< A list, if it is repeated.
};

/// The shape that an operand must have before any rule runs.
struct SlotCheck {
  Rule Check;                     ///< For one value of a repeated operand.
  std::optional<Binding> Subject; ///< None for the result.
};

/// A value with a name.
struct Derived {
  std::string Name;
  Expr Value;
};

struct MaskChecks;

/// Hands a mask operand to the rules of its kind.
struct MaskUse {
  const MaskChecks *Checks = nullptr;
  unsigned Position = 0;
  std::vector<Expr> Args;
  Expr At;
};

/// A DXIL shader flag that a call may set.
struct FlagUse {
  const Case *Flag = nullptr;
  Expr When;
  Expr Subject;
};

/// Checks that share their names, in the order in which they run.
struct Checks {
  std::string Source; ///< Of the record that they are from.
  bool Strict = false;
  bool WholeModule = false;
  bool IsOurs = false; ///< Whether the record is one of opsmith's own.
  std::vector<Binding> Operands;
  std::vector<SlotCheck> Slots;
  std::vector<Derived> Values;
  std::vector<Rule> Gates; ///< The first that fails ends the checks.
  std::vector<Rule> Rules;
  std::vector<Rule> Needs;
  std::vector<MaskUse> Masks;
  std::vector<FlagUse> Flags;
  std::optional<Expr> ResultType;
};

/// Checks on something other than one operation.
struct SubjectChecks {
  std::string Subject;
  Ir Of = Ir::Spirv;
  /// A named list is run over, any other named value is bound, and a test
  /// without a name must pass.
  std::vector<Derived> Over;
  Checks Body;
};

} // namespace opsmith::tblgen

#endif
