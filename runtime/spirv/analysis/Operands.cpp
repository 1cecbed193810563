//===- Operands.cpp - The instructions whose operands are not the usual ---===//

#include "spirv/analysis/Operands.h"

namespace opsmith::spirv::detail {

static bool isValueOrSet(const Index &M, Ref Inst) {
  const Entry &E = M.Entries[Inst];
  return E.Leading == 3 ? E.Role != Hook::Function && !M.isNonSemantic(Inst)
                        : E.Role == Hook::ExtInstImport;
}

/// For a \p Used that is in a function, and not in the block of \p User.
static bool isInScope(const ModuleQuery &Q, const Entry &Used,
                      const Entry &User) {
  if (!User.Function || Used.Role == Hook::Function)
    return true;
  return Used.Function == User.Function &&
         (!Used.Block || Used.Role == Hook::Label ||
          Q.blockDominates(Used.Block, User.Block));
}

UnusualOperands::UnusualOperands(const ModuleQuery &Q, const Listing &Listed) {
  const Index &M = Q.index();
  const Entry *Entries = M.Entries.data();
  // The last block that was found to dominate the current one.
  Ref Dominator = 0;
  for (Ref Inst = 1, End = Listed.end(); Inst < End; ++Inst) {
    const Entry &User = Entries[Inst];
    auto AddTo = [&](std::vector<Ref> &List) {
      if (List.empty() || List.back() != Inst)
        List.push_back(Inst);
    };
    if (User.Block != Entries[Inst - 1].Block)
      Dominator = User.Block;
    if (User.Leading == 3 && !User.Type)
      AddTo(Forward);
    Q.idOperands(Inst, [&](Ref Operand) {
      const Entry &Used = Entries[Operand];
      if (Operand >= Inst)
        AddTo(Forward);
      if (!isValueOrSet(M, Operand))
        AddTo(NonValue);
      if (!Used.Function ||
          (Used.Block && (Used.Block == User.Block || Used.Block == Dominator)))
        return true;
      if (!isInScope(Q, Used, User))
        AddTo(Undominated);
      else if (Used.Block && Used.Role != Hook::Label)
        Dominator = Used.Block;
      return true;
    });
  }
}

} // namespace opsmith::spirv::detail
