//===- Encoder.h - Instructions to words ----------------------------------===//

#ifndef OPSMITH_SPIRV_ENCODER_H
#define OPSMITH_SPIRV_ENCODER_H

#include "opsmith/spirv/Diagnostic.h"
#include "opsmith/spirv/Dialect.h"
#include "opsmith/spirv/Instruction.h"
#include "opsmith/spirv/detail/Context.h"

#include <optional>

namespace opsmith::spirv {

namespace detail {
class OpenModule;
} // namespace detail

/// Writes instructions in the order given, holding each to its encoding.
class Encoder {
public:
  /// The header's bound grows as results need it to.
  explicit Encoder(const Header &Start = {},
                   const Dialect &Code = Dialect::standard());

  /// Appends \p Inst, or says why its operands do not fit and appends nothing.
  [[nodiscard]] std::optional<Diagnostic> add(const Instruction &Inst);

  /// The module so far, in this machine's byte order.
  const std::vector<uint32_t> &words() const { return Out; }

private:
  friend class Module;
  friend class detail::OpenModule;
  const Dialect *Code;
  detail::Context Facts;
  std::vector<uint32_t> Out;
};

} // namespace opsmith::spirv

#endif
