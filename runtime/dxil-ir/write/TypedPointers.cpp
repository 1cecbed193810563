//===- TypedPointers.cpp - A pointee for each pointer, and casts between --===//

#include "Steps.h"
#include "dxil-ir/Layout.h"
#include "dxil-ir/Pointees.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/TypedPointerType.h"

using namespace llvm;

namespace opsmith::dxil::detail {

/// The first pointee that \p Ask finds in a call of \p F, or null.
static llvm::Type *
pointeeInCalls(const Function &F,
               function_ref<llvm::Type *(const CallInst &)> Ask) {
  for (const User *By : F.users())
    if (const auto *Call = dyn_cast<CallInst>(By);
        Call && Call->getCalledFunction() == &F)
      if (llvm::Type *Found = Ask(*Call))
        return Found;
  return nullptr;
}

/// Records a pointee for each pointer that \p F takes or returns.
static void typeSignature(Function &F) {
  if (none_of(F.getFunctionType()->subtypes(),
              [](const llvm::Type *T) { return T->isPointerTy(); }))
    return;
  auto OrBytes = [&](const llvm::Type *Of, llvm::Type *Pointee) {
    return Pointee || !Of->isPointerTy()
               ? Pointee
               : llvm::Type::getInt8Ty(F.getContext());
  };
  SmallVector<llvm::Type *> Pointees = {
      OrBytes(F.getReturnType(), pointeeInCalls(F, [](const CallInst &Call) {
                return pointeeOf(&Call);
              }))};
  if (llvm::Type *Recorded = returnPointeeOf(F))
    Pointees[0] = Recorded;
  for (const Argument &Parameter : F.args()) {
    // Callers pass whole objects, of which the body may read only the start.
    llvm::Type *Pointee = pointeeOf(F, Parameter.getArgNo());
    if (!Pointee && Parameter.getType()->isPointerTy())
      Pointee = pointeeInCalls(F, [&](const CallInst &Call) {
        return pointeeOf(Call.getArgOperand(Parameter.getArgNo()));
      });
    Pointees.push_back(OrBytes(Parameter.getType(),
                               Pointee ? Pointee : pointeeOf(&Parameter)));
  }
  F.setMetadata(PointeesKind, pointeeList(F.getContext(), Pointees));
}

static void recordPointee(Instruction &I, llvm::Type *Pointee) {
  I.setMetadata(
      PointeesKind,
      pointeeList(I.getContext(),
                  Pointee ? Pointee : llvm::Type::getInt8Ty(I.getContext())));
}

/// \p Outer, its first member, the first member of that, and so on.
static SmallVector<llvm::Type *> firstMembers(llvm::Type *Outer) {
  SmallVector<llvm::Type *> Members = {Outer};
  while (Members.back()->getNumContainedTypes())
    Members.push_back(Members.back()->getContainedType(0));
  return Members;
}

/// The pointee that \p Operand must have, or null if any will do.
static llvm::Type *pointeeNeeded(const Use &Operand) {
  const User *By = Operand.getUser();
  if (isa<PHINode, SelectInst, AddrSpaceCastInst>(By))
    return pointeeOf(By);
  if (isa<CmpInst>(By))
    return pointeeOf(By->getOperand(0));
  if (llvm::Type *Wanted = pointeeWanted(Operand))
    return Wanted;
  return isa<CallInst>(By) ? nullptr : llvm::Type::getInt8Ty(By->getContext());
}

static Error fitPointer(Use &Operand, TypeLayout &Layout) {
  auto &By = *cast<Instruction>(Operand.getUser());
  llvm::Type *Has = pointeeOf(Operand);
  llvm::Type *Needs = pointeeNeeded(Operand);
  if (!Needs || Has == Needs || isa<UndefValue>(Operand))
    return Error::success();
  if (!Has || !Has->isSized() || !Needs->isSized())
    return cannotEncode(By, "DXIL's pointers point to variables");
  // LLVM folds away a getelementptr whose indices are all 0.
  const SmallVector<llvm::Type *> Members = firstMembers(Has);
  const auto *Member = find(Members, Needs);
  if (Member == Members.end())
    Member = find_if(Members, [&](const llvm::Type *T) {
      return Layout.allocSize(T) == Layout.allocSize(Needs);
    });
  if (Member == Members.end())
    return cannotEncode(By, "its pointer is to " + textOf(*Has) +
                                ", which DXIL cannot take as one to " +
                                textOf(*Needs));
  auto *Phi = dyn_cast<PHINode>(&By);
  BasicBlock *From = Phi ? Phi->getIncomingBlock(Operand) : nullptr;
  const auto Before = (From ? From->getTerminator() : &By)->getIterator();
  Value *Fitted = Operand;
  if (const size_t Depth = Member - Members.begin()) {
    const SmallVector<Value *> Zeros(
        Depth + 1,
        ConstantInt::get(llvm::Type::getInt32Ty(By.getContext()), 0));
    Fitted = GetElementPtrInst::CreateInBounds(Has, Fitted, Zeros, "", Before);
  }
  if (*Member != Needs) {
    Fitted = new BitCastInst(Fitted, Fitted->getType(), "", Before);
    recordPointee(*cast<Instruction>(Fitted), Needs);
  }
  if (Phi)
    Phi->setIncomingValueForBlock(From, Fitted);
  else
    Operand = Fitted;
  return Error::success();
}

static void recordPointees(ArrayRef<Instruction *> All) {
  for (Instruction *I : All)
    if (I->getType()->isPointerTy() &&
        !isa<AllocaInst, GetElementPtrInst, CallInst>(I))
      recordPointee(*I, isa<LoadInst, ExtractValueInst>(I) ? nullptr
                                                           : pointeeOf(I));
}

Error typePointers(Module &M) {
  for (Function &F : M)
    typeSignature(F);
  TypeLayout Layout(M);
  for (Function &F : M) {
    const SmallVector<Instruction *> All(make_pointer_range(instructions(F)));
    recordPointees(All);
    for (Instruction *I : All)
      for (Use &Operand : I->operands())
        if (Operand->getType()->isPointerTy())
          if (Error Refused = fitPointer(Operand, Layout))
            return Refused;
  }
  return Error::success();
}

/// The symbol of \p Record as DXIL has it: a pointer to the resource's type.
static Expected<Constant *> typedSymbol(const MDNode &Record,
                                        ResourceClass Class, Module &M) {
  llvm::Type *Pointee = pointeeAt(Record, SymbolField);
  if (!Pointee) {
    const Resource R = resourceOf(&Record, Class);
    if (Error Refused = checkResource(R, M.getContext()))
      return Refused;
    Pointee = symbolOf(R, M.getContext())->getType();
  }
  auto *Global = mdconst::dyn_extract_or_null<GlobalVariable>(
      Record.getOperand(SymbolField));
  if (!Global)
    return UndefValue::get(TypedPointerType::get(Pointee, 0));
  if (Global->getValueType() == Pointee)
    return Global;
  // LLVM would fold a cast away, so an alias stands for it.
  return GlobalAlias::create(Pointee, Global->getAddressSpace(),
                             GlobalValue::PrivateLinkage, "", Global);
}

Error pointSymbols(Module &M) {
  Error Refused = Error::success();
  for (const ResourceClass Class :
       {ResourceClass::SRV, ResourceClass::UAV, ResourceClass::CBuffer,
        ResourceClass::Sampler})
    changeRecords(M, Class, [&](MDNode &Record) {
      if (Refused || Record.getNumOperands() <= SymbolField)
        return &Record;
      Expected<Constant *> Symbol = typedSymbol(Record, Class, M);
      if (!Symbol) {
        Refused = Symbol.takeError();
        return &Record;
      }
      return withOperand(M.getContext(), &Record, SymbolField,
                         ConstantAsMetadata::get(*Symbol));
    });
  return Refused;
}

} // namespace opsmith::dxil::detail
