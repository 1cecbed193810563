//===- CallGraph.h - Which functions and entry points reach which ---------===//

#ifndef OPSMITH_RUNTIME_SPIRV_CALLGRAPH_H
#define OPSMITH_RUNTIME_SPIRV_CALLGRAPH_H

#include "spirv/analysis/Annotations.h"
#include "spirv/analysis/Ranks.h"
#include "spirv/analysis/Reach.h"

#include <optional>

namespace opsmith::spirv::detail {

/// The nodes are the functions in order, from 1. Node 0 stands for all that is
/// no function, and has nothing.
class CallGraph {
public:
  CallGraph(const Index &M, const Listing &Listed);

  uint32_t node(Ref Function) const { return Nodes.of(Function); }
  Span<Ref> callees(Ref Function) const { return Callees[node(Function)]; }
  Span<Ref> entryPointsAt(Ref Function) const {
    return EntryPoints[node(Function)];
  }
  bool isRecursive(Ref Function) const;

  /// The entry points that reach each node: of those with one model and the
  /// same kinds of modes, only one.
  Reach reachingEntryPoints(const Annotations &Modes) const;
  /// The variables outside functions that each node reaches a use of. \p Uses
  /// pairs a function with a variable that it uses.
  Reach reachedGlobals(const Edges &Uses) const;

private:
  const Index &M;
  Span<Ref> Functions;
  Ranks Nodes;
  size_t EntryPointCount = 0;
  Graph Calls;
  Graph Callees;
  Graph EntryPoints;
  mutable SmallVector<char> IsOnCycle;
};

} // namespace opsmith::spirv::detail

#endif
