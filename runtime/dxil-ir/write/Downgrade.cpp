//===- Downgrade.cpp - What LLVM 3.7 spelt otherwise, or lacked -----------===//

#include "Steps.h"
#include "dxil-ir/Pointees.h"
#include "dxil-ir/Tidy.h"
#include "dxil-ir/container/Read.h"

#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace opsmith::dxil::detail {

/// DXC's validator refuses to compute with undef, and zero is one of its
/// values.
static void defineOperands(Instruction &I) {
  if (isa<CallInst, PHINode>(I))
    return;
  const Use *MayBeUndef = isa<InsertElementInst>(I)   ? &I.getOperandUse(0)
                          : isa<ShuffleVectorInst>(I) ? &I.getOperandUse(1)
                                                      : nullptr;
  for (Use &Operand : I.operands())
    if (isa<UndefValue>(Operand) && &Operand != MayBeUndef)
      Operand = Constant::getNullValue(Operand->getType());
}

/// DXIL has `unreachable` only after an operation that ends the shader.
static bool followsExit(const Instruction &I) {
  const auto *Call = dyn_cast_or_null<CallInst>(I.getPrevNode());
  return Call && Call->doesNotReturn();
}

/// Whether \p I is replaced, or only a hint.
static bool replaceModern(Instruction &I) {
  IRBuilder<> IR(&I);
  // `typePointers` makes the casts of pointers that are needed.
  if (isa<FreezeInst>(I) ||
      (isa<BitCastInst>(I) && I.getType()->isPointerTy())) {
    I.replaceAllUsesWith(I.getOperand(0));
  } else if (I.getOpcode() == Instruction::FNeg) {
    I.replaceAllUsesWith(IR.CreateFSubFMF(
        ConstantFP::getNegativeZero(I.getType()), I.getOperand(0), &I));
  } else if (isa<UnreachableInst>(I) && !followsExit(I)) {
    llvm::Type *Result = I.getFunction()->getReturnType();
    IR.CreateRet(Result->isVoidTy() ? nullptr : Constant::getNullValue(Result));
  } else {
    return I.isLifetimeStartOrEnd() || isa<AssumeInst, NoAliasScopeDeclInst>(I);
  }
  return true;
}

void modernToOld(Function &F) {
  orderBlocks(F);
  expandConstants(F);
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (replaceModern(I))
      I.eraseFromParent();
  for (Instruction &I : instructions(F))
    defineOperands(I);
}

/// Whether \p Loop, an `!llvm.loop`, only says that it must stay a loop.
static bool keepsLoop(const MDNode &Loop) {
  return Loop.getNumOperands() == 2 &&
         stringAt(nodeAt(&Loop, 1), 0) == "llvm.loop.unroll.disable";
}

/// What is dropped is a hint to LLVM's passes, or to another back end.
static void dropHints(Function &F, ArrayRef<StringRef> Kinds) {
  for (const llvm::Attribute Held : F.getAttributes().getFnAttrs())
    if (Held.isStringAttribute() &&
        !is_contained({"fp32-denorm-mode", "waveops-include-helper-lanes"},
                      Held.getKindAsString()))
      F.removeFnAttr(Held.getKindAsString());
  auto IsHint = [&](unsigned Kind, const MDNode *Node) {
    return !Kinds[Kind].starts_with("dx.") && Kinds[Kind] != PointeesKind &&
           !(Kind == LLVMContext::MD_loop && keepsLoop(*Node));
  };
  F.eraseMetadataIf(IsHint);
  for (Instruction &I : instructions(F))
    I.eraseMetadataIf(IsHint);
}

/// Whether \p Global neither serves the program nor is exported by it.
static bool isLeftOver(GlobalValue &Global, const WriteJob &Job) {
  Global.removeDeadConstantUsers();
  if (!Global.use_empty())
    return false;
  if (Global.hasAppendingLinkage())
    return Global.getValueType()->isEmptyTy();
  if (isa<Function>(Global) && !Global.isDeclaration())
    return Global.hasLocalLinkage() && !Global.isUsedByMetadata();
  return Job.IsPlain || !Global.hasName() ||
         (!Global.isUsedByMetadata() &&
          (!Job.IsLibrary || Global.hasLocalLinkage() ||
           isa<Function>(Global)));
}

void dropWhatDxilLacks(WriteJob &Job) {
  Module &M = Job.M;
  StripDebugInfo(M);
  for (NamedMDNode &Named : make_early_inc_range(M.named_metadata()))
    if (Named.getName().starts_with("dx.source.") ||
        Named.getName() == "llvm.module.flags")
      Named.eraseFromParent();
  SmallVector<StringRef> Kinds;
  M.getMDKindNames(Kinds);
  for (Function &F : M)
    dropHints(F, Kinds);
  SmallVector<GlobalValue *> Globals(make_pointer_range(M.global_values()));
  // Definitions come first, since what they use may then be left over too.
  std::partition(Globals.begin(), Globals.end(), [](const GlobalValue *Global) {
    return isa<Function>(Global) && !Global->isDeclaration();
  });
  for (GlobalValue *Global : Globals)
    if (isLeftOver(*Global, Job))
      Global->eraseFromParent();
  M.setTargetTriple(Triple(DxilTriple));
  M.setDataLayout(acceptLayout("", dxilLayout(Job.IsNative16)).value_or(""));
}

} // namespace opsmith::dxil::detail
