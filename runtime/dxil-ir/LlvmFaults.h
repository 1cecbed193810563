//===- LlvmFaults.h - What LLVM's own verifier says -----------------------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_LLVMFAULTS_H
#define OPSMITH_RUNTIME_DXIL_IR_LLVMFAULTS_H

#include "llvm/IR/Module.h"

namespace opsmith::dxil::detail {

/// Empty for valid IR. As in LLVM 3.7, what alias analysis reads does not
/// count, and nor does a module's debug information.
/// @{
std::string llvmFaultsIn(const llvm::Module &M);
std::string llvmFaultsIn(const llvm::Function &F);
/// @}

} // namespace opsmith::dxil::detail

#endif
