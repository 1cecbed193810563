//===- Target.cpp - The environment that a module is meant for ------------===//

#include "opsmith/spirv/Target.h"

namespace opsmith::spirv {

Target::Target(const Dialect &Code) : Row{0, 0, 0, 0} {
  for (const detail::TargetRow &Other : Code.detail().Encodings.Targets)
    if (Other.Api == 0 && Other.SpirvVersion > Row.SpirvVersion)
      Row = Other;
}

std::optional<Target> Target::named(std::string_view Name,
                                    const Dialect &Code) {
  const detail::Tables &T = Code.detail().Encodings;
  for (const detail::TargetRow &Row : T.Targets)
    if (Name == T.Strings + Row.Name)
      return Target(Row);
  return std::nullopt;
}

std::vector<std::string> Target::names(const Dialect &Code) {
  const detail::Tables &T = Code.detail().Encodings;
  std::vector<std::string> Names;
  for (const detail::TargetRow &Row : T.Targets)
    Names.emplace_back(T.Strings + Row.Name);
  return Names;
}

} // namespace opsmith::spirv
