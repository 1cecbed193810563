//===- Dialect.h - Generated DXIL code, as a value ------------------------===//

#ifndef OPSMITH_DXIL_DIALECT_H
#define OPSMITH_DXIL_DIALECT_H

#include "opsmith/dxil/Schema.h"

#include <vector>

namespace opsmith::dxil {

namespace detail {
struct DialectCode {
  Tables Ops;
  /// The result's row in `Tables::Types`, then each operand's.
  std::vector<uint16_t> (*Signature)(uint32_t Opcode);
  uint32_t (*Attributes)(uint32_t Opcode, unsigned Minor);
};
} // namespace detail

/// The operations that the runtime works with. It knows no others.
class Dialect {
public:
  /// The dialect of opsmith's own records.
  static const Dialect &standard();

  /// The dialect of your own records: `Dialect::of<mine::dxil::Generated>()`.
  template <typename Generated> static const Dialect &of() {
    static constexpr Dialect Instance(detail::DialectCode{
        Generated::tables(), signatureIn<Generated>, Generated::attributes});
    return Instance;
  }

  /// For the runtime's own use.
  const detail::DialectCode &detail() const { return Code; }

private:
  constexpr explicit Dialect(const detail::DialectCode &Code) : Code(Code) {}

  template <typename Generated>
  static std::vector<uint16_t> signatureIn(uint32_t Opcode) {
    std::vector<uint16_t> Types;
    if (const auto Type = Generated::functionType(Opcode)) {
      Types.push_back(static_cast<uint16_t>(Type->Result));
      for (unsigned I = 0; I < Type->NumParams; ++I)
        Types.push_back(static_cast<uint16_t>(Type->Params[I]));
    }
    return Types;
  }

  detail::DialectCode Code;
};

} // namespace opsmith::dxil

#endif
