//===- Diagnostic.h - A fault in DXIL -------------------------------------===//

#ifndef OPSMITH_DXIL_DIAGNOSTIC_H
#define OPSMITH_DXIL_DIAGNOSTIC_H

#include "llvm/Support/Error.h"

#include <string>

namespace opsmith::dxil {

/// One fault. A field that does not apply is empty.
struct Diagnostic {
  std::string Rule;    ///< A stable id, such as `DXIL.TextureLoad.kind`.
  std::string Op;      ///< The operation, such as `TextureLoad`.
  std::string Message; ///< What is allowed.
  std::string Found = {};
  std::string Function = {}; ///< The function that holds the fault.
  /// The instruction or the metadata at fault, as text.
  std::string Instruction = {};
  unsigned Line = 0;      ///< From 1, if the module was verified as text.
  std::string Alias = {}; ///< DXC's names for the rule, between blanks.
};

/// The class of each `llvm::Error` that opsmith returns.
class DiagnosticError : public llvm::ErrorInfo<DiagnosticError> {
public:
  explicit DiagnosticError(Diagnostic What) : What(std::move(What)) {}

  /// The fault, in parts.
  const Diagnostic &diagnostic() const { return What; }

  /// As `llvm::ErrorInfo` asks.
  /// @{
  void log(llvm::raw_ostream &OS) const override;
  std::error_code convertToErrorCode() const override {
    return llvm::inconvertibleErrorCode();
  }
  static char ID;
  /// @}

private:
  Diagnostic What;
};

} // namespace opsmith::dxil

#endif
