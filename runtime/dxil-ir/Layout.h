//===- Layout.h - The sizes of types, as DXC gives them -------------------===//

#ifndef OPSMITH_RUNTIME_DXIL_IR_LAYOUT_H
#define OPSMITH_RUNTIME_DXIL_IR_LAYOUT_H

#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"

namespace opsmith::dxil::detail {

/// DXC differs from today's LLVM in two things: a vector is laid out as an
/// array is, and `i8` may be padded to four bytes. A type with no size has 0.
class TypeLayout {
public:
  explicit TypeLayout(const llvm::Module &M) : Scalars(M.getDataLayout()) {}

  /// The distance between the elements of an array of \p T.
  uint64_t allocSize(const llvm::Type *T) { return extentOf(T).Size; }
  /// The same, but without the padding of a scalar.
  uint64_t storeSize(const llvm::Type *T);
  /// What the constant indices of \p Step add to its pointer.
  int64_t offsetOf(const llvm::GEPOperator &Step);

private:
  struct Extent {
    uint64_t Size = 0;
    llvm::Align Alignment;
  };

  Extent extentOf(const llvm::Type *T);
  Extent measure(const llvm::Type *T);
  Extent measureStruct(const llvm::StructType *T);

  const llvm::DataLayout &Scalars;
  llvm::DenseMap<const llvm::Type *, Extent> Extents;
  llvm::DenseMap<const llvm::Type *, std::vector<uint64_t>> MemberOffsets;
};

} // namespace opsmith::dxil::detail

#endif
