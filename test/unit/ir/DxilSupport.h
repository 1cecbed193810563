//===- DxilSupport.h - What the tests of DXIL in LLVM IR share ------------===//

#ifndef OPSMITH_TEST_UNIT_DXILSUPPORT_H
#define OPSMITH_TEST_UNIT_DXILSUPPORT_H

#include "opsmith/dxil/Diagnostic.h"

#include "gmock/gmock.h"

namespace opsmith::dxil::test {

/// "rule: message", or empty for success.
inline std::string faultOf(llvm::Error Outcome) {
  std::string Text;
  llvm::handleAllErrors(std::move(Outcome), [&](const DiagnosticError &Fault) {
    Text = Fault.diagnostic().Rule + ": " + Fault.diagnostic().Message;
  });
  return Text;
}
template <typename T> std::string faultOf(llvm::Expected<T> Outcome) {
  return faultOf(Outcome.takeError());
}

template <typename T> std::string printed(const T &Printable) {
  std::string Text;
  llvm::raw_string_ostream(Text) << Printable;
  return Text;
}

} // namespace opsmith::dxil::test

#endif
