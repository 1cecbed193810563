//===- Graph.cpp - Lists by a small number, and graphs made of them -------===//

#include "spirv/analysis/Graph.h"

#include <numeric>

namespace opsmith::spirv::detail {

Graph::Graph(size_t Nodes, const Edges &Pairs)
    : Start(Nodes + 1), Items(Pairs.size()) {
  for (const auto &[From, To] : Pairs)
    ++Start[From];
  std::partial_sum(Start.begin(), Start.end(), Start.begin());
  for (auto It = Pairs.rbegin(); It != Pairs.rend(); ++It)
    Items[--Start[It->first]] = It->second;
}

Graph Graph::reversed() const {
  Edges Pairs;
  Pairs.reserve(Items.size());
  for (uint32_t From = 0; From < size(); ++From)
    for (uint32_t To : (*this)[From])
      Pairs.emplace_back(To, From);
  return {size(), Pairs};
}

std::vector<uint32_t> postorder(const Graph &G, Span<uint32_t> Roots) {
  std::vector<uint32_t> Order;
  Order.reserve(G.size());
  std::vector<char> IsSeen(G.size());
  Edges Path; // Each node, and how many of its edges were taken.
  auto Enter = [&](uint32_t Node) {
    if (!std::exchange(IsSeen[Node], 1))
      Path.emplace_back(Node, 0);
  };
  for (uint32_t Root : Roots) {
    Enter(Root);
    while (!Path.empty()) {
      auto &[Node, Taken] = Path.back();
      if (Taken < G[Node].size()) {
        Enter(G[Node][Taken++]);
      } else {
        Order.push_back(Node);
        Path.pop_back();
      }
    }
  }
  return Order;
}

// Kosaraju's algorithm.
std::vector<uint32_t> components(const Graph &G) {
  constexpr uint32_t Unset = UINT32_MAX;
  std::vector<uint32_t> Work(G.size());
  std::iota(Work.begin(), Work.end(), 0);
  const std::vector<uint32_t> Order = postorder(G.reversed(), spanOf(Work));
  std::vector<uint32_t> Component(G.size(), Unset);
  uint32_t Count = 0;
  for (auto It = Order.rbegin(); It != Order.rend(); ++It) {
    if (Component[*It] != Unset)
      continue;
    Component[*It] = Count;
    for (Work = {*It}; !Work.empty();) {
      const uint32_t Node = Work.back();
      Work.pop_back();
      for (uint32_t To : G[Node])
        if (Component[To] == Unset) {
          Component[To] = Count;
          Work.push_back(To);
        }
    }
    ++Count;
  }
  return Component;
}

} // namespace opsmith::spirv::detail
