//===- Producer.cpp - Invalid code that LLVM's SPIR-V back end writes -----===//

#include "Producer.h"

using namespace llvm;

namespace opsmith::lower::detail {

using spirv::detail::Hook;

/// Its number in Khronos's list of tools.
static constexpr uint32_t LlvmBackEnd = 43;

bool isFromLlvmBackEnd(const Source &S) {
  return S.Q.producer() == LlvmBackEnd;
}

bool testsTopBits(const Source &S, Ref Inst) {
  if (!isFromLlvmBackEnd(S) ||
      !is_contained({Hook::AnyLane, Hook::AllLanes}, S.hookOf(Inst)))
    return false;
  Ref Scalar = S.Q.type(S.Q.ref(Inst, 0));
  if (S.roleOf(Scalar) == Role::VectorType)
    Scalar = S.Q.ref(Scalar, 0);
  return S.roleOf(Scalar) == Role::IntType;
}

Value *testTopBits(const Source &S, Ref Inst, IRBuilderBase &IR,
                   ArrayRef<Value *> Integers) {
  return IR.CreateIsNeg(S.hookOf(Inst) == Hook::AnyLane
                            ? IR.CreateOr(Integers)
                            : IR.CreateAnd(Integers));
}

} // namespace opsmith::lower::detail
