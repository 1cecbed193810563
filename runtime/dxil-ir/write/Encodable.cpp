//===- Encodable.cpp - Refusing the IR that DXIL cannot hold --------------===//

#include "Steps.h"

#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace opsmith::dxil::detail {

static constexpr unsigned VectorsSince = 9;

/// Why no instruction but a `dx.op` call may have a value of \p T; or empty.
static std::string typeFault(const llvm::Type *T, const WriteJob &Job) {
  if (T->isVectorTy() && Job.Minor < VectorsSince)
    return "DXIL has no vectors before shader model 6.9; run LLVM's scalarizer "
           "first";
  const llvm::Type *Scalar = T->getScalarType();
  const bool IsNumber =
      Scalar->isHalfTy() || Scalar->isFloatTy() || Scalar->isDoubleTy() ||
      (Scalar->isIntegerTy() &&
       is_contained({1U, 16U, 32U, 64U}, Scalar->getIntegerBitWidth()));
  return IsNumber || T->isVoidTy() || T->isLabelTy()
             ? ""
             : "DXIL has no values of type " + textOf(*T);
}

static bool isOwnStruct(const llvm::Type *T) {
  const auto *Struct = dyn_cast<llvm::StructType>(T);
  return Struct && Struct->hasName() &&
         Struct->getName().starts_with("dx.types.");
}

/// Whether a pointer or a struct is where DXIL has one.
static bool isStructural(const Instruction &I, const Value &V) {
  if (V.getType()->isPointerTy())
    return isa<AllocaInst, GetElementPtrInst, LoadInst, StoreInst,
               AtomicRMWInst, AtomicCmpXchgInst>(I);
  return isa<AtomicCmpXchgInst>(V) ||
         (isa<ExtractValueInst>(I) && asOpCall(&V)) ||
         (isa<PHINode, SelectInst>(I) && isOwnStruct(V.getType()));
}

static std::string callFault(const CallInst &Call, const WriteJob &Job) {
  const Function *Callee = Call.getCalledFunction();
  if (!Callee || Call.getFunctionType()->isVarArg() || Call.hasOperandBundles())
    return "DXIL's calls are direct, with a fixed list of arguments";
  if (Callee->isIntrinsic() ||
      (!asOpCall(&Call) &&
       (Job.IsPlain || (Callee->isDeclaration() && !Job.IsLibrary))))
    return std::string(Job.IsPlain
                           ? "a compute shader calls only dx.op functions"
                           : "DXIL has no such function") +
           "; inline or replace this one";
  return "";
}

/// Why the bitcode has no record for \p I; or empty.
static std::string recordFault(const Instruction &I, const WriteJob &Job) {
  if (const auto *Call = dyn_cast<CallInst>(&I))
    return callFault(*Call, Job);
  if (const auto *Update = dyn_cast<AtomicRMWInst>(&I))
    return Update->getOperation() > AtomicRMWInst::UMin ||
                   (Job.IsPlain &&
                    Update->getOperation() == AtomicRMWInst::Nand)
               ? "DXIL has no such atomic"
               : "";
  if (isa<LoadInst, StoreInst>(I) && I.isAtomic())
    return "DXIL's atomics are atomicrmw and cmpxchg";
  if (I.getType()->isVectorTy() && I.getType()->isPtrOrPtrVectorTy())
    return "DXIL has no vectors of pointers";
  if (isa<BinaryOperator, CastInst, CmpInst, SelectInst, PHINode, ReturnInst,
          BranchInst, SwitchInst, UnreachableInst, AllocaInst,
          GetElementPtrInst, LoadInst, StoreInst, AtomicCmpXchgInst,
          ExtractValueInst, InsertValueInst, ExtractElementInst,
          InsertElementInst, ShuffleVectorInst>(I) &&
      !isa<PtrToIntInst, PtrToAddrInst, IntToPtrInst>(I))
    return "";
  return "DXIL has no such instruction";
}

/// Why \p I, which is no call, cannot be in a compute shader; or empty. The
/// verifier would refuse it too, but could not say what to do about it.
static std::string plainFault(const Instruction &I, const WriteJob &Job) {
  if (I.isIntDivRem() && isa<Constant>(I.getOperand(1)) &&
      cast<Constant>(I.getOperand(1))->isNullValue())
    return "it divides by zero";
  if (isa<BitCastInst>(I) &&
      I.getType()->getScalarSizeInBits() !=
          I.getOperand(0)->getType()->getScalarSizeInBits())
    return "DXIL's bitcast keeps the size of each scalar";
  if (isa<BitCastInst>(I) && I.getType()->getScalarSizeInBits() == 16 &&
      !Job.IsNative16)
    return "a type of minimum precision has no fixed bits to cast";
  SmallVector<const Value *> Values(I.operand_values());
  Values.push_back(&I);
  for (const Value *V : Values)
    if (std::string Fault = typeFault(V->getType(), Job);
        !Fault.empty() &&
        !((V->getType()->isPointerTy() || V->getType()->isStructTy()) &&
          isStructural(I, *V)))
      return Fault;
  return "";
}

static Error checkFlow(Function &F) {
  const DominatorTree Tree(F);
  df_iterator_default_set<BasicBlock *> Returning;
  DenseSet<const BasicBlock *> Earlier;
  for (BasicBlock &Block : F) {
    Earlier.insert(&Block);
    for (const BasicBlock *Next : successors(&Block))
      if (Earlier.contains(Next) && !Tree.dominates(Next, &Block))
        return cannotEncode(
            *Block.getTerminator(),
            "its loop has two ways in; DXIL's control flow is reducible");
    if (isa<ReturnInst>(Block.getTerminator()))
      for ([[maybe_unused]] const BasicBlock *Before :
           inverse_depth_first_ext(&Block, Returning)) {
      }
  }
  for (BasicBlock &Block : reverse(F))
    if (!Returning.contains(&Block))
      return cannotEncode(*Block.getTerminator(), "its loop has no way out");
  return Error::success();
}

Error checkEncodable(const WriteJob &Job, Function &F) {
  for (const Instruction &I : instructions(F)) {
    std::string Fault = recordFault(I, Job);
    if (Fault.empty() && Job.IsPlain && !isa<CallInst>(I))
      Fault = plainFault(I, Job);
    if (!Fault.empty())
      return cannotEncode(I, Fault);
  }
  return Job.IsPlain ? checkFlow(F) : Error::success();
}

} // namespace opsmith::dxil::detail
