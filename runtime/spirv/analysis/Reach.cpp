//===- Reach.cpp - What each node of a graph can reach --------------------===//

#include "spirv/analysis/Reach.h"

namespace opsmith::spirv::detail {

Reach::Reach(const Graph &G, const Edges &Owned, IdMap<uint32_t> Twins)
    : Twins(std::move(Twins)), PartOf(components(G)), Sets(1),
      IsSeen(G.size()) {
  Edges Pairs;
  for (uint32_t From = 0; From < G.size(); ++From)
    for (uint32_t To : G[From])
      if (PartOf[From] != PartOf[To])
        Pairs.push_back({PartOf[From], PartOf[To]});
  Below = Graph(G.size(), Pairs);
  Room = 64 * (G.size() + Pairs.size() + Owned.size());
  Pairs = Owned;
  for (auto &Pair : Pairs)
    Pair.first = PartOf[Pair.first];
  Own = Graph(G.size(), Pairs);
  SetOf.reserve(G.size());
  for (uint32_t Part = 0; Part < G.size(); ++Part)
    SetOf.push_back(store(Part));
}

void Reach::dropTwins(SmallVector<uint32_t> &Items) const {
  std::sort(Items.begin(), Items.end(), [&](uint32_t L, uint32_t R) {
    return std::pair(keyOf(L), L) < std::pair(keyOf(R), R);
  });
  auto AreTwins = [&](uint32_t L, uint32_t R) { return keyOf(L) == keyOf(R); };
  Items.truncate(std::unique(Items.begin(), Items.end(), AreTwins));
}

/// Returns the number of the set of \p Part, given those of all below it.
uint32_t Reach::store(uint32_t Part) {
  uint32_t Largest = 0;
  for (uint32_t Next : Below[Part]) {
    if (SetOf[Next] == NotStored)
      return NotStored;
    if (Sets[SetOf[Next]].Count > Sets[Largest].Count)
      Largest = SetOf[Next];
  }
  SmallVector<uint32_t> Added;
  auto Add = [&](Span<uint32_t> Items) {
    for (uint32_t Item : Items)
      if (!std::binary_search(
              itemsOf(Largest).begin(), itemsOf(Largest).end(), Item,
              [&](uint32_t L, uint32_t R) { return keyOf(L) < keyOf(R); }))
        Added.push_back(Item);
  };
  auto Spend = [&](size_t Cost) {
    const bool Fits = Cost <= Room;
    Room -= Fits ? Cost : 0;
    return Fits;
  };
  Add(Own[Part]);
  for (uint32_t Next : Below[Part]) {
    if (SetOf[Next] == Largest)
      continue;
    if (!Spend(Sets[SetOf[Next]].Count))
      return NotStored;
    Add(itemsOf(SetOf[Next]));
  }
  if (Added.empty())
    return Largest;
  if (!Spend(Sets[Largest].Count))
    return NotStored;
  Added.append(itemsOf(Largest));
  dropTwins(Added);
  Sets.push_back({static_cast<uint32_t>(Pool.size()),
                  static_cast<uint32_t>(Added.size())});
  Pool.append(Added);
  return static_cast<uint32_t>(Sets.size() - 1);
}

Span<uint32_t> Reach::from(uint32_t Node, ScratchList &Scratch) const {
  if (const uint32_t Set = SetOf[PartOf[Node]]; Set != NotStored)
    return itemsOf(Set);
  SmallVector<uint32_t> Parts(1, PartOf[Node]);
  SmallVector<uint32_t> Stored;
  for (size_t At = 0; At < Parts.size(); ++At) {
    const uint32_t Part = Parts[At];
    if (SetOf[Part] != NotStored) {
      Stored.push_back(SetOf[Part]);
      continue;
    }
    Scratch.append(Own[Part]);
    for (uint32_t Next : Below[Part])
      if (!std::exchange(IsSeen[Next], 1))
        Parts.push_back(Next);
  }
  for (uint32_t Part : Parts)
    IsSeen[Part] = 0;
  makeSet(Stored);
  for (uint32_t Set : Stored)
    Scratch.append(itemsOf(Set));
  dropTwins(Scratch);
  return Scratch;
}

} // namespace opsmith::spirv::detail
