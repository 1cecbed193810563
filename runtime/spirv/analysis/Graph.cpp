//===- Graph.cpp - Lists by a small number, and graphs made of them -------===//

#include "spirv/analysis/Graph.h"

#include <numeric>

namespace opsmith::spirv::detail {

Graph::Graph(size_t Nodes, const Edges &Pairs)
    : Start(Nodes + 1), Items(Pairs.size()) {
  for (const auto &[From, To] : Pairs)
    ++Start[From];
  std::partial_sum(Start.begin(), Start.end(), Start.begin());
  for (size_t At = Pairs.size(); At-- > 0;)
    Items[--Start[Pairs[At].first]] = Pairs[At].second;
}

Graph Graph::reversed() const {
  Graph Back;
  Back.Start.resize(Start.size());
  Back.Items.resize(Items.size());
  for (uint32_t To : Items)
    ++Back.Start[To];
  std::partial_sum(Back.Start.begin(), Back.Start.end(), Back.Start.begin());
  for (uint32_t From = size(); From-- > 0;)
    for (uint32_t To : (*this)[From])
      Back.Items[--Back.Start[To]] = From;
  return Back;
}

SmallVector<uint32_t> postorder(const Graph &G, Span<uint32_t> Roots) {
  SmallVector<uint32_t> Order;
  Order.reserve(G.size());
  SmallVector<char> IsSeen(G.size());
  Edges Path; // Each node, and how many of its edges were taken.
  auto Enter = [&](uint32_t Node) {
    if (!std::exchange(IsSeen[Node], 1))
      Path.push_back({Node, 0});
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
SmallVector<uint32_t> components(const Graph &G) {
  constexpr uint32_t Unset = UINT32_MAX;
  SmallVector<uint32_t> Work(G.size());
  std::iota(Work.begin(), Work.end(), 0);
  if (!G.hasEdges())
    return Work;
  const SmallVector<uint32_t> Order = postorder(G.reversed(), Work);
  SmallVector<uint32_t> Component(G.size(), Unset);
  uint32_t Count = 0;
  Work.clear();
  for (size_t At = Order.size(); At-- > 0;) {
    if (Component[Order[At]] != Unset)
      continue;
    Component[Order[At]] = Count;
    for (Work.push_back(Order[At]); !Work.empty();) {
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
