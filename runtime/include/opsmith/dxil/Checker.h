//===- Checker.h - A dialect with its rules, as a value -------------------===//

#ifndef OPSMITH_DXIL_CHECKER_H
#define OPSMITH_DXIL_CHECKER_H

#include "opsmith/detail/Host.h"
#include "opsmith/dxil/Dialect.h"
#include "opsmith/dxil/detail/Query.h"

/// What a Ref points to is aligned, which leaves room for its tag.
template <> class opsmith::detail::rule::Codec<opsmith::dxil::detail::Ref> {
  using Ref = dxil::detail::Ref;

public:
  static Cell pack(Ref Handle) {
    return Handle.To ? reinterpret_cast<intptr_t>(Handle.To) | Handle.Is : 0;
  }
  static Ref unpack(Cell Packed) {
    // NOLINTNEXTLINE(*-int-to-ptr)
    return {reinterpret_cast<const void *>(intptr_t(Packed & ~3)),
            Ref::Tag(Packed & 3)};
  }
};

namespace opsmith {
class Records;
} // namespace opsmith

namespace opsmith::dxil {

namespace detail {
namespace rule = ::opsmith::detail::rule;

/// One of the passes of a rule program. Compiled ones do not read \p Rules.
template <typename Result, typename... Args> struct Pass {
  Result (*Run)(const rule::Program &Rules, const Query &, Args...);
  const rule::Program *Rules;

  Result operator()(const Query &Q, Args... Given) const {
    return Run(*Rules, Q, Given...);
  }
};

struct CheckerCode {
  const Dialect &(*Operations)(); ///< Null for records that were not compiled.
  Pass<bool, RuleSink &, Ref, uint32_t> CheckRules;
  Pass<void, FlagSink &, Ref, uint32_t> CollectFlags;
  Pass<void, RuleSink &> CheckModule;
  Pass<void, FlagSink &> CollectModuleFlags;
  const Dialect *Loaded = nullptr;

  const Dialect &operations() const { return Loaded ? *Loaded : Operations(); }
  const DialectCode &dialect() const { return operations().detail(); }
};

/// Calls \p Compiled, and drops the program.
template <auto Compiled, typename... Args>
auto withoutProgram(const rule::Program & /*Rules*/, const Query &Q,
                    Args... Given) {
  return Compiled(Q, Given...);
}
} // namespace detail

/// The operations and rules that the builder, the verifier and the writer use.
class Checker {
public:
  /// Those of opsmith's own records.
  static const Checker &standard();

  /// Those of your own: `Checker::of<mine::dxil::GeneratedRules>()`.
  template <typename Generated> static const Checker &of() {
    using namespace dxil::detail;
    constexpr const rule::Program *Rules = &Generated::program();
    static constexpr Checker Instance(CheckerCode{
        Dialect::of<typename Generated::Operations>,
        {withoutProgram<Generated::template checkRules<Query, RuleSink>,
                        RuleSink &, Ref, uint32_t>,
         Rules},
        {withoutProgram<Generated::template collectFlags<Query, FlagSink>,
                        FlagSink &, Ref, uint32_t>,
         Rules},
        {withoutProgram<Generated::template checkModule<Query, RuleSink>,
                        RuleSink &>,
         Rules},
        {withoutProgram<Generated::template collectModuleFlags<Query, FlagSink>,
                        FlagSink &>,
         Rules}});
    return Instance;
  }

  /// Those that \p Loaded has, which must outlive it.
  explicit Checker(const Records &Loaded);

  /// For the runtime's own use.
  const detail::CheckerCode &detail() const { return Code; }

private:
  constexpr explicit Checker(const detail::CheckerCode &Code) : Code(Code) {}

  detail::CheckerCode Code;
};

} // namespace opsmith::dxil

#endif
