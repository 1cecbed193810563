//===- Checker.h - A dialect with its rules, as a value -------------------===//

#ifndef OPSMITH_DXIL_CHECKER_H
#define OPSMITH_DXIL_CHECKER_H

#include "opsmith/dxil/Dialect.h"
#include "opsmith/dxil/detail/Query.h"

namespace opsmith::dxil {

namespace detail {
struct CheckerCode {
  const Dialect &(*Operations)();
  bool (*CheckRules)(const Query &, RuleSink &, Ref, uint32_t);
  void (*CollectFlags)(const Query &, FlagSink &, Ref, uint32_t);

  const DialectCode &dialect() const { return Operations().detail(); }
};
} // namespace detail

/// The operations and rules that the builder, the verifier and the writer use.
class Checker {
public:
  /// Those of opsmith's own records.
  static const Checker &standard();

  /// Those of your own: `Checker::of<mine::dxil::GeneratedRules>()`.
  template <typename Generated> static const Checker &of() {
    static constexpr Checker Instance(detail::CheckerCode{
        Dialect::of<typename Generated::Operations>,
        Generated::template checkRules<detail::Query, detail::RuleSink>,
        Generated::template collectFlags<detail::Query, detail::FlagSink>});
    return Instance;
  }

  /// For the runtime's own use.
  const detail::CheckerCode &detail() const { return Code; }

private:
  constexpr explicit Checker(const detail::CheckerCode &Code) : Code(Code) {}

  detail::CheckerCode Code;
};

} // namespace opsmith::dxil

#endif
