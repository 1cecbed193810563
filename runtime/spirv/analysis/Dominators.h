//===- Dominators.h - The dominator tree of a graph -----------------------===//

#ifndef OPSMITH_RUNTIME_SPIRV_DOMINATORS_H
#define OPSMITH_RUNTIME_SPIRV_DOMINATORS_H

#include "spirv/analysis/Graph.h"

namespace opsmith::spirv::detail {

/// The root is node 0. A node that it does not reach is not in the tree.
class Dominators {
public:
  /// \p Backward has the edges of \p Forward, turned round.
  Dominators(const Graph &Forward, const Graph &Backward);

  /// For any node but the root.
  bool isReachable(uint32_t Node) const { return Nodes[Node].Size != 0; }
  /// A node in the tree dominates itself. The root counts as being outside it.
  bool dominates(uint32_t Upper, uint32_t Lower) const {
    return Nodes[Lower].Position - Nodes[Upper].Position < Nodes[Upper].Size;
  }
  /// The immediate dominator; 0 for a node that is not in the tree.
  uint32_t parent(uint32_t Node) const { return Nodes[Node].Parent; }
  /// The nodes but for the root, each followed by all that it dominates.
  Span<uint32_t> preorder() const {
    return {Order.begin() + 1, Order.size() - 1};
  }

private:
  struct Place {
    uint32_t Parent = 0;
    uint32_t Position = 0; ///< In `Order`.
    uint32_t Size = 0;     ///< Of its subtree.
  };

  SmallVector<Place> Nodes;
  SmallVector<uint32_t> Order;
};

} // namespace opsmith::spirv::detail

#endif
