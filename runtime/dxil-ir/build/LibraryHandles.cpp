//===- LibraryHandles.cpp - The handles of a library's resources ----------===//
//
// A library's resources are bound when it is linked. Each is a variable, which
// its record names, and a handle comes from a load of that.
//
//===----------------------------------------------------------------------===//

#include "Entries.h"
#include "dxil-ir/Errors.h"
#include "dxil-ir/IrTypes.h"
#include "dxil-ir/Pointees.h"
#include "opsmith/dxil/BuilderCore.h"

using namespace llvm;

namespace opsmith::dxil {

using namespace detail;

/// With \p HoldsHandles it is made of handles, as from shader model 6.6.
static GlobalVariable *addVariable(Module &M, const Resource &R,
                                   bool HoldsHandles) {
  LLVMContext &Context = M.getContext();
  llvm::Type *Declared = symbolOf(R, Context)->getType();
  llvm::Type *Held = Declared;
  if (HoldsHandles) {
    Held = handleType(Context);
    if (Declared->isArrayTy())
      Held = ArrayType::get(Held, Declared->getArrayNumElements());
  }
  auto *Variable = new GlobalVariable(M, Held, /*isConstant=*/true,
                                      GlobalValue::ExternalLinkage, nullptr,
                                      R.Name.empty() ? "resource" : R.Name);
  Variable->setAlignment(Align(4));
  if (HoldsHandles)
    Variable->setMetadata(PointeesKind, pointeeList(Context, Declared));
  return Variable;
}

/// Loads element \p Index of \p Variable, or all of it if it is no array.
static LoadInst *loadElement(IRBuilderBase &IR, GlobalVariable &Variable,
                             Value *Index, bool IsNonUniform) {
  llvm::Type *Held = Variable.getValueType();
  if (!Held->isArrayTy())
    return IR.CreateAlignedLoad(Held, &Variable, Align(4));
  Value *Element =
      IR.CreateInBoundsGEP(Held, &Variable, {IR.getInt32(0), Index});
  if (auto *Step = dyn_cast<Instruction>(Element); Step && IsNonUniform)
    Step->setMetadata("dx.nonuniform", numbersIn(IR.getContext(), 1));
  return IR.CreateAlignedLoad(Held->getArrayElementType(), Element, Align(4));
}

/// Null unless \p Index can choose one of the resources of \p R.
static Value *indexInto(const Resource &R, const Operand &Index,
                        IRBuilderBase &IR) {
  if (const auto *Whole = std::get_if<int64_t>(&Index.detail()))
    return uint64_t(*Whole) < R.Count ? IR.getInt32(*Whole) : nullptr;
  const auto *Held = std::get_if<Value *>(&Index.detail());
  return Held && *Held && (*Held)->getType()->isIntegerTy(32) ? *Held : nullptr;
}

Expected<CallInst *> BuilderCore::libraryHandle(const Resource &R, unsigned Id,
                                                Operand Index,
                                                bool IsNonUniform,
                                                bool IsAnnotated) {
  if (!pointsInto(IR, M))
    return refuse("dxil.position", PointsElsewhere);
  Value *Element = indexInto(R, Index, IR);
  if (!Element)
    return refuse("dxil.argument", "the index into '" + R.Name +
                                       "' must be an i32 below its Count");
  LLVMContext &Context = M.getContext();
  auto *Records = const_cast<MDNode *>(recordsOf(M, R.Class));
  const MDNode *Record = nodeAt(Records, Id);
  auto *Variable = mdconst::dyn_extract_or_null<GlobalVariable>(
      Record->getOperand(SymbolField));
  const bool IsNew = !Variable;
  if (IsNew) {
    Variable = addVariable(M, R, IsAnnotated);
    setRecords(M, R.Class,
               withOperand(Context, Records, Id,
                           withOperand(Context, Record, SymbolField,
                                       ConstantAsMetadata::get(Variable))));
  }

  LoadInst *Loaded = loadElement(IR, *Variable, Element, IsNonUniform);
  Expected<CallInst *> Made = call(OpCode::CreateHandleForLib, {Loaded});
  if (Made && IsAnnotated)
    Made = annotate(*Made, R);
  if (Made)
    return Made;
  auto *Step = dyn_cast<Instruction>(Loaded->getPointerOperand());
  Loaded->eraseFromParent();
  if (Step)
    Step->eraseFromParent();
  if (IsNew) {
    setRecords(M, R.Class, Records);
    Variable->removeDeadConstantUsers();
    Variable->eraseFromParent();
  }
  return Made;
}

} // namespace opsmith::dxil
