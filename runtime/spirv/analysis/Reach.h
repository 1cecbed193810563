//===- Reach.h - What each node of a graph can reach ----------------------===//

#ifndef OPSMITH_RUNTIME_SPIRV_REACH_H
#define OPSMITH_RUNTIME_SPIRV_REACH_H

#include "spirv/analysis/Graph.h"

namespace opsmith::spirv::detail {

/// For each node, its own items and those of all the nodes that it reaches.
///
/// A node that adds nothing shares another's set. Sets are stored until they
/// take a fixed multiple of the graph's memory; the rest are found by a search
/// each time, which stops at the stored ones.
class Reach {
public:
  /// \p Owned pairs a node with one of its items. Of items with the same
  /// entry in \p Twins, a set has only one.
  Reach(const Graph &G, const Edges &Owned,
        IdMap<uint32_t> Twins = IdMap<uint32_t>(0));

  /// Each once, in rising order of its entry in `Twins`, or else of itself.
  Span<uint32_t> from(uint32_t Node, ScratchList &Scratch) const;

  static constexpr uint32_t NotStored = UINT32_MAX;
  /// A number that only nodes with the same set share; or else `NotStored`.
  uint32_t setOf(uint32_t Node) const { return SetOf[PartOf[Node]]; }

private:
  uint32_t keyOf(uint32_t Item) const {
    return Twins.get(Item) ? Twins.get(Item) : Item;
  }
  Span<uint32_t> itemsOf(uint32_t Set) const {
    return Span<uint32_t>(Pool)[Sets[Set]];
  }
  void dropTwins(SmallVector<uint32_t> &Items) const;
  uint32_t store(uint32_t Part);

  IdMap<uint32_t> Twins;
  /// Each node's strongly connected component, which the rest go by.
  SmallVector<uint32_t> PartOf;
  Graph Below;
  Graph Own;
  SmallVector<uint32_t> SetOf;
  /// The sets, each a run of `Pool`. The first is empty.
  SmallVector<Range> Sets;
  SmallVector<uint32_t> Pool;
  size_t Room = 0;
  mutable SmallVector<char> IsSeen;
};

} // namespace opsmith::spirv::detail

#endif
