//===- ModuleQuery.cpp - The query interface, over a binary module --------===//

#include "opsmith/spirv/detail/ModuleQuery.h"

#include "spirv/binary/Lookup.h"

#include <map>

namespace opsmith::spirv::detail {

/// The numbers that \p Pairs relates to \p Key.
static std::vector<uint32_t>
relatedTo(const std::set<std::pair<Ref, uint32_t>> &Pairs, Ref Key) {
  std::vector<uint32_t> Values;
  for (auto It = Pairs.lower_bound({Key, 0});
       It != Pairs.end() && It->first == Key; ++It)
    Values.push_back(It->second);
  return Values;
}

Ref ModuleQuery::findType(Ref Inst) const {
  return M.Definitions.get(M.typeId(Inst));
}

void ModuleQuery::declare(uint32_t Capability) {
  const Tables &T = M.tables();
  const EnumerantRow *Row =
      findEnumerant(T, T.Kinds[T.CapabilityKind], Capability);
  if (Row && Capabilities.insert(Capability).second)
    for (uint32_t Implied :
         T.Lists[T.Availabilities[Row->Availability].Capabilities])
      declare(Implied);
}

void ModuleQuery::applyGroup(Ref Inst) {
  for (uint32_t Decoration : relatedTo(Decorations, ref(Inst, 0)))
    for (unsigned At = 1; At < size(Inst); ++At)
      if (Ref Member = ref(Inst, At))
        Decorations.emplace(Member, Decoration);
}

void ModuleQuery::spreadEntryPoints() {
  // Rules see only an entry point's model and modes, so a function lists one
  // entry point for each combination of those that reaches it.
  std::map<std::pair<uint32_t, std::vector<uint32_t>>, std::set<Ref>> Reached;
  for (Ref EntryPoint : EntryPoints) {
    std::vector<Ref> Work = {ref(EntryPoint, 1)};
    std::set<Ref> &Seen =
        Reached[{word(EntryPoint, 0), relatedTo(Modes, Work[0])}];
    while (!Work.empty()) {
      Ref Function = Work.back();
      Work.pop_back();
      if (!Function || !Seen.insert(Function).second)
        continue;
      FirstEntryPoint.set(Function,
                          link(EntryPoint, FirstEntryPoint.get(Function)));
      for (Ref Callee : relatedTo(Calls, Function))
        Work.push_back(Callee);
    }
  }
}

ModuleQuery::ModuleQuery(const Index &M, const TargetRow &Target, bool Strict)
    : M(M), Target(Target), Strict(Strict), FirstUser(M.Entries.size()) {
  for (Ref Inst = 1; Inst < M.Entries.size(); ++Inst)
    if (M.Entries[Inst].Role != Hook::None)
      note(Inst);
  spreadEntryPoints();
}

void ModuleQuery::note(Ref Inst) {
  const InstructionRow *Row = M.row(Inst);
  if (!Row || Row->Role == Hook::None || size(Inst) == 0)
    return;
  // A conditional declaration has its condition first.
  const unsigned Last = Row->Operands.Count - 1;
  switch (Row->Role) {
  case Hook::Capability:
    declare(word(Inst, Last));
    break;
  case Hook::Extension:
    Extensions.insert(M.words(Inst).string(1 + Last));
    break;
  case Hook::MemoryModel:
    MemoryModel = Inst;
    break;
  case Hook::EntryPoint:
    EntryPoints.push_back(Inst);
    break;
  case Hook::ExecutionMode:
    Modes.emplace(ref(Inst, 0), word(Inst, 1));
    break;
  case Hook::Decorate:
    if (Ref Decorated = ref(Inst, 0))
      Decorations.emplace(Decorated, word(Inst, 1));
    break;
  case Hook::GroupDecorate:
    applyGroup(Inst);
    break;
  case Hook::Call:
    Calls.emplace(M.Entries[Inst].Function, ref(Inst, 0));
    break;
  default:
    break;
  }
}

} // namespace opsmith::spirv::detail
