//===- Operands.cpp - The operands that are not the usual -----------------===//

#include "spirv/analysis/Operands.h"

namespace opsmith::spirv::detail {

static bool isValueOrSet(const Index &M, Ref Inst) {
  const Entry &E = M.Entries[Inst];
  return E.Leading == 3 ? E.Role != Hook::Function && !M.isNonSemantic(Inst)
                        : E.Role == Hook::ExtInstImport;
}

static void addOnce(std::vector<Ref> &List, Ref Inst) {
  if (List.empty() || List.back() != Inst)
    List.push_back(Inst);
}

void UnusualOperands::note(const ModuleQuery &Q, Ref Inst, Ref Operand) {
  const Index &M = Q.index();
  const Entry &User = M.Entries[Inst];
  const Entry &Used = M.Entries[Operand];
  AreDefined &= Operand != 0;
  if (Operand >= Inst)
    addOnce(Forward, Inst);
  if (!isValueOrSet(M, Operand))
    addOnce(NonValue, Inst);
  if (isSymbol(Used))
    SymbolUses.emplace_back(Operand, Inst);
  if (Used.Flags & DeclaresType)
    TypeUses.emplace_back(Operand, Inst);
  if (!User.Function || !Used.Function || Used.Role == Hook::Function)
    return;
  if (Used.Function != User.Function)
    addOnce(Undominated, Inst);
  if (!Used.Block || Used.Role == Hook::Label || Used.Block == User.Block ||
      Used.Block == Dominator)
    return;
  if (Q.blockDominates(Used.Block, User.Block))
    Dominator = Used.Block;
  else
    addOnce(Undominated, Inst);
}

void UnusualOperands::noteAll(const ModuleQuery &Q, Ref Inst) {
  Q.idOperands(Inst, [&](Ref Operand) {
    note(Q, Inst, Operand);
    return true;
  });
}

UnusualOperands::UnusualOperands(const ModuleQuery &Q, const Listing &Listed)
    : IsResultType(Listed.end()) {
  const Index &M = Q.index();
  const Words All = M.All;
  SymbolUses.reserve(Listed.end() / 2);
  // By id: for a value that was defined earlier and is no symbol, its block, or
  // 0 if it is global. The last element stands for all higher ids.
  const size_t LastId = std::min<size_t>(All[3], All.Size);
  std::vector<Ref> Homes(LastId + 1, UINT32_MAX);
  Ref Block = 0;
  const Entry *User = M.Entries.data() + 1;
  for (Ref Inst = 1, End = Listed.end(); Inst < End; ++Inst, ++User) {
    if (User->Block != Block)
      Dominator = Block = User->Block;
    const size_t First = User->Offset + User->Leading;
    if (User->Form.rest() == OperandForm::Unknown)
      noteAll(Q, Inst);
    else
      Index::everyIdAt(*User, [&](size_t At) {
        if (const Ref Home = Homes[std::min<size_t>(All[At], LastId)];
            Home != Block && Home != 0 && Home != Dominator)
          note(Q, Inst, M.Definitions.get(All[At]));
        return true;
      });
    if (User->Leading != 3)
      continue;
    if (!User->Type)
      addOnce(Forward, Inst);
    IsResultType[User->Type ? User->Type : Q.type(Inst)] = 1;
    const bool IsUsual = User->Role == Hook::None ||
                         (!isSymbol(*User) && !M.isNonSemantic(Inst));
    if (IsUsual && (Block || !User->Function) && All[First - 1] < LastId)
      Homes[All[First - 1]] = Block;
  }
}

} // namespace opsmith::spirv::detail
