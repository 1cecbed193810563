//===- Analyses.h - A query's analyses, each made on first use ------------===//

#ifndef OPSMITH_RUNTIME_SPIRV_ANALYSES_H
#define OPSMITH_RUNTIME_SPIRV_ANALYSES_H

#include "spirv/analysis/CallGraph.h"
#include "spirv/analysis/Operands.h"
#include "spirv/analysis/Structure.h"

#include <optional>

namespace opsmith::spirv::detail {

class Analyses {
public:
  Analyses(const Index &M, const Listing &Listed) : M(M), Listed(Listed) {}

  const Decorations &decorations() {
    return Decorated ? *Decorated : Decorated.emplace(M, Listed);
  }
  const Annotations &modes() {
    return Modes ? *Modes : Modes.emplace(findModes(M, Listed));
  }
  const Annotations &names() {
    return Names ? *Names : Names.emplace(findNames(M, Listed));
  }
  const CallGraph &calls() { return Calls ? *Calls : Calls.emplace(M, Listed); }
  const Reach &entryPoints() {
    return EntryPoints
               ? *EntryPoints
               : EntryPoints.emplace(calls().reachingEntryPoints(modes()));
  }
  const Reach &globals(const ModuleQuery &Q) {
    return Globals ? *Globals
                   : Globals.emplace(
                         calls().reachedGlobals(operands(Q).GlobalsUsed));
  }
  const UnusualOperands &operands(const ModuleQuery &Q) {
    return Operands ? *Operands : Operands.emplace(Q, Listed);
  }
  const ControlFlow &flow() { return Flow ? *Flow : Flow.emplace(M, Listed); }
  const Structure &structure() {
    return Structured ? *Structured : Structured.emplace(flow());
  }
  const SmallVector<uint32_t> &nestingDepths() {
    return Depths ? *Depths : Depths.emplace(flow().nestingDepths());
  }

  /// For each set of entry points, the first instruction that was asked about.
  IdMap<Ref> FirstReached{SIZE_MAX};

private:
  const Index &M;
  const Listing &Listed;
  std::optional<Decorations> Decorated;
  std::optional<Annotations> Modes;
  std::optional<Annotations> Names;
  std::optional<CallGraph> Calls;
  std::optional<Reach> EntryPoints;
  std::optional<Reach> Globals;
  std::optional<UnusualOperands> Operands;
  std::optional<ControlFlow> Flow;
  std::optional<Structure> Structured;
  std::optional<SmallVector<uint32_t>> Depths;
};

} // namespace opsmith::spirv::detail

#endif
