//===- Diagnostic.cpp - A fault in DXIL -----------------------------------===//

#include "opsmith/dxil/Diagnostic.h"

namespace opsmith::dxil {

char DiagnosticError::ID;

void DiagnosticError::log(llvm::raw_ostream &OS) const {
  OS << What.Op << (What.Op.empty() ? "" : ": ") << What.Message << " ["
     << What.Rule << ']';
  if (!What.Found.empty())
    OS << "; " << What.Found;
  if (!What.Instruction.empty())
    OS << "; at " << What.Instruction;
}

} // namespace opsmith::dxil
