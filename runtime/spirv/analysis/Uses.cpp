//===- Uses.cpp - The ids of an instruction, and the users of an id -------===//
//
// The uses of functions and global variables come from the pass over operands,
// which also says where types are operands. Of the other uses, most are of
// constants and the results of a few opcodes, and rules seldom ask about those.
// So a search of a large module lists only the uses of the opcode that was
// asked about and of the rare ones.
//
//===----------------------------------------------------------------------===//

#include "opsmith/spirv/detail/ModuleQuery.h"
#include "spirv/analysis/Analyses.h"
#include "spirv/binary/Decoder.h"

namespace opsmith::spirv::detail {

/// Up to this many instructions, one search finds all uses.
static constexpr Ref SmallModule = 512;

bool ModuleQuery::everyDecodedId(Ref Inst, void *Context,
                                 bool (*Holds)(void *, Ref)) const {
  bool AllHold = true;
  if (const unsigned Known = LeadingIds.get(Inst)) {
    for (unsigned At = 0; AllHold && At + 1 < Known; ++At)
      AllHold = Holds(Context, M.definition(Inst, At));
    return AllHold;
  }
  const size_t First = M.Entries[Inst].offset() + M.Entries[Inst].Leading;
  size_t Count = 0;
  bool AreLeading = true;
  forEachId(M, Inst, [&](uint32_t Id, size_t At) {
    AreLeading &= At == First + Count++;
    AllHold = AllHold && Holds(Context, M.Definitions.get(Id));
  });
  // The builder's instructions may yet change.
  if (IsWhole && AreLeading && Count < UINT8_MAX)
    LeadingIds.set(Inst, static_cast<uint8_t>(Count + 1));
  return AllHold;
}

void ModuleQuery::link(Ref Used, Ref User) const {
  if (Uses.empty())
    Uses.push_back({0, 0});
  Uses.push_back({User, FirstUse.get(Used)});
  FirstUse.set(Used, static_cast<uint32_t>(Uses.size() - 1));
}

void ModuleQuery::addUser(Ref Used, Ref User) {
  if (IsWhole || !IsRowFound.empty())
    return;
  FindsUsers = false;
  link(Used, User);
}

uint32_t ModuleQuery::firstUse(Ref Inst) const {
  if (!FindsUsers || !Inst || Inst >= Listed.end())
    return FirstUse.get(Inst);
  const Entry &E = M.Entries[Inst];
  if (IsRowFound.empty())
    IsRowFound.resize(M.tables().Instructions.size() + 1);
  if (isSymbol(E)) {
    if (!std::exchange(HasSymbolUses, true))
      findSymbolUses();
  } else if (!IsRowFound[E.Row + 1]) {
    if (isType(Inst))
      findTypeUses(E.Row);
    else
      findUses(E.Row);
  }
  return FirstUse.get(Inst);
}

// A list grows at its front, so each search goes backwards.

void ModuleQuery::findSymbolUses() const {
  const Span<bool> UsesSymbol = Lazy->operands(*this).UsesSymbol;
  for (Ref User = Listed.end() - 1; User > 0; --User)
    if (UsesSymbol[User])
      idOperands(User, [&](Ref Used) {
        if (isSymbol(M.Entries[Used]))
          link(Used, User);
        return true;
      });
}

void ModuleQuery::findTypeUses(int32_t Row) const {
  IsRowFound[Row + 1] = 1;
  const UnusualOperands &Known = Lazy->operands(*this);
  bool IsResultType = false;
  for (Ref Type : Listed.withRow(Row))
    IsResultType |= Known.IsResultType[Type];
  auto Note = [&](Ref Used, Ref User) {
    if (M.Entries[Used].Row == Row)
      link(Used, User);
  };
  Ref Above = Listed.end();
  auto NoteResults = [&](Ref Lowest) {
    while (IsResultType && Above > Lowest)
      if (M.Entries[--Above].Leading == 3)
        Note(type(Above), Above);
  };
  for (size_t At = Known.TypeUses.size(); At-- > 0;) {
    const auto [Type, User] = Known.TypeUses[At];
    NoteResults(User);
    Note(Type, User);
  }
  NoteResults(1);
}

void ModuleQuery::findUses(int32_t WantedRow) const {
  constexpr uint8_t MostSearches = 3;
  const bool FindsAll =
      ++Searches == MostSearches || Listed.end() < SmallModule;
  // A byte for each instruction stays in the cache, where entries would not.
  SmallVector<char, 512> IsWanted(Listed.end());
  auto Include = [&](int32_t Row) {
    if (!std::exchange(IsRowFound[Row + 1], 1))
      for (Ref Inst : Listed.withRow(Row))
        IsWanted[Inst] = static_cast<char>(!isSymbol(M.Entries[Inst]));
  };
  Include(WantedRow);
  for (int32_t Row : Listed.rows())
    if (const InstructionRow &Own = M.tables().Instructions[Row];
        FindsAll ||
        (Own.Home != Section::Globals && Own.Role != Hook::Variable &&
         Listed.withRow(Row).size() < Listed.end() / 64))
      Include(Row);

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
