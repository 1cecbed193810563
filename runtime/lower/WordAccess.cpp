//===- WordAccess.cpp - Any access, on memory that has only aligned words -===//

#include "WordAccess.h"

using namespace llvm;

namespace opsmith::lower::detail {

using dxil::OpCode;

/// The shader model from which raw buffers have operations of their own.
static constexpr unsigned RawSince = 2;

Value *WordAccess::call(OpCode Op, ArrayRef<dxil::Operand> Args,
                        bool HasResult) {
  dxil::BuilderCore Builder = D.builder(IR);
  CallInst *Made =
      D.take(HasResult ? Builder.callReturning(IR.getInt32Ty(), Op, Args)
                       : Builder.call(Op, Args),
             Origin);
  return Made ? static_cast<Value *>(Made) : UndefValue::get(IR.getInt32Ty());
}

Value *WordAccess::element(const Offset &At) {
  return IR.Insert(
      GetElementPtrInst::Create(IR.getInt32Ty(), Base, At.emit(IR, 4)));
}

Value *WordAccess::noted(Instruction *Access) const {
  KernelState::setOrigin(*Access, Origin);
  return Access;
}

Value *WordAccess::shiftOf(const Offset &At) {
  return IR.CreateShl(IR.CreateAnd(At.emit(IR), 3), 3);
}

Value *WordAccess::loadWord(const Offset &At) {
  if (Kind != Memory::Buffer && Kind != Memory::Constants)
    return noted(IR.CreateLoad(IR.getInt32Ty(), element(At)));
  Value *Row = nullptr;
  if (Kind == Memory::Constants)
    Row = call(OpCode::CBufferLoadLegacy, {Base, At.emit(IR, 16)});
  else if (D.With.Minor < RawSince)
    Row = call(OpCode::BufferLoad, {Base, At.emit(IR), nullptr});
  else
    Row = call(OpCode::RawBufferLoad, {Base, At.emit(IR), nullptr, 1, 4});
  if (D.S.isRefused())
    return Row;
  Value *Word = IR.CreateExtractValue(Row, 0);
  for (unsigned Column = 1; Column < 4 && Kind == Memory::Constants; ++Column)
    Word = IR.CreateSelect(
        IR.CreateICmpEQ(IR.CreateAnd(At.emit(IR, 4), 3), IR.getInt32(Column)),
        IR.CreateExtractValue(Row, Column), Word);
  return Word;
}

void WordAccess::storeWord(const Offset &At, Value *Word) {
  if (Kind != Memory::Buffer)
    noted(IR.CreateStore(Word, element(At)));
  else if (D.With.Minor < RawSince)
    call(OpCode::BufferStore,
         {Base, At.emit(IR), nullptr, Word, nullptr, nullptr, nullptr, 1},
         false);
  else
    call(OpCode::RawBufferStore,
         {Base, At.emit(IR), nullptr, Word, nullptr, nullptr, nullptr, 1, 4},
         false);
}

Value *WordAccess::update(AtomicRMWInst::BinOp How, const Offset &At,
                          Value *With) {
  if (Kind != Memory::Buffer)
    return noted(IR.CreateAtomicRMW(How, element(At), With, Align(4),
                                    AtomicOrdering::SequentiallyConsistent));
  if (const auto Op = D.Atomics.find(AtomicRMWInst::getOperationName(How));
      Op != D.Atomics.end())
    return call(OpCode::AtomicBinOp,
                {Base, Op->second, At.emit(IR), nullptr, nullptr, With});
  D.S.refuse("lower.pattern", Origin, "DXIL has no such atomic");
  return With;
}

Value *WordAccess::exchange(const Offset &At, Value *Expected, Value *New) {
  if (Kind == Memory::Buffer)
    return call(OpCode::AtomicCompareExchange,
                {Base, At.emit(IR), nullptr, nullptr, Expected, New});
  return IR.CreateExtractValue(
      noted(IR.CreateAtomicCmpXchg(element(At), Expected, New, Align(4),
                                   AtomicOrdering::SequentiallyConsistent,
                                   AtomicOrdering::SequentiallyConsistent)),
      0);
}

/// The largest piece of an access that cannot straddle two words.
static unsigned pieceOf(unsigned Bytes, Align Aligned) {
  return MinAlign(MinAlign(Bytes, 4), Aligned.value());
}

static Offset wordAround(const Offset &At, IRBuilderBase &IR) {
  Value *Index = At.emit(IR, 4);
  if (const auto *Fixed = dyn_cast<ConstantInt>(Index))
    return {4 * Fixed->getSExtValue()};
  return {0, {{Index, 4}}};
}

Value *WordAccess::load(Type *Loaded, Offset At, Align Aligned) {
  const unsigned Bytes = divideCeil(Loaded->getScalarSizeInBits(), 8);
  const unsigned Piece = pieceOf(Bytes, Aligned);
  IntegerType *Whole = IR.getIntNTy(Loaded->getScalarSizeInBits());
  Value *Bits = ConstantInt::get(Whole, 0);
  for (unsigned Done = 0; Done < Bytes; Done += Piece, At.Fixed += Piece) {
    Value *Part = Piece == 4 ? loadWord(At) : loadWord(wordAround(At, IR));
    if (Piece < 4)
      Part = IR.CreateAnd(IR.CreateLShr(Part, shiftOf(At)),
                          maskTrailingOnes<uint32_t>(8 * Piece));
    Bits = IR.CreateOr(
        IR.CreateShl(IR.CreateZExtOrTrunc(Part, Whole), 8 * Done), Bits);
  }
  return IR.CreateBitCast(Bits, Loaded);
}

void WordAccess::store(Value *Stored, Offset At, Align Aligned) {
  const unsigned Bytes =
      divideCeil(Stored->getType()->getScalarSizeInBits(), 8);
  const unsigned Piece = pieceOf(Bytes, Aligned);
  // DXIL refuses to store undef, which is what a copy of padding may be.
  if (isa<UndefValue>(Stored))
    return;
  Value *Bits = IR.CreateBitCast(
      Stored, IR.getIntNTy(Stored->getType()->getScalarSizeInBits()));
  for (unsigned Done = 0; Done < Bytes; Done += Piece, At.Fixed += Piece) {
    Value *Part =
        IR.CreateZExtOrTrunc(IR.CreateLShr(Bits, 8 * Done), IR.getInt32Ty());
    if (Piece == 4) {
      storeWord(At, Part);
      continue;
    }
    const Offset Word = wordAround(At, IR);
    Value *Shift = shiftOf(At);
    Value *Mask = IR.getInt32(maskTrailingOnes<uint32_t>(8 * Piece));
    Value *Kept = IR.CreateNot(IR.CreateShl(Mask, Shift));
    Value *New = IR.CreateShl(IR.CreateAnd(Part, Mask), Shift);
    if (Kind == Memory::Private) {
      storeWord(Word, IR.CreateOr(IR.CreateAnd(loadWord(Word), Kept), New));
      continue;
    }
    // Another work-item may be writing the rest of the word.
    update(AtomicRMWInst::And, Word, Kept);
    update(AtomicRMWInst::Or, Word, New);
  }
}

} // namespace opsmith::lower::detail
