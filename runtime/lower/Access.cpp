//===- Access.cpp - Variables, access chains, loads, stores and copies ----===//
//
// All memory is bytes in one address space. Which memory a pointer is into is
// found after inlining, from the object that it leads back to.
//
//===----------------------------------------------------------------------===//

#include "Producer.h"
#include "Translator.h"

using namespace llvm;

namespace opsmith::lower::detail {

/// A longer copy is a loop.
static constexpr uint64_t MostUnrolledPieces = 256;

Value *Translator::allocate(const Shape &T) {
  return new AllocaInst(ArrayType::get(IR.getInt8Ty(), T.Size), 0, nullptr,
                        Align(T.Align), "", F.getEntryBlock().begin());
}

Value *Translator::localMemory(uint64_t Bytes) {
  return new GlobalVariable(P.D.M, ArrayType::get(IR.getInt8Ty(), Bytes), false,
                            GlobalValue::ExternalLinkage, nullptr, "local");
}

Value *Translator::builtIn(Ref Inst, uint32_t Which, const Shape &T) {
  Lanes Leaves = expandBody(P.D, IR, Inst, S.Code.Rows.FindBuiltIn(Which));
  Leaves.truncate(std::min<uint64_t>(Leaves.size(), T.Leaves));
  for (Value *&Leaf : Leaves)
    Leaf = IR.CreateZExt(Leaf, T.Lanes == Lane::I64 ? IR.getInt64Ty()
                                                    : IR.getInt32Ty());
  Value *Own = allocate(T);
  store(Leaves, T, Own, T.Align, Inst);
  return Own;
}

Constant *Translator::contentsOf(Ref Inst, const Shape &T) {
  const Lanes Leaves = operand({Inst}, 1);
  if (!fits(Leaves, T, Inst) || !spend(T.Size / 8, Inst))
    return nullptr;
  std::vector<uint8_t> Bytes(T.Size);
  const auto *Next = Leaves.begin();
  T.forEachLeaf([&](Lane, uint64_t Offset) {
    const Value *Leaf = *Next++;
    if (!isa<ConstantInt, ConstantFP>(Leaf)) {
      S.refuse("lower.pointer", Inst,
               "a pointer in a constant cannot be traced");
      return;
    }
    const APInt Bits =
        isa<ConstantInt>(Leaf)
            ? cast<ConstantInt>(Leaf)->getValue()
            : cast<ConstantFP>(Leaf)->getValue().bitcastToAPInt();
    for (unsigned Byte = 0; 8 * Byte < Bits.getBitWidth(); ++Byte)
      Bytes[Offset + Byte] = Bits.getZExtValue() >> 8 * Byte;
  });
  return ConstantDataArray::get(F.getContext(), Bytes);
}

Value *Translator::variable(Ref Inst) {
  using spirv::StorageClass;
  if (P.Types.ofValue(Inst).Is != Role::PointerType)
    S.malformed(Inst, "its type must be a pointer");
  const Shape &T = P.Types.pointee(P.Types.ofValue(Inst));
  const auto Class = StorageClass(S.Q.word(Inst, 0));
  const bool HasInitializer = S.Q.size(Inst) > 1;
  if (S.isRefused() || P.Variables.contains(Inst))
    return P.Variables.lookup(Inst);
  if (const auto Which = S.decorations(Inst, spirv::Decoration::BuiltIn);
      !Which.empty())
    return builtIn(Inst, S.Q.word(Which[0], 2), T);
  if (Class == StorageClass::Function && S.M.Entries[Inst].Function) {
    Value *Own = allocate(T);
    if (HasInitializer)
      store(operand({Inst}, 1), T, Own, T.Align, Inst);
    return Own;
  }
  if (Class == StorageClass::Workgroup &&
      (!HasInitializer || S.roleOf(S.Q.ref(Inst, 1)) == Role::Zero))
    return P.Variables[Inst] = localMemory(T.Size);
  const bool IsConstant =
      Class == StorageClass::UniformConstant ||
      !S.decorations(Inst, spirv::Decoration::Constant).empty();
  if (!IsConstant)
    S.refuse("lower.variable", Inst,
             "DXIL has no memory for it: a program-scope variable must be "
             "constant, or local");
  else if (!HasInitializer)
    S.refuse("lower.import", Inst,
             "the module does not define the variable '" + S.nameOf(Inst) +
                 "'");
  else if (Constant *Contents = contentsOf(Inst, T))
    return P.Variables[Inst] = new GlobalVariable(
               P.D.M, Contents->getType(), true, GlobalValue::InternalLinkage,
               Contents, "table");
  return nullptr;
}

Value *Translator::chain(Operands Of, bool HasElement) {
  Value *Pointer = scalar(Of, 0, &Type::isPointerTy);
  const Shape *Within = Pointer ? &P.Types.pointee(shapeAt(Of, 0)) : nullptr;
  for (unsigned Position = 1;
       Of.First + Position < S.Q.size(Of.Inst) && !S.isRefused(); ++Position) {
    Value *Index = scalar(Of, Position, &Type::isIntegerTy);
    if (!Index)
      return nullptr;
    const bool IsElement = HasElement && Position == 1;
    const bool IsField = !IsElement && Within->Is == Role::StructType;
    const auto *Fixed = dyn_cast<ConstantInt>(Index);
    const std::optional<Member> Part =
        IsElement ? Member{Within}
                  : Within->member(!IsField ? 0
                                   : Fixed  ? Fixed->getZExtValue()
                                            : UINT64_MAX);
    if (!Part) {
      S.malformed(Of.Inst, "index " + Twine(Position) +
                               " names no member of a composite");
      return nullptr;
    }
    Within = Part->Of;
    Pointer = IsField
                  ? IR.CreatePtrAdd(Pointer, IR.getInt32(Part->Offset))
                  : IR.CreateGEP(ArrayType::get(IR.getInt8Ty(), Within->Size),
                                 Pointer,
                                 IR.CreateSExtOrTrunc(Index, IR.getInt32Ty()));
  }
  return Pointer;
}

/// Reads the memory operands at \p Position. A second set is for a copy's
/// source.
uint64_t Translator::alignmentAt(Ref Inst, unsigned Position, uint64_t Usual) {
  using spirv::MemoryAccess;
  const uint32_t Mask = S.Q.word(Inst, Position);
  const bool IsAligned = Mask & uint32_t(MemoryAccess::Aligned);
  P.D.Host.IsCoherent |= (Mask & uint32_t(MemoryAccess::Volatile)) != 0;
  if (Mask & ~uint32_t(MemoryAccess::Volatile | MemoryAccess::Aligned |
                       MemoryAccess::Nontemporal))
    S.refuse("lower.pattern", Inst,
             "the only memory operands that lower are Volatile, Aligned and "
             "Nontemporal");
  const uint32_t Given = S.Q.word(Inst, Position + 1);
  const uint64_t First =
      IsAligned && Given ? uint64_t{1} << countr_zero(Given) : Usual;
  const unsigned Next = Position + 1 + IsAligned;
  return Next < S.Q.size(Inst) && !S.isRefused()
             ? std::min(First, alignmentAt(Inst, Next, Usual))
             : First;
}

Lanes Translator::load(const Shape &T, Value *From, uint64_t Align, Ref Inst) {
  Lanes Leaves;
  if (spend(T.Leaves, Inst))
    T.forEachLeaf([&](Lane Leaf, uint64_t Offset) {
      Value *Loaded = IR.CreateAlignedLoad(
          carrierOf(Leaf == Lane::I1 ? Lane::I8 : Leaf, F.getContext()),
          IR.CreatePtrAdd(From, IR.getInt32(Offset)),
          commonAlignment(llvm::Align(Align), Offset));
      Leaves.push_back(Leaf == Lane::I1 ? IR.CreateIsNotNull(Loaded) : Loaded);
    });
  return Leaves;
}

void Translator::store(const Lanes &Leaves, const Shape &T, Value *To,
                       uint64_t Align, Ref Inst) {
  const auto *Next = Leaves.begin();
  if (fits(Leaves, T, Inst))
    T.forEachLeaf([&](Lane Leaf, uint64_t Offset) {
      Value *Stored =
          Leaf == Lane::I1 ? IR.CreateZExt(*Next++, IR.getInt8Ty()) : *Next++;
      IR.CreateAlignedStore(Stored, IR.CreatePtrAdd(To, IR.getInt32(Offset)),
                            commonAlignment(llvm::Align(Align), Offset));
    });
}

/// The ranges may overlap, for LLVM's back end makes the same instruction of a
/// memmove as of a memcpy.
void Translator::copyBytes(Place To, Place From, Value *Bytes) {
  const auto *Fixed = dyn_cast<ConstantInt>(Bytes);
  const uint64_t Unit =
      Fixed ? MinAlign(MinAlign(To.Align, 4), Fixed->getZExtValue()) : 1;
  Type *Piece = IR.getIntNTy(8 * Unit);
  auto Read = [&](Value *Index) -> Value * {
    return IR.CreateAlignedLoad(Piece, IR.CreateGEP(Piece, From.Pointer, Index),
                                Align(MinAlign(From.Align, Unit)));
  };
  auto Write = [&](Value *Moved, Value *Index) {
    IR.CreateStore(Moved, IR.CreateGEP(Piece, To.Pointer, Index));
  };
  if (Fixed && Fixed->getZExtValue() / Unit <= MostUnrolledPieces) {
    Lanes Pieces;
    for (uint32_t Index = 0; Index < Fixed->getZExtValue() / Unit; ++Index)
      Pieces.push_back(Read(IR.getInt32(Index)));
    for (auto [Index, Moved] : enumerate(Pieces))
      Write(Moved, IR.getInt32(Index));
    return;
  }
  Value *Count = IR.CreateUDiv(IR.CreateZExtOrTrunc(Bytes, IR.getInt32Ty()),
                               IR.getInt32(Unit));
  Value *Target = IR.CreatePtrToInt(To.Pointer, IR.getInt32Ty());
  Value *IsBackwards = IR.CreateICmpUGT(
      Target, IR.CreatePtrToInt(From.Pointer, IR.getInt32Ty()));
  BasicBlock *Before = IR.GetInsertBlock();
  BasicBlock *Loop = BasicBlock::Create(F.getContext(), "", &F);
  BasicBlock *After = BasicBlock::Create(F.getContext(), "", &F);
  IR.CreateCondBr(IR.CreateIsNull(Count), After, Loop);
  IR.SetInsertPoint(Loop);
  PHINode *Done = IR.CreatePHI(IR.getInt32Ty(), 2);
  Value *Next = IR.CreateAdd(Done, IR.getInt32(1));
  Value *Index = IR.CreateSelect(IsBackwards, IR.CreateSub(Count, Next), Done);
  Write(Read(Index), Index);
  Done->addIncoming(IR.getInt32(0), Before);
  Done->addIncoming(Next, Loop);
  IR.CreateCondBr(IR.CreateICmpULT(Next, Count), Loop, After);
  IR.SetInsertPoint(After);
}

/// Padding is copied too, for a union may have data there. A pointer must move
/// whole, or it could not be traced.
void Translator::copy(Place To, Place From, const Shape &T, Ref Inst) {
  if (T.HasAddress)
    store(load(T, From.Pointer, From.Align, Inst), T, To.Pointer, To.Align,
          Inst);
  else
    copyBytes(To, From, IR.getInt32(T.Size));
}

void Translator::translateCopy(Ref Inst, bool IsSized) {
  Value *To = scalar({Inst}, 0, &Type::isPointerTy);
  Value *From = scalar({Inst}, 1, &Type::isPointerTy);
  Value *Bytes = IsSized ? scalar({Inst}, 2, &Type::isIntegerTy) : nullptr;
  if (S.isRefused())
    return;
  // A producer casts both pointers to bytes first.
  auto Behind = [&](unsigned Position) -> const Shape & {
    Ref Typed = S.Q.ref(Inst, Position);
    if (IsSized && S.roleOf(Typed) == Role::Bitcast)
      Typed = S.Q.ref(Typed, 0);
    return P.Types.pointee(P.Types.ofValue(Typed));
  };
  const Shape &T = Behind(0);
  const Place Target{To,
                     alignmentAt(Inst, IsSized ? 3 : 2, IsSized ? 1 : T.Align)};
  // LLVM's back end states the target's alignment as that of both.
  const Place Origin{From, IsSized && isFromLlvmBackEnd(S)
                               ? MinAlign(Target.Align, Behind(1).Align)
                               : Target.Align};
  if (const auto *Fixed = dyn_cast_or_null<ConstantInt>(Bytes);
      !Bytes || (Fixed && Fixed->equalsInt(T.Size)))
    copy(Target, Origin, T, Inst);
  else
    copyBytes(Target, Origin, Bytes);
}

} // namespace opsmith::lower::detail
