//===- Uses.cpp - The ids of an instruction, and the users of an id -------===//
//
// The uses of functions and global variables come from the pass over operands.
// Of the rest, most are of types, constants and the results of a few opcodes,
// and rules seldom ask about those. So a search of a large module lists only
// the uses of the opcode that was asked about and of the rare ones.
//
//===----------------------------------------------------------------------===//

#include "opsmith/spirv/detail/ModuleQuery.h"
#include "spirv/analysis/Analyses.h"
#include "spirv/binary/Decoder.h"

namespace opsmith::spirv::detail {

/// Whether it is an extended instruction with nothing but ids after its number.
static bool isExtendedOnIds(const Index &M, Ref Inst) {
  if (M.Entries[Inst].Role != Hook::Extended)
    return false;
  const Tables &T = M.tables();
  const IdFact Set = M.Facts[M.operand(Inst, 0)];
  const InstructionRow *Row =
      Set.Is == IdFact::KnownSet
          ? findInstruction(T, Set.Number, M.operand(Inst, 1))
          : nullptr;
  if (!Row)
    return false;
  const Span<OperandRow> Operands = T.Operands[Row->Operands];
  return std::all_of(
      Operands.begin(), Operands.end(),
      [&](const OperandRow &O) { return T.Kinds[O.Kind].Is == Category::Id; });
}

bool ModuleQuery::everyDecodedId(Ref Inst, void *Context,
                                 bool (*Holds)(void *, Ref)) const {
  // These are common, and need no decoder.
  if (isExtendedOnIds(M, Inst)) {
    for (unsigned At = 0; At < size(Inst); ++At)
      if (At != 1 && !Holds(Context, ref(Inst, At)))
        return false;
    return true;
  }
  bool AllHold = true;
  forEachId(M, Inst, [&](uint32_t Id, size_t /*At*/) {
    AllHold = AllHold && Holds(Context, M.Definitions.get(Id));
  });
  return AllHold;
}

void ModuleQuery::link(Ref Used, Ref User) const {
  if (Uses.empty())
    Uses.push_back({0, 0});
  Uses.push_back({User, FirstUse.get(Used)});
  FirstUse.set(Used, static_cast<uint32_t>(Uses.size() - 1));
}

void ModuleQuery::addUser(Ref Used, Ref User) {
  if (IsWhole || Searches || HasSymbolUses)
    return;
  FindsUsers = false;
  link(Used, User);
}

uint32_t ModuleQuery::firstUse(Ref Inst) const {
  if (!FindsUsers || !Inst || Inst >= Listed.end())
    return FirstUse.get(Inst);
  if (!isSymbol(M.Entries[Inst])) {
    if (FoundIn.empty() || !FoundIn[M.Entries[Inst].Row + 1])
      findUses(Inst);
  } else if (!std::exchange(HasSymbolUses, true)) {
    const Edges &Found = Lazy->operands(*this).SymbolUses;
    Uses.reserve(Uses.size() + Found.size() + 1);
    for (auto It = Found.rbegin(); It != Found.rend(); ++It)
      link(It->first, It->second);
  }
  return FirstUse.get(Inst);
}

void ModuleQuery::findUses(Ref Wanted) const {
  constexpr Ref SmallModule = 512;
  constexpr uint8_t MostSearches = 3;
  const bool FindsAll =
      ++Searches == MostSearches || Listed.end() < SmallModule;
  FoundIn.resize(M.tables().Instructions.size() + 1);
  auto Include = [&](int32_t Row) {
    if (!FoundIn[Row + 1])
      FoundIn[Row + 1] = Searches;
  };
  Include(-1);
  Include(M.Entries[Wanted].Row);
  for (int32_t Row : Listed.rows())
    if (FindsAll || (M.tables().Instructions[Row].Home != Section::Globals &&
                     M.tables().Instructions[Row].Role != Hook::Variable &&
                     Listed.count(Row) < Listed.end() / 64))
      Include(Row);

  // A byte for each instruction stays in the cache, where entries would not.
  std::vector<char> IsWanted(Listed.end());
  for (Ref Inst = 1; Inst < Listed.end(); ++Inst)
    IsWanted[Inst] =
        static_cast<char>(FoundIn[M.Entries[Inst].Row + 1] == Searches &&
                          !isSymbol(M.Entries[Inst]));
  // A list grows at its front.
  for (Ref User = Listed.end() - 1; User > 0; --User) {
    auto Note = [&](Ref Used) {
      if (IsWanted[Used])
        link(Used, User);
      return true;
    };
    if (M.Entries[User].Leading == 3)
      Note(type(User));
    idOperands(User, Note);
  }
}

} // namespace opsmith::spirv::detail
