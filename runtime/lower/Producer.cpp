//===- Producer.cpp - What LLVM's SPIR-V back end is known to get wrong ---===//

#include "Producer.h"

using namespace llvm;

namespace opsmith::lower::detail {

/// Its number in Khronos's list of tools.
static constexpr uint32_t LlvmBackEnd = 43;

bool isFromLlvmBackEnd(const Source &S) {
  return S.Q.producer() == LlvmBackEnd;
}

static StringRef operationName(const Source &S, Ref Inst) {
  const auto *Row = S.operation(Inst);
  return Row ? S.M.tables().Strings + Row->Name : "";
}

bool testsTopBits(const Source &S, Ref Inst) {
  if (!isFromLlvmBackEnd(S) ||
      !is_contained({"OpAny", "OpAll"}, operationName(S, Inst)))
    return false;
  Ref Scalar = S.Q.type(S.Q.ref(Inst, 0));
  if (S.roleOf(Scalar) == Role::VectorType)
    Scalar = S.Q.ref(Scalar, 0);
  return S.roleOf(Scalar) == Role::IntType;
}

Value *testTopBits(const Source &S, Ref Inst, IRBuilderBase &IR,
                   ArrayRef<Value *> Integers) {
  return IR.CreateIsNeg(operationName(S, Inst) == "OpAny"
                            ? IR.CreateOr(Integers)
                            : IR.CreateAnd(Integers));
}

/// A cast looks the same as a call of convert_. To warn of each widening of an
/// int would be to warn of nearly every kernel, since an index is one.
static bool isDoubtfulWidening(const Shape &From, const Shape &To) {
  return From.Lanes < To.Lanes && (From.Lanes < Lane::I32 || From.Leaves > 1);
}

void warnOfProducer(Source &S, Shapes &Types, Ref Inst) {
  if (!isFromLlvmBackEnd(S))
    return;
  const StringRef Name = operationName(S, Inst);
  const Shape &Gives = Types.ofValue(Inst);
  if (!S.decorations(Inst, spirv::Decoration::SaturatedConversion).empty() ||
      Name.starts_with("OpSatConvert"))
    S.warn("lower.producer-saturation", Inst,
           "clang's SPIR-V back end can mistake the signedness of a saturating "
           "conversion; llvm-spirv does not");
  else if ((Name == "OpUConvert" || Name == "OpSConvert") &&
           isDoubtfulWidening(Types.ofValue(S.Q.ref(Inst, 0)), Gives))
    S.warn("lower.producer-widening", Inst,
           "if this is a convert_ function, clang's SPIR-V back end may have "
           "mistaken its signedness; a cast, or llvm-spirv, gets it right");
  else if (Name == "vload_halfn" && Gives.Leaves == 3)
    S.warn("lower.producer-vloada", Inst,
           "if this is vloada_half3, clang's SPIR-V back end has made it step "
           "by 3 halves, not 4; llvm-spirv does not");
}

} // namespace opsmith::lower::detail
