//===- ControlFlow.h - A module's blocks, and the branches between them ---===//

#ifndef OPSMITH_RUNTIME_SPIRV_CONTROLFLOW_H
#define OPSMITH_RUNTIME_SPIRV_CONTROLFLOW_H

#include "opsmith/spirv/detail/Listing.h"
#include "spirv/analysis/Dominators.h"
#include "spirv/analysis/Ranks.h"

namespace opsmith::spirv::detail {

/// One graph for all functions. The nodes are the blocks in order, from 1. Node
/// 0 stands for all that is no block, and has an edge to each first block. An
/// operand that is no label of the same function makes no edge.
class ControlFlow {
public:
  struct Block {
    Ref Label = 0;
    Ref Function = 0;
    Ref Branch = 0;
    Ref MergeInst = 0;
    uint32_t Merge = 0;
    uint32_t Continue = 0;
    bool IsLoopHeader = false;
  };

  ControlFlow(const Index &M, const Listing &Listed);

  uint32_t node(Ref Label) const { return Labels.of(Label); }
  /// The labels of a function.
  Span<Ref> labelsOf(Ref Function) const;
  uint32_t size() const { return static_cast<uint32_t>(Blocks.size()); }
  const Block &operator[](uint32_t Node) const { return Blocks[Node]; }

  /// Each once, in the order of the branch's operands.
  const Graph &successors() const { return Successors; }
  /// Each once, in rising order.
  const Graph &predecessors() const { return Predecessors; }
  bool branchesTo(uint32_t From, uint32_t To) const {
    return From && std::binary_search(Predecessors[To].begin(),
                                      Predecessors[To].end(), From);
  }
  /// The headers that name a block as their merge block or continue target.
  Span<uint32_t> headersNaming(uint32_t Node) const { return Headers[Node]; }
  const Dominators &dominators() const { return Tree; }

  /// For each block, how many selections and loops it is within.
  SmallVector<uint32_t> nestingDepths() const;

private:
  uint32_t target(Span<Block> All, uint32_t From, uint32_t Id) const;
  SmallVector<Block> findBlocks(const Listing &Listed) const;
  Graph findSuccessors() const;
  Graph findHeaders() const;

  const Index &M;
  Ranks Labels;
  SmallVector<Block> Blocks;
  Graph Successors;
  Graph Predecessors;
  Graph Headers;
  Dominators Tree;
};

} // namespace opsmith::spirv::detail

#endif
