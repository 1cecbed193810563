//===- Operands.h - The operands that are not the usual -------------------===//

#ifndef OPSMITH_RUNTIME_SPIRV_OPERANDS_H
#define OPSMITH_RUNTIME_SPIRV_OPERANDS_H

#include "opsmith/spirv/detail/ModuleQuery.h"
#include "spirv/analysis/Graph.h"

namespace opsmith::spirv::detail {

/// Whether it is a function, or a variable outside functions.
inline bool isSymbol(const Entry &E) {
  return E.Role == (E.Function ? Hook::Function : Hook::Variable);
}

/// Most operands are values whose definitions come first and dominate the use.
/// One pass lists the instructions with others, so that rules visit only those.
struct UnusualOperands {
  UnusualOperands(const ModuleQuery &Q, const Listing &Listed);

  using Users = SmallVector<Ref, 128>;
  Users Forward;
  Users NonValue;
  Users Undominated;
  /// Each function with each global variable that it uses, once or more.
  Edges GlobalsUsed;
  /// Each use of a type but as a result type, and its user, in their order.
  Edges TypeUses;
  bool AreDefined = true;
  /// For each instruction: whether it has a symbol as an operand, and whether
  /// it is the result type of one.
  /// @{
  SmallVector<bool, 512> UsesSymbol;
  SmallVector<bool, 512> IsResultType;
  /// @}

private:
  [[gnu::noinline]] void note(const ModuleQuery &Q, Ref Inst, Ref Operand);
  [[gnu::noinline]] void noteAll(const ModuleQuery &Q, Ref Inst);

  /// The block that was last found to dominate the current one.
  Ref Dominator = 0;
};

} // namespace opsmith::spirv::detail

#endif
