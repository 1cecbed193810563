//===- Uses.cpp - The ids of an instruction, and the users of an id -------===//
//
// Most uses are of types, constants and the results of a few opcodes, and rules
// seldom ask about those. So a search of a large module lists only the uses of
// the opcode that was asked about and of the rare ones.
//
//===----------------------------------------------------------------------===//

#include "opsmith/spirv/detail/ModuleQuery.h"
#include "spirv/binary/Decoder.h"

namespace opsmith::spirv::detail {

bool ModuleQuery::everyDecodedId(Ref Inst, void *Context,
                                 bool (*Holds)(void *, Ref)) const {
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
  if (IsWhole || Searches)
    return;
  FindsUsers = false;
  link(Used, User);
}

uint32_t ModuleQuery::firstUse(Ref Inst) const {
  if (FindsUsers && Inst && Inst < Listed.end() &&
      (FoundIn.empty() || !FoundIn[M.Entries[Inst].Row + 1]))
    findUses(Inst);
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
                     Listed.count(Row) < Listed.end() / 64))
      Include(Row);

  // A byte for each instruction stays in the cache, where entries would not.
  std::vector<char> IsWanted(Listed.end());
  for (Ref Inst = 1; Inst < Listed.end(); ++Inst)
    IsWanted[Inst] =
        static_cast<char>(FoundIn[M.Entries[Inst].Row + 1] == Searches);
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
