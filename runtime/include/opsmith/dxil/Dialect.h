//===- Dialect.h - Generated DXIL code, as a value ------------------------===//

#ifndef OPSMITH_DXIL_DIALECT_H
#define OPSMITH_DXIL_DIALECT_H

#include "opsmith/dxil/Schema.h"

#include <algorithm>
#include <vector>

namespace opsmith::detail {
struct LoadedRecords;
} // namespace opsmith::detail

namespace opsmith::dxil {

namespace detail {
/// The row of \p Opcode's signature; an empty one if there is none.
inline SignatureRow signatureRow(const Tables &T, uint32_t Opcode) {
  const OpRow *Found =
      std::partition_point(T.Ops.begin(), T.Ops.end(), [&](const OpRow &Row) {
        return Row.Opcode < Opcode;
      });
  return Found != T.Ops.end() && Found->Opcode == Opcode
             ? T.Signatures[Found - T.Ops.begin()]
             : SignatureRow();
}

struct DialectCode {
  Tables Ops;

  /// The result's row in `Tables::Types`, then each operand's.
  std::vector<uint16_t> signature(uint32_t Opcode) const {
    const Span<uint16_t> Types = Ops.Members[signatureRow(Ops, Opcode).Types];
    return {Types.begin(), Types.end()};
  }
  uint32_t attributes(uint32_t Opcode, unsigned Minor) const {
    uint32_t Mask = 0;
    for (const StagesRow &Row :
         Ops.AttributeSets[signatureRow(Ops, Opcode).Attributes])
      Mask = Row.Since <= Minor ? Row.Stages : Mask;
    return Mask;
  }
};
} // namespace detail

/// The operations that the runtime works with. It knows no others.
class Dialect {
public:
  /// The dialect of opsmith's own records.
  static const Dialect &standard();

  /// The dialect of your own records: `Dialect::of<mine::dxil::Generated>()`.
  template <typename Generated> static const Dialect &of() {
    static constexpr Dialect Instance(detail::DialectCode{Generated::tables()});
    return Instance;
  }

  /// For the runtime's own use.
  const detail::DialectCode &detail() const { return Code; }

private:
  friend struct ::opsmith::detail::LoadedRecords;
  constexpr explicit Dialect(const detail::DialectCode &Code) : Code(Code) {}

  detail::DialectCode Code;
};

} // namespace opsmith::dxil

#endif
