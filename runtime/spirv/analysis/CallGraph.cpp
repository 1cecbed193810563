//===- CallGraph.cpp - Which functions and entry points reach which -------===//

#include "spirv/analysis/CallGraph.h"

#include <map>

namespace opsmith::spirv::detail {

CallGraph::CallGraph(const Index &M, const Listing &Listed)
    : M(M), Functions(Listed.withRole(Hook::Function)),
      Nodes(Functions, Listed.end()) {
  const size_t Count = Functions.size() + 1;
  Edges Pairs;
  for (Ref Call : Listed.withRole(Hook::Call)) {
    const uint32_t From = node(M.Entries[Call].Function);
    if (const uint32_t To = node(M.definition(Call, 0)); From && To)
      Pairs.push_back({From, To});
  }
  makeSet(Pairs);
  Calls = Graph(Count, Pairs);
  for (auto &Pair : Pairs)
    Pair.second = Functions[Pair.second - 1];
  Callees = Graph(Count, Pairs);

  Pairs.clear();
  for (Ref EntryPoint : Listed.withRole(Hook::EntryPoint))
    if (const uint32_t At = node(M.definition(EntryPoint, 1)))
      Pairs.push_back({At, EntryPoint});
  EntryPoints = Graph(Count, Pairs);
  EntryPointCount = Pairs.size();
}

bool CallGraph::isRecursive(Ref Function) const {
  if (callees(Function).size() == 0)
    return false;
  if (IsOnCycle.empty()) {
    const SmallVector<uint32_t> Component = components(Calls);
    IsOnCycle.resize(Calls.size());
    for (uint32_t From = 0; From < Calls.size(); ++From)
      for (uint32_t To : Calls[From])
        if (Component[From] == Component[To])
          IsOnCycle[From] = 1;
  }
  return IsOnCycle[node(Function)];
}

Reach CallGraph::reachingEntryPoints(const Annotations &Modes) const {
  // The kinds of modes are numbered once for a function, which many entry
  // points may name.
  std::map<std::vector<uint32_t>, size_t> ModeSets;
  std::map<std::pair<uint32_t, size_t>, Ref> Firsts;
  IdMap<Ref> Twins(M.Entries.size());
  Edges Owned;
  for (uint32_t Node = 1; Node < EntryPoints.size(); ++Node) {
    if (EntryPoints[Node].size() == 0)
      continue;
    if (EntryPointCount == 1) {
      Owned.push_back({Node, EntryPoints[Node][0]});
      break;
    }
    SmallVector<uint32_t> Kinds;
    for (Ref Mode : Modes.on(Functions[Node - 1], NoMember))
      Kinds.push_back(M.operand(Mode, 1));
    makeSet(Kinds);
    const size_t Set =
        ModeSets.try_emplace({Kinds.begin(), Kinds.end()}, ModeSets.size())
            .first->second;
    for (Ref EntryPoint : EntryPoints[Node]) {
      const std::pair Key(M.operand(EntryPoint, 0), Set);
      Twins.set(EntryPoint, Firsts.emplace(Key, EntryPoint).first->second);
      Owned.push_back({Node, EntryPoint});
    }
  }
  return {Calls.reversed(), Owned, std::move(Twins)};
}

Reach CallGraph::reachedGlobals(const Edges &Uses) const {
  Edges Owned;
  for (const auto &[Function, Variable] : Uses)
    Owned.push_back({node(Function), Variable});
  return {Calls, Owned};
}

} // namespace opsmith::spirv::detail
