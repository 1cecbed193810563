//===- Dominators.cpp - The dominator tree of a graph ---------------------===//
//
// The algorithm of Lengauer and Tarjan, with simple path compression. The
// iterative ones are shorter, but a crafted graph makes them quadratic.
//
//===----------------------------------------------------------------------===//

#include "spirv/analysis/Dominators.h"

namespace opsmith::spirv::detail {

namespace {

/// Works on the nodes' numbers in a depth-first search, which start at 1.
class DominatorSearch {
public:
  struct Vertex {
    uint32_t Node = 0;
    uint32_t Parent = 0;
    uint32_t Semi = 0;
    uint32_t Best = 0;
    uint32_t Ancestor = 0;
    uint32_t Dominator = 0;
    /// The vertices of which this is the semidominator, as a linked list.
    uint32_t Bucket = 0;
    uint32_t NextInBucket = 0;
  };

  explicit DominatorSearch(const Graph &Forward);
  SmallVector<Vertex> solve(const Graph &Backward) &&;

private:
  uint32_t evaluate(uint32_t From);

  SmallVector<uint32_t> NumberOf;
  SmallVector<Vertex> V{1};
  SmallVector<uint32_t> Path;
};

} // namespace

DominatorSearch::DominatorSearch(const Graph &Forward)
    : NumberOf(Forward.size()) {
  V.reserve(Forward.size() + 1);
  // Each node to visit, and the number of the one that named it.
  for (Edges Work(1); !Work.empty();) {
    const auto [Node, Parent] = Work.back();
    Work.pop_back();
    if (NumberOf[Node])
      continue;
    const auto Number = NumberOf[Node] = static_cast<uint32_t>(V.size());
    V.push_back({Node, Parent, Number, Number});
    for (uint32_t To : Forward[Node])
      if (!NumberOf[To])
        Work.push_back({To, Number});
  }
}

/// The vertex with the least semidominator on the linked path up from \p From.
uint32_t DominatorSearch::evaluate(uint32_t From) {
  for (uint32_t At = From; V[V[At].Ancestor].Ancestor; At = V[At].Ancestor)
    Path.push_back(At);
  for (; !Path.empty(); Path.pop_back()) {
    Vertex &Own = V[Path.back()];
    const Vertex &Above = V[Own.Ancestor];
    if (V[Above.Best].Semi < V[Own.Best].Semi)
      Own.Best = Above.Best;
    Own.Ancestor = Above.Ancestor;
  }
  return V[From].Best;
}

SmallVector<DominatorSearch::Vertex>
DominatorSearch::solve(const Graph &Backward) && {
  for (auto At = static_cast<uint32_t>(V.size() - 1); At > 1; --At) {
    Vertex &Own = V[At];
    for (uint32_t From : Backward[Own.Node])
      if (NumberOf[From])
        Own.Semi = std::min(Own.Semi, V[evaluate(NumberOf[From])].Semi);
    Own.NextInBucket = std::exchange(V[Own.Semi].Bucket, At);
    Own.Ancestor = Own.Parent;
    for (uint32_t Held = std::exchange(V[Own.Parent].Bucket, 0); Held;
         Held = V[Held].NextInBucket) {
      const uint32_t Best = evaluate(Held);
      V[Held].Dominator = V[Best].Semi < V[Held].Semi ? Best : Own.Parent;
    }
  }
  for (size_t At = 2; At < V.size(); ++At)
    if (V[At].Dominator != V[At].Semi)
      V[At].Dominator = V[V[At].Dominator].Dominator;
  return std::move(V);
}

Dominators::Dominators(const Graph &Forward, const Graph &Backward)
    : Nodes(Forward.size()) {
  const auto V = DominatorSearch(Forward).solve(Backward);
  // A dominator's number is lower than those of the nodes below it.
  for (size_t At = V.size() - 1; At > 1; --At) {
    Place &Own = Nodes[V[At].Node];
    Own.Parent = V[V[At].Dominator].Node;
    // Until the next loop, a position is counted from the parent's.
    Own.Position = Nodes[Own.Parent].Size + 1;
    Nodes[Own.Parent].Size += ++Own.Size;
  }
  Nodes[0].Size = 0;
  Order.resize(V.size() - 1);
  for (size_t At = 2; At < V.size(); ++At) {
    Place &Own = Nodes[V[At].Node];
    Own.Position += Nodes[Own.Parent].Position;
    Order[Own.Position] = V[At].Node;
  }
}

} // namespace opsmith::spirv::detail
