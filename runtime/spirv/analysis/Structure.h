//===- Structure.h - Structured control flow: back edges and constructs ---===//

#ifndef OPSMITH_RUNTIME_SPIRV_STRUCTURE_H
#define OPSMITH_RUNTIME_SPIRV_STRUCTURE_H

#include "spirv/analysis/ControlFlow.h"

#include <optional>

namespace opsmith::spirv::detail {

/// What follows from the structured control-flow graph, in which a header also
/// has edges to its merge block and its continue target. Nodes are those of
/// `ControlFlow`.
class Structure {
public:
  /// The selection or loop of a header, or else the loop's continue construct.
  struct Construct {
    uint32_t Header = 0; ///< 0 for no construct.
    bool IsContinue = false;
  };

  explicit Structure(const ControlFlow &Flow);

  const Dominators &dominators() const { return Tree; }
  const Dominators &postDominators() const;
  /// In reverse postorder, from 1; 0 for a block that is not reached.
  uint32_t position(uint32_t Node) const { return Positions[Node]; }
  /// The blocks whose branch to \p Node is a back edge.
  Span<uint32_t> backEdgeBlocks(uint32_t Node) const { return BackEdges[Node]; }

  bool contains(Construct Around, uint32_t Node) const;
  Construct innermost(uint32_t Node) const { return Nests[Node].Innermost; }
  Construct outer(Construct Inner) const {
    return Inner.IsContinue ? Nests[Inner.Header].AroundContinue
                            : Nests[Inner.Header].AroundOwn;
  }

  /// The other blocks with the immediate dominator of \p Node that the blocks
  /// which it dominates and reaches branch to, each once.
  Span<uint32_t> caseExits(uint32_t Node) const;

private:
  struct Nest {
    Construct Innermost;
    Construct AroundOwn;
    Construct AroundContinue;
  };

  void findBackEdges();
  void findNests();
  Graph findCaseExits() const;

  const ControlFlow &Flow;
  Graph Forward;
  Graph Backward;
  Dominators Tree;
  SmallVector<uint32_t> Positions;
  Graph BackEdges;
  SmallVector<Nest> Nests;
  mutable std::optional<Dominators> PostTree;
  mutable std::optional<Graph> CaseExits;
};

} // namespace opsmith::spirv::detail

#endif
