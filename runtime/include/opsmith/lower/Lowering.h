//===- Lowering.h - Generated patterns, as a value ------------------------===//

#ifndef OPSMITH_LOWER_LOWERING_H
#define OPSMITH_LOWER_LOWERING_H

#include "opsmith/dxil/Checker.h"
#include "opsmith/lower/Schema.h"
#include "opsmith/spirv/detail/ModuleQuery.h"

namespace opsmith::lower {

namespace detail {
/// Judges the types of each pattern that is tried, and hears the facts of the
/// one that matches.
class MatchSink {
public:
  virtual bool fits(unsigned Pattern) = 0;
  virtual void fact(int64_t Value) = 0;

protected:
  ~MatchSink() = default;
};

struct LoweringCode {
  Tables Rows;
  int (*Match)(const spirv::detail::ModuleQuery &, MatchSink &, uint32_t Inst,
               uint32_t Set, uint32_t Opcode);
  const dxil::Checker &(*Dxil)();
};
} // namespace detail

/// The patterns that `lower` applies.
class Lowering {
public:
  /// Those of opsmith's own records.
  static const Lowering &standard();

  /// Those of your own. The module must have been read with their dialect:
  /// `Lowering::of<mine::lower::Generated, mine::dxil::GeneratedRules>()`.
  template <typename Generated, typename Rules> static const Lowering &of() {
    return with<Generated, dxil::Checker::of<Rules>>();
  }

  /// For the runtime's own use.
  const detail::LoweringCode &detail() const { return Code; }

private:
  constexpr explicit Lowering(const detail::LoweringCode &Code) : Code(Code) {}

  template <typename Generated, const dxil::Checker &(*Dxil)()>
  static const Lowering &with() {
    static constexpr Lowering Instance(detail::LoweringCode{
        Generated::tables(),
        Generated::template match<spirv::detail::ModuleQuery,
                                  detail::MatchSink>,
        Dxil});
    return Instance;
  }

  detail::LoweringCode Code;
};

} // namespace opsmith::lower

#endif
