//===- Pointers.cpp - Pointers as objects and offsets ---------------------===//

#include "Pointers.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace opsmith::dxil::detail {

Value *Offset::emit(IRBuilderBase &IR, unsigned Unit) const {
  const bool IsExact =
      Fixed % Unit == 0 &&
      all_of(Terms, [&](const auto &Term) { return Term.second % Unit == 0; });
  const int64_t Divisor = IsExact ? Unit : 1;
  Value *Sum = Fixed || Terms.empty() ? IR.getInt32(Fixed / Divisor) : nullptr;
  for (const auto &[Term, Factor] : Terms) {
    Value *Part = Factor == Divisor
                      ? &*Term
                      : IR.CreateMul(Term, IR.getInt32(Factor / Divisor));
    Sum = Sum ? IR.CreateAdd(Part, Sum) : Part;
  }
  return IsExact ? Sum : IR.CreateLShr(Sum, Log2_32(Unit));
}

static bool isDerivedPointer(const Value *V) {
  return V->getType()->isPointerTy() &&
         isa<GetElementPtrInst, BitCastInst, AddrSpaceCastInst, SelectInst,
             PHINode>(V);
}

PointerObjects::PointerObjects(Function &F) {
  for (Instruction &I : instructions(F)) {
    if (!isDerivedPointer(&I))
      continue;
    for (Value *From : I.operand_values())
      if (From->getType()->isPointerTy() && !isDerivedPointer(From))
        for (Value *Object : of(From))
          spread(Object, &I);
  }
}

void PointerObjects::spread(Value *Object, Value *First) {
  for (SmallVector<Value *> Work = {First}; !Work.empty();)
    if (Value *Next = Work.pop_back_val(); Known[Next].insert(Object))
      copy_if(Next->users(), std::back_inserter(Work), isDerivedPointer);
}

SmallVector<Value *, 2> PointerObjects::of(Value *Pointer) const {
  if (isDerivedPointer(Pointer))
    return Known.lookup(Pointer).takeVector();
  Value *Object = getUnderlyingObject(Pointer, /*MaxLookup=*/0);
  if (isa<UndefValue, ConstantPointerNull>(Object))
    return {};
  return {Object};
}

Offset PointerShadow::of(Value *Pointer) const {
  auto Found = Known.find(Pointer);
  return Found == Known.end() ? Start(Pointer) : Found->second;
}

Offset PointerShadow::moved(GetElementPtrInst &Step) const {
  const DataLayout &Layout = Step.getDataLayout();
  const unsigned Bits = Layout.getIndexTypeSizeInBits(Step.getType());
  SmallMapVector<Value *, APInt, 4> Terms;
  APInt Fixed(Bits, 0);
  Step.collectOffset(Layout, Bits, Terms, Fixed);

  Offset Sum = of(Step.getPointerOperand());
  IRBuilder<> IR(&Step);
  // A long chain of steps must not repeat its sum at each use.
  if (Sum.Terms.size() > 2)
    Sum = {0, {{Sum.emit(IR), 1}}};
  Sum.Fixed = int32_t(Sum.Fixed + Fixed.sextOrTrunc(32).getSExtValue());
  for (const auto &[Term, Factor] : Terms)
    Sum.Terms.emplace_back(IR.CreateSExtOrTrunc(Term, IR.getInt32Ty()),
                           Factor.sextOrTrunc(32).getSExtValue());
  return Sum;
}

PointerShadow::PointerShadow(Function &F, Origin Start, bool Moves)
    : Start(std::move(Start)) {
  SmallVector<std::pair<PHINode *, PHINode *>> Phis;
  for (Instruction &I : instructions(F)) {
    if (!I.getType()->isPointerTy())
      continue;
    IRBuilder<> IR(&I);
    Offset Own;
    if (auto *Phi = dyn_cast<PHINode>(&I)) {
      Phis.emplace_back(
          Phi, IR.CreatePHI(IR.getInt32Ty(), Phi->getNumIncomingValues()));
      Own.Terms = {{Phis.back().second, 1}};
    } else if (isa<SelectInst>(I)) {
      Value *IfTrue = of(I.getOperand(1)).emit(IR);
      Own.Terms = {{IR.CreateSelect(I.getOperand(0), IfTrue,
                                    of(I.getOperand(2)).emit(IR)),
                    1}};
    } else if (isa<GetElementPtrInst>(I) && Moves) {
      Own = moved(cast<GetElementPtrInst>(I));
    } else {
      Own = of(isa<GetElementPtrInst, BitCastInst, AddrSpaceCastInst>(I)
                   ? I.getOperand(0)
                   : &I);
    }
    Known[&I] = std::move(Own);
  }
  for (auto [Phi, Shadow] : Phis)
    for (auto [Incoming, From] : zip(Phi->incoming_values(), Phi->blocks())) {
      IRBuilder<> IR(From->getTerminator());
      // A block that is listed twice must bring the same value.
      const int Earlier = Shadow->getBasicBlockIndex(From);
      Shadow->addIncoming(Earlier < 0 ? of(Incoming).emit(IR)
                                      : Shadow->getIncomingValue(Earlier),
                          From);
    }
}

} // namespace opsmith::dxil::detail
