//===- Dialect.h - Generated SPIR-V code, as a value ----------------------===//

#ifndef OPSMITH_SPIRV_DIALECT_H
#define OPSMITH_SPIRV_DIALECT_H

#include "opsmith/detail/Program.h"
#include "opsmith/detail/SmallVector.h"
#include "opsmith/spirv/Schema.h"

namespace opsmith::detail {
struct LoadedRecords;
namespace rule {
class Watcher;
} // namespace rule
} // namespace opsmith::detail

namespace opsmith::spirv {

namespace detail {
class ModuleQuery;
class Reporter;
namespace rule = ::opsmith::detail::rule;
using opsmith::detail::SmallVector;

/// One of the passes of a rule program. Compiled ones do not read \p Rules.
template <typename Result, typename... Args> struct Pass {
  Result (*Run)(const rule::Program &Rules, const ModuleQuery &, Args...);
  const rule::Program *Rules;

  Result operator()(const ModuleQuery &Q, Args... Given) const {
    return Run(*Rules, Q, Given...);
  }
};

/// Holds a result type that the builder has yet to declare.
struct TypeRequest {
  uint32_t Opcode = 0;
  uint32_t Operand = 0;

  uint32_t declared(uint32_t Declares, uint32_t From) {
    *this = {Declares, From};
    return 0;
  }
};

struct DialectCode {
  Tables Encodings;
  Pass<bool, Reporter &, uint32_t, const InstructionRow &> Rules;
  Pass<void, Reporter &, uint32_t, const InstructionRow &> Needs;
  Pass<uint32_t, TypeRequest &, uint32_t, const InstructionRow &> ResultType;
  Pass<void, Reporter &> ModuleRules;
  Pass<void, Reporter &> ModuleNeeds;
  /// Lists those of some instructions for which `Rules` or `Needs` may report
  /// something.
  Pass<void, Reporter &, Span<uint32_t>, SmallVector<uint32_t> &> Suspects;
  /// Shows a watcher what those two passes do, and reports nothing.
  Pass<void, Reporter &, uint32_t, const InstructionRow &, rule::Watcher &>
      Watch;
};
} // namespace detail

/// The instructions and rules that the runtime works with. It knows no others.
/// A dialect must outlive whatever it is given to.
class Dialect {
public:
  /// The dialect of opsmith's own records.
  static const Dialect &standard();

  /// The dialect of your own records: `Dialect::of<mine::spirv::Generated>()`.
  /// Include "opsmith/spirv/CustomDialect.h" to call it.
  template <typename Generated> static const Dialect &of();

  /// For the runtime's own use.
  const detail::DialectCode &detail() const { return Code; }

private:
  friend struct ::opsmith::detail::LoadedRecords;
  constexpr explicit Dialect(const detail::DialectCode &Code) : Code(Code) {}
  detail::DialectCode Code;
};

} // namespace opsmith::spirv

#endif
