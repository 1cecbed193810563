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

  SmallVector<Ref> Forward;
  SmallVector<Ref> NonValue;
  SmallVector<Ref> Undominated;
  /// Each use of a symbol, and its user, in the order of the users.
  Edges SymbolUses;
  /// The same for types, but for their uses as result types.
  Edges TypeUses;
  bool AreDefined = true;
  /// For each instruction: whether it is the result type of one.
  SmallVector<char, 512> IsResultType;

private:
  [[gnu::noinline]] void note(const ModuleQuery &Q, Ref Inst, Ref Operand);
  [[gnu::noinline]] void noteAll(const ModuleQuery &Q, Ref Inst);

  /// The block that was last found to dominate the current one.
  Ref Dominator = 0;
};

} // namespace opsmith::spirv::detail

#endif
