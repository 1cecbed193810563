//===- Producer.h - Invalid code that LLVM's SPIR-V back end writes -------===//

#ifndef OPSMITH_RUNTIME_LOWER_PRODUCER_H
#define OPSMITH_RUNTIME_LOWER_PRODUCER_H

#include "Source.h"

#include "llvm/IR/IRBuilder.h"

namespace opsmith::lower::detail {

/// Whether clang's own back end wrote the module.
bool isFromLlvmBackEnd(const Source &S);

/// Whether \p Inst is an OpAny or an OpAll of integers. That is invalid, and is
/// how the back end writes OpenCL's any and all, which test the top bits.
bool testsTopBits(const Source &S, Ref Inst);
/// The value of such an instruction, whose operand is \p Integers.
llvm::Value *testTopBits(const Source &S, Ref Inst, llvm::IRBuilderBase &IR,
                         llvm::ArrayRef<llvm::Value *> Integers);

} // namespace opsmith::lower::detail

#endif
