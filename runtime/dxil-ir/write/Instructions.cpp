//===- Instructions.cpp - The bitcode record of each instruction ----------===//
//
// Blocks are in order, so only a phi refers to a later value, and no operand
// needs its type beside it.
//
//===----------------------------------------------------------------------===//

#include "Record.h"

#include "llvm/Bitcode/LLVMBitCodes.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::bitc;

namespace opsmith::dxil::detail {

static unsigned encodingOf(unsigned Opcode) {
  using I = Instruction;
  static constexpr std::pair<unsigned, unsigned> Encodings[] = {
      {I::Add, BINOP_ADD},
      {I::FAdd, BINOP_ADD},
      {I::Sub, BINOP_SUB},
      {I::FSub, BINOP_SUB},
      {I::Mul, BINOP_MUL},
      {I::FMul, BINOP_MUL},
      {I::UDiv, BINOP_UDIV},
      {I::SDiv, BINOP_SDIV},
      {I::FDiv, BINOP_SDIV},
      {I::URem, BINOP_UREM},
      {I::SRem, BINOP_SREM},
      {I::FRem, BINOP_SREM},
      {I::Shl, BINOP_SHL},
      {I::LShr, BINOP_LSHR},
      {I::AShr, BINOP_ASHR},
      {I::And, BINOP_AND},
      {I::Or, BINOP_OR},
      {I::Xor, BINOP_XOR},
      {I::Trunc, CAST_TRUNC},
      {I::ZExt, CAST_ZEXT},
      {I::SExt, CAST_SEXT},
      {I::FPToUI, CAST_FPTOUI},
      {I::FPToSI, CAST_FPTOSI},
      {I::UIToFP, CAST_UITOFP},
      {I::SIToFP, CAST_SITOFP},
      {I::FPTrunc, CAST_FPTRUNC},
      {I::FPExt, CAST_FPEXT},
      {I::BitCast, CAST_BITCAST},
      {I::AddrSpaceCast, CAST_ADDRSPACECAST}};
  return find_if(Encodings,
                 [&](const auto &Row) { return Row.first == Opcode; })
      ->second;
}

/// DXIL has all of the fast-math flags or none. Those of integers only promise.
static void addFastMath(Record &To, const Instruction &I) {
  if (isa<FPMathOperator>(I) && I.isFast())
    To.add(UnsafeAlgebra | NoNaNs | NoInfs | NoSignedZeros | AllowReciprocal);
}

static Record flowRecord(const Instruction &I, uint64_t Next,
                         const Numbering &Ids) {
  if (const auto *Phi = dyn_cast<PHINode>(&I)) {
    Record Made{FUNC_CODE_INST_PHI, {Ids.Types[typedTypeOf(&I)]}};
    for (auto [Incoming, From] : zip(Phi->incoming_values(), Phi->blocks()))
      Made.addSigned(int64_t(Next - Ids.Values[typedOperand(Incoming)]))
          .add(Ids.Blocks[From]);
    return Made;
  }
  if (const auto *Branch = dyn_cast<BranchInst>(&I)) {
    Record Made{FUNC_CODE_INST_BR, {Ids.Blocks[I.getSuccessor(0)]}};
    if (Branch->isConditional())
      Made.add(Ids.Blocks[I.getSuccessor(1)],
               Next - Ids.Values[Branch->getCondition()]);
    return Made;
  }
  const auto *Switch = dyn_cast<SwitchInst>(&I);
  if (isa<UnreachableInst>(I))
    return {FUNC_CODE_INST_UNREACHABLE};
  if (!Switch)
    return I.getNumOperands() ? Record{FUNC_CODE_INST_RET,
                                       {Next - Ids.Values[I.getOperand(0)]}}
                              : Record{FUNC_CODE_INST_RET};
  Record Made{FUNC_CODE_INST_SWITCH,
              {Ids.Types[Switch->getCondition()->getType()],
               Next - Ids.Values[Switch->getCondition()],
               Ids.Blocks[Switch->getDefaultDest()]}};
  for (const auto &Case : Switch->cases())
    Made.add(Ids.Values[Case.getCaseValue()],
             Ids.Blocks[Case.getCaseSuccessor()]);
  return Made;
}

Record recordOf(const Instruction &I, uint64_t Next, const Numbering &Ids) {
  if (I.isTerminator() || isa<PHINode>(I))
    return flowRecord(I, Next, Ids);
  auto At = [&](unsigned Position) {
    return Next - Ids.Values[typedOperand(I.getOperandUse(Position))];
  };
  auto WithOperands = [&](Record Made, unsigned Count) {
    for (unsigned Position = 0; Position < Count; ++Position)
      Made.add(At(Position));
    return Made;
  };
  if (isa<CastInst>(I))
    return {FUNC_CODE_INST_CAST,
            {At(0), Ids.Types[typedTypeOf(&I)], encodingOf(I.getOpcode())}};
  if (isa<BinaryOperator, CmpInst>(I)) {
    Record Made = isa<CmpInst>(I)
                      ? Record{FUNC_CODE_INST_CMP2,
                               {At(0), At(1), cast<CmpInst>(I).getPredicate()}}
                      : Record{FUNC_CODE_INST_BINOP,
                               {At(0), At(1), encodingOf(I.getOpcode())}};
    addFastMath(Made, I);
    return Made;
  }
  constexpr unsigned AllThreads = 1;
  switch (I.getOpcode()) {
  case Instruction::Select:
    return {FUNC_CODE_INST_VSELECT, {At(1), At(2), At(0)}};
  case Instruction::ExtractElement:
    return {FUNC_CODE_INST_EXTRACTELT, {At(0), At(1)}};
  case Instruction::InsertElement:
    return {FUNC_CODE_INST_INSERTELT, {At(0), At(1), At(2)}};
  case Instruction::ShuffleVector:
    return {FUNC_CODE_INST_SHUFFLEVEC,
            {At(0), At(1),
             Next - Ids.Values[cast<ShuffleVectorInst>(I)
                                   .getShuffleMaskForBitcode()]}};
  case Instruction::ExtractValue: {
    Record Made{FUNC_CODE_INST_EXTRACTVAL, {At(0)}};
    append_range(Made.Fields, cast<ExtractValueInst>(I).indices());
    return Made;
  }
  case Instruction::InsertValue: {
    Record Made{FUNC_CODE_INST_INSERTVAL, {At(0), At(1)}};
    append_range(Made.Fields, cast<InsertValueInst>(I).indices());
    return Made;
  }
  case Instruction::Alloca: {
    constexpr unsigned HasExplicitType = 1 << 6;
    const auto &Local = cast<AllocaInst>(I);
    return {FUNC_CODE_INST_ALLOCA,
            {Ids.Types[Local.getAllocatedType()],
             Ids.Types[I.getOperand(0)->getType()], Ids.Values[I.getOperand(0)],
             encode(Local.getAlign()) | HasExplicitType}};
  }
  case Instruction::GetElementPtr: {
    const auto &Step = cast<GetElementPtrInst>(I);
    return WithOperands(
        {FUNC_CODE_INST_GEP,
         {Step.isInBounds(), Ids.Types[Step.getSourceElementType()]}},
        I.getNumOperands());
  }
  case Instruction::Load:
    return {FUNC_CODE_INST_LOAD,
            {At(0), Ids.Types[I.getType()], encode(getLoadStoreAlignment(&I)),
             I.isVolatile()}};
  case Instruction::Store:
    return {FUNC_CODE_INST_STORE,
            {At(1), At(0), encode(getLoadStoreAlignment(&I)), I.isVolatile()}};
  case Instruction::AtomicRMW:
    static_assert(int(AtomicRMWInst::UMin) == RMW_UMIN &&
                  int(AtomicRMWInst::Xchg) == RMW_XCHG);
    return {FUNC_CODE_INST_ATOMICRMW_OLD,
            {At(0), At(1), cast<AtomicRMWInst>(I).getOperation(),
             /*volatile*/ 0, ORDERING_SEQCST, AllThreads}};
  case Instruction::AtomicCmpXchg:
    return {FUNC_CODE_INST_CMPXCHG,
            {At(0), At(1), At(2), /*volatile*/ 0, ORDERING_SEQCST, AllThreads,
             ORDERING_SEQCST, /*weak*/ 0}};
  default:
    break;
  }
  const auto &Call = cast<CallInst>(I);
  const Function &Callee = *Call.getCalledFunction();
  return WithOperands(
      {FUNC_CODE_INST_CALL,
       {/*attributes*/ 0,
        1 << CALL_EXPLICIT_TYPE | Callee.getCallingConv() << CALL_CCONV,
        Ids.Types[typedContentsOf(Callee)], At(Call.arg_size())}},
      Call.arg_size());
}

} // namespace opsmith::dxil::detail
