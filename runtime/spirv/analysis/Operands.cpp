//===- Operands.cpp - The operands that are not the usual -----------------===//

#include "spirv/analysis/Operands.h"

namespace opsmith::spirv::detail {

static bool isValueOrSet(const Index &M, Ref Inst) {
  const Entry &E = M.Entries[Inst];
  return E.Leading == 3 ? E.Role != Hook::Function && !M.isNonSemantic(Inst)
                        : E.Role == Hook::ExtInstImport;
}

static void addOnce(UnusualOperands::Users &List, Ref Inst) {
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
    UsesSymbol[Inst] = true;
  if (Used.Role == Hook::Variable && !Used.Function && User.Function)
    GlobalsUsed.push_back({User.Function, Operand});
  if (Used.Flags & DeclaresType)
    TypeUses.push_back({Operand, Inst});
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

// A global variable's home is `VariableHome` plus the last function that used
// it. Any other value's is one more than its block, or a parameter's than its
// function. So it is `GlobalHome` for a constant.
static constexpr Ref GlobalHome = 1;
static constexpr Ref VariableHome = 1U << 31;

/// Leaves the \p Home of the value \p Inst unknown if its uses need a note.
static inline void setHome(Ref &Home, const Index &M, const Entry &E, Ref Inst,
                           Ref Here) {
  if (Here == GlobalHome && E.Function) {
    if (E.Role == Hook::Parameter)
      Home = E.Function + 1;
    return;
  }
  if (E.Role == Hook::None || (!isSymbol(E) && !M.isNonSemantic(Inst)))
    Home = Here;
  else if (E.Role == Hook::Variable && M.HasUsualResults)
    Home = VariableHome;
}

static inline void setHomeOfSet(SmallVector<Ref, 512> &Homes, const Index &M,
                                const Entry &E) {
  if (E.Role == Hook::ExtInstImport && E.Leading == 2 && !E.Function &&
      size_t{M.All[E.First - 1]} + 1 < Homes.size())
    Homes[M.All[E.First - 1]] = GlobalHome;
}

UnusualOperands::UnusualOperands(const ModuleQuery &Q, const Listing &Listed)
    : UsesSymbol(Listed.end()), IsResultType(Listed.end()) {
  const Index &M = Q.index();
  const Words All = M.All;
  // By id, the home of a value that was defined earlier. The last element
  // stands for all higher ids.
  const size_t LastId = std::min<size_t>(All[3], All.Size);
  SmallVector<Ref, 512> Known(LastId + 1);
  Ref *const Homes = Known.begin();
  bool *const UseSymbols = UsesSymbol.begin();
  bool *const AreResultTypes = IsResultType.begin();
  const Entry *User = M.Entries.begin() + 1;
  Ref Here = GlobalHome;
  for (Ref Inst = 1, End = Listed.end(); Inst < End; ++Inst, ++User) {
    if (User->Block + 1 != Here)
      Here = (Dominator = User->Block) + 1;
    auto Look = [&](size_t At) {
      Ref &Home = Homes[std::min<size_t>(All[At], LastId)];
      if (Home == Here || Home == GlobalHome || Home == Dominator + 1 ||
          Home == User->Function + 1)
        return true;
      if (Home == (VariableHome | User->Function)) {
        UseSymbols[Inst] = true;
        return true;
      }
      note(Q, Inst, M.Definitions.get(All[At]));
      if (Home & VariableHome)
        Home = VariableHome | User->Function;
      return true;
    };
    if (User->Form == OperandForm::Unknown)
      noteAll(Q, Inst);
    else
      Index::everyIdAt(*User, Look);
    if (User->Leading != 3) {
      setHomeOfSet(Known, M, *User);
      continue;
    }
    if (!User->Type)
      addOnce(Forward, Inst);
    AreResultTypes[User->Type ? User->Type : Q.type(Inst)] = true;
    const uint32_t Id = All[User->First - 1];
    if (Id < LastId)
      setHome(Homes[Id], M, *User, Inst, Here);
  }
}

} // namespace opsmith::spirv::detail
