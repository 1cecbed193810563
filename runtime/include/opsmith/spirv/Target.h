//===- Target.h - The environment that a module is meant for --------------===//

#ifndef OPSMITH_SPIRV_TARGET_H
#define OPSMITH_SPIRV_TARGET_H

#include "opsmith/spirv/Dialect.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace opsmith::spirv {

/// A client API and its version, or none: SPIR-V by itself.
class Target {
public:
  /// The newest SPIR-V, with no client API.
  explicit Target(const Dialect &Code = Dialect::standard());

  /// The target with a name such as "vulkan1.3", if there is one.
  static std::optional<Target> named(std::string_view Name,
                                     const Dialect &Code = Dialect::standard());

  /// Every name that `named` takes.
  static std::vector<std::string>
  names(const Dialect &Code = Dialect::standard());

  /// For the runtime's own use.
  const detail::TargetRow &detail() const { return Row; }

private:
  explicit Target(const detail::TargetRow &Row) : Row(Row) {}
  detail::TargetRow Row;
};

} // namespace opsmith::spirv

#endif
