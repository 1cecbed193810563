//===- C.h - What the C headers share -------------------------------------===//

#ifndef OPSMITH_TBLGEN_EMIT_C_H
#define OPSMITH_TBLGEN_EMIT_C_H

#include "emit/Prose.h"

namespace opsmith::tblgen {

/// Prints one header of C99 that includes no other of ours.
class CHeader {
public:
  /// \p Ir is "spirv" or "dxil".
  CHeader(const Emission &E, StringRef Ir, StringRef Purpose);
  CHeader(const CHeader &) = delete;
  CHeader &operator=(const CHeader &) = delete;
  ~CHeader();

  /// Prints \p Text, with the prefix of types for `$`, and that of constants
  /// for `@`.
  void code(StringRef Text) const;
  /// The constant for \p Name of the enum \p Enum.
  std::string constant(StringRef Enum, StringRef Name) const;

  using Constants = std::vector<std::pair<std::string, uint32_t>>;
  /// Prints an enum, and an X-macro of it.
  void enumeration(StringRef Name, const Constants &Cases,
                   const Constants &Aliases = {}) const;
  void enumeration(const Kind &K) const;
  void macro(StringRef Name, llvm::ArrayRef<std::string> Rows) const;
  /// Prints an array of the struct \p Type, which has a row of zeros last.
  void table(StringRef Type, llvm::ArrayRef<std::string> Rows) const;
  /// Appends \p Run to \p Rows, the table of \p Type. Gives its address and its
  /// count.
  std::string append(StringRef Type, std::vector<std::string> &Rows,
                     llvm::ArrayRef<std::string> Run) const;

private:
  llvm::raw_ostream &OS;
  std::string Lower, Upper;
};

} // namespace opsmith::tblgen

#endif
