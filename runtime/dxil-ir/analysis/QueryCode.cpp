//===- QueryCode.cpp - The facts of functions and instructions ------------===//

#include "dxil-ir/Facts.h"
#include "dxil-ir/Pointees.h"
#include "dxil-ir/Refs.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace opsmith::dxil::detail {

/// Null unless \p Of is a function with a body.
static const Function *bodyOf(Ref Of) {
  const auto *F = as<Function>(Of);
  return F && !F->empty() ? F : nullptr;
}

bool ModuleQuery::isDeclaration(Ref Function) const {
  return as<llvm::Function>(Function) && !bodyOf(Function);
}

bool ModuleQuery::isInternal(Ref Global) const {
  const auto *Named = as<GlobalValue>(Global);
  return Named && Named->hasInternalLinkage();
}

bool ModuleQuery::hasLocalLinkage(Ref Global) const {
  const auto *Named = as<GlobalValue>(Global);
  return Named && Named->hasLocalLinkage();
}

bool ModuleQuery::isConstantVariable(Ref Of) const {
  const auto *Variable = as<GlobalVariable>(Of);
  return Variable && Variable->isConstant();
}

Ref ModuleQuery::returnedData(Ref Function) const {
  const auto *F = as<llvm::Function>(Function);
  if (!F || returnsVoid(Function))
    return {};
  return refOf(F->getReturnType()->isPointerTy() ? returnPointeeOf(*F)
                                                 : F->getReturnType());
}

bool ModuleQuery::returnsVoid(Ref Function) const {
  const auto *F = as<llvm::Function>(Function);
  return F && F->getReturnType()->isVoidTy();
}

bool ModuleQuery::neverReturns(Ref Function) const {
  const auto *F = as<llvm::Function>(Function);
  return F && F->doesNotReturn();
}

static ArrayRef<llvm::Attribute> stringAttributesOf(Ref Of) {
  const auto *F = as<Function>(Of);
  const AttributeSet All = F ? F->getAttributes().getFnAttrs() : AttributeSet();
  // They are sorted after the others.
  return {partition_point(
              All, [](llvm::Attribute A) { return !A.isStringAttribute(); }),
          All.end()};
}

int64_t ModuleQuery::attributeCount(Ref Function) const {
  return int64_t(stringAttributesOf(Function).size());
}

std::string_view ModuleQuery::attributeName(Ref Function,
                                            int64_t Position) const {
  const ArrayRef<llvm::Attribute> All = stringAttributesOf(Function);
  return uint64_t(Position) < All.size() ? All[Position].getKindAsString()
                                         : StringRef("");
}

std::string_view ModuleQuery::attributeValue(Ref Function,
                                             int64_t Position) const {
  const ArrayRef<llvm::Attribute> All = stringAttributesOf(Function);
  return uint64_t(Position) < All.size() ? All[Position].getValueAsString()
                                         : StringRef("");
}

bool ModuleQuery::callsItself(Ref Function) const {
  return Known.callGraph().isOnCycle(bodyOf(Function));
}

bool ModuleQuery::isReducible(Ref Function) const {
  const llvm::Function *F = bodyOf(Function);
  return !F || F->size() == 1 || detail::isReducible(*F, Known.dominators(*F));
}

int64_t ModuleQuery::flagsSetIn(Ref Function) const {
  return Known.Flags ? int64_t(Known.Flags->Own.lookup(bodyOf(Function))) : 0;
}

uint32_t ModuleQuery::llvmOpcodeOf(Ref Of) const {
  const auto *V = as<Value>(Of);
  return uint32_t(V ? llvmKindOf(Operator::getOpcode(V)) : Llvm::Other);
}

static uint32_t involvedInType(const llvm::Type &T) {
  constexpr unsigned GroupSharedSpace = 3;
  if (T.isPointerTy())
    return T.getPointerAddressSpace() == GroupSharedSpace
               ? uint32_t(Involves::GroupShared)
               : 0;
  if (T.isHalfTy() || T.isDoubleTy())
    return uint32_t(T.isHalfTy() ? Involves::Half : Involves::Double);
  switch (T.isIntegerTy() ? T.getIntegerBitWidth() : 1) {
  case 1:
  case 32:
    return 0;
  case 8:
    return uint32_t(Involves::I8);
  case 16:
    return uint32_t(Involves::I16);
  case 64:
    return uint32_t(Involves::I64);
  default:
    return uint32_t(Involves::OddInteger);
  }
}

