//===- Structure.cpp - Structured control flow: back edges and constructs -===//

#include "spirv/analysis/Structure.h"

namespace opsmith::spirv::detail {

static Graph structuredGraph(const ControlFlow &Flow) {
  Edges Pairs;
  Pairs.reserve(size_t{3} * Flow.size());
  for (uint32_t From = 0; From < Flow.size(); ++From) {
    for (uint32_t To : {Flow[From].Merge, Flow[From].Continue})
      if (To)
        Pairs.push_back({From, To});
    for (uint32_t To : Flow.successors()[From])
      Pairs.push_back({From, To});
  }
  return {Flow.size(), Pairs};
}

Structure::Structure(const ControlFlow &Flow)
    : Flow(Flow), Forward(structuredGraph(Flow)), Backward(Forward.reversed()),
      Tree(Forward, Backward), Positions(Flow.size()), Nests(Flow.size()) {
  findBackEdges();
  findNests();
}

void Structure::findBackEdges() {
  // Unreachable blocks have back edges too. The search of those starts where
  // nothing leads, and only then within cycles.
  SmallVector<uint32_t> Roots(1, 0);
  for (bool InCycles : {false, true})
    for (uint32_t Node = 1; Node < Flow.size(); ++Node)
      if (!Tree.isReachable(Node) && (Backward[Node].size() > 0) == InCycles)
        Roots.push_back(Node);
  uint32_t Next = Flow.size();
  for (uint32_t Node : postorder(Forward, Roots))
    Positions[Node] = Next--;

  Edges Pairs;
  for (uint32_t From = 1; From < Flow.size(); ++From)
    for (uint32_t To : Flow.successors()[From])
      if (Positions[To] <= Positions[From])
        Pairs.push_back({To, From});
  BackEdges = Graph(Flow.size(), Pairs);
  for (uint32_t Node = 0; Node < Flow.size(); ++Node)
    if (!Tree.isReachable(Node))
      Positions[Node] = 0;
}

bool Structure::contains(Construct Around, uint32_t Node) const {
  const ControlFlow::Block &Header = Flow[Around.Header];
  if (!Around.IsContinue)
    return Tree.dominates(Around.Header, Node) &&
           !Tree.dominates(Header.Merge, Node) &&
           !Tree.dominates(Header.Continue, Node);
  const Span<uint32_t> Last = BackEdges[Around.Header];
  return Tree.dominates(Header.Continue, Node) &&
         (Last.size() == 0 || Last[0] == Node ||
          !Tree.dominates(Last[0], Node));
}

void Structure::findNests() {
  for (uint32_t Node : Tree.preorder()) {
    const uint32_t Above = Tree.parent(Node);
    Construct In = Nests[Above].Innermost;
    // A block can lie past both what its dominator heads, and the continue
    // construct that its dominator ends.
    for (int Left = 0; Left < 2 && In.Header && !contains(In, Node); ++Left)
      In = outer(In);
    for (uint32_t Header : {Above, Node})
      if (Flow[Header].Continue == Node)
        Nests[Header].AroundContinue = std::exchange(In, {Header, true});
    // A loop whose header is its continue target has no block of its own.
    Nests[Node].AroundOwn = In;
    if (Flow[Node].MergeInst && Flow[Node].Continue != Node)
      In = {Node, false};
    Nests[Node].Innermost = In;
  }
}

const Dominators &Structure::postDominators() const {
  if (PostTree)
    return *PostTree;
  Edges Pairs;
  SmallVector<uint32_t> Roots;
  for (uint32_t Node = Flow.size() - 1; Node > 0; --Node) {
    if (Forward[Node].size() == 0)
      Roots.push_back(Node);
    for (uint32_t From : Backward[Node])
      if (From)
        Pairs.push_back({Node, From});
  }
  // A cycle with no way out ends at its last block.
  for (uint32_t Node = Flow.size() - 1; Node > 0; --Node)
    Roots.push_back(Node);
  const SmallVector<uint32_t> Order =
      postorder(Graph(Flow.size(), Pairs), Roots);
  // The search from a root ends with it, and so tells which ones began one.
  SmallVector<char> IsSeen(Flow.size());
  const uint32_t *Next = Order.begin();
  for (uint32_t Root : Roots) {
    if (!IsSeen[Root])
      Pairs.push_back({0, Root});
    while (!IsSeen[Root])
      IsSeen[*Next++] = 1;
  }
  const Graph FromExits(Flow.size(), Pairs);
  return PostTree.emplace(FromExits, FromExits.reversed());
}

Graph Structure::findCaseExits() const {
  SmallVector<uint32_t> Depths(Flow.size());
  for (uint32_t Node : Tree.preorder())
    Depths[Node] = Depths[Tree.parent(Node)] + 1;

  // For each block, the depth of its highest dominator that has a path to it.
  SmallVector<uint32_t> Origins = Depths;
  SmallVector<uint32_t> ByPosition(Flow.size() + 1);
  for (uint32_t Node : Tree.preorder())
    ByPosition[Positions[Node]] = Node;
  for (uint32_t From : ByPosition)
    for (uint32_t To : Flow.successors()[From])
      if (From)
        Origins[To] = std::min(Origins[To], Origins[From]);

  Edges Pairs;
  SmallVector<uint32_t> Path(Flow.size() + 1); // The dominators, by depth.
  for (uint32_t From : Tree.preorder()) {
    Path[Depths[From]] = From;
    for (uint32_t To : Flow.successors()[From])
      if (const uint32_t Depth = Depths[To];
          Depth <= Depths[From] && Origins[From] <= Depth && Path[Depth] != To)
        Pairs.push_back({Path[Depth], To});
  }
  makeSet(Pairs);
  return {Flow.size(), Pairs};
}

Span<uint32_t> Structure::caseExits(uint32_t Node) const {
  return (CaseExits ? *CaseExits : CaseExits.emplace(findCaseExits()))[Node];
}

} // namespace opsmith::spirv::detail
