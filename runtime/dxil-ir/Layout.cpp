//===- Layout.cpp - The sizes of types, as DXC gives them -----------------===//

#include "Layout.h"

#include "llvm/IR/GetElementPtrTypeIterator.h"

using namespace llvm;

namespace opsmith::dxil::detail {

/// Past any limit of DXIL's, and small enough that sums do not wrap.
static constexpr uint64_t LargestSize = uint64_t(1) << 40;

TypeLayout::Extent TypeLayout::extentOf(const llvm::Type *T) {
  if (!T)
    return {};
  // A struct that holds itself finds the empty entry.
  if (auto [Found, IsNew] = Extents.try_emplace(T); !IsNew)
    return Found->second;
  Extent Measured = measure(T);
  Measured.Size =
      alignTo(std::min(Measured.Size, LargestSize), Measured.Alignment);
  return Extents[T] = Measured;
}

TypeLayout::Extent TypeLayout::measure(const llvm::Type *T) {
  if (const auto *Struct = dyn_cast<llvm::StructType>(T))
    return measureStruct(Struct);
  if (isa<ArrayType, FixedVectorType>(T)) {
    const Extent Element = extentOf(T->getContainedType(0));
    const uint64_t Count = T->isArrayTy()
                               ? T->getArrayNumElements()
                               : cast<FixedVectorType>(T)->getNumElements();
    return {SaturatingMultiply(Element.Size, Count), Element.Alignment};
  }
  if (!T->isIntOrPtrTy() && !T->isFloatingPointTy())
    return {};
  auto *Scalar = const_cast<llvm::Type *>(T);
  // The reader had to drop the padding of i8, which goes with that of i16.
  if (T->isIntegerTy(8) && Scalars.getABIIntegerTypeAlignment(16) == Align(4))
    return {1, Align(4)};
  return {Scalars.getTypeStoreSize(Scalar), Scalars.getABITypeAlign(Scalar)};
}

TypeLayout::Extent TypeLayout::measureStruct(const llvm::StructType *T) {
  Extent Whole;
  std::vector<uint64_t> Offsets;
  for (const llvm::Type *Member : T->elements()) {
    const Extent Own = extentOf(Member);
    const Align Needed = T->isPacked() ? Align(1) : Own.Alignment;
    Offsets.push_back(alignTo(Whole.Size, Needed));
    Whole = {Offsets.back() + Own.Size, std::max(Whole.Alignment, Needed)};
  }
  MemberOffsets[T] = std::move(Offsets);
  return Whole;
}

uint64_t TypeLayout::storeSize(const llvm::Type *T) {
  return T && (T->isIntegerTy() || T->isFloatingPointTy())
             ? divideCeil(T->getPrimitiveSizeInBits().getFixedValue(), 8)
             : allocSize(T);
}

int64_t TypeLayout::offsetOf(const GEPOperator &Step) {
  uint64_t Offset = 0;
  for (auto At = gep_type_begin(Step); At != gep_type_end(Step); ++At) {
    const auto *Index = dyn_cast<ConstantInt>(At.getOperand());
    const int64_t Count =
        Index ? Index->getValue().trySExtValue().value_or(0) : 0;
    if (const llvm::StructType *Struct = At.getStructTypeOrNull()) {
      extentOf(Struct);
      Offset += MemberOffsets[Struct][Count];
    } else {
      Offset += uint64_t(Count) * allocSize(At.getIndexedType());
    }
  }
  return int64_t(Offset);
}

} // namespace opsmith::dxil::detail
