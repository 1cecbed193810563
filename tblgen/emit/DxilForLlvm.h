//===- DxilForLlvm.h - llvm/DXILOperation.inc -----------------------------===//

#ifndef OPSMITH_TBLGEN_EMIT_DXILFORLLVM_H
#define OPSMITH_TBLGEN_EMIT_DXILFORLLVM_H

#include "emit/Emitters.h"

namespace opsmith::tblgen {

/// Prints the file that LLVM 22's DXILConstants.h and DXILOpBuilder.cpp
/// include.
void emitDxilForLlvm(const Emission &E);

} // namespace opsmith::tblgen

#endif
