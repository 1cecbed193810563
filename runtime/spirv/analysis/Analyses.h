//===- Analyses.h - A query's analyses, each made on first use ------------===//

#ifndef OPSMITH_RUNTIME_SPIRV_ANALYSES_H
#define OPSMITH_RUNTIME_SPIRV_ANALYSES_H

#include "spirv/analysis/CallGraph.h"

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
    return Globals ? *Globals : Globals.emplace(calls().reachedGlobals(Q));
  }

private:
  const Index &M;
  const Listing &Listed;
  std::optional<Decorations> Decorated;
  std::optional<Annotations> Modes;
  std::optional<Annotations> Names;
  std::optional<CallGraph> Calls;
  std::optional<Reach> EntryPoints;
  std::optional<Reach> Globals;
};

} // namespace opsmith::spirv::detail

#endif
