//===- Graph.h - Lists by a small number, and graphs made of them ---------===//

#ifndef OPSMITH_RUNTIME_SPIRV_GRAPH_H
#define OPSMITH_RUNTIME_SPIRV_GRAPH_H

#include "opsmith/spirv/detail/Index.h"

#include <utility>

namespace opsmith::spirv::detail {

using Edges = SmallVector<std::pair<uint32_t, uint32_t>>;

/// A list of numbers for each node from 0, all in one array.
class Graph {
public:
  Graph() = default;
  /// Each list keeps the order of \p Pairs.
  Graph(size_t Nodes, const Edges &Pairs);

  uint32_t size() const { return static_cast<uint32_t>(Start.size() - 1); }
  bool hasEdges() const { return !Items.empty(); }
  Span<uint32_t> operator[](uint32_t Node) const {
    return {Items.begin() + Start[Node], Start[Node + 1] - Start[Node]};
  }

  /// The same, with each edge turned round.
  Graph reversed() const;

private:
  SmallVector<uint32_t> Start{1, 0};
  SmallVector<uint32_t> Items;
};

/// Sorts \p Items and drops the repeats.
template <typename T> void makeSet(SmallVector<T> &Items) {
  std::sort(Items.begin(), Items.end());
  Items.truncate(std::unique(Items.begin(), Items.end()));
}

/// The nodes that \p Roots reach, each after all that a depth-first search
/// finds from it.
SmallVector<uint32_t> postorder(const Graph &G, Span<uint32_t> Roots);

/// For each node, the number of its strongly connected component. No edge leads
/// to a component with a higher number.
SmallVector<uint32_t> components(const Graph &G);

} // namespace opsmith::spirv::detail

#endif
