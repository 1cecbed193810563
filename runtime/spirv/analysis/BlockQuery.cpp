//===- BlockQuery.cpp - The query's members on blocks and constructs ------===//

#include "opsmith/spirv/detail/ModuleQuery.h"
#include "spirv/analysis/Analyses.h"

namespace opsmith::spirv::detail {

/// Node 0 has edges of its own, which are not a block's.
static Span<uint32_t> blocksAt(const Graph &G, uint32_t Node) {
  const Span<uint32_t> All = G[Node];
  const uint32_t Skipped = All.size() > 0 && All[0] == 0 ? 1 : 0;
  return Node ? Span<uint32_t>(All.begin() + Skipped, All.size() - Skipped)
              : Span<uint32_t>();
}

Span<uint32_t> ModuleQuery::listNodes(BlockList Which, Ref Block) const {
  const ControlFlow &Flow = Lazy->flow();
  const uint32_t Node = Flow.node(Block);
  switch (Which) {
  case BlockList::Successors:
    return blocksAt(Flow.successors(), Node);
  case BlockList::Predecessors:
    return blocksAt(Flow.predecessors(), Node);
  case BlockList::Headers:
    return Flow.headersNaming(Node);
  case BlockList::BackEdges:
    // Many shaders have no branch, and need no more analysis.
    if (blocksAt(Flow.predecessors(), Node).size() == 0)
      return {};
    return Lazy->structure().backEdgeBlocks(Node);
  case BlockList::CaseExits:
    return Lazy->structure().caseExits(Node);
  }
  return {};
}

Span<Ref> ModuleQuery::listBlocks(Ref Function) const {
  return Lazy->flow().labelsOf(Function);
}

Ref ModuleQuery::labelOf(uint32_t Node) const {
  return Lazy->flow()[Node].Label;
}

Ref ModuleQuery::branchOf(Ref Block) const {
  const ControlFlow &Flow = Lazy->flow();
  return Flow[Flow.node(Block)].Branch;
}

Ref ModuleQuery::mergeOf(Ref Block) const {
  const ControlFlow &Flow = Lazy->flow();
  return Flow[Flow.node(Block)].MergeInst;
}

bool ModuleQuery::branchesTo(Ref From, Ref To) const {
  const ControlFlow &Flow = Lazy->flow();
  return Flow.branchesTo(Flow.node(From), Flow.node(To));
}

bool ModuleQuery::blockDominates(Ref Upper, Ref Lower) const {
  const ControlFlow &Flow = Lazy->flow();
  return Flow.dominators().dominates(Flow.node(Upper), Flow.node(Lower));
}

Ref ModuleQuery::immediateDominator(Ref Block) const {
  const ControlFlow &Flow = Lazy->flow();
  return Flow[Flow.dominators().parent(Flow.node(Block))].Label;
}

int64_t ModuleQuery::nestingDepth(Ref Block) const {
  return Lazy->nestingDepths()[Lazy->flow().node(Block)];
}

int64_t ModuleQuery::structuralOrder(Ref Block) const {
  return Lazy->structure().position(Lazy->flow().node(Block));
}

bool ModuleQuery::structurallyDominates(Ref Upper, Ref Lower) const {
  const ControlFlow &Flow = Lazy->flow();
  return Lazy->structure().dominators().dominates(Flow.node(Upper),
                                                  Flow.node(Lower));
}

bool ModuleQuery::structurallyPostDominates(Ref Later, Ref Earlier) const {
  const ControlFlow &Flow = Lazy->flow();
  if (Later == Earlier)
    return Flow.node(Later) != 0;
  return Lazy->structure().postDominators().dominates(Flow.node(Later),
                                                      Flow.node(Earlier));
}

static Structure::Construct constructNamed(const Index &M,
                                           const ControlFlow &Flow, Ref Name) {
  const uint32_t Header = Flow.node(M.Entries[Name].Block);
  if (Name == Flow[Header].MergeInst)
    return {Header, false};
  if (Name == Flow[Header].Label && Flow[Header].IsLoopHeader)
    return {Header, true};
  return {};
}

static Ref nameOfConstruct(const ControlFlow &Flow, Structure::Construct Own) {
  return Own.IsContinue ? Flow[Own.Header].Label : Flow[Own.Header].MergeInst;
}

Ref ModuleQuery::constructOf(Ref Block) const {
  const ControlFlow &Flow = Lazy->flow();
  return nameOfConstruct(Flow, Lazy->structure().innermost(Flow.node(Block)));
}

Ref ModuleQuery::outerConstruct(Ref Construct) const {
  const ControlFlow &Flow = Lazy->flow();
  return nameOfConstruct(
      Flow, Lazy->structure().outer(constructNamed(M, Flow, Construct)));
}

bool ModuleQuery::constructContains(Ref Construct, Ref Block) const {
  const ControlFlow &Flow = Lazy->flow();
  return Lazy->structure().contains(constructNamed(M, Flow, Construct),
                                    Flow.node(Block));
}

} // namespace opsmith::spirv::detail
