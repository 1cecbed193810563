//===- Errors.h - Making and unwrapping errors ----------------------------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_ERRORS_H
#define OPSMITH_RUNTIME_DXIL_IR_ERRORS_H

#include "opsmith/dxil/Diagnostic.h"

#include "llvm/ADT/Twine.h"

namespace llvm {
class Type;
} // namespace llvm

namespace opsmith::dxil::detail {

inline llvm::Error errorOf(Diagnostic What) {
  return llvm::make_error<DiagnosticError>(std::move(What));
}

inline llvm::Error refuse(const char *Rule, const llvm::Twine &Message) {
  return errorOf({Rule, "", Message.str()});
}

/// A type or a value as LLVM prints it, without the indent.
template <typename T> std::string textOf(const T &Printable) {
  std::string Text;
  llvm::raw_string_ostream OS(Text);
  if constexpr (std::is_base_of_v<llvm::Type, T>)
    Printable.print(OS, false, /*NoDetails=*/true);
  else
    Printable.print(OS);
  return llvm::StringRef(Text).trim().str();
}

} // namespace opsmith::dxil::detail

#endif