uint32_t ModuleQuery::involvedIn(Ref Of) const {
  const auto *I = as<Instruction>(Of);
  if (!I)
    return 0;
  uint32_t Mask = involvedInType(*I->getType());
  if (I->hasMetadataOtherThanDebugLoc())
    Mask |= uint32_t(Involves::Attachment);
  for (const Value *Operand : I->operands())
    Mask |= involvedInType(*Operand->getType()) |
            (isa<UndefValue>(Operand) ? uint32_t(Involves::Undef) : 0) |
            (isa<ConstantExpr>(Operand) ? uint32_t(Involves::Expression) : 0);
  return Mask;
}

Ref ModuleQuery::blockHolding(Ref Of) const {
  const auto *I = as<Instruction>(Of);
  return I ? refOf(I->getParent()) : Ref();
}

Ref ModuleQuery::instructionBefore(Ref Of) const {
  const auto *I = as<Instruction>(Of);
  return I ? refOf(I->getPrevNode()) : Ref();
}

Ref ModuleQuery::calledFunction(Ref Call) const {
  const auto *Own = as<CallInst>(Call);
  return Own ? refOf(Own->getCalledFunction()) : Ref();
}

Ref ModuleQuery::indexedFrom(Ref Step) const {
  const auto *Own = as<GEPOperator>(Step);
  return Own ? refOf(Own->getSourceElementType()) : Ref();
}

int64_t ModuleQuery::byteOffsetOf(Ref Step) const {
  const auto *Own = as<GEPOperator>(Step);
  return Own ? Known.Layout.offsetOf(*Own) : 0;
}

int64_t ModuleQuery::stageMaskOf(Ref Of) const {
  const auto *I = as<Instruction>(Of);
  return I ? Known.stagesRunning(I->getFunction()) : 0;
}

ModuleQuery::Refs ModuleQuery::parameters(Ref Function) const {
  const auto *F = as<llvm::Function>(Function);
  return F ? refsOf(make_pointer_range(F->args())) : Refs();
}

ModuleQuery::Refs ModuleQuery::code(Ref Function) const {
  Refs All;
  if (const llvm::Function *F = bodyOf(Function))
    for (const Instruction &I : instructions(F))
      All.push_back(refOf(&I));
  return All;
}

const std::vector<std::pair<Ref, uint32_t>> &
ModuleQuery::involvements(Ref Function) const {
  const llvm::Function *F = bodyOf(Function);
  auto [Own, IsNew] = Known.Lists.Involvements.try_emplace(F);
  if (IsNew && F)
    for (const Instruction &I : instructions(F))
      if (const uint32_t Mask = involvedIn(refOf(&I)))
        Own->second.emplace_back(refOf(&I), Mask);
  return Own->second;
}

const ModuleQuery::Refs &ModuleQuery::calls(Ref Function,
                                            uint32_t Opcode) const {
  return Known.Lists.callsIn(bodyOf(Function), Opcode);
}

ModuleQuery::Refs ModuleQuery::callees(Ref Function) const {
  return refsOf(Known.callGraph().calleesOf(bodyOf(Function)));
}

const ModuleQuery::Refs &ModuleQuery::variablesOf(Ref Function) const {
  return Known.Lists.variablesIn(bodyOf(Function));
}

ModuleQuery::Refs ModuleQuery::endlessLoops(Ref Function) const {
  const llvm::Function *F = bodyOf(Function);
  return F ? refsOf(detail::endlessLoopsIn(*F)) : Refs();
}

const ModuleQuery::Refs &ModuleQuery::instructionsOf(uint32_t Kind) const {
  return Known.Lists.instructionsOf(Llvm(Kind));
}

} // namespace opsmith::dxil::detail
